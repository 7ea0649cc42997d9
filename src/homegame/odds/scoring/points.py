"""Point totals for arrays of hands.

A hand may make several totals, as with an ace. Each set of totals gets a number, which stands for
the hand.
"""

from collections.abc import Callable, Sequence
from threading import Lock

import numpy as np

from homegame.ranking import Points, Reading
from homegame.ranking.batch import Array
from homegame.ranking.tables import CODES

_UNKNOWN = -2


class _Remembered:
    """Applies a function to an array of small integers, calling it only once for each value."""

    def __init__(self, work_out: Callable[[int], int]) -> None:
        self._work_out, self._table = work_out, np.zeros(0, np.int32)

    def __call__(self, numbers: Array) -> Array:
        table = self._table
        if (size := numbers.max(initial=0) + 1) > len(table):
            table = self._table = np.append(table, np.full(size, _UNKNOWN, np.int32))
        found = table.take(numbers)
        if len(missing := numbers[found == _UNKNOWN]):
            new = np.bincount(missing).nonzero()[0]
            table[new] = list(map(self._work_out, new.tolist()))
            found = table.take(numbers)
        return found


class PointTotals:
    """Gives each set of totals a number when a hand first makes it; 0 is the empty hand."""

    def __init__(self, points: Points, readings: Sequence[Reading | None]) -> None:
        """`readings` says what the card with each code counts as."""
        self._values = [tuple(points.totals([it] if it else [])) for it in readings]
        self._first_alike = np.array(list(map(self._values.index, self._values)))
        self._sets = [frozenset([0])]
        self._numbers = {self._sets[0]: 0}
        self._numbering = Lock()
        self._after = _Remembered(self._add)
        self.worth = self.judged_by(lambda totals: max(map(points.worth, totals)))
        self.least = self.judged_by(min)

    def _add(self, hand_and_code: int) -> int:
        hand, code = divmod(hand_and_code, CODES)
        totals = frozenset([a + b for a in self._sets[hand] for b in self._values[code]])
        with self._numbering:
            if totals not in self._numbers:
                self._numbers[totals] = len(self._sets)
                self._sets.append(totals)
        return self._numbers[totals]

    def of(self, columns: Sequence[Array], hands: Array | None = None) -> Array:
        """The number of each hand that these cards make, added to `hands` if those are given."""
        hands = np.zeros(1, np.int32) if hands is None else hands
        for codes in columns:
            hands = self._after(hands * CODES + self._first_alike.take(codes))
        return hands

    def judged_by(self, judge: Callable[[frozenset[int]], int]) -> Callable[[Array], Array]:
        """Turn a function of one hand's set of totals into a function of an array of hands."""
        return _Remembered(lambda hand: judge(self._sets[hand]))
