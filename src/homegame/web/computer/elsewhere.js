/** "Invite friends elsewhere": opening a public link, and what to do when that fails. */

import { action, row } from "../base/controls.js";
import { h } from "../base/dom.js";
import { buttonRow, mutedText, problemNote, rowList } from "../base/elements.js";
import { tr } from "../base/language.js";
import { copyButton } from "../base/share.js";
import { confirmSheet, liveSheet } from "../base/sheet.js";

/** @import { HostPage, SharingAttempt } from "../messages.js" */
/** @import { Server } from "./server.js" */

const DOWNLOADS = {
  quick: "https://github.com/cloudflare/cloudflared/releases/latest",
  lasting: "https://tailscale.com/download",
};
/** @type {Record<string, string>} The ending of cloudflared's installer for each system. */
const INSTALLERS = { win32: "amd64.msi", darwin: ".pkg", linux: ".deb / .rpm" };

/** @param {HostPage} facts */
export function sharingSummary({ way, down, attempt }) {
  if (attempt?.state === "opening") return tr("Opening the link…");
  if (down) return tr("The link is down. homegame keeps trying.");
  if (way === "lasting") return tr("The link works from anywhere, and stays the same.");
  if (way) return tr("The link works from anywhere, until homegame stops.");
  return attempt ? tr("The link could not be opened.") : tr("Get a link that works from anywhere.");
}

/** @type {(href: string, label: string) => HTMLElement} */
const outside = (href, label) =>
  h("a", { class: "button primary", href, target: "_blank", rel: "noreferrer" }, label);

/** @type {(attempt: SharingAttempt, system: string) => HTMLElement[]} */
function howToGet({ way }, system) {
  const words =
    way === "quick"
      ? tr(
          "This needs cloudflared, a free program from Cloudflare that takes no account. Download the file that ends in {ending}, open it to install it, and try again.",
          { ending: INSTALLERS[system] ?? INSTALLERS.linux },
        )
      : tr(
          "This needs Tailscale on this computer, with a free account. Install it, sign in, and try again. Your friends need nothing.",
        );
  return [h("p", {}, words), outside(DOWNLOADS[way], tr("Open the download page"))];
}

/** @param {SharingAttempt} attempt */
function progress({ way, state, problem, approve_at }) {
  if (approve_at) {
    return [
      h("p", {}, tr("Tailscale asks you to allow Funnel, once. Do that, and come back here.")),
      outside(approve_at, tr("Allow it at Tailscale")),
    ];
  }
  if (state === "opening") return [h("p", { role: "status" }, tr("Opening the link…"))];
  const advice =
    way === "quick"
      ? tr("Check that this computer is online.")
      : tr("Check that Tailscale is running, and that you are signed in to it.");
  return [
    problemNote(tr("The link could not be opened.")),
    h("p", {}, advice),
    h("pre", { class: "said", lang: "en" }, problem),
  ];
}

/** @type {(server: Server, attempt: SharingAttempt) => HTMLElement[]} */
function trying(server, attempt) {
  const { way, state } = attempt;
  return [
    ...(state === "missing" ? howToGet(attempt, server.facts.system) : progress(attempt)),
    buttonRow(
      action(tr("Cancel"), () => server.tell("share", { way: "cancel" })),
      state !== "opening" && action(tr("Try again"), () => server.tell("share", { way })),
    ),
  ];
}

/** @param {Server} server */
function choices(server) {
  const { facts } = server;
  const link = `${facts.url}/t/${facts.table}`;
  /** @type {(way: string) => () => Promise<void>} */
  const change = (way) => async () => {
    const words = tr(
      "The present link stops working, and play is paused. Friends return by the new link, with their name and PIN.",
    );
    const [title, yes] =
      way === "off"
        ? [tr("Stop sharing?"), tr("Stop sharing")]
        : [tr("Replace the link?"), tr("Replace it")];
    if (!facts.way || (await confirmSheet(title, words, yes))) {
      await server.tell("share", { way });
    }
  };
  return [
    facts.way
      ? [
          h("p", { class: facts.down ? "problem" : "good", role: "status" }, sharingSummary(facts)),
          h("p", { class: "invitation-link" }, link),
          copyButton(tr("Copy link"), link),
        ]
      : mutedText(
          tr(
            "Anyone who has the link can reach the table. The game passes through Cloudflare or Tailscale.",
          ),
        ),
    rowList(
      facts.way !== "quick" &&
        row(
          tr("A link for tonight"),
          tr("It needs no account, and is different each time."),
          change("quick"),
        ),
      facts.way !== "lasting" &&
        row(
          tr("A link for good"),
          tr("It needs a free Tailscale account, and opens by itself from then on."),
          change("lasting"),
        ),
      facts.way && row(tr("Stop sharing"), tr("Back to this Wi-Fi alone."), change("off")),
    ),
  ];
}

/** @param {Server} server */
export function openElsewhere(server) {
  liveSheet(server, tr("Invite friends elsewhere"), () => {
    const { attempt } = server.facts;
    return attempt ? trying(server, attempt) : choices(server);
  });
}
