"""Which game comes next when no dealer has to call it, and who calls next when one does."""

import tomllib
from dataclasses import replace
from importlib.resources import files

from homegame.games.titles import title
from homegame.session.state import NightTable, Round, Session
from homegame.table import seats
from homegame.table.state import GameCall, Json


def presets() -> list[Json]:
    """The ready-made rotations: each one's `name`, and the ids of its `games`."""
    text = (files(__package__) / "rotations.toml").read_text("utf-8")
    return [{"name": title(name), "games": games} for name, games in tomllib.loads(text).items()]


def next_game(session: Session, table: NightTable) -> GameCall | None:
    """The game of a table's next hand, unless a dealer has to call it."""
    rules, round = session.in_force, table.round
    if rules.card_room and round.left:
        return round.call
    if rules.lineup != "games":
        return None
    choice = rules.games[(round.at + 1) % len(rules.games)]
    return GameCall(choice.game, choice.name, choice.options)


def skip_game(table: NightTable) -> None:
    """Passes over a game that cannot be played."""
    table.round = replace(table.round, at=table.round.at + (not table.round.left), left=0)


def count_hand(session: Session, table: NightTable, call: GameCall, players: int) -> None:
    """Notes that a hand of `call` is being dealt. An orbit is a hand for each of its players."""
    rules, round = session.in_force, table.round
    if round.left:
        table.round = replace(round, left=round.left - 1)
    elif rules.card_room:
        orbit = rules.lineup == "orbit" or (rules.games_change == "orbit" and len(rules.games) > 1)
        table.round = Round(round.at + 1, (players - 1) * orbit, call, table.dealer)


def next_caller(session: Session, table: NightTable) -> str | None:
    """Who will call the next hand, or the next orbit, if that is due and can be told."""
    last = table.round.caller if session.in_force.card_room else table.dealer
    if next_game(session, table) or last is None or last not in table.seats:
        return None
    able = session.able(table)
    return next((id for id in seats.left_of(table, last) if id in able), None)
