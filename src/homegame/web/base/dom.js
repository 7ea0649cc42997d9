/** Building elements. Text only ever goes in as text, so nobody's name can become markup. */

/** @typedef {Node | string | number | false | null | undefined | Child[]} Child */
/** @typedef {Record<string, number | string>} Style Custom properties; a number is in pixels. */
/** @typedef {Record<string, string | number | boolean | null | undefined | Style | ((event: any) => unknown)>} Attributes */

/** @type {WeakMap<EventTarget, Record<string, (event: Event) => unknown>>} */
const handlers = new WeakMap();

/** @param {Event} event */
function dispatch(event) {
  if (event.currentTarget) handlers.get(event.currentTarget)?.[event.type]?.(event);
}

/**
 * Give `element` the handlers that `h` gave `model`, in place of its own.
 * @param {Element} element
 * @param {Element} model
 */
export function copyHandlers(element, model) {
  const named = handlers.get(model) ?? {};
  handlers.set(element, named);
  for (const type of Object.keys(named)) element.addEventListener(type, dispatch);
}

/**
 * The page's security policy forbids `style` attributes, but not the style object.
 * @param {HTMLElement | SVGElement} element
 * @param {Style} style
 */
function setStyle(element, style) {
  for (const [name, value] of Object.entries(style)) {
    const text = typeof value === "number" ? `${value.toFixed(2)}px` : value;
    element.style.setProperty(`--${name}`, text);
  }
}

/** @param {unknown[]} children */
function nodes(children) {
  return children
    .flat(Infinity)
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      handlers.set(element, { ...handlers.get(element), [name.slice(2)]: value });
      element.addEventListener(name.slice(2), dispatch);
    } else if (value === null || value === undefined) continue;
    else if (typeof value === "object") setStyle(element, value);
    else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else if (value) element.setAttribute(name, "");
  }
  element.append(...nodes(children));
  return element;
}

/**
 * `h("button", { class: "primary", disabled: false, onclick: go }, "Deal")`
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const defaults = tag === "button" ? { type: "button" } : {};
  return build(document.createElement(tag), { ...defaults, ...attributes }, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replace all that is in `parent`.
 * @param {Element} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodes(children));
}

/**
 * A class list: `classes("seat", { own: true, away: false })` is "seat own".
 * @param {string} base
 * @param {Record<string, unknown>} states
 */
export function classes(base, states) {
  return [base, ...Object.keys(states).filter((name) => states[name])].join(" ").trim();
}

/** The open dialog on top, outside which the page is inert; or else the body. */
export const topLayer = () =>
  [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
