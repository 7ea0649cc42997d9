"""The one pot of a hand of many deals: paying into it, winning from it, and ending the hand."""

from collections.abc import Sequence
from itertools import takewhile
from typing import ClassVar

from homegame.blocks.repeats import PlayedOnce
from homegame.engine import Dealer, Dealing, Game, State, Step
from homegame.engine.pots import split
from homegame.engine.result import Result
from homegame.engine.series import series_rule
from homegame.engine.state import Series
from homegame.engine.topics import Adviser
from homegame.engine.winnings import awards_in
from homegame.errors import GameError
from homegame.language import tr


class Settles(PlayedOnce):
    """A step that settles a deal, or a part of one, in place of the showdown."""

    ranks_hands: ClassVar[bool] = True
    """It judges the cards as poker hands."""

    @property
    def gives_legs(self) -> bool:
        return False

    def successes(self, state: State, pot: int) -> dict[int, int]:
        """For odds: who would do well if all who are in were judged now, as parts of `pot`."""
        raise NotImplementedError

    def still_to_deal(self, state: State) -> Dealing | None:
        """The cards that it has to deal before `successes` can tell."""
        return None

    def check(self, game: Game) -> None:
        check_many_deals(game)

    def chance_needed(self, state: State, seat: int, cost: int, adviser: Adviser | None) -> float:
        """For bots: how often a hand has to be the best to be worth playing at this `cost`."""
        return 0.5


def check_many_deals(game: Game) -> None:
    if not series_rule(game):
        raise GameError('it needs the rule "many-deals".', tr("it needs the rule “Many deals”."))


def said_before(step: Step, game: Game) -> bool:
    """Whether the previous step of the same block is identical, so its text need not repeat."""
    earlier = takewhile(lambda other: other is not step, game.steps)
    return [other for other in earlier if type(other) is type(step)][-1:] == [step]


def series(state: State) -> Series:
    assert state.series
    return state.series


def in_order(state: State) -> tuple[int, ...]:
    """The seats still in, from the one that is first in this deal."""
    return state.around(state.series.first if state.series else 0)


def risk(state: State, seat: int) -> int:
    """The most that a seat can win or lose at once. It is fixed when the seat declares.

    Where nobody declares, what the seat has bet in this deal counts for it.
    """
    if (fixed := dict(series(state).risks).get(seat)) is not None:
        return fixed
    most = min(state.pot, state.stacks[seat] + state.paid[seat] + state.bets[seat])
    cap = series(state).cap
    return min(most, cap) if cap else most


def fix_risks(dealer: Dealer, seats: Sequence[int]) -> None:
    """Freeze the risks of seats that are declaring, so that no later payment changes them."""
    state = dealer.state
    fixed = tuple((seat, risk(state, seat)) for seat in seats)
    dealer.set(series=series(state)._replace(risks=series(state).risks + fixed))


def free_risks(dealer: Dealer, seats: Sequence[int]) -> None:
    """Let these seats' risks follow the pot again, since they will declare anew."""
    now = series(dealer.state)
    dealer.set(series=now._replace(risks=tuple(it for it in now.risks if it[0] not in seats)))


def win(
    dealer: Dealer, seat: int, chips: int, why: str, share: str = "", *, last: bool = False
) -> None:
    """Pay a seat from the pot. The `last` payments get no notice, since the result shows them."""
    if chips:
        dealer.add_dead_money(seat, -chips)
        dealer.say(
            "win", "win", seat, chips, source=tr("pot"), share=share, why=why, forced=not last
        )


def pay_in(dealer: Dealer, seat: int, chips: int, code: str) -> None:
    """Pay into the pot, or as much as the seat has."""
    if chips := min(chips, dealer.state.stacks[seat]):
        dealer.pay_fee(seat, chips, code, forced=True)


def finish(dealer: Dealer, seats: Sequence[int] = (), why: str = "") -> None:
    """End the hand. What is left of the pot is shared by `seats`."""
    dealer.merge_pots()
    if seats:
        for seat, chips in zip(seats, split(dealer.state.pot, len(seats)), strict=True):
            win(dealer, seat, chips, why, last=True)
    state = dealer.state
    result = Result(series(state).shown, awards_in(dealer.facts, state.dealt_in))
    dealer.set(result=result, agenda=())
