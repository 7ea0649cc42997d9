"""Playing a PHH hand through the engine."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from operator import eq
from typing import Literal

from homegame.cards import Card
from homegame.engine import Answer, Deal, Dealt, Question
from homegame.errors import IllegalMoveError
from homegame.records.phh.reading import ActionLine, History
from homegame.records.recorded_deck import Lists, NotInDeckError, RecordedDeck, Slot
from homegame.records.replay import ActionError, RecordReplay
from homegame.records.scripts.actions import picks_of
from homegame.records.unknown_cards import UnknownCardError, Wishes, check_known_enough, fitted

BURNED = 4
"""A casino burns up to this many cards, so its deck runs out that much sooner than ours."""
_DEALS = ("dh", "db")

Showdown = Literal["cards speak", "unshown lose", "stop"]


def play_phh(history: History) -> tuple[RecordReplay, list[str]]:
    """Play a hand as far as it is recorded. Returns notes on what had to be assumed, too."""
    lists = _lists(history.entries, len(history.names))

    def play(showdown: Showdown) -> _PhhReplay:
        return fitted(partial(_PhhReplay, history, lists, showdown))

    replay = play("cards speak")
    silent = replay.silent()
    if silent and history.net:
        stopped = play("stop")
        if all(map(eq, history.net, stopped.state.net)):
            return stopped, []
    try:
        check_known_enough(replay, partial(_PhhReplay, history, lists, "cards speak"))
    except UnknownCardError:
        if silent:
            return play("stop"), []
        unshown = replay.unshown()
        if not unshown or not set(replay.contenders()) - set(unshown):
            raise
        replay = play("unshown lose")
        check_known_enough(replay, partial(_PhhReplay, history, lists, "unshown lose"))
        names = " and ".join(history.names[seat] for seat in unshown)
        return replay, [f"A hand has to be shown whole to win, so {names} gave up the pot."]
    return replay, []


def _lists(entries: Sequence[ActionLine], seats: int) -> Lists:
    """What each seat and the table are dealt, with `??` filled in from later discards and shows."""
    lists: dict[int | None, list[Card | None]] = {to: [] for to in (*range(seats), None)}
    held: dict[int | None, list[int]] = {to: [] for to in lists}
    for entry in entries:
        cards, hand = lists[entry.seat], held[entry.seat]
        if entry.verb in _DEALS:
            hand += range(len(cards), len(cards) + len(entry.cards))
            cards += entry.cards
            continue
        for place, card in enumerate(entry.cards):
            blank = [at for at in hand if not cards[at]]
            if card and blank and card not in [cards[at] for at in hand]:
                # A shown hand is in the order dealt, which tells stud's up cards from the rest.
                same_place = [at for at in hand[place : place + 1] if at in blank]
                cards[blank[-1] if entry.verb == "sd" else (same_place or blank)[0]] = card
        for card in entry.cards if entry.verb == "sd" else ():
            if places := [at for at in hand if cards[at] == card]:
                hand.remove(places[0])
    # For a hand that was given up before its last cards were dealt.
    return {to: [*cards, *[None] * 7] for to, cards in lists.items()}


class _PhhReplay(RecordReplay):
    def __init__(self, history: History, lists: Lists, showdown: Showdown, wishes: Wishes) -> None:
        chance = RecordedDeck(lists, history.names, 0, wishes)
        super().__init__(history.game, history.names, history.stacks, chance)
        self.history, self.showdown = history, showdown
        self._dealt_by: dict[Slot, ActionLine] = {}
        self._announced: Counter[int | None] = Counter()
        self._shows: dict[int, bool] = {}
        """Who has shown (true) or mucked (false), in order."""
        self.run()

    def silent(self) -> list[int]:
        """The seats of a contested showdown that the record neither shows nor mucks."""
        contested = self.state.result and len(self.contenders()) > 1
        return [seat for seat in self.contenders() if contested and seat not in self._shows]

    def contenders(self) -> list[int]:
        return [seat for seat in self.state.live if self._shows.get(seat, True)]

    def unshown(self) -> list[int]:
        hands = self.state.hands
        return [seat for seat in self.contenders() if any(map(self.is_unknown, hands[seat]))]

    def doubtful(self) -> tuple[list[Slot], list[Slot]]:
        """Every decision is on record, so only cards at a showdown can matter."""
        state = self.state
        seats = [seat for seat in state.live if seat not in state.mucked]
        if not state.result or len(seats) < 2:
            return [], []
        cards = [held for hand in (state.middle, *(state.hands[s] for s in seats)) for held in hand]
        return [], [self.chance.slots[held.serial] for held in cards if self.is_unknown(held)]

    def may_be_the_stand_ins(self) -> bool:
        return bool(self.shown_unknown())

    def next_reply(self) -> Answer | Dealt | None:
        if self.state.deal:
            return self._deal(self.state.deal)
        self._check_all_dealt()
        question, entry = self.state.questions[0], self._entry()
        if question.topic == "muck" and not entry:
            return self._show_or_muck()
        if not entry:
            return None
        if question.topic == "muck" or entry.verb in _DEALS or entry.seat != question.seat:
            raise self._out_of_place(entry)
        with self.playing(entry.number, entry.line, question):
            answer = self._answer(entry, question)
            question.check(answer)
        return answer

    def finish(self) -> None:
        if self.state.result:
            self._check_all_dealt()
            if entry := self._entry():
                raise self._out_of_place(entry)

    def _entry(self) -> ActionLine | None:
        """The next action for the engine, once those that ask nothing of it are behind us."""
        while self.played < len(self.history.entries):
            entry = self.history.entries[self.played]
            if entry.verb == "sm":
                self._note_show(entry)
            elif not self._is_idle_check(entry):
                return entry
            self.played += 1
        return None

    def _is_idle_check(self, entry: ActionLine) -> bool:
        """Some recorders give a turn to the only player with chips, who has nothing to call."""
        state = self.state
        betting = any(question.topic == "bet" for question in state.questions)
        return entry.verb == "cc" and not (betting or state.result) and state.able == [entry.seat]

    def _note_show(self, entry: ActionLine) -> None:
        state, seat = self.state, entry.seat
        assert seat is not None
        if seat not in state.live:
            return
        deciding = any(question.topic != "muck" for question in state.questions)
        if not entry.cards and (deciding or (state.deal and len(state.able) > 1)):
            raise self._out_of_place(entry, "a hand is mucked at the showdown, and folded before")
        if entry.cards and not self._shows.get(seat, True):
            raise ActionError(entry.number, entry.line, "that hand was already mucked")
        hand = [held.card for held in state.hands[seat] if not self.is_unknown(held)]
        strays = Counter(filter(None, entry.cards)) - Counter(hand)
        if strays or len(entry.cards) > len(state.hands[seat]):
            held = "".join("??" if self.is_unknown(h) else str(h.card) for h in state.hands[seat])
            raise ActionError(entry.number, entry.line, f"{self.names[seat]} holds {held}")
        if self._shows.get(seat, True):
            self._shows.pop(seat, None)
            self._shows[seat] = bool(entry.cards)

    def _show_or_muck(self) -> Answer | None:
        if self.showdown == "stop":
            return None
        asked = {question.seat: question for question in self.state.questions}
        losing = self.unshown() if self.showdown == "unshown lose" else []
        mucks = [seat for seat, shows in self._shows.items() if not shows] + losing
        seat = next(seat for seat in (*mucks, *asked) if seat in asked)
        need_not_show = self.contenders() == [seat] and seat not in self._shows
        return Answer(asked[seat].id, "muck" if seat in mucks or need_not_show else "reveal")

    def _deal(self, deal: Deal) -> Dealt | None:
        due = Counter(deal.to)
        while any(self._waiting(to) < count for to, count in due.items()):
            entry = self._entry()
            if not entry:
                return self.deal() if len(self.contenders()) < 2 else None
            if entry.verb not in _DEALS:
                short = next(to for to, count in due.items() if self._waiting(to) < count)
                whom = "the board" if short is None else self.names[short]
                self._check_all_dealt(due)
                raise ActionError(entry.number, entry.line, f"cards are still due to {whom}")
            for _ in entry.cards:
                self._dealt_by[entry.seat, self._announced[entry.seat]] = entry
                self._announced[entry.seat] += 1
            self.played += 1
        try:
            return self.deal(self._spent(deal))
        except NotInDeckError as error:
            entry = self._dealt_by[error.slot]
            reason = f"the {error.card} is not in the deck"
            raise ActionError(entry.number, entry.line, reason) from error

    def _spent(self, deal: Deal) -> list[Card]:
        """The discards and folded hands, once a real deck would have needed them.

        Tables differ on which discards go back in, so even this draw's are let through.
        """
        state = self.state
        if len(deal.deck) - BURNED >= len(deal.to) and not self.reshuffled:
            return []
        muck = tuple(held for cards in (state.muck, *state.aside) for held in cards)
        self.state = state._replace(muck=muck, aside=((),) * len(state.names))
        folded = [hand for seat, hand in enumerate(state.hands) if seat not in state.live]
        spent = (held for cards in (muck, *folded) for held in cards)
        return [held.card for held in spent if not self.is_unknown(held)]

    def _waiting(self, to: int | None) -> int:
        """How many cards the record has dealt to a seat, or the board, and the engine not yet."""
        return self._announced[to] - self.chance.given[to]

    def _check_all_dealt(self, due: Counter[int | None] | None = None) -> None:
        for to in self._announced:
            if self._waiting(to) > 0 and to not in (due or ()):
                entry = self._dealt_by[to, self.chance.given[to]]
                raise ActionError(entry.number, entry.line, "that is more cards than are due")

    def _out_of_place(self, entry: ActionLine, reason: str = "") -> ActionError:
        seat = self.state.live[0] if entry.seat is None else entry.seat
        if entry.verb in _DEALS:
            reason = "no cards are due"
        return self.out_of_place(entry.number, entry.line, seat, reason)

    def _answer(self, entry: ActionLine, question: Question) -> Answer:
        moves = {move.id: move for move in question.moves}
        amount = int(entry.amount * self.history.scale)
        if (entry.verb == "sd") != (question.topic == "draw"):
            raise IllegalMoveError("that is not what is asked")
        if entry.verb == "sd" and entry.cards and "discard" in moves:
            picks = picks_of(entry.cards, moves["discard"], self.unknown_in(question))
            return Answer(question.id, "discard", None, picks)
        post = moves.get("post")
        if entry.verb == "cbr" and post and "bet" not in moves and amount == post.least:
            return Answer(question.id, "post")
        facing = any(self.state.bets)
        meanings = {
            "sd": ("discard",) if entry.cards else ("stand",),
            "pb": ("post",),
            "f": ("fold",),
            "cc": ("check", "call"),
            "cbr": ("raise", "bet") if facing else ("bet",),
        }[entry.verb]
        if big := next((id for verb in meanings if (id := f"{verb} {amount}") in moves), None):
            return Answer(question.id, big)
        move = next((id for id in meanings if id in moves), meanings[0])
        return Answer(question.id, move, amount if entry.verb == "cbr" else None)
