/** A night with real cards and chips: who is in for how much, and whether the counts add up. */

import { action, field, labelled, mainAction, row } from "../../base/controls.js";
import { h } from "../../base/dom.js";
import { buttonRow, folded, gain, mutedText, rowList } from "../../base/elements.js";
import { tr } from "../../base/language.js";
import { centsIn, moneyInput } from "../../base/money.js";
import { confirmSheet } from "../../base/sheet.js";
import { joined, signed, tone } from "../../base/words.js";
import { openLedger } from "../../room/sheets.js";
import { addPlayer, assignDifference, booksOf, cash, openEntry, valueChips } from "./forms.js";

/** @import { Session } from "../../net/session.js" */
/** @import { Row } from "./forms.js" */

export { settings } from "./forms.js";

/** @param {Session} session */
const canRecord = (session) => Boolean(session.id) && session.night.phase !== "ended";

/**
 * @param {Session} session
 * @param {Row} player
 */
function playerLine(session, { person, name, bought, stack, net, adjusted, counted }) {
  /** @param {number} cents */
  const written = (cents) => cash(session, cents);
  const figures = { bought: written(bought), stack: written(stack) };
  const about = joined([
    counted ? tr("In {bought}, out {stack}", figures) : tr("In {bought}", figures),
    adjusted && tr("({amount} to even up)", { amount: signed(adjusted, written) }),
  ]);
  const last = booksOf(session).entries.findLast(
    (it) => it.person === person && it.kind === "cash-out",
  );
  const count = () => openEntry(session, (counted && last) || { kind: "cash-out", person });
  const verb = counted ? tr("Recount") : tr("Count");
  return h(
    "li",
    { "data-key": person, "data-name": name },
    labelled([name, " ", counted && gain(net, written)], about),
    canRecord(session) && [
      action(tr("Rebuy"), () => openEntry(session, { kind: "buy-in", person }), {
        "aria-label": tr("Rebuy for {name}", { name }),
      }),
      action(verb, count, {
        "aria-label": counted ? tr("Recount {name}", { name }) : tr("Count {name}", { name }),
        "data-key": "count",
      }),
    ],
  );
}

/** @param {Session} session */
function tally(session) {
  const { off, playing, rows } = booksOf(session);
  const { host } = session.you;
  async function end() {
    const words = tr("The ledger then says who pays whom.");
    if (!(await confirmSheet(tr("End the night?"), words, tr("End it")))) return;
    await session.send("end_night");
    await openLedger(session);
  }
  /** @type {(words: string, ...buttons: (HTMLElement | false)[]) => HTMLElement} */
  const panel = (words, ...buttons) =>
    h(
      "section",
      { class: "panel stack", "data-key": "tally" },
      h("p", { role: "status" }, words),
      buttons.some(Boolean) && buttonRow(buttons),
    );
  if (session.night.phase === "ended") {
    const reopen = () => session.send("reopen");
    return session.hostMay("reopen") && action(tr("Open it again to correct something"), reopen);
  }
  if (!rows.some((it) => it.played)) return panel(tr("Add each player as they buy in."));
  if (playing.length)
    return panel(tr("{amount} is on the table.", { amount: cash(session, Math.max(0, -off)) }));
  if (!off)
    return panel(
      tr("Every chip is counted, and it adds up."),
      canRecord(session) &&
        rows.some((it) => it.adjusted) &&
        action(tr("Undo the adjustment"), () => session.send("unbalance")),
      host && mainAction(tr("End the night"), end),
    );
  const amount = cash(session, Math.abs(off));
  return panel(
    off > 0
      ? tr("The counts come to {amount} more than was bought. Recount someone, or:", { amount })
      : tr("The counts come to {amount} less than was bought. Recount someone, or:", { amount }),
    canRecord(session) && action(tr("Spread it over all"), () => session.send("balance", { off })),
    canRecord(session) && action(tr("Assign it"), () => assignDifference(session)),
  );
}

/** @param {Session} session */
function entries(session) {
  const lines = booksOf(session).entries.map((entry) =>
    row(
      `${session.nameOf(entry.person)}: ${cash(session, entry.cents)}`,
      {
        "buy-in": tr("Buy-in"),
        "cash-out": tr("Cash-out"),
        cost: entry.note ? tr("Shared: {note}", { note: entry.note }) : tr("Shared: a cost"),
      }[entry.kind],
      () => openEntry(session, entry),
      { "data-key": entry.id, disabled: !canRecord(session) },
    ),
  );
  const list = rowList(lines.reverse());
  return lines.length > 0 && folded(tr("All entries ({n})", { n: lines.length }), list);
}

/** @param {Session} session */
export function screen(session) {
  const { rows, entries: all } = booksOf(session);
  const players = rows.filter((it) => it.played).map((it) => playerLine(session, it));
  const costs = all.filter(({ kind }) => kind === "cost");
  const unnamed = tr("A cost");
  const shared = costs.map((it) =>
    tr("{what}: {amount}, paid by {name} for {names}.", {
      what: it.note || unnamed,
      amount: cash(session, it.cents),
      name: session.nameOf(it.person),
      names: session.namesOf(it.shared_by),
    }),
  );
  return [
    tally(session),
    players.length > 0 && h("ul", { class: "rows books", "aria-label": tr("Players") }, players),
    costs.length > 0 && mutedText(shared.join(" ")),
    canRecord(session) &&
      buttonRow(
        !session.night.format.real_chips && action(tr("Add a player"), () => addPlayer(session)),
        action(tr("Shared cost"), () => openEntry(session, { kind: "cost" })),
        action(tr("Chip values"), () => valueChips(session)),
      ),
    entries(session),
  ];
}

/** @param {Session} session */
export function menu(session) {
  const buy = () => openEntry(session, { kind: "buy-in", person: session.id });
  return row(tr("Record my buy-in"), "", buy, { disabled: !canRecord(session) });
}

/** @param {Session} session */
export function entry(session) {
  const input = moneyInput(booksOf(session).buy_in, booksOf(session).currency);
  const help = tr("Leave it empty if someone has recorded it already.");
  const element = field(tr("Buy-in"), input, help);
  return { element, label: tr("Join"), amount: () => centsIn(input) || null };
}

/** @type {(session: Session, person: string) => Row | undefined} */
const rowOf = (session, person) =>
  booksOf(session).rows.find((it) => it.person === person && it.played);

/** @type {(session: Session, person: string) => string} */
export function holding(session, person) {
  const player = rowOf(session, person);
  if (!player) return tr("not bought in");
  return tr("in for {amount}", { amount: cash(session, player.bought) });
}

/** @type {(session: Session, person: string) => import("../../base/elements.js").Figure[]} */
export function figures(session, person) {
  const { bought = 0, stack = 0, net = 0, counted = false } = rowOf(session, person) ?? {};
  /** @param {number} cents */
  const written = (cents) => cash(session, cents);
  return [
    [tr("Bought"), written(bought)],
    [tr("Counted"), counted ? written(stack) : "–"],
    [tr("Result"), counted ? signed(net, written) : "–", counted ? tone(net) : undefined],
  ];
}
