"""A bot of the user's own: a function from a seat's view to a move in a hand script's words."""

import reprlib
import runpy
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import redirect_stdout
from functools import cache
from os import PathLike
from pathlib import Path
from typing import NamedTuple, Self

from pebble import concurrent

from homegame.cards import parse_card
from homegame.engine import Answer, Move, Question, View
from homegame.engine.view_types import SeenMove, SeenQuestion
from homegame.errors import HomegameError, IllegalMoveError, UnreadableError
from homegame.records.scripts.actions import answer_from, read_action, written_moves
from homegame.time_limit import OutOfTimeError
from homegame.workers import Worker, WorkerRefusedError

BotFunction = Callable[[View], str]
SECONDS, SECONDS_TO_LOAD = 2.0, 30.0
MOST_FAULTS = 20
"""After this many kinds of fault, further kinds are counted as one."""


class BotReply(NamedTuple):
    """What a bot answered, or else what went wrong."""

    words: str = ""
    fault: str = ""


class OwnBot:
    """It always has a legal answer: the function's, or else the safe one. Use it in a `with`.

    A file runs in a process of its own, which is started afresh after a stall. A function runs in
    a thread, which cannot be stopped, so it is not called again until it has returned.
    """

    def __init__(
        self,
        source: BotFunction | str | PathLike[str],
        seconds: float = SECONDS,
        complain: Callable[[str], object] = lambda fault: None,
    ) -> None:
        """`complain` is told of each kind of fault, the first time that it happens."""
        if not 0 < seconds <= 3600:
            raise UnreadableError(
                f"A bot gets more than 0 seconds and at most 3600, not {seconds}."
            )
        self._source = source if callable(source) else Path(source).absolute()
        self._seconds, self._complain, self._worker = seconds, complain, Worker(niceness=0)
        self._loaded, self._running = False, Future[BotReply]()
        self.faults: Counter[str] = Counter()
        self.stalls = 0
        """How many times in a row it has been too slow."""

    def __enter__(self) -> Self:
        """Raises `UnreadableError` for a file that is no bot."""
        if isinstance(self._source, Path) and (fault := self._load(self._source)):
            self._worker.close()
            raise UnreadableError(f"{self._source.name} cannot be used as a bot. {fault}")
        return self

    def __exit__(self, *_: object) -> None:
        self._worker.close()

    def answer(self, view: View) -> Answer:
        """For a view in which the seat is waited for."""
        questions = [_question(asked, view) for asked in view["questions"]]
        asked = next(question for question in questions if not question.standing)
        names = [seat["name"] for seat in view["seats"]]
        words, fault = self._ask(view)
        if not fault:
            try:
                return _read(words, questions, names)
            except HomegameError as error:
                reason = str(error).rstrip(".")
                may = written_moves(asked, names)
                fault = f"It answered {reprlib.repr(words)}: {reason}. It could say: {may}."
        self.note(fault)
        return asked.safe_answer

    def note(self, fault: str) -> None:
        if fault not in self.faults and len(self.faults) >= MOST_FAULTS:
            fault = "It went wrong in other ways too."
        if fault not in self.faults:
            self._complain(fault)
        self.faults[fault] += 1

    def _ask(self, view: View) -> BotReply:
        source = self._source
        try:
            if isinstance(source, Path):
                said = self._in_process(source, view)
            else:
                said = self._in_thread(view)
        except (OutOfTimeError, TimeoutError):
            self._loaded, self.stalls = False, self.stalls + 1
            return BotReply(fault=f"It took more than {self._seconds:g} s to answer.")
        except WorkerRefusedError:
            self._loaded, self.stalls = False, self.stalls + 1
            return BotReply(fault="Its process died.")
        self.stalls = 0
        return said

    def _load(self, path: Path) -> str:
        """Why the file cannot be loaded; empty if it has been."""
        try:
            fault = self._worker.call(SECONDS_TO_LOAD, _check_file, path)
        except (OutOfTimeError, WorkerRefusedError):
            fault = f"Loading it took more than {SECONDS_TO_LOAD:g} s, or ended its process."
        self._loaded = not fault
        return fault

    def _in_process(self, path: Path, view: View) -> BotReply:
        if not self._loaded and (fault := self._load(path)):
            return BotReply(fault=fault)
        return self._worker.call(self._seconds, _ask_file, path, view)

    def _in_thread(self, view: View) -> BotReply:
        if self._running.running():
            self._running.result(self._seconds)
        self._running = concurrent.thread(_call)(self._source, view)
        return self._running.result(self._seconds)


@cache
def _function_in(path: Path) -> object:
    sys.path.insert(0, str(path.parent))  # As for a script, so that it can import its neighbors.
    return runpy.run_path(str(path), run_name="own_bot").get("bot")


def _check_file(path: Path) -> str:
    if not path.is_file():
        return "There is no such file."
    try:
        with redirect_stdout(sys.stderr):
            found = _function_in(path)
    except (Exception, SystemExit) as error:
        return _crash(error)
    return "" if callable(found) else "It has to define a function `bot(view)`."


def _ask_file(path: Path, view: View) -> BotReply:
    with redirect_stdout(sys.stderr):
        return _call(_function_in(path), view)


def _call(function: object, view: View) -> BotReply:
    assert callable(function)
    try:
        words = function(view)
    except (Exception, SystemExit) as error:
        return BotReply(fault=_crash(error))
    if isinstance(words, str):
        return BotReply(words[:200])
    return BotReply(
        fault=f'It returned {reprlib.repr(words)}, where a move such as "call" was wanted.'
    )


def _crash(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(place.filename).name}, line {place.lineno}"
    if isinstance(error, SyntaxError):
        return f"It is not Python: {error}."
    return f"It raised {type(error).__name__} in {where}: {str(error)[:200]}"


def _question(seen: SeenQuestion, view: View) -> Question:
    """The engine's `Question`, rebuilt from a view so that a bot's words can be checked."""
    moves, seat = tuple(map(_move, seen["moves"])), view["seat"] or 0
    return Question(seat, seen["topic"], "", moves, standing=seen["standing"], id=seen["id"])


def _move(seen: SeenMove) -> Move:
    cards = tuple(parse_card(card) if card else None for card in seen["cards"])
    locked = tuple((at, reason) for at, reason in seen["locked"])
    amounts, counts = (seen["least"], seen["most"]), tuple(seen["counts"])
    return Move(seen["id"], "", seen["kind"], *amounts, cards, counts, locked, seen["target"])


def _read(words: str, questions: list[Question], names: list[str]) -> Answer:
    said = read_action(f"bot {words}", ["bot"])._replace(seat=questions[0].seat)
    if said.sizing:
        raise IllegalMoveError('a bot says what it bets in all, as in "raise 20"')
    for question in filter(said.fits, questions):
        question.check(answer := answer_from(said.as_offered(question), question, names, ()))
        return answer
    raise IllegalMoveError("that is not what is asked")
