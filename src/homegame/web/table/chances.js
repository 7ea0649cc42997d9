/** Each player's chances through a finished hand, as a table of bars. */

import { h } from "../base/dom.js";
import { columnHeads, dataTable, smallPrint } from "../base/elements.js";
import { capital, tr, trc } from "../base/language.js";
import { percent } from "./chips.js";

/** @import { View } from "./types.js" */

/** @typedef {{ equity: number[], wins: number[], ties: number[], policy?: string }} Odds */

/** @type {(view: View, seat: number, odds: Odds | undefined) => HTMLElement} */
function cell(view, seat, odds) {
  const { status } = view.seats[seat];
  if (status !== "in" && status !== "all-in")
    return h("td", { class: "muted" }, trc("of the hand", "out"));
  if (!odds) return h("td", {}, "…");
  const apart = `${percent(odds.wins[seat])} · ${percent(odds.ties[seat])}`;
  const bar = h("td", {}, h("b", {}, percent(odds.equity[seat])), h("br"), h("small", {}, apart));
  bar.style.setProperty("--chance", `${odds.equity[seat] * 100}%`);
  return bar;
}

/**
 * @param {{ view: View, odds: Odds | undefined }[]} moments In order.
 * @param {string} policy How the rest of the hand was played out to get them.
 */
export function chanceTable(moments, policy) {
  // A street is told by its first moment, before anyone has folded to it.
  const streets = moments.filter(({ view }, at) => view.stage !== moments[at - 1]?.view.stage);
  const seats = [...(streets[0]?.view.seats.entries() ?? [])].filter(
    ([, seat]) => seat.status !== "sitting-out",
  );
  const heads = [h("td"), columnHeads(seats.map(([, { name }]) => name))];
  const rows = streets.map(({ view, odds }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, capital(view.street)),
      seats.map(([seat]) => cell(view, seat, odds)),
    ),
  );
  return [
    h(
      "div",
      { class: "scroller", role: "group", "aria-label": tr("Chances"), tabindex: 0 },
      dataTable(null, heads, rows),
    ),
    smallPrint(
      tr("Shares of the pot, going only by the cards that you could see then."),
      " ",
      tr("Under each is how often that player wins it all, and how often they tie or split it."),
      " ",
      capital(policy),
    ),
  ];
}
