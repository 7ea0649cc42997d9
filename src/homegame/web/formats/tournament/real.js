/** A tournament with real cards: the clock, for the TV and every phone. */

import { action, row } from "../../base/controls.js";
import { classes, h } from "../../base/dom.js";
import { column, figure, heading, mutedText } from "../../base/elements.js";
import { ordinal, tr, trc, trNodes } from "../../base/language.js";
import { loadStyles } from "../../base/loading.js";
import { chips, joined } from "../../base/words.js";
import { stayAwake } from "../../table/awake.js";
import { openDetails, prizeList, result, terms } from "./details.js";
import { directorTools, openEntrant } from "./director.js";
import { cash, clockOf, ringFor, stakes, stillIn, timeLeft, tournamentOf } from "./levels.js";
import { proposalRows, usualTerms } from "./setup.js";

export { entry } from "./details.js";

/** @import { Child } from "../../base/dom.js" */
/** @import { Session } from "../../net/session.js" */

await loadStyles(new URL("tv.css", import.meta.url));
let awake = false;

/** @type {(session: Session, wishes: import("../registry.js").Wishes) => object} */
export const settings = (session, wishes) => usualTerms(session, wishes, false);

/** @type {(session: Session, person: string) => string} */
export function holding(session, person) {
  const entry = tournamentOf(session).entries.find((it) => it.person === person);
  if (!entry) return tr("not entered");
  return entry.out ? tr("finished {place:ordinal}", { place: entry.place }) : tr("entered");
}

export const figures = () => [];

/** @param {Session} session */
export const menu = (session) => [
  row(tr("The tournament"), tr("Players, prizes and levels."), () => openDetails(session)),
  proposalRows(session),
];

/**
 * @param {Session} session
 * @param {ReturnType<typeof clockOf>} clock
 */
function toTheBreak(session, { at, level, starts, ends, left }) {
  const { levels } = tournamentOf(session).structure;
  const next = levels.findIndex(({ big }, index) => index > at && !big);
  if (next <= at + 1 || !level.big || left === null) return null;
  const later = starts(next) - starts(at + 1);
  const time = timeLeft({ ends: ends && ends + 1000 * later, left: left + later });
  return h("p", { class: "muted to-the-break" }, trNodes("Break in {time}", { time }));
}

/** @param {Session} session */
function face(session) {
  const { begun, since, entries, chips: inPlay, prizes } = tournamentOf(session);
  const clock = clockOf(session);
  const left = stillIn(session).length;
  ringFor(session, clock.at);

  const players = begun ? tr("{n} of {all}", { n: left, all: entries.length }) : String(left);
  const pool = prizes.reduce((sum, cents) => sum + cents, 0);
  const level = clock.level.big ? tr("Level {n}", { n: clock.number }) : tr("Break");
  const state = !begun ? tr("not started") : since === null && tr("paused");
  return h(
    "section",
    { class: "clock-face", "aria-label": tr("Clock") },
    h("p", { class: "heading" }, joined([level, state], " · ")),
    h("p", { class: "time" }, timeLeft(clock)),
    h("h2", {}, stakes(clock.level)),
    clock.next && mutedText(tr("Next: {stakes}", { stakes: stakes(clock.next) })),
    toTheBreak(session, clock),
    h(
      "dl",
      {},
      figure(tr("Players"), players),
      figure(tr("Average stack"), chips(left ? Math.round(inPlay / left) : 0)),
      pool > 0 && figure(tr("Prize pool"), cash(session, pool)),
    ),
    prizeList(session),
  );
}

/** @type {(key: string, ...content: Child[]) => HTMLElement} */
const card = (key, ...content) =>
  h("section", { class: "panel stack", "data-key": key }, ...content);

/** @param {Session} session */
function moves(session) {
  const { plan, moved, imbalance } = tournamentOf(session);
  const lines = moved.map((id) => {
    const [table, seat] = plan[id];
    const place = tr("table {table}, seat {seat}", { table, seat });
    return h("li", {}, h("span", {}, session.nameOf(id)), h("b", {}, place));
  });
  if (!lines.length && !imbalance) return null;
  const [from, to] = imbalance ?? [];
  const due = tr("The player due the big blind at table {from} moves to table {to}.", { from, to });
  return card(
    "moves",
    heading(tr("Who moves")),
    imbalance && h("p", { role: "alert" }, due),
    lines.length > 0 && h("ul", { class: "results" }, lines),
  );
}

/** @param {Session} session */
function handForHand(session) {
  const words = tr("One more out puts the rest in the prizes, so every table deals together.");
  return (
    tournamentOf(session).hand_for_hand &&
    card("bubble", heading(tr("Hand for hand")), h("p", {}, words))
  );
}

/** @param {Session} session */
function proposed(session) {
  const { proposal, offer, agreeing } = tournamentOf(session);
  if (!proposal) return null;
  const { kind } = proposal;
  const shares = new Map(offer);
  const lines = (kind === "deal" ? [...shares.keys()] : stillIn(session)).map((person) => {
    /** @param {boolean} yes */
    const answer = (yes) => () => session.send("answer_proposal", { kind, person, yes });
    const cents = shares.get(person);
    const name = session.nameOf(person);
    const buttons = [
      action(tr("No"), answer(false), { "aria-label": tr("{name} says no", { name }) }),
      action(tr("Yes"), answer(true), {
        "aria-label": tr("{name} agrees", { name }),
        "aria-pressed": agreeing.includes(person),
      }),
    ];
    const mine = session.you.host || person === session.id;
    return h(
      "li",
      {},
      h("span", {}, cents === undefined ? name : [`${name}: `, h("b", {}, cash(session, cents))]),
      mine ? h("span", { class: "pills" }, buttons) : agreeing.includes(person) && tr("agrees"),
    );
  });
  return card(
    "proposal",
    heading(kind === "deal" ? tr("A deal is proposed") : tr("Does everyone agree?")),
    kind !== "deal" && h("p", { role: "alert" }, proposal.text),
    h("ul", { class: "results" }, lines),
  );
}

/**
 * Everyone by table and seat. The host taps a name for a knockout, a rebuy or a correction.
 * @param {Session} session
 */
function seating(session) {
  const { entries, plan } = tournamentOf(session);
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  /** @param {import("./levels.js").Entrant} one */
  const rank = ({ person, place }) =>
    plan[person] ? plan[person][0] * 100 + plan[person][1] : 1e6 + place;
  const places = new Map(entries.filter(({ out }) => out).map((it) => [it.person, it.place]));
  for (const { person, out } of entries.toSorted((a, b) => rank(a) - rank(b))) {
    const title = plan[person]
      ? tr("Table {n}", { n: plan[person][0] })
      : out
        ? trc("of the tournament", "Out")
        : tr("Entered");
    groups.set(title, [...(groups.get(title) ?? []), person]);
  }
  const tables = [...groups].map(([title, people]) => {
    const names = people.map((id) => {
      const place = places.get(id);
      const number = plan[id] ? `${plan[id][1]}.` : place && ordinal(place);
      const label = joined([number, session.nameOf(id)]);
      const marks = { "data-key": id, class: id === session.id ? "mine" : null };
      return session.you.host
        ? action(label, () => openEntrant(session, id), marks)
        : h("span", marks, label);
    });
    return card(
      places.has(people[0]) ? "out" : title,
      heading(title),
      h("div", { class: "seat-list" }, names),
    );
  });
  return h("div", { class: "tables" }, tables);
}

/**
 * Nobody scrolls a TV, so its lists take more columns and smaller type as they grow.
 * @param {Session} session
 * @param {boolean} over
 */
function onTheTv(session, over) {
  const { entries, moved, offer } = tournamentOf(session);
  const lines = entries.length + (over ? 0 : 2 * (moved.length + offer.length));
  const look = classes("tv-clock", {
    over,
    many: lines > 12,
    crowd: lines > 30,
    throng: lines > 64,
  });
  if (over) return h("div", { class: look }, result(session));
  const beside = [proposed(session), handForHand(session), moves(session), seating(session)];
  return h("div", { class: look }, face(session), h("div", { class: "beside-the-clock" }, beside));
}

/** @param {Session} session */
export function screen(session) {
  const { structure, begun, agreed } = tournamentOf(session);
  if (!structure) return null;
  if (!awake) stayAwake(session.tv);
  awake = true;
  const decided = agreed || (begun && stillIn(session).length < 2);
  const over = decided || session.night.phase === "ended";
  if (session.tv) return onTheTv(session, over);
  const enter = () => session.send("buy_in", { amount: session.you.can_buy });
  return h(
    "div",
    { class: "real-tournament" },
    over ? card("result", result(session)) : face(session),
    column(
      session.you.can_buy > 0 &&
        card("enter", h("p", {}, terms(session)), action(trc("a tournament", "Enter"), enter)),
      proposed(session),
      handForHand(session),
      moves(session),
      session.you.host && directorTools(session, decided),
      seating(session),
    ),
  );
}
