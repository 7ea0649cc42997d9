/** The table's rules, as a form. Sending it opens a vote. */

import {
  action,
  formSheet,
  labelled,
  optionalNumber,
  select,
  setting,
  toggle,
  wholeNumber,
} from "../base/controls.js";
import { h } from "../base/dom.js";
import { folded, heading, rowList, smallPrint } from "../base/elements.js";
import { tr, trc, trn } from "../base/language.js";
import { centsIn, moneyInput, setCurrency } from "../base/money.js";
import { patch } from "../base/patch.js";
import { optionRows } from "../calling/options.js";
import { gamesOnOffer, lineupForm } from "./lineup.js";

import { blindsInChips } from "./stakes.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Field, Listing, Options, Rules } from "../net/types.js" */

const FOR_GAMES_WITH_BLINDS = ["straddles", "bomb_ante", "bomb_every", "run_twice", "seven_deuce"];
const CLOCK_SECONDS = [15, 30, 45, 60, 90, 120];

/** @typedef {Partial<Record<keyof Rules, [label: string, help: string]>>} Group */

/** @type {Group} */
const BUY_INS = {
  buy_in: [tr("Usual buy-in"), tr("In chips.")],
  max_buy_in: [tr("Maximum buy-in"), tr("The most that one player may buy in a night.")],
};

/** @type {Group} */
const PLAY = {
  clock: [tr("Turn clock"), tr("When it runs out, the table makes the safe choice.")],
  max_stake: [tr("Stakes cap"), tr("The largest ante, bet or fee that a dealer may call.")],
  live_odds: [
    tr("Live odds"),
    tr("Each player sees their own chances, from the cards that they can see."),
  ],
};

/** @type {Group} These stay folded away until they are wanted. */
const MANNERS = {
  time_bank: [tr("Time bank"), tr("Seconds beyond the turn clock, for each player's whole night.")],
  hand_cap: [tr("Cap on a hand"), tr("Whoever has put in this much is all in.")],
  missed_blinds: [tr("Missed blinds are owed"), tr("Post them, or wait. Not in dealer's choice.")],
  straddles: [tr("Straddles"), tr("The player after the big blind may double it, for one hand.")],
  bomb_ante: [tr("Bomb pot ante"), tr("Anyone may then ask for one: all ante, and see the flop.")],
  bomb_every: [tr("A bomb pot every"), tr("So many hands, without a vote.")],
  run_twice: [tr("Run it twice"), tr("If everyone who is all in agrees.")],
  seven_deuce: [tr("Seven-deuce pays"), tr("From everyone, to a player who wins with 7-2.")],
  show_one: [tr("Show one card"), tr("After the hand.")],
  rabbit: [tr("Rabbit hunting"), tr("See the cards that would have come.")],
};

/**
 * The control for a rule that is on or off, or a number.
 * @type {(rules: Rules, rule: keyof Rules) => HTMLInputElement | HTMLSelectElement}
 */
function controlFor(rules, rule) {
  const value = /** @type {boolean | number | null} */ (rules[rule]);
  if (typeof value === "boolean") return toggle(value);
  if (rule === "buy_in") return wholeNumber({ value, min: 1, required: true });
  if (rule !== "clock") return optionalNumber(value);
  const seconds = [...new Set([...CLOCK_SECONDS, value ?? 30])].sort((one, other) => one - other);
  const times = seconds.map((time) => [time, trn("{n} second", "{n} seconds", time)]);
  return select([["", tr("Off")], ...times], value ?? "");
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
const enteredIn = (control) =>
  control.type === "checkbox" ? control.checked : Number(control.value) || null;

/**
 * Rows for what is set in `values`, each with a button that takes it out.
 * @param {Record<string, unknown>} values Changed in place.
 * @param {(name: string) => Child} words Nothing for one that has a control among `controls`.
 * @param {(redraw: () => void) => Child} [controls]
 */
function removableRows(values, words, controls) {
  const list = rowList();
  /** @param {string} name */
  function rowFor(name) {
    const drop = () => {
      delete values[name];
      draw();
    };
    const label = words(name);
    return (
      label && h("div", { class: "setting", "data-key": name }, label, action(tr("Remove"), drop))
    );
  }
  const draw = () => patch(list, controls?.(draw), Object.keys(values).map(rowFor));
  draw();
  return list;
}

/**
 * The defaults of single games, which are set on each game's own sheet.
 * @type {(games: Record<string, Options>, listed: Listing[]) => HTMLElement}
 */
const gameDefaultRows = (games, listed) =>
  removableRows(games, (game) => {
    const words = Object.entries(games[game]).map((pair) => pair.join(" ").replaceAll("_", " "));
    return labelled(listed.find(({ id }) => id === game)?.name ?? game, words.join(", "));
  });

/** @type {(fields: Field[], defaults: Options) => HTMLElement} */
const defaultRows = (fields, defaults) =>
  removableRows(
    defaults,
    (name) =>
      !fields.some((it) => it.name === name) && `${name.replaceAll("_", " ")}: ${defaults[name]}`,
    (redraw) => optionRows(fields, defaults, redraw, { optional: true }),
  );

/**
 * Where the dealer chooses, any game may come.
 * @type {(session: Session, rules: Rules) => Promise<boolean>}
 */
async function someGameHasBlinds(session, { lineup, games }) {
  if (lineup !== "games") return true;
  /** @type {{ form: Field[] }[]} */
  const forms = await Promise.all(games.map(({ game }) => session.get(`games/${game}`)));
  return forms.some(({ form }) => form.some(({ name }) => name === "blinds"));
}

/**
 * Whether a rule can act with the games that are played. One that is on can always be turned off.
 * @type {(rule: keyof Rules, rules: Rules, blinds: boolean) => boolean}
 */
function meansSomething(rule, rules, blinds) {
  if (rule === "missed_blinds") return blinds && rules.lineup !== "choice";
  if (rule === "max_stake") return rules.lineup !== "games" || Boolean(rules[rule]);
  return blinds || !FOR_GAMES_WITH_BLINDS.includes(rule) || Boolean(rules[rule]);
}

/** @param {Session} session */
export async function openRules(session) {
  const [fields, offer] = await Promise.all([
    session.get("default-options"),
    gamesOnOffer(session),
  ]);
  // A change starts from the rules that are already agreed for the next hand, if any.
  const rules = session.night.next_rules ?? session.night.rules;
  const blinds = await someGameHasBlinds(session, session.night.in_force);
  /** @param {keyof Rules} rule */
  const used = (rule) =>
    !session.night.format.unused_rules.includes(rule) && meansSomething(rule, rules, blinds);
  /** @type {Map<string, ReturnType<typeof controlFor>>} */
  const controls = new Map();
  /** @param {Group} group */
  const rowsOf = (group) =>
    Object.entries(group).flatMap(([name, [label, help]]) => {
      const rule = /** @type {keyof Rules} */ (name);
      if (!used(rule)) return [];
      const control = controlFor(rules, rule);
      controls.set(rule, control);
      return setting(label, help, control);
    });
  const lineup = lineupForm(offer, rules);
  const [defaults, gameDefaults] = [{ ...rules.defaults }, { ...rules.game_defaults }];
  const fixed = session.night.hands > 0;
  const unit = moneyInput(rules.unit_cents || null, rules.currency, {
    placeholder: tr("Nothing"),
    disabled: fixed,
  });
  /** @type {HTMLInputElement} */
  const currency = h("input", {
    value: rules.currency,
    maxlength: 4,
    oninput: () => setCurrency(unit, currency.value),
  });

  /** Only what has changed is proposed, as the other rules may be newer than the form. */
  async function propose() {
    const entered = {
      ...Object.fromEntries([...controls].map(([rule, control]) => [rule, enteredIn(control)])),
      unit_cents: centsIn(unit),
      currency: currency.value.trim(),
      defaults:
        "blinds" in defaults
          ? { ...defaults, blinds: blindsInChips(defaults.blinds, centsIn(unit)) }
          : defaults,
      game_defaults: gameDefaults,
      ...lineup.value(),
    };
    const changes = Object.entries(entered).filter(
      ([name, value]) =>
        JSON.stringify(value) !== JSON.stringify(rules[/** @type {keyof Rules} */ (name)]),
    );
    if (changes.length) await session.send("propose_rules", { rules: Object.fromEntries(changes) });
  }

  const allowed = session.seated || session.you.host;
  /** @type {(title: string, rows: Child[]) => Child} */
  const group = (title, rows) => rows.some(Boolean) && [heading(title), rowList(rows)];
  const whenFixed = fixed
    ? tr("Fixed since the first hand was dealt.")
    : tr("Fixed once the first hand is dealt. A night for money seats no bots.");
  const manners = rowsOf(MANNERS);
  const form = h(
    "fieldset",
    { class: "stack", disabled: !allowed },
    smallPrint(
      session.night.next_rules
        ? tr("These are agreed, and start after this hand.")
        : tr("Changes start between hands, once everyone seated agrees."),
    ),
    used("lineup") && lineup.element,
    group(tr("Money"), [
      used("unit_cents") &&
        !(fixed && !rules.unit_cents) &&
        setting(tr("A white chip is worth"), whenFixed, unit),
      used("currency") && !fixed && setting(tr("Currency"), "", currency),
      ...rowsOf(BUY_INS),
    ]),
    group(trc("heading over rules", "Play"), rowsOf(PLAY)),
    manners.length > 0 && folded(tr("Card-room manners"), rowList(manners)),
    used("defaults") &&
      folded(
        tr("Stakes and default options"),
        smallPrint(tr("For every game that takes them. Usual leaves it to the game.")),
        defaultRows(fields, defaults),
      ),
    used("game_defaults") &&
      Object.keys(gameDefaults).length > 0 && [
        heading(tr("Defaults of one game")),
        gameDefaultRows(gameDefaults, offer.games),
      ],
  );
  const { people } = session.night;
  const alone = session.everySeat.every((id) => id === session.id || people[id].bot);
  const label = !allowed ? tr("Done") : alone ? tr("Set the rules") : tr("Propose to the table");
  formSheet(tr("Table rules"), form, label, propose, { tall: true });
}
