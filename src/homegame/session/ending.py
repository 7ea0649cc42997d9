"""Ending an evening, opening it again, and clearing up for the next."""

from homegame.language import tr
from homegame.session.change import SessionChange
from homegame.session.state import FIRST_TABLE, NightTable
from homegame.table import playing
from homegame.table.errors import RefusedError
from homegame.table.state import Player, Preferences


def last_round(change: SessionChange, on: bool = True) -> None:
    change.check_host()
    change.check_not_ended()
    session = change.session
    if on and session.format.plays_to_the_end:
        raise RefusedError(tr("This kind of night has no last round."))
    if on and session.all_deals_left is None:
        change.check_has_hands()
        session.format.check_end(session)
        for table in session.tables.values():
            table.deals_left = max(1, len(session.able(table)))
        change.say(tr("Last round: everyone deals once more."))
    elif not on and session.all_deals_left is not None:
        for table in session.tables.values():
            table.deals_left = None
        change.say(tr("The night goes on."))


def end_night(change: SessionChange) -> None:
    change.check_host()
    change.check_not_ended()
    session = change.session
    session.format.check_end(session)
    if any(table.phase == "playing" for table in session.tables.values()):
        if session.all_deals_left != 0:
            change.say(tr("The night ends after this hand."))
        for table in change.each_table():
            table.deals_left = 0
            playing.withdraw_call(change)
        return
    for table in change.each_table():
        if table.hand:
            playing.put_away(change)
    end(change)


def end(change: SessionChange) -> None:
    """Ends the session. No hand may be on any table."""
    session = change.session
    session.format.on_end(change)
    session.night_vote, session.paused, session.waiting_list = None, False, ()
    for table in session.tables.values():
        table.called, table.dealt_out, table.vote, table.call_ahead = None, (), None, None
        table.deals_left = None
    change.enter_everywhere("ended")
    change.say(tr("The night has ended. The ledger says who pays whom."))


def clear_tables(change: SessionChange) -> None:
    """Leaves one empty table, and nobody with chips or an account."""
    session = change.session
    change.table = table = NightTable(FIRST_TABLE)
    session.tables, session.accounts = {table.id: table}, {}
    session.players = {
        id: Player(prefers=Preferences(always_show=player.prefers.always_show))
        for id, player in session.players.items()
    }
    if settings := session.format.settings():
        session.setups = {**session.setups, session.format.kind: settings}
    session.night_vote, session.stand_in = None, None
    session.waiting_list, session.evening_out = (), False
    session.started, session.paused = False, False
    change.enter("waiting")


def reopen(change: SessionChange) -> None:
    change.check_host()
    if change.session.ended:
        change.enter_everywhere("waiting")
        change.say(tr("The host opened the night again, to correct it."))
        change.session.format.on_reopen(change)
