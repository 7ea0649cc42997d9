/** Getting a seat and chips. */

import { toast } from "../base/announce.js";
import { action, field, formSheet, requiredText } from "../base/controls.js";
import { h } from "../base/dom.js";
import { mutedText } from "../base/elements.js";
import { tr, trn } from "../base/language.js";
import { languageChoice } from "../base/language-choice.js";
import { centsIn, moneyInput } from "../base/money.js";
import { Refusal } from "../base/refusal.js";
import { recall, remember } from "../base/storage.js";
import { joined, listed, money, moneyOrChips } from "../base/words.js";
import { keepPin, pinInput, signIn } from "./pins.js";

/** @import { Session } from "../net/session.js" */

export const NAME_LENGTH = 20;

/**
 * The maximum buy-in, if any. A lower one holds as soon as it is agreed.
 * @param {Session} session
 */
function lowestMaximum({ night }) {
  const most = Math.min(
    night.rules.max_buy_in ?? Infinity,
    night.next_rules?.max_buy_in ?? Infinity,
  );
  return most === Infinity ? null : most;
}

/**
 * An amount of chips. On a night for money it is typed as money, with the chips under it.
 * @param {Session} session
 * @param {string} label
 * @param {number} value
 * @param {{ least?: number, most?: number | null }} [range]
 */
export function chipsField(session, label, value, { least = 1, most = null } = {}) {
  const { rules } = session.night;
  const unit = rules.unit_cents || 100;
  const range = { min: (least * unit) / 100, max: most && (most * unit) / 100 };
  const attributes = { ...range, required: true, oninput: explain };
  const input = moneyInput(value * unit, rules.currency, attributes, unit);
  const amount = () => Math.round(centsIn(input) / unit);
  const help = h("small");
  function explain() {
    const worth = money(amount(), rules);
    const limit = most && lowestMaximum(session) && moneyOrChips(most, rules);
    help.textContent = joined([
      worth
        ? trn("{worth} buys {n} chip.", "{worth} buys {n} chips.", amount(), { worth })
        : tr("Not for money."),
      limit && tr("At most {amount} tonight.", { amount: limit }),
    ]);
  }
  explain();
  const element = field(label, input);
  element.append(help);
  return { element, amount };
}

export function nameInput() {
  return requiredText(recall("name", ""), NAME_LENGTH, {
    autocomplete: "given-name",
    autocapitalize: "words",
    autofocus: true,
  });
}

/**
 * @param {Session} session
 * @returns {import("../formats/registry.js").JoinForm}
 */
function entryOf(session) {
  // Someone who has yet to be let in has not seen the stakes, and there may be none yet.
  if (session.betweenNights || session.you.outside || session.awaitsStakes) {
    return { element: null, label: tr("Join"), amount: () => null };
  }
  const own = session.screens?.entry?.(session);
  if (own) return own;
  if (session.night.seating?.full) {
    const element = h("p", {}, tr("Tonight's game is full. You are watching."));
    return { element, label: tr("Join to watch"), amount: () => null };
  }
  const most = lowestMaximum(session);
  const usual = Math.min(session.night.rules.buy_in, most ?? Infinity);
  const { element, amount } = chipsField(session, tr("Buy-in"), usual, { most });
  return { element, label: tr("Take a seat"), amount };
}

/**
 * @param {Session} session
 * @param {{ name: string, pin: string }} [typedSoFar]
 */
export function openJoin(session, typedSoFar) {
  const { night } = session;
  const ended = night.phase === "ended";
  const name = nameInput();
  const entry = entryOf(session);
  const pin = pinInput({ value: typedSoFar?.pin });
  name.value = typedSoFar?.name ?? name.value;
  const pinHelp = tr("New here? Pick one, to come back from any browser. Been before? Type yours.");

  /** @param {boolean} returning */
  async function join(returning) {
    const buyIn = returning ? null : entry.amount();
    try {
      await session.send("join", { name: name.value, buy_in: buyIn, returning });
      if (pin.value) keepPin(session, pin.value);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "name-taken")) throw error;
      itsMe.hidden = false;
      if (!pin.value) {
        name.select();
        throw new Refusal(error.code, joined([error.message, tr("If it is you, type your PIN.")]));
      }
      await signIn(session, name.value, pin.value);
      if (buyIn && !session.hasBoughtIn) await session.send("buy_in", { amount: buyIn });
    }
    remember("name", name.value);
  }

  const itsMe = action(
    session.you.owner ? tr("That is me") : tr("That is me: ask the host for my seat"),
    () => join(true).then(sheet.close),
    { hidden: true },
  );
  const company = mutedText();
  const sheet = formSheet(
    tr("Join {table}", { table: night.name }),
    [
      company,
      field(tr("Your name"), name),
      field(tr("PIN (optional)"), pin, pinHelp),
      itsMe,
      entry.element,
      languageChoice(),
    ],
    entry.label,
    () => join(false),
  );
  session.watch(() => {
    const names = session.night.seats.map((id) => session.nameOf(id));
    const { seating, tables } = session.night;
    const here = session.severalTables
      ? tr("{players} are playing, at {n} tables.", {
          players: session.everySeat.length,
          n: tables.length,
        })
      : names.length
        ? tr("At the table: {names}.", { names: listed(names) })
        : tr("You are the first one here.");
    const full = seating?.one_table && !seating.full && names.length >= seating.size;
    company.hidden = session.you.outside || (session.betweenNights && !ended);
    company.textContent = ended
      ? tr("This night is over. Join now, and buy in at the next.")
      : joined([here, full && tr("Every seat is taken, so you go on the waiting list.")]);
    // Another tab may have joined meanwhile.
    if (session.id) sheet.close();
  }, sheet.signal);
  // The buy-in on offer is out of date once the host has set the night up, or changed it.
  const terms = () => [
    session.night.format.kind,
    session.night.rules.unit_cents,
    session.awaitsStakes,
    session.night.seating?.full,
  ];
  function askAgain() {
    const typedSoFar = { name: name.value, pin: pin.value };
    sheet.close();
    if (!session.id) openJoin(session, typedSoFar);
  }
  session.onChangeOf(terms, askAgain, sheet.signal);
  return sheet;
}

/** @param {Session} session */
export function openBuy(session) {
  const most = session.you.can_buy;
  const bought = session.me?.bought ?? 0;
  const buy = chipsField(session, tr("Amount"), Math.min(session.night.rules.buy_in, most), {
    most,
  });
  const amount = moneyOrChips(bought, session.night.rules);
  const words = session.state.hand?.many_deals
    ? tr("You have bought {amount} tonight. Chips bought during a hand play from the next deal.", {
        amount,
      })
    : tr("You have bought {amount} tonight. Chips bought during a hand play from the next one.", {
        amount,
      });
  const sheet = formSheet(
    bought ? tr("Buy more chips") : tr("Buy in"),
    [bought > 0 && mutedText(words), buy.element],
    tr("Buy chips"),
    () => session.send("buy_in", { amount: buy.amount() }),
  );
  // The chips may come from an earlier tap that was still on its way, or from another tab.
  const terms = () => [session.me?.bought, session.night.rules.unit_cents];
  session.onChangeOf(terms, sheet.close, sheet.signal);
}

/**
 * It takes a tap, so that a chat app that loads the link for a preview does not use it up.
 * @param {Session} session
 * @param {string} code
 */
export function openClaim(session, code) {
  const words = tr(
    "This link brings a seat and its chips to this device. The device that had it is signed out.",
  );
  formSheet(tr("Take your seat here"), h("p", {}, words), tr("Take my seat"), async () => {
    await session.send("claim", { code });
    toast(tr("Welcome back, {name}", { name: session.nameOf(session.id) }));
  });
}

/**
 * @param {Session} session
 * @param {string} person
 */
export function openRename(session, person) {
  const own = person === session.id;
  const name = requiredText(session.nameOf(person), NAME_LENGTH);
  const title = own ? tr("Change my name") : tr("Rename {name}", { name: name.value });
  const help = tr("Past hands and ledgers follow. A hand in play keeps the old name.");
  formSheet(title, field(tr("Name"), name, help), tr("Rename"), async () => {
    await session.send("rename", { person, name: name.value });
    if (own) remember("name", name.value);
  });
}
