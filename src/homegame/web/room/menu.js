/** The menu. Its first page has what a player needs now, and the rest is one tap further. */

import { action, row } from "../base/controls.js";
import { h } from "../base/dom.js";
import { mutedText, rowList } from "../base/elements.js";
import { icon } from "../base/icons.js";
import { tr } from "../base/language.js";
import { later } from "../base/loading.js";
import { confirmSheet, openSheet } from "../base/sheet.js";
import { openInvite, openSeatLink } from "../people/invite.js";
import { openBuy, openJoin, openRename } from "../people/join.js";
import { openSetPin } from "../people/pins.js";
import { stepButton } from "./dock.js";
import { openPreferences } from "./manners.js";
import { takingOver } from "./prompt.js";
import { openSettings } from "./settings.js";
import {
  openGames,
  openHands,
  openHostTools,
  openKeeping,
  openPairing,
  openPlayers,
  openRules,
  openTables,
} from "./sheets.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Session } from "../net/session.js" */
/** @typedef {(...command: Parameters<Session["send"]>) => () => unknown} Sender */

/**
 * A page of the menu. It stays until the chosen sheet has loaded, or a second tap would land on
 * the table's buttons.
 * @param {Session} session
 * @param {string} title
 * @param {(session: Session, send: Sender) => Child} content
 */
function openPage(session, title, content) {
  const sheet = openSheet(title, null, { passing: true });
  /** @type {Sender} */
  const send =
    (...command) =>
    () => {
      sheet.close();
      return session.send(...command);
    };
  session.draw(sheet.body, () => content(session, send), sheet.signal);
}

/** @param {Session} session */
const dealsCards = (session) => !session.screens?.screen;

/**
 * What the viewer could put to a vote now.
 * @param {Session} session
 * @returns {[label: string, type: string, fields?: object][]}
 */
function requests({ night, you, seated, state: { hand } }) {
  if (!(seated || you.host) || night.phase === "ended" || night.vote) return [];
  const playing = night.phase === "playing";
  const named = { hand: hand?.key };
  /** @type {[possible: unknown, label: string, type: string, fields?: object][]} */
  const all = [
    [you.can_take_back, tr("Take back the last action"), "propose_take_back", named],
    [playing, tr("Void this hand"), "propose_void", named],
    [
      playing && hand?.many_deals && !hand.stopping,
      tr("Stop before the next deal"),
      "propose_stop",
      named,
    ],
    [night.in_force.bomb_ante && !night.next.bomb, tr("Play a bomb pot"), "propose_bomb"],
    [night.changed_games.length, tr("Play the changed house game"), "propose_changed_games"],
  ];
  return all.filter(([possible]) => possible).map(([, ...request]) => request);
}

/** @type {(session: Session, send: Sender) => Child} */
function askingPage(session, send) {
  const possible = requests(session).map(([label, ...command]) => row(label, "", send(...command)));
  const words = possible.length
    ? tr("It happens if everyone agrees.")
    : tr("There is nothing to ask just now.");
  return [mutedText(words), rowList(possible)];
}

/** @param {Session} session */
async function leave(session) {
  const words =
    session.screens?.leaving ??
    tr(
      "If you are in a hand, you play it out first; close the page and it is checked or folded for you. The ledger keeps your result.",
    );
  if (await confirmSheet(tr("Leave the table?"), words, tr("Leave"), "danger")) {
    await session.send("leave");
  }
}

/** @type {(session: Session, send: Sender) => Child} */
function morePage(session, send) {
  const { night, you, me, id, seated } = session;
  const mine = me && [
    seated && dealsCards(session) && row(tr("How I play"), "", () => openPreferences(session)),
    night.seating && row(tr("Tables"), "", () => openTables(session)),
    !session.betweenNights &&
      row(tr("Next night and money"), "", async () =>
        (await later("home/home.js", () => import("../home/home.js"))).openHome(session),
      ),
    row(tr("Change my name"), "", () => openRename(session, id)),
    row(you.pin ? tr("Change my PIN") : tr("Set a PIN"), "", () => openSetPin(session, id)),
    row(tr("Move my seat to another device"), "", () => openSeatLink(session, id)),
  ];
  const going = me?.leaving
    ? row(tr("Stay after all"), "", send("sit"))
    : row(tr("Leave the table"), "", () => leave(session));
  return [
    rowList(mine),
    rowList(
      row(tr("Games"), "", () => openGames(session)),
      !you.outside && row(tr("Download or move the group"), "", () => openKeeping(session)),
      row(tr("Referee a hand with real cards"), "", () => open("/referee")),
      you.owner && row(tr("Sharing, backups and Quit"), "", () => open("/host")),
    ),
    seated && dealsCards(session) && rowList(going),
  ];
}

/** @type {(session: Session, send: Sender) => Child} */
function firstPage(session, send) {
  const { night, you, me, seated } = session;
  /** @type {(name: Parameters<typeof icon>[0], label: string, open: (session: Session) => unknown) => HTMLElement} */
  const tile = (name, label, open) => action([icon(name), label], () => open(session));
  const dealing = dealsCards(session);
  const anyRules = night.format.unused_rules.length < Object.keys(night.rules).length;
  const tiles = [
    tile("invite", tr("Invite"), openInvite),
    me && tile("tv", tr("Show on a TV"), openPairing),
    tile("people", tr("Players"), openPlayers),
    dealing && tile("history", tr("Past hands"), openHands),
    anyRules && tile("scroll", tr("Table rules"), openRules),
    tile("sliders", tr("Settings"), openSettings),
  ];
  const playsOn = night.phase !== "ended";
  const buy = playsOn && you.can_buy > 0 && row(tr("Buy chips"), "", () => openBuy(session));
  const seat = seated && dealing && playsOn;
  const takeOver = takingOver(session);
  return [
    h("div", { class: "tiles" }, tiles),
    rowList(
      me
        ? (session.screens?.menu?.(session) ?? buy)
        : you.request !== "waiting" && row(tr("Join the game"), "", () => openJoin(session)),
      seat &&
        (me?.sitting_out
          ? row(tr("Deal me back in"), "", send("sit_out", { out: false }))
          : row(tr("Sit out"), "", send("sit_out"))),
      // It stays between hands too, so that no row moves under a finger.
      (seat || requests(session).length > 0) &&
        row(tr("Ask the table"), "", () => openPage(session, tr("Ask the table"), askingPage), {
          disabled: !requests(session).length,
        }),
      you.host && row(tr("Host tools"), "", () => openHostTools(session)),
      takeOver && stepButton(session, takeOver, { class: "row", "data-key": "take-over" }),
      row(tr("More"), "", () => openPage(session, tr("More"), morePage)),
    ),
  ];
}

/** @param {Session} session */
export function openMenu(session) {
  openPage(session, session.me?.name ?? tr("Menu"), firstPage);
}
