"""What wins a share: the best poker hand, single card, total or suit."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from homegame.blocks.card_sets import card_set
from homegame.cards import rank_name
from homegame.engine import RankingRule, Rule
from homegame.engine.settings import local_setting
from homegame.engine.values import Value, Variant, contains
from homegame.errors import GameError
from homegame.language import tr, trc
from homegame.ranking import QUALIFIERS, OneCard, Order, Points, Poker, Ranking, qualified
from homegame.ranking.points import in_points
from homegame.ranking.suited import Suited

HIGH, LOW = trc("share", "high"), trc("share", "low")
POKER: Mapping[str, Poker] = {
    "high": Poker(),
    "low": Poker(low=True, aces="low"),
    "ace-to-five": Poker(low=True, aces="low", straights=False),
    "deuce-to-seven": Poker(low=True),
    "badugi": Poker(low=True, aces="low", badugi=True),
}
_FACES = {"half": (1, 1, 1), "0": (0, 0, 0), "1": (2, 2, 2), "2": (4, 4, 4), "10": (20, 20, 20)}
_FACES["11-12-13"] = (22, 24, 26)
"""Jack, queen and king, in half points."""
_ACE_HELP, _ACES = (
    "Whether an ace is high, low or either for it.",
    ("usual", "high", "low", "either"),
)


def under_rules(poker: Poker, rules: Sequence[Rule]) -> Poker:
    """A poker ranking with the changes that a game's rules make to it."""
    order: Order = poker
    for rule in rules:
        before, order = order, rule.order(order) if isinstance(rule, RankingRule) else order
        if not isinstance(order, type(before)):
            raise TypeError(f"{type(order).__name__} would undo {type(before).__name__}.")
    assert isinstance(order, Poker)
    return order


class Contest(Variant):
    """A way to win a share, which a file chooses with `best`."""

    kinds: ClassVar[dict[str, Any]] = {}

    @property
    def name(self) -> str:
        """What the table calls a share that is won so, such as "low" or "27"."""
        raise NotImplementedError

    def ranking(self, aces: str, rules: Sequence[Rule]) -> Ranking:
        """How hands rank for it. `aces` is the game's option, which a high hand follows."""
        raise NotImplementedError


class Qualifying(Contest):
    """A contest that can have a qualifier."""

    needs: str = local_setting(
        "none",
        "The least that qualifies: a kind of hand, a pair, or a top card.",
        choices=QUALIFIERS,
        synonyms={
            **{word.removesuffix("-or-better"): word for word in QUALIFIERS},
            **{
                f"{n}{end}": f"{rank_name(n)}-or-better"
                for n in range(2, 11)
                for end in ("", "-or-better")
            },
            **{"three-of-a-kind": "trips-or-better", "four-of-a-kind": "quads-or-better"},
        },
    )

    @classmethod
    def respell(cls, given: Mapping[str, Any]) -> Mapping[str, Any]:
        return {{"qualifier": "needs", "aces": "ace"}.get(k, k): v for k, v in given.items()}


class PokerHand(Qualifying, words="high low ace-to-five deuce-to-seven"):
    """The best poker hand, or the lowest in one of three ways."""

    size: int = local_setting(5, "How many cards make a hand.", least=1, most=5)
    straights: str = local_setting(
        "usual",
        "Whether straights and flushes count. Usually they do only in a hand of five cards.",
        choices=("usual", "yes", "no"),
        synonyms={"true": "yes", "false": "no", "on": "yes", "off": "no", "1": "yes", "0": "no"},
        only_with={"size": (2, 3, 4, 5)},
    )
    ace: str = local_setting("usual", _ACE_HELP, choices=_ACES)

    @property
    def name(self) -> str:
        if self.size == 5:
            return HIGH if self.word == "high" else LOW
        return (tr("{n}-card high") if self.word == "high" else tr("{n}-card low")).fill(
            n=self.size
        )

    def ranking(self, aces: str, rules: Sequence[Rule]) -> Ranking:
        poker = POKER[self.word]
        ace: Any = (poker.aces if poker.low else aces) if self.ace == "usual" else self.ace
        poker = under_rules(replace(poker, aces=ace), rules)
        if self.size != 5:
            poker = replace(poker, size=self.size, short_straights=self.straights == "yes")
        if self.straights == "yes" or (self.straights == "no" and self.size == 5):
            poker = replace(poker, straights=self.straights == "yes")
        return qualified(poker, self.needs)


class Badugi(Qualifying, words="badugi"):
    """The most cards of different ranks and suits, and then the lowest."""

    name = tr("badugi")
    ace: str = local_setting(
        "low", "Whether an ace is low or high for it.", choices=("low", "high")
    )

    def ranking(self, aces: str, rules: Sequence[Rule]) -> Ranking:
        badugi = replace(POKER["badugi"], aces="high" if self.ace == "high" else "low")
        return qualified(under_rules(badugi, rules), self.needs)


class SingleCard(Qualifying, words="highest-card lowest-card"):
    """The highest or lowest card, as printed."""

    ace: str = local_setting("usual", _ACE_HELP, choices=_ACES)
    suits: bool = local_setting(False, "The higher suit wins a tie of ranks.")

    @property
    def low(self) -> bool:
        return self.word == "lowest-card"

    def name_for(self, card: str) -> str:
        """The share's name when it goes to this kind of card, such as "lowest spade"."""
        return tr("lowest {card}", card=card) if self.low else tr("highest {card}", card=card)

    def ranking(self, aces: str, rules: Sequence[Rule]) -> Ranking:
        ace_low = self.ace == "low" or (self.ace == "either" and self.low)
        return qualified(OneCard(self.low, ace_low, self.suits), self.needs)


class CardPoints(Value):
    """What each card adds to a total."""

    ace_points: tuple[int, ...] = local_setting((1, 11), "What an ace may count.", most=50)
    face_points: str = local_setting("half", "What a face card counts.", choices=tuple(_FACES))
    ten_points: int = local_setting(10, "What a ten counts.", most=50)
    faces_or: int = local_setting(
        0, "What a face card may count instead; 0 for no choice.", most=50
    )
    pip_points: tuple[int, ...] = local_setting(
        (), "What twos to nines count, if not their pips.", most=50
    )
    halves: str = local_setting("", "Ranks that count half a point. An ace may, beside its points.")
    doubled: str = local_setting("", "Cards that count double.")
    negative: str = local_setting("", "Cards that count against a total.")

    def __post_init__(self) -> None:
        if len(self.pip_points) not in (0, 8):
            raise GameError(
                "pip_points lists eight numbers, for the twos to the nines.",
                tr("give eight numbers, for the twos to the nines."),
            )
        if card_set(self.halves).singles:
            raise GameError(
                "halves takes whole ranks, not suits or single cards.",
                tr("choose whole ranks, not suits or single cards."),
            )

    @classmethod
    def respell(cls, given: Mapping[str, Any]) -> Mapping[str, Any]:
        return {**given, "face_points": "half"} if given.get("face_points") == 0.5 else given

    def ranking(self, target: int | None, **terms: Any) -> Points:
        """The ranking by these points. It counts in half points, and so does `target`."""
        weights = (
            (card_set(self.doubled), 2, tr("{cards:capital} count double.")),
            (card_set(self.negative), -1, tr("{cards:capital} count against a total.")),
        )
        return Points(
            target,
            aces=tuple(sorted({2 * points for points in self.ace_points or (0,)})),
            faces=_FACES[self.face_points],
            tens=2 * self.ten_points,
            faces_or=2 * self.faces_or or None,
            pips=tuple(2 * points for points in self.pip_points),
            halves=card_set(self.halves).ranks,
            weights=tuple(
                (cards.cards, times, sentence.fill(cards=cards.plural()))
                for cards, times, sentence in weights
                if cards.cards
            ),
            **terms,
        )


class NearestTotal(Contest, words="nearest"):
    """The total that is nearest to a target."""

    target: int = local_setting(21, "The total to be near.", most=200)
    and_a_half: bool = local_setting(False, "The target is half a point more.")
    ties: str = local_setting(
        "under",
        "Which wins at an equal distance from the target.",
        choices=("under", "over", "share"),
    )
    bust: str = local_setting(
        "no",
        "The side of the target on which a total cannot win, or loses to any on the other.",
        choices=("no", "over", "under", "over-loses", "under-loses"),
    )
    points: CardPoints = contains(CardPoints())

    @classmethod
    def respell(cls, given: Mapping[str, Any]) -> Mapping[str, Any]:
        if isinstance(target := given.get("target"), float) and target % 1 == 0.5:
            return {**given, "target": int(target), "and_a_half": True}
        return given

    @property
    def name(self) -> str:
        return in_points(2 * self.target + self.and_a_half)

    def ranking(self, aces: str, rules: Sequence[Rule]) -> Ranking:
        side, loses, _ = self.bust.partition("-loses")
        target = 2 * self.target + self.and_a_half
        return self.points.ranking(target, ties=self.ties, bust=side, bust_counts=bool(loses))


class ExtremeTotal(Contest, words="most-points fewest-points"):
    """The highest or lowest total."""

    points: CardPoints = contains(CardPoints())

    @property
    def name(self) -> str:
        return tr("most points") if self.word == "most-points" else tr("fewest points")

    def ranking(self, aces: str, rules: Sequence[Rule]) -> Ranking:
        return self.points.ranking(None, low=self.word == "fewest-points")


class LongestSuit(Contest, words="longest-flush longest-straight-flush"):
    """The most cards of one suit, or the most of them in a row."""

    @property
    def name(self) -> str:
        return tr("longest flush") if self.word == "longest-flush" else tr("longest straight flush")

    def ranking(self, aces: str, rules: Sequence[Rule]) -> Ranking:
        return Suited(runs=self.word == "longest-straight-flush")
