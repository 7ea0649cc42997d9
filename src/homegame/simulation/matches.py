"""A match on duplicate deals: each is played once with the first player in each seat."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from random import Random
from typing import NamedTuple

from homegame.bots import Style, choose, with_hand
from homegame.bots.habits import Habits
from homegame.bots.styles import style_named
from homegame.engine import Answer, Deal, Dealt, Game, State, advance, view
from homegame.errors import GameError
from homegame.simulation.estimates import Estimate, Sample
from homegame.simulation.own_bot import OwnBot
from homegame.simulation.playing import check_players, start_hand

NIGHT = 200
"""A built-in bot forgets what it has seen of its rivals after this many hands."""
FEWEST_DEALS, MOST_DEALS, PRECISION = 100, 2000, 0.1
"""Unless told how many deals to play, a match stops once its error is this part of a big bet."""
MOST_STALLS = 5


class Match(NamedTuple):
    players: int
    against: Style
    deals: int
    """How many deals were played. Each was played once with the bot in each seat."""
    seed: int
    won: Estimate
    """The chips a hand that the bot won, with the error of a 95% confidence interval."""
    faults: dict[str, int]
    """Each thing that went wrong with the bot, and how often. It got the safe move each time."""


class SameCards:
    """Chance that gives each seat, and the table, the same cards in every play of a deal.

    Each has its own endless list of cards from the whole pack and takes the first that is still
    in the deck. That is a fair deal, and one player's draw does not shift another's cards.
    """

    def __init__(self, game: Game, players: int, seed: str) -> None:
        pack = game.deck(players)
        self.pack = [(card, pack[:at].count(card)) for at, card in enumerate(pack)]
        self.lists = {to: Random(f"{seed} {to}") for to in (*range(players), None)}

    def __call__(self, deal: Deal) -> Dealt:
        left, cards = Counter(deal.deck), []
        for to in deal.to:
            card, twins_before = self.lists[to].choice(self.pack)
            while twins_before >= left[card]:
                card, twins_before = self.lists[to].choice(self.pack)
            left[card] -= 1
            cards.append(card)
        return Dealt(tuple(cards))


@dataclass
class MatchHand:
    """A hand that is being played."""

    state: State
    habits: dict[int, Habits]
    """By seat."""
    replies: list[Answer | Dealt] = field(default_factory=list)


Player = Callable[[MatchHand, int, Random], Answer | None]
"""It is given its seat, which has a question to answer."""
Luck = Callable[[State, State, int, str], float]
"""The chips that a seat gained by luck between two states, given the deal's name.

Subtracting it narrows a match's error. Its mean has to be 0, or the result would be biased.
"""


def built_in(style: Style) -> Player:
    return lambda hand, seat, rng: choose(hand.state, seat, rng, style, hand.habits)


def duplicate_deals(
    game: Game, players: Sequence[Player], seed: object, luck: Luck | None = None
) -> Iterator[int]:
    """For each deal, what the first of `players` wins in all of its plays, less any `luck`."""
    seats = range(len(players))
    for deal in count():
        if deal % (NIGHT // len(players)) == 0:
            habits: list[Habits] = [{} for _ in players]
        name, chips = f"{seed} {game.id} {deal}", 0.0
        for first in seats:
            who = [(seat - first) % len(players) for seat in seats]
            state = start_hand(game, len(players))
            hand = MatchHand(state, {seat: habits[who[seat]] for seat in seats})
            chance, rng = SameCards(game, len(players), name), Random(name)
            while not (state := hand.state).result:
                seat = 0 if state.deal else state.questions[0].seat
                reply = chance(state.deal) if state.deal else players[who[seat]](hand, seat, rng)
                assert reply is not None
                hand.replies.append(reply)
                hand.state = advance(state, reply)[0]
                chips -= luck(state, hand.state, first, name) if luck else 0
            for seat in seats:
                habits[who[seat]] = with_hand(habits[who[seat]], state, seat)
            chips += state.net[first]
        yield round(chips)


def per_hand(won: Sample, players: int) -> Estimate:
    """Chips won a hand, from a sample of `duplicate_deals`, where each deal is `players` hands."""
    chips, error = won.mean
    return Estimate(chips / players, error and error / players)


def play_match(
    game: Game,
    bot: OwnBot,
    against: str = "smart",
    players: int = 2,
    deals: int | None = None,
    seed: int | None = None,
    progress: Callable[[int], object] = lambda deals: None,
) -> Match:
    """With no `deals`, it stops at a useful precision. At Ctrl+C it reports on those played."""
    check_players(game, players)
    if deals is not None and deals < 1:
        raise GameError(f"The number of deals has to be 1 or more, not {deals}.")
    style, seed = style_named(against), secrets.randbelow(10**6) if seed is None else seed

    def own(hand: MatchHand, seat: int, rng: Random) -> Answer:
        if bot.stalls < MOST_STALLS:
            return bot.answer(view(hand.state, seat))
        bot.note(f"It stalled {MOST_STALLS} times in a row, so it was not asked any more.")
        return hand.state.questions[0].safe_answer

    won, unit = Sample(), max(game.options["big_bet"], game.options["ante"], 1)
    results = duplicate_deals(game, [own, *[built_in(style)] * (players - 1)], seed)
    try:
        for chips in islice(results, deals or MOST_DEALS):
            won.add(chips)
            progress(won.size)
            enough = deals is None and won.size >= FEWEST_DEALS
            if enough and (per_hand(won, players).error or 0) <= PRECISION * unit:
                break
    except KeyboardInterrupt:
        if not won.size:
            raise
    return Match(players, style, won.size, seed, per_hand(won, players), dict(bot.faults))
