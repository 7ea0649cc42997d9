/** Following the game: its stakes, what is wild, where the hand is, and what has happened. */

import { h } from "../base/dom.js";
import { column } from "../base/elements.js";
import { icon } from "../base/icons.js";
import { capital, tr } from "../base/language.js";
import { patch } from "../base/patch.js";
import { openSheet } from "../base/sheet.js";
import { dealPicture, rulesCard, rulesList } from "../calling/rules-card.js";
import { drawLog, linesOf, withSuits } from "./log.js";
import { openStory } from "./outcome.js";
import { CHIPS } from "./units.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Scene, SeenFact, View } from "./types.js" */

/** @typedef {Pick<Scene, "rules" | "overview" | "stakes" | "units">} About */

/** @param {View} view */
function whereItIs({ result, deal, street }) {
  if (result) return result.hands.length > 0 ? tr("Showdown") : tr("Hand over");
  const step = deal?.over ? tr("Settled") : capital(street ?? "");
  return deal ? tr("Deal {n} · {step}", { n: deal.number, step }) : step;
}

/** @param {View} view */
const wildWords = ({ wild }) =>
  wild.map(({ what, why, nothing, private: secret }) =>
    h(
      "span",
      { class: secret ? "rule secret" : "rule" },
      h("b", {}, nothing ? tr("Nothing is wild") : tr("Wild: {what}", { what })),
      why && h("span", {}, " · ", withSuits(why)),
    ),
  );

/** @type {(view: View, about: About) => Child} */
function rulesOf(view, { rules = [], overview }) {
  const now = view.result ? view.stages.length : view.stage;
  if (overview?.picture.length === view.stages.length) return rulesCard(overview, rules, now);
  const stages = view.stages.map((title) => ({
    title,
    own: [],
    table: [],
    bet: false,
    again: false,
  }));
  return [dealPicture(stages, now), rulesList(rules)];
}

/** @type {(name: "book" | "list", label: string, key: string, onclick: () => void) => HTMLElement} */
const tool = (name, label, key, onclick) =>
  h(
    "button",
    { class: `quiet ${name}`, "aria-label": label, "aria-keyshortcuts": key, onclick },
    icon(name),
    h("span", {}, label),
  );

export class Guide {
  bar = h("div", { class: "guide" });
  #sideLog = h("ol", { class: "hand-log" });
  /** The log, for screens with room to keep it open. */
  side = h(
    "section",
    { class: "side-log", "aria-label": tr("Log of the hand"), tabindex: 0 },
    this.#sideLog,
  );
  #rules = column();
  #log = h("ol", { class: "hand-log" });
  /** @type {[View, SeenFact[], About] | null} */
  #drawn = null;
  /** @type {[View, SeenFact[], About] | null} The hand before, for anyone who had not read its end. */
  last = null;
  #sideShows = false;

  constructor() {
    new ResizeObserver(([{ contentRect }]) => {
      this.#sideShows = contentRect.width > 0;
      if (this.#drawn) this.#drawLogs(...this.#drawn);
    }).observe(this.side);
  }

  /** @type {(view: View, facts: SeenFact[], about: About) => void} */
  draw(view, facts, about) {
    this.#drawn = [view, facts, about];
    const title = h(
      "p",
      { class: "title" },
      h("span", { class: "street" }, whereItIs(view)),
      h("span", {}, h("b", {}, view.name), about.stakes && ` · ${about.stakes}`),
    );
    patch(
      this.bar,
      view.name
        ? [
            title,
            tool("book", tr("Rules"), "?", () => this.openRules()),
            tool("list", tr("Log"), "L", () => this.openLog()),
            view.wild.length > 0 && h("p", { class: "wild" }, wildWords(view)),
          ]
        : this.last &&
            h("button", { class: "quiet", onclick: () => this.#openLast() }, tr("Last hand")),
    );
    this.#drawLogs(view, facts, about);
    if (this.#rules.isConnected) patch(this.#rules, rulesOf(view, about));
  }

  /** @type {(view: View, facts: SeenFact[], about: About) => void} */
  #drawLogs(view, facts, { units }) {
    for (const list of [this.#sideShows && this.#sideLog, this.#log.isConnected && this.#log]) {
      if (list) drawLog(list, linesOf(facts, view, units ?? CHIPS));
    }
  }

  #openLast() {
    if (!this.last) return;
    const [view, facts, { units = CHIPS }] = this.last;
    openStory(tr("Last hand: {game}", { game: view.name }), view, facts, units);
  }

  openRules() {
    if (!this.#drawn?.[0].name) return;
    openSheet(this.#drawn[0].name, this.#rules);
    this.draw(...this.#drawn);
  }

  openLog() {
    if (!this.#drawn) return;
    this.#log.replaceChildren();
    openSheet(tr("This hand so far"), this.#log, {
      tall: true,
      foot:
        this.last &&
        h("button", { onclick: () => this.#openLast() }, tr("How the last hand ended")),
    });
    this.draw(...this.#drawn);
  }
}
