"""Sitting out, leaving, the order of the seats, and who has a vote on the rules."""

from typing import Annotated

from pydantic import Field

from homegame.language import tr
from homegame.session import cash_tables
from homegame.session.change import SessionChange
from homegame.session.state import Session
from homegame.table import limits, seats
from homegame.table.commands import Id
from homegame.table.errors import RefusedError


def sit_out(change: SessionChange, out: bool = True, person: Id | None = None) -> None:
    session, me = change.session, change.me()
    id = person or me
    player, name = change.player(id), change.name(id)
    long_gone = change.gone_for(id, limits.SIT_OUT_SECONDS)
    hosts_for = me == change.host and (change.is_bot(id) or session.phoneless(id))
    if id != me and not (out or hosts_for):
        raise RefusedError(tr("Only {name} can choose to play again.", name=name))
    if id not in change.table.seats:
        raise RefusedError(tr("{name} has no seat.", name=name))
    if me not in (id, change.host):
        if not long_gone:
            raise RefusedError(
                tr("Only the host can do that until they have been gone for a minute.")
            )
        if not _all_ask_to_sit_out(change, id):
            return
    # Or a host could win any vote by sitting out whoever disagrees.
    keeps_vote = out and id != me and not long_gone and has_vote(session, id)
    if (player.sitting_out, player.keeps_vote) == (out, keeps_vote):
        return
    change.update(id, sitting_out=out, keeps_vote=keeps_vote)
    if not out:
        change.say_here(tr("{name} is back.", name=name))
    elif id == me:
        change.say_here(tr("{name} is sitting out.", name=name))
    elif me == change.host:
        change.say_here(tr("The host sat {name} out.", name=name))
    else:
        change.say_here(tr("The table sat {name} out.", name=name))


def has_vote(session: Session, id: str) -> bool:
    """Whether a seated player has a say in the table's rules."""
    player = session.players[id]
    return session.people[id].has_device and (player.keeps_vote or not player.sitting_out)


def _all_ask_to_sit_out(change: SessionChange, id: str) -> bool:
    """Notes the sender's request, and says whether everyone who is here has now made it."""
    asks = change.player(id).sit_out_asks
    if (me := change.sender_at_any_table()) not in asks:
        asks = (*asks, me)
        change.update(id, sit_out_asks=asks)
        change.say_here(
            tr("{name} asks to sit {other} out.", name=change.name(me), other=change.name(id))
        )
    return all(
        other in asks or change.gone_for(other, limits.SIT_OUT_SECONDS)
        for other in change.table.seats
        if has_vote(change.session, other)
    )


def leave(change: SessionChange) -> None:
    me = change.me()
    if me in change.session.waiting_list:
        change.say(tr("{name} left the waiting list.", name=change.name(me)))
        cash_tables.stop_waiting(change.session, me)
    else:
        seats.give_up(change, change.seated_sender())


def order_seats(
    change: SessionChange, seats: Annotated[list[Id], Field(max_length=limits.SEATS)]
) -> None:
    change.check_host()
    change.table = table = change.session.table_of(next(iter(seats), None))
    if sorted(seats) != sorted(table.seats):
        raise RefusedError(
            tr("Someone has come or gone. List everyone seated, once each."), "stale"
        )
    if tuple(seats) != table.seats:
        table.seats = tuple(seats)
        change.say_here(
            tr("The seats now go {names}.", names=", ".join(map(change.name, table.seats)))
        )
