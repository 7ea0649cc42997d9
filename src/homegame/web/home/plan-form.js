/** The host's sheets for a planned night: its form, skipping one, and answering for someone. */

import { action, field, formSheet, select, wholeNumber } from "../base/controls.js";
import { h } from "../base/dom.js";
import { buttonRow, smallPrint } from "../base/elements.js";
import { tr, trc } from "../base/language.js";
import { loadStyles } from "../base/loading.js";
import { confirmSheet } from "../base/sheet.js";
import { cityOf, written } from "./when.js";

/** @import { Session } from "../net/session.js" */

/**
 * As `GET T/plan` sends it.
 * @typedef {object} Plan
 * @property {string} zone
 * @property {string} repeat
 * @property {string} kind
 * @property {string} place
 * @property {number | null} seats
 * @property {{ settings: object, rules: object } | null} terms
 * @property {string} day
 * @property {string} time
 * @property {number} at
 * @property {number} opens
 * @property {number} lapses
 * @property {Record<"yes" | "maybe" | "no" | "waiting", string[]>} guests
 * @property {{ day: string, at: number, skipped: boolean }[]} others
 */

await loadStyles(new URL("home.css", import.meta.url));

const PLACE_LENGTH = 120;
const WEEK_MS = 7 * 86_400_000;

/** @type {Record<string, string>} */
export const REPEATS = {
  once: tr("Just once"),
  weekly: tr("Every week"),
  fortnightly: tr("Every two weeks"),
};

/** @type {["yes" | "maybe" | "no", string][]} */
export const ANSWERS = [
  ["yes", tr("Yes")],
  ["maybe", tr("Maybe")],
  ["no", tr("No")],
];

/**
 * The ways in which a night on that day can repeat.
 * @param {string} day Such as "2026-03-14", or empty.
 * @returns {[string, string][]}
 */
function repeatsFrom(day) {
  const [all, date] = [Object.entries(REPEATS), new Date(`${day}T12:00Z`)];
  if (Number.isNaN(date.getTime())) return all;
  const weekday = written(date.getTime() / 1000, { weekday: "long", timeZone: "UTC" });
  const n = Math.ceil(date.getUTCDate() / 7);
  if (n < 5) all.push(["monthly", tr("The {n:ordinal} {weekday} of each month", { n, weekday })]);
  if (new Date(date.getTime() + WEEK_MS).getUTCMonth() !== date.getUTCMonth()) {
    all.push(["monthly-last", tr("The last {weekday} of each month", { weekday })]);
  }
  return all;
}

/**
 * @param {Session} session
 * @param {Plan | null} plan
 * @param {import("../host/start-form.js").StartForm} terms The start screen's questions.
 */
export function openPlanForm(session, plan, terms) {
  const { night } = session;
  const zone = night.zone || Intl.DateTimeFormat().resolvedOptions().timeZone;
  // The group may have moved to another time zone since the plan was made.
  const planZone = plan?.zone ?? zone;
  let often = plan?.repeat ?? "once";
  const repeat = select([], "", (value) => {
    often = value;
  });
  function offerRepeats() {
    const offered = repeatsFrom(day.value);
    const fits = offered.some(([value]) => value === often);
    const chosen = fits ? often : offered[offered.length - 1][0];
    repeat.replaceChildren(...select(offered, chosen).children);
    repeat.value = chosen;
  }
  const day = h("input", { type: "date", value: plan?.day, required: true, oninput: offerRepeats });
  const time = h("input", { type: "time", value: plan?.time ?? "19:30", required: true });
  const place = h("input", { value: plan?.place, maxlength: PLACE_LENGTH });
  const seats = wholeNumber({ value: plan?.seats, min: 2, max: 200, placeholder: tr("No limit") });
  offerRepeats();

  async function callOff() {
    const words = tr("Its answers go with it. Calendars that have it are not told.");
    const yes = tr("Call off the plan");
    if (!(await confirmSheet(tr("Call off the plan?"), words, yes, "danger"))) return;
    await session.send("delete_plan");
    sheet.close();
  }
  async function skip() {
    await session.send("skip_night", { day: plan?.day });
    sheet.close();
  }
  const fields = [
    h(
      "div",
      { class: "side-by-side" },
      field(tr("Day"), day),
      field(tr("Time in {city}", { city: cityOf(planZone) }), time),
    ),
    plan && smallPrint(tr("For another day, everyone answers afresh.")),
    field(tr("Repeats"), repeat),
    field(trc("where a night is played", "Place"), place, tr("Leave it empty if you play online.")),
    field(tr("Seats"), seats),
    h("div", { class: "start" }, terms.element),
    plan &&
      buttonRow(
        plan.repeat !== "once" && action(tr("Skip the next one"), skip),
        action(tr("Call off the plan"), callOff),
      ),
  ];
  const title = plan ? tr("Change the plan") : tr("Plan a night");
  async function save() {
    const { kind } = terms.answers;
    // The form does not show all of a set-up, such as a tournament's own levels.
    const keep = !terms.changed && (plan?.terms || kind in night.setups);
    return session.send("save_plan", {
      ...{ first: `${day.value}T${time.value}`, zone: planZone, repeat: repeat.value },
      ...{ place: place.value, seats: seats.valueAsNumber || null },
      ...(keep ? { kind } : await terms.choice()),
    });
  }
  const sheet = formSheet(title, fields, tr("Save"), save, { tall: true });
}

/**
 * For someone who has no phone, or who told the host instead.
 * @param {Session} session
 * @param {Plan} plan
 */
export function openAnswerFor(session, { day }) {
  const { humans } = session;
  const person = select(humans, humans.find(([id]) => id !== session.id)?.[0] ?? "");
  const answer = select(ANSWERS, "yes");
  const fields = [field(tr("Player"), person), field(tr("Are they coming?"), answer)];
  formSheet(tr("Answer for someone"), fields, tr("Save"), () =>
    session.send("rsvp", { day, person: person.value, answer: answer.value }),
  );
}
