/**
 * News that nobody may miss, such as what a rule has just done to a player. Each item stays for
 * long enough to read, whatever the table does meanwhile. They lie over the page's title, where
 * they hide no card and no button.
 */

import { h } from "../base/dom.js";
import { patch } from "../base/patch.js";
import { spans } from "./log.js";

/** @typedef {{ text: string, secret?: boolean, kind?: string }} News */

/** The letters that fit at once on a small phone. */
const PAGE = 85;
/** Anything older is left to the log, so that the news does not run far behind the table. */
const MOST_WAITING = 12;

/** @param {number} letters */
export const readingTime = (letters) => 2500 + 40 * letters;

/**
 * How many of `queue` are shown together: at least one.
 * @param {News[]} queue
 */
export function pageLength(queue) {
  let letters = 0;
  const over = queue.findIndex(({ text }) => {
    letters += text.length + 1;
    return letters > PAGE;
  });
  return over < 0 ? queue.length : Math.max(1, over);
}

/** @param {News} news */
const isWild = ({ kind }) => kind === "wild";

export class Callouts {
  element = h("div", { class: "callouts", "aria-hidden": true });
  /** @type {News[]} The first page is on show. */
  #queue = [];
  #shown = 0;
  #timer = 0;

  /** @param {News[]} news */
  add(news) {
    // What was wild a moment ago is no longer true, so it goes at once.
    if (news.some(isWild)) this.dropWild();
    // The same news twice running reads as a stutter.
    for (const item of news) if (item.text !== this.#queue.at(-1)?.text) this.#queue.push(item);
    this.#queue.splice(this.#shown, Math.max(0, this.#queue.length - this.#shown - MOST_WAITING));
    // What fits beside the news on show joins it, and the time starts again.
    if (pageLength(this.#queue) > this.#shown) this.#show();
  }

  dropWild() {
    if (!this.#queue.some(isWild)) return;
    this.#queue = this.#queue.filter((old) => !isWild(old));
    this.#show();
  }

  /** Forget what has yet to show, since it would be taken for news of the cards now being dealt. */
  dropWaiting() {
    this.#queue.length = this.#shown;
  }

  clear() {
    this.#queue = [];
    this.#show();
  }

  #show() {
    clearTimeout(this.#timer);
    this.#shown = pageLength(this.#queue);
    const page = this.#queue.slice(0, this.#shown);

    patch(this.element, page.length > 0 && h("p", { class: "callout" }, spans(page)));
    if (page.length === 0) return;
    const next = () => {
      this.#queue.splice(0, this.#shown);
      this.#show();
    };
    this.#timer = setTimeout(next, readingTime(page.map(({ text }) => text).join(" ").length));
  }
}
