"""Betting against the pot that a third card will fall between two."""

from collections.abc import Sequence
from typing import Literal

from homegame.blocks.ask_one import AskOne
from homegame.blocks.many_deals.pot import Settles, finish, in_order, pay_in, series, win
from homegame.blocks.steps.bidding import PASS
from homegame.cards import ACE, Card
from homegame.engine import (
    Answer,
    Dealer,
    Dealing,
    Game,
    Move,
    Needs,
    Question,
    State,
    Step,
    declare_facts,
    declare_notes,
)
from homegame.engine.dealing import to_each
from homegame.engine.offering import Start
from homegame.engine.outline import CardLayout
from homegame.engine.question_builders import amount_move
from homegame.engine.settings import local_setting
from homegame.engine.topics import Adviser, Topic, declare_topic
from homegame.errors import GameError
from homegame.language import tr, trc, trn


def _bet_the_edge(state: State, question: Question, adviser: Adviser) -> Answer:
    """Count the deck, and with an edge bet the share of the stack that the edge is worth."""
    seat, wager, bet = question.seat, state.agenda[0], question.moves[-1]
    if not isinstance(wager, BetOrPass) or not state.deck:
        return question.safe_answer
    two = [held.card for held in state.hands[seat][-2:]]
    gains = {"between": 1, "outside": -1, "match": -wager.step.match_pays}
    edge = sum(gains[outcome(state.game, two, card)] for card in state.deck) / len(state.deck)
    if edge <= 0:
        return question.safe_answer
    return question.answer(bet, max(bet.least, min(bet.most, int(edge * state.stacks[seat] / 2))))


TOPIC = declare_topic("bet-the-pot", Topic(weigh=_bet_the_edge))

declare_facts(
    {
        "no-room": tr("No card can fall between {seat}'s two, so the turn passes."),
        "pass-turn": tr("{seat} passes."),
        "bet-pot": tr("{seat} bets {amount} against the pot."),
        "outside": tr("It is outside, so {seat} pays {amount} into the pot."),
        "post": tr("It matches one of the two, so {seat} pays {amount} into the pot."),
    }
)
declare_notes({"bet-pot": (trc("note", "Bet"), trc("note", "Bet {n}"))})


class BetBetween(Settles, name="bet-between"):
    """In turn, each player gets two up cards, and may bet the pot that a third falls between."""

    at_stake = "chips"
    starts = (Start("many", rules=("many-deals",)),)
    reads_print = True
    ranks_hands = False
    title = tr("Bet against the pot")
    needs = Needs(each=3)
    match_pays: int = local_setting(
        2, "How many times the bet is lost if the third card matches.", least=1, most=5
    )

    def leaves(self, layout: CardLayout) -> CardLayout:
        return layout.plus(up=3)

    def check(self, game: Game) -> None:
        super().check(game)
        if game.hooks["wild"]:
            raise GameError(tr("it goes by printed ranks, so no card can be wild."))

    def describe(self, game: Game) -> str:
        loss = trn("the bet", "{n:words} times the bet", self.match_pays)
        return tr(
            "In turn, each player gets two cards face up, and passes or bets against the pot that "
            "a third will fall strictly between them ({aces}). If it does they take the bet from "
            "the pot, and otherwise they pay it in; a card that matches one of the two costs "
            "<match_pays>{loss}</match_pays>. A bet is at most the pot, the cap, and what the "
            "player could pay for a match.",
            aces=tr("aces low") if _ace_low(game) else tr("aces high"),
            loss=tr("double") if self.match_pays == 2 else loss,
        )

    @property
    def prompt(self) -> str:
        if self.match_pays == 1:
            return tr("Bet that the next card falls between your two? A match loses too.")
        if self.match_pays == 2:
            return tr("Bet that the next card falls between your two? A match costs double.")
        return tr(
            "Bet that the next card falls between your two? A match costs {n} times the bet.",
            n=self.match_pays,
        )

    def most(self, state: State, seat: int) -> int:
        """The largest bet that a seat may make."""
        return min(state.pot, series(state).cap or state.pot, state.stacks[seat] // self.match_pays)

    def still_to_deal(self, state: State) -> Dealing | None:
        due = [seat for seat in state.live for _ in range(3 - len(state.hands[seat]))]
        return to_each(due, "up") if due and state.deck else None

    def successes(self, state: State, pot: int) -> dict[int, int]:
        return {seat: pot for seat in state.live if _last_outcome(state, seat) == "between"}

    def run(self, dealer: Dealer) -> None:
        dealer.merge_pots()
        dealer.then(*(TwoCards(step=self, seat=seat) for seat in in_order(dealer.state)))


def _ace_low(game: Game) -> bool:
    return bool(game.options["aces"] == "low")


def _rank(game: Game, card: Card) -> int:
    return 1 if card.rank == ACE and _ace_low(game) else card.rank


def outcome(game: Game, two: Sequence[Card], third: Card) -> Literal["between", "outside", "match"]:
    ranks, rank = [_rank(game, card) for card in two], _rank(game, third)
    if rank in ranks:
        return "match"
    return "between" if ranks and min(ranks) < rank < max(ranks) else "outside"


def _last_outcome(state: State, seat: int) -> str:
    cards = [held.card for held in state.hands[seat][-3:]]
    return outcome(state.game, cards[:-1], cards[-1]) if cards else "outside"


class TwoCards(Step):
    step: BetBetween
    seat: int

    def run(self, dealer: Dealer) -> None:
        if self.seat in dealer.state.live and self.step.most(dealer.state, self.seat):
            dealer.then(to_each([self.seat] * 2, "up"), BetOrPass(step=self.step, seat=self.seat))


class BetOrPass(AskOne):
    step: BetBetween

    def ask(self, state: State) -> Question | None:
        ranks = [_rank(state.game, held.card) for held in state.hands[self.seat][-2:]]
        most = self.step.most(state, self.seat)
        room = len(ranks) == 2 and abs(ranks[0] - ranks[1]) > 1
        bet = amount_move("bet", 1, most, trc("button", "Bet"))
        return Question(self.seat, TOPIC, self.step.prompt, (PASS, bet)) if most and room else None

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        if answer.amount is None:
            dealer.note(seat, "pass")
            dealer.say("say", "pass-turn", seat)
            return
        dealer.note(seat, "bet-pot", answer.amount)
        dealer.say("bid", "bet-pot", seat, answer.amount)
        third = ThirdCard(step=self.step, seat=seat, bet=answer.amount)
        dealer.then(to_each([seat], "up"), third)

    def run(self, dealer: Dealer) -> None:
        dealer.note(self.seat, "pass")
        dealer.say("say", "no-room", self.seat)


class ThirdCard(Step):
    step: BetBetween
    seat: int
    bet: int

    def run(self, dealer: Dealer) -> None:
        came = _last_outcome(dealer.state, self.seat)
        if came == "match":
            pay_in(dealer, self.seat, self.step.match_pays * self.bet, "post")
        elif came == "between":
            win(dealer, self.seat, self.bet, tr("the third card is in between"))
            if not dealer.state.pot:
                finish(dealer)
        else:
            pay_in(dealer, self.seat, self.bet, "outside")
