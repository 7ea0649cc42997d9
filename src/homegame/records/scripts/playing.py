"""Playing a hand script: which line answers which question, and what `autoplay` fills in."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial as bound

from homegame.blocks.steps import betting_round, showing
from homegame.cards import Card
from homegame.engine import EVERYONE, Answer, Deal, Dealt, Fact, Question, State
from homegame.engine.topics import VERBS, topic_named
from homegame.errors import HomegameError, IllegalMoveError, UnreadableError, did_you_mean
from homegame.records.recorded_deck import RecordedDeck
from homegame.records.replay import (
    ActionError,
    RecordReplay,
    knocked_out,
    privately_best,
    with_hand,
)
from homegame.records.scripts.actions import (
    BEST,
    OUT,
    Action,
    answer_from,
    at_this_table,
    default_answer,
    is_forced,
    may_hide_force,
    read_action,
)
from homegame.records.scripts.reading import Script
from homegame.records.unknown_cards import Wishes, check_known_enough, fitted

HIDDEN_TRIALS = 60


def play_script(script: Script, *, partial: bool = False) -> RecordReplay:
    """Play a script to its result; `.state` is the last state. Raises where it goes wrong.

    With `partial`, the hand stops without an error where the script has no more to say.
    """
    attempt = bound(_ScriptReplay, script, partial or script.voided)
    replay = fitted(attempt)
    if script.voided:
        replay.void()
    elif not partial:
        check_known_enough(replay, attempt)
        replay.afterwards = _shown_afterwards(replay, script.after)
    return replay


class _ScriptReplay(RecordReplay):
    def __init__(self, script: Script, partial: bool, wishes: Wishes) -> None:
        chance = RecordedDeck(script.cards, script.names, script.seed, wishes)
        super().__init__(script.game, script.names, script.stacks, chance)
        self.script, self.partial = script, partial
        # An exact script that lists every decision leaves its hidden cards nothing to change.
        self.hidden_trials = 0 if script.exact and not script.autoplay else HIDDEN_TRIALS
        self._read: tuple[int, Action] | None = None
        self._verbs = set(VERBS)
        self._asked: set[str] = set()
        """The verbs of every question so far, apart from standing offers."""
        self._between = dict(script.between)
        self._checked = 0
        self.run()

    @property
    def _line(self) -> tuple[int, str]:
        return self.played + 1, self.script.actions[self.played]

    def _action(self) -> Action | None:
        """The next listed action. It is read only now, so that an earlier fault comes first."""
        if self.played == len(self.script.actions):
            return None
        if not self._read or self._read[0] != self.played:
            try:
                self._read = self.played, read_action(self._line[1], self.names)
            except UnreadableError as error:
                raise ActionError(*self._line, str(error), refused=False) from error
        return self._read[1]

    def next_reply(self) -> Answer | Dealt | None:
        self._check_exact()
        if self.state.deal:
            return self._deal(self.state.deal)
        action, questions = self._action(), self.state.questions
        if self.script.voided and not action and self._all_dealt():
            return None
        due = [question for question in questions if not question.standing]
        self._verbs.update(move.verb for question in questions for move in question.moves)
        self._asked.update(move.verb for question in due for move in question.moves)
        if action and (offer := self._offer_taken(action)):
            self.played += 1
            return offer
        acting = next((it for it in due if action and action.fits(it)), None)
        for question in due:
            # Of decisions made together, a forced one that takes a line waits for its line.
            waits = acting not in (None, question) and self.script.exact and self._hides(question)
            listed = self.script.every_move and not topic_named(question.topic).unwritten
            if is_forced(question) and not (waits or listed):
                return self._forced(question, action)
        if action and acting:
            with self.playing(*self._line, acting):
                return self._answer(action, acting)
        return self._unlisted(due[0], action)

    def _deal(self, deal: Deal) -> Dealt | None:
        if deal.between:
            return self._between_deals()
        if self.partial and not self._action() and not any(map(self.chance.left, deal.to)):
            return None
        for to in deal.to:
            if self.script.exact and len(self.chance.left(to)) < deal.to.count(to):
                raise IllegalMoveError(f"the script is exact, yet {self._list(to)} run out")
        return self.deal()

    def _between_deals(self) -> Dealt | None:
        assert self.state.series
        given = self._between.pop(self.state.series.deal, None)
        spent = not (
            given
            or self._between
            or self._action()
            or any(map(self.chance.left, self.chance.lists))
        )
        return None if self.partial and spent else given or Dealt(())

    def before(self, reply: Answer | Dealt) -> State:
        """An exact script says who had the best hand where its player did not see the hands."""
        state = self.state
        if not (self.script.exact and state.series):
            return state
        best, at = [], self.played
        while at < len(self.script.actions) and self.script.actions[at].endswith(BEST):
            best.append(read_action(self.script.actions[at], self.names).seat)
            at += 1
        hidden = any(self.is_unknown(held) for seat in state.live for held in state.hands[seat])
        return state._replace(verdict=tuple(best) if hidden or isinstance(reply, Dealt) else None)

    def _check_best(self) -> None:
        for seat in privately_best(self.moments[-1].facts):
            action = self._action()
            if not action or (action.seat, action.verb) != (seat, BEST):
                name = self.names[seat]
                raise IllegalMoveError(f"the script is exact, yet does not say that {name} is best")
            self.played += 1

    def _answer(self, action: Action, question: Question) -> Answer:
        hand = [held.card for held in self.state.hands[question.seat]]
        action = at_this_table(action, question, self.state)
        answer = answer_from(
            action, with_hand(self.state, question, hand), self.names, self.unknown_in(question)
        )
        question.check(answer)
        return answer

    def _if_legal(self, action: Action, question: Question) -> Answer | None:
        try:
            return self._answer(action, question) if action.fits(question) else None
        except HomegameError:
            return None

    def _offer_taken(self, action: Action) -> Answer | None:
        """A move out of turn waits until it is on offer."""
        offers = (question for question in self.state.questions if question.standing)
        return next(filter(None, (self._if_legal(action, offer) for offer in offers)), None)

    def _hides(self, question: Question) -> bool:
        """Whether unrecorded cards could be what leaves a player only one answer."""
        hand = self.state.hands[question.seat]
        return any(map(self.is_unknown, hand)) and may_hide_force(question)

    def _forced(self, question: Question, action: Action | None) -> Answer | None:
        """Answer a question with one answer. It has a line only if unrecorded cards forced it."""
        unwritten = topic_named(question.topic).unwritten
        if self.partial and not action and unwritten and self._all_dealt():
            return None
        if self._hides(question):
            if action and self._if_legal(action, question):
                self.played += 1
            elif self.script.exact:
                return self._unlisted(question, action)
        return default_answer(question)

    def _unlisted(self, question: Question, action: Action | None) -> Answer | None:
        if self.partial and not action and (not self.script.autoplay or self._all_dealt()):
            return None
        if self.script.autoplay:
            return default_answer(question)
        if action:
            self._check_verb(action)
            raise self.out_of_place(*self._line, action.seat, self._not_offered(action))
        self.suspect(question.seat)
        raise ActionError(self.played + 1, None, self.what_is_allowed(), refused=False)

    def _all_dealt(self) -> bool:
        return not any(self.chance.left(to) for to in (None, *self.state.live))

    def _not_offered(self, action: Action) -> str:
        usual = action.verb in self._asked or action.verb in topic_named(betting_round.TOPIC).verbs
        if usual or not self.state.game.hooks["offer"]:
            return ""
        return f"{self.names[action.seat]} has no such {action.verb} to make"

    def _check_verb(self, action: Action) -> None:
        try:
            if action.verb not in self._verbs:
                hint = did_you_mean(action.verb, self._verbs)
                raise UnreadableError(f"there is no action {action.verb[:20]!r}.{hint}")
        except UnreadableError as error:
            raise ActionError(*self._line, str(error), refused=False) from error

    def _check_exact(self) -> None:
        if not self.script.exact or self._checked == len(self.moments):
            return
        self._checked = len(self.moments)
        self._check_out()
        self._check_best()
        if any(fact.cards for fact in self.moments[-1].facts) and (shown := self.shown_unknown()):
            self.faults = len(shown)
            self.suspects = set(shown)
            raise IllegalMoveError(
                f"the script is exact, yet one of {self._list(shown[0][0])} is shown and is ??"
            )

    def _check_out(self) -> None:
        """An exact script says whom a rule put out, since the cards that did it may be `??`."""
        out, listed = knocked_out(self.moments[-1].facts), list[int]()
        # What takes no line comes next, and a further "out" may follow from that.
        unlisted = self.state.deal or any(
            is_forced(it) and not self._hides(it) for it in self.state.questions
        )
        if not out and unlisted:
            return
        first = self.played
        while (action := self._action()) and action.verb == OUT:
            listed.append(action.seat)
            self.played += 1
            if out == set(listed) and unlisted:
                return
        if wrong := out.symmetric_difference(listed):
            self.played = first
            self.suspect(*wrong)
            self.faults = len(wrong)
            names = " and ".join(self.names[seat] for seat in sorted(wrong))
            raise IllegalMoveError(f"the script is exact, yet wrong about whether {names} is out")

    def _list(self, to: int | None) -> str:
        return f"the cards of {'the table' if to is None else self.names[to]}"

    def finish(self) -> None:
        self._check_exact()
        state, action = self.state, self._action()
        # Some records have the last player show or muck after all the others have mucked.
        if action and action.verb in topic_named(showing.TOPIC).verbs and state.mucked:
            self.played += set(state.live) - set(state.mucked) == {action.seat}
        if action := self._action():
            self._check_verb(action)
            self.suspects = {slot for slot in self.chance.slots if slot[0] == action.seat}
            raise ActionError(*self._line, self._left_over(action))
        if self._between and self.state.result:
            after = min(self._between)
            raise IllegalMoveError(
                f"between_deals is left over: no deal was due after deal {after}"
            )
        for to in self.script.cards if self.script.exact and self.state.result else ():
            if self.chance.left(to):
                # What the table was told of a forehead card may be what called for more cards.
                hands = {hand for state, _ in self.moments for hand in state.hands}
                worn = {held.serial for hand in hands for held in hand if held.face == "forehead"}
                self.suspects = {self.chance.slots[serial] for serial in worn}
                raise IllegalMoveError(
                    f"the script is exact, yet {self._list(to)} are not all dealt"
                )

    def _left_over(self, action: Action) -> str:
        """Why an action was never played, with the last thing that its player could have done."""
        name = self.names[action.seat]
        if not self.script.autoplay:
            return "it is left over: the hand was over, so nothing more was allowed"
        asked = [q for state, _ in self.moments for q in state.questions if q.seat == action.seat]
        due = [question for question in asked if not question.standing]
        last = f"{name}'s last choice was: {due[-1].allowed}" if due else f"{name} was never asked"
        return (
            f"it is left over: the hand ended before {name} could {action.verb} that way ({last})"
        )


def _shown_afterwards(
    replay: RecordReplay, lists: Mapping[int | None, Sequence[Card | None]]
) -> list[Fact]:
    """The facts for what each seat showed, and for the cards that would have come (`None`)."""
    facts = []
    for seat, listed in lists.items():
        cards = [card for card in listed if card]
        if wrong := Counter(cards) - _possible(replay, seat):
            where = "never dealt" if seat is None else f"that {replay.names[seat]} ended with"
            raise IllegalMoveError(f"under [after], {min(wrong)} is not among the cards {where}")
        shown = tuple((card, EVERYONE) for card in cards)
        if shown:
            code = "would-have-come" if seat is None else "show"
            facts.append(Fact("say", code, seat, cards=shown))
    return facts


def _possible(replay: RecordReplay, seat: int | None) -> Counter[Card]:
    """Where a `??` was dealt, its stand-in is only a guess, so any unrecorded card will do."""
    state = replay.state
    unrecorded = Counter([*state.deck, *map(replay.chance.stand_ins.__getitem__, replay.unknown)])
    if seat is None:
        return unrecorded + Counter(replay.chance.stand_ins.values())
    hand = state.hands[seat]
    held = Counter(each.card for each in hand)
    return held + unrecorded if any(map(replay.is_unknown, hand)) else held
