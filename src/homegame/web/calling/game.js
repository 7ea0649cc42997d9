/** One game: read it, set its options, call it. */

import { toast } from "../base/announce.js";
import { action, mainAction, row, switchSetting, tabs, toggleButton } from "../base/controls.js";
import { h } from "../base/dom.js";
import { buttonRow, column, problemNote, rowList } from "../base/elements.js";
import { tr } from "../base/language.js";
import { patch } from "../base/patch.js";
import { Refusal } from "../base/refusal.js";
import { openSheet } from "../base/sheet.js";
import { gameActions } from "./game-actions.js";
import { pickCards } from "./pick-cards.js";
import { Preview } from "./preview.js";

/** @import { Session } from "../net/session.js" */
/** @import { Options } from "../net/types.js" */

/**
 * @param {Session} session
 * @param {Preview} draft
 * @param {() => void} close
 */
function callButtons(session, draft, close) {
  const { form: preview, problem } = draft;
  const disabled = !session.myDeal || Boolean(problem);
  /** @type {(options: Options, sitOut?: boolean) => () => Promise<void>} */
  const call =
    (options, sitOut = false) =>
    async () => {
      await draft.settled();
      if (draft.problem) return;
      const terms = { options: { ...draft.options, ...options }, sit_out: sitOut };
      if (draft.twists.length)
        await session.send("call_once", { file: draft.form?.file, ...terms });
      else await session.send("call", { game: draft.game, ...terms });
      close();
    };

  if (problem || !preview || preview.fits) {
    const label = session.myDeal
      ? tr("Call {game}", { game: preview?.name })
      : tr("Call it on your deal");
    return [problemNote(problem), mainAction(label, call({}), { disabled })];
  }
  return [
    h("p", { class: "advice", role: "alert" }, preview.advice),
    action(tr("Call, some sit out"), call({}, true), { disabled }),
    preview.second_deck && mainAction(tr("Call with two decks"), call({ decks: 2 }), { disabled }),
  ];
}

/**
 * One tap each: wild cards, and the rules that can be added for this hand alone.
 * @param {Preview} draft
 */
function twistButtons(draft) {
  const wild = draft.form?.form.find(({ name }) => name === "wild");
  /** @param {string} cards */
  const setWild = (cards) => {
    draft.options.wild = cards;
    draft.refresh("wild");
  };
  const offered = draft.form?.twists ?? [];
  /** @param {string} id */
  const flip = (id) => {
    const others = draft.twists.filter((other) => other !== id);
    draft.twists = draft.twists.includes(id) ? others : [...others, id];
    return draft.refresh();
  };
  function openAll() {
    const rows = offered.map(({ id, label, help }) =>
      switchSetting(label, help, draft.twists.includes(id), () => flip(id)),
    );
    const foot = mainAction(tr("Done"), () => close());
    const { close } = openSheet(tr("Twists for this hand"), rowList(rows), { tall: true, foot });
  }
  // The keyboard has them in the list, and so gets to Call in a few presses.
  const twists = offered.map(({ id, label }) =>
    toggleButton(label, draft.twists.includes(id), () => flip(id), { tabindex: -1 }),
  );
  return [
    wild &&
      action(tr("Wild cards…"), () => pickCards(tr("Wild cards"), "cards", wild.value, setWild), {
        "aria-pressed": Boolean(draft.options.wild),
      }),
    toggleButton(tr("Twists…"), draft.twists.length > 0, openAll),
    twists,
  ];
}

/**
 * @param {Session} session
 * @param {string} game
 * @param {Options} [options]
 */
export async function openGame(session, game, options = {}) {
  const foot = buttonRow();
  const usual = h("p", { class: "usual" }, "…");
  const [twists, actions] = [
    h("div", { class: "pills twists", role: "group", "aria-label": tr("Twists for this hand") }),
    rowList(),
  ];
  let changed = () => {};
  const draft = new Preview(session, game, options, () => changed());
  await draft.refresh();
  if (!draft.form) throw new Refusal("refused", draft.problem);

  async function keepOptions() {
    const { game_defaults } = session.night.next_rules ?? session.night.rules;
    if (!Object.keys(draft.options).length) return toast(tr("Change an option first."));
    await session.send("propose_rules", {
      rules: {
        game_defaults: { ...game_defaults, [game]: { ...game_defaults[game], ...draft.options } },
      },
    });
  }

  async function findUsual() {
    const { query } = draft;
    const answer = draft.problem
      ? null
      : await session.get(`games/${game}/usual?${query}`).catch(() => null);
    if (query === draft.query) usual.textContent = answer?.text ?? "";
  }

  const close = () => sheet.close();
  const keep =
    session.seated &&
    row(tr("Make these this game's defaults"), tr("Everyone seated is asked."), keepOptions);
  const panels = {
    [tr("How it plays")]: column(draft.rules, usual, actions),
    [tr("Options")]: column(draft.controls, rowList(keep)),
  };
  const sheet = openSheet(draft.form.name, tabs(panels), { tall: true, foot: [twists, foot] });
  function draw() {
    patch(foot, callButtons(session, draft, close));
    patch(twists, twistButtons(draft));
    patch(
      actions,
      gameActions(session, draft, close, (id) => openGame(session, id)),
    );
  }
  changed = () => {
    sheet.retitle(draft.form?.name ?? "");
    draw();
    findUsual();
  };
  session.watch(draw, sheet.signal);
  session.onChangeOf(
    () => [session.players, session.night.rules, session.night.house_games],
    () => draft.refresh(),
    sheet.signal,
  );
  findUsual();
}
