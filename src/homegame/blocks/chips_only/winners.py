"""The showdown of a hand with no cards dealt: the dealer says who wins each part of each pot."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from homegame.blocks.chips_only.steps import dealer_seat, naming
from homegame.blocks.shares.dividing import UNCONTESTED, Claim, divide
from homegame.blocks.steps.showdown import pay_awards
from homegame.engine import Answer, Dealer, Decision, Game, Move, Question, State
from homegame.engine.boards import on_board
from homegame.engine.goal import best_hands_win
from homegame.engine.pots import Pot, is_numbered, pot_names, pots
from homegame.engine.question_builders import choice_move
from homegame.engine.result import Award, Result, ShareWon
from homegame.engine.topics import Topic, declare_topic
from homegame.language import tr

Seats = tuple[int, ...]
TOPIC = declare_topic("winner", Topic(spoken={"a tie": "tie", "that is all": "done"}))
TIE, NOBODY = choice_move("tie", tr("A tie")), choice_move("nobody", tr("Nobody"))
DONE = choice_move("done", tr("That is all"))
_WHY = tr("the dealer says so")


class PotPart(NamedTuple):
    """A part of every pot that is won in its own way."""

    board: str
    name: str
    by_card: bool = False
    """It goes to a single card, and takes half before the hands divide the rest."""


class AskWinners(Decision):
    title = tr("Showdown")
    parts: tuple[PotPart, ...]
    transitive: bool
    """Whoever beats everyone also wins any side pot that they are in, so that is not asked."""
    told: tuple[Seats, ...] = ()
    """The winners so far: of each part of the main pot, then of each part of each side pot."""
    tying: Seats | None = None
    """Those named so far in a tie."""

    @staticmethod
    def of(game: Game) -> "AskWinners":
        boards = (
            (tr("first board"), tr("second board")) if game.options.get("boards") == 2 else ("",)
        )
        halves = game.goal.side_shares
        names = [share.name or (tr("best hand") if halves else "") for share in game.goal.shares]
        parts = [PotPart(board, name) for board in boards for name in names]
        parts += [
            PotPart("", tr("best card {n}", n=n) if n > 1 else tr("best card"), True)
            for n in range(1, len(halves) + 1)
        ]
        transitive = best_hands_win(game) and game.goal.declare != "both-ways"
        return AskWinners(parts=tuple(parts), transitive=transitive)

    def _known(self, found: Sequence[Pot]) -> tuple[Seats, ...]:
        """`told`, extended by the winners of further parts that need no asking."""
        told, parts = self.told, len(self.parts)
        while len(told) < len(found) * parts:
            seats = found[len(told) // parts].seats
            above = told[-parts] if self.transitive and len(told) >= parts else None
            still = tuple(seat for seat in above or () if seat in seats)
            if len(seats) == 1:
                told += (seats,)
            elif above is not None and (still or not (above or self._must_be_won(told))):
                told += (still,)
            else:
                break
        return told

    def _must_be_won(self, told: Sequence[Seats]) -> bool:
        """Whether "Nobody" is no answer: this is a board's last part, and no other was won."""
        at = len(told) % len(self.parts)
        part, earlier = self.parts[at], zip(self.parts, told[len(told) - at :], strict=False)
        rivals = [other for other in self.parts if other.board == part.board and not other.by_card]
        won = any(seats for other, seats in earlier if other in rivals)
        return part == rivals[-1] and not won

    def asking(self, state: State) -> tuple[Pot, int]:
        """The pot that the open question is about, and the index of its part."""
        found = pots(state)
        at, nth = divmod(len(self._known(found)), len(self.parts))
        return found[at], nth

    def questions(self, state: State) -> Sequence[Question]:
        found = pots(state)
        told = self._known(found)
        at, nth = divmod(len(told), len(self.parts))
        if at == len(found):
            return []
        pot, part = found[at], self.parts[nth]
        if self.tying is None:
            moves = [*naming(state, "award", pot.seats), TIE]
            moves += [NOBODY] * (not self._must_be_won(told))
        else:
            moves = naming(state, "share", [seat for seat in pot.seats if seat not in self.tying])
            moves += [DONE] * (len(self.tying) > 1)
        name = pot_names(found)[at]
        what = tr("{pot} ({amount})") if is_numbered(name) else tr("the {pot} of {amount}")
        what = what.fill(pot=name, amount=pot.amount)
        if share := on_board(part.board, part.name):
            what = tr("{pot} ({share})", pot=what, share=share)
        prompt = tr("Who else ties for {pot}?") if self.tying else tr("Who ties for {pot}?")
        prompt = tr("Who wins {pot}?") if self.tying is None else prompt
        return [Question(dealer_seat(state), TOPIC, prompt.fill(pot=what), tuple(moves))]

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        found = pots(dealer.state)
        told = self._known(found)
        named = (*(self.tying or ()), *(() if move.target is None else (move.target,)))
        claimants = found[len(told) // len(self.parts)].seats
        if move.verb in ("tie", "share") and len(named) < len(claimants) > 2:
            dealer.then(replace(self, tying=named))
        else:
            winners = claimants if move.verb == "tie" else tuple(sorted(named))
            dealer.then(replace(self, told=(*told, winners), tying=None))

    def run(self, dealer: Dealer) -> None:
        dealer.sweep()
        found = pots(dealer.state)
        told, parts = self._known(found), len(self.parts)
        awards = [
            Award(name, pot.amount, pot.seats, self._shares(pot, told[at * parts :][:parts]))
            for at, (pot, name) in enumerate(zip(found, pot_names(found), strict=True))
        ]
        pay_awards(dealer, awards)
        dealer.set(result=Result((), tuple(awards)), agenda=())

    def _shares(self, pot: Pot, told: Sequence[Seats]) -> tuple[ShareWon, ...]:
        """Divide a pot among those named. A part that nobody wins goes to the other parts."""
        if len(pot.seats) == 1:
            return (ShareWon("", pot.amount, ((pot.seats[0], pot.amount),), UNCONTESTED),)
        won = [(part, seats) for part, seats in zip(self.parts, told, strict=True) if seats]
        main: list[Claim] = []
        beside: list[Claim] = []
        for part, seats in won:
            name = on_board(part.board, part.name) if len(won) > 1 else ""
            (beside if part.by_card else main).append(Claim(name, seats, _WHY))
        return tuple(divide(pot.amount, [("", (main, beside))]))
