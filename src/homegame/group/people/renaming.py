"""Renaming a person or the group, and giving stored hands and ledgers today's names."""

from collections.abc import Callable
from operator import add
from typing import Any

from homegame.group.change import Change
from homegame.group.money.dates import day_of
from homegame.group.people import joining
from homegame.group.state import Group
from homegame.language import from_stored, listed, tr, trn
from homegame.session.ledger import combined_rows
from homegame.session.ledger_types import Ledger
from homegame.table import limits
from homegame.table.commands import Id, TypedText
from homegame.table.errors import RefusedError
from homegame.table.names import clean, likeness, person_name
from homegame.table.records import winnings
from homegame.table.state import Json


def rename(change: Change, name: TypedText, person: Id | None = None) -> None:
    id = person or change.me()
    if id != change.me():
        change.check_host()
    if change.is_bot(id):
        raise RefusedError(tr("A bot keeps its name."))
    old, new = change.name(id), person_name(name)
    if joining.named(change.group, new) != id:
        joining.check_free(change, new)
    if any(likeness(change.name(other)) == likeness(new) for other in change.group.merges):
        raise RefusedError(
            tr("{name} was merged. To keep that name, part the two and merge again.", name=new)
        )
    if new != old:
        change.update_person(id, name=new)
        joining.decline_taken_names(change)
        change.say(tr("{old} is now called {name}.", old=old, name=new))


def rename_table(change: Change, name: TypedText) -> None:
    change.check_host()
    cleaned = clean(name, tr("A table's name"), limits.TITLE)
    if cleaned != change.group.name:
        change.group.name = cleaned
        change.say(tr("The table is now called {name}.", name=cleaned))


def renamed_summary(group: Group, summary: Json, merge: bool = True) -> Json:
    """A stored summary as it is read: in words, and with merged people under one id if `merge`."""
    if merge and group.merges:
        summary = _merged_summary(group, summary)
    if figures := summary.get("figures"):
        each = {id: _with_hand_named(own) for id, own in figures["people"].items()}
        summary = {**summary, "figures": {**figures, "people": each}}
    if summary["voided"]:
        return {**summary, "text": from_stored(summary["text"])}
    if took := summary.get("took"):
        names = listed(group.people[group.current_id(id)].name for id in took)
        words = trn("{names} took the pot.", "{names} shared the pot.", len(took), names=names)
        return {**summary, "text": words}
    text = winnings(
        (group.people[group.current_id(id)].name, net) for id, net in summary["net"].items()
    )
    return {**summary, "text": text}


def _with_hand_named(own: Json) -> Json:
    shown = {side: own[side] for side in ("hand", "low") if own.get(side)}
    return own | {side: {**it, "name": from_stored(it["name"])} for side, it in shown.items()}


def _merged_summary(group: Group, summary: Json) -> Json:
    def by_person(values: Json, both: Callable[[Any, Any], Any]) -> Json:
        found: Json = {}
        for id, value in values.items():
            id = group.current_id(id)
            found[id] = both(found[id], value) if id in found else value
        return found

    merged = {
        **summary,
        "dealer": group.current_id(summary["dealer"]),
        "net": by_person(summary["net"], add),
        "chips": by_person(summary["chips"], lambda one, other: list(map(add, one, other))),
    }
    if figures := summary.get("figures"):
        each = by_person(figures["people"], _both_figures)
        merged["figures"] = {**figures, "people": each}
    return merged


def _both_figures(one: Json, other: Json) -> Json:
    return {**one, **other, "did": one["did"] + other["did"], "won": one["won"] + other["won"]}


def renamed_hand(group: Group, data: Json) -> Json:
    """A stored hand under today's names. Its ids stay, as they decide who sees which cards."""
    merged = [group.current_id(id) for id in data["people"]]
    names = [
        group.people[now if merged.count(now) == 1 else then].name
        for then, now in zip(data["people"], merged, strict=True)
    ]
    return {**data, "names": names, "summary": renamed_summary(group, data["summary"], merge=False)}


def renamed_ledger(group: Group, ledger: Ledger) -> Ledger:
    """A ledger under today's names, with one row for merged people, and with its day."""
    rows = combined_rows(ledger["rows"], group.current_id, group.people)
    date = ledger.get("date") or day_of(group, ledger.get("began") or ledger.get("at", 0))
    return {**ledger, "name": group.name, "rows": rows, "date": date}
