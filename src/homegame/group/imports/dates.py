"""Dates as people write them, and the questions that a whole file's dates leave open."""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from functools import cache, lru_cache
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from babel.dates import get_month_names
from dateutil import parser

from homegame.group.imports.choices import Interview
from homegame.group.imports.files import Value, shown
from homegame.language import listed, tr

_LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "pl", "cs", "ru", "tr")
_EXCEL_DAY_0, _EXCEL_DAYS = date(1899, 12, 30), range(36_526, 55_000)
_UNIX_SECONDS = range(10**9, 3 * 10**9)
_ANY_LEAP_YEAR = 2000
_STRAY_YEARS = 10
_TIME = re.compile(r"(?:t|\b)\d\d?:\d\d(:\d\d([.,]\d+)?)? ?([ap]m)? ?(z|utc|[-+]\d\d:?\d\d)?")
_THREE_NUMBERS = re.compile(
    r"(?<![\d/.])(\d{4}|\d\d?) ?([-/._年년]) ?(\d\d?) ?(?:\2|[月월]) ?(\d{4}|\d\d?)(?![\d/])"
)
_TWO_NUMBERS = re.compile(r"(?:[^\W\d]+[.,]? )?(\d\d?)([-/.月])(\d\d?)([.日]?)(?: \(?[^\W\d]+\)?)?")
_DAY = r"(?<!\d)(?P<day>\d\d?)(?:st|nd|rd|th|er)?"
_MONTH, _YEAR = r"(?P<month>[^\W\d_]{3,})", r"(?:[-/.,' ]+(?:de )?(?P<year>\d{4}|\d\d))?(?!\d)"
_WITH_A_MONTH = [
    re.compile(rf"(?=(?<!\d)(?P<year>\d{{4}})[-/. ]+{_MONTH}[-/. ]+{_DAY}(?!\d))"),
    re.compile(rf"(?={_DAY}[-/. ]*(?:of |de )?{_MONTH}{_YEAR}(?!,? \d))"),
    re.compile(rf"(?=\b{_MONTH}[-/. ]*{_DAY}{_YEAR})"),
]
_ORDERS = {"dmy": tr("Day first"), "mdy": tr("Month first"), "ymd": tr("Year first")}


class _Day(NamedTuple):
    year: int | None
    month: int
    day: int

    def within(self, year: int) -> date | None:
        try:
            return date(year, self.month, self.day)
        except ValueError:
            return None


@cache
def _months() -> dict[str, int]:
    names = {"sept": 9}
    for language in reversed(_LANGUAGES):
        for width in "abbreviated", "wide":
            found = get_month_names(width, locale=language).items()
            names |= {name.casefold().strip("."): month for month, name in found}
    return names


def _day(year: str | None, month: str | int, day: str) -> _Day | None:
    number = int(year) if year else None
    if number is not None and number < 100:
        number += 2000 if number < 70 else 1900
    found = _Day(number, int(month), int(day))
    return found if 1900 <= (number or 1900) < 2200 and found.within(number or 2000) else None


@lru_cache(2**16)
def _readings(value: Value) -> Mapping[str, _Day]:
    """The day that a cell means under each order of day, month and year that it allows."""
    if isinstance(value, date):
        return dict.fromkeys(_ORDERS, _Day(value.year, value.month, value.day))
    text = shown(value).casefold()
    if re.fullmatch(r"\d{5,13}([.,]\d+)?", text):
        day = _counted(int(Decimal(text.replace(",", "."))))
        return _readings(day) if day else {}
    if not re.search(r"\d", text):
        return {}
    text = _TIME.sub("", text).strip()
    ways: Mapping[str, _Day | None] = {}
    if found := _THREE_NUMBERS.search(text):
        ways = _from_three(found[1], found[3], found[4])
    elif found := _TWO_NUMBERS.fullmatch(text):
        month_first = _day(None, found[1], found[3])
        day_first = month_first if found[2] == "月" else _day(None, found[3], found[1])
        ways = {"dmy": day_first, "mdy": month_first, "ymd": month_first}
    else:
        ways = dict.fromkeys(_ORDERS, _with_a_month(text))
    return {order: day for order, day in ways.items() if day}


def _counted(number: int) -> date | None:
    """A spreadsheet's number for a day, a day such as 20260131, or a Unix time."""
    if number in _EXCEL_DAYS:
        return _EXCEL_DAY_0 + timedelta(number)
    if 1990 <= number // 10_000 < 2200:
        return _Day(None, number // 100 % 100, number % 100).within(number // 10_000)
    seconds = next((it for it in (number, number // 1000) if it in _UNIX_SECONDS), None)
    return datetime.fromtimestamp(seconds, UTC).date() if seconds else None


def _from_three(first: str, second: str, third: str) -> Mapping[str, _Day | None]:
    if len(first) == 4:
        return dict.fromkeys(_ORDERS, _day(first, second, third))
    return {
        "dmy": _day(third, second, first) if len(third) > 1 else None,
        "mdy": _day(third, first, second) if len(third) > 1 else None,
        "ymd": _day(first, second, third) if len(first) == 2 and len(third) < 4 else None,
    }


def _with_a_month(text: str) -> _Day | None:
    for pattern in _WITH_A_MONTH:
        for found in pattern.finditer(text):
            if month := _months().get(found["month"]):
                return _day(found["year"], month, found["day"])
    return None


def is_date(value: Value) -> bool:
    """Whether a cell could be a date. A number such as 46038 or 12.5 could."""
    return bool(_readings(value))


def is_day_number(value: Value) -> bool:
    """Whether a cell is a whole date written as one number. A round number is taken for money."""
    return not shown(value).endswith(("000", "500")) and any(
        day.year for day in _readings(value).values()
    )


def has_a_time(value: Value) -> bool:
    if isinstance(value, datetime):
        return value.time() != datetime.min.time()
    return bool(_TIME.search(shown(value).casefold()))


class DayGiven(NamedTuple):
    """What a file gives for the day of a night."""

    value: Value
    year: int | None = None
    """From elsewhere in the file, for a date that has none."""


def read_days(written: Sequence[DayGiven], interview: Interview) -> dict[DayGiven, date]:
    """The day of each that is a date. They are in the file's order, and each is there once."""
    dated = [it for it in written if is_date(it.value)]
    order = _order([it.value for it in dated], interview)
    days = {it: day for it in dated if (day := _readings(it.value).get(order))}
    years = {it: day.year or it.year for it, day in days.items()}
    if lacking := [it for it in days if not years[it]]:
        question = tr(
            "In which year was '{date}'? The other dates follow from it.",
            date=shown(lacking[0].value),
        )
        first = interview.ask("year", question, placeholder="YEAR") or _ANY_LEAP_YEAR
        passed = _years_passed(list(days.values()))
        offsets = dict(zip(days, passed, strict=True))
        years |= {it: first + offsets[it] - offsets[lacking[0]] for it in lacking}
    found = {it: whole for it, day in days.items() if (whole := day.within(years[it] or 0))}
    return _without_strays(found) if not interview.waiting else found


def _without_strays(days: dict[DayGiven, date]) -> dict[DayGiven, date]:
    """A lone date that is many years from all others, as 2062 for 2026 is, has to be asked for."""
    years = sorted(day.year for day in {*days.values()})
    if len(years) < 3:
        return days
    first, last = years[1] - _STRAY_YEARS, years[-2] + _STRAY_YEARS
    return {it: day for it, day in days.items() if first < day.year < last}


def _order(values: Sequence[Value], interview: Interview) -> str:
    ways = {order: [_readings(it).get(order) for it in values] for order in _ORDERS}
    best = max(sum(map(bool, days)) for days in ways.values())
    distinct: dict[str, list[_Day | None]] = {}
    for order, days in ways.items():
        if sum(map(bool, days)) == best and days not in distinct.values():
            distinct[order] = days
    # Mistaking days for years puts nights years apart, which rules that order out.
    gaps = {order: _usual_gap(days) for order, days in distinct.items()}
    if min(gaps.values()) < 100:
        distinct = {order: days for order, days in distinct.items() if gaps[order] < 360}
    first, *others = distinct.values()
    if others:
        value = next(it for at, it in enumerate(values) if first[at] != others[0][at])
        options = {order: _ORDERS[order] for order in distinct}
        if "ymd" in options:
            question = tr("Which comes first in '{date}': the day, the month or the year?")
        else:
            question = tr("'{date}' could have the day or the month first. Which is it?")
        interview.ask("dates", question.fill(date=shown(value)), options)
    elif best < len(values):
        _ask_about_mixed_orders(values, interview)
    return interview.choices.dates or next(iter(distinct))


def _ask_about_mixed_orders(values: Sequence[Value], interview: Interview) -> None:
    only = {next(iter(_readings(it))): it for it in values if len(_readings(it)) == 1}
    examples = listed(repr(shown(it)) for it in only.values())
    question = tr(
        "The dates are written in more than one order: {dates}. Which is the usual one?",
        dates=examples,
    )
    interview.ask("dates", question, _ORDERS)


def _usual_gap(days: Sequence[_Day | None]) -> float:
    whole = {it.within(it.year or _ANY_LEAP_YEAR) for it in days if it}
    gaps = [(later - day).days for day, later in pairwise(sorted(filter(None, whole)))]
    return median(gaps) if gaps else 0


def _years_passed(days: Sequence[_Day]) -> list[int]:
    """How many years each day is after the first. The list may run forward or backward in time."""
    steps = [(b.month - a.month) * 31 + b.day - a.day for a, b in pairwise(days)]
    year = 12 * 31
    backward = 3 * sum(-step % year for step in steps) < sum(step % year for step in steps)
    way, passed = -1 if backward else 1, [0]
    for step in steps:
        # A short step the wrong way is only a row that is out of order.
        passed.append(passed[-1] + way * (step * way < -year // 3))
    return passed


def moment(value: Value, day: date) -> datetime:
    """The time in one of Poker Now's cells, which are in UTC, given the `day` that it means."""
    try:
        found = value if isinstance(value, datetime) else parser.parse(shown(value))
    except (ValueError, OverflowError):
        found = datetime.min
    if found.time() == datetime.min.time():
        found = found.replace(hour=18)  # It gives only the day, so no time zone should move it.
    return datetime.combine(day, found.time(), found.tzinfo or UTC)
