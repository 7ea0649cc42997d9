/** The forms of a night with real cards and chips. Every amount is in cents. */

import { toast } from "../../base/announce.js";
import {
  action,
  field,
  formSheet,
  requiredText,
  select,
  setting,
  toggle,
  wholeNumber,
} from "../../base/controls.js";
import { h } from "../../base/dom.js";
import { heading, mutedText, rowList, smallPrint } from "../../base/elements.js";
import { tr } from "../../base/language.js";
import { centsIn, moneyInput, setCents } from "../../base/money.js";
import { inCurrency, smallestUnit } from "../../base/words.js";
import { NAME_LENGTH } from "../../people/join.js";

/** @import { Session } from "../../net/session.js" */
/** @typedef {"buy-in" | "cash-out" | "cost"} Kind */
/** @typedef {{ name: string, cents: number }} Color */
/** @typedef {{ id: string, kind: Kind, person: string, cents: number, note: string, among: string[], shared_by: string[], chips: [string, number][] }} BookEntry */
/** @typedef {{ person: string, name: string, bought: number, stack: number, net: number, adjusted: number, costs: number, played: boolean, counted: boolean }} Row */
/** @typedef {{ buy_in: number, currency: string, off: number, colors: Color[], entries: BookEntry[], playing: string[], rows: Row[] }} Books */
/** @typedef {{ elements: import("../../base/dom.js").Child, values: () => object }} Fields */

/** @param {Session} session */
export const booksOf = (session) => /** @type {Books} */ (session.night.format);

/** @type {(session: Session, cents: number) => string} */
export const cash = (session, cents) => inCurrency(cents, booksOf(session).currency);

const USUAL_COLORS = { White: 25, Red: 50, Blue: 100, Green: 500, Black: 0 };
/** @type {Record<string, string>} The usual colors are stored under their English names. */
const COLORS = {
  White: tr("White"),
  Red: tr("Red"),
  Blue: tr("Blue"),
  Green: tr("Green"),
  Black: tr("Black"),
};

/** @param {string} name */
const colorName = (name) => (Object.hasOwn(COLORS, name) ? COLORS[name] : name);

/** @param {Session} session */
const playersOf = (session) => booksOf(session).rows.filter((row) => row.played);

/** @param {Session} session */
export function addPlayer(session) {
  const { buy_in, currency } = booksOf(session);
  const here = new Set(playersOf(session).map((row) => row.person));
  const name = requiredText(undefined, NAME_LENGTH, { list: "known", autofocus: true });
  const known = session.humans
    .filter(([id]) => !here.has(id))
    .map(([, value]) => h("option", { value }));
  const amount = moneyInput(buy_in, currency, { min: 0.01, required: true });
  const fields = [
    field(tr("Name"), name, tr("They need no phone.")),
    h("datalist", { id: "known" }, known),
    field(tr("Buy-in"), amount),
  ];
  formSheet(tr("Add a player"), fields, tr("Add"), () =>
    session.send("add_person", { name: name.value, buy_in: centsIn(amount) }),
  );
}

/**
 * How many chips of each color, which add up into `total`.
 * @param {Session} session
 * @param {Partial<BookEntry>} entry
 * @param {HTMLInputElement} total
 * @returns {Fields}
 */
function countFields(session, { chips = [] }, total) {
  const { colors } = booksOf(session);
  const before = new Map(chips);
  /** @type {HTMLInputElement[]} */
  const inputs = colors.map(({ name }) =>
    wholeNumber({
      ...{ value: before.get(name), min: 0, max: 100_000 },
      oninput: () => setCents(total, worth()),
    }),
  );
  /** @param {number} at */
  const count = (at) => inputs[at].valueAsNumber || 0;
  const worth = () => colors.reduce((sum, it, at) => sum + it.cents * count(at), 0);
  const rows = colors.map((it, at) =>
    setting(
      colorName(it.name),
      tr("{amount} each", { amount: cash(session, it.cents) }),
      inputs[at],
    ),
  );
  return {
    elements: [rows.length > 0 && rowList(rows), field(tr("Total"), total)],
    values() {
      // A total that was typed over the colors stands by itself.
      const counted = worth() === centsIn(total) ? colors : [];
      const pairs = counted.map(({ name }, at) => [name, count(at)]).filter(([, n]) => n);
      return { chips: Object.fromEntries(pairs) };
    },
  };
}

/**
 * @param {Session} session
 * @param {Partial<BookEntry>} entry
 * @param {HTMLInputElement} amount
 * @returns {Fields}
 */
function buyInFields(session, { id, person }, amount) {
  const counted = playersOf(session).some((row) => row.person === person && row.counted);
  const forgotten = toggle(false);
  const help = tr("It was bought before the count, which stays as it is.");
  return {
    elements: [
      field(tr("Amount"), amount),
      !id && counted && rowList(setting(tr("A forgotten rebuy"), help, forgotten)),
    ],
    values: () => ({ before_count: forgotten.checked }),
  };
}

/**
 * @param {Session} session
 * @param {Partial<BookEntry>} entry
 * @param {HTMLInputElement} amount
 * @returns {Fields}
 */
function costFields(session, { note = "", among = [], shared_by }, amount) {
  const what = h("input", { value: note, maxlength: 40, placeholder: tr("Pizza") });
  const players = playersOf(session).map((row) => row.person);
  const usual = shared_by ?? players;
  const people = [...new Set([...players, ...usual])];
  const sharing = people.map((id) => toggle(usual.includes(id)));
  const rows = people.map((id, at) => setting(session.nameOf(id), "", sharing[at]));
  return {
    elements: [
      field(tr("Amount"), amount),
      field(tr("What for"), what),
      heading(tr("Shared by")),
      rows.length ? rowList(rows) : mutedText(tr("Add the players first.")),
    ],
    values() {
      const chosen = people.filter((_, at) => sharing[at].checked);
      const asOffered = chosen.length === usual.length && chosen.every((id) => usual.includes(id));
      // With nobody named, it follows a correction of who had bought in by then.
      return { note: what.value, among: asOffered && !among.length ? null : chosen };
    },
  };
}

const FIELDS = { "buy-in": buyInFields, "cash-out": countFields, cost: costFields };

/**
 * A new entry or, with an `id`, a change to one.
 * @param {Session} session
 * @param {Partial<BookEntry> & { kind: Kind }} entry
 */
export function openEntry(session, entry) {
  const { id, kind, person = session.id } = entry;
  const { buy_in, currency } = booksOf(session);
  const cents = entry.cents ?? (kind === "buy-in" ? buy_in : null);
  const min = kind === "cash-out" ? 0 : 0.01;
  const amount = moneyInput(cents, currency, { min, required: true });
  const own = FIELDS[kind](session, entry, amount);
  const whose = select(session.humans, person);
  const name = session.nameOf(person);
  const titles = {
    "buy-in": tr("{name} buys in", { name }),
    "cash-out": tr("Count {name}'s chips", { name }),
    cost: tr("Shared cost"),
  };
  const remove = () => session.send("strike", { entry: id }).then(sheet.close);
  const fields = [
    kind === "cost" && field(tr("Paid by"), whose),
    own.elements,
    kind !== "cost" && id !== undefined && field(tr("Whose it is"), whose),
    id !== undefined && action(tr("Remove this entry"), remove, { class: "danger" }),
  ];
  const sheet = formSheet(titles[kind], fields, tr("Save"), () =>
    session.send("record", {
      ...{ kind, person: whose.value, cents: centsIn(amount), replaces: id },
      ...own.values(),
    }),
  );
}

/** @param {Session} session */
export function assignDifference(session) {
  const { off } = booksOf(session);
  const amount = cash(session, Math.abs(off));
  const able = playersOf(session).filter((row) => row.stack >= off);
  if (!able.length)
    return toast(tr("Nobody has as much as {amount}. Spread it, or recount.", { amount }));
  const choices = able.map((row) => [row.person, row.name]);
  const who = select(choices, "");
  const words =
    off > 0
      ? tr("{amount} comes off their cash-out.", { amount })
      : tr("{amount} is added to their cash-out.", { amount });
  formSheet(tr("Assign the difference"), field(tr("Player"), who, words), tr("Assign"), () =>
    session.send("balance", { off, person: who.value }),
  );
}

/**
 * The chips keep the values of the last night that had any. A first night starts from quarters.
 * @type {(session: Session, wishes: import("../registry.js").Wishes) => object}
 */
export function settings({ night: { format, setups, last_kind } }, { cents, currency }) {
  const earlier = [format, setups[last_kind], ...Object.values(setups)];
  const last = earlier.find((it) => it?.colors && it.currency === currency);
  const usual = Object.entries(USUAL_COLORS)
    .map(([name, worth]) => ({ name, cents: worth * smallestUnit(currency) }))
    .filter((color) => color.cents);
  return { buy_in: cents, currency, colors: last?.colors ?? usual };
}

/** @param {Session} session */
export function valueChips(session) {
  const { colors, currency } = booksOf(session);
  const worths = new Map(colors.map(({ name, cents }) => [name, cents]));
  const names = [...new Set([...Object.keys(USUAL_COLORS), ...worths.keys()])];
  const inputs = names.map((name) => moneyInput(worths.get(name) || null, currency));
  const fields = [
    rowList(names.map((name, at) => setting(colorName(name), "", inputs[at]))),
    smallPrint(tr("Stacks that were counted by color are worked out again.")),
  ];
  const entered = () => names.map((name, at) => ({ name, cents: centsIn(inputs[at]) }));
  formSheet(tr("What one chip is worth"), fields, tr("Save"), () =>
    session.send("value_chips", { colors: entered().filter((it) => it.cents) }),
  );
}
