/** The one screen that starts a night. */

import { action, field, formSheet, labelled } from "../base/controls.js";
import { smallPrint } from "../base/elements.js";
import { icon } from "../base/icons.js";
import { tr } from "../base/language.js";
import { later } from "../base/loading.js";
import { remember } from "../base/storage.js";
import { inCurrency, joined, listed } from "../base/words.js";
import { nameInput } from "../people/join.js";
import { stakesOf } from "./stakes.js";
import { FOR_FUN, startForm } from "./start-form.js";

/** @import { Session } from "../net/session.js" */
/** @import { GameChoice } from "../net/types.js" */
/** @import { Choice } from "./answers.js" */

/**
 * The last night in a line, such as "Cash game · No-Limit Hold'em · $0.10/$0.20 · $20.00".
 * @param {Session} session
 * @param {string} kind
 */
function lastTime(session, kind) {
  const { rules, setups } = session.night;
  const { title, games, stakes: hasStakes } = session.formats[kind];
  const { currency = rules.currency, buy_in, games: own } = setups[kind] ?? {};
  const names = /** @type {GameChoice[]} */ (own ?? rules.games).map(({ name }) => name);
  const stakes = hasStakes && stakesOf(rules);
  const cents = hasStakes ? rules.buy_in * rules.unit_cents : buy_in;
  return joined(
    [
      title,
      games && (listed(names) || tr("Dealer's choice")),
      stakes && `${inCurrency(stakes.small, currency)}/${inCurrency(stakes.big, currency)}`,
      cents ? inCurrency(cents, currency) : FOR_FUN,
    ],
    " · ",
  );
}

/**
 * Set the night up, and then seat the host.
 * @param {Session} session
 * @param {Choice} choice
 */
async function begin(session, choice) {
  const { set_up, format, rules } = session.night;
  const now = /** @type {Record<string, unknown>} */ (rules);
  const asItIs =
    set_up &&
    format.kind === choice.kind &&
    !Object.keys(choice.settings).length &&
    Object.entries(choice.rules ?? {}).every(
      ([it, to]) => JSON.stringify(to) === JSON.stringify(now[it]),
    );
  if (!asItIs) await session.send("choose_format", choice);
  await seatHost(session);
}

/**
 * Buy the host in, if the cards are on the phones.
 * @param {Session} session
 */
export async function seatHost(session) {
  const { night } = session;
  if (!session.formats[night.format.kind].seatsHost || session.me?.stack) return;
  await session.send("buy_in", { amount: night.format.buy_in ?? night.in_force.buy_in });
}

/** @param {Session} session */
export async function openStart(session) {
  const form = await startForm(session);
  const { last_kind, set_up, setups, seats, format } = session.night;
  const name = !session.id && nameInput();
  let joinedAs = "";

  /** If the night is then refused, the host has joined but can still correct the name. */
  async function join() {
    if (!name || (session.id && (!joinedAs || joinedAs === name.value))) return;
    const { value } = name;
    await session.send(session.id ? "rename" : "join", { name: value });
    joinedAs = value;
    remember("name", value);
  }
  async function go() {
    const choice = await form.choice();
    await join();
    await begin(session, choice);
  }
  async function plan() {
    if (name && !name.reportValidity()) return;
    await join();
    const forms = await later("home/plan-form.js", () => import("../home/plan-form.js"));
    forms.openPlanForm(session, null, form);
    sheet.close();
  }
  const notYet =
    !set_up &&
    !session.night.plan &&
    !session.you.barred.includes("save_plan") &&
    action(tr("Plan it for another day"), plan, { class: "quiet" });
  const again = () =>
    begin(session, { kind: last_kind, settings: setups[last_kind] ?? {}, rules: {} }).then(
      sheet.close,
    );
  const repeats = last_kind in session.formats && form.answers.kind === last_kind && !set_up;
  const summary = repeats && labelled(tr("Same as last time"), lastTime(session, last_kind));
  const same = summary && action([icon("history"), summary], again, { class: "same-again" });
  const afresh =
    (seats.some((id) => id !== session.id) || format.entries?.length > 1) &&
    smallPrint(tr("For another kind of night or other stakes, everyone buys in afresh."));
  const fields = [name && field(tr("Your name"), name), same, form.element, afresh, notYet];
  const sheet = formSheet(tr("Tonight"), fields, tr("Open the table"), go, { tall: true });
  sheet.dialog.classList.add("start");
  // Another of the host's devices may have got there first.
  const stale = () => session.night.format.begun || !(session.you.host || session.you.founder);
  session.onChangeOf(stale, sheet.close, sheet.signal);
}
