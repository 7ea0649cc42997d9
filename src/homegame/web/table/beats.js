/**
 * The server sends where a hand has got to, and the facts on the way. Here the facts are played
 * over the last view to get the views in between, so that people can watch them happen. These are
 * only pictures: the server's own view always comes last.
 */

import { capital } from "../base/words.js";
import { sum } from "./chips.js";

/** @import { Card, Group, SeenFact, View } from "./types.js" */

/** @typedef {{ facts: SeenFact[], view: View, pause: number }} Beat One instant, and its length. */

export const BETS = ["blind", "bet", "raise", "call"];
export const PAYMENTS = ["ante", "fee", "pay", ...BETS];
export const TAKINGS = ["refund", "win"];
const SPOKEN = ["check", "bet", "raise", "call", "bid", "declare", "beep"];

/** @type {Record<string, number>} Milliseconds. */
const PAUSES = {
  ante: 60,
  deal: 110,
  turn: 750,
  pass: 900,
  take: 700,
  wild: 900,
  beep: 700,
  show: 550,
};
const USUAL_PAUSE = 380;
const LANDING = 320;
const REVEAL = 1100;

/** @param {SeenFact} fact */
export const beepOf = (fact) => (/boop\W*$/.test(fact.text) ? "boop" : "beep");

/**
 * The table before a hand's first fact, worked back from a later view.
 * @param {View} view
 * @param {SeenFact[]} facts
 * @returns {View}
 */
export function beforeTheDeal(view, facts) {
  /** @type {(kinds: string[], end: "seat" | "to", seat: number) => number} */
  const moved = (kinds, end, seat) =>
    sum(facts.map((f) => (kinds.includes(f.kind) && f[end] === seat ? (f.amount ?? 0) : 0)));
  const seats = view.seats.map((seat, at) => ({
    ...seat,
    stack:
      seat.stack +
      moved(PAYMENTS, "seat", at) -
      moved(TAKINGS, "seat", at) -
      moved(["pay"], "to", at),
    bet: 0,
    cards: [],
    note: "",
    status: seat.status === "sitting-out" ? seat.status : /** @type {const} */ ("in"),
  }));
  return { ...view, seats, middle: [], pots: [], wild: [], best: "", stage: 0, result: null };
}

/**
 * @param {View} view
 * @param {number} amount
 */
function addToPot(view, amount) {
  const left = sum(view.pots.map((pot) => pot.amount)) + amount;
  if (left <= 0) view.pots = [];
  else if (amount < 0 || view.pots.length === 0) view.pots = [{ amount: left, seats: [] }];
  else view.pots[0].amount += amount;
}

/** @type {(view: View, fact: SeenFact) => void} */
function moveChips(view, { kind, seat, to, amount }) {
  if (seat === null || !amount) return;
  const player = view.seats[seat];
  if (PAYMENTS.includes(kind)) {
    player.stack -= amount;
    if (BETS.includes(kind)) player.bet += amount;
    else if (to === null) addToPot(view, amount);
    else view.seats[to].stack += amount;
  } else if (TAKINGS.includes(kind)) {
    const unswept = Math.min(player.bet, amount);
    player.stack += amount;
    player.bet -= unswept;
    addToPot(view, unswept - amount);
  }
}

/** @type {(view: View, fact: SeenFact, goal: View) => void} */
function layInMiddle(view, fact, goal) {
  const later = goal.middle.find(({ label }) => label === fact.group);
  if (!view.middle.some(({ label }) => label === fact.group)) {
    view.middle.push({ label: fact.group, cards: [] });
  }
  const { cards } = /** @type {Group} */ (view.middle.find(({ label }) => label === fact.group));
  fact.cards.forEach((card, n) => {
    const at = Math.min(fact.at[n], cards.length);
    const place = later?.cards[at] ?? { card, x: at, y: 0, label: "", face: "up", wild: false };
    cards[at] = { ...place, card, wild: card === place.card && place.wild };
  });
}

/** @type {(view: View, fact: SeenFact, goal: View, seat: number) => void} */
function layInHand(view, fact, goal, seat) {
  const { cards } = view.seats[seat];
  const turned = fact.kind === "turn";
  fact.cards.forEach((card, n) => {
    const at = Math.min(fact.at[n] ?? cards.length, cards.length);
    const later = goal.seats[seat].cards[at];
    const face = turned || (card !== null && seat !== view.seat) ? "up" : "down";
    // Its owner may have just put the hand in another order.
    const was = cards.findIndex((held) => held.card === card && held.face === "down");
    if (turned) cards.splice(was < 0 ? at : was, 1);
    cards.splice(at, 0, later?.card === card ? { ...later } : { card, face, wild: false });
  });
}

/**
 * Take `gone` out of `cards`. Where a card is not known, any hidden one will do.
 * @param {Card[]} cards
 * @param {(string | null)[]} gone
 */
function remove(cards, gone) {
  for (const card of gone) {
    const exact = cards.findLastIndex((held) => held.card === card);
    const at = exact >= 0 ? exact : cards.findLastIndex((held) => held.card === null);
    if (at >= 0) cards.splice(at, 1);
  }
}

/** @type {(view: View, fact: SeenFact, goal: View) => void} */
function moveCards(view, fact, goal) {
  const { kind, seat, to, cards } = fact;
  if (kind === "deal" || kind === "turn") {
    if (seat === null) layInMiddle(view, fact, goal);
    else layInHand(view, fact, goal, seat);
  }
  if (seat === null) return;
  const player = view.seats[seat];
  if (kind === "discard" || kind === "pass") remove(player.cards, cards);
  if (kind === "pass" && to !== null) {
    for (const card of cards) {
      view.seats[to].cards.push({
        card: to === view.seat ? card : null,
        face: "down",
        wild: false,
      });
    }
  } else if (kind === "take") {
    remove(view.middle.find(({ label }) => label === fact.group)?.cards ?? [], cards);
    for (const card of cards) player.cards.push({ card, face: "up", wild: false });
  } else if (kind === "show") {
    const { cards: later, status } = goal.seats[seat];
    player.status = status;
    const face = /** @type {const} */ ("up");
    player.cards = cards.map((card, at) =>
      later[at]?.card === card ? { ...later[at] } : { card, face, wild: false },
    );
  } else if (kind === "fold" || kind === "out") {
    const { cards, status, note } = goal.seats[seat];
    Object.assign(player, structuredClone({ cards, status, note }));
  }
}

/** @type {(view: View, fact: SeenFact, goal: View) => void} */
function play(view, fact, goal) {
  const roundOver = goal.seats.every((seat) => seat.bet === 0);
  if (roundOver && ["deal", "turn", "show", "win"].includes(fact.kind)) {
    addToPot(view, sum(view.seats.map((seat) => seat.bet)));
    for (const seat of view.seats) Object.assign(seat, { bet: 0, note: "" });
  }
  moveChips(view, fact);
  moveCards(view, fact, goal);
  if (fact.kind === "wild") view.wild = goal.wild;
  if (fact.seat !== null && SPOKEN.includes(fact.kind)) {
    const said = fact.kind === "beep" ? `${beepOf(fact)}!` : goal.seats[fact.seat].note;
    view.seats[fact.seat].note = capital(said || fact.kind);
  }
}

/**
 * A shuffle starts a new deal if the next card goes where a first card already lies.
 * @param {View} view
 * @param {SeenFact[]} coming
 */
function clearForRedeal(view, coming) {
  const next = coming.find((fact) => fact.kind === "deal");
  if (next?.at[0] !== 0 || next.seat === null || view.seats[next.seat].cards.length === 0) return;
  for (const seat of view.seats) seat.cards = [];
  view.middle = [];
}

/**
 * @param {View} from
 * @param {SeenFact[]} facts
 * @param {View} goal
 * @returns {Beat[]}
 */
export function beatsBetween(from, facts, goal) {
  /** @type {Beat[]} */
  const beats = [];
  let view = from;
  // What is wild in the end must not show before it comes about.
  const settled = facts.findLastIndex((fact) => fact.kind === "wild");
  const unsettled = structuredClone({ ...goal, wild: from.wild });
  for (const { cards } of [...unsettled.seats, ...unsettled.middle]) {
    for (const card of cards) card.wild = false;
  }
  for (const [at, fact] of facts.entries()) {
    const last = beats.at(-1);
    if (fact.together && last) {
      last.facts.push(fact);
      if (fact.kind === "bid" || fact.kind === "declare") last.pause = REVEAL;
    } else {
      view = structuredClone(view);
      for (const seat of view.seats) seat.waiting = false;
      beats.push({ facts: [fact], view, pause: PAUSES[fact.kind] ?? USUAL_PAUSE });
    }
    play(view, fact, at < settled ? unsettled : goal);
    if (fact.kind === "shuffle") clearForRedeal(view, facts.slice(at));
  }
  beats.forEach((beat, at) => {
    const next = beats[at + 1]?.facts[0].kind;
    if (next !== beat.facts[0].kind) beat.pause = Math.max(beat.pause, LANDING);
  });
  return beats;
}
