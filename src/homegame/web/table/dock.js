/** The strip under the table where questions are answered. Its rows never change height. */

import { announce } from "../base/announce.js";
import { classes, h } from "../base/dom.js";
import { capital, tr } from "../base/language.js";
import { patch } from "../base/patch.js";
import { openSheet } from "../base/sheet.js";
import { amountPicker, slides } from "./amount.js";
import { cardSlot } from "./card.js";
import { Draft } from "./draft.js";
import { hiddenCards, withSuits } from "./log.js";
import { bundleButton, bundled, moveButton, usesAny } from "./moves.js";
import { inUnits } from "./units.js";

/** @import { Picking } from "./draft.js" */
/** @import { Answer, Move, Question, View } from "./types.js" */

/** @import { Units } from "./units.js" */
/** @typedef {Parameters<typeof moveButton>[2]} Seen */

/** @param {Question} question */
const onlyFolds = ({ moves }) => moves.every(({ verb }) => verb === "fold");

/** The letters of a prompt that a small phone fits across. */
const ONE_LINE = 42;

let docks = 0;

export class Dock {
  #id = `prompt-${++docks}`;
  /** Standing offers. They lie beside the hand, away from the buttons of a blocking question. */
  offers = h("div", { class: "offers secret" });
  element = h("fieldset", { class: "question", tabindex: -1, "aria-labelledby": this.#id });
  /** @type {Map<string, Draft>} By question id. */
  #drafts = new Map();
  /** @type {string | null} The standing offer that the player has opened. */
  #opened = null;
  /** @type {Question | null} Answered, and not yet closed by the server. */
  #sent = null;
  /** @type {{ move: Move, words: string, question: string } | null} A move to be confirmed. */
  #doubt = null;
  /** @type {{ draft: Draft, close: () => void } | null} The sheet that lists a bundle's moves. */
  #list = null;
  #frozen = false;
  #send;
  #changed;

  /**
   * @param {(answer: Answer) => void} send
   * @param {() => void} changed Something outside the dock may need redrawing.
   */
  constructor(send, changed) {
    this.#send = send;
    this.#changed = changed;
  }

  /** The answer being made, if a question is showing. */
  get draft() {
    return this.#drafts.get(this.#opened ?? "") ?? this.blocking;
  }

  get blocking() {
    return [...this.#drafts.values()].find((draft) => !draft.question.standing);
  }

  get locked() {
    return this.#frozen || this.#sent !== null;
  }

  /** @param {Question[]} questions */
  ask(questions) {
    const old = this.#drafts;
    // Taking up a standing offer renews the seat's other questions under new ids.
    const renewed = this.#sent?.standing ? this.blocking : undefined;
    this.#drafts = new Map(
      questions.map((question) => {
        const same = !question.standing && renewed?.question.topic === question.topic;
        const draft = old.get(question.id) ?? (same ? renewed : new Draft(question));
        draft.follow(question);
        return [question.id, draft];
      }),
    );
    if (!this.#drafts.has(this.#sent?.id ?? "")) this.#sent = null;
    if (!this.#drafts.has(this.#opened ?? "")) this.#opened = null;
    if (this.#doubt?.question !== this.draft?.question.id) this.#doubt = null;
  }

  /**
   * Let go of the questions that have closed, and take on no new ones yet.
   * @param {View} view
   */
  dropClosed(view) {
    const renewing = this.#sent?.standing && this.blocking?.question.topic;
    const kept = view.questions.filter(
      ({ id, topic, standing }) => this.#drafts.has(id) || (!standing && topic === renewing),
    );
    this.ask(kept);
  }

  /** Forget every draft: question ids mean nothing across hands. */
  reset() {
    this.#drafts.clear();
    this.#sent = this.#opened = this.#doubt = null;
  }

  unlock() {
    this.#sent = null;
  }

  /** @param {number} at */
  pick(at) {
    const { draft } = this;
    if (!draft?.picker || at >= draft.picker.cards.length || this.locked || this.#doubt) return;
    draft.hint = capital(draft.toggle(at));
    if (draft.hint) announce(draft.hint, { interrupt: true });
    this.#changed();
  }

  /** Make the move that the picked cards or the typed amount are for. */
  finish() {
    const move = this.draft?.ranged ?? this.draft?.picker;
    if (move && !this.#doubt) this.#make(move);
  }

  /** Step back from a doubt or an opened offer. */
  back() {
    if (this.#doubt) this.#doubt = null;
    else this.#opened = null;
    this.#changed();
  }

  /** @param {Answer} answer */
  submit(answer) {
    this.#sent = this.#drafts.get(answer.question)?.question ?? null;
    this.#doubt = null;
    this.#send(answer);
    this.#changed();
  }

  /** @param {Move} move */
  #make(move, sure = false) {
    const { draft } = this;
    const answer = draft?.answer(move);
    if (!draft || !answer || this.locked) return;
    const words = sure ? "" : draft.doubt(move);
    if (!words) {
      this.submit(answer);
      return;
    }
    this.#doubt = { move, words, question: draft.question.id };
    announce(words, { interrupt: true });
    this.#changed();
  }

  /**
   * @param {Draft} draft
   * @param {Move[]} moves
   * @param {Seen} seen
   */
  #openList(draft, moves, seen) {
    const buttons = moves.map((move) =>
      moveButton(draft, move, seen, () => {
        close();
        this.#make(move);
      }),
    );
    const { close } = openSheet(draft.question.prompt, h("div", { class: "move-list" }, buttons));
    this.#list = { draft, close };
  }

  /**
   * @param {Draft} draft
   * @param {Seen} seen
   */
  #buttons(draft, seen) {
    const doubt = this.#doubt;
    const { moves, standing } = draft.question;
    const back = h("button", { "data-back": true, onclick: () => this.back() }, tr("Back"));
    if (doubt) {
      const yes = draft.isAllIn(doubt.move)
        ? tr("Go all in")
        : tr("Yes, {move:lower}", { move: doubt.move.label });
      const onclick = () => this.#make(doubt.move, true);
      const sure = { class: "danger", "data-sure": true, "aria-keyshortcuts": "Y", onclick };
      return [back, h("button", sure, yes)];
    }
    const buttons = bundled(moves, Number(standing)).map((bundle) =>
      bundle.length === 1
        ? moveButton(draft, bundle[0], seen, () => this.#make(bundle[0]))
        : bundleButton(draft, bundle, seen.units, () => this.#openList(draft, bundle, seen)),
    );
    return standing ? [back, ...buttons] : buttons;
  }

  /**
   * @param {Draft} draft
   * @param {Seen} seen
   * @param {boolean} unseen The buttons say it all, and the slider needs its place.
   */
  #prompt({ question, hint }, { hidden, units }, unseen) {
    const words = this.#doubt?.words ?? (hint || inUnits(question.prompt, question.marked, units));
    // The reason for a fold that cannot be refused lies in the player's hidden cards.
    const forced = onlyFolds(question);
    const look = classes("prompt", {
      "sr-only": unseen,
      long: words.length > ONE_LINE,
      warning: this.#doubt || hint,
      secret:
        hint || forced || question.standing || question.moves.some((move) => usesAny(move, hidden)),
    });
    return h("p", { class: look, id: this.#id }, h("span", {}, withSuits(words)));
  }

  /**
   * @param {View} view
   * @param {{ frozen: boolean, picking: Picking, waiting: string, units: Units, opening: boolean }} state
   *   `waiting` says whose turn it is, and `opening` that the blinds' round is being bet.
   */
  draw(view, { frozen, picking, waiting, units, opening }) {
    this.#frozen = frozen;
    const { draft, element } = this;
    this.#drawOffers();
    if (this.#list && this.#list.draft !== draft) this.#list.close();
    element.hidden = !draft;
    element.disabled = this.locked;
    element.dataset.question = draft?.question.id ?? "";
    element.dataset.topic = draft?.question.topic ?? "";
    if (!draft) return patch(element);
    const { ranged, picker, question } = draft;
    const seen = { hidden: hiddenCards(view), units };
    // Cards in the middle may be too small for a finger, so they are laid out here too.
    const tray = (picking.own ? [] : (picker?.cards ?? [])).map((card, at) => {
      const wild = view.middle[picking.group]?.cards[at].wild ?? false;
      return cardSlot({ card, wild, face: "up" }, { pick: picking.picks[at] });
    });
    const turn = this.blocking ? tr("It is your turn: go back to move.") : waiting;
    patch(
      element,
      question.standing && h("p", { class: classes("turn", { mine: this.blocking }) }, turn),
      this.#prompt(draft, seen, Boolean(ranged && !this.#doubt && slides(ranged, view))),
      ranged &&
        !this.#doubt &&
        amountPicker(draft, ranged, { view, units, opening }, this.#changed),
      tray.length > 0 && h("div", { class: "tray" }, tray),
      h("div", { class: "moves" }, this.#buttons(draft, seen)),
    );
  }

  get #standing() {
    return [...this.#drafts.values()].map((draft) => draft.question).filter((it) => it.standing);
  }

  /** Where a player may fold at any time and is asked nothing else, that is their one big button. */
  get #foldAtWill() {
    return this.blocking ? undefined : this.#standing.find(onlyFolds);
  }

  foldButton() {
    const question = this.#foldAtWill;
    if (!question) return null;
    const look = { "data-verb": "fold", disabled: this.locked };
    return h("div", { class: "moves" }, this.#offerButton(question, question.moves[0].label, look));
  }

  /** @type {(question: Question, label: string, look?: import("../base/dom.js").Attributes) => HTMLElement} */
  #offerButton({ id }, label, look = {}) {
    const onclick = () => {
      this.#opened = this.#opened === id ? null : id;
      this.#doubt = null;
      this.#changed();
      this.element.focus();
    };
    const state = { ...look, "data-offer": id, "aria-expanded": id === this.#opened };
    return h("button", { ...state, onclick }, label);
  }

  #drawOffers() {
    const offers = this.#standing.filter((question) => question !== this.#foldAtWill);
    patch(
      this.offers,
      offers.map((it) => this.#offerButton(it, `${capital(it.moves[0].verb)}…`)),
    );
  }
}
