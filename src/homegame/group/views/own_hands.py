"""Many of one person's hands as one file for another program, with only what that person saw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from functools import cached_property
from typing import Literal, NamedTuple

import tomli_w

from homegame.engine import Fact, Game, State
from homegame.errors import GameError, HomegameError
from homegame.games import game_from_spec
from homegame.group.people.renaming import renamed_hand
from homegame.group.state import Actor, Group, who
from homegame.group.views.history import private_seat
from homegame.language import Language, tr
from homegame.records import flat
from homegame.records.fields import CURRENCY_SIGNS
from homegame.records.past import PUBLIC, PastHand, stored_facts
from homegame.records.past.replayer import empty_table
from homegame.records.phh.export import game_fields
from homegame.records.pokerstars.sayable import name_of
from homegame.records.pokerstars.writing import HandWriter, Heading, unique_number
from homegame.session.ledger import as_csv, cents_a_chip, plain_money
from homegame.session.ledger_types import Ledger
from homegame.table.state import Json

Form = Literal["pokerstars.txt", "phh.phhs", "hands.csv", "actions.csv"]
_ABOUT = ("date", "night", "hand", "time", "game", "voided", "player", "person", "me")
_MONEY = ("net_money", "currency")


class NightFacts(NamedTuple):
    """What a hand's export takes from the ledger of its night."""

    group: str
    date: str
    cents: int
    """What a chip is worth, and 0 if chips are not money."""
    currency: str

    @staticmethod
    def of(ledger: Ledger) -> "NightFacts":
        cents = cents_a_chip(ledger)
        return NightFacts(
            ledger["name"], ledger["date"], cents, ledger["currency"] if cents else ""
        )


@dataclass
class OwnHand:
    data: Json
    """The stored hand, under today's names."""
    people: Sequence[str]
    """Each seat's id of today."""
    me: str | None
    seat: int | None
    """The seat whose hidden cards may be written."""
    night: NightFacts

    @staticmethod
    def of(stored: Json, ledger: Ledger, group: Group, actor: Actor) -> "OwnHand":
        data = renamed_hand(group, stored)
        people = [group.current_id(id) for id in data["people"]]
        seat = private_seat(data, group, actor)
        return OwnHand(data, people, who(group, actor), seat, NightFacts.of(ledger))

    @property
    def summary(self) -> Json:
        return self.data["summary"]  # type: ignore[no-any-return]

    @cached_property
    def facts(self) -> list[Fact]:
        return [fact for turn in self.data["turns"] for fact in stored_facts(turn)]

    @cached_property
    def table(self) -> State:
        data, name = self.data, self.summary["name"]
        return empty_table(data["spec"], name, data["names"], data["stacks"], self.facts)


def was_dealt_in(summary: Json, group: Group, person: str | None) -> bool:
    return any(group.current_id(id) == person for id in summary["net"])


def heading_of(form: Form) -> str:
    """What a file starts with."""
    if form == "hands.csv":
        return as_csv([[*_ABOUT, *flat.PLAYER_COLUMNS, *_MONEY]])
    return as_csv([[*_ABOUT, *flat.ACTION_COLUMNS]]) if form == "actions.csv" else ""


def written(hands: Sequence[OwnHand], form: Form, language: Language) -> str:
    """These hands' part of a file. Those that the format cannot say are left out."""
    if form in ("hands.csv", "actions.csv"):
        rows = _player_rows if form == "hands.csv" else _action_rows
        return as_csv((row for hand in hands for row in rows(hand)), language)
    write = _pokerstars if form == "pokerstars.txt" else _phh
    return "".join(write(hand) for hand in hands if not _why_not(hand, form))


def left_out(hands: Sequence[OwnHand]) -> list[tuple[Form, str, str, int]]:
    """Each format that cannot say a hand, with the hand's game, the reason, and its number."""
    forms: tuple[Form, ...] = "pokerstars.txt", "phh.phhs"
    found = ((form, hand.summary, _why_not(hand, form)) for hand in hands for form in forms)
    return [(form, it["name"], why, it["number"]) for form, it, why in found if why]


def _game(hand: OwnHand) -> Game:
    return game_from_spec(hand.data["spec"])


def _why_not(hand: OwnHand, form: Form) -> str:
    unnamed = tr("The format has no name for this game, or for these options.")
    if hand.summary["voided"]:
        return tr("A void hand has no result.")
    try:
        game = _game(hand)
    except HomegameError:
        return unnamed
    if not game.has_chips:
        return tr("A hand played with real chips has no bets to write to a file.")
    if form == "phh.phhs" and hand.data.get(PUBLIC):
        return tr("This hand came from another server without its hidden cards.")
    try:
        if form == "pokerstars.txt":
            name_of(game, hand.facts)
        else:
            game_fields(game, hand.table.live)
    except GameError as error:
        if form == "pokerstars.txt":
            return error.args[0]  # type: ignore[no-any-return]
        return tr("The format cannot say these antes and blinds.") if game.phh else unnamed
    return ""


def _pokerstars(hand: OwnHand) -> str:
    data, night, at = hand.data, hand.night, hand.summary["at"]
    heading = Heading(unique_number(at, hand.summary["number"]), at, night.group or "homegame")
    sign = CURRENCY_SIGNS.get(night.currency.upper(), night.currency)
    if sign in CURRENCY_SIGNS.values() and sign != "¥":  # There, that sign is the yuan's.
        heading = heading._replace(chip=Decimal(night.cents) / 100, currency=sign)
    own = () if hand.seat is None else (hand.seat,)
    return HandWriter(_game(hand), data["names"], data["stacks"], hand.facts, own, heading).text()


def _time(hand: OwnHand) -> datetime:
    return datetime.fromtimestamp(int(hand.summary["at"]), UTC)


def _phh(hand: OwnHand) -> str:
    time, number = _time(hand), hand.summary["number"]
    about = {"hand": number, "table": hand.night.group, "time": time.time(), "time_zone": "UTC"}
    about |= {"day": time.day, "month": time.month, "year": time.year}
    return f"[{number}]\n{PastHand(hand.data).phh(hand.seat)}{tomli_w.dumps(about)}\n"


def _about(hand: OwnHand, seat: int | None) -> list[object]:
    summary = hand.summary
    night = summary["night"] if summary["night"] > 0 else None
    row = [hand.night.date, night, summary["number"], _time(hand).isoformat(), summary["name"]]
    if seat is None:
        return [*row, summary["voided"], None, None, False]
    person = hand.people[seat]
    return [*row, summary["voided"], hand.data["names"][seat], person, person == hand.me]


def _player_rows(hand: OwnHand) -> Iterator[list[object]]:
    night = hand.night
    for seat, (*row, net) in flat.player_rows(hand.table, hand.facts, hand.seat):
        chips = 0 if hand.summary["voided"] or not isinstance(net, int) else net
        money = plain_money(chips * night.cents if night.cents else None, night.currency)
        yield [*_about(hand, seat), *row, chips, money, night.currency]


def _action_rows(hand: OwnHand) -> Iterator[list[object]]:
    about = {seat: _about(hand, seat) for seat in (None, *range(len(hand.people)))}
    for seat, row in flat.action_rows(hand.table, hand.facts, hand.seat):
        yield [*about[seat], *row]
