"""Playing a logged hand through the engine."""

from collections.abc import Sequence
from itertools import takewhile

from homegame.cards import Card
from homegame.engine import Answer, Deal, Dealer, Dealt, Question, State
from homegame.errors import IllegalMoveError
from homegame.records.fields import distinct_names
from homegame.records.logs.games import game_of
from homegame.records.logs.hand import LoggedHand, LoggedMove
from homegame.records.recorded_deck import RecordedDeck
from homegame.records.replay import ActionError, RecordReplay, ReplayMoment
from homegame.records.scripts.actions import picks_of
from homegame.records.story import in_units

_STREETS = (slice(3), slice(3, 4), slice(4, 5))
_DRAWING = ("discard", "stand")


def _board(hand: LoggedHand) -> list[Card]:
    """In the engine's order: a second run follows the first, and two boards go street by street."""
    if hand.second != "board":
        return [*hand.boards[0], *hand.boards[1]]
    return [card for street in _STREETS for board in hand.boards for card in board[street]]


def play_logged(hand: LoggedHand) -> "LogReplay":
    """Raises where the hand goes wrong.

    Someone who has just sat down between the button and the blinds may act after the button. Such
    a hand plays only from the first blind, as one with a dead button does.
    """
    replay = LogReplay(hand)
    if error := replay.error:
        dealer, hand.dealer = hand.dealer, None
        if hand.players == replay.players or (replay := LogReplay(hand)).error:
            hand.dealer = dealer
            raise error
    return replay


class LogReplay(RecordReplay):
    """No rule of a site's game reads a hidden card, so any stand-ins will do."""

    def __init__(self, hand: LoggedHand) -> None:
        self.hand, self.players = hand, hand.players
        seats = [hand.seats[player] for player in self.players]
        names = distinct_names([seat.name for seat in seats])
        lists: dict[int | None, Sequence[Card | None]] = {None: _board(hand)}
        lists |= {at: hand.dealt[player] for at, player in enumerate(self.players)}
        stacks = [hand.chips(seat.stack) for seat in seats]
        super().__init__(
            game_of(hand, self.players), names, stacks, RecordedDeck(lists, names, 0, {})
        )
        self.left: list[str] = []
        """The names of those who are taken to have folded, as the log says no more of them."""
        self._moves = list(enumerate(hand.moves, 1))
        self.run()

    def next_reply(self) -> Answer | Dealt | None:
        if self.state.deal:
            return self._deal(self.state.deal)
        if not (self._moves or self.hand.ended):
            return None
        question = self.state.questions[0]
        if question.topic == "muck":
            return self._show_or_muck()
        if not (found := self._next_move(question)):
            return self._leave(question)
        self._moves.remove(found)
        number, move = found
        question = self._with_completion(question, move)
        with self.playing(number, self._line(move), question):
            answer = self._answer(move, question)
            question.check(answer)
        return answer

    def before(self, reply: Answer | Dealt) -> State:
        """A site folds the hand of someone who is sitting out, even if a blind put them all in."""
        for number, move in [*takewhile(lambda it: it[1].verb == "fold", self._moves)]:
            seat = self.players.index(move.player)
            if seat in self.state.live and not self.state.reach[seat] and isinstance(reply, Answer):
                dealer = Dealer(self.state)
                dealer.put_out(seat, "fold", folded=True)
                dealer.say("fold", "fold", seat, word="fold")
                self.state, self.site_rule = dealer.state, True
                self.moments[-1] = ReplayMoment(
                    self.state, (*self.moments[-1].facts, *dealer.facts)
                )
                self._moves.remove((number, move))
        return self.state

    def _with_completion(self, question: Question, move: LoggedMove) -> Question:
        """With fixed bets, a site may have the next raise only complete one that was short."""
        more, hand = question.moves[-1], self.hand
        short = max(self.state.bets) < move.level < more.least and more.id == "raise"
        if not (short and hand.betting == "fixed" and move.level % (hand.small_bet or 1) == 0):
            return question
        question = question._replace(moves=(*question.moves[:-1], more._replace(least=move.level)))
        self.state, self.site_rule = self.state._replace(questions=(question,)), True
        return question

    def finish(self) -> None:
        if self.shown_unknown():
            raise IllegalMoveError("the log lacks a card that was dealt face up")
        # Some sites give a turn to the only player with chips, or log a fold after the last one.
        for number, move in self._moves:
            if move.verb in ("bet", "raise", *_DRAWING) and not self._is_all_in_alone(move):
                raise self.out_of_place(number, self._line(move), self.players.index(move.player))

    def _deal(self, deal: Deal) -> Dealt | None:
        short = [to for to in deal.to if len(self.chance.left(to)) < deal.to.count(to)]
        if short and self.hand.ended:
            whose = "the board" if short[0] is None else self.names[short[0]]
            raise IllegalMoveError(f"the log lacks cards for {whose}")
        return None if short else self.deal()

    def _next_move(self, question: Question) -> tuple[int, LoggedMove] | None:
        """The asked player's move. A fold out of turn waits until its player is asked."""
        player = self.players[question.seat]
        for number, move in self._moves:
            if move.player == player and not self._is_idle(move, question):
                return number, move
            if move.verb != "fold" and not self._is_idle(move, question):
                break
        else:
            return None
        own = [(number, move) for number, move in self._moves if move.player == player]
        if not own or own[0][1].verb == "fold":
            return own[0] if own else None
        raise self.out_of_place(number, self._line(move), self.players.index(move.player))

    def _is_idle(self, move: LoggedMove, question: Question) -> bool:
        """Whether it is a turn to bet that the engine gave nobody, as only one player had chips."""
        return question.topic == "draw" and move.verb in ("check", "call")

    def _is_all_in_alone(self, move: LoggedMove) -> bool:
        return move.verb not in _DRAWING and self.hand.returned[move.player] > 0

    def _leave(self, question: Question) -> Answer:
        player = self.players[question.seat]
        if question.topic != "bet" or self.hand.won[player] or player in self.hand.showed:
            number = self._moves[0][0] if self._moves else len(self.hand.moves) + 1
            raise ActionError(number, None, self.what_is_allowed(), refused=False)
        self.left.append(self.names[question.seat])
        return Answer(question.id, "fold")

    def _line(self, move: LoggedMove) -> str:
        name = self.names[self.players.index(move.player)]
        sized = move.verb in ("bet", "raise")
        return f"{name} {move.verb}" + f" {in_units(move.level, self.hand.scale)}" * sized

    def _answer(self, move: LoggedMove, question: Question) -> Answer:
        state, seat = self.state, question.seat
        offered = {it.id: it for it in question.moves}
        if (move.verb in _DRAWING) != (question.topic == "draw"):
            raise IllegalMoveError("that is not what is asked")
        if move.verb == "discard" and "discard" in offered:
            picks = picks_of(move.cards, offered["discard"], self.unknown_in(question))
            return Answer(question.id, "discard", None, picks)
        verb: str = move.verb
        if verb in ("bet", "raise"):
            top, reach = max(state.bets), state.reach
            # A site may allow a raise that nobody could call, and give it back: that is a call.
            answerable = any(reach[s] + state.bets[s] > top for s in state.live if s != seat)
            if top and (move.level <= top or not answerable):
                verb = "call"
            else:
                verb = "bet" if "bet" in offered else "raise" if top or "raise" in offered else verb
                if (big := f"{verb} {move.level}") in offered:
                    return Answer(question.id, big)
                return Answer(question.id, verb, move.level)
        # It may also write that a blind "calls" what they have already put up: that is a check.
        if verb == "call" and "check" in offered and move.level <= state.bets[seat]:
            verb = "check"
        return Answer(question.id, verb)

    def _show_or_muck(self) -> Answer:
        """Those who show go first, then those said to muck, and last anyone who was paid."""
        hand = self.hand

        def shows(question: Question) -> bool:
            player = self.players[question.seat]
            had_to = hand.won[player] and (hand.showed or len(+hand.won) > 1)
            return all(hand.holds(player)) and bool(player in hand.showed or had_to)

        def turn(question: Question) -> tuple[bool, int, int]:
            player = self.players[question.seat]
            return not shows(question), [*hand.mucked, player].index(player), hand.won[player]

        first = min(self.state.questions, key=turn)
        return Answer(first.id, "reveal" if shows(first) else "muck")
