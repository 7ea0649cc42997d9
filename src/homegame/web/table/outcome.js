/** The showdown's story, laid over the felt or beside it until the next hand. */

import { h } from "../base/dom.js";
import { redraw } from "./redraw.js";
import { story } from "./story.js";

/** @import { View } from "./types.js" */

export class Outcome {
  #body = h("div", {
    class: "told",
    role: "group",
    tabindex: 0,
    "aria-label": "The hands and pots",
  });
  #toggle = h("button", { class: "fold-away", onclick: () => this.#fold(!this.#folded) });
  element = h(
    "section",
    { class: "outcome", "aria-label": "Showdown", hidden: true },
    this.#body,
    this.#toggle,
  );
  #folded = false;

  /** @param {View} view */
  draw(view) {
    const result = view.result?.hands.length ? view.result : null;
    this.element.hidden = !result;
    if (redraw(this.#body, result, () => result && story(view))) this.#fold(false);
  }

  /** @param {boolean} folded */
  #fold(folded) {
    this.#folded = folded;
    this.element.classList.toggle("folded", folded);
    this.#toggle.textContent = folded ? "Showdown" : "See the table";
  }
}
