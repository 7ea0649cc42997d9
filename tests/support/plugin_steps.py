"""Steps as another package would add them, with topics that no bot knows."""

from homegame.games import Catalog
from homegame.plugins import Dealing, Decision, Drop, Move, Question, setting


class SwapShop(Decision, name="test-swap-shop"):
    """The first player may pay a fee to swap one card for a new one."""

    fee: int = setting(0, "The price.")

    def questions(self, state):
        seat = state.live[0]
        swap = Move("swap", "Swap", "pick", cards=state.offered(seat), counts=(1,))
        moves = (Move("decline", "No"), swap)[: 1 + (state.stacks[seat] >= self.fee)]
        return [Question(seat, "swap-shop", "Swap a card?", moves)]

    def answered(self, table, seat, move, answer):
        if answer.picks:
            table.pay_fee(seat, self.fee, "{seat} pays {amount}.")
            table.discard(table.take_from(seat, answer.picks))
            table.then(Dealing(drops=(Drop(seat),)))


def swap_shop(fee=0, goal="high"):
    steps = f'{{ step = "deal", up = 5 }}, {{ step = "test-swap-shop", fee = {fee} }}, "bet"'
    text = f'name = "Swap Shop"\nsteps = [{steps}]'
    return Catalog().with_texts({"swap-shop": text}).find("swap-shop").call({"goal": goal})
