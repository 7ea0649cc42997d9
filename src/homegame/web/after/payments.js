/** Who pays whom: what has been paid, what is left, and what makes up a carried debt. */

import { complain, toast } from "../base/announce.js";
import { action, field, formSheet, mainAction, select } from "../base/controls.js";
import { h } from "../base/dom.js";
import { folded } from "../base/elements.js";
import { tr, trNodes, trn } from "../base/language.js";
import { later } from "../base/loading.js";
import { centsIn, moneyInput, setCurrency } from "../base/money.js";

/** @import { Session } from "../net/session.js" */
/** @typedef {{ night: number, and_before: boolean, money: string, of_money: string }} Part */

/**
 * One that has been made, or is still to make. The server's `PaymentLine` explains its keys.
 * @typedef {object} Payment
 * @property {string} from
 * @property {string} to
 * @property {string} from_name
 * @property {string} to_name
 * @property {string} money
 * @property {number} cents
 * @property {string} [currency]
 * @property {number} [units]
 * @property {number} [night]
 * @property {boolean} [paid]
 * @property {boolean} [set_off]
 * @property {boolean} [settled]
 * @property {boolean} [final]
 * @property {{ cents: number, money: string, rest: string }} [send]
 * @property {Part[]} [parts]
 * @property {{ night: number, cents: number }} [part_of]
 */

const NIGHTS_LISTED = 3;

/** @type {(session: Session, payment: Payment) => boolean} */
const canTick = (session, { from, to, paid, final }) =>
  paid !== undefined && !final && (session.hostMay("mark_paid") || [from, to].includes(session.id));

/**
 * @param {Session} session
 * @param {Payment} payment
 * @param {boolean} paid
 * @param {number} [part] The cents that were paid, if not all.
 */
function markPaid(session, { from, to, night, cents, parts, part_of }, paid, part) {
  const line = { payer: from, payee: to, night, cents, paid, part };
  if (part_of) {
    return session.send("mark_paid", { ...line, ...part_of, part: part ?? cents, towards: night });
  }
  return session.send("mark_paid", { ...line, towards: (part && parts?.[0]?.night) || undefined });
}

/** @param {Part} part */
function partInWords({ night, and_before, money, of_money }) {
  if (money === of_money) {
    return and_before
      ? tr("Up to night {night}: {money}", { night, money })
      : tr("Night {night}: {money}", { night, money });
  }
  const whole = of_money;
  return and_before
    ? tr("Up to night {night}: {money} left of {whole}", { night, money, whole })
    : tr("Night {night}: {money} left of {whole}", { night, money, whole });
}

/**
 * A debt that is rounded is ticked for its round sum.
 * @type {(session: Session, payment: Payment, paid: boolean) => Promise<boolean>}
 */
const tick = (session, payment, paid) =>
  markPaid(session, payment, paid, payment.send?.cents || undefined);

/**
 * For the payer of an open debt that is worth sending, and with `ownCodes` for its payee too.
 * @type {(session: Session, payment: Payment, ownCodes: boolean) => HTMLElement | false}
 */
function payButton(session, payment, ownCodes) {
  const { from, to, paid, part_of, send } = payment;
  if (paid !== false || part_of || send?.cents === 0) return false;
  const open = async () =>
    (await later("after/pay.js", () => import("./pay.js"))).openPay(session, payment, () =>
      tick(session, payment, true),
    );
  if (from === session.id) return mainAction(tr("Pay"), open);
  return ownCodes && to === session.id && action(tr("QR code"), open);
}

/**
 * @param {Session} session
 * @param {Payment} payment
 * @param {boolean} ownCodes
 */
function paymentLine(session, payment, ownCodes) {
  const { from, to, from_name, to_name, units = 0, paid, set_off, parts = [], send } = payment;
  const money = send?.cents ? send.money : payment.money;
  /** @param {{ target: HTMLInputElement }} event */
  async function onchange({ target }) {
    try {
      if (await tick(session, payment, target.checked)) return;
    } catch (error) {
      complain(error);
    }
    target.checked = Boolean(paid);
  }
  const names = { payer: h("b", {}, from_name), payee: h("b", {}, to_name) };
  const who =
    set_off || payment.settled
      ? trNodes("{payer} owed {payee}", names)
      : paid
        ? trNodes("{payer} paid {payee}", names)
        : send?.cents === 0
          ? trNodes("{payer} owes {payee}", names)
          : trNodes("{payer} pays {payee}", names);
  const notes = set_off ? [tr("Set off against a debt the other way")] : parts.map(partInWords);
  const small = notes.map((note) => h("small", {}, note));
  const long = notes.length > NIGHTS_LISTED;
  const carried = send?.cents
    ? tr("{amount} more is carried", { amount: send.rest })
    : tr("Carried until it is worth sending");
  const rest = send && h("small", {}, carried);
  const words = h("span", { class: "labelled" }, h("span", {}, who), !long && small, rest);
  const disabled = !canTick(session, payment);
  return h(
    "li",
    {
      class: [from, to].includes(session.id) ? "mine" : null,
      "data-key": `${from} ${to} ${money}`,
    },
    paid === undefined
      ? words
      : h("label", {}, h("input", { type: "checkbox", checked: paid, disabled, onchange }), words),
    h("b", {}, money || trn("{n} chip", "{n} chips", units)),
    payButton(session, payment, ownCodes),
    long &&
      folded(
        trn("From {n} night", "From {n} nights", notes.length),
        h("span", { class: "labelled" }, small),
      ),
  );
}

/**
 * @param {Session} session
 * @param {Payment[]} payments
 */
export function paymentList(session, payments, { ownCodes = false } = {}) {
  const lines = payments.map((payment) => paymentLine(session, payment, ownCodes));
  return h("ul", { class: "results payments" }, lines);
}

/**
 * @param {Session} session
 * @param {Payment[]} unpaid
 */
function openPartPayment(session, unpaid) {
  const amount = moneyInput(null, unpaid[0].currency ?? "", { min: 0.01, required: true });
  const debts = unpaid.map(({ from_name: payer, to_name: payee, money: amount }, at) => [
    at,
    tr("{payer} to {payee}, {amount}", { payer, payee, amount }),
  ]);
  const which = select(debts, 0, (at) => setCurrency(amount, unpaid[Number(at)].currency ?? ""));
  const fields = [
    field(tr("Payment"), which),
    field(tr("Paid so far"), amount, tr("The rest stays owed.")),
  ];
  const sheet = formSheet(tr("Part of a payment"), fields, tr("Save"), async () => {
    if (await markPaid(session, unpaid[Number(which.value)], true, centsIn(amount))) return;
    toast(tr("That payment has just changed, so nothing was recorded."), { error: true });
    sheet.close();
  });
}

/**
 * Nothing if the viewer has no payment to tick.
 * @param {Session} session
 * @param {Payment[]} payments
 */
export function partPaymentButton(session, payments) {
  const unpaid = payments.filter((it) => !it.paid && canTick(session, it));
  const open = () => openPartPayment(session, unpaid);
  return unpaid.length > 0 && action(tr("Record part of a payment"), open, { "data-key": "part" });
}
