/** Saving all of one's own hands of a night or a season, for a tracker or a data frame. */

import { action, row } from "../base/controls.js";
import { h } from "../base/dom.js";
import { column, emptyNote, folded, loadingNote, rowList, smallPrint } from "../base/elements.js";
import { showAnswer } from "../base/fetched.js";
import { tr, trn } from "../base/language.js";
import { openSheet } from "../base/sheet.js";

/** @import { Session } from "../net/session.js" */
/** @typedef {{ file: string, game: string, why: string, hands: number[] }} LeftOut */

/** @param {LeftOut[]} leftOut */
function reasons(leftOut) {
  const lines = leftOut.map(({ game, why, hands }) =>
    smallPrint(
      trn("{game}: {n} hand. {why}", "{game}: {n} hands. {why}", hands.length, { game, why }),
    ),
  );
  return lines.length > 0 && folded(tr("What is left out"), lines);
}

/**
 * @param {Session} session
 * @param {string} query
 * @param {{ hands: number, left_out: LeftOut[] }} found
 */
function fileList(session, query, found) {
  if (!found.hands) return emptyNote(tr("You have no hands here."));
  const files = [
    ["pokerstars.txt", tr("PokerStars text, for trackers")],
    ["phh.phhs", tr("PHH, for PokerKit")],
    ["hands.csv", tr("CSV of hands")],
    ["actions.csv", tr("CSV of actions")],
  ].map(([file, label]) => {
    const leftOut = found.left_out.filter((it) => it.file === file);
    const kept = leftOut.reduce((count, it) => count - it.hands.length, found.hands);
    const help = trn("{kept} of {n} hand", "{kept} of {n} hands", found.hands, { kept });
    const save = () => session.download(`my-hands/${file}?${query}`);
    const button = row(label, help, save, { disabled: !kept });
    return h("div", { "data-key": file }, rowList(button), reasons(leftOut));
  });
  return [h("p", {}, tr("The files hold only the cards that you saw.")), files];
}

/**
 * Nothing for someone who has not joined.
 * @param {Session} session
 * @param {{ night: number } | { season: string }} chosen
 */
export function exportButton(session, chosen) {
  const query = Object.entries(chosen)[0].map(encodeURIComponent).join("=");
  function open() {
    const body = column(loadingNote());
    openSheet(tr("Export my hands"), body);
    return showAnswer(body, session.get(`my-hands?${query}`), (found) =>
      fileList(session, query, found),
    );
  }
  return Boolean(session.me) && action(tr("Export my hands"), open);
}
