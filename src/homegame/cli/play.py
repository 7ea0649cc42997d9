"""`homegame play`: a game against bots in the terminal."""

from typing import Annotated

import typer

from homegame.cli.common import GameArgument, GamesOption, SetOption, Style, call_game


def play(
    game: GameArgument,
    players: Annotated[
        int | None,
        typer.Option(min=2, max=10, metavar="N", help="How many play, you included.  [default: 4]"),
    ] = None,
    stack: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Chips each.  [default: by the stakes]"),
    ] = None,
    hands: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Stop after this many hands.")
    ] = None,
    name: Annotated[str, typer.Option(help="What the table calls you.")] = "Player",
    bots: Annotated[Style, typer.Option(help="How the bots play.")] = "smart",
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="Deal the same cards every time.")
    ] = None,
    settings: SetOption = None,
    folders: GamesOption = None,
) -> None:
    """Play a game against bots, here in the terminal."""
    from homegame.cli.sitting import Sitting
    from homegame.simulation.playing import most_players, stack_for

    called = call_game(game, settings, folders)
    players, stack = players or min(4, most_players(called)), stack or stack_for(called)
    Sitting(called, name, players, stack, bots, seed).play(hands)
