/** The record of a tournament with real cards, in which the host corrects any line. */

import { action, field, formSheet, row, select, setting, toggle } from "../../base/controls.js";
import { column, rowList, smallPrint } from "../../base/elements.js";
import { tr } from "../../base/language.js";
import { confirmSheet, liveSheet } from "../../base/sheet.js";
import { joined } from "../../base/words.js";
import { bountyTakers, TIE_HELP } from "./knockouts.js";
import { tournamentOf } from "./levels.js";

/** @import { Session } from "../../net/session.js" */
/** @import { RecordLine } from "./levels.js" */

const FOLLOWS = tr("Places, seats, bounties and prizes are worked out again.");
const HAPPENINGS = {
  knockout: tr("Knocked out"),
  "out-and-rebuy": tr("Out, and rebought"),
  rebuy: tr("Rebought"),
  add_on: tr("Took the add-on"),
};

/**
 * @param {Session} session
 * @param {RecordLine} line
 */
function inWords(session, { kind, person, rebuy, stays }) {
  const name = person ? session.nameOf(person) : "";
  return {
    entry: tr("{name} entered", { name }),
    rebuy: tr("{name} rebought", { name }),
    add_on: tr("{name} took the add-on", { name }),
    knockout:
      rebuy || stays
        ? tr("{name} was out, and rebought", { name })
        : tr("{name} went out", { name }),
    withdrawal: tr("{name}'s entry was cancelled", { name }),
    move: tr("{name} moved to balance the tables", { name }),
    draw: tr("The seats were drawn"),
    selling: "",
    deal: tr("A deal was agreed"),
  }[kind];
}

/**
 * @param {Session} session
 * @param {RecordLine} line
 */
function aside(session, { kind, by = [], tied }) {
  if (kind !== "knockout") return "";
  const takers = session.namesOf(by);
  return joined([
    takers && tr("Bounty to {takers}.", { takers }),
    tied && tr("Tied with the knockout before."),
  ]);
}

/**
 * @param {Session} session
 * @param {number} event
 * @param {string} revision
 * @param {RecordLine} line
 */
async function takeBack(session, event, revision, line) {
  const what = inWords(session, line);
  const words =
    line.kind === "entry"
      ? tr(
          "{what}. This takes back all that they did, and any seats drawn since are drawn again without them. To move nobody, tap their name and cancel the entry.",
          { what },
        )
      : joined([tr("{what}. It will be as if that had never been recorded.", { what }), FOLLOWS]);
  if (!(await confirmSheet(tr("Take it back?"), words, tr("Take it back"), "danger"))) return false;
  await session.send("strike_event", { revision, event });
  return true;
}

/**
 * The form for a line that is wrong or, with no `at`, for one that was missed.
 * @param {Session} session
 * @param {number} [at]
 */
function openLine(session, at) {
  const { record, revision, entries } = tournamentOf(session);
  const line = at === undefined ? undefined : record[at];
  const people = entries.map(({ person }) => person);
  people.sort((a, b) => session.nameOf(a).localeCompare(session.nameOf(b)));
  const names = people.map((id) => [id, session.nameOf(id)]);
  const who = select(names, line?.person ?? people[0]);
  const was = line?.rebuy ? "out-and-rebuy" : (line?.kind ?? "knockout");
  const what = select(HAPPENINGS, was, showKnockout);
  const firstInPlay = record.findIndex(({ kind }) => !["entry", "draw", "selling"].includes(kind));
  const moments = [[record.length, tr("After all the rest")]];
  for (let n = record.length - 1; n >= firstInPlay && firstInPlay >= 0; n--) {
    if (n === at) moments.push([n, tr("Where it is now")]);
    else if (record[n].kind !== "selling")
      moments.push([n, tr("Before: {what}", { what: inWords(session, record[n]) })]);
  }
  const when = select(moments, at ?? record.length);
  const takers = bountyTakers(session, people, line?.by);
  const tied = toggle(Boolean(line?.tied));
  const knockout = column(
    setting(tr("Ties with the knockout before"), TIE_HELP, tied),
    takers.element,
  );
  function showKnockout() {
    knockout.hidden = ["rebuy", "add_on"].includes(what.value);
  }
  showKnockout();

  async function strike() {
    if (line && at !== undefined && (await takeBack(session, at, revision, line))) sheet.close();
  }
  const swaps = tr("If it was another player, later lines that name them go to this one.");
  const sheet = formSheet(
    line ? inWords(session, line) : tr("Add what was missed"),
    [
      line && action(tr("It never happened"), strike),
      field(tr("Who"), who, line?.kind === "knockout" ? swaps : ""),
      field(tr("What happened"), what),
      field(tr("When"), when),
      knockout,
    ],
    line ? tr("Correct it") : tr("Add it"),
    () =>
      session.send("write_event", {
        revision,
        replaces: at,
        before: Number(when.value),
        what: knockout.hidden ? what.value : "knockout",
        person: who.value,
        by: takers.value(),
        tied: tied.checked,
        rebuy: what.value === "out-and-rebuy",
      }),
  );
}

/** @param {Session} session */
export function openRecord(session) {
  function lines() {
    const { record = [], revision } = tournamentOf(session);
    const rows = record.map((line, at) => {
      if (line.kind === "selling") return null; // The clock keeps this line, and not the host.
      const editable = line.kind in HAPPENINGS;
      const open = () => (editable ? openLine(session, at) : takeBack(session, at, revision, line));
      return row(inWords(session, line), aside(session, line), open, {
        "data-key": `${revision} ${at}`,
      });
    });
    return rows.reverse();
  }
  const help = joined([tr("Tap a line. The latest is first."), FOLLOWS]);
  const foot = action(tr("Add what was missed"), () => openLine(session));
  const content = () => [smallPrint(help), rowList(lines())];
  const sheet = liveSheet(session, tr("Correct a mistake"), content, { tall: true, foot });
  session.onChangeOf(() => session.night.format.kind, sheet.close, sheet.signal);
}
