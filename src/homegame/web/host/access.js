/** The host's tools for who can get in: approval, the group's link, and the server's host keys. */

import { toast } from "../base/announce.js";
import { row } from "../base/controls.js";
import { rowList } from "../base/elements.js";
import { tr } from "../base/language.js";
import { confirmSheet, liveSheet } from "../base/sheet.js";
import { remember } from "../base/storage.js";
import { post } from "../net/api.js";
import { openInvite } from "../people/invite.js";

/** @import { Session } from "../net/session.js" */

/** @param {Session} session */
async function replaceLink(session) {
  const words = tr(
    "The old link stops working, on TVs too. Everyone who has joined stays in, so first remove anyone who should not.",
  );
  if (!(await confirmSheet(tr("Replace the link?"), words, tr("Replace it"), "danger"))) return;
  await session.send("replace_link");
  await openInvite(session);
}

async function revokeKeys() {
  const words = tr(
    "Every host's link that the server has printed stops working. This browser gets a new key, and the server prints another when it next starts.",
  );
  if (!(await confirmSheet(tr("Revoke the host's links?"), words, tr("Revoke"), "danger"))) return;
  remember("key", (await post("/api/host-key", {})).key);
  toast(tr("Only this browser has a host's key now."));
}

/** @param {Session} session */
function tools(session) {
  const on = session.night.approve_joiners;
  const approve = () => session.send("approve_joiners", { on: !on });
  return [
    on
      ? row(tr("Let anyone with the link in"), tr("Now you approve each newcomer."), approve)
      : row(
          tr("Approve newcomers"),
          tr("Now anyone with the link can look in and sit down."),
          approve,
        ),
    (session.you.owner || session.hostMay("replace_link")) &&
      row(tr("Replace the link"), tr("If it has reached the wrong people."), () =>
        replaceLink(session),
      ),
    session.you.owner &&
      row(tr("Revoke the host's links"), tr("If someone else may have seen one."), revokeKeys),
  ];
}

/** @param {Session} session */
export function openAccess(session) {
  liveSheet(session, tr("Who can get in"), () => rowList(tools(session)));
}
