"""Whether a game has cards enough for the table."""

from collections.abc import Mapping
from typing import Any

from homegame.engine import Game
from homegame.engine.series import least_chips
from homegame.errors import HomegameError
from homegame.games import Definition
from homegame.language import joined, tr
from homegame.session.state import Session
from homegame.session.table_rules import defaults_for, options_for
from homegame.table.state import Json, Table


def players_for(session: Session, table: Table, game: Game) -> int:
    """How many at a table would play a game, if the deck served them all."""
    able = [id for id in session.able(table) if session.players[id].stack >= least_chips(game)]
    return len(able) - bool(game.options["dealer_out"] and table.dealer in able)


def seating(
    session: Session, table: Table, definition: Definition, options: Mapping[str, Any]
) -> Json:
    """Whether a game seats this table, and what to do if not."""
    defaults = defaults_for(session.rules, definition)
    options = options_for(session.rules, definition, options)
    game = definition.as_written(options, defaults)
    players, most = players_for(session, table, game), game.max_players
    found = {"max_players": most, "fits": players <= most, "second_deck": False, "advice": ""}
    if players > most:
        try:
            doubled = definition.call({**options, "decks": 2}, defaults).max_players >= players
        except HomegameError:
            doubled = False
        why = tr("{game} seats {most}, and {players} are in.", most=most, players=players)
        advice = joined([why.fill(game=game.name), _remedy(players - most - 1, doubled)])
        found |= {"second_deck": doubled, "advice": advice}
    return found


def _remedy(others: int, second_deck: bool) -> str:
    """How a game can still be played. `others` must sit out besides the dealer."""
    if second_deck and others:
        return tr(
            "Call a second deck, or have the dealer and {n:words} more to their right sit out.",
            n=others,
        )
    if second_deck:
        return tr("Call a second deck, or have the dealer sit out.")
    if others:
        return tr(
            "To play it, have the dealer and {n:words} more to their right sit out.", n=others
        )
    return tr("To play it, have the dealer sit out.")
