"""Which ranks of a hand are worth keeping, suits aside.

It is written once, for one hand or for arrays of hands: see `blocks/array_logic.py`.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from homegame.blocks.array_logic import Number, Truth, either
from homegame.cards import ACE, JACK, JOKER, Card
from homegame.ranking import Category, Order, Poker, Reading, wild
from homegame.ranking.order import LOW_ACE
from homegame.ranking.scoring import TIE_BITS
from homegame.ranking.values import CATEGORY_SHIFT, strength, unpack

HAND = 5
GOOD_LOW = 8
WEAK, BEATS_FLUSH = 1, 2
"""Flags of a plan. `WEAK`: four to a flush is better. `BEATS_FLUSH`: even five are not."""
RANK_BITS = 3

Ranks = tuple[tuple[int, tuple[int, ...]], ...]
"""Each card's printed rank and the ranks that it may play as; rank 0 for a wild card."""
Way = Sequence[Reading]


def is_wild(reading: Reading) -> bool:
    return reading.wild or reading.bug


def printed(reading: Reading) -> int:
    return reading.cards[0].rank or reading.ranks[0]


def ranks_of(way: Iterable[Reading]) -> Ranks:
    return tuple(sorted([(0, ()) if is_wild(r) else (printed(r), r.ranks) for r in way]))


def kind_of(value: int, order: Order) -> tuple[Category, list[int]]:
    """The poker category of a score, and its ranks in the order that they count."""
    return unpack(value >> TIE_BITS if order.wild_ties else value, order)


def height(rank: int, order: Order) -> int:
    low_ace = order.aces == "low" or (order.low and order.aces == "either")
    return LOW_ACE if rank == ACE and low_ace else rank


class Counted(NamedTuple):
    """A hand, or an array of hands, by how many cards it has of each printed rank."""

    counts: Mapping[int, Number]
    plays: Mapping[int, tuple[int, ...]]
    """The ranks that a card of each printed rank may play as."""
    wilds: Number


def _counted(ranks: Ranks) -> Counted:
    counts = Counter(rank for rank, _ in ranks)
    wilds = counts.pop(0, 0)
    return Counted(counts, dict(ranks), wilds)


def _score(ranks: Ranks, order: Poker) -> int:
    score = order.score([_reading(*card) for card in ranks])
    return score >> TIE_BITS if order.wild_ties else score


@cache
def _reading(rank: int, plays: tuple[int, ...]) -> Reading:
    return Reading((Card.of(rank, 0),), plays, None) if rank else wild(JOKER)


@lru_cache(maxsize=32_768)
def rank_plan(ranks: Ranks, order: Poker, chances: int) -> int:
    """How many cards of each rank to keep, packed into one number. Wild cards are always kept.

    Each printed rank has `RANK_BITS` bits, above the flags `WEAK` and `BEATS_FLUSH`. `chances` is
    how many times cards may still be changed.
    """
    hand = _counted(ranks)
    if order.low:
        return int(low_plan(hand, order, chances))
    return int(high_plan(hand, order, _score(ranks, order)))


@lru_cache(maxsize=32_768)
def leans_low(ranks: Ranks, high: Poker, low: Poker) -> bool:
    return bool(gains_going_low(_counted(ranks), low, _score(ranks, high)))


def gains_going_low(hand: Counted, low: Poker, high_score: Number) -> Truth:
    """Whether a hand that is better for high as it stands has more to gain going low."""
    made, small = high_score >> CATEGORY_SHIFT, _heights(hand, low, GOOD_LOW - 1)[1] + hand.wilds
    return ((made == Category.PAIR) & (small > 2)) | ((made == Category.TWO_PAIR) & (small > 3))


def high_plan(hand: Counted, order: Poker, score: Number) -> Number:
    """The `rank_plan` for high, of a hand that has this `score` when suits are left aside."""
    made = score >> CATEGORY_SHIFT
    first, third, last = score >> 16 & 15, score >> 8 & 15, score & 15
    has_wilds, cards = hand.wilds > 0, sum(hand.counts.values()) + hand.wilds
    drawing = (made <= Category.PAIR) & (cards >= HAND - 1)
    unpaired = (made == Category.HIGH_CARD) | has_wilds
    plan = BEATS_FLUSH * (made > Category.FLUSH) + WEAK * (drawing & (unpaired | (first < JACK)))
    run = sum(ranks * (first == top) for top, ranks in order.run_masks)
    run = either(made == Category.STRAIGHT, run, _straight_draw(hand, order) * (drawing & unpaired))
    groups = (1 << first | (made == Category.TWO_PAIR) * (1 << third)) * (run == 0)
    pair = (made == strength(Category.FULL_HOUSE, order)) * (1 << last)
    for rank, count in hand.counts.items():
        plays = _mask(hand.plays[rank]) | (ACE in hand.plays[rank]) << LOW_ACE
        kept = (run & plays > 0) + 2 * (pair & plays > 0) + 7 * (groups & plays > 0)
        plan = plan + (_least(_least(kept, count), 7) << RANK_BITS * rank)
    return plan


def _straight_draw(hand: Counted, order: Order) -> Number:
    """A bit for each rank of the highest four in a row that either end completes, or else 0."""
    found, held = 0, {rank: count > 0 for rank, count in hand.counts.items()}
    for four in reversed(_open_fours(order)):
        cards = sum((held[rank] for rank in four if rank in held), hand.wilds)
        found = either(cards >= HAND - 1, _mask(four), found)
    return found


@cache
def _open_fours(order: Order) -> list[frozenset[int]]:
    runs = [frozenset(run) for run in order.runs.values()]
    return [upper & lower for upper, lower in pairwise(runs)]


def low_plan(hand: Counted, order: Poker, chances: int) -> Number:
    """The `rank_plan` for low: the five lowest cards if they will do, or else the best draw."""
    # The later it is, the rougher the hand that is worth standing on.
    good = GOOD_LOW + (chances == 1)
    top = order.qualifier or good + (order.aces == "high" and chances == 1)
    small, naturals = _heights(hand, order, top)
    four, five = _lowest(small, HAND - 1 - hand.wilds), _lowest(small, HAND - hand.wilds)
    straight = (five == (five & -five) * 0b11111) & (five > 0) & order.straights
    five = either(straight, four | _lowest(small ^ five, 1), five)
    stands = naturals + hand.wilds >= HAND + straight
    start = _up_to(GOOD_LOW - (order.aces != "high"))
    draw = four & either(naturals + hand.wilds >= HAND - 1, _up_to(good), start)
    wanted, plan = either(stands, five, draw), 0
    for rank, count in hand.counts.items():
        bit = 1 << height(hand.plays[rank][0], order)
        kept = (wanted & bit > 0) & (count > 0)
        wanted, plan = wanted - bit * kept, plan + kept * (1 << RANK_BITS * rank)
    return plan


def _heights(hand: Counted, order: Order, top: int) -> tuple[Number, Number]:
    """A bit for each height up to `top` that the hand has a card of, and how many that is."""
    found = 0
    for rank, count in hand.counts.items():
        if (tall := height(hand.plays[rank][0], order)) <= top:
            found = found | (count > 0) * (1 << tall)
    return found, sum(found >> tall & 1 for tall in range(top + 1))


def _lowest(bits: Number, count: Number) -> Number:
    found = 0
    for taken in range(HAND):
        bit = bits & -bits
        found, bits = found | bit * (taken < count), bits ^ bit
    return found


def _mask(ranks: Iterable[int]) -> int:
    return sum(1 << rank for rank in ranks)


def _up_to(top: int) -> int:
    return (2 << top) - 1


def _least(first: Number, second: Number) -> Number:
    return either(first < second, first, second)
