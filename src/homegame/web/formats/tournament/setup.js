/** A tournament's terms: the usual ones for the night's size, changing them, and calling it off. */

import {
  formSheet,
  optionalNumber,
  row,
  select,
  setting,
  wholeNumber,
} from "../../base/controls.js";
import { h } from "../../base/dom.js";
import { folded, rowList, smallPrint } from "../../base/elements.js";
import { tr, trn } from "../../base/language.js";
import { centsIn, moneyInput } from "../../base/money.js";
import { complaint } from "../../base/refusal.js";
import { confirmSheet } from "../../base/sheet.js";
import { gamesOnOffer, lineupForm } from "../../host/lineup.js";
import { stillIn, tournamentOf } from "./levels.js";
import { levelsEditor } from "./levels-editor.js";

/** @import { Session } from "../../net/session.js" */
/** @import { Level } from "./levels.js" */

const USUAL_STACK = 5000;
const MOST_PLAYERS = 100;
const MINUTES = [30, 60, 90, 120, 150, 180, 240, 300, 360];
/** A suggested structure ends with so many levels in case play runs over. */
const SPARE_LEVELS = 4;

/** @param {Session} session */
function playersExpected({ night }) {
  const here = Object.values(night.people).filter(
    ({ online, bot, stack }) => online && (!bot || stack),
  );
  return Math.min(Math.max(6, here.length), night.format.most_entries ?? MOST_PLAYERS);
}

/**
 * The length on offer that is nearest to what these levels were made for.
 * @param {Level[]} levels
 */
function plannedMinutes(levels) {
  const sum = levels.slice(0, -SPARE_LEVELS).reduce((sum, { minutes }) => sum + minutes, 0);
  return MINUTES.reduce((best, n) => (Math.abs(n - sum) < Math.abs(best - sum) ? n : best));
}

/** @param {boolean} online */
const smallestChip = (online) => (online ? 5 : 25);

/** @type {(...size: (number | string)[]) => string} */
const suggestionPath = (players, stack, minutes, chip) =>
  `structure?players=${players}&stack=${stack}&minutes=${minutes}&chip=${chip}`;

/**
 * @param {Session} session
 * @param {import("../registry.js").Wishes} wishes
 * @param {boolean} online
 */
export async function usualTerms(session, { cents, games, hours }, online) {
  const levels = await session.get(
    suggestionPath(playersExpected(session), USUAL_STACK, 60 * hours, smallestChip(online)),
  );
  return { buy_in: cents, stack: USUAL_STACK, levels, games: online ? games : [] };
}

/** @param {Session} session */
export async function openTerms(session) {
  const { kind, begun: voted, structure: was, most_entries } = tournamentOf(session);
  const online = kind === "tournament";
  const { currency } = session.night.rules;
  const offer = online ? await gamesOnOffer(session) : null;
  const lineup =
    offer &&
    lineupForm(
      { ...offer, games: offer.games.filter(({ many_deals }) => !many_deals) },
      { lineup: "games", games: was.games, games_change: was.games_change },
      false,
    );

  const [buyIn, bounty, addOn] = [was.buy_in, was.bounty, was.add_on].map((n) =>
    moneyInput(n || null, currency, { placeholder: tr("None") }),
  );
  const [late, rebuys, addOnChips] = [was.late_until, was.rebuy_until, was.add_on_chips].map(
    optionalNumber,
  );
  const players = wholeNumber({
    value: playersExpected(session),
    min: 2,
    max: most_entries,
    required: true,
  });
  const stack = wholeNumber({ value: was.stack, min: 1, max: 1_000_000, required: true });
  const chip = wholeNumber({ value: smallestChip(online), min: 1, required: true });
  const lengths = MINUTES.map((n) => [
    n,
    n < 60 ? trn("{n} minute", "{n} minutes", n) : trn("{n} hour", "{n} hours", n / 60),
  ]);
  const length = select(lengths, plannedMinutes(was.levels));
  const payouts = h("input", { value: was.payouts?.join(" ") ?? "", placeholder: tr("Usual") });
  const tableSize = wholeNumber({ value: was.table_size ?? 9, min: 3, max: 10, required: true });
  const levels = levelsEditor();

  /** The latest suggestion. Levels that differ from it may be somebody's own work. */
  let suggested = Promise.resolve(/** @type {Level[]} */ ([]));
  /** @param {(found: Level[], before: Level[]) => Promise<void>} [use] */
  function suggest(use) {
    if (![players, stack, chip].every((input) => input.checkValidity())) return;
    const path = suggestionPath(players.value, stack.value, length.value, chip.value);
    suggested = suggested.then(async (before) => {
      try {
        const found = await session.get(path);
        await use?.(found, before);
        return found;
      } catch (error) {
        sheet.problem.replaceChildren(complaint(error));
        return before;
      }
    });
  }
  /** @type {(found: Level[], before: Level[]) => Promise<void>} */
  async function replaceLevels(found, before) {
    if (levels.are(found)) return;
    const why = tr("Yours differ from the suggested ones. Cancel to keep them as they are.");
    if (levels.are(before) || (await confirmSheet(tr("Suggest new levels?"), why, tr("Replace"))))
      levels.set(found);
  }
  // Once play has begun, a corrected stack must not replace the levels that are being played.
  if (!voted) {
    suggest();
    for (const input of [players, stack, chip, length])
      input.addEventListener("change", () => suggest(replaceLevels));
  }

  async function submit() {
    await suggested;
    const { games, games_change } = lineup?.value() ?? {};
    const settings = {
      buy_in: centsIn(buyIn),
      bounty: centsIn(bounty),
      stack: stack.valueAsNumber,
      levels: levels.value(),
      late_until: late.valueAsNumber || 0,
      rebuy_until: rebuys.valueAsNumber || 0,
      add_on: addOnChips.valueAsNumber ? centsIn(addOn) : 0,
      add_on_chips: addOnChips.valueAsNumber || 0,
      payouts: payouts.value
        .split(/[\s,;%]|\//) // Babel would take a slash within the brackets for the end.
        .filter(Boolean)
        .map(Number),
      table_size: tableSize.valueAsNumber,
      games,
      games_change,
    };
    if (voted) return session.send("propose_terms", { settings });
    return session.send("choose_format", { kind, settings });
  }

  const sheet = formSheet(
    tr("Change the terms"),
    [
      smallPrint(
        voted ? tr("It takes a yes from everyone who is left.") : tr("Everyone stays entered."),
      ),
      lineup?.element,
      rowList(
        setting(tr("Buy-in, {currency}", { currency }), tr("With none, it is for fun."), buyIn),
        setting(tr("Starting stack"), "", stack),
        !voted && setting(tr("Players expected"), "", players),
        !voted && setting(tr("It should last"), tr("The levels below follow from these."), length),
        !voted && setting(tr("Smallest chip"), "", chip),
        setting(
          tr("Seats at a table"),
          online ? tr("Or as many as its games seat.") : "",
          tableSize,
        ),
      ),
      folded(tr("Levels"), levels.element),
      folded(
        tr("Rebuys, bounties and payouts"),
        rowList(
          setting(tr("Late entry through level"), "", late),
          setting(
            tr("Rebuys through level"),
            tr("For the buy-in, with no more than the starting stack."),
            rebuys,
          ),
          setting(tr("Add-on, in chips"), tr("One each, when rebuys end."), addOnChips),
          setting(tr("Add-on, {currency}", { currency }), "", addOn),
          setting(tr("Bounty, {currency}", { currency }), tr("On top of the buy-in."), bounty),
          setting(tr("Payouts"), tr("Percentages from first place, such as 50 30 20."), payouts),
        ),
      ),
    ],
    voted ? tr("Ask everyone") : tr("Save the terms"),
    submit,
    { tall: true },
  );
  levels.set(was.levels);
}

/** @param {Session} session */
export async function callOff(session) {
  const words = tr("It takes a yes from everyone who is left. Then every buy-in goes back.");
  if (await confirmSheet(tr("Call the tournament off?"), words, tr("Ask everyone"), "danger"))
    await session.send("propose_call_off");
}

/**
 * For the menu: before the start the host's, and after it anyone's who is left.
 * @param {Session} session
 */
export function proposalRows(session) {
  const { begun, proposal, agreed } = tournamentOf(session);
  if (session.night.phase === "ended") return [];
  if (!begun) {
    const help = tr("Everyone stays entered.");
    return [session.you.host && row(tr("Change the terms"), help, () => openTerms(session))];
  }
  const left = stillIn(session);
  const may = (session.you.host || left.includes(session.id)) && left.length > 1;
  const state = { disabled: !may || agreed || Boolean(proposal) };
  const help = tr("If everyone who is left agrees.");
  return [
    row(tr("Change the terms"), help, () => openTerms(session), state),
    row(tr("Call it off"), help, () => callOff(session), state),
  ];
}
