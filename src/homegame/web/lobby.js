/** The page without a table: start one, or go back to one. */

import { action, field, formOf, labelled, requiredText, submitOnce } from "./base/controls.js";
import { fill, h } from "./base/dom.js";
import { linkButton, mutedText, problemNote, rowList } from "./base/elements.js";
import { icon } from "./base/icons.js";
import { locale, tr, trNodes } from "./base/language.js";
import { languageChoice } from "./base/language-choice.js";
import { later } from "./base/loading.js";
import { recall, remember } from "./base/storage.js";
import { get, request } from "./net/api.js";
import { hostKey, idIn, newSecret, tokenFor } from "./net/secrets.js";

/** @import { Child } from "./base/dom.js" */
/** @typedef {{ id: string, name: string }} Table */

const TABLES_KEPT = 12;

/** @returns {Table[]} */
function visited() {
  return recall("tables", []);
}

/**
 * Have the lobby offer a way back to `table`.
 * @param {Table} table
 */
export function rememberVisit(table) {
  const others = visited().filter(({ id }) => idIn(id) !== idIn(table.id));
  remember("tables", [table, ...others].slice(0, TABLES_KEPT));
}

/**
 * A page with the name on top and a few words under it.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {string} words
 * @param {...Child} content
 */
export function showCover(root, title, words, ...content) {
  const head = h(
    "header",
    {},
    h("img", { src: new URL("icon.svg", import.meta.url).href, alt: "", width: 72, height: 72 }),
    h("h1", {}, title),
    mutedText(words),
  );
  fill(root, h("main", { class: "cover" }, head, ...content));
}

function startForm() {
  const weekday = new Date().toLocaleDateString(locale, { weekday: "long" });
  const name = requiredText(tr("{weekday:capital} poker", { weekday }), 40);
  const problem = problemNote();
  const button = h("button", { class: "primary", type: "submit" }, tr("Start a table"));
  async function start() {
    const token = newSecret();
    const response = await request("/api/tables", { token, body: { name: name.value } });
    const { id } = await response.json();
    tokenFor(id, token);
    location.assign(`/t/${id}`);
  }
  const help = tr("Its link stays good for all your nights.");
  return formOf(
    { class: "panel stack" },
    () => submitOnce(button, start, problem),
    field(tr("Table name"), name, help),
    problem,
    button,
  );
}

/** @param {Table[]} tables */
function tableList(tables) {
  const links = tables.map(({ id, name }) =>
    h("a", { class: "button row", href: `/t/${id}` }, labelled(name, ""), icon("next")),
  );
  return h("section", {}, h("h2", { class: "heading" }, tr("Your tables")), rowList(links));
}

/** @param {HTMLElement} root */
export async function showLobby(root) {
  const [server, /** @type {Table[] | null} */ hosted] = await Promise.all([
    get("/api/server").catch(() => null),
    hostKey() ? get("/api/tables").catch(() => null) : null,
  ]);
  const tables = hosted ?? visited();
  const strong = (/** @type {string} */ words) => h("strong", {}, words);
  const joining = trNodes(
    "<strong>Joining a game?</strong> Open the link or scan the code that your host shares.",
    { strong },
  );
  const hosting = trNodes(
    "<strong>Hosting?</strong> Open homegame again, or the host's link that it printed.",
    { strong },
  );
  const locked = h("div", { class: "panel stack" }, h("p", {}, joining), h("p", {}, hosting));
  showCover(
    root,
    "homegame",
    tr("Dealer's-choice poker with friends. One link, no accounts."),
    tables.length > 0 && tableList(tables),
    hosted || server?.open ? startForm() : locked,
    hosted && linkButton("/host", tr("Sharing, backups and Quit")),
    hosted &&
      action(tr("Bring a group from another server"), async () =>
        (await later("relive/keeping.js", () => import("./relive/keeping.js"))).openMoveIn(),
      ),
    linkButton("/tv", tr("Show a table on this TV")),
    linkButton("/referee", tr("Referee a hand with real cards")),
    languageChoice(),
  );
}
