"""Reading a browser's message, and saying what is wrong with a bad one."""

from typing import Annotated, Any, Literal, Union

from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from homegame.group.handlers import FROM_BROWSERS
from homegame.language import joined, tr
from homegame.table import limits
from homegame.table.commands import Command, Id, Secret, StrictModel, Word, what_is_wrong
from homegame.table.errors import MalformedError


class Hello(StrictModel):
    type: Literal["hello"] = "hello"
    version: Word
    token: Secret | None = None
    key: Annotated[str, Field(max_length=128)] | None = None
    language: Annotated[str, Field(max_length=35)] = "en"
    """The reader's, as a tag such as "pt_BR". One that the server lacks gives English."""


class Ping(StrictModel):
    type: Literal["ping"] = "ping"


class Watch(StrictModel):
    """Has this socket shown another table. Nothing is stored."""

    type: Literal["watch"] = "watch"
    id: Id = "-"
    table: Id | None


_ANY_MESSAGE: Any = Union[Hello, Ping, Watch, *FROM_BROWSERS]
INCOMING: TypeAdapter[Hello | Ping | Watch | Command] = TypeAdapter(
    Annotated[_ANY_MESSAGE, Field(discriminator="type")]
)


class _Envelope(BaseModel):
    id: Id


def _has_game_file(text: str | bytes) -> bool:
    return isinstance(text, str) and ('"save_game"' in text or '"call_once"' in text)


def read_message(text: str | bytes) -> Hello | Ping | Watch | Command:
    """What a browser sent. Raises `MalformedError`, which never repeats a value from it."""
    most = limits.GAME_MESSAGE if _has_game_file(text) else limits.MESSAGE
    if len(text) > most:
        raise MalformedError(tr("A message may be at most {most} characters long.", most=most))
    try:
        return INCOMING.validate_json(text)
    except ValidationError as error:
        first = error.errors(include_input=False, include_url=False)[0]
    where = ".".join(str(part)[:30] for part in first["loc"][1:3])
    why = tr("its type is unknown") if first["type"].startswith("union_tag") else first["msg"]
    try:
        sender = _Envelope.model_validate_json(text).id
    except ValidationError:
        sender = None
    plain = tr("That message cannot be used: {why}.", why=joined([where, why], ": "))
    raise MalformedError(_mistyped(first) or plain, sender)


_TYPED = {
    "amount": tr("The amount"),
    "bought": tr("The buy-in"),
    "buy_in": tr("The buy-in"),
    "max_buy_in": tr("The maximum buy-in"),
    "max_stake": tr("The stakes cap"),
    "clock": tr("The turn clock, in seconds,"),
    "time_bank": tr("The time bank, in seconds,"),
    "hand_cap": tr("The cap on a hand"),
    "bomb_ante": tr("The bomb pot's ante"),
    "bomb_every": tr("The number of hands between bomb pots"),
    "seven_deuce": tr("What seven-deuce pays"),
    "games": tr("The rotation"),
    "size": tr("The size of a table"),
    "count": tr("The number of bots"),
    "unit_cents": tr("What a chip is worth, in cents,"),
    "currency": tr("The currency"),
    "name": tr("A name"),
    "text": tr("A message"),
}


def _mistyped(error: ErrorDetails) -> str | None:
    """In players' words, what is wrong with a value that someone typed into a form."""
    place = error["loc"]
    if "pin" in place:
        return tr("A PIN is 4 to 12 digits.")
    if {"options", "defaults", "game_defaults"} & set(place[:-1]):
        return tr("An option takes a few words, or a whole number up to a billion.")
    if place and place[-1] in _TYPED:
        return what_is_wrong(error, _TYPED[str(place[-1])])
    return None
