/** Changing one part of a game. Each control is made from what the part's block declares. */

import { action, mainAction, plainSetting, select, setting, toggle } from "../base/controls.js";
import { h } from "../base/dom.js";
import { tr, trn } from "../base/language.js";
import { patch } from "../base/patch.js";
import { openSheet } from "../base/sheet.js";
import { inWords } from "../calling/card-sets.js";
import { choiceOf } from "../calling/options.js";
import { pickCards } from "../calling/pick-cards.js";
import { openLines } from "./table-cards.js";

/** @import { SettingField } from "../messages.js" */
/** @import { Section, Workbench } from "./workbench.js" */

const CARD_KINDS = ["cards", "ranks", "rank"];

/** @type {(field: SettingField, value: number, set: (value: number) => void) => HTMLElement} */
function stepper({ name, label, least, most }, value, set) {
  /** @type {(by: number, name: string, sign: string) => HTMLElement} */
  const step = (by, name, sign) => {
    const onclick = () => set(Math.max(least, Math.min(most, value + by)));
    return h("button", { "aria-label": name, onclick }, sign);
  };
  const input = h("input", {
    name,
    value,
    inputmode: "numeric",
    "aria-label": label,
    maxlength: 9,
    onfocus: ({ target }) => target.select(),
    oninput: ({ target }) => /^-?\d+$/.test(target.value) && set(Number(target.value)),
  });
  return h(
    "span",
    { class: "number-stepper" },
    step(-1, tr("{label}: less", { label }), "−"),
    input,
    step(1, tr("{label}: more", { label }), "+"),
  );
}

/** @type {(bench: Workbench, field: SettingField, value: any, set: (value: any) => void) => HTMLElement} */
function control(bench, field, value, set) {
  const { name, kind, label, help } = field;
  /** @param {HTMLElement} element */
  const labelledRow = (element) => setting(label, help, Object.assign(element, { name }));

  /** @type {(words: string, onclick: () => void) => HTMLElement} */
  const opener = (words, onclick) =>
    plainSetting(
      label,
      help,
      h("button", { name, "data-key": name, "aria-label": `${label}: ${words}`, onclick }, words),
    );
  if (kind === "bool") return labelledRow(toggle(value, set));
  if (kind === "int") return plainSetting(label, help, stepper(field, value, set));
  if (kind === "choice") return labelledRow(choiceOf(field, String(value), set));
  if (CARD_KINDS.includes(kind)) {
    return opener(inWords(value) || tr("Choose"), () => pickCards(label, kind, value, set));
  }
  if (kind === "lines") {
    return opener(value.length ? trn("{n} set", "{n} set", value.length) : tr("Choose"), () =>
      openLines(bench, value, set),
    );
  }
  const text = [value].flat().join(" ");
  const placeholder = kind === "counts" ? "1 2 3" : null;
  return labelledRow(
    h("input", { value: text, placeholder, oninput: ({ target }) => set(target.value) }),
  );
}

/**
 * @param {Workbench} bench
 * @param {Section} section
 * @param {number} at
 * @param {string} [only] The one setting that was tapped in the part's sentence.
 */
export function openPart(bench, section, at, only) {
  const block = bench.blockAt(section, at);
  const fields = block?.fields ?? [];
  /** @type {(name: string) => (value: unknown) => void} */
  const setter = (name) => (value) => bench.set(section, at, name, value);
  const tapped = fields.find(({ name }) => name === only);
  if (tapped && CARD_KINDS.includes(tapped.kind)) {
    const value = bench.draft[section][at].values[tapped.name];
    return pickCards(tapped.label, tapped.kind, value, setter(tapped.name));
  }
  const body = h("div", { class: "rows part-settings" });
  const said = h("p", { class: "part-says", role: "status" });
  /** @param {(list: any[]) => unknown} change */
  const arrange = (change) => {
    sheet.close();
    bench.arrange(section, change);
  };
  const foot = [
    !only && action(tr("Remove"), () => arrange((list) => list.splice(at, 1))),
    !only &&
      action(tr("Repeat"), () => arrange((list) => list.push(structuredClone(list[at]))), {
        title: tr("Add the same again at the end"),
      }),
    only &&
      action(tr("All its settings"), () => {
        sheet.close();
        openPart(bench, section, at);
      }),
    mainAction(tr("Done"), () => sheet.close()),
  ];
  function placeRow() {
    const places = bench.draft.steps.map((_, place) => [place, tr("Step {n}", { n: place + 1 })]);
    /** @param {string} to */
    const move = (to) => arrange((list) => list.splice(Number(to), 0, ...list.splice(at, 1)));
    return setting(tr("Place in the hand"), "", select(places, at, move));
  }
  const tall = !only && fields.length > 3;
  const sheet = openSheet(block?.label ?? tr("Unknown block"), [said, body], { tall, foot });
  bench.watch(() => {
    const { sentence, problem, values } = bench.draft[section][at];
    const rows = fields
      .filter(({ name }) => name in values && (!only || name === only))
      .map((field) => control(bench, field, values[field.name], setter(field.name)));
    const words = sentence.map(([text]) => text).join("") || block?.help;
    patch(said, words, problem && h("b", { class: "bad" }, problem));
    patch(body, rows, !only && section === "steps" && placeRow());
    sheet.dialog.ariaBusy = String(Boolean(bench.pending));
  }, sheet.signal);
}
