/** A game with its options, before it is called: how it plays, and the form to change it. */

import { h } from "../base/dom.js";
import { column, rowSection } from "../base/elements.js";
import { tr } from "../base/language.js";
import { patch } from "../base/patch.js";
import { complaint } from "../base/refusal.js";
import { sentence } from "../base/words.js";
import { optionRows } from "./options.js";
import { rulesCard } from "./rules-card.js";

/** @import { Session } from "../net/session.js" */
/** @import { GameForm } from "../messages.js" */
/** @import { Options } from "../net/types.js" */

const TYPING_MS = 150;

export class Preview {
  /** @type {string[]} */
  twists = [];
  /** @type {GameForm | null} */
  form = null;
  /** Why the game cannot be called like this. */
  problem = "";
  rules = h("div");
  controls = column();

  #session;
  #changed;
  #timer = 0;
  #turns = 0;
  #asking = Promise.resolve();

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
    return this.#queryFor(this.options);
  }

  /** @param {Options} options */
  #queryFor(options) {
    const twists = this.twists.map((twist) => ["twist", twist]);
    return String(new URLSearchParams([["options", JSON.stringify(options)], ...twists]));
  }

  /**
   * @param {Options} options
   * @returns {Promise<GameForm>}
   */
  #fetch(options) {
    return this.#session.get(`games/${this.game}?${this.#queryFor(options)}`);
  }

  /**
   * One option can take others off the form, where they could never be unset. Forget those.
   * @param {string} name
   */
  async #makeRoomFor(name) {
    if (!(name in this.options)) return;
    const { form, error } = await this.#fetch({ [name]: this.options[name] });
    for (const other of error ? [] : Object.keys(this.options)) {
      if (!form.some((field) => field.name === other)) delete this.options[other];
    }
  }

  /** Wait until `form` is about the last twist that was tapped. */
  settled() {
    return this.#asking;
  }

  /** @param {string} [edited] The option that was just changed. */
  refresh(edited = "") {
    this.#asking = this.#ask(edited);
    return this.#asking;
  }

  /** @param {string} edited */
  async #ask(edited) {
    const turn = ++this.#turns;
    try {
      let answer = await this.#fetch(this.options);
      if (answer.error && edited) {
        await this.#makeRoomFor(edited);
        answer = await this.#fetch(this.options);
      }
      if (turn !== this.#turns) return;
      this.form = answer;
      this.problem = answer.error ? sentence(answer.error) : "";
      this.#draw(answer);
    } catch (error) {
      if (turn !== this.#turns) return;
      this.problem = complaint(error);
    }
    this.#changed();
  }

  /** @param {GameForm} form */
  #draw({ rules, overview, form }) {
    /** @param {string} name */
    const edited = (name) => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.refresh(name), TYPING_MS);
    };
    /** @type {(title: string, common: boolean) => HTMLElement | false} */
    const group = (title, common) => {
      const fields = form.filter((field) => field.common === common);
      return rowSection(title, optionRows(fields, this.options, edited));
    };
    if (rules.length) patch(this.rules, rulesCard(overview, rules));
    if (form.length)
      patch(this.controls, group(tr("This game"), false), group(tr("Stakes and more"), true));
  }
}
