"""Declaring in or out."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from homegame.blocks import lacks
from homegame.blocks.array_forms import StepForm, array_form
from homegame.blocks.many_deals.pot import (
    Settles,
    check_many_deals,
    fix_risks,
    free_risks,
    in_order,
    risk,
    said_before,
    series,
)
from homegame.blocks.prices import PRICE_SETTINGS, PRICES, Price
from homegame.blocks.repeats import PlayedOnce
from homegame.blocks.seats import SEATS
from homegame.blocks.steps.deal import DealRound
from homegame.blocks.steps.in_turn import InTurn
from homegame.blocks.steps.passing import Pass
from homegame.blocks.wording import cards_words, how_often, with_notes
from homegame.engine import (
    Answer,
    Dealer,
    Game,
    Move,
    Question,
    State,
    Step,
    Together,
    cards_owed,
    declare_facts,
    declare_notes,
)
from homegame.engine.offering import Start
from homegame.engine.outline import MOST_HELD, CardLayout
from homegame.engine.question_builders import choice_move
from homegame.engine.settings import local_setting
from homegame.engine.topics import Adviser, Topic, declare_topic, preferring
from homegame.engine.values import contains
from homegame.engine.wilds import is_wild, wilds
from homegame.language import marked, tr, trc

_WARY = 0.12
"""How much surer a bot has to be for each player who has already said that they are in."""


def _stay_if_likely_best(state: State, question: Question, adviser: Adviser) -> Answer:
    out, stay = question.moves
    settles = next(step for step in state.game.plan[state.stage :] if isinstance(step, Settles))
    in_secret = isinstance(state.agenda[0], Secretly) and len(state.live) > 1
    line = settles.chance_needed(state, question.seat, stay.least, adviser if in_secret else None)
    line += (1 - line) * min(0.6, _WARY * sum(note.code == "stay" for note in state.notes))
    return question.answer(stay if line <= 0 or adviser.wins_more_often_than(line) else out)


TOPIC = declare_topic(
    "in-or-out",
    Topic(
        ("stay", "drop"),
        {"in": "stay", "out": "drop"},
        rule_of_thumb=preferring("stay"),
        weigh=_stay_if_likely_best,
    ),
)
DROPPED = "dropped"
MOST_AGAIN = 5
_MUST_STAY = {
    "nobody": "",
    "best-showing": tr("<must_stay>The best hand showing</must_stay> has to be in."),
    "worst-showing": tr("<must_stay>The worst hand showing</must_stay> has to be in."),
    "wild-holders": tr("<must_stay>Whoever holds a wild card</must_stay> has to say in."),
}
_IF_NOBODY = {
    "again": tr("If nobody is in, everyone <if_nobody>says again</if_nobody>, up to {times}."),
    "pass": tr(
        "If nobody is in, everyone <if_nobody>passes</if_nobody> {cards} left and says again, up "
        "to {times}."
    ),
    "deal": tr(
        "If nobody is in, everyone <if_nobody>gets</if_nobody> {cards} face down and says again, "
        "up to {times}."
    ),
}

declare_facts(
    {
        "stay": tr("{seat} is in."),
        "stay-for": tr("{seat} pays {amount} to be in."),
        "drop": trc("in or out", "{seat} is out."),
        "drop-for": tr("{seat} pays {amount} to be out."),
        "drop-broke": tr("{seat} has no chips, and is out."),
        "must-stay": tr("{seat} has to be in, for the cards that they show."),
        "second-chance": tr("Only the last player is in, so the others are asked again."),
        "nobody-in": tr("Nobody is in."),
    }
)
declare_notes({"stay": trc("in or out", "In")})


@array_form("order second_chance if_nobody cards", PRICE_SETTINGS)
class InOrOut(PlayedOnce, name="in-or-out"):
    """Each player says whether they are in or out, until the hands are next compared."""

    at_stake = "chips"
    starts = (
        Start("many", tr("In or out, as in Guts"), steps=("compare",), rules=("many-deals",)),
    )
    title = tr("In or out")
    order: str = local_setting(
        "together",
        "Declare in secret and show together, or aloud in turn.",
        choices=("together", "in-turn"),
        synonyms={"secret": "together", "simultaneous": "together"},
    )
    second_chance: bool = local_setting(
        False,
        "If only the last player is in, the others are asked again.",
        only_with={"order": ("in-turn",)},
    )
    must_stay: str = local_setting(
        "nobody",
        "Who has to be in: nobody, the best or worst up cards, or whoever holds a wild card.",
        choices=tuple(_MUST_STAY),
    )
    price: Price = contains(Price())
    paid_by: str = local_setting(
        "in",
        "Who pays the price: those who are in, or those who are out.",
        choices=("in", "out"),
        only_with={"price": PRICES[1:]},
    )
    if_nobody: str = local_setting(
        "nothing",
        "If nobody is in: the deal goes on, or all say again, at once or after cards are passed "
        "left or dealt.",
        choices=("nothing", *_IF_NOBODY),
    )
    cards: int = local_setting(
        1, "How many cards that is.", least=1, most=3, only_with={"if_nobody": ("pass", "deal")}
    )

    @property
    def moves_cards(self) -> bool:
        return self.if_nobody in ("pass", "deal")

    def leaves(self, layout: CardLayout) -> CardLayout:
        more = min(self.cards * MOST_AGAIN, MOST_HELD - layout.hand)
        return layout.plus(down=max(0, more)) if self.if_nobody == "deal" else layout

    def idle(self, game: Game, layout: CardLayout) -> str:
        if self.must_stay == "wild-holders" and not game.hooks["wild"]:
            return lacks.NO_WILDS
        no_ups = self.must_stay.endswith("showing") and not layout.up
        return lacks.NO_UP_CARD_YET if no_ups else ""

    def check(self, game: Game) -> None:
        check_many_deals(game)

    def describe(self, game: Game) -> str:
        if said_before(self, game):
            return tr("In or out again.")
        words = tr(
            "Everyone <order>secretly</order> declares in or out, and all are shown together."
        )
        if self.order == "in-turn":
            words = tr("<order>In turn</order>, each player says in or out.")
        price = tr("Being <paid_by>in</paid_by> costs {price}.")
        if self.paid_by == "out":
            price = tr("Being <paid_by>out</paid_by> costs {price}.")
        again, cards = _IF_NOBODY.get(self.if_nobody), marked("cards", cards_words(self.cards))
        notes = {
            price.fill(price=self.price.words(game)): not self.price.free,
            _MUST_STAY[self.must_stay]: True,
            again.fill(cards=cards, times=how_often(MOST_AGAIN)) if again else "": True,
            tr("If only the last is in, the others are asked again."): self.second_chance,
        }
        return with_notes(words, notes)

    def run(self, dealer: Dealer) -> None:
        self.declare(dealer, MOST_AGAIN * (self.if_nobody != "nothing"))

    def declare(self, dealer: Dealer, again: int) -> None:
        """Ask everyone, and up to `again` more times while nobody is in."""
        free_risks(dealer, dealer.state.live)
        state = dealer.state
        if again:
            dealer.then(AgainIfNobody(step=self, again=again - 1))
        for seat in state.live:
            if not risk(state, seat) and state.pot:
                _drop(dealer, seat, "drop-broke")
        seats, price = in_order(dealer.state), self.price.cost(state)
        costs = (price, 0) if self.paid_by == "in" else (0, price)
        terms = Declaring(*costs, self.must_stay == "wild-holders")
        if self.must_stay.endswith("showing") and seats:
            (bound,) = SEATS[self.must_stay].of(dealer.state, first=seats[0])
            dealer.say("say", "must-stay", bound, forced=True)
            fix_risks(dealer, [bound])
            _stay(dealer, bound, terms.stay)
            seats = tuple(seat for seat in seats if seat != bound)
        if self.order == "together":
            dealer.then(Secretly(terms=terms, seats=seats))
        else:
            dealer.then(Aloud(terms=terms, queue=seats, again=seats[:-1] * self.second_chance))


@array_form()
class AgainIfNobody(Step):
    step: InOrOut
    again: int

    def run(self, dealer: Dealer) -> None:
        state, cards = dealer.state, self.step.cards
        seats = dropped(state)
        if state.live or len(seats) < 2:
            return
        change: list[Step] = [Pass(cards=cards, direction="left")] * (self.step.if_nobody == "pass")
        if self.step.if_nobody == "deal":
            back = state._replace(live=tuple(seats))
            short = len(state.deck) < cards_owed(back) + cards * len(seats)
            if short or max(map(len, state.hands)) + cards > MOST_HELD:
                return
            change = [DealRound(down=cards)]
        rejoin(dealer, seats)
        dealer.say("say", "nobody-in", seats=seats, forced=True)
        dealer.then(*change, Redeclare(step=self.step, again=self.again))


class Redeclare(AgainIfNobody):
    def run(self, dealer: Dealer) -> None:
        self.step.declare(dealer, self.again)


def can_drop(game: Game) -> bool:
    return any(isinstance(step, InOrOut) for step in game.plan)


class Declaring(NamedTuple):
    """What staying in and dropping out cost, and whether a wild card forces a player in."""

    stay: int
    drop: int
    wilds_bind: bool

    def question(self, state: State, seat: int) -> Question:
        chips, at_risk, cards = state.stacks[seat], risk(state, seat), state.visible(seat, seat)
        prompt, drop, stay = _asking(at_risk, min(self.drop, chips), min(self.stay, chips))
        active = wilds(state, seat, cards) if self.wilds_bind else ()
        # Passing over this player would tell the table what they hold.
        if any(is_wild(held, active) for held in cards):
            reason = tr("a wild card has to be played")
            prompt = tr(
                "You have to be in: {reason}. Your risk is {risk}.", reason=reason, risk=at_risk
            )
            return Question(seat, TOPIC, prompt, (stay,), {"drop": reason})
        return Question(seat, TOPIC, prompt, (drop, stay))

    def act(self, dealer: Dealer, seat: int, move: str, *, together: bool = False) -> None:
        if move == "stay":
            _stay(dealer, seat, self.stay, together=together)
            return
        _drop(dealer, seat, together=together)
        if price := min(self.drop, dealer.state.stacks[seat]):
            dealer.pay_fee(seat, price, "drop-for", together=True)


@lru_cache(maxsize=1024)
def _asking(at_risk: int, drop: int, stay: int) -> tuple[str, Move, Move]:
    """The prompt, and the two moves at these costs."""
    out = tr("Out, for {cost}", cost=drop) if drop else trc("in or out", "Out")
    be_in = tr("In, for {cost}", cost=stay) if stay else trc("in or out", "In")
    prompt = tr("In or out? Your risk is {risk}.", risk=at_risk)
    return prompt, choice_move("drop", out, cost=drop), choice_move("stay", be_in, cost=stay)


def _stay(dealer: Dealer, seat: int, price: int, *, together: bool = False) -> None:
    dealer.note(seat, "stay")
    dealer.say("declare", "stay", seat, together=together, reveals=True)
    if price := min(price, dealer.state.stacks[seat]):
        dealer.pay_fee(seat, price, "stay-for", together=True)


def _drop(dealer: Dealer, seat: int, code: str = "drop", *, together: bool = False) -> None:
    dealer.put_out(seat)
    dealer.mark(DROPPED, seat)
    dealer.say("out", code, seat, together=together, reveals=True)


def dropped(state: State) -> list[int]:
    """The seats that declared out, and still have their cards."""
    return sorted(seat for word, seat in state.marks if word == DROPPED and state.hands[seat])


def rejoin(dealer: Dealer, seats: Sequence[int]) -> None:
    """Bring seats that declared out back into the hand."""
    state = dealer.state
    dealer.set(marks=tuple(m for m in state.marks if m[0] != DROPPED or m[1] not in seats))
    dealer.bring_back(seats)
    free_risks(dealer, seats)


@array_form()
class Secretly(Together):
    terms: Declaring
    seats: tuple[int, ...]

    def ask(self, state: State, seat: int) -> Question | None:
        return self.terms.question(state, seat) if seat in self.seats else None

    def reveal(self, dealer: Dealer, answers: Mapping[int, Answer]) -> None:
        so_far = series(dealer.state)
        made = [(seat, len(answers), answer.move == "stay") for seat, answer in answers.items()]
        dealer.set(series=so_far._replace(declared=(*so_far.declared, *made)))
        fix_risks(dealer, list(answers))
        for at, (seat, answer) in enumerate(answers.items()):
            self.terms.act(dealer, seat, answer.move, together=at > 0)

    def in_arrays(self) -> StepForm | None:
        return StepForm() if all(answer.move == "stay" for _, answer in self.sealed) else None


@array_form()
class Aloud(InTurn):
    exclusive = True
    terms: Declaring
    again: tuple[int, ...] = ()
    """The seats that are asked again if all of them are out and the last player is in."""

    def ask(self, state: State, seat: int) -> Question:
        return self.terms.question(state, seat)

    def act(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        fix_risks(dealer, [seat])
        self.terms.act(dealer, seat, move.id)

    def run(self, dealer: Dealer) -> None:
        live = dealer.state.live
        if self.again and live and set(live).isdisjoint(self.again):
            rejoin(dealer, self.again)
            dealer.say("say", "second-chance", forced=True, seats=list(self.again))
            dealer.then(Aloud(terms=self.terms, queue=self.again))
