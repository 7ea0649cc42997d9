/** One seat: its cards, the person in it, and what lies in front of them. */

import { classes, h } from "../base/dom.js";
import { faceOf } from "../base/faces.js";
import { capital, tr, trc, trNodes } from "../base/language.js";
import { chips, inSeconds, joined, signed } from "../base/words.js";
import { cardSlot } from "./card.js";
import { chipStacks, percent } from "./chips.js";
import { fittedName } from "./names.js";
import { reactionPicture } from "./reactions.js";
import { partsOf, shortName, takings } from "./showdown.js";
import { betsAreReal } from "./waiting.js";

/** @import { Box } from "./layout.js" */
/** @import { Pick } from "./draft.js" */
/** @import { Result, Seat, Sitter, View } from "./types.js" */
/** @import { Units } from "./units.js" */

/**
 * @typedef {object} Spot All that one seat is drawn from.
 * @property {View} view
 * @property {number} at Its number in the view. Those who are not dealt in come after the last.
 * @property {Seat} seat
 * @property {Partial<Sitter>} sitter
 * @property {boolean} own
 * @property {Box} box
 * @property {Pick[]} picks For each of its cards, if they are on offer.
 * @property {Result | null} result The hands to lift, which may be known before the pots are paid.
 * @property {Units | null} units Null where the chips are real, and so are not counted here.
 */

const STATUS = {
  in: "",
  "all-in": tr("All in"),
  folded: tr("Folded"),
  out: trc("of the hand", "Out"),
  "sitting-out": tr("Sitting out"),
};
/** With more faces than this in a row, their ranks would hide each other. */
const ONE_ROW = 7;
/** The letters that fit under a seat at full size. */
const ONE_LINE = 13;
const MOST_PIPS = 5;
const LATE_SECONDS = 10;

/** @type {(text: string) => HTMLElement} */
const spoken = (text) => h("span", { class: "sr-only" }, text);

/** @param {Spot} spot */
function plate({ view, seat: { name, stack, waiting }, sitter, units }) {
  const { person, dealer, bot, away, reaction } = sitter;
  const { text, scale } = fittedName(name);
  const amount = units?.written(stack) ?? "";
  return h(
    person ? "button" : "div",
    { class: "plate", "data-key": "plate", "data-person": person },
    reaction ? reactionPicture(reaction) : faceOf(sitter),
    h("span", { class: "name", style: { scale: scale.toFixed(2) } }, text),
    units &&
      h(
        "span",
        { class: classes("chips-left", { long: amount.length > 9 }) },
        units.written === chips
          ? trNodes("{amount}<aloud> chips</aloud>", { amount, aloud: spoken })
          : amount,
      ),
    dealer &&
      h(
        "span",
        { class: "dealer", role: "img", "aria-label": tr("dealer") },
        trc("on the dealer button", "D"),
      ),
    bot && spoken(tr("bot")),
    away && spoken(tr("away")),
    waiting && !betsAreReal(view) && spoken(tr("to act")),
  );
}

/** @param {number} deadline */
function clock(deadline) {
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const look = classes("clock", { late: seconds <= LATE_SECONDS });
  return h(
    "span",
    { class: look, role: "timer" },
    trNodes("{time}<aloud> left</aloud>", { time: inSeconds(seconds), aloud: spoken }),
  );
}

/**
 * @param {Seat["counters"][number]} counter Legs, lives, or with no `most` an amount such as a risk.
 * @param {Units | null} units
 */
function counterOf({ label, value, most }, units) {
  if (most === null || most > MOST_PIPS) {
    const figure = most === null ? (units?.written ?? chips)(value) : `${value}/${most}`;
    return h("span", { class: "counter" }, `${label} ${figure}`);
  }
  const pips = Array.from({ length: most }, (_, at) =>
    h("i", { class: classes("", { on: at < value }) }),
  );
  const look = {
    class: "counter pips",
    role: "img",
    "aria-label": tr("{label}: {value} of {most}", { label, value, most }),
  };
  return h("span", look, h("span", {}, label), pips);
}

/** @type {(words: string, states?: Record<string, unknown>) => HTMLElement | ""} */
const note = (words, states = {}) =>
  words &&
  h("span", { class: classes("note", { long: words.length > ONE_LINE, ...states }) }, words);

/** @param {Spot} spot */
function lastMove({ seat: { status, note: move, said, bet }, sitter: { tag, away } }) {
  if (tag) return note(tag);
  if (status === "all-in" && (bet > 0 || !move)) return note(STATUS[status], { "all-in": true });
  return note((bet > 0 ? said : move) || STATUS[status] || (away ? tr("Away") : ""));
}

/**
 * How the hand ended for a seat. A lone winner's chips are in the banner, so it names their hand.
 * @param {Spot} spot
 */
function outcome({ view, at, own, units }) {
  const { result, deal } = view;
  if (!result) return "";
  if (deal && deal.number > 1 && units) {
    const net = result.net[at];
    return net ? note(signed(net, units.written), { gain: net > 0 }) : "";
  }
  const taken = takings(result);
  const hands = result.hands.filter((hand) => hand.seat === at);
  const shown = hands.find((hand) => hand.won) ?? hands[0];
  const name = shown && !own ? shortName(shown) : "";
  const won = taken.get(at);
  if (won === undefined) return note(name);
  if (name && (taken.size === 1 || !units)) return note(name, { gain: true });
  return units ? note(tr("Won {amount}", { amount: units.written(won) }), { gain: true }) : "";
}

/** @param {Spot} spot */
function front(spot) {
  const { view, seat, own, units } = spot;
  const { deadline, odds, oddsError = 0 } = spot.sitter;
  return h(
    "div",
    { class: "front" },
    seat.waiting && deadline ? clock(deadline) : null,
    !view.result && seat.counters.map((counter) => counterOf(counter, units)),
    seat.bet > 0 &&
      units &&
      h(
        "span",
        { class: "bet" },
        chipStacks(seat.bet),
        trNodes("<aloud>bet </aloud>{amount}", { amount: units.written(seat.bet), aloud: spoken }),
      ),
    outcome(spot) || (!(view.result && seat.status === "in") && lastMove(spot)),
    typeof odds === "number" &&
      h(
        "span",
        { class: classes("odds", { secret: own }) },
        trNodes("{chance}<aloud> chance to win</aloud>", {
          chance: joined([percent(odds), oddsError > 0.01 && `±${Math.round(oddsError * 100)}`]),
          aloud: spoken,
        }),
      ),
  );
}

/** @param {View} view */
function bestHand({ best_hands: hands }) {
  const lines = hands.map(({ way, name }) => capital(way ? `${way}: ${name}` : name));
  // There is room for two lines. The rules card has the shares in this order.
  const words =
    lines.length > 2 ? capital(hands.map(({ name }) => name).join("; ")) : lines.join("\n");
  const look = classes("best secret", { long: words.length > 36 });
  return (
    words &&
    h(
      "p",
      { class: look },
      trNodes("<aloud>Your best hand: </aloud>{hand}", { hand: words, aloud: spoken }),
    )
  );
}

/**
 * What the person has just said. Screen readers hear it from the chat or the log.
 * @param {Partial<Sitter>} sitter
 */
const bubble = ({ says, aside }) =>
  says &&
  h(
    "p",
    { class: "bubble", "data-key": says, "aria-hidden": true },
    h("bdi", {}, says),
    aside && h("small", {}, aside),
  );

/** @param {Spot} spot */
export function seatSpot(spot) {
  const { view, at, seat, sitter, own, box, picks, result } = spot;
  const { name, waiting, cards } = seat;
  const faces = cards.filter(({ card }) => card).length;
  const parts = partsOf(cards, at, result);
  const states = {
    own,
    waiting: waiting && !betsAreReal(view),
    away: sitter.away,
    low: box.low,
    top: box.y < box.h / 2,
    won:
      result && (view.deal && view.deal.number > 1 ? result.net[at] > 0 : takings(result).has(at)),
    mixed: !result && ["up", "down"].every((face) => cards.some((card) => card.face === face)),
    many: !own && faces > ONE_ROW,
    open: !own && faces > 0,
    few: !own && faces > 0 && cards.length <= 2,
  };
  return h(
    "div",
    {
      class: classes("seat", states),
      role: "group",
      "aria-label": own ? tr("{name} (you)", { name }) : name,
      "data-key": at,
      "data-name": name,
      "data-status": seat.status,
      "data-color": sitter.color,
      style: { x: box.x, y: box.y, across: box.w, h: box.h },
    },
    h(
      "div",
      { class: "cards", style: { half: String(Math.ceil(cards.length / 2)) } },
      cards.map((card, n) => cardSlot(card, { pick: picks[n], part: parts[n] })),
    ),
    plate(spot),
    own && bestHand(view),
    front(spot),
    bubble(sitter),
  );
}
