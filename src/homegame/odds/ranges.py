"""Ranges of starting hands, as players and tools write them: `TT+, AKs:0.5`, `15%`, `AAxx`."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, combinations, product
from math import comb, prod
from typing import NamedTuple

from homegame.cards import ACE, DECK, Card, parse_cards
from homegame.cards.card import RANK_LETTERS
from homegame.errors import UnreadableError

MOST_TEXT = 10_000
MOST_WORK = 500_000
"""How many hands may be listed on the way to a range. It takes about a second."""
CLASH = "Those ranges need the same cards, so they can seldom or never be dealt together."
_KIND = r"([2-9TJQKA])([2-9TJQKA])([SO]?)"
_GROUP = re.compile(rf"{_KIND}(?:(\+)|-{_KIND})?")
_CARD = re.compile(r"[2-9TJQKA][CDHS]")
_NUMBER = r"(\d*\.?\d+)"
_TOP = re.compile(rf"(?:{_NUMBER}%?-)?{_NUMBER}%")
_PATTERN = re.compile(r"((?!X+(?:$|[^X2-9TJQKA]))[2-9TJQKAX]{2,6})\$?(|S|O|DS|SS|R)")
_WEIGHTED = re.compile(rf"{_NUMBER}(%?)\(([^()]*)\)|\[{_NUMBER}\]([^\[]*)\[/[\d.]*\]|([^,; ]+)")
_WEIGHT_AFTER = re.compile(rf"(.+)([:@]){_NUMBER}(%?)")
_EXAMPLE = 'A range is written as in "TT+, AKs, 22-55, A2s-A5s, KQo:0.5", "15%", "Ax" or "AAxx".'
_ORDER = """
    AA KK QQ JJ TT AKs 99 AQs AKo KQs AJs 88 ATs AQo KJs QJs KTs KQo AJo QTs 77 A9s ATo JTs KJo
    A8s K9s QJo KTo A7s Q9s A5s 66 QTo A6s J9s A9o A4s T9s K8s JTo A3s A8o K7s Q8s A2s K9o J8s
    K6s T8s 55 A7o 98s Q9o K5s A5o J9o Q7s K4s T9o A6o K8o A4o J7s Q6s T7s K3s 97s 87s A3o K2s
    Q5s K7o Q8o 44 Q4s J8o A2o T8o J6s K6o Q3s T6s 76s 98o 86s 96s J5s Q2s K5o 33 Q7o J4s K4o
    75s 65s J7o T7o 87o T5s Q6o J3s 85s 97o 95s K3o T4s J2s 54s Q5o K2o 22 64s T3s 74s Q4o T2s
    84s 76o J6o 94s 86o T6o 53s Q3o 96o 93s J5o 63s 43s 92s Q2o 73s J4o 65o 75o 83s 52s 82s 85o
    T5o J3o 95o 42s T4o 54o 62s J2o 72s 64o 32s T3o 74o 84o T2o 94o 53o 93o 63o 43o 73o 92o 83o
    52o 82o 42o 62o 72o 32o
"""
_BEST_FIRST = _ORDER.upper().split()
"""Hold'em's 169 starting hands, by their share against three random hands in 130,000 trials."""

FirstCards = tuple[Card, ...]


class Range(NamedTuple):
    """What a player's first cards may be, each with its weight."""

    text: str
    hands: Mapping[FirstCards, float]

    @property
    def cards(self) -> int:
        """How many cards each of its hands has."""
        return len(next(iter(self.hands)))

    @property
    def is_for_holdem(self) -> bool:
        """Whether it has a percentage such as "15%", which goes by the order of hold'em's hands."""
        return any(map(_TOP.fullmatch, (word for word, _ in _parts(self.text))))


Hand = tuple[Card | None, ...] | Range


def parse_hand(text: str) -> Hand:
    """Cards if the text reads as cards, and otherwise a range."""
    if text.strip().lower() in ("random", "any"):
        return ()
    try:
        return parse_cards(text)
    except UnreadableError:
        # Beside single cards, "Kx" is a slip and no range.
        parts = list(_parts(text))
        if not any(map(_is_of_a_range, parts)) or any(_CARD.fullmatch(it) for it, _ in parts):
            raise
    return parse_range(text)


def _is_of_a_range(part: tuple[str, float]) -> bool:
    return part[1] != 1 or any(it.fullmatch(part[0]) for it in (_GROUP, _TOP, _PATTERN))


def _parts(text: str) -> Iterator[tuple[str, float]]:
    """Each word of a range, with its weight."""
    if len(text) > MOST_TEXT:
        raise UnreadableError(f"A range may be at most {MOST_TEXT:,} characters.")
    text = " ".join(text.upper().replace("–", "-").replace("*", "X").split())
    text = re.sub(r"\bTOP ", "", re.sub(r" ?([-+(:@]) ?", r"\1", text).replace(" %", "%"))
    for found in _WEIGHTED.finditer(re.sub(r"\+(?![:@])", "+ ", text)):
        number, percent, in_round, in_hundreds, in_square, alone = found.groups()
        weight = float(number or in_hundreds or 1) / (100 if percent or in_hundreds else 1)
        for word in re.findall(r"[^,; ]+", alone or in_round or in_square or ""):
            own = 1.0
            if after := _WEIGHT_AFTER.fullmatch(word):
                word, own = after[1], float(after[3])
                own /= 100 if after[4] or after[2] == "@" or own > 1 else 1
            yield word if _TOP.fullmatch(word) else word.replace("10", "T"), weight * own


def parse_range(text: str) -> Range:
    """A hand that is listed twice counts once, with the last weight that it is given."""
    hands: dict[FirstCards, float] = {}
    work = 0
    for word, weight in _parts(text):
        if (work := work + _work_of(word)) > MOST_WORK:
            raise UnreadableError("That range has too many hands to list. Name more of its ranks.")
        hands |= dict.fromkeys(_hands_of(word), weight)
    hands = {cards: weight for cards, weight in hands.items() if weight}
    if not hands:
        raise UnreadableError(f"That range has no hands in it. {_EXAMPLE}")
    if len(set(map(len, hands))) > 1:
        raise UnreadableError("The hands of a range all have to have the same number of cards.")
    return Range(" ".join(text.split()), hands)


def _work_of(word: str) -> int:
    """About how many hands have to be listed to expand one word of a range."""
    if not (found := _PATTERN.fullmatch(word)):
        return 100
    return prod(comb(52 if rank == "X" else 4, n) for rank, n in Counter(found[1]).items())


def _hands_of(word: str) -> Iterator[FirstCards]:
    if found := _TOP.fullmatch(word):
        return _top_hands(float(found[1] or 0), float(found[2]))
    if not _GROUP.fullmatch(word) and (found := _PATTERN.fullmatch(word)):
        return _fitting(found[1], found[2])
    return _hands(word)


def _top_hands(start: float, end: float) -> Iterator[FirstCards]:
    """The hands from the `start` to the `end` percentile of hold'em's, counted from the best."""
    if not start < end <= 100:
        raise UnreadableError('A part of all hands is written as in "15%" or "5%-15%", up to 100%.')
    before = 0
    for kind in _BEST_FIRST:
        hands = list(_hands(kind))
        if start <= 100 * (before + len(hands) / 2) / comb(52, 2) < end or not (start or before):
            yield from hands
        before += len(hands)


def _fitting(ranks: str, suits: str) -> Iterator[FirstCards]:
    """The hands that match a pattern such as `AAXX` with suits such as `DS`. `X` is any card."""
    named = Counter(RANK_LETTERS.index(letter) + 2 for letter in ranks.replace("X", ""))
    groups = [combinations([it for it in DECK if it.rank == rank], n) for rank, n in named.items()]
    for parts in product(*groups, combinations(DECK, ranks.count("X"))):
        cards = set(chain.from_iterable(parts))
        if len(cards) == len(ranks) and (not suits or _has_suits(cards, suits)):
            yield tuple(sorted(cards, reverse=True))


def _has_suits(cards: set[Card], suits: str) -> bool:
    """Whether cards are suited (S), offsuit or rainbow (O, R), or single- or double-suited (SS,
    DS).
    """
    suited = sum(count > 1 for count in Counter(card.suit for card in cards).values())
    return suited > 0 if suits == "S" else suited == {"SS": 1, "DS": 2}.get(suits, 0)


def _hands(word: str) -> Iterator[FirstCards]:
    if not (found := _GROUP.fullmatch(word)):
        with suppress(UnreadableError):
            cards = parse_cards(word)
            if len(known := {card for card in cards if card}) == len(cards) > 1:
                yield tuple(sorted(known, reverse=True))
                return
        raise UnreadableError(f"{word[:20]!r} is neither a hand nor part of a range. {_EXAMPLE}")
    suited = found[3]
    for high, low in _ranks(found):
        if high == low and suited == "S":
            raise UnreadableError(f"A pair cannot be suited, as {word!r} has it.")
        for a, b in (
            combinations(range(3, -1, -1), 2) if high == low else product(range(4), range(4))
        ):
            if not suited or (a == b) == (suited == "S"):
                yield Card.of(high, a), Card.of(low, b)


def _ranks(found: re.Match[str]) -> list[tuple[int, int]]:
    """The pairs of ranks that a group such as `A2s+` runs through."""

    def ranks(first: str, second: str) -> list[int]:
        return sorted((RANK_LETTERS.index(letter) + 2 for letter in (first, second)), reverse=True)

    high, low = ranks(found[1], found[2])
    if found[4]:
        top, kicker = (ACE, ACE) if high == low else (high, high - 1)
    else:
        top, kicker = ranks(found[5], found[6]) if found[5] else (high, low)
    alike = not found[5] or (found[7] == found[3] and (high == low) == (top == kicker))
    kickers = range(min(low, kicker), max(low, kicker) + 1)
    if alike and high - low == top - kicker:
        return [(rank + high - low, rank) for rank in kickers]
    if alike and high == top:
        return [(high, rank) for rank in kickers]
    raise UnreadableError(f"The two ends of {found[0]!r} are not of one kind. {_EXAMPLE}")
