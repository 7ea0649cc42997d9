"""`homegame replay`."""

from __future__ import annotations

import json
from glob import glob
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from homegame.cli.common import GamesOption, JsonOption, SetOption, open_catalog, parse_settings
from homegame.cli.terminal import say
from homegame.errors import HomegameError

if TYPE_CHECKING:
    from homegame.records import Outcome


def replay(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE", help="Hand scripts (.toml) or PHH files (.phh, .phhs)."),
    ],
    as_json: JsonOption = False,
    settings: SetOption = None,
    games: GamesOption = None,
) -> None:
    """Play written hands through the engine and tell how each came out.

    The status is 0 if every hand played and came out as its file expects, 1 if one did not, and
    2 for a wrong call or a file that cannot be read.
    """
    from homegame.records import replay_file

    catalog, options = open_catalog(games), parse_settings(settings)
    hands = failed = unread = 0
    for path in (path for pattern in files for path in _matches(pattern)):
        try:
            for outcome in replay_file(path, catalog, options):
                if as_json:
                    print(json.dumps({**outcome.to_json(), "file": str(path)}))
                else:
                    _tell(path, outcome, first=not hands)
                hands, failed = hands + 1, failed + (not outcome.ok)
        except HomegameError as error:
            unread += 1
            if as_json:
                print(json.dumps({"error": str(error), "ok": False, "file": str(path)}))
            say(f"homegame: {error}", stderr=True)
    if hands > 1 and not as_json:
        say(f"\n{hands} hands: {hands - failed} as expected, {failed} not.", "bold")
    raise typer.Exit(2 if unread else 1 if failed else 0)


def _matches(pattern: Path) -> list[Path]:
    """Windows shells leave `*.toml` to the program."""
    found = [] if pattern.exists() else sorted(glob(str(pattern)))  # noqa: PTH207
    return [Path(path) for path in found] or [pattern]


def _tell(path: Path, outcome: Outcome, *, first: bool) -> None:
    if not first:
        say()
    say(f"{path} [{outcome.label}]" if outcome.label else str(path), "bold")
    if outcome.about:
        say(outcome.about, "italic")
    if lines := outcome.story():
        say("\n".join(lines))
    if outcome.error:
        say(f"Stopped: {outcome.error}", "" if outcome.ok else "bold red")
    if outcome.unmet:
        say(f"Not as expected: {outcome.unmet}.", "bold red")
    for note in outcome.notes:
        say(note, "dim")
