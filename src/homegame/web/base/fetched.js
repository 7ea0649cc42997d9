/** Parts of the page that show an answer of the server's. */

import { action } from "./controls.js";
import { problemNote } from "./elements.js";
import { tr } from "./language.js";
import { patch } from "./patch.js";
import { complaint } from "./refusal.js";

/** @import { Child } from "./dom.js" */
/** @import { Session } from "../net/session.js" */

/** @type {WeakMap<Element, Promise<unknown>>} */
const awaited = new WeakMap();

/**
 * Show the answer to `request` in `element`, or why there is none. If a later request has been made
 * for the same element by then, this one is dropped.
 * @template Answer
 * @param {Element} element
 * @param {Promise<Answer>} request
 * @param {(answer: Answer) => Child} render
 */
export async function showAnswer(element, request, render) {
  awaited.set(element, request);
  const [result] = await Promise.allSettled([request]);
  if (awaited.get(element) !== request) return;
  if (result.status === "fulfilled") patch(element, render(result.value));
  else patch(element, problemNote(complaint(result.reason)));
}

/**
 * The number of the table's latest line. It announces each entry, tick, season and import.
 * @param {Session} session
 */
export const latestNews = (session) => session.state.chat.findLast((line) => !line.person)?.n;

/**
 * Keep `element` showing an answer, and ask again whenever it may be stale.
 * @template Answer
 * @param {Session} session
 * @param {HTMLElement} element
 * @param {object} how
 * @param {() => Promise<Answer>} how.load
 * @param {(answer: Answer) => Child} how.render It is also called on every change of the state.
 * @param {(answer?: Answer) => unknown} [how.depends] It is loaded again when this changes.
 * @param {AbortSignal} how.signal
 */
export function drawFetched(session, element, { load, render, depends, signal }) {
  /** @type {Answer | undefined} */
  let answer;
  let [problem, latest] = ["", 0];

  function draw() {
    const failed = problem && [problemNote(problem), action(tr("Try again"), ask)];
    patch(element, failed || (answer === undefined ? null : render(answer)));
  }

  async function ask() {
    if (!session.online) return;
    const turn = ++latest;
    try {
      const found = await load();
      if (turn === latest) [answer, problem] = [found, ""];
    } catch (error) {
      if (turn === latest) problem = complaint(error);
    }
    if (!signal.aborted) draw();
  }

  const stamp = () => [session.online, session.id, latestNews(session), depends?.(answer)];
  session.watchFor(stamp, ask, signal);
  session.watch(draw, signal);
  return element;
}
