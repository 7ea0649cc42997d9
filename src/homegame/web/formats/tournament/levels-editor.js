/** Editing a tournament's levels. */

import { action, wholeNumber } from "../../base/controls.js";
import { fill, h } from "../../base/dom.js";
import { buttonRow, column, columnHeads, dataTable } from "../../base/elements.js";
import { tr, trc } from "../../base/language.js";

/** @import { Level } from "./levels.js" */

const COLUMNS = /** @type {const} */ (["small", "big", "ante", "minutes"]);
const HEADS = [trc("blind", "Small"), trc("blind", "Big"), tr("Ante"), tr("Minutes")];

/** The levels as a grid of numbers. A row with no big blind is a break. */
export function levelsEditor() {
  const heads = [tr("Level"), ...HEADS.slice(0, -1), tr("Min."), trc("remove a level", "Drop")];
  const table = dataTable("levels", columnHeads(heads), null);
  /** @type {Level[]} */
  let levels = [];

  /** @param {Level[]} given */
  function set(given) {
    levels = given.map((level) => ({ ...level }));
    let number = 0;
    const rows = levels.map((level, at) => {
      const name = level.big ? tr("Level {n}", { n: ++number }) : tr("Break");
      const cells = COLUMNS.map((column, n) => {
        const input = wholeNumber({
          value: level[column] || "",
          min: 0,
          "aria-label": `${name}: ${HEADS[n]}`,
          oninput: ({ target }) => {
            level[column] = target.valueAsNumber || 0;
          },
        });
        return h("td", {}, (level.big > 0 || column === "minutes") && input);
      });
      const drop = action("×", () => set(levels.filter((_, other) => other !== at)), {
        class: "icon-button",
        "aria-label": tr("Remove {name}", { name }),
      });
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, level.big ? number : tr("Break")),
        cells,
        h("td", {}, drop),
      );
    });
    fill(table.tBodies[0], rows);
  }

  function addLevel() {
    const last = levels.findLast(({ big }) => big) ?? { small: 1, big: 2, ante: 0, minutes: 15 };
    set([...levels, { ...last, small: 2 * last.small, big: 2 * last.big, ante: 2 * last.ante }]);
  }
  const addBreak = () => set([...levels, { small: 0, big: 0, ante: 0, minutes: 10 }]);

  /** @param {Level[]} others */
  const are = (others) =>
    others.length === levels.length &&
    others.every((other, at) => COLUMNS.every((column) => other[column] === levels[at][column]));

  const element = column(
    table,
    buttonRow(action(tr("Add a level"), addLevel), action(tr("Add a break"), addBreak)),
  );
  return { element, set, are, value: () => levels };
}
