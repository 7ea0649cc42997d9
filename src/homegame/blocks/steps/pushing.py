"""An up card that a player may push away for another."""

from dataclasses import replace
from functools import lru_cache

from homegame.blocks.array_forms import array_form
from homegame.blocks.prices import PRICE_SETTINGS, Price
from homegame.blocks.steps.in_turn import order_setting, order_words
from homegame.blocks.steps.offers import Offer, OfferTurn
from homegame.blocks.wording import cards_lying, how_often, with_notes
from homegame.cards import Card
from homegame.engine import Answer, Dealer, Game, Move, Needs, Question, State, declare_facts
from homegame.engine.dealer import Event
from homegame.engine.dealing import can_deal, to_each
from homegame.engine.offering import Start
from homegame.engine.outline import CardLayout
from homegame.engine.question_builders import choice_move
from homegame.engine.settings import local_setting
from homegame.engine.topics import Topic, declare_topic
from homegame.engine.values import contains
from homegame.language import joined, marked, tr, trn

TOPIC = declare_topic("push", Topic(("push",), policy=tr("Nobody pushes a card.")))
PUSHED = "pushed"
_DISCARDED = {"to": ("discards",)}
_KEEP = choice_move("decline", tr("Keep it"))

declare_facts(
    {
        "keeps-card": tr("{seat} keeps it."),
        "pays-to-push": tr("{seat} pays {amount} to push."),
        "pushes": tr("{seat} pushes {cards} to {to}."),
    }
)


@array_form("order to face tries limit", PRICE_SETTINGS)
class Push(Offer, name="push"):
    """In turn, each player gets an up card, and may push it away for one from the deck."""

    starts = (Start("dealing"),)
    title = tr("Keep or push")
    needs = Needs(each=1, draw=1)
    order: str = order_setting()
    price: Price = contains(Price())
    to: str = local_setting(
        "next",
        "Where a pushed card goes: to the next player, or away.",
        choices=("next", "discards"),
    )
    face: str = local_setting(
        "up", "How the cards come.", choices=("up", "down"), only_with=_DISCARDED
    )
    tries: int = local_setting(
        1, "How many cards running a player may throw away.", least=1, most=5, only_with=_DISCARDED
    )
    limit: int = local_setting(0, "The most pushes by one player in a deal; 0 for any.", most=10)
    pushed: int | None = None
    """The serial of the card that the last player pushed on."""

    def leaves(self, layout: CardLayout) -> CardLayout:
        return layout.plus(**{self.face: 1})

    def describe(self, game: Game) -> str:
        words = tr(
            "<order>In turn</order>, each player gets an up card, and may <to>push it on to the "
            "next player</to> and keep one from the deck. The last player's push is discarded."
        )
        if self.to == "discards":
            words = trn(
                "<order>In turn</order>, each player gets {card}, and may <to>throw it away</to> "
                "for one from the deck, <tries>which they have to keep</tries>.",
                "<order>In turn</order>, each player gets {card}, and may <to>throw it away</to> "
                "for one from the deck, up to <tries>{n:words}</tries> times running.",
                self.tries,
                card=marked("face", cards_lying(1, self.face)),
            )
        limit = tr("A player may do so at most <limit>{times}</limit> a hand.")
        notes = {
            tr("A push costs {price}.", price=self.price.words(game)): not self.price.free,
            limit.fill(times=how_often(self.limit)): self.limit,
        }
        return joined([with_notes(words, notes), order_words(self.order)])

    def serve(self, dealer: Dealer, waiting: tuple[int, ...]) -> None:
        seat, state = waiting[0], dealer.state
        held = next((held for held in state.hands[seat] if held.serial == self.pushed), None)
        push = self if self.pushed is None else replace(self, pushed=None)
        serial = held.serial if held else len(state.seen)
        dealer.then(KeepOrPush(offer=push, seat=seat, serial=serial, later=waiting[1:]))
        if held:
            dealer.happened(Event("dealt_up", seat, held))
        else:
            dealer.then(to_each([seat], self.face))


@lru_cache(maxsize=256)
def _asking(card: Card | None, cost: int) -> tuple[str, tuple[Move, ...]]:
    prompt = tr("Keep the card, or push it for another?")
    if card:
        prompt = tr("Keep the {card}, or push it for another?", card=card.pretty)
    label = tr("Push for {cost}", cost=cost) if cost else tr("Push")
    return prompt, (_KEEP, choice_move("push", label, cost=cost))


@array_form()
class KeepOrPush(OfferTurn):
    offer: Push
    serial: int
    """That of the card to keep or push."""
    tried: int = 1

    def _at(self, state: State) -> int | None:
        hand = enumerate(state.hands[self.seat])
        return next((at for at, held in hand if held.serial == self.serial), None)

    def ask(self, state: State) -> Question | None:
        push, seat, at, cost = self.offer, self.seat, self._at(state), self.offer.price.cost(state)
        used_up = push.limit and state.marked(PUSHED, seat) >= push.limit
        if at is None or used_up or cost > state.stacks[seat] or not can_deal(state):
            return None
        return Question(seat, TOPIC, *_asking(state.offered(seat)[at], cost))

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        push, at = self.offer, self._at(dealer.state)
        if move.id == "decline" or at is None:
            dealer.say("say", "keeps-card", seat)
            self.end(dealer)
            return
        if move.least:
            dealer.pay_fee(seat, move.least, "pays-to-push")
        dealer.mark(PUSHED, seat)
        cards = dealer.take_from(seat, [at])
        later = [other for other in self.later if other in dealer.state.live]
        if later and push.to == "next":
            dealer.give(later[0], cards[0])
            dealer.say("pass", "pushes", seat, cards=cards, to=later[0], reveals=False)
            push = replace(push, pushed=self.serial)
        else:
            dealer.discard(cards)
            dealer.say("discard", "discard", seat, cards=cards, reveals=False)
        again = replace(self, serial=len(dealer.state.seen), tried=self.tried + 1)
        following = again if self.tried < push.tries else push.next_turn(self.later)
        dealer.then(to_each([seat], push.face), following)
