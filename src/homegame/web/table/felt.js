/** The table as a picture of one view: the seats, the pots and the cards in the middle. */

import { classes, h } from "../base/dom.js";
import { patch } from "../base/patch.js";
import { cardSlot } from "./card.js";
import { arrange, arrangeHand } from "./layout.js";
import { potsOf } from "./pots.js";
import { seatSpot } from "./seat.js";
import { partsOf, winningHand } from "./showdown.js";
import { CHIPS } from "./units.js";

/** @import { Picking } from "./draft.js" */
/** @import { Result, Seat, Sitter, View } from "./types.js" */

/**
 * @typedef {object} Extras
 * @property {string} [banner]
 * @property {Picking} [picking]
 * @property {Result | null} [result] The hands to lift, if not those of the view's own result.
 * @property {import("./units.js").Units | null} [units] Null where the chips are real.
 * @property {boolean} [handOnly] Draw only the viewer's seat, since a TV shows the rest.
 */

/** Heights above the middle's cards, on a small phone. */
const HEAD = { pot: 30, sidePots: 44, banner: 44 };
const WIDE = 1040;
const SMALLEST_BANNER = 0.6;

/** @param {View["middle"]} middle One group needs no caption: everyone can see that it is the table's. */
const captioned = (middle) =>
  middle.map((group) => ({ ...group, caption: group.shared ? "" : group.label }));

/**
 * The seat of someone who holds no cards.
 * @param {Partial<Sitter>} sitter
 * @param {Seat["status"]} status
 * @returns {Seat}
 */
export function idleSeat({ name = "", stack = 0 }, status) {
  const nothing = { bet: 0, cards: [], counters: [], note: "", note_code: "", said: "" };
  return { name, stack, status, waiting: false, ...nothing };
}

/**
 * The seats' numbers clockwise from the bottom, which is the viewer's.
 * @param {Seat[]} seats
 * @param {Partial<Sitter>[]} sitters
 * @param {number} viewer -1 for a spectator.
 */
function fromTheBottom(seats, sitters, viewer) {
  const ring = [...seats.keys()].sort(
    (a, b) => (sitters[a]?.place ?? a) - (sitters[b]?.place ?? b),
  );
  // Seat numbers turn with the deal, and a spectator's table should not turn with them.
  const names = seats.map((seat) => seat.name);
  const first = ring.indexOf(viewer < 0 ? names.indexOf(names.toSorted()[0]) : viewer);
  return [...ring.slice(first), ...ring.slice(0, first)];
}

export class Felt {
  /** Cards and chips in flight. */
  air = h("div", { class: "air", "aria-hidden": true });
  #picture = h("div", { class: "picture" });
  element = h("div", { class: "felt" }, this.#picture, this.air);
  /** @type {Parameters<Felt["draw"]> | null} */
  #drawn = null;
  /** @type {{ key: string, plan: ReturnType<typeof arrange> } | null} */
  #arranged = null;

  constructor() {
    new ResizeObserver(() => this.redraw()).observe(this.element);
  }

  get pots() {
    return /** @type {Element} */ (this.#picture.querySelector(".pots"));
  }

  /**
   * @param {number} seat
   * @param {"cards" | "plate" | "front"} part
   */
  part(seat, part) {
    const found = this.#picture.querySelector(`.seat[data-key="${seat}"] .${part}`);
    return found ?? this.pots;
  }

  /**
   * @param {number} at
   * @returns {Element | undefined}
   */
  group(at) {
    return this.#picture.querySelectorAll(".group")[at];
  }

  /** Draw the same view again, for a new size or a clock that has moved on. */
  redraw() {
    if (this.#drawn) this.draw(...this.#drawn);
  }

  /**
   * @param {View} view
   * @param {Partial<Sitter>[]} sitters
   * @param {Extras} [extras]
   */
  draw(view, sitters, extras = {}) {
    this.#drawn = [view, sitters, extras];
    const { banner = "", picking, result = view.result, units = CHIPS } = extras;
    const others = sitters.slice(view.seats.length).map((it) => idleSeat(it, "sitting-out"));
    const seats = [...view.seats, ...others];
    const viewer = view.seat ?? sitters.findIndex((sitter) => sitter.you);
    const held = extras.handOnly ? (seats[viewer]?.cards.length ?? 0) : 0;
    const order = held ? [viewer] : fromTheBottom(seats, sitters, viewer);
    // From across a room a seat's cards are small, so an empty middle shows those that won.
    const roomy = view.middle.length === 0 && this.element.clientWidth >= WIDE;
    const groups = held ? [] : captioned(roomy ? winningHand(view) : view.middle);
    const sides = view.pots.length > 1 && !view.result;
    const plan = this.#plan({
      seats: seats.length,
      seated: viewer >= 0,
      cards: held,
      head: (banner ? HEAD.banner : 0) + (view.result ? 0 : HEAD.pot) + (sides ? HEAD.sidePots : 0),
      groups: groups.map(({ caption, cards }) => ({
        label: caption,
        cards: cards.map(({ x, y, label }) => ({ x, y, label })),
      })),
    });
    this.element.classList.toggle("hand-only", held > 0);
    for (const [name, length] of Object.entries({
      u: plan.unit,
      own: plan.own,
      clear: plan.clear,
      width: this.element.clientWidth,
    })) {
      this.element.style.setProperty(`--${name}`, `${length.toFixed(2)}px`);
    }
    const piles = groups.map(({ label, caption, cards }, at) =>
      h(
        "div",
        {
          class: "group",
          role: "group",
          "aria-label": label,
          style: { across: plan.shapes[at].w, h: plan.shapes[at].h },
        },
        cards.map((place, n) => {
          const part = partsOf(cards, null, result)[n];
          const { x, y } = plan.shapes[at].spots[n];
          const pick = picking?.group === at ? picking.picks[n] : undefined;
          return cardSlot(place, { pick, part, small: true, label: place.label, style: { x, y } });
        }),
        caption && h("span", { class: "label" }, caption),
      ),
    );
    const { top, head, size } = plan;
    const { x, y, w, h: height } = plan.cloth;
    patch(
      this.#picture,
      h("div", { class: "cloth", style: { x, y, w, h: height } }),
      h(
        "div",
        {
          class: classes("middle", { aside: plan.aside }),
          "data-key": "middle",
          style: { y: top, head, w: size },
        },
        h(
          "div",
          { class: "head" },
          h("p", { class: "banner" }, banner),
          h("div", { class: "pots" }, units && potsOf(view, units)),
        ),
        h("div", { class: "groups" }, piles),
      ),
      seats.map((seat, at) => {
        const [box, own] = [plan.boxes[order.indexOf(at)], at === viewer];
        const picks = own && picking?.own ? picking.picks : [];
        const sitter = sitters[at] ?? {};
        return box && seatSpot({ view, at, seat, sitter, own, box, picks, result, units });
      }),
    );
    if (banner) this.#fitBanner((HEAD.banner - 6) * plan.unit);
  }

  /** @param {number} height The words shrink until they need no more than this. */
  #fitBanner(height) {
    const words = /** @type {HTMLElement} */ (this.#picture.querySelector(".banner"));
    const spills = () => words.offsetHeight > height || words.scrollWidth > words.clientWidth;
    for (let size = 0.9; size > SMALLEST_BANNER - 0.01 && spills(); size -= 0.1) {
      words.style.setProperty("--shrunk", size.toFixed(1));
    }
  }

  /**
   * Where everything goes. Finding that out is a search, so the last answer is kept.
   * @param {Omit<Parameters<typeof arrange>[0], "width" | "height"> & { cards: number }} contents
   *   With `cards`, the viewer's seat is alone and holds that many.
   */
  #plan(contents) {
    const table = {
      width: Math.max(200, this.element.clientWidth),
      height: Math.max(200, this.element.clientHeight),
      ...contents,
    };
    const key = JSON.stringify(table);
    if (this.#arranged?.key !== key)
      this.#arranged = { key, plan: table.cards ? arrangeHand(table) : arrange(table) };
    return this.#arranged.plan;
  }
}
