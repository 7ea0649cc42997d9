/** A set of cards as the server spells it: whole ranks, then single cards, as in "2 T Jh Js". */

import { tr, trc } from "../base/language.js";
import { listed } from "../base/words.js";
import { printed } from "../table/card.js";
import { DECK, RANKS, SUITS } from "./deck.js";

/** @type {Record<string, string>} */
const SUIT_NAMES = { s: tr("spades"), h: tr("hearts"), d: tr("diamonds"), c: tr("clubs") };

/** @param {string} rank */
export const ofRank = (rank) => SUITS.map((suit) => rank + suit);
/** @param {string} suit */
export const ofSuit = (suit) => RANKS.map((rank) => rank + suit);

/** @param {string} text Words that are neither a rank nor a card are left out. */
const wordsOf = (text) =>
  text.split(" ").filter((word) => [...RANKS, ...DECK, "Jk"].includes(word));

/** @param {string} text */
export function cardsIn(text) {
  return new Set(wordsOf(text).flatMap((word) => (word.length === 1 ? ofRank(word) : [word])));
}

/** @param {Set<string>} cards */
function spelled(cards) {
  const ranks = RANKS.filter((rank) => ofRank(rank).every((card) => cards.has(card)));
  const singles = DECK.filter((card) => cards.has(card) && !ranks.includes(card[0]));
  return [...ranks, ...singles, ...(cards.has("Jk") ? ["Jk"] : [])].join(" ");
}

/**
 * `text` with all of `some` added or, if it has them all, taken out.
 * @type {(text: string, some: string[]) => string}
 */
export function toggled(text, some) {
  const cards = cardsIn(text);
  const had = some.every((card) => cards.has(card));
  for (const card of some) had ? cards.delete(card) : cards.add(card);
  return spelled(cards);
}

/** @param {string} text Such as "3 9 Ks", which reads "3s, 9s and K♠". */
export function inWords(text) {
  const cards = cardsIn(text);
  const suits = SUITS.filter((suit) => ofSuit(suit).every((card) => cards.has(card)));
  const words = wordsOf(text).flatMap((word) => {
    if (word === "Jk") return tr("jokers");
    const rank = word.slice(0, 1).replace("T", "10");
    if (word.length === 1) return trc("all cards of a rank", "{rank}s", { rank });
    return suits.includes(word[1]) ? [] : printed(word);
  });
  return listed([...words, ...suits.map((suit) => SUIT_NAMES[suit])]);
}

/** The sets that people ask for by name. */
export const NAMED_SETS = {
  ...Object.fromEntries(SUITS.map((suit) => [SUIT_NAMES[suit], ofSuit(suit)])),
  [tr("face cards")]: [..."JQK"].flatMap(ofRank),
  [tr("one-eyed jacks")]: ["Js", "Jh"],
  [tr("jokers")]: ["Jk"],
};
