/** `<hg-replay>`: a past hand as the viewer saw it, played or stepped through, with everyone's chances. */

import { announce } from "../base/announce.js";
import { h } from "../base/dom.js";
import { emptyNote } from "../base/elements.js";
import { showAnswer } from "../base/fetched.js";
import { icon } from "../base/icons.js";
import { tr, trc } from "../base/language.js";
import { patch } from "../base/patch.js";
import { openSheet } from "../base/sheet.js";
import { animate } from "./animate.js";
import { chanceTable } from "./chances.js";
import { adviceItem, adviceList } from "./coach.js";
import { Felt } from "./felt.js";
import { beforeTheDeal } from "./frames.js";
import { Guide } from "./guide.js";
import { headline, tellingIn } from "./headline.js";
import { linesOf, spans } from "./log.js";
import { Outcome } from "./outcome.js";
import { Pacer } from "./pacer.js";
import { CHIPS } from "./units.js";

/** @import { Advice } from "../messages.js" */
/** @import { Odds } from "./chances.js" */
/** @import { SeenFact, View } from "./types.js" */

/**
 * @typedef {object} PastHand
 * @property {{ facts: SeenFact[], view: View }[]} steps
 * @property {string[]} [rules]
 * @property {Partial<import("../base/faces.js").Look>[]} [looks] Of the person in each seat.
 * @property {() => Promise<(Advice & { step: number })[]>} [advice]
 * @property {boolean} [rules_differ] Today's rules would not play it so, and give no chances.
 * @property {boolean} [moved] It came from another server without its hidden cards.
 * @property {boolean} [real_chips]
 * @property {import("./units.js").Units} [units] Chips, if none are given.
 * @property {(step: number) => Promise<Odds>} [odds]
 */

const CHANGES_CHANCES = [
  "deal",
  "turn",
  "pass",
  "take",
  "show",
  "discard",
  "fold",
  "out",
  "declare",
];

/** How long a step stays while the hand plays by itself, after any cards and chips have landed. */
const STEP_MS = 900;

export class HgReplay extends HTMLElement {
  #felt = new Felt();
  #guide = new Guide();
  #outcome = new Outcome();
  #words = h("p", { class: "latest" });
  #chances = h("div", { class: "chances" });
  /** @type {HTMLInputElement} */
  #slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": trc("of a replay", "Step"),
    oninput: () => this.#go(this.#slider.valueAsNumber),
  });
  #back = h(
    "button",
    { "aria-label": tr("Previous step"), onclick: () => this.#go(this.#at - 1) },
    icon("back"),
  );
  #on = h(
    "button",
    { class: "primary", "aria-label": tr("Next step"), onclick: () => this.#go(this.#at + 1) },
    icon("next"),
  );
  #toggle = h("button", { onclick: () => (this.#playing ? this.#go(this.#at) : this.play()) });
  #pacer = new Pacer((frame, moving) => this.#showFrame(frame, moving));
  /** @type {{ view: View, facts: SeenFact[] } | null} What has been shown of the step being played. */
  #playing = null;
  #timer = 0;
  /** @type {PastHand} */
  #hand = { steps: [] };
  /** @type {{ facts: SeenFact[], view: View }[]} */
  #steps = [];
  /** @type {Map<number, Odds>} Each seat's chance, at the steps where the cards changed. */
  #odds = new Map();
  #policy = "";
  #at = 0;

  /** @param {PastHand} hand @param {number} [step] Where to begin. */
  show(hand, step = 0) {
    this.#hand = hand;
    this.#steps = hand.steps;
    this.#odds = new Map();
    this.#slider.max = String(this.#steps.length - 1);
    const buttons = [this.#toggle, this.#back, this.#slider, this.#on];
    const controls = h("div", { class: "stepper" }, buttons);
    const dock = h("div", { class: "dock" }, this.#outcome.element, this.#words, controls);
    const open = () => openSheet(tr("Chances, street by street"), this.#chances, { wide: true });
    if (hand.odds && !hand.rules_differ)
      controls.append(h("button", { onclick: open }, tr("Chances")));
    const parts = [
      this.#guide.bar,
      hand.rules_differ &&
        h(
          "p",
          { class: "notices muted small" },
          hand.moved
            ? tr("This hand came from another server without its hidden cards.")
            : tr("Shown as it was played. A rule has since changed."),
        ),
      this.#felt.element,
      dock,
      this.#guide.side,
    ];
    this.replaceChildren(
      h("div", { class: "room", tabindex: -1, onkeydown: (event) => this.#onKey(event) }, parts),
    );

    this.#go(step);
    this.#on.focus();
    this.#fetchChances(hand);
  }

  /** Plays on from the step on show, or from the deal if that is the first or the last. */
  play() {
    const inTheMiddle = this.#at > 0 && this.#at < this.#steps.length - 1;
    this.#playStep(inTheMiddle ? this.#at + 1 : 0);
  }

  disconnectedCallback() {
    this.#stop();
  }

  /** @param {number} at */
  #playStep(at) {
    const { view, facts } = this.#steps[at];
    const from = at ? this.#steps[at - 1].view : beforeTheDeal(view, facts);
    this.#at = at;
    this.#playing = { view: from, facts: [] };
    this.#pacer.add(from, facts, view);
  }

  /** @type {(frame: import("./pacer.js").Shown, moving: boolean) => void} */
  #showFrame({ view, facts, real }, moving) {
    const before = this.#playing;
    if (!before) return;
    const over = real && this.#at === this.#steps.length - 1;
    this.#playing = over ? null : { view, facts: [...before.facts, ...facts] };
    this.#draw();
    if (moving) animate(this.#felt, facts, before.view, view);
    if (real) announce(this.#words.textContent ?? "");
    if (real && !over) this.#timer = setTimeout(() => this.#playStep(this.#at + 1), STEP_MS);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#pacer.clear();
    this.#playing = null;
  }

  async openCoach() {
    const body = h("div", { role: "status" }, emptyNote(tr("Thinking it over…")));
    const sheet = openSheet(tr("Your decisions"), body, { tall: true });
    /** @param {Advice & { step: number }} advice */
    const item = (advice) =>
      adviceItem(advice, advice.stage, this.#hand.units, () => {
        sheet.close();
        this.#go(advice.step);
      });
    await showAnswer(body, this.#hand.advice?.() ?? Promise.resolve([]), (all) =>
      adviceList(all.map(item)),
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const steps = { ArrowLeft: this.#at - 1, ArrowRight: this.#at + 1, Home: 0, End: Infinity };
    const to = steps[/** @type {keyof typeof steps} */ (event.key)];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#go(to);
  }

  /** The steps at which the cards, or who holds any, changed. */
  get #turningPoints() {
    return [...this.#steps.keys()].filter((at) => {
      const { facts, view } = this.#steps[at];
      return !view.result && facts.some((fact) => CHANGES_CHANCES.includes(fact.kind));
    });
  }

  /**
   * One at a time, since each takes the server a moment, and the one on show first.
   * @param {PastHand} hand
   */
  async #fetchChances(hand) {
    const missing = this.#turningPoints;
    while (hand.odds && !hand.rules_differ && hand === this.#hand && missing.length > 0) {
      const latest = missing.findLastIndex((step) => step <= this.#at);
      const [at] = missing.splice(Math.max(0, latest), 1);
      const odds = await hand.odds(at).catch(() => null);
      if (hand !== this.#hand || !this.isConnected) return;
      if (odds) this.#odds.set(at, odds);
      this.#policy ||= odds?.policy ?? "";
      this.#draw();
    }
  }

  /** @param {number} to */
  #go(to) {
    this.#stop();
    this.#at = Math.max(0, Math.min(this.#steps.length - 1, to));
    this.#draw();
    announce(this.#words.textContent ?? "");
  }

  #draw() {
    const at = this.#at;
    const { view, facts } = this.#playing ?? this.#steps[at];
    const points = this.#turningPoints;
    const equity = view.result
      ? undefined
      : this.#odds.get(points.findLast((step) => step <= at) ?? -1)?.equity;
    const sitters = view.seats.map(({ status }, seat) => ({
      ...this.#hand.looks?.[seat],
      dealer: seat === view.seats.length - 1,
      odds: status === "in" || status === "all-in" ? equity?.[seat] : null,
    }));
    const told = [...this.#steps.slice(0, at).flatMap((step) => step.facts), ...facts];
    const units = this.#hand.real_chips ? null : (this.#hand.units ?? CHIPS);
    this.#guide.draw(view, told, { rules: this.#hand.rules, units });
    const banner = headline(view, tellingIn(units));
    this.#felt.draw(view, sitters, { banner, units });
    this.#outcome.draw(view, told, units);
    this.#toggle.ariaLabel = this.#playing ? tr("Pause") : trc("a replay", "Play");
    patch(this.#toggle, icon(this.#playing ? "pause" : "play"));
    const sentences = linesOf(facts, view, units ?? CHIPS).flatMap((line) => line.sentences);
    patch(this.#words, h("span", {}, spans(sentences)));
    this.#slider.value = String(at);
    this.#slider.setAttribute(
      "aria-valuetext",
      tr("{n} of {all}", { n: at + 1, all: this.#steps.length }),
    );
    this.#back.ariaDisabled = String(at === 0);
    this.#on.ariaDisabled = String(at === this.#steps.length - 1);
    const moments = points.map((step) => ({
      view: this.#steps[step].view,
      odds: this.#odds.get(step),
    }));
    patch(this.#chances, chanceTable(moments, this.#policy));
  }
}

customElements.define("hg-replay", HgReplay);
