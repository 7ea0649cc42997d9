/** Real cards, and the chips on the page: what to deal next, and answering for others. */

import { complain } from "../../base/announce.js";
import {
  action,
  field,
  formOf,
  formSheet,
  mainAction,
  requiredText,
  row,
  wholeNumber,
} from "../../base/controls.js";
import { h } from "../../base/dom.js";
import { tr } from "../../base/language.js";
import { later } from "../../base/loading.js";
import { chips } from "../../base/words.js";
import { chipsField, NAME_LENGTH, openBuy } from "../../people/join.js";

export { prompt } from "./prompt.js";

/** @import { SeenMove, SeenStandIn } from "../../messages.js" */
/** @import { Session } from "../../net/session.js" */

/**
 * @param {Session} session
 * @param {string} [person] Someone who is already at the table.
 */
function openAdd(session, person) {
  const name = requiredText(person && session.nameOf(person), NAME_LENGTH, { autofocus: true });
  const buy = chipsField(session, tr("Buy-in"), session.night.rules.buy_in);
  const help = tr("Whenever they are not on their own phone, their turns come to this screen.");
  formSheet(
    person ? tr("Chips for {name}", { name: name.value }) : tr("Add a player"),
    [!person && field(tr("Name"), name, help), buy.element],
    person ? tr("Buy chips") : tr("Seat them"),
    () =>
      person
        ? session.send("buy_in", { person, amount: buy.amount() })
        : session.send("add_person", { name: name.value, buy_in: buy.amount() }),
  );
}

/** @param {Session} session */
export function menu(session) {
  return [
    row(tr("Buy chips"), "", () => openBuy(session), { disabled: !session.you.can_buy }),
    session.you.host &&
      row(tr("Add a player"), tr("For someone with no phone."), () => openAdd(session)),
  ];
}

/** @type {(session: Session, person: string) => HTMLElement | false} */
export const personRows = (session, person) =>
  person !== session.id && row(tr("Buy chips for them"), "", () => openAdd(session, person));

/**
 * The dealer's instructions since the last move.
 * @param {Session} session
 */
export function strip({ state: { facts, view } }) {
  const told = facts.map(({ code }) => code === "instruction");
  const last = told.lastIndexOf(true);
  const lines = facts
    .slice(told.lastIndexOf(false, last) + 1, last + 1)
    .map(({ data }) => data.words);
  return h("p", { class: "instruction" }, view && !view.result && lines.join(" "));
}

/** @type {import("../../room/dock.js").Openers} */
export const openers = { add: (session) => openAdd(session) };

/**
 * @param {SeenMove} move
 * @param {(move: SeenMove, amount?: number) => Promise<unknown>} answer
 */
function amountRow(move, answer) {
  const { least, most, label } = move;
  if (least === most) return mainAction(`${label} ${chips(least)}`, () => answer(move, least));
  const range = { value: least, min: least, max: most, required: true };
  return formOf(
    {},
    (form) => answer(move, form.querySelector("input")?.valueAsNumber).catch(complain),
    action(
      move.all_in === null ? tr("Most, {amount}", { amount: chips(most) }) : tr("All in"),
      () => answer(move, most),
    ),
    wholeNumber({ ...range, "aria-label": tr("Amount, {least} to {most}", { least, most }) }),
    h("button", { class: "primary", type: "submit" }, label),
  );
}

/**
 * A question that this screen answers for someone else, or for the whole table.
 * @param {Session} session
 */
export function foot(session) {
  /** @type {SeenStandIn | undefined} */
  const asked = session.state.stand_in[0];
  if (!asked || session.night.paused) return null;
  const { person, question } = asked;
  const hand = session.state.hand?.key;
  /** @type {(move: SeenMove, amount?: number) => Promise<unknown>} */
  const answer = (move, amount) =>
    session.send("answer", { hand, question: question.id, move: move.id, amount });
  const choices = question.moves
    .filter(({ kind }) => kind !== "amount")
    .map((move) =>
      action(move.label, () => answer(move), { class: move.verb === "fold" ? "danger" : null }),
    );
  const referee = async () =>
    (await later("formats/chips_only/cards.js", () => import("./cards.js"))).openCards(session);
  return h(
    "section",
    { class: "stand-in", "data-key": `${hand} ${question.id}`, "aria-label": tr("The move") },
    h(
      "p",
      { role: "status" },
      person && h("b", {}, `${session.nameOf(person)}: `),
      question.prompt,
    ),
    h("div", {}, choices, question.topic === "winner" && action(tr("Ask the referee"), referee)),
    question.moves.filter(({ kind }) => kind === "amount").map((move) => amountRow(move, answer)),
  );
}
