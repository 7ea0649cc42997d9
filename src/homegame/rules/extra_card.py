"""An up card that lets its owner buy another."""

from collections.abc import Sequence
from typing import ClassVar

from homegame.engine import (
    Answer,
    Dealing,
    Decision,
    Drop,
    Game,
    Held,
    Move,
    Question,
    Rule,
    State,
    Table,
    cards_owed,
    setting,
)
from homegame.rules.ranks import rank_of, singles


class BuyExtraCard(Rule, name="buy-extra-card"):
    twist: ClassVar[str] = "An up four buys an extra card"
    reads_print: ClassVar[bool] = True
    rank: str = setting("4", "The up card that earns the offer.", kind="rank")
    fee: int = setting(5, "The price of an extra card.", chips=True)

    def describe(self, game: Game) -> str:
        return (
            f"A player dealt {singles(self.rank)} face up may pay {self.fee} for an extra down "
            "card, if the deck can spare one."
        )

    def dealt_up(self, table: Table, seat: int, held: Held) -> None:
        state = table.state
        spare = len(state.deck) > cards_owed(state)
        if held.card.rank == rank_of(self.rank) and state.stacks[seat] >= self.fee and spare:
            table.then(ExtraCardOffer(seat=seat, fee=self.fee))


class ExtraCardOffer(Decision):
    exclusive: ClassVar[bool] = True
    seat: int
    fee: int

    def questions(self, state: State) -> Sequence[Question]:
        buy = Move("buy", f"Buy a card for {self.fee}", least=self.fee, most=self.fee)
        prompt = f"Pay {self.fee} for an extra down card?"
        return [Question(self.seat, "buy", prompt, (Move("decline", "No, thanks"), buy))]

    def answered(self, table: Table, seat: int, move: Move, answer: Answer) -> None:
        if move.id == "buy":
            table.pay_fee(seat, self.fee, "{seat} pays {amount} for an extra card.")
            table.then(Dealing(drops=(Drop(seat),)))
        else:
            table.say("say", "{seat} buys no extra card.", seat)
