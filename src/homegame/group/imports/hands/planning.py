"""What importing a log would do to a group: who its names are, and which hands are new."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, date, datetime, time
from decimal import Decimal
from itertools import groupby

from homegame.group.imports.adding import AddImport
from homegame.group.imports.choices import NOBODY, Interview, some_of
from homegame.group.imports.hands import nights as logged
from homegame.group.imports.hands.reading import Glimpse, LogReading
from homegame.group.imports.hands.storing import HandPlace
from homegame.group.imports.nights import Night, Sittings
from homegame.group.imports.planning import ImportPlan, preview_of_names, who_is_who
from homegame.group.imports.repeats import Known, kept_nights
from homegame.group.money.dates import day_of
from homegame.group.people import joining
from homegame.group.state import Group
from homegame.language import tr, trn
from homegame.table.errors import RefusedError
from homegame.table.names import clean, likeness
from homegame.table.state import Json

_BETWEEN_NIGHTS = 6 * 3600


def plan_log(group: Group, known: Known, reading: LogReading) -> ImportPlan:
    interview, number = reading.interview, len(group.imports) + 1
    who = _who(group, known, reading)
    hands, repeats = _fresh(group, known, _with_times(reading.hands, interview))
    hands = _among_players(hands, who, interview)
    people = _people(group, number, {name: who[name] for it in hands for name in it.players})
    nights, places = [], list[HandPlace]()
    for at, some in enumerate(_nights(hands)):
        night = _night(group, logged.night_number(number, at), some, reading)
        for hand in some:
            seats = [people[name] for name in hand.players]
            stored_as = logged.hand_number(number, len(places))
            places.append(HandPlace(hand.index, stored_as, night["night"], hand.at, seats))
        nights.append(night)
    counted = _counted(group, known, nights, people, interview)
    if repeats:
        interview.note(
            trn(
                "Left out, as the group has it: {n} hand.",
                "Left out, as the group has them: {n} hands.",
                repeats,
            )
        )
    left_out = sorted(name for name in who if who[name] == NOBODY)
    currency = next((it["currency"] for it in nights if it["currency"]), "")
    preview = {
        "nights": [{"date": it["date"], "players": len(it["nets"])} for it in nights],
        **{"hands": len(places), "known": 0, "left_out": left_out, **interview.to_json()},
        "names": preview_of_names(
            group, [_results(it, it in counted) for it in nights], who, currency
        ),
        **{"currency": currency, "unit": interview.choices.unit or 0},
        "whole_chips": any(it.scale == 1 and not it.tournament for it in hands),
        **{"encoding": reading.encoding, "sheets": [], "grids": []},
    }
    names = {name: who[name] for name in people}
    file = interview.choices.file
    command = AddImport(number=number, file=file, nights=len(nights), names=names, ids=people)
    record = {"nights": [], "logged": nights, "currency": currency, "left_out": left_out}
    return ImportPlan(preview, command, record, places, group.session.serial)


def _who(group: Group, known: Known, reading: LogReading) -> dict[str, str]:
    names = dict.fromkeys((name for hand in reading.hands for name in hand.players), Decimal())
    everyone = Night(date.min, names, sittings=Sittings(0, [], [], reading.ids))
    kept = list(kept_nights(group, known))
    chosen = reading.interview.choices.names
    return who_is_who(group, known, kept, [everyone], 100, chosen, house=False)


def _with_times(hands: Sequence[Glimpse], interview: Interview) -> list[Glimpse]:
    if all(hand.at for hand in hands):
        return list(hands)
    question = tr("The file gives no date. On which day was it?")
    if not (day := interview.ask("day", question, placeholder="YYYY-MM-DD")):
        return []
    evening = datetime.combine(day, time(19), UTC).timestamp()
    return [it._replace(at=it.at or evening + it.index) for it in hands]


def _fresh(group: Group, known: Known, hands: Sequence[Glimpse]) -> tuple[list[Glimpse], int]:
    """The hands that were neither imported nor played here, and how many others there are."""
    had = {key for _, it in logged.logged_nights(group, known.records) for key in it["keys"]}
    played = known.times_of_hands({day_of(group, it.at) for it in hands})
    # Stacks can come round again, and in a log with no times they are all there is to go by.
    keys, seen = [], Counter[str]()
    for hand in hands:
        seen[hand.key] += 1
        keys.append(f"{hand.key} {seen[hand.key]}" if hand.key.startswith("0 ") else hand.key)
    by_key = {key: hand._replace(key=key) for key, hand in zip(keys, hands, strict=True)}
    fresh = [it for key, it in by_key.items() if key not in had and int(it.at) not in played]
    return sorted(fresh, key=lambda it: it.at), len(hands) - len(fresh)


def _among_players(
    hands: Sequence[Glimpse], who: Mapping[str, str], interview: Interview
) -> list[Glimpse]:
    kept = [hand for hand in hands if all(who[name] != NOBODY for name in hand.players)]
    if gone := len(hands) - len(kept):
        interview.note(
            trn(
                "{n} hand has someone who is not a player, and is left out.",
                "{n} hands have someone who is not a player, and are left out.",
                gone,
            )
        )
    for hand in kept:
        first: dict[str, str] = {}
        for name in hand.players:
            if (other := first.setdefault(likeness(who[name]), name)) != name:
                words = tr("{one} and {other} played in the same hand, so they are two people.")
                raise RefusedError(words.fill(one=other, other=name))
    return kept


def _people(group: Group, number: int, who: Mapping[str, str]) -> dict[str, str]:
    """Each name's id. The hands are stored with the command, so new people's are settled here."""
    new = [*dict.fromkeys(map(likeness, who.values()))]
    return {
        name: joining.named(group, person) or f"i{number}-{new.index(likeness(person))}"
        for name, person in who.items()
    }


def _nights(hands: Sequence[Glimpse]) -> Iterator[list[Glimpse]]:
    """A night has one kind of chips, and ends at a long pause."""

    def kind(hand: Glimpse) -> tuple[bool, int, str]:
        return hand.tournament, hand.scale, hand.currency

    for _, alike in groupby(sorted(hands, key=kind), key=kind):
        night: list[Glimpse] = []
        for hand in alike:
            if night and hand.at - night[-1].at > _BETWEEN_NIGHTS:
                yield night
                night = []
            night.append(hand)
        yield night


def _night(group: Group, number: int, hands: Sequence[Glimpse], reading: LogReading) -> Json:
    first, choices, nets = hands[0], reading.interview.choices, Counter[str]()
    for hand in hands:
        nets.update(dict(zip(hand.players, hand.nets, strict=True)))
    cents = 0 if first.tournament else 1 if first.scale > 1 else choices.unit or 0
    currency = choices.currency or first.currency or group.session.rules.currency or "$"
    return {
        **{"night": number, "date": day_of(group, first.at), "tournament": first.tournament},
        **{"began": first.at, "ended": hands[-1].at, "keys": [it.key for it in hands]},
        **{"unit_cents": cents, "currency": clean(currency, "The currency", 4) if cents else ""},
        **{"nets": dict(nets), "ids": {id: it for id, it in reading.ids.items() if it in nets}},
    }


def _counted(
    group: Group,
    known: Known,
    nights: Sequence[Json],
    people: Mapping[str, str],
    interview: Interview,
) -> list[Json]:
    """The nights whose results would go into the standings."""
    cash = [it for it in nights if not it["tournament"]]
    counted = [
        it
        for it in cash
        if not logged.has_results(
            group, known.records, known.ledgers, it, {people[name] for name in it["nets"]}
        )
    ]
    if days := [it["date"] for it in cash if it not in counted]:
        words = tr("The group has the results of {list} already, so only the hands are added.")
        interview.note(words.fill(list=some_of(days)))
    if len(cash) < len(nights):
        interview.note(tr("A tournament's hands do not say its prizes, so it adds no results."))
    return counted


def _results(night: Json, counts: bool) -> Json:
    cents = night["unit_cents"] * counts
    results = [(name, chips * cents, None) for name, chips in night["nets"].items()]
    return {"results": results, "for_money": bool(cents)}
