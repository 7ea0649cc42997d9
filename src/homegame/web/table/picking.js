/** Picking and ordering, on the cards themselves. */

import { cardSlot } from "./card.js";
import { redrawEach } from "./redraw.js";

/** @import { Draft } from "./draft.js" */
/** @import { Felt } from "./felt.js" */
/** @import { Card, View } from "./types.js" */

/**
 * Where each of `wanted` lies in `cards`, or null unless they all do.
 * @param {(string | null)[]} wanted
 * @param {Card[]} cards
 */
function positions(wanted, cards) {
  /** @type {number[]} */
  const found = [];
  for (const card of wanted) {
    // From two decks, a face-down twin is the likelier one to be on offer.
    const fits = [...cards.keys()].filter((at) => cards[at].card === card && !found.includes(at));
    const whole = wanted.length === cards.length;
    found.push((whole ? undefined : fits.find((at) => cards[at].face === "down")) ?? fits[0] ?? -1);
  }
  return found.includes(-1) ? null : found;
}

/**
 * Whether the cards on offer are the viewer's own.
 * @param {Draft | undefined} draft
 * @param {View} view
 */
export function picksFromHand(draft, view) {
  if (!draft?.picker || view.seat === null) return false;
  const offered = JSON.stringify(draft.picker.cards);
  const rows = [...view.middle, ...view.seats.filter((_, at) => at !== view.seat)];
  if (
    rows.some(
      (row) => draft.picker?.cards[0] && JSON.stringify(row.cards.map((c) => c.card)) === offered,
    )
  ) {
    return JSON.stringify(view.seats[view.seat].cards.map((c) => c.card)) === offered;
  }
  return positions(draft.picker.cards, view.seats[view.seat].cards) !== null;
}

/**
 * Mark the cards on offer wherever they lie. Unless they are in the viewer's hand they may be too
 * small for a finger, so they are laid out in `tray` too.
 * @param {Draft | undefined} draft
 * @param {View} view
 * @param {Felt} felt
 * @param {HTMLElement} tray
 */
export function markPicks(draft, view, felt, tray) {
  const wanted = draft?.picker?.cards ?? [];
  const own = picksFromHand(draft, view);
  const rows = [
    ...view.middle.map(({ cards }, at) => ({ cards, row: felt.group(at), mine: false })),
    ...view.seats.map(({ cards }, at) => ({
      cards,
      row: felt.seats[at].cards,
      mine: at === view.seat,
    })),
  ];
  const home = rows.find(({ cards, mine }) => mine === own && positions(wanted, cards));
  const places = (home && positions(wanted, home.cards)) ?? [];
  redrawEach(
    tray,
    own ? [] : wanted.map((card, n) => ({ card, wild: home?.cards[places[n]].wild ?? false })),
    (card) => cardSlot({ ...card, face: "up" }, true),
  );
  for (const row of [tray, ...rows.map((each) => each.row)]) {
    [...(row?.children ?? [])].forEach((slot, at) => {
      const pick = row === tray ? at : row === home?.row ? places.indexOf(at) : -1;
      mark(/** @type {HTMLElement} */ (slot), pick, draft);
    });
  }
}

/** @type {(slot: HTMLElement, pick: number, draft: Draft | undefined) => void} */
function mark(slot, pick, draft) {
  const turn = draft?.picks.indexOf(pick) ?? -1;
  const states = {
    "data-pick": pick >= 0 && pick,
    "data-picked": turn >= 0 && (draft?.picker?.kind === "order" ? turn + 1 : ""),
    ...(slot instanceof HTMLButtonElement && {
      "aria-pressed": String(turn >= 0),
      "aria-disabled": (pick < 0 || Boolean(draft?.lockOn(pick))) && "true",
      "aria-description": turn >= 0 && draft?.picker?.kind === "order" && `number ${turn + 1}`,
    }),
  };
  for (const [name, value] of Object.entries(states)) {
    if (value === false) slot.removeAttribute(name);
    else slot.setAttribute(name, String(value));
  }
}
