"""Effects with a price: a payment, paying to stay in or to keep a card, and buying something."""

from dataclasses import replace

from homegame.blocks.effects import Cause, Effect, PlayerEffect
from homegame.blocks.effects.getting import GETS, Getting, what_is_got
from homegame.blocks.effects.losing import DiscardIt
from homegame.blocks.effects.reasons import Data, with_cause, with_reason
from homegame.blocks.folding import fold, fold_move
from homegame.blocks.prices import BUY, Price
from homegame.engine import Dealer, Game, Move, Question, State, declare_facts
from homegame.engine.question_builders import choice_move
from homegame.engine.settings import local_setting
from homegame.engine.topics import Topic, declare_topic, preferring
from homegame.engine.values import contains
from homegame.errors import GameError
from homegame.language import Message, tr

_PAYEES = {
    "pot": tr("{price}"),
    "player": tr("{price} <to>to that player</to>"),
    "left": tr("{price} <to>to the player on their left</to>"),
}
PAY = declare_topic(
    "pay",
    Topic(
        verbs=("pay",),
        autoplay=("pay",),
        rule_of_thumb=preferring("pay"),
        policy=tr("Players pay rather than fold."),
    ),
)
_PAY = tr("Pay {cost}")


def _paid(data: Data) -> Message:
    if data["get"]:
        return tr("{seat} pays {amount} for {what}.", what=what_is_got(data))
    return tr("{seat} pays {amount} and plays on.")


declare_facts(
    {
        "rule-pays": _paid,
        "rule-charges": with_reason(
            tr("{seat} pays {amount}."), tr("{seat} pays {amount} {because}.")
        ),
        "accepts": lambda data: tr("{seat} asks for {what}.", what=what_is_got(data)),
    }
)


class Paying(PlayerEffect):
    """An effect that has a price."""

    price: Price = contains(Price())
    to: str = local_setting(
        "pot",
        "Who is paid: the pot, the player whose card it is, or the payer's left-hand neighbor.",
        choices=tuple(_PAYEES),
    )

    def check(self, game: Game) -> None:
        if self.price.free and self.word != "offer":
            raise GameError(
                'say what is paid, as in fee = 2 or price = "pot".', tr("choose what is paid.")
            )
        if self.to == "player" and self.who == "player":
            raise GameError(tr("a player cannot pay themselves."))

    @property
    def needs_a_player(self) -> bool:
        return self.to == "player" or super().needs_a_player

    @property
    def _is_a_penalty(self) -> bool:
        return self.word in ("pay", "pay-or-fold")

    def hits_all_at_once(self, *, same_moment: bool) -> bool:
        return same_moment and self._is_a_penalty and self.price.by_pot

    def priced_now(self, state: State) -> Effect:
        if not (self._is_a_penalty and self.price.by_pot):
            return self
        return replace(self, price=Price(price="fee", fee=self.price.cost(state)))

    def is_ante(self, game: Game, *, of_a_player: bool) -> bool:
        """Whether this is an ante by everyone, which counts toward side pots as no fee does."""
        everyone = self.who == "everyone" or (self.who == "player" and not of_a_player)
        antes = self._is_a_penalty and (self.price.price, self.to) == ("ante", "pot")
        return everyone and antes and not (game.many_deals or game.options.get("dead_antes"))

    def filled(self, sentence: Message, game: Game, player: str) -> Message:
        price = _PAYEES[self.to].fill(price=self.price.words(game))
        return sentence.fill(who=self.subject(player), price=price, fold=game.fold_word)

    def charge(self, dealer: Dealer, seat: int, cause: Cause, code: str) -> None:
        """Take the price from a seat, or all that it has."""
        state = dealer.state
        amount = min(self.price.cost(state), state.stacks[seat])
        payee = cause.seat if self.to == "player" else state.around(seat + 1)[0]
        if self.is_ante(state.game, of_a_player=cause.seat is not None):
            amount = min(amount, state.reach[seat])
            dealer.add_ante(seat, amount)
            dealer.say("ante", "ante", seat, amount)
        elif self.to == "pot" or payee is None:
            dealer.pay_fee(seat, amount, code, get=self.gets, **cause.data)
        elif payee != seat:
            dealer.pay_player(seat, payee, amount)

    def pay_or_fold(self, state: State, seat: int, cause: Cause, prompt: Message) -> Question:
        """The question whether to pay or fold. A player who is short may pay what they have."""
        cost, word = min(self.price.cost(state), state.stacks[seat]), state.game.fold_word
        folding, pay = fold_move(word), choice_move("pay", _PAY.fill(cost=cost), cost=cost)
        asked = with_cause(cause.data, prompt.fill(cost=cost, fold=word))
        return Question(seat, PAY, asked, (folding, pay) if cost else (pay, folding))

    def answered(self, dealer: Dealer, seat: int, move: Move, cause: Cause) -> None:
        if move.id == "fold":
            fold(dealer, seat)
        elif move.id == "decline":
            dealer.say("say", "declines", seat)
            self.act(dealer, seat, cause)
        elif move.least or move.id == "pay":
            self.charge(dealer, seat, cause, "rule-pays")
        else:
            dealer.say("say", "accepts", seat, get=self.gets)

    @property
    def harmless_topic(self) -> str:
        return PAY if self._is_a_penalty else BUY if self.word == "offer" else ""


class Pay(Paying, words="pay"):
    """They pay, or pay all that they have."""

    at_stake = "chips"
    title = tr("Pay")

    def describe(self, game: Game, player: str) -> str:
        return self.filled(tr("{who} <then>pays</then> {price}."), game, player)

    def act(self, dealer: Dealer, seat: int, cause: Cause) -> None:
        if dealer.state.stacks[seat]:
            self.charge(dealer, seat, cause, "rule-charges")


class PayOrFold(Paying, words="pay-or-fold"):
    """They pay to stay in."""

    at_stake = "the hand"
    title = tr("Pay or fold")

    def describe(self, game: Game, player: str) -> str:
        return self.filled(tr("{who} has to pay {price} <then>or {fold}</then>."), game, player)

    def question(self, state: State, seat: int, cause: Cause) -> Question:
        return self.pay_or_fold(state, seat, cause, tr("Pay {cost}, or {fold}."))


class PayOrDiscard(Paying, DiscardIt, words="pay-or-discard"):
    """They pay to keep the card."""

    at_stake = "chips"

    def describe(self, game: Game, player: str) -> str:
        return self.filled(tr("{who} has to pay {price} <then>or discard it</then>."), game, player)

    def question(self, state: State, seat: int, cause: Cause) -> Question | None:
        cost = self.price.cost(state)
        if cost > state.stacks[seat] or not self.cards_at(state, seat, cause):
            return None
        pay = choice_move("pay", _PAY.fill(cost=cost), cost=cost)
        prompt = with_cause(cause.data, tr("Pay {cost}, or discard it.", cost=cost))
        return Question(seat, PAY, prompt, (choice_move("decline", tr("Discard it")), pay))


class Buy(Paying, Getting, words="offer buy-or-fold"):
    """They may buy something or, with "buy-or-fold", have to in order to stay in."""

    at_stake = "chips"
    title = tr("Offer")

    def describe(self, game: Game, player: str) -> str:
        if self.word == "buy-or-fold":
            sentence = tr("{who} has to pay {price} for {what}, <then>or {fold}</then>.")
        elif self.price.free:
            sentence = tr("{who} <then>may have</then> {what}.")
        else:
            sentence = tr("{who} <then>may pay</then> {price} for {what}.")
        return self.with_what_is_got(self.filled(sentence, game, player))

    def question(self, state: State, seat: int, cause: Cause) -> Question | None:
        cost, what = self.price.cost(state), GETS[self.get]
        if self.word == "buy-or-fold":
            prompt = tr("Pay {cost} for {what}, or {fold}.", what=what)
            return self.pay_or_fold(state, seat, cause, prompt)
        if cost > state.stacks[seat] or not self.can_hand_out(state, seat, cause):
            return None
        prompt = tr("Pay {cost} for {what}?", cost=cost) if cost else tr("Do you want {what}?")
        buy = tr("Buy for {cost}", cost=cost) if cost else tr("Yes, please")
        moves = choice_move("decline", tr("No, thanks")), choice_move("buy", buy, cost=cost)
        return Question(seat, BUY, with_cause(cause.data, prompt.fill(what=what)), moves)

    def answered(self, dealer: Dealer, seat: int, move: Move, cause: Cause) -> None:
        super().answered(dealer, seat, move, cause)
        if move.id in ("pay", "buy"):
            self.hand_out(dealer, seat, cause)
