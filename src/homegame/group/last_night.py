"""Starting the next night, and taking that back."""

from dataclasses import fields

from homegame.group import stored
from homegame.group.change import Change
from homegame.group.money import payments
from homegame.group.state import LastNight
from homegame.language import tr
from homegame.session import ending
from homegame.session.formats.cash import Cash
from homegame.session.state import Session
from homegame.table import seats
from homegame.table.errors import RefusedError

_OUTLAST_A_NIGHT = "people", "players", "waits", "counter", "serial", "woke", "stand_in"
_OF_THE_NIGHT = (
    *(one.name for one in fields(Session) if one.name not in _OUTLAST_A_NIGHT),
    *("paid", "paid_before"),
)


def next_night(change: Change) -> None:
    change.check_host()
    group, session = change.group, change.session
    if not session.ended:
        raise RefusedError(tr("End this night first."))
    # A night in which nothing happened is not worth going back to, but the one before it is.
    worth_keeping = session.format.begun(session) or group.paid or group.last_night is None
    stacks = {id: one.stack for id, one in session.players.items() if one.stack}
    number, values, was = session.number, stored.values_of(group, _OF_THE_NIGHT), group.carried
    payments.close_night(change)
    ending.clear_tables(change)
    session.last_kind, session.chosen = session.format.kind, False
    session.number, session.hands, session.format = number + 1, 0, Cash()
    change.say(tr("Night {number} begins.", number=session.number))
    if worth_keeping:
        now = group.carried
        changed = {pair: was.get(pair) for pair in was | now if was.get(pair) != now.get(pair)}
        group.last_night = LastNight(number, values, stacks, group.away_host is not None, changed)


def let_go_once_dealt(change: Change) -> None:
    """Gives up going back once a hand is dealt, as a stored hand names tonight's number."""
    if change.session.hands:
        change.group.last_night = None


def can_go_back(last: LastNight | None, session: Session) -> bool:
    """Whether tonight has not begun, or holds only entries made under an acting host."""
    if last is None or session.hands:
        return False
    return not session.format.begun(session) or (last.by_acting_host and not session.ended)


def back_to_last_night(change: Change, night: int) -> None:
    change.check_host()
    group, last = change.group, change.group.last_night
    if last is None or last.number != night:
        raise RefusedError(tr("That night can no longer be opened again."), "stale")
    if not can_go_back(last, change.session):
        raise RefusedError(tr("This night is under way, so the last one stays closed."))
    paid_since = group.paid
    ending.clear_tables(change)
    stored.put_back(group, last.values)
    for id, stack in last.stacks.items():
        change.update(id, stack=stack)
    group.carried = {pair: it for pair, it in (group.carried | last.carried).items() if it}
    change.table = change.session.first_table
    for table in change.each_table():
        for id in group.merges.keys() & set(table.seats):
            seats.unseat(change, id)
    change.session.format.on_merged(change, {id: group.current_id(id) for id in group.merges})
    payments.count_again(group, paid_since)
    group.last_night, group.times_back = None, group.times_back + 1
    change.say(tr("The host went back to night {number}.", number=last.number))
