"""Giving a card of one's own hand to a player of one's choice."""

from homegame.blocks import lacks
from homegame.blocks.moving_cards import hand_on
from homegame.blocks.seats import SEATS
from homegame.blocks.steps.in_turn import InTurn
from homegame.blocks.steps.lot import gift
from homegame.blocks.wording import cards_words
from homegame.engine import MAX_SEATS, Answer, Dealer, Game, Move, Question, State, declare_facts
from homegame.engine.offering import Start
from homegame.engine.outline import MOST_HELD, CardLayout
from homegame.engine.question_builders import choice_move
from homegame.engine.settings import local_setting
from homegame.engine.topics import Topic, declare_topic
from homegame.language import joined, tr

TOPIC = declare_topic("give", Topic(("give",), forced_openly=True))
_PROMPT = tr("Pick a card, and whom to give it to.")
_KEEP = choice_move("decline", tr("Keep all"))

declare_facts({"gives-nothing": tr("{seat} gives nothing.")})


class Give(InTurn, name="give"):
    """In turn, each player gives one of their cards to a player of their choice."""

    starts = (Start("changing"),)
    title = tr("Give a card")
    moves_only = "cards"
    optional: bool = local_setting(False, "A player may give nothing.")
    most: int = local_setting(
        2, "The most cards that one player can be given.", least=1, most=MAX_SEATS - 1
    )
    given: tuple[int, ...] = ()
    """Who got each gift so far."""

    def leaves(self, layout: CardLayout) -> CardLayout:
        gain = min(self.most, MOST_HELD - layout.hand)
        down, blind, up = (
            gain * bool(it) for it in (layout.down + layout.forehead, layout.blind, layout.up)
        )
        return (
            layout.plus(down=down, blind=blind, up=up)
            .holding(layout.hand + gain)
            ._replace(losses=1)
        )

    def idle(self, game: Game, layout: CardLayout) -> str:
        return "" if layout.hand else lacks.NO_CARD_YET

    def describe(self, game: Game) -> str:
        words = tr(
            "In turn, each player <optional>gives</optional> a card to a player of their choice."
        )
        if self.optional:
            words = tr(
                "In turn, each player <optional>may give</optional> a card to a player of their "
                "choice."
            )
        limit = tr("Nobody is given more than <most>{cards}</most>.", cards=cards_words(self.most))
        return joined([words, limit])

    def ask(self, state: State, seat: int) -> Question | None:
        cards = state.offered(seat)
        gifts = tuple(
            gift(state, cards, to)
            for to in SEATS["others"].of(state, seat)
            if self.given.count(to) < self.most and len(state.hands[to]) < MOST_HELD
        )
        moves = (_KEEP, *gifts) if self.optional else gifts
        return Question(seat, TOPIC, _PROMPT, moves) if cards and gifts else None

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        if move.target is None:
            dealer.then(self.after(dealer.state, seat))
            dealer.say("say", "gives-nothing", seat)
        else:
            dealer.then(self.after(dealer.state, seat, given=(*self.given, move.target)))
            hand_on(dealer, [(seat, move.target, answer.picks)])
