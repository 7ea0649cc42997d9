"""Who hosts, and removing a player.

Whoever takes over from a host who is gone is only the acting host: `rights.py` has their limits,
and the group's own host can take hosting back at any time.
"""

from dataclasses import replace

from homegame.group.change import Change
from homegame.group.money import settling, wallets
from homegame.group.people import roster
from homegame.group.people.joining import revoke
from homegame.group.plans import planning
from homegame.group.state import AwayHost, Group
from homegame.language import tr
from homegame.session import cash_tables
from homegame.table import limits, seats
from homegame.table.commands import Id
from homegame.table.errors import RefusedError


def hand_over(change: Change, person: Id) -> None:
    change.check_host()
    if not change.person(person).has_device:
        raise RefusedError(tr("Only a person who has joined can host."))
    _make_host(change, person)


def can_take_over(group: Group, id: str, has_key: bool = False) -> bool:
    """Whether this person may become the host, at once or when the host has been gone a while."""
    session = group.session
    if has_key or id in (group.host, group.own_host):
        return (has_key and group.away_host is not None) or id != group.host
    if not group.is_newcomer(id):
        # Between nights, and while nobody is seated, they need not be playing tonight.
        seated = [] if session.ended else session.seated
        return not seated or id in seated or session.format.is_playing(session, id)
    # A group whose host left before anyone else had played could otherwise never start.
    others = (other for other in group.members if other not in (group.host, group.own_host))
    first_players = session.number == 1 and all(map(group.is_newcomer, others))
    return first_players and not session.ended and session.format.is_playing(session, id)


def take_host(change: Change) -> None:
    group, me = change.group, change.me()
    if change.actor.owner:
        group.away_host = None
    elif me not in (group.host, group.own_host):
        if not can_take_over(group, me):
            raise RefusedError(tr("Only someone who has been playing can take over as host."))
        if not change.gone_for(group.host, limits.HOST_GONE_SECONDS):
            raise RefusedError(
                tr("You can take over once the host has been gone for five minutes.")
            )
        assert group.own_host
        first_night = change.session.number + (change.table.phase == "ended")
        group.away_host = AwayHost(group.own_host, first_night)
    _make_host(change, me)


def _make_host(change: Change, id: str) -> None:
    group = change.group
    if group.away_host and group.away_host.person == id:
        group.away_host = None
    if group.host == id:
        return
    group.host = id
    # Or the old host could still use a link that they made earlier.
    group.links = {key: link for key, link in group.links.items() if not link.given_back}
    for other, member in group.members.items():
        if member.pin_from_host:
            change.set_pin(other, None)
    if group.away_host:
        own = change.name(group.away_host.person)
        change.say(
            tr(
                "{name} is now the host, until {own} takes over again.",
                name=change.name(id),
                own=own,
            )
        )
    else:
        change.say(tr("{name} is now the host.", name=change.name(id)))


def remove(change: Change, person: Id) -> None:
    change.check_host()
    group, table = change.group, change.table
    if person in (group.host, group.own_host):
        raise RefusedError(tr("Hand over hosting before you remove yourself."))
    change.say(tr("The host removed {name}.", name=change.name(person)))
    revoke(change, person)
    change.set_pin(person, None)
    for merged, merge in group.merges.items():  # Or parting them would let their old phone in.
        if group.current_id(merged) == person and merged in group.members:
            group.merges = {**group.merges, merged: replace(merge, token=None)}
            change.set_pin(merged, None)
    group.screens = {code: maker for code, maker in group.screens.items() if maker != person}
    cash_tables.stop_waiting(change.session, person)
    wallets.erase(change, person)
    settling.dismiss(change, person)
    planning.withdraw(change, person)
    if person in table.seats:
        seats.give_up(change, person)
    if person in roster.forgettable(group):
        roster.forget(change, person)
