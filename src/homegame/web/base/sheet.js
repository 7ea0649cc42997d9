/** Dialogs. The browser's own element brings the focus trap, Escape and the inert page. */

import { raiseAnnouncer } from "./announce.js";
import { classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { tr } from "./language.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Sheet
 * @property {HTMLDialogElement} dialog
 * @property {HTMLElement} body
 * @property {() => void} close
 * @property {(title: string) => void} retitle
 * @property {AbortSignal} signal Aborted when the sheet closes.
 */

/** @type {(() => void) | undefined} Closes the sheet that gives way to the next. */
let giveWay;

/** @type {(() => void)[]} What closes each open sheet, the top one last. */
const closers = [];
let guarded = "";

/** One entry in the history stands for all open sheets, so that Back has something to undo. */
function guardBack() {
  guarded = location.href;
  if (!history.state?.sheet) history.pushState({ sheet: true }, "");
}

addEventListener("popstate", ({ state }) => {
  if (state?.sheet || location.href !== guarded) return;
  const close = closers.at(-1);
  // The entry outlives its sheet, as taking it back on closing would race the next one's opening.
  if (!close) return history.back();
  close();
  if (closers.length) guardBack();
});

/**
 * @param {string} title
 * @param {Child} content
 * @param {{ foot?: Child, tall?: boolean, wide?: boolean, passing?: boolean }} [options] `foot`
 *   stays in view while the content scrolls. A `tall` sheet keeps its height whatever it holds.
 *   A `passing` one closes when another opens.
 * @returns {Sheet}
 */
export function openSheet(title, content, { foot, tall, wide, passing } = {}) {
  giveWay?.();
  giveWay = passing ? close : undefined;
  const closed = new AbortController();
  const body = h("div", { class: "sheet-body stack", tabindex: 0 }, content);
  const shut = h(
    "button",
    { class: "icon-button", "aria-label": tr("Close"), onclick: close },
    icon("close"),
  );
  const dialog = h(
    "dialog",
    { class: classes("sheet", { tall, wide }), "aria-label": title },
    h("div", { class: "sheet-head" }, h("h2", { tabindex: -1 }, title), shut),
    body,
    foot ? h("div", { class: "sheet-foot buttons" }, foot) : null,
  );

  function close() {
    if (closed.signal.aborted) return;
    closers.splice(closers.indexOf(close), 1);
    dialog.close();
    dialog.remove();
    closed.abort();
    raiseAnnouncer();
  }

  // Only a press that began on the backdrop closes: a text selection may end there.
  let outside = false;
  dialog.addEventListener("pointerdown", (event) => {
    outside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => outside && event.target === dialog && close());
  dialog.addEventListener("close", close);
  document.body.append(dialog);
  dialog.showModal();
  closers.push(close);
  guardBack();
  raiseAnnouncer();
  /** @param {string} words */
  function retitle(words) {
    dialog.ariaLabel = words;
    dialog.querySelector("h2")?.replaceChildren(words);
  }
  return { dialog, body, close, retitle, signal: closed.signal };
}

/**
 * A sheet that is drawn afresh whenever `source` changes.
 * @param {import("./watched.js").Watched} source
 * @param {string} title
 * @param {(close: () => void) => Child} render
 * @param {Parameters<typeof openSheet>[2]} [options]
 */
export function liveSheet(source, title, render, options) {
  const sheet = openSheet(title, null, options);
  source.draw(sheet.body, () => render(sheet.close), sheet.signal);
  return sheet;
}

/**
 * Ask once before something that cannot be undone.
 * @param {string} title
 * @param {string} text
 * @param {string} yes The label of the button that goes ahead.
 * @param {"primary" | "danger"} [look] Of that button.
 * @returns {Promise<boolean>}
 */
export function confirmSheet(title, text, yes, look = "primary") {
  return new Promise((resolve) => {
    /** @param {boolean} answer */
    const finish = (answer) => {
      resolve(answer);
      sheet.close();
    };
    const sheet = openSheet(title, h("p", {}, text), {
      foot: [
        h("button", { onclick: () => finish(false) }, tr("Cancel")),
        h("button", { class: look, onclick: () => finish(true) }, yes),
      ],
    });
    sheet.signal.addEventListener("abort", () => resolve(false));
  });
}
