"""Rounds of taking one more card or standing, for games of point totals."""

from dataclasses import replace

from homegame.blocks.array_forms import AllHit, StepForm, array_form
from homegame.blocks.keeping.points import points_of, should_hit
from homegame.blocks.steps.betting import Bet
from homegame.blocks.steps.in_turn import InTurn
from homegame.blocks.wording import cards_lying, cards_words, with_notes
from homegame.engine import (
    Answer,
    Dealer,
    Game,
    Move,
    Question,
    State,
    declare_facts,
    declare_notes,
)
from homegame.engine.dealing import to_each
from homegame.engine.offering import Start
from homegame.engine.outline import CardLayout
from homegame.engine.question_builders import choice_move
from homegame.engine.settings import local_setting
from homegame.engine.topics import Topic, declare_topic
from homegame.errors import GameError
from homegame.language import tr, trc, trn
from homegame.ranking import natural


def _hit_if_it_helps(state: State, question: Question) -> Answer:
    return question.answer(question.moves[should_hit(state, question.seat)])


TOPIC = declare_topic(
    "hit",
    Topic(
        ("hit",),
        rule_of_thumb=_hit_if_it_helps,
        weigh=lambda state, question, _: _hit_if_it_helps(state, question),
        policy=tr("Players hit while that is likely to bring them nearer a target."),
    ),
)
_PROMPT = tr("Take another card?")
_MOVES = choice_move("stand", trc("button", "Stand")), choice_move("hit", trc("button", "Hit"))

declare_facts({"hit-on-points": tr("{seat} hits."), "stand-on-points": tr("{seat} stands.")})
declare_notes({"hit": trc("note", "Hit"), "stand": trc("note", "Stand")})


@array_form("face most_cards stop_at final stands bets")
class HitOrStand(InTurn, name="hit-or-stand"):
    """Each player in turn takes one more card or stands, round after round until nobody hits."""

    starts = (Start("extra"),)
    rounds = 2
    title = tr("Hit or stand")
    face: str = local_setting("up", "How the card comes.", choices=("up", "down"))
    most_cards: int = local_setting(12, "A player with this many has to stand.", least=2, most=15)
    stop_at: int = local_setting(
        0, "A player whose up cards make at least this total has to stand; 0 for none.", most=200
    )
    final: bool = local_setting(False, "A player who has stood may not hit later.")
    stands: int = local_setting(
        1,
        "How many times running they stand before that.",
        least=1,
        most=5,
        only_with={"final": (True,)},
    )
    bets: bool = local_setting(True, "A bet follows each round in which somebody hit.")
    round: int = 0
    anyone_hit: bool = False

    def leaves(self, layout: CardLayout) -> CardLayout:
        more = max(0, self.most_cards - layout.hand)
        return layout.plus(**{self.face: more})._replace(bets=layout.bets + self.bets)

    def idle(self, game: Game, layout: CardLayout) -> str:
        full = sum(step.needs.each for step in game.plan[: game.plan.index(self)])
        why = tr("everyone already has {cards}", cards=cards_words(full))
        return why if full >= self.most_cards else ""

    def check(self, game: Game) -> None:
        if self.stop_at and not points_of(game):
            raise GameError(
                "stop_at needs a share that goes by points.",
                tr("a total to stop at needs a share that goes by points."),
            )

    def describe(self, game: Game) -> str:
        rounds = tr(
            "In turn each player hits, for <face>{card}</face>, or stands, round after round until "
            "nobody hits.",
            card=cards_lying(1, self.face),
        )
        done = trn(
            "A player who stood <final>is done</final>.",
            "A player who stood <stands>{n:words}</stands> times running <final>is done</final>.",
            self.stands,
        )
        full = tr("One with <most_cards>{cards}</most_cards> has to stand.")
        total = tr("So does one whose up cards alone cannot make less than <stop_at>{n}</stop_at>.")
        notes = {
            tr("There is <bets>a bet</bets> after each round in which somebody does."): self.bets,
            done if self.final else tr("A player who stood <final>may hit later</final>."): True,
            full.fill(cards=cards_words(self.most_cards)): True,
            total.fill(n=self.stop_at): self.stop_at,
        }
        return with_notes(rounds, notes)

    def ask(self, state: State, seat: int) -> Question | None:
        if len(state.hands[seat]) >= self.most_cards or not (state.deck or state.discards):
            return None
        if self.has_finished(state, seat):
            return None
        if self.stop_at:
            showing = [natural(held.card) for held in state.showing(seat)]
            if min(points_of(state.game)[0].totals(showing)) >= 2 * self.stop_at:
                return None
        return Question(seat, TOPIC, _PROMPT, _MOVES)

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        hits = move.id == "hit"
        dealer.then(self.after(dealer.state, seat, anyone_hit=self.anyone_hit or hits))
        dealer.note(seat, move.id)
        dealer.say("say", f"{move.id}-on-points", seat)
        if hits:
            dealer.set(marks=tuple(it for it in dealer.state.marks if it != ("stood", seat)))
            dealer.then(to_each([seat], self.face))
        elif self.final:
            dealer.mark("stood", seat)

    def run(self, dealer: Dealer) -> None:
        if self.anyone_hit:
            dealer.then(replace(self, queue=None, anyone_hit=False, round=self.round + 1))
        if self.anyone_hit and self.bets:
            state = dealer.state
            earlier = sum(step.rounds for step in state.game.plan[: state.stage])
            dealer.then(Bet(opener="first", big=earlier + self.round >= 2))

    def has_finished(self, state: State, seat: int) -> bool:
        return self.final and state.marked("stood", seat) >= self.stands

    def in_arrays(self) -> StepForm:
        limits = self.face == "up", self.most_cards, self.stop_at, self.has_finished
        return StepForm(AllHit(*limits, self.queue, self.anyone_hit))
