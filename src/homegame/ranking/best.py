"""Which cards make the best hand, and what each plays as."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from homegame.cards import ACE
from homegame.ranking.badugi import best_badugi
from homegame.ranking.order import LOW_ACE, Order
from homegame.ranking.ranked import STRAIGHTS, Category, Played, Ranked
from homegame.ranking.readings import Reading, as_themselves
from homegame.ranking.scoring import NATURAL, TIE_BITS, best_with_bugs, score
from homegame.ranking.values import NO_HAND, flush_suit, unpack
from homegame.ranking.words import NO_CARDS, NO_LOW, hand_name
from homegame.time_limit import check_time

_FLUSHES = (Category.FLUSH, Category.STRAIGHT_FLUSH)


def best_hand(readings: Sequence[Reading], order: Order) -> Ranked:
    """The best hand in `readings`: its score, its name, and what each of its cards plays as."""
    total = best = score(readings, order)
    if total == NO_HAND:
        return Ranked(total, Category.NOTHING, NO_LOW, ())
    if not readings:
        return Ranked(total, Category.NOTHING, NO_CARDS, ())
    if not (order.low or order.badugi or order.wild_ties):
        category, ranks, name = _decoded(total, order)
        if found := _as_printed(readings, ranks, flush=category in _FLUSHES):
            return Ranked(total, category, name, found)
    wilds = None
    if order.wild_ties:
        best, wilds = divmod(total, 1 << TIE_BITS)
        order = replace(order, wild_ties=False)
        if wilds == NATURAL:
            readings, wilds = as_themselves(readings), None
    if bugs := {reading.cards for reading in readings if reading.bug}:
        hand = _hand_worth(best_with_bugs(readings, order)[1], total, best, None, order)
        cards = (p._replace(wild=True) if p.cards in bugs else p for p in hand.cards)
        return hand._replace(cards=tuple(cards))
    return _hand_worth(readings, total, best, wilds, order)


def _hand_worth(
    readings: Sequence[Reading], total: int, best: int, wilds: int | None, order: Order
) -> Ranked:
    """Find the cards that make the score `best`, using exactly `wilds` wild ones if given.

    `total` is that score with any tie-break added, and is the one that the result carries.
    """
    if order.badugi:
        cards = tuple(best_badugi(readings, order)[1])
        category = Category.BADUGI if len(cards) == 4 else Category.PART_BADUGI
        return Ranked(total, category, hand_name(category, [c.rank for c in cards]), cards)
    if len(order.ace_choices) > 1:
        order = next(way for way in order.ace_choices if score(readings, way) == best)
    category, ranks, name = _decoded(best, order)
    cards = next(
        hand
        for hand in _hands(readings, ranks, category in _FLUSHES, wilds)
        if _makes(hand, category, best, order)
    )
    return Ranked(total, category, name, cards)


@lru_cache(maxsize=16_384)
def _decoded(best: int, order: Order) -> tuple[Category, tuple[int, ...], str]:
    """The category of a score, the ranks that its cards play as, and its name."""
    category, ranks = unpack(best, order)
    if category in STRAIGHTS:
        *ranks, last = order.runs[ranks[0]]
        ranks.append(LOW_ACE if last == ACE else last)
    if order.low and category is Category.HIGH_CARD:
        category = Category.LOW
    suit = flush_suit(best, order) if category is Category.FLUSH and order.flush_suits else None
    return category, tuple(ranks), hand_name(category, ranks, suit)


def _as_printed(
    readings: Sequence[Reading], ranks: Sequence[int], *, flush: bool
) -> tuple[Played, ...]:
    """A shortcut for the usual case: natural cards of these ranks, in one suit for a `flush`.

    It is empty if a wild card or a choice of rank is needed.
    """
    left = [reading.plain for reading in readings if reading.plain]
    if flush and len(readings) >= 10:
        return ()  # Two suits may both have the ranks.
    if flush:
        suits = [played.suit for played in left]
        longest = max(range(4), key=suits.count)
        left = [played for played in left if played.suit == longest]
    held = [played.rank for played in left]
    hand = []
    for rank in ranks:
        if rank not in held:
            return ()
        at = held.index(rank)
        held[at] = 0
        hand.append(left[at])
    return tuple(hand)


def _hands(
    readings: Sequence[Reading], ranks: Sequence[int], flush: bool, wilds: int | None
) -> Iterator[tuple[Played, ...]]:
    """Every way to play these ranks. Those with the most cards playing as printed come first."""
    if not flush:
        yield from _fillings(list(readings), ranks, None, wilds)
        return
    by_suit = [[r for r in readings if r.wild or r.suit == suit] for suit in range(4)]
    for suit in sorted(range(4), key=lambda suit: (-len(by_suit[suit]), -suit)):
        if len(by_suit[suit]) >= 5:
            yield from _fillings(by_suit[suit], ranks, suit, wilds)


def _fillings(
    readings: list[Reading], ranks: Sequence[int], suit: int | None, wilds: int | None
) -> Iterator[tuple[Played, ...]]:
    """Every way to give each of `ranks` a card, with exactly `wilds` wild ones if given."""
    if wilds is not None and not 0 <= wilds <= len(ranks):
        return
    if not ranks:
        yield ()
        return
    if len(ranks) == 2:
        check_time()
    printed = ACE if ranks[0] == LOW_ACE else ranks[0]
    fit = [reading for reading in readings if reading.wild or printed in reading.ranks]
    if len(fit) > 1:
        fit.sort(key=lambda r: (r.wild, r.cards[0].rank != printed, len(r.cards)))
    for reading in fit:
        played = Played(
            reading.cards, ranks[0], suit if reading.wild else reading.suit, reading.wild
        )
        left = readings.copy()
        left.remove(reading)
        for rest in _fillings(
            left, ranks[1:], suit, None if wilds is None else wilds - reading.wild
        ):
            yield (played, *rest)


def _makes(hand: tuple[Played, ...], category: Category, best: int, order: Order) -> bool:
    """Whether cards of the right ranks are also right in their suits."""
    if category is Category.FLUSH:
        ranks = [played.rank for played in hand]
        if any(played.wild and ranks.count(played.rank) > 1 for played in hand):
            return False
    if len({played.suit for played in hand}) > 1:
        return True
    return score([Reading(p.cards, (p.rank,), p.suit) for p in hand], order) == best
