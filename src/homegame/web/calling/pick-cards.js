/** Choosing ranks and cards by tapping them: what is wild, or what a rule watches for. */

import { h } from "../base/dom.js";
import { column, heading, pillRow } from "../base/elements.js";
import { capital, tr } from "../base/language.js";
import { patch } from "../base/patch.js";
import { openSheet } from "../base/sheet.js";
import { cardsIn, inWords, NAMED_SETS, ofRank, toggled } from "./card-sets.js";
import { cardGrid, DECK, RANKS } from "./deck.js";

/**
 * @param {string} title
 * @param {string} kind A setting's kind: "cards", "ranks", or "rank" for exactly one.
 * @param {string} value
 * @param {(value: string) => void} done Called once, with what was chosen when the sheet closed.
 */
export function pickCards(title, kind, value, done) {
  let text = value;
  const body = column();
  /** @param {string[]} some */
  const has = (some) => some.every((card) => cardsIn(text).has(card));
  /** @param {string[]} some */
  const toggle = (some) => {
    text = toggled(kind === "rank" ? "" : text, some);
    draw();
  };
  function draw() {
    const named = Object.entries(NAMED_SETS).map(([name, some]) =>
      h("button", { "aria-pressed": has(some), onclick: () => toggle(some) }, capital(name)),
    );
    patch(
      body,
      heading(kind === "rank" ? tr("One rank") : tr("Whole ranks")),
      cardGrid(
        tr("Ranks"),
        RANKS,
        (rank) => has(ofRank(rank)),
        (rank) => toggle(ofRank(rank)),
      ),
      kind === "cards" && [
        heading(tr("Single cards")),
        cardGrid(
          tr("Cards"),
          DECK,
          (card) => has([card]),
          (card) => toggle([card]),
        ),
        pillRow(named),
      ],
    );
    summary.textContent = capital(inWords(text)) || tr("None chosen");
  }
  const summary = h("p", { class: "chosen-cards", role: "status" });
  const finish = h("button", { class: "primary", onclick: () => sheet.close() }, tr("Done"));
  function clear() {
    text = "";
    draw();
  }
  const clearing = kind !== "rank" && h("button", { onclick: clear }, tr("Clear"));
  const sheet = openSheet(title, body, { foot: [summary, clearing, finish] });
  sheet.signal.addEventListener("abort", () => text === value || done(text));
  draw();
}
