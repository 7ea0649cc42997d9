/** What the host does at a tournament with real cards. */

import {
  action,
  field,
  formSheet,
  mainAction,
  row,
  select,
  setting,
  toggle,
  wholeNumber,
} from "../../base/controls.js";
import { h } from "../../base/dom.js";
import { buttonRow, rowList } from "../../base/elements.js";
import { tr, trc } from "../../base/language.js";
import { Refusal } from "../../base/refusal.js";
import { confirmSheet, openSheet } from "../../base/sheet.js";
import { chips } from "../../base/words.js";
import { openKnockout } from "./knockouts.js";
import { clockOf, stillIn, tournamentOf } from "./levels.js";
import { openRecord } from "./record.js";
import { callOff, openTerms } from "./setup.js";

/** @import { Session } from "../../net/session.js" */

const MOST_IN_A_DEAL = 10;

/** @param {Session} session */
function openEntries(session) {
  const names = h("textarea", {
    rows: 6,
    required: true,
    autofocus: true,
    autocapitalize: "words",
  });
  const help = tr("One on each line, or with commas. They need no phone.");
  formSheet(tr("Enter players"), field(tr("Names"), names, help), tr("Enter them"), async () => {
    const waiting = names.value
      .split(/[\n,;]/)
      .map((name) => name.trim())
      .filter(Boolean);
    const buy_in = tournamentOf(session).structure.stack;
    for (const [at, name] of waiting.entries()) {
      await session.send("add_person", { name, buy_in }).catch((error) => {
        throw new Refusal(error.code, `${name}: ${error.message}`);
      });
      names.value = waiting.slice(at + 1).join("\n");
    }
  });
}

/**
 * @param {Session} session
 * @param {[fuller: number, shorter: number]} tables
 */
function openBalance(session, tables) {
  const { plan } = tournamentOf(session);
  const [mover, bigBlind] = tables.map((table) => {
    const people = Object.keys(plan).filter((id) => plan[id][0] === table);
    people.sort((a, b) => plan[a][1] - plan[b][1]);
    return select(
      people.map((id) => [id, `${plan[id][1]}. ${session.nameOf(id)}`]),
      people[0],
    );
  });
  formSheet(
    tr("Balance the tables"),
    [
      field(tr("Due the big blind at table {n}", { n: tables[0] }), mover),
      field(tr("Has the big blind at table {n}", { n: tables[1] }), bigBlind),
    ],
    tr("Move them"),
    () => session.send("balance_tables", { person: mover.value, big_blind: bigBlind.value }),
  );
}

/** @param {Session} session */
function openDeal(session) {
  const people = stillIn(session);
  const inputs = people.map(() => wholeNumber({ min: 1, required: true }));
  const by = select({ icm: tr("ICM"), chips: tr("Chips") }, "icm");
  const rows = people.map((id, at) => setting(session.nameOf(id), "", inputs[at]));
  const counted = h("p", { class: "muted", role: "status" });
  function addUp() {
    const sum = inputs.reduce((total, input) => total + (input.valueAsNumber || 0), 0);
    const given = chips(tournamentOf(session).chips);
    counted.textContent = tr("Counted so far: {amount} of the {given} chips given out.", {
      amount: chips(sum),
      given,
    });
  }
  addUp();
  formSheet(
    tr("Propose a deal"),
    [counted, h("div", { class: "rows", oninput: addUp }, rows, setting(tr("Share by"), "", by))],
    tr("Show the figures"),
    () => {
      const stacks = Object.fromEntries(people.map((id, at) => [id, inputs[at].valueAsNumber]));
      return session.send("propose_deal", { by: by.value, stacks });
    },
  );
}

/** @param {Session} session */
function openClock(session) {
  /** @type {(label: string, to: (clock: ReturnType<typeof clockOf>) => number) => HTMLElement} */
  const jump = (label, to) =>
    action(label, () =>
      session.send("set_clock", { played: Math.max(0, Math.round(to(clockOf(session)))) }),
    );
  openSheet(tr("Set the clock"), [
    buttonRow(
      jump(tr("A minute more"), ({ seconds }) => seconds - 60),
      jump(tr("A minute less"), ({ seconds }) => seconds + 60),
    ),
    buttonRow(
      jump(tr("Previous level"), ({ starts, at }) => starts(Math.max(0, at - 1))),
      jump(tr("Next level"), ({ starts, at }) => starts(at + 1)),
    ),
  ]);
}

/**
 * @param {Session} session
 * @param {boolean} decided
 */
export function directorTools(session, decided) {
  const { begun, since, on_sale, imbalance, prizes, entries, proposal } = tournamentOf(session);
  /** @type {(buttons: import("../../base/dom.js").Child) => HTMLElement} */
  const tools = (buttons) => h("div", { class: "buttons", "data-key": "director" }, buttons);
  const correct = action(tr("Correct a mistake"), () => openRecord(session));
  if (session.night.phase === "ended")
    return begun && session.hostMay("correct") && tools([correct]);
  const free = { disabled: Boolean(proposal) };
  const terms = action(tr("Change the terms"), () => openTerms(session), free);
  async function finish() {
    const words = tr("The prizes go into the ledger, which says who pays whom.");
    if (await confirmSheet(tr("End the night?"), words, tr("End the night")))
      await session.send("end_night");
  }
  const add = on_sale.includes("entry") && action(tr("Enter players"), () => openEntries(session));
  const running = since !== null;
  const before = [
    add,
    terms,
    action(tr("Draw seats"), () => session.send("draw_seats"), { disabled: !entries.length }),
    mainAction(tr("Start"), () => session.send("start"), { disabled: entries.length < 2 }),
  ];
  const during = [
    action(running ? tr("Pause") : tr("Resume"), () =>
      session.send("set_clock", { running: !running }),
    ),
    action(tr("Set the clock"), () => openClock(session)),
    add,
    prizes.some(Boolean) &&
      stillIn(session).length <= MOST_IN_A_DEAL &&
      action(trc("agree to share the prizes", "Deal"), () => openDeal(session)),
    correct,
    terms,
    action(tr("Call it off"), () => callOff(session), free),
    imbalance && mainAction(tr("Balance the tables"), () => openBalance(session, imbalance)),
  ];
  if (decided) return tools([correct, mainAction(tr("End the night"), finish)]);
  return tools(begun ? during : before);
}

/**
 * @param {Session} session
 * @param {import("./levels.js").Entrant} entrant
 */
function openCorrection(session, { person, rebuys, add_on, out }) {
  const count = wholeNumber({ value: rebuys, min: 0, max: 100, required: true });
  const [entered, addOn, still] = [true, add_on, false].map((on) => toggle(on));
  const rows = [
    setting(trc("one player", "Entered"), tr("Off gives their money back."), entered),
    setting(tr("Rebuys"), tr("Fewer takes back the latest, with any bounty that it cost."), count),
    setting(tr("Took the add-on"), "", addOn),
    out && setting(tr("Still in"), tr("Takes back their knockout, and its bounty."), still),
  ];
  return formSheet(
    tr("Correct {name}'s entry", { name: session.nameOf(person) }),
    rowList(rows),
    tr("Correct"),
    () =>
      session.send("correct_entry", {
        person,
        entered: entered.checked,
        rebuys: count.valueAsNumber,
        add_on: addOn.checked,
        still_in: still.checked,
      }),
  );
}

/**
 * @param {Session} session
 * @param {string} person
 */
export function openEntrant(session, person) {
  const { entries, on_sale, begun } = tournamentOf(session);
  const entrant = entries.find((one) => one.person === person);
  if (!entrant) return;
  const playing = begun && session.night.phase !== "ended";
  const rebuys = playing && on_sale.includes("rebuy");
  /** @param {string} what */
  const buy = (what) => () => session.send("buy_again", { person, what }).then(sheet.close);
  const inPlay = playing && !entrant.out;
  const rows = [
    inPlay && row(tr("Knock out"), "", () => openKnockout(session, person, false)),
    inPlay &&
      rebuys &&
      row(tr("Out, and rebuys"), tr("They keep their seat."), () =>
        openKnockout(session, person, true),
      ),
    rebuys &&
      row(
        tr("Rebuy"),
        entrant.out ? "" : tr("With no more than the starting stack."),
        buy("rebuy"),
      ),
    inPlay &&
      on_sale.includes("add_on") &&
      row(tr("Add-on"), "", buy("add_on"), { disabled: entrant.add_on }),
    row(tr("Correct the entry"), tr("Rebuys so far: {rebuys}.", { rebuys: entrant.rebuys }), () =>
      openCorrection(session, entrant),
    ),
  ];
  const sheet = openSheet(session.nameOf(person), rowList(rows), {
    passing: true,
  });
}
