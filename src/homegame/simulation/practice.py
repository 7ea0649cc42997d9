"""A practice hand against bots, away from any table. The server keeps nothing between moves."""

from collections.abc import Sequence
from random import Random
from typing import TypedDict

from homegame import bots
from homegame.bots.coach import Advice, review
from homegame.engine import Answer, Fact, Game, State, advance, deal_at_random, start, tell, view
from homegame.engine.view_types import SeenFact, View
from homegame.games.overview import Overview, overview
from homegame.language import tr
from homegame.simulation.playing import most_players, stack_for

NAMES = (tr("Player"), "Ace", "Deuce", "Trey", "Jack", "Queenie", "King", "Chip", "Lucky", "Slick")
"""The log speaks of every seat by name, so the first cannot be "You"."""


class Practice(TypedDict):
    view: View
    facts: list[SeenFact]
    answers: list[tuple[str, str, int | None, tuple[int, ...]]]
    """Every move so far, to be sent back with the next."""
    bots_turn: bool
    advice: list[Advice]
    """On the player's decisions, once the hand is over."""
    rules: list[str]
    overview: Overview


def practice(game: Game, players: int, seed: int, answers: Sequence[Answer]) -> Practice:
    """The hand after `answers` and, if a bot is asked, its move. The caller keeps the moves."""
    dealer = int(game.options["dealer_out"])
    names = NAMES[: min(players, most_players(game)) + dealer]
    rng = Random(seed)
    state, first = start(game, names, [stack_for(game)] * len(names))
    facts: list[Fact] = list(first)
    moves: list[tuple[State, Answer]] = []

    def after(state: State, answer: Answer | None = None) -> State:
        """The state after any answer, once the cards that are due have been dealt."""
        if answer:
            moves.append((state, answer))
            state, more = advance(state, answer)
            facts.extend(more)
        while state.deal:
            state, more = advance(state, deal_at_random(state.deal, rng))
            facts.extend(more)
        return state

    def bot_asked(state: State) -> int | None:
        return next((q.seat for q in state.questions if q.seat and not q.standing), None)

    state = after(state)
    for answer in answers:
        state = after(state, answer)
    seat = bot_asked(state)
    if seat and (move := bots.choose(state, seat, Random(f"{seed} {len(moves)}"))):
        state = after(state, move)
    return {
        "view": view(state, 0),
        "facts": tell(facts, names, 0),
        "answers": [(it.question, it.move, it.amount, it.picks) for _, it in moves],
        "bots_turn": bot_asked(state) is not None,
        "advice": review(moves, 0) if state.result else [],
        "rules": game.explain(),
        "overview": overview(game),
    }
