/** Redrawing only what changed, so that a press, the focus and a card in flight all survive. */

import { fill } from "../base/dom.js";

/** @import { Child } from "../base/dom.js" */

/** @type {WeakMap<Element, string>} */
const contents = new WeakMap();
/** @type {WeakMap<Element, string>} */
const sources = new WeakMap();

/**
 * Refill `parent` unless it was last drawn from the same `data`.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => Child} draw
 * @returns {boolean} Whether it changed.
 */
export function redraw(parent, data, draw) {
  const key = JSON.stringify(data ?? null);
  if (contents.get(parent) === key) return false;
  contents.set(parent, key);
  fill(parent, draw());
  return true;
}

/**
 * Give `parent` one child for each item, keeping those whose item is as it was.
 * @template T
 * @param {Element} parent
 * @param {T[]} items
 * @param {(item: T, at: number) => Element} draw
 */
export function redrawEach(parent, items, draw) {
  items.forEach((item, at) => {
    const key = JSON.stringify(item);
    const old = parent.children[at];
    if (old && sources.get(old) === key) return;
    const made = draw(item, at);
    sources.set(made, key);
    if (old) old.replaceWith(made);
    else parent.append(made);
  });
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
}

/**
 * Set custom properties, in pixels.
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths
 */
export function measure(element, lengths) {
  for (const [name, value] of Object.entries(lengths)) {
    element.style.setProperty(`--${name}`, `${value.toFixed(2)}px`);
  }
}
