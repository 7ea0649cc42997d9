"""Printing to a terminal that may lack colors or Unicode, without trusting anybody's text."""

import codecs
import io
import re
import sys
import unicodedata

from rich.console import Console
from rich.text import Text

# Commands to the terminal, and the marks that reverse the text after them.
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_CARD = r"(?:10|[2-9JQKA])"
_SIMPLER = {
    **dict(zip("♠♥♦♣–—−’‘“”·×│─█▏▎▍▌▋▊▉", "shdc---''\"\".x|-#   #####", strict=False)),
    **{"…": "...", "→": "->", "±": "+/-", "½": "1/2"},
}


def _simplify(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    bare = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return _SIMPLER.get(char) or bare or "?", error.start + 1


def tolerate_code_pages() -> None:
    """Have the standard streams print `Qs` where their encoding has no `Q♠`."""
    codecs.register_error("homegame-simplify", _simplify)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="homegame-simplify")


def console(*, stderr: bool = False) -> Console:
    """A console that reads no markup or emoji codes in what it prints."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def text(words: str, style: str = "") -> Text:
    """`words` with control characters made harmless, and with its cards colored."""
    shown = Text(_CONTROL.sub("\ufffd", words), style=style)
    shown.highlight_regex(f"{_CARD}[♥♦]", "not dim bold red on bright_white")
    shown.highlight_regex(f"{_CARD}[♠♣]", "not dim bold black on bright_white")
    return shown


def say(words: str = "", style: str = "", *, stderr: bool = False) -> None:
    """Print a line. Only a terminal gets it wrapped, so that a pipe gets whole lines."""
    out = console(stderr=stderr)
    out.print(text(words, style), soft_wrap=not out.is_terminal)
