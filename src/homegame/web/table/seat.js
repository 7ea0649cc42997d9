/** One seat: its cards, its name plate, and what lies in front of it. */

import { h } from "../base/dom.js";
import { capital, chips, signed } from "../base/words.js";
import { cardSlot } from "./card.js";
import { chipStacks, percent } from "./chips.js";
import { redraw, redrawEach } from "./redraw.js";

/** @import { Seat, Sitter, View } from "./types.js" */

const STATUS = {
  in: "",
  "all-in": "All in",
  folded: "Folded",
  out: "Out",
  "sitting-out": "Sitting out",
};

/** @type {(text: string) => HTMLElement} */
const spoken = (text) => h("span", { class: "sr-only" }, text);

/** @type {(seat: Seat, sitter: Partial<Sitter>) => string} */
function noteOn({ status, note, bet }, { tag, away }) {
  if (tag) return tag;
  // A seat that is all in has nothing to say but a beep.
  if (status === "all-in" && bet > 0 && !note.endsWith("!")) return STATUS[status];
  // Beside the chips, "Raise to 10" would say the number twice.
  const said = bet > 0 ? note.replace(/( to)? [\d,]+$/, "") : note;
  return said || STATUS[status] || (away ? "Away" : "");
}

export class SeatSpot {
  cards = h("div", { class: "cards" });
  plate = h("div", { class: "plate" });
  front = h("div", { class: "front" });
  #best = h("p", { class: "best secret" });
  #clock = h("span", { class: "clock", role: "timer" });
  element = h(
    "div",
    { class: "seat", role: "group" },
    this.cards,
    h("div", { class: "who" }, this.plate),
    this.#best,
    this.front,
  );
  #deadline = 0;

  /**
   * @param {View} view
   * @param {number} at
   * @param {Partial<Sitter>} sitter
   * @param {boolean} picking The cards are being picked from.
   */
  draw(view, at, sitter, picking) {
    const seat = view.seats[at];
    const { name, stack, bet, waiting, cards } = seat;
    const { dealer, bot, away, odds } = sitter;
    const own = at === view.seat;
    const won = view.result?.pots.some((pot) =>
      pot.shares.some((share) => share.winners.some(([winner]) => winner === at)),
    );
    const { element } = this;
    element.setAttribute("aria-label", own ? `${name} (you)` : name);
    Object.assign(element.dataset, { name, status: seat.status });
    const mixed =
      cards.some((card) => card.face === "up") && cards.some((card) => card.face === "down");
    for (const [state, on] of Object.entries({ own, waiting, away, won, mixed })) {
      element.classList.toggle(state, Boolean(on));
    }
    redrawEach(
      this.cards,
      cards.map((card) => ({ card, picking })),
      ({ card }) => cardSlot(card, picking),
    );
    redraw(this.plate, [name, stack, dealer, bot, away, waiting], () => [
      dealer && h("span", { class: "dealer", role: "img", "aria-label": "dealer" }, "D"),
      h("span", { class: "name" }, name),
      bot && h("span", { class: "bot" }, "bot"),
      h("span", { class: "chips-left" }, chips(stack), spoken(" chips")),
      away && spoken("away"),
      waiting && spoken("to act"),
    ]);
    const note = noteOn(seat, sitter);
    const net = view.result?.net[at];
    redraw(this.front, [bet, note, net, odds], () => [
      this.#clock,
      bet > 0 && h("span", { class: "bet" }, chipStacks(bet), spoken("bet "), chips(bet)),
      net
        ? h("span", { class: net > 0 ? "net gain" : "net" }, signed(net))
        : note && h("span", { class: "note" }, note),
      typeof odds === "number" &&
        h("span", { class: own ? "odds secret" : "odds" }, percent(odds), spoken(" chance to win")),
    ]);
    const best = own ? view.best.split("; ").map(capital).join("\n") : "";
    redraw(this.#best, best, () => best && [spoken("Your best hand: "), best]);
    this.#deadline = waiting ? (sitter.deadline ?? 0) : 0;
    this.tick();
  }

  /** Bring the turn clock up to date. */
  tick() {
    const seconds = Math.max(0, Math.ceil((this.#deadline - Date.now()) / 1000));
    this.#clock.hidden = this.#deadline === 0;
    this.#clock.classList.toggle("late", seconds <= 10);
    redraw(this.#clock, seconds, () => [`${seconds}s`, spoken(" left")]);
  }
}
