/** The time zone in which the group's nights are dated. */

import { field, formSheet, row, select } from "../base/controls.js";
import { tr } from "../base/language.js";

/** @import { Session } from "../net/session.js" */

const here = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @param {string} zone */
const spoken = (zone) => zone.replaceAll("_", " ");

/**
 * A group that has no time zone takes that of its host's browser.
 * @param {Session} session
 */
export function offerZone(session) {
  const wanted = () => session.online && session.you?.host && !session.night.zone;
  // If the server does not know this one, the host can still pick another in the host tools.
  const offer = () => wanted() && session.send("set_zone", { zone: here() }).catch(() => {});
  session.watchFor(wanted, offer);
}

/** @param {Session} session */
function openZone(session) {
  const chosen = session.night.zone || here();
  const zones = [...new Set([chosen, here(), ...Intl.supportedValuesOf("timeZone")])].sort();
  const choices = zones.map((it) => [it, spoken(it)]);
  const zone = select(choices, chosen);
  const help = tr("Every night, past ones too, is dated by when it began there.");
  formSheet(tr("Time zone"), field(tr("Where you play"), zone, help), tr("Save"), () =>
    session.send("set_zone", { zone: zone.value }),
  );
}

/** @param {Session} session */
export const zoneRow = (session) =>
  session.hostMay("set_zone") &&
  row(tr("Time zone"), spoken(session.night.zone), () => openZone(session));
