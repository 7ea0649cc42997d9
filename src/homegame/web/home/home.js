/** The group's page between nights: the next one, your money, the last one and the standings. */

import { openLedger } from "../after/ledger.js";
import { paymentList } from "../after/payments.js";
import { standingsTable } from "../after/seasons.js";
import { openWallet } from "../after/wallet.js";
import { action, row } from "../base/controls.js";
import { h } from "../base/dom.js";
import { column, folded, mutedText, pillRow, rowList } from "../base/elements.js";
import { drawFetched } from "../base/fetched.js";
import { tr } from "../base/language.js";
import { openSheet } from "../base/sheet.js";
import { inCurrency, joined } from "../base/words.js";
import { briefStory } from "../relive/story.js";
import { dock } from "../room/dock.js";
import { notices } from "../room/notices.js";
import { placard } from "../room/placard.js";
import { nextNightCard } from "./next-night.js";

/** @import { Ledger } from "../after/ledger.js" */
/** @import { Payment } from "../after/payments.js" */
/** @import { Standings } from "../after/seasons.js" */
/** @import { Session } from "../net/session.js" */
/** @typedef {(session: Session, signal: AbortSignal) => HTMLElement} Card */

const LEADERS = 5;

/** @param {string} name */
const card = (name) => h("section", { class: `panel stack ${name}` });

/**
 * Their sum in each currency.
 * @param {Payment[]} debts
 */
function total(debts) {
  const sums = [...new Set(debts.map(({ currency }) => currency))].map((currency = "") => {
    const alike = debts.filter((it) => it.currency === currency);
    const cents = alike.reduce((sum, it) => sum + it.cents, 0);
    return inCurrency(cents, currency);
  });
  return joined(sums, " + ");
}

/** @type {Card} Empty for someone who only watches, and in a group that plays for fun. */
function moneyCard(session, signal) {
  /** @param {[Ledger, Record<string, string>]} answers */
  function render([{ payments, carried = [], ended, unit_cents }, wallet]) {
    const tonight = ended && unit_cents ? payments : [];
    const mine = [...tonight, ...carried].filter(({ from, to }) => [from, to].includes(session.id));
    const given = Object.values(wallet).some(Boolean);
    if (!session.id || !(mine.length || unit_cents || given)) return null;
    const unpaid = mine.filter(({ paid }) => !paid);
    const owing = total(unpaid.filter(({ from }) => from === session.id));
    const owed = total(unpaid.filter(({ to }) => to === session.id));
    /** @type {(words: string, tone: string) => HTMLElement} */
    const headline = (words, tone) => h("p", { class: `headline-words ${tone}` }, words);
    const help = given ? "" : tr("Give those who owe you a button to pay with.");
    return [
      h("h2", { class: "heading" }, tr("Your money")),
      owing ? headline(tr("You owe {amount}", { amount: owing }), "bad") : null,
      owed ? headline(tr("You are owed {amount}", { amount: owed }), "good") : null,
      !unpaid.length && session.betweenNights && headline(tr("You are all square"), ""),
      mine.length > 0 && paymentList(session, mine, { ownCodes: given }),
      rowList(row(tr("How I get paid"), help, () => openWallet(session))),
    ];
  }
  const load = () => Promise.all([session.get("ledger"), session.id ? session.get("wallet") : {}]);
  return drawFetched(session, card("your-money"), { load, render, signal });
}

/** @type {Card} Empty until a night has ended. */
function standingsCard(session, signal) {
  /** @param {Standings} standings */
  function render({ rows, season: id, seasons }) {
    const season = seasons.find((it) => it.id === id);
    if (!rows.length && !season) return null;
    const shown = rows.filter(({ person }, at) => at < LEADERS || person === session.id);
    return [
      h(
        "header",
        {},
        h("h2", { class: "heading" }, tr("Standings")),
        h("span", { class: "tag" }, season?.name ?? tr("All time")),
      ),
      rows.length
        ? standingsTable(session, shown, season)
        : mutedText(tr("No night of this season has ended.")),
      pillRow(
        action(tr("All standings and the chart"), () => openLedger(session, tr("Standings"))),
      ),
    ];
  }
  const load = () => session.get("standings?season=current");
  return drawFetched(session, card("standings"), { load, render, signal });
}

/** @type {Card} A night that has ended keeps its own screen, where it is corrected. */
function resultsCard(session, signal) {
  const draw = () =>
    session.night.phase === "ended" && (session.screens?.screen ?? placard)(session);
  return session.draw(column(), draw, signal);
}

/** @type {Card} Empty before the first night. */
function lastNightCard(session, signal) {
  const { number, phase } = session.night;
  const ended = phase === "ended";
  if (!ended && number === 1) return card("last-night");

  return h(
    "section",
    { class: "panel stack last-night" },
    h("h2", { class: "heading" }, tr("The last night")),
    briefStory(session, ended ? number : number - 1, signal),
    ended && folded(tr("The results in full"), resultsCard(session, signal)),
  );
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 * @param {boolean} justEnded The viewer saw the night end, so its result comes first.
 */
export function homeScreen(session, signal, justEnded) {
  /** @param {Card[]} cards */
  const side = (...cards) => column(...cards.map((it) => it(session, signal)));
  const columns = justEnded
    ? [side(resultsCard, moneyCard), side(nextNightCard, standingsCard)]
    : [side(nextNightCard, moneyCard), side(lastNightCard, standingsCard)];
  const asks = h("section", { class: "home-notices", "aria-label": tr("Notices") });
  const foot = h("div", { class: "home-dock" });
  session.draw(asks, () => notices(session), signal);
  session.draw(foot, () => dock(session), signal);
  return [asks, h("div", { class: "home", tabindex: 0 }, columns), foot];
}

/**
 * While a night is being played: the plan and the viewer's money.
 * @param {Session} session
 */
export function openHome(session) {
  const { body, signal } = openSheet(tr("Next night and money"), null, { tall: true });
  body.append(nextNightCard(session, signal), moneyCard(session, signal));
}
