"""Who sits where in a cash game: splitting, merging, requests to move, and the waiting list."""

from math import ceil
from typing import Annotated

from pydantic import Field

from homegame.language import tr
from homegame.session import tables
from homegame.session.change import SessionChange
from homegame.session.state import NightTable, Session
from homegame.table import limits, seats
from homegame.table.commands import Id
from homegame.table.errors import RefusedError
from homegame.table.state import Table

_MOST_APART = 2
"""Tables may differ by this many players before anyone has to move."""


def keeps_to_one_table(session: Session) -> bool:
    return session.one_table or not session.format.several_tables


def seat(change: SessionChange, id: str) -> None:
    """Seats a player at the shortest table. If all are full one opens, or else they wait."""
    session = change.session
    change.check_not_ended()
    change.update(id, leaving=False)
    if session.seat_of(id) or id in session.waiting_list:
        return
    if _has_room(session):
        _sit_down(change, id)
    else:
        session.waiting_list = (*session.waiting_list, id)
        place = len(session.waiting_list)
        words = tr("Every seat is taken, so {name} is {place:ordinal} on the waiting list.")
        change.say(words.fill(name=change.name(id), place=place))


def stop_waiting(session: Session, id: str) -> None:
    session.waiting_list = tuple(other for other in session.waiting_list if other != id)


def _has_room(session: Session) -> bool:
    return not keeps_to_one_table(session) or len(session.seated) < session.table_size


def _sit_down(change: SessionChange, id: str) -> None:
    session = change.session
    table = tables.shortest(session)
    if len(table.seats) >= session.table_size:
        table, session.evening_out = tables.open_table(change), True
    with change.at(table):
        seats.take_seat(change, id)
    change.update(id, sat=1 + max(player.sat for player in session.players.values()))


def arrange(change: SessionChange) -> None:
    """Makes every move that is due and can be made now. The rest wait for a hand to end."""
    session = change.session
    _seat_from_the_waiting_list(change)
    if len(session.tables) == 1 and len(session.first_table.seats) <= session.table_size:
        return
    while len(session.tables) < ceil(len(session.seated) / session.table_size):
        tables.open_table(change)
        session.evening_out = True
    while (table := _table_to_close(session)) and not table.hand:
        for id in table.seats:
            tables.move(change, id, tables.shortest(session, but=table))
        tables.close_table(change, table)
        session.evening_out = True
    if table is None:
        _balance(change)
    _grant_requests(change)


def _seat_from_the_waiting_list(change: SessionChange) -> None:
    """Someone who is not connected is passed over, and keeps their place."""
    session = change.session
    for id in session.waiting_list:
        if not session.players[id].stack:
            stop_waiting(session, id)
        elif _has_room(session) and (session.people[id].online or not change.person(id).has_device):
            stop_waiting(session, id)
            _sit_down(change, id)
            change.say(tr("A seat is free, and {name} takes it.", name=change.name(id)))


def _table_to_close(session: Session) -> NightTable | None:
    """The shortest, once the others would have a seat to spare, or it can have no game."""
    sizes = session.sizes.values()
    spare = (len(sizes) - 1) * session.table_size - sum(sizes)
    stranded = min(sizes) == 0 or (min(sizes) == 1 and max(sizes) < 3)
    if len(sizes) > 1 and (spare > 0 or (spare == 0 and (stranded or session.one_table))):
        return min(reversed(session.tables.values()), key=lambda it: len(it.seats))
    return None


def ready_to_play(session: Session, table: Table) -> list[str]:
    """Those who have chips, and are not sitting out, away, leaving or swapping."""
    return [
        id
        for id in table.seats
        if (player := session.players[id]).stack
        and not (player.sitting_out or player.away or player.leaving or session.is_swapping(id))
    ]


def _balance(change: SessionChange) -> None:
    session = change.session
    while True:
        sizes, to = session.sizes, tables.shortest(session)
        most, fewest = max(sizes.values()), len(to.seats)
        session.evening_out = (
            session.evening_out or most > session.table_size
        ) and most > fewest + 1
        if not (session.evening_out or most > fewest + _MOST_APART or fewest < 2):
            return
        sources = [session.tables[id] for id in tables.too_full(sizes)]
        movers = ((it, _next_to_move(session, it, to)) for it in sources)
        if not (mover := next((id for it, id in movers if it.seat_in_hand(id) is None), None)):
            return
        tables.move(change, mover, to)


def _next_to_move(session: Session, source: NightTable, to: NightTable) -> str:
    """Those who ask for that table go first, then those who offer, then the latest to sit down."""

    def readiness(id: str) -> tuple[int, ...]:
        player = session.players[id]
        return not player.leaving, player.wants == to.id, player.prefers.will_move, player.sat

    return max(reversed(source.seats), key=readiness)


def _grant_requests(change: SessionChange) -> None:
    """A request that cannot be granted yet stays, until it is withdrawn or has lost its sense."""
    session = change.session
    for id in session.seated:
        player = session.players[id]
        if not (player.wants or player.swap):
            continue
        own = session.table_of(id)
        to = session.seat_of(player.swap) if player.swap else session.tables.get(player.wants or "")
        if to is None or to is own:
            change.update(id, wants=None, swap=None)
        elif own.seat_in_hand(id) is not None:
            continue
        elif player.swap and session.is_swapping(id) and to.seat_in_hand(player.swap) is None:
            tables.move(change, player.swap, own)
            tables.move(change, id, to)
        elif player.wants and _may_move(session, own, to):
            tables.move(change, id, to)


def _may_move(session: Session, source: NightTable, to: NightTable) -> bool:
    after = [len(it.seats) + (it is to) - (it is source) for it in session.tables.values()]
    within = max(after) - min(after) <= _MOST_APART and min(after) > 1
    return within and len(to.seats) < session.table_size and not session.evening_out


# Commands


def set_tables(
    change: SessionChange,
    size: Annotated[int, Field(ge=limits.FEWEST_SEATS, le=limits.SEATS)] | None = None,
    one_table: bool | None = None,
) -> None:
    """What is left out stays as it is."""
    change.check_host()
    session, was = change.session, (change.session.table_size, change.session.one_table)
    _check_seats_are_free(session)
    session.table_size = size = size or session.table_size
    session.one_table = session.one_table if one_table is None else one_table
    if keeps_to_one_table(session) and not session.ended and len(session.seated) > size:
        words = tr("{n} are seated, which is more than one table of {size} holds.")
        raise RefusedError(words.fill(n=len(session.seated), size=size))
    if (size, session.one_table) == was:
        return
    if keeps_to_one_table(session):
        change.say(tr("There is one table of {size}, with a waiting list.", size=size))
    else:
        change.say(tr("A table seats {size}. When all are full, another opens.", size=size))


def _check_seats_are_free(session: Session) -> None:
    if not session.format.free_seating:
        raise RefusedError(tr("Tonight nobody chooses where they sit."))


def move_to(change: SessionChange, table: Id | None) -> None:
    """`None` withdraws the sender's request, to move or to swap."""
    me, session = change.seated_sender(), change.session
    if table is not None:
        change.check_not_ended()
        _check_seats_are_free(session)
        if table not in session.tables or table == change.table.id:
            raise RefusedError(tr("The tables have changed since."), "stale")
    _call_off_swap(change, me)
    change.update(me, wants=table)
    for id in session.tables[table].seats if table else ():
        if session.players[id].wants == change.table.id:  # Each wants the other's table.
            change.update(id, wants=None, swap=me)
            change.update(me, wants=None, swap=id)
            break


def swap(change: SessionChange, other: Id, yes: bool = True) -> None:
    """Asks to change tables with another player, or answers their request."""
    me, session = change.seated_sender(), change.session
    change.check_not_ended()
    _check_seats_are_free(session)
    asked_me = change.player(other).swap == me
    if not yes:
        if asked_me:
            _call_off_swap(change, other)
            words = tr("{name} would rather not swap with {other}.")
            said = words.fill(name=change.name(me), other=change.name(other))
            change.say_at([change.table.id, session.table_of(other).id], said)
        return
    if session.seat_of(other) is None or other in change.table.seats:
        raise RefusedError(tr("The tables have changed since."), "stale")
    if change.player(me).swap != other:
        _call_off_swap(change, me)
    change.update(me, wants=None, swap=other)
    if change.is_bot(other) and not session.is_swapping(other):
        change.update(other, swap=me)


def _call_off_swap(change: SessionChange, id: str) -> None:
    other = change.session.players.get(other_id := change.player(id).swap or "")
    if other and other.swap == id:
        change.update(other_id, swap=None)
    change.update(id, swap=None)
