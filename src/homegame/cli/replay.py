"""`homegame replay`."""

from __future__ import annotations

import json
from collections.abc import Callable
from glob import glob
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from homegame.cli.common import GamesOption, JsonOption, SetOption, open_catalog, parse_settings
from homegame.cli.terminal import say
from homegame.errors import HomegameError, UnreadableError

if TYPE_CHECKING:
    from homegame.records import Outcome


def replay(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE",
            help="Hand scripts, PHH, PokerStars' text, Open Hand History or Poker Now's logs.",
        ),
    ],
    as_json: JsonOption = False,
    settings: SetOption = None,
    games: GamesOption = None,
    to_phh: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Also write the hands that PHH can say to this new file."
        ),
    ] = None,
    to_pokerstars: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The same in PokerStars' text, which trackers read."),
    ] = None,
) -> None:
    """Play written hands through the engine and tell how each came out.

    The status is 0 if every hand played and came out as its file expects, 1 if one did not, and
    2 for a wrong call or a file that cannot be read.
    """
    from homegame.records import replay_file

    catalog, options = open_catalog(games), parse_settings(settings)
    copies = _copies(to_phh, to_pokerstars)
    hands = failed = unread = 0
    for path in (path for pattern in files for path in _matches(pattern)):
        try:
            for outcome in replay_file(path, catalog, options):
                for copy in copies:
                    copy.add(outcome)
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
    for copy in copies:
        copy.write(hands)
    raise typer.Exit(2 if unread else 1 if failed else 0)


class _Copy:
    """The hands in another format, on their way to a new file."""

    def __init__(self, path: Path, name: str, convert: Callable[[Outcome, int], str]) -> None:
        if path.exists():
            raise UnreadableError(
                f"{path} is already there. Name a new file for --to-{name.lower()}."
            )
        self.path, self.name, self.convert = path, name, convert
        self.hands: list[str] = []

    def add(self, outcome: Outcome) -> None:
        try:
            self.hands.append(self.convert(outcome, len(self.hands) + 1))
        except HomegameError as error:
            outcome.notes.append(f"Left out of the {self.name} file. {error}")

    def write(self, hands: int) -> None:
        try:
            if self.hands:
                self.path.write_text("\n".join(self.hands), encoding="utf-8")
        except OSError as error:
            raise UnreadableError(f"{self.path} cannot be written: {error.strerror}.") from None
        say(f"{len(self.hands)} of {hands} hands written to {self.path}.", stderr=True)


def _copies(phh: Path | None, pokerstars: Path | None) -> list[_Copy]:
    from homegame.records.converting import as_phh, as_pokerstars

    if phh and pokerstars and phh.resolve() == pokerstars.resolve():
        raise UnreadableError("--to-phh and --to-pokerstars need a file each.")
    wanted = (phh, "PHH", as_phh), (pokerstars, "PokerStars", as_pokerstars)
    return [_Copy(path, name, convert) for path, name, convert in wanted if path]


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
