"""Making a new game's file, as plain data, from another game or from text."""

from collections.abc import Collection, Sequence
from typing import Any

import tomli_w

from homegame.errors import GameError, did_you_mean
from homegame.games.definitions import Catalog, Definition
from homegame.games.options import Options
from homegame.games.twists import twists

File = dict[str, Any]
BETTING_OPTIONS = ("betting", "small_bet", "big_bet", "raise_cap")
_NAME, _SUMMARY = 60, 200


def from_text(catalog: Catalog, text: str, id: str = "draft") -> Definition:
    """A game that is in no catalog, but may be like one of `catalog`'s."""
    return Definition(id, text, "The game file", catalog)


def opened(definition: Definition) -> File:
    """A game's file as plain data, with all that it inherits written out so it stands alone."""
    whole = definition.whole_file
    file = whole.model_dump(exclude_defaults=True, exclude={"family", "phh", "casino"})
    file["procedures"] = sorted(whole.all_procedures)
    return file | {"options": {k: v for k, v in whole.options.items() if k != "base"}}


def twisted(definition: Definition, added: Sequence[str], *, stored: bool) -> File:
    """The file for a game with twists added.

    It refers to a `stored` game by `like`. Any other game may not be found later, so it is copied.
    """
    labels = {twist["id"]: twist["label"] for twist in twists()}
    for twist in added:
        if twist not in labels:
            hint = did_you_mean(twist[:40], labels)
            raise GameError(f"There is no twist called {twist[:40]!r}.{hint}")
    file: File = {"like": definition.id} if stored else opened(definition)
    words = [labels[twist] for twist in dict.fromkeys(added)]
    return file | {
        "name": " + ".join([definition.name, *words])[:_NAME],
        "summary": ". ".join([f"Like {definition.name}", *words])[: _SUMMARY - 1] + ".",
        "rules": [*file.get("rules", ()), *dict.fromkeys(added)],
    }


def without_options(file: File, options: Options, gone: Collection[str]) -> File:
    """`file` less some of its `options` and their help, and refusing none that it cannot take."""
    kept = {name: value for name, value in options.file.options.items() if name not in gone}
    return file | {
        "options": kept,
        "help": {name: text for name, text in options.file.help.items() if name in kept},
        "refuses": [name for name in options.file.refuses if name in options.offered],
    }


def as_text(file: File) -> str:
    try:
        return tomli_w.dumps({key: value for key, value in file.items() if value})
    except (TypeError, RecursionError):
        raise GameError("A game holds only words, numbers, and lists of them.") from None
