/** The page at /game: what a shared game's link opens. */

import { action } from "../base/controls.js";
import { h } from "../base/dom.js";
import { buttonRow } from "../base/elements.js";
import { tr } from "../base/language.js";
import { unpacked } from "../base/links.js";
import { complaint } from "../base/refusal.js";
import { copyButton } from "../base/share.js";
import { rulesCard } from "../calling/rules-card.js";
import { showCover } from "../lobby.js";
import { post, saveText } from "../net/api.js";

/** @import { Draft } from "../messages.js" */

/** @param {HTMLElement} root */
export async function showSharedGame(root) {
  try {
    /** @type {Draft} */
    const { file, game, text, error } = await post("/api/maker/draft", {
      text: unpacked(location.hash),
    });
    const how = tr(
      "To play it, copy this link. At your table, open Games, then Make a game, and paste it.",
    );
    const buttons = [
      copyButton(tr("Copy link"), location.href),
      action(tr("Download"), () => saveText(`${file.name}.toml`, text)),
    ];
    const card = game ? rulesCard(game.overview, game.rules) : h("p", { class: "bad" }, error);
    showCover(root, file.name, how, h("div", { class: "panel stack" }, card, buttonRow(buttons)));
  } catch (error) {
    showCover(root, tr("No game here"), complaint(error));
  }
}
