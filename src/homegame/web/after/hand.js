/** One past hand, to step through as the viewer saw it. */

import { action, row } from "../base/controls.js";
import { rowList } from "../base/elements.js";
import { lookOf } from "../base/faces.js";
import { tr } from "../base/language.js";
import { later } from "../base/loading.js";
import { prefs } from "../base/prefs.js";
import { openSheet } from "../base/sheet.js";
import { HgReplay } from "../table/replay.js";
import { unitsOf } from "../table/units.js";

/** @import { Session } from "../net/session.js" */
/** @import { PastHand } from "../net/types.js" */

/**
 * The viewer's choice of units, by what chips stood for when a hand or a night was played.
 * @param {{ unit_cents: number, currency: string, big_blind?: number }} worth
 */
export const pastUnits = (worth) => unitsOf(prefs.amounts, worth, worth.big_blind ?? 0);

/** @type {(session: Session, hand: PastHand) => unknown} */
function download(session, { summary, phh }) {
  /** @param {string} form */
  const as = (form) => () => session.download(`hands/${summary.number}/${form}`);
  if (!phh) return as("script")();
  const forms = [
    row(tr("Download hand script"), "", as("script")),
    row(tr("Download PHH"), "", as("phh")),
  ];
  return openSheet(tr("Download this hand"), rowList(forms));
}

/**
 * @param {Session} session
 * @param {number} number
 * @param {number} [step] Where to begin.
 */
export async function openHand(session, number, step) {
  /** @type {PastHand} */
  const hand = await session.get(`hands/${number}`);
  const replay = new HgReplay();
  const units = pastUnits(hand.worth);
  async function share() {
    const { openShareHand } = await later(
      "relive/share-hand.js",
      () => import("../relive/share-hand.js"),
    );
    await openShareHand(session, number, hand.seat !== null, hand.real_chips ? null : units);
  }
  const foot = [
    hand.seat !== null &&
      !(hand.rules_differ || hand.real_chips) &&
      action(tr("Coach"), () => void replay.openCoach()),
    !(hand.moved || hand.real_chips) && action(tr("Download"), () => download(session, hand)),
    action(tr("Share"), share),
  ];
  const time = session.timeOf(hand.summary.at);
  const sheet = openSheet(tr("The hand at {time}", { time }), replay, { foot });
  sheet.dialog.classList.add("whole");
  const looks = hand.people.map((id) => lookOf(session.night.people[id]));
  /** @param {number} to */
  const odds = (to) => session.get(`hands/${number}/odds?step=${to}`);
  const advice = () => session.get(`hands/${number}/coach`);
  replay.show({ ...hand, looks, odds, advice, units }, step);
}
