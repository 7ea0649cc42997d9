/** The line under a finished hand that says why it was won, and opens the whole explanation. */

import { h } from "../base/dom.js";
import { capital, tr } from "../base/language.js";
import { later } from "../base/loading.js";
import { patch } from "../base/patch.js";
import { openSheet } from "../base/sheet.js";
import { hasStory, nextBest, onlyReason, tellingIn, whoTookWhat } from "./headline.js";

/** @import { SeenFact, View } from "./types.js" */
/** @import { Units } from "./units.js" */

/**
 * @param {string} title
 * @param {View} view
 * @param {SeenFact[]} facts
 * @param {Units | null} units
 */
export async function openStory(title, view, facts, units) {
  const { story } = await later("table/story.js", () => import("./story.js"));
  openSheet(title, story(view, facts, tellingIn(units)));
}

export class Outcome {
  element = h("div", { class: "outcome", hidden: true });

  /**
   * @param {View} view
   * @param {SeenFact[]} facts
   * @param {Units | null} units
   */
  draw(view, facts, units) {
    this.element.hidden = !hasStory(view, facts);
    if (this.element.hidden || !view.result) return patch(this.element);
    const shares = view.result.pots.flatMap((pot) => pot.shares);
    const why = capital(onlyReason(view));
    // The felt already says who took each half, so a TV adds the reasons.
    const inFull = whoTookWhat(view, view.result).map((who, at) =>
      shares.length === 2 ? `${who} (${shares[at].why})` : who,
    );
    const onclick = () => openStory(tr("How it was won"), view, facts, units);
    patch(
      this.element,
      h(
        "button",
        { "data-key": "why", "aria-haspopup": "dialog", onclick },
        why
          ? h("span", {}, why)
          : [
              h("span", { class: "brief" }, tr("Who took what")),
              h("span", { class: "in-full" }, inFull.join(" · ")),
            ],
        h("span", { class: "in-full" }, nextBest(facts)),
        h("u", {}, tr("Why?")),
      ),
    );
  }
}
