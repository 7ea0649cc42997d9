/** A tournament as the server tells it, and its clock as this screen works it out. */

import { Countdown } from "../../base/controls.js";
import { h } from "../../base/dom.js";
import { tr, trn } from "../../base/language.js";
import { chips, inCurrency, minutesAndSeconds } from "../../base/words.js";
import { sound } from "../../table/sounds.js";

/** @import { Session } from "../../net/session.js" */
/** @import { GameChoice } from "../../net/types.js" */

/** @typedef {{ minutes: number, small: number, big: number, ante: number }} Level */

/**
 * @typedef {object} Structure
 * @property {number} buy_in
 * @property {number} bounty
 * @property {number} stack
 * @property {Level[]} levels
 * @property {number} late_until
 * @property {number} rebuy_until
 * @property {number} add_on
 * @property {number} add_on_chips
 * @property {number[]} payouts
 * @property {GameChoice[]} games
 * @property {"hand" | "orbit"} games_change
 * @property {number} table_size
 */

/** @typedef {{ person: string, place: number, prize: number, bounties: number, net: number, rebuys: number, add_on: boolean, out: boolean }} Entrant */

/**
 * @typedef {object} RecordLine
 * @property {"entry" | "rebuy" | "add_on" | "knockout" | "withdrawal" | "draw" | "move" | "selling" | "deal"} kind
 * @property {string} [person]
 * @property {string[]} [by] This and the rest: of a knockout.
 * @property {boolean} [tied]
 * @property {boolean} [rebuy]
 * @property {boolean} [stays]
 */

/**
 * @typedef {object} Tournament
 * @property {string} kind
 * @property {boolean} begun
 * @property {Structure} structure
 * @property {number} played
 * @property {number | null} since
 * @property {("entry" | "rebuy" | "add_on")[]} on_sale
 * @property {Entrant[]} entries The best placed first.
 * @property {number} chips
 * @property {number[]} prizes
 * @property {[person: string, cents: number][]} offer
 * @property {boolean} agreed
 * @property {{ kind: "deal" | "terms" | "call_off", text: string } | null} proposal
 * @property {number} most_entries
 * @property {boolean} hand_for_hand
 * @property {boolean} deal_asked Online.
 * @property {boolean} final_table Online.
 * @property {Record<string, [table: number, seat: number]>} plan This and the rest: with real cards.
 * @property {string[]} moved
 * @property {[fuller: number, shorter: number] | null} imbalance
 * @property {string[]} agreeing
 * @property {RecordLine[]} record
 * @property {string} revision
 */

/** @param {Session} session */
export function tournamentOf(session) {
  return /** @type {Tournament} */ (session.night.format);
}

/** @param {Session} session */
export function stillIn(session) {
  return tournamentOf(session)
    .entries.filter(({ out }) => !out)
    .map(({ person }) => person);
}

/**
 * @param {Session} session
 * @param {number} cents
 */
export function cash(session, cents) {
  return inCurrency(cents, session.night.rules.currency);
}

/** @param {Level} level */
export function stakes({ small, big, ante }) {
  if (!big) return tr("Break");
  return ante
    ? tr("{small}/{big}, ante {ante}", { small, big, ante })
    : `${chips(small)}/${chips(big)}`;
}

/**
 * What some chips cost, in a sentence.
 * @type {(session: Session, amount: number, cents: number) => string}
 */
export function chipsFor(session, amount, cents) {
  const price = cash(session, cents);
  return cents
    ? trn("{n} chip for {price}.", "{n} chips for {price}.", amount, { price })
    : trn("{n} chip for free.", "{n} chips for free.", amount);
}

/**
 * Where the clock stands. Each screen works it out from the same two figures, so they agree,
 * and they keep counting while the server is away. The page is redrawn when the level ends.
 * @param {Session} session
 */
export function clockOf(session) {
  const { structure, played, since } = tournamentOf(session);
  const { levels } = structure;
  const zero = since === null ? null : (session.localTime(since) ?? 0) - played * 1000;
  const seconds = zero === null ? played : Math.max(0, (Date.now() - zero) / 1000);
  /** @param {number} index */
  const starts = (index) => 60 * levels.slice(0, index).reduce((sum, one) => sum + one.minutes, 0);
  const at = levels.findLastIndex((_, index) => starts(index) <= seconds);
  const last = at === levels.length - 1;
  const ends = zero === null || last ? null : zero + starts(at + 1) * 1000;
  if (ends) session.reached(ends);
  return {
    at,
    level: levels[at],
    number: levels.slice(0, at + 1).filter(({ big }) => big).length,
    next: levels.at(at + 1),
    seconds,
    starts,
    ends,
    left: last ? null : starts(at + 1) - seconds,
  };
}

/** A level's countdown, which rings with a minute left. */
class TimeLeft extends Countdown {
  /** @param {number} left */
  show(left) {
    const words = minutesAndSeconds(left);
    if (words === this.text.textContent) return;
    if (words === "1:00" && this.text.textContent === "1:01") sound("news");
    this.text.textContent = words;
  }
}
customElements.define("hg-time-left", TimeLeft);

/** @param {{ ends: number | null, left: number | null }} clock */
export function timeLeft({ ends, left }) {
  if (!ends) return h("span", {}, left === null ? tr("Last level") : minutesAndSeconds(left));
  const element = document.createElement("hg-time-left");
  element.setAttribute("until", String(Math.round(ends)));
  element.setAttribute("role", "timer");
  return element;
}

/** @type {WeakMap<Session, number>} */
const rung = new WeakMap();

/**
 * Sound once for each new level.
 * @param {Session} session
 * @param {number} at
 */
export function ringFor(session, at) {
  if (at > (rung.get(session) ?? at)) for (const n of [0, 1, 2]) setTimeout(sound, n * 600, "turn");
  rung.set(session, at);
}
