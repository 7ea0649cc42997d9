/** The showdown as a short story: who took each pot and why, then every hand as it played. */

import { h } from "../base/dom.js";
import { gain } from "../base/elements.js";
import { capital, tr } from "../base/language.js";
import { loadStyles } from "../base/loading.js";
import { chips, joined, listed } from "../base/words.js";
import { cardFace, cardName } from "./card.js";
import { headline, nameOf, putOut, shareName } from "./headline.js";
import { withSuits } from "./log.js";

/** @import { Award, Played, Result, SeenFact, ShownHand, View } from "./types.js" */
/** @import { Telling, Writer } from "./headline.js" */

await loadStyles(new URL("story.css", import.meta.url));

/** @param {Played} played */
function playedCard({ cards, plays_as: as, wild }) {
  const real = listed(cards.map(cardName));
  return h(
    "span",
    {
      class: "played",
      role: "img",
      "aria-label": as
        ? tr("{card}, playing as {other}", { card: real, other: cardName(as) })
        : real,
    },
    cardFace(as ?? cards[0], wild),
    as &&
      h(
        "span",
        { class: "really" },
        cards.map((card) => cardFace(card)),
      ),
  );
}

/** @type {(view: View, result: Result, pot: Award, written: Writer | false) => HTMLElement[]} */
function sharesOf(view, result, pot, written) {
  return pot.shares.map((share) => {
    const takers = share.winners.map(([seat, won]) =>
      joined([nameOf(view, seat), written ? written(won) : ""]),
    );
    const what = capital(shareName(result, pot, share));
    return h(
      "li",
      {},
      h("p", {}, h("span", {}, what), h("b", {}, takers.join(", "))),
      share.why && h("p", { class: "why" }, capital(share.why)),
    );
  });
}

/** @type {(view: View, hand: ShownHand) => HTMLElement} */
function shownHand(view, hand) {
  return h(
    "li",
    { class: hand.won ? "winner" : null },
    h(
      "div",
      {},
      h("p", {}, h("b", {}, nameOf(view, hand.seat))),
      h(
        "p",
        { class: "made" },
        hand.way && h("span", { class: "way" }, hand.way),
        capital(hand.name),
      ),
    ),
    h("div", { class: "five" }, hand.cards.map(playedCard)),
  );
}

/**
 * What the hand did to each stack, once for each player however many hands they showed.
 * @type {(view: View, result: Result, written: Writer) => HTMLElement[] | false}
 */
function upsAndDowns(view, { net }, written) {
  const items = [...net.keys()]
    .filter((at) => net[at])
    .sort((a, b) => net[b] - net[a])
    .map((at) => h("li", {}, `${nameOf(view, at)} `, gain(net[at], written)));
  return (
    items.length > 0 && [
      h("p", { class: "heading" }, tr("Up or down on the hand")),
      h("ul", { class: "others" }, items),
    ]
  );
}

/**
 * @param {View} view
 * @param {SeenFact[]} facts
 * @param {Telling} [how]
 */
export function story(view, facts, { amounts = true, title = "", written = chips } = {}) {
  const { result } = view;
  if (!result) return null;
  /** @param {ShownHand} hand */
  const place = (hand) => (hand.won ? 0 : hand.seat === view.seat ? 1 : 2);
  const hands = result.hands.toSorted((a, b) => place(a) - place(b));
  const stoodIn = hands.some((hand) => hand.cards.some((card) => card.plays_as));
  return h(
    "div",
    { class: "story" },
    h("h3", {}, title || headline(view, { amounts, written })),
    amounts &&
      view.deal && [
        upsAndDowns(view, result, written),
        h("p", { class: "heading" }, tr("The last deal")),
      ],
    h(
      "ul",
      { class: "shares" },
      result.pots.flatMap((pot) => sharesOf(view, result, pot, amounts && written)),
    ),
    h(
      "ul",
      { class: "hands" },
      hands.map((hand) => shownHand(view, hand)),
    ),
    amounts && !view.deal && upsAndDowns(view, result, written),
    putOut(facts).map(({ text }) => h("p", { class: "key" }, withSuits(text))),
    stoodIn && h("p", { class: "key" }, tr("Under a card is what stood in for it.")),
  );
}
