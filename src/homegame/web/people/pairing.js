/** Pairing a TV: the page at `/tv`, which shows a code, and the sheet in which a player enters it. */

import { toast } from "../base/announce.js";
import { action, field, formSheet } from "../base/controls.js";
import { h } from "../base/dom.js";
import { problemNote } from "../base/elements.js";
import { tr, trNodes } from "../base/language.js";
import { complaint } from "../base/refusal.js";
import { recall, remember } from "../base/storage.js";
import { showCover } from "../lobby.js";
import { publicOrigin, request } from "../net/api.js";
import { newSecret } from "../net/secrets.js";

/** @import { Session } from "../net/session.js" */

const ASK_EVERY_MS = 1500;

/** @param {HTMLElement} root */
export function showTvCode(root) {
  const token = newSecret();
  const shown = h("p", { class: "tv-code", role: "status" });
  const problem = problemNote();
  const words = tr("On your phone, open the menu, tap “Show on a TV” and enter this code.");
  showCover(root, tr("Show the table here"), words, shown, problem);
  async function ask() {
    try {
      const { code, link } = await (await request("/api/tv", { token, body: {} })).json();
      if (link) return location.replace(link);
      const spaced = `${code.slice(0, 3)} ${code.slice(3)}`;
      if (shown.textContent !== spaced) shown.textContent = spaced;
      problem.textContent = "";
    } catch (error) {
      problem.textContent = complaint(error);
    }
    setTimeout(ask, ASK_EVERY_MS);
  }
  ask();
}

/**
 * For a TV that is plugged into this device. This browser always uses the same pass.
 * @param {Session} session
 */
function watchHere(session) {
  const code = recall(`tv-code:${session.table}`, newSecret());
  remember(`tv-code:${session.table}`, code);
  // The tab has to be opened by the tap itself, or the browser blocks it.
  const sent = session.send("add_screen", { code });
  open(`/t/${session.table}#watch=${code}`);
  return sent;
}

/** @param {Session} session */
export async function openPairing(session) {
  const address = h("b", { class: "tv-address" }, `${new URL(await publicOrigin()).host}/tv`);
  const code = h("input", {
    class: "tv-code",
    required: true,
    maxlength: 12,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const help = tr("The TV shows only what the whole table can see.");
  formSheet(
    tr("Show on a TV"),
    [
      h("p", {}, trNodes("In the TV's browser, open {address}", { address })),
      field(tr("The code that it shows"), code, help),
      action(tr("Or open the TV's view on this device"), () => watchHere(session), {
        class: "quiet small",
      }),
    ],
    tr("Show the table"),
    async () => {
      await session.request("tv", { code: code.value });
      toast(tr("The table is on its way to the TV."));
    },
  );
}
