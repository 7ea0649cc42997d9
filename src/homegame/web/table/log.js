/** The hand's log, for anyone who looked away. */

import { h } from "../base/dom.js";
import { redrawEach } from "./redraw.js";

/** @import { SeenFact, View } from "./types.js" */

const CARD = /((?:10|[2-9TJQKA])[♠♥♦♣])/;
/** @type {Record<string, string>} */
const SUITS = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" };

/**
 * Whether telling `fact` aloud could give away something that only the viewer knows.
 * @param {SeenFact} fact
 * @param {View} view
 */
export function isSecret({ kind, seat, to, cards }, view) {
  if (view.seat === null || seat === null) return false;
  /** @type {(card: string | null) => string | undefined} */
  const face = (card) => view.seats[seat].cards.find((held) => held.card === card)?.face;
  const known = cards.filter(Boolean);
  if (seat !== view.seat && to !== view.seat) {
    return kind === "deal" && known.some((card) => face(card) === "forehead");
  }
  if (kind === "wild") return view.wild.some((wild) => wild.private);
  if (kind === "deal") return known.some((card) => face(card) !== "up");
  // A sealed answer is told back to its maker in words.
  if (kind === "say") return true;
  return (kind === "discard" || kind === "pass") && known.length > 0;
}

/**
 * Text with its cards set off in their suits' colours.
 * @param {string} text
 */
export const withSuits = (text) =>
  text.split(CARD).map((part, at) =>
    // The variation selector keeps a phone from drawing the suit as an emoji.
    at % 2 ? h("span", { class: `suit ${SUITS[part.slice(-1)]}` }, part, "\ufe0e") : part,
  );

/**
 * What happens at once, or once round the table, shares a line.
 * @param {SeenFact[]} facts
 */
function lines(facts) {
  /** @type {SeenFact[][]} */
  const found = [];
  for (const fact of facts) {
    const line = found.at(-1);
    const again = line?.[0].kind === fact.kind && ["deal", "check", "blind"].includes(fact.kind);
    if (line && (fact.together || again)) line.push(fact);
    else found.push([fact]);
  }
  return found;
}

/**
 * @param {HTMLElement} list Its parent scrolls.
 * @param {SeenFact[]} facts
 * @param {View} view
 */
export function drawLog(list, facts, view) {
  const last = list.lastElementChild;
  redrawEach(list, lines(facts), (line) =>
    h(
      "li",
      { "data-kind": line[0].kind },
      line.map((fact) =>
        h("span", { class: isSecret(fact, view) ? "secret" : null }, withSuits(fact.text), " "),
      ),
    ),
  );
  if (last === list.lastElementChild) return;
  requestAnimationFrame(() => list.parentElement?.scrollTo(0, list.parentElement.scrollHeight));
}
