/** What each kind of evening adds to the page. The server's side is in `session/formats`. */

import { tr } from "../base/language.js";
import { later } from "../base/loading.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Figure } from "../base/elements.js" */
/** @import { Session } from "../net/session.js" */
/** @import { GameChoice } from "../net/types.js" */
/** @import { Openers } from "../room/dock.js" */
/** @import { OwnPrompt } from "../room/prompt.js" */

/**
 * All are optional. Without any, the page is that of a cash game.
 * @typedef {object} Screens
 * @property {(session: Session, wishes: Wishes) => object} [settings] For `choose_format`, or a promise of them.
 * @property {(session: Session) => Child} [screen] Drawn in place of the card table.
 * @property {(session: Session) => Child} [strip] Drawn above the card table.
 * @property {OwnPrompt} [prompt] In place of the usual words and buttons under the table.
 * @property {Openers} [openers] What its own buttons open.
 * @property {(session: Session, person: string) => string} [holding] What they have, in the list of players.
 * @property {(session: Session, person: string) => Figure[]} [figures] On top of a person's sheet.
 * @property {(session: Session) => Child} [menu] Rows in place of Buy chips.
 * @property {(session: Session) => Child} [result] The placard once the night has ended.
 * @property {(session: Session) => string | undefined} [banner] The words on an empty felt.
 * @property {(session: Session, person: string) => Child} [personRows] For the host, on a person's sheet.
 * @property {(session: Session) => Child} [foot] Drawn over the table's dock.
 * @property {string} [leaving] What leaving the table means.
 * @property {boolean} [dealsEveryone] Nobody tops up or misses a blind, and there is no last round.
 * @property {(session: Session) => JoinForm} [entry] In place of the buy-in on joining.
 */

/** @typedef {{ element: Child, label: string, amount: () => number | null }} JoinForm */

/** @typedef {{ cents: number, currency: string, games: GameChoice[], hours: number }} Wishes */

/**
 * @typedef {object} Format
 * @property {string} title
 * @property {string} help
 * @property {boolean} [games] The start screen asks which game is played.
 * @property {boolean} [stakes] It asks for the stakes, and not just a buy-in.
 * @property {boolean} [tournament]
 * @property {boolean} [seatsHost] The host buys in on starting it. Otherwise they may only run it.
 * @property {() => Promise<Screens>} load
 */

/**
 * In the order of the start screen. A format's code is fetched only when it is wanted.
 * @type {Record<string, Format>}
 */
export const FORMATS = {
  cash: {
    title: tr("Cash game"),
    help: tr("All on your phones"),
    ...{ games: true, stakes: true, seatsHost: true },
    load: async () => ({}),
  },
  tournament: {
    title: tr("Tournament"),
    help: tr("All on your phones"),
    ...{ games: true, tournament: true, seatsHost: true },
    load: () => later("formats/tournament/online.js", () => import("./tournament/online.js")),
  },
  "real-chips": {
    title: tr("Real chips"),
    help: tr("Phones hold the cards"),
    ...{ games: true, seatsHost: true },
    load: () =>
      later("formats/real_chips/real_chips.js", () => import("./real_chips/real_chips.js")),
  },
  "chips-only": {
    title: tr("Real cards"),
    help: tr("Phones hold the chips"),
    ...{ games: true, stakes: true },
    load: () =>
      later("formats/chips_only/chips_only.js", () => import("./chips_only/chips_only.js")),
  },
  ledger: {
    title: tr("Just the ledger"),
    help: tr("Real cards and chips"),
    load: () => later("formats/ledger/screen.js", () => import("./ledger/screen.js")),
  },
  "tournament-clock": {
    title: tr("Tournament clock"),
    help: tr("Real cards and chips"),
    tournament: true,
    load: () => later("formats/tournament/real.js", () => import("./tournament/real.js")),
  },
};
