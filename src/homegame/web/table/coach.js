/** The coach's advice: each decision beside the bot's, what the difference was worth, and why. */

import { h } from "../base/dom.js";
import { definitions, emptyNote, smallPrint } from "../base/elements.js";
import { tr, trn } from "../base/language.js";
import { loadStyles } from "../base/loading.js";
import { chips } from "../base/words.js";
import { withSuits } from "./log.js";
import { CHIPS, inUnits } from "./units.js";

/** @import { Advice } from "../messages.js" */
/** @import { Units } from "./units.js" */

await loadStyles(new URL("coach.css", import.meta.url));

/** @type {(advice: Advice, units: Units) => string} */
function verdictOf({ verdict, cost }, { written }) {
  const n = Math.abs(cost);
  const amount = written(n);
  if (verdict === "same") return tr("As the bot");
  if (verdict === "close") return tr("Too close to call");
  if (written !== chips) {
    return verdict === "worse"
      ? tr("Cost about {amount}", { amount })
      : tr("Gained about {amount}", { amount });
  }
  return verdict === "worse"
    ? trn("Cost about {amount} chip", "Cost about {amount} chips", n, { amount })
    : trn("Gained about {amount} chip", "Gained about {amount} chips", n, { amount });
}

/**
 * @param {Advice} advice
 * @param {string} title Where the decision was made.
 * @param {Units} [units]
 * @param {() => unknown} [show] Goes to that moment.
 */
export function adviceItem(advice, title, units = CHIPS, show = undefined) {
  /** @param {"move" | "instead" | "why"} part */
  const words = (part) => inUnits(advice[part], advice.marked[part], units);
  const moves = [
    [tr("You"), words("move")],
    ...(advice.verdict === "same" ? [] : [[tr("The bot"), words("instead")]]),
  ];
  return h(
    "li",
    { "data-verdict": advice.verdict },
    h("div", {}, h("span", { class: "muted" }, title), h("b", {}, verdictOf(advice, units))),
    h("dl", {}, definitions(moves.map(([who, move]) => [who, withSuits(move)]))),
    h("p", { class: "small" }, words("why")),
    show && h("button", { onclick: show }, tr("Show this moment")),
  );
}

/** @type {(items: HTMLElement[], none?: string) => HTMLElement[]} */
export function adviceList(items, none = tr("You had no choice to make in this hand.")) {
  if (items.length === 0) return [emptyNote(none)];
  return [
    h("ol", { class: "coaching" }, items),
    smallPrint(
      tr("These are a bot's estimates, from only what you could see then, against usual players."),
    ),
  ];
}
