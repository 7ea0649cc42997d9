"""What a file cannot say: the questions about it, and the answers of whoever imports it."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from homegame.language import joined, tr
from homegame.table import limits
from homegame.table.commands import Word
from homegame.table.names import likeness
from homegame.table.state import Json

NOBODY = "-"
"""In `Choices.names`: not a player, as a column for the rake is not."""

DateOrder = Literal["dmy", "mdy", "ymd"]
Role = Literal[
    "date", "year", "month", "night", "kind", "player", "id", "left-at", "currency",
    "net", "buy-in", "rebuys", "cash-out", "place", "points", "results", "skip",
]  # fmt: skip
"""What a column holds. A column of `results` has those of the player or night in its heading."""

_NAMESAKES = {"same": tr("One person"), "different": tr("Different people")}
_Few = Field(max_length=2_000)


class Choices(BaseModel):
    """What whoever imports has settled. Each field but `file` has a flag of `homegame import`."""

    model_config = ConfigDict(extra="forbid")

    file: Word = "a file"
    encoding: Word | None = None
    sheets: Annotated[list[Word], _Few] = []
    headings: Annotated[int, Field(ge=0, le=2**20)] | None = None
    """The number of the row that has them, or 0 if none has."""
    columns: Annotated[dict[Word, Role], _Few] = {}
    """By heading, by letter, or as in `Sheet!B`."""
    skip_rows: Annotated[list[Word], _Few] = []
    """By number, or as in `Sheet!7`."""
    dates: DateOrder | None = None
    year: Annotated[int, Field(ge=1900, le=2200)] | None = None
    """That of the first date that has none."""
    day: date | None = None
    """That of every night that has none, unless it is in `days`."""
    days: Annotated[dict[Word, date], _Few] = {}
    """By what the file calls the night, such as "Week 3"."""
    numbers: Literal["money", "payouts", "totals", "debts", "places", "points"] | None = None
    zeros: Literal["even", "absent"] | None = None
    buy_in: Annotated[float, Field(ge=0, le=10**9)] | None = None
    rebuys: Literal["count", "buy-ins", "amount", "included"] | None = None
    decimal: Literal["point", "comma"] | None = None
    unit: Annotated[int, Field(ge=1, le=limits.UNIT_CENTS)] | None = None
    """The cents that 1 in the file is worth."""
    currency: Annotated[str, Field(max_length=4)] | None = None
    namesakes: Annotated[dict[Word, Literal["same", "different"]], _Few] = {}
    doubles: Literal["once", "twice"] | None = None
    uneven: Literal["keep", "skip"] | None = None
    changed: Literal["replace", "add", "skip"] | None = None
    names: Annotated[dict[Word, Word], Field(max_length=limits.PEOPLE)] = {}
    """For a name in the file, the name of the person that it is, known or new."""


class ImportQuestion(NamedTuple):
    choice: str
    """The field of `Choices` that answers it."""
    text: str
    flag: str
    """How to answer on the command line."""
    options: Mapping[str, str] = {}
    """Each possible answer with its label, if there are only a few."""
    about: str | None = None
    """The key, or the item, for a field that holds several answers."""
    open: bool = True


class Interview:
    """Gives the reader the answers so far, and collects its questions and notes for the preview."""

    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.questions: dict[tuple[str, str | None], ImportQuestion] = {}
        self.notes: list[str] = []

    @property
    def waiting(self) -> bool:
        return any(question.open for question in self.questions.values())

    def ask(
        self, choice: str, text: str, options: Mapping[str, str] = {}, placeholder: str = ""
    ) -> Any:
        """The answer that has been given, or else `None`."""
        answer = getattr(self.choices, choice)
        flag = f"--{choice.replace('_', '-')} {placeholder or '|'.join(options)}"
        self.put(ImportQuestion(choice, text, flag, options, open=answer is None))
        return answer

    def are_different(self, name: str) -> bool:
        """Asks whether two players with this name are two people."""
        answer = self.namesake(name)
        text = tr(
            "The file has more than one player called {name}. Are they one person?", name=name
        )
        flag = f'--namesakes "{name}=same" or "{name}=different"'
        asked = (it for choice, it in self.questions if choice == "namesakes" and it)
        spelled = next((it for it in asked if likeness(it) == likeness(name)), name)
        self.put(ImportQuestion("namesakes", text, flag, _NAMESAKES, spelled, open=not answer))
        return answer == "different"

    def namesake(self, name: str) -> str | None:
        """The answer to `are_different`, if one has been given."""
        return {likeness(key): it for key, it in self.choices.namesakes.items()}.get(likeness(name))

    def put(self, question: ImportQuestion) -> None:
        self.questions.setdefault((question.choice, question.about), question)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def to_json(self) -> Json:
        """Its part of a preview."""
        found: Json = {"notes": self.notes, "questions": [], "answered": []}
        for it in self.questions.values():
            options = [{"value": value, "label": label} for value, label in it.options.items()]
            question = {**it._asdict(), "options": options}
            found["questions" if it.open else "answered"].append(question)
        return found


def some_of(items: Sequence[str], most: int = 5) -> str:
    """A list that is short enough for a sentence."""
    return joined([*items[:most], "…" if len(items) > most else ""], ", ")
