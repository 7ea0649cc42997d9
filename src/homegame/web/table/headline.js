/**
 * A result in a line or two. To "win" is always to take chips from a pot. What a player is "up" or
 * "down" counts what they put in as well, and is never called winning.
 */

import { tr, trn } from "../base/language.js";
import { chips, joined, listed } from "../base/words.js";
import { sum } from "./chips.js";
import { takings } from "./showdown.js";

/** @import { Award, Result, SeenFact, View } from "./types.js" */

/** @typedef {(amount: number) => string} Writer */
/** @typedef {{ amounts?: boolean, title?: string, written?: Writer }} Telling Without `amounts`, no chips are named. */

const MOST_NAMED = 3;
const MOST_LINES = 2;

/** @type {(view: View, seat: number) => string} */
export const nameOf = (view, seat) => (seat === view.seat ? tr("You") : view.seats[seat].name);

/**
 * "You" comes first, where its capital belongs.
 * @type {(view: View, seats: number[]) => string}
 */
function namesOf(view, seats) {
  if (seats.length > MOST_NAMED) return trn("{n} player", "{n} players", seats.length);
  const youFirst = [...seats].sort((a, b) => Number(b === view.seat) - Number(a === view.seat));
  return listed(youFirst.map((seat) => nameOf(view, seat)));
}

/**
 * Such as "side pot, low half". The only pot needs no name of its own.
 * @type {(result: Result, pot: Award, share: Award["shares"][number]) => string}
 */
export const shareName = ({ pots }, pot, share) =>
  joined([pots.length === 1 && share.name ? "" : pot.name, share.name], ", ");

/**
 * Each pot, or each share of one, with those who took it.
 * @param {Result} result
 */
const sharesIn = (result) =>
  result.pots.flatMap((pot) =>
    pot.shares.map((share) => ({
      what: shareName(result, pot, share),
      seats: share.winners.map(([seat]) => seat),
    })),
  );

/**
 * Such as "Main pot: Ann", for each.
 * @type {(view: View, result: Result) => string[]}
 */
export const whoTookWhat = (view, result) =>
  sharesIn(result).map(({ what, seats }) => {
    const names = namesOf(view, seats);
    return tr("{pot:capital}: {names}", { pot: what, names });
  });

/**
 * Where the chips are real: who takes a side pot that the winners are not in, with all its shares.
 * @param {SeenFact[]} facts
 */
export function nextBest(facts) {
  const all = facts.filter(({ code }) => code === "next-best");
  const further = all.findIndex(({ together }, at) => at > 0 && !together);
  return joined(all.slice(0, further < 0 ? all.length : further).map(({ text }) => text));
}

/**
 * Over many deals the last pot says little of who did well.
 * @type {(view: View, result: Result, deals: number, written: Writer) => string}
 */
function afterManyDeals(view, { net }, deals, written) {
  const most = Math.max(...net);
  if (most === 0)
    return trn("Everyone is even after {n} deal", "Everyone is even after {n} deals", deals);
  const best = [...net.keys()].filter((at) => net[at] === most);
  const values = { names: namesOf(view, best), amount: written(most) };
  if (best.length > 1)
    return trn(
      "{names} are up {amount} after {n} deal",
      "{names} are up {amount} after {n} deals",
      deals,
      values,
    );
  return best[0] === view.seat
    ? trn(
        "You are up {amount} after {n} deal",
        "You are up {amount} after {n} deals",
        deals,
        values,
      )
    : trn(
        "{names} is up {amount} after {n} deal",
        "{names} is up {amount} after {n} deals",
        deals,
        values,
      );
}

/**
 * "Ann wins 30", "You and Bob split 30", or a line for each pot where they went different ways.
 * @param {View} view
 * @param {Telling} [how]
 */
export function headline(view, { amounts = true, written = chips } = {}) {
  const { result, deal } = view;
  if (!result) return "";
  if (deal && deal.number > 1) return afterManyDeals(view, result, deal.number, written);
  const taken = takings(result);
  const winners = [...taken.keys()];
  if (winners.length === 0) return tr("Nothing was in the pot");
  const [names, amount] = [namesOf(view, winners), written(sum([...taken.values()]))];
  if (winners.length === 1 && winners[0] === view.seat)
    return amounts ? tr("You win {amount}", { amount }) : tr("You win the pot");
  if (winners.length === 1) {
    const name = names;
    return amounts
      ? tr("{name} wins {amount}", { name, amount })
      : tr("{name} wins the pot", { name });
  }
  const shares = sharesIn(result);
  if (shares.every(({ seats }) => seats.length === winners.length))
    return amounts
      ? tr("{names} split {amount}", { names, amount })
      : tr("{names} split the pot", { names });
  if (shares.length > MOST_LINES) return tr("Winners: {names}", { names });
  return whoTookWhat(view, result).join("\n");
}

/**
 * Why the hand was won, unless one reason would be taken for that of every pot, or of every deal.
 * @param {View} view
 */
export function onlyReason({ result, deal }) {
  const shares = result?.pots.flatMap((pot) => pot.shares) ?? [];
  return shares.length === 1 && (deal?.number ?? 1) === 1 ? shares[0].why : "";
}

/**
 * @param {import("./units.js").Units | null} units Null where the chips are real.
 * @returns {Telling}
 */
export const tellingIn = (units) => ({ amounts: Boolean(units), written: units?.written });

/**
 * What the rules did to those whom they put out.
 * @param {SeenFact[]} facts
 */
export const putOut = (facts) =>
  facts.filter(({ kind, forced }) => forced && (kind === "out" || kind === "fold"));

/**
 * Whether the hand is over, with more to tell than that one player took it all unseen.
 * @type {(view: View, facts: SeenFact[]) => boolean}
 */
export const hasStory = ({ result, deal }, facts) =>
  Boolean(
    result &&
      (deal || result.hands.length > 0 || takings(result).size > 1 || putOut(facts).length > 0),
  );
