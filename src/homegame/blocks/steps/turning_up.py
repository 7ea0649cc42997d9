"""Players turning their own cards up, or down again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile

from homegame.blocks import lacks
from homegame.blocks.array_forms import StepForm, array_form
from homegame.blocks.ask_one import AskOne
from homegame.blocks.keeping import hand_worth, picking
from homegame.blocks.phrasing import Call, Stage, phrase
from homegame.blocks.repeats import RunsOut
from homegame.blocks.wording import cards_words, with_notes
from homegame.engine import (
    Answer,
    Dealer,
    Game,
    Move,
    Needs,
    Question,
    State,
    Step,
    Together,
    declare_facts,
    only,
)
from homegame.engine.dealing import to_each
from homegame.engine.offering import Start
from homegame.engine.outline import CardLayout
from homegame.engine.question_builders import choice_move, pick_move
from homegame.engine.settings import local_setting
from homegame.engine.state import put
from homegame.engine.topics import Topic, declare_topic
from homegame.language import tr, trc, trn


def _cheapest_to_show(state: State, seat: int, move: Move) -> list[int]:
    hand = state.hands[seat]

    def worth(at: int) -> tuple[int, ...]:
        turned = put(hand, at, hand[at]._replace(face="up"))
        return *hand_worth(state, seat, turned), move.cards[at] or 0

    return sorted(move.free, key=worth, reverse=True)[: move.counts[0]]


TOPIC = declare_topic(
    "show",
    Topic(
        ("show",),
        {"none": "decline", "deal it face up": "decline"},
        forced_openly=True,
        rule_of_thumb=picking(_cheapest_to_show),
        policy=tr("Players turn up the card that costs their hand least."),
    ),
)
_NONE, _TURN_UP = choice_move("decline", trc("no cards", "None")), tr("Turn up")
_ONLY_DOWN, _ONLY_NEW = (
    tr("only a down card can be turned up"),
    tr("only a new down card can be turned up"),
)

declare_facts({"picks-up": tr("{seat} picks up {cards}.")})


def down_cards(state: State, seat: int) -> list[int]:
    return [at for at, held in enumerate(state.hands[seat]) if held.face == "down"]


def turn_together(dealer: Dealer, picks: Mapping[int, Sequence[int]]) -> None:
    """Turn up the cards at these positions of each seat's hand, all at once."""
    cards = [(seat, at) for seat, positions in picks.items() for at in positions]
    for place, (seat, at) in enumerate(cards):
        dealer.turn_up(seat, at, together=place > 0)


@array_form("cards which in_turn optional")
class Show(RunsOut, name="show"):
    """Everyone turns up some of their own down cards."""

    starts = (Start("showing", tr("Turn up some of your cards")),)
    main = "cards"
    moves_only = "cards"
    runs_out = tr("That stops when nobody has a down card left to turn.")
    cards: int = local_setting(1, "How many cards each player turns up.", least=1, most=10)
    which: str = local_setting(
        "chosen",
        "Those that the player picks, or the next ones in the order that they lie.",
        choices=("chosen", "next"),
    )
    in_turn: bool = local_setting(
        False, "One player after another, not all together.", only_with={"which": ("chosen",)}
    )
    optional: bool = local_setting(
        False, "A player may turn up fewer, or none.", only_with={"which": ("chosen",)}
    )
    latest: int = local_setting(
        0,
        "Only among this many of the cards that a player got last; 0 for any.",
        most=10,
        only_with={"which": ("chosen",)},
    )

    @property
    def title(self) -> str:
        return tr("Turn up {n}", n=self.cards)

    def has_run_out(self, state: State) -> bool:
        return not any(down_cards(state, seat) for seat in state.live)

    def leaves(self, layout: CardLayout) -> CardLayout:
        turned, sure = min(self.cards, layout.down + layout.blind), not self.optional
        return layout._replace(
            up=layout.up + turned,
            down=layout.down - turned * (sure and not layout.blind),
            blind=layout.blind - turned * (sure and not layout.down),
        )

    def idle(self, game: Game, layout: CardLayout) -> str:
        there = layout.down + layout.blind
        if there and there < self.cards and not self.optional:
            why = tr("it turns {cards}, and only {n:words} can be down", n=there)
            return why.fill(cards=cards_words(self.cards))
        if self.latest and self._latest_are_up(game):
            return tr("the cards that came last are all face up")
        return "" if there else lacks.NO_DOWN_CARD_YET

    def _latest_are_up(self, game: Game) -> bool:
        """Whether the last step that dealt put at least that many cards face up, for certain."""
        before = takewhile(lambda step: step is not self, game.plan)
        last = next((step for step in reversed([*before]) if not step.rounds), None)
        dealt_up = last and last.name == "deal" and not getattr(last, "chosen", False)
        return (
            bool(dealt_up) and getattr(last, "up", 0) >= self.latest and not game.hooks["dealt_up"]
        )

    def describe(self, game: Game) -> str:
        if self.which == "next":
            return trn(
                "Everyone turns up <which>their next</which> down <cards>card</cards>.",
                "Everyone turns up <which>their next</which> down <cards>{n:words} cards</cards>.",
                self.cards,
            )
        cards = tr("<which>any</which> <cards>{n:words}</cards> of their down cards")
        if self.optional:
            cards = tr("<optional>up to</optional> <cards>{n:words}</cards> of their down cards")
        words = tr("Everyone picks {cards}, and all turn them up <in_turn>together</in_turn>.")
        if self.in_turn:
            words = tr("<in_turn>In turn</in_turn>, each player turns up {cards}.")
        latest = trn(
            "Only the <latest>last card</latest> that they got can be picked.",
            "Only the <latest>last {n:words} cards</latest> that they got can be picked.",
            self.latest,
        )
        return with_notes(words.fill(cards=cards.fill(n=self.cards)), {latest: self.latest})

    def run(self, dealer: Dealer) -> None:
        state = dealer.state
        if self.which == "next":
            turn_together(dealer, {s: down_cards(state, s)[: self.cards] for s in state.live})
            return
        groups = [(seat,) for seat in state.live] if self.in_turn else [state.live]
        pick = ChooseUpCards(seats=(), cards=self.cards, optional=self.optional, latest=self.latest)
        dealer.then(*(replace(pick, seats=seats) for seats in groups))

    def in_arrays(self) -> StepForm:
        return StepForm(turns_by_cards=True)


@cache
def _prompt(most: int, optional: bool) -> str:
    if optional:
        return trn("Turn up a down card?", "Turn up up to {n:words} down cards?", most)
    return trn("Pick a down card to turn up.", "Pick {n:words} down cards to turn up.", most)


@array_form()
class ChooseUpCards(Together):
    seats: tuple[int, ...]
    cards: int = 1
    optional: bool = False
    latest: int = 0

    def ask(self, state: State, seat: int) -> Question | None:
        down, hand = down_cards(state, seat), state.hands[seat]
        if self.latest:
            down = [at for at in down if hand[at].place >= state.received[seat] - self.latest]
        if seat not in self.seats or not down:
            return None
        most, reason = min(self.cards, len(down)), _ONLY_NEW if self.latest else _ONLY_DOWN
        locked = tuple((at, reason) for at in range(len(hand)) if at not in down)
        counts = tuple(range(1 if self.optional else most, most + 1))
        move = pick_move("show", state.offered(seat), counts, locked, label=_TURN_UP)
        moves = (_NONE, move) if self.optional else (move,)
        return Question(seat, TOPIC, _prompt(most, self.optional), moves)

    def reveal(self, dealer: Dealer, answers: Mapping[int, Answer]) -> None:
        picks = {seat: self._in_order(dealer.state, seat, it) for seat, it in answers.items()}
        turn_together(dealer, picks)

    def _in_order(self, state: State, seat: int, answer: Answer) -> Sequence[int]:
        """The picks in the order to turn them. Forced ones go as they lie: no record has them."""
        question = self.ask(state, seat)
        forced = question and not self.optional and len(answer.picks) == len(question.moves[0].free)
        return sorted(answer.picks) if forced else answer.picks

    def in_arrays(self) -> StepForm:
        return StepForm(turns_by_cards=True)


class DownIfTurned(AskOne):
    """A player is due an up card, and gets it face down by turning a down card up first."""

    def ask(self, state: State) -> Question | None:
        if not (asked := ChooseUpCards(seats=(self.seat,)).ask(state, self.seat)):
            return None
        moves = choice_move("decline", tr("Deal it face up")), *asked.moves
        return Question(self.seat, TOPIC, tr("Turn up a down card, to get the next down?"), moves)

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        dealer.then(to_each([seat], "down" if answer.picks else "up"))
        turn_together(dealer, {seat: answer.picks})

    def run(self, dealer: Dealer) -> None:
        dealer.then(to_each([self.seat], "up"))


class TurnOrUp(Step, name="turn-or-up"):
    """In turn, each player gets an up card, or turns up a down card and gets a down card."""

    starts = (Start("showing"),)
    title = tr("Up, or turn one")
    needs = Needs(each=1)

    def leaves(self, layout: CardLayout) -> CardLayout:
        return layout.plus(up=1)

    def idle(self, game: Game, layout: CardLayout) -> str:
        return "" if layout.down or layout.blind else lacks.NO_DOWN_CARD_YET

    def describe(self, game: Game) -> str:
        return tr(
            "In turn, each player gets a card face up, or face down by turning a down card up."
        )

    def run(self, dealer: Dealer) -> None:
        dealer.then(*(DownIfTurned(seat=seat) for seat in dealer.state.live))


class Look(Step, name="look"):
    """Everyone picks up all of their cards: up cards go face down, and unseen ones are seen."""

    starts = (Start("showing"),)
    moves_only = "cards"
    title = tr("Pick up")
    moves_cards = False

    def leaves(self, layout: CardLayout) -> CardLayout:
        return layout._replace(down=layout.hand, blind=0, up=0, forehead=0)

    def idle(self, game: Game, layout: CardLayout) -> str:
        to_pick_up = layout.up or layout.blind or layout.forehead
        return "" if to_pick_up else tr("all cards are already in the hand")

    def describe(self, game: Game) -> str:
        return tr(
            "Everyone picks up all of their cards, which are then down cards that they can see."
        )

    def run(self, dealer: Dealer) -> None:
        for place, seat in enumerate(dealer.state.live):
            lying = (held._replace(face="down") for held in dealer.state.hands[seat])
            if hand := dealer.expose(lying, only(seat)):
                dealer.set_hand(seat, hand)
                at = tuple(range(len(hand)))
                dealer.say("turn", "picks-up", seat, cards=hand, at=at, together=place > 0)


@phrase(
    "everyone shows one card",
    "(<everyone> (show|turn|roll)|show|roll) [up|over] ({n:COUNT} [down|hole] [card]|=card) "
    "[choice] [up|over]",
    stage=Stage.DEAL,
)
def _show(call: Call, n: int = 1) -> None:
    call.lay("show", cards=n)
