/** What a tournament adds to the card table. */

import { action, field, formSheet, mainAction, row, wholeNumber } from "../../base/controls.js";
import { h } from "../../base/dom.js";
import { mutedText, rowList } from "../../base/elements.js";
import { tr, trc, trn } from "../../base/language.js";
import { confirmSheet, openSheet } from "../../base/sheet.js";
import { joined } from "../../base/words.js";
import { openDetails } from "./details.js";
import { chipsFor, clockOf, ringFor, stakes, stillIn, timeLeft, tournamentOf } from "./levels.js";
import { openTerms, proposalRows, usualTerms } from "./setup.js";

export { entry, result } from "./details.js";
export { prompt } from "./prompt.js";

/** @import { Session } from "../../net/session.js" */

export const dealsEveryone = true;
export const leaving = tr(
  "Once the tournament has started, leaving gives up your chips and your place. To step away, sit out instead.",
);

/** @type {(session: Session, wishes: import("../registry.js").Wishes) => object} */
export const settings = (session, wishes) => usualTerms(session, wishes, true);

/** @param {Session} session */
const entryOf = (session) =>
  tournamentOf(session).entries.find(({ person }) => person === session.id);

/**
 * What the viewer's next purchase would be.
 * @param {Session} session
 */
function purchase(session) {
  const { on_sale, structure } = tournamentOf(session);
  const mine = entryOf(session);
  const addOn = mine && on_sale.includes("add_on");
  const price = addOn
    ? structure.add_on
    : structure.buy_in + (session.me?.stack ? 0 : structure.bounty);
  const label = mine ? (addOn ? tr("Add-on") : tr("Rebuy")) : trc("a tournament", "Enter");
  const amount = session.you.can_buy;
  async function buy() {
    const words = chipsFor(session, amount, price);
    const question = mine ? (addOn ? tr("Add-on?") : tr("Rebuy?")) : tr("Enter?");
    if (!price || (await confirmSheet(question, words, label)))
      await session.send("buy_in", { amount });
  }
  return { label, buy, open: amount > 0, addOn };
}

/** @param {Session} session */
function progress(session) {
  const { begun, entries, hand_for_hand, final_table } = tournamentOf(session);
  const left = stillIn(session).length;
  if (hand_for_hand) return tr("Hand for hand");
  if (final_table) return tr("Final table");
  if (!begun) return trn("{n} entered", "{n} entered", left);
  return trn("{n} of {all} left", "{n} of {all} left", left, { all: entries.length });
}

/** @param {Session} session */
export function strip(session) {
  if (!tournamentOf(session).structure || session.night.phase === "ended") return null;
  const clock = clockOf(session);

  ringFor(session, clock.at);
  const { label, buy, open, addOn } = purchase(session);
  // Someone who sits out is still dealt in, so the dock has no room for their way back.
  const away = session.me?.sitting_out && session.me.stack > 0;
  const back = () => session.send("sit_out", { out: false });
  const offer = away ? mainAction(tr("I am back"), back) : open && addOn && mainAction(label, buy);
  const level = joined(
    [clock.level.big && tr("Level {n}", { n: clock.number }), stakes(clock.level)],
    " · ",
  );
  const summary = action(
    [h("b", {}, level), timeLeft(clock), !offer && h("span", {}, progress(session))],
    () => openDetails(session),
  );

  return h("div", { class: "level-strip" }, summary, offer);
}

/** @type {import("../../room/dock.js").Openers} */
export const openers = {
  buy: (session) => purchase(session).buy(),
  bot: (session) => session.send("add_bot"),
  terms: openTerms,
};

/** @param {Session} session */
export function banner(session) {
  if (session.night.phase !== "waiting") return undefined;
  if (!tournamentOf(session).begun) return tr("Waiting for the start");
  return clockOf(session).level.big ? tr("Waiting for a rebuy") : tr("Break");
}

/** @param {Session} session */
function openDeal(session) {
  /** @param {string} by */
  const propose = (by) => () => session.send("propose_deal", { by }).then(sheet.close);
  const sheet = openSheet(tr("Propose a deal"), [
    mutedText(
      tr("After this hand, everyone who is left sees the figures. It takes a yes from each."),
    ),
    rowList(
      row(tr("By ICM"), tr("By each stack's chances of each place."), propose("icm")),
      row(
        tr("By chips"),
        tr("The lowest prize each, and the rest in proportion, up to first prize."),
        propose("chips"),
      ),
    ),
  ]);
}

/** @param {Session} session */
function openFill(session) {
  const { entries, most_entries: max } = tournamentOf(session);
  const min = entries.length + 1;
  const all = wholeNumber({ value: Math.min(max, Math.max(min, 18)), min, max, required: true });
  async function submit() {
    const count = all.valueAsNumber - tournamentOf(session).entries.length;
    if (count > 0) await session.send("add_bot", { count });
  }
  formSheet(tr("Fill with bots"), field(tr("Players in all"), all), tr("Seat the bots"), submit);
}

/** @param {Session} session */
export function menu(session) {
  const { begun, prizes, deal_asked, entries, most_entries } = tournamentOf(session);
  const mayFill = session.you.host && session.takesBots && entries.length < most_entries;
  const { label, buy, open } = purchase(session);
  const mayDeal =
    begun && Boolean(session.me?.stack) && !deal_asked && session.night.phase !== "ended";
  return [
    row(tr("The tournament"), tr("Players, prizes and levels."), () => openDetails(session)),
    open && row(label, "", buy),
    mayFill && !begun && row(tr("Fill with bots"), "", () => openFill(session)),
    mayDeal && prizes.some(Boolean) && row(tr("Propose a deal"), "", () => openDeal(session)),
    proposalRows(session),
  ];
}
