/** Between the session and the card table: state goes in, answers come out. */

import { announce, complain } from "../base/announce.js";
import { lookOf } from "../base/faces.js";
import { tr } from "../base/language.js";
import { later } from "../base/loading.js";
import { onPrefs, prefs } from "../base/prefs.js";
import { joined } from "../base/words.js";
import { alertTurn } from "../table/alerts.js";
import { reactionName, reactionTray } from "../table/reactions.js";
import { HgTable } from "../table/table.js";
import { unitsOf } from "../table/units.js";
import { WAITS } from "./prompt.js";
import { isHeard, voiceOf } from "./voices.js";

/** @import { Session } from "../net/session.js" */
/** @typedef {{ equity: number, error: number }} Odds */
/** @typedef {{ equity: number[], error: number }} RunOut */

const MOST_SEATS = 10;

/**
 * Those who are seated and were not dealt in, as far as the felt has room. The viewer comes first.
 * @param {Session} session
 */
function lookingOn({ state: { hand }, night, id }) {
  if (!hand) return [];
  const others = night.seats.filter((person) => !hand.people.includes(person));
  others.sort((a, b) => Number(b === id) - Number(a === id));
  return others.slice(0, MOST_SEATS - hand.people.length);
}

/**
 * Everyone's place round the table: those who look on sit after their neighbour in the hand.
 * @param {Session} session
 * @param {string[]} playing
 * @param {string} id
 */
function placeOf({ night: { seats } }, playing, id) {
  if (playing.includes(id)) return playing.indexOf(id);
  const at = seats.indexOf(id);
  const before = [...seats.slice(at + 1), ...seats.slice(0, at)].reverse();
  const back = before.findIndex((person) => playing.includes(person));
  return playing.indexOf(before[back]) + (back + 1) / (MOST_SEATS + 1);
}

/**
 * How amounts are written on this device; null where the chips are real.
 * @param {Session} session
 */
function unitsAt({ night: { format, in_force, call } }, wanted = prefs.amounts) {
  if (format.real_chips) return null;
  return unitsOf(wanted, in_force, call?.blinds[1] ?? 0);
}

/**
 * Amounts that outlast a hand, or that say what a big blind is, are not written in big blinds.
 * @param {Session} session
 */
const steadyUnits = (session) =>
  unitsAt(session, prefs.amounts === "blinds" ? "chips" : prefs.amounts);

/** @param {Session} session */
function stakes(session) {
  const [{ call }, units] = [session.night, steadyUnits(session)];
  if (!call || !units) return "";
  const ante = call.ante && tr("ante {amount}", { amount: units.written(call.ante) });
  return joined([call.blinds.map(units.written).join("/"), ante], ", ");
}

/**
 * The people around the table. Between hands they sit as the next hand will seat them, dealer last.
 * @param {Session} session
 */
function around({ state, night }) {
  if (state.hand) return state.hand.people;
  const first = night.seats.indexOf(night.dealer ?? "") + 1;
  return [...night.seats.slice(first), ...night.seats.slice(0, first)];
}

/**
 * @param {Session} session
 * @param {string} id
 */
function tagOf(session, id) {
  const { night, state } = session;
  const person = night.people[id];
  if (person.leaving) return tr("leaving");
  const bankFrom = state.waiting.find((wait) => wait.person === id)?.bank_from;
  if (bankFrom && session.reached(session.localTime(bankFrom) ?? 0)) return tr("time bank");
  const seat = state.view?.seats[state.hand?.people.indexOf(id) ?? -1];
  if (seat && (seat.status !== "sitting-out" || person.sitting_out)) return undefined;
  if (person.sitting_out) return tr("sitting out");
  if (!person.stack) return tr("no chips");
  if (person.owes && night.call?.blinds.length) return tr("waits for the blind");
  // Whoever has chips, and a seat that the game dealt no cards to, is named by the felt.
  if (seat?.stack) return undefined;
  if (night.call && [...night.call.out, ...night.call.crowded_out].includes(id))
    return tr("dealt out");
  return state.hand ? tr("in next hand") : undefined;
}

/**
 * When the clock on a seat runs out: the turn clock, and after it the time bank.
 * @param {Session} session
 * @param {string} id
 */
function deadlineOf(session, id) {
  const wait = session.state.waiting.find(({ person }) => person === id);
  const bankFrom = session.localTime(wait?.bank_from);
  return bankFrom && !session.reached(bankFrom) ? bankFrom : session.localTime(wait?.deadline);
}

/** @param {Session} session */
function banner(session) {
  const { night } = session;
  if (night.paused) return tr("Paused");
  if (night.waits_for) return WAITS[night.waits_for];
  const own = session.screens?.banner?.(session);
  if (own) return own;
  if (night.next.needs_start && night.seats.length > 1)
    return tr("{game}: ready to start", { game: night.next.game });
  if (night.phase === "waiting") return tr("Waiting for two players with chips");
  if (night.phase !== "calling") return undefined;
  return night.dealer === session.id
    ? tr("Your deal")
    : tr("{name} is choosing a game", { name: session.nameOf(night.dealer) });
}

/**
 * @param {Session} session
 * @param {Odds | undefined} odds The viewer's chances.
 * @param {RunOut | undefined} runOut Everyone's, when all hands are face up.
 */
function scene(session, odds, runOut) {
  const { night, state } = session;
  const people = around(session);
  // A TV has no bar to say which table this is.
  const named = session.tv && session.severalTables && tr("Table {table}", { table: night.table });
  /** @param {number} at */
  const inHand = (at) => ["in", "all-in"].includes(state.view?.seats[at]?.status ?? "");
  return {
    hand: state.hand?.number ?? null,
    view: state.view,
    facts: state.hand ? state.facts : [],
    seats: [...people, ...lookingOn(session)].map((id, at) => ({
      person: session.tv ? undefined : id,
      place: placeOf(session, people, id),
      ...lookOf(night.people[id]),
      ...voiceOf(session, id),
      name: night.people[id].name,
      stack: night.people[id].stack,
      bot: night.people[id].bot,
      away: !night.people[id].online && !night.people[id].bot,
      you: id === session.id,
      dealer: id === (state.hand ? people.at(-1) : night.dealer),
      deadline: deadlineOf(session, id),
      odds: runOut && inHand(at) ? runOut.equity[at] : id === session.id ? odds?.equity : undefined,
      oddsError: (runOut ?? odds)?.error,
      tag: tagOf(session, id),
    })),
    rules: night.call?.rules ?? [],
    overview: night.call?.overview,
    banner: banner(session),
    frozen: !session.online || Boolean(night.paused || night.vote?.stops_play),
    stakes: joined([stakes(session), named], " · "),
    units: unitsAt(session),
  };
}

/**
 * What the viewer's chances depend on, or null when they are not to be shown.
 * @param {Session} session
 */
function oddsKey({ night, state: { hand, view } }) {
  if (!night.in_force.live_odds || !view || view.result || view.seat === null) return null;
  if (!["in", "all-in"].includes(view.seats[view.seat].status)) return null;
  const seats = view.seats.map(({ cards, status }) => [cards, status === "folded"]);
  // Once somebody is all in, each bet changes how much lies in a side pot.
  const allIn = view.seats.some(({ status }) => status === "all-in");
  const stacks = allIn && view.seats.map(({ stack }) => stack);
  return JSON.stringify([hand?.key, seats, view.middle, stacks]);
}

/**
 * Say aloud what the felt shows between hands, and ring for the dealer.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
function announceDeals(session, signal) {
  session.watchFor(
    () => session.dealsNow && session.night.hands,
    () => alertTurn(session.dealsNow, tr("Your deal")),
    signal,
  );
  function words() {
    const { phase, call, dealer } = session.night;
    if (phase === "ended") return tr("The night is over.");
    if (call?.pace === "now") return call.name;
    if (phase !== "called" || !call) return banner(session);
    const out = session.namesOf(call.crowded_out);
    return joined([
      tr("{name} calls {game}.", { name: session.nameOf(dealer), game: call.name }),
      out && tr("Sitting out: {names}.", { names: out }),
    ]);
  }
  session.watchFor(words, () => announce(words() ?? ""), signal);
}

/**
 * Reactions go out and are said aloud, and a tap on a seat opens that person's sheet.
 * @param {Session} session
 * @param {HgTable} table
 * @param {AbortSignal} signal
 */
function connectPeople(session, table, signal) {
  const tray = reactionTray((reaction) => session.send("react", { reaction }).catch(complain));
  table.corner.append(tray);
  const latest = () =>
    Math.max(0, ...Object.values(session.night.people).map((it) => it.reacted_at));
  let heard = latest();
  session.watch(() => {
    tray.hidden = !session.seated || !prefs.chatToasts;
    for (const [id, { name, reaction, reacted_at: at }] of Object.entries(session.night.people)) {
      if (at > heard && session.night.seats.includes(id) && isHeard(session, id))
        announce(tr("{name} reacts: {reaction}", { name, reaction: reactionName(reaction) }));
    }
    heard = latest();
  }, signal);
  table.addEventListener("person", (event) => {
    const id = /** @type {CustomEvent} */ (event).detail;
    later("room/person.js", () => import("./person.js"))
      .then(({ openPerson }) => openPerson(session, id, () => steadyUnits(session)))
      .catch(complain);
  });
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function cardTable(session, signal) {
  const table = new HgTable({ tv: session.tv });
  /** @type {Odds | undefined} */
  let odds;
  /** @type {RunOut | undefined} */
  let runOut;
  const show = () => table.show(scene(session, odds, runOut));

  const street = () => session.state.hand?.interval === "streets" && session.state.facts.length;
  session.watchFor(
    street,
    async () => {
      const asked = street();
      runOut = undefined;
      const answer =
        asked && (await session.get(`run-out?watching=${session.night.table}`).catch(() => null));
      if (!answer || asked !== street()) return;
      runOut = answer;
      show();
    },
    signal,
  );

  session.watchFor(
    () => oddsKey(session),
    async () => {
      const key = oddsKey(session);
      odds = undefined;
      // A rough figure first, then sharper ones. A dropped request is worth one more try.
      for (let detail = 0, tries = 2; key && tries > 0; ) {
        const answer = await session.get(`odds?detail=${detail}`).catch(() => null);
        if (key !== oddsKey(session)) return;
        if (answer) [odds, detail] = [answer, detail + 1];
        tries = answer ? 2 * Number(answer.sharper) : tries - 1;
        show();
      }
    },
    signal,
  );
  // The caller attaches the table before its first drawing.
  queueMicrotask(() => session.watch(show, signal));
  announceDeals(session, signal);
  connectPeople(session, table, signal);
  signal.addEventListener("abort", onPrefs(show));

  table.addEventListener("answer", async (event) => {
    const answer = { hand: session.state.hand?.key, .../** @type {CustomEvent} */ (event).detail };
    const taken = await session.send("answer", answer).catch(complain);
    if (!taken) table.refused();
  });
  return table;
}
