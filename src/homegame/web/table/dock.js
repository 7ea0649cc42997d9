/**
 * The strip under the table where questions are answered. Its rows never change height, and
 * buttons that have just appeared ignore a finger that was already on its way.
 */

import { announce } from "../base/announce.js";
import { h } from "../base/dom.js";
import { capital } from "../base/words.js";
import { AmountPicker } from "./amount.js";
import { Draft, takesCards, verbOf } from "./draft.js";
import { redraw } from "./redraw.js";

/** @import { Answer, Move, Question, View } from "./types.js" */

const GUARD_MS = 350;
/** The letters of a prompt that a small phone fits across. */
const ONE_LINE = 42;

/**
 * The engine lists the safest move first, which can depend on the cards. A thumb needs each in the
 * same place every time: folding on the left, and forms of one verb in a fixed order.
 * @param {Move[]} moves
 */
function inOrder(moves) {
  /** @param {Move} move */
  const words = (move) => move.id.split(" ").length;
  if (moves.every((move) => verbOf(move) === verbOf(moves[0]))) {
    return moves.toSorted((a, b) => words(a) - words(b) || a.id.localeCompare(b.id));
  }
  return moves.toSorted((a, b) => Number(verbOf(b) === "fold") - Number(verbOf(a) === "fold"));
}

/**
 * A key for each move: its label's first letter, where that is its own.
 * @param {Move} move
 * @param {Move[]} moves
 */
function keyFor(move, moves) {
  const key = move.label[0].toUpperCase();
  return moves.every((other) => other === move || other.label[0].toUpperCase() !== key)
    ? key
    : null;
}

export class Dock {
  tray = h("div", { class: "tray" });
  /** Standing offers. They lie beside the hand, away from the buttons of a blocking question. */
  offers = h("div", { class: "offers secret" });
  #prompt = h("p", { class: "prompt", id: "hg-prompt" });
  #extras = h("div", { class: "extras" });
  #moves = h("div", { class: "moves" });
  element = h(
    "fieldset",
    { class: "question", tabindex: -1, "aria-labelledby": "hg-prompt" },
    this.#prompt,
    this.#extras,
    this.#moves,
  );
  /** @type {Map<string, Draft>} By question id. */
  #drafts = new Map();
  /** @type {View | null} */
  #view = null;
  /** @type {string | null} The standing offer that the player has opened. */
  #opened = null;
  /** @type {Question | null} Answered, and not yet closed by the server. */
  #sent = null;
  /** @type {{ move: Move, words: string, question: string } | null} */
  #doubt = null;
  /** @type {AmountPicker | null} */
  #amount = null;
  #hint = "";
  #frozen = false;
  #guard = 0;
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

  /**
   * @param {Question[]} questions
   * @param {View} view
   */
  ask(questions, view) {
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
    this.#view = view;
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
    this.ask(kept, view);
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
    this.#hint = capital(draft.toggle(at));
    if (this.#hint) announce(this.#hint, { interrupt: true });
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

  /** @param {Draft} draft */
  #buttons(draft) {
    const doubt = this.#doubt;
    const back = h("button", { "data-back": true, onclick: () => this.back() }, "Back");
    if (doubt) {
      const yes = draft.isAllIn(doubt.move)
        ? "Go all in"
        : `Yes, ${doubt.move.label.toLowerCase()}`;
      const onclick = () => this.#make(doubt.move, true);
      return [
        back,
        h("button", { class: "danger", "data-sure": true, "aria-keyshortcuts": "Y", onclick }, yes),
      ];
    }
    const { moves, standing } = draft.question;
    const buttons = inOrder(moves).map((move) =>
      h(
        "button",
        {
          class: move.kind === "choice" ? null : "primary",
          "data-move": move.id,
          "data-verb": verbOf(move),
          "data-kind": move.kind,
          "aria-keyshortcuts": keyFor(move, moves),
          onclick: () => this.#make(move),
        },
        h("span", {}, move.label),
        h("small"),
      ),
    );
    return standing ? [back, ...buttons] : buttons;
  }

  /** @param {boolean} frozen */
  draw(frozen) {
    this.#frozen = frozen;
    const { draft, element } = this;
    const hadFocus = element.contains(document.activeElement);
    this.#drawOffers();
    element.hidden = !draft;
    element.dataset.question = draft?.question.id ?? "";
    element.dataset.topic = draft?.question.topic ?? "";
    const shape = draft && [draft.serial, draft.question.moves, this.#doubt?.words];
    if (redraw(this.#moves, shape, () => draft && this.#buttons(draft))) {
      this.#hint = "";
      this.#holdOff();
    }
    if (!draft || !this.#view) return;
    this.#drawExtras(draft, this.#view);
    this.#prompt.textContent = this.#doubt?.words ?? (this.#hint || draft.question.prompt);
    this.#prompt.classList.toggle("long", this.#prompt.textContent.length > ONE_LINE);
    this.#prompt.classList.toggle("warning", Boolean(this.#doubt || this.#hint));
    for (const button of this.#moves.querySelectorAll("button")) {
      const move = draft.question.moves.find(({ id }) => id === button.dataset.move);
      if (!move) continue;
      // With cards picked, standing pat is much more likely a slip than a change of heart.
      const stray = move.kind === "choice" && draft.picks.length > 0;
      button.disabled = stray || !draft.answer(move);
      redraw(button.children[1], draft.detail(move), () => draft.detail(move));
    }
    element.disabled = this.locked;
    if (hadFocus && !element.contains(document.activeElement)) element.focus();
  }

  /**
   * @param {Draft} draft
   * @param {View} view
   */
  #drawExtras(draft, view) {
    const { ranged, question } = draft;
    const doubting = this.#doubt !== null;
    redraw(this.#extras, [draft.serial, ranged, question.moves.some(takesCards), doubting], () => {
      this.#amount =
        ranged && !doubting ? new AmountPicker(draft, ranged, view, this.#changed) : null;
      return [this.#amount?.element, draft.picker && this.tray];
    });
    this.#amount?.update();
  }

  #drawOffers() {
    const standing = [...this.#drafts.values()].map((d) => d.question).filter((q) => q.standing);
    /** @param {string} id */
    const open = (id) => {
      this.#opened = this.#opened === id ? null : id;
      this.#doubt = null;
      this.#changed();
      this.element.focus();
    };
    redraw(
      this.offers,
      standing.map(({ id, topic }) => [id, topic]),
      () =>
        standing.map(({ id, topic }) =>
          h(
            "button",
            { "data-offer": id, "data-topic": topic, onclick: () => open(id) },
            `${capital(topic)}…`,
          ),
        ),
    );
    for (const button of this.offers.querySelectorAll("button")) {
      button.setAttribute("aria-expanded", String(button.dataset.offer === this.#opened));
    }
  }

  #holdOff() {
    this.#moves.classList.add("arriving");
    clearTimeout(this.#guard);
    this.#guard = setTimeout(() => this.#moves.classList.remove("arriving"), GUARD_MS);
  }
}
