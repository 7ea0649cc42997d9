"""Open bidding, and the auction of cards from the deck."""

from dataclasses import replace

from homegame.blocks.phrasing import Call, Stage, phrase
from homegame.blocks.steps.bidding import Bidding
from homegame.blocks.steps.in_turn import order_setting, order_words
from homegame.blocks.steps.lot import LOT, discard_lot, hand_over
from homegame.blocks.steps.offers import Offer
from homegame.blocks.wording import with_notes
from homegame.engine import Dealer, Game, Needs, State
from homegame.engine.dealing import can_deal, to_each, to_middle
from homegame.engine.offering import Start
from homegame.engine.outline import MOST_HELD, CardLayout
from homegame.engine.settings import local_setting
from homegame.language import joined, tr

WON = "won an auction"
_OTHERS = {
    "nothing": "",
    "up-card": tr("Everyone else <others>is dealt one face up</others>."),
    "down-card": tr("Everyone else <others>is dealt one face down</others>."),
    "auctions": tr(
        "That <others>goes on among those who have none yet</others>, and the last gets theirs "
        "free."
    ),
}


class Auction(Offer, name="auction"):
    """The deck's top card is turned and goes to the highest open bid, which is paid to the pot."""

    at_stake = "chips"
    starts = (Start("extra"),)
    title = tr("Auction")
    order: str = order_setting()
    increment: int = local_setting(
        1, "The least by which a bid tops the last.", least=1, chips=True
    )
    must_open: bool = local_setting(False, "The first bidder has to bid.")
    once_each: bool = local_setting(
        False,
        "Whoever has won an auction in this deal may not bid.",
        only_with={"others": ("nothing",)},
    )
    others: str = local_setting(
        "nothing",
        "What the other players get: nothing, a card from the deck, or further auctions until "
        "each has one.",
        choices=tuple(_OTHERS),
    )
    first_lot: bool = True

    @property
    def needs(self) -> Needs:
        return Needs(middle=1) if self.others == "nothing" else Needs(each=1)

    def leaves(self, layout: CardLayout) -> CardLayout:
        return layout.either_way(1) if self.others == "down-card" else layout.plus(up=1)

    def describe(self, game: Game) -> str:
        sale = tr(
            "A card is turned from the deck and auctioned. The top bidder pays the pot and takes "
            "it face up."
        )
        notes = {
            tr("With no bid it goes free to the first in turn."): self.others == "auctions",
            tr("With no bid it is discarded."): self.others != "auctions",
            order_words(self.order): True,
            tr("The first bidder has to bid."): self.must_open,
            tr("Whoever has won an auction may not bid."): self.once_each,
        }
        return joined([with_notes(sale, notes), _OTHERS[self.others]])

    def line_up(self, state: State) -> tuple[int, ...]:
        seats = super().line_up(state)
        return tuple(seat for seat in seats if not (self.once_each and state.marked(WON, seat)))

    def serve(self, dealer: Dealer, waiting: tuple[int, ...]) -> None:
        seats = tuple(seat for seat in waiting if len(dealer.state.hands[seat]) < MOST_HELD)
        if not seats or not can_deal(dealer.state):
            return
        if self.first_lot or (self.others == "auctions" and len(seats) > 1):
            step, opens = self.increment, self.must_open
            bids = CardBidding(
                auction=self, increment=step, must_open=opens, bidders=seats, queue=seats
            )
            dealer.then(to_middle(LOT, up=1), bids)
        elif self.others != "nothing":
            dealer.then(to_each(seats, "down" if self.others == "down-card" else "up"))


class CardBidding(Bidding):
    auction: Auction

    def prompt(self, state: State) -> str:
        return tr("Bid for the {card}?", card=state.group(LOT)[0].card.pretty)

    def run(self, dealer: Dealer) -> None:
        state, waiting = dealer.state, self.bidders
        bids = [bid for bid in self.bids if bid[0] in state.live]
        if not bids and self.auction.others == "auctions":
            bids = [(seat, 0) for seat in self.bidders if seat in state.live][:1]
        dealer.clear_notes()
        if bids:
            seat, price = bids[-1]
            if price := min(price, state.stacks[seat]):
                dealer.pay_fee(seat, price, "fee")
            hand_over(dealer, 0, seat)
            dealer.mark(WON, seat)
            waiting = tuple(other for other in waiting if other != seat)
        discard_lot(dealer)
        dealer.then(replace(self.auction, first_lot=False).next_turn(waiting))


@phrase("auction a card", "auction [off] [one] [up] [card]", stage=Stage.DEAL)
def _auction(call: Call) -> None:
    call.lay("auction")
