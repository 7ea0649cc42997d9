"""Cards of one suit as a ranking: the longest flush, or the longest straight flush."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from homegame.cards import ACE, RANKS, rank_name
from homegame.language import tr
from homegame.ranking.protocol import Ranking
from homegame.ranking.ranked import Category, Played, Ranked
from homegame.ranking.readings import Reading
from homegame.ranking.words import TIE, beats
from homegame.time_limit import check_time

LONGEST = 5
_Plays = tuple[Played, ...]


def _ways(readings: Sequence[Reading], suit: int) -> list[dict[int, Played]]:
    """Each set of ranks that a suit's natural cards can make, with the card for each rank."""
    ways: dict[frozenset[int], dict[int, Played]] = {frozenset(): {}}
    for it in readings:
        if it.suit == suit and not (it.wild or it.bug):
            ways = {
                ranks | {rank}: {rank: Played(it.cards, rank, suit, False)} | way
                for ranks, way in ways.items()
                for rank in [rank for rank in it.ranks if rank not in ranks] or it.ranks[:1]
            }
    return list(ways.values())


def _is_run(cards: _Plays) -> bool:
    return cards[0].rank - cards[-1].rank == len(cards) - 1


@dataclass(frozen=True)
class Suited(Ranking):
    runs: bool = False
    """Only cards in sequence count, so that the longest straight flush wins."""
    low: bool = False

    def _hands(self, readings: Sequence[Reading]) -> Iterator[_Plays]:
        wilds = [it for it in readings if it.wild or it.bug]
        sizes = (LONGEST,) if not self.runs else range(1, LONGEST + 1)
        runs = [range(top, top - size, -1) for size in sizes for top in range(size + 1, ACE + 1)]
        for suit in range(4):
            for way in _ways(readings, suit):
                check_time()
                missing = [rank for rank in reversed(RANKS) if rank not in way][: len(wilds)]
                flush = sorted([*way, *missing], reverse=True)[:LONGEST]
                for ranks in runs if self.runs else [*runs, flush]:
                    if ranks and sum(rank not in way for rank in ranks) <= len(wilds):
                        spare = iter(wilds)
                        yield tuple(
                            way.get(rank) or Played(next(spare).cards, rank, suit, True)
                            for rank in ranks
                        )

    def _worth(self, cards: _Plays) -> int:
        score = len(cards) + (len(cards) == LONGEST and _is_run(cards))
        for at in range(LONGEST):
            score = 16 * score + (cards[at].rank if at < len(cards) else 0)
        return score

    def score(self, readings: Sequence[Reading]) -> int:
        return max(map(self._worth, self._hands(readings)), default=0)

    def best(self, readings: Sequence[Reading]) -> Ranked:
        cards = max(self._hands(readings), key=self._worth, default=())
        if not cards:
            return Ranked(0, Category.NOTHING, Category.NOTHING.label, ())
        run = self.runs or (len(cards) == LONGEST and _is_run(cards))
        name = tr("a {n:words}-card flush, {top} high")
        if run:
            name = tr("a {n:words}-card straight flush, {top} high")
        name = name.fill(n=len(cards), top=rank_name(cards[0].rank))
        return Ranked(
            self._worth(cards), Category.STRAIGHT_FLUSH if run else Category.FLUSH, name, cards
        )

    def explain(self, winner: Ranked, loser: Ranked) -> str:
        if winner.score == loser.score:
            return TIE
        if winner.name == loser.name:
            return tr("its lower cards are higher")
        return beats(winner.name, loser.name)

    def winner(self, cards: int) -> str:
        return tr("the longest straight flush") if self.runs else tr("the longest flush")

    def details(self, cards: int) -> list[str]:
        if self.runs:
            return [
                tr("A straight flush counts up to five cards, then by its highest, with aces high.")
            ]
        return [
            tr("A flush counts up to five cards, then by its highest, with aces high."),
            tr("Five that run beat any other five."),
        ]
