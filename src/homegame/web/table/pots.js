/** The pot on the felt, and who can win each part of it. */

import { plainSetting } from "../base/controls.js";
import { h } from "../base/dom.js";
import { rowList } from "../base/elements.js";
import { tr, trc, trn } from "../base/language.js";
import { openSheet } from "../base/sheet.js";
import { listed } from "../base/words.js";
import { chipStacks, inPlay, sum } from "./chips.js";

/** @import { View } from "./types.js" */
/** @import { Units } from "./units.js" */

/** More pots than this are counted on the felt, and listed only in their sheet. */
const LISTED = 2;
const LARGE = 1000;

/** @type {(view: View, units: Units) => void} */
function openPots({ pots, seats, seat: viewer }, { written }) {
  const rows = pots.map(({ amount, seats: claims }, at) => {
    const names = claims.map((seat) =>
      seat === viewer ? trc("in a list, after 'by'", "you") : seats[seat].name,
    );
    const name = !at
      ? tr("Main pot")
      : pots.length > 2
        ? tr("Side pot {n}", { n: at })
        : tr("Side pot");
    const help = tr("Can be won by {names}", { names: listed(names) });
    return plainSetting(name, help, h("b", {}, written(amount)));
  });
  openSheet(tr("Who can win what"), rowList(rows), { passing: true });
}

/** @type {(view: View, units: Units) => HTMLElement} */
function sidePots(view, units) {
  const [main, ...sides] = view.pots;
  /** @type {(name: string, amount: number) => HTMLElement} */
  const part = (name, amount) => h("span", {}, `${name} `, h("b", {}, units.written(amount)));
  return h(
    "button",
    { class: "side-pots", "data-key": "pots", onclick: () => openPots(view, units) },
    part(trc("pot", "Main"), main.amount),
    view.pots.length > LISTED
      ? part(trn("{n} side", "{n} side", sides.length), sum(sides.map((pot) => pot.amount)))
      : part(trc("pot", "Side"), sides[0].amount),
    h("u", {}, tr("Who can win?")),
  );
}

/**
 * @param {View} view
 * @param {Units} units
 */
export function potsOf(view, units) {
  const total = inPlay(view);
  if (total === 0 || view.result) return [];
  // A large pot's figure needs the room, so it shows one tall stack.
  const gathered = chipStacks(total < LARGE ? sum(view.pots.map((pot) => pot.amount)) : LARGE);
  return [
    h(
      "p",
      { class: "pot" },
      gathered,
      h("span", {}, tr("Pot"), " "),
      h("b", {}, units.written(total)),
    ),
    view.pots.length > 1 && sidePots(view, units),
  ];
}
