"""Cards leaving the deck: the one place where chance enters a hand."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, Literal, NamedTuple, cast

from homegame.cards import Card
from homegame.engine.audience import EVERYONE, NOBODY, among
from homegame.engine.dealer import Dealer
from homegame.engine.protocols import Step
from homegame.engine.questions import Deal, Dealt
from homegame.engine.state import BOARD, Held, State
from homegame.engine.tuples import make
from homegame.engine.wording import declare_facts, group_name
from homegame.errors import IllegalMoveError
from homegame.language import tr

How = Literal["down", "up", "forehead", "blind"]

declare_facts(
    {
        "deal": tr("{seat} gets {cards}."),
        "deal-table": tr("The table gets {cards}."),
        "turn-table": tr("The table turns {cards}."),
        "named-cards": lambda it: tr("{group:capital}: {cards}.", group=group_name(it["label"])),
        "reshuffle": tr("The discards are shuffled into a new deck."),
    }
)


class Drop(NamedTuple):
    """Where one card goes. A `blind` card is face down even to its owner."""

    seat: int | None
    how: How = "down"
    label: str = ""
    """The group that it joins, for a card that goes to the middle."""
    at: int | None = None
    """Its position in the hand or the group, if not the end."""


class Dealing(Step):
    """Cards that are due, in order. The engine asks chance for them."""

    drops: tuple[Drop, ...]


def to_each(seats: Iterable[int], how: str = "down") -> Dealing:
    """A card for each of `seats`, in that order."""
    return Dealing(drops=tuple(Drop(seat, cast(How, how)) for seat in seats))


def to_middle(label: str, *, down: int = 0, up: int = 0) -> Dealing:
    """Cards for a group in the middle, the face-down ones first."""
    return Dealing(drops=(Drop(None, "down", label),) * down + (Drop(None, "up", label),) * up)


def deal_at_random(deal: Deal, rng: Random) -> Dealt:
    """Chance's reply. A real table passes a `random.SystemRandom`."""
    return Dealt(tuple(rng.sample(deal.deck, len(deal.to))))


def cards_owed(state: State) -> int:
    """How many cards the hand has yet to deal if everyone now in stays in."""
    due = sum(len(step.drops) for step in state.agenda if isinstance(step, Dealing))
    later = [step.needs for step in state.game.plan[state.stage + 1 :]]
    return due + sum(needs.each * len(state.live) + needs.middle for needs in later)


def next_deal(dealer: Dealer, dealing: Dealing) -> Deal | None:
    """The request to chance for the next cards, or `None` if none can be dealt.

    It stops after a player's up card if a rule may react to that, and where the deck runs out.
    """
    state = dealer.state
    hooks = state.game.hooks
    if hooks["dealt_up"] or hooks["turned"]:
        # A rule may have put a player out since these cards fell due.
        due = [drop for drop in dealing.drops if drop.seat in (None, *state.live)]
        dealing = Dealing(drops=tuple(due))
        dealer.set(agenda=(dealing, *state.agenda[1:]))
    if not state.deck:
        reshuffle(dealer)
        state = dealer.state
    drops = dealing.drops[: len(state.deck)]
    if hooks["dealt_up"] or hooks["wild"]:
        ups = [at for at, drop in enumerate(drops) if drop.how == "up" and drop.seat is not None]
        drops = drops[: ups[0] + 1] if ups else drops
    return Deal(tuple([drop.seat for drop in drops]), state.deck) if drops else None


def can_deal(state: State) -> int:
    """How many more cards could be dealt, counting the discards that would be reshuffled."""
    return len(state.deck) + len(state.discards)


def reshuffle(dealer: Dealer) -> None:
    """Shuffle the discards and folded hands into the deck."""
    state = dealer.state
    if spent := [held.card for held in state.discards]:
        hands = tuple(hand if seat in state.live else () for seat, hand in enumerate(state.hands))
        dealer.set(deck=tuple(sorted([*state.deck, *spent])), muck=(), hands=hands)
        dealer.say("shuffle", "reshuffle", reveals=True)


def _deck_without(dealer: Dealer, cards: Sequence[Card]) -> tuple[Card, ...]:
    # A casino burns cards, so its deck runs out, and its discards return, sooner than ours.
    state = dealer.state
    discards = state.muck or len(state.live) < len(state.hands)
    if discards and "early-reshuffle" in state.game.procedures and set(cards) - set(state.deck):
        reshuffle(dealer)
    deck = list(dealer.state.deck)
    for card in cards:
        at = bisect_left(deck, card) if isinstance(card, Card) else len(deck)
        if at == len(deck) or deck[at] != card:
            raise IllegalMoveError(tr("{card} is not in the deck", card=str(card)))
        del deck[at]
    return tuple(deck)


def _audience(state: State, owner: int | None, how: How) -> int:
    """Who sees a newly dealt card, in every case but a player's ordinary down card."""
    if how == "up":
        return EVERYONE
    if owner is None or how == "blind":
        return NOBODY
    return among(seat for seat in state.dealt_in if seat != owner)


def receive(dealer: Dealer, dealing: Dealing, cards: Sequence[Card]) -> None:
    """Take chance's cards from the deck and put each where `dealing` says."""
    deck = _deck_without(dealer, cards)
    state = dealer.state
    hands, received, seen = list(state.hands), list(state.received), list(state.seen)
    middle, heard = state.middle, dealer.heard
    arrivals: dict[int | None, tuple[list[Held], list[int]]] = {}
    ups: list[tuple[int | None, Held]] = []
    for (seat, how, label, at), card in zip(dealing.drops, cards, strict=False):
        audience = 1 << seat if how == "down" and seat is not None else _audience(state, seat, how)
        face = "down" if how == "blind" else how
        if seat is None:
            group = [place for place, other in enumerate(middle) if other.label == label]
            at = len(group) if at is None else at
            held = make(Held, (card, len(seen), face, audience, at, label))
            before = group[at] if at < len(group) else len(middle)
            middle = (*middle[:before], held, *middle[before:])
        else:
            hand = hands[seat]
            held = make(Held, (card, len(seen), face, audience, received[seat], ""))
            if at is None or at > len(hand):
                at = len(hand)
                hands[seat] += (held,)
            else:
                hands[seat] = (*hand[:at], held, *hand[at:])
            received[seat] += 1
        if face == "up":
            ups.append((seat, held))
        seen.append(audience)
        if heard:
            arrived, places = arrivals.setdefault(seat, ([], []))
            arrived.append(held)
            places.append(at)
    if rest := dealing.drops[len(cards) :]:
        dealer.then(Dealing(drops=rest))
    dealer.set(
        deck=deck, hands=tuple(hands), received=tuple(received), middle=middle, seen=tuple(seen)
    )
    if ups:
        dealer.came_up(ups)
    for seat, (arrived, places) in arrivals.items():
        label = arrived[0].label
        code = "deal" if seat is not None else "deal-table" if label == BOARD else "named-cards"
        data: dict[str, Any] = {"label": label} if code == "named-cards" else {}
        dealer.say("deal", code, seat, cards=arrived, at=tuple(places), group=label, **data)
