import assert from "node:assert/strict";
import { test } from "node:test";
import { Ahead, offersAhead } from "../../src/homegame/web/table/ahead.js";
import { quickAmounts } from "../../src/homegame/web/table/amount.js";
import { pageLength } from "../../src/homegame/web/table/callouts.js";
import { percent } from "../../src/homegame/web/table/chips.js";
import { Draft } from "../../src/homegame/web/table/draft.js";
import { framesBetween } from "../../src/homegame/web/table/frames.js";
import { headline, nextBest } from "../../src/homegame/web/table/headline.js";
import { hiddenCards, linesOf } from "../../src/homegame/web/table/log.js";
import { bundled, inOrder, usesAny } from "../../src/homegame/web/table/moves.js";
import { momentOf, partsOf } from "../../src/homegame/web/table/showdown.js";
import { CHIPS, inUnits, unitsOf } from "../../src/homegame/web/table/units.js";

const move = (id, more = {}) => ({
  ...{ id, verb: id.split(" ")[0], label: id, kind: "choice", least: 0, most: 0 },
  ...{ cards: [], counts: [], locked: [], target: null, all_in: null, ...more },
});
const asking = (...moves) => ({ id: "q", moves });
const seat = (bet, stack = 100, cards = []) => ({ bet, stack, cards, note: "", status: "in" });
const table = (seats, more = {}) => ({
  ...{ seat: 0, seats, pots: [{ amount: 10 }], middle: [], wild: [], stage: 1, topic: "bet" },
  ...{ to_call: Math.max(...seats.map(({ bet }) => bet)) - seats[0].bet, ...more },
});
const ids = (moves) => moves.map(({ id }) => id);

test("folding is on the left, whichever move the engine lists first", () => {
  assert.deepEqual(ids(inOrder([move("check"), move("fold"), move("bet")])), [
    "fold",
    "check",
    "bet",
  ]);
});

test("moves that do not fit share a button for each verb, and none is lost", () => {
  const gifts = [1, 2, 3].map((target) => move(`give ${target}`, { target }));
  assert.deepEqual(bundled([move("take"), ...gifts]).map(ids), [["take"], ids(gifts)]);
  const six = [..."abcdef"].map((verb) => move(verb));
  assert.deepEqual(bundled(six, 1).map(ids), [["a"], ["b"], [..."cdef"]]);
});

test("bet sizes are multiples before the flop, and parts of the pot after a call later", () => {
  const raise = move("raise", { least: 8, most: 100, all_in: 100 });
  const sizes = (opening) =>
    quickAmounts(raise, table([seat(0), seat(4)]), CHIPS, opening).join(" ");
  assert.equal(sizes(true), "2.5×,10 3×,12 Pot,22 All in,100");
  assert.equal(sizes(false), "⅓ pot,10 ½ pot,13 ¾ pot,18 Pot,22 All in,100");
});

test("all in asks again only if the player has not chosen the amount", () => {
  const bet = move("bet", { kind: "amount", least: 2, most: 50, all_in: 50 });
  const call = move("call", { least: 50, most: 50, all_in: 50 });
  const draft = Object.assign(new Draft(asking(call, bet)), { amount: 50 });
  assert.equal(draft.doubt(bet), "");
  assert.match(draft.doubt(call), /last chip/);
});

test("amounts are written and typed in money or big blinds, and else in chips", () => {
  const dimes = { unit_cents: 10, currency: "$" };
  const ways = [
    unitsOf("money", dimes, 2),
    unitsOf("blinds", dimes, 2),
    unitsOf("blinds", dimes, 0),
  ];
  const calls = ways.map((units) => inUnits("", "Ann 5 calls \u001f5\u001f.", units));
  assert.deepEqual(calls, ["Ann 5 calls $0.50.", "Ann 5 calls 2.5 BB.", "Ann 5 calls 5."]);
  assert.deepEqual(
    ways.map((units) => units.read("1,5")),
    [15, 3, null],
  );
  assert.deepEqual(
    ways.map((units) => units.read(units.figure(37))),
    [37, 37, 37],
  );
  assert.deepEqual(["", "-1", "1e3", "1,000"].map(ways[0].read), [null, null, null, null]);
});

const named = (...names) => names.map((name) => ({ ...seat(0), name }));
const pot = (name, ...winners) => ({ name, shares: [{ name: "", winners }] });
const ended = (pots, more) =>
  table(named("Ann", "Bob", "Cy"), { result: { pots, hands: [], ...more } });

test("only players who tie are said to split, and different pots are told apart", () => {
  assert.equal(headline(ended([pot("pot", [1, 5], [2, 5])])), "Bob and Cy split 10");
  assert.equal(headline(ended([pot("pot", [1, 5], [0, 5])])), "You and Bob split 10");
  const two = ended([pot("main pot", [1, 9]), pot("side pot", [2, 4])]);
  assert.equal(headline(two), "Main pot: Bob\nSide pot: Cy");
  assert.equal(headline(ended([pot("main pot", [0, 9]), pot("side pot", [0, 4])])), "You win 13");
});

test("after many deals a player is up, and is not said to win what no pot paid", () => {
  const view = { ...ended([pot("pot", [2, 9])], { net: [-14, 12, 2] }), deal: { number: 5 } };
  assert.equal(headline(view), "Bob is up 12 after 5 deals");
});

test("of two like cards only one is lifted, and a loser's wild card still says what it was", () => {
  const cards = ["7c", "7c", "2d"].map((card) => ({ card }));
  const hand = (seat, won) => ({ seat, won, cards: [{ cards: ["7c"], plays_as: "A" }] });
  const result = { hands: [hand(0, true), hand(1, false)] };
  assert.deepEqual(
    partsOf(cards, 0, result).map(({ plays }) => plays),
    [true, false, false],
  );
  assert.deepEqual(partsOf(cards, 1, result)[0], { plays: false, as: "A" });
});

test("a rare hand or a pot as large as a stack is a moment", () => {
  const hands = [{ rare: true, won: true, name: "four nines" }];
  const views = [ended([pot("pot", [1, 99])]), ended([pot("pot", [1, 100])]), ended([], { hands })];
  assert.deepEqual(views.map(momentOf), ["", "Big pot!", "Four nines"]);
});

test("a deal round the table is one line, which names only the cards that were seen", () => {
  const deal = (seat, card) => ({ kind: "deal", seat, cards: [card], text: "", secret: !seat });
  const facts = [deal(0, "As"), deal(1, null), deal(0, "Td"), deal(1, null)];
  const lines = linesOf(facts, table(named("Ann", "Bob")), CHIPS);
  assert.deepEqual(
    lines.map((line) => line.sentences),
    [[{ text: "You get A♠ 10♦.", secret: true }]],
  );
});

test("a draft keeps its picks when the cards on offer move", () => {
  const discard = (cards) => asking(move("discard", { kind: "pick", cards, counts: [1, 2] }));
  const draft = new Draft(discard(["As", "Kd", "2c"]));
  assert.deepEqual(
    [2, 0].map((at) => draft.toggle(at)),
    ["", ""],
  );
  assert.match(draft.toggle(1), /2 cards already/);
  draft.follow(discard(["Kd", "2c", "9h"]));
  assert.deepEqual(draft.answer(draft.picker).picks, [1]);
});

test("a call for the last chip cannot be queued", () => {
  assert.deepEqual(offersAhead(table([seat(0, 5), seat(5)])), [["fold", "Fold"]]);
  assert.deepEqual(offersAhead(table([seat(0), seat(5)], { to_call: null, topic: "draw" })), []);
});

for (const [queued, afterRaise] of [
  ["fold", "fold"],
  ["call", undefined],
  ["any", "call"],
]) {
  test(`queued "${queued}" checks if it can, and after a bet answers ${afterRaise}`, () => {
    const ahead = new Ahead();
    ahead.follow(table([seat(0), seat(0)]));
    ahead.toggle(queued);
    assert.equal(ahead.take(asking(move("fold"), move("check"))).move, "check");
    ahead.toggle(queued);
    assert.equal(ahead.follow(table([seat(0), seat(5)])), !afterRaise);
    assert.equal(ahead.take(asking(move("fold"), move("call")))?.move, afterRaise);
  });
}

test("a queued move lasts neither into the next round nor to the last chip", () => {
  const ahead = new Ahead();
  ahead.follow(table([seat(0), seat(0)]));
  ahead.toggle("any");
  assert.equal(ahead.take(asking(move("fold"), move("call", { all_in: 100 }))), null);
  ahead.toggle("any");
  ahead.follow(table([seat(0), seat(0)], { stage: 2 }));
  assert.equal(ahead.take(asking(move("check"))), null);
});

test("bets stay in front of the seats until the last call has been seen", () => {
  const call = { kind: "call", seat: 0, to: null, amount: 5, cards: [], data: {}, gathered: true };
  const goal = table([seat(0, 95), seat(0)], { pots: [{ amount: 20 }] });
  const frames = framesBetween(table([seat(0), seat(5)]), [call], goal);
  const shown = frames.map(({ view }) => [
    ...view.seats.map(({ bet }) => bet),
    view.pots[0].amount,
  ]);
  assert.deepEqual(shown, [
    [5, 5, 10],
    [0, 0, 20],
  ]);
});

test("only a card that the neighbours cannot see makes words secret", () => {
  const cards = [
    { card: "Ts", face: "down" },
    { card: "Qh", face: "up" },
  ];
  const hidden = hiddenCards(table([seat(0, 100, cards)]));
  assert.deepEqual(
    ["Ts", "Qh"].map((card) => usesAny(move("trade", { cards: [card] }), hidden)),
    [true, false],
  );
});

test("news is shown a screenful at a time", () => {
  const news = (...lengths) => lengths.map((length) => ({ text: "x".repeat(length) }));
  assert.deepEqual([news(), news(300, 5), news(40, 40, 40)].map(pageLength), [0, 1, 2]);
});

test("the first side pot of a hand with real chips is told with all its shares", () => {
  const fact = (text, together) => ({ code: "next-best", text, together });
  const facts = [{ code: "takes" }, fact("High.", false), fact("Low.", true), fact("Next.", false)];
  assert.deepEqual([nextBest(facts), nextBest([])], ["High. Low.", ""]);
});

test("only a certainty reads as 0% or 100%", () => {
  assert.deepEqual([0, 0.001, 0.5, 0.999, 1].map(percent), ["0%", "<1%", "50%", ">99%", "100%"]);
});
