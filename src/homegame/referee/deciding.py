"""Who wins a hand that is laid out, by the engine's own comparison."""

from collections.abc import Sequence

from homegame.blocks.many_deals.compare import Compare
from homegame.blocks.many_deals.hands_compared import HandsCompared
from homegame.blocks.rules.play_triggers import NobodyQualifies
from homegame.blocks.shares.dividing import Board, Claim, claims_on, rank_hands
from homegame.blocks.steps.showdown import Showdown
from homegame.engine import Dealer, State
from homegame.engine.result import Award, Result, ShareWon
from homegame.language import tr
from homegame.referee.laying_out import NOMINAL


def _contest(state: State) -> HandsCompared:
    step = state.game.plan[state.stage]
    return HandsCompared(state, step.qualifier if isinstance(step, Compare) else "none")


def judged(state: State) -> tuple[Sequence[int], Sequence[Board]]:
    """The seats that may win, and for each board their hands ranked for each part of the pot."""
    contest = _contest(state)
    return contest.claimants, contest.boards or rank_hands(state, state.live)


def claims(state: State, seats: Sequence[int], board: Board) -> list[Claim]:
    """How a pot that `seats` can win is divided on one board."""
    by_hand, by_card = claims_on(state, seats, board)
    return by_hand + by_card


def decided(state: State) -> Dealer:
    """The hand after its showdown. Of many deals, one is compared and no chips move."""
    dealer = Dealer(state)
    if not state.series:
        Showdown().run(dealer)
        return dealer
    contest = _contest(state)
    shares = contest.divide(NOMINAL) or [ShareWon("", 0, (), contest.why_nobody)]
    award = Award(tr("pot"), NOMINAL, state.live, tuple(shares))
    dealer.set(result=Result(tuple(contest.hands()), (award,)))
    return dealer


def unmet_rule(state: State) -> str:
    """The text of a rule that stops the showdown because no hand qualifies; empty if none does."""
    game = state.game
    rules = (rule for rule in game.rules if isinstance(rule, NobodyQualifies))
    # A game that has been turned to low by such a rule is past it.
    due = (
        it
        for it in rules
        if it.effect.word == "redeal" or (it.effect.word == "low" and not game.goal.lead.low)
    )
    unmet = (rule.describe(game) for rule in due if len(state.live) > 1 and not rule.anyone(state))
    return next(unmet, "")
