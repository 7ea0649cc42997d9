"""Replayed hands of any source as PokerStars' text, or as one `.phhs` file."""

import re
import tomllib
from decimal import Decimal
from typing import Any

import tomli_w

from homegame.errors import GameError
from homegame.records.fields import CURRENCY_SIGNS
from homegame.records.logs.hand import CENTS
from homegame.records.outcome import Outcome
from homegame.records.phh.export import export_phh
from homegame.records.pokerstars.writing import HandWriter, Heading, unique_number
from homegame.records.story import in_units
from homegame.records.viewer_copy import Viewer

_NO_DATE = 946_746_000
"""Noon on the first day of 2000, since the format has to give one."""


def as_pokerstars(outcome: Outcome, number: int) -> str:
    """Raises `GameError`, with why, if the format cannot say the hand."""
    replay, logged = outcome.finished(), outcome.logged
    if replay.shown_unknown():
        raise GameError("A card that was shown is not recorded.")
    if outcome.scale > CENTS:
        raise GameError("Its amounts are finer than a cent.")
    first = replay.moments[0].state
    hidden = {seat for seat, _ in replay.unknown}
    own = [seat for seat in first.live if seat not in hidden]
    heading = Heading(number, _NO_DATE, "homegame", Decimal(1) / outcome.scale)
    if logged:
        own = [seat for seat in own if seat == outcome.viewer]
        label = int(outcome.label) if outcome.label.isdecimal() else number
        heading = heading._replace(
            number=unique_number(logged.at, label) if label < 10**6 else label,
            at=logged.at or _NO_DATE,
            table=logged.table or heading.table,
            currency=logged.currency if logged.currency in CURRENCY_SIGNS.values() else "",
        )
    facts = [fact for moment in replay.moments for fact in moment.facts]
    return HandWriter(first.game, first.names, first.brought, facts, own, heading).text()


def as_phh(outcome: Outcome, number: int) -> str:
    """The hand under the header `[number]`. Raises `GameError`, with why, if PHH cannot say it."""
    replay = outcome.finished()
    if replay.site_rule:
        raise GameError("It follows a rule of its site that PHH does not have.")
    first = replay.moments[0].state
    # A stand-in for `??` is never shown, so a viewer's copy leaves it unknown.
    viewer: Viewer = outcome.viewer if replay.unknown else "all"
    text = export_phh(first.game, first.names, first.brought, (), replay.replies, viewer)
    hand = {key: _in_units(value, outcome.scale) for key, value in tomllib.loads(text).items()}
    hand["actions"] = [
        re.sub(r"(?<=cbr )\d+", lambda chips: in_units(int(chips[0]), outcome.scale), action)
        for action in hand["actions"]
    ]
    if outcome.label.isdecimal():
        hand["hand"] = int(outcome.label)
    return tomli_w.dumps({str(number): hand}, indent=2)


def _in_units(value: Any, scale: int) -> Any:
    if isinstance(value, list):
        return [_in_units(each, scale) for each in value]
    return value / scale if type(value) is int and scale > 1 else value
