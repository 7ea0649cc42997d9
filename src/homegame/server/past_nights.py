"""Reading a group's past nights from the store: its own, and those that were imported."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, cast

from homegame.group import Group
from homegame.group.imports import ledgers_of
from homegame.group.imports.hands import nights as logged
from homegame.group.imports.planning import ImportPlan
from homegame.group.imports.repeats import Known
from homegame.group.people.renaming import renamed_ledger, renamed_summary
from homegame.group.views.worth import ChipWorth
from homegame.server.group_log import HAND, LEDGER, hand_record
from homegame.session.ledger import cents_a_chip
from homegame.session.ledger_types import Ledger
from homegame.store import Record, Store
from homegame.table.figures import stored_figures, went_to_showdown, with_mucks
from homegame.table.records import HandRecord
from homegame.table.state import Json

IMPORT = "import"
"""A kind of record."""


class Past(NamedTuple):
    """What the store has of one group. All that reads the store blocks."""

    store: Store
    table: str
    group: Group

    @property
    def moment(self) -> object:
        """What the earlier nights depend on, apart from people's names."""
        group = self.group
        undone = tuple(made.undone for made in group.imports.values())
        merged = tuple((id, group.current_id(id)) for id in group.merges)
        return self.table, group.session.number, group.times_back, undone, merged, group.zone

    def _import_records(self) -> dict[str, Json]:
        """By the imports' numbers, which start at 1 and leave none out."""
        return {str(at): body for at, body in enumerate(self.store.bodies(self.table, IMPORT), 1)}

    # Ledgers

    def as_read(self, ledger: Ledger) -> Ledger:
        """One of the group's own ledgers under today's names, and with its day.

        Formats 1 and 2 did not store when a night began, but its first hand says.
        """
        if ledger["hands"] and not ledger.get("began"):
            hands = self._summaries(ledger["night"], 1)
            if hands:
                after_first = hands[0]["number"] - ledger["hands"] + 2
                hands = self._summaries(ledger["night"], 1, after_first) or hands
            ledger = {**ledger, "began": hands[0]["at"] if hands else 0}
        return renamed_ledger(self.group, ledger)

    def own_ledgers(self) -> list[Ledger]:
        """The nights played here before tonight, as they are stored, the oldest first."""
        tonight = self.group.session.number
        return [it for it in self.store.bodies(self.table, LEDGER) if it["night"] < tonight]

    def earlier_ledgers(self) -> list[Ledger]:
        """Every night but tonight. The answer holds for as long as `moment` is the same."""
        own, records = self.own_ledgers(), self._import_records()
        ledgers = [*self._renamed(ledgers_of(self.group, records)), *map(self.as_read, own)]
        return [*self._renamed(logged.results_from_logs(self.group, records, ledgers)), *ledgers]

    def logged_ledgers(self) -> list[Ledger]:
        """The imported nights that have hands, whether or not their results count."""
        return self._renamed(logged.ledgers_with_hands(self.group, self._import_records()))

    def _renamed(self, imported: Iterable[Json]) -> list[Ledger]:
        return [renamed_ledger(self.group, cast(Ledger, it)) for it in imported]

    def nights_with_hands(self) -> list[Ledger]:
        """The imported ones and the group's own, tonight included."""
        own = (it for it in (*self.own_ledgers(), self.group.ledger()) if it["hands"])
        return [*self.logged_ledgers(), *map(self.as_read, own)]

    def tonight_if_ended(self) -> list[Ledger]:
        return [self.as_read(self.group.ledger())] if self.group.session.ended else []

    def ended_ledgers(self) -> list[Ledger]:
        return [*self.earlier_ledgers(), *self.tonight_if_ended()]

    def chip_worth(self, night: int | None) -> ChipWorth:
        """What a chip was worth on one night, or on all nights if they agree."""
        ledger: Ledger | None = None
        if night == self.group.session.number:
            ledger = self.group.ledger()
        elif night is None:
            nights = self.nights_with_hands()
            if len({(cents_a_chip(it), it["currency"]) for it in nights}) == 1:
                ledger = nights[0]
        elif night < 0:
            ledger = next((it for it in self.logged_ledgers() if it["night"] == night), None)
        else:
            ledger = self.store.record(self.table, LEDGER, night)
        if ledger is None:
            return {"unit_cents": 0, "currency": ""}
        return {"unit_cents": cents_a_chip(ledger), "currency": ledger["currency"]}

    def known_nights(self) -> Known:
        def times_of_hands(days: set[str]) -> set[int]:
            # A night may be left open for days, so its hands can be later than its date.
            nights = [it for it in self.nights_with_hands() if it["night"] > 0]
            latest = {
                max((it["date"] for it in nights if it["date"] <= day), default="") for day in days
            }
            near = (it["night"] for it in nights if it["date"] in latest)
            return {int(it["at"]) for night in near for it in self._summaries(night)}

        # The results that a log gives are left out, since they give way to any ledger's.
        ledgers = [it for it in self.ended_ledgers() if not it.get("from_log")]
        return Known(ledgers, self._import_records(), times_of_hands)

    # Hands

    def hand(self, number: int) -> Any:
        """A hand as it is stored, or `None`."""
        return self.store.record(self.table, HAND, number)

    def _summaries(
        self, night: int | None, most: int = 10**9, before: int | None = None
    ) -> list[Json]:
        return self.store.summaries(self.table, HAND, most, night, before)

    def _latest(self, night: int | None, most: int, before: int | None = None) -> list[Json]:
        """The stored summaries of hands that are over, the latest first."""
        unfinished, dealt = self.group.session.unfinished, self.group.session.serial + 1
        before = dealt if before is None else min(before, dealt)
        found = self._summaries(night, most + len(unfinished), before)
        return [it for it in found if it["number"] not in unfinished][:most]

    def latest_hands(self, night: int | None, most: int, before: int | None = None) -> list[Json]:
        """The same, in words and under today's names."""
        return [renamed_summary(self.group, it) for it in self._latest(night, most, before)]

    def finished_hands(self, night: int | None) -> list[Json]:
        """The stored summaries of a night or of all nights, with figures. The oldest first."""
        hands = self._latest(night, 10**9)
        if night is None or night < 0:
            for _, imported in logged.logged_nights(self.group, self._import_records()):
                if night in (None, imported["night"]):
                    hands += self._summaries(imported["night"])
        for hand in hands:
            if "figures" not in hand:
                hand["figures"] = stored_figures(self.hand(hand["number"]))
        return hands[::-1]

    def hands_with_figures(self, night: int, person: str) -> list[Json]:
        """The summaries of one person's hands, with the figures that earlier formats left out."""
        hands = []
        for hand in self._summaries(night, 5_000):
            own = [id for id in hand["net"] if self.group.current_id(id) == person]
            if not own:
                continue
            figures = hand.get("figures")
            if figures is None:
                hand["figures"] = stored_figures(self.hand(hand["number"]))
            elif "mucks" not in figures and not went_to_showdown(figures, own[0]):
                hand["figures"] = with_mucks(figures, self.hand(hand["number"]))
            hands.append(renamed_summary(self.group, hand))
        return hands


def records_of_import(plan: ImportPlan, hands: Sequence[HandRecord]) -> list[Record]:
    """All that is stored with an import's command."""
    nights = Record(IMPORT, plan.command.number, 0, None, plan.record)
    return [nights, *map(hand_record, hands)]
