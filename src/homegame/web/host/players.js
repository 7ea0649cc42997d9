/** Who is in the group, and what the host can do for each of them. */

import { action, field, formSheet, iconButton, labelled, row, select } from "../base/controls.js";
import { h } from "../base/dom.js";
import { figure, heading, mutedText, rowList, smallPrint } from "../base/elements.js";
import { tr } from "../base/language.js";
import { confirmSheet, liveSheet } from "../base/sheet.js";
import { chips, joined, moneyOrChips, signed, tone } from "../base/words.js";
import { sitOutButton } from "../people/absence.js";
import { openSeatLink } from "../people/invite.js";
import { chipsField, openRename } from "../people/join.js";
import { openSetPin } from "../people/pins.js";

/** @import { Session } from "../net/session.js" */

/**
 * @param {Session} session
 * @param {string} id
 */
function standing(session, id) {
  const { night, id: viewer } = session;
  const person = night.people[id];
  const marks = [
    id === viewer && tr("you"),
    id === night.host && tr("host"),
    person.bot ? tr("bot") : !person.online && tr("away"),
    person.sitting_out && tr("sitting out"),
    person.leaving && tr("leaving"),
    night.seating?.waiting_list.includes(id) && tr("on the waiting list"),
    session.screens?.holding?.(session, id) ??
      (person.bought
        ? tr("{amount} in chips", { amount: chips(person.stack) })
        : tr("not bought in")),
  ];
  return joined(marks, " · ");
}

/**
 * @param {Session} session
 * @param {string} id
 * @param {number} by -1 for a seat earlier, 1 for a seat later.
 */
function shiftButton(session, id, by) {
  const seats = [...(session.night.tables.find((it) => it.seats.includes(id))?.seats ?? [])];
  const at = seats.indexOf(id);
  const way = by < 0 ? "up" : "down";
  const name = session.nameOf(id);
  const disabled = !seats[at + by];
  [seats[at], seats[at + by]] = [seats[at + by], id];
  const label = by < 0 ? tr("Move {name} up", { name }) : tr("Move {name} down", { name });
  const shift = () => session.send("order_seats", { seats });
  return iconButton(way, label, shift, { "data-key": way, disabled });
}

/** @param {Session} session */
function roster(session) {
  const { night, you } = session;
  const unseated = session.humans.map(([id]) => id).filter((id) => !session.everySeat.includes(id));
  /** @type {(id: string, movable: boolean) => HTMLElement} */
  const line = (id, movable) =>
    h(
      "div",
      { class: "roster-line", "data-key": id },
      action(labelled(session.nameOf(id), standing(session, id)), () => openPerson(session, id), {
        class: "row",
        "data-key": id,
      }),
      movable && [shiftButton(session, id, -1), shiftButton(session, id, 1)],
    );
  return [
    you.host && smallPrint(tr("Order the seats to match the room, and tap a name for more.")),
    night.tables.flatMap(({ id: table, seats }) => [
      heading(
        session.severalTables
          ? tr("Table {table}", { table })
          : seats.length
            ? tr("Seated, clockwise")
            : tr("Nobody is seated"),
      ),
      h(
        "div",
        { class: "rows", "data-key": `seated ${table}` },
        seats.map((id) => line(id, you.host)),
      ),
    ]),
    unseated.length > 0 && [
      heading(tr("Not seated")),
      rowList(unseated.map((id) => line(id, false))),
    ],
  ];
}

/** @param {Session} session */
export function openPlayers(session) {
  liveSheet(session, tr("Players"), () => roster(session), { tall: true });
}

/**
 * @param {Session} session
 * @param {string} person
 */
function openCorrection(session, person) {
  const { name, bought } = session.night.people[person];
  const total = chipsField(session, tr("Bought tonight, in all"), bought, { least: 0 });
  const words = tr(
    "The ledger has {amount}. {name}'s chips change by the difference, and the table is told.",
    { amount: moneyOrChips(bought, session.night.rules), name },
  );
  formSheet(
    tr("Correct {name}'s buy-in", { name }),
    [mutedText(words), total.element],
    tr("Correct"),
    () => session.send("correct", { person, bought: total.amount() }),
  );
}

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
 * The rows for merging two people who are one, and parting them again.
 * @param {Session} session
 * @param {string} person
 * @param {() => void} done
 */
function mergeRows(session, person, done) {
  const merged = session.night.merged.filter(({ into }) => into === person);
  return [
    othersThan(session, person).length > 0 &&
      row(tr("Merge with another name"), tr("For one person who is here twice."), () =>
        openMerge(session, person, done),
      ),
    merged.map((it) =>
      row(tr("Part from {name}", { name: it.name }), tr("Takes that merge back."), () =>
        session.send("part_people", { merged: it.person }).then(done),
      ),
    ),
  ];
}

/**
 * @param {Session} session
 * @param {string} person
 * @param {() => void} close
 */
function hostRows(session, person, close) {
  const { night, you } = session;
  const { name, bot, online, phoneless, sitting_out } = night.people[person];
  const wait = session.state.waiting.find((entry) => entry.person === person);
  const other = person !== session.id;
  // An acting host has no power over the group's own.
  const theirs = other && person !== night.own_host;
  const seated = session.everySeat.includes(person);
  /** @type {(type: string, fields?: object) => Promise<void>} */
  const send = (type, fields) => session.send(type, { person, ...fields }).then(close);
  async function handOver() {
    const words = tr("You give up the host's tools.");
    if (await confirmSheet(tr("Make {name} the host?", { name }), words, tr("Make host")))
      await send("hand_over");
  }
  async function remove() {
    const words = tr("They lose their seat. The ledger keeps their result.");
    if (await confirmSheet(tr("Remove {name}?", { name }), words, tr("Remove"), "danger"))
      await send("remove");
  }

  const giveBack =
    (you.owner ? other : theirs && session.hostMay("remove")) &&
    !bot &&
    row(tr("Give their seat back"), tr("A link for a new phone or a lost browser."), () =>
      openSeatLink(session, person),
    );
  if (!you.host) {
    return [you.owner && giveBack, you.table && seated && !online && sitOutButton(session, person)];
  }
  return [
    session.screens?.personRows?.(session, person),
    phoneless && sitting_out && row(tr("Deal back in"), "", () => send("sit_out", { out: false })),
    other &&
      !bot &&
      seated && [
        row(
          tr("Move for {name}", { name }),
          tr("On their turn: the safe choice, which spends no chip."),
          () => send("act_for", { ask: wait?.ask }),
          { disabled: !wait },
        ),
        row(
          tr("Sit {name} out", { name }),
          tr("From the next hand, until they ask to be dealt in."),
          () => send("sit_out"),
          { disabled: sitting_out && online },
        ),
      ],
    !session.screens?.entry &&
      session.hostMay("correct") &&
      night.people[person].bought > 0 &&
      row(tr("Correct the buy-in"), tr("For a mistyped amount."), () =>
        openCorrection(session, person),
      ),
    theirs &&
      !bot &&
      session.hostMay("remove") &&
      row(tr("Reset their PIN"), "", () => openSetPin(session, person)),
    !bot &&
      (!other || session.hostMay("rename")) &&
      row(tr("Rename"), "", () => openRename(session, person)),
    !bot && session.hostMay("merge_people") && mergeRows(session, person, close),
    giveBack,
    other && !bot && row(tr("Make host"), "", handOver),
    theirs && session.hostMay("remove") && row(tr("Remove from the table"), "", remove),
  ];
}

/**
 * @param {Session} session
 * @param {string} id
 */
function openPerson(session, id) {
  const name = () => session.nameOf(id);
  const sheet = liveSheet(session, name(), (close) => {
    if (!session.night.people[id]) return h("p", {}, tr("They are no longer at this table."));
    const { bought, stack } = session.night.people[id];
    const figures = session.screens?.figures?.(session, id) ?? [
      [tr("Bought"), chips(bought)],
      [tr("Chips"), chips(stack)],
      [tr("Result"), signed(stack - bought), tone(stack - bought)],
    ];
    const list = figures.map((it) => figure(...it));
    return [
      list.length > 0 && h("dl", { class: "figures" }, list),
      rowList(hostRows(session, id, close)),
    ];
  });
  session.onChangeOf(name, () => session.night.people[id] && sheet.retitle(name()), sheet.signal);
}
