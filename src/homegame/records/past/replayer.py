"""The table as a hand's facts left it. There are no rules here: each fact says what moved."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from homegame.cards import Card
from homegame.engine import BOARD, EVERYONE, Dealer, Fact, Game, Goal, Held, Place, State
from homegame.engine.flow import seated
from homegame.engine.state import Cards, put
from homegame.engine.wording import is_note_code

_BETS = ("blind", "bet", "raise", "call")
_BRING_BACK = ("next-deal", "rejoin", "nobody-in", "second-chance", "back-in")
_NOTE_CODES = {"stand-pat": "pat", "no-bid": "pass", "offer-hand": "selling"}


def empty_table(
    spec: Mapping[str, Any],
    name: str,
    names: Sequence[str],
    stacks: Sequence[int],
    facts: Iterable[Fact],
) -> State:
    """The seats before the ante, in a game that has its name and its layout and no rules.

    A seat that none of the hand's `facts` is about was not dealt in.
    """
    spots = spec.get("file", {}).get("layout", ())
    layout = tuple(Place(spot["x"], spot.get("y", 0), spot.get("label", "")) for spot in spots)
    game = Game(
        spec.get("id", ""), name, spec.get("options", {}), spec, (), (), (), Goal(()), layout
    )
    live = tuple(sorted({fact.seat for fact in facts if fact.seat is not None}))
    return seated(game, names, stacks, live, ())


def table_after(table: State, facts: Iterable[Fact]) -> State:
    replayer = Replayer(table)
    for fact in facts:
        replayer.take(fact)
    return replayer.state


def clears_the_table(fact: Fact) -> bool:
    """Whether all cards go back for a new deal, as against the discards alone."""
    return fact.kind == "shuffle" and fact.code != "reshuffle"


class Replayer:
    """Takes a hand's facts in order. `state` is the table so far, fit for `Views`."""

    def __init__(self, state: State) -> None:
        self._dealer = Dealer(state)

    @property
    def state(self) -> State:
        return self._dealer.state

    def take(self, fact: Fact) -> None:
        if fact.kind == "gather":
            self._dealer.gather()
            self._dealer.clear_notes()
        if fact.seat is not None:
            self._move_chips(fact, fact.seat, fact.amount or 0)
            self._change_seat(fact, fact.seat)
        if move := _CARD_MOVES.get(fact.kind):
            move(self._dealer, fact)
        if fact.code in _BRING_BACK:
            self._dealer.bring_back(fact.data["seats"])
        if fact.code == "next-deal":
            for seat, status in enumerate(self.state.status):
                if status != "sitting-out" and seat not in fact.data["seats"]:
                    self._dealer.put_out(seat)

    def _move_chips(self, fact: Fact, seat: int, amount: int) -> None:
        dealer, state = self._dealer, self.state
        if fact.kind in _BETS:
            dealer.wager(seat, amount)
        elif fact.kind == "refund" and state.bets[seat] >= amount:
            dealer.wager(seat, -amount)
        elif fact.kind in ("ante", "refund"):
            dealer.add_ante(seat, amount if fact.kind == "ante" else -amount)
        elif fact.kind == "fee":
            dealer.add_dead_money(seat, amount)
        elif fact.kind == "pay" and fact.to is not None:
            dealer.pay_player(seat, fact.to, amount)
        elif fact.kind == "rebuy":
            dealer.add_to_stack(seat, amount)
            dealer.set(brought=put(state.brought, seat, state.brought[seat] + amount))
        elif fact.kind == "win":
            zeros = (0,) * len(state.stacks)
            dealer.add_to_stack(seat, amount)
            dealer.set(dead=state.pot - amount, paid=zeros, bets=zeros)

    def _change_seat(self, fact: Fact, seat: int) -> None:
        dealer, note = self._dealer, _NOTE_CODES.get(fact.code, fact.code)
        if fact.kind in ("fold", "out"):
            dealer.put_out(seat, fact.kind, folded=fact.kind == "fold")
        elif fact.code == "offer-hand":
            dealer.put_out(seat, note)
        elif fact.code == "declare":
            dealer.note(seat, fact.data["way"])
        elif is_note_code(note) and fact.audience == EVERYONE:
            dealer.note(seat, note, fact.amount)


def _arriving(fact: Fact, label: str = "") -> list[Held]:
    faces = zip(fact.cards, fact.faces, strict=True)
    return [Held(card, 0, face, audience, 0, label) for (card, audience), face in faces]


def _without(cards: Cards, gone: Iterable[Card]) -> Cards:
    left = list(cards)
    for card in gone:
        # Of twins, one that is face down is the likelier to move.
        if twins := [held for held in left if held.card == card]:
            left.remove(min(twins, key=lambda held: held.face == "up"))
    return tuple(left)


def _lift(dealer: Dealer, fact: Fact, seat: int | None) -> None:
    """Take the fact's cards out of a hand, or with `None` out of the middle."""
    state, cards = dealer.state, [card for card, _ in fact.cards]
    if seat is None:
        dealer.set(middle=_without(state.middle, cards))
    else:
        dealer.set_hand(seat, _without(state.hands[seat], cards))


def _lay(dealer: Dealer, fact: Fact) -> None:
    """Put the fact's cards in its seat's hand, or in its group, where it says."""
    state = dealer.state
    label = (fact.group or BOARD) if fact.seat is None else ""
    cards = list(state.group(label) if fact.seat is None else state.hands[fact.seat])
    for n, held in enumerate(_arriving(fact, label)):
        cards.insert(fact.at[n] if n < len(fact.at) else len(cards), held)
    if fact.seat is not None:
        dealer.set_hand(fact.seat, cards)
        return
    labels = dict.fromkeys([*(held.label for held in state.middle), label])
    groups = (cards if each == label else state.group(each) for each in labels)
    dealer.set(middle=tuple(held for group in groups for held in group))


def _turn(dealer: Dealer, fact: Fact) -> None:
    _lift(dealer, fact, fact.seat)
    _lay(dealer, fact)


def _take(dealer: Dealer, fact: Fact) -> None:
    # A hand that is up for sale goes to the middle with no fact of its own.
    for place in (None, *range(len(dealer.state.names))):
        if place is None or place not in dealer.state.live:
            _lift(dealer, fact, place)
    _lay(dealer, fact)


def _discard(dealer: Dealer, fact: Fact) -> None:
    _lift(dealer, fact, fact.seat)
    if fact.seat is not None and fact.group:
        _lay(dealer, fact._replace(seat=None, at=()))


def _pass(dealer: Dealer, fact: Fact) -> None:
    assert fact.to is not None
    _lift(dealer, fact, fact.seat)
    # The sender remembers a card but may not follow it face down.
    arrived = [
        held.seen_by(held.audience & (1 << fact.to)) if held.face == "down" else held
        for held in _arriving(fact)
    ]
    dealer.set_hand(fact.to, (*dealer.state.hands[fact.to], *arrived))


def _show(dealer: Dealer, fact: Fact) -> None:
    if fact.seat is None:
        _turn(dealer, fact)
        return
    hand, shown = dealer.state.hands[fact.seat], list(fact.cards)
    if len(shown) == len(hand):
        # Their owner may have put them in another order, unseen.
        order = [card for card, _ in shown]
        hand = tuple(sorted(hand, key=lambda h: order.index(h.card) if h.card in order else 0))
    cards = []
    for held in hand:
        match = next((each for each in shown if each[0] == held.card), None)
        cards.append(held.seen_by(held.audience | match[1]) if match else held)
        if match:
            shown.remove(match)
    dealer.set_hand(fact.seat, cards)


def _shuffle(dealer: Dealer, fact: Fact) -> None:
    if clears_the_table(fact):
        dealer.set(hands=((),) * len(dealer.state.names), middle=())


_CARD_MOVES: Mapping[str, Callable[[Dealer, Fact], None]] = {
    "deal": _lay,
    "turn": _turn,
    "take": _take,
    "discard": _discard,
    "pass": _pass,
    "show": _show,
    "shuffle": _shuffle,
}
