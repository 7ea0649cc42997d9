"""The commands that plan a night, answer for it, skip it and start it."""

from calendar import monthrange
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from itertools import islice
from typing import Annotated, Any, Literal

from pydantic import Field

from homegame.errors import HomegameError
from homegame.group import last_night
from homegame.group.change import Change
from homegame.group.money.dates import named_zone
from homegame.group.plans import coming
from homegame.group.plans.schedule import HOUR, Answer, Evening, Plan, PlanTerms, Repeat, Rsvp
from homegame.language import tr
from homegame.session import choosing, ending
from homegame.session.choosing import ChooseFormat
from homegame.session.formats.cash import Cash
from homegame.session.formats.registry import FORMATS
from homegame.session.rules import Rules
from homegame.table import limits
from homegame.table.commands import Command, Id, TypedText, Word
from homegame.table.errors import RefusedError
from homegame.table.names import clean

PLACE_LENGTH = 120
_FURTHEST = 2 * 366 * 24 * HOUR
_SKIPPABLE = 52
"""How many nights ahead one can be skipped."""


class SavePlan(Command):
    type: Literal["save_plan"] = "save_plan"
    first: Word
    zone: Word
    repeat: Repeat = "once"
    kind: Word = "cash"
    place: TypedText = ""
    seats: Annotated[int, Field(ge=2, le=limits.PEOPLE)] | None = None
    settings: dict[Word, Any] = Field(default_factory=dict)
    rules: Rules | None = None
    """With `settings`, as in `choose_format`. Without either, the plan keeps what it has."""


def save_plan(change: Change, command: SavePlan) -> None:
    """The answers are kept if the next night stays on its day."""
    change.check_host()
    if command.kind not in FORMATS:
        raise RefusedError(tr("A night can be one of: {kinds}.", kinds=", ".join(FORMATS)))
    group, first = change.group, _first_evening(change, command)
    was = group.plan or Plan(change.new_id("e"), "", "", "once", "")
    place = command.place.strip() and clean(command.place, tr("The place"), PLACE_LENGTH)
    plan = replace(
        was,
        first=first.start.strftime("%Y-%m-%dT%H:%M"),
        zone=command.zone,
        repeat=_repeat(first.start, command.repeat),
        kind=command.kind,
        place=place,
        seats=command.seats,
        terms=_terms(change, command, was, first.day),
        made_after=change.session.began or 0,
        skipped=tuple(day for day in was.skipped if day > first.day),
        started=was.started if coming.played_day(group, was) < first.day else None,
    )
    if plan == was:
        return
    had_one = coming.next_evening(group, change.now) is not None
    group.plan = replace(plan, version=was.version + 1)
    change.say(tr("The host changed the plan.") if had_one else tr("The host planned a night."))
    _tell_who_got_in(change, was)


def _terms(change: Change, command: SavePlan, was: Plan, day: str) -> PlanTerms | None:
    if not (command.settings or command.rules):
        if was.kind != command.kind:
            return None
        untried = coming.untried_terms(change.group, was)
        return untried._replace(day=day) if untried else was.terms
    rules = command.rules.model_dump(mode="json", exclude_unset=True) if command.rules else {}
    terms = PlanTerms(command.settings, rules, day)
    _tried(change, command.kind, terms)
    return terms


def _tried(change: Change, kind: str, terms: PlanTerms) -> ChooseFormat:
    """The command that sets a night up so. It raises if that fails on a copy of the group."""
    rules = Rules.model_validate(terms.rules)
    command = ChooseFormat(kind=kind, settings=terms.settings, rules=rules)
    copy = Change(change.group, change.actor, change.now, change.chance, change.catalog)
    ending.clear_tables(copy)
    copy.session.hands, copy.session.format = 0, Cash()
    choosing.choose_format(copy, command)
    return command


def _first_evening(change: Change, command: SavePlan) -> Evening:
    try:
        start = datetime.strptime(command.first, "%Y-%m-%dT%H:%M")
    except ValueError:
        raise RefusedError(
            tr("A night's date and time are written like 2026-01-31T19:30.")
        ) from None
    first = Evening(start.replace(tzinfo=named_zone(command.zone)))
    if first.lapses <= change.now:
        raise RefusedError(tr("That time has passed. Pick a later one."))
    if first.at > change.now + _FURTHEST:
        raise RefusedError(tr("A night can be planned at most two years ahead."))
    return first


def _repeat(first: datetime, repeat: Repeat) -> Repeat:
    """Most months have no fifth Friday, so that stands for the last."""
    if repeat == "monthly-last" and first.day + 7 <= monthrange(first.year, first.month)[1]:
        raise RefusedError(tr("That day is not in the last week of its month."))
    return "monthly-last" if repeat == "monthly" and first.day > 28 else repeat


def delete_plan(change: Change) -> None:
    change.check_host()
    if change.group.plan:
        change.group.plan = None
        change.say(tr("The host called off the plan."))


def skip_night(change: Change, day: Word, skip: bool = True) -> None:
    change.check_host()
    plan = change.group.plan
    if plan is None or plan.repeat == "once":
        raise _changed()
    ahead = [
        it.day for it in islice(coming.still_ahead(change.group, plan, change.now), _SKIPPABLE)
    ]
    if day not in ahead:
        raise _changed()
    if skip == (day in plan.skipped):
        return
    # Those of the past year are kept, so that they do not come back in anyone's calendar.
    skipped = sorted({*plan.skipped} ^ {day})[-2 * _SKIPPABLE :]
    _update(change, plan, skipped=tuple(skipped))
    off, on = tr("The host skipped a planned night."), tr("The host put a skipped night back.")
    change.say(off if skip else on)


def rsvp(change: Change, day: Word, answer: Answer, person: Id | None = None) -> None:
    """Names the day, so that an answer that comes late is not taken for the night after."""
    id = person or change.me()
    if id != change.sender:
        change.check_host()
    if change.is_bot(id):
        raise RefusedError(tr("A bot needs no invitation."))
    plan, _ = _next_night(change, day)
    if coming.answers(change.group, plan, day).get(id) == answer:
        return
    earlier = plan.replies if plan.replies_day == day else ()
    others = (it for it in earlier if change.group.current_id(it.person) != id)
    _update(change, plan, replies_day=day, replies=(*others, Rsvp(id, answer)))
    _tell_who_got_in(change, plan)


def withdraw(change: Change, id: str) -> None:
    """Drops the answer of someone who has been removed."""
    if plan := change.group.plan:
        others = tuple(it for it in plan.replies if change.group.current_id(it.person) != id)
        if others != plan.replies:
            _update(change, plan, replies=others)
            _tell_who_got_in(change, plan)


def _tell_who_got_in(change: Change, was: Plan) -> None:
    group, evening = change.group, coming.next_evening(change.group, change.now)
    if group.plan and evening:
        waited = coming.guest_list(group, was, evening.day)["waiting"]
        for id in coming.guest_list(group, group.plan, evening.day)["yes"]:
            if id in waited:
                change.say(
                    tr("{name} is off the waiting list, and has a seat.", name=change.name(id))
                )


def start_plan(change: Change, day: Word) -> None:
    """Begins the next night, on the plan's terms or else as the last of its kind was."""
    change.check_host()
    session = change.session
    plan, evening = _next_night(change, day)
    if change.now < evening.opens:
        raise RefusedError(tr("A planned night can be started on its day."))
    untried = coming.untried_terms(change.group, plan)
    if session.ended or session.format.begun(session):
        last_night.next_night(change)
    if not session.chosen and (choice := _choice(change, plan, untried)):
        choosing.choose_format(change, choice)
    _update(change, plan, started=(evening.day, session.number))


def _choice(change: Change, plan: Plan, untried: PlanTerms | None) -> ChooseFormat | None:
    """`None` leaves it to the host, as when a game that the plan names has been deleted."""
    session = change.session
    if not untried and plan.kind in (session.last_kind, *session.setups):
        return ChooseFormat(kind=plan.kind, settings=session.setups.get(plan.kind, {}))
    with suppress(HomegameError):
        return plan.terms and _tried(change, plan.kind, plan.terms)
    return None


def _next_night(change: Change, day: str) -> tuple[Plan, Evening]:
    plan, evening = change.group.plan, coming.next_evening(change.group, change.now)
    if plan is None or evening is None or evening.day != day:
        raise _changed()
    return plan, evening


def _changed() -> RefusedError:
    return RefusedError(tr("The plan has changed. Look at it again."), "stale")


def _update(change: Change, plan: Plan, **values: Any) -> None:
    change.group.plan = replace(plan, **values, version=plan.version + 1)
