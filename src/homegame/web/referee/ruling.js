/** The referee's answer: who wins and why, or each hand's chances. */

import { h } from "../base/dom.js";
import { mutedText, smallPrint } from "../base/elements.js";
import { locale, tr } from "../base/language.js";
import { chips, joined, listed } from "../base/words.js";
import { percent } from "../table/chips.js";
import { headline } from "../table/headline.js";
import { withSuits } from "../table/log.js";
import { story } from "../table/story.js";

/** @import { Chances, Ruling } from "../messages.js" */

/** @param {Ruling} ruling */
const writer = ({ cents }) =>
  cents
    ? (/** @type {number} */ amount) =>
        (amount / 100).toLocaleString(locale, { minimumFractionDigits: 2 })
    : chips;

/** @param {Ruling} ruling */
export function verdict(ruling) {
  const { view, problem, unfinished, priced, many_deals: manyDeals } = ruling;
  if (problem || !view?.result) return problem;
  /** @param {string} result */
  const soFar = (result) => (unfinished ? tr("So far: {result}", { result }) : result);
  if (!manyDeals) return soFar(headline(view, { amounts: priced, written: writer(ruling) }));
  const winners = view.result.pots[0].shares.flatMap((share) => share.winners);
  const names = [...new Set(winners.map(([seat]) => view.seats[seat].name))];
  return soFar(
    names.length > 0 ? tr("Best hand: {names}", { names: listed(names) }) : tr("Nobody wins"),
  );
}

/** @param {Chances} odds */
function chancesOf({ names, equity, wins, ties, error, policy }) {
  const rows = names.map((name, at) => {
    const apart = tr("wins {wins}, ties {ties}", {
      wins: percent(wins[at]),
      ties: percent(ties[at]),
    });
    const words = h("span", {}, name, " ", h("small", {}, apart));
    return h(
      "li",
      { style: { chance: `${equity[at] * 100}%` } },
      words,
      h("b", {}, percent(equity[at])),
    );
  });
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const points = (error * 100).toLocaleString(locale, tenths);
  const margin = error ? tr("Within {points} points.", { points }) : tr("Exact.");
  return [
    h("ul", { class: "chance-bars" }, rows),
    smallPrint(joined([tr("Shares of the pot."), margin, policy])),
  ];
}

/**
 * @param {Ruling} ruling
 * @param {Chances | string} odds Words stand in while there are none.
 */
export function rulingOf(ruling, odds) {
  const { view, unfinished, priced, refunds, notes } = ruling;
  if (!view) return null;
  const written = writer(ruling);
  const wild = view.wild.filter(({ nothing }) => !nothing);
  return [
    unfinished &&
      h(
        "section",
        { "data-key": "chances" },
        h("h2", { class: "heading" }, tr("With cards still to come")),
        typeof odds === "string" ? mutedText(odds) : chancesOf(odds),
      ),
    h(
      "section",
      { "data-key": "ruling" },
      h("h2", { class: "heading" }, unfinished ? tr("If it ended here") : tr("The ruling")),
      story(view, [], { amounts: priced, title: verdict(ruling), written }),
      [
        ...refunds.map(([name, amount]) =>
          tr("{name} takes back {amount} that nobody matched.", { name, amount: written(amount) }),
        ),
        ...wild.map(({ what, why }) =>
          why ? tr("Wild: {what} ({why}).", { what, why }) : tr("Wild: {what}.", { what }),
        ),
        ...notes,
      ].map((note) => smallPrint(withSuits(note))),
    ),
  ];
}
