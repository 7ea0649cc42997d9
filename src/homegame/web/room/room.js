/** A table's page: the bar, the card table, and what floats over it. */

import { announce, toast } from "../base/announce.js";
import { action, iconButton, mainAction } from "../base/controls.js";
import { fill, h } from "../base/dom.js";
import { linkButton, loadingNote, pillRow } from "../base/elements.js";
import { icon } from "../base/icons.js";
import { tr, trc, trn } from "../base/language.js";
import { later } from "../base/loading.js";
import { joined } from "../base/words.js";
import { offerZone } from "../host/zone.js";
import { rememberVisit, showCover } from "../lobby.js";
import { followAddress, tvCorner } from "../people/invite.js";
import { openClaim, openJoin } from "../people/join.js";
import { setPinOnceIn } from "../people/pins.js";
import { beckon } from "./beckon.js";
import { chatButton } from "./chat.js";
import { dock, doorDock, stepButton } from "./dock.js";
import { nextHandButton } from "./manners.js";
import { openMenu } from "./menu.js";
import { notices } from "./notices.js";
import { placard } from "./placard.js";
import { promptFor } from "./prompt.js";
import { cardTable } from "./scene.js";
import { followTables, openLedger, openStart, openTables } from "./sheets.js";

/** @import { Session } from "../net/session.js" */

/** @param {Session} session */
function subtitle(session) {
  const { night } = session;
  if (!session.online) return h("p", { class: "dropped" }, tr("Connection lost. Reconnecting…"));
  const parts = [
    night.number > 1 && tr("Night {n}", { n: night.number }),
    night.phase === "ended"
      ? trc("the night is", "Over")
      : session.severalTables
        ? tr("Table {table}", { table: night.table })
        : !session.screens?.screen &&
          !session.betweenNights &&
          tr("Hand {n}", { n: night.hands + (session.state.hand ? 0 : 1) }),
    night.deals_left !== null &&
      night.phase !== "ended" &&
      (night.deals_left
        ? trn("last round, {n} deal left", "last round, {n} deals left", night.deals_left)
        : tr("last hand")),
    night.next.hands_left > 0 &&
      trn("{n} more of this game", "{n} more of this game", night.next.hands_left),
    night.paused && tr("paused"),
    (session.tv || !session.id || session.elsewhere) && tr("watching"),
  ];
  return h("p", {}, joined(parts, " · "));
}

/**
 * @param {Session} session
 * @param {HTMLElement} hall
 */
function bar(session, hall) {
  /** @type {(picture: "people" | "chips", label: string, open: (session: Session) => unknown) => HTMLElement} */
  const tool = (picture, label, open) =>
    action([icon(picture), h("span", {}, label)], () => open(session), {
      class: "icon-button",
      "aria-label": label,
    });
  const title = () => [h("h1", {}, session.night.name), subtitle(session)];
  const tables = tool("people", tr("Tables"), openTables);
  session.watch(() => {
    tables.hidden = !session.severalTables || session.night.phase === "ended";
  });
  return h(
    "header",
    { class: "bar" },
    iconButton("menu", tr("Menu"), () => openMenu(session)),
    session.draw(h("div", { class: "bar-title" }), title),
    session.draw(pillRow(), () => nextHandButton(session)),
    tables,
    tool("chips", tr("Ledger"), openLedger),
    chatButton(session, hall),
  );
}

/**
 * Say what changed about this browser's own standing.
 * @param {Session} session
 */
function followStanding(session) {
  let { online, id } = session;
  session.watch(() => {
    if (online !== session.online) {
      announce(online ? tr("Connection lost. Reconnecting.") : tr("Connected again."), {
        interrupt: true,
      });
    }
    if (online && !session.online && session.connection.pending) {
      toast(tr("Your last tap will count, once, when the connection is back."));
    }
    if (id && !session.id) toast(tr("This device no longer holds your seat. You are watching."));
    ({ online, id } = session);
  });
}

/**
 * Tonight's screen: the card table, or the format's own.
 * @param {Session} session
 * @param {AbortSignal} signal Aborted when the format changes.
 */
function screenOf(session, signal) {
  const { screen, strip, foot } = session.screens ?? {};
  if (screen) {
    const own = h("div", { class: "format-screen", tabindex: 0 });
    const asks = () =>
      !session.tv &&
      h("section", { class: "notices", "aria-label": tr("Notices") }, notices(session));
    session.draw(own, () => [asks(), screen(session), doorDock(session)], signal);
    return [own];
  }
  const table = cardTable(session, signal);
  const above = h("div", { class: "format-strip" });
  session.draw(above, () => strip?.(session), signal);
  session.draw(table.between, () => dock(session), signal);
  session.draw(table.placard, () => placard(session), signal);
  session.draw(table.notices, () => notices(session), signal);
  const below = h("div", { class: "format-foot" });
  if (foot) session.draw(below, () => foot(session), signal);
  return [above, table, below];
}

/**
 * @param {Session} session
 * @param {HTMLElement} floor
 * @returns {Promise<void>} Once it is first drawn.
 */
function followFormat(session, floor) {
  let shown = new AbortController();
  const atHome = () => session.betweenNights && !session.tv;
  let playing = !atHome();
  return new Promise((drawn) => {
    async function show() {
      shown.abort();
      shown = new AbortController();
      const { signal } = shown;
      fill(floor, loadingNote());
      await session.loadFormat(session.night.format.kind);
      const home = atHome() && (await later("home/home.js", () => import("../home/home.js")));
      if (signal.aborted) return;
      const justEnded = playing && session.night.phase === "ended";
      const screen = home ? home.homeScreen(session, signal, justEnded) : screenOf(session, signal);
      playing = !home;
      fill(floor, screen, session.tv && tvCorner(session));
      session.redraw();
      drawn();
    }
    // Heard before the drawings are, so that none is asked to draw another format's state.
    session.watchFor(() => [session.night.format.kind, atHome() && session.night.number], show);
  });
}

/** @param {Session} session */
function atTheDoor(session) {
  if (session.tv) return linkButton("/tv", tr("Pair this TV"));
  const { words, steps } = promptFor(session);
  return [session.you.request && h("p", {}, words), steps.map((step) => stepButton(session, step))];
}

/**
 * What someone sees while the host has yet to let them in.
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {string | null} claim
 */
function showDoor(root, session, claim) {
  const panel = h("div", { class: "panel stack", role: "status" });
  showCover(root, session.night.name, tr("The host lets each player in."), panel);
  session.draw(panel, () => session.you.outside && atTheDoor(session));
  if (claim) openClaim(session, claim);
  else if (!session.tv && !session.you.request) openJoin(session);
}

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {string | null} claim
 */
async function enter(root, session, claim) {
  const floor = h("main", { class: "floor" });
  const hall = h("div", { class: "hall" }, floor);
  const drawn = followFormat(session, floor);
  fill(root, h("div", { class: "page" }, bar(session, hall), hall));
  followStanding(session);
  followAddress(session);
  beckon(session);
  const untilTheySplit = new AbortController();
  function follow() {
    if (!session.severalTables) return;
    // If its code does not arrive, the next change asks again.
    followTables(session).then(
      () => untilTheySplit.abort(),
      () => {},
    );
  }
  session.watch(follow, untilTheySplit.signal);
  session.watchFor(
    () => [session.night.name, session.table],
    () => {
      document.title = `${session.night.name} · homegame`;
      rememberVisit({ id: session.table, name: session.night.name });
    },
  );
  await drawn;
  session.onChangeOf(
    () => session.night.number,
    () => session.setsUp && openStart(session),
  );
  if (claim) openClaim(session, claim);
  else if (session.betweenNights) return;
  else if (session.setsUp) await openStart(session);
  else if (!session.tv && !session.id && !session.you.request) openJoin(session);
}

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {string | null} claim The code in a link that hands over a seat.
 */
export function showRoom(root, session, claim) {
  offerZone(session);
  setPinOnceIn(session);
  let entered = false;
  let knocked = false;
  session.watchFor(
    () => [session.connection.status, session.state.you?.outside],
    () => {
      const { status } = session.connection;
      if (status === "no-table") {
        const words = tr("Check that the whole link was copied, or ask your host for it again.");
        showCover(root, tr("No such table"), words, linkButton("/", tr("Go to the front page")));
      } else if (status === "outdated") {
        const reload = mainAction(tr("Reload"), () => location.reload());
        const words = tr("This page is from before that. Your seat is safe.");
        showCover(root, tr("The table was upgraded"), words, reload);
      } else if (!session.ready) {
        const words =
          status === "dropped"
            ? tr("The table is not answering. Still trying…")
            : tr("Finding your table…");
        showCover(root, "homegame", words);
      } else if (session.you.outside) {
        // A fresh page keeps nothing of the table from someone who has been removed.
        if (entered) location.reload();
        else if (!knocked) showDoor(root, session, claim);
        knocked = true;
      } else if (!entered) {
        entered = true;
        enter(root, session, knocked ? null : claim);
      }
    },
  );
}
