"""Actions as players say them and poker sites print them: "raises $4 to $6", "goes all in"."""

import re
from collections.abc import Container
from typing import Literal

from homegame.errors import UnreadableError

Sizing = Literal["", "all-in", "by", "bet-or-raise"]
"""What is left to settle about a bet once the table's chips are known."""

_ALL_IN = r"(?:(?:is|goes|go|going|went|moves?|shoves?|jams?|pushe?s?) )?all[ -]?in|shoves?|jams?"
_RAISES = r"(?:(?:re-?|check-?)?raise[sd]?|[3-9][ -]?bets?)"
_CHIPS = re.compile(r"[\[(]?[$€£]?(\d[\d,]{0,22}?)(?:\.00?)?(k?)(?: chips?)?[\])]?(?!\S)")
# Each pattern is a whole action, with its amounts already plain.
_PHRASES: tuple[tuple[str, str, Sizing], ...] = (
    (rf"(?:{_ALL_IN})(?: (?:for |to |with )?(?P<rest>\d+))?", "bet", "all-in"),
    (rf"(?:bets?|{_RAISES}) (?:to )?(?:{_ALL_IN})", "bet", "all-in"),
    (rf"{_RAISES} by (?P<rest>\d+)", "raise", "by"),
    (rf"{_RAISES} (?:\d+ to |it to |to )?(?P<rest>\d+)", "raise", ""),
    (r"(?:opens?|completes?|makes? it)(?: it)? (?:to |for )?(?P<rest>\d+)", "bet", "bet-or-raise"),
    (r"(?:limps?|flats?|completes?)(?: in)?", "call", ""),
    (r"(?:posts? (?:the )?)?brings?[ -]?(?:it )?in(?: (?:for )?(?P<rest>\d+))?", "post", ""),
    (r"(?:stands? pat|stood pat|pats?|draws? (?:0|none))", "stand", ""),
    (r"(?:discards?|throws?(?: away)?) (?:\d cards? )?(?P<rest>.+)", "discard", ""),
    (r"folds(?: \[.*\])?", "fold", ""),
    (r"mucks(?: hand| cards| \[.*\])?|does ?n[o'’]t show(?: hand| cards)?", "muck", ""),
    (r"shows?(?: hand| cards)?|shows \[(?P<rest>\S+ .+)\](?: \(.*\))?", "reveal", ""),
)
_FORCED_BET = re.compile(r"posts? (?:a |an |the )?(?:small blind|big blind|blind|ante|sb|bb)\b.*")


def in_script_words(words: str, verbs: Container[str]) -> tuple[str, str, Sizing]:
    """What follows a player's name as a verb (of `verbs`, if it can be), the rest and a sizing."""
    words = _CHIPS.sub(_plain_amount, words.rstrip(".!"))
    words = re.sub(rf"(?<=\d|l|s),? \(?(?:and )?(?:{_ALL_IN})\)?$", _without_remark, words)
    if _FORCED_BET.fullmatch(words):
        raise UnreadableError(
            "blinds and antes are posted by themselves: leave the line out, and give their "
            "sizes as options"
        )
    for pattern, verb, sizing in _PHRASES:
        if match := re.fullmatch(pattern, words):
            return verb, match.groupdict().get("rest") or "", sizing
    word, _, rest = words.partition(" ")
    stems = (word, *(word.removesuffix(ending) for ending in ("s", "es", "ed", "d")))
    return next((stem for stem in stems if stem in verbs), word), rest, ""


def _plain_amount(match: re.Match[str]) -> str:
    whole = re.fullmatch(r"\d+|\d{1,3}(?:,\d{3})+", match[1])
    if not whole or match.string[: match.start()][-1:] not in ("", " "):
        return match[0]
    return match[1].replace(",", "") + "000" * len(match[2])


def _without_remark(match: re.Match[str]) -> str:
    """After an amount or a call, "and is all in" adds nothing."""
    before = match.string[: match.start()]
    return "" if re.search(r"(?:\d|\bcalls?)$", before) else match[0]
