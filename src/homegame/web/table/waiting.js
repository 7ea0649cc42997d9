/** What the dock says while the viewer is not asked anything. */

import { classes, h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { waitingFor } from "../base/words.js";
import { FRESH_DEALS } from "./frames.js";
import { putOut } from "./headline.js";
import { linesOf, spans, withSuits } from "./log.js";
import { inUnits } from "./units.js";

/** @import { SeenFact, View } from "./types.js" */
/** @import { Units } from "./units.js" */

/** The sentences of the log's last line that a small phone has room for. */
const MOST_SENTENCES = 3;

/**
 * Whether the betting goes round the real table, where only the players know whose turn it is.
 * @param {View} view
 */
export const betsAreReal = ({ topic }) => topic === "round";

/** @param {View} view */
export const whoseTurn = (view) =>
  betsAreReal(view)
    ? tr("Bet with your chips.")
    : waitingFor(view.seats.filter((seat) => seat.waiting).map((seat) => seat.name));

/** @type {(look: string, fact: SeenFact | undefined, units: Units) => HTMLElement | undefined} */
const line = (look, fact, units) =>
  fact &&
  h(
    "p",
    { class: classes(look, { secret: fact.secret }) },
    h("span", {}, withSuits(inUnits(fact.text, fact.marked, units))),
  );

/**
 * How a deal was settled: all that the rules did in it, with the viewer's own part first.
 * @type {(view: View, facts: SeenFact[], units: Units) => HTMLElement}
 */
function settlement({ seat: viewer }, facts, units) {
  const lines = facts
    .filter((fact) => fact.forced)
    .sort((a, b) => Number(b.seat === viewer) - Number(a.seat === viewer))
    .map((fact) => line(classes("", { mine: fact.seat === viewer }), fact, units));
  const box = { class: "settlement", role: "group", "aria-label": tr("This deal"), tabindex: 0 };
  return h("div", box, lines.length ? lines : line("", facts.at(-1), units));
}

/**
 * @param {View} view
 * @param {SeenFact[]} told
 * @param {Units} units
 * @param {HTMLElement | false} ahead The buttons that queue a move.
 */
export function whileWaiting(view, told, units, ahead) {
  const facts = told.slice(1 + told.findLastIndex(({ code }) => FRESH_DEALS.includes(code)));
  if (view.deal?.over) return [settlement(view, facts, units)];
  // Why the rules put the viewer out stays in sight for as long as they are.
  const out = view.seat !== null && ["out", "folded"].includes(view.seats[view.seat].status);
  const why = putOut(facts).findLast(({ seat }) => out && seat === view.seat);
  const latest = linesOf(facts, view, units).at(-1)?.sentences.slice(-MOST_SENTENCES) ?? [];
  return [
    h("p", { class: "prompt" }, whoseTurn(view)),
    ahead,
    line("put-out", why, units),
    why !== told.at(-1) && h("p", { class: "latest" }, h("span", {}, spans(latest))),
  ];
}
