/** Controls for a game's options, made from the fields that its definition gives. */

import { select, setting, toggle, wholeNumber } from "../base/controls.js";
import { h } from "../base/dom.js";
import { capital } from "../base/words.js";

/** @import { Field, Options } from "../net/types.js" */

/**
 * @param {Field} field
 * @param {Options[string]} value
 * @param {(value: Options[string] | undefined) => void} set Undefined stands for the default.
 */
function control({ kind, choices, least, most, value: usual }, value, set) {
  if (kind === "bool") return toggle(Boolean(value), set);
  if (kind === "choice") {
    /** @type {[string, string][]} */
    const labels = choices
      .map(String)
      .map((choice) => [choice, capital(choice.replaceAll("-", " "))]);
    return select(labels, String(value), (text) =>
      set(choices.find((choice) => String(choice) === text)),
    );
  }
  if (kind === "int") {
    return wholeNumber({
      value: String(value),
      placeholder: String(usual),
      min: least,
      max: most,
      oninput: ({ target }) => set(target.value ? target.valueAsNumber : undefined),
    });
  }
  return h("input", {
    value: [value].flat().join(" "),
    placeholder: "None",
    maxlength: 100,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: ({ target }) => set(target.value),
  });
}

/**
 * @param {Field[]} fields
 * @param {Options} options What the user has set. Changed in place.
 * @param {(name: string) => void} changed
 */
export function optionRows(fields, options, changed) {
  return fields.map((field) => {
    /** @param {Options[string] | undefined} value */
    function set(value) {
      if (value === undefined) delete options[field.name];
      else options[field.name] = value;
      changed(field.name);
    }
    const input = control(field, options[field.name] ?? field.value, set);
    input.name = field.name;
    return setting(field.label, field.help, input);
  });
}
