/** What to try when a friend's phone cannot open the link, the likeliest cause first. */

import { field, mainAction, select } from "../base/controls.js";
import { h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { liveSheet } from "../base/sheet.js";
import { openElsewhere } from "./elsewhere.js";

/** @import { HostPage } from "../messages.js" */
/** @import { Server } from "./server.js" */

/** @param {HostPage} facts */
export const whoHasCome = ({ visited }) =>
  visited
    ? tr("Another device has reached this computer.")
    : tr("No other device has opened the link yet.");

/** @param {HostPage} facts */
function firewall({ system, port }) {
  if (system === "win32") {
    return tr(
      "In Windows' settings, make this Wi-Fi a private network. Then search for “Allow an app through Windows Firewall”, and allow homegame or Python.",
    );
  }
  if (system === "darwin") {
    return tr(
      "In System Settings, under Network and Firewall, allow incoming connections for homegame or Python.",
    );
  }
  return tr("If this computer has a firewall, open TCP port {port} in it.", { port: String(port) });
}

/** @param {HostPage} facts */
function steps(facts) {
  if (facts.way || !facts.can_share) {
    return [
      tr("Send the link again: they may have an old one."),
      tr("A new link can take some minutes to work everywhere."),
      tr("Check that this computer is online."),
    ];
  }
  const onThePhone = [
    tr("Put the phone on the same Wi-Fi as this computer, not on mobile data."),
    tr("Turn off any VPN, on the phone and on this computer."),
    tr("If the phone warns that the site is not secure, continue to it."),
  ];
  // Once any device has got through, the computer and its network are not at fault.
  if (facts.visited) return onThePhone;
  const apart = tr(
    "Guest, hotel and campus Wi-Fi keep devices apart. Put everyone on one phone's hotspot.",
  );
  return [onThePhone[0], firewall(facts), ...onThePhone.slice(1), apart];
}

/** @param {Server} server */
function help(server) {
  const { facts } = server;
  const atHome = facts.can_share && !facts.way;
  const remedies = steps(facts).map((step) => h("li", {}, step));
  return [
    h("p", { class: facts.visited ? "good" : "muted", role: "status" }, whoHasCome(facts)),
    h("ol", { class: "stack remedies" }, remedies),
    atHome &&
      facts.home_urls.length > 1 &&
      field(
        tr("This computer's address"),
        select(
          facts.home_urls.map((url) => [url, url]),
          facts.home_urls[0],
          (url) => server.tell("address", { url }).catch(() => {}),
        ),
        tr("It is on several networks. Choose another, and have your friends scan the new code."),
      ),
    atHome && [
      h("p", {}, tr("A link for friends elsewhere gets around all of these.")),
      mainAction(tr("Invite friends elsewhere"), () => openElsewhere(server)),
    ],
  ];
}

/** @param {Server} server */
export function openConnectionHelp(server) {
  liveSheet(server, tr("Friends cannot connect?"), () => help(server), { passing: true });
}
