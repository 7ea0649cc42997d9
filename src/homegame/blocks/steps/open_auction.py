"""Selling a whole hand at an open auction, where the buyers pay the seller."""

from collections.abc import Sequence

from homegame.blocks.array_forms import StepForm, array_form
from homegame.blocks.ask_one import AskOne
from homegame.blocks.prices import BUY
from homegame.blocks.steps.bidding import Bidding
from homegame.blocks.steps.in_turn import InTurn
from homegame.blocks.steps.lot import LOT, TAKE, clear_lot, hand_over, pick_from_lot
from homegame.engine import (
    Answer,
    Dealer,
    Game,
    Move,
    Needs,
    Question,
    State,
    Step,
    declare_facts,
    declare_notes,
    setting,
)
from homegame.engine.dealing import to_each
from homegame.engine.offering import Start
from homegame.engine.outline import CardLayout
from homegame.engine.question_builders import choice_move
from homegame.engine.topics import Topic, declare_topic
from homegame.language import tr

SELLING, SOLD, BOUGHT = "selling", "sold", "bought"
TOPIC = declare_topic(
    "sell", Topic(("sell", "decline"), forced_openly=True, policy=tr("Nobody sells their hand."))
)

declare_facts(
    {
        "keep-hand": tr("{seat} keeps their hand."),
        "sell-hand": tr("{seat} pays {amount} to sell their hand."),
        "offer-hand": tr("{seat} offers {cards}."),
        "auction": tr("{seat}'s hand is up for auction."),
        "no-bids": tr("Nobody bids for {seat}'s hand."),
        "runner-up-declines": tr("{seat}, the runner-up, buys nothing."),
    }
)
declare_notes({"selling": tr("Selling"), "sold": tr("Sold"), "unsold": tr("No sale")})


class SellHands(Step, name="sell-hands"):
    """Anyone may give up the pot and auction their cards to the others."""

    at_stake = "chips"
    starts = (Start("extra"),)
    fee: int = setting(
        1,
        "Paid into the pot to sell a hand.",
        chips=True,
        auto=lambda options: options["small_bet"],
    )
    increment: int = setting(1, "The least by which a bid tops the last.", least=1, chips=True)

    def plan(self) -> Sequence[Step]:
        return [OfferToSell(fee=self.fee), Auctions(increment=self.increment), FreeCards()]

    def describe(self, game: Game) -> str:
        return tr(
            "Anyone may then pay <fee>{fee}</fee>, give up the pot and put their hand up for "
            "auction. The top bidder pays the seller and takes one of its cards, and the runner-up "
            "may buy another for their own best bid. Nobody buys twice, and whoever bought nothing "
            "gets one more card free.",
            fee=self.fee,
        )


def _what_selling_brings(state: State, seat: int) -> str:
    others = [other for other in state.live if other != seat]
    if len(others) == 1:
        return tr(
            "If you sell there is no auction: {name} takes the pot, and you get nothing.",
            name=state.names[others[0]],
        )
    buyers = sum(state.stacks[other] > 0 for other in others)
    if not buyers:
        return tr("If you sell you give up the pot, and nobody has chips to bid with.")
    # Nobody buys twice, and each hand that is auctioned earlier can take two buyers.
    if buyers <= 2 * sum(word == SELLING for word, _ in state.marks):
        return tr("Sell your hand and give up the pot? Earlier sales may leave no buyer for it.")
    return tr("Sell your hand? You give up the pot, and keep what anyone pays for a card.")


@array_form()
class OfferToSell(InTurn):
    title = tr("Sell or stay")
    fee: int

    def idle(self, game: Game, layout: CardLayout) -> str:
        return "" if layout.hand else tr("nobody has a card to sell by then")

    def ask(self, state: State, seat: int) -> Question | None:
        if state.stacks[seat] < self.fee:
            return None
        sell = choice_move("sell", tr("Sell, for a fee of {cost}", cost=self.fee), cost=self.fee)
        keep = choice_move("decline", tr("Keep my hand"))
        return Question(seat, TOPIC, _what_selling_brings(state, seat), (keep, sell))

    def act(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        if move.id == "decline":
            dealer.say("say", "keep-hand", seat)
            return
        dealer.pay_fee(seat, self.fee, "sell-hand")
        dealer.set_hand(seat, (held._replace(face="up") for held in dealer.state.hands[seat]))
        dealer.say("show", "offer-hand", seat, cards=dealer.show(seat))
        dealer.mark(SELLING, seat)
        dealer.put_out(seat, "selling")


@array_form()
class Auctions(Step):
    title = tr("Auctions")
    increment: int

    def run(self, dealer: Dealer) -> None:
        sellers = [seat for word, seat in dealer.state.marks if word == SELLING]
        for seller in reversed(sellers):
            dealer.then(OpenLot(seller=seller, increment=self.increment), CloseLot(seller=seller))

    def in_arrays(self) -> StepForm:
        return StepForm(unless_marked=SELLING)


class OpenLot(Step):
    seller: int
    increment: int

    def run(self, dealer: Dealer) -> None:
        state = dealer.state
        lot = tuple(held._replace(label=LOT) for held in state.hands[self.seller])
        bidders = tuple(seat for seat in state.live if not state.marked(BOUGHT, seat))
        dealer.set_hand(self.seller, ())
        dealer.set(middle=state.middle + lot)
        if lot and bidders:
            dealer.say("say", "auction", self.seller)
            dealer.then(
                HandBidding(
                    seller=self.seller, increment=self.increment, bidders=bidders, queue=bidders
                )
            )


class CloseLot(Step):
    seller: int

    def run(self, dealer: Dealer) -> None:
        clear_lot(dealer)
        dealer.clear_notes()
        dealer.note(self.seller, "sold" if dealer.state.marked(SOLD, self.seller) else "unsold")


class HandBidding(Bidding):
    seller: int

    def prompt(self, state: State) -> str:
        return tr("Bid for one card of {name}'s hand?", name=state.names[self.seller])

    def run(self, dealer: Dealer) -> None:
        seller = self.seller
        if not self.bids:
            dealer.say("say", "no-bids", seller, forced=True)
            return
        # Nobody outbids themselves, so the bid before the last is the runner-up's highest.
        if len(self.bids) > 1:
            seat, price = self.bids[-2]
            dealer.then(RunnerUp(seat=seat, seller=seller, price=price))
        seat, price = self.bids[-1]
        _sell(dealer, seat, seller, price)


def _sell(dealer: Dealer, seat: int, seller: int, price: int) -> None:
    dealer.pay_player(seat, seller, min(price, dealer.state.stacks[seat]))
    dealer.mark(SOLD, seller)
    dealer.mark(BOUGHT, seat)
    dealer.then(Take(seat=seat))


class RunnerUp(AskOne):
    exclusive = False
    seller: int
    price: int

    def ask(self, state: State) -> Question | None:
        seat, cost = self.seat, self.price
        if state.stacks[seat] < cost or not state.group(LOT):
            return None
        prompt = tr(
            "You were the runner-up. Buy one of the rest for your bid of {cost}?", cost=cost
        )
        buy = choice_move("buy", tr("Buy one for {cost}", cost=cost), cost=cost)
        return Question(seat, BUY, prompt, (choice_move("decline", tr("No, thanks")), buy))

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        if move.id == "buy":
            _sell(dealer, seat, self.seller, self.price)
        else:
            dealer.say("say", "runner-up-declines", seat)


class Take(AskOne):
    exclusive = False

    def ask(self, state: State) -> Question | None:
        return Question(
            self.seat, TAKE, tr("Take the card that you bought."), (pick_from_lot(state),)
        )

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        hand_over(dealer, answer.picks[0], seat)


@array_form()
class FreeCards(Step):
    title = tr("Free card")
    needs = Needs(each=1)

    def run(self, dealer: Dealer) -> None:
        state = dealer.state
        seats = [seat for seat in state.live if not state.marked(BOUGHT, seat)]
        dealer.set(
            marks=tuple(mark for mark in state.marks if mark[0] not in (SELLING, SOLD, BOUGHT))
        )
        dealer.then(to_each(seats, "down"))
