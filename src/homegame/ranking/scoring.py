"""A hand's score, looked up by its additive key in tables that fill as they are used."""

import sys
from array import array
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from math import prod

from homegame.cards import ACE
from homegame.ranking.badugi import best_badugi
from homegame.ranking.order import LOW_ACE, Order
from homegame.ranking.ranked import Category
from homegame.ranking.readings import (
    ANY_CHOICE,
    ANY_FLUSH,
    ANY_LOWER,
    EMPTY_KEY,
    FLUSH_SUITS,
    LOWER_HALF,
    RANK_KEYS,
    UPPER_SHIFT,
    Reading,
    as_themselves,
    bugs_as_aces,
    bugs_as_wild,
)
from homegame.ranking.search import Ranks, Search
from homegame.ranking.values import NO_HAND, straight_score, suited_score, unpack, unsuited_score
from homegame.time_limit import check_time

TIE_BITS = 3
NATURAL = 6
"""Under `wild_ties`, a score's last `TIE_BITS` bits hold the number of wild cards that play. A
natural hand has this number there instead, which beats any of them."""

_MOST_IN_A_KEY = 15
"""With more cards than this, a counter of the key could overflow."""
_FEW_WAYS = 12
"""A hand with up to this many choices of rank has each looked up. More take a `Search`."""
_MOST_SLOTS = 2_000_000
"""The most scores that all tables together keep before they are emptied. It is enough for every
hand of up to seven cards under several orders."""
_ONE_BY_ONE, _WITHOUT_NUMPY = 200, 3_000
"""After this many scores have been worked out singly, NumPy fills the whole table at once. The
second number applies if NumPy has not been loaded yet, since loading it takes time too."""
_slots = 0


def _count_slots(more: int) -> None:
    global _slots
    _slots += more
    if _slots > _MOST_SLOTS:
        _slots = 0
        _TABLES.clear()


class ScoreTable:
    """Scores by rank key, each worked out when it is first asked for.

    There is a row for each upper half, and a place in the rows for each lower half. Lower halves of
    each size are numbered apart, so rows have few gaps. That keeps the table small enough for the
    processor's cache, which one dictionary of keys is not.
    """

    def __init__(self, work_out: Callable[[int], int]) -> None:
        self.work_out = work_out
        self.rows: dict[int, array[int]] = {}
        self.places: dict[int, int] = {}
        self._next_place = [count() for _ in range(ANY_LOWER + 1)]

    def __getitem__(self, key: int) -> int:
        try:
            return self.rows[key >> UPPER_SHIFT][self.places[key & LOWER_HALF]] or self.fill(key)
        except LookupError:
            return self.fill(key)

    def fill(self, key: int) -> int:
        upper, lower = key >> UPPER_SHIFT, key & LOWER_HALF
        if lower not in self.places:
            self.places.setdefault(lower, next(self._next_place[upper & ANY_LOWER]))
        row, place = self.rows.setdefault(upper, array("i")), self.places[lower]
        if (more := place + 1 - len(row)) > 0:
            row.extend([0] * more)
            _count_slots(more)
        found = row[place] = self.work_out(key)
        return found


class _Tables:
    """The scores of one order, by rank key."""

    def __init__(self, order: Order) -> None:
        self.order, self.worked_out = order, 0
        self.unsuited = ScoreTable(self._work_out)
        self.suited = [
            ScoreTable(partial(suited_score, suit=suit, order=order)) for suit in range(4)
        ]
        if not order.flush_suits:
            self.suited = self.suited[:1] * 4
        self.straights = ScoreTable(partial(straight_score, order=order))
        self.untied = replace(order, wild_ties=False)
        # The bits of a key for which one look-up is not enough.
        self.hard = ANY_CHOICE | (ANY_FLUSH if order.straights else 0)
        if order.badugi or order.wild_ties:
            self.hard = -1
        # Those of the hard cases that take only one more look-up for each of some suits.
        self.flush_suits = {} if order.low or self.hard == -1 else FLUSH_SUITS

    def _work_out(self, key: int) -> int:
        self.worked_out += 1
        if self.worked_out >= (_ONE_BY_ONE if "numpy" in sys.modules else _WITHOUT_NUMPY):
            from homegame.ranking.tables import unsuited_rows

            # It is a new one, since another thread may be reading the old.
            full = ScoreTable(partial(unsuited_score, order=self.order))
            full.rows, full.places = unsuited_rows(self.order)
            self.unsuited, self.worked_out = full, 0
            _count_slots(sum(map(len, full.rows.values())))
        return unsuited_score(key, self.order)


_TABLES: dict[str, _Tables] = {}


def score(readings: Sequence[Reading], order: Order) -> int:
    """The score of the best five cards. The bigger wins, and `NO_HAND` has missed the qualifier.

    Scores can be compared between orders that differ only in their aces.
    """
    try:
        tables = _TABLES[order.signature]
    except KeyError:
        tables = _TABLES[order.signature] = _Tables(order)
    if len(readings) == 7:  # A loop would cost a tenth of the whole.
        a, b, c, d, e, f, g = readings
        key = EMPTY_KEY + a.key + b.key + c.key + d.key + e.key + f.key + g.key
    elif len(readings) <= _MOST_IN_A_KEY:
        key = EMPTY_KEY
        for reading in readings:
            key += reading.key
    else:
        return _searched(readings, order, tables)
    hard = key & tables.hard
    if not hard:
        table = tables.unsuited
        try:  # As `table[key]`, less the call.
            return table.rows[key >> UPPER_SHIFT][table.places[key & LOWER_HALF]] or table.fill(key)
        except LookupError:
            return table.fill(key)
    if hard not in tables.flush_suits:
        return _searched(readings, order, tables)
    best = tables.unsuited[key]
    for suit in tables.flush_suits[hard]:
        key = 0
        for reading in readings:
            key += reading.suited_keys[suit]
        if (flush := tables.suited[suit][key]) > best:
            best = flush
    return best


def _searched(readings: Sequence[Reading], order: Order, tables: _Tables) -> int:
    """The score of a hand that one look-up cannot settle, such as one with a choice of ranks."""
    check_time()
    wilds, of_suit, has_bug = 0, [0, 0, 0, 0], False
    for reading in readings:
        if reading.wild:
            wilds += 1
        elif reading.suit is not None:
            of_suit[reading.suit] += 1
        elif reading.bug:
            has_bug = True
    if order.wild_ties:
        return _with_tie_break(readings, wilds, tables.untied)
    if has_bug:
        return best_with_bugs(readings, order)[0]
    if order.badugi:
        return best_badugi(readings, order)[0]
    flushes = [suit for suit in range(4) if of_suit[suit] + wilds >= 5] if order.straights else []
    if order.low and flushes and not wilds:  # A wild card can always spoil a flush.
        return _best_low_avoiding_flushes(readings, flushes, order, tables)
    if order.low:
        return _best_in(tables.unsuited, readings, order, Search.lowest)
    best = _best_in(tables.unsuited, readings, order, Search.highest)
    return max(best, _best_flush(readings, flushes, order, tables))


def best_with_bugs(readings: Sequence[Reading], order: Order) -> tuple[int, list[Reading]]:
    """The score of a hand that holds the bug, and readings without it that make that hand."""
    as_wild, as_aces = bugs_as_wild(readings), bugs_as_aces(readings)
    if order.low or order.badugi:
        return score(as_wild, order), as_wild
    found = (score(as_aces, order), as_aces), (_straight_or_flush(as_wild, order), as_wild)
    return max(found, key=lambda entry: entry[0])


def _straight_or_flush(readings: Sequence[Reading], order: Order) -> int:
    """The score of the best straight or flush alone, which is all that the bug can complete."""
    tables = _TABLES.get(order.signature) or _Tables(order)
    best = _best_in(tables.straights, readings, order, Search.highest_straight)
    return max(best, _best_flush(readings, range(4) if order.straights else (), order, tables))


def _best_flush(
    readings: Sequence[Reading], suits: Sequence[int], order: Order, tables: _Tables
) -> int:
    best = NO_HAND
    for suit in suits:
        suited = [reading for reading in readings if reading.wild or reading.suit == suit]
        if len(suited) >= 5:
            best = max(best, _best_in(tables.suited[suit], suited, order, Search.highest_flush))
    return best


def _best_in(
    table: ScoreTable, readings: Sequence[Reading], order: Order, find: Callable[[Search], Ranks]
) -> int:
    """The best score in `table` over every choice of rank. With too many, `find` searches."""
    settled, choices = 0, []
    for reading in readings:
        if reading.key & ANY_CHOICE:
            choices.append(reading.ranks)
        else:
            settled += reading.key
    if len(readings) > _MOST_IN_A_KEY or prod(map(len, choices)) > _FEW_WAYS:
        return max(table[_key(find(Search(readings, way)))] for way in order.ace_choices)
    keys = {settled}
    for ranks in choices:
        keys = {key + RANK_KEYS[rank] for key in keys for rank in ranks}
    return max(map(table.__getitem__, keys))


def _key(ranks: Ranks) -> int:
    return sum([RANK_KEYS[rank] for rank in ranks])


def _best_low_avoiding_flushes(
    readings: Sequence[Reading], suits: Sequence[int], order: Order, tables: _Tables
) -> int:
    """The best low of cards that may be forced into a flush in one of these suits."""
    best = _best_in(tables.unsuited, readings, order, Search.lowest)
    if best == NO_HAND or not _could_be_flush(best, readings, order):
        return best
    found = (Search(readings, way).lowest_that_is_no_flush() for way in order.ace_choices)
    best = max((tables.unsuited[_key(ranks)] for ranks in found if ranks), default=NO_HAND)
    if best == NO_HAND or unpack(best, order)[0] > Category.STRAIGHT:
        for suit in suits:
            fives = _keys_of_five([reading for reading in readings if reading.suit == suit])
            best = max(best, *map(tables.suited[suit].__getitem__, fives))
    return best


def _could_be_flush(best: int, readings: Sequence[Reading], order: Order) -> bool:
    """False if the hand that has this score is sure to be there in mixed suits."""
    category, ranks = unpack(best, order)
    printed = {ACE if rank == LOW_ACE else rank for rank in ranks}
    suits = {reading.suit for reading in readings if not printed.isdisjoint(reading.ranks)}
    return category is Category.STRAIGHT or len(suits) == 1


def _keys_of_five(readings: Sequence[Reading]) -> set[int]:
    """The rank key of every way to play five of these cards."""
    by_size: list[set[int]] = [{0}, set(), set(), set(), set(), set()]
    for reading in readings:
        check_time()
        for size in range(5, 0, -1):
            by_size[size] |= {
                key + RANK_KEYS[r] for key in by_size[size - 1] for r in reading.ranks
            }
    return by_size[5]


def _with_tie_break(readings: Sequence[Reading], wilds: int, untied: Order) -> int:
    """The hand's score followed by the bits that break a tie; see `NATURAL`."""
    best = score(readings, untied)
    if best == NO_HAND:
        return best
    if not wilds or score(as_themselves(readings), untied) == best:
        return best << TIE_BITS | NATURAL
    # A spare wild card can always take the place of a natural one.
    return best << TIE_BITS | min(wilds, 4 if untied.badugi else 5)
