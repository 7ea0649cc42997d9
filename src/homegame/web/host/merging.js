/** Merging two people who are one, and parting them again. */

import { field, formSheet, row, select } from "../base/controls.js";
import { smallPrint } from "../base/elements.js";
import { tr } from "../base/language.js";

/** @import { Session } from "../net/session.js" */

/** @type {(session: Session, person: string) => [id: string, name: string][]} */
const othersThan = (session, person) => session.humans.filter(([id]) => id !== person);

/**
 * @param {Session} session
 * @param {string} person
 * @param {() => void} done
 */
function openMerge(session, person, done) {
  const name = session.nameOf(person);
  const other = select([["", tr("Choose…")], ...othersThan(session, person)], "");
  other.required = true;
  const words = tr(
    "They become one person under that name, tonight and in past nights, debts and standings. It can be taken back.",
  );
  const fields = [field(tr("{name} is really", { name }), other), smallPrint(words)];
  formSheet(tr("Merge {name}", { name }), fields, tr("Merge"), () =>
    session.send("merge_people", { person, into: other.value }).then(done),
  );
}

/**
 * The host's rows on a person's sheet.
 * @param {Session} session
 * @param {string} person
 * @param {() => void} done
 */
export function mergeRows(session, person, done) {
  const merged = session.night.merged.filter(({ into }) => into === person);
  return [
    othersThan(session, person).length > 0 &&
      row(tr("Merge with another name"), tr("For one person who is here twice."), () =>
        openMerge(session, person, done),
      ),
    ...merged.map((it) =>
      row(tr("Part from {name}", { name: it.name }), tr("Takes that merge back."), () =>
        session.send("part_people", { merged: it.person }).then(done),
      ),
    ),
  ];
}
