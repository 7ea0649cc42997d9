"""Routes for past hands: finding and starring them, one hand's details, and files of many."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from functools import cache
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from homegame.group import RefusedError
from homegame.group.money.seasons import season_of
from homegame.group.money.standings import counts, date_of
from homegame.group.views import history, own_hands
from homegame.group.views.hand_list import Filters, Indexed, indexed, list_hands
from homegame.group.views.own_hands import Form, OwnHand
from homegame.group.views.worth import HandWorth, hand_worth
from homegame.language import tr
from homegame.server import marks
from homegame.server.dependencies import (
    AtTable,
    FinishedHand,
    MaybeNumber,
    Number,
    TableRequest,
    as_download,
    as_json,
    as_spreadsheet,
    finished_hand,
    read_body,
)
from homegame.server.readers import READER
from homegame.session.ledger_types import Ledger
from homegame.table.state import Json

router = APIRouter(prefix="/api/tables/{table}")
Id = Annotated[str, Query(max_length=100)]
MaybeNight = Annotated[int | None, Query(ge=-(10**9), le=10**9)]
SeasonId = Annotated[str, Query(max_length=64)]
_AT_ONCE = 100
"""So many hands are one job, which keeps a season of any length within a job's time."""


class _Star(BaseModel):
    on: bool = True


async def _index(at: TableRequest, night: int | None) -> list[Indexed]:
    """Tonight's hands are read afresh. Those of other nights are read once for all who ask."""
    reading, tonight = at.house.reading, at.group.session.number

    def read(night: int | None) -> list[Indexed]:
        hands = at.past.finished_hands(night)
        return [indexed(it) for it in hands if night is not None or it["night"] != tonight]

    if night is not None:
        return await reading.run(read, night)
    earlier = await reading.remember((at.past.moment, "hands"), read, None)
    return [*earlier, *await reading.run(read, tonight)]


@router.get("/past-hands")
async def past_hands(
    at: AtTable,
    night: MaybeNight = None,
    person: Id = "",
    game: Id = "",
    least: Annotated[int, Query(ge=0)] = 0,
    only: Literal["", "starred", "shared"] = "",
    after: MaybeNumber = None,
) -> Response:
    index, past = await _index(at, night), at.past

    def look() -> Response:
        starred = marks.starred(past, at.person)
        among = starred if only == "starred" else None
        if only == "shared":
            among = {it.hand for it in marks.shares(past) if may_withdraw(at, it)}
        filters, worth = Filters(person, game, least, among, after), cache(past.chip_worth)
        found = list_hands(at.group, at.actor, index, filters, starred, past.hand, night, worth)
        return as_json(found)

    return await at.house.reading.run(look)


def may_withdraw(at: TableRequest, share: marks.ReplayLink) -> bool:
    return at.is_own_host or at.group.current_id(share.by) == at.person


@router.post("/hands/{number}/star")
async def star(request: Request, at: AtTable, number: Number) -> Response:
    person, body = at.member(), await read_body(request, at.house, _Star)
    await finished_hand(at, number)
    await asyncio.to_thread(marks.star, at.past, person, number, body.on)
    return as_json({"starred": body.on})


@router.get("/hands")
async def hands(
    at: AtTable,
    night: MaybeNumber = None,
    before: MaybeNumber = None,
    limit: Annotated[int, Query(ge=1, le=500)] = 50,
) -> Response:
    return as_json(await asyncio.to_thread(at.past.latest_hands, night, limit, before))


@router.get("/hands/{number}")
async def hand(at: AtTable, data: FinishedHand) -> Response:
    worth = {"worth": await _worth(at, data)}
    return await at.house.reading.run(
        lambda: as_json(history.tell_hand(data, at.group, at.actor) | worth)
    )


async def _worth(at: TableRequest, data: Json) -> HandWorth:
    return hand_worth(data, await asyncio.to_thread(at.past.chip_worth, data["summary"]["night"]))


async def _worked_out(at: TableRequest, work: Callable[..., Any], data: Json, *more: int) -> Any:
    # The record is part of the key because showing cards afterwards rewrites it.
    key = at.table, data["summary"]["number"], work, more, at.actor.token, at.person
    asked = data, at.group, at.actor, *more
    return await at.house.guessing.remember((key, hash(repr(data))), work, *asked)


@router.get("/hands/{number}/odds")
async def hand_odds(
    at: AtTable, data: FinishedHand, step: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> Response:
    return as_json(await _worked_out(at, history.hand_odds, data, step))


@router.get("/hands/{number}/coach")
async def coach(at: AtTable, data: FinishedHand) -> Response:
    advice, worth = await _worked_out(at, history.coach, data), await _worth(at, data)
    return as_json([{**it, "worth": worth} for it in advice])


@router.get("/hands/{number}/{form}")
async def export(at: AtTable, number: Number, form: Literal["script", "phh"]) -> Response:
    asked = await finished_hand(at, number), at.group, at.actor, form
    return as_download(*await at.house.reading.run(history.export_hand, *asked))


# All of a person's hands of a night or a season, for other programs


@router.get("/my-hands")
async def what_is_there(
    at: AtTable, night: MaybeNight = None, season: SeasonId = "all"
) -> Response:
    count, reasons = 0, defaultdict(list)
    async for hands in _own_hands(at, night, season):
        count += len(hands)
        for form, game, why, number in await at.house.guessing.run(own_hands.left_out, hands):
            reasons[form, game, why].append(number)
    left_out = [
        {"file": form, "game": game, "why": why, "hands": numbers}
        for (form, game, why), numbers in reasons.items()
    ]
    return as_json({"hands": count, "left_out": left_out})


@router.get("/my-hands/{form}")
async def download(
    at: AtTable, form: Form, night: MaybeNight = None, season: SeasonId = "all"
) -> Response:
    parts = [
        await at.house.guessing.run(own_hands.written, hands, form, READER.get())
        async for hands in _own_hands(at, night, season)
    ]
    if not any(parts):
        raise RefusedError(tr("None of your hands can go into that file."), "not-found")
    text = own_hands.heading_of(form) + "".join(parts)
    name = "my" if night is None else f"night-{night}" if night > 0 else "imported"
    if form.endswith(".csv"):
        return as_spreadsheet(f"{name}-{form.removesuffix('.csv')}", text)
    return as_download(f"{name}-hands-{form}", text)


async def _own_hands(
    at: TableRequest, night: int | None, season: str
) -> AsyncIterator[list[OwnHand]]:
    """The oldest first, a few at a time."""
    past, group, me, reading = at.past, at.group, at.member(), at.house.reading
    chosen = season_of(group, season)

    def numbers_of(ledger: Ledger) -> list[int]:
        hands = past.finished_hands(ledger["night"])
        return [it["number"] for it in hands if own_hands.was_dealt_in(it, group, me)]

    def read(numbers: Sequence[int], ledger: Ledger) -> list[OwnHand]:
        return [OwnHand.of(past.hand(number), ledger, group, at.actor) for number in numbers]

    ledgers = await reading.run(past.nights_with_hands)
    for ledger in sorted(ledgers, key=date_of):
        if counts(ledger, chosen) if night is None else ledger["night"] == night:
            numbers = await reading.run(numbers_of, ledger)
            for first in range(0, len(numbers), _AT_ONCE):
                yield await reading.run(read, numbers[first : first + _AT_ONCE], ledger)
