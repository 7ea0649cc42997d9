/** The night's tables: who sits where, watching another, asking to move, and the waiting list. */

import { complain } from "../base/announce.js";
import { action, labelled, select, setting, toggle } from "../base/controls.js";
import { h } from "../base/dom.js";
import { heading, rowList, smallPrint } from "../base/elements.js";
import { faceOf } from "../base/faces.js";
import { tr, trn } from "../base/language.js";
import { loadStyles } from "../base/loading.js";
import { confirmSheet, liveSheet } from "../base/sheet.js";
import { chips } from "../base/words.js";

/** @import { SeenSeating, SeenSeats } from "../messages.js" */
/** @import { Session } from "../net/session.js" */

await loadStyles(new URL("tables.css", import.meta.url));

const SIZES = [10, 9, 8, 7, 6, 5, 4, 3];
/** How long a TV stays at a table that has no hand. */
const IDLE_MS = 15_000;

/**
 * @param {Session} session
 * @param {string} other
 */
async function askToSwap(session, other) {
  const name = session.nameOf(other);
  const words = tr("If they agree, you change tables between hands, and owe no blind for it.");
  if (await confirmSheet(tr("Swap with {name}?", { name }), words, tr("Ask"))) {
    await session.send("swap", { other });
  }
}

/** @type {(session: Session, id: string, maySwap: boolean) => HTMLElement} */
function sitter(session, id, maySwap) {
  const person = session.night.people[id];
  const stack = !session.night.format.real_chips && h("small", {}, chips(person.stack));
  const content = [faceOf(person), h("bdi", {}, person.name), stack];
  const attributes = { "data-key": id, class: id === session.id ? "mine" : null };
  return maySwap
    ? action(content, () => askToSwap(session, id), attributes)
    : h("div", attributes, content);
}

/** @type {(session: Session, table: SeenSeats, close: () => void) => HTMLElement} */
function tablePanel(session, { id, seats }, close) {
  const { night, you } = session;
  const own = id === you.table;
  const mayMove = Boolean(night.seating && you.table && !own && night.phase !== "ended");
  // The page would only be brought straight back.
  const myTurn = session.state.waiting.some(({ person }) => person === session.id);
  const watch = () => session.send("watch", { table: own ? null : id }).then(close);
  const move = () => session.send("move_to", { table: id });
  const count = trn("{n} player", "{n} players", seats.length);
  const sitters = seats.map((person) => sitter(session, person, mayMove));
  return h(
    "section",
    { class: "table-panel", "data-key": id, "aria-label": tr("Table {table}", { table: id }) },
    h(
      "header",
      {},
      labelled(h("b", {}, tr("Table {table}", { table: id })), count),
      mayMove && action(tr("Move here"), move, { disabled: you.wants === id }),
      id !== night.table &&
        action(own ? tr("Back to my table") : tr("Watch"), watch, { disabled: myTurn }),
    ),
    h("div", { class: "sitters" }, sitters),
  );
}

/** @param {Session} session */
function request(session) {
  const { wants, swap, swap_asks } = session.you;
  const name = session.nameOf(swap);
  const words = swap
    ? swap_asks.includes(swap)
      ? tr("You swap with {name} once you are both out of a hand.", { name })
      : tr("You have asked {name} to swap.", { name })
    : wants &&
      tr(
        "You move to table {table} between hands, once it has a seat and the tables would stay within two players. A swap may be quicker.",
        { table: wants },
      );
  const withdraw = action(tr("Withdraw"), () => session.send("move_to", { table: null }));
  return words && h("div", { class: "notice" }, h("p", { role: "status" }, words), withdraw);
}

/** @type {(session: Session, seating: SeenSeating, attempt: (type: string, fields: object) => void) => HTMLElement} */
function settings(session, { size, one_table, may_split }, attempt) {
  const { host, table, prefers } = session.you;
  const sizes = SIZES.map((n) => [n, chips(n)]);
  const resize = select(sizes, size, (n) => attempt("set_tables", { size: Number(n) }));
  return rowList(
    table &&
      !one_table &&
      setting(
        tr("I am glad to move"),
        tr("You go first when someone has to."),
        toggle(Boolean(prefers?.will_move), (on) => attempt("prefer", { will_move: on })),
      ),
    host && setting(tr("Seats at a table"), "", resize),
    host &&
      may_split &&
      setting(
        tr("One table only"),
        tr("When it is full, there is a waiting list."),
        toggle(one_table, (on) => attempt("set_tables", { one_table: on })),
      ),
  );
}

/** @type {(session: Session, people: string[]) => HTMLElement[]} */
function waitingList(session, people) {
  const lines = people.map((id, at) =>
    h(
      "li",
      { "data-key": id, class: id === session.id ? "mine" : null },
      h("span", {}, `${chips(at + 1)}. `, h("bdi", {}, session.nameOf(id))),
      !session.night.people[id].online && h("span", { class: "muted" }, tr("away")),
    ),
  );
  return [heading(tr("Waiting list")), h("ol", { class: "results" }, lines)];
}

/** @param {Session} session */
export function openTables(session) {
  let refusals = 0;
  /** @type {(type: string, fields: object) => void} */
  function attempt(type, fields) {
    session.send(type, fields).catch((error) => {
      complain(error);
      refusals++;
      session.redraw();
    });
  }
  /** @param {() => void} close */
  function render(close) {
    const { tables, seating } = session.night;
    const waiting = seating?.waiting_list ?? [];
    const swapHelp = seating && session.you.table && session.severalTables;
    return [
      request(session),
      tables.map((table) => tablePanel(session, table, close)),
      swapHelp && smallPrint(tr("Tap a name at another table to swap.")),
      waiting.length > 0 && waitingList(session, waiting),
      // A new key makes new controls, so that a refused one shows what holds again.
      seating && h("div", { "data-key": `set ${refusals}` }, settings(session, seating, attempt)),
    ];
  }
  liveSheet(session, tr("Tables"), render, { tall: true });
}

/**
 * A TV goes on to the next table after each hand, until only one is left.
 * @param {Session} session
 */
function tour(session) {
  let timer = 0;
  function next() {
    const { tables, table } = session.night;
    const { id } = tables[(tables.findIndex((it) => it.id === table) + 1) % tables.length];
    if (id !== table) session.send("watch", { table: id }).catch(() => {});
  }
  let [table, hand] = [session.night.table, session.state.hand?.number];
  session.watchFor(
    () => [session.night.table, session.state.hand?.number, session.night.tables.length],
    () => {
      const handEnded =
        hand && table === session.night.table && hand !== session.state.hand?.number;
      [table, hand] = [session.night.table, session.state.hand?.number];
      clearInterval(timer);
      if (handEnded) next();
      if (!hand) timer = setInterval(next, IDLE_MS);
    },
  );
}

/** @type {WeakSet<Session>} */
const followed = new WeakSet();

/**
 * The server forgets with a socket which table it was watching, so the page asks again.
 * @param {Session} session
 */
export function followTables(session) {
  if (followed.has(session)) return;
  followed.add(session);
  if (session.tv) return tour(session);
  /** @type {string | null} */
  let watched = null;
  session.onChangeOf(
    () => session.online,
    () => {
      if (!session.online) watched = session.seated ? null : session.night.table;
      else if (watched) session.send("watch", { table: watched }).catch(() => {});
    },
  );
}
