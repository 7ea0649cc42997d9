/** One game, from the list or said in words: read it, set its options, call it. */

import { toast } from "../base/announce.js";
import {
  action,
  field,
  formSheet,
  mainAction,
  requiredText,
  row,
  switchSetting,
  tabs,
  toggleButton,
} from "../base/controls.js";
import { h } from "../base/dom.js";
import { buttonRow, column, problemNote, rowList } from "../base/elements.js";
import { tr } from "../base/language.js";
import { later } from "../base/loading.js";
import { patch } from "../base/patch.js";
import { Refusal } from "../base/refusal.js";
import { openSheet } from "../base/sheet.js";
import { post } from "../net/api.js";
import { gameActions } from "./game-actions.js";
import { pickCards } from "./pick-cards.js";
import { Preview } from "./preview.js";

/** @import { Child } from "../base/dom.js" */
/** @import { CalledGame } from "../messages.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Options } from "../net/types.js" */

/**
 * The button that calls a game or, if it has too few seats, one for each way round that.
 * @param {Session} session
 * @param {{ fits: boolean, advice: string, second_deck: boolean } | null} game
 * @param {{ label: string, problem: string, ready?: boolean, others?: Child }} state
 * @param {(more: Options, sitOut: boolean) => Promise<void>} call
 */
function callButtons(session, game, { label, problem, ready = true, others }, call) {
  const state = { disabled: !ready || !session.myDeal || Boolean(problem) };
  if (problem || !game || game.fits) {
    const words = session.myDeal ? label : tr("Call it on your deal");
    return [problemNote(ready && problem), others, mainAction(words, () => call({}, false), state)];
  }
  const withTwo = () => call({ decks: 2 }, false);
  return [
    h("p", { class: "advice", role: "alert" }, game.advice),
    others,
    action(tr("Call, some sit out"), () => call({}, true), state),
    game.second_deck && mainAction(tr("Call with two decks"), withTwo, state),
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

  /** @type {(more: Options, sitOut: boolean) => Promise<void>} */
  async function call(more, sitOut) {
    await draft.settled();
    if (draft.problem) return;
    const terms = { options: { ...draft.options, ...more }, sit_out: sitOut };
    if (draft.twists.length) await session.send("call_once", { file: draft.form?.file, ...terms });
    else await session.send("call", { game, ...terms });
    close();
  }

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
    const label = tr("Call {game}", { game: draft.form?.name });
    patch(foot, callButtons(session, draft.form, { label, problem: draft.problem }, call));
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

/**
 * What a dealer can do with a game that they have said: deal it, save it, or work on it.
 * @param {Session} session
 * @param {CalledGame} game
 * @param {boolean} ready Whether it is all that was said, with nothing left to ask.
 * @param {() => void} close
 */
export function saidActions(session, game, ready, close) {
  /** @type {(more: Options, sitOut: boolean) => Promise<void>} */
  async function call(more, sitOut) {
    const terms = { options: { ...game.options, ...more }, sit_out: sitOut };
    const sent = game.id
      ? session.send("call", { game: game.id, ...terms })
      : session.send("call_once", { file: game.file, ...terms });
    if (await sent) close();
  }
  function openSave() {
    const input = requiredText(undefined, 40, { autocomplete: "off" });
    const save = () => session.send("save_game", { name: input.value, file: game.file });
    formSheet(tr("Save this game"), field(tr("Name"), input), tr("Save"), save);
  }
  async function make() {
    const [{ openMaker }, { file }] = await Promise.all([
      later("maker/maker.js", () => import("../maker/maker.js")),
      post("/api/maker/draft", { text: game.file }),
    ]);
    await openMaker(session, { file: { ...file, name: "" } }, (id) => openGame(session, id));
  }
  const others = Boolean(session.id) && [
    action(tr("Save"), openSave, { disabled: !ready }),
    action(tr("Maker"), make, { disabled: !ready }),
  ];
  return callButtons(
    session,
    game,
    { label: tr("Call it"), problem: game.error, ready, others },
    call,
  );
}
