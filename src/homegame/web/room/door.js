/** What someone sees while the host has yet to let them in. */

import { h } from "../base/dom.js";
import { linkButton } from "../base/elements.js";
import { tr } from "../base/language.js";
import { showCover } from "../lobby.js";
import { openClaim, openJoin } from "../people/join.js";
import { stepButton } from "./dock.js";
import { promptFor } from "./prompt.js";

/** @import { Session } from "../net/session.js" */

/** @param {Session} session */
function standing(session) {
  if (session.tv) return linkButton("/tv", tr("Pair this TV"));
  const { words, steps } = promptFor(session);
  return [session.you.request && h("p", {}, words), steps.map((step) => stepButton(session, step))];
}

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @param {string | null} claim
 */
export function showDoor(root, session, claim) {
  const panel = h("div", { class: "panel stack", role: "status" });
  showCover(root, session.night.name, tr("The host lets each player in."), panel);
  session.draw(panel, () => session.you.outside && standing(session));
  if (claim) openClaim(session, claim);
  else if (!session.tv && !session.you.request) openJoin(session);
}
