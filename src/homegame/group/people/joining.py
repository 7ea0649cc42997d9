"""Joining, being let in, and moving to another device."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from typing import Annotated

from pydantic import Field

from homegame.bots import Strength
from homegame.group.change import Change
from homegame.group.money import wallets
from homegame.group.people import door, roster
from homegame.group.state import Group, Link, Request, digest
from homegame.language import tr
from homegame.session import accounts
from homegame.session.currency import MOST_CENTS
from homegame.session.state import Person
from homegame.table import limits
from homegame.table.commands import Id, Secret, TypedText
from homegame.table.errors import RefusedError
from homegame.table.names import clean, likeness, person_name

BuyIn = Annotated[int, Field(ge=1, le=MOST_CENTS)]
"""In chips or in cents, as tonight's format has it. The format sets its own limit."""

BOT_NAMES = ("Ada", "Bix", "Cog", "Dot", "Eno", "Fizz", "Gus", "Hex", "Ivy", "Jet")


def named(group: Group, name: str) -> str | None:
    """Who has that name, or had it before they were merged with another."""
    like = likeness(name)
    ids = (id for id, other in group.people.items() if likeness(other.name) == like)
    return next(map(group.current_id, ids), None)


def join(
    change: Change,
    name: TypedText,
    buy_in: BuyIn | None = None,
    returning: bool = False,
    bot: bool = False,
) -> None:
    group, token = change.group, _token(change)
    if change.sender is not None:
        raise RefusedError(
            tr("You have already joined as {name}.", name=change.name(change.sender))
        )
    name = person_name(name)
    _forget_requests(change, token)
    owner = named(group, name)
    if bot:
        _check_bots_welcome(change)
        if owner is None or not group.people[owner].remote:
            check_free(change, name)
            _check_not_asked_for(change, name)
        _queue(change, Request(name, token, owner, bot=True))
        return
    if returning:
        if owner is None or group.people[owner].bot:
            raise RefusedError(tr("Nobody called {name} has played at this table.", name=name))
        request = Request(change.name(owner), token, owner)
    else:
        check_free(change, name)
        _check_not_asked_for(change, name)
        request = Request(name, token, buy_in=buy_in)
        if buy_in is not None:
            change.session.format.check_buy(change.session, None, buy_in)
    founding = door.is_founder(group, change.actor)
    if change.actor.owner or founding or not (returning or group.approve_joiners):
        change.sender = _let_in(change, request)
        if founding:
            group.host = change.sender
            change.update_member(change.sender, newcomer=False)
    else:
        _queue(change, request)


def _token(change: Change) -> str:
    if change.actor.token is None or change.actor.token in change.group.screens:
        raise RefusedError(tr("This page only watches. Open the table's link to join."))
    return change.actor.token


def request_code(id: str) -> str:
    """Three digits that the asker and the host both see. They repeat only after 900 ids."""
    return str(100 + int(id[1:]) * 379 % 900)


def _check_not_asked_for(change: Change, name: str) -> None:
    group = change.group
    waiting = (likeness(one.name) for one in group.requests.values() if not one.declined)
    if group.approve_joiners and not change.actor.owner and likeness(name) in waiting:
        raise RefusedError(
            tr("Someone is already asking to join as {name}. Pick another name.", name=name)
        )


def decline_taken_names(change: Change) -> None:
    """Turns down each newcomer who waits under a name that someone has taken since."""
    group = change.group
    group.requests = {
        id: replace(one, declined=True) if not one.person and named(group, one.name) else one
        for id, one in group.requests.items()
    }


def check_free(change: Change, name: str) -> None:
    if (owner := named(change.group, name)) is not None:
        taken = tr("There is already someone called {name} here. Please pick another name.")
        raise RefusedError(taken.fill(name=change.name(owner)), "name-taken")


def _queue(change: Change, request: Request) -> None:
    requests = change.group.requests
    if len(requests) >= limits.REQUESTS:
        requests = {id: other for id, other in requests.items() if not other.declined}
    if len(requests) >= limits.REQUESTS:
        raise RefusedError(tr("Too many people are waiting for the host. Try again shortly."))
    change.group.requests = {**requests, change.new_id("r"): request}


def _forget_requests(change: Change, token: str) -> None:
    group = change.group
    group.requests = {id: other for id, other in group.requests.items() if other.token != token}


def add_to_group(change: Change, person: Person, id: str | None = None) -> str:
    id = roster.add(change, person, id)
    decline_taken_names(change)
    return id


def _let_in(change: Change, request: Request) -> str:
    if request.bot:
        _check_bots_welcome(change)
    if request.person is not None:
        _give_identity(change, request.person, request.token, given_back=True)
        if request.bot and request.person not in change.session.seated:
            _seat_bot(change, request.person)
        return request.person
    check_free(change, request.name)
    id = add_to_group(change, Person(request.name, bot=request.bot, remote=request.bot))
    change.update_member(id, token=request.token, newcomer=True, off_record=True)
    _forget_requests(change, request.token)
    change.set_online(id, True)
    change.say(tr("{name} joined.", name=request.name))
    if request.bot:
        _seat_bot(change, id)
    elif request.buy_in is not None:
        try:
            change.session.format.buy(change, id, request.buy_in)
        except RefusedError as error:  # They are in all the same, and can watch and chat.
            change.say(
                tr("{name} has no seat yet. {why}", name=request.name, why=error.for_players)
            )
    return id


def admit(change: Change, request: Id, yes: bool = True) -> None:
    change.check_host_or_owner()
    group = change.group
    asking = group.requests.get(request)
    if asking is None or asking.declined:
        raise RefusedError(tr("That request has already been answered."), "stale")
    if yes:
        _let_in(change, asking)
    else:
        group.requests = {**group.requests, request: replace(asking, declined=True)}


def approve_joiners(change: Change, on: bool) -> None:
    change.check_host()
    change.group.approve_joiners = on


def move_seat(change: Change, code: Secret) -> None:
    _make_link(change, change.me(), code, given_back=False)


def give_back(change: Change, person: Id, code: Secret) -> None:
    change.check_host_or_owner()
    if change.person(person).bot:
        raise RefusedError(tr("A bot's seat cannot be given to anyone."))
    _make_link(change, person, code, given_back=True)
    change.say(tr("The host made a link that gives {name}'s seat back.", name=change.name(person)))


def _make_link(change: Change, person: str, code: str, given_back: bool) -> None:
    """A person has at most one link of each kind, so a new one withdraws the old."""
    links = {
        key: link
        for key, link in change.group.links.items()
        if link.expires > change.now and (link.person, link.given_back) != (person, given_back)
    }
    link = Link(person, change.now + limits.LINK_SECONDS, given_back)
    change.group.links = {**links, digest(code): link}


def claim(change: Change, code: Secret) -> None:
    link = change.group.links.get(digest(code))
    if link is None or link.expires <= change.now:
        raise RefusedError(tr("That link has been used or has run out. Ask for a new one."))
    if change.sender == link.person:
        raise RefusedError(
            tr("The seat is already on this device. Open the link on the other one.")
        )
    take_identity(change, link.person, link.given_back)


def take_identity(change: Change, id: str, given_back: bool) -> None:
    """Makes the sender's browser that of another person, whose old browser is signed out."""
    token, me = _token(change), change.sender
    if me is not None:
        hosts = change.group.host, change.group.own_host
        if me in (*change.session.seated, *change.session.waiting_list, *hosts):
            raise RefusedError(
                tr("This browser is already playing as {name}.", name=change.name(me))
            )
        revoke(change, me)
    _give_identity(change, id, token, given_back)
    change.sender = id


def revoke(change: Change, id: str) -> None:
    """Signs a person's browser out, and withdraws the links to their seat."""
    group = change.group
    group.links = {key: link for key, link in group.links.items() if link.person != id}
    change.update_member(id, token=None)
    change.set_online(id, False)


def _give_identity(change: Change, id: str, token: str, given_back: bool) -> None:
    revoke(change, id)
    _forget_requests(change, token)
    change.group.requests = {
        key: replace(rival, declined=True) if rival.person == id else rival
        for key, rival in change.group.requests.items()
    }
    change.update_member(id, token=token)
    change.set_online(id, True)
    if given_back:
        # Whoever had the seat before may have chosen its PIN, and must not come back with it.
        if not change.group.members[id].pin_from_host:
            change.set_pin(id, None)
        change.update_person(id, sees_from=change.session.serial + 1)
        wallets.erase(change, id)
        change.say(
            tr("The host gave {name}'s seat back, without its earlier cards.", name=change.name(id))
        )
    else:
        change.say(tr("{name} moved to another device.", name=change.name(id)))


def add_person(change: Change, name: TypedText, buy_in: BuyIn | None = None) -> None:
    """For someone with no phone: finds them by name or adds them, and buys them in."""
    change.me()
    if change.session.format.needs_devices:
        raise RefusedError(tr("Tonight everyone plays from their own phone."))
    name = person_name(name)
    if (id := named(change.group, name)) is None:
        roster.check_may_add(change)
        id = add_to_group(change, Person(name))
        change.update_member(id, newcomer=True, off_record=True, added_by=change.me())
    elif change.session.format.is_playing(change.session, id):
        raise RefusedError(
            tr(
                "{name} is already playing. Buy more for them, or use another name.",
                name=change.name(id),
            )
        )
    if buy_in is not None:
        change.session.format.buy(change, id, buy_in)


def add_bot(
    change: Change,
    strength: Strength = "smart",
    count: Annotated[int, Field(ge=1, le=limits.PLAYERS_A_NIGHT)] = 1,
) -> None:
    change.check_host()
    _check_bots_welcome(change)
    for id in islice(_free_bots(change), count):
        change.update(id, strength=strength)
        _seat_bot(change, id)


def _free_bots(change: Change) -> Iterator[str]:
    """Bots that can take a seat: the group's own, and then new ones. Raises when none can."""
    group, session = change.group, change.session
    known = {likeness(person.name): id for id, person in group.people.items()}
    for round, name in product(range(1, limits.PEOPLE // len(BOT_NAMES) + 1), BOT_NAMES):
        name = f"{name} Bot {round}" if round > 1 else f"{name} Bot"
        if (id := known.get(likeness(name))) is None:
            yield add_to_group(change, Person(name, bot=True))
        elif change.is_bot(id) and not change.person(id).remote:
            placed = session.seat_of(id) or id in session.waiting_list
            if not placed and (change.player(id).stack or session.format.can_buy(session, id)):
                yield id
    raise RefusedError(tr("There are no more bots to seat."))


def _check_bots_welcome(change: Change) -> None:
    session = change.session
    proposed = session.night_vote.rules if session.night_vote else None
    if session.format.for_money(session) or (proposed and proposed.unit_cents):
        raise RefusedError(tr("A night for money seats no bots."))
    if not session.format.needs_devices:
        raise RefusedError(tr("A bot cannot hold real cards."))


def _seat_bot(change: Change, id: str) -> None:
    session = change.session
    if change.player(id).stack:
        accounts.sit_down_again(change, id)
    else:
        chips = min(session.in_force.buy_in, session.format.can_buy(session, id))
        session.format.buy(change, id, chips)


def chat(change: Change, text: TypedText) -> None:
    me = change.me()
    change.say(clean(text, tr("A message"), limits.CHAT), me)
