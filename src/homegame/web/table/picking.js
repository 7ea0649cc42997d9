/** Picking and ordering, on the cards themselves. */

import { cardSlot } from "./card.js";
import { redrawEach } from "./redraw.js";

/** @import { Draft } from "./draft.js" */
/** @import { Felt } from "./felt.js" */
/** @import { Card, View } from "./types.js" */

/** @type {(draft: Draft | undefined, cards: Card[]) => boolean} */
const offers = (draft, cards) =>
  draft?.picker?.cards.length === cards.length &&
  draft.picker.cards.every((card, at) => card === cards[at].card);

/**
 * Whether the cards on offer are the viewer's hand.
 * @param {Draft | undefined} draft
 * @param {View} view
 */
export const picksFromHand = (draft, view) =>
  view.seat !== null && offers(draft, view.seats[view.seat].cards);

/**
 * Mark the cards on offer where they lie. Those in the middle may be too small for a finger, so
 * any that are not the viewer's hand are laid out in `tray` too.
 * @param {Draft | undefined} draft
 * @param {View} view
 * @param {Felt} felt
 * @param {HTMLElement} tray
 */
export function markPicks(draft, view, felt, tray) {
  const own = picksFromHand(draft, view);
  const lot = own ? -1 : view.middle.findIndex(({ cards }) => offers(draft, cards));
  const apart = own ? [] : (draft?.picker?.cards ?? []);
  redrawEach(
    tray,
    apart.map((card, at) => ({ card, wild: view.middle[lot]?.cards[at].wild ?? false })),
    (card) => cardSlot({ ...card, face: "up" }, true),
  );
  /** @type {(row: Element | undefined, offered: boolean) => void} */
  const markRow = (row, offered) => {
    for (const [at, slot] of [...(row?.children ?? [])].entries())
      mark(slot, offered ? at : -1, draft);
  };
  markRow(tray, true);
  if (view.seat !== null) markRow(felt.seats[view.seat].cards, own);
  for (const at of view.middle.keys()) markRow(felt.group(at), at === lot);
}

/** @type {(slot: Element, pick: number, draft: Draft | undefined) => void} */
function mark(slot, pick, draft) {
  const turn = draft?.picks.indexOf(pick) ?? -1;
  const states = {
    "data-pick": pick >= 0 && pick,
    "data-picked": turn >= 0 && (draft?.picker?.kind === "order" ? turn + 1 : ""),
    ...(slot instanceof HTMLButtonElement && {
      "aria-pressed": String(turn >= 0),
      "aria-disabled": Boolean(draft?.lockOn(pick)) && "true",
      "aria-description": turn >= 0 && draft?.picker?.kind === "order" && `number ${turn + 1}`,
    }),
  };
  for (const [name, value] of Object.entries(states)) {
    if (value === false) slot.removeAttribute(name);
    else slot.setAttribute(name, String(value));
  }
}
