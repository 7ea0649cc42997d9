"""The values that a game file or a dealer may set, and players' spellings of them."""

import dataclasses
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from homegame.cards import parse_ranks_and_cards, rank_letter
from homegame.errors import GameError, UnreadableError, did_you_mean
from homegame.language import Message, Text, tr

T = TypeVar("T")
SettingKind = Literal["int", "bool", "choice", "cards", "rank", "ranks", "counts", "lines"]
MAX_CHIPS = 10**15
MAX_LIST = 25
MAX_LINES = 200


def as_message(words: str, context: str = "") -> str:
    """Make translatable the words of a block or a game file, which do not pass through `tr`.

    `tools/messages.py` collects those for the catalogs. Words with braces or marks stay as they
    are.
    """
    if isinstance(words, Text) or not words or {*words} & {*"{}<"}:
        return words
    return Message(words, {}, context=context)


@dataclass(frozen=True)
class Setting:
    """One thing that a game file or a dealer may set: its type, default, limits and help."""

    kind: SettingKind
    default: Any
    help: str
    least: int = 0
    most: int = MAX_CHIPS
    choices: tuple[str, ...] = ()
    auto: Callable[[Mapping[str, Any]], Any] | None = None
    """The value that "auto" stands for, worked out from the options of every game."""
    chips: bool = False
    """It is an amount of chips, which a table's cap on the stakes applies to."""
    cap_times: int = 1
    """The limit on this amount, as a multiple of the table's cap."""
    in_form: bool = True
    """Whether the dealer's form shows it."""
    only_with: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    """It means something only while each of these other settings has one of these values."""
    local: bool = False
    """If true, only `part.setting` sets it. An option with its bare name leaves it alone."""
    always_offered: bool = False
    """It is an option of every game that has its part, whether or not the file lists it."""
    synonyms: Mapping[str, str] = field(default_factory=dict)
    """Other words that players use for its choices."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "help", as_message(self.help))

    def read(self, value: object) -> Any:
        """`value` in its proper type. Text is read as a person would have meant it."""
        if isinstance(value, str):
            value = value.strip().strip("\"'")
        try:
            read = self._validator.validate_python(self._respelled(value))
        except ValidationError as errors:
            raise GameError(
                self._complaint(value, errors.errors()[0]["type"]), self._wanted
            ) from None
        except UnreadableError as error:
            raise GameError(f"cannot be read: {error}", error.for_players) from None
        return int(read) if self.kind == "choice" and isinstance(self.default, int) else read

    def _respelled(self, value: object) -> object:
        if self.kind == "choice":
            word = re.sub(r"[\s_/]+", "-", str(value).lower())
            return self.synonyms.get(word, word)
        if self.kind == "lines" and isinstance(value, list | tuple):
            return [line if isinstance(line, int) else _numbers(line) for line in value]
        if self.kind in ("cards", "rank", "ranks"):
            return _cards(value)
        return _numbers(value) if self.kind == "counts" else _number(value)

    @cached_property
    def _validator(self) -> TypeAdapter[Any]:
        return _validator(self.kind, self.least, self.most, self.choices)

    @property
    def _wanted(self) -> str:
        """What a form says of a value that does not fit."""
        if self.kind == "rank":
            return tr("it takes one rank, such as Q.")
        if self.kind == "ranks":
            return tr("it takes ranks, such as 3 9.")
        if self.kind not in ("int", "counts", "lines"):
            return tr("that is not one of the choices.")
        wanted = tr("it takes whole numbers from {least} to {most}.")
        if self.most >= MAX_CHIPS:
            wanted = tr("it takes whole numbers, {least} or more.")
        return wanted.fill(least=self.least, most=self.most)

    def _complaint(self, value: object, problem: str) -> str:
        if problem == "too_long":
            lines = f"{MAX_LINES} lines of " if self.kind == "lines" else ""
            return f"may list at most {lines}{MAX_LIST} numbers."
        open_ended = self.most == MAX_CHIPS and problem != "less_than_equal"
        span = f"{self.least} or more" if open_ended else f"from {self.least} to {self.most}"
        wanted = {
            "bool": "true or false",
            "int": f"a whole number, {span}",
            "choice": f"one of {', '.join(self.choices)}",
            "rank": 'one rank, such as "Q"',
            "ranks": 'one or more ranks, such as "3 9"',
            "counts": f"a list of whole numbers, each {span}",
            "lines": f"lists of numbers, each {span}, such as [[1, 3], [2, 3]]",
        }[self.kind]
        hint = did_you_mean(str(self._respelled(value))[:60], self.choices) if self.choices else ""
        return f"must be {wanted}, not {repr(value)[:40]}.{hint}"


@cache
def _validator(
    kind: SettingKind, least: int, most: int, choices: tuple[str, ...]
) -> TypeAdapter[Any]:
    number: Any = Annotated[int, Field(ge=least, le=most, strict=True)]
    numbers: Any = Annotated[tuple[number, ...], Field(max_length=MAX_LIST)]
    types: dict[SettingKind, Any] = {
        "bool": bool,
        "int": number,
        "choice": Literal[choices] if choices else str,
        "cards": str,
        "rank": Annotated[str, Field(pattern=r"^\w$")],
        "ranks": Annotated[str, Field(pattern=r"^\w( \w)*$")],
        "counts": numbers,
        "lines": Annotated[tuple[numbers, ...], Field(max_length=MAX_LINES)],
    }
    return TypeAdapter(types[kind])


def _number(value: object) -> object:
    """`5`, `5.0`, `"$5"` and `"1,000"` as whole numbers. Anything else stays as it is."""
    plain = value
    if isinstance(value, str):
        plain = re.sub(r"^[$€£]|(?<=\d),(?=\d{3}\b)", "", value)
    if isinstance(plain, str | float):
        with suppress(ValidationError):
            return _WHOLE.validate_python(plain)
    return value


_WHOLE = TypeAdapter(int)


def _numbers(value: object) -> list[object]:
    """`"5/10"`, `"3-2-1"`, `"5 and 10"` and `"[3, 2]"` as lists."""
    if isinstance(value, str):
        if "/" in value:
            value = [part.strip() for part in value.split("/")]
        else:
            value = re.findall(r"[^\s,;\[\]]+", re.sub(r"(?<=\d)\s*(-|and|&)", " ", value))
    return list(map(_number, value if isinstance(value, list | tuple) else [value]))


def _cards(value: object) -> str:
    text = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    ranks, cards = parse_ranks_and_cards(text)
    return " ".join([*map(rank_letter, sorted(ranks)), *map(str, sorted(cards))])


def make_setting(
    default: object, help: str, kind: SettingKind | None = None, **limits: Any
) -> Setting:
    """A setting whose kind, unless given, follows from its choices or its default."""
    by_type: dict[type, SettingKind] = {bool: "bool", int: "int", str: "cards", tuple: "counts"}
    found = kind or ("choice" if "choices" in limits else by_type[type(default)])
    return Setting(found, default, help, **limits)


def setting(default: T, help: str, **limits: Any) -> T:
    """Declare a field of a step or rule that a game file may set, or leave to the dealer.

    `limits` are the other fields of `Setting`, such as `least`, `most`, `choices` and `kind`.
    """
    metadata = {"setting": make_setting(default, help, **limits)}
    return dataclasses.field(default=default, metadata=metadata)


def local_setting(default: T, help: str, **limits: Any) -> T:
    """A `setting` that only `part.setting` changes, and never an option with its bare name."""
    return setting(default, help, local=True, **limits)
