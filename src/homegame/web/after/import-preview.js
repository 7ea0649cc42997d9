/** The parts of an import's preview that say how the file was read, and let that be changed. */

import { action, field, select, setting, toggle, wholeNumber } from "../base/controls.js";
import { h } from "../base/dom.js";
import { dataTable, rowList, smallPrint } from "../base/elements.js";
import { locale, tr, trn } from "../base/language.js";

/** @typedef {Record<string, any>} Choices As the server's `Choices`. */
/** @typedef {(more: Choices) => unknown} Choose */
/** @typedef {{ name: string, as: string, new: boolean, money: string }} Name */
/**
 * @typedef {object} Question
 * @property {string} choice The key of `Choices` that answers it.
 * @property {string | null} about The key or item within that, if it holds several answers.
 * @property {string} text
 * @property {{ value: string, label: string }[]} options
 * @property {boolean} open
 */
/**
 * @typedef {object} Grid
 * @property {string} sheet
 * @property {number} headings
 * @property {{ key: string, letter: string, heading: string, role: string, of: string }[]} columns
 * @property {{ number: number, cells: string[], read: boolean }[]} rows
 * @property {number} more
 */
/**
 * @typedef {object} Preview
 * @property {{ date: string }[]} nights
 * @property {number} [hands] Only a log has them.
 * @property {boolean} [whole_chips] The log does not say what its chips are worth.
 * @property {number} known
 * @property {Name[]} names
 * @property {string[]} left_out
 * @property {string[]} notes
 * @property {string} currency
 * @property {number} unit
 * @property {string | null} encoding
 * @property {{ name: string, hidden: boolean, read: boolean }[]} sheets
 * @property {Grid[]} grids
 * @property {Question[]} questions
 * @property {Question[]} answered
 */

const ROLES = {
  skip: tr("Not used"),
  date: tr("Date"),
  player: tr("Player"),
  net: tr("Won or lost"),
  "buy-in": tr("Buy-in"),
  rebuys: tr("Rebuys"),
  "cash-out": tr("Cash-out"),
  place: tr("Place"),
  points: tr("Points"),
  results: tr("Results"),
  night: tr("Which game"),
  kind: tr("Kind of game"),
  year: tr("Year"),
  month: tr("Month"),
  currency: tr("Currency"),
  id: tr("Player's id"),
  "left-at": tr("Time left"),
};
const ENCODINGS = {
  "utf-8": "UTF-8",
  "utf-16": "UTF-16",
  "windows-1252": tr("Western European"),
  "windows-1250": tr("Central European"),
  "windows-1251": tr("Cyrillic"),
  "windows-1253": tr("Greek"),
  "windows-1254": tr("Turkish"),
  "windows-1255": tr("Hebrew"),
  "windows-1256": tr("Arabic"),
  "windows-1257": tr("Baltic"),
  "windows-1258": tr("Vietnamese"),
  macroman: tr("Old Mac"),
  cp850: "MS-DOS",
  cp874: tr("Thai"),
  cp932: tr("Japanese"),
  cp949: tr("Korean"),
  gb18030: tr("Chinese, simplified"),
  big5: tr("Chinese, traditional"),
};
const DATES = {
  "": tr("As in the file"),
  dmy: tr("Day first"),
  mdy: tr("Month first"),
  ymd: tr("Year first"),
};
const NUMBERS = { "": tr("As in the file"), totals: tr("Running totals") };
/** The attributes of the box for each question that is answered by typing. */
const BOXES = {
  year: { type: "number", inputmode: "numeric", min: 1900, max: 2200 },
  buy_in: { type: "number", inputmode: "decimal", min: 0, step: "any" },
  day: { type: "date" },
  days: { type: "date" },
};

/**
 * @param {Question} asked
 * @param {Choices} choices
 * @param {Choose} choose
 */
export function question({ choice, about, text, options, open }, choices, choose) {
  const attributes = { class: open ? "question open" : "question", "data-key": choice + about };
  if (choice === "skip_rows") {
    const others = (choices.skip_rows ?? []).filter((/** @type {string} */ it) => it !== about);
    const change = () => choose({ skip_rows: open ? [...others, about] : others });
    const button = action(open ? tr("Leave the row out") : tr("Put it back"), change);
    return h("div", attributes, h("p", {}, text), button);
  }
  const given = String((about === null ? choices[choice] : choices[choice]?.[about]) ?? "");
  /** @param {string} value */
  function answer(value) {
    if (choice === "sheets") return choose({ sheets: value ? [value] : [] });
    const one = value || undefined;
    return choose({ [choice]: about === null ? one : { ...choices[choice], [about]: one } });
  }
  if (choice in BOXES) {
    const box = h("input", {
      ...BOXES[/** @type {keyof typeof BOXES} */ (choice)],
      value: given,
      onchange: (event) => event.target.validity.valid && answer(event.target.value),
    });
    return h("div", attributes, field(text, box));
  }
  // A question about the columns or the encoding is answered by the controls below it.
  if (!options.length) return h("p", attributes, text);
  const answers = options.map(({ value, label }) => [value, label]);
  return h("div", attributes, field(text, select([["", tr("Choose")], ...answers], given, answer)));
}

/**
 * The first rows of a table in the file, under a menu for each column.
 * @param {Grid} table
 * @param {Choices} choices
 * @param {Choose} choose
 */
export function grid({ sheet, headings, columns, rows, more }, choices, choose) {
  const heads = columns.map(({ key, letter, heading, role, of }) => {
    const change = (/** @type {string} */ to) =>
      choose({ columns: { ...choices.columns, [key]: to } });
    const menu = select(ROLES, role, change, {
      "aria-label": tr("Column {letter} holds", { letter }),
    });
    const label = of && of !== heading ? `${of}: ${heading}` : heading || letter;
    return h("th", { scope: "col", "data-key": key }, menu, h("span", {}, label));
  });
  const lines = rows.map(({ number, cells, read }) =>
    h(
      "tr",
      { "data-key": number },
      h("td", { class: "muted" }, number),
      cells.map((cell, at) =>
        h("td", { class: read && columns[at].role !== "skip" ? "" : "muted" }, cell),
      ),
    ),
  );

  return h(
    "div",
    { "data-key": `${sheet} ${headings}` },
    sheet && h("p", { class: "small" }, sheet),
    h("div", { class: "import-grid" }, dataTable(null, [h("td"), heads], lines)),
    more > 0 && smallPrint(trn("And {n} more row.", "And {n} more rows.", more)),
  );
}

/**
 * What the reader settled by itself. A choice that is being asked about is not offered twice.
 * @param {Preview} preview
 * @param {Choices} choices
 * @param {Choose} choose
 */
export function settings(preview, choices, choose) {
  const { encoding, sheets, unit } = preview;
  const asked = [...preview.questions, ...preview.answered].filter((it) => it.options.length);
  /**
   * @param {string} choice
   * @param {string} label
   * @param {Parameters<typeof select>[0]} options
   * @param {string | number} [chosen]
   */
  function menu(choice, label, options, chosen = choices[choice] ?? "") {
    const control = select(options, chosen, (value) => choose({ [choice]: value || undefined }));
    return !asked.some((it) => it.choice === choice) && setting(label, "", control);
  }
  const units = [100, 50, 25, 10, 5, 1].map((cents) => [
    cents,
    (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 }),
  ]);
  const headings = wholeNumber({
    min: 0,
    value: choices.headings ?? preview.grids[0]?.headings,
    onchange: (event) => choose({ headings: event.target.value || undefined }),
  });
  const skipped = h("input", {
    value: (choices.skip_rows ?? []).join(", "),
    onchange: (event) => choose({ skip_rows: event.target.value.match(/[^,\s][^,]*/g) ?? [] }),
  });
  const currency = h("input", {
    maxlength: 4,
    value: preview.currency,
    onchange: (event) => choose({ currency: event.target.value || undefined }),
  });
  const switches = (sheets.length > 1 ? sheets : []).map(({ name, hidden, read }) => {
    const others = sheets.filter((it) => it.read && it.name !== name).map((it) => it.name);
    const control = toggle(read, (on) => choose({ sheets: on ? [...others, name] : others }));
    return setting(tr("Sheet {name}", { name }), hidden ? tr("Hidden in the file") : "", control);
  });
  const encodings = encoding && { [encoding]: encoding.toUpperCase(), ...ENCODINGS };
  const encodingMenu = encodings && menu("encoding", tr("Encoding"), encodings, encoding);
  if (preview.hands !== undefined) {
    return rowList(
      encodingMenu,
      preview.whole_chips && menu("unit", tr("1 is worth"), [["", tr("Nothing")], ...units]),
      Boolean(preview.currency) && setting(tr("Currency"), "", currency),
    );
  }
  return rowList(
    encodingMenu,
    setting(tr("Row of headings"), tr("0 for none"), headings),
    setting(tr("Rows to leave out"), tr("Such as 7, 12"), skipped),
    menu("dates", tr("Dates"), DATES),
    menu("numbers", tr("Results"), NUMBERS),
    menu("unit", tr("1 is worth"), units, unit),
    setting(tr("Currency"), "", currency),
    switches,
  );
}
