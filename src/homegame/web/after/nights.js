/** Choosing which night a sheet shows. */

import { select } from "../base/controls.js";
import { tr } from "../base/language.js";
import { day } from "../base/words.js";

/** @import { Session } from "../net/session.js" */

/**
 * A way to look at an earlier night; nothing on the first.
 * @param {Session} session
 * @param {(night: number) => unknown} change
 * @param {{ night: number, date: string }[]} [imported] Nights whose hands came from a log.
 */
export function nightPicker({ night: { number } }, change, imported = []) {
  if (number < 2 && !imported.length) return null;
  const nights = Array.from({ length: number }, (_, ago) => [
    number - ago,
    ago ? tr("Night {n}", { n: number - ago }) : tr("Tonight"),
  ]);
  for (const { night, date } of imported) {
    nights.push([night, tr("Imported: {day}", { day: day(date) })]);
  }
  return select(nights, number, (value) => change(Number(value)), { "aria-label": tr("Night") });
}
