/**
 * Redrawing in place. What is typed, focused or open survives, because elements are kept and only
 * their attributes change. A button that is new or has moved takes no tap for a moment, so a finger
 * already on its way cannot hit the wrong one.
 */

import { copyHandlers, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

const SETTLE_MS = 350;
/** Attributes that belong to the living element and not to its description. */
const KEPT = ["open", "data-settling", "data-busy"];

/**
 * Nodes with the same identity are the same thing. A button is known by its words unless it has a
 * `data-key`.
 * @param {Node} node
 */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const words = node.localName === "button" ? node.textContent : node.className;
  return `${node.localName} ${node.getAttribute("data-key") ?? words}`;
}

/**
 * @param {Element} parent
 * @param {Element} model
 */
function patchChildren(parent, model) {
  const unused = [...parent.childNodes];
  const wanted = [...model.childNodes].map((fresh) => {
    const name = identity(fresh);
    const at = unused.findIndex((old) => identity(old) === name);
    return at < 0 ? fresh : update(unused.splice(at, 1)[0], fresh);
  });
  for (const old of unused) old.remove();
  wanted.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function update(old, fresh) {
  if (old instanceof Element && fresh instanceof Element) {
    for (const name of old.getAttributeNames()) {
      if (!fresh.hasAttribute(name) && !KEPT.includes(name)) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    copyHandlers(old, fresh);
    patchChildren(old, fresh);
  } else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  return old;
}

/** @param {Element} parent */
function places(parent) {
  const buttons = [...parent.querySelectorAll("button")];
  return new Map(buttons.map((button) => [button, button.getBoundingClientRect()]));
}

/**
 * Make `parent` hold `children`, which must be freshly built.
 * @param {Element} parent
 * @param {...Child} children
 */
export function patch(parent, ...children) {
  const before = places(parent);
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  patchChildren(parent, h("div", {}, ...children));
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    // The keyboard's place goes to the container: the next button may be a costly one.
    if (!focused.isConnected && !parent.hasAttribute("tabindex"))
      parent.setAttribute("tabindex", "-1");
    /** @type {HTMLElement} */ (focused.isConnected ? focused : parent).focus({
      preventScroll: true,
    });
  }
  for (const [button, now] of places(parent)) {
    const was = before.get(button);
    if (!now.width || (was && Math.hypot(was.x - now.x, was.y - now.y) < 8)) continue;
    button.toggleAttribute("data-settling", true);
    setTimeout(() => button.removeAttribute("data-settling"), SETTLE_MS);
  }
}
