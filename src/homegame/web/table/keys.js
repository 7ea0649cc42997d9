/**
 * Keys that save tabbing: a move's first letter, digits for cards or an amount, Enter to send
 * them, Escape to step back, L for the log and ? for the rules.
 */

import { topLayer } from "../base/dom.js";

/** @import { Dock } from "./dock.js" */
/** @import { Guide } from "./guide.js" */

/**
 * Whether the keyboard is the table's, and not that of a dialog or the chat.
 * @param {HTMLElement} table
 */
export function hasKeyboard(table) {
  const top = topLayer();
  const focus = document.activeElement;
  return top.contains(table) && (table.contains(focus) || Boolean(focus?.contains(table)));
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement} table
 * @param {Dock} dock
 * @param {Guide} guide
 */
export function onKey(event, table, dock, guide) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || !hasKeyboard(table)) return;
  const key = event.key.toUpperCase();
  const field = /** @type {HTMLElement | null} */ (dock.element.querySelector(".figure"));
  const typing = event.target instanceof HTMLInputElement && event.target.type !== "range";
  if (typing && event.target !== field) return;
  const buttons = [...dock.element.querySelectorAll("button")];
  const move = buttons.find((button) => button.getAttribute("aria-keyshortcuts") === key);
  if (/^\d$/.test(key)) {
    // The digit then lands in the field that has just taken the focus.
    if (field && !typing) field.focus();
    else dock.pick((Number(key) + 9) % 10);
    return;
  }
  if (move) move.click();
  else if (key === "ENTER" && !(event.target instanceof HTMLButtonElement)) {
    if (event.target instanceof HTMLInputElement || dock.draft?.picks.length) dock.finish();
  } else if (key === "ESCAPE") dock.back();
  else if (key === "L") guide.openLog();
  else if (key === "?") guide.openRules();
  else return;
  event.preventDefault();
}
