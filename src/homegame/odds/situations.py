"""What is known of a hand: one seat's view of it, or lists of the cards that it will deal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from homegame.blocks.array_forms import array_form
from homegame.blocks.conditions import BETS_ASSUMED
from homegame.blocks.steps.betting import Bet, BringIn
from homegame.cards import Card
from homegame.engine import MAX_SEATS, Cards, Dealer, Game, Held, State, Step, imagine, sees, start
from homegame.engine.pots import Pot, pots
from homegame.errors import GameError
from homegame.odds.ranges import Range

ListedCards = Mapping[int | None, Sequence[Card | None]]
"""Cards in the order dealt, by seat (`None`: the table). A card of `None` may be any."""

VAST = 10**40
"""A pot so large that no odd chip shows in a share of it."""
_USUAL_BETS = 1_000


class Situation(NamedTuple):
    """What odds are asked about: a hand, whose view it is, and any cards that are sure to come."""

    state: State
    """The hand as `imagine` gives it, so that it depends on nothing that `viewer` cannot see."""
    viewer: int | None
    listed: ListedCards
    """Cards that are sure to be dealt from here on."""
    ranges: Mapping[int, Range] = {}
    """What the first cards of some seats may be."""

    def hidden(self, cards: Cards) -> list[Held]:
        return [held for held in cards if not sees(held.audience, self.viewer)]

    @property
    def hidden_in_play(self) -> list[Held]:
        state = self.state
        return self.hidden(sum((state.hands[seat] for seat in state.live), state.middle))

    @property
    def unseen(self) -> list[Card]:
        """The cards that the viewer has not seen and that are not listed, sorted."""
        state = self.state
        hidden = self.hidden(state.out_of_deck)
        cards = sorted([*state.deck, *[held.card for held in hidden]])
        for card in named_in(self.listed):
            cards.remove(card)
        return cards

    @property
    def seen_discards(self) -> list[Card]:
        """The discarded and folded cards that the viewer saw, which a reshuffle brings back."""
        return sorted(held.card for held in self.state.discards if sees(held.audience, self.viewer))


@array_form()
class NoBet(Step):
    """A step that replaces a betting round, since betting changes no odds when everyone stays."""

    def run(self, dealer: Dealer) -> None:
        dealer.sweep()


def named_in(listed: ListedCards) -> list[Card]:
    return [card for cards in listed.values() for card in cards if card]


@lru_cache(maxsize=64)
def without_betting(game: Game) -> Game:
    """The game with its betting rounds left out, unless a rule needs them."""
    if game.hooks["force_fold"]:
        return replace(game, imagined=True)
    plan = tuple(NoBet() if type(step) in (Bet, BringIn) else step for step in game.plan)
    return replace(game, plan=plan, imagined=True)


def staying(state: State) -> State:
    """The hand with its betting taken out and a `VAST` pot put in.

    It counts as having been bet on, so no rule deals it again for want of a bet.
    """
    game, marks = without_betting(state.game), (*state.marks, BETS_ASSUMED)
    return state._replace(game=game, dead=VAST, wagered=True, marks=marks)


def steps_left(state: State) -> tuple[Step, ...]:
    return state.agenda + state.game.plan[state.stage + 1 :]


def _once_called(state: State) -> tuple[int, ...]:
    """What each seat will have paid when all who are in have called as far as they can."""
    level, reach = max(state.bets), state.reach
    bets = [min(level, bet + reach[at] * (at in state.live)) for at, bet in enumerate(state.bets)]
    matched = sorted(bets)[-2]
    return tuple(paid + min(bet, matched) for paid, bet in zip(state.paid, bets, strict=True))


def side_pots(state: State) -> tuple[Pot, ...]:
    """The main pot and side pots once the bets are called; empty if all play for every chip."""
    if state.series or state.result or not state.live:
        return ()
    found = tuple(pots(state._replace(paid=_once_called(state))))
    return () if all(pot.seats == state.live for pot in found) else found


def _uncapped(game: Game) -> Game:
    """The game without its cap on a hand, which the `VAST` amounts would exceed.

    The `spec` changes too, since games are compared and cached by it.
    """
    no_cap = {"hand_cap": 0}
    return replace(game, options={**game.options, **no_cap}, spec={**game.spec, **no_cap})


def with_vast_pots(state: State) -> State:
    """As `staying`, but any side pots are kept, each multiplied by `VAST`."""
    world = staying(state)
    if not side_pots(state):
        return world
    paid = (now + VAST * then for now, then in zip(state.paid, _once_called(state), strict=True))
    game = _uncapped(world.game) if world.game.hand_cap else world.game
    return world._replace(game=game, stacks=state.reach, paid=tuple(paid), dead=VAST * state.dead)


def as_seen(state: State, viewer: int | None) -> Situation:
    """A hand in progress, as one viewer sees it."""
    return Situation(with_vast_pots(imagine(state, viewer, Random(0))), viewer, {})


def as_listed(
    game: Game,
    hands: Sequence[Sequence[Card | None] | Range],
    table: Sequence[Card | None],
    players: int | None,
    dead: Sequence[Card],
) -> Situation:
    """A hand that has yet to be dealt, with these hands first in turn."""
    players = max(2, len(hands)) if players is None else players
    if players < len(hands):
        raise GameError(f"{len(hands)} hands are listed, but there are only {players} players.")
    dealers = int(game.options["dealer_out"])
    if not 2 <= players <= MAX_SEATS - dealers:
        raise GameError(f"A hand takes 2 to {MAX_SEATS - dealers} players, not {players}.")
    names = [f"Player {seat + 1}" for seat in range(players + dealers)]
    state, _ = start(game, names, [_USUAL_BETS * max(game.options["big_bet"], 1)] * len(names))
    listed: dict[int | None, Sequence[Card | None]] = {None: table}
    listed |= {
        at: (None,) * it.cards if isinstance(it, Range) else it for at, it in enumerate(hands)
    }
    deck = Counter(state.deck)
    for card, times in Counter([*named_in(listed), *dead]).items():
        if not deck[card]:
            raise GameError(f"{card} is not in the deck of {game.name}.")
        if times > deck[card]:
            raise GameError(f"{card} is listed {times} times, but the deck has {deck[card]}.")
    needed = game.needs.each * players + game.needs.middle
    if dead and len(state.deck) - len(dead) < needed:
        raise GameError(f"With {len(dead)} cards dead, too few are left for {players} players.")
    if dead:  # They are put nowhere, so that no reshuffle brings them back.
        state = state._replace(deck=tuple(sorted((deck - Counter(dead)).elements())))
    situation = Situation(staying(imagine(state, None, Random(0))), None, listed)
    ranges = {at: _possible(it, situation) for at, it in enumerate(hands) if isinstance(it, Range)}
    return situation._replace(ranges=ranges)


def _possible(wanted: Range, situation: Situation) -> Range:
    """A range less the hands that need a card which is elsewhere."""
    unseen = set(situation.unseen)
    if situation.state.game.options["decks"] > 1:
        raise GameError("A range takes one deck.")
    if wanted.is_for_holdem and situation.state.game.needs.each != 2:
        raise GameError('A range such as "15%" is for games in which each player gets two cards.')
    if not (hands := {it: weight for it, weight in wanted.hands.items() if unseen.issuperset(it)}):
        raise GameError(f"No hand of {wanted.text[:40]!r} is left in the deck.")
    return wanted._replace(hands=hands)
