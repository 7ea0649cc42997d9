"""Poker Now's download of hands as JSON, in which each event has a number for its type."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import partial
from typing import Any

from pydantic import BaseModel, Field

from homegame.errors import UnreadableError
from homegame.records.logs.games import omaha
from homegame.records.logs.hand import (
    CENTS,
    MOST_LINES,
    Forced,
    Logged,
    LoggedHand,
    LoggedMove,
    Seat,
)
from homegame.records.logs.json_values import Amount, CardText, Text, cards_in, read_each, values_in

SIGN = re.compile(r'\A[^{]{0,200}\{(?=[\s\S]*?"hands"\s*:\s*\[)[\s\S]*?"(?:gameId|dealerSeat)"')
_CHECK, _CALL, _RAISE, _BOARD, _WIN, _FOLD, _SHOW, _RETURN, _BOUNTY = 0, 7, 8, 9, 10, 11, 12, 16, 18
_FORCED: dict[int, Forced] = {1: "ante", 2: "big", 3: "small", 4: "post", 5: "dead", 6: "straddle"}


class _Player(BaseModel):
    id: Text
    seat: int
    name: Text = Field(max_length=100)
    stack: Amount
    hand: CardText = ""


class _Payload(BaseModel):
    type: int
    seat: int | None = None
    value: Amount = Decimal()
    cards: CardText = ""
    run: int = 1
    bomb: bool | None = Field(False, alias="bombPot")
    side: Text = Field("", alias="hiLo")
    received: list[tuple[int, Amount]] = Field([], alias="receivedBounties")
    paid: list[tuple[int, Amount]] = Field([], alias="paidBounties")


class _Event(BaseModel):
    payload: _Payload


class _Hand(BaseModel):
    game: str = Field(alias="gameType")
    cents: bool | None = False
    big_blind: Amount = Field(alias="bigBlind")
    dealer: int | None = Field(None, alias="dealerSeat")
    started: float = Field(0, alias="startedAt", ge=0, lt=10**13)
    two_boards: Any = Field(None, alias="doubleBoard")
    players: list[_Player]
    events: list[_Event] = Field(max_length=MOST_LINES)


def hands_in(text: str, where: str) -> Iterator[Logged]:
    for download in values_in(text, where):
        hands = download.get("hands") if isinstance(download, dict) else None
        if not hands or not isinstance(hands, list):
            raise UnreadableError(f"{where} looks like Poker Now's JSON, but has no hand in it.")
        yield from read_each(hands, "number", _Hand, partial(_read, download))


def _game(raw: _Hand) -> tuple[str, int]:
    if raw.game == "th":
        return "holdem", 2
    if not re.search("omaha|plo", raw.game):
        raise UnreadableError("its game is not hold'em or Omaha")
    known = [it.hand for it in raw.players]
    known += [it.payload.cards for it in raw.events if it.payload.type != _BOARD]
    cards = max([4 + ("5" in raw.game), *(len(cards_in(it)) for it in known)])
    low = re.search("8|hl|hilo", raw.game) or any(it.payload.side == "l" for it in raw.events)
    return omaha(cards, high_low=bool(low)), cards


def _read(download: dict[str, Any], number: str, raw: _Hand) -> LoggedHand:
    scale = CENTS if raw.cents else 1
    players = sorted(raw.players, key=lambda it: it.seat)
    seats = [Seat(str(it.seat), it.name, it.stack / scale, it.id) for it in players]
    hand = LoggedHand(number, *_game(raw), seats, scale)
    hand.at, hand.table = raw.started / 1000, str(download.get("gameId", ""))[:100]
    hand.betting = "no-limit" if raw.game == "th" else "pot-limit"
    hand.big_blind, hand.dealer = hand.chips(raw.big_blind / scale), str(raw.dealer)
    hand.owner = next((it.key for it in seats if it.id == download.get("playerId")), None)
    hand.second = "board" if raw.two_boards else ""
    events = [it.payload for it in raw.events]
    last_win = max((at for at, it in enumerate(events) if it.type == _WIN), default=None)
    for at, event in enumerate(events):
        _take(hand, event)
        if at == last_win:
            hand.end()
    for player in players:
        hand.know(str(player.seat), cards_in(player.hand))
    return hand


def _take(hand: LoggedHand, event: _Payload) -> None:
    player, chips = str(event.seat), hand.chips(event.value / hand.scale)
    if event.type == _BOARD:
        hand.end_round()
        hand.turn_up(cards_in(event.cards), second=event.run > 1)
    elif event.type == _BOUNTY:
        for sign, bounties in (1, event.received), (-1, event.paid):
            for seat, amount in bounties:
                hand.outside[str(seat)] += sign * hand.chips(amount / hand.scale)
        hand.notes.append("A bounty that was paid outside the pot is left out.")
    elif event.seat is not None:
        if player not in hand.seats:
            raise UnreadableError(f"nobody is in seat {event.seat}")
        _act(hand, player, event, chips)


def _act(hand: LoggedHand, player: str, event: _Payload, chips: int) -> None:
    if event.bomb and chips:
        hand.post(player, "bomb", chips)
    elif event.type in _FORCED:
        hand.post(player, _FORCED[event.type], chips)
    elif event.type in (_CHECK, _FOLD) and not hand.ended:
        hand.move(LoggedMove(player, "check" if event.type == _CHECK else "fold"))
    elif event.type in (_CALL, _RAISE):
        # The least bet that opens a round is logged as a call.
        verb = "bet" if not hand.level else "call" if event.type == _CALL else "raise"
        hand.move(LoggedMove(player, verb, chips))
    elif event.type == _RETURN:
        hand.returned[player] += chips
    elif event.type in (_WIN, _SHOW):
        hand.won[player] += chips
        if cards := cards_in(event.cards):
            hand.show(player, cards)
