/** Things that want an answer and are not part of the hand. They float, so nothing shifts. */

import { action, countdown, mainAction } from "../base/controls.js";
import { h } from "../base/dom.js";
import { buttonRow } from "../base/elements.js";
import { tr, trn } from "../base/language.js";
import { joined } from "../base/words.js";
import { sitOutButton } from "../people/absence.js";
import { openBuy } from "../people/join.js";
import { stepButton } from "./dock.js";
import { holdUp } from "./prompt.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Session } from "../net/session.js" */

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
    buttonRow(...buttons),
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
      action(tr("No"), cast(false)),
      mainAction([tr("Agree"), clock], cast(true)),
    );
  }

  const gone = vote.waiting.find((id) => !session.night.people[id].online);
  const mayAsk = ["rules", "bomb"].includes(vote.kind) && (session.you.table || session.you.host);
  return notice(
    vote.id,
    [h("small", {}, vote.text), session.waitingFor(vote.waiting), " ", clock],
    mayAsk && gone !== undefined && sitOutButton(session, gone),
    vote.by === session.id && action(tr("Withdraw"), cast(false)),
  );
}

/** @param {Session} session */
function knocking(session) {
  const [request, ...later] = session.night.requests;
  if (!request || !(session.you.host || session.you.owner)) return null;
  /** @param {boolean} yes */
  const admit = (yes) => () => session.send("admit", { request: request.id, yes });
  const more = later.length ? trn("{n} more waiting.", "{n} more waiting.", later.length) : "";
  const { code, name } = request;
  const returning = request.person && !request.bot;
  const asks = returning
    ? tr("Someone with code {code} asks for {name}'s seat and results.", { code, name })
    : request.bot
      ? tr("{name}, a guest's own bot, asks to join.", { name })
      : tr("{name} asks to join.", { name });
  const advice = returning
    ? tr("Ask {name} for their code. Their old device loses the seat.", { name })
    : tr("Their code is {code}.", { code });
  return notice(
    request.id,
    [asks, h("small", {}, joined([advice, more]))],
    action(tr("Decline"), admit(false)),
    mainAction(tr("Let in"), admit(true)),
  );
}

/** @param {Session} session */
function heldUp(session) {
  const held = holdUp(session, session.connection.linkDown);
  const buttons = held?.steps.map((step) => stepButton(session, step));
  return held && notice(held.words, held.words, buttons);
}

/**
 * In a hand of many deals, someone who has run out can buy their way into the next deal.
 * @param {Session} session
 */
function broke(session) {
  const { hand, view } = session.state;
  if (hand?.interval !== "deals" || !view || view.seat === null) return null;
  if (view.seats[view.seat].stack || !session.you.can_buy) return null;
  const clock = countdown(session.localTime(hand.resumes));
  const buy = mainAction([tr("Buy chips"), clock], () => openBuy(session));
  return notice("broke", tr("You have no chips for the next deal."), buy);
}

/** @param {Session} session */
function displaced(session) {
  const { host, own_host } = session.night;
  if (own_host !== session.id || host === session.id) return null;
  const takeBack = mainAction(tr("Host again"), () => session.send("take_host"));
  return notice(
    "displaced",
    tr("{name} took over while you were away.", { name: session.nameOf(host) }),
    takeBack,
  );
}

/** @type {WeakMap<Session, string | null>} The table whose notice the viewer has put away. */
const settledAt = new WeakMap();

/** @param {Session} session */
function moved(session) {
  const { moved, table } = session.you;
  if (!moved) settledAt.delete(session);
  if (!moved || settledAt.get(session) === table || session.night.phase === "ended") return null;
  function dismiss() {
    settledAt.set(session, table);
    session.redraw();
  }
  const words = session.severalTables
    ? tr("You have moved to table {table}, with all your chips.", { table })
    : tr("Everyone is now at this table.");
  return notice("moved", words, action(tr("OK"), dismiss));
}

/** @param {Session} session */
function swapping(session) {
  const other = session.you.swap_asks.find((id) => id !== session.you.swap);
  if (!other || session.night.phase === "ended") return null;
  /** @param {boolean} yes */
  const answer = (yes) => () => session.send("swap", { other, yes });
  return notice(
    `swap ${other}`,
    tr("{name} asks to swap tables with you.", { name: session.nameOf(other) }),
    action(tr("No"), answer(false)),
    mainAction(tr("Agree"), answer(true)),
  );
}

/**
 * Each notice takes room from the felt, so one that holds nobody up waits until it can be alone.
 * @param {Session} session
 */
export function notices(session) {
  const pressing = [voting, broke, heldUp, knocking, displaced].map((each) => each(session));
  const patient = moved(session) ?? swapping(session);
  return pressing.some(Boolean) ? pressing : [patient];
}
