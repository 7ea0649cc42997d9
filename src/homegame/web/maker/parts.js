/** A game's steps, rules and shares as lists of sentences to tap. */

import { action } from "../base/controls.js";
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { tr } from "../base/language.js";
import { chooseAddition } from "./adding.js";
import { openPart } from "./settings.js";

/** @import { Section, Workbench } from "./workbench.js" */

/** @type {Record<Section, { add: string, change: (n: number) => string, raise: (n: number) => string }>} */
const WORDS = {
  steps: {
    add: tr("Add a step"),
    change: (n) => tr("Change step {n}", { n }),
    raise: (n) => tr("Move step {n} up", { n }),
  },
  rules: {
    add: tr("Add a rule"),
    change: (n) => tr("Change rule {n}", { n }),
    raise: (n) => tr("Move rule {n} up", { n }),
  },
  shares: {
    add: tr("Add a share"),
    change: (n) => tr("Change share {n}", { n }),
    raise: (n) => tr("Move share {n} up", { n }),
  },
};

/**
 * A part's sentence, with a button for the words that each setting decides.
 * @type {(bench: Workbench, section: Section, at: number) => (HTMLElement | string)[]}
 */
function sentenceOf(bench, section, at) {
  const fields = bench.blockAt(section, at)?.fields ?? [];
  /** @type {(HTMLElement | string)[]} */
  const pieces = [];
  for (const [text, setting] of bench.draft[section][at].sentence) {
    const label = fields.find((field) => field.name === setting)?.label;
    const last = pieces.at(-1);
    if (label) {
      const onclick = () => openPart(bench, section, at, setting);
      const button = h("button", { class: "word", title: label, onclick }, text);
      pieces.push(h("span", { class: "unbroken" }, button));
    } else if (last instanceof HTMLElement) {
      // A line may break after any button, so the punctuation that follows one is kept with it.
      const [punctuation] = /^\p{P}*/u.exec(text) ?? [""];
      last.append(punctuation);
      pieces.push(text.slice(punctuation.length));
    } else pieces.push(text);
  }
  return pieces;
}

/** @type {(bench: Workbench, section: Section, at: number) => HTMLElement} */
function partRow(bench, section, at) {
  const { problem, block: name } = bench.draft[section][at];
  const block = bench.blockAt(section, at);
  const words = sentenceOf(bench, section, at);

  /** @type {(label: string, picture: "up" | "sliders", onclick: () => void) => HTMLElement} */
  const tool = (label, picture, onclick) =>
    h(
      "button",
      { class: "icon-button", "data-key": picture, "aria-label": label, onclick },
      icon(picture),
    );
  function raise() {
    bench.arrange(section, (list) => list.splice(at - 1, 0, ...list.splice(at, 1)));
    // The keyboard goes with the step, so that it can be moved again.
    const moved = document.querySelector(`[data-part="${section} ${at - 1}"] .icon-button`);
    if (moved instanceof HTMLElement) moved.focus();
  }
  return h(
    "li",
    { "data-part": `${section} ${at}` },
    section === "steps" && h("span", { class: "muted small" }, at + 1),
    h(
      "p",
      {},
      words.length ? words : (block?.label ?? name),
      problem && h("small", { class: "bad" }, problem),
    ),
    section !== "rules" && at > 0 && tool(WORDS[section].raise(at + 1), "up", raise),
    tool(WORDS[section].change(at + 1), "sliders", () => openPart(bench, section, at)),
  );
}

/** @type {(bench: Workbench, section: Section) => HTMLElement[]} */
export function partList(bench, section) {
  const rows = bench.draft[section].map((_, at) => partRow(bench, section, at));
  const add = () => chooseAddition(bench, section, WORDS[section].add);
  return [
    h("ol", { class: "parts rows" }, rows),
    action([icon("plus"), WORDS[section].add], add, { class: "add-part" }),
  ];
}
