"""One whole hand between bots, through the real engine."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from homegame.bots import Style, choose
from homegame.engine import MAX_SEATS, Deal, Dealt, Game, State, advance, start
from homegame.errors import GameError
from homegame.language import tr

BETS_IN_A_STACK = 40


class FinishedHand(NamedTuple):
    state: State
    answers: int
    """How many answers the players gave."""


def most_players(game: Game) -> int:
    return min(game.max_players, MAX_SEATS - int(game.options["dealer_out"]))


def check_players(game: Game, players: int) -> None:
    if not 2 <= players <= most_players(game):
        wrong = tr("{game} is for 2 to {most} players, not {n}.", game=game.name, n=players)
        raise GameError(wrong.fill(most=most_players(game)))


def stack_for(game: Game) -> int:
    """What each player starts each hand with."""
    options = game.options
    return BETS_IN_A_STACK * int(max(options["big_bet"], options["small_bet"], options["ante"]))


def start_hand(game: Game, players: int) -> State:
    """A new hand with equal stacks. A dealer who does not play sits after the `players`."""
    seats = players + int(game.options["dealer_out"])
    names = [f"Seat {seat + 1}" for seat in range(seats)]
    return start(game, names, [stack_for(game)] * seats)[0]


def play_hand(
    game: Game, styles: Sequence[Style], chance: Callable[[Deal], Dealt], rng: Random
) -> FinishedHand:
    """Play a whole hand between one bot of each of `styles`, seated in that order."""
    state, answers = start_hand(game, len(styles)), 0
    while not state.result:
        if state.deal:
            state = advance(state, chance(state.deal))[0]
            continue
        # A bot weighs its standing offers when its turn comes, which is always before they close.
        seat = state.questions[0].seat
        answer = choose(state, seat, rng, styles[seat])
        assert answer
        state, answers = advance(state, answer)[0], answers + 1
    return FinishedHand(state, answers)
