"""Rolling: each player orders five cards, and all turn them up one at a time."""

from collections.abc import Mapping, Sequence
from functools import cache

from homegame.blocks.array_forms import AllKeepFive, StepForm, array_form
from homegame.blocks.discarding import refill, set_aside
from homegame.blocks.keeping import picking
from homegame.blocks.keeping.sorting import best_five, side_to_play, sort_hand
from homegame.blocks.phrasing import Call, Stage, phrase
from homegame.blocks.steps.betting import BET, Bet
from homegame.blocks.steps.turning_up import turn_together
from homegame.blocks.wording import cards_words, with_notes
from homegame.engine import (
    Answer,
    Dealer,
    Drop,
    Game,
    Move,
    Needs,
    Question,
    State,
    Step,
    Together,
    declare_facts,
    only,
    setting,
)
from homegame.engine.offering import Start
from homegame.engine.outline import MOST_HELD, CardLayout
from homegame.engine.question_builders import choice_move, pick_move
from homegame.engine.settings import local_setting
from homegame.engine.topics import Topic, declare_topic
from homegame.language import tr, trc

KEPT = 5
_KEEP_LABEL = trc("button", "Keep")


def _best_last(state: State, seat: int, move: Move) -> list[int]:
    """The best five cards, ordered so that those that say most about the hand are turned last."""
    hand, free = state.hands[seat], move.free
    positions = best_five(state, seat, hand, side_to_play(state, seat, hand, final=True))
    return [at for at in positions if at in free][: move.counts[0]][::-1]


def _boot_if_spare(state: State, question: Question) -> Answer:
    seat, hand = question.seat, state.hands[question.seat]
    positions, keep = sort_hand(state, seat, hand, side_to_play(state, seat, hand, final=True))
    due = next((at for at, held in enumerate(hand) if held.face != "up"), None)
    return question.answer(question.moves[-1 if due in positions[keep:][-1:] else 0])


KEEP = declare_topic(
    "keep",
    Topic(
        ("keep",),
        forced_openly=True,
        rule_of_thumb=picking(_best_last),
        policy=tr("Players keep their best five cards."),
    ),
)
BOOT = declare_topic(
    "boot",
    Topic(
        ("boot", "decline"),
        {"roll it": "decline"},
        forced_openly=True,
        rule_of_thumb=_boot_if_spare,
        policy=tr("Players boot a card that they would have discarded."),
    ),
)
_BOOT_MOVES = choice_move("decline", tr("Roll it")), choice_move("boot", tr("Boot it"))

declare_facts({"boot": tr("{seat} boots {cards}.")})


class Roll(Step, name="roll"):
    """Everyone stacks five cards, and all turn up four of them, with a bet after each."""

    starts = (Start("showing"),)
    boot: bool = setting(False, "The fourth card may be thrown away for one from the deck.")

    def plan(self) -> Sequence[Step]:
        steps: list[Step] = [Keep()]
        for at in range(KEPT - 1):
            steps += [BootOrRoll(at=at) if self.boot and at == 3 else RollCard(at=at), Bet()]
        return steps

    def describe(self, game: Game) -> str:
        text = tr(
            "Each player secretly puts five cards in order, and all turn up the first four one "
            "at a time, with a bet after each."
        )
        boot = tr("Instead of turning your fourth card you may boot it for one from the deck.")
        return with_notes(text, {boot: self.boot})


class LastBet(Step, name="last-bet"):
    """A draw game's last betting round, which the dealer may replace by rolling."""

    at_stake = "routine"
    starts = (Start("betting"),)
    roll: bool = setting(False, "Finish by turning the cards up one at a time, with bets.")

    def plan(self) -> Sequence[Step]:
        return Roll().plan() if self.roll else [Bet(opener="first")]

    def describe(self, game: Game) -> str:
        return Roll().describe(game) if self.roll else BET


@cache
def _prompt(cards: int) -> str:
    return tr("Pick {cards} in the order that you will turn them up.", cards=cards_words(cards))


@array_form()
class Keep(Together, name="stack"):
    """Everyone secretly puts cards in the order that they will be turned, and discards the rest."""

    starts = (Start("showing"),)
    main = "cards"
    moves_only = "cards"
    cards: int = local_setting(KEPT, "How many cards are kept.", least=1, most=MOST_HELD)

    @property
    def title(self) -> str:
        return tr("Order {n:words}", n=self.cards)

    def leaves(self, layout: CardLayout) -> CardLayout:
        kept = min(self.cards, layout.hand)
        unseen = min(kept, layout.blind + layout.forehead)
        return layout._replace(hand=kept, down=kept, blind=unseen, up=0, forehead=0)

    def idle(self, game: Game, layout: CardLayout) -> str:
        short = tr("it keeps {cards}, and a hand has {n:words} by then", n=layout.hand)
        return short.fill(cards=cards_words(self.cards)) if layout.hand < self.cards else ""

    def describe(self, game: Game) -> str:
        words = tr(
            "Each player secretly puts <cards>{cards}</cards> in order, and discards any others."
        )
        return words.fill(cards=cards_words(self.cards))

    def ask(self, state: State, seat: int) -> Question | None:
        cards = min(self.cards, len(state.hands[seat]))
        if not cards:
            return None
        move = pick_move("keep", state.offered(seat), (cards,), kind="order", label=_KEEP_LABEL)
        return Question(seat, KEEP, _prompt(cards), (move,))

    def reveal(self, dealer: Dealer, answers: Mapping[int, Answer]) -> None:
        for at, (seat, answer) in enumerate(answers.items()):
            # A card that others knew must not show them where it went.
            hand = [
                held._replace(face="down", audience=held.audience & only(seat))
                for held in dealer.state.hands[seat]
            ]
            rest = [held for place, held in enumerate(hand) if place not in answer.picks]
            dealer.set_hand(seat, (hand[place] for place in answer.picks))
            dealer.discard(rest)
            if rest:
                dealer.say("discard", "discard", seat, cards=rest, together=at > 0)

    def in_arrays(self) -> StepForm | None:
        return None if self.sealed else StepForm(AllKeepFive())


@array_form()
class RollCard(Step):
    moves_only = "cards"
    at: int

    @property
    def title(self) -> str:
        return tr("Roll card {n}", n=self.at + 1)

    def leaves(self, layout: CardLayout) -> CardLayout:
        return layout._replace(up=min(layout.hand, self.at + 1))

    def run(self, dealer: Dealer) -> None:
        _turn_together(dealer, dealer.state.live, self.at)

    def in_arrays(self) -> StepForm:
        return StepForm(rolls=True)


def _turn_together(dealer: Dealer, seats: Sequence[int], at: int) -> None:
    cards = {seat: dealer.state.hands[seat][at : at + 1] for seat in seats}
    turn_together(dealer, {seat: [at] for seat, it in cards.items() if it and it[0].face != "up"})


class BootOrRoll(Together):
    moves_only = "cards"
    title = tr("Roll or boot")
    needs = Needs(draw=1)
    at: int

    def leaves(self, layout: CardLayout) -> CardLayout:
        return RollCard(at=self.at).leaves(layout)

    def ask(self, state: State, seat: int) -> Question | None:
        if self.at >= len(state.hands[seat]):
            return None
        return Question(
            seat, BOOT, tr("Roll your fourth card, or boot it for a new one?"), _BOOT_MOVES
        )

    def reveal(self, dealer: Dealer, answers: Mapping[int, Answer]) -> None:
        booting = [seat for seat, answer in answers.items() if answer.move == "boot"]
        _turn_together(dealer, [seat for seat in answers if seat not in booting], self.at)
        steps: list[Step] = []
        for seat in booting:
            set_aside(dealer, seat, [self.at], "boot")
            steps += refill(seat, [Drop(seat, "up", at=self.at)])
        dealer.then(*steps)


@phrase(
    "roll them at the end",
    "roll [em|card|hand] [out|over] [<singly>] [<at_end>] [[<and>] <bet> <each_time>]",
    stage=Stage.DEAL,
)
def _roll(call: Call) -> None:
    if call.lays_out:
        call.lay("roll")
    elif not call.find("roll"):
        call.change("last-bet", roll=True)
