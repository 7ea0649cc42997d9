"""Choosing an evening's format."""

from typing import Any, Literal

from homegame.language import joined, tr
from homegame.session import ending, table_rules
from homegame.session.change import SessionChange
from homegame.session.formats.cash import Cash
from homegame.session.formats.registry import FORMATS
from homegame.session.rules import Rules
from homegame.table.commands import Command, Word
from homegame.table.errors import RefusedError


class ChooseFormat(Command):
    type: Literal["choose_format"] = "choose_format"
    kind: Word
    settings: dict[Word, Any] = {}
    rules: Rules | None = None
    """Table rules to start with. They need no vote, as nobody is seated under them yet."""


def choose_format(change: SessionChange, command: ChooseFormat) -> None:
    """Changes tonight's settings or, for another kind of night, has everyone buy in afresh."""
    change.check_host()
    change.check_not_ended()
    session = change.session
    if command.kind not in FORMATS:
        raise RefusedError(tr("A night can be one of: {kinds}.", kinds=", ".join(FORMATS)))
    if session.format.begun(session):
        raise RefusedError(tr("This night is under way. End it, and choose for the next one."))
    same = command.kind == session.format.kind and command.rules is None
    session.chosen = True
    if same and session.format.revise(change, command.settings):
        return
    had_players = bool(session.seated or session.accounts)
    ending.clear_tables(change)
    if command.rules:
        session.format = Cash()  # So that the kind that is being left has no say in them.
        rules = table_rules.amended(session, command.rules, change.agreed_games)
        session.rules, session.next_rules = rules, None
    session.format = FORMATS[command.kind].set_up(change, command.settings)
    if command.rules and session.format.has_hands:
        _check_games_fit(change)
    afresh = tr("Everyone buys in afresh.") if had_players else ""
    change.say(joined([session.format.announcement, afresh]))


def _check_games_fit(change: SessionChange) -> None:
    """Refuses a game that this kind of night cannot play, as one with real chips cannot Guts."""
    session = change.session
    for choice in session.in_force.games:
        session.format.game(session, change.agreed_games.find(choice.game), choice.options)
