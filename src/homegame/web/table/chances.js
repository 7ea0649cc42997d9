/** Each player's chances through a finished hand, as a table of bars. */

import { h } from "../base/dom.js";
import { capital } from "../base/words.js";
import { percent } from "./chips.js";
import { stageName } from "./guide.js";

/** @import { View } from "./types.js" */

/** @type {(view: View, seat: number, chance: number | undefined) => HTMLElement} */
function cell(view, seat, chance) {
  const { status } = view.seats[seat];
  if (status !== "in" && status !== "all-in") return h("td", { class: "muted" }, "out");
  const bar = h("td", {}, chance === undefined ? "…" : percent(chance));
  bar.style.setProperty("--chance", `${(chance ?? 0) * 100}%`);
  return bar;
}

/**
 * @param {{ view: View, equity: number[] | undefined }[]} moments In order.
 * @param {string} policy How the rest of the hand was played out to get them.
 */
export function chanceTable(moments, policy) {
  // A street is told by its first moment, before anyone has folded to it.
  const streets = moments.filter(({ view }, at) => view.stage !== moments[at - 1]?.view.stage);
  const seats = [...(streets[0]?.view.seats.entries() ?? [])].filter(
    ([, seat]) => seat.status !== "sitting-out",
  );
  const head = h(
    "tr",
    {},
    h("td"),
    seats.map(([, { name }]) => h("th", { scope: "col" }, name)),
  );
  const rows = streets.map(({ view, equity }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, stageName(view)),
      seats.map(([seat]) => cell(view, seat, equity?.[seat])),
    ),
  );
  return [
    h(
      "div",
      { class: "scroller", role: "group", "aria-label": "Chances", tabindex: 0 },
      h("table", {}, h("thead", {}, head), h("tbody", {}, rows)),
    ),
    h(
      "p",
      { class: "muted small" },
      "Shares of the pot, going only by the cards that you could see then. ",
      capital(policy),
    ),
  ];
}
