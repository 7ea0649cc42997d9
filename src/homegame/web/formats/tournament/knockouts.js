/** The host's form for a knockout with real cards. */

import { formSheet, setting, toggle } from "../../base/controls.js";
import { column, heading, rowList } from "../../base/elements.js";
import { tr } from "../../base/language.js";
import { stillIn, tournamentOf } from "./levels.js";

/** @import { Session } from "../../net/session.js" */

/**
 * A switch for each player who could take a bounty. With no bounty there are none.
 * @param {Session} session
 * @param {string[]} people
 * @param {string[]} [chosen]
 */
export function bountyTakers(session, people, chosen = []) {
  if (!tournamentOf(session).structure.bounty) return { element: null, value: () => chosen };
  const inputs = people.map((id) => toggle(chosen.includes(id)));
  const rows = people.map((id, at) => setting(session.nameOf(id), "", inputs[at]));
  const element = column(heading(tr("Who takes the bounty")), rowList(rows));
  return { element, value: () => people.filter((_, at) => inputs[at].checked) };
}

export const TIE_HELP = tr(
  "At one table, on one hand, only equal stacks tie. Hand for hand, the largest stacks out at each table tie, then the next largest. Record the smaller first.",
);

/**
 * @param {Session} session
 * @param {string} person
 * @param {boolean} rebuy
 */
export function openKnockout(session, person, rebuy) {
  const { plan, record } = tournamentOf(session);
  // Everyone is listed, as an earlier knockout on this hand may have broken their table.
  /** @param {string} id */
  const elsewhere = (id) => Number(plan[id]?.[0] !== plan[person]?.[0]);
  const others = stillIn(session).filter((id) => id !== person);
  others.sort((a, b) => elsewhere(a) - elsewhere(b));
  const takers = bountyTakers(session, others);
  const last = record.findLast(({ kind }) => kind === "knockout")?.person;
  const tied = toggle(false);
  const name = session.nameOf(person);
  return formSheet(
    tr("Knock out {name}", { name }),
    [
      last &&
        last !== person &&
        setting(tr("Ties with {name}", { name: session.nameOf(last) }), TIE_HELP, tied),
      takers.element,
    ],
    rebuy ? tr("{name} rebuys", { name }) : tr("{name} is out", { name }),
    () => session.send("knock_out", { person, by: takers.value(), tied: tied.checked, rebuy }),
  );
}
