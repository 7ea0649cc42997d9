/** The game being made: its file, what the server last said of it, and the way back. */

import { complaint } from "../base/refusal.js";
import { Watched } from "../base/watched.js";
import { post } from "../net/api.js";

/** @import { Addition, Block, Draft, Palette } from "../messages.js" */

/** @typedef {"steps" | "rules" | "shares"} Section */
/** @typedef {Record<string, any>} File */

const TYPING_MS = 120;

export class Workbench extends Watched {
  /** @type {Draft["game"]} The last that could be built, to show while this one cannot. */
  game = null;
  /** Why the server could not be asked. */
  failure = "";
  /** @type {Promise<void> | null} Settles once `draft` is about `file` as it stands. */
  pending = null;
  /** @type {File[]} */
  #earlier = [];
  #changes = 0;

  /**
   * @param {Palette} palette
   * @param {Draft} draft
   */
  constructor(palette, draft) {
    super();
    this.palette = palette;
    this.draft = draft;
    this.file = draft.file;
    this.game = draft.game;
  }

  get problem() {
    return this.failure || this.draft.error;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @type {(section: Section, at: number) => Block | undefined} */
  blockAt(section, at) {
    return this.palette[section].find(({ name }) => name === this.draft[section][at]?.block);
  }

  /** @param {(file: File) => unknown} change */
  edit(change) {
    this.#earlier.push(structuredClone(this.file));
    change(this.file);
    this.#check();
  }

  undo() {
    this.file = this.#earlier.pop() ?? this.file;
    this.#check();
  }

  /** @type {(section: Section, at: number, name: string, value: unknown) => void} */
  set(section, at, name, value) {
    this.draft[section][at].values[name] = value;
    this.edit((file) => Object.assign(file[section][at], { [name]: value }));
  }

  /**
   * Add a part, with the others that it needs, as one change.
   * @param {Addition} addition
   * @returns {number} Its place.
   */
  add({ section, block, settings, steps, rules }) {
    let place = 0;
    this.edit(() => {
      // The share that a game has without saying so comes first.
      if (section === "shares" && this.draft.shares.length === 0) this.#append(section, block);
      place = this.#append(section, block, settings);
      for (const step of steps) if (!this.#has("steps", step)) this.#append("steps", step);
      for (const rule of rules) if (!this.#has("rules", rule)) this.#append("rules", rule);
    });
    return place;
  }

  /** @type {(section: Section, block: string) => boolean} */
  #has(section, block) {
    return this.draft[section].some((part) => part.block === block);
  }

  /** @type {(section: Section, block: string, settings?: object) => number} */
  #append(section, block, settings = {}) {
    const named = section === "shares" ? {} : { [section.slice(0, -1)]: block };
    this.file[section] = [...(this.file[section] ?? []), { ...named, ...settings }];
    return this.draft[section].push({ block, sentence: [], values: {}, problem: "" }) - 1;
  }

  /**
   * Put another game in place of this one, as a change that can be undone.
   * @param {Draft} draft
   */
  replace(draft) {
    const { name, summary } = this.file;
    this.draft = draft;
    this.edit(() => (this.file = { ...draft.file, name, summary }));
  }

  /**
   * Change a list, in the file and on show alike.
   * @type {(section: Section, change: (list: any[]) => unknown) => void}
   */
  arrange(section, change) {
    change(this.draft[section]);
    this.edit((file) => change(file[section]));
  }

  /** The game's text, once the server has seen the last change. */
  async settled() {
    if (this.failure) this.#check();
    while (this.pending) await this.pending;
    return this.draft.text;
  }

  #check() {
    const turn = ++this.#changes;
    const ask = async () => {
      await new Promise((wake) => setTimeout(wake, TYPING_MS));
      if (turn !== this.#changes) return;
      const answer = await post("/api/maker/draft", { file: this.file }).catch(complaint);
      if (turn !== this.#changes) return;
      this.failure = typeof answer === "string" ? answer : "";
      if (!this.failure) [this.draft, this.file] = [answer, answer.file];
      this.game = this.draft.game ?? this.game;
      this.pending = null;
      this.redraw();
    };
    this.pending = ask();
    this.redraw();
  }
}
