"""A hand of many deals cut short at its next settlement, for odds and bots to play out."""

from dataclasses import replace
from functools import lru_cache

from homegame.blocks.array_forms import StepForm, array_form, step_form
from homegame.blocks.many_deals.pot import Settles
from homegame.engine import Dealer, Game, State
from homegame.engine.flow import proceed
from homegame.engine.result import Award, Result, ShareWon
from homegame.language import tr

POLICY = tr("These are the chances in this deal, up to when hands are next compared.")


def to_next_settlement(state: State) -> State:
    """`state` in a game that ends at its next settlement. Any other hand stays as it is."""
    plan = state.game.plan
    if not state.series or state.result or isinstance(plan[-1], Judge):
        return state
    settling = [at for at, step in enumerate(plan) if isinstance(step, Settles)]
    at = next((at for at in settling if at >= state.stage), settling[-1])
    state = state._replace(game=_ending_at(state.game, at, imagined=state.game.imagined))
    if at > state.stage:
        return state
    state = state._replace(stage=at, agenda=state.game.plan[-1:], questions=(), deal=None)
    return proceed(Dealer(state), state, settled=True)[0]


@lru_cache(maxsize=64)
def _ending_at(game: Game, at: int, *, imagined: bool) -> Game:
    step = game.plan[at]
    assert isinstance(step, Settles)
    return replace(game, plan=(*game.plan[:at], Judge(step=step)), imagined=imagined)


@array_form()
class Judge(Settles):
    """Ends the hand with the pot going to those who do well in `step`, or to nobody."""

    step: Settles

    def run(self, dealer: Dealer) -> None:
        dealer.sweep()
        state = dealer.state
        if cards := self.step.still_to_deal(state):
            dealer.then(cards, self)
            return
        pot = max(state.pot, len(state.live))
        winners = tuple(self.step.successes(state, pot).items())
        for seat, chips in winners:
            dealer.add_to_stack(seat, chips)
        award = Award("pot", pot, state.live, (ShareWon("", pot, winners, ""),))
        dealer.set(result=Result((), (award,)), agenda=())

    def in_arrays(self) -> StepForm | None:
        return step_form(self.step)
