/** Laying out the table's cards, and the lines that they are used in, by tapping a grid. */

import { action, field, mainAction } from "../base/controls.js";
import { h } from "../base/dom.js";
import { buttonRow, column, folded, pillRow } from "../base/elements.js";
import { tr } from "../base/language.js";
import { patch } from "../base/patch.js";
import { openSheet } from "../base/sheet.js";
import { joined } from "../base/words.js";
import { gridPlace } from "../calling/rules-card.js";
import { spotsOf, straightLines } from "./lines.js";

/** @import { Spot } from "./lines.js" */
/** @import { Workbench } from "./workbench.js" */

const [ACROSS, DOWN] = [7, 4];

/** @param {Workbench} bench */
export function openLayout(bench) {
  const count = bench.draft.table_cards;
  /** @type {Spot[]} */
  let spots = (bench.file.layout ?? [])
    .slice(0, count)
    .map((/** @type {Spot} */ it) => ({ y: 0, ...Object(it) }));
  const body = column();
  /** @param {Spot[]} next */
  const lay = (next) => {
    spots = next;
    draw();
  };
  function draw() {
    const cells = Array.from({ length: ACROSS * DOWN }, (_, cell) => {
      const [x, y] = [cell % ACROSS, Math.floor(cell / ACROSS)];
      const at = spots.findIndex((spot) => Math.floor(spot.x) === x && Math.floor(spot.y) === y);
      const onclick = () =>
        lay(at < 0 ? [...spots, { x, y }].slice(0, count) : spots.toSpliced(at, 1));
      const place = { row: y + 1, column: x + 1, n: at + 1 };
      const name =
        at < 0
          ? tr("Row {row}, column {column}", place)
          : tr("Row {row}, column {column}: card {n}", place);
      const state = { "data-key": cell, "aria-label": name, "aria-pressed": at >= 0 };
      return h("button", { ...state, style: gridPlace({ x, y }), onclick }, at < 0 ? "" : at + 1);
    });
    const names = spots.map((spot, at) => {
      /** @param {{ target: HTMLInputElement }} event */
      const oninput = ({ target }) => Object.assign(spot, { label: target.value });
      return field(
        tr("Card {n}", { n: at + 1 }),
        h("input", { value: spot.label ?? "", maxlength: 20, oninput }),
      );
    });
    const next =
      spots.length < count
        ? tr("Tap where card {n} lies.", { n: spots.length + 1 })
        : tr("All are laid.");
    patch(
      body,
      h("p", { role: "status" }, joined([next, tr("Tap a card to pick it up.")])),
      h("div", { class: "layout-grid" }, cells),
      folded(tr("Give cards names"), column(names)),
    );
  }
  const foot = [action(tr("Clear"), () => lay([])), mainAction(tr("Done"), () => sheet.close())];
  const sheet = openSheet(tr("Lay out the table"), body, { foot });
  sheet.signal.addEventListener("abort", () => {
    // Cards that were not placed go in a row under the rest.
    const y = Math.max(...spots.map((spot) => spot.y)) + 1;
    const rest = Array.from({ length: spots.length && count - spots.length }, (_, at) => ({
      x: at % ACROSS,
      y: y + Math.floor(at / ACROSS),
    }));
    bench.edit((file) => Object.assign(file, { layout: [...spots, ...rest] }));
  });
  draw();
}

/**
 * @param {Workbench} bench
 * @param {number[][]} given
 * @param {(lines: number[][]) => void} done
 */
export function openLines(bench, given, done) {
  const spots = spotsOf(bench.file.layout ?? [], bench.draft.table_cards);
  let lines = structuredClone(given);
  /** @type {number[]} The line being tapped in. */
  let line = [];
  const body = column();
  /** @param {number[][]} more */
  const add = (more) => {
    const fresh = more.filter((it) => it.length && !lines.some((old) => `${old}` === `${it}`));
    [lines, line] = [[...lines, ...fresh], []];
    draw();
  };
  function draw() {
    const cards = spots.map((spot, at) => {
      const number = at + 1;
      const onclick = () => {
        line = line.includes(number) ? line.filter((it) => it !== number) : [...line, number];
        draw();
      };
      const state = {
        "aria-label": tr("Card {number}", { number }),
        "aria-pressed": line.includes(number),
      };
      return h("button", { ...state, style: gridPlace(spot), onclick }, number);
    });
    const kept = lines.map((it, at) => {
      const onclick = () => {
        lines = lines.toSpliced(at, 1);
        draw();
      };
      return h(
        "button",
        { "aria-label": tr("Remove line {cards}", { cards: it.join(" ") }), onclick },
        `${it.join(" ")} ×`,
      );
    });
    patch(
      body,
      h(
        "p",
        {},
        spots.length
          ? tr("Tap cards that may be used together.")
          : tr("Lay some table cards first."),
      ),
      h("div", { class: "layout-grid" }, cards),
      buttonRow(
        action(tr("Add this line"), () => add([line]), { disabled: line.length === 0 }),
        action(tr("Rows"), () => add(straightLines(spots, ["row"]))),
        action(tr("Columns"), () => add(straightLines(spots, ["column"]))),
        action(tr("Diagonals"), () => add(straightLines(spots, ["down", "up"]))),
      ),
      pillRow(kept),
    );
  }
  const foot = mainAction(tr("Done"), () => sheet.close());
  const sheet = openSheet(tr("Lines"), body, { tall: true, foot });
  sheet.signal.addEventListener("abort", () => done([...lines, line].filter((it) => it.length)));
  draw();
}
