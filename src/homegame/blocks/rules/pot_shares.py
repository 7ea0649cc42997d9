"""Rules that change who takes the pot: half to a hole card, or all to the second-best hand."""

from collections.abc import Sequence

from homegame.blocks import lacks
from homegame.blocks.array_forms import RuleForm, array_form
from homegame.blocks.array_logic import ONE_DEAL, Faces, Found, Number, first_of, value_of, where
from homegame.blocks.card_sets import card_set
from homegame.blocks.phrasing import Call, phrase
from homegame.cards import JACK, SUIT_NAMES, Card, suit_name, suit_plural
from homegame.engine import (
    Cards,
    Dealer,
    Game,
    Goal,
    Needs,
    Rule,
    State,
    Step,
    before_last_bet,
    setting,
)
from homegame.engine.dealing import to_middle
from homegame.engine.goal import PotShare
from homegame.engine.hands import Readings
from homegame.engine.offering import Start
from homegame.engine.wording import declare_groups
from homegame.language import tr
from homegame.ranking import OneCard, natural

STARTER = "Starter"
# Translators: In cribbage, the card that is turned up for everyone.
declare_groups({STARTER: tr("Starter")})


class CardShare(Rule):
    """A rule that gives the highest of some cards as much of each pot as all the hands get."""

    at_stake = "what wins"
    reads_print = True
    high_only = True

    @property
    def share_name(self) -> str:
        """What the table calls the share, such as "the nob"."""
        raise NotImplementedError

    def entries(self, state: State, cards: Cards) -> Sequence[Card]:
        """Those of one hand's `cards` that play for the share."""
        raise NotImplementedError

    def competing(self, state: State, cards: Cards, faces: Faces) -> Found:
        """The cards of `entries`, in one deal or many. A rule with an array form overrides this."""
        entries = self.entries(state, cards)
        return [(held, True) for held in cards if held.card in entries]

    def goal(self, goal: Goal) -> Goal:
        share = PotShare(OneCard(), self.share_name, self)
        return goal._replace(side_shares=(*goal.side_shares, share))

    def readings(self, state: State, seat: int | None, cards: Cards, way: str) -> list[Readings]:
        return [tuple(natural(held.card) for held, _ in self.competing(state, cards, ONE_DEAL))]


def _in_the_hole(cards: Cards, faces: Faces, suit: Number) -> Found:
    down: Found = [(held, True) for held in cards if held.face == "down"]
    return where(down, lambda held: faces.suit(held) == suit)


def _part_of_the_pot(game: Game) -> str:
    alone = len(game.goal.side_shares) < 2
    return tr("half of the pot") if alone else tr("an equal share of the pot")


def _no_hole_card(game: Game) -> str:
    return "" if game.outline.end.down or game.outline.end.blind else lacks.NO_HOLE_CARD


@array_form("split_suit")
class HoleCardHalf(CardShare, name="hole-card-half"):
    """The highest down card of a suit takes half of the pot."""

    starts = (Start("split"),)
    twist = tr("The highest spade in the hole takes half")
    split_suit: str = setting(
        "spades",
        "The suit whose highest down card takes half the pot.",
        choices=(*SUIT_NAMES[::-1], "last-queen"),
    )

    @property
    def share_name(self) -> str:
        if self.split_suit == "last-queen":
            return tr("highest hole card of the queen's suit")
        return tr("highest {suit} in the hole", suit=suit_name(SUIT_NAMES.index(self.split_suit)))

    def describe(self, game: Game) -> str:
        suit = tr("the latest up queen's suit")
        return tr(
            "{part:capital} goes to the highest face-down card of <split_suit>{suit}</split_suit>, "
            "if anyone has one.",
            part=_part_of_the_pot(game),
            suit=suit if self.split_suit == "last-queen" else suit_plural(self._suit),
        )

    def idle(self, game: Game) -> str:
        if self.split_suit == "last-queen" and not game.outline.most.up:
            return tr("no queen ever comes face up")
        return _no_hole_card(game)

    @property
    def _suit(self) -> int:
        return SUIT_NAMES.index(self.split_suit)

    def competing(self, state: State, cards: Cards, faces: Faces) -> Found:
        if self.split_suit != "last-queen":
            return _in_the_hole(cards, faces, self._suit)
        ups = [held for held in reversed(state.came_up) if not held.label]
        queen = first_of(faces.among(card_set("Q"), ups))
        # With no queen, this is a suit that no card has.
        return _in_the_hole(cards, faces, value_of(queen, lambda held: faces.suit(held) + 1) - 1)

    def in_arrays(self, game: Game) -> RuleForm:
        by_queen = self.split_suit == "last-queen"
        return RuleForm(reads_faces=True, reads_hands=True, reads_ups=by_queen)


@array_form()
class Nob(CardShare, name="nob"):
    """A card is turned before the last bet, and the down jack of its suit takes half."""

    starts = (Start("split"),)
    twist = tr("The jack of a turned card's suit takes half")
    share_name = tr("the nob")

    def describe(self, game: Game) -> str:
        return tr(
            "Before the last bet a card is turned from the deck. It is in nobody's hand, but a "
            "face-down jack of its suit, the nob, takes {part}.",
            part=_part_of_the_pot(game),
        )

    def idle(self, game: Game) -> str:
        return _no_hole_card(game)

    def plan(self, steps: Sequence[Step]) -> Sequence[Step]:
        return before_last_bet(steps, TurnStarter())

    def competing(self, state: State, cards: Cards, faces: Faces) -> Found:
        turned = state.group(STARTER)
        suited = _in_the_hole(cards, faces, faces.suit(turned[0])) if turned else []
        return where(suited, lambda held: faces.rank(held) == JACK)

    def in_arrays(self, game: Game) -> RuleForm:
        return RuleForm(reads_faces=True, reads_hands=True)


@array_form()
class TurnStarter(Step):
    moves_only = "cards"
    moves_cards = False
    title = tr("Turn the starter")
    needs = Needs(middle=1)

    def run(self, dealer: Dealer) -> None:
        dealer.then(to_middle(STARTER, up=1))


@array_form()
class SecondBest(Rule, name="second-best-wins"):
    """The second-best hand wins."""

    at_stake = "detail"
    starts = (Start("hands"),)
    twist = tr("The second-best hand wins")
    high_only = True

    def describe(self, game: Game) -> str:
        return tr("Everyone has to play their best hand, and hopes that it comes second.")

    def goal(self, goal: Goal) -> Goal:
        shares = (
            it if it.place > 1 or isinstance(it.ranking.plain, OneCard) else it._replace(place=2)
            for it in goal.shares
        )
        return goal._replace(shares=tuple(shares))


@phrase("second-best hand wins", "(second (best|high|place) [hand]|runner up) <wins>")
def _second_best(call: Call) -> None:
    call.add_rule("second-best-wins")
