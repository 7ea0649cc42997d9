"""`homegame odds`: each hand's share of the pot."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from homegame.cards import Card, parse_cards, parse_known_cards
from homegame.cli.common import (
    GamesOption,
    JsonOption,
    SetOption,
    TableOption,
    call_game,
    hands_listed,
    open_catalog,
    parse_settings,
)
from homegame.cli.terminal import console, say, text
from homegame.errors import AmbiguousError, UnreadableError

if TYPE_CHECKING:
    from homegame.odds import Odds

Row = tuple[str, str]
"""A player's name, and their cards, their range or that they are out."""


def odds(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME|SCRIPT", help="A game's id, name or file; with --seat, a hand script."
        ),
    ],
    listed: Annotated[
        list[str] | None,
        typer.Argument(metavar="[HAND]...", help="Each player's cards, as for --hand."),
    ] = None,
    hand: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CARDS",
            help="A player's cards in the order dealt, with ?? for unknown ones, or a range such "
            'as "TT+, AKs". Repeat in turn.',
        ),
    ] = None,
    table: TableOption = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="How many play, if more than the hands given.")
    ] = None,
    dead: Annotated[
        list[str] | None,
        typer.Option(metavar="CARDS", help="Cards that are out of play. May be repeated."),
    ] = None,
    seat: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Use only what this player of the script can see."),
    ] = None,
    trials: Annotated[
        int | None,
        typer.Option(metavar="N", help="Sample this many deals, even where all could be counted."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed gives the same sample.")
    ] = None,
    settings: SetOption = None,
    folders: GamesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Each hand's share of the pot if everyone stays to the end."""
    from homegame.odds import Range, hand_odds, parse_hand
    from homegame.referee.judgment import single_wilds_note

    listed = listed and hands_listed(listed)
    if listed and hand:
        raise AmbiguousError(
            f"{listed[0][:20]!r} stands alone beside --hand. Put a hand in quotes, as in "
            '--hand "As Ks", and give every hand the same way.'
        )
    hand = hand or listed
    if seat is not None:
        if hand or table or dead or players is not None:
            raise AmbiguousError(
                "With --seat the script says what the cards are, so leave out --hand, --table, "
                "--players and --dead."
            )
        title, rows, found = _from_script(Path(game), seat, settings, folders, trials, seed)
    elif not hand and players is None:
        raise UnreadableError(
            'Give each player\'s cards, as in --hand "As Ks" --hand "Qh Qd", or a hand script '
            "and --seat NAME."
        )
    else:
        called = call_game(game, settings, folders)
        hands = [parse_hand(cards) for cards in hand or []]
        shared = parse_cards(" ".join(table or ()))
        if len(listed or ()) > 1 and all(
            not isinstance(cards, Range) and len(cards) == 1 for cards in hands
        ):
            raise AmbiguousError(
                'Each card stands alone. Put a hand in quotes, as in "As Ks", or give one card '
                "each with --hand."
            )
        out = parse_known_cards(" ".join(dead or ()))
        found = hand_odds(
            called, hands, shared, players=players, dead=out, trials=trials, seed=seed
        )
        hands += [()] * (len(found.equity) - len(hands))
        title = _titled(called.name, shared)
        rows = [
            (f"Hand {at + 1}", cards.text if isinstance(cards, Range) else _shown(cards))
            for at, cards in enumerate(hands)
        ]
    if as_json:
        typer.echo(json.dumps({"players": [name for name, _ in rows], **found._asdict()}))
    else:
        _print(title, rows, found)
        for note in single_wilds_note(parse_settings(settings)):
            say(note)


def _from_script(
    path: Path,
    name: str,
    settings: list[str] | None,
    folders: list[Path] | None,
    trials: int | None,
    seed: int | None,
) -> tuple[str, list[Row], Odds]:
    from homegame.engine import BOARD, Cards, sees
    from homegame.odds import seat_odds
    from homegame.records import play_script, read_script
    from homegame.records.fields import seat_of

    script = read_script(path, open_catalog(folders), parse_settings(settings))
    seat, replay = seat_of(name, script.names), play_script(script, partial=True)
    state, name = replay.state, script.names[seat]
    held = sum((*state.hands, *state.aside), state.middle + state.muck)
    in_sight = [card for card in held if sees(card.audience, seat)]
    if any(map(replay.is_unknown, in_sight)):
        raise AmbiguousError(f"{name} can see a card that the script gives as ??. Name that card.")
    made_up = [c.card for c in in_sight if replay.chance.slots[c.serial] in replay.chance.stand_ins]
    if made_up:
        note = f"The script does not list {_shown(made_up)}: they come from its seeded shuffle."
        say(note, "yellow", stderr=True)

    def seen(cards: Cards) -> list[Card | None]:
        return [each.card if sees(each.audience, seat) else None for each in cards]

    rows: list[Row] = [
        (player, _shown(seen(state.hands[at])) if at in state.live else "out")
        for at, player in enumerate(state.names)
    ]
    title = _titled(f"{state.game.name}, as {name} sees it", seen(state.group(BOARD)))
    return title, rows, seat_odds(state, seat, trials, seed)


def _shown(cards: Sequence[Card | None]) -> str:
    return " ".join(card.pretty if card else "??" for card in cards)


def _titled(title: str, table: Sequence[Card | None]) -> str:
    return f"{title}, with {_shown(table)} on the table" if table else title


def _print(title: str, rows: list[Row], found: Odds) -> None:
    from rich.table import Table

    digits = 1 if found.error >= 0.005 else 2
    grid = Table.grid(padding=(0, 2))
    for justify in "left", "left", "right", "right", "right":
        grid.add_column(justify=justify)
    grid.add_row("", "", "Share", "Wins", "Ties", style="dim")
    for (name, cards), *figures in zip(rows, found.equity, found.wins, found.ties, strict=True):
        share, wins, ties = (f"{figure:.{digits}%}" for figure in figures)
        grid.add_row(text(name), text(cards or "any cards"), text(share, "bold"), wins, ties)
    say(title, "bold")
    console().print(grid)
    plural = "" if found.trials == 1 else "s"
    if found.exact:
        say(f"Exact, from {found.trials:,} case{plural}.")
    else:
        error = max(found.error, 0.0001)
        say(f"From {found.trials:,} trial{plural}: ±{error:.{digits}%} at 95% confidence.")
    say(found.policy)
