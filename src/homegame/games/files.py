"""The shape of a game file."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from homegame.engine.goal import Declaring
from homegame.engine.outline import MOST_ON_TABLE
from homegame.engine.procedures import CASINO, Procedure
from homegame.errors import GameError, did_you_mean
from homegame.games.text_files import parse_toml

MAX_GAME_BYTES = 16 * 1024
MAX_STEPS = 60
MAX_RULES = 20


def as_key(word: str) -> str:
    """An option's name however it was typed: `Max-Draw` is `max_draw`."""
    return re.sub(r"[\s-]+", "_", word.strip().lower())


def as_id(words: str) -> str:
    """A game's, step's or rule's name however it was typed: `Dr Pepper` is `dr-pepper`."""
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", words).casefold())
    return re.sub(r"[\W_]+", "-", plain).strip("-")


def with_clean_keys(table: object) -> Any:
    if not isinstance(table, Mapping):
        return table
    clean = {as_key(str(key)): value for key, value in table.items()}
    if len(clean) < len(table):
        keys = [as_key(str(key)) for key in table]
        raise GameError(f"{next(key for key in keys if keys.count(key) > 1)!r} is given twice.")
    return clean


def flat_options(table: object) -> Any:
    """Options with clean keys. `part.fee = 2`, which TOML reads as a table, is one key."""
    if not isinstance(table, Mapping):
        return table
    flat: dict[str, object] = {}
    for key, value in table.items():
        inner = value if isinstance(value, Mapping) and value else None
        flat |= {f"{key}.{name}": it for name, it in inner.items()} if inner else {key: value}
    return with_clean_keys(flat)


def _one_line(text: object) -> object:
    if not isinstance(text, str):
        return text
    words = " ".join(unicodedata.normalize("NFC", text).split())
    # The zero-width joiner holds some emoji together.
    return "".join(letter for letter in words if letter.isprintable() or letter == "\u200d")


def _entry(kind: str) -> BeforeValidator:
    return BeforeValidator(lambda it: {kind: it} if isinstance(it, str) else with_clean_keys(it))


def _share(entry: object) -> object:
    return {"best": entry} if isinstance(entry, str) else with_clean_keys(entry)


Line = Annotated[str, BeforeValidator(_one_line)]
_CLEAN = BeforeValidator(with_clean_keys)
Cell = Annotated[float, Field(ge=0, le=10)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class FilePlace(_Strict):
    x: Cell
    y: Cell = 0
    label: Line = Field("", max_length=20)


class GameFile(_Strict):
    name: Line = Field("", max_length=60)
    summary: Line = Field("", max_length=200)
    family: Line = Field("", max_length=30)
    like: Line = Field("", max_length=100)
    steps: list[Annotated[dict[str, Any], _entry("step")]] = Field([], max_length=MAX_STEPS)
    rules: list[Annotated[dict[str, Any], _entry("rule")]] = Field([], max_length=MAX_RULES)
    shares: list[Annotated[dict[str, Any], BeforeValidator(_share)]] = Field([], max_length=4)
    declare: Declaring = "no"
    without: list[Annotated[str, BeforeValidator(lambda it: as_id(str(it)))]] = []
    layout: list[Annotated[FilePlace, BeforeValidator(with_clean_keys)]] = Field(
        [], max_length=MOST_ON_TABLE
    )
    options: Annotated[dict[str, Any], BeforeValidator(flat_options)] = {}
    help: Annotated[dict[str, Annotated[Line, Field(max_length=200)]], _CLEAN] = {}
    refuses: list[Annotated[str, BeforeValidator(lambda it: as_key(str(it)))]] = []
    fold_word: Line = Field("", max_length=20)
    casino: bool = False
    procedures: list[Annotated[Procedure, BeforeValidator(lambda it: as_id(str(it)))]] = []
    phh: Line = Field("", max_length=10)

    @property
    def all_procedures(self) -> frozenset[Procedure]:
        return frozenset(self.procedures).union(CASINO if self.casino else ())

    def over(self, parent: "GameFile") -> "GameFile":
        """This file merged onto `parent`, the game that it is `like`."""
        # Its own shares say who wins, in place of the goal that it would inherit.
        options = {k: v for k, v in parent.options.items() if k != "goal" or not self.shares}
        changes = {
            "like": "",
            "steps": self.steps or parent.steps,
            "rules": _inherit(parent.rules, self.rules, self.without),
            "without": [],
            "shares": self.shares or parent.shares,
            "declare": (self if self.shares or self.declare != "no" else parent).declare,
            "layout": self.layout or parent.layout,
            "options": options | self.options,
            "help": parent.help | self.help,
            "refuses": [name for name in parent.refuses if name not in self.options] + self.refuses,
            "fold_word": self.fold_word or parent.fold_word,
            "casino": self.casino or parent.casino,
            "procedures": list(dict.fromkeys(parent.procedures + self.procedures)),
        }
        return self.model_copy(update=changes)


def _names(entry: Mapping[str, Any]) -> list[str]:
    """What `without` may call a rule: its id, then the name of its block."""
    block = entry.get("rule") or next((key for key in entry if key != "id"), "")
    return [as_id(str(name)) for name in (entry.get("id"), block) if name]


def _inherit(
    inherited: list[dict[str, Any]], own: list[dict[str, Any]], without: list[str]
) -> list[dict[str, Any]]:
    """The parent's rules less those in `without`, followed by the file's `own`.

    One of `own` that has the id of an inherited rule changes that rule instead.
    """
    known = [name for entry in inherited for name in _names(entry)]
    for name in without:
        if name not in known:
            has = f" It has: {', '.join(_names(entry)[0] for entry in inherited) or 'none'}."
            hint = did_you_mean(name[:60], known) or has
            raise GameError(f"without: the game that it is like has no rule {name[:60]!r}.{hint}")
    rules = [entry for entry in inherited if not set(_names(entry)) & set(without)]
    ids = [_names(entry)[:1] for entry in rules]
    for entry in own:
        if "id" not in entry or _names(entry)[:1] not in ids:
            rules.append(entry)
            continue
        at = ids.index(_names(entry)[:1])
        rules[at] = entry if "rule" in entry else rules[at] | entry
    return rules


def read_game_file(text: str, where: str) -> GameFile:
    if len(text) > MAX_GAME_BYTES:
        raise GameError(f"{where}: a game file may be at most {MAX_GAME_BYTES // 1024} KB.")
    data = parse_toml(text, where)
    try:
        return GameFile.model_validate(with_clean_keys(data))
    except GameError as error:
        raise GameError(f"{where}: {error}") from None
    except ValidationError as errors:
        error_ = errors.errors()[0]
    *path, last = error_["loc"]
    key = " ".join(str(part + 1 if isinstance(part, int) else part)[:40] for part in error_["loc"])
    if error_["type"] == "extra_forbidden":
        known = (FilePlace if path else GameFile).model_fields
        hint = did_you_mean(str(last), known) or (
            f" The keys are {', '.join(known)}; an option goes under [options]."
        )
        raise GameError(f"{where}: {key}: no such key.{hint}")
    if error_["type"] == "too_long":
        most, found = error_["ctx"]["max_length"], error_["ctx"]["actual_length"]
        raise GameError(f"{where}: {key}: there may be at most {most}, not {found}.")
    raise GameError(f"{where}: {key}: {error_['msg'].lower()}.")
