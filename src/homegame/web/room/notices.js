/** Things that want an answer and are not part of the hand. They float, so nothing shifts. */

import { action, countdown } from "../base/controls.js";
import { h } from "../base/dom.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Session } from "../net/session.js" */

const PRIMARY = { class: "primary" };

/**
 * @param {string} key
 * @param {Child} words
 * @param {...Child} buttons
 */
function notice(key, words, ...buttons) {
  return h(
    "div",
    { class: "notice", "data-key": key },
    h("p", { role: "alert" }, words),
    h("div", { class: "buttons" }, ...buttons),
  );
}

/** @param {Session} session */
function voting(session) {
  const { vote } = session.night;
  if (!vote) return null;
  /** @param {boolean} yes */
  const cast = (yes) => () => session.send("vote", { vote: vote.id, yes });
  const clock = countdown(session.localTime(vote.deadline));
  if (vote.waiting.includes(session.id)) {
    return notice(
      `ask ${vote.id}`,
      vote.text,
      action("No", cast(false)),
      action(["Agree", clock], cast(true), PRIMARY),
    );
  }

  return notice(
    vote.id,
    [h("small", {}, vote.text), session.waitingFor(vote.waiting), " ", clock],
    vote.by === session.id && action("Withdraw", cast(false)),
  );
}

/** @param {Session} session */
function knocking(session) {
  const [request] = session.night.requests;
  if (!request || !(session.you.host || session.you.owner)) return null;
  /** @param {boolean} yes */
  const admit = (yes) => () => session.send("admit", { request: request.id, yes });
  const words = request.person
    ? [
        `Someone asks for ${request.name}'s seat and results.`,
        h("small", {}, `Check with ${request.name} first. Their old device loses the seat.`),
      ]
    : `${request.name} asks to join.`;
  return notice(
    request.id,
    words,
    action("Decline", admit(false)),
    action("Let in", admit(true), PRIMARY),
  );
}

/** @param {Session} session */
function missing(session) {
  const { people, paused } = session.night;
  const wait = session.state.waiting.find(
    ({ person }) => !people[person].online && !people[person].bot,
  );
  if (!wait || !session.you.host || paused) return null;
  const name = session.nameOf(wait.person);
  const act = () => session.send("act_for", { person: wait.person, ask: wait.ask });
  return notice(`away ${wait.person}`, `${name} is away.`, action(`Move for ${name}`, act));
}

/** @param {Session} session */
function paused(session) {
  if (!session.night.paused || !session.you.host) return null;
  const resume = () => session.send("pause", { on: false });
  return notice("paused", "The night is paused.", action("Resume", resume, PRIMARY));
}

/** @param {Session} session */
export function notices(session) {
  return [voting(session), paused(session), knocking(session), missing(session)];
}
