"""Cards that are picked from a lot: in turn, or in the order of sealed bids."""

from collections.abc import Mapping, Sequence

from homegame.blocks.steps.betting import Bet
from homegame.blocks.steps.bidding import BID, BID_LABEL
from homegame.blocks.steps.deal import DealRound
from homegame.blocks.steps.in_turn import order_setting, order_words
from homegame.blocks.steps.lot import LOT, TAKE, hand_over, pick_from_lot
from homegame.blocks.steps.offers import Offer, OfferTurn
from homegame.blocks.wording import with_notes
from homegame.engine import Answer, Dealer, Game, Move, Question, State, Step, Together, setting
from homegame.engine.dealing import can_deal, to_middle
from homegame.engine.offering import Start
from homegame.engine.question_builders import amount_move
from homegame.errors import GameError
from homegame.language import joined, tr

ROUNDS = 4
_MUST_BID = {"pass": tr("everyone has to bid")}
_BETS = {
    "none": "",
    "down": tr("There is a bet after <betting_rounds>the down cards</betting_rounds>."),
    "auctions": tr("There is a bet after <betting_rounds>each auction</betting_rounds>."),
    "all": tr(
        "There is a bet after <betting_rounds>the down cards and after each "
        "auction</betting_rounds>."
    ),
}


class DraftRound(Offer, name="draft"):
    """A card for each player is laid face up, and each takes one."""

    starts = (Start("dealing"),)
    title = tr("Pick a card")
    order: str = order_setting()

    def describe(self, game: Game) -> str:
        words = tr(
            "A card for each player is laid face up. <order>In turn</order>, each takes one."
        )
        return joined([words, order_words(self.order)])

    def run(self, dealer: Dealer) -> None:
        super().run(dealer)
        dealer.then(to_middle(LOT, up=len(dealer.state.live)))

    def serve(self, dealer: Dealer, waiting: tuple[int, ...]) -> None:
        if dealer.state.group(LOT):
            dealer.then(Pick(offer=self, seat=waiting[0], later=waiting[1:]))


class SealedAuction(Offer, name="sealed-auction"):
    """One up card for each player, shared out by bids."""

    at_stake = "chips"
    starts = (Start("extra"),)
    title = tr("Auction")
    min_bid: int = setting(1, "The lowest sealed bid.", chips=True)
    max_bid: int = setting(
        # A sealed bid is all that its round costs.
        10,
        "The highest sealed bid.",
        chips=True,
        cap_times=2,
        auto=lambda options: 2 * options["big_bet"],
    )
    lots: str = setting(
        "together",
        "Bid once for the order of picking, or for each card in turn, where only the winner pays.",
        choices=("together", "one-by-one"),
    )
    gifts: bool = setting(False, "The top bidder may force their pick on another player.")

    @property
    def singly(self) -> bool:
        return self.lots == "one-by-one"

    def __post_init__(self) -> None:
        if self.min_bid > self.max_bid:
            raise GameError(
                f"min_bid ({self.min_bid}) is more than max_bid ({self.max_bid}).",
                tr("The highest bid has to be at least the lowest, which is {n}.", n=self.min_bid),
            )

    def describe(self, game: Game) -> str:
        words = tr(
            "<lots>A card for each player is laid face up</lots> and everyone bids "
            "<min_bid>{least}</min_bid> to <max_bid>{most}</max_bid> in secret. All bids go into "
            "the pot, and the players pick from the highest bid down."
        )
        if self.singly:
            words = tr(
                "<lots>Cards are turned one at a time</lots>, and whoever has none yet bids "
                "<min_bid>{least}</min_bid> to <max_bid>{most}</max_bid> in secret: the top bidder "
                "pays the pot and takes it, and the last player gets the last card free."
            )
        gifts = {tr("The top bidder may force their card on somebody else."): self.gifts}
        return with_notes(words.fill(least=self.min_bid, most=self.max_bid), gifts)

    def run(self, dealer: Dealer) -> None:
        self._new_lot(dealer, dealer.state.live)

    def serve(self, dealer: Dealer, waiting: tuple[int, ...]) -> None:
        if dealer.state.group(LOT):
            dealer.then(Pick(offer=self, seat=waiting[0], later=waiting[1:], gifts=self.gifts))
        elif self.singly and can_deal(dealer.state):
            self._new_lot(dealer, tuple(sorted(waiting)))

    def _new_lot(self, dealer: Dealer, waiting: tuple[int, ...]) -> None:
        dealer.clear_notes()
        then = Bids(auction=self, waiting=waiting) if len(waiting) > 1 else self.next_turn(waiting)
        dealer.then(to_middle(LOT, up=1 if self.singly else len(waiting)), then)


class Bids(Together):
    auction: SealedAuction
    waiting: tuple[int, ...]
    """The seats that have no card yet this round."""

    def _range(self, state: State, seat: int) -> tuple[int, int]:
        chips = state.stacks[seat]
        return min(self.auction.min_bid, chips), min(self.auction.max_bid, chips)

    def ask(self, state: State, seat: int) -> Question | None:
        least, most = self._range(state, seat)
        if seat not in self.waiting or least == most:
            return None
        prompt = tr("Bid in secret for first pick. All pay.")
        if self.auction.singly:
            prompt = tr("Bid in secret. Only the winner pays.")
        return Question(seat, BID, prompt, (amount_move("bid", least, most, BID_LABEL),), _MUST_BID)

    def reveal(self, dealer: Dealer, answers: Mapping[int, Answer]) -> None:
        state = dealer.state
        bids = {seat: self._range(state, seat)[0] for seat in self.waiting if seat in state.live}
        bids |= {seat: answer.amount or 0 for seat, answer in answers.items()}
        for at, (seat, bid) in enumerate(bids.items()):
            dealer.note(seat, "bid", bid)
            dealer.say("bid", "bid", seat, bid, together=at > 0, reveals=True)
        order = tuple(sorted(bids, key=lambda seat: -bids[seat]))
        for at, seat in enumerate(order[:1] if self.auction.singly else order):
            if bids[seat]:
                dealer.pay_fee(seat, bids[seat], "fee", together=at > 0)
        if self.auction.gifts and len(order) > 1 and state.group(LOT):
            dealer.then(Pick(offer=self.auction, seat=order[0], later=order[1:], may_give=True))
        else:
            dealer.then(self.auction.next_turn(order))


class Pick(OfferTurn):
    """A player picks a card from the lot, or gets its last card unasked."""

    exclusive = False
    may_give: bool = False
    gifts: bool = False
    """The game has gifts, though not for this player."""

    def ask(self, state: State) -> Question | None:
        if len(state.group(LOT)) < (1 if self.may_give else 2):
            return None
        moves, prompt = [pick_from_lot(state)], tr("Take a card.")
        reason = tr("only the top bidder may") if self.gifts else tr("this game has no gifts")
        if self.may_give:
            moves += [pick_from_lot(state, to) for to in sorted(self.later) if to in state.live]
            prompt = tr("Take a card, or give one away.")
            reason = tr("a card can be given only to another player who has none yet")
        return Question(self.seat, TAKE, prompt, tuple(moves), {"give": reason})

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        if move.target is None:
            hand_over(dealer, answer.picks[0], seat)
            self.end(dealer)
        else:
            hand_over(dealer, answer.picks[0], move.target, "give", seat)
            others = (other for other in self.later if other != move.target)
            dealer.then(self.offer.next_turn((*others, seat)))

    def run(self, dealer: Dealer) -> None:
        if self.seat in dealer.state.live:
            hand_over(dealer, 0, self.seat, "deal")
        self.end(dealer)


class AuctionStud(SealedAuction, name="auction-stud"):
    """A whole stud hand whose four up cards are bought at auction."""

    short_form = True
    betting_rounds: str = setting(
        "none",
        "Bet after the down cards, after each auction, both, or never.",
        choices=tuple(_BETS),
    )
    cards: int = setting(7, "Cards in a hand.", choices=("5", "7"))

    def _bet(self, after: str) -> list[Step]:
        return [Bet()] if self.betting_rounds in (after, "all") else []

    def plan(self) -> Sequence[Step]:
        auction = SealedAuction(
            min_bid=self.min_bid, max_bid=self.max_bid, lots=self.lots, gifts=self.gifts
        )
        auctions = [auction, *self._bet("auctions")] * ROUNDS
        last = [DealRound(down=1), *self._bet("down")] if self.cards == 7 else []
        return [DealRound(down=2 if last else 1), *self._bet("down"), *auctions, *last]

    def describe(self, game: Game) -> str:
        cards = tr(
            "Everyone gets <cards>one card</cards> face down, then four face up in four auctions."
        )
        if self.cards == 7:
            cards = tr(
                "Everyone gets <cards>two cards</cards> face down, then four face up in four "
                "auctions, then one more face down."
            )
        return joined([cards, super().describe(game), _BETS[self.betting_rounds]])

    def in_brief(self, game: Game) -> str:
        return super().describe(game)
