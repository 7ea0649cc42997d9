/** An answer in the making. It outlives every redraw, so nobody else's move can wipe it. */

import { tr, trn } from "../base/language.js";
import { joined } from "../base/words.js";

/** @import { Answer, Card, Move, Question, View } from "./types.js" */

/** @param {Move} move */
const takesCards = (move) => move.kind === "pick" || move.kind === "order";

let made = 0;

export class Draft {
  /** Question ids come round again, in the next hand or after a take-back. This never does. */
  serial = made++;
  /** @type {number[]} Positions in `cards`, in the order they were touched. */
  picks = [];
  /** @type {number | null | undefined} In chips: null if what is typed is no amount, and undefined until touched. */
  amount;
  /** @type {string | null} The amount as it is being typed. */
  typed = null;
  /** Why the last card that was touched could not be picked. */
  hint = "";

  /** @param {Question} question */
  constructor(question) {
    this.question = question;
  }

  /** The move whose cards are on offer. A question's picking moves all share them. */
  get picker() {
    return this.question.moves.find(takesCards);
  }

  /** The move that wants a number, unless only one number will do. */
  get ranged() {
    return this.question.moves.find((move) => move.kind === "amount" && move.least < move.most);
  }

  /**
   * Follow the question as it changes, keeping the picks that are still on offer.
   * @param {Question} question
   */
  follow(question) {
    const before = this.picker?.cards ?? [];
    this.question = question;
    const cards = this.picker?.cards ?? [];
    const moved = this.picks.map((at) =>
      cards[at] === before[at] ? at : cards.indexOf(before[at]),
    );
    this.picks = [...new Set(moved)].filter((at) => at >= 0 && !this.lockOn(at));
  }

  /**
   * Why a card may not be picked, if it may not.
   * @param {number} at
   */
  lockOn(at) {
    return this.picker?.locked.find(([position]) => position === at)?.[1];
  }

  /**
   * Pick a card or put it back.
   * @param {number} at
   * @returns {string} Why not, if it could not be picked.
   */
  toggle(at) {
    const most = Math.max(...this.question.moves.flatMap((move) => move.counts));
    const lock = this.lockOn(at);
    if (lock) return lock;
    if (this.picks.includes(at)) this.picks = this.picks.filter((pick) => pick !== at);
    else if (most === 1) this.picks = [at];
    else if (this.picks.length < most) this.picks = [...this.picks, at];
    else
      return trn(
        "That is {n} card already: put one back first",
        "That is {n} cards already: put one back first",
        most,
      );
    return "";
  }

  /**
   * The amount that `move` would be made for, or null while what is typed will not do.
   * @param {Move} move
   */
  amountFor(move) {
    if (this.amount === undefined || move.least === move.most) return move.least;
    const amount = this.amount ?? -1;
    return move.least <= amount && amount <= move.most ? amount : null;
  }

  /**
   * The only card on offer needs no picking.
   * @param {Move} move
   */
  #picksFor({ cards, counts, locked }) {
    const forced = cards.length === 1 && String(counts) === "1" && locked.length === 0;
    return forced ? [0] : this.picks;
  }

  /**
   * @param {Move} move
   * @returns {Answer | null} Null while the move is not ready to be made.
   */
  answer(move) {
    const amount = move.kind === "amount" ? this.amountFor(move) : null;
    const picks = takesCards(move) ? this.#picksFor(move) : [];
    if (move.kind === "amount" && amount === null) return null;
    if (takesCards(move) && !move.counts.includes(picks.length)) return null;
    const ordered = move.kind === "order" ? picks : picks.toSorted((a, b) => a - b);
    return { question: this.question.id, move: move.id, amount, picks: ordered };
  }

  /** @param {Move} move */
  isAllIn(move) {
    return move.all_in !== null && !takesCards(move) && this.amountFor(move) === move.all_in;
  }

  /**
   * A few words under the move's label: its amount, or how the picking stands.
   * @param {Move} move
   * @param {import("./units.js").Units} units
   */
  detail(move, { written }) {
    if (takesCards(move)) {
      const [count, least, most] = [
        this.#picksFor(move).length,
        move.counts[0],
        move.counts.at(-1),
      ];
      if (move.counts.includes(count)) return most === 1 ? "" : trn("{n} card", "{n} cards", count);
      if (count > 0 && count < least) return trn("pick {n} more", "pick {n} more", least - count);
      return least === most
        ? trn("pick {n} card", "pick {n} cards", least)
        : tr("pick up to {most}", { most });
    }
    const amount = this.amountFor(move);
    if (amount === null)
      return tr("{least} to {most}", { least: written(move.least), most: written(move.most) });
    const said = move.kind === "choice" && (amount === 0 || Boolean(move.marked));
    return joined([!said && written(amount), this.isAllIn(move) && tr("all in")], ", ");
  }

  /**
   * What to ask before a move that a slip of the finger would make costly.
   * @param {Move} move
   */
  doubt(move) {
    // Whoever has chosen the amount has already said so once.
    const chosen = move === this.ranged && this.amount !== undefined;
    if (this.isAllIn(move) && !chosen) return tr("That takes your last chip. Go all in?");
    const free = this.question.moves.some((other) => other.verb === "check");
    return free && move.verb === "fold"
      ? tr("You can check for free. {fold} anyway?", { fold: move.label })
      : "";
  }
}

/**
 * @typedef {object} Pick How a card on offer stands.
 * @property {number} at Its position among those on offer.
 * @property {number} turn How many were picked before it, or -1 if it is not picked.
 * @property {boolean} ordered
 * @property {boolean} locked
 */

/**
 * @typedef {object} Picking
 * @property {boolean} own The cards on offer are the viewer's hand.
 * @property {number} group Which group in the middle they are, or -1.
 * @property {Pick[]} picks
 */

/**
 * Where the cards on offer lie, and which of them are picked.
 * @param {Draft | undefined} draft
 * @param {View} view
 * @returns {Picking}
 */
export function pickingOf(draft, view) {
  const move = draft?.picker;
  if (!move) return { own: false, group: -1, picks: [] };
  /** @param {{ cards: Card[] }} pile */
  const offered = ({ cards }) =>
    move.cards.length === cards.length && move.cards.every((card, at) => card === cards[at].card);
  const own = view.seat !== null && offered(view.seats[view.seat]);
  const picks = move.cards.map((_, at) => ({
    at,
    turn: draft.picks.indexOf(at),
    ordered: move.kind === "order",
    locked: Boolean(draft.lockOn(at)),
  }));
  return { own, group: own ? -1 : view.middle.findIndex(offered), picks };
}
