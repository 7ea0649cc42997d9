/** Bringing past nights in from a file: a preview, who each name is, and undoing an import. */

import { toast } from "../base/announce.js";
import { action, field, mainAction, select, setting } from "../base/controls.js";
import { h } from "../base/dom.js";
import { column, heading, problemNote, smallPrint } from "../base/elements.js";
import { tr, trn } from "../base/language.js";
import { loadStyles } from "../base/loading.js";
import { patch } from "../base/patch.js";
import { complaint } from "../base/refusal.js";
import { confirmSheet, openSheet } from "../base/sheet.js";
import { day } from "../base/words.js";
import { grid, question, settings } from "./import-preview.js";

/** @import { Session } from "../net/session.js" */
/** @import { Choices, Name, Preview } from "./import-preview.js" */

const MOST_BYTES = 8_000_000;
const NOBODY = "-";

await loadStyles(new URL("import.css", import.meta.url));

/**
 * @param {Session} session
 * @param {() => unknown} changed
 */
export function openImport(session, changed) {
  /** @type {Choices} */
  let choices = {};
  /** @type {Preview | null} The last that worked, which stays so that a choice can be taken back. */
  let shown = null;
  let latest = 0;
  /** @type {HTMLInputElement} */
  const file = h("input", {
    type: "file",
    accept: ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,.json,.jsonl,.ohh",
    onchange: start,
  });
  const [found, earlier] = [column(), h("section")];
  const go = mainAction(tr("Import"), add, { disabled: true });

  /**
   * @param {boolean} trying
   * @returns {Promise<Preview>}
   */
  async function upload(trying) {
    const [chosen] = file.files ?? [];
    const query = new URLSearchParams({
      choices: JSON.stringify({ ...choices, file: chosen.name.slice(-100) }),
      preview: String(trying),
    });
    return (await session.request(`imports?${query}`, chosen)).json();
  }

  function start() {
    [choices, shown] = [{}, null];
    patch(found, null);
    return preview();
  }

  /** @param {Choices} more */
  function choose(more) {
    // These change which names the file has, and a match for a name that is gone would be refused.
    const renames = ["columns", "encoding", "sheets", "headings", "namesakes", "skip_rows"];
    if (renames.some((choice) => choice in more)) delete choices.names;
    Object.assign(choices, more);
    return preview();
  }

  /** @returns {Promise<void>} */
  async function preview() {
    const [turn, size] = [++latest, file.files?.[0]?.size];
    go.disabled = true;
    if (size === undefined) return;
    const answer =
      size > MOST_BYTES ? tr("The file is larger than 8 MB.") : await upload(true).catch(complaint);
    if (turn !== latest) return;
    const problem = typeof answer === "string" ? answer : "";
    if (typeof answer !== "string") shown = answer;
    patch(found, problemNote(problem), shown && draw(shown));
    go.disabled = Boolean(problem || !shown?.nights.length || shown.questions.length);
  }

  /**
   * @param {Pick<Name, "name" | "as" | "money">} one
   * @param {Name[]} all
   */
  function whoIs(one, all) {
    const known = session.humans.map(([, name]) => name);
    const everyone = new Set([...known, one.name.slice(0, 20), ...all.map((it) => it.as)]);
    const people = [...everyone].map((it) => [
      it,
      known.includes(it) ? it : tr("{name} (new)", { name: it }),
    ]);
    const picker = select([...people, [NOBODY, tr("Not a player")]], one.as, (name) =>
      choose({ names: { ...choices.names, [one.name]: name } }),
    );
    return setting(one.name, one.money.replace("-", "−"), picker);
  }

  /** @param {Preview} preview */
  function outcome({ nights, questions }) {
    if (questions.length)
      return trn(
        "{n} question to answer first.",
        "{n} questions to answer first.",
        questions.length,
      );
    if (!nights.length) return tr("There is nothing to add.");
    const [first, last] = [nights[0], nights[nights.length - 1]].map((it) => day(it.date));
    return first === last
      ? trn("{n} night, {first}.", "{n} nights, {first}.", nights.length, { first })
      : trn("{n} night, {first} to {last}.", "{n} nights, {first} to {last}.", nights.length, {
          first,
          last,
        });
  }

  /** @param {Preview} preview */
  function draw(preview) {
    const { known, names, notes } = preview;
    const leftOut = preview.left_out.map((name) => ({ name, as: NOBODY, money: "" }));
    const everyone = [...names, ...leftOut];
    const hands = preview.hands ?? 0;
    const joining = trn(
      "{n} hand joins the past hands. Nobody sees another's hidden cards.",
      "{n} hands join the past hands. Nobody sees another's hidden cards.",
      hands,
    );
    const repeated = trn(
      "Left out, as imported before: {n} night.",
      "Left out, as imported before: {n} nights.",
      known,
    );
    const questions = [...preview.answered, ...preview.questions].map((it) =>
      question(it, choices, choose),
    );
    const matches = everyone.map((one) => whoIs(one, names));
    return [
      h("p", { role: "status" }, outcome(preview)),
      hands > 0 && h("p", {}, joining),
      h("div", { class: "stack import-questions" }, questions),
      known > 0 && h("p", {}, repeated),
      notes.map((note) => smallPrint(note)),
      preview.hands === undefined && heading(tr("What each column holds")),
      preview.grids.map((it) => grid(it, choices, choose)),
      settings(preview, choices, choose),
      everyone.length > 0 && [
        heading(tr("Who is who")),
        h("div", { class: "rows", "data-key": "names" }, matches),
      ],
    ];
  }

  async function add() {
    const { nights } = await upload(false);
    toast(trn("Imported {n} night.", "Imported {n} nights.", nights.length));
    sheet.close();
    changed();
  }

  async function listEarlier() {
    /** @type {{ number: number, file: string, nights: number }[]} */
    const made = await session.get("imports");
    const rows = made.map(({ number, file, nights }) => {
      async function undo() {
        const words = tr("Its nights leave the standings, with any hands that it brought.");
        if (!(await confirmSheet(tr("Undo {file}?", { file }), words, tr("Undo")))) return;
        await session.send("undo_import", { number });
        await Promise.all([listEarlier(), preview(), changed()]);
      }
      const button = action(tr("Undo"), undo, { "aria-label": tr("Undo {file}", { file }) });
      const about = trn("{file}: {n} night", "{file}: {n} nights", nights, { file });
      return h("li", { "data-key": number }, h("span", {}, about), button);
    });
    patch(
      earlier,
      rows.length > 0 && [heading(tr("Imported")), h("ul", { class: "rows books" }, rows)],
    );
  }

  const help = tr(
    "Poker Now's ledger, your own spreadsheet (CSV, Excel or .ods) of money or of places, or a log of hands from Poker Now or PokerStars.",
  );
  const sheet = openSheet(
    tr("Import past nights"),
    [field(tr("File"), file, help), found, earlier],
    { foot: go, tall: true },
  );
  return listEarlier();
}
