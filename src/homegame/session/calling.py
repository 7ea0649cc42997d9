"""Calling a game, by a dealer or by the rotation, and asking to be dealt out of it."""

from contextlib import suppress
from dataclasses import replace
from itertools import product
from random import Random
from typing import Literal

from homegame.engine import Game
from homegame.engine.series import least_chips
from homegame.errors import HomegameError
from homegame.games import Catalog
from homegame.games.files import as_id
from homegame.language import tr
from homegame.session import agreed_games, dealing, rotation, standing_in
from homegame.session.change import SessionChange
from homegame.session.seating import players_for, seating
from homegame.session.state import CallAhead, Session
from homegame.session.table_rules import raises_limit
from homegame.table import limits, playing
from homegame.table.commands import Command, Options, Word
from homegame.table.errors import RefusedError
from homegame.table.state import Called, GameCall, Table


class CallGame(Command):
    type: Literal["call"] = "call"
    game: Word
    options: Options = {}
    sit_out: bool = False


def _calls_ahead(change: SessionChange) -> bool:
    """Whether the sender is the next dealer, calling while a hand is still on the table."""
    table = change.table
    return bool(table.hand) and change.me() == rotation.next_caller(change.session, table)


def check_caller(change: SessionChange) -> None:
    """Refuses a sender who may not call a game now, whichever game it is."""
    change.check_not_ended()
    if _calls_ahead(change):
        return
    if change.table.phase == "waiting" and change.table.deals_left == 0:
        raise RefusedError(tr("The night ends when the other tables have finished."))
    if change.table.phase == "waiting":
        raise RefusedError(tr("A hand needs two players with chips."))
    if change.table.phase != "calling":
        raise RefusedError(tr("A game has already been called."), "stale")
    _check_dealer(change)
    change.check_not_paused()


def call(change: SessionChange, command: CallGame) -> None:
    check_caller(change)
    if _calls_ahead(change):
        _call_ahead(change, command)
        return
    make_call(change, command)
    change.table.ready = (change.me(),)


def _call_ahead(change: SessionChange, command: CallGame) -> None:
    session = change.session
    game = _resolve(session, change.table, change.games, command)
    made = GameCall(game.id, game.name, dict(command.options))
    change.table.call_ahead = CallAhead(change.me(), made, command.sit_out)


def _resolve(session: Session, table: Table, catalog: Catalog, command: CallGame) -> Game:
    """The game that a call comes to at this table. Refuses one that cannot be played there."""
    try:
        definition = catalog.find(command.game)
        game = session.format.game(session, definition, command.options)
    except HomegameError as error:
        raise RefusedError(error.for_players) from None
    players = players_for(session, table, game)
    if players < 2 and game.options["dealer_out"]:
        raise RefusedError(tr("With the dealer out, too few are left to play."))
    if players < 2:
        raise RefusedError(tr("Too few have the chips to play."))
    if players > game.max_players and not command.sit_out:
        advice = seating(session, table, definition, command.options)["advice"]
        raise RefusedError(advice, "too-many")
    return game


def make_call(change: SessionChange, command: CallGame) -> None:
    """Puts a game on the table, ready to be dealt."""
    session, table = change.session, change.table
    agreed_games.drop_unused(session)
    game = _resolve(session, table, change.agreed_games, command)
    options = dict(command.options)
    if len(blinds := game.options.get("blinds", ())) > 2:  # A straddle is not for repeating.
        options = {k: list(blinds[:2]) if as_id(k) == "blinds" else v for k, v in options.items()}
    made = GameCall(game.id, game.name, options)
    table.dealt_out, table.last_call = (), made
    table.called = Called(
        made,
        dict(game.spec),
        game.max_players,
        game.options["dealer_out"],
        least_chips(game),
    )
    if dealing.all_have_played(session, table):
        table.called = replace(table.called, pace="brief")
    others = (other for other in session.recent_calls if other != made)
    session.recent_calls = (made, *others)[: limits.RECENT_CALLS]
    change.enter("called")


def _try_call(change: SessionChange, call: GameCall, sit_out: bool = True) -> bool:
    try:
        make_call(change, CallGame(game=call.game, options=call.options, sit_out=sit_out))
    except RefusedError:
        return False
    return True


def call_unasked(change: SessionChange) -> None:
    """Makes the call that the rotation, the orbit or a dealer who called ahead has settled."""
    session, table = change.session, change.table
    ahead, table.call_ahead = table.call_ahead, None
    before, rules = table.round, session.in_force
    for _ in range(len(rules.games) + 1):
        if (game := rotation.next_game(session, table)) is None:
            break
        if _try_call(change, game):
            assert table.called
            # After a void hand there was no result to read, and a faulty game must not spin.
            table.called = replace(table.called, pace="brief" if table.voided else "now")
            if not before.left and len(rules.games) > 1 and rules.games_change == "orbit":
                change.say_here(tr("The game is {game}.", game=table.called.call.name))
            return
        rotation.skip_game(table)
    table.round = replace(before, left=0)  # None can be played, so the dealer is asked.
    if ahead and ahead.by == table.dealer:
        if _try_call(change, ahead.call, ahead.sit_out):
            table.ready = (ahead.by,)
        else:
            change.say_here(
                tr(
                    "{game} no longer fits, so {name} calls again.",
                    game=ahead.call.name,
                    name=change.name(ahead.by),
                )
            )


def repeat_last_call(change: SessionChange) -> None:
    """What an absent dealer does. If there is no call to repeat, the deal moves on."""
    assert change.table.dealer
    name = change.name(change.table.dealer)
    for last in change.session.calls_at(change.table):
        if _try_call(change, last):
            change.say_here(
                tr("{name} did not call a game, so it is {game} again.", name=name, game=last.name)
            )
            return
    change.say_here(tr("{name} did not call a game, so the deal moves on.", name=name))
    playing.pass_deal(change)


def bot_call(session: Session, table: Table, catalog: Catalog, rng: Random) -> CallGame | None:
    """Any game at the table's usual limit: one that seats everyone, if there is one."""
    ids = catalog.ids()
    for sit_out, id in product((False, True), rng.sample(ids, len(ids))):
        command = CallGame(game=id, sit_out=sit_out)
        with suppress(RefusedError):
            if not raises_limit(session.rules, _resolve(session, table, catalog, command)):
                return command
    return None


def uncall(change: SessionChange) -> None:
    session, table = change.session, change.table
    if table.call_ahead and table.call_ahead.by == change.me():
        table.call_ahead = None
        return
    if table.phase != "called" or rotation.next_game(session, table):
        raise RefusedError(tr("It is too late to change the game."), "stale")
    _check_dealer(change)
    table.called, table.dealt_out = None, ()
    change.enter("calling")


def deal_me_out(change: SessionChange, out: bool = True) -> None:
    table, me = change.table, change.seated_sender()
    change.session.format.check_comes_and_goes(change.session)
    if table.phase != "called":
        raise RefusedError(
            tr("You can ask to be dealt out once the game is called, before the ante.")
        )
    others = tuple(id for id in table.dealt_out if id != me)
    table.dealt_out = (*others, me) if out else others


def _check_dealer(change: SessionChange) -> None:
    dealer = change.table.dealer
    if dealer is None:
        raise RefusedError(tr("It is nobody's deal."))
    if not standing_in.speaks_for(change.session, change.host, change.me(), dealer):
        raise RefusedError(tr("It is {name}'s deal.", name=change.name(dealer)))
