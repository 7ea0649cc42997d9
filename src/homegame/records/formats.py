"""Telling which format a file of hands is in: TOML, a site's log, or one that is not read."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from homegame.errors import UnreadableError
from homegame.games import parse_toml, read_text
from homegame.records import open_hand_history
from homegame.records.logs.hand import Logged
from homegame.records.pokernow import json_file, log_file, log_lines
from homegame.records.pokerstars import reading as pokerstars

_READERS = (
    (open_hand_history.SIGN, open_hand_history.hands_in),
    (json_file.SIGN, json_file.hands_in),
    (log_file.SIGN, log_lines.hands_in),
    (pokerstars.SIGN, pokerstars.hands_in),
)
_READ = (
    "homegame replay reads hand scripts (.toml), PHH (.phh, .phhs), PokerStars' text in English, "
    "Open Hand History, and Poker Now's logs (.csv, .json)."
)
_BY_SIGNATURE = {
    b"PK\x03\x04": "a zip archive or an Office document",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF": "a PDF",
    b"\x1f\x8b": "a gzip archive",
    b"SQLite format 3": "a database",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text (RTF)",
}
_BY_TEXT = {
    r"(?m)^\W*PokerStars Tournament #": "a tournament's summary, which holds no hands",
    r"PokerStars.*[#№]": "a PokerStars history that is not in English, or has no whole hand",
    r"(?m)^(.{0,40}(Hand|Game) (#|No\.|ID)|\*+ .*Hand History|\*\*\* HOLE CARDS)": (
        "a poker site's hand history"
    ),
    r"player_nickname\W+player_id": "a Poker Now ledger, which holds results and no hands",
    r'\A\s*(\{\s*"|\[\s*\{)': "JSON",
    r"\A\s*<[?!\w]": "HTML or XML",
    r"\A[^=\n,;\t#]*[,;\t][^=\n]*\n[^=\n,;\t]*[,;\t]": "a table (CSV)",
    r"(?m)\A(---\s*\n)?\w+: .*\n\w+:": "YAML",
}
_ENOUGH = 2000


def read_record(path: Path) -> dict[str, Any] | str:
    """The TOML in a file, or the text of a site's log. Another format is refused by its name."""
    text = ""
    try:
        text = read_text(path)
        return parse_toml(text, str(path))
    except UnreadableError:
        if is_log(text):
            return text
        if name := _format_of(path, text[:_ENOUGH]):
            raise UnreadableError(f"{path} is {name}. That is not read: {_READ}") from None
        raise


def _format_of(path: Path, text: str) -> str | None:
    try:
        with path.open("rb") as file:
            start = file.read(_ENOUGH)
    except (OSError, ValueError):
        return None
    names = [name for signature, name in _BY_SIGNATURE.items() if start.startswith(signature)]
    if not re.search(r"(?m)^\s*(game|variant|players) *=", text):
        names += [name for pattern, name in _BY_TEXT.items() if re.search(pattern, text)]
    return names[0] if names else None


def _reader_for(text: str) -> Callable[[str, str], Iterator[Logged]] | None:
    text = text.replace("\u00a0", " ")  # As in a hand that was copied from a web page.
    return next((read for sign, read in _READERS if sign.search(text)), None)


def is_log(text: str) -> bool:
    return _reader_for(text) is not None


def logged_hands(text: str, where: str) -> Iterator[Logged]:
    """The hands of a text that `is_log`. `where` names it in an error."""
    read = _reader_for(text)
    assert read
    return read(text, where)
