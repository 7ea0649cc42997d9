/** A game with its options, before it is called or kept: how it plays, and the form to change it. */

import { h } from "../base/dom.js";
import { patch } from "../base/patch.js";
import { sentence } from "../base/words.js";
import { optionRows } from "./options.js";

/** @import { Session } from "../net/session.js" */
/** @import { Options, Preview } from "../net/types.js" */

const TYPING_MS = 150;

/** @param {string[]} rules */
export function rulesList(rules) {
  return h(
    "ul",
    { class: "game-rules" },
    rules.map((rule) => h("li", {}, rule)),
  );
}

export class Draft {
  /** @type {string[]} */
  twists = [];
  /** @type {Preview | null} */
  preview = null;
  /** Why the game cannot be called like this. */
  problem = "";
  rules = h("div");
  form = h("div", { class: "stack" });

  #session;
  #changed;
  #timer = 0;

  /**
   * @param {Session} session
   * @param {string} game
   * @param {Options} options
   * @param {() => void} changed Called with each new preview.
   */
  constructor(session, game, options, changed) {
    this.#session = session;
    this.game = game;
    this.options = { ...options };
    this.#changed = changed;
  }

  get query() {
    const twists = this.twists.map((twist) => ["twist", twist]);
    return String(new URLSearchParams([["options", JSON.stringify(this.options)], ...twists]));
  }

  get #path() {
    return `games/${this.game}?${this.query}`;
  }

  /** @returns {Promise<void>} */
  async refresh() {
    const path = this.#path;
    /** @type {Preview | Error} */
    const answer = await this.#session.get(path).catch((error) => error);
    if (path !== this.#path) return;
    if (answer instanceof Error) this.problem = sentence(answer);
    else {
      // One option can take another off the form, and then it could never be unset.
      const gone = Object.keys(this.options).filter(
        (name) => !answer.form.some((field) => field.name === name),
      );
      if (answer.error && answer.form.length && gone.length) {
        for (const name of gone) delete this.options[name];
        return this.refresh();
      }
      this.preview = answer;
      this.problem = answer.error ? sentence(answer.error) : "";
      this.#draw(answer);
    }
    this.#changed();
  }

  /** @param {Preview} preview */
  #draw({ rules, form }) {
    const edited = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.refresh(), TYPING_MS);
    };
    /** @type {(title: string, common: boolean) => HTMLElement | false} */
    const group = (title, common) => {
      const rows = optionRows(
        form.filter((field) => field.common === common),
        this.options,
        edited,
      );
      const parts = [h("h3", { class: "heading" }, title), h("div", { class: "rows" }, rows)];
      return rows.length > 0 && h("section", { "data-key": `${this.game} ${title}` }, parts);
    };
    if (rules.length) patch(this.rules, rulesList(rules));
    if (form.length) patch(this.form, group("This game", false), group("Stakes and more", true));
  }
}
