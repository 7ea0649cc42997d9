"""Starting a hand, answering its questions, and dealing its cards."""

from random import Random

import pytest

from homegame.cards import parse_known_cards
from homegame.engine import Answer, Dealt, advance, deal_at_random, start
from homegame.errors import GameError, IllegalMoveError
from homegame.games import Catalog
from tests.support.stacked import Stacked


def call(id, **options):
    return Catalog().find(id).call(options)


def deal_out(state, rng):
    while state.deal:
        state, _ = advance(state, deal_at_random(state.deal, rng))
    return state


@pytest.mark.parametrize(
    ("stacks", "reason"),
    [
        ([5], "2 to 10 seats"),
        ([5, 0], "two players"),
        ([5, -1], "0 or more"),
        ([5] * 8, "at most 7"),
    ],
)
def test_a_table_that_cannot_play_is_told_why(stacks, reason):
    with pytest.raises(GameError, match=reason):
        start(call("seven-card-stud"), "ABCDEFGH"[: len(stacks)], stacks)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (Answer("1.0", "check"), "no longer open"),
        (Answer("0.0", "call"), "nothing to call"),
        (Answer("0.0", "dance"), "'dance' is not allowed"),
        (Answer("0.0", "bet"), "from 1 to 5"),
        (Answer("0.0", "bet", True), "from 1 to 5"),
        (Answer("0.0", "check", 3), "takes no amount"),
        (Dealt(()), "not due"),
    ],
)
def test_an_illegal_answer_is_refused_with_the_reason(answer, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        advance(Stacked("five-card-draw", Ann="", Bob="").state, answer)


@pytest.mark.parametrize("picks", [(0, 0, 1), (0, 1), (0, 1, 7), (-1, 0, 1)])
def test_picks_have_to_be_that_many_different_cards_of_the_hand(picks):
    with pytest.raises(IllegalMoveError):
        advance(Stacked("anaconda", Ann="", Bob="").state, Answer("0.0", "send", None, picks))


def test_chance_cannot_deal_a_card_twice():
    state, _ = start(call("holdem"), "AB", [9, 9])
    with pytest.raises(IllegalMoveError, match="As is not in the deck"):
        advance(state, Dealt(parse_known_cards("As Kd As Qc")))


def test_a_question_outlasts_another_players_answer_but_not_its_own():
    state = Stacked("auction-poker", Ann="", Bob="", Cy="").state
    first, second, _ = state.questions
    state, _ = advance(state, first.safe_answer)
    assert state.questions[0] == second
    with pytest.raises(IllegalMoveError, match="no longer open"):
        advance(state, first.safe_answer)


def test_a_claim_out_of_turn_leaves_the_turn_where_it_was():
    cards = {"Ann": "Ac 9d 7s 5h 3c 2d 8h", "Bob": "Jd 8s 6h 4c 2s 9h 7d", "table": "4d"}
    before, after = Stacked("hot-tip", **cards), Stacked("hot-tip", "Bob claim Jd", **cards)
    assert after.state.questions == before.state.questions[:1]
    assert after.view()["wild"][0]["what"] == "Fours"


def test_a_claim_at_the_last_call_asks_everyone_again():
    cards = {"Ann": "Ac 9d 7s 5h 3c 2d 8h", "Bob": "Jd 8s 6h 4c 2s 9h 7d"}
    state, _ = start(call("hot-tip", exchanges=0), list(cards), [9, 9])
    dealt = zip(*map(parse_known_cards, cards.values()), strict=True)
    state, _ = advance(state, Dealt(sum(dealt, ())))
    state, _ = advance(state, state.questions[0].safe_answer)
    state, _ = advance(state, state.questions[-1].safe_answer)
    asked = deal_out(state, Random(1)).questions
    assert [(q.seat, q.topic) for q in asked] == [(0, "last-call"), (1, "last-call")]


def test_nobody_draws_back_what_they_are_discarding():
    for seed in range(20):
        rng = Random(seed)
        state = deal_out(start(call("firebaugh"), "ABCDEFGHI", [1] * 9)[0], rng)
        while not state.result:
            question = state.questions[0]
            before = {held.card for held in state.hands[question.seat]}
            state, _ = advance(state, Answer(question.id, "discard", None, (0, 1, 2, 3, 4)))
            state = deal_out(state, rng)
            after = {held.card for held in state.hands[question.seat]}
            assert len(after - before) == 5


@pytest.mark.parametrize(
    ("cards", "side"),
    [("7c 5d 4h 3s 2c", "low"), ("Kc Qd 9h 5s 2c", "low"), ("9c 9d 4h 3s 2c", "high")],
)
def test_an_absent_player_declares_the_side_that_suits_their_hand(cards, side):
    hand = Stacked("five-card-stud", stacks=1, goal="high-low", Ann=cards, Bob="")
    assert hand.state.questions[0].safe_answer.move == f"declare {side}"


def test_a_dealers_wild_cards_replace_a_listed_one_and_add_to_a_rules():
    def wild(id):
        return [each["what"] for each in Stacked(id, wild="J", Ann="", Bob="").view()["wild"]]

    assert wild("dr-pepper") == ["Jacks"]
    assert wild("florida-recount") == ["Jacks", "Fives"]
