/** The phones hold the cards, and the chips are on the table. The books are a ledger night's. */

import { action, row } from "../../base/controls.js";
import { h } from "../../base/dom.js";
import { tr } from "../../base/language.js";
import { liveSheet } from "../../base/sheet.js";
import { nightResult } from "../../room/placard.js";
import { booksOf, cash, openEntry } from "../ledger/forms.js";
import { screen } from "../ledger/screen.js";
import { allCounted } from "./prompt.js";

export { entry, figures, holding, settings } from "../ledger/screen.js";
export { prompt } from "./prompt.js";

/** @import { Session } from "../../net/session.js" */

export const dealsEveryone = true;
export const leaving = tr("You are dealt no more cards. Your chips still have to be counted.");

/** @param {Session} session */
export const banner = (session) =>
  allCounted(session) ? tr("Every stack is counted.") : undefined;

/** @param {Session} session */
function openBooks(session) {
  const sheet = liveSheet(session, tr("Buy-ins and counts"), () => screen(session), { tall: true });
  session.onChangeOf(() => session.night.format.kind, sheet.close, sheet.signal);
}

/** @type {import("../../room/dock.js").Openers} */
export const openers = {
  buy: (session) => openEntry(session, { kind: "buy-in", person: session.id }),
  books: openBooks,
};

/** @param {Session} session */
export const menu = (session) =>
  row(tr("Buy-ins and counts"), tr("Rebuy, cash out, or end the night."), () => openBooks(session));

/**
 * The host can go on for a dealer who has their hands full.
 * @param {Session} session
 */
export function strip(session) {
  const { state, night, you, id } = session;
  const [wait] = state.view?.topic === "round" && !night.paused ? state.waiting : [];
  if (!wait || !you.host || wait.person === id) return null;
  const goOn = () => session.send("act_for", { person: wait.person, ask: wait.ask });
  const label = tr("Go on for {name}", { name: session.nameOf(wait.person) });
  return h("div", { class: "for-the-dealer pills" }, action(label, goOn));
}

/** @param {Session} session */
export function result(session) {
  const players = booksOf(session).rows.filter(({ played }) => played);
  return nightResult(session, players, (cents) => cash(session, cents));
}
