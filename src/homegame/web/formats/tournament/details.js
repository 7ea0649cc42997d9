/** A tournament's terms, standings and levels, for anyone to read. */

import { tabs } from "../../base/controls.js";
import { h } from "../../base/dom.js";
import { column, gain } from "../../base/elements.js";
import { ordinal, tr, trc, trn } from "../../base/language.js";
import { openSheet } from "../../base/sheet.js";
import { chips, joined } from "../../base/words.js";
import { cash, chipsFor, clockOf, stakes, stillIn, tournamentOf } from "./levels.js";

/** @import { Session } from "../../net/session.js" */
/** @import { JoinForm } from "../registry.js" */

/**
 * What an entry costs and brings, in a sentence.
 * @param {Session} session
 */
export function terms(session) {
  const { buy_in, bounty, stack } = tournamentOf(session).structure;
  const values = { price: cash(session, buy_in + bounty), bounty: cash(session, bounty) };
  if (bounty)
    return trn(
      "{n} chip for {price}, {bounty} of it a bounty.",
      "{n} chips for {price}, {bounty} of it a bounty.",
      stack,
      values,
    );
  return chipsFor(session, stack, buy_in);
}

/**
 * @param {Session} session
 * @returns {JoinForm}
 */
export function entry(session) {
  const { on_sale, structure, entries, most_entries: most } = tournamentOf(session);
  const full = entries.length >= most;
  const open = on_sale.includes("entry") && !full;
  const closed = full
    ? tr("This tournament takes at most {most} players.", { most })
    : tr("Entry is closed.");
  const words = open ? tr("Tonight is a tournament: {terms}", { terms: terms(session) }) : closed;
  return {
    element: h("p", {}, words),
    label: open ? trc("a tournament", "Enter") : tr("Join to watch"),
    amount: () => (open ? structure.stack : null),
  };
}

/** @param {Session} session */
export function prizeList(session) {
  const { prizes } = tournamentOf(session);
  const rows = prizes.map((cents, at) =>
    h("li", {}, h("span", {}, ordinal(at + 1)), h("b", {}, cash(session, cents))),
  );
  return prizes.some(Boolean) && h("ol", { class: "results", "aria-label": tr("Prizes") }, rows);
}

/**
 * Everyone by place, with what they won or lost once that is known.
 * @param {Session} session
 */
function placings(session) {
  const { entries, agreed } = tournamentOf(session);
  const settled = agreed || stillIn(session).length < 2;
  /** @param {string} person */
  const stackOf = (person) => session.night.people[person].stack;
  /** @param {string} person */
  function tableOf(person) {
    const table = session.night.tables.find(({ seats }) => seats.includes(person))?.id;
    const words = session.severalTables && table && tr("Table {table}", { table });
    return words && [" ", h("small", { class: "muted" }, words)];
  }
  const order = entries.toSorted(
    (a, b) => a.place - b.place || stackOf(b.person) - stackOf(a.person),
  );
  const rows = order.map(({ person, place, net, out }) => {
    const known = out || settled;
    const figure = known
      ? net !== 0 && gain(net, (size) => cash(session, size))
      : stackOf(person) > 0 && h("span", {}, chips(stackOf(person)));
    const name = session.nameOf(person);
    const who = known ? [`${ordinal(place)} `, name] : [name, tableOf(person)];
    return h("li", {}, h("span", {}, who), figure);
  });
  return h("ol", { class: "results" }, rows);
}

/**
 * How far off the prizes are.
 * @param {Session} session
 */
function bubble(session) {
  const { begun, prizes, agreed } = tournamentOf(session);
  const [left, paid] = [stillIn(session).length, prizes.filter(Boolean).length];
  if (!begun || !paid || agreed || left < 2) return null;
  const words =
    left > paid
      ? trn(
          "{n} more out, and the rest are in the prizes.",
          "{n} more out, and the rest are in the prizes.",
          left - paid,
        )
      : tr("Everyone who is left is in the prizes.");
  return h("p", {}, words);
}

/** @param {Session} session */
export function result(session) {
  const { entries, agreed, begun } = tournamentOf(session);
  const title = agreed
    ? tr("A deal is made")
    : tr("{name} wins", { name: session.nameOf(entries[0]?.person) });
  if (!begun) return h("h2", {}, tr("The tournament was called off"));
  return [
    h("p", { class: "heading" }, trn("{n} player", "{n} players", entries.length)),
    h("h2", {}, title),
    placings(session),
  ];
}

/** @param {Session} session */
function levelList(session) {
  const { levels } = tournamentOf(session).structure;
  const { at } = clockOf(session);
  let number = 0;
  const rows = levels.map((level, index) =>
    h(
      "li",
      { class: index === at ? "mine" : null, "aria-current": index === at },
      h("span", {}, level.big ? `${++number}. ` : "", stakes(level)),
      h("span", {}, tr("{minutes} min", { minutes: level.minutes })),
    ),
  );
  return h("ol", { class: "results payments" }, rows);
}

/** @param {Session} session */
function conditions(session) {
  const { late_until, rebuy_until, add_on, add_on_chips, games } = tournamentOf(session).structure;
  const lines = [
    games.length > 0 && `${games.map(({ name }) => name).join(", ")}.`,
    games.length > 1 &&
      session.severalTables &&
      tr("With several tables, the game changes with each level."),
    terms(session),
    late_until > 0 && tr("Late entry through level {late_until}.", { late_until }),
    rebuy_until > 0 && tr("Rebuys through level {rebuy_until}.", { rebuy_until }),
    add_on_chips > 0 &&
      tr("Then one add-on of {add_on_chips} for {add_on}.", {
        add_on_chips: chips(add_on_chips),
        add_on: cash(session, add_on),
      }),
  ];
  return h("p", {}, joined(lines));
}

/** @param {Session} session */
export function openDetails(session) {
  const [players, prizes, levels] = [1, 2, 3].map(() => column());
  const panels = tabs({ [tr("Players")]: players, [tr("Prizes")]: prizes, [tr("Levels")]: levels });
  const sheet = openSheet(tr("The tournament"), panels, { tall: true });
  session.onChangeOf(() => session.night.format.kind, sheet.close, sheet.signal);
  session.draw(players, () => [bubble(session), placings(session)], sheet.signal);
  session.draw(prizes, () => [conditions(session), prizeList(session)], sheet.signal);
  session.draw(levels, () => levelList(session), sheet.signal);
}
