"""Arrays of deals against the engine's own showdown."""

import random
from collections import Counter
from dataclasses import asdict, replace
from itertools import permutations

import numpy as np
import pytest
import tomli_w

from homegame.blocks import array_forms
from homegame.blocks.many_deals import outlook
from homegame.blocks.many_deals.compare import Compare
from homegame.blocks.rules.community import Community
from homegame.blocks.rules.wild_cards import WildCards
from homegame.blocks.selection import PICKS
from homegame.blocks.shares import Share
from homegame.blocks.steps.discards import Discard
from homegame.blocks.steps.market import Market
from homegame.cards import parse_cards
from homegame.engine import RankingRule, setting, start
from homegame.engine.protocols import RULES
from homegame.engine.values import settings_of
from homegame.errors import GameError
from homegame.games import Catalog, twists
from homegame.odds import hand_odds, is_quick
from homegame.odds.arrays import coverage, shuffles
from homegame.odds.arrays.batch import Batch
from homegame.odds.scoring.deck_readings import BUG, deck_under_rules
from homegame.odds.scoring.scorers import Scorer
from homegame.odds.situations import as_listed, staying
from homegame.ranking import Poker
from homegame.ranking.batch import NOTHING, WILD
from tests.support.random_hands import random_call
from tests.support.same_deals import compare, compare_along_a_hand, random_entry

CATALOG = Catalog()
NEVER_QUICK = {
    *("devore", "hot-tip", "midnight-baseball", "trips-to-win", "in-between", "action-razz"),
    *("dirty-schultz", "duck-flush", "have-a-heart", "scarney", "sevens-take-all"),
}
QUICK_ONLY_LATE = {
    *("auction-poker", "boot", "do-ya", "ians-low-hole", "super-stud", "six-back-to-five"),
    *("dramadugi", "drawmaha-49", "drawmaha-zero", "deuce-seven-drawmaha"),
    *("draft-stud", "shifting-sands"),
}


@pytest.mark.parametrize("name", sorted(set(CATALOG.ids()) - NEVER_QUICK))
def test_a_batch_divides_the_pot_as_the_engine_does(name):
    rng, definition = random.Random(name), CATALOG.find(name)
    compared = compare_along_a_hand(definition.call(), rng, 6)
    for _ in range(30):
        compared += compare_along_a_hand(random_call(definition, rng), rng, 4)
        if compared >= 16:
            break
    assert compared >= 16


@pytest.mark.parametrize("base", ["seven-card-stud", "criss-cross", "good-bad-ugly", "no-peek"])
def test_a_batch_follows_the_engine_when_twists_are_combined(base):
    rng, compared = random.Random(base), 0
    for _ in range(100):
        rules = rng.sample([twist["id"] for twist in twists()], 2)
        text = f"name = 'Mixed'\nlike = '{base}'\nrules = {rules}"
        try:
            game = random_call(CATALOG.with_texts({"mixed": text}).find("mixed"), rng)
        except GameError:
            continue
        compared += compare_along_a_hand(game, rng, 2)
        if compared >= 24:
            break
    assert compared >= 24


def test_only_the_games_with_no_numpy_form_are_left_to_the_engine():
    starts = {id: as_listed(CATALOG.find(id).call(), [], [], 4, []) for id in CATALOG.ids()}
    left = {id for id, start in starts.items() if not Batch.of(start)}
    assert left == NEVER_QUICK | QUICK_ONLY_LATE
    slow = {id for id, start in starts.items() if not is_quick(start.state)}
    assert slow == left | {"soko", "four-card-chowaha"}


@pytest.mark.parametrize(
    ("name", "block", "setting"),
    [
        ("low-hole", WildCards, "same_rank"),
        ("omaha", Community, "own"),
        ("price-is-right", Market, "price"),
        ("irish", Discard, "count"),
        ("three-five-seven", Compare, "losers"),
        ("drawmaha", Share, "among"),
    ],
)
def test_a_setting_that_no_form_was_written_for_is_left_to_the_engine(
    monkeypatch, name, block, setting
):
    def forms():
        """With new steps, since each remembers its form."""
        state, _ = start(CATALOG.find(name).call(), "ABC", [100] * 3)
        state = staying(state)
        game = replace(state.game, plan=tuple(map(replace, state.game.plan)))
        return coverage.forms_for(state._replace(game=game))

    monkeypatch.setattr(coverage, "rule_forms", coverage.rule_forms.__wrapped__)
    monkeypatch.setattr(outlook, "_ending_at", outlook._ending_at.__wrapped__)
    assert forms() is not None
    others = array_forms._other_defaults
    unknown = {setting: settings_of(block)[setting].default}
    monkeypatch.setattr(
        array_forms, "_other_defaults", lambda it: unknown if it is block else others(it)
    )
    assert forms() is None


def test_a_new_setting_goes_to_the_engine_once_it_is_set():
    @array_forms.array_form("count")
    class Later(Discard):
        twice: bool = setting(False, "Added later.")

    assert array_forms.step_form(Later(count=2))
    assert not array_forms.step_form(Later(twice=True))


def test_a_subclass_does_not_inherit_a_form_and_still_has_odds():
    class NoDiscardAfterAll(Discard):
        def ask(self, state, seat):
            return None

    game = CATALOG.find("pineapple").call()
    plan = tuple(NoDiscardAfterAll() if type(it) is Discard else it for it in game.plan)
    game, hands = replace(game, plan=plan), [parse_cards("2s 2h 2d"), parse_cards("As Ah Kd")]
    assert not Batch.of(as_listed(game, [], [], 2, []))
    assert hand_odds(game, hands, parse_cards("3c 7d 9h Js Qc")).equity == (1, 0)


def test_a_ranking_with_scores_of_its_own_is_left_to_the_engine(monkeypatch):
    class Backward(Poker):
        def score(self, readings):
            return (1 << 30) - super().score(readings)

        def best(self, readings):
            return super().best(readings)._replace(score=self.score(readings))

    class WorstWins(RankingRule):
        def order(self, order):
            return Backward(**asdict(order))

    monkeypatch.setitem(RULES, "worst-wins", WorstWins)
    game = CATALOG.with_texts({"ours": 'like = "holdem"\nrules = ["worst-wins"]'}).find("ours")
    hands = [parse_cards("As Ah"), parse_cards("4c 2d")]
    assert hand_odds(game.call(), hands, parse_cards("Ad 7d 9h Js")).equity == (0, 1)


def test_forms_name_only_settings_that_their_blocks_have():
    declared = array_forms._WRITTEN_FOR.items()
    assert len(declared) > 50
    assert {it: odd for it, names in declared if (odd := names - {*settings_of(it)})} == {}


@pytest.mark.parametrize(
    "name",
    [
        *("seven-card-stud", "follow-the-queen-chicago", "low-hole", "sisyphus", "marriage"),
        *("baseball", "criss-cross", "good-bad-ugly", "omaha-eight", "dubya", "no-peek"),
    ],
)
def test_cards_that_are_counted_as_alike_can_change_places(name):
    batch = Batch.of(as_listed(CATALOG.find(name).call(), [], [], 3, []))
    assert max(batch.groups) > 1
    assert_alike_cards_can_change_places(batch)


def assert_alike_cards_can_change_places(batch):
    places = next(shuffles.random_deals(52, len(batch.slots), 2_000, 2_000, seed=1))
    cards, turned, at = batch.deck[places], [], 0
    for size in batch.groups:
        turned += [np.roll(cards[at : at + size], 1, axis=0)]
        at += size
    assert (batch.shares(cards) == batch.shares(np.vstack(turned))).all(), (
        batch.layout.last.game.spec
    )


@pytest.mark.parametrize(
    "ranking", [Poker(aces="either"), Poker(low=True), Poker(size=3, short_straights=True)]
)
def test_arrays_rank_hands_with_several_bugs_as_single_hands_are(ranking):
    pack, random = deck_under_rules((), True), np.random.default_rng(1)
    hands = next(shuffles.random_deals(52, ranking.size + 1, 400, 400, seed=1))
    special = random.choice(np.array([BUG, BUG, WILD, NOTHING], np.uint8), hands.shape)
    hands = np.where(random.random(hands.shape) < 0.3, special, hands)
    expected = [ranking.score(pack.hand(hand)) for hand in hands.T.tolist()]
    assert Scorer(ranking, pack)(list(hands)).tolist() == expected


SELECTIONS = {
    "cards": ["Q", "3 9", "red", "As", "faces"],
    "among": ["own", "own-down", "own-up", "all-up", "table"],
    "pick": [pick for pick in PICKS if pick != "wild"],
    "neighbor": ["none", "none", "next", "previous"],
    "same_rank": [True, False],
    "holding": ["", "", "K"],
}
SHARES = {
    "best": [
        "low",
        "ace-to-five",
        "badugi",
        "highest-card",
        "lowest-card",
        "nearest",
        "most-points",
    ],
    "among": ["own", "own-down", "own-up"],
    "cards": ["spades", "red"],
    "needs": ["none", "eight", "pair"],
}


@pytest.mark.parametrize("base", ["seven-card-stud", "criss-cross", "five-card-draw", "holdem"])
def test_a_batch_follows_the_engine_with_random_wild_cards_dead_cards_and_shares(base):
    rng, games = random.Random(base), 0
    for _ in range(400):
        rule = random_entry(rng, {"rule": rng.choice(["wild", "wild", "dead"])}, SELECTIONS)
        shares = [random_entry(rng, {}, SHARES) for _ in range(rng.choice([0, 1, 2, 2]))]
        declare = "one-way" if len(shares) == 2 and rng.random() < 0.3 else "no"
        text = tomli_w.dumps({"like": base, "rules": [rule], "shares": shares, "declare": declare})
        try:
            game = CATALOG.with_texts({"mixed": text}).find("mixed").call()
        except GameError:
            continue
        games += bool(compare_along_a_hand(game, rng, 3))
        if games == 30:
            break
    assert games == 30


@pytest.mark.parametrize("pick", SELECTIONS["pick"])
def test_every_pick_selects_the_same_cards_in_arrays_as_in_one_deal(pick):
    rng, games = random.Random(pick), 0
    steps = [{"step": "deal", "down": 2, "up": 3}, {"board": 3}, "bet"]
    rarer = {"matching": [[1], [2, 3]], "beyond_table": [True], "ace_low": [True], "apart": [2]}
    for _ in range(400):
        rule = random_entry(rng, {"rule": "wild"}, SELECTIONS) | {"pick": pick}
        rule |= rng.choice([{}, *({name: rng.choice(it)} for name, it in rarer.items())])
        text = tomli_w.dumps({"steps": steps, "rules": [rule, "community"]})
        try:
            situation = as_listed(
                CATALOG.with_texts({"ours": text}).find("ours").call(), [], [], 3, []
            )
        except GameError:
            continue
        assert compare(situation, rng, 12) == 12, rule
        assert_alike_cards_can_change_places(Batch.of(situation))
        if (games := games + 1) == 8:
            break
    assert games == 8


def test_points_that_go_by_suit_follow_the_engine():
    text = "like = 'five-card-stud'\nshares = [{ best = 'most-points', doubled = 'red' }]"
    game = CATALOG.with_texts({"mixed": text}).find("mixed").call()
    assert compare(as_listed(game, [], [], 3, []), random.Random(1), 30) == 30


def test_counting_meets_every_deal_once():
    deals = np.hstack(list(shuffles.every_deal(7, [2, 3, 1]))).T.tolist()
    found = Counter((frozenset(d[:2]), frozenset(d[2:5]), d[5]) for d in deals)
    assert found.keys() == {
        (frozenset(d[:2]), frozenset(d[2:5]), d[5]) for d in permutations(range(7), 6)
    }
    assert len(deals) == len(found) == shuffles.count_deals(7, [2, 3, 1])


def test_sampling_gives_every_order_of_a_deck_equally_often():
    (deals,) = shuffles.random_deals(4, 4, 48_000, 48_000, seed=3)
    found = Counter(map(tuple, deals.T.tolist()))
    assert found.keys() == set(permutations(range(4)))
    # The 99.9th percentile of chi-squared with 23 degrees of freedom.
    assert sum((count - 2_000) ** 2 / 2_000 for count in found.values()) < 49.7
