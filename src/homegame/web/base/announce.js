/** Telling people what happened: aloud for screen readers, and as toasts. */

import { h, topLayer } from "./dom.js";
import { complaint } from "./refusal.js";

const polite = h("div", { class: "sr-only", "aria-live": "polite" });
const urgent = h("div", { class: "sr-only", "aria-live": "assertive" });
const toasts = h("div", { class: "toasts", popover: "manual", "aria-hidden": true });
const LONGEST_MS = 7000;

/** An open dialog makes the rest of the page inert, so the live regions follow the top one. */
export function raiseAnnouncer() {
  const top = topLayer();
  if (polite.parentNode !== top) top.append(polite, urgent);
  if (!toasts.isConnected) document.body.append(toasts);
  if (toasts.showPopover) {
    if (toasts.matches(":popover-open")) toasts.hidePopover();
    toasts.showPopover();
  } else top.append(toasts);
  keepClearOfTitle();
}

/** Where the top sheet leaves a toast no room above its title, the toast goes just below that. */
function keepClearOfTitle() {
  toasts.style.top = "";
  const sheet = [...document.querySelectorAll("dialog")].findLast((dialog) => dialog.open);
  const title = sheet?.querySelector("h2");
  if (!sheet || !title || !toasts.hasChildNodes()) return;
  // Offsets leave out the slide with which a sheet opens.
  const top = sheet.offsetTop + title.offsetTop;
  if (toasts.getBoundingClientRect().bottom <= top) return;
  toasts.style.top = `calc(${top + title.offsetHeight}px + 0.5rem)`;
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
 * Show `text` for long enough to read, and announce it. A toast lies over the page's title, where
 * it hides no card, and takes no tap. The next one replaces it, but news never replaces an error.
 * @param {string} text
 * @param {{ error?: boolean }} [options]
 */
export function toast(text, { error = false } = {}) {
  announce(text, { interrupt: error });
  if (!error && toasts.querySelector(".error")) return;
  const note = h("p", { class: error ? "toast error" : "toast" }, h("span", {}, text));
  toasts.replaceChildren(note);
  keepClearOfTitle();
  setTimeout(() => note.remove(), Math.min(LONGEST_MS, 2500 + 45 * text.length));
}

/** @param {unknown} error */
export const complain = (error) => toast(complaint(error), { error: true });

raiseAnnouncer();
