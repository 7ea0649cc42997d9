/**
 * The server sends where a hand has got to, and the facts on the way. Here the facts are played
 * over the last view to get the views in between, so that people can watch them happen. These are
 * only pictures: the server's own view always comes last.
 */

import { sum } from "./chips.js";

/** @import { SeenFact, View } from "./types.js" */

/** @typedef {{ facts: SeenFact[], view: View, pause: number }} Beat One instant, and its length. */

export const BETS = ["blind", "bet", "raise", "call"];
export const PAYMENTS = ["ante", "fee", "pay", ...BETS];
export const TAKINGS = ["refund", "win"];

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

/**
 * Which group of `view` a fact about the middle put its `n`-th card in.
 * @param {View} view
 * @param {SeenFact} fact
 * @param {number} n
 */
export function groupOf(view, fact, n) {
  const holds = view.middle.map((group) => group.cards[fact.at[n]]?.card);
  const exact = holds.indexOf(fact.cards[n]);
  return exact >= 0 || fact.cards[n] ? exact : holds.findIndex((card) => card !== undefined);
}

/** @type {(view: View, fact: SeenFact, goal: View) => void} */
function layInMiddle(view, fact, goal) {
  fact.cards.forEach((card, n) => {
    const group = groupOf(goal, fact, n);
    if (group < 0) return;
    view.middle = goal.middle.map(({ label }, at) => ({
      label,
      cards: view.middle[at]?.cards ?? [],
    }));
    const { cards } = view.middle[group];
    const place = goal.middle[group].cards[fact.at[n]];
    cards[Math.min(fact.at[n], cards.length)] = {
      ...place,
      card,
      wild: card !== null && place.wild,
    };
  });
}

/** @type {(view: View, fact: SeenFact, goal: View) => void} */
function moveCards(view, fact, goal) {
  const { kind, seat } = fact;
  if (kind === "deal" || kind === "turn") {
    if (seat === null) {
      layInMiddle(view, fact, goal);
      return;
    }
    const { cards } = view.seats[seat];
    fact.cards.forEach((card, n) => {
      const at = Math.min(fact.at[n] ?? cards.length, cards.length);
      const later = goal.seats[seat].cards[at];
      const open = kind === "turn" || (card !== null && seat !== view.seat);
      const face = open ? "up" : "down";
      cards.splice(
        at,
        kind === "turn" ? 1 : 0,
        later?.card === card ? { ...later } : { card, face, wild: false },
      );
    });
  } else if (seat !== null && (kind === "discard" || kind === "pass")) {
    const { cards } = view.seats[seat];
    for (const card of fact.cards) {
      const exact = cards.findLastIndex((held) => held.card === card);
      const at = exact >= 0 ? exact : cards.findLastIndex((held) => held.card === null);
      if (at >= 0) cards.splice(at, 1);
    }
    if (fact.to === null) return;
    for (const card of fact.cards)
      view.seats[fact.to].cards.push({ card, face: "down", wild: false });
  } else if (seat !== null && (kind === "show" || kind === "fold" || kind === "out")) {
    const { cards, status } = goal.seats[seat];
    Object.assign(view.seats[seat], structuredClone({ cards, status }));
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
    play(view, fact, goal);
    if (fact.kind === "shuffle") clearForRedeal(view, facts.slice(at));
  }
  beats.forEach((beat, at) => {
    const next = beats[at + 1]?.facts[0].kind;
    if (next !== beat.facts[0].kind) beat.pause = Math.max(beat.pause, LANDING);
  });
  return beats;
}
