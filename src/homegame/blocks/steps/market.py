"""Cards that lie face up for sale, each at its price."""

from functools import lru_cache

from homegame.blocks.array_forms import array_form
from homegame.blocks.prices import PRICE_SETTINGS, Price
from homegame.blocks.steps.in_turn import order_setting, order_words
from homegame.blocks.steps.lot import TAKE, hand_over
from homegame.blocks.steps.offers import Offer, OfferTurn
from homegame.engine import Answer, Dealer, Game, Move, Needs, Question, State
from homegame.engine.dealing import to_each, to_middle
from homegame.engine.offering import Start
from homegame.engine.outline import CardLayout
from homegame.engine.question_builders import choice_move
from homegame.engine.settings import local_setting
from homegame.engine.values import contains
from homegame.errors import GameError
from homegame.language import joined, listed, marked, tr, trn

_PROMPT = tr("Buy a card on offer, or take one from the deck.")
_BARRED = {"take": tr("this player cannot pay for any card on offer")}


@array_form("order prices newest_costs_big_bet deck_price deck_face", PRICE_SETTINGS)
class Market(Offer, name="market"):
    """In turn, each player buys one of the cards on offer, or takes one from the deck."""

    at_stake = "chips"
    starts = (Start("extra"),)
    title = tr("Buy a card")
    order: str = order_setting()
    price: Price = contains(Price())
    prices: tuple[int, ...] = local_setting(
        (1, 2, 3), "For each card on offer, oldest first, how many times the price.", most=100
    )
    newest_costs_big_bet: bool = local_setting(False, "The newest card costs the big bet instead.")
    deck_price: int = local_setting(0, "How many times the price the deck's card costs.", most=100)
    deck_face: str = local_setting("up", "How the deck's card comes.", choices=("up", "down"))

    def __post_init__(self) -> None:
        if not 1 <= len(self.prices) <= 6:
            raise GameError(
                "prices lists one to six cards.", tr("give prices for one to six cards.")
            )
        if self.price.by_pot:
            raise GameError(tr("cards on offer need a price that holds still."))

    @property
    def needs(self) -> Needs:
        return Needs(each=1, draw=len(self.prices))

    def leaves(self, layout: CardLayout) -> CardLayout:
        return layout.either_way(1) if self.deck_face == "down" else layout.plus(up=1)

    def costs(self, game: Game) -> tuple[int, ...]:
        costs = tuple(self.price.fixed(game) * multiple for multiple in self.prices)
        return (*costs[:-1], game.options["big_bet"]) if self.newest_costs_big_bet else costs

    def describe(self, game: Game) -> str:
        costs, deck = self.costs(game), self.deck_price * self.price.fixed(game)
        lying = trn("One card lies on offer.", "There are {n:words} cards on offer.", len(costs))
        priced = tr("In the order dealt, the prices are <prices>{prices}</prices>.")
        card = (
            tr("the deck's card, face up")
            if self.deck_face == "up"
            else tr("the deck's card, face down")
        )
        choice = tr("<order>In turn</order>, each player takes one, face up, or {card} and free.")
        if deck:
            choice = tr(
                "<order>In turn</order>, each player takes one, face up, or {card} for "
                "<deck_price>{chips}</deck_price>."
            )
        refill = trn(
            "When it is taken, it is replaced; otherwise it stays from round to round.",
            "When one is taken, the later ones move along and a new one comes last; the rest stay "
            "from round to round.",
            len(costs),
        )
        return joined(
            [
                lying,
                priced.fill(prices=listed(map(str, costs))) if any(costs) else "",
                choice.fill(card=marked("deck_face", card), chips=deck),
                order_words(self.order),
                refill,
            ]
        )

    def restock(self, dealer: Dealer) -> None:
        pile = _pile(self.costs(dealer.state.game))
        dealer.then(to_middle(pile, up=len(self.prices) - len(dealer.state.group(pile))))

    def run(self, dealer: Dealer) -> None:
        super().run(dealer)
        self.restock(dealer)

    def serve(self, dealer: Dealer, waiting: tuple[int, ...]) -> None:
        dealer.then(Buying(offer=self, seat=waiting[0], later=waiting[1:]))


@lru_cache(maxsize=64)
def _pile(costs: tuple[int, ...]) -> str:
    """The label of the cards in the middle. Markets with the same prices share their cards."""
    return tr("For {prices}", prices=listed(map(str, costs))) if any(costs) else tr("Free to take")


@array_form()
class Buying(OfferTurn):
    offer: Market

    def ask(self, state: State) -> Question:
        market, chips, costs = self.offer, state.stacks[self.seat], self.offer.costs(state.game)
        # Everyone has to get a card, so a short player pays the deck what they have.
        deck = min(chips, market.deck_price * market.price.fixed(state.game))
        label = tr("The deck, for {cost}", cost=deck) if deck else tr("The deck, free")
        moves = {"decline": choice_move("decline", label, cost=deck)}
        offers = zip(state.group(_pile(costs)), costs, strict=False)
        for held, cost in sorted(offers, key=lambda offer: offer[1]):
            if cost <= chips:
                label = tr("{card} for {cost}", card=held.card.pretty, cost=cost)
                move = choice_move(f"take {held.card}", label, cost=cost, cards=(held.card,))
                moves.setdefault(move.id, move)
        return Question(self.seat, TAKE, _PROMPT, tuple(moves.values()), _BARRED)

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        self.end(dealer)
        costs = self.offer.costs(dealer.state.game)
        if move.least:
            dealer.pay_fee(seat, move.least, "fee")
        if not move.cards:
            dealer.say("say", "asks-the-deck", seat)
            dealer.then(to_each([seat], self.offer.deck_face))
            return
        cards = ((held.card,) for held in dealer.state.group(_pile(costs)))
        offers = enumerate(zip(cards, costs, strict=False))
        at = next(at for at, offer in offers if offer == (move.cards, move.least))
        hand_over(dealer, at, seat, pile=_pile(costs))
        self.offer.restock(dealer)
