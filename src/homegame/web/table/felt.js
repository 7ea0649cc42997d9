/** The table as a picture of one view: the seats, the pots and the cards in the middle. */

import { h } from "../base/dom.js";
import { chips } from "../base/words.js";
import { cardSlot } from "./card.js";
import { chipStacks, inPlay, sum } from "./chips.js";
import { middle, seating } from "./layout.js";
import { measure, redraw, redrawEach } from "./redraw.js";
import { SeatSpot } from "./seat.js";

/** @import { Sitter, View } from "./types.js" */

const CALLOUT_MS = 2800;

/** @param {string} label Everyone can see that the shared cards are on the table. */
const caption = (label) => (label === "Table" ? "" : label);

/** @param {View} view */
function potsOf(view) {
  const swept = sum(view.pots.map((pot) => pot.amount));
  const total = inPlay(view);
  if (total === 0 || view.result) return [];
  const parts =
    view.pots.length > 1 &&
    view.pots.map(({ amount, seats }, at) => {
      const names = seats.map((seat) => view.seats[seat].name).join(", ");
      return h("span", { title: names }, at ? "Side " : "Main ", h("b", {}, chips(amount)));
    });
  return [
    h("p", { class: "pot" }, chipStacks(swept), h("span", {}, "Pot "), h("b", {}, chips(total))),
    parts && h("p", { class: "side-pots" }, parts),
  ];
}

export class Felt {
  /** @type {SeatSpot[]} */
  seats = [];
  pots = h("div", { class: "pots" });
  air = h("div", { class: "air", "aria-hidden": true });
  #cloth = h("div", { class: "cloth" });
  #groups = h("div", { class: "groups" });
  #banner = h("p", { class: "banner" });
  #callout = h("p", { class: "callout", hidden: true, "aria-hidden": true });
  #middle = h(
    "div",
    { class: "middle" },
    h("div", { class: "head" }, this.#banner, this.pots),
    this.#groups,
  );
  #ring = h("div");
  element = h(
    "div",
    { class: "felt" },
    this.#cloth,
    this.#middle,
    this.#ring,
    this.air,
    this.#callout,
  );
  /** @type {View | null} */
  #view = null;
  #size = { width: 0, height: 0 };
  #placed = "";
  #calloutTimer = 0;

  constructor() {
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: contentRect.width, height: contentRect.height };
      this.#place();
    }).observe(this.element);
  }

  /**
   * @param {View} view
   * @param {Partial<Sitter>[]} sitters
   * @param {{ banner?: string, picking?: boolean }} [extras]
   */
  draw(view, sitters, { banner = "", picking = false } = {}) {
    this.#view = view;
    if (this.seats.length !== view.seats.length) {
      this.seats = view.seats.map(() => new SeatSpot());
      this.#ring.replaceChildren(...this.seats.map((seat) => seat.element));
      this.#placed = "";
    }
    this.seats.forEach((seat, at) => {
      seat.draw(view, at, sitters[at] ?? {}, picking && at === view.seat);
    });
    redraw(this.pots, [view.pots, inPlay(view), !view.result], () => potsOf(view));
    redraw(this.#banner, banner, () => banner);
    redrawEach(
      this.#groups,
      view.middle.map((group) => group.label),
      (label) =>
        h("div", {
          class: "group",
          role: "group",
          "aria-label": label,
          "data-label": caption(label),
        }),
    );
    view.middle.forEach((group, at) => {
      redrawEach(this.#groups.children[at], group.cards, (place) => {
        const slot = cardSlot(place);
        slot.dataset.label = place.label;
        if (place.label) slot.ariaLabel = `${place.label}: ${slot.ariaLabel}`;
        return slot;
      });
    });
    this.#place();
  }

  /**
   * @param {number} at
   * @returns {Element | undefined}
   */
  group(at) {
    return this.#groups.children[at];
  }

  /**
   * Put news where nobody can miss it, for a moment.
   * @param {string} text
   * @param {boolean} secret
   */
  callOut(text, secret) {
    this.#callout.textContent = text;
    this.#callout.classList.toggle("secret", secret);
    this.#callout.hidden = false;
    clearTimeout(this.#calloutTimer);
    this.#calloutTimer = setTimeout(() => {
      this.#callout.hidden = true;
    }, CALLOUT_MS);
  }

  #place() {
    const view = this.#view;
    const { width, height } = this.#size;
    if (!view || width < 50 || height < 50) return;
    const names = view.seats.map((seat) => seat.name);
    // Seat numbers turn with the deal, and a spectator's table should not turn with them.
    const bottom = view.seat ?? names.indexOf(names.toSorted()[0]);
    const banner = this.#banner.textContent;
    const key = JSON.stringify([
      this.#size,
      bottom,
      view.seat,
      view.middle,
      view.pots.length,
      banner,
    ]);
    if (key === this.#placed) return;
    this.#placed = key;

    const plan = seating(width, height, names.length, view.seat !== null);
    measure(this.element, {
      u: plan.unit,
      own: plan.own,

      clear: plan.clear,
    });
    measure(this.#cloth, plan.cloth);
    this.seats.forEach((seat, at) => {
      const { x, y, w, h } = plan.boxes[(at - bottom + names.length) % names.length];
      measure(seat.element, { x, y, across: w, h });
    });
    const lines = view.pots.length > 1 ? Math.ceil(view.pots.length / 2) : 0;
    const head = (32 + 15 * lines + (banner ? 40 : 0)) * plan.unit;
    const groups = view.middle.map((group) => ({ ...group, label: caption(group.label) }));
    const { top, size, shapes } = middle(plan, groups, head);
    measure(this.#middle, { y: top, head, w: size });
    shapes.forEach((shape, at) => {
      const group = /** @type {HTMLElement} */ (this.#groups.children[at]);
      measure(group, { across: shape.w, h: shape.h });
      shape.spots.forEach(({ x, y }, n) => {
        measure(/** @type {HTMLElement} */ (group.children[n]), { x, y });
      });
    });
  }
}
