"""The values that a game file or a dealer may set, and how each is read."""

import dataclasses
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from homegame.cards import parse_ranks_and_cards, rank_letter
from homegame.errors import GameError, UnreadableError, did_you_mean

T = TypeVar("T")
Kind = Literal["int", "bool", "choice", "cards", "rank", "ranks", "counts", "lines"]
MAX_CHIPS = 10**15
MAX_LIST = 12

_TRUTH = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)


@dataclass(frozen=True)
class Setting:
    kind: Kind
    default: Any
    help: str
    least: int = 0
    most: int = MAX_CHIPS
    choices: tuple[str, ...] = ()
    auto: Callable[[Mapping[str, Any]], Any] | None = None
    """The value that "auto" stands for, worked out from the options of every game."""
    chips: bool = False
    """It is an amount of chips, which a table's cap on the stakes applies to."""
    in_form: bool = True
    """Worth offering to a dealer at the table."""

    def read(self, value: object) -> Any:
        """`value` in its proper type. Text is read as a person would have meant it."""
        if isinstance(value, str):
            value = value.strip().strip("\"'")
        read: Callable[[Any], Any] = getattr(self, f"_read_{self.kind}")
        return read(value)

    def _read_bool(self, value: object) -> bool:
        truth = _TRUTH.get(value.lower()) if isinstance(value, str) else value
        if not isinstance(truth, bool):
            raise GameError(f"must be true or false, not {_brief(value)}.")
        return truth

    def _read_int(self, value: object) -> int:
        if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,18}", value):
            value = int(value)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is not int or not self.least <= value <= self.most:
            unbounded = self.most == MAX_CHIPS and not (type(value) is int and value > MAX_CHIPS)
            span = f"{self.least} or more" if unbounded else f"from {self.least} to {self.most}"
            raise GameError(f"must be a whole number, {span}, not {_brief(value)}.")
        return value

    def _read_choice(self, value: object) -> Any:
        word = re.sub(r"[\s_]+", "-", str(value).lower())
        if word not in self.choices:
            listed = ", ".join(self.choices)
            hint = did_you_mean(word[:60], self.choices)
            raise GameError(f"must be one of {listed}, not {_brief(value)}.{hint}")
        return int(word) if isinstance(self.default, int) else word

    def _read_cards(self, value: object) -> str:
        text = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        try:
            ranks, cards = parse_ranks_and_cards(text)
        except UnreadableError as error:
            raise GameError(f"cannot be read: {error}") from None
        return " ".join([*map(rank_letter, sorted(ranks)), *map(str, sorted(cards))])

    def _read_ranks(self, value: object) -> str:
        text = self._read_cards(value)
        if not text or any(len(word) != 1 for word in text.split()):
            raise GameError(f'must be one or more ranks, such as "3 9", not {_brief(value)}.')
        return text

    def _read_rank(self, value: object) -> str:
        text = self._read_cards(value)
        if len(text) != 1:
            raise GameError(f'must be one rank, such as "Q", not {_brief(value)}.')
        return text

    def _read_counts(self, value: object) -> tuple[int, ...]:
        if isinstance(value, str):
            value = re.findall(r"[^\s,\[\]]+", value)
        items = value if isinstance(value, list | tuple) else [value]
        if len(items) > MAX_LIST:
            raise GameError(f"may list at most {MAX_LIST} numbers.")
        try:
            return tuple(self._read_int(item) for item in items)
        except GameError as error:
            raise GameError(f"is a list, and each entry {error}") from None

    def _read_lines(self, value: object) -> tuple[tuple[int, ...], ...]:
        nested = isinstance(value, list | tuple) and all(not isinstance(v, int) for v in value)
        if not isinstance(value, list | tuple) or not nested or len(value) > MAX_LIST:
            raise GameError(f"must be at most {MAX_LIST} lists, such as [[1, 3], [2, 3]].")
        return tuple(self._read_counts(line) for line in value)


def _brief(value: object) -> str:
    return repr(value)[:40]


def make_setting(default: object, help: str, kind: Kind | None = None, **limits: Any) -> Setting:
    """A setting whose kind, unless given, follows from its choices or its default."""
    by_type: dict[type, Kind] = {bool: "bool", int: "int", str: "cards", tuple: "counts"}
    found = kind or ("choice" if "choices" in limits else by_type[type(default)])
    return Setting(found, default, help, **limits)


def setting(default: T, help: str, **limits: Any) -> T:
    """Declare a field of a step or rule that a game file may set, or leave to the dealer.

    `limits` are the other fields of `Setting`: `least`, `most`, `choices`, `kind` and `auto`.
    """
    metadata = {"setting": make_setting(default, help, **limits)}
    return dataclasses.field(default=default, metadata=metadata)


def settings_of(part: type[Any]) -> dict[str, Setting]:
    fields = dataclasses.fields(part)
    return {field.name: field.metadata["setting"] for field in fields if field.metadata}
