"""The dealer: the few ways in which steps and rules move chips and cards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import add, attrgetter
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from homegame.cards import Card
from homegame.engine.audience import EVERYONE
from homegame.engine.facts import GATHERED, Fact
from homegame.engine.questions import Question
from homegame.engine.state import BOARD, Cards, Held, State, Wager, put
from homegame.engine.tuples import make
from homegame.engine.view_types import Face, FactKind
from homegame.engine.wording import (
    FREE_TEXT,
    NO_NOTE,
    Note,
    declare_facts,
    declare_notes,
    is_fact_code,
)
from homegame.language import tr, trc

if TYPE_CHECKING:
    from homegame.engine.protocols import Step

_FIELDS = {name: at for at, name in enumerate(State._fields)}
_AGENDA, _QUESTIONS, _ANSWERED = (_FIELDS[name] for name in ("agenda", "questions", "answered"))
_STACKS, _BETS, _WAGERS, _NOTES = (_FIELDS[name] for name in ("stacks", "bets", "wagers", "notes"))
_GAME, _HANDS, _SEEN, _CAME_UP = (_FIELDS[name] for name in ("game", "hands", "seen", "came_up"))
_LIVE, _STAGE = _FIELDS["live"], _FIELDS["stage"]
_CARD_AND_AUDIENCE, _FACE = attrgetter("card", "audience"), attrgetter("face")
_note = lru_cache(maxsize=256, typed=True)(Note)

declare_facts(
    {
        "refund": tr("{seat} takes back {amount} that nobody matched."),
        "fee": tr("{seat} pays {amount}."),
        "pay": tr("{seat} pays {to} {amount}."),
        "nobody-out": tr("That would put everyone out, so nobody is."),
        "turn": tr("{seat} turns {cards}."),
        "show": tr("{seat} shows {cards}."),
        "reveal": tr("{seat} turns over {cards}."),
        "redeal": tr("The whole deck is shuffled for a new deal."),
        "back-in": tr("Everyone who was out is dealt in again."),
        "meld": tr("The pots merge into one that everyone still in can win."),
    }
)
declare_notes({"out": trc("seat note", "Out"), "fold": trc("seat note", "Fold")})


class Event(NamedTuple):
    """Something for rules to react to, once the step that caused it is done."""

    hook: Literal["dealt_up", "turned", "stood_pat", "folded"]
    seat: int | None = None
    held: Held | None = None


class Dealer:
    """The latest state within one call of `advance`, and the facts that led to it."""

    __slots__ = ("_state", "_values", "asked", "before", "events", "facts", "heard", "staying")

    def __init__(self, state: State) -> None:
        # A move makes several changes, so they gather in a list until the state is next read.
        self._values: list[Any] = list(state)
        self._state: State | None = state
        self.before = state
        """The state as it was when this call of `advance` began."""
        self.asked: Question | None = None
        """The question that is being answered, if one is."""
        self.heard = not state.game.imagined
        """Whether anybody will read the facts. In an imagined hand nobody does, so few are made."""
        self.staying = False
        """Set by `play_on`: whoever may check or call does so without being asked."""
        self.facts: list[Fact] = []
        self.events: list[Event] = []
        """What the rules have yet to react to."""

    @property
    def state(self) -> State:
        if self._state is None:
            self._state = make(State, self._values)
        return self._state

    def set(self, **changes: Any) -> None:
        values = self._values
        for name in changes:
            values[_FIELDS[name]] = changes[name]
        self._state = None

    def _put(self, field: int, seat: int, value: object) -> None:
        by_seat = list(self._values[field])
        by_seat[seat] = value
        self._values[field], self._state = tuple(by_seat), None

    def begin(self, stage: int, agenda: tuple[Step, ...]) -> None:
        """Move on to a step of the plan."""
        self._values[_STAGE], self._values[_AGENDA], self._state = stage, agenda, None

    def ask(self, questions: tuple[Question, ...]) -> None:
        self._values[_QUESTIONS], self._state = questions, None

    def take_answer(self, question: Question) -> None:
        """Close the open questions, and their decision unless this one was a standing offer."""
        values, self.asked = self._values, question
        values[_QUESTIONS] = ()
        if not question.standing:
            values[_AGENDA] = values[_AGENDA][1:]
        self._put(_ANSWERED, question.seat, values[_ANSWERED][question.seat] + 1)

    def then(self, *steps: Step) -> None:
        """Put these steps at the front of the agenda, to run next in this order."""
        self._values[_AGENDA] = steps + self._values[_AGENDA]
        self._state = None

    def say(
        self,
        kind: FactKind,
        text: str,
        seat: int | None = None,
        amount: int | None = None,
        cards: Sequence[Held] = (),
        *,
        to: int | None = None,
        at: tuple[int, ...] = (),
        group: str = "",
        together: bool = False,
        audience: int = EVERYONE,
        reveals: bool | None = None,
        tells: bool = False,
        **data: Any,
    ) -> None:
        """Record a fact. The arguments are the fields of `Fact`, which explains them.

        `text` is a code given to `declare_facts`, or else a template of its own with the same
        blanks. `data` is plain JSON or messages, which the whole audience may know. `reveals`
        defaults to true for a fact that has cards.
        """
        if not self.heard and kind != "win":  # A hand of many deals makes its result from those.
            return
        code = text
        if not is_fact_code(code):
            code, data = FREE_TEXT, {"text": text}
        shown: tuple[tuple[Card, int], ...] = ()
        faces: tuple[Face, ...] = ()
        if cards:
            shown, faces = tuple(map(_CARD_AND_AUDIENCE, cards)), tuple(map(_FACE, cards))
        reveals = tells or (shown != () if reveals is None else reveals)
        what = kind, code, seat, amount, shown, faces, to, at, group
        self.facts.append(make(Fact, (*what, together, audience, reveals, tells, data)))

    def note(self, seat: int, code: str, number: int | None = None) -> None:
        """Put a few words beside a seat: a code given to `declare_notes`."""
        self._put(_NOTES, seat, _note(code, number))

    def clear_notes(self) -> None:
        """Take away the notes of the seats that are still in."""
        values = self._values
        notes = list(values[_NOTES])
        for seat in values[_LIVE]:
            notes[seat] = NO_NOTE
        values[_NOTES], self._state = tuple(notes), None

    def mark(self, word: str, seat: int) -> None:
        """Remember a word for a seat until the next deal; `State.marked` reads it back."""
        self.set(marks=(*self.state.marks, (word, seat)))

    def wager(self, seat: int, amount: int) -> int:
        """Put up `amount`, or all that the seat may if that is less. Returns what was put up."""
        amount = min(amount, self.state.reach[seat])
        self._put_up(seat, amount)
        return amount

    def _put_up(self, seat: int, amount: int) -> None:
        self._put(_STACKS, seat, self._values[_STACKS][seat] - amount)
        self._put(_BETS, seat, self._values[_BETS][seat] + amount)

    def take_turn(self, wager: Wager, note: str) -> None:
        """Record a turn to bet, and put up its chips."""
        self._values[_WAGERS] += (wager,)
        self._state = None
        if self.heard:
            self._put(_NOTES, wager.seat, _note(note))
        if wager.amount:
            self._put_up(wager.seat, wager.amount)

    def sweep(self) -> None:
        """End the betting round if any bets are still out."""
        if any(self._values[_BETS]):
            self.end_round()

    def end_round(self) -> None:
        """Return a bet that nobody matched, and gather the rest."""
        bets = self._values[_BETS]
        second, top = sorted(bets)[-2:]
        if top > second:
            seat = bets.index(top)
            self.wager(seat, second - top)
            self.say("refund", "refund", seat, top - second)
        if top:
            self.gather()
        if self.heard:
            self.clear_notes()
            self.facts.append(GATHERED)

    def gather(self) -> None:
        """Move this round's bets into the pot."""
        state = self.state
        paid = tuple(map(add, state.paid, state.bets))
        self.set(paid=paid, bets=(0,) * len(paid))

    def merge_pots(self) -> None:
        """Gather the bets, and make all chips in the middle one pot with no side pots."""
        self.sweep()
        self.set(dead=self.state.pot, paid=(0,) * len(self.state.paid))

    def pay_fee(self, seat: int, amount: int, text: str, **more: Any) -> None:
        """Pay dead money into the main pot. Unlike a bet, it gives no claim to any pot."""
        self.add_dead_money(seat, amount)
        self.say("fee", text, seat, amount, **more)

    def add_dead_money(self, seat: int, amount: int) -> None:
        """Move chips from a stack to the main pot's dead money, or back if `amount` is negative."""
        self.add_to_stack(seat, -amount)
        self.set(dead=self.state.dead + amount)

    def add_ante(self, seat: int, amount: int) -> None:
        """Move chips from a stack straight into the pots, where they count as paid by that seat."""
        self.add_to_stack(seat, -amount)
        self.set(paid=put(self.state.paid, seat, self.state.paid[seat] + amount))

    def add_to_stack(self, seat: int, amount: int) -> None:
        self._put(_STACKS, seat, self._values[_STACKS][seat] + amount)

    def pay_player(self, seat: int, to: int, amount: int, text: str = "pay", **more: Any) -> None:
        self.add_to_stack(seat, -amount)
        self.add_to_stack(to, amount)
        self.say("pay", text, seat, amount, to=to, **more)

    def put_out(self, seat: int, note: str = "out", *, folded: bool = False) -> None:
        state = self.state
        self.set(
            live=tuple([other for other in state.live if other != seat]),
            status=put(state.status, seat, "folded" if folded else "out"),
            notes=put(state.notes, seat, Note(note)),
        )
        if folded:
            self.happened(Event("folded", seat))

    def bring_back(self, seats: Iterable[int]) -> None:
        """Put those seats back in the hand, and clear the notes of everyone who is in."""
        state = self.state
        live = tuple(sorted({*state.live, *seats}))
        status = ["in" if seat in live else was for seat, was in enumerate(state.status)]
        self.set(live=live, status=tuple(status))
        self.clear_notes()

    def knock_out(self, seats: Sequence[int], text: str, **more: Any) -> None:
        """Put seats out by a rule. One that would put out everyone still in puts out nobody."""
        if len(seats) == len(self.state.live):
            self.say("say", "nobody-out", tells=True)
            return
        for at, seat in enumerate(seats):
            self.put_out(seat)
            self.say("out", text, seat, tells=True, together=at > 0, **more)

    def set_hand(self, seat: int, cards: Iterable[Held]) -> None:
        self._put(_HANDS, seat, tuple(cards))

    def take_from(self, seat: int, positions: Sequence[int]) -> Cards:
        """Remove cards from a hand and return them, in the order of `positions`."""
        hand = self.state.hands[seat]
        self.set_hand(seat, (held for at, held in enumerate(hand) if at not in positions))
        return tuple(hand[at] for at in positions)

    def expose(self, cards: Iterable[Held], audience: int = EVERYONE) -> Cards:
        """Copies of the cards that `audience` can see. The caller puts them where they belong."""
        exposed = tuple([held.seen_by(audience) for held in cards])
        seen = list(self._values[_SEEN])
        for held in exposed:
            seen[held.serial] |= audience
        self._values[_SEEN], self._state = tuple(seen), None
        return exposed

    def turn_up(self, seat: int, at: int, text: str = "turn", **more: Any) -> None:
        (held,) = self.expose([self.state.hands[seat][at]._replace(face="up")])
        self.set_hand(seat, put(self.state.hands[seat], at, held))
        self.came_up([(seat, held)])
        self.say("turn", text, seat, cards=[held], at=(at,), **more)

    def came_up(self, cards: Sequence[tuple[int | None, Held]]) -> None:
        """Record cards that have come face up, each with its seat or `None`, for rules to see."""
        hooks = self._values[_GAME].hooks
        watched = hooks["turned"] or hooks["dealt_up"]
        for seat, held in cards:
            if seat is not None or held.label == BOARD:
                self._values[_CAME_UP] += (held,)
                self._state = None
                if watched:
                    self.happened(Event("turned" if seat is None else "dealt_up", seat, held))

    def happened(self, event: Event) -> None:
        """Queue an event for the rules, if any of them watches for its kind."""
        if self._values[_GAME].hooks[event.hook]:
            self.events.append(event)

    def give(self, seat: int, held: Held) -> Held:
        """Add a card that has already been dealt to the end of a hand, as its latest."""
        state = self.state
        held = held._replace(place=state.received[seat], label="")
        self.set(received=put(state.received, seat, held.place + 1))
        self.set_hand(seat, (*state.hands[seat], held))
        return held

    def show(self, seat: int) -> Cards:
        """Let everyone see a hand."""
        hand = self.expose(self._values[_HANDS][seat])
        self.set_hand(seat, hand)
        return hand

    def show_some(self, seat: int, positions: Sequence[int], code: str, **more: Any) -> Cards:
        """Let everyone see some cards of a hand, which go on lying as they did."""
        hand = list(self.state.hands[seat])
        hidden = any(hand[at].audience != EVERYONE for at in positions)
        shown = self.expose(hand[at] for at in positions)
        for at, held in zip(positions, shown, strict=True):
            hand[at] = held
        self.set_hand(seat, hand)
        if hidden:
            self.say("show", code, seat, cards=shown, at=tuple(positions), **more)
        return shown

    def discard(self, cards: Iterable[Held]) -> None:
        self.set(muck=(*self.state.muck, *cards))

    def collect_cards(self, *, ante: bool) -> None:
        """Shuffle the whole deck and start the plan again, with the pots and folds as they are."""
        self.sweep()
        state = self.state
        empty = ((),) * len(state.names)
        self.set(
            deck=state.game.deck(len(state.dealt_in)),
            hands=empty,
            aside=empty,
            drawn=empty,
            middle=(),
            muck=(),
            came_up=(),
            wagers=(),
            received=(0,) * len(state.names),
            marks=(),
            wagered=False,
            all_win=False,
            redeals=state.redeals + 1,
            agenda=(),
            stage=-1 if ante else 0,
        )
        self.events.clear()

    def redeal(self, *, ante: bool, meld: bool, back_in: bool = False) -> None:
        """Collect the cards and tell the table. With `meld` the pots merge into one."""
        self.collect_cards(ante=ante)
        state = self.state
        self.say("shuffle", "redeal", reveals=True)
        if back_in and {"folded", "out"} & set(state.status):
            self.bring_back(state.dealt_in)
            self.say("say", "back-in", seats=list(self.state.live))
        if meld:
            self.merge_pots()
            self.say("say", "meld")
