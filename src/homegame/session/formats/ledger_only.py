"""A night with real cards and chips: only the money is kept, in cents, as a list of entries."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError

from homegame.engine import Game
from homegame.games import Definition
from homegame.language import joined, listed, tr
from homegame.session.change import SessionChange
from homegame.session.currency import MOST_CENTS, check_payable, money, smallest_unit
from homegame.session.formats import cash_book
from homegame.session.formats.cash_book import BookEntry, Kind, total
from homegame.session.formats.policy import Format
from homegame.session.ledger import combined_rows
from homegame.session.ledger_types import Ledger, Row
from homegame.session.rules import Rules
from homegame.session.state import Session
from homegame.table import limits
from homegame.table.commands import Command, Id, StrictModel, Word
from homegame.table.errors import RefusedError
from homegame.table.names import clean
from homegame.table.state import Json, Table

MOST_ENTRIES = 400
MOST_COLORS = 8
Cents = Annotated[int, Field(ge=0, le=MOST_CENTS)]


class _Color(StrictModel):
    name: Word
    cents: Annotated[Cents, Field(ge=1)]


Colors = Annotated[list[_Color], Field(max_length=MOST_COLORS)]
_Counts = dict[Word, Annotated[int, Field(ge=0, le=100_000)]]


class _Settings(StrictModel):
    buy_in: Annotated[Cents, Field(ge=1)] = 2000
    currency: Annotated[str, Field(max_length=4)] | None = None
    colors: Colors = []


class RecordEntry(Command):
    """A buy-in, a cash-out, or a cost that `person` paid and those `among` share."""

    type: Literal["record"] = "record"
    kind: Kind
    person: Id
    cents: Cents
    note: Word = ""
    among: Annotated[list[Id], Field(max_length=limits.PEOPLE)] | None = None
    """Without it, everyone who has bought in so far."""
    replaces: Id | None = None
    chips: Annotated[_Counts, Field(max_length=MOST_COLORS)] = {}
    """For a cash-out, how many chips of each color it is."""
    before_count: bool = False
    """For a buy-in, that it was forgotten, and its chips are in the count already made."""


@dataclass(frozen=True)
class LedgerOnly(Format):
    kind = "ledger"
    announcement = tr("Tonight is a night with real cards and chips.")
    needs_devices = False
    has_hands = False
    unused_rules = tuple(Rules.model_fields)

    buy_in: int = 2000
    currency: str = "$"
    colors: tuple[tuple[str, int], ...] = ()
    """Each color of chip, and its worth."""
    entries: tuple[BookEntry, ...] = ()
    adjusted: tuple[tuple[str, int], ...] = ()
    """What each player was given, or had taken, to make the counts add up."""
    began: float = 0
    same: dict[str, str] = field(default_factory=dict)
    """The id that each merged person's id stands for."""

    @classmethod
    def set_up(cls, change: SessionChange, settings: Mapping[str, Any]) -> Self:
        usual = change.session.setups.get(cls.kind, {})
        if settings.get("currency") not in (None, usual.get("currency")):
            usual = {}
        try:
            chosen = _Settings.model_validate({**usual, **settings})
        except ValidationError:
            raise RefusedError(
                tr(
                    "This night takes a buy-in of a cent or more, a currency of up to four "
                    "letters, and up to eight colors of chip that are each worth a cent or more."
                )
            ) from None
        currency = clean(
            chosen.currency or change.session.rules.currency or "$", tr("The currency"), 4
        )
        check_payable(chosen.buy_in, currency)
        return cls(chosen.buy_in, currency, read_colors(chosen.colors, currency))

    def settings(self) -> Json:
        colors = [{"name": name, "cents": cents} for name, cents in self.colors]
        return {"buy_in": self.buy_in, "currency": self.currency, "colors": colors}

    def on_merged(self, change: SessionChange, same: Mapping[str, str]) -> None:
        change.session.format = now = replace(self, same=dict(same))
        if change.session.ended and (now.playing or now.off):
            change.enter_everywhere("waiting")
            change.say(tr("The night is open again, because its counts have to be looked at."))

    def person(self, id: str) -> str:
        return self.same.get(id, id)

    @property
    def book(self) -> Sequence[BookEntry]:
        """The entries, with people who have been merged under one id."""
        if not self.same:
            return self.entries
        return [
            replace(it, person=self.person(it.person), among=tuple(map(self.person, it.among)))
            for it in self.entries
        ]

    @property
    def playing(self) -> list[str]:
        return cash_book.uncounted(self.book)

    @property
    def _miscounted(self) -> int:
        return total(self.entries, "cash-out").total() - total(self.entries, "buy-in").total()

    @property
    def evened_up(self) -> dict[str, int]:
        """What was added to each count to make them add up. Empty if it no longer does."""
        counts, adjusted = total(self.book, "cash-out"), dict(self.adjusted)
        stands = all(
            self.person(id) in counts and counts[self.person(id)] + cents >= 0
            for id, cents in self.adjusted
        )
        needed = sum(adjusted.values()) == -self._miscounted
        return adjusted if stands and needed and not self.playing else {}

    @property
    def off(self) -> int:
        """How much more has been counted than was bought."""
        return self._miscounted + sum(self.evened_up.values())

    def begun(self, session: Session) -> bool:
        return bool(self.entries)

    def is_playing(self, session: Session, id: str) -> bool:
        return id in total(self.book, "buy-in")

    def seen(self, session: Session) -> Json:
        book = self.book
        shared_by = cash_book.sharers(book)
        return {
            **self.settings(),
            "off": self.off,
            "entries": [{**asdict(it), "shared_by": shared_by.get(it.id, [])} for it in book],
            "playing": self.playing,
            "rows": combined_rows(self.ledger(session)["rows"], self.person, session.people),
        }

    def able(self, session: Session, table: Table) -> list[str]:
        return []

    def game(self, session: Session, definition: Definition, options: Mapping[str, Any]) -> Game:
        return definition.call(options)  # For reading its rules. Nobody is ever dealt in.

    def can_buy(self, session: Session, id: str | None) -> int:
        return limits.CHIPS

    def check_buy(self, session: Session, id: str | None, amount: int) -> None:
        check_payable(amount, self.currency)

    def buy(self, change: SessionChange, id: str, amount: int) -> None:
        _write(
            change, self, RecordEntry(kind="buy-in", person=id, cents=amount), change.sender or id
        )

    def correct(self, change: SessionChange, id: str, bought: int) -> None:
        raise RefusedError(tr("Tonight, change or remove the buy-in in the list of entries."))

    def check_end(self, session: Session) -> None:
        if playing := [session.people[id].name for id in self.playing]:
            raise RefusedError(tr("First count the chips of {names}.", names=listed(playing)))
        if self.off:
            raise RefusedError(
                joined([self.difference(), tr("Recount, or assign or spread the difference.")])
            )

    def on_reopen(self, change: SessionChange) -> None:
        """Its entries can be changed again."""

    def difference(self) -> str:
        amount = money(abs(self.off), self.currency)
        if self.off > 0:
            return tr("The counts come to {amount} more than was bought.", amount=amount)
        return tr("The counts come to {amount} less than was bought.", amount=amount)

    def ledger(self, session: Session) -> Ledger:
        """Merged people keep a row each, so that they can be parted after the night."""
        bought, out = total(self.entries, "buy-in"), total(self.entries, "cash-out")
        costs = total(self.entries, "cost")
        costs.subtract(cash_book.cost_shares(self.book, smallest_unit(self.currency)))
        adjusted, playing = self.evened_up, self.playing
        rows: list[Row] = [
            {"person": id, "name": session.people[id].name, "bot": False, "bought": bought[id],
             "stack": (stack := out[id] + adjusted.get(id, 0)), "net": stack - bought[id],
             "adjusted": adjusted.get(id, 0), "costs": costs[id],
             "played": id in bought or id in out, "counted": self.person(id) not in playing}
            for id in {**bought, **out, **adjusted, **costs}
        ]  # fmt: skip
        return {
            **super().ledger(session),
            "currency": self.currency, "unit_cents": 1, "in_cents": True, "rows": rows,
            "at": self.began, "began": self.began,
        }  # fmt: skip


def read_colors(colors: Iterable[_Color], currency: str) -> tuple[tuple[str, int], ...]:
    read: dict[str, int] = {}
    for color in colors:
        check_payable(color.cents, currency)
        if (name := clean(color.name, tr("A color"), limits.NAME)) in read:
            raise RefusedError(tr("Two colors are called {name}.", name=name))
        read[name] = color.cents
    return tuple(read.items())


def tonight(change: SessionChange) -> LedgerOnly:
    """Tonight's books. Refuses a spectator, another kind of night, and one that has ended."""
    change.me()
    if not isinstance(format := change.session.format, LedgerOnly):
        raise RefusedError(tr("That is for a night with real cards and chips."))
    change.check_not_ended()
    return format


def record(change: SessionChange, command: RecordEntry) -> None:
    _write(change, tonight(change), command, change.me())


_OWN_ENTRY = {
    "buy-in": tr("{name} bought in for {money}."),
    "cash-out": tr("{name} cashed out {money}."),
}


def _write(change: SessionChange, format: LedgerOnly, command: RecordEntry, by: str) -> None:
    change.check_not_ended()
    new, entries = _read_entry(change, format, command, by), list(format.entries)
    what = _describe(change, format, new)
    if command.replaces:
        old = _entry(change, format, command.replaces)
        if format.person(old.person) == new.person:
            new = replace(new, person=old.person)
        if command.among is None and old.kind == "cost" and not old.among:
            new = replace(new, so_far=old.so_far)
        entries[entries.index(old)] = new
        was = _describe(change, format, old)
        change.say(tr("{name} changed {old} to {new}.", name=change.name(by), old=was, new=what))
    else:
        _check_can_add(change, format, new)
        entries.insert(_place_for(format, command), new)
        name, amount = change.name(by), money(new.cents, format.currency)
        if format.person(new.person) == by and new.kind in _OWN_ENTRY and not new.note:
            change.say(_OWN_ENTRY[new.kind].fill(name=name, money=amount))
        else:
            change.say(tr("{name} recorded {entry}.", name=name, entry=what))
    _keep(change, format, entries)


def _read_entry(
    change: SessionChange, format: LedgerOnly, command: RecordEntry, by: str
) -> BookEntry:
    kind, among = command.kind, tuple(dict.fromkeys(command.among or ()))
    if any(change.is_bot(id) for id in (command.person, *among)):
        raise RefusedError(tr("A bot has no money."))
    if not command.cents and kind != "cash-out":
        raise RefusedError(tr("A buy-in or a cost has to be more than nothing."))
    check_payable(command.cents, format.currency)
    note = clean(command.note, tr("What it was for"), limits.TITLE) if command.note.strip() else ""
    entry = BookEntry(change.new_id("e"), kind, command.person, command.cents, by, note)
    if kind == "cost":
        if not among and (command.among is not None or not total(format.entries, "buy-in")):
            raise RefusedError(tr("A cost has to be shared by somebody."))
        return replace(entry, among=among, so_far=not among)
    if kind == "cash-out" and command.chips:
        chips = tuple(command.chips.items())
        if cash_book.worth(chips, format.colors) != command.cents:
            raise RefusedError(tr("Those chips do not come to that total at tonight's values."))
        return replace(entry, chips=chips)
    return entry


def _check_can_add(change: SessionChange, format: LedgerOnly, new: BookEntry) -> None:
    name = change.name(new.person)
    if len(format.entries) >= MOST_ENTRIES:
        raise RefusedError(tr("A night holds at most {most} entries.", most=MOST_ENTRIES))
    if new.kind == "cash-out" and new.person not in format.playing:
        if format.is_playing(change.session, new.person):
            raise RefusedError(tr("{name} has been counted: change that entry.", name=name))
        raise RefusedError(tr("{name} has no chips.", name=name))


def _place_for(format: LedgerOnly, command: RecordEntry) -> int:
    """Where in the list a new entry goes: last, unless it is a buy-in that was forgotten."""
    book = format.book
    counts = [
        at for at, it in enumerate(book) if (it.kind, it.person) == ("cash-out", command.person)
    ]
    return counts[-1] if counts and command.before_count and command.kind == "buy-in" else len(book)


def strike(change: SessionChange, entry: Id) -> None:
    format = tonight(change)
    old = _entry(change, format, entry)
    _keep(change, format, [it for it in format.entries if it is not old])
    name, what = change.name(change.me()), _describe(change, format, old)
    change.say(tr("{name} removed {entry}.", name=name, entry=what))


def _entry(change: SessionChange, format: LedgerOnly, id: str) -> BookEntry:
    """The entry with this id. Refuses one that the sender may not change."""
    me, entry = change.me(), next((it for it in format.entries if it.id == id), None)
    if entry is None:
        raise RefusedError(tr("Someone has just changed or removed that entry."), "stale")
    if change.is_newcomer(me) and me not in (entry.by, entry.person):
        raise RefusedError(tr("You are new here, so ask the host to change someone else's entry."))
    return entry


def _describe(change: SessionChange, format: LedgerOnly, entry: BookEntry) -> str:
    """Such as "Ann's cost of $20.00 (Pizza), shared by Ann and Bob"."""
    what = {
        "buy-in": tr("{name}'s buy-in of {amount}"),
        "cash-out": tr("{name}'s cash-out of {amount}"),
        "cost": tr("{name}'s cost of {amount}"),
    }[entry.kind]
    name, amount = change.name(format.person(entry.person)), money(entry.cents, format.currency)
    noted = joined([what.fill(name=name, amount=amount), entry.note and f"({entry.note})"])
    names = listed(change.name(format.person(id)) for id in entry.among)
    return tr("{cost}, shared by {names}", cost=noted, names=names) if names else noted


def _keep(change: SessionChange, format: LedgerOnly, entries: Sequence[BookEntry]) -> None:
    began = (format.began or change.now) if entries else 0
    new = replace(format, entries=tuple(entries), began=began)
    if alone := cash_book.counts_of_nothing(new.book) - cash_book.counts_of_nothing(format.book):
        raise RefusedError(tr("First remove {name}'s cash-out.", name=change.name(min(alone))))
    change.session.format = new
