/** The form in which a person says how they are paid. */

import { field, formSheet } from "../base/controls.js";
import { h } from "../base/dom.js";
import { heading, smallPrint } from "../base/elements.js";
import { tr } from "../base/language.js";

/** @import { Session } from "../net/session.js" */

/** @param {Session} session */
export async function openWallet(session) {
  /** @type {Record<string, string>} */
  const saved = await session.get("wallet");
  /** @type {Record<string, HTMLInputElement>} */
  const inputs = {};
  /** @type {(name: string, label: string, help?: string) => HTMLElement} */
  function text(name, label, help) {
    inputs[name] = h("input", {
      ...{ value: saved[name], maxlength: 200, autocomplete: "off", spellcheck: "false" },
      autocapitalize: name === "holder" ? "words" : "none",
    });
    return field(label, inputs[name], help);
  }
  const words = tr(
    "Type your name on any of these, or paste your link. Only those who owe you see them, and no money goes through this table.",
  );
  const fields = [
    smallPrint(words),
    text("venmo", tr("Venmo")),
    text("paypal", tr("PayPal.Me")),
    text("revolut", tr("Revolut")),
    text("cashapp", tr("Cash App")),
    heading(tr("Bank transfer")),
    text("iban", tr("IBAN")),
    text("holder", tr("The name on the account")),
    text("bic", tr("BIC"), tr("Needed only for a bank outside the European Economic Area.")),
  ];
  const typed = () => Object.entries(inputs).map(([name, { value }]) => [name, value]);
  formSheet(tr("How I get paid"), fields, tr("Save"), () =>
    session.send("set_wallet", Object.fromEntries(typed())),
  );
}
