/** Everyone's chips through a night, with a slider to read off any hand. */

import { field, toggleButton } from "../base/controls.js";
import { h, svg } from "../base/dom.js";
import { emptyNote, pillRow } from "../base/elements.js";
import { locale, tr } from "../base/language.js";
import { patch } from "../base/patch.js";
import { chips, signed, tone } from "../base/words.js";

/** @import { Chart } from "../net/types.js" */

const BOX = { width: 340, height: 220, left: 38, right: 332, top: 10, bottom: 208 };
// biome-ignore format: a palette reads best as a block
const COLORS = [
  "#f0c35c", "#5ab4f0", "#f07a6e", "#6fd69b", "#c79bf2",
  "#f1f0e9", "#f29ac4", "#4fd4d0", "#f59b42", "#a9c24a",
];

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {number} person
 */
export function colored(element, person) {
  element.style.setProperty("--series", COLORS[person % COLORS.length]);
  return element;
}

/**
 * Round values that span `least` to `most` in about four steps.
 * @param {number} least
 * @param {number} most
 */
function gridValues(least, most) {
  const rough = Math.max(1, (most - least) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((size) => size * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const count = Math.max(1, Math.ceil(most / step) - first);
  return Array.from({ length: count + 1 }, (_, at) => (first + at) * step);
}

/**
 * @param {(number | null)[][]} lines A value after each hand, for each person.
 * @param {number} at The hand that is being read.
 * @param {number | null} chosen The one line to stand out.
 */
export function plot(lines, at, chosen) {
  const values = lines.flat().filter((value) => value !== null);
  const grid = gridValues(
    values.reduce((a, b) => Math.min(a, b)),
    values.reduce((a, b) => Math.max(a, b)),
  );
  const [low, high] = [grid[0], grid[grid.length - 1]];
  /** @param {number} hand */
  const x = (hand) => BOX.left + ((BOX.right - BOX.left) * hand) / (lines[0].length - 1);
  /** @param {number} value */
  const y = (value) => BOX.bottom - ((BOX.bottom - BOX.top) * (value - low)) / (high - low);
  const short = new Intl.NumberFormat(locale, { notation: "compact" });
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${BOX.width} ${BOX.height}`,
      role: "img",
      "aria-label": tr("A line for each player through the night. The figures are below."),
    },
    grid.map((value) => [
      svg("line", {
        class: value ? "grid" : "zero",
        x1: BOX.left,
        x2: BOX.right,
        y1: y(value),
        y2: y(value),
      }),
      svg("text", { x: BOX.left - 6, y: y(value) + 4 }, short.format(value).replace("-", "−")),
    ]),
    svg("line", { class: "zero", x1: x(at), x2: x(at), y1: BOX.top, y2: BOX.bottom }),
    lines.map((line, person) => {
      const points = line.flatMap((value, hand) =>
        value === null ? [] : `${x(hand)},${y(value)}`,
      );
      const now = line[at];
      const group = svg(
        "g",
        { "data-key": person, opacity: chosen === null || chosen === person ? 1 : 0.2 },
        svg("polyline", { points: points.join(" ") }),
        now !== null && svg("circle", { cx: x(at), cy: y(now), r: 3.5 }),
      );
      return colored(group, person);
    }),
  );
}

/**
 * A person's values, led by the one from before their first hand.
 * @param {Chart["series"][0]} series
 * @param {"net" | "stack"} measure
 */
function fromTheStart(series, measure) {
  const line = [null, ...series[measure]];
  const first = series.net.findIndex((value) => value !== null);
  if (first >= 0)
    line[first] = measure === "net" ? 0 : Number(series.stack[first]) - Number(series.net[first]);
  return line;
}

/**
 * A line's name and figure. A tap makes that line stand out, and a second takes that back.
 * @param {string} name
 * @param {HTMLElement} figure
 * @param {number} line
 * @param {number | null} chosen
 * @param {(line: number | null) => unknown} choose
 */
export function legendButton(name, figure, line, chosen, choose) {
  const pick = () => choose(chosen === line ? null : line);
  const button = toggleButton([h("span", {}, name), figure], chosen === line, pick, {
    "data-key": line,
  });
  return colored(button, line);
}

/** What each chart's reader has picked. It outlasts new data. */
const readers = new WeakMap();

/**
 * @param {HTMLElement} panel Where it is shown.
 * @param {Chart} chart
 */
export function nightChart(panel, chart) {
  const { hands, series } = chart;
  if (!hands.length || !series.length) {
    return emptyNote(tr("The chart follows the hands that are dealt here, and has none yet."));
  }
  /** @type {{ measure: "net" | "stack", hand: number, chosen: number | null }} */
  const reader = readers.get(panel) ?? { measure: "stack", hand: Infinity, chosen: null };
  /** @param {Partial<typeof reader>} change */
  const pick = (change) => {
    readers.set(panel, { ...reader, ...change });
    patch(panel, nightChart(panel, chart));
  };
  const { measure, chosen } = reader;
  const at = Math.min(reader.hand, hands.length);
  const lines = series.map((one) => fromTheStart(one, measure));
  const legend = series.map(({ name }, person) => {
    const value = lines[person][at];
    const figure = value === null ? "–" : measure === "net" ? signed(value) : chips(value);
    const shown = h("b", { class: measure === "net" ? tone(value ?? 0) : null }, figure);
    return legendButton(name, shown, person, chosen, (line) => pick({ chosen: line }));
  });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: hands.length,
    value: at,
    oninput: ({ target }) => pick({ hand: target.valueAsNumber }),
  });
  return [
    pillRow(
      toggleButton(tr("Chips"), measure === "stack", () => pick({ measure: "stack" })),
      toggleButton(tr("Up or down"), measure === "net", () => pick({ measure: "net" })),
    ),
    plot(lines, at, chosen),
    field(at ? tr("After hand {at}", { at }) : tr("At the start"), slider),
    h("div", { class: "legend" }, legend),
  ];
}
