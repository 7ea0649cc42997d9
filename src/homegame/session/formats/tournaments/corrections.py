"""Correcting the record of a tournament with real cards, until the next night begins.

A correction only rewrites the list of events, and is refused if they could then not have happened.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from homegame.language import Message, tr
from homegame.session.change import SessionChange
from homegame.session.formats.tournaments.commands import People, tonight
from homegame.session.formats.tournaments.events import (
    Bought,
    Event,
    Knockout,
    PrizeDeal,
    SeatDraw,
    SeatMove,
    Selling,
    Withdrawal,
    renamed,
)
from homegame.session.formats.tournaments.real_cards import TournamentClock
from homegame.session.formats.tournaments.record import Standing
from homegame.session.formats.tournaments.seat_plan import Lots
from homegame.table import limits
from homegame.table.commands import Command, Id
from homegame.table.errors import RefusedError

Position = Annotated[int, Field(ge=0, le=10**4)]
"""An index in the record that the command's `revision` names."""


class WriteEvent(Command):
    type: Literal["write_event"] = "write_event"
    revision: Id
    replaces: Position | None = None
    before: Position | None = None
    """With none, it takes the place of the one that it replaces, or else goes last."""
    what: Literal["entry", "rebuy", "add_on", "knockout"]
    person: Id
    by: People = Field(default_factory=list)
    tied: bool = False
    rebuy: bool = False


def _as_corrector(change: SessionChange, revision: str | None = None) -> TournamentClock:
    change.check_host()
    now = tonight(change)
    if now.called_off:
        raise RefusedError(tr("The tournament was called off."))
    if revision not in (None, now.record.revision):
        raise RefusedError(tr("The record has changed since. Look at it again."), "stale")
    return now


def _event_at(events: Sequence[Event], at: int) -> Event:
    if at >= len(events) or isinstance(events[at], Selling):
        raise RefusedError(tr("The record has no such line."))
    return events[at]


def strike_event(change: SessionChange, revision: Id, event: Position) -> None:
    now = _as_corrector(change, revision)
    events = now.record.events
    struck = _event_at(events, event)
    _say(change, tr("The host took back {event}."), struck)
    if isinstance(struck, Bought) and struck.kind == "entry":
        _take_up(change, now, _without_entry(events, event, struck.person))
    else:
        _take_up(change, now, _without(events, event))


def write_event(change: SessionChange, command: WriteEvent) -> None:
    now, id = _as_corrector(change, command.revision), command.person
    events, at = list(now.record.events), len(now.record.events)
    new: Bought | Knockout
    if command.what == "knockout":
        new = Knockout(id, tuple(dict.fromkeys(command.by)), command.tied, command.rebuy)
        if not now.started:
            raise RefusedError(tr("Start the clock first."))
        if now.structure.bounty and not new.by:
            raise RefusedError(tr("Say who takes the bounty."))
    else:
        new = Bought(id, command.what)
    if change.is_bot(id):
        raise RefusedError(tr("A bot cannot hold real cards."))
    before = None if command.before is None else min(command.before, len(events))
    if command.replaces is None:
        _say(change, tr("The host added {event} to the record."), new)
        events.insert(at if before is None else before, new)
    else:
        old = _event_at(events, at := command.replaces)
        if not isinstance(old, Bought | Knockout) or old.kind == "entry":
            raise RefusedError(tr("That line can be taken back, but not changed."))
        _say(change, tr("The host corrected {event}."), old)
        if isinstance(old, Knockout) and isinstance(new, Knockout):
            # A knockout that was recorded the wrong way round has its two names exchanged.
            by = tuple(dict.fromkeys(old.person if one == id else one for one in new.by))
            new = replace(new, by=by, stays=old.stays and old.person == id and not new.rebuy)
            if old.puts_out and new.puts_out:
                events[at + 1 :] = _played_on_as(events[at + 1 :], id, old.person)
        if before in (None, at, at + 1):
            events[at] = new
        else:
            assert before is not None
            events = _without(events, at)
            events.insert(before - (before > at), new)
    _take_up(change, now, events)


def correct_entry(
    change: SessionChange,
    person: Id,
    entered: bool = True,
    rebuys: Annotated[int, Field(ge=0, le=100)] = 0,
    add_on: bool = False,
    still_in: bool = False,
) -> None:
    """Says how an entry should stand, and takes back or adds the events that differ.

    `still_in` takes back their last knockout.
    """
    now = _as_corrector(change)
    if person not in now.entries:
        raise RefusedError(tr("{name} is not entered.", name=change.name(person)))
    events = list(now.record.events)
    entry_at = max(at for at, event in enumerate(events) if event == Bought(person, "entry"))
    if not entered:
        if now.started and now.left == [person]:
            raise RefusedError(tr("The winner's entry cannot be cancelled."))
        change.say(tr("{name} is no longer entered.", name=change.name(person)))
        # Once others have their seats by it, taking the entry back would move them all.
        seated_by_it = any(
            isinstance(one, SeatDraw | Knockout | SeatMove) for one in events[entry_at:]
        )
        cancelled = [*events, Withdrawal(person)]
        _take_up(
            change, now, cancelled if seated_by_it else _without_entry(events, entry_at, person)
        )
        return

    def theirs(kind: str) -> list[int]:
        own = (at for at in range(entry_at, len(events)) if _person(events[at]) == person)
        return [at for at in own if kind in _kinds(events[at])]

    if still_in and person not in now.left:
        events = _without(events, theirs("knockout")[-1])
    wanted: dict[Literal["rebuy", "add_on"], int]
    wanted = {"rebuy": rebuys, "add_on": int(add_on)}
    for what, count in wanted.items():
        for at in reversed(theirs(what)[count:]):
            events = _without(events, at)
        # One that was missed goes before their last knockout, so that it brings nobody back.
        still_out = person not in now.left and not still_in
        at = theirs("knockout")[-1] if still_out else len(events)
        events[at:at] = [Bought(person, what)] * (count - len(theirs(what)))
    change.say(tr("The host corrected {name}'s entry.", name=change.name(person)))
    _take_up(change, now, events)


def _person(event: Event) -> str | None:
    return None if isinstance(event, SeatDraw | Selling | PrizeDeal) else event.person


def _kinds(event: Event) -> tuple[str, ...]:
    return ("knockout", "rebuy") if isinstance(event, Knockout) and event.rebuy else (event.kind,)


def _without(events: Sequence[Event], at: int) -> list[Event]:
    """The events without one. Whoever tied with it does not come to tie with an earlier one."""
    gone, kept = events[at], [*events[:at], *events[at + 1 :]]
    if isinstance(gone, Knockout) and not gone.tied:
        for later, event in enumerate(kept[at:], at):
            if isinstance(event, Knockout):
                kept[later] = replace(event, tied=False)
                break
    return kept


def _without_entry(events: Sequence[Event], at: int, id: str) -> list[Event]:
    """Without an entry and all that its player did with it."""
    kept = list(events)
    ends = (n for n in range(at, len(kept)) if kept[n] == Withdrawal(id))
    for later in range(next(ends, len(kept) - 1), at - 1, -1):
        if _person(event := kept[later]) == id:
            kept = _without(kept, later)
        elif isinstance(event, Knockout):
            kept[later] = replace(event, by=tuple(by for by in event.by if by != id))
    return kept


def _played_on_as(events: Sequence[Event], out: str, playing: str) -> list[Event]:
    """The events after a knockout that named `playing` in place of `out`.

    The record could offer only the wrong one of the two from then on. So until either rebuys,
    what it says that `out` did was done by `playing`.
    """
    corrected = list(events)
    for at, event in enumerate(events):
        if event == Bought(playing, "rebuy"):
            corrected[at] = Bought(out, "rebuy")
        if event in (Bought(playing, "rebuy"), Bought(out, "rebuy")):
            break
        corrected[at] = renamed(event, out, playing)
    return corrected


def _why_impossible(change: SessionChange, standing: Standing, event: Event) -> str:
    """Why an event could not come next. Empty if it could."""
    if not isinstance(event, Bought | Knockout | Withdrawal):
        return ""
    id, name, left = event.person, change.name(event.person), standing.left
    if event.kind == "entry":
        if len(standing.entries) >= limits.ENTRANTS:
            return tr("This tournament takes at most {most} players.", most=limits.ENTRANTS)
        return tr("{name} would be entered twice.", name=name) if id in standing.entries else ""
    if id not in standing.entries:
        return tr("{name} would not be entered by then.", name=name)
    if event.kind == "add_on" and (standing.entries[id].add_on or id not in left):
        return tr("{name} would take the add-on twice, or while out.", name=name)
    if isinstance(event, Knockout):
        if id not in left:
            return tr("{name} would go out twice, with no rebuy between.", name=name)
        if len(left) < 2:
            return tr("{name} would go out with nobody else left.", name=name)
        for by in event.by:
            if by == id or by not in left:
                words = tr("{taker} would not be in play to take {name}'s bounty.")
                return words.fill(taker=change.name(by), name=name)
    return ""


def _take_up(change: SessionChange, now: TournamentClock, events: Sequence[Event]) -> None:
    """Makes these events the record, or refuses them if they could not have happened.

    A deal stands while the same players are left, and an ended night with no winner opens again.
    """
    deal = next((event for event in events if isinstance(event, PrizeDeal)), None)
    standing, kept = Standing(Lots(now.record.seed)), list[Event]()
    for event in events:
        if why := _why_impossible(change, standing, event):
            raise RefusedError(tr("That does not fit the rest of the record. {why}", why=why))
        if isinstance(event, Knockout) and not standing.knockouts:
            kept.append(replace(event, tied=False))
        elif not isinstance(event, PrizeDeal):
            kept.append(event)
        standing.add(event)
    if standing.rebuys > max(limits.REBUYS, now.standing.rebuys):
        raise RefusedError(tr("A tournament takes at most {most} rebuys.", most=limits.REBUYS))
    if now.started and not standing.left:
        raise RefusedError(tr("That would leave nobody to win."))
    if now.started and not standing.plan:
        raise RefusedError(tr("Everyone needs a seat, so the only draw cannot be taken back."))
    if deal and set(deal.people) == set(standing.left):
        kept.append(deal)
    elif deal or (now.proposal and now.proposal.deal and tuple(kept) != now.record.events):
        change.say(tr("The deal is off, as its figures no longer hold."))
        now = now.put(change, proposal=None)
    now = now.with_record(change, replace(now.record, events=tuple(kept)))
    if change.session.ended and now.started and not now.standing.decided:
        change.enter_everywhere("waiting")
        change.say(tr("The tournament has no winner yet, so the night is open again."))


def _say(change: SessionChange, words: Message, event: Event) -> None:
    """Tells the table of a correction, with the event's name in the blank `{event}`."""
    # Translators: each is a line of a tournament's record, as in "The host corrected Ann's rebuy."
    line = {
        "draw": tr("the draw for seats"),
        "deal": tr("the deal"),
        "entry": tr("{name}'s entry"),
        "rebuy": tr("{name}'s rebuy"),
        "add_on": tr("{name}'s add-on"),
        "knockout": tr("{name}'s knockout"),
        "withdrawal": tr("the cancelling of {name}'s entry"),
        "move": tr("{name}'s move"),
    }[event.kind]
    id = _person(event)
    change.say(words.fill(event=line.fill(name=change.name(id)) if id else line))
