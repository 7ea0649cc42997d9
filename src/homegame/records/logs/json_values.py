"""Logs in JSON: the values in a file, and each hand as a checked model."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from functools import partial
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ValidationError

from homegame.cards import Card, parse_cards
from homegame.errors import UnreadableError
from homegame.records.logs.hand import Logged, LoggedHand, read_or_not

Model = TypeVar("Model", bound=BaseModel)
_OPENING = re.compile(r"[{\[]")


def _amount(value: object) -> object:
    """Programs that add floats write 0.30000000000000004."""
    return repr(round(value, 6)) if isinstance(value, float) else value or 0


def _text(value: object) -> object:
    return str(value) if isinstance(value, int | float) else value or ""


def _card_text(value: object) -> object:
    return " ".join(str(it or "") for it in value) if isinstance(value, list) else value or ""


Amount = Annotated[Decimal, BeforeValidator(_amount)]
Text = Annotated[str, BeforeValidator(_text)]
CardText = Annotated[str, BeforeValidator(_card_text)]


def cards_in(text: str) -> list[Card]:
    """The cards that are known."""
    return [card for card in parse_cards(text) if card]


def values_in(text: str, where: str) -> Iterator[Any]:
    """Each object of a file that has one, a list of them, or several one after another."""
    decoder, at = json.JSONDecoder(), 0
    text = text.replace("\u00a0", " ")
    while opening := _OPENING.search(text, at):
        try:
            value, at = decoder.raw_decode(text, opening.start())
        except (ValueError, RecursionError) as error:
            raise UnreadableError(f"{where} is not valid JSON: {error}.") from None
        yield from value if isinstance(value, list) else [value]


def read_each(
    values: Iterable[Any], key: str, model: type[Model], read: Callable[[str, Model], LoggedHand]
) -> Iterator[Logged]:
    """Each value as a hand. It has the number under its `key`, or else that of its place."""

    def checked(number: str, value: object) -> LoggedHand:
        try:
            raw = model.model_validate(value)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            path = ".".join(map(str, error["loc"])) or "the hand"
            raise UnreadableError(f"{path[:80]}: {error['msg'].lower()}") from None
        return read(number, raw)

    for at, value in enumerate(values, 1):
        number = str((isinstance(value, dict) and value.get(key)) or at)[:40]
        yield read_or_not(number, 0, partial(checked, number, value))
