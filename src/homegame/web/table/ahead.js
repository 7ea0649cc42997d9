/** A move queued ahead of the player's turn. It is dropped as soon as the bet changes. */

import { h } from "../base/dom.js";
import { chips } from "../base/words.js";
import { highBet } from "./chips.js";
import { verbOf } from "./draft.js";
import { redraw } from "./redraw.js";

/** @import { Answer, Question, View } from "./types.js" */

export class Ahead {
  element = h("div", { class: "ahead", role: "group", "aria-label": "Ahead of your turn" });
  /** @type {string | null} */
  #verb = null;
  /** How things stood when it was queued. */
  #terms = "";

  /**
   * @param {View} view The latest, even if the table has yet to show it.
   * @returns {boolean} Whether a queued move was dropped.
   */
  follow(view) {
    const me = view.seat === null ? null : view.seats[view.seat];
    // Someone who has matched the bet has had their turn, unless it changes again.
    const done = me?.bet === highBet(view) && /^(check|call|bet|raise)/i.test(me.note);
    const open = me?.status === "in" && view.topic === "bet" && !done;
    const terms = open ? JSON.stringify([view.stage, view.pots, highBet(view), me.bet]) : "";
    const dropped = this.#verb !== null && terms !== this.#terms;
    if (dropped) this.#verb = null;
    this.#terms = terms;
    const owed = open ? highBet(view) - me.bet : 0;
    // A call for the last chip is asked about first, so it cannot be queued.
    const affordable = open && owed < me.stack;
    /** @type {([verb: string, label: string] | false)[]} */
    const offers = owed
      ? [["fold", "Fold"], affordable && ["call", `Call ${chips(owed)}`]]
      : [open && ["check", "Check"]];
    redraw(this.element, offers, () => [
      open && h("span", {}, "On my turn"),
      offers.map(
        (offer) =>
          offer &&
          h("button", { "data-ahead": offer[0], onclick: () => this.#toggle(offer[0]) }, offer[1]),
      ),
    ]);
    this.#mark();
    return dropped && open;
  }

  /**
   * The queued answer to `question`, if there is one. It is used up either way.
   * @param {Question} question
   * @returns {Answer | null}
   */
  take(question) {
    const move = question.moves.find((other) => verbOf(other) === this.#verb);
    this.drop();
    return move ? { question: question.id, move: move.id, amount: null, picks: [] } : null;
  }

  drop() {
    this.#verb = null;
    this.#mark();
  }

  /** @param {string} verb */
  #toggle(verb) {
    this.#verb = this.#verb === verb ? null : verb;
    this.#mark();
  }

  #mark() {
    for (const button of this.element.querySelectorAll("button")) {
      button.setAttribute("aria-pressed", String(button.dataset.ahead === this.#verb));
    }
  }
}
