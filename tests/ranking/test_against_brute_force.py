import itertools
import random
from collections import Counter

import pytest

from homegame.cards import HEARTS, JACK, JOKER, SPADES, make_deck
from homegame.ranking import NO_HAND, Reading, best_hand, explain, natural, score, wild
from tests.support.brute_force import MISSED, assert_same_ranking, brute_force, worth
from tests.support.orders import ORDERS

HANDS = 60


def fuzzy(card, lowest):
    near = [rank for rank in range(lowest, 11) if abs(rank - card.rank) <= 1]
    ranks = tuple(near) if card.rank <= 10 else (card.rank,)
    return Reading((card,), ranks, HEARTS if card.red else SPADES)


def random_hand(rng, order):
    """Drawn from few suits or few ranks as often as not, so that rare hands are common."""
    lowest = 6 if order.short_deck else 2
    deck = make_deck(decks=rng.choice([1, 1, 2]), lowest=lowest)
    suits = rng.sample(range(4), rng.choice([1, 2, 4]))
    ring = list(range(lowest, 15)) * 2
    start = rng.randrange(len(ring) // 2)
    ranks = ring[start : start + rng.choice([3, 5, 6, 7, 13])]
    deck = [card for card in deck if card.suit in suits and card.rank in ranks]
    cards = rng.sample(deck, min(len(deck), rng.choice([0, 1, 2, 3, 4, 5, 5, 5, 6, 6, 7, 7, 8])))
    wilds = rng.choice([0, 0, 0, 1, 1, 2, 3] if len(cards) < 6 else [0, 0, 0, 1, 1, 2])
    blurred = rng.choice([0, 0, 0, 5 if len(cards) < 7 and not wilds else 2])
    hand = [wild(rng.choice([card, card, JOKER])) for card in cards[:wilds]]
    hand += [fuzzy(card, lowest) for card in cards[wilds : wilds + blurred]]
    hand += [natural(card) for card in cards[wilds + blurred :]]
    if rng.random() < 0.1:
        hand.append(Reading((JOKER,), (JACK,), None))
    rng.shuffle(hand)
    return hand


@pytest.mark.parametrize("name", ORDERS)
def test_scores_and_best_hands_agree_with_the_brute_force(name):
    order, rng = ORDERS[name], random.Random(name)
    hands = [random_hand(rng, order) for _ in range(HANDS)]
    worths = [brute_force(hand, order) for hand in hands]
    scores = [score(hand, order) for hand in hands]
    assert_same_ranking(scores, worths, hands)
    ranked = [best_hand(hand, order) for hand in hands]
    for hand, best, expected, points in zip(hands, ranked, worths, scores, strict=True):
        assert best.score == points >= NO_HAND
        assert (points == NO_HAND) == (expected == MISSED)
        if points == NO_HAND:
            continue
        shown = [
            worth([(ace if p.rank in (1, 14) else p.rank, *p[2:]) for p in best.cards], order, ace)
            for ace in (1, 14)
        ]
        assert expected in shown, hand
        assert not Counter(p.cards for p in best.cards) - Counter(r.cards for r in hand)
    ranked.sort(key=lambda best: best.score)
    for loser, winner in itertools.pairwise(ranked):
        assert (explain(winner, loser, order) == "the hands tie") == (winner.score == loser.score)
