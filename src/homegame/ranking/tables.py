"""Dense look-up tables of every hand of up to seven cards, for scoring arrays.

A card's key counts its rank in one of two 20-bit halves, and its suit in a four-bit counter. The
sum over a hand therefore names its ranks, and two small look-ups turn that into a dense index.
Only hands of up to five natural cards are ranked as they are: a bigger hand is the best of those
inside it, and a wild card is the best of the ranks that it could be.
"""

from array import array
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from homegame.cards import DECK, JOKER, RANKS
from homegame.ranking.order import Order
from homegame.ranking.ranked import Category as C
from homegame.ranking.readings import LOWER_HALF, RANK_KEYS, UPPER_SHIFT, WILD_KEY
from homegame.ranking.values import NO_HAND, SUIT_SHIFT, low_score, pack

Array = NDArray[Any]

MOST_CARDS = 7
WILD = int(JOKER)
"""The code of a wild card. A natural card's code is its number."""
NOTHING = WILD + 1
"""The code of a card that does not count."""
CODES = 64

_HALF_BITS = 20
_HALF = (1 << _HALF_BITS) - 1
SUITS_SHIFT = 2 * _HALF_BITS
# Each step is more than seven of the one before, so no two hands have the same sum.
_STEPS = [(MOST_CARDS ** (n + 1) - 1) // (MOST_CARDS - 1) for n in range(7)]
_SYMBOLS = np.array([*_STEPS, *(step << _HALF_BITS for step in _STEPS)], np.int64)
_RANKS, _WILD = _SYMBOLS[:13], _SYMBOLS[13]
_EVERY_SUIT = 0x1111 << SUITS_SHIFT
# As in a single hand's key, five cards of a suit carry its counter into the top bit.
EMPTY_KEY = 3 * _EVERY_SUIT
ANY_FLUSH = 8 * _EVERY_SUIT

KEYS = np.zeros(CODES, np.int64)
KEYS[:WILD] = [_RANKS[card.rank - 2] + (1 << SUITS_SHIFT + 4 * card.suit) for card in DECK]
KEYS[WILD] = _WILD + _EVERY_SUIT

PAIR_KEYS = (KEYS[:, None] + KEYS).ravel()

SUITED_KEYS = np.zeros((4, CODES), np.int64)
"""By suit and code: the key of a card's rank if it can be of that suit, or else 0."""
SUITED_KEYS[:, WILD] = _WILD
SUITED_KEYS[np.arange(WILD) % 4, np.arange(WILD)] = np.repeat(_RANKS, 4)

_PLACES = 1 << np.array([16, 12, 8, 4, 0])
_BY_PAIRS = {0: C.HIGH_CARD, 1: C.PAIR, 2: C.TWO_PAIR, 3: C.THREE_OF_A_KIND, 4: C.FULL_HOUSE}
"""A hand's category, by the number of ways to pick two of its cards that share a rank."""
_BY_PAIRS |= {6: C.FOUR_OF_A_KIND, 10: C.FIVE_OF_A_KIND}


@cache
def _multisets(symbols: int, size: int) -> Array:
    """Every sorted row of `size` numbers below `symbols`, in order."""
    if not size:
        return np.zeros((1, 0), np.uint8)
    shorter = _multisets(symbols, size - 1)
    least = shorter[:, -1:] if size > 1 else [[0]]
    rows, added = np.nonzero(np.arange(symbols) >= least)
    return np.column_stack([shorter[rows], added.astype(np.uint8)])


@cache
def _halves() -> tuple[Array, Array, int]:
    """What `index_of` needs to number every set of up to seven ranks without gaps.

    Each lower half of a key has a block of the table, and each upper half a place in every block.
    It returns the blocks' starts, the places, and the size of the table. Upper halves are numbered
    from the fewest cards up, so a block can stop where a hand would have more than seven.
    """
    by_size = [_SYMBOLS[_multisets(7, size)].sum(axis=1) for size in range(MOST_CARDS + 1)]
    sums = np.concatenate(by_size)
    counts = [len(keys) for keys in by_size]
    blocks = np.repeat(np.cumsum(counts)[::-1], counts)
    # Apart, each is too small for NumPy to ask for huge pages, which take long to clear.
    starts, places = (np.zeros(sums.max() + 1, np.int32) for _ in range(2))
    starts[sums] = np.cumsum(blocks) - blocks
    places[sums] = np.arange(len(sums))
    return starts, places, int(blocks.sum())


def table_size() -> int:
    return _halves()[2]


def index_of(keys: Array) -> Array:
    """The row of a table for each summed key."""
    starts, places, _ = _halves()
    half = keys & _HALF
    index: Array = starts.take(half, mode="wrap")
    np.right_shift(keys, _HALF_BITS, out=half)
    half &= _HALF
    index += places.take(half, mode="wrap")
    return index


def _values(ranks: Array, suit: int | None, order: Order) -> Array:
    """The high value of each row of up to five ranks, all in `suit` if one is given.

    Rank 0 is no card. This is `values` again in NumPy, which builds a table five times sooner.
    """
    if suit is None:
        copies = (ranks[:, :, None] == ranks[:, None, :]).sum(axis=2) * (ranks > 0)
        pairs = (copies.sum(axis=1) - (ranks > 0).sum(axis=1)) // 2
        kinds = np.array([pack(_BY_PAIRS.get(n, C.HIGH_CARD), (), order) for n in range(11)])
        ordered, values = np.sort(copies * 16 + ranks)[:, ::-1] % 16, kinds[pairs]
    else:
        ordered = np.sort(ranks)[:, ::-1]
        values = pack(C.FLUSH, (), order) | suit * order.flush_suits << SUIT_SHIFT
    values = values + ordered @ _PLACES[: ranks.shape[1]]
    held = np.bitwise_or.reduce(1 << ranks, axis=1)
    for top, run in order.run_masks:
        values[held == run] = pack(C.STRAIGHT if suit is None else C.STRAIGHT_FLUSH, [top], order)
    return np.asarray(values)


def _natural_scores(hands: Array, suit: int | None, order: Order) -> Array:
    """The score of each row of ranks (0 for a two): with no flush, or all of one `suit`."""
    found = []
    for way in order.ace_choices:
        played = [way.played(rank) if way.played(rank) in way.ladder else 0 for rank in RANKS]
        ranks = np.array(played)[hands]
        values = _values(ranks, suit, way)
        if order.low:
            sizes = (ranks > 0).sum(axis=1).tolist()
            worst = np.maximum(values, _values(ranks, None, way)).tolist()
            values = np.array([low_score(*hand, way) for hand in zip(worst, sizes, strict=True)])
        found.append(values)
    return np.asarray(np.max(found, axis=0))


def _build(order: Order, suit: int | None) -> Array:
    """The table of hands with no flush, or of cards that are all of a `suit`."""
    table = np.full(table_size(), NO_HAND, np.int32)
    hands = [_multisets(13, size) for size in range(MOST_CARDS)]
    keys = [_RANKS[ranks].sum(axis=1) for ranks in hands]
    for size in range(6) if suit is None else [5]:
        table[index_of(keys[size])] = _natural_scores(hands[size], suit, order)
    for smaller in keys[5:]:
        scores = table[index_of(smaller)]
        for step in _RANKS:
            at = index_of(smaller + step)
            table[at] = np.maximum(table[at], scores)
    for wilds in range(1, MOST_CARDS + 1):
        for size in range(MOST_CARDS + 1 - wilds):
            fewer = keys[size] + (wilds - 1) * _WILD
            options = table[index_of(fewer + _RANKS[:, None])]
            if suit is not None:  # In a flush a wild card may not copy a card.
                options[hands[size].T, np.arange(len(fewer))] = NO_HAND
            table[index_of(fewer + _WILD)] = options.max(axis=0)
    return table


@lru_cache(maxsize=32)
def unsuited_table(order: Order) -> Array:
    """The score of every hand if flushes are ignored, at the row that `index_of` gives."""
    return _build(order, None)


def unsuited_rows(order: Order) -> tuple[dict[int, "array[int]"], dict[int, int]]:
    """`unsuited_table` as the rows and places of a `scoring.ScoreTable`."""
    table, sizes = unsuited_table(order), range(MOST_CARDS + 1)
    halves = [_multisets(7, size) for size in sizes]
    # A single hand's key has the wild cards and six ranks in its lower half.
    lower = np.array([WILD_KEY, *(RANK_KEYS[rank] for rank in RANKS[:6])]) & LOWER_HALF
    upper = np.array([RANK_KEYS[rank] >> UPPER_SHIFT for rank in RANKS[6:]])
    lower_here, upper_here = np.array([_WILD, *_RANKS[:6]]), _RANKS[6:]
    rows: dict[int, array[int]] = {}
    places: dict[int, int] = {}
    for size, lows in enumerate(halves):
        places.update(zip(lower[lows].sum(axis=1).tolist(), range(len(lows)), strict=True))
        low_keys = lower_here[lows].sum(axis=1)
        for highs in halves[: len(halves) - size]:
            block = table[index_of(upper_here[highs].sum(axis=1)[:, None] + low_keys)]
            scores, width = array("i", block.tobytes()), len(lows)
            keys = (upper[highs].sum(axis=1) + size).tolist()
            rows |= {key: scores[at * width : (at + 1) * width] for at, key in enumerate(keys)}
    return rows, places


@lru_cache(maxsize=32)
def suited_table(order: Order) -> Array:
    """For each suit, the score of every hand of that suit alone, at its `index_of` row."""
    tables = [_build(order, suit) for suit in range(4 if order.flush_suits else 1)]
    return np.stack(tables) if order.flush_suits else np.broadcast_to(tables[0], (4, table_size()))
