"""Many hands at once, with NumPy. The scores are the very numbers that `score` gives."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from homegame.ranking.order import Order
from homegame.ranking.readings import NATURALS
from homegame.ranking.scoring import score
from homegame.ranking.tables import (
    ANY_FLUSH,
    CODES,
    EMPTY_KEY,
    KEYS,
    MOST_CARDS,
    NOTHING,
    PAIR_KEYS,
    SUITED_KEYS,
    SUITS_SHIFT,
    WILD,
    Array,
    index_of,
    suited_table,
    unsuited_table,
)
from homegame.ranking.values import NO_HAND
from homegame.time_limit import check_time

__all__ = ["NOTHING", "WILD", "Array", "can_batch", "score_batch", "score_columns", "sum_keys"]

CHUNK = 32_768
"""Hands at a time: enough to hide the cost of a call, few enough to stay in the cache."""
_MOST_IN_PARTS = 12
"""A hand of more than seven cards is scored as the best seven among them. Past this size there are
so many sevens that it is quicker to call `score` for each hand."""


def can_batch(order: Order) -> bool:
    """Whether the order has the look-up tables that this module needs."""
    return not (order.badugi or order.wild_ties or order.unusual)


def score_batch(hands: Array, order: Order) -> Array:
    """The score of each row of card numbers, among which may be `WILD` and `NOTHING`."""
    scores = np.empty(len(hands), np.int32)
    size = 2 * CHUNK  # With nothing to deal or to divide, more fits in the cache.
    for at in range(0, len(hands), size):
        scores[at : at + size] = score_columns(list(hands[at : at + size].T.copy()), order)
    return scores


def sum_keys(columns: Sequence[Array], start: Array | int = EMPTY_KEY) -> Array:
    """The sum of each hand's card keys (see `tables`), added to `start`.

    Each of `columns` holds one card of every hand. A column of length 1 is a card that all share.
    """
    total = np.atleast_1d(np.asarray(start, np.int64))
    varying = []
    for column in columns:
        if len(column) == 1:
            total = total + KEYS[column]
        else:
            varying.append(column)
    while varying:
        # Look-ups are most of the cost, so each is for two cards.
        codes = varying.pop().astype(np.uint16)
        table = PAIR_KEYS if varying else KEYS
        if varying:
            codes *= CODES
            codes += varying.pop().astype(np.uint8, copy=False)
        keys = table.take(codes, mode="wrap")
        total = np.add(keys, total, out=keys)
    return total


def score_columns(columns: Sequence[Array], order: Order, keys: Array | None = None) -> Array:
    """The scores of hands given as one array for each card; `keys` saves summing them again."""
    if not can_batch(order):
        raise ValueError(f"{order} has no tables")
    check_time()
    if len(columns) > _MOST_IN_PARTS:
        return _one_by_one(columns, order)
    if len(columns) > MOST_CARDS:
        return _best_of(columns, MOST_CARDS, order)
    if keys is None:
        keys = sum_keys(columns)
    scores: Array = unsuited_table(order).take(index_of(keys), mode="wrap")
    if not order.straights:
        return scores
    flushes = keys & ANY_FLUSH
    rows = (flushes != 0).nonzero()[0]
    if len(rows):
        cards = np.empty((len(columns), len(rows)), np.intp)
        for row, column in zip(cards, columns, strict=True):
            row[:] = column.take(rows, mode="wrap") if len(column) > 1 else column
        suits = flushes.take(rows) >> SUITS_SHIFT + 3
        if order.low:
            _dodge_flushes(scores, rows, cards, suits, order)
        else:
            _add_flushes(scores, rows, cards, suits, order)
    return scores


def _one_by_one(columns: Sequence[Array], order: Order) -> Array:
    hands = np.stack(np.broadcast_arrays(*columns)).T.tolist()
    readings = ([NATURALS[code] for code in hand if code <= WILD] for hand in hands)
    return np.array([score(hand, order) for hand in readings], np.int32)


def _best_of(columns: Sequence[Array], size: int, order: Order) -> Array:
    """Each hand's best score over every choice of `size` of its cards."""
    cards = np.stack(np.broadcast_arrays(*columns))
    choices, hands = np.array(list(combinations(range(len(cards)), size))).T, cards.shape[1]
    best, together = np.full(hands, NO_HAND, np.int32), max(1, CHUNK // max(1, hands))
    for at in range(0, choices.shape[1], together):
        some = cards[choices[:, at : at + together]]
        scores = score_columns([row.ravel() for row in some], order)
        np.maximum(best, scores.reshape(some.shape[1:]).max(axis=0), out=best)
    return best


# `suits` below has bit 0, 4, 8 or 12 set for each suit of which a hand can make five.
_FIRST_SUIT = np.zeros(0x1112, np.intp)
for _suit in (3, 2, 1, 0):
    _FIRST_SUIT[np.arange(len(_FIRST_SUIT)) >> 4 * _suit & 1 == 1] = _suit


def _suited(cards: Array, suit: Array, order: Order) -> Array:
    """The score of each hand's cards of a suit; `NO_HAND` for fewer than five."""
    index = index_of(SUITED_KEYS.take(cards + suit * CODES, mode="wrap").sum(axis=0))
    table = suited_table(order)
    scores: Array = table[suit, index] if order.flush_suits else table[0].take(index)
    return scores


def _add_flushes(scores: Array, rows: Array, cards: Array, suits: Array, order: Order) -> None:
    """Raise the `scores` of the high hands at `rows` wherever their flush is better."""
    best = np.maximum(scores.take(rows), _suited(cards, _FIRST_SUIT.take(suits), order))
    # With three wild cards or more, another suit may do better.
    if len(more := (suits & suits - 1).nonzero()[0]):
        others = _suited(cards.take(more, axis=1)[:, None], np.arange(1, 4)[:, None], order)
        best[more] = np.maximum(best.take(more), others.max(axis=0))
    scores[rows] = best


def _dodge_flushes(scores: Array, rows: Array, cards: Array, suits: Array, order: Order) -> None:
    """Correct the `scores` of the low hands at `rows`, whose best five may be a flush."""
    # A wild card can always spoil a flush.
    natural = (cards != WILD).all(axis=0).nonzero()[0]
    rows, cards, suits = rows.take(natural), cards.take(natural, axis=1), suits.take(natural)
    if len(cards) == 5:
        scores[rows] = _suited(cards, _FIRST_SUIT.take(suits), order)
    elif len(rows):
        fives = cards[np.array(list(combinations(range(len(cards)), 5))).T].reshape(5, -1)
        scores[rows] = score_columns(list(fives), order).reshape(-1, len(rows)).max(axis=0)
