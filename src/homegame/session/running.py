"""Moving the table from phase to phase, and pausing it."""

from homegame.language import tr
from homegame.session import (
    agreed_games,
    calling,
    dealing,
    ending,
    rotation,
    standing_in,
    tables,
    votes,
)
from homegame.session.change import SessionChange
from homegame.session.state import NightTable, Round, Session, Wait
from homegame.table import playing, seats
from homegame.table.commands import Id, Word
from homegame.table.errors import RefusedError

_NO_GAME = "waiting", "calling"


def proceed(change: SessionChange) -> None:
    """Does all that follows at once from a command, at every table."""
    session = change.session
    for _ in change.each_table():
        _move_on(change)
    if session.next_rules and not all(table.hand for table in session.tables.values()):
        _take_up_rules(change)
    for _ in change.each_table():
        _clear_up(change)
    if _last_round_is_over(session):
        ending.end(change)
    if not session.ended:
        session.format.arrange_tables(change)
        tables.announce_moves(change)
        _call_games(change)
    session.format.after_command(change)
    agreed_games.drop_unused(session)
    if not session.format.begun(session):
        session.began = 0
    elif session.began == 0:
        session.began = change.now


def _move_on(change: SessionChange) -> None:
    session, table = change.session, change.table
    votes.count(change)
    if table.phase == "showdown" and _all_ready(session, table):
        playing.put_away(change)
    elif table.phase == "called" and (_all_ready(session, table) or _no_wait(session, table)):
        dealing.deal(change)


def _clear_up(change: SessionChange) -> None:
    session, table = change.session, change.table
    called_unasked = table.phase == "called" and rotation.next_game(session, table)
    if called_unasked and len(session.able(table)) < 2:
        playing.pass_deal(change)
    if table.phase in _NO_GAME and table.deals_left != 0:
        session.format.between_hands(change)


def _last_round_is_over(session: Session) -> bool:
    """A table that has too few to deal does not keep the others waiting for the end."""
    every = session.tables.values()
    if not any(table.deals_left == 0 for table in every) or session.has_hand:
        return False
    return all(table.deals_left == 0 or len(session.able(table)) < 2 for table in every)


def why_waiting(session: Session, table: NightTable) -> Wait | None:
    """Why a table that has no game has to wait for the others, if it does."""
    if len(session.tables) == 1 or table.phase not in _NO_GAME:
        return None
    if table.deals_left == 0:
        return "last_round"
    if len(table.seats) < 2:
        return "players"
    return session.format.why_waiting(session, table)


def _call_games(change: SessionChange) -> None:
    session = change.session
    # Found first, as tables that deal together would otherwise wait for the first one's call.
    waiting = [id for id, table in session.tables.items() if why_waiting(session, table)]
    for table in change.each_table():
        if table.id in waiting and table.phase == "calling":
            change.enter("waiting")
        if table.id not in waiting and table.phase in _NO_GAME:
            _find_dealer(change)
        if table.phase == "calling":
            calling.call_unasked(change)


def _take_up_rules(change: SessionChange) -> None:
    session, old = change.session, change.session.in_force
    assert session.next_rules
    session.rules, session.next_rules = session.next_rules, None
    new = session.in_force
    for table in session.tables.values():
        if table.hand:
            table.hand_rules = table.hand_rules or old
        if (old.lineup, old.games, old.games_change) != (new.lineup, new.games, new.games_change):
            table.round, table.call_ahead = Round(), None
        if not new.bomb_ante:
            table.bomb_next = False
        if not new.card_room:
            table.positions = None
    if not (new.card_room and new.missed_blinds):
        for id in session.players:
            change.update(id, owes="")


def start(change: SessionChange) -> None:
    """Lets the hands follow each other. Until then people can come in without owing blinds."""
    change.check_host_unless_gone(change.host)
    change.check_not_ended()
    if not change.session.started:
        change.session.started = True
        change.session.format.start(change)


def waits_for_start(session: Session) -> bool:
    return session.in_force.lineup == "games" and not (session.started or session.hands)


def held(session: Session, table: NightTable) -> bool:
    """Whether a pause, a vote or an empty room keeps a table from moving on by itself."""
    vote = session.vote_at(table)
    if vote and (vote.stops_play or not table.hand or (vote.about_the_hand and table.interval)):
        return True
    return session.paused or session.empty


def moves_on(session: Session, table: NightTable) -> bool:
    """Whether the next game is settled, so that a result leaves the table with no tap."""
    settled = session.rules_at(table).card_room or table.call_ahead is not None
    return settled and not session.format.result_waits


def readers(session: Session, table: NightTable) -> list[str]:
    """Who has yet to say that they have read the call or the showdown."""
    if table.phase == "showdown" and session.format.result_waits:
        return []  # They saw it on the real table, so one tap moves on.
    if table.called and table.phase == "called":
        if table.called.pace == "now":
            return []
        players = dealing.dealt_in(session, table)[0]
    else:
        players = [id for id in table.seats if table.seat_in_hand(id) is not None]
    return [
        id
        for id in players
        if id not in table.ready and session.people[id].online and not session.players[id].leaving
    ]


def _all_ready(session: Session, table: NightTable) -> bool:
    if not table.ready or table.holding:
        return False
    return not (held(session, table) or readers(session, table))


def _no_wait(session: Session, table: NightTable) -> bool:
    return not session.waits.called and not held(session, table)


def _find_dealer(change: SessionChange) -> None:
    session, table, dealer = change.session, change.table, change.table.dealer
    able = session.able(table)
    if session.in_force.card_room:
        dealer = rotation.next_caller(session, table) or dealer
    if len(able) < 2 or waits_for_start(session):
        if table.phase != "waiting":
            change.enter("waiting")
        return
    if dealer is None:
        dealer = min(able, key=change.is_bot)
    while dealer not in able:
        dealer = seats.beside(table, dealer)
    if dealer != table.dealer or table.phase != "calling":
        table.dealer = dealer
        change.enter("calling")


def ready(change: SessionChange, pause: Id, everyone: bool = False) -> None:
    table = change.table
    if table.phase not in ("called", "showdown") or table.phase_id != pause:
        raise RefusedError(tr("The table has already moved on."), "stale")
    if everyone:
        change.check_host()
        new, table.holding = [change.me(), *readers(change.session, table)], None
    else:
        new = [change.me() if change.me() == change.host else change.seated_sender()]
    first = not (table.ready or moves_on(change.session, table))
    if first and table.phase == "showdown" and table.hand and table.hand.contested:
        table.since = change.now  # The others' time to read starts here.
    table.ready = tuple(dict.fromkeys([*table.ready, *new]))


def act_for(change: SessionChange, person: Id, ask: Word) -> None:
    change.check_host_unless_gone(person)
    table = change.table
    change.check_play_goes_on()
    if table.phase == "calling" and (person, ask) == (table.dealer, table.phase_id):
        calling.repeat_last_call(change)
        return
    for asked in table.asks:
        assert table.hand
        if (person, ask) == (table.hand.people[asked.seat], table.hand.ask_key(asked)):
            if standing_in.is_open_to_all(change.session, table, asked):
                raise RefusedError(
                    tr("Anyone at the table can answer that, by looking at the cards.")
                )
            playing.play_safe(
                change, asked, "host-acts" if change.sender == change.host else "table-acts"
            )
            return
    raise RefusedError(tr("The table is no longer waiting for them."), "stale")


def pause(change: SessionChange, on: bool = True) -> None:
    change.check_host_unless_gone(None if on else change.host)
    change.check_not_ended()
    if change.session.paused != on:
        change.session.paused = on
        change.restart_all_clocks()
        change.say(tr("The host paused the game.") if on else tr("Play goes on."))
