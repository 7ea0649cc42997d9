"""A tournament's terms: what it costs, its levels and its prizes; and a structure to suggest."""

from collections.abc import Mapping
from math import ceil, log
from operator import attrgetter
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from homegame.language import joined, tr
from homegame.session.currency import MOST_CENTS
from homegame.session.rules import GameChoice
from homegame.table import limits
from homegame.table.commands import Chips, what_is_wrong
from homegame.table.errors import RefusedError
from homegame.table.state import Json

Cents = Annotated[int, Field(ge=0, le=MOST_CENTS)]
Stake = Annotated[int, Field(ge=0, le=10**9)]
LevelNumber = Annotated[int, Field(ge=0, le=limits.LEVELS)]

# By the most entrants that each is for.
_PAYOUTS = {
    **{4: [100], 7: [65, 35], 15: [50, 30, 20], 27: [44, 27, 17, 12], 44: [39, 25, 16, 12, 8]},
    **{60: [34, 22, 15, 11, 8, 6, 4], 80: [30, 19, 13, 10, 8, 6, 5, 4, 3, 2]},
}
_PAYOUT_OF_MORE = [27, 17, 12, 9, 7, 6, 5, 4, 4, 3, 3, 3]
_ROUND_FIGURES = (10, 15, 20, 25, 30, 40, 50, 60, 80)
_WORDS = {
    "buy_in": tr("the buy-in"),
    "bounty": tr("the bounty"),
    "stack": tr("the starting stack"),
    "levels": tr("the levels"),
    "late_until": tr("late entry"),
    "rebuy_until": tr("rebuys"),
    "payouts": tr("the payouts"),
    "add_on_chips": tr("the add-on"),
    "add_on": tr("the add-on"),
    "games": tr("the games"),
    "table_size": tr("the size of a table"),
}


class Level(BaseModel):
    """One with no big blind is a break."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    minutes: Annotated[int, Field(ge=1, le=240)]
    small: Stake = 0
    big: Stake = 0
    ante: Stake = 0


class Structure(BaseModel):
    """Money is in cents. Levels are numbered from 1, not counting breaks; 0 means none."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    buy_in: Cents = 0
    """What an entry or a rebuy puts in the prize pool."""
    bounty: Cents = 0
    """Paid on top of the buy-in."""
    stack: Chips
    levels: Annotated[list[Level], Field(min_length=1, max_length=limits.LEVELS)]
    late_until: LevelNumber = 0
    rebuy_until: LevelNumber = 0
    add_on: Cents = 0
    add_on_chips: Annotated[int, Field(ge=0, le=limits.CHIPS)] = 0
    payouts: Annotated[list[Annotated[int, Field(ge=1, le=100)]], Field(max_length=20)] = []
    """Percentages, from first place down. With none, they follow the number of entrants."""
    games: Annotated[list[GameChoice], Field(max_length=limits.ROTATION)] = []
    games_change: Literal["hand", "orbit"] = "orbit"
    table_size: Annotated[int, Field(ge=limits.FEWEST_SEATS, le=limits.SEATS)] = 9

    @classmethod
    def read(cls, settings: Mapping[str, Any]) -> Self:
        """The structure that a host entered. Raises, in the host's words, if it cannot be one."""
        try:
            structure = cls.model_validate(settings)
        except ValidationError as error:
            first = error.errors(include_input=False)[0]
            name, *rest = first["loc"]
            where = tr("Check {what}.")
            if rest and isinstance(rest[0], int):
                where = tr("Check {what}, row {row}.", row=rest[0] + 1)
            where = where.fill(what=_WORDS.get(str(name), repr(str(name)[:30])))
            raise RefusedError(joined([where, what_is_wrong(first, tr("The value"))])) from None
        structure._check()
        return structure

    def _check(self) -> None:
        if not (self.levels[0].big and self.levels[-1].big):
            raise RefusedError(tr("A tournament cannot start or end with a break."))
        for at, level in enumerate(self.levels):
            if level.small > level.big or (level.ante and not level.big):
                raise RefusedError(
                    tr("Row {row} of the levels needs a larger big blind.", row=at + 1)
                )
        if max(self.late_until, self.rebuy_until) >= self.number_of(len(self.levels) - 1):
            raise RefusedError(tr("Late entry and rebuys must end before the last level."))
        if self.add_on_chips and not self.rebuy_until:
            raise RefusedError(tr("The add-on comes when rebuys end, so name a level for that."))
        if self.payouts and sum(self.payouts) != 100:
            raise RefusedError(
                tr("The payouts add up to {sum}%, and not to 100%.", sum=sum(self.payouts))
            )
        if self.payouts != sorted(self.payouts, reverse=True):
            raise RefusedError(tr("List the payouts from first place down, the largest first."))

    @property
    def prices(self) -> tuple[int, ...]:
        return self.buy_in, self.bounty, self.add_on

    @property
    def extreme_levels(self) -> set[Level]:
        """Those with the least and the greatest stakes. A game that takes these takes them all."""
        levels = [level for level in self.levels if level.big]
        return {end(levels, key=attrgetter(it)) for end in (min, max) for it in ("big", "ante")}

    def number_of(self, index: int) -> int:
        """The number of the level at this index. A break has that of the level before it."""
        return sum(1 for level in self.levels[: index + 1] if level.big)

    def index_of(self, number: int) -> int:
        """The index of the level with this number; -1 for 0."""
        return [-1, *(at for at, level in enumerate(self.levels) if level.big)][number]

    def starts(self, index: int) -> int:
        """How many seconds of play come before the level at this index."""
        return 60 * sum(level.minutes for level in self.levels[:index])

    def index_at(self, played: float) -> int:
        """The level after so many seconds of play. The last one never ends."""
        return max(at for at in range(len(self.levels)) if not at or self.starts(at) <= played)

    def prizes(self, pool: int, entrants: int) -> list[int]:
        """The cents for each paid place, which add up to the pool. The winner has odd ones."""
        usual = next((one for most, one in _PAYOUTS.items() if entrants <= most), _PAYOUT_OF_MORE)
        shares = (self.payouts or usual)[: max(1, entrants)]
        cents = [pool * share // sum(shares) for share in shares]
        return [cents[0] + pool - sum(cents), *cents[1:]]


def _round_blind(target: float, chip: int, above: int) -> int:
    """The roundest big blind near `target` whose half can be paid in chips of this size."""
    figures = {figure * 10**power // 10 for power in range(9) for figure in _ROUND_FIGURES}
    payable = [big for big in figures if big > above and big % (2 * chip) == 0]
    nearest = min(payable, key=lambda big: abs(log(big / target)), default=0)
    plain = max(above + 2 * chip, round(target / (2 * chip)) * 2 * chip)
    return nearest if 0 < nearest <= 1.5 * plain else plain


def suggest(players: int, stack: int, minutes: int, chip: int) -> list[Json]:
    """Levels for a night of about this length, with `chip` the smallest chip.

    Play starts 100 big blinds deep, and blinds grow evenly until the big blind is a twentieth of
    all the chips, when a tournament is usually over. A few more levels follow in case it is not.
    """
    length = next((each for each in (30, 20, 15, 12, 10, 8) if minutes / each >= 11), 5)
    in_a_row = ceil(75 / length)
    count = max(3, min(limits.LEVELS // 2, round(minutes / (length + 10 / in_a_row))))
    first = max(2 * chip, stack / 100)
    last = max(2 * first, players * stack / 20)
    levels, big = list[Json](), 0
    for at in range(count + 4):
        if at and at % in_a_row == 0 and at < count - 1:
            levels.append(Level(minutes=10).model_dump())
        target = first * (last / first) ** (at / (count - 1))
        # With small chips and a long night, a level is longer rather than the blinds run ahead.
        if not big or target > big or at >= count:
            grown = _round_blind(target, chip, big)
            big = big if big and at < count and grown / target > target / big else grown
        big = min(big, 10**9)
        if levels and levels[-1]["big"] == big and levels[-1]["minutes"] <= 4 * length:
            levels[-1]["minutes"] += length
        else:
            levels.append(Level(minutes=length, small=big // 2, big=big).model_dump())
    return levels
