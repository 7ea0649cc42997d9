"""Scores for arrays of hands under any ranking, whatever a game's rules read each card as.

A hand is a column of codes: a card's number, `WILD`, `NOTHING` or `BUG`.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import combinations

import numpy as np

from homegame.blocks.steps.better_side import usual_scores
from homegame.engine import Game
from homegame.odds.scoring.deck_readings import BUG, DeckReadings, deck_readings
from homegame.odds.scoring.points import PointTotals
from homegame.ranking import NO_HAND, OneCard, Points, Poker, Qualified, Ranking
from homegame.ranking.batch import CHUNK, NOTHING, WILD, Array, can_batch, score_columns, sum_keys
from homegame.ranking.tables import MOST_CARDS, index_of, table_size, unsuited_table

_UNKNOWN = -2
_MOST_READINGS = 3**5


class ByRanks:
    """A cache of one number for each set of ranks, filled in when a hand first has that set."""

    def __init__(self, work_out: Callable[[Array], Array]) -> None:
        """`work_out` is given the hands that are not cached yet, and returns a number for each."""
        self.work_out = work_out
        self.table = np.full(table_size(), _UNKNOWN, np.int64)

    def __call__(self, codes: Array, index: Array | None = None) -> Array:
        if index is None:
            index = index_of(sum_keys(list(codes)))
        found: Array = self.table.take(index)
        missing = (found == _UNKNOWN).nonzero()[0]
        if len(missing):
            rows, first = np.unique(index[missing], return_index=True)
            self.table[rows] = self.work_out(codes[:, missing[first]])
            found = self.table.take(index)
        return found


@lru_cache(maxsize=16)
def totals_of(points: Points, deck: DeckReadings) -> PointTotals:
    return PointTotals(points, deck.readings)


def stacked(columns: Sequence[Array]) -> Array:
    return np.stack(np.broadcast_arrays(*columns))


class Scorer:
    """Scores arrays of hands under one ranking, by the quickest method that suits it."""

    def __init__(self, ranking: Ranking, deck: DeckReadings) -> None:
        self.least = ranking.least if isinstance(ranking, Qualified) else 0
        self.ranking = plain = ranking.ranking if isinstance(ranking, Qualified) else ranking
        self.deck = deck
        poker = plain if isinstance(plain, Poker) and deck.by_rank else None
        self.tabled = bool(poker and can_batch(poker))
        self.short = bool(poker and poker.unusual and not (poker.extras or poker.wild_ties))
        self.badugi = bool(poker and poker.badugi and not poker.wild_ties)
        self.has_bug = (self.tabled or self.short) and deck.has_bug and not plain.low
        """For low, the bug is as any wild card."""
        whole = self.tabled and deck.one_rank_each and not self.has_bug
        self.direct = whole or isinstance(plain, OneCard)
        """Whether whole tables are built at once, and not filled as hands come."""
        self.one_by_one = isinstance(plain, Poker) and not (
            self.tabled or self.short or self.badugi
        )
        self._tables: dict[tuple[int | None, int], ByRanks] = {}

    def __call__(self, columns: Sequence[Array], keys: Array | None = None) -> Array:
        """The score of each hand. Give `keys` if the sums of the cards' keys are known."""
        columns = columns or [np.full(1, NOTHING, np.uint8)]
        if isinstance(self.ranking, OneCard):
            worth = np.array([self.ranking.score(self.deck.hand([it])) for it in range(BUG + 1)])
            scores = np.asarray(worth.take(stacked(columns)).max(axis=0))
        elif isinstance(points := self.ranking, Points):
            totals = totals_of(points, self.deck)
            scores = totals.worth(totals.of(columns))
        elif self.has_bug:
            scores = self._with_bugs(stacked(columns))
        else:
            scores = self._scores(columns, keys)
        return np.where(scores < self.least, NO_HAND, scores) if self.least else scores

    def without_suits(self, recoded: Array) -> Array:
        """The score of each hand if flushes are ignored."""
        if self.tabled and self.deck.one_rank_each and isinstance(self.ranking, Poker):
            scores = unsuited_table(self.ranking).take(index_of(sum_keys(list(recoded))))
            return np.asarray(scores, np.int64)
        return self._table(None)(recoded)

    def _scores(self, columns: Sequence[Array], keys: Array | None = None) -> Array:
        ranking, deck = self.ranking, self.deck
        if self.tabled and deck.one_rank_each and isinstance(ranking, Poker):
            if deck.as_printed:
                return score_columns(columns, ranking, keys)
            return score_columns([deck.recoded.take(column) for column in columns], ranking)
        if self.badugi:
            return self._badugi(deck.recoded.take(stacked(columns)))
        if self.one_by_one or len(columns) > MOST_CARDS:
            return self._one_by_one(stacked(columns))
        return self._by_ranks(deck.recoded.take(stacked(columns)))

    def _one_by_one(self, codes: Array) -> Array:
        hands = map(self.deck.hand, codes.T.tolist())
        return np.array(list(map(self.ranking.score, hands)), np.int32)

    def _table(self, suit: int | None, bugs: int = 0) -> ByRanks:
        if (suit, bugs) not in self._tables:
            self._tables[suit, bugs] = ByRanks(partial(self._entries, suit, bugs))
        return self._tables[suit, bugs]

    def _entries(self, suit: int | None, bugs: int, codes: Array) -> Array:
        """Work out the scores that a `ByRanks` lacks, for hands all of `suit` or with no flush."""
        order, keys = self.ranking, self.deck.played_keys
        few = keys is not None and len(keys) ** len(codes) <= _MOST_READINGS
        if keys is None or suit is not None or bugs or not (few and self.tabled):
            hands = codes.T.tolist()
            return np.array([order.score(self.deck.in_suit(hand, suit)) for hand in hands])
        assert isinstance(order, Poker)
        sums = np.zeros((1, codes.shape[1]), np.int64)
        for row in codes:
            sums = (sums[:, None] + keys[:, row]).reshape(-1, len(row))
        return np.asarray(unsuited_table(order).take(index_of(sums)).max(axis=0))

    def _with_bugs(self, codes: Array) -> Array:
        """Score hands that may hold the bug, with a separate table for each number of bugs."""
        bugs = (codes == BUG).sum(axis=0, dtype=np.uint8)
        scores = self._scores(list(codes))
        for count in range(1, bugs.max(initial=0) + 1):
            some = codes[:, rows := (bugs == count).nonzero()[0]]
            if len(codes) > MOST_CARDS:
                scores[rows] = self._one_by_one(some)
            else:
                recoded = np.where(some == BUG, BUG, self.deck.recoded.take(some))
                scores[rows] = self._by_ranks(recoded, count)
        return scores

    def _by_ranks(self, codes: Array, bugs: int = 0) -> Array:
        """Poker with short hands, the bug, or cards that may play as one of several ranks."""
        order = self.ranking
        if not isinstance(order, Poker) or not order.straights:
            return self._table(None, bugs)(codes)
        if order.low and len(codes) > order.size:
            hands = combinations(range(len(codes)), order.size)
            return np.asarray(np.max([self._by_ranks(codes[list(hand)]) for hand in hands], 0))
        scores, jokers = self._table(None, bugs)(codes), (codes == WILD) | (codes == BUG)
        for suit in range(4):
            fits = ((codes & 3 == suit) & (codes < WILD)) | jokers
            rows = (fits.sum(axis=0) >= order.size).nonzero()[0]
            if len(rows):
                suited = np.where(fits[:, rows], codes[:, rows], NOTHING)
                found = self._table(suit if order.flush_suits else 0, bugs)(suited)
                scores[rows] = found if order.low else np.maximum(scores[rows], found)
        return scores

    def _badugi(self, codes: Array) -> Array:
        """Each hand's best score over all choices of up to four cards of different suits."""
        suits = (codes < WILD).view(np.uint8) << (codes & 3)
        best = np.full(codes.shape[1], NO_HAND, np.int64)
        for size in range(1, min(4, len(codes)) + 1):
            choices = np.array(list(combinations(range(len(codes)), size))).T
            together = max(1, CHUNK // max(1, len(best)))
            for at in range(0, choices.shape[1], together):
                some = choices[:, at : at + together]
                apart = np.bitwise_or.reduce(suits[some]) == suits[some].sum(axis=0, dtype=np.uint8)
                scores = self._table(None)(codes[some].reshape(size, -1)).reshape(apart.shape)
                np.maximum(best, np.where(apart, scores, NO_HAND).max(axis=0), out=best)
        return best


scorer_of = lru_cache(maxsize=16)(Scorer)


def can_score(ranking: Ranking) -> bool:
    """Whether a `Scorer` can do this ranking.

    It cannot tell what a wild card is printed as, or follow a subclass that scores in its own way.
    """
    inner = ranking.ranking if isinstance(ranking, Qualified) else ranking
    known = type(inner).score in (Poker.score, Points.score, OneCard.score)
    return known and not (isinstance(inner, Poker) and inner.wild_ties)


def scorers_of(game: Game) -> list[Scorer]:
    return [scorer_of(ranking, deck_readings(game)) for _, ranking in game.goal.ways]


def better_for_second_share(game: Game, first: Array, second: Array) -> Array:
    """Which hands should play for a game's second share, such as low, given both scores."""
    usual = usual_scores(game)
    # One search is enough: it finds the score that the second has to pass.
    to_pass = np.array([*usual[1], np.iinfo(np.int32).max], np.int32)
    return np.asarray(second > to_pass.take(np.array(usual[0], np.int32).searchsorted(first)))


def ranks_slowly(game: Game) -> bool:
    """Whether this game's hands have to be searched one by one, rather than looked up in tables."""
    cards = game.needs.each + game.needs.board * bool(game.hooks["pools"])
    if cards > (2 * MOST_CARDS + 1 if deck_readings(game).one_rank_each else MOST_CARDS):
        return True
    many = game.outline.most.hand + game.needs.board > 4
    return any(scorer.one_by_one or (scorer.short and many) for scorer in scorers_of(game))
