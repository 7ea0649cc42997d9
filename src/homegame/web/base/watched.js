import { patch } from "./patch.js";

/** Something that changes, and that parts of the page are drawn from. */
export class Watched extends EventTarget {
  /** Tell all who watch that it has changed. */
  redraw() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Call `listener` now and after every change.
   * @param {() => void} listener
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal) {
    this.addEventListener("change", listener, { signal });
    listener();
  }

  /**
   * Keep `element` showing what `render` gives.
   * @param {HTMLElement} element
   * @param {() => import("./dom.js").Child} render
   * @param {AbortSignal} [signal]
   */
  draw(element, render, signal) {
    this.watch(() => patch(element, render()), signal);
    return element;
  }
}
