/** The maker: a game put together from blocks, and explained as it changes. */

import {
  action,
  field,
  mainAction,
  row,
  select,
  setting,
  switchSetting,
} from "../base/controls.js";
import { h } from "../base/dom.js";
import { buttonRow, column, folded, problemNote, rowList, section } from "../base/elements.js";
import { tr, trn } from "../base/language.js";
import { loadStyles } from "../base/loading.js";
import { patch } from "../base/patch.js";
import { Refusal } from "../base/refusal.js";
import { openSheet } from "../base/sheet.js";
import { optionRows } from "../calling/options.js";
import { dealPicture, rulesList } from "../calling/rules-card.js";
import { get, post, saveText } from "../net/api.js";
import { forgetDraft, keepDraft } from "./drafts.js";
import { partList } from "./parts.js";
import { shareGame } from "./sharing.js";
import { openLayout } from "./table-cards.js";
import { openTrial } from "./trying.js";
import { Workbench } from "./workbench.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Work } from "./drafts.js" */

await loadStyles(new URL("maker.css", import.meta.url));

const DECLARING = {
  no: tr("Cards speak"),
  "one-way": tr("One way"),
  "both-ways": tr("One or both"),
};

/** @type {(bench: Workbench, wanted: (name: string) => boolean) => HTMLElement[]} */
function optionsOf(bench, wanted) {
  const chosen = { ...bench.file.options };
  const fields = (bench.game?.options ?? []).filter(({ name }) => wanted(name));
  return optionRows(fields, chosen, () =>
    bench.edit((file) => Object.assign(file, { options: chosen })),
  );
}

/** @param {Workbench} bench */
function whoWins(bench) {
  /** @param {string} declare */
  const choose = (declare) => bench.edit((file) => Object.assign(file, { declare }));
  const declaring =
    bench.draft.shares.length === 2 &&
    setting(tr("Declaring"), "", select(DECLARING, bench.file.declare ?? "no", choose));
  return [
    h("p", { class: "small" }, bench.game?.who_wins),
    rowList(
      optionsOf(bench, (name) => name === "goal"),
      declaring,
    ),
    partList(bench, "shares"),
  ];
}

/** @param {Workbench} bench */
function fineDetail(bench) {
  const { procedures = [], summary = "", fold_word: foldWord = "" } = bench.file;
  /** @type {(key: string, value: string, maxlength: number) => HTMLElement} */
  const words = (key, value, maxlength) =>
    h("input", {
      value,
      maxlength,
      oninput: ({ target }) => bench.edit((file) => Object.assign(file, { [key]: target.value })),
    });
  const switches = bench.palette.procedures.map(([name, label]) => {
    const others = procedures.filter((/** @type {string} */ other) => other !== name);
    /** @param {boolean} on */
    const set = (on) =>
      bench.edit((file) => Object.assign(file, { procedures: on ? [...others, name] : others }));
    return switchSetting(label, "", procedures.includes(name), set);
  });
  return column(
    field(tr("A line for the list of games"), words("summary", summary, 200)),
    field(tr("The word for fold"), words("fold_word", foldWord, 20)),
    section(tr("Card-room procedures"), rowList(switches)),
  );
}

/** @type {(bench: Workbench, text: () => Promise<string>) => Child} */
function content(bench, text) {
  const { game, draft, file } = bench;
  const download = async () => saveText(`${file.name || "game"}.toml`, await text());
  return [
    game &&
      h(
        "div",
        { class: "as-it-stands" },
        dealPicture(game.overview.picture),
        folded(
          tr("Seats 2 to {max_players}. Read the rules", { max_players: game.max_players }),
          rulesList(game.rules),
        ),
      ),
    section(tr("Steps"), partList(bench, "steps")),
    draft.table_cards > 1 &&
      rowList(
        row(tr("Lay out the table"), trn("{n} card", "{n} cards", draft.table_cards), () =>
          openLayout(bench),
        ),
      ),
    section(
      tr("Rules"),
      rowList(optionsOf(bench, (name) => name === "wild")),
      partList(bench, "rules"),
    ),
    section(tr("Who wins"), whoWins(bench)),
    folded(
      tr("Stakes and deck"),
      rowList(optionsOf(bench, (name) => name !== "goal" && name !== "wild")),
    ),
    folded(tr("Fine detail"), fineDetail(bench)),
    buttonRow(
      action(tr("Undo"), () => bench.undo(), { disabled: !bench.canUndo }),
      action(tr("Download"), download),
      action(tr("Share"), async () => shareGame(await text())),
    ),
  ];
}

/**
 * @param {Session} session
 * @param {Work} work
 * @param {(game: string) => unknown} show Opens the game once it has been saved.
 */
export async function openMaker(session, { file, base, editing, id = Date.now() }, show) {
  const [palette, draft] = await Promise.all([
    get("/api/maker/blocks"),
    post("/api/maker/draft", { file }),
  ]);
  const bench = new Workbench(palette, draft);
  const name = h("input", {
    value: draft.file.name ?? "",
    placeholder: base ? tr("Our {game}", { game: base }) : tr("Our game"),
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "words",
    oninput: ({ target }) => bench.edit((it) => Object.assign(it, { name: target.value })),
  });

  async function text() {
    const title = name.value.trim() || name.placeholder.slice(0, name.maxLength);
    if (bench.file.name !== title) bench.edit((it) => Object.assign(it, { name: title }));
    const settled = await bench.settled();
    if (bench.problem) throw new Refusal("refused", bench.problem);
    return settled;
  }

  async function save() {
    // If the game has been deleted meanwhile, this is saved as a new one.
    const replaced = session.night.house_games.find((game) => game.id === editing);
    const saved = { file: await text(), name: bench.file.name, game: replaced?.id };
    if (!(await session.send("save_game", saved))) return;
    forgetDraft(session, id);
    const kept = session.night.house_games.find(
      (game) => game.id === editing || game.name === saved.name,
    );
    sheet.close();
    if (kept) await show(kept.id);
  }

  async function callOnce() {
    if (await session.send("call_once", { file: await text() })) sheet.close();
  }

  const [body, foot] = [h("div", { class: "maker stack" }), buttonRow()];
  const title = editing ? tr("Edit the game") : tr("Make a game");
  const sheet = openSheet(title, [field(tr("Name"), name), body], { tall: true, foot });
  function drawFoot() {
    const disabled = Boolean(bench.draft.error);
    patch(
      foot,
      problemNote(bench.problem),
      action(tr("Try it"), async () => openTrial(session, await text()), { disabled }),
      session.myDeal && action(tr("Call once"), callOnce, { disabled }),
      mainAction(tr("Save"), save, { disabled }),
    );
  }
  bench.watch(() => {
    if (bench.canUndo) keepDraft(session, { id, file: bench.file, base, editing });
    sheet.dialog.ariaBusy = String(Boolean(bench.pending));
    patch(body, content(bench, text));
    drawFoot();
  }, sheet.signal);
  session.onChangeOf(() => session.myDeal, drawFoot, sheet.signal);
}
