"""The lot: cards that lie face up in the middle for players to take."""

from homegame.blocks.keeping import hand_worth
from homegame.cards import Card
from homegame.engine import EVERYONE, Answer, Dealer, Held, Move, Question, State, declare_facts
from homegame.engine.question_builders import pick_move
from homegame.engine.topics import Topic, declare_topic
from homegame.engine.wording import declare_groups
from homegame.language import tr, trc

LOT = "On offer"
_DECLINES = dict.fromkeys(("the deck", "ask the deck", "refuse it", "no"), "decline")
_TAKE = trc("button", "Take")
declare_groups({LOT: tr("On offer")})
declare_facts(
    {
        "take": tr("{seat} takes {cards}."),
        "give": tr("{to} gives {cards} to {seat}."),
        "asks-the-deck": tr("{seat} asks the deck."),
        "lot-discarded": tr("Nobody took {cards}."),
    }
)


def most_helpful(state: State, question: Question) -> Answer:
    seat, move, hand = question.seat, question.moves[0], state.hands[question.seat]
    if not move.counts:
        return question.safe_answer

    def worth(at: int) -> tuple[int, int]:
        card = move.cards[at]
        more = (Held(card, len(state.seen), "up", EVERYONE, len(hand)),) if card else ()
        return hand_worth(state, seat, hand + more)

    picks = sorted(move.free, key=worth, reverse=True)[: move.counts[0]]
    return Answer(question.id, move.id, None, tuple(picks))


TAKE = declare_topic(
    "take",
    Topic(
        ("take", "give"),
        _DECLINES,
        forced_openly=True,
        rule_of_thumb=most_helpful,
        policy=tr("Players who have to take a card take the one that helps most."),
    ),
)


def gift(state: State, cards: tuple[Card | None, ...], to: int) -> Move:
    """The move that gives one of `cards` to another seat."""
    label = tr("Give to {name}", name=state.names[to])
    return pick_move(f"give {to}", cards, (1,), label=label, target=to)


def pick_from_lot(state: State, give_to: int | None = None) -> Move:
    """The move that takes one card of the lot, or gives it to another seat."""
    cards = tuple(held.card for held in state.group(LOT))
    if give_to is None:
        return pick_move("take", cards, (1,), label=_TAKE)
    return gift(state, cards, give_to)


def hand_over(
    dealer: Dealer,
    at: int,
    seat: int,
    code: str = "take",
    giver: int | None = None,
    pile: str = LOT,
) -> None:
    """Move the card at `at` of a pile in the middle into a hand, face up."""
    state = dealer.state
    held = state.group(pile)[at]
    dealer.set(middle=tuple(other for other in state.middle if other is not held))
    dealer.came_up([(seat, dealer.give(seat, held))])
    dealer.say("take", code, seat, cards=[held], to=giver, group=pile, reveals=False)


def clear_lot(dealer: Dealer) -> None:
    dealer.discard(dealer.state.group(LOT))
    dealer.set(middle=tuple(held for held in dealer.state.middle if held.label != LOT))


def discard_lot(dealer: Dealer) -> None:
    """Throw away what nobody took, and say so."""
    if left := dealer.state.group(LOT):
        clear_lot(dealer)
        dealer.say("discard", "lot-discarded", cards=left, group=LOT, reveals=False)
