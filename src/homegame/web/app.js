/** The one page: a table's link opens its room, and any other address the lobby. */

import { showLobby } from "./lobby.js";
import { takeFragment } from "./net/secrets.js";
import { Session } from "./net/session.js";
import { showRoom } from "./room/room.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const table = /^\/t\/([\w-]+)/.exec(location.pathname)?.[1];
const { claim, watch } = takeFragment();

// A link that differs only in its fragment does not load the page again by itself.
addEventListener("hashchange", () => location.reload());

if (table) showRoom(root, new Session(table, watch), claim);
else showLobby(root);
