"""The options of every flop game: a bomb pot, two boards, and running it twice."""

from collections.abc import Sequence
from dataclasses import replace

from homegame.blocks.array_forms import array_form
from homegame.blocks.phrasing import AskError, Call, phrase, term
from homegame.blocks.steps.antes import Blinds
from homegame.blocks.steps.in_turn import InTurn
from homegame.engine import (
    BOARD,
    Answer,
    Dealer,
    Game,
    Move,
    Needs,
    Question,
    Rule,
    State,
    Step,
    cards_owed,
    declare_facts,
    setting,
)
from homegame.engine.boards import RUN_TWICE, SECOND_BOARD, SECOND_RUN
from homegame.engine.dealing import to_middle
from homegame.engine.outline import CardLayout
from homegame.engine.question_builders import choice_move
from homegame.engine.topics import Topic, declare_topic
from homegame.errors import GameError
from homegame.language import joined, tr

FLOP = 3
_ASKED = "asked-to-run-twice"
TWO_RUNS = declare_topic(
    "run-twice",
    Topic(
        verbs=("twice", "once"),
        spoken={"run it twice": "twice", "run it once": "once"},
        policy=tr("The cards are run once."),
    ),
)

declare_facts(
    {
        "wants-once": tr("{seat} wants to run it once."),
        "wants-twice": tr("{seat} wants to run it twice."),
        "run-twice": tr(
            "The rest of the table cards are dealt twice, for half of each pot each time."
        ),
    }
)


def _check_dealt_up(game: Game) -> None:
    if not all(all(layout.table) for layout in game.outline.layouts):
        raise GameError(tr("it needs every table card to be dealt face up."))


def _after_each_street(steps: Sequence[Step]) -> list[int]:
    return [at + 1 for at, step in enumerate(steps) if step.needs.board]


class BombPot(Rule):
    at_stake = "chips"
    bomb: int = setting(
        0, "Above 0, everyone antes this much and nobody bets before the flop.", chips=True
    )

    def expand(self) -> Sequence[Rule]:
        return (self,) if self.bomb else ()

    def describe(self, game: Game) -> str:
        return tr(
            "It is a bomb pot: everyone antes {chips}, no blind is posted, and nobody bets "
            "until three table cards are up.",
            chips=self.bomb,
        )

    def check(self, game: Game) -> None:
        if game.options["ante"] or any(game.options.get("antes", ())):
            raise GameError(tr("a bomb pot takes no other ante."))
        if any(any(step.blinds[2:]) for step in game.steps if isinstance(step, Blinds)):
            raise GameError(tr("a bomb pot takes no straddle."))
        if len(game.outline.end.table_up) < FLOP:
            raise GameError(tr("a bomb pot needs three table cards."))

    def plan(self, steps: Sequence[Step]) -> Sequence[Step]:
        plan, layout = list[Step](), CardLayout()
        for step in steps:
            if isinstance(step, Blinds):
                if any(step.dead_posts):
                    plan.append(replace(step, blinds=(), posts=()))
                plan.append(PostBomb(bomb=self.bomb))
            elif not step.rounds or len(layout.table_up) >= FLOP:
                plan.append(step)
            layout = step.leaves(layout)
        return plan


@array_form()
class PostBomb(Step):
    moves_only = "chips"
    bomb: int

    def run(self, dealer: Dealer) -> None:
        for at, seat in enumerate(() if dealer.state.redeals else dealer.state.live):
            dealer.say("ante", "ante", seat, dealer.wager(seat, self.bomb), together=at > 0)
        dealer.sweep()


class TwoBoards(Rule):
    at_stake = "what wins"
    boards: int = setting(1, "With 2, half of each pot is played on each board.", least=1, most=2)

    def expand(self) -> Sequence[Rule]:
        return (self,) if self.boards > 1 else ()

    def describe(self, game: Game) -> str:
        return tr(
            "Each street is dealt for a first board and then for a second, and half of each pot "
            "is played on each. You may use different cards for the two."
        )

    def check(self, game: Game) -> None:
        _check_dealt_up(game)
        if len(game.goal.shares) > 1 or game.goal.side_shares:
            raise GameError(tr("the pot of this game is already split."))

    def plan(self, steps: Sequence[Step]) -> Sequence[Step]:
        plan = list(steps)
        for at in reversed(_after_each_street(steps)):
            plan.insert(at, SecondStreet(cards=steps[at - 1].needs.board))
        return plan


@array_form()
class SecondStreet(Step):
    moves_only = "cards"
    moves_cards = False
    cards: int

    @property
    def needs(self) -> Needs:
        return Needs(middle=self.cards)

    def run(self, dealer: Dealer) -> None:
        dealer.then(to_middle(SECOND_BOARD, up=self.cards))


class RunTwice(Rule):
    run_twice: str = setting(
        "never",
        "Once no more betting is possible, deal the rest of the table cards twice.",
        choices=("never", "ask", "always"),
        synonyms={"no": "never", "false": "never", "yes": "always", "true": "always"},
    )

    def expand(self) -> Sequence[Rule]:
        return () if self.run_twice == "never" else (self,)

    def describe(self, game: Game) -> str:
        twice = tr(
            "If no more betting is possible, the table cards still to come are dealt twice, for "
            "half of each pot each time."
        )
        asks = tr("Everyone still in has to agree to that.") if self.run_twice == "ask" else ""
        return joined([twice, asks])

    def check(self, game: Game) -> None:
        _check_dealt_up(game)
        if any(isinstance(rule, TwoBoards) for rule in game.rules):
            raise GameError(tr("two boards cannot be run twice."))

    def plan(self, steps: Sequence[Step]) -> Sequence[Step]:
        plan, streets = list(steps), _after_each_street(steps)
        plan.insert(streets[-1], SecondRun())
        for at in reversed(streets):
            plan.insert(at - 1, OfferTwoRuns(asks=self.run_twice == "ask"))
        return plan


@array_form()
class OfferTwoRuns(Step):
    moves_cards = False
    asks: bool

    def run(self, dealer: Dealer) -> None:
        state = dealer.state
        now, end = state.game.outline.layouts[state.stage], state.game.outline.end
        to_come = state.game.needs.board - len(state.group(BOARD))
        if (
            len(state.able) < 2
            and all(state.bets[seat] == max(state.bets) for seat in state.able)
            and (now.draws, now.discards) == (end.draws, end.discards)
            and len(state.deck) >= cards_owed(state) + to_come
            and not state.marked(_ASKED, 0)
        ):
            dealer.mark(_ASKED, 0)
            dealer.then(AskTwoRuns(queue=None if self.asks else ()))


@array_form()
class AskTwoRuns(InTurn):
    refused: bool = False

    def ask(self, state: State, seat: int) -> Question | None:
        moves = choice_move("once", tr("Run it once")), choice_move("twice", tr("Run it twice"))
        prompt = tr("Deal the rest of the table cards twice, for half of the pot each time?")
        return None if self.refused else Question(seat, TWO_RUNS, prompt, moves)

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        dealer.then(self.after(dealer.state, seat, refused=move.id == "once"))
        dealer.say("say", f"wants-{move.id}", seat)

    def run(self, dealer: Dealer) -> None:
        if not self.refused:
            dealer.mark(RUN_TWICE, len(dealer.state.group(BOARD)))
            dealer.say("say", "run-twice", forced=True)


@array_form()
class SecondRun(Step):
    moves_cards = False

    def run(self, dealer: Dealer) -> None:
        state = dealer.state
        shared = dict(state.marks).get(RUN_TWICE, state.game.needs.board)
        streets = []
        for step in state.game.plan:
            cards, shared = step.needs.board - shared, max(0, shared - step.needs.board)
            streets += [to_middle(SECOND_RUN, up=cards)] * (cards > 0)
        dealer.then(*streets)


@phrase(
    "bomb pot for 5",
    "bomb [pot] [[<and>] [<everyone>] [in|put in|ante|pay] [for|at] {n:NUMBER} [each]]",
    "{n:NUMBER} [each] bomb [pot]",
)
def _bomb_pot(call: Call, n: int = 0) -> None:
    if not n:
        raise AskError(tr("How much does everyone put in?"), "{} for 2", "{} for 5")
    call.require(call.find("blinds"))
    call.set(bomb=n)


@phrase("", "<everyone> (in for|put in) {n:NUMBER} | {n:NUMBER} each", unlikely=True)
def _everyone_in_for(call: Call, n: int) -> None:
    call.set(**{"bomb" if call.options.get("bomb") else "ante": n})


@phrase("two boards", "[deal|run|on] (two|double) board")
def _two_boards(call: Call) -> None:
    call.require(call.find("blinds"))
    call.set(boards=2)


term("runs", "[always] run [board] twice [if all in|on all in|always]", means="always")
term("runs", "may run twice | run twice if (<everyone>|both|anyone) agree", means="ask")
term("runs", "run [only] once | (no|never) run twice", means="never")


@phrase("run it twice", "{runs}")
def _run_twice(call: Call, runs: str) -> None:
    call.require(call.find("blinds"))
    call.set(run_twice=runs)
