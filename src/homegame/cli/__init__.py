"""The `homegame` command: thin commands over the other packages."""

import atexit
import gc
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Annotated

import typer

from homegame.cli.terminal import say, tolerate_code_pages
from homegame.errors import HomegameError

COMMANDS = {
    "serve": "serve.serve",
    "play": "play.play",
    "games": "games.games",
    "rules": "games.rules",
    "rank": "rank.rank",
    "odds": "odds.odds",
    "replay": "replay.replay",
    "check": "check.check",
    "simulate": "simulate.simulate",
    "seat": "seat.seat",
    "backup": "databases.backup",
    "restore": "databases.restore",
    "move-out": "databases.move_out",
    "move-in": "databases.move_in",
    "import": "importing.import_nights",
}
"""Each command's module and function, in the order in which the help lists them."""
_OBJECTS_A_COLLECTION = 200_000
"""Starting makes some 100,000 objects that last, and to look among them for garbage is slow."""


def _print_version(asked: bool) -> None:
    if asked:
        from importlib import metadata

        say(f"homegame {metadata.version('homegame')}")
        raise typer.Exit


def _homegame(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Dealer's-choice poker for friends. Start a table with `homegame serve`."""


def _app_with(names: Iterable[str]) -> typer.Typer:
    app = typer.Typer(
        name="homegame",
        callback=_homegame,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
    )
    for name in names:
        module, function = COMMANDS[name].split(".")
        command = getattr(import_module(f"{__name__}.{module}"), function)
        # Left to itself, the list of commands cuts a long summary short.
        app.command(name, short_help=command.__doc__.partition("\n")[0])(command)
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command and exit. Bad input gets its message and status 2."""
    tolerate_code_pages()
    if arguments is None:  # The process is the command's own.
        gc.set_threshold(_OBJECTS_A_COLLECTION)
        atexit.register(gc.freeze)
    words = sys.argv[1:] if arguments is None else arguments
    asked = [name for name in words[:1] if name in COMMANDS]
    try:
        _app_with(asked or COMMANDS)(arguments, prog_name="homegame")
    except HomegameError as error:
        say(f"homegame: {error}", stderr=True)
        sys.exit(2)
