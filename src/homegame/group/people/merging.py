"""Merging two people who are one, and parting them again.

No record is rewritten. The group notes which id stands for which, and ledgers, debts, hands and
imports are read through that note, so dropping it restores everything. Private cards are the one
exception: each id's stay its own, or a host could read anyone's by merging with them.
"""

from homegame.group.change import Change
from homegame.group.money import wallets
from homegame.group.people import joining
from homegame.group.state import Actor, Group, PersonMerge, who
from homegame.language import tr
from homegame.session import cash_tables
from homegame.table import seats
from homegame.table.change import without
from homegame.table.commands import Command, Id
from homegame.table.errors import RefusedError


def check_not_merged(group: Group, command: Command) -> None:
    """Refuses any command about a person who has been merged into another."""
    if getattr(command, "person", None) in group.merges:
        raise RefusedError(tr("That person has been merged with another."), "stale")


def merge_people(change: Change, person: Id, into: Id) -> None:
    """From now on the two are one person, who has the name of `into`."""
    change.check_host()
    group, pair = change.group, (into, person)
    if into in group.merges:
        raise RefusedError(tr("That person has been merged with another."), "stale")
    if person == into:
        raise RefusedError(tr("Pick two different people."))
    if any(change.person(id).bot for id in pair):
        raise RefusedError(tr("A bot cannot be merged."))
    name, other_name = map(change.name, pair)
    # The id that is in use goes on, with its seat. If it has no phone, it takes the other's.
    kept, gone = sorted(pair, key=lambda id: _how_present(change, id), reverse=True)
    _take_out_of_play(change, gone)
    token = group.members[gone].token if gone in group.members else None
    group.requests = {key: it for key, it in group.requests.items() if it.person != gone}
    if gone in group.members:
        joining.revoke(change, gone)
    if token and not change.person(kept).has_device:
        change.update_member(kept, token=token)
        change.update_person(kept, sees_from=change.session.serial + 1)
    merge = PersonMerge(kept, token, swapped=kept != into)
    _note(change, gone, merge, {**group.merges, gone: merge})
    change.say(
        tr(
            "The host merged {other_name} into {name}: they are one person.",
            other_name=other_name,
            name=name,
        )
    )


def _how_present(change: Change, id: str) -> tuple[bool, ...]:
    """Sorts the id that is more in use above the other."""
    person, playing = change.person(id), change.session.format.is_playing(change.session, id)
    in_hand = change.session.table_of(id).seat_in_hand(id) is not None
    return (
        id == change.group.own_host,
        id == change.group.host,
        in_hand,
        playing,
        person.online,
        person.has_device,
    )


def _take_out_of_play(change: Change, id: str) -> None:
    """Frees their seat, so that their chips count as cashed out. Refuses if they are in play."""
    session, name = change.session, change.name(id)
    change.table = table = session.table_of(id)
    if table.hand and id in table.hand.people:
        raise RefusedError(tr("{name} is in this hand. Merge them after it.", name=name))
    entered = session.format.is_playing(session, id) and session.format.ledger(session)
    if entered and entered.get("tournament") and not session.ended:
        raise RefusedError(
            tr("{name} is entered in this tournament. Merge them once it has ended.", name=name)
        )
    cash_tables.stop_waiting(session, id)
    if id in table.seats:
        seats.unseat(change, id)


def part_people(change: Change, merged: Id) -> None:
    change.check_host()
    group = change.group
    if (merge := group.merges.get(merged)) is None:
        raise RefusedError(tr("Those two have already been parted."), "stale")
    later = list(group.merges.items())[list(group.merges).index(merged) + 1 :]
    for id, other in later:
        if merge.into in (id, other.into) and (merge.swapped or other.swapped):
            raise RefusedError(
                tr("First take back the later merge of {name}.", name=change.name(id))
            )
    _note(change, merged, merge, without(group.merges, merged))
    holder = merge.token and who(group, Actor(merge.token))
    if (
        holder
        and holder == group.current_id(merge.into)
        and holder not in (group.host, group.own_host)
    ):
        joining.revoke(change, holder)
        holder = None
    if merge.token and holder is None:
        change.update_member(merged, token=merge.token)
    name, kept = change.name(merged), change.name(merge.into)
    change.say(tr("The host parted {name} and {other} again.", name=name, other=kept))


def _note(change: Change, gone: str, merge: PersonMerge, merges: dict[str, PersonMerge]) -> None:
    """Puts `merges` in force, now that this merge has been made or taken back."""
    group = change.group
    group.merges = merges
    wallets.erase(change, gone, merge.into, group.current_id(merge.into))
    if merge.swapped:
        names = change.name(gone), change.name(merge.into)
        change.update_person(merge.into, name=names[0])
        change.update_person(gone, name=names[1])
    change.session.format.on_merged(change, {id: group.current_id(id) for id in merges})
