"""A result's pots, put together from the facts of who won what."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from homegame.engine.facts import Fact
from homegame.engine.result import Award, ShareWon
from homegame.language import tr


def awards_in(facts: Iterable[Fact], seats: Sequence[int]) -> tuple[Award, ...]:
    """The pots that the "win" facts describe. Facts name no claimants, so each pot gets `seats`."""
    awards = []
    wins = [fact for fact in facts if fact.kind == "win"]
    for source, of_pot in groupby(wins, key=lambda fact: fact.data.get("source", tr("pot"))):
        shares = []
        parts = groupby(of_pot, key=lambda f: (f.data.get("share", ""), f.data.get("why", "")))
        for (name, why), of_share in parts:
            winners = tuple((fact.seat or 0, fact.amount or 0) for fact in of_share)
            shares.append(ShareWon(name, sum(chips for _, chips in winners), winners, why))
        total = sum(share.amount for share in shares)
        awards.append(Award(source, total, tuple(seats), tuple(shares)))
    return tuple(awards)
