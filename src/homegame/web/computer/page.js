/** The host's page, at `/host`: all that would otherwise need the server's terminal. */

import { action, row } from "../base/controls.js";
import { fill, h } from "../base/dom.js";
import { buttonRow, linkButton, mutedText, rowList } from "../base/elements.js";
import { tr } from "../base/language.js";
import { languageChoice } from "../base/language-choice.js";
import { loadStyles } from "../base/loading.js";
import { patch } from "../base/patch.js";
import { copyButton } from "../base/share.js";
import { confirmSheet } from "../base/sheet.js";
import { showCover } from "../lobby.js";
import { openBackups } from "./backups.js";
import { openConnectionHelp, whoHasCome } from "./connection-help.js";
import { openElsewhere, sharingSummary } from "./elsewhere.js";
import { Server } from "./server.js";

await loadStyles(new URL("computer.css", import.meta.url));

/** @param {Server} server */
function invitation({ facts }) {
  const link = `${facts.url}/t/${facts.table}`;
  const anywhere = facts.way || !facts.can_share;
  if (!anywhere && !facts.home_urls.length) {
    const alone = tr(
      "No other device can reach this computer. Connect it to Wi-Fi, or invite friends elsewhere.",
    );
    return [h("h2", {}, tr("Invite friends")), h("p", { class: "problem" }, alone)];
  }
  return [
    h("h2", {}, tr("Invite friends")),
    mutedText(
      anywhere
        ? tr("Friends anywhere scan this or open the link.")
        : tr("Friends on the same Wi-Fi scan this or open the link."),
    ),
    h("img", {
      class: "qr",
      // The query keeps an old picture from being reused.
      src: `/api/tables/${facts.table}/qr.svg?${encodeURIComponent(facts.url)}`,
      alt: tr("The link as a QR code"),
    }),
    h("p", { class: "invitation-link" }, link),
    buttonRow(copyButton(tr("Copy link"), link)),
  ];
}

/** @param {Server} server */
async function quit(server) {
  const words = tr(
    "The table closes for everyone. Every move is saved, so opening homegame again carries on from here.",
  );
  if (await confirmSheet(tr("Quit homegame?"), words, tr("Quit"), "danger")) {
    await server.quit();
  }
}

const tablesLink = () => linkButton("/", tr("Your tables"));

/** @param {Server} server */
function tools(server) {
  const { facts } = server;
  return [
    facts.may_sleep &&
      h(
        "p",
        { class: "problem" },
        tr("This computer cannot be kept awake. Turn off sleep in its settings."),
      ),
    h("a", { class: "button primary", href: `/t/${facts.table}` }, tr("Go to the table")),
    rowList(
      facts.can_share &&
        row(tr("Invite friends elsewhere"), sharingSummary(facts), () => openElsewhere(server)),
      row(tr("Friends cannot connect?"), whoHasCome(facts), () => openConnectionHelp(server)),
      row(tr("Backups"), tr("Save a copy, or go back to one."), () => openBackups(server)),
    ),
    tablesLink(),
    action(tr("Quit"), () => quit(server)),
    languageChoice(),
  ];
}

/** @param {Server} server */
function page(server) {
  const icon = new URL("../icon.svg", import.meta.url).href;
  return [
    h(
      "header",
      {},
      h("img", { src: icon, alt: "", width: 48, height: 48 }),
      h("h1", {}, tr("homegame is running")),
    ),
    h("section", { class: "panel stack invitation" }, invitation(server)),
    h("div", { class: "stack tools" }, tools(server)),
  ];
}

/**
 * What is said in the page's place.
 * @param {Server["status"]} status
 */
function absence(status) {
  if (status === "locked") {
    return [
      tr("This page is for the host"),
      tr("That takes the host's link, which homegame opens or prints when it starts."),
    ];
  }
  return [
    status === "stopped" ? tr("homegame has stopped") : tr("homegame is not answering"),
    tr("Every move is saved. Open homegame again to carry on."),
  ];
}

/** @param {HTMLElement} root */
export async function showHostPage(root) {
  const server = new Server();
  const main = h("main", { class: "cover host-page" });
  let shown = "";
  await server.keepAsking();
  server.watch(() => {
    if (server.status === "running") {
      if (!main.isConnected) fill(root, main);
      patch(main, page(server));
    } else if (server.status !== shown) {
      const [title, words] = absence(server.status);
      showCover(root, title, words, server.status === "locked" && tablesLink());
    }
    shown = server.status;
  });
}
