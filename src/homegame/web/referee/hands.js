/** The hands and table cards of a dispute, as rows to tap cards into. */

import {
  iconButton,
  select,
  setting,
  switchSetting,
  toggle,
  toggleButton,
} from "../base/controls.js";
import { classes, h } from "../base/dom.js";
import { pillRow, smallPrint } from "../base/elements.js";
import { capital, tr, trc } from "../base/language.js";
import { centsIn, moneyInput } from "../base/money.js";
import { inWords } from "../calling/card-sets.js";
import { cardGrid, DECK } from "../calling/deck.js";
import { pickCards } from "../calling/pick-cards.js";
import { gridPlace } from "../calling/rules-card.js";
import { cardFace, cardName } from "../table/card.js";
import { cardsOf, nameOf, sharing, tapCard, unnamed } from "./dispute.js";

/** @import { Dispute, RefereeForm } from "../messages.js" */
/** @import { Row } from "./dispute.js" */

/**
 * @typedef {object} Desk
 * @property {Dispute} dispute
 * @property {RefereeForm} form
 * @property {Row[]} rows
 * @property {string} active The row being filled, if the deck is open.
 * @property {boolean} chips Whether it asks what each player put in.
 * @property {boolean} mayFold Whether the players say who is in.
 * @property {boolean} unfinished Whether the referee takes it that cards are still to come.
 * @property {(key: string) => void} fill
 * @property {(change: () => unknown) => void} edit
 */

/**
 * @param {Desk} desk
 * @param {Row} row
 * @param {string} name
 * @param {RefereeForm["table"]} [places] Where each card lies, if not in a line.
 */
function cardRow({ active, fill }, { key, label, captioned, cards, usual }, name, places) {
  const slots = Array.from({ length: Math.max(1, usual, cards.length) }, (_, at) => {
    const next = key === active && at === cards.length;
    const place = places?.[at];
    const style = place && gridPlace(place);
    return h(
      "span",
      { class: classes("place", { next }), "data-key": at, style },
      cards[at] ? cardFace(cards[at]) : places && at + 1,
      place?.label && h("small", {}, place.label),
    );
  });
  const held = cards.map(cardName).join(", ") || tr("none yet");
  const said = { "aria-label": `${name}: ${held}`, "aria-pressed": key === active };
  return h(
    "button",
    { class: "card-row", "data-key": key, "data-row": key, ...said, onclick: () => fill(key) },
    captioned && h("small", {}, label),
    h("span", { class: places ? "laid" : "line" }, slots),
  );
}

/**
 * Asks which cards were wild or dead. Nothing is assumed until one of its buttons is pressed.
 * @param {Desk} desk
 * @param {{ wild: string | null, dead: string | null }} owner
 * @param {"wild" | "dead"} key
 * @param {string} label
 * @param {string} help
 */
function cardsAsked({ edit }, owner, key, label, help) {
  /** @param {string} cards */
  const set = (cards) => edit(() => Object.assign(owner, { [key]: cards }));
  const told = owner[key];
  const onclick = () => pickCards(label, "cards", told ?? "", set);
  return h(
    "div",
    { class: "asked", role: "group", "aria-label": label, "data-key": key },
    h("b", {}, label),
    smallPrint(help),
    pillRow(
      toggleButton(capital(inWords(told ?? "")) || tr("Choose cards"), Boolean(told), onclick),
      toggleButton(tr("Nothing"), told === "", () => set("")),
    ),
  );
}

/** @type {(desk: Desk, at: number) => HTMLElement} */
function handOf(desk, at) {
  const { dispute, form, rows, chips, edit } = desk;
  const [hand, name] = [dispute.hands[at], nameOf(dispute, at)];
  /** @param {object} change */
  const set = (change) => edit(() => Object.assign(hand, change));
  const head = [
    h("input", {
      value: hand.name,
      placeholder: unnamed(at),
      "aria-label": tr("Name of {name}", { name: unnamed(at) }),
      maxlength: 20,
      oninput: ({ target }) => set({ name: target.value }),
    }),
    chips &&
      moneyInput(Math.round(Number(hand.paid) * 100) || null, "", {
        class: "put-in",
        placeholder: tr("Put in"),
        "aria-label": tr("What {name} put in", { name }),
        oninput: ({ target }) => set({ paid: centsIn(target) / 100 }),
      }),
    dispute.hands.length > 1 &&
      iconButton("close", tr("Remove {name}", { name }), () =>
        edit(() => dispute.hands.splice(at, 1)),
      ),
  ];
  const calls = form.declarations.map((call) => [call, capital(call.replace("-", " "))]);
  const playing = !hand.folded;
  /** @param {Row} row */
  const rowName = (row) =>
    trc("a row of a player's cards", "{name}, {row:lower}", { name, row: row.label });
  return h(
    "section",
    { class: "disputed", "data-key": `hand ${at}`, "aria-label": name },
    h("div", { class: "disputed-head" }, head),
    rows.filter((row) => row.hand === at).map((row) => cardRow(desk, row, rowName(row))),
    playing &&
      calls.length > 0 &&
      setting(
        tr("Declared"),
        "",
        select([["", tr("Not said")], ...calls], hand.declared, (declared) => set({ declared })),
      ),
    playing &&
      form.own_wild &&
      cardsAsked(desk, hand, "wild", tr("Wild for {name}", { name }), form.own_wild),
    playing &&
      form.own_dead &&
      cardsAsked(desk, hand, "dead", tr("Dead for {name}", { name }), form.own_dead),
    playing &&
      form.least === 0 &&
      cardsOf(hand).length === 0 &&
      switchSetting(tr("Has no cards left"), "", hand.no_cards, (none) => set({ no_cards: none })),
    desk.mayFold &&
      (chips || hand.folded || (cardsOf(hand).length === 0 && dispute.hands.length > 2)) &&
      switchSetting(tr("Folded"), "", hand.folded, (folded) => set({ folded })),
  );
}

/**
 * Where a hand is short or long, lets the players say whether more cards are to come.
 * @param {Desk} desk
 */
function moreToCome({ dispute, form, unfinished, edit }) {
  const sizes = dispute.hands.filter(({ folded }) => !folded).map((hand) => cardsOf(hand).length);
  const usual = form.down + form.up + form.forehead;
  const unusual = sizes.every(Boolean) && sizes.some((size) => size !== usual);
  /** @param {boolean} more */
  const change = (more) => edit(() => Object.assign(dispute, { finished: !more }));
  const more = dispute.finished === null ? unfinished : !dispute.finished;
  return (
    (unusual || dispute.finished !== null) &&
    setting(tr("More cards are to come"), "", toggle(more, change))
  );
}

/**
 * The deck, from which cards are tapped into `row`.
 * @param {Pick<Desk, "form" | "rows" | "edit">} desk
 * @param {Row} row
 * @param {(key: string) => void} moveTo Given the row to fill next, before anything is drawn.
 * @param {() => void} [tapped]
 */
export function deckFor({ form, rows, edit }, row, moveTo, tapped) {
  /** @param {string} card */
  const copies = (card) => form.deck.filter((other) => other === card).length;
  const held = sharing(rows, row).flatMap(({ cards }) => cards);
  /** @param {string} card */
  function tap(card) {
    edit(() => moveTo(tapCard(rows, row.key, card, Math.max(1, copies(card)))));
    tapped?.();
  }
  const cards = copies("Jk") ? [...DECK, "Jk"] : DECK;
  return cardGrid(tr("The deck"), cards, (card) => held.includes(card), tap);
}

/** @param {Desk} desk */
export function handsOf(desk) {
  const { dispute, form, rows, edit } = desk;
  /** @type {(key: string, ...parts: (HTMLElement | false | "")[]) => HTMLElement | false} */
  const section = (key, ...parts) =>
    parts.some(Boolean) && h("section", { class: "disputed", "data-key": key }, parts);
  /** @type {(key: string, title: string, help?: string, places?: RefereeForm["table"]) => (HTMLElement | "")[]} */
  const shared = (key, title, help = "", places = undefined) => {
    const row = rows.find((other) => other.key === key);
    if (!row) return [];
    const words = help && smallPrint(help);
    return [h("b", {}, title), words, cardRow(desk, row, title, places)];
  };
  const shaped = !form.second_board && form.table.some(({ y, label }) => y || label);
  /** @param {boolean} none */
  const noneCame = (none) => edit(() => Object.assign(dispute, { came_up: none ? [] : null }));
  /** @param {boolean} on */
  const playOn = (on) => edit(() => Object.assign(dispute, { played_on: on }));
  /** @param {boolean} low */
  const forLow = (low) => edit(() => Object.assign(dispute, { low }));
  return [
    form.in_order && smallPrint(tr("Tap each hand in the order that it came.")),
    ...dispute.hands.map((_, at) => handOf(desk, at)),
    section("table", ...shared("table", tr("On the table"), "", shaped ? form.table : undefined)),
    section("second board", ...shared("second board", tr("The second board"))),
    section("ghost", ...shared("ghost", tr("The ghost"))),
    section(
      "came up",
      ...shared("came up", tr("As they came face up"), form.came_up?.prompt),
      Boolean(form.came_up) &&
        !dispute.came_up?.length &&
        setting(tr("None came up"), "", toggle(dispute.came_up !== null, noneCame)),
    ),
    section(
      "how it went",
      form.wild && cardsAsked(desk, dispute, "wild", tr("What was wild?"), form.wild),
      form.dead && cardsAsked(desk, dispute, "dead", tr("What was dead?"), form.dead),
      form.may_turn_low && setting(tr("It was played for low"), "", toggle(dispute.low, forLow)),
      form.may_redeal &&
        setting(tr("It could not be dealt again"), "", toggle(dispute.played_on, playOn)),
      moreToCome(desk),
    ),
  ];
}
