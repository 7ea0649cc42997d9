/** Drawing cards. Suits are shapes of our own, since phones turn the characters into emoji. */

import { h, svg } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { joined } from "../base/words.js";

/** @import { Style } from "../base/dom.js" */
/** @import { Pick } from "./draft.js" */
/** @import { Part } from "./showdown.js" */
/** @import { Card } from "./types.js" */

/** @type {Record<string, [name: string, outline: string]>} */
const SUITS = {
  s: [
    "spades",
    "M10 0C7.5 4 1 7.5 1 12a4.3 4.3 0 0 0 8 2.2C8.8 16.5 8 18.5 6.5 20h7c-1.5-1.5-2.3-3.5-2.5-5.8A4.3 4.3 0 0 0 19 12c0-4.5-6.5-8-9-12z",
  ],
  h: [
    "hearts",
    "M10 19.5C7.5 15 .5 11 .5 6A4.9 4.9 0 0 1 10 4.4 4.9 4.9 0 0 1 19.5 6c0 5-7 9-9.5 13.5z",
  ],
  d: ["diamonds", "M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z"],
  c: [
    "clubs",
    "M6.7 7.7a4.4 4.4 0 1 1 6.6 0 4.4 4.4 0 1 1-2.3 5.7c.1 2.6.9 5 2.5 6.6h-7C8.1 18.4 8.9 16 9 13.4a4.4 4.4 0 1 1-2.3-5.7z",
  ],
  k: [
    "joker",
    "M2.5 16C4 12 3 9 0 8c4-2 6.5 0 7.5 2.5C7.5 6 8.5 3 10 1c1.5 2 2.5 5 2.5 9.5C13.5 8 16 6 20 8c-3 1-4 4-2.5 8zM2.5 17.3h15V20h-15z",
  ],
};

/** @type {Record<string, string>} */
const RANKS = {
  T: "10",
  J: trc("card", "jack"),
  Q: trc("card", "queen"),
  K: trc("card", "king"),
  A: trc("card", "ace"),
};

/** @type {Record<string, (rank: string) => string>} */
const OF_SUIT = {
  s: (rank) => tr("{rank} of spades", { rank }),
  h: (rank) => tr("{rank} of hearts", { rank }),
  d: (rank) => tr("{rank} of diamonds", { rank }),
  c: (rank) => tr("{rank} of clubs", { rank }),
};

/**
 * A card, or a bare rank, as a screen reader should say it.
 * @param {string | null} card
 */
export function cardName(card) {
  if (card === null) return tr("hidden card");
  if (card === "Jk") return tr("joker");
  const rank = RANKS[card[0]] ?? card[0];
  return card[1] ? OF_SUIT[card[1]](rank) : rank;
}

/** @param {string} card A card or a bare rank, which is printed as the server does: "10♠". */
export function printed(card) {
  if (card === "Jk") return tr("Joker");
  return card[0].replace("T", "10") + ({ s: "♠", h: "♥", d: "♦", c: "♣" }[card[1]] ?? "");
}

/** @param {Card} seen */
function describe({ card, face, wild }) {
  const lies = { down: card && tr("face down"), up: "", forehead: tr("on the forehead") }[face];
  return joined([cardName(card), lies, wild && trc("a card is", "wild")], ", ");
}

/**
 * @param {string} suit
 * @param {string} use
 */
function pip(suit, use) {
  const shape = svg("path", { d: SUITS[suit][1] });
  return svg("svg", { class: use, viewBox: "0 0 20 20", "aria-hidden": true }, shape);
}

/**
 * A card's picture, `--w` wide. Whatever holds it says what it is.
 * @param {string | null} card A card, a bare rank, or null for a back.
 * @param {boolean} [wild]
 */
export function cardFace(card, wild = false) {
  if (card === null) return h("span", { class: "card back" });
  const [rank, suit] = card;
  return h(
    "span",
    { class: `card ${SUITS[suit]?.[0] ?? ""}`, "data-wild": wild, "aria-hidden": true },
    h("b", { "data-rank": card === "Jk" ? card : rank.replace("T", "10") }),
    suit && [pip(suit, "index"), pip(suit, "pip")],
  );
}

/**
 * A card in its place in a row, where it may be overlapped by the next.
 * @param {Card} seen
 * @param {{ pick?: Pick, part?: Part, small?: boolean, label?: string, style?: Style }} [options] With a `pick`
 *   it is on offer, and is a button unless it is `small`: those have a larger twin elsewhere.
 */
export function cardSlot(seen, { pick, part, small = false, label = "", style } = {}) {
  const button = pick && !small;
  const picked = pick && pick.turn >= 0;
  const number = picked && pick.ordered ? pick.turn + 1 : "";
  const other = part?.as && cardName(part.as);
  const name = other
    ? tr("{card}, playing as {other}", { card: describe(seen), other })
    : describe(seen);
  return h(
    button ? "button" : "span",
    {
      class: "slot",
      role: button ? null : "img",
      "aria-label": (label && `${label}: `) + name,
      "data-key": seen.card ?? "back",
      "data-card": seen.card ?? "",
      "data-face": seen.face,
      "data-plays": part && String(part.plays),
      "data-pick": pick?.at,
      "data-picked": picked ? number : null,
      "aria-pressed": button ? Boolean(picked) : null,
      "aria-disabled": button && pick.locked ? true : null,
      "aria-description": button && number ? tr("number {number}", { number }) : null,
      style,
    },
    cardFace(seen.card, seen.wild),
    part?.as && h("span", { class: "stood-for" }, printed(part.as), "\ufe0e"),
    label && h("span", { class: "label" }, label),
  );
}
