/** The card of the next planned night: when and where, who is coming, and starting it. */

import { action, mainAction, toggleButton } from "../base/controls.js";
import { h } from "../base/dom.js";
import { buttonRow, folded, mutedText, pillRow, smallPrint } from "../base/elements.js";
import { faceOf } from "../base/faces.js";
import { drawFetched } from "../base/fetched.js";
import { tr, trc, trn } from "../base/language.js";
import { later } from "../base/loading.js";
import { joined } from "../base/words.js";
import { openJoin } from "../people/join.js";
import { ANSWERS, openAnswerFor, openPlanForm, REPEATS } from "./plan-form.js";
import { daysAway, hours, longDay, shortDay } from "./when.js";

/** @import { Session } from "../net/session.js" */
/** @import { Plan } from "./plan-form.js" */

const DAY_MS = 86_400_000;

/**
 * Whether one of the server's times has come. A timer cannot wait for weeks, so none is set early.
 * @type {(session: Session, at: number) => boolean}
 */
function hasCome(session, at) {
  const local = session.localTime(at) ?? 0;
  return local < Date.now() + DAY_MS && session.reached(local);
}

/** @type {(session: Session, plan: Plan | null) => Promise<void>} */
async function edit(session, plan) {
  const { startForm } = await later("host/start-form.js", () => import("../host/start-form.js"));
  openPlanForm(session, plan, await startForm(session, { kind: plan?.kind, ...plan?.terms }));
}

/** @type {(session: Session, plan: Plan) => Promise<void>} */
async function start(session, { day }) {
  const { openStart, seatHost } = await later("host/start.js", () => import("../host/start.js"));
  const { number } = session.night;
  if (!(await session.send("start_plan", { day }))) return;
  if (session.night.set_up) await seatHost(session);
  // A new night opens its start screen by itself.
  else if (session.night.number === number) await openStart(session);
}

/**
 * Someone who has only just opened the link is asked for their name first.
 * @type {(session: Session, plan: Plan, answer: string) => unknown}
 */
function reply(session, { day }, answer) {
  const send = () => session.send("rsvp", { day, answer });
  if (session.id) return send();
  const { signal } = openJoin(session);
  // If this fails, the card still shows that they have yet to answer.
  signal.addEventListener("abort", () => session.id && send().catch(() => {}));
}

/** @type {(session: Session, plan: Plan) => HTMLElement} */
function ownAnswer(session, plan) {
  const { guests, seats } = plan;
  const place = guests.waiting.indexOf(session.id) + 1;
  const full = guests.yes.length === seats && !guests.yes.includes(session.id);
  const buttons = ANSWERS.map(([answer, label]) =>
    toggleButton(
      label,
      guests[answer].includes(session.id) || (answer === "yes" && place > 0),
      () => reply(session, plan, answer),
    ),
  );
  const words = place
    ? tr("You are {n:ordinal} on the waiting list.", { n: place })
    : full && tr("It is full. Say yes to join the waiting list.");
  return h(
    "fieldset",
    { class: "rsvp" },
    h("legend", {}, tr("Are you coming?")),
    buttonRow(buttons),
    h("p", { class: "small", role: "status" }, words),
  );
}

/** @type {(session: Session, plan: Plan) => HTMLElement} */
function guestList({ night: { people } }, { guests, seats }) {
  const n = guests.yes.length;
  /** @type {[string, string[]][]} */
  const groups = [
    [seats ? tr("Coming: {n} of {seats}", { n, seats }) : tr("Coming: {n}", { n }), guests.yes],
    [tr("Waiting list"), guests.waiting],
    [tr("Maybe"), guests.maybe],
    [tr("Not coming"), guests.no],
  ];
  /** @param {string} id */
  const guest = (id) =>
    id in people && h("dd", { "data-key": id }, faceOf(people[id]), people[id].name);
  const shown = groups.filter(([, ids]) => ids.length);
  return h(
    "dl",
    { class: "guests" },
    shown.map(([title, ids]) => h("div", {}, h("dt", {}, title), ids.map(guest))),
  );
}

/** @type {(session: Session, plan: Plan) => HTMLElement | false} */
function otherNights(session, { others, day }) {
  const mayChange = session.hostMay("skip_night");
  const lines = others.map((it) =>
    h(
      "li",
      { "data-key": it.day },
      h("span", {}, it.skipped ? tr("{day}: no game", { day: shortDay(it.at) }) : shortDay(it.at)),
      mayChange &&
        action(it.skipped ? tr("Put it back") : tr("Skip it"), () =>
          session.send("skip_night", { day: it.day, skip: !it.skipped }),
        ),
    ),
  );
  const skippedNext = others.find((it) => it.day < day);
  const summary = skippedNext
    ? tr("There is no game on {day}", { day: shortDay(skippedNext.at) })
    : tr("Later nights");
  const list = h("ul", { class: "results other-nights" }, lines);
  return lines.length > 0 && folded(summary, list);
}

/** @type {(session: Session, plan: Plan) => import("../base/dom.js").Child} */
function planned(session, plan) {
  const { own, other } = hours(plan.at, plan.zone);
  const often = plan.repeat !== "once" && (REPEATS[plan.repeat] ?? tr("Every month"));
  const seats = plan.seats && trn("{n} seat", "{n} seats", plan.seats);
  const canStart = session.betweenNights && session.you.host && hasCome(session, plan.opens);
  const serverNow = Date.now() - session.connection.skew;
  return [
    h(
      "header",
      {},
      h("h2", { class: "heading" }, tr("Next night")),
      h("span", { class: "tag" }, daysAway(plan.at, serverNow)),
    ),
    h(
      "div",
      { class: "when" },
      h("p", { class: "headline-words" }, longDay(plan.at)),
      h("p", {}, joined([own, plan.place], " · ")),
      smallPrint(joined([other, session.formats[plan.kind]?.title, often, seats], " · ")),
    ),
    canStart && mainAction(tr("Start the night"), () => start(session, plan)),
    ownAnswer(session, plan),
    guestList(session, plan),
    pillRow(
      action(tr("Add to my calendar"), () => session.download("plan.ics")),
      session.hostMay("save_plan") && action(trc("the plan", "Change"), () => edit(session, plan)),
      session.hostMay("save_plan") &&
        action(tr("Answer for someone"), () => openAnswerFor(session, plan)),
    ),
    otherNights(session, plan),
  ];
}

/** @param {Session} session */
function unplanned(session) {
  const mayPlan = session.hostMay("save_plan");
  const words = mayPlan
    ? tr("Pick a date, and see who is coming.")
    : tr("No night is planned yet. It will be here once it is.");
  return [
    h("h2", { class: "heading" }, tr("Next night")),
    mutedText(words),
    mayPlan && action(tr("Plan a night"), () => edit(session, null)),
  ];
}

/** @type {(session: Session, signal: AbortSignal) => HTMLElement} */
export function nextNightCard(session, signal) {
  return drawFetched(session, h("section", { class: "panel stack next-night" }), {
    load: () => /** @type {Promise<Plan | null>} */ (session.get("plan")),
    render: (plan) => (plan ? planned(session, plan) : unplanned(session)),
    depends: (plan) => [session.night.plan, Boolean(plan && hasCome(session, plan.lapses))],
    signal,
  });
}
