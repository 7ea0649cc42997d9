"""Hands of many deals: the kind of rule that makes one, and the pause between two deals."""

from collections.abc import Sequence
from typing import ClassVar

from homegame.engine.dealer import Dealer
from homegame.engine.game import Game
from homegame.engine.protocols import Rule, Step
from homegame.engine.questions import Dealt
from homegame.engine.state import State, put
from homegame.engine.view_types import SeenCounter
from homegame.engine.wording import declare_facts
from homegame.errors import IllegalMoveError
from homegame.language import tr

declare_facts({"rebuy": tr("{seat} has bought {amount} more.")})


class SeriesRule(Rule):
    """A rule that makes one hand last many deals, as in guts.

    A game has at most one. Its `plan` hook runs after those of all other rules.
    """

    many_deals: ClassVar[bool] = True

    def least_chips(self, game: Game) -> int:
        """What a player needs to be dealt in."""
        raise NotImplementedError

    def skip_to(self, state: State) -> int | None:
        """With fewer than two players in, the step of the plan to jump to; `None` to go on."""
        raise NotImplementedError

    def best_hand_wins(self, game: Game) -> bool:
        """Whether a deal can be won by having the best hand, as at an ordinary showdown."""
        raise NotImplementedError

    def ranks_hands(self, game: Game) -> bool:
        """Whether a player's cards count as a poker hand at all."""
        return True

    def counters(self, state: State, seat: int) -> Sequence[SeenCounter]:
        """What to show beside a seat: its legs, its lives, its risk."""
        raise NotImplementedError


def series_rule(game: Game) -> SeriesRule | None:
    return next((rule for rule in game.rules if isinstance(rule, SeriesRule)), None)


def least_chips(game: Game) -> int:
    """What a player needs to be dealt in."""
    rule = series_rule(game)
    return rule.least_chips(game) if rule else 1


class BetweenDeals(Step):
    """Waits for a `Dealt` of no cards, which may bring chips or the table's word to stop."""

    def resume(self, dealer: Dealer, *, stop: bool) -> None:
        raise NotImplementedError


def add_chips(dealer: Dealer, reply: Dealt) -> None:
    """Hand over the chips bought since the last deal. They are no gain, so `brought` grows too."""
    for seat, chips in reply.bought:
        state = dealer.state
        if not 0 <= seat < len(state.names) or state.status[seat] == "sitting-out":
            raise IllegalMoveError(tr("only those who were dealt in can add chips to this hand"))
        if type(chips) is not int or chips < 1:
            raise IllegalMoveError(tr("chips are bought in whole numbers, 1 or more"))
        dealer.add_to_stack(seat, chips)
        dealer.set(brought=put(state.brought, seat, state.brought[seat] + chips))
        dealer.say("rebuy", "rebuy", seat, chips)
