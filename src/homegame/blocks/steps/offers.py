"""Rounds in which cards are on offer: markets, auctions, drafts, pushes and refusals.

An `Offer` lines the players up and serves them one after another, each with an `OfferTurn`. What
is left of the lot (`lot.py`) after the last turn is discarded.
"""

from homegame.blocks.array_forms import StepForm, array_form, step_form
from homegame.blocks.ask_one import AskOne
from homegame.blocks.steps.in_turn import acting_order, order_idle
from homegame.blocks.steps.lot import discard_lot
from homegame.engine import Dealer, Game, Needs, State, Step
from homegame.engine.outline import CardLayout


class Offer(Step):
    """A round in which each player can get one card."""

    order: str = "in-turn"

    @property
    def needs(self) -> Needs:
        """One card for each player. A kind of offer that lays out more says so."""
        return Needs(each=1)

    def leaves(self, layout: CardLayout) -> CardLayout:
        return layout.plus(up=1)

    def idle(self, game: Game, layout: CardLayout) -> str:
        return order_idle(self.order, layout)

    def line_up(self, state: State) -> tuple[int, ...]:
        return acting_order(state, self.order, self)

    def run(self, dealer: Dealer) -> None:
        dealer.then(self.next_turn(self.line_up(dealer.state)))

    def next_turn(self, waiting: tuple[int, ...]) -> Step:
        return NextTurn(offer=self, waiting=waiting)

    def serve(self, dealer: Dealer, waiting: tuple[int, ...]) -> None:
        """Start a turn for the first of `waiting`, who are all still in and have no card yet."""
        raise NotImplementedError

    def in_arrays(self) -> StepForm | None:
        """The form for a kind of offer in which everyone can decline and take the deck's card."""
        return StepForm() if self.order in ("in-turn", "rotating") else None


@array_form()
class NextTurn(Step):
    """Starts the next turn once rules have acted on the last card, which may put players out."""

    offer: Offer
    waiting: tuple[int, ...]

    def run(self, dealer: Dealer) -> None:
        if waiting := tuple(seat for seat in self.waiting if seat in dealer.state.live):
            self.offer.serve(dealer, waiting)
        else:
            discard_lot(dealer)

    def in_arrays(self) -> StepForm | None:
        return step_form(self.offer)


class OfferTurn(AskOne):
    """One player's turn at an offer. Each kind of offer says what they are asked."""

    offer: Offer
    later: tuple[int, ...]
    """The seats whose turns follow."""

    def end(self, dealer: Dealer) -> None:
        dealer.then(self.offer.next_turn(self.later))

    def run(self, dealer: Dealer) -> None:
        self.end(dealer)

    def in_arrays(self) -> StepForm | None:
        return step_form(self.offer)
