"""The bot that tries to win: guess at the rivals' cards, sample endings, and take the best move."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from homegame.blocks.keeping import picks_own_cards
from homegame.blocks.steps.betting_round import Turn
from homegame.bots.adviser import BotAdviser
from homegame.bots.betting import Outlook, bet
from homegame.bots.habits import Habits
from homegame.bots.lookahead import Tryout, look_ahead
from homegame.bots.reading import Guess, HandReader, sampled
from homegame.bots.tells import passed_on
from homegame.engine import Answer, Game, Question, State, imagine
from homegame.engine.topics import topic_named
from homegame.odds.arrays.sketch import simplified
from homegame.odds.endings import USUAL_ROUNDS, ending_shares
from homegame.odds.policy import play_out
from homegame.odds.scoring.scorers import ranks_slowly

ARRAY_TRIALS = 16
"""How many trials each of `Skill.plays` buys, in a game whose hands are ranked from tables."""
MOVES_A_PLAY = 20
"""How many moves of the engine each of `Skill.plays` buys for looking ahead. They are divided among
the players who are in, and among the hand's steps of the same kind."""


class Skill(NamedTuple):
    plays: int
    """How much work it does for one decision. Never a time, so that a seed plays the same
    anywhere."""
    reads: bool
    """It weighs a rival's possible cards by their bets."""
    adapts: bool
    """It goes by how each rival has played so far."""
    counts_draws: bool = False
    """It takes a rival's hand to have improved only in the draws that they have had. Guessing
    so takes more work."""


class Thinker:
    """One seat at one decision. It keeps nothing that the seat cannot see, so it cannot cheat."""

    def __init__(
        self, state: State, seat: int, rng: Random, skill: Skill, habits: Mapping[int, Habits]
    ) -> None:
        self.world, self.passed = imagine(state, seat, rng), passed_on(state, seat)
        self.seat, self.rng, self.skill = seat, rng, skill
        self.habits = habits if skill.adapts else {}
        self.trials = max(2, round(skill.plays * _trials_a_play(state.game)))

    def is_bet(self, question: Question) -> bool:
        agenda = self.world.agenda
        return not question.standing and bool(agenda) and isinstance(agenda[0], Turn)

    def answer(self, question: Question) -> Answer | None:
        world = self.world
        if question.required or _by_rule_of_thumb(world, question):
            return play_out(world, question)
        if weigh := topic_named(question.topic).weigh:
            return weigh(world, question, self.adviser())
        if self.is_bet(question):
            return bet(world, question, self.outlook(), self.rng)
        kind = type(world.game.plan[world.stage])
        steps = sum(type(step) is kind for step in world.game.plan)
        moves = round(
            MOVES_A_PLAY * self.skill.plays / (steps * len(world.live) * world.game.ways**0.3)
        )
        return look_ahead(self.tryout(reads=steps <= 2), question, moves)

    def adviser(self) -> BotAdviser:
        habits = self.habits if self.skill.adapts else None
        trials = max(2, self.trials // min(3, len(self.world.live) - 1 or 1))
        return BotAdviser(self.world, self.seat, self.rng, self.skill.plays, trials, habits)

    def outlook(self) -> Outlook:
        guesses = self._guesses(max(2, self.trials // 2))
        cards, standings = sampled(guesses, self.trials, self.rng)
        shares = ending_shares(self.world, self.seat, cards, self.trials, self.rng)
        standings = {rival: standing[: len(shares)] for rival, standing in standings.items()}
        return Outlook(shares, standings, {at: it.edge for at, it in guesses.items()}, self.habits)

    def tryout(self, *, reads: bool) -> Tryout:
        trials = max(2, self.trials // 3)
        cards = sampled(self._guesses(trials), trials, self.rng)[0] if reads else {}
        return Tryout(self.world, self.seat, cards, trials, self.rng)

    def _guesses(self, size: int) -> dict[int, Guess]:
        reader = HandReader(self.world, self.seat, self.passed, self.rng, self.skill.counts_draws)
        reads = self.skill.reads
        return {
            rival: reader.guess(rival, self.habits.get(rival, {}) if reads else None, size)
            for rival in self.world.live
            if rival != self.seat
        }


def smart_answer(
    state: State, question: Question, rng: Random, skill: Skill, habits: Mapping[int, Habits]
) -> Answer | None:
    thinker = Thinker(state, question.seat, rng, skill, habits)
    # An offer is weighed when the seat's own turn comes, so that nobody can read the timing.
    if any(asked.seat == question.seat and not asked.standing for asked in state.questions):
        return thinker.answer(question)
    return play_out(thinker.world, question)


@lru_cache(maxsize=64)
def _trials_a_play(game: Game) -> float:
    """How many trials each of `Skill.plays` buys: fewer in a game that is long or slow to rank."""
    simple = simplified(game)
    quick = simple is not None and not ranks_slowly(simple.game)
    length = max(1, game.rounds / USUAL_ROUNDS)
    return float((ARRAY_TRIALS if quick else 0.5) / game.ways**0.3 / length)


def _by_rule_of_thumb(world: State, question: Question) -> bool:
    """Whether to answer by the rule of thumb, because trying answers out would gain nothing."""
    first, later = question.moves[0], world.game.plan[world.stage + 1 :]
    if first.kind == "order" and any(step.needs.draw for step in later):
        return False
    forced = len(question.moves) == 1 and first.kind == "choice" and not question.standing
    has_rule = topic_named(question.topic).rule_of_thumb is not None
    return forced or (has_rule and picks_own_cards(world, question))
