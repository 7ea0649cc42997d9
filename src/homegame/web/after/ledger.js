/** The money: a night's ledger and payments, its chart, and the standings over all nights. */

import { action, field, formSheet, select, tabs } from "../base/controls.js";
import { h } from "../base/dom.js";
import {
  buttonRow,
  column,
  columnHeads,
  dataTable,
  emptyNote,
  folded,
  heading,
  loadingNote,
  smallPrint,
} from "../base/elements.js";
import { faceOf } from "../base/faces.js";
import { latestNews, showAnswer } from "../base/fetched.js";
import { tr, trc, trn } from "../base/language.js";
import { centsIn, moneyInput } from "../base/money.js";
import { patch } from "../base/patch.js";
import { copyButton } from "../base/share.js";
import { openSheet } from "../base/sheet.js";
import { chips, inCurrency, joined, money, moneyOrChips, signed, tone } from "../base/words.js";
import { nightChart } from "./chart.js";

import { nightPicker } from "./nights.js";
import { partPaymentButton, paymentList } from "./payments.js";
import { standingsPanel } from "./seasons.js";

/** @import { Session } from "../net/session.js" */
/** @import { Payment } from "./payments.js" */
/** @typedef {{ person: string, name: string, bought: number, stack: number, net: number, money: string, costs?: number, counted?: boolean }} Row */
/** @typedef {{ ended: boolean, balanced: boolean, in_cents?: boolean, hands: number, unit_cents: number, currency: string, rows: Row[], payments: Payment[], carried?: Payment[], banker?: string | null, round_to?: number, text: string }} Ledger */

/** @type {(session: Session, ledger: Ledger) => string} */
function settlingInWords(session, { banker, round_to, currency }) {
  const amount = inCurrency(round_to ?? 0, currency);
  return joined([
    banker && tr("{name} is the banker.", { name: session.nameOf(banker) }),
    round_to && tr("Payments are rounded down to a multiple of {amount}.", { amount }),
  ]);
}

/** @type {(session: Session, ledger: Ledger) => void} Through one banker, and in round sums. */
function openSettling(session, { banker, round_to, currency }) {
  const who = select([["", tr("Nobody: losers pay winners")], ...session.humans], banker ?? "");
  const step = moneyInput(round_to || null, currency, { placeholder: tr("No rounding") });
  const fields = [
    field(tr("Banker"), who, tr("Losers pay the banker, and the banker pays the winners.")),
    field(
      tr("Send only multiples of"),
      step,
      tr("The rest stays owed, and adds up until it is worth sending."),
    ),
  ];
  formSheet(tr("How we settle up"), fields, tr("Save"), () =>
    session.send("set_settling", { banker: who.value || null, round_to: centsIn(step) }),
  );
}

/**
 * Nothing but for the host, on tonight's ledger of a night for money.
 * @type {(session: Session, ledger: Ledger) => HTMLElement | false}
 */
const settlingButton = (session, ledger) =>
  session.hostMay("set_settling") &&
  ledger.round_to !== undefined &&
  ledger.unit_cents > 0 &&
  action(tr("Banker and rounding"), () => openSettling(session, ledger));

/** @type {(session: Session, ledger: Ledger) => HTMLElement} */
function resultsTable(session, ledger) {
  const { in_cents, rows } = ledger;
  /** @param {number} amount */
  const written = (amount) => (in_cents ? moneyOrChips(amount, ledger) : chips(amount));
  const lines = rows.map(({ person, name, bought, stack, net, money, costs, counted = true }) => {
    const under = costs
      ? tr("{amount} costs", { amount: signed(costs, written) })
      : !in_cents && money.replace("-", "−");
    const figure = h("span", { class: "unbroken" }, counted ? signed(net, written) : "–");
    const result = [figure, under && h("small", {}, under)];
    return h(
      "tr",
      { class: person === session.id ? "mine" : null, "data-key": person },
      h("th", { scope: "row" }, faceOf(session.night.people[person]), name),
      h("td", { class: "small" }, written(bought)),
      h("td", { class: "small" }, counted ? written(stack) : "–"),
      h("td", { class: tone(counted ? net : 0) }, result),
    );
  });
  const heads = in_cents
    ? [trc("money put in", "In"), trc("money taken out", "Out")]
    : [tr("Bought"), tr("Chips")];
  return dataTable("ledger", columnHeads([tr("Player"), ...heads, tr("Result")]), lines);
}

/**
 * @param {Session} session
 * @param {Ledger} ledger
 * @param {number} night
 */
function ledgerPanel(session, ledger, night) {
  const { carried = [], in_cents, payments } = ledger;
  const owed = carried.length > 0 && [
    heading(tr("From earlier nights")),
    paymentList(session, largestFirst(carried)),
  ];
  const partPayment = h(
    "div",
    { class: "buttons", "data-key": "settling" },
    partPaymentButton(session, [...payments, ...carried]),
    settlingButton(session, ledger),
  );
  const how = ledger.unit_cents > 0 && settlingInWords(session, ledger);
  const text = [
    buttonRow(
      action(tr("Download CSV"), () => session.download(`ledger.csv?night=${night}`)),
      copyButton(tr("Copy for the chat"), ledger.text),
    ),
    folded(tr("Show as text"), h("pre", {}, ledger.text)),
  ];
  const nothing = in_cents ? tr("There are no results yet.") : tr("Nobody has bought in yet.");
  if (!ledger.rows.length && !payments.length) {
    return [emptyNote(nothing), owed, partPayment, owed && text];
  }
  const after = trn("After {n} hand", "After {n} hands", ledger.hands);
  const results = [
    heading(ledger.hands || !in_cents ? after : tr("Results")),
    resultsTable(session, ledger),
  ];
  const left = payments.filter(({ paid }) => !paid);
  const settling = [
    heading(ledger.ended ? tr("Settle up") : tr("If the night ended now")),
    how && smallPrint(how),
    payments.length > 0 && paymentList(session, largestFirst(payments)),
    !left.length && h("p", {}, nothingToPay(ledger)),
    left[0]?.paid === false &&
      smallPrint(tr("Tick each once it is paid. The rest is carried forward.")),
  ];
  return ledger.ended
    ? [settling, owed, partPayment, text, results]
    : [results, settling, owed, partPayment, text];
}

/**
 * The lines of two people stay together, so that ticking one moves none.
 * @param {Payment[]} payments
 */
function largestFirst(payments) {
  /** @param {Payment} payment */
  const size = ({ from, to }) =>
    payments
      .filter((it) => it.from === from && it.to === to)
      .reduce((sum, it) => sum + (it.cents || (it.units ?? 0)), 0);
  /** @param {Payment} payment */
  const names = ({ from_name, to_name }) => `${from_name} ${to_name}`;
  return [...payments].sort(
    (one, other) => size(other) - size(one) || names(one).localeCompare(names(other)),
  );
}

/** @param {Ledger} ledger */
function nothingToPay({ balanced, payments }) {
  if (!balanced) return tr("First every stack has to be counted, and add up.");
  return payments.length ? tr("Nothing is left to pay.") : tr("Everyone is even.");
}

/**
 * @param {Session} session
 * @param {string} [tab] The one to open on.
 */
export function openLedger(session, tab) {
  const [ledger, chart] = [1, 2].map(() => column());
  const standings = standingsPanel(session);
  let night = session.night.number;

  function load() {
    showAnswer(ledger, session.get(`ledger?night=${night}`), (found) =>
      ledgerPanel(session, found, night),
    );
    showAnswer(chart, session.get(`chart?night=${night}`), (found) => nightChart(chart, found));
  }

  const picker = nightPicker(session, (chosen) => {
    night = chosen;
    for (const panel of [ledger, chart]) patch(panel, loadingNote());
    load();
  });
  const panels = {
    [tr("Results")]: ledger,
    [tr("Chart")]: chart,
    [tr("Standings")]: standings.element,
  };
  const sheet = openSheet(tr("Ledger"), [picker, tabs(panels, tab)], { tall: true });
  const news = () => [latestNews(session), session.online];
  const stacks = () =>
    Object.values(session.night.people).map(({ bought, stack }) => [bought, stack]);
  session.watchFor(() => [news(), stacks()], load, sheet.signal);
  session.watchFor(news, () => standings.load(), sheet.signal);
}
