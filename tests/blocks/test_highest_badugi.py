"""The share `highest-badugi`."""

from random import Random

import pytest

from homegame import hand_odds
from homegame.bots import choose
from homegame.cards import parse_known_cards
from homegame.engine import Dealt, advance, start
from homegame.games import Catalog
from tests.support.new_block import check_everywhere, winners
from tests.support.same_deals import compare_along_a_hand


@pytest.fixture
def game(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('steps = [{ deal = 4 }, { draw = 4 }, "bet"]\nshares = ["highest-badugi"]')
    return path


def test_more_cards_win_and_then_higher_ones(game):
    assert winners(game, "As Ah Kd Qc", "5s 4h 3c 2d") == [2]
    assert winners(game, "Ad 4c 3h 2s", "Ks Qh Jd Tc") == [1]


def test_the_best_hand_there_is_stands_and_hardly_ever_shares(game):
    assert hand_odds(game, "As Kh Qd Jc", players=3, trials=300, seed=1).equity[0] > 0.98


def test_a_bot_keeps_high_cards_and_throws_the_one_that_shares_a_suit(game):
    state, _ = start(Catalog().open(game).call(), ["Ann", "Bob"], [50, 50])
    state, _ = advance(state, Dealt(parse_known_cards("As 5c Kh 6c Qd 7c 2s 8c")))
    state, _ = advance(state, choose(state, 0, Random(1), "smart"))
    assert [str(held.card) for held in state.hands[0]] == ["As", "Kh", "Qd"]


def test_a_rule_on_straights_leaves_it_alone(game):
    game.write_text(game.read_text() + '\nrules = ["no-straights"]')
    assert "The highest badugi wins." in " ".join(Catalog().open(game).call().explain())


def test_it_works_everywhere(game):
    check_everywhere(game.read_text("utf-8"), seed=1)
    assert compare_along_a_hand(Catalog().open(game).call(), Random(1), 40)
