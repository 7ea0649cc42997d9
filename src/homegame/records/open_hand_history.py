"""Reading Open Hand History, the JSON format that hh-specs.handhistory.org defines."""

import re
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from decimal import Decimal
from typing import Literal

from pydantic import BaseModel, Field

from homegame.errors import UnreadableError
from homegame.records.fields import CURRENCY_SIGNS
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

SIGN = re.compile(r'\A[^{]{0,200}\{[^{]{0,500}"ohh"\s*:\s*\{')
_BETTING = {"NL": "no-limit", "PL": "pot-limit", "FL": "fixed"}
_FORCED: dict[str, Forced] = {
    "post ante": "ante",
    "post sb": "small",
    "post bb": "big",
    "straddle": "straddle",
    "post dead": "dead",
    "post extra blind": "post",
}
_ZERO = Decimal()


class _Player(BaseModel):
    id: Text
    seat: int
    name: Text = Field("", max_length=100)
    starting_stack: Amount
    cards: CardText = ""


class _Action(BaseModel):
    player_id: Text
    action: str
    amount: Amount = _ZERO
    cards: CardText = ""


class _Round(BaseModel):
    street: str
    cards: CardText = ""
    actions: list[_Action] = Field([], max_length=MOST_LINES)


class _Win(BaseModel):
    player_id: Text
    win_amount: Amount
    cashout_amount: Amount = _ZERO


class _Pot(BaseModel):
    rake: Amount = _ZERO
    jackpot: Amount = _ZERO
    player_wins: list[_Win] = []


class _Limit(BaseModel):
    bet_type: Literal["NL", "PL", "FL"] = "NL"
    bet_cap: Amount = _ZERO


class _Hand(BaseModel):
    game_number: Text = ""
    start_date_utc: datetime | None = None
    table_name: Text = ""
    game_type: str
    bet_limit: _Limit = _Limit()
    currency: Text = ""
    tournament: bool | None = False
    dealer_seat: int | None = None
    big_blind_amount: Amount = _ZERO
    hero_player_id: Text = ""
    players: list[_Player]
    rounds: list[_Round] = Field(max_length=20)
    pots: list[_Pot] = []

    @property
    def actions(self) -> list[_Action]:
        return [action for round in self.rounds for action in round.actions]


def hands_in(text: str, where: str) -> Iterator[Logged]:
    hands = (it.get("ohh") if isinstance(it, dict) else None for it in values_in(text, where))
    return read_each(hands, "game_number", _Hand, _read)


def _read(number: str, raw: _Hand) -> LoggedHand:
    """By the specification, an amount is what its action adds. Some programs write totals."""
    for totals in (), ("raise",), ("raise", "call"):
        hand = _hand(number, raw, totals)
        if not (hand.uneven_calls or (hand.ended and hand.missing)):
            note = f"In this record the amount of a {' or '.join(totals)} is the round's total."
            hand.notes += [note] * bool(totals)
            return hand
    return _hand(number, raw, ())


def _game(raw: _Hand) -> tuple[str, int]:
    kind = re.sub(r"[^a-z]", "", raw.game_type.lower())
    if kind == "holdem":
        return "holdem", 2
    if kind not in ("omaha", "omahahilo"):
        raise UnreadableError("its game is not hold'em or Omaha")
    known = [it.cards for it in raw.players] + [it.cards for it in raw.actions]
    cards = max([4, *(len(cards_in(it)) for it in known)])
    return omaha(cards, high_low=kind != "omaha"), cards


def _hand(number: str, raw: _Hand, totals: Collection[str]) -> LoggedHand:
    players = sorted(raw.players, key=lambda it: it.seat)
    seats = [Seat(it.id, it.name or f"Seat {it.seat}", it.starting_stack) for it in players]
    wins = [win for pot in raw.pots for win in pot.player_wins]
    amounts = [*(it.stack for it in seats), *(it.amount for it in raw.actions)]
    amounts += [it.win_amount for it in wins]
    currency = "" if raw.tournament else CURRENCY_SIGNS.get(raw.currency.upper(), "")
    in_cents = currency or any(it != it.to_integral_value() for it in amounts)
    hand = LoggedHand(number, *_game(raw), seats, CENTS if in_cents else 1)
    named = {it.player_id for it in raw.actions} | {it.player_id for it in wins}
    if strangers := named - hand.seats.keys():
        raise UnreadableError(f"no player has the id {min(strangers)[:20]}")
    if began := raw.start_date_utc:
        hand.at = began.replace(tzinfo=began.tzinfo or UTC).timestamp()
    hand.table, hand.currency, hand.tournament = raw.table_name, currency, bool(raw.tournament)
    hand.betting, hand.cap = _BETTING[raw.bet_limit.bet_type], hand.chips(raw.bet_limit.bet_cap)
    hand.big_blind = hand.chips(raw.big_blind_amount)
    hand.big_bet = hand.big_blind * (2 if hand.betting == "fixed" else 1)
    hand.dealer = next((it.id for it in players if it.seat == raw.dealer_seat), None)
    hand.owner = raw.hero_player_id
    streets: list[str] = []
    for round in raw.rounds:
        if cards := cards_in(round.cards):
            hand.end_round()
            hand.turn_up(cards, second=round.street in streets)
        streets.append(round.street)
        for action in round.actions:
            _act(hand, action, totals)
    for player in players:
        hand.know(player.id, cards_in(player.cards))
    for win in wins:
        hand.won[win.player_id] += hand.chips(win.win_amount)
        if win.cashout_amount:
            hand.outside[win.player_id] += hand.chips(win.cashout_amount)
            hand.outside[win.player_id] -= hand.chips(win.win_amount)
    hand.rake = sum(hand.chips(pot.rake + pot.jackpot) for pot in raw.pots)
    if wins:
        hand.end()
    return hand


def _act(hand: LoggedHand, action: _Action, totals: Collection[str]) -> None:
    player, verb, chips = action.player_id, action.action.lower(), hand.chips(action.amount)
    if kind := _FORCED.get(verb):
        out_of_turn: dict[Forced, Forced] = {"small": "dead", "big": "post"}
        kind = out_of_turn.get(kind, kind) if kind in hand.forced else kind
        hand.post(player, kind, chips + hand.round[player] * (kind in ("post", "straddle")))
    elif verb in ("fold", "check", "call", "bet", "raise"):
        level = chips if verb in totals else hand.round[player] + chips
        hand.move(LoggedMove(player, verb, 0 if verb in ("fold", "check") else level))
        if hand.second:  # Nobody bets after a second run.
            hand.second = "board"
    elif verb.startswith("shows"):
        hand.show(player, cards_in(action.cards))
    elif verb.startswith(("dealt", "mucks")):
        hand.know(player, cards_in(action.cards))
    elif verb == "added to pot":
        hand.added += chips
