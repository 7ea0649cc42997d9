"""Casino stud's common card, for a table that the deck cannot serve to the end."""

from collections.abc import Callable, Sequence

from homegame.blocks.array_forms import array_form
from homegame.engine import BOARD, Cards, Dealer, Game, HandRule, Pool, State, Step
from homegame.engine.dealing import to_middle
from homegame.language import tr
from homegame.ranking import Reading


def has_last_card(plan: Sequence[Step]) -> bool:
    """Whether a plan is stud: several deals, the last of one card, with no draw or table card."""
    deals = [step.needs.each for step in plan if step.needs.each]
    plain = not any(step.needs.draw or step.needs.middle for step in plan)
    return plain and len(deals) > 1 and deals[-1] == 1


@array_form()
class CommonCard(HandRule):
    at_stake = "detail"
    every_street: bool = False
    """Recorded hands may have more players than even the last card's being shared allows."""

    def describe(self, game: Game) -> str:
        if game.max_players * game.needs.each <= len(game.deck(game.max_players)):
            return ""
        return tr("If the last card will not go round, one is dealt face up for everyone.")

    def plan(self, steps: Sequence[Step]) -> Sequence[Step]:
        plan = [step for step in steps if not isinstance(step, ShareIfShort)]
        deals = [at for at, step in enumerate(plan) if step.needs.each]
        for at in reversed(deals[1:] if self.every_street else deals[-1:]):
            plan.insert(at, ShareIfShort())
        return plan

    def pools(
        self, state: State, pool: Pool, read: Callable[[Cards], tuple[Reading, ...]] | None
    ) -> Sequence[Pool]:
        if not (read and state.middle):
            return (pool,)
        return (pool._replace(shared=read(state.group(BOARD))),)


@array_form()
class ShareIfShort(Step):
    """Turns one card for everyone in place of the next deal, if that would not go round."""

    moves_cards = False

    def run(self, dealer: Dealer) -> None:
        state = dealer.state
        held = len(state.middle) + sum(len(state.hands[seat]) for seat in state.live)
        due = state.game.plan[state.stage + 1].needs.each * len(state.live)
        if len(state.game.deck(len(state.dealt_in))) - held < due:
            dealer.set(stage=state.stage + 1)
            dealer.then(to_middle(BOARD, up=1))
