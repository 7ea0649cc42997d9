"""A tournament's record: a list of events, from which places, bounties and seats all follow.

Nothing that follows is stored. So a corrected record is the very one that would have been kept had
the mistake never been made, lots included.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self
from zlib import crc32

from homegame.session.currency import equal_shares
from homegame.session.formats.tournaments import icm, seat_plan
from homegame.session.formats.tournaments.events import (
    Bought,
    Event,
    Knockout,
    PrizeDeal,
    SeatDraw,
    SeatMove,
    Selling,
    Withdrawal,
)
from homegame.session.formats.tournaments.seat_plan import Lots, Plan


def deal_in_cents(deal: PrizeDeal, prizes: Sequence[int], unit: int) -> dict[str, int]:
    """What a deal gives each of its players, in multiples of `unit`."""
    stacks, units = [stack for _, stack in deal.stacks], [prize // unit for prize in prizes]
    shares = (
        icm.in_proportion(stacks, units) if deal.by == "cents" else icm.deal(stacks, units, deal.by)
    )
    return {id: share * unit for id, share in zip(deal.people, shares, strict=True)}


class Entrant(NamedTuple):
    rebuys: int = 0
    add_on: bool = False


@dataclass
class Standing:
    """How a tournament stands after some events."""

    lots: Lots
    entries: dict[str, Entrant] = field(default_factory=dict)
    knockouts: list[Knockout] = field(default_factory=list)
    """Each has cost a bounty, whether or not its player came back."""
    out: dict[str, int] = field(default_factory=dict)
    """Who is out, the earliest first, each with a number that those who tied have in common."""
    plan: Plan = field(default_factory=dict)
    table_size: int = 0
    """0 until the seats are drawn."""
    selling: bool = False
    final_table_drawn: bool = False
    deal: PrizeDeal | None = None
    _last_tie: int = 0

    @property
    def left(self) -> list[str]:
        return [id for id in self.entries if id not in self.out]

    @property
    def rebuys(self) -> int:
        return sum(entry.rebuys for entry in self.entries.values())

    @property
    def decided(self) -> bool:
        return self.deal is not None or len(self.left) < 2

    def add(self, event: Event) -> None:
        match event:
            case Bought(id, what):
                rebuys, add_on = self.entries.get(id, Entrant())
                self.entries[id] = Entrant(rebuys + (what == "rebuy"), add_on or what == "add_on")
                self.out.pop(id, None)
            case Knockout():
                self._knock_out(event)
            case Withdrawal(id):
                self._withdraw(id)
            case SeatDraw(size, seats):
                self.table_size = size
                self.plan = dict(seats) or seat_plan.draw(self.left, size, self.lots)
            case SeatMove(id, big_blind):
                self.plan = seat_plan.balanced(self.plan, id, big_blind, self.table_size)
            case Selling():
                self.selling = event.open
            case PrizeDeal():
                self.deal = event
        if self.table_size:
            self._reseat()

    def _reseat(self) -> None:
        before, left, size = len(seat_plan.sizes(self.plan)), self.left, self.table_size
        self.plan = seat_plan.for_players(self.plan, left, size, self.lots, self.selling)
        if before > 1 and len(seat_plan.sizes(self.plan)) == 1 and not self.final_table_drawn:
            self.plan, self.final_table_drawn = seat_plan.draw(left, size, self.lots), True

    def _knock_out(self, knockout: Knockout) -> None:
        self.knockouts.append(knockout)
        self._last_tie += not knockout.tied
        if knockout.puts_out:
            self.out[knockout.person] = self._last_tie
        if knockout.rebuy:
            self.add(Bought(knockout.person, "rebuy"))

    def _withdraw(self, id: str) -> None:
        del self.entries[id]
        self.out.pop(id, None)
        self.knockouts = [
            replace(one, by=tuple(by for by in one.by if by != id))
            for one in self.knockouts
            if one.person != id
        ]

    def places(self, prizes: Sequence[int], unit: int) -> dict[str, tuple[int, int]]:
        """Each player's place and prize. Those who are left share first place and its prizes."""
        ties: dict[int, list[str]] = {}
        for id, tie in self.out.items():
            ties.setdefault(tie, []).append(id)
        dealt = deal_in_cents(self.deal, prizes, unit) if self.deal else {}
        first = [[id] for id in dealt] or [self.left]
        found, place = dict[str, tuple[int, int]](), 0
        for group in filter(None, [*first, *reversed(ties.values())]):
            parts = equal_shares(sum(prizes[place : place + len(group)]), len(group), unit)
            found |= {id: (place + 1, dealt.get(id, n)) for id, n in zip(group, parts, strict=True)}
            place += len(group)
        return found

    def bounties(self, bounty: int, unit: int) -> dict[str, int]:
        """The cents that each has won in bounties. Whoever is left keeps their own."""
        won = dict.fromkeys(self.entries, 0) | dict.fromkeys(self.left, bounty)
        for one in self.knockouts:
            takers = one.by or (one.person,)
            for id, cents in zip(takers, equal_shares(bounty, len(takers), unit), strict=True):
                won[id] += cents
        return won

    def bounties_paid(self, id: str) -> int:
        """One with the entry, and one each time that they came back."""
        return sum(one.person == id for one in self.knockouts) + (id not in self.out)


@dataclass(frozen=True)
class TournamentRecord:
    seed: str
    """Of its lots. It is told to nobody."""
    events: tuple[Event, ...] = ()

    def plus(self, *events: Event) -> Self:
        return replace(self, events=(*self.events, *events))

    def with_ties(self, ranks: Mapping[str, int]) -> Self:
        """With the last knockouts of these players at its end, the highest `rank` out first.

        Those of one rank tie. Anyone who has come back since is left as they are.
        """
        found = {
            it.person: (at, it) for at, it in enumerate(self.events) if isinstance(it, Knockout)
        }
        out = sorted(
            ranks.keys() & self.standing.out.keys(), key=lambda id: (-ranks[id], found[id][0])
        )
        moved = {found[id][0] for id in out}
        kept = [event for at, event in enumerate(self.events) if at not in moved]
        for at, id in enumerate(out):
            kept.append(replace(found[id][1], tied=at > 0 and ranks[out[at - 1]] == ranks[id]))
        return replace(self, events=tuple(kept))

    @cached_property
    def standing(self) -> Standing:
        """It is shared, so add nothing to it."""
        standing = Standing(Lots(self.seed))
        for event in self.events:
            standing.add(event)
        return standing

    @cached_property
    def revision(self) -> str:
        """Names these very events, so that a correction is not made to others in their places."""
        return f"{crc32(repr(self.events).encode()):x}"
