"""What every command is made of, and the commands for the hand in play."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import ErrorDetails

from homegame.language import tr
from homegame.table import limits

Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.:-]{1,64}$")]
Secret = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22,128}$")]
TypedText = Annotated[str, Field(max_length=1000)]
Word = Annotated[str, Field(max_length=100)]
Chips = Annotated[int, Field(ge=1, le=limits.CHIPS)]
Whole = Annotated[int, Field(ge=-(10**9), le=10**9)]
Value = bool | Whole | Word | Annotated[list[Whole], Field(max_length=20)]
Options = Annotated[dict[Word, Value], Field(max_length=limits.OPTIONS)]


class StrictModel(BaseModel):
    """What a browser sends, or a part of it. It takes no unknown key and converts no type."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    def __repr_args__(self) -> list[tuple[str, object]]:
        # A message may hold a secret or a sealed answer, and a repr may end up in a log.
        return []


class Command(StrictModel):
    id: Id = "-"
    """The sender's own id for it. Without one, a resend counts as a new command."""


class Reply(Command):
    type: Literal["answer"] = "answer"
    hand: Id
    question: Word
    move: Word
    amount: Whole | None = None
    picks: Annotated[list[Whole], Field(max_length=60)] = []


class Abort(Command):
    """This hand has met a bug or the time limit outside `apply`: take it off the table."""

    type: Literal["abort"] = "abort"
    hand: int | None = None
    too_slow: bool = False


def what_is_wrong(error: ErrorDetails, what: str) -> str | None:
    """In players' words, the limit that a value in a form broke. `what` names the value."""
    bounds = error.get("ctx", {})
    # Translators: {what} is the name of something in a form, such as "The buy-in".
    match error["type"]:
        case "greater_than_equal":
            return tr("{what} must be at least {least:,}.", what=what, least=bounds["ge"])
        case "less_than_equal":
            return tr("{what} may be at most {most:,}.", what=what, most=bounds["le"])
        case "string_too_long":
            return tr("{what} is too long.", what=what)
        case "too_long":
            return tr(
                "{what} may have at most {most} entries.", what=what, most=bounds["max_length"]
            )
        case "int_type" | "int_parsing" | "int_from_float":
            return tr("{what} must be a whole number.", what=what)
    return None
