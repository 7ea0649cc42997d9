/** The leaders' totals through a season, with a slider to read off any night. */

import { field } from "../base/controls.js";
import { h } from "../base/dom.js";
import { gain } from "../base/elements.js";
import { tr } from "../base/language.js";
import { chips, day, moneyOrChips } from "../base/words.js";
import { legendButton, plot } from "./chart.js";

/** @import { Session } from "../net/session.js" */
/** @typedef {{ measure: string, currency: string, dates: string[], series: { person: string, totals: number[] }[] }} SeasonChart */
/** @typedef {{ night: number, chosen: number | null }} Reading The night and the line picked. */

/**
 * Nothing until there are two nights to compare.
 * @param {Session} session
 * @param {SeasonChart} chart
 * @param {Reading} reading
 * @param {(reading: Reading) => void} read
 */
export function seasonChart(session, { measure, currency, dates, series }, reading, read) {
  if (dates.length < 2 || !series.length) return null;
  const [at, { chosen }] = [Math.min(reading.night, dates.length), reading];
  const scale = measure === "cents" ? 100 : 1;
  const lines = series.map(({ totals }) => [0, ...totals.map((total) => total / scale)]);
  /** @param {number} size */
  const written = (size) => moneyOrChips(size, { unit_cents: Number(scale > 1), currency });
  const legend = series.map(({ person, totals }, line) => {
    const total = totals[at - 1];
    const figure = measure === "points" ? h("b", {}, chips(total)) : gain(total, written);
    /** @param {number | null} picked */
    const pick = (picked) => read({ ...reading, chosen: picked });
    return legendButton(session.nameOf(person), figure, line, chosen, pick);
  });
  const slider = h("input", {
    ...{ type: "range", min: 1, max: dates.length, value: at },
    oninput: ({ target }) => read({ chosen, night: target.valueAsNumber }),
  });
  const label = tr("After night {at}: {day}", { at, day: day(dates[at - 1]) });
  const drawing = plot(lines, at, chosen);
  const about = tr("A line for each leader through the season. The figures are below.");
  drawing.setAttribute("aria-label", about);
  return h(
    "div",
    { class: "stack season-chart" },
    drawing,
    field(label, slider),
    h("div", { class: "legend" }, legend),
  );
}
