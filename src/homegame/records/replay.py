"""One run of a record through the engine. Scripts and PHH differ only in what they answer."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from homegame.cards import Card
from homegame.engine import (
    Answer,
    Dealt,
    Fact,
    Game,
    Held,
    Move,
    Question,
    State,
    advance,
    remark,
    sees,
    start,
)
from homegame.errors import HomegameError, IllegalMoveError, UnreadableError
from homegame.records.recorded_deck import RecordedDeck, Slot
from homegame.records.scripts.actions import NotHeldError, allowed


class ActionError(IllegalMoveError):
    """A record stops at action `number`. It is `refused` if the rules stand in its way."""

    def __init__(self, number: int, line: str | None, reason: str, *, refused: bool = True) -> None:
        what = " is missing" if line is None else f", {line.strip()[:160]!r}"
        super().__init__(f"action {number}{what}: {reason}")
        self.number, self.refused = number, refused
        self.replay: RecordReplay | None = None
        """The hand up to that action."""


class ReplayMoment(NamedTuple):
    """A state, with the facts that led to it."""

    state: State
    facts: tuple[Fact, ...]


def knocked_out(facts: Iterable[Fact]) -> set[int]:
    """The seats that a rule put out for what they held."""
    return {f.seat for f in facts if f.kind == "out" and f.tells and f.seat is not None}


def privately_best(facts: Iterable[Fact]) -> list[int]:
    """The seats that had the best hand at a comparison which not everyone saw."""
    return [fact.seat for fact in facts if fact.data.get("verdict") and fact.seat is not None]


def picks_from_hand(state: State, seat: int, move: Move) -> bool:
    """Whether a move picks among a seat's own cards, as against cards on offer to all."""
    return bool(move.counts) and move.cards == state.offered(seat)


def with_hand(state: State, question: Question, cards: Sequence[Card | None]) -> Question:
    """`question` with its seat's hand as `cards`: a record names even what the owner cannot see."""
    moves = (
        move._replace(cards=tuple(cards)) if picks_from_hand(state, question.seat, move) else move
        for move in question.moves
    )
    return question._replace(moves=tuple(moves))


class RecordReplay:
    """Runs until the record ends or goes wrong. A subclass says what comes next."""

    hidden_trials: int = 0
    """How often to deal a seat other hidden stand-ins, to see whether they matter."""

    def __init__(
        self,
        game: Game,
        names: Sequence[str],
        stacks: Sequence[int],
        chance: RecordedDeck,
    ) -> None:
        self.names, self.chance = tuple(names), chance
        self.moments = [ReplayMoment(*start(game, names, stacks))]
        self.state = self.moments[0].state
        self.replies: list[Answer | Dealt] = []
        self.deck = game.deck(len(self.state.live))
        self.played = 0
        """How many of the record's actions are behind us."""
        self.error: HomegameError | None = None
        self.suspects: set[Slot] = set()
        """The cards that may have caused `error`. A search for stand-ins changes these first."""
        self.faults = 0
        """How many mismatches `error` stands for. Of two failed runs, fewer is nearer."""
        self.wanted: Card | None = None
        """A card that the record plays, and that one of the `suspects` therefore has to be."""
        self.voided = False
        self.site_rule = False
        """A site did what the rules here do not, so the replies alone would not replay."""
        self.afterwards: list[Fact] = []
        """What was shown once the hand was over."""

    def next_reply(self) -> Answer | Dealt | None:
        """`None` where the record ends."""
        raise NotImplementedError

    def before(self, reply: Answer | Dealt) -> State:
        """The state to apply `reply` to. A subclass may first change it to fit its record."""
        return self.state

    def finish(self) -> None:
        """Raise if the record should not end here."""
        raise NotImplementedError

    def doubtful(self) -> tuple[list[Slot], list[Slot]]:
        """The `??` that the result might depend on: those that stayed hidden, and those shown."""
        shown = self.shown_unknown()
        return [slot for slot in self.unknown if slot not in shown], shown

    def may_be_the_stand_ins(self) -> bool:
        """Whether other stand-ins might have avoided the error."""
        unreadable = self.error and isinstance(self.error.__cause__, UnreadableError)
        return bool(self.unknown) and not unreadable

    def run(self) -> None:
        try:
            while not self.state.result and (reply := self.next_reply()) is not None:
                self.moments.append(ReplayMoment(*advance(self.before(reply), reply)))
                self.state = self.moments[-1].state
                self.replies.append(reply)
            self.finish()
        except HomegameError as error:
            self.error = error
            if isinstance(error, ActionError):
                error.replay = self

    def void(self) -> None:
        """Call the hand off where it stands: every chip goes back."""
        state, zeros = self.state, (0,) * len(self.names)
        self.state = state._replace(
            stacks=state.brought, bets=zeros, paid=zeros, dead=0, questions=(), deal=None
        )
        self.voided, self.afterwards = True, [remark("voided")]

    def deal(self, spare: Sequence[Card] = ()) -> Dealt:
        """The cards that are due. `spare` are cards outside the deck that a list may name."""
        self.state = self.chance.make_room(self.state)
        assert self.state.deal
        return self.chance.deal(self.state.deal, spare)

    @property
    def progress(self) -> tuple[int, int, int]:
        return self.played, len(self.chance.slots), -self.faults

    @property
    def reshuffled(self) -> bool:
        return any(fact.kind == "shuffle" for moment in self.moments for fact in moment.facts)

    @property
    def unknown(self) -> list[Slot]:
        """The `??` dealt so far, in order."""
        return list(filter(self.chance.is_unknown, self.chance.slots))

    def is_unknown(self, held: Held) -> bool:
        return self.chance.is_unknown(self.chance.slots[held.serial])

    def shown_unknown(self) -> list[Slot]:
        seen = zip(self.chance.slots, self.state.seen, strict=False)
        return [slot for slot, by in seen if sees(by, None) and self.chance.is_unknown(slot)]

    def unknown_in(self, question: Question) -> list[int]:
        """The positions that `??` may pick in answer to `question`."""
        state, seat = self.state, question.seat
        if not any(picks_from_hand(state, seat, move) for move in question.moves):
            return []
        return [at for at, held in enumerate(state.hands[seat]) if self.is_unknown(held)]

    def suspect(self, *seats: int) -> None:
        hands = self.state.hands
        self.suspects = {self.chance.slots[held.serial] for seat in seats for held in hands[seat]}

    def what_is_allowed(self) -> str:
        """Such as "Ann may check, fold, bet 1 to 5"."""
        if self.state.result:
            return "the hand was over"
        due = [question for question in self.state.questions if not question.standing]
        return "; ".join(allowed(question, self.names) for question in due) or "cards are due"

    def out_of_place(self, number: int, line: str, seat: int, reason: str = "") -> ActionError:
        """The error for an action that answers no open question."""
        state = self.state
        asked = [question.seat for question in state.questions if not question.standing]
        self.suspect(seat, *asked)
        if not reason and seat not in state.live:
            reason = f"{self.names[seat]} is not in the hand"
        elif not reason:
            reason = "that is not what is asked" if seat in asked else "it is out of turn"
        return ActionError(number, line, f"{reason} ({self.what_is_allowed()})")

    @contextmanager
    def playing(self, number: int, line: str, question: Question) -> Iterator[None]:
        """Count an action as played, or turn the reason why it cannot be into an `ActionError`."""
        try:
            yield
        except HomegameError as error:
            self.suspect(question.seat)
            self.wanted = error.card if isinstance(error, NotHeldError) else None
            reason = f"{str(error).rstrip('.')} ({allowed(question, self.names)})"
            refused = isinstance(error, IllegalMoveError)
            raise ActionError(number, line, reason, refused=refused) from error
        self.played += 1
