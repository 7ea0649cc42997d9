"""Coming back with a name and a PIN, from any browser. The server does the hashing."""

from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from homegame.group.change import Change
from homegame.group.people import joining
from homegame.language import joined, tr
from homegame.table.commands import Command, Id, TypedText
from homegame.table.errors import RefusedError

Pin = Annotated[str, Field(pattern=r"^[0-9]{4,12}$")]


class SetPin(Command):
    type: Literal["set_pin"] = "set_pin"
    pin: Pin | None
    person: Id | None = None


class SignIn(Command):
    type: Literal["sign_in"] = "sign_in"
    name: TypedText
    pin: Pin


def set_pin(change: Change, command: SetPin) -> None:
    id = command.person or change.me()
    own = id == change.sender
    if not own:
        change.check_host_or_owner()
    if change.is_bot(id):
        raise RefusedError(tr("A bot has no PIN."))
    if command.pin and _is_obvious(command.pin):
        raise RefusedError(tr("That PIN is too easy to guess. Please pick another."))
    if id not in change.group.members:
        change.update_member(id)
    change.set_pin(id, command.pin and change.actor.new_pin, from_host=not own)
    if not own:
        reset, cleared = tr("The host reset {name}'s PIN."), tr("The host cleared {name}'s PIN.")
        change.say((reset if command.pin else cleared).fill(name=change.name(id)))


def _is_obvious(pin: str) -> bool:
    """One digit repeated, or a run such as 1234."""
    steps = {int(after) - int(before) for before, after in pairwise(pin)}
    return steps in ({0}, {1}, {-1})


def sign_in(change: Change, command: SignIn) -> None:
    id = joining.named(change.group, command.name)
    member = change.group.members.get(id or "")
    if not (id and member and member.pin):
        advice = tr("Pick another name, or ask the host for your seat.")
        raise RefusedError(joined([tr("Nobody of that name has a PIN here."), advice]))
    if member.pin != change.actor.knows_pin:
        raise RefusedError(
            tr("That is not the PIN. If you are new, pick another name."), "wrong-pin"
        )
    if id != change.sender:
        # The host knows a PIN that the host set, so it must be no way to see earlier cards.
        joining.take_identity(change, id, given_back=member.pin_from_host)
