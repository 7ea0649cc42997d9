/** Telling people what happened: aloud for screen readers, and as toasts. */

import { h } from "./dom.js";

const polite = h("div", { class: "sr-only", "aria-live": "polite" });
const urgent = h("div", { class: "sr-only", "aria-live": "assertive" });
const toasts = h("div", { class: "toasts", popover: "manual", "aria-hidden": true });
const MOST_TOASTS = 3;

/** An open dialog makes the rest of the page inert, so the live regions follow the top one. */
export function raiseAnnouncer() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (polite.parentNode !== top) top.append(polite, urgent);
  if (!toasts.isConnected) document.body.append(toasts);
  if (toasts.showPopover) {
    if (toasts.matches(":popover-open")) toasts.hidePopover();
    toasts.showPopover();
  } else top.append(toasts);
}

/**
 * Have screen readers say `text`.
 * @param {string} text
 * @param {{ interrupt?: boolean }} [options]
 */
export function announce(text, { interrupt = false } = {}) {
  const line = h("p", {}, text);
  (interrupt ? urgent : polite).append(line);
  setTimeout(() => line.remove(), 10_000);
}

/**
 * Show `text` for long enough to read, and announce it. Toasts never take a tap.
 * @param {string} text
 * @param {{ error?: boolean }} [options]
 */
export function toast(text, { error = false } = {}) {
  for (const old of [...toasts.children]) if (old.textContent === text) old.remove();
  const note = h("p", { class: error ? "toast error" : "toast" }, text);
  toasts.append(note);
  if (toasts.childElementCount > MOST_TOASTS) toasts.firstElementChild?.remove();
  setTimeout(() => note.remove(), 2500 + 45 * text.length);
  announce(text, { interrupt: error });
}

raiseAnnouncer();
