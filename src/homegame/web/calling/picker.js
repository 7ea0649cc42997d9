/** The list of games, with its filters and the one field that searches it or takes a call. */

import { action, labelled, select } from "../base/controls.js";
import { h } from "../base/dom.js";
import { column, emptyNote, pillRow, rowSection } from "../base/elements.js";
import { icon } from "../base/icons.js";
import { capital, tr, trn } from "../base/language.js";
import { patch } from "../base/patch.js";
import { calledCard, Listener, queriesOf } from "./said.js";
import { filtersFor, search } from "./search.js";

/** @import { Child } from "../base/dom.js" */
/** @import { CalledGame, GameList, ListedGame, Said } from "../messages.js" */

const EXAMPLE = "7 stud, deuces wild";

/** @param {ListedGame} game */
const familyOf = (game) => (game.house ? tr("House games") : capital(game.family));

/**
 * @param {Pick<ListedGame, "id" | "name" | "summary" | "fits"> & Partial<ListedGame>} game
 * @param {() => unknown} open
 * @param {string} [about] In place of its summary.
 */
export function gameRow(game, open, about = "") {
  const { name } = game;
  const tight =
    !game.fits && !about && h("span", { class: "tag" }, tr("seats {n}", { n: game.max_players }));
  return action([labelled([name, " ", tight], about || game.summary), icon("next")], open, {
    class: "row",
    "data-game": game.id,
    "data-key": `${game.id} ${name} ${about}`,
  });
}

/**
 * @typedef {object} Calling How a picker takes calls in words.
 * @property {(words: string) => Promise<Said>} ask
 * @property {(game: CalledGame, ready: boolean) => Child} buttons What can be done with one. It is
 *   `ready` if it is all that was said, with nothing left to ask.
 */

export class Picker {
  /** @type {HTMLTextAreaElement} */
  #input = h("textarea", {
    rows: 1,
    autocomplete: "off",
    autocapitalize: "off",
    enterkeyhint: "done",
    oninput: () => this.#typed(),
    onkeydown: (event) => {
      if (event.key !== "Enter") return;
      // Or the same key would go on to press whatever has the focus next.
      event.preventDefault();
      if (this.#input.value.trim()) this.#enter();
    },
    // On a phone the keyboard would cover the list.
    autofocus: matchMedia("(pointer: fine)").matches,
  });
  #families = h("div", { class: "families" });
  #pills = pillRow();
  #list = column();
  #finder = h("div", { class: "finder" }, this.#input, this.#families, this.#pills);
  parts = [this.#finder, this.#list];
  /** For the foot of the sheet. */
  foot = h("div", { class: "buttons picker-foot" });
  /** @type {Set<number>} The filters that are on, by position. */
  #on = new Set();
  #family = "";
  #open;
  #extras;
  /** @type {Listener | null} */
  listener = null;

  /**
   * @param {GameList} catalog
   * @param {(game: ListedGame) => unknown} open
   * @param {object} [extras]
   * @param {() => Child} [extras.notices] The only one of these sections that stays in a search.
   * @param {(games: ListedGame[]) => Child} [extras.above]
   * @param {() => Child} [extras.below]
   * @param {() => Child} [extras.foot] The buttons while no call is shown.
   * @param {Calling} [extras.calling]
   */
  constructor(catalog, open, extras = {}) {
    this.catalog = catalog;
    this.#open = open;
    this.#extras = extras;
    const label = extras.calling ? tr("Search games, or say your own") : tr("Search games");
    this.#input.placeholder = this.#input.ariaLabel = label;
    if (extras.calling) {
      this.listener = new Listener(extras.calling.ask, () => this.draw());
      const hint = [tr("Calls are in English:"), " ", h("code", { lang: "en" }, EXAMPLE)];
      this.#input.after(h("p", { class: "call-hint muted small" }, hint));
    }
    this.draw();
  }

  /** The games that pass the search and the filters. */
  get shown() {
    const tests = Object.values(filtersFor(this.catalog.players));
    return this.#found.filter(
      (game) =>
        (!this.#family || familyOf(game) === this.#family) &&
        tests.every((test, at) => !this.#on.has(at) || test(game)),
    );
  }

  /** The server knows a name that is misspelled, or said among other words. */
  get #found() {
    const { games } = this.catalog;
    const called = this.listener?.game;
    const named = games.filter(({ id }) => called?.only_a_name && id === called.id);
    return [...new Set([...named, ...search(games, this.#input.value)])];
  }

  /** The call that is shown. Words that find games, and make none, are only a search. */
  get #call() {
    const said = this.listener?.said;
    if (!said || (said.game?.only_a_name && !said.queries.length)) return null;
    return said.queries.length && this.#found.length ? null : said;
  }

  #typed() {
    this.listener?.hear(this.#input.value.trim());
    this.#narrow();
    this.#input.style.height = "0";
    this.#input.style.height = `${this.#input.scrollHeight + 2}px`;
  }

  /** @param {string} call */
  #reword(call) {
    this.#input.value = call;
    this.#typed();
    return this.listener?.refresh();
  }

  /** Opens the first game that was found. A call is never dealt unseen. */
  async #enter() {
    if (this.listener && !this.listener.current) await this.listener.refresh();
    if (!this.#call) return this.#list.querySelector("button")?.click();
    const next = this.foot.querySelector("button.primary:enabled");
    if (next instanceof HTMLElement) next.focus();
    else this.#input.blur();
  }

  #narrow() {
    this.draw();
    this.#list.parentElement?.scrollTo(0, 0);
  }

  draw() {
    const { games: all, players } = this.catalog;
    const families = [...new Set([...all.filter((game) => game.house), ...all].map(familyOf))];
    const pills = Object.keys(filtersFor(players)).map((label, at) => {
      const onclick = () => {
        if (!this.#on.delete(at)) this.#on.add(at);
        this.#narrow();
      };
      return h("button", { "aria-pressed": this.#on.has(at), onclick }, label);
    });
    const choices = ["", ...families].map((name) => [name, name || tr("All kinds")]);
    const family = select(choices, this.#family, (name) => {
      this.#family = name;
      this.#narrow();
    });
    family.ariaLabel = tr("Kind of game");
    patch(this.#families, family);
    patch(this.#pills, pills);

    const games = this.shown;
    /** @param {ListedGame[]} some */
    const rows = (some) => some.map((game) => gameRow(game, () => this.#open(game)));
    const { notices, above, below, foot, calling } = this.#extras;
    const byFamily = () =>
      families.map((name) =>
        rowSection(name, rows(games.filter((game) => familyOf(game) === name))),
      );
    const sections = this.#input.value.trim()
      ? [rowSection(trn("{n} game", "{n} games", games.length), rows(games))]
      : [above?.(games), byFamily(), below?.()];
    const [said, { listener }] = [this.#call, this];
    const silent = said?.game || games.length > 0 || (listener && !listener.current);
    const none = !silent && emptyNote(listener?.problem || tr("No game matches."));
    const call = said && [
      queriesOf(said, (words) => this.#reword(words)),
      said.game && calledCard(said.game, said.queries.length === 0),
    ];
    this.#finder.classList.toggle("calling", Boolean(said));
    patch(this.#list, notices?.(), call, none, sections);
    patch(this.foot, said?.game ? calling?.buttons(said.game, Boolean(listener?.game)) : foot?.());
  }
}
