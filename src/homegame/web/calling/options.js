/** Controls for a game's options, made from the fields that its definition gives. */

import { select, setting, toggle, wholeNumber } from "../base/controls.js";
import { h } from "../base/dom.js";
import { icon } from "../base/icons.js";
import { capital, tr } from "../base/language.js";
import { later } from "../base/loading.js";

/** @import { SettingField as Field } from "../messages.js" */
/** @import { Options } from "../net/types.js" */
/** @typedef {Options[string] | undefined} Value Undefined leaves the option to each game. */

const UNSET = tr("Usual");

/** @type {(field: Field, value: string, set: (value: Value) => void, optional?: boolean) => HTMLElement} */
export function choiceOf({ choices, labels }, value, set, optional = false) {
  const shown = choices.map((choice, at) => [String(choice), capital(labels[at])]);
  if (optional) shown.unshift(["", UNSET]);
  return select(shown, value, (chosen) => set(choices.find((one) => String(one) === chosen)));
}

/**
 * @param {Field} field
 * @param {Value} value
 * @param {(value: Value) => void} set
 * @param {boolean} optional
 */
function control(field, value, set, optional) {
  const { kind, label, least, most, value: usual } = field;
  const text = [value ?? ""].flat().join(" ");
  /** @param {boolean | string} entered */
  const enter = (entered) => set(optional ? entered || undefined : entered);
  if (kind === "bool") return toggle(Boolean(value), enter);
  if (kind === "choice") return choiceOf(field, text, set, optional);
  if (kind === "int") {
    return wholeNumber({
      value: text,
      placeholder: optional ? UNSET : String(usual),
      min: least,
      max: most,
      oninput: ({ target }) => set(target.value ? target.valueAsNumber : undefined),
    });
  }
  const input = h("input", {
    value: text,
    placeholder: optional ? UNSET : tr("None"),
    maxlength: 100,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: ({ target }) => enter(target.value),
  });
  if (kind !== "cards") return input;
  /** @param {{ target: Element }} event */
  async function onclick({ target }) {
    const box = /** @type {HTMLInputElement} */ (target.closest(".cards-control")?.firstChild);
    const { pickCards } = await later("calling/pick-cards.js", () => import("./pick-cards.js"));
    // The server's spelling of what was typed, unless the typing is all that there is.
    pickCards(label, kind, optional ? box.value : String(usual), (cards) => {
      box.value = cards;
      enter(cards);
    });
  }
  const pick = h(
    "button",
    { class: "icon-button", "aria-label": tr("Tap cards: {label}", { label }), onclick },
    icon("cards"),
  );
  return h("span", { class: "cards-control" }, input, pick);
}

/**
 * @param {Field[]} fields
 * @param {Options} options What the user has set. Changed in place.
 * @param {(name: string) => void} changed
 * @param {{ optional?: boolean }} [settings] `optional` is for a form that covers every game: an
 *   option that is not set shows as blank, and can be made blank again.
 */
export function optionRows(fields, options, changed, { optional = false } = {}) {
  return fields.map((field) => {
    /** @param {Value} value */
    function set(value) {
      if (value === undefined) delete options[field.name];
      else options[field.name] = value;
      changed(field.name);
    }
    const value = options[field.name] ?? (optional ? undefined : field.value);
    const input = control(field, value, set, optional);
    (input.querySelector("input") ?? input).setAttribute("name", field.name);
    return setting(field.label, field.help, input);
  });
}
