"""What importing a file would do to a group: who its names are, and which nights it adds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from homegame.errors import did_you_mean
from homegame.group.imports.adding import AddImport
from homegame.group.imports.choices import NOBODY, Interview, some_of
from homegame.group.imports.hands.nights import logged_nights
from homegame.group.imports.hands.storing import HandPlace
from homegame.group.imports.nights import Night
from homegame.group.imports.reading import ImportReading
from homegame.group.imports.repeats import (
    Fresh,
    Kept,
    Known,
    RepeatFinder,
    earlier_downloads,
    in_cents,
    kept_nights,
    left_out_before,
    name_of,
)
from homegame.group.imports.vocabulary import is_the_house
from homegame.group.money.dates import day_of
from homegame.group.people import joining
from homegame.group.state import Group
from homegame.language import joined, tr
from homegame.session.currency import money
from homegame.table import limits
from homegame.table.errors import RefusedError
from homegame.table.names import clean, likeness
from homegame.table.state import Json

_UNEVEN = {"keep": tr("Import it as it is"), "skip": tr("Leave it out")}


class ImportPlan(NamedTuple):
    preview: Json
    command: AddImport
    record: Json
    """It is stored together with the command."""
    hands: Sequence[HandPlace] = ()
    """For a log, where its hands go."""
    serial: int = 0

    @property
    def open_questions(self) -> list[Json]:
        """Nothing may be imported while there are any."""
        return self.preview["questions"]  # type: ignore[no-any-return]


def plan_import(group: Group, known: Known, reading: ImportReading) -> ImportPlan:
    interview = reading.interview
    choices, kept = interview.choices, list(kept_nights(group, known))
    currency = choices.currency or reading.currency or group.session.rules.currency
    currency = clean(currency or "$", "The currency", 4)
    nights = [_in_the_groups_zone(group, night) for night in reading.nights]
    earlier_unit = next((it.unit for it, _ in earlier_downloads(kept, nights)), None)
    unit = choices.unit or earlier_unit or 100
    who = who_is_who(group, known, kept, nights, unit, choices.names)
    nights = [it for it in nights if any(who[name] != NOBODY for name in it.nets)]
    fresh = RepeatFinder(kept, who, unit).fresh(nights, interview)
    repeats = len(nights) - len(fresh)
    if not earlier_unit:
        _ask_about_cents([it.night for it in fresh], currency, interview)
    fresh = _without_uneven(fresh, who, unit, currency, interview)
    taken = {it.day for it in kept}
    if days := [str(it.night.day) for it in fresh if it.night.day in taken and not it.replaces]:
        interview.note(tr("The group already has another night on {list}.", list=some_of(days)))
    if days := [str(it.night.day) for it in fresh if it.replaces]:
        interview.note(tr("This replaces what was imported for {list}.", list=some_of(days)))
    stored = [_stored(it, who, unit) for it in fresh]
    names = preview_of_names(group, stored, who, currency)
    left_out = sorted(name for name in who if who[name] == NOBODY)
    if left_out:
        interview.note(
            tr("These are not players, and are left out: {list}.", list=some_of(left_out))
        )
    preview = {
        "nights": [{"date": it["date"], "players": len(it["results"])} for it in stored],
        **{"known": repeats, "names": names, "left_out": left_out},
        **{"currency": currency, "unit": unit, **reading.shown, **interview.to_json()},
    }
    number, matched = len(group.imports) + 1, {it["name"]: it["as"] for it in names}
    command = AddImport(number=number, file=choices.file, nights=len(stored), names=matched)
    record = {"nights": stored, "currency": currency, "unit": unit, "left_out": left_out}
    return ImportPlan(preview, command, record)


def _in_the_groups_zone(group: Group, night: Night) -> Night:
    day = night.sittings and day_of(group, night.sittings.began)
    return night._replace(day=date.fromisoformat(day)) if day else night


def who_is_who(
    group: Group,
    known: Known,
    kept: Sequence[Kept],
    nights: Sequence[Night],
    unit: int,
    chosen: Mapping[str, str],
    *,
    house: bool = True,
) -> dict[str, str]:
    """Who each name is: as chosen, else as in an earlier import, else whoever has that name.

    With `house`, a name such as "Rake" is not a player's.
    """
    names = list(dict.fromkeys(name for night in nights for name in night.nets))
    for name in chosen if names else ():
        if likeness(name) not in map(likeness, names):
            hint = did_you_mean(name, [it.lower() for it in names])
            nobody = tr("Nobody in the file is called {name}.", name=repr(name))
            raise RefusedError(joined([nobody, hint], ""))

    strangers = [name for name in names if not joining.named(group, name)]
    unwanted = left_out_before(kept, nights, unit)
    given = {
        likeness(it): NOBODY
        for it in strangers
        if (house and is_the_house(it)) or likeness(it) in unwanted
    }
    by_id = {
        id: name_of(group, group.imports[it.id[0]].people[name])
        for it in kept
        for id, name in it.stored.get("ids", {}).items()
        if it.id
    }
    for number, logged in logged_nights(group, known.records):
        people = group.imports[number].people
        by_id |= {id: name_of(group, people[name]) for id, name in logged["ids"].items()}
    for night in nights:
        for id, name in night.sittings.names.items() if night.sittings else ():
            given |= {likeness(name): by_id[id]} if id in by_id and name in strangers else {}
    for number, made in group.imports.items():
        if not made.undone:
            given |= {likeness(it): NOBODY for it in known.records[number].get("left_out", ())}
            given |= {likeness(name): name_of(group, id) for name, id in made.people.items()}
    given |= {likeness(name): other for name, other in chosen.items()}
    meant = {name: given.get(likeness(name), name[: limits.NAME].strip()) for name in names}
    found = {name: joining.named(group, other) for name, other in meant.items()}
    return {name: name_of(group, id) if id else meant[name] for name, id in found.items()}


def _ask_about_cents(nights: Sequence[Night], currency: str, interview: Interview) -> None:
    """Poker Now writes a game with cents as whole numbers, just as it does one without."""
    nets = [net for night in nights if night.sittings for net in night.nets.values()]
    if any(nets) and not any(net % 1 for net in nets):
        best = max(nets, key=abs)
        options = {str(unit): money(in_cents(best, unit), currency, True) for unit in (1, 100)}
        question = tr(
            "Are Poker Now's amounts cents? Its largest result is {amount}, which means:",
            amount=format(best, "+.0f"),
        )
        interview.ask("unit", question, options)


def _without_uneven(
    fresh: Sequence[Fresh], who: Mapping[str, str], unit: int, currency: str, interview: Interview
) -> list[Fresh]:
    """A night adds up if its players' results do, or do with what went to nobody."""
    even, uneven = [], []
    for it in fresh:
        nets = it.night.nets
        players = sum((net for name, net in nets.items() if who[name] != NOBODY), Decimal())
        others = sum((net for name, net in nets.items() if who[name] == NOBODY), Decimal())
        if in_cents(players, unit) and in_cents(abs(players) - abs(others), unit):
            amount = money(in_cents(players, unit), currency, True)
            # Translators: A night, and how far its results are from adding up to nothing.
            uneven.append(tr("{day} by {amount}", day=str(it.night.day), amount=amount))
        else:
            even.append(it)
    if not uneven:
        return even
    question = tr(
        "Wins and losses do not add up to nothing: {nights}. Is that meant?", nights=some_of(uneven)
    )
    return even if interview.ask("uneven", question, _UNEVEN) == "skip" else [*fresh]


def _stored(fresh: Fresh, who: Mapping[str, str], unit: int) -> Json:
    night = fresh.night
    players = sorted(name for name in night.nets if who[name] != NOBODY)
    stored: Json = {
        "date": night.day.isoformat(),
        "tournament": night.tournament,
        "for_money": night.for_money,
        "results": [[it, in_cents(night.nets[it], unit), night.places.get(it)] for it in players],
        # What those replaced stays replaced, even if they are undone.
        "replaces": [id for it in fresh.replaces for id in (it.id, *it.stored.get("replaces", ()))],
    }
    if about := night.sittings:
        ids = {id: name for id, name in about.names.items() if name in players}
        stored |= {"sittings": about.keys, "progress": about.progress, "ids": ids}
    return stored


def preview_of_names(
    group: Group, nights: Sequence[Json], who: Mapping[str, str], currency: str
) -> list[Json]:
    totals: Counter[str] = Counter()
    for night in nights:
        totals.update({name: cents for name, cents, _ in night["results"]})
    paying = {name for it in nights if it["for_money"] for name, _, _ in it["results"]}
    return [
        {"name": name, "as": who[name], "new": not joining.named(group, who[name]), "cents": cents}
        | {"money": money(cents, currency, signed=True) if name in paying else ""}
        for name, cents in sorted(totals.items())
    ]
