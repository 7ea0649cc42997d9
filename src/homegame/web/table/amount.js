/** Naming an amount: one tap for the usual ones, and a field for the rest. */

import { h } from "../base/dom.js";
import { chips } from "../base/words.js";
import { highBet, inPlay } from "./chips.js";

/** @import { Draft } from "./draft.js" */
/** @import { Move, View } from "./types.js" */

const FEW = 5;

/**
 * @param {Move} move
 * @param {View} view
 * @param {boolean} betting
 * @returns {[label: string, amount: number][]}
 */
function quickAmounts({ least, most, all_in: allIn }, view, betting) {
  const span = most - least;
  /** @type {(amounts: number[]) => [string, number][]} */
  const plain = (amounts) => [...new Set(amounts)].map((amount) => [chips(amount), amount]);
  if (span < FEW) return plain(Array.from({ length: span + 1 }, (_, step) => least + step));
  if (span <= 20) return plain([0, 1, 2, 3].map((third) => least + Math.round((span * third) / 3)));
  if (!betting) return plain([0, 2, 5, 10].map((step) => least + step));
  const high = highBet(view);
  const pot = inPlay(view) + high - view.seats[view.seat ?? 0].bet;
  /** @type {[string, number][]} */
  const sized = [
    ["½ pot", high + Math.round(pot / 2)],
    ["Pot", high + pot],
  ];
  return [
    ["Min", least],
    ...sized.filter(([, amount]) => least < amount && amount < most),
    [most === allIn ? "All in" : most === high + pot ? "Pot" : "Max", most],
  ];
}

export class AmountPicker {
  #draft;
  #move;
  #quick;
  /** @type {HTMLInputElement} */
  field;
  element;

  /**
   * @param {Draft} draft
   * @param {Move} move
   * @param {View} view
   * @param {() => void} changed
   */
  constructor(draft, move, view, changed) {
    this.#draft = draft;
    this.#move = move;
    /** @param {string | number} amount */
    const set = (amount) => {
      draft.typed = String(amount);
      changed();
    };
    /** @param {number} by */
    const step = (by) => {
      const next = (Number.parseInt(this.field.value, 10) || 0) + by;
      set(Math.max(move.least, Math.min(move.most, next)));
    };
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!by) return;
      event.preventDefault();
      step(by);
    };
    this.field = h("input", {
      inputmode: "numeric",
      enterkeyhint: "go",
      autocomplete: "off",
      maxlength: 12,
      "aria-label": `${move.label}: an amount from ${move.least} to ${move.most}`,
      oninput: () => set(this.field.value),
      onfocus: () => this.field.select(),
      onkeydown,
    });
    this.#quick = quickAmounts(move, view, draft.question.topic === "bet").map(([label, amount]) =>
      h("button", { "data-amount": amount, onclick: () => set(amount) }, label),
    );
    const stepped = move.most - move.least >= FEW;
    this.element = h(
      "div",
      { class: stepped ? "amounts" : "amounts few" },
      this.#quick,
      stepped && h("button", { class: "step", "aria-label": "Less", onclick: () => step(-1) }, "−"),
      this.field,
      stepped && h("button", { class: "step", "aria-label": "More", onclick: () => step(1) }, "+"),
    );
  }

  update() {
    const amount = this.#draft.amountFor(this.#move);
    const text = this.#draft.typed ?? String(this.#move.least);
    if (this.field.value !== text) this.field.value = text;
    this.field.setAttribute("aria-invalid", String(amount === null));
    for (const button of this.#quick) {
      button.setAttribute("aria-pressed", String(button.dataset.amount === String(amount)));
    }
  }
}
