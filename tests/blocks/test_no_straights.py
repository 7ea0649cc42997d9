"""The rule `no-straights`: there are flushes, but no straights."""

from random import Random

import pytest

from homegame import hand_odds
from homegame.blocks.rules.no_straights import NoStraights
from homegame.blocks.shares.contests import under_rules
from homegame.cards import DECK
from homegame.engine import RankingRule
from homegame.games import Catalog
from homegame.ranking import Category, Poker, natural, wild
from tests.support.new_block import check_everywhere, winners
from tests.support.same_deals import compare_along_a_hand


@pytest.fixture
def game(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('like = "five-card-draw"\nrules = ["no-straights"]')
    return path


def test_a_pair_beats_five_in_a_row_and_a_straight_flush_is_a_flush(game):
    assert winners(game, "Ah Kd Qc Jh Th", "2c 2d 4h 5h 6c") == [2]
    assert winners(game, "9s 8s 7s 6s 5s", "Th 7h 4h 3h 2h") == [2]
    assert winners(game, "9s 8s 7s 6s 5s", "Ac Ad Ah 3h 2h") == [1]


@pytest.mark.parametrize(
    "more", ["", '{ extra-hand = "four-flush" }', "{ hand-size = 3, straights = true }"]
)
def test_no_hand_is_a_straight_even_with_wild_cards(more):
    text = f'like = "seven-card-stud"\nrules = ["no-straights", {more}]'
    ranking, rng = Catalog().with_texts({"mine": text}).find("mine").call().goal.lead, Random(1)
    hands = (rng.sample(DECK, 7) for _ in range(300))
    read = ([wild(card) if card.rank == 2 else natural(card) for card in it] for it in hands)
    made = {ranking.best(readings).category for readings in read}
    assert Category.FLUSH in made
    assert made.isdisjoint({Category.STRAIGHT, Category.STRAIGHT_FLUSH})


def test_the_odds_count_no_straight(game):
    game.write_text('steps = [{ deal = 5 }, "bet"]\nrules = ["no-straights"]')
    assert hand_odds(game, "Ah Kd Qc Jh Th", "2c 2d", trials=200, seed=1).equity[0] == 0


def test_a_second_class_of_ranking_cannot_quietly_take_its_place():
    class StartsAfresh(RankingRule):
        def order(self, order):
            return Poker()

    with pytest.raises(TypeError, match="Poker would undo PokerWithoutStraights"):
        under_rules(Poker(), [NoStraights(), StartsAfresh()])


def test_it_works_everywhere(game):
    check_everywhere(game.read_text("utf-8"), seed=1)
    assert compare_along_a_hand(Catalog().open(game).call(), Random(1), 40)
