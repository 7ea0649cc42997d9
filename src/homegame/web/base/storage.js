/** What this browser remembers. Where storage is blocked, it lasts until the page closes. */

const PREFIX = "homegame:";
/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    if (!unsaved.has(key)) return JSON.parse(localStorage.getItem(PREFIX + key) ?? "") ?? otherwise;
  } catch {
    // Missing, unreadable and blocked all come to the same.
  }
  return /** @type {T} */ (unsaved.get(key) ?? otherwise);
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * Hear when another tab changes `key`.
 * @param {string} key
 * @param {() => void} listener
 */
export function onRemembered(key, listener) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
}
