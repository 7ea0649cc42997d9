/** Handing text or a link to someone: copying it, or sharing it where the browser can. */

import { toast } from "./announce.js";
import { action, mainAction } from "./controls.js";
import { h, topLayer } from "./dom.js";
import { tr } from "./language.js";
import { Refusal } from "./refusal.js";
import { openSheet } from "./sheet.js";

/** @import { Child } from "./dom.js" */

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const box = h("textarea", { class: "sr-only", readonly: true }, text);
  topLayer().append(box);
  box.select();
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * A button that copies `text`. The text should be on the page as well, for when it cannot.
 * @param {string} label
 * @param {string} text
 */
export function copyButton(label, text) {
  async function copy() {
    // Over plain HTTP there is no clipboard API.
    const copied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (!copied && !copyBySelection(text)) {
      throw new Refusal(
        "refused",
        tr("This browser will not copy. Select the text and copy it there."),
      );
    }
    toast(tr("Copied"));
  }
  return mainAction(label, copy);
}

/**
 * A sheet with a link to copy, or to share where the browser can.
 * @param {string} title
 * @param {Child} content
 * @param {string} url
 */
export function openLink(title, content, url) {
  const share = () => navigator.share({ title: document.title, url }).catch(() => {});
  const box = h("input", {
    class: "link",
    value: url,
    readonly: true,
    "aria-label": tr("Link"),
    onclick: ({ target }) => target.select(),
  });
  const sheet = openSheet(title, content, {
    foot: ["share" in navigator && action(tr("Share…"), share), copyButton(tr("Copy link"), url)],
  });
  sheet.body.append(box);
  return sheet;
}
