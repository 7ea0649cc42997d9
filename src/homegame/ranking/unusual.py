"""Poker with hands of fewer than five cards, or with extra hands such as a four-flush.

These have no look-up tables: each choice of cards, and of what its wild cards are, is tried.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

from homegame.cards import ACE
from homegame.ranking import best as by_tables
from homegame.ranking.extra_hands import RUNS_AND_SUITS, RanksAndSuits, hands_made, ladder_of
from homegame.ranking.order import Order
from homegame.ranking.ranked import Category, Played, Ranked
from homegame.ranking.readings import Reading, as_themselves, bugs_as_aces, wild
from homegame.ranking.scoring import NATURAL, TIE_BITS
from homegame.ranking.values import NO_HAND
from homegame.ranking.words import NO_CARDS, NO_LOW, hand_name
from homegame.time_limit import check_time

_FEW_CARDS = 7
_VALUE_BITS = 27
_ALL = (1 << _VALUE_BITS) - 1


class _Found(NamedTuple):
    score: int
    category: Category
    cards: tuple[Played, ...]


_NOTHING = _Found(NO_HAND, Category.NOTHING, ())


def score(readings: Sequence[Reading], order: Order) -> int:
    return _tie_broken(_by_card(readings), order).score


def best_hand(readings: Sequence[Reading], order: Order) -> Ranked:
    total, category, cards = _tie_broken(_by_card(readings), order)
    if not cards:
        name = NO_LOW if total == NO_HAND else NO_CARDS
        return Ranked(total, Category.NOTHING, name, ())
    if order.low and category is Category.HIGH_CARD:
        category = Category.LOW
    suit = cards[0].suit if category is Category.FLUSH and order.flush_suits else None
    return Ranked(total, category, hand_name(category, [c.rank for c in cards], suit), cards)


def _by_card(readings: Sequence[Reading]) -> tuple[Reading, ...]:
    return tuple(sorted(readings, key=lambda reading: reading.cards))


@lru_cache(maxsize=4096)
def _tie_broken(readings: tuple[Reading, ...], order: Order) -> _Found:
    found = _best(readings, order)
    if not order.wild_ties or found.score == NO_HAND:
        return found
    natural = _best(as_themselves(readings), order)
    if natural.score == found.score:
        return natural._replace(score=found.score << TIE_BITS | NATURAL)
    wilds = min(order.size, sum(reading.wild for reading in readings))
    return found._replace(score=found.score << TIE_BITS | wilds)


def _best(readings: Sequence[Reading], order: Order) -> _Found:
    if order.size == 5 and (found := _from_tables(readings, order)):
        return found
    wilds = [reading for reading in readings if reading.wild][: order.size]
    plain = [reading for reading in readings if not reading.wild]
    if order.low and len(plain) > _FEW_CARDS:
        # An unpaired low that is made of the lowest cards is beaten by no hand with a higher card.
        for top in range(1, ACE):
            lowest = [reading for reading in plain if _can_be_under(reading, top + 1, order)]
            if len(lowest) + len(wilds) >= order.size:
                found = _best_of_all(lowest, wilds, order)
                if (
                    found.category is Category.HIGH_CARD
                    and found.cards
                    and found.cards[0].rank <= top
                ):
                    return found
    return _best_of_all(plain, wilds, order)


def _can_be_under(reading: Reading, rank: int, order: Order) -> bool:
    ranks = (way.played(printed) for way in order.ace_choices for printed in reading.ranks)
    return reading.bug or min(ranks) < rank


def _best_of_all(plain: Sequence[Reading], wilds: Sequence[Reading], order: Order) -> _Found:
    # A wild card can always stand in for a natural one, so all of them play.
    choices = combinations(plain, min(len(plain), order.size - len(wilds)))
    hands = (_best_as(kept, tuple(wilds), way) for kept in choices for way in order.ace_choices)
    return max(hands, key=lambda found: found.score)


def _from_tables(readings: Sequence[Reading], order: Order) -> _Found | None:
    """A shortcut: the best ordinary hand, or `None` if an extra hand might change the result."""
    usual = _usual(order)
    if order.flush_suits or len(order.ace_choices) > 1:
        return None
    hand = by_tables.best_hand(readings, usual)
    if hand.score == NO_HAND:
        return _NOTHING
    found = _valued(hand.cards, order)
    if order.low:
        return None if found.category in order.extras or found.score == NO_HAND else found
    ladder = ladder_of(order)
    above_all = ladder.index(found.category) > max(map(ladder.index, order.extras), default=-1)
    return found if above_all else None


@lru_cache(maxsize=64)
def _usual(order: Order) -> Order:
    return replace(order, extras=(), short_straights=False, wild_ties=False)


@lru_cache(maxsize=16_384)
def _best_as(plain: tuple[Reading, ...], wilds: tuple[Reading, ...], order: Order) -> _Found:
    """The best hand that uses every one of these cards."""
    bugs = tuple(wild(*reading.cards) for reading in plain if reading.bug)
    found = [_valued(hand, order) for hand in _plays(bugs_as_aces(plain), wilds, order)]
    if bugs:
        rest = [reading for reading in plain if not reading.bug]
        hands = (_valued(hand, order) for hand in _plays(rest, wilds + bugs, order))
        found += [hand for hand in hands if order.low or hand.category in RUNS_AND_SUITS]
    return max(found, key=lambda hand: hand.score)


def _plays(
    plain: Sequence[Reading], wilds: Sequence[Reading], order: Order
) -> Iterator[list[Played]]:
    """Every way to play these cards that could be the best."""
    suits = {reading.suit for reading in plain if reading.suit is not None} or {3}
    wanted = order.ladder[::-1][: order.size + 3] if order.low else order.ladder
    choices = [map(order.played, reading.ranks) for reading in plain]
    for ranks, stand_ins in product(
        product(*choices), combinations_with_replacement(wanted, len(wilds))
    ):
        check_time()
        hand = [Played(r.cards, n, r.suit, False) for r, n in zip(plain, ranks, strict=True)]
        for suit in sorted(suits) if wilds and not order.low else (None,):
            played = list(hand)
            for reading, rank in zip(wilds, stand_ins, strict=True):
                # In a flush a wild card may not copy a card of that flush.
                copies = any((other.rank, other.suit) == (rank, suit) for other in played)
                played.append(Played(reading.cards, rank, None if copies else suit, True))
            yield played


def _valued(hand: Sequence[Played], order: Order) -> _Found:
    hand = sorted(hand, key=lambda played: -played.rank)
    cards = tuple([(played.rank, played.suit) for played in hand])
    total, category, places, ranks = _value(cards, order)
    played = (hand[at]._replace(rank=rank) for at, rank in zip(places, ranks, strict=True))
    suited = category in (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.FOUR_FLUSH)
    shown = (one if suited or not one.wild else one._replace(suit=None) for one in played)
    return _Found(total, category, tuple(shown))


@lru_cache(maxsize=32_768)
def _value(
    cards: RanksAndSuits, order: Order
) -> tuple[int, Category, Sequence[int], Sequence[int]]:
    """The score and category of some cards, and their places and ranks as they are compared."""
    ladder = ladder_of(order)
    category, places, ranks = max(
        hands_made(cards, order), key=lambda made: (ladder.index(made[0]), made[2])
    )
    value = ladder.index(category) << 2
    if category is Category.FLUSH and order.flush_suits:
        value |= cards[0][1] or 0
    for rank in (*ranks, 0, 0, 0, 0, 0)[:5]:
        value = value << 4 | rank
    if not order.low:
        return value, category, places, ranks
    short = len(cards) < order.size
    if order.qualifier and (short or category != Category.HIGH_CARD or ranks[0] > order.qualifier):
        return NO_HAND, category, (), ()
    return len(cards) << _VALUE_BITS | _ALL - value, category, places, ranks
