"""The games that a call names, and the game that it starts from."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from functools import lru_cache

from homegame.blocks.phrasing import AskError, Call, Entry
from homegame.blocks.phrasing.cards import read_cards, written
from homegame.blocks.shares.phrases import say_of_goal
from homegame.engine.protocols import RULES, STEPS, Part
from homegame.games.aliases import loosely
from homegame.games.calls.words import Word
from homegame.games.common_options import BASES
from homegame.games.definitions import Definition
from homegame.games.files import GameFile, as_id
from homegame.games.parts import spelled_out
from homegame.language import tr

_LONGEST_NAME = 9
_PAUSES = frozenset(",.:;!?()")
_loosely = lru_cache(maxsize=4096)(loosely)


@lru_cache(maxsize=4096)
def words_of(name: str) -> list[str]:
    return as_id(name).split("-")


def find_names(words: Sequence[Word], names: dict[str, str]) -> Iterator[tuple[str, int, int]]:
    """Each game that is named, with where its name starts and ends in the text."""
    by_key = {_loosely(name): id for name, id in names.items()}
    by_key = {_loosely(name.replace("'s", "")): id for name, id in names.items()} | by_key
    with_commas = {_loosely(name) for name in names if not _PAUSES.isdisjoint(name)}
    for at, first in enumerate(words):
        key, paused = "", False
        for word in words[at : at + _LONGEST_NAME] if first.text != "," else ():
            key, paused = key + _loosely(word.text), paused or word.text == ","
            known = key if key in by_key else key.removesuffix("s")
            if known in by_key and word.text != "," and (not paused or known in with_commas):
                yield by_key[known], first.start, word.end


def start_from(game: Definition | None) -> Call:
    """A call with the steps, rules, shares and options of any `game`, for clauses to change."""
    if not game:
        return Call()
    file = game.whole_file
    steps, rules = _entries("step", file.steps), _entries("rule", file.rules)
    options = {name: it for name, it in deepcopy(file.options).items() if name != "base"}
    return Call(steps, rules, deepcopy(file.shares), options, file.declare, list(file.refuses))


def _entries(kind: str, listed: Sequence[Entry]) -> list[Entry]:
    known: Mapping[str, type[Part]] = STEPS if kind == "step" else RULES
    entries = [spelled_out(kind, deepcopy(entry), known) for entry in listed]
    return [entry | {kind: as_id(entry[kind])} for entry in entries]


def lineage(game: Definition) -> list[str]:
    """A game's id, followed by the ids of the games that it inherits from through `like`."""
    ids = [game.id]
    while game.file.like and (game := game.catalog.find(game.file.like)).id not in ids:
        ids.append(game.id)
    return ids


def is_twist(game: Definition) -> bool:
    """Whether it only adds to a plain game, so that it can be added to another."""
    file = game.file
    return not file.steps and (file.like in BASES or "base" in file.options)


def base_game_of(games: Sequence[Definition]) -> Definition:
    """Of the games that one call names, the one to which the others add their rules."""
    base = games[0]
    for game in games[1:]:
        if base.id in lineage(game) or (
            is_twist(base) and not is_twist(game) and game.id not in lineage(base)
        ):
            base = game
    return base


def add_twist(call: Call, game: Definition, base: Definition) -> None:
    """Add a second game's rules to a call of `base`, as in "five-card stud, follow the queen"."""
    if game.id in lineage(base):
        return
    if not is_twist(game):
        raise AskError(tr("That is another game. Which do you mean?"), "")
    file: GameFile = game.file
    for entry in _entries("rule", file.rules):
        call.rules.append({name: it for name, it in entry.items() if name != "id"})
    for share in file.shares[1:]:
        say_of_goal(call, "card share", share)
    options = {name: it for name, it in file.options.items() if name != "base"}
    if "wild" in options:
        call.note("wild cards", True)
        call.require("wild" not in call.refuses)
        options["wild"] = written(
            read_cards(options["wild"]) | read_cards(call.options.get("wild"))
        )
    call.require(not options.keys() & {*call.refuses})
    call.options |= options
    call.refuses += file.refuses
