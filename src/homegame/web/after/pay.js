/** Paying one debt: a button or a code for each way in which the payee is paid. */

import { action, labelled } from "../base/controls.js";
import { h } from "../base/dom.js";
import { mutedText, smallPrint } from "../base/elements.js";
import { drawFetched } from "../base/fetched.js";
import { tr } from "../base/language.js";
import { loadStyles } from "../base/loading.js";
import { copyButton } from "../base/share.js";
import { openSheet } from "../base/sheet.js";
import { DATE_LOCALES, joined } from "../base/words.js";

/** @import { Session } from "../net/session.js" */
/** @import { Payment } from "./payments.js" */
/** @typedef {{ service: string, title: string, name: string, link: string | null, filled: boolean, qr: string | null, holder?: string, bic?: string }} Way */
/** @typedef {{ at: number, how: "added" | "changed" | "handed" }} Recent */
/** @typedef {{ money: string, code: string | null, note: string, ways: Way[], recent: Recent | null }} Offer */

await loadStyles(new URL("pay.css", import.meta.url));

/** @type {(name: string, recent: Recent) => HTMLElement} */
function recentChange(name, { at, how }) {
  const day = new Date(at * 1000).toLocaleDateString(DATE_LOCALES, { dateStyle: "medium" });
  const words = {
    added: tr("{name} added these details on {day}.", { name, day }),
    changed: tr("These details were changed on {day}. If that is news, ask {name} first.", {
      name,
      day,
    }),
    handed: tr(
      "These details were entered on {day}, soon after the host gave this seat to a device or merged it. Ask {name} before you pay.",
      { name, day },
    ),
  }[how];
  return h("p", { class: how === "added" ? "muted small" : "caution", role: "status" }, words);
}

/** @type {(way: Way, offer: Offer, paying: boolean) => HTMLElement} */
function wayToPay({ service, title, name, link, filled, qr, holder, bic }, offer, paying) {
  const amount = offer.money;
  const help = filled ? "" : tr("Type in {amount} yourself, and mind the currency.", { amount });
  const alt = tr("The payment as a QR code");
  const code = qr && h("img", { class: "qr", src: qr, alt, width: 208, height: 208 });
  const opens = { href: link, target: "_blank", rel: "noopener noreferrer" };
  const button = link
    ? h("a", { class: "button primary", ...opens }, tr("Open {service}", { service: title }))
    : copyButton(tr("Copy the IBAN"), name.replaceAll(" ", ""));
  const scan = link ? tr("Show as a QR code") : tr("A QR code for a banking app");
  return h(
    "li",
    { "data-key": service },
    h("div", {}, labelled(h("b", {}, name), joined([title, holder, bic], " · ")), paying && button),
    help && h("p", { class: "small" }, help),
    code && h("details", { open: !link || !paying }, h("summary", {}, scan), code),
  );
}

/**
 * @param {Session} session
 * @param {Payment} payment
 * @param {() => Promise<unknown>} tick Records it as paid.
 */
export function openPay(session, { from, to, from_name, to_name, night, cents }, tick) {
  const paying = from === session.id;
  /** @param {Offer} offer */
  function render(offer) {
    const { money, note, ways, recent, code } = offer;
    const none = tr("{name} has not said how they are paid. Ask them, or pay in cash.", {
      name: to_name,
    });
    const unclear = tr(
      "This night's sign could mean several currencies. With a code such as USD, amounts are filled in.",
    );
    const list = ways.map((way) => wayToPay(way, offer, paying));
    return [
      h("p", { class: "sum-to-pay" }, h("b", {}, money), h("small", { class: "muted" }, note)),
      paying && recent && recentChange(to_name, recent),
      ways.length ? h("ul", { class: "rows ways" }, list) : mutedText(none),
      ways.length > 0 && !code && smallPrint(unclear),
    ];
  }
  const query = new URLSearchParams({
    night: `${night}`,
    payer: from,
    payee: to,
    cents: `${cents}`,
  });
  const title = paying
    ? tr("Pay {name}", { name: to_name })
    : tr("For {name} to scan", { name: from_name });
  const done = action(tr("Mark it as paid"), () => tick().then(sheet.close));
  const sheet = openSheet(title, null, { foot: done });
  const load = () => session.get(`pay?${query}`);
  drawFetched(session, sheet.body, { load, render, signal: sheet.signal });
}
