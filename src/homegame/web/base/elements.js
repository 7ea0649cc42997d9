/** The plain elements that sheets and pages are made of. Those that take input are in `controls.js`. */

import { h } from "./dom.js";
import { tr } from "./language.js";
import { signed, tone } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @typedef {[label: string, value: string, tone?: string]} Figure */

/** @type {(tag: keyof HTMLElementTagNameMap, look: string) => (...children: Child[]) => HTMLElement} */
const styled =
  (tag, look) =>
  (...children) =>
    h(tag, { class: look }, children);

export const column = styled("div", "stack");
/** Holds the `row`s of a menu, or `setting`s. */
export const rowList = styled("div", "rows");
export const buttonRow = styled("div", "buttons");
export const pillRow = styled("div", "pills");
export const heading = styled("h3", "heading");
export const mutedText = styled("p", "muted");
export const smallPrint = styled("p", "muted small");
/** Words in the place of a list that has nothing in it. */
export const emptyNote = styled("p", "empty");

export const loadingNote = () => emptyNote(tr("Loading…"));

/** @param {Child} [words] Without any it takes no room, and waits to be filled. */
export const problemNote = (words) => h("p", { class: "problem", role: "alert" }, words);

/** @type {(href: string, label: string) => HTMLElement} */
export const linkButton = (href, label) => h("a", { class: "button", href }, label);

/** @type {(summary: string, ...content: Child[]) => HTMLElement} */
export const folded = (summary, ...content) => h("details", {}, h("summary", {}, summary), content);

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const section = (title, ...content) =>
  h("section", { "data-key": title }, heading(title), content);

/**
 * Nothing if there are no rows.
 * @type {(title: string, rows: HTMLElement[]) => HTMLElement | false}
 */
export const rowSection = (title, rows) => rows.length > 0 && section(title, rowList(rows));

/**
 * A gain or a loss, with its sign and in its color.
 * @type {(net: number, written?: (size: number) => string) => HTMLElement}
 */
export const gain = (net, written) => h("b", { class: tone(net) }, signed(net, written));

/** @type {(...figure: Figure) => HTMLElement} One entry of a `dl`. */
export const figure = (label, value, look) =>
  h("div", {}, h("dt", {}, label), h("dd", { class: look }, value));

/** @type {(pairs: Child[][]) => HTMLElement[][]} The entries of a `dl` that is a grid. */
export const definitions = (pairs) =>
  pairs.map(([term, value]) => [h("dt", {}, term), h("dd", {}, value)]);

/** @param {string[]} titles */
export const columnHeads = (titles) => titles.map((title) => h("th", { scope: "col" }, title));

/** @type {(look: string | null, heads: Child, rows: Child) => HTMLTableElement} */
export const dataTable = (look, heads, rows) =>
  h("table", { class: look }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
