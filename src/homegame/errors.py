"""What can go wrong with a user's input. Each message names the cause and is fit to show."""

import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from homegame.language import Message, Text


class HomegameError(Exception):
    """The base of every error that is the input's fault and not the program's."""

    @property
    def for_players(self) -> str:
        """The message for someone at a table, who sees no file and no option's key."""
        message = self.args[0] if self.args else None
        return message if isinstance(message, Text) else str(self)


class UnreadableError(HomegameError):
    """Text or a file that cannot be understood."""


class AmbiguousError(HomegameError):
    """Input that could mean more than one thing."""


class GameError(HomegameError):
    """A game that does not exist, is badly defined, or cannot be played as called."""

    def __init__(self, message: str, plain: str = "", part: tuple[str, int] | None = None) -> None:
        super().__init__(message)
        self._plain = plain or message
        self.part = part
        """The list of the game's file that is at fault, and the index in it."""

    @property
    def for_players(self) -> str:
        return Message("{text:capital}", {"text": self._plain})

    def within(self, where: str, part: tuple[str, int] | None = None) -> "GameError":
        """The same error, saying which file or part of a file it is in."""
        return GameError(f"{where}: {self}", self._plain, self.part or part)


class CallError(GameError):
    """A call in words that cannot be dealt as it stands. Each line asks about some of them."""


class IllegalMoveError(HomegameError):
    """A move that the rules do not allow now."""


def describe_fault(error: BaseException) -> str:
    """An exception's type and place, fit for a log. Its own words may name cards."""
    frames = traceback.extract_tb(error.__traceback__)
    where = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return f"{type(error).__name__} at {where}"


def closest(word: str, known: Iterable[str]) -> str:
    """The known word that was probably meant; empty if none is close."""
    return "".join(get_close_matches(word.strip().lower(), list(known), n=1))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """An English sentence to append to a message, or nothing when no known word is close."""
    close = closest(word, known)
    return f" Did you mean {close!r}?" if close else ""
