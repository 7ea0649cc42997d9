"""Which planned night is next, and who is coming to it."""

from collections.abc import Iterator
from itertools import islice

from homegame.group.plans.schedule import HOUR, Answer, Evening, Plan, PlanTerms, evenings
from homegame.group.state import Group
from homegame.table.state import Json

_LISTED = 3
"""How many nights after the next are shown."""


def played_day(group: Group, plan: Plan) -> str:
    """The day of the latest night started from the plan. Going back a night takes that back."""
    day, number = plan.started or ("", 0)
    return day if number <= group.session.number else ""


def untried_terms(group: Group, plan: Plan) -> PlanTerms | None:
    """The plan's terms until a night has used them. Later ones follow the last of their kind."""
    return plan.terms if plan.terms and played_day(group, plan) < plan.terms.day else None


def still_ahead(group: Group, plan: Plan, now: float) -> Iterator[Evening]:
    """The nights that have neither lapsed nor been played, with those that are skipped.

    A night that was started in the ordinary way counts as the planned one, if it began at most
    an hour early.
    """
    played, began = played_day(group, plan), group.session.began or 0
    for it in evenings(plan):
        by_hand = began > plan.made_after and began >= it.at - HOUR
        if it.lapses > now and it.day > played and not by_hand:
            yield it


def next_evening(group: Group, now: float) -> Evening | None:
    if (plan := group.plan) is None:
        return None
    return next((it for it in still_ahead(group, plan, now) if it.day not in plan.skipped), None)


def answers(group: Group, plan: Plan, day: str) -> dict[str, Answer]:
    """By person, in the order of their latest answers. Merged people have one between them."""
    found: dict[str, Answer] = {}
    for person, answer in plan.replies if plan.replies_day == day else ():
        if found.get(id := group.current_id(person)) != answer:
            found.pop(id, None)
            found[id] = answer
    return found


def guest_list(group: Group, plan: Plan, day: str) -> dict[str, list[str]]:
    """Who said `yes`, `maybe` and `no`. Those who said yes once it was full are `waiting`."""
    given = answers(group, plan, day)
    said = {it: [id for id in given if given[id] == it] for it in ("yes", "maybe", "no")}
    seats = plan.seats or len(given)
    return {**said, "yes": said["yes"][:seats], "waiting": said["yes"][seats:]}


def seen_plan(group: Group, now: float) -> Json | None:
    """The plan as `GET T/plan` sends it. `None` once none of its nights is ahead."""
    plan, evening = group.plan, next_evening(group, now)
    if plan is None or evening is None:
        return None
    ahead = list(islice(still_ahead(group, plan, now), len(plan.skipped) + 1 + _LISTED))
    later = [it for it in ahead if it.day > evening.day][:_LISTED]
    terms = untried_terms(group, plan)
    return {
        **{name: getattr(plan, name) for name in ("zone", "repeat", "kind", "place", "seats")},
        "terms": terms and {"settings": terms.settings, "rules": terms.rules},
        "day": evening.day,
        "time": evening.start.strftime("%H:%M"),
        "at": evening.at,
        "opens": evening.opens,
        "lapses": evening.lapses,
        "guests": guest_list(group, plan, evening.day),
        "others": [
            {"day": it.day, "at": it.at, "skipped": it.day in plan.skipped}
            for it in (*ahead[: ahead.index(evening)], *later)
        ],
    }
