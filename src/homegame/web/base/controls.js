/** The controls that forms and menus are made of. */

import { complain } from "./announce.js";
import { h } from "./dom.js";
import { problemNote } from "./elements.js";
import { icon } from "./icons.js";
import { tr } from "./language.js";
import { complaint } from "./refusal.js";
import { openSheet } from "./sheet.js";
import { inSeconds, minutesAndSeconds } from "./words.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * Run `work` unless `button` is still busy with the last tap.
 * @param {Element} button
 * @param {() => unknown} work
 * @param {(error: unknown) => void} failed
 */
async function once(button, work, failed) {
  if (button.hasAttribute("data-busy")) return;
  button.toggleAttribute("data-busy", true);
  try {
    await work();
  } catch (error) {
    failed(error);
  } finally {
    button.removeAttribute("data-busy");
  }
}

/**
 * A button that ignores double taps and shows a refusal as a toast.
 * @param {Child} label
 * @param {() => unknown} work
 * @param {Attributes} [attributes]
 */
export function action(label, work, attributes = {}) {
  /** @param {Event & { currentTarget: Element }} event */
  const onclick = (event) => once(event.currentTarget, work, complain);
  return h("button", { ...attributes, onclick }, label);
}

/** @type {typeof action} The one that goes ahead. */
export const mainAction = (label, work, attributes) =>
  action(label, work, { class: "primary", ...attributes });

/** @type {(label: Child, pressed: boolean, work: () => unknown, attributes?: Attributes) => HTMLElement} */
export const toggleButton = (label, pressed, work, attributes) =>
  action(label, work, { "aria-pressed": pressed, ...attributes });

/** @type {(picture: Parameters<typeof icon>[0], label: string, work: () => unknown, attributes?: Attributes) => HTMLElement} */
export const iconButton = (picture, label, work, attributes) =>
  action(icon(picture), work, { class: "icon-button", "aria-label": label, ...attributes });

/**
 * One line of a menu.
 * @param {string} label
 * @param {string} help
 * @param {() => unknown} work
 * @param {Attributes} [attributes]
 */
export function row(label, help, work, attributes = {}) {
  return action([labelled(label, help), icon("next")], work, {
    class: "row",
    "data-key": label,
    ...attributes,
  });
}

/**
 * @param {Child} label
 * @param {Child} help
 */
export function labelled(label, help) {
  return h("span", { class: "labelled" }, h("span", {}, label), help ? h("small", {}, help) : null);
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help = "") {
  return h(
    "label",
    { class: "field" },
    h("span", {}, label),
    control,
    help && h("small", {}, help),
  );
}

/**
 * A control beside its label.
 * @param {string} label
 * @param {string} help
 * @param {HTMLElement} control
 */
export function setting(label, help, control) {
  return h("label", { class: "setting", "data-key": label }, labelled(label, help), control);
}

/**
 * A `setting` for buttons, which a tap on the label must not press.
 * @type {(label: string, help: string, control: HTMLElement) => HTMLElement}
 */
export const plainSetting = (label, help, control) =>
  h("div", { class: "setting", "data-key": label }, labelled(label, help), control);

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} [change]
 */
export function toggle(checked, change) {
  return h("input", {
    type: "checkbox",
    role: "switch",
    checked,
    onchange: (event) => change?.(event.target.checked),
  });
}

/** @type {(label: string, help: string, checked: boolean, change: (checked: boolean) => unknown) => HTMLElement} */
export const switchSetting = (label, help, checked, change) =>
  setting(label, help, toggle(checked, change));

/** @type {(value: string | undefined, maxlength: number, attributes?: Attributes) => HTMLInputElement} */
export const requiredText = (value, maxlength, attributes) =>
  h("input", { value, required: true, maxlength, ...attributes });

/** @param {Attributes} attributes */
export function wholeNumber(attributes) {
  return h("input", { type: "number", inputmode: "numeric", step: 1, ...attributes });
}

/** @param {number | null} value */
export const optionalNumber = (value) =>
  wholeNumber({ value: value || null, min: 1, placeholder: tr("None") });

/**
 * @param {(string | number)[][] | Record<string, string>} choices Each value with its label.
 * @param {string | number} chosen
 * @param {(value: string) => unknown} [change]
 * @param {Attributes} [attributes]
 */
export function select(choices, chosen, change, attributes = {}) {
  const options = (Array.isArray(choices) ? choices : Object.entries(choices)).map(
    ([value, label]) =>
      h("option", { value, selected: String(value) === String(chosen), "data-key": value }, label),
  );
  return h("select", { ...attributes, onchange: ({ target }) => change?.(target.value) }, options);
}

/**
 * Panels of which one shows at a time. Hidden ones keep what was typed in them.
 * @param {Record<string, HTMLElement>} panels
 * @param {string} [first] The name of the one to start on.
 * @returns {HTMLElement[]}
 */
export function tabs(panels, first = "") {
  const buttons = Object.keys(panels).map((name, at) =>
    h("button", { onclick: () => show(at) }, name),
  );
  /** @param {number} chosen */
  function show(chosen) {
    Object.values(panels).forEach((panel, at) => {
      panel.hidden = at !== chosen;
      buttons[at].setAttribute("aria-pressed", String(at === chosen));
    });
  }
  show(Math.max(0, Object.keys(panels).indexOf(first)));
  return [h("div", { class: "tabs" }, buttons), ...Object.values(panels)];
}

/**
 * A form that the page handles itself.
 * @type {(attributes: Attributes, submit: (form: HTMLFormElement) => unknown, ...fields: Child[]) => HTMLElement}
 */
export function formOf(attributes, submit, ...fields) {
  /** @param {Event & { currentTarget: HTMLFormElement }} event */
  function onsubmit(event) {
    event.preventDefault();
    submit(event.currentTarget);
  }
  return h("form", { ...attributes, onsubmit }, fields);
}

/** @type {(button: Element, work: () => unknown, problem: Element) => Promise<void>} A refusal shows in `problem`. */
export const submitOnce = (button, work, problem) =>
  once(button, work, (error) => problem.replaceChildren(complaint(error)));

let forms = 0;

/**
 * A sheet that closes once `submit` succeeds. A refusal shows above the button, and all that was
 * typed stays.
 * @param {string} title
 * @param {Child} fields
 * @param {string} label
 * @param {() => Promise<unknown>} submit
 * @param {{ tall?: boolean }} [options]
 */
export function formSheet(title, fields, label, submit, options = {}) {
  const id = `form-${++forms}`;
  const problem = problemNote();
  const button = h("button", { class: "primary", type: "submit", form: id }, label);
  const send = () => submitOnce(button, () => submit().then(sheet.close), problem);
  const form = formOf(
    { id, class: "stack", oninput: () => problem.replaceChildren() },
    send,
    fields,
  );
  const sheet = openSheet(title, form, { ...options, foot: [problem, button] });
  return { ...sheet, problem };
}

/** The time left until its `until` attribute, in milliseconds on this browser's clock. */
export class Countdown extends HTMLElement {
  text = this.attachShadow({ mode: "open" });
  #timer = 0;

  /** @param {number} left In seconds. */
  show(left) {
    this.text.textContent = left > 99 ? minutesAndSeconds(left) : inSeconds(Math.max(0, left));
  }

  connectedCallback() {
    const tick = () =>
      this.show(Math.ceil((Number(this.getAttribute("until")) - Date.now()) / 1000));
    tick();
    this.#timer = setInterval(tick, 200);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }
}
customElements.define("hg-countdown", Countdown);

/** @param {number | undefined} until */
export function countdown(until) {
  if (!until) return null;
  const element = document.createElement("hg-countdown");
  element.setAttribute("until", String(until));
  element.setAttribute("aria-hidden", "true");
  return element;
}
