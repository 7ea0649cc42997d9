/** Taking a whole group away, as plain files or to another server, and bringing one in. */

import { toast } from "../base/announce.js";
import { field, formSheet, row } from "../base/controls.js";
import { h } from "../base/dom.js";
import { rowList, smallPrint } from "../base/elements.js";
import { tr } from "../base/language.js";
import { confirmSheet, openSheet } from "../base/sheet.js";
import { post } from "../net/api.js";

/** @import { Session } from "../net/session.js" */

/** @type {(session: Session, path: string) => Promise<void>} */
function pack(session, path) {
  toast(tr("Packing. Thousands of hands take a minute or so."));
  return session.download(path);
}

/** @param {Session} session */
async function moveOut(session) {
  const words = tr(
    "The file has the people, nights, debts and house games, and the hands as spectators saw them. Hidden cards and PINs stay here. Whoever runs the other server brings it in on its front page. Nothing changes here.",
  );
  if (await confirmSheet(tr("Move to another server"), words, tr("Download the file"))) {
    await pack(session, "move");
  }
}

/** @param {Session} session */
export function openKeeping(session) {
  const hosts = session.id && session.id === session.night.own_host;
  const rows = rowList(
    row(tr("Download everything"), tr("All that you can see, as plain files in one zip."), () =>
      pack(session, "everything.zip"),
    ),
    hosts &&
      row(tr("Move to another server"), tr("One file, for the new server to read."), () =>
        moveOut(session),
      ),
  );
  const whose = !hosts && smallPrint(tr("Only the host can move the group."));
  openSheet(tr("Download or move the group"), [rows, whose]);
}

export function openMoveIn() {
  const file = h("input", { type: "file", required: true });
  const help = tr("Its host downloads it there, under Menu and then More.");
  async function bring() {
    const { path, claim } = await post("/api/move", file.files?.[0] ?? {});
    location.assign(path + claim);
  }
  formSheet(
    tr("Bring a group from another server"),
    field(tr("The group's file"), file, help),
    tr("Bring it in"),
    bring,
  );
}
