"""The server's own shuffle is uniform. Real randomness: a fair one fails once in 10^8 runs."""

import os
import random
from collections import Counter
from itertools import permutations
from types import SimpleNamespace

import pytest

from homegame.cards import DECK
from homegame.engine import Deal, Dealt
from homegame.server import Settings


def deals(chance, deck, cards, times):
    hand = SimpleNamespace(deal=Deal((None,) * cards, deck))
    return [chance(hand).cards for _ in range(times)]


def looks_uniform(counts, outcomes):
    """Pearson's chi-squared is within six standard deviations, by Wilson and Hilferty's cube."""
    expected, freedom = counts.total() / len(outcomes), len(outcomes) - 1
    chi = sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)
    return (chi / freedom) ** (1 / 3) < 1 - 2 / (9 * freedom) + 6 * (2 / (9 * freedom)) ** 0.5


def every_order_is_as_likely(chance):
    return looks_uniform(Counter(deals(chance, DECK[:5], 5, 24_000)), list(permutations(DECK[:5])))


def every_card_is_as_likely_in_every_place(chance):
    counts = Counter(pair for cards in deals(chance, DECK, 52, 4_000) for pair in enumerate(cards))
    return looks_uniform(counts, [(place, card) for place in range(52) for card in DECK])


def swap_with_any(hand):
    """The classic mistake: each card is swapped with any card, not only a later one."""
    deck, rng = list(hand.deal.deck), random.Random(os.urandom(8))
    for at in range(len(deck)):
        other = rng.randrange(len(deck))
        deck[at], deck[other] = deck[other], deck[at]
    return Dealt(tuple(deck))


@pytest.mark.parametrize(
    "check", [every_order_is_as_likely, every_card_is_as_likely_in_every_place]
)
def test_the_shuffle_is_uniform_by_a_check_that_catches_a_biased_one(check):
    assert check(Settings().chance)
    assert not check(swap_with_any)


def test_the_shuffle_draws_on_the_operating_system_and_nothing_else(monkeypatch):
    chance = Settings().chance
    assert len(set(deals(chance, DECK, 20, 2))) == 2
    dealt = []
    for _ in range(2):
        monkeypatch.setattr(random, "_urandom", random.Random(1).randbytes)
        dealt += deals(chance, DECK, 20, 1)
    assert dealt[0] == dealt[1]
