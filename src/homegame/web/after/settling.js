/** How the group settles up: through one banker, and in round sums. */

import { action, field, formSheet, select } from "../base/controls.js";
import { tr } from "../base/language.js";
import { centsIn, moneyInput } from "../base/money.js";
import { inCurrency, joined } from "../base/words.js";

/** @import { Session } from "../net/session.js" */
/** @import { Ledger } from "./ledger.js" */

/** @type {(session: Session, ledger: Ledger) => string} */
export function settlingInWords(session, { banker, round_to, currency }) {
  const amount = inCurrency(round_to ?? 0, currency);
  return joined([
    banker && tr("{name} is the banker.", { name: session.nameOf(banker) }),
    round_to && tr("Payments are rounded down to a multiple of {amount}.", { amount }),
  ]);
}

/** @type {(session: Session, ledger: Ledger) => void} */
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
export const settlingButton = (session, ledger) =>
  session.hostMay("set_settling") &&
  ledger.round_to !== undefined &&
  ledger.unit_cents > 0 &&
  action(tr("Banker and rounding"), () => openSettling(session, ledger));
