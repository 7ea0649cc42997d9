/** A night's review: the three decisions that the coach finds cost the viewer most. */

import { h } from "../base/dom.js";
import { tr, trn } from "../base/language.js";
import { patch } from "../base/patch.js";
import { complaint } from "../base/refusal.js";
import { openSheet } from "../base/sheet.js";
import { adviceItem, adviceList } from "../table/coach.js";
import { pastUnits } from "./hand.js";

/** @import { Advice, HandWorth } from "../messages.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Summary } from "../net/types.js" */

const SHOWN = 3;
const PAGE = 500;

/** @type {(session: Session, night: number, before?: string) => Promise<Summary[]>} */
async function handsOf(session, night, before = "") {
  /** @type {Summary[]} */
  const page = await session.get(`hands?night=${night}&limit=${PAGE}${before}`);
  if (page.length < PAGE) return page;
  return [...page, ...(await handsOf(session, night, `&before=${page.at(-1)?.number}`))];
}

/**
 * Hands are asked about one at a time, and the list so far is shown meanwhile.
 * @param {Session} session
 * @param {number} night
 * @param {(hand: Summary, step: number) => unknown} show
 */
export async function openReview(session, night, show) {
  const progress = h("p", { class: "muted small", role: "status" }, tr("Thinking it over…"));
  const list = h("div");
  const sheet = openSheet(tr("My costliest decisions"), [progress, list], { tall: true });
  /** @type {(Advice & { step: number, worth: HandWorth, hand: Summary })[]} */
  let costliest = [];
  const items = () =>
    costliest.map((advice) => {
      const { name, at } = advice.hand;
      const title = tr("{game} at {time}", { game: name, time: session.timeOf(at) });
      return adviceItem(advice, title, pastUnits(advice.worth), () =>
        show(advice.hand, advice.step),
      );
    });
  try {
    const all = await handsOf(session, night);
    const hands = all.filter((hand) => session.id in hand.net && !hand.voided);
    for (const [done, hand] of hands.entries()) {
      if (sheet.signal.aborted) return;
      progress.textContent = tr("Hand {n} of {all}…", { n: done + 1, all: hands.length });
      /** @type {(Advice & { step: number, worth: HandWorth })[]} */
      const found = await session.get(`hands/${hand.number}/coach`);
      const worse = found.filter((it) => it.verdict === "worse").map((it) => ({ ...it, hand }));
      costliest = [...costliest, ...worse].sort((a, b) => b.cost - a.cost).slice(0, SHOWN);
      if (worse.length > 0) list.replaceChildren(...adviceList(items()));
    }
    progress.textContent = trn("From your {n} hand.", "From your {n} hands.", hands.length);
    if (costliest.length === 0)
      patch(list, adviceList([], tr("No decision clearly cost you chips.")));
  } catch (error) {
    patch(progress, h("span", { class: "problem" }, complaint(error)));
  }
}
