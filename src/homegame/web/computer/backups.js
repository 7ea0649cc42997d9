/** Saving a copy of the server's database, and going back to one. */

import { action, mainAction, row } from "../base/controls.js";
import { h } from "../base/dom.js";
import { buttonRow, heading, mutedText, problemNote, rowList } from "../base/elements.js";
import { tr } from "../base/language.js";
import { complaint } from "../base/refusal.js";
import { confirmSheet, liveSheet } from "../base/sheet.js";
import { dayAndTime } from "../base/words.js";
import { post, request, save } from "../net/api.js";

/** @import { KeptBackup } from "../messages.js" */
/** @import { Server } from "./server.js" */

/** @param {Server} server */
export function openBackups(server) {
  /** @type {number | undefined} How many restores there had been before the one from this sheet. */
  let before;
  let refusal = "";

  /**
   * @param {string} title
   * @param {string} query
   * @param {object} body
   */
  async function restore(title, query, body) {
    const words = tr(
      "Every table on this server goes back to how it was then. What is here now stays in the list of backups, so you can undo this.",
    );
    if (!(await confirmSheet(title, words, tr("Go back"), "danger"))) return;
    [before, refusal] = [server.facts.restores, ""];
    server.redraw();
    try {
      await post(`/api/host/restore${query}`, body);
    } catch (error) {
      [before, refusal] = [undefined, complaint(error)];
      server.redraw();
    }
  }

  const picker = h("input", {
    type: "file",
    hidden: true,
    onchange() {
      const file = picker.files?.[0];
      picker.value = ""; // Or the same file could not be chosen twice.
      if (file) restore(tr("Go back to {backup}?", { backup: file.name }), "", file);
    },
  });

  /** @param {KeptBackup} backup */
  function kept({ name, made, replaced }) {
    const backup = dayAndTime(made * 1000);
    const query = `?name=${encodeURIComponent(name)}`;
    return row(
      backup,
      replaced ? tr("As it was before a restore.") : "",
      () => restore(tr("Go back to {backup}?", { backup }), query, {}),
      { "data-key": name },
    );
  }

  function content() {
    const { file, backups, restores, restore_problem } = server.facts;
    if (restores === before) return [h("p", { role: "status" }, tr("Restoring…"))];
    const problem = before === undefined ? refusal : restore_problem;
    const download = async () => save(await request("/api/host/backup"));
    return [
      problem
        ? problemNote(problem)
        : before !== undefined &&
          h("p", { class: "good", role: "status" }, tr("The backup has been restored.")),
      mutedText(
        tr("Keep a copy away from this computer. It holds every night, and every card dealt."),
      ),
      buttonRow(
        mainAction(tr("Save a backup"), download),
        file && action(tr("Restore from a file"), () => picker.click()),
      ),
      backups.length > 0 && [heading(tr("Automatic backups")), rowList(backups.map(kept))],
      file &&
        h("p", { class: "muted small data-file" }, tr("Every move is saved in {file}", { file })),
    ];
  }

  liveSheet(server, tr("Backups"), content).dialog.append(picker);
}
