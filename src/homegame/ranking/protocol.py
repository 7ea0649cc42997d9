"""What every way of ranking hands has: a score, the hand behind it, and words."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from homegame.language import tr
from homegame.ranking.ranked import Category, Ranked
from homegame.ranking.readings import Reading
from homegame.ranking.values import NO_HAND

UNQUALIFIED = Ranked(NO_HAND, Category.NOTHING, tr("no qualifying hand"), ())


class Ranking(ABC):
    """Which cards beat which. A subclass is a frozen dataclass."""

    low: bool
    """The lowest hand wins. Its score is still the biggest."""

    @abstractmethod
    def score(self, readings: Sequence[Reading]) -> int:
        """A number, 0 or more, of which the biggest wins; or `NO_HAND`, which cannot win."""

    @abstractmethod
    def best(self, readings: Sequence[Reading]) -> Ranked:
        """The hand that has that score."""

    @abstractmethod
    def explain(self, winner: Ranked, loser: Ranked) -> str:
        """What decided between two hands, as a lower-case clause."""

    @abstractmethod
    def winner(self, cards: int) -> str:
        """Who wins among hands of this many cards, such as "the lowest hand"."""

    def details(self, cards: int) -> list[str]:
        """Sentences on what a player could not guess, such as whether aces are low."""
        return []

    @property
    def needs(self) -> str:
        """What it takes to qualify, such as "three of a kind or better"; empty if nothing."""
        return ""

    @property
    def plain(self) -> "Ranking":
        """The ranking with no qualifier."""
        return self


@dataclass(frozen=True)
class Amended(Ranking):
    """Another ranking with some scores changed. All else is as that one has it."""

    ranking: Ranking

    @property
    def low(self) -> bool:  # type: ignore[override]
        return self.ranking.low

    def winner(self, cards: int) -> str:
        return self.ranking.winner(cards)

    def details(self, cards: int) -> list[str]:
        return self.ranking.details(cards)

    @property
    def needs(self) -> str:
        return self.ranking.needs

    @property
    def plain(self) -> Ranking:
        return self.ranking.plain


@dataclass(frozen=True)
class Qualified(Amended):
    """Another ranking, under which a hand has to reach a score to count."""

    least: int
    words: str

    def score(self, readings: Sequence[Reading]) -> int:
        score = self.ranking.score(readings)
        return score if score >= self.least else NO_HAND

    def best(self, readings: Sequence[Reading]) -> Ranked:
        hand = self.ranking.best(readings)
        return hand if hand.score >= self.least else UNQUALIFIED

    def explain(self, winner: Ranked, loser: Ranked) -> str:
        if loser.score == NO_HAND:
            return tr("it takes {least}", least=self.words)
        return self.ranking.explain(winner, loser)

    @property
    def needs(self) -> str:
        return self.words
