/** Trying a game before it is called: what bots make of it, and a hand against them. */

import { action, mainAction } from "../base/controls.js";
import { h } from "../base/dom.js";
import { definitions, problemNote, smallPrint } from "../base/elements.js";
import { showAnswer } from "../base/fetched.js";
import { tr, trn } from "../base/language.js";
import { complaint } from "../base/refusal.js";
import { openSheet } from "../base/sheet.js";
import { chips } from "../base/words.js";

import { post } from "../net/api.js";
import { percent } from "../table/chips.js";
import { adviceItem, adviceList } from "../table/coach.js";
import { HgTable } from "../table/table.js";

/** @import { Practice, Trial } from "../messages.js" */
/** @import { Session } from "../net/session.js" */

/** A guess at a person's decision, to turn a count of them into minutes. */
const SECONDS_A_DECISION = 6;
const BOT_PAUSE_MS = 300;
const FEWEST = 4;

/** @param {Trial} trial */
function findings({ players, hands, usually, showdowns, decisions, pot, pot_error: error }) {
  const minutes = Math.max(1, Math.round((decisions * SECONDS_A_DECISION) / 60));
  const time = trn("{n} minute", "{n} minutes", minutes);
  const facts = [
    [tr("Usually wins"), usually || tr("No hand was shown")],
    [tr("Shown down"), tr("{percent} of hands", { percent: percent(showdowns) })],
    [
      tr("A hand takes"),
      trn("{n} decision, about {time}", "{n} decisions, about {time}", Math.round(decisions), {
        time,
      }),
    ],
    [tr("Average pot"), chips(Math.round(pot)) + (error ? ` ± ${chips(Math.round(error))}` : "")],
  ];
  const method = trn(
    "From {n} hand between {bots} bots, at {seconds} seconds a decision.",
    "From {n} hands between {bots} bots, at {seconds} seconds a decision.",
    hands,
    { bots: players, seconds: SECONDS_A_DECISION },
  );
  return [h("dl", { class: "findings" }, definitions(facts)), smallPrint(method)];
}

/** @type {(text: string, players: number) => void} */
function openPractice(text, players) {
  const table = new HgTable({ practice: true });
  const sheet = openSheet(tr("A hand against bots"), table);
  sheet.dialog.classList.add("whole");
  /** @type {Practice["answers"]} */
  let answers = [];
  let seed = 0;
  /** Requests go one at a time, since each builds on the last one's moves. */
  let queue = Promise.resolve();
  const again = mainAction(tr("Deal again"), deal);
  const problem = problemNote();
  /** @type {Practice["advice"]} */
  let advice = [];
  const coach = action(tr("Coach"), () => {
    const items = advice.map((each) => adviceItem(each, each.stage));
    openSheet(tr("Your decisions"), adviceList(items), { tall: true });
  });
  coach.hidden = true;
  table.between.append(coach, again);
  table.notices.append(problem);

  /** @param {Practice["answers"]} more */
  async function step(more) {
    const hand = seed;
    if (sheet.signal.aborted) return;
    /** @type {Practice | string} */
    const now = await post("/api/maker/practice", {
      text,
      players,
      seed,
      answers: [...answers, ...more],
    }).catch(complaint);
    if (hand !== seed) return;
    problem.textContent = typeof now === "string" ? now : "";
    if (typeof now === "string") return table.refused();
    ({ answers, advice } = now);
    const { view, facts, rules, overview } = now;
    coach.hidden = !view.result;
    const last = view.seats.length - 1;
    const seats = view.seats.map((seat, at) => ({ ...seat, bot: at > 0, dealer: at === last }));
    table.show({ hand, view, facts, seats, rules, overview });
    if (now.bots_turn) setTimeout(play, BOT_PAUSE_MS, []);
  }
  /** @param {Practice["answers"]} more */
  function play(more) {
    queue = queue.then(() => step(more));
  }
  function deal() {
    [seed, answers] = [crypto.getRandomValues(new Uint32Array(1))[0], []];
    play([]);
  }
  table.addEventListener("answer", (event) => {
    const { question, move, amount, picks } = /** @type {CustomEvent} */ (event).detail;
    play([[question, move, amount, picks]]);
  });
  deal();
}

/**
 * @param {Session} session
 * @param {string} text The game's file.
 */
export function openTrial(session, text) {
  const players = Math.max(FEWEST, session.players.length);
  const body = h("div", { class: "stack", role: "status" }, tr("Bots are playing it…"));
  const foot = mainAction(tr("Play a hand against bots"), () => openPractice(text, players));
  openSheet(tr("Try it"), [smallPrint(tr("Nobody else at the table sees this.")), body], {
    tall: true,
    foot,
  });
  showAnswer(body, post("/api/maker/trial", { text, players }), findings);
}
