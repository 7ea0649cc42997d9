/** What the host can do to the night as a whole. */

import { field, formSheet, requiredText, row, select, setting } from "../base/controls.js";
import { rowList } from "../base/elements.js";
import { tr } from "../base/language.js";
import { later } from "../base/loading.js";
import { confirmSheet, liveSheet } from "../base/sheet.js";
import { openAccess } from "./access.js";
import { openPlayers } from "./players.js";
import { zoneRow } from "./zone.js";

/** @import { Session } from "../net/session.js" */

const TITLE_LENGTH = 40;
const STRENGTHS = { novice: tr("Novice"), steady: tr("Steady"), smart: tr("Smart") };
let botStrength = "smart";

function strengthField() {
  const choice = select(STRENGTHS, botStrength, (value) => {
    botStrength = value;
  });
  return setting(tr("The next bot"), tr("A smart one learns how you play."), choice);
}

/**
 * @param {Session} session
 * @returns {Promise<boolean>} Whether it began.
 */
export async function nextNight(session) {
  const words = tr(
    "The seats empty, and this night's buy-ins can no longer be corrected. Its ledger stays.",
  );
  return (
    (await confirmSheet(tr("Start the next night?"), words, tr("Start it"))) &&
    session.send("next_night")
  );
}

/** @param {Session} session */
function openRenameTable(session) {
  const name = requiredText(session.night.name, TITLE_LENGTH);
  formSheet(
    tr("Rename the table"),
    field(tr("Table name"), name, tr("Its link stays the same.")),
    tr("Rename"),
    () => session.send("rename_table", { name: name.value }),
  );
}

/**
 * @param {Session} session
 * @param {() => void} close
 */
function tools(session, close) {
  const { night } = session;
  const last = night.last_night;
  /** @type {(type: string, fields?: object) => () => Promise<void>} */
  const send = (type, fields) => () => session.send(type, fields).then(close);

  async function end() {
    const words = tr("A hand in play is finished first. Then everyone sees who pays whom.");
    if (await confirmSheet(tr("End the night?"), words, tr("End the night"), "danger")) {
      await send("end_night")();
    }
  }

  async function goBack() {
    const words = tr(
      "Tonight's seats and buy-ins are thrown away. Payments that were ticked stay.",
    );
    const title = tr("Go back to night {last}?", { last });
    if (await confirmSheet(title, words, tr("Go back"), "danger"))
      await send("back_to_last_night", { night: last })();
  }

  const rename =
    session.hostMay("rename_table") &&
    row(tr("Rename the table"), "", () => openRenameTable(session));
  const access = row(tr("Who can get in"), tr("Approval, and the link."), () =>
    openAccess(session),
  );

  const back =
    last !== null &&
    session.hostMay("back_to_last_night") &&
    row(tr("Go back to night {last}", { last }), tr("To correct it."), goBack);
  if (night.phase === "ended") {
    const next = async () => (await nextNight(session)) && close();
    const help = tr("The same link, rules and house games, with empty seats.");
    return [row(tr("Start the next night"), help, next), access, back, rename, zoneRow(session)];
  }
  const resuming = session.connection.linkDown
    ? tr("The shared link is still down, so friends who use it cannot get back yet.")
    : tr("Clocks start afresh.");
  const dealing = !session.screens?.screen;
  return [
    !night.format.begun &&
      row(tr("Change setup"), tr("How you are playing, the game and the stakes."), async () => {
        await (await later("host/start.js", () => import("./start.js"))).openStart(session);
        close();
      }),
    dealing &&
      (night.paused
        ? row(tr("Resume"), resuming, send("pause", { on: false }))
        : row(tr("Pause"), tr("Stops play and every clock."), send("pause"))),
    row(tr("Seats and buy-ins"), tr("Order the seats, correct a buy-in, merge two names."), () =>
      openPlayers(session),
    ),
    night.seating &&
      row(tr("Tables"), tr("How many sit at one, or a waiting list."), async () =>
        (await later("room/tables.js", () => import("../room/tables.js"))).openTables(session),
      ),
    session.takesBots &&
      row(tr("Seat a bot"), tr("It buys in and calls games by itself."), () =>
        session.send("add_bot", { strength: botStrength }),
      ),
    session.takesBots && strengthField(),
    access,
    back,
    dealing &&
      !session.screens?.dealsEveryone &&
      (night.deals_left === null
        ? row(
            tr("Call the last round"),
            tr("Everyone deals once more, then the night ends."),
            send("last_round"),
          )
        : row(
            tr("Call off the last round"),
            tr("Play goes on."),
            send("last_round", { on: false }),
          )),
    rename,
    zoneRow(session),
    row(tr("End the night"), tr("And settle up."), end),
  ];
}

/** @param {Session} session */
export function openHostTools(session) {
  const sheet = liveSheet(session, tr("Host tools"), (close) => rowList(tools(session, close)));
  session.watch(() => session.you.host || sheet.close(), sheet.signal);
}
