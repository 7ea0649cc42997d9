/** Links to hand to someone: the group's, and one that carries a seat. */

import { h } from "../base/dom.js";
import { linkButton, mutedText } from "../base/elements.js";
import { tr } from "../base/language.js";
import { openLink } from "../base/share.js";
import { joined } from "../base/words.js";
import { publicOrigin } from "../net/api.js";
import { newSecret } from "../net/secrets.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Session } from "../net/session.js" */

/** @param {string} src */
function qrCode(src) {
  return h("img", { class: "qr", src, alt: tr("The link as a QR code"), width: 224, height: 224 });
}

/** @param {Session} session */
function groupCode(session) {
  const { address } = session.connection; // In the query, so that no old picture is reused.
  return qrCode(`/api/tables/${session.table}/qr.svg${address && `?${address}`}`);
}

/**
 * @param {Session} session
 * @param {string} title
 * @param {string} fragment
 * @param {Child} content
 */
async function openTableLink(session, title, fragment, content) {
  const url = `${await publicOrigin()}/t/${session.table}${fragment}`;
  return openLink(title, content, url);
}

/** @param {Session} session */
export function openInvite(session) {
  const words = tr(
    "Friends scan this or open the link, and pick a name. It is the same link every night.",
  );
  return openTableLink(session, tr("Invite friends"), "", [
    mutedText(words),
    groupCode(session),
    session.you.owner && linkButton("/host", tr("Friends elsewhere, or cannot connect?")),
  ]);
}

/**
 * Show the host the new link as soon as the server's tunnel has one.
 * @param {Session} session
 */
export function followAddress(session) {
  const words = tr(
    "The old link has stopped working. Send this one: friends return with their name and PIN. Then resume play.",
  );
  session.onChangeOf(
    () => session.connection.address,
    () => {
      document.querySelector(".tv-corner")?.replaceWith(tvCorner(session));
      if (!session.connection.linkReplaced || !(session.you.host || session.you.owner)) return;
      openTableLink(session, tr("The link has changed"), "", [
        h("p", {}, words),
        groupCode(session),
      ]);
    },
  );
}

/**
 * A link that moves the viewer's own seat, or with which the host gives `person` theirs back.
 * @param {Session} session
 * @param {string} person
 */
export async function openSeatLink(session, person) {
  const code = newSecret();
  const own = person === session.id;
  const name = session.nameOf(person);
  await (own ? session.send("move_seat", { code }) : session.send("give_back", { person, code }));
  const picture = await (await session.request("qr.svg", { code })).text();
  const words = own
    ? tr("Scan or open this on your other device. Keep it to yourself: it shows your cards.")
    : tr(
        "Give this to {name} alone. The table is told, their old device is signed out, and their earlier cards stay hidden.",
        { name },
      );
  const sheet = await openTableLink(
    session,
    own ? tr("Move my seat") : tr("Give {name} their seat back", { name }),
    `#claim=${code}`,
    [
      mutedText(joined([words, tr("It works once, within 15 minutes.")])),
      qrCode(`data:image/svg+xml,${encodeURIComponent(picture)}`),
    ],
  );
  if (own) session.watch(() => session.id || sheet.close(), sheet.signal);
}

/**
 * The code that the room scans from the TV.
 * @param {Session} session
 */
export function tvCorner(session) {
  return h(
    "figure",
    { class: "tv-corner" },
    groupCode(session),
    h("figcaption", {}, tr("Scan to join")),
  );
}
