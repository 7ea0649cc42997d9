/** A call in words while it is typed: the game that it makes, and what has to be asked. */

import { action } from "../base/controls.js";
import { h } from "../base/dom.js";
import { heading, pillRow } from "../base/elements.js";
import { tr } from "../base/language.js";
import { complaint } from "../base/refusal.js";
import { dealPicture, rulesList } from "./rules-card.js";

/** @import { CalledGame, Said } from "../messages.js" */

const TYPING_MS = 200;

/** More than the server takes, so that a call which is cut to it is still refused. */
const LONGEST = 700;

/** @param {string} words */
export const callQuery = (words) =>
  new URLSearchParams({ words: [...words].slice(0, LONGEST).join("") });

export class Listener {
  /** @type {Said | null} The latest answer, which may be about earlier words. */
  said = null;
  /** Why there is no answer. */
  problem = "";
  #words = "";
  #answered = "";
  #timer = 0;
  #ask;
  #changed;

  /**
   * @param {(words: string) => Promise<Said>} ask
   * @param {() => void} changed
   */
  constructor(ask, changed) {
    this.#ask = ask;
    this.#changed = changed;
  }

  /** Whether `said` is about the words as they now stand. */
  get current() {
    return this.#answered === this.#words;
  }

  /** The game that those words make, if nothing is left to ask. */
  get game() {
    return (this.current && !this.said?.queries.length && this.said?.game) || null;
  }

  /** @param {string} words */
  hear(words) {
    this.#words = words;
    clearTimeout(this.#timer);
    if (words) this.#timer = setTimeout(() => this.refresh(), TYPING_MS);
    else [this.said, this.problem, this.#answered] = [null, "", ""];
  }

  async refresh() {
    const words = this.#words;
    clearTimeout(this.#timer);
    if (!words) return;
    const answer = await this.#ask(words).catch(complaint);
    if (words !== this.#words) return;
    [this.said, this.problem] = typeof answer === "string" ? [null, answer] : [answer, ""];
    this.#answered = words;
    this.#changed();
  }
}

/**
 * The call with its doubtful words marked, and each question with its answers.
 * @param {Said} said
 * @param {(call: string) => void} reword
 */
export function queriesOf({ pieces, queries }, reword) {
  if (queries.length === 0) return null;
  const marked = pieces.map(([text, asked]) => (asked ? h("mark", {}, text) : text));
  const asked = queries.map(({ words, question, answers }) => {
    const quoted = words.map((some) => [h("q", { lang: "en" }, some), " "]);
    const buttons = answers.map(({ label, call }) => action(label, () => reword(call)));
    const look = { class: "query", "data-key": `${words} ${question}` };
    return h("div", look, h("p", {}, quoted, question), pillRow(buttons));
  });
  return h(
    "div",
    { class: "queries", role: "status", "data-key": "queries" },
    pieces.some(([, isAsked]) => isAsked) && h("p", { class: "marked-call", lang: "en" }, marked),
    asked,
  );
}

/**
 * Every rule is in view, so that the dealer can see each clause in them.
 * @param {CalledGame} game
 * @param {boolean} whole Whether all of the call was understood.
 */
export function calledCard({ name, overview, rules }, whole) {
  return h(
    "section",
    { class: "rules-card called-game", "data-key": "called" },
    heading(whole ? name : tr("Understood so far")),
    dealPicture(overview.picture),
    rulesList(rules),
  );
}
