/** The page behind a link to a replay. */

import { action } from "../base/controls.js";
import { tr } from "../base/language.js";
import { complaint } from "../base/refusal.js";
import { showCover } from "../lobby.js";
import { get, request, save } from "../net/api.js";
import { play } from "./player.js";

/** @param {HTMLElement} root */
export async function showSharedHand(root) {
  const address = `/api/replays/${location.pathname.split("/")[2]}`;
  const keep = async () => save(await request(`${address}/replay.html`));
  try {
    const replay = await get(address);
    play(root, replay, action(tr("Save the replay"), keep, { class: "quiet" }));
  } catch (error) {
    showCover(root, "homegame", complaint(error));
  }
}
