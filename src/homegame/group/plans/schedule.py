"""A plan for one night or many, and the times at which they fall.

A plan keeps a time on the clock and a time zone, not an instant. Its nights therefore stay at the
same hour for the people in that zone when their clocks change.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time
from typing import Any, Literal, NamedTuple
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr

Repeat = Literal["once", "weekly", "fortnightly", "monthly", "monthly-last"]
Answer = Literal["yes", "no", "maybe"]

HOUR = 3600
_WEEKDAYS = "MO", "TU", "WE", "TH", "FR", "SA", "SU"


class Rsvp(NamedTuple):
    person: str
    answer: Answer


class PlanTerms(NamedTuple):
    """The games and stakes that the host chose for a plan, as `choose_format` takes them."""

    settings: dict[str, Any]
    rules: dict[str, Any]
    day: str
    """That of the first night that they are for."""


@dataclass(frozen=True)
class Plan:
    id: str
    first: str
    """The first night's date and time in `zone`, such as 2026-03-06T19:30."""
    zone: str
    repeat: Repeat
    kind: str
    """The format of its nights."""
    place: str = ""
    seats: int | None = None
    terms: PlanTerms | None = None
    skipped: tuple[str, ...] = ()
    """The days that were called off."""
    started: tuple[str, int] | None = None
    """The day of the latest night that was started from the plan, and that night's number."""
    made_after: float = 0
    """When the latest night had begun as the plan was saved. That night is none of the plan's."""
    replies_day: str = ""
    replies: tuple[Rsvp, ...] = ()
    """For the night on `replies_day`, in the order in which they were given."""
    version: int = 0
    """It grows with every change."""


class Evening(NamedTuple):
    """One night of a plan."""

    start: datetime

    @property
    def day(self) -> str:
        return self.start.date().isoformat()

    @property
    def at(self) -> float:
        return self.start.timestamp()

    @property
    def opens(self) -> float:
        """From when it can be started: on its day, or six hours early if that is sooner."""
        midnight = datetime.combine(self.start.date(), time(), self.start.tzinfo)
        return min(midnight.timestamp(), self.at - 6 * HOUR)

    @property
    def lapses(self) -> float:
        """When it stops being the next night, if nobody has started it."""
        return self.at + 8 * HOUR


def recurrence(plan: Plan) -> str | None:
    """How a plan repeats, as an RRULE of RFC 5545."""
    first = datetime.fromisoformat(plan.first)
    weekday, week = _WEEKDAYS[first.weekday()], (first.day + 6) // 7
    return {
        "once": None,
        "weekly": "FREQ=WEEKLY",
        "fortnightly": "FREQ=WEEKLY;INTERVAL=2",
        "monthly": f"FREQ=MONTHLY;BYDAY={week}{weekday}",
        "monthly-last": f"FREQ=MONTHLY;BYDAY=-1{weekday}",
    }[plan.repeat]


def evenings(plan: Plan) -> Iterator[Evening]:
    """All of a plan's nights, skipped or not. Those of one that repeats have no end."""
    first = datetime.fromisoformat(plan.first).replace(tzinfo=ZoneInfo(plan.zone))
    rule = recurrence(plan)
    return map(Evening, rrulestr(rule, dtstart=first) if rule else [first])
