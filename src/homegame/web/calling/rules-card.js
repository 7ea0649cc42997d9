/** A game at a glance: what is different about it, a picture of the deal, and the rest on a tap. */

import { classes, h } from "../base/dom.js";
import { folded, smallPrint } from "../base/elements.js";
import { capital, tr, trn } from "../base/language.js";
import { withSuits } from "../table/log.js";

/** @import { Overview, PicturedStage } from "../messages.js" */

/** @param {string[]} rules */
export function rulesList(rules) {
  const items = rules.map((rule) => h("li", {}, withSuits(rule)));
  return h("ul", { class: "game-rules" }, items);
}

/** @type {(stage: PicturedStage, at: number, now: number) => HTMLElement} */
function stageOf({ title, own, table, bet, again }, at, now) {
  /** @type {(faces: string[], where: string) => HTMLElement | false} */
  const cards = (faces, where) =>
    faces.length > 0 &&
    h(
      "span",
      { class: where },
      faces.map((face) => h("i", { class: face })),
    );
  const dealt = own.length + table.length > 0;
  return h(
    "li",
    {
      class: classes("", { done: at < now, bet }),
      "data-key": at,
      "aria-current": at === now ? "step" : null,
    },
    h(
      "span",
      { class: "pictured", "aria-hidden": true },
      cards(own, "own"),
      cards(table, "shared"),
      !dealt && h("i", { class: bet ? "chip" : "dot" }),
    ),
    h("span", { class: again && at !== now ? "sr-only" : null }, capital(title)),
  );
}

/**
 * @param {PicturedStage[]} picture
 * @param {number} [now] The stage that the hand has reached.
 */
export function dealPicture(picture, now = -1) {
  const stages = picture.map((stage, at) => stageOf(stage, at, now));
  return h("ol", { class: "stages", "aria-label": tr("The deal") }, stages);
}

/**
 * Where a table card goes in a grid. Its cells are halves, as a card may lie between two.
 * @param {{ x: number, y: number }} spot
 */
export const gridPlace = ({ x, y }) => ({ column: String(2 * x + 1), row: String(2 * y + 1) });

/**
 * The table's cards as they lie, with some of them lit.
 * @param {Overview["table"]} table
 * @param {number[]} lit
 */
function tablePicture(table, lit) {
  const cards = table.map(([x, y], at) =>
    h("i", { class: lit.includes(at + 1) ? "lit" : null, style: gridPlace({ x, y }) }),
  );
  return h("span", { class: "table-picture" }, cards);
}

/** @param {Overview} overview */
function differencesList({ differences, pointed_at, table }) {
  const items = differences.map((words, at) => {
    const pictures = pointed_at[at].map((lit) => tablePicture(table, lit));
    const pointing = h("span", { class: "pointed-at", "aria-hidden": true }, pictures);
    return h("li", {}, withSuits(words), pictures.length > 0 && pointing);
  });
  return h("ul", { class: "game-rules" }, items);
}

/**
 * @param {Overview | null} overview
 * @param {string[]} rules
 * @param {number} [now]
 */
export function rulesCard(overview, rules, now) {
  if (!overview) return rulesList(rules);
  const { plain, differences, more, picture } = overview;
  const rest = more
    ? trn("{n} more difference, and all the rules", "{n} more differences, and all the rules", more)
    : tr("All the rules");
  return h(
    "div",
    { class: "rules-card" },
    plain && smallPrint(plain),
    differences.length > 0 && differencesList(overview),
    dealPicture(picture, now),
    folded(rest, rulesList(rules)),
  );
}
