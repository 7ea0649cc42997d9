"""Sets of cards as players say them, such as "deuces and one-eyed jacks"."""

import re
from collections.abc import Iterable

from homegame.cards.card import (
    ACE,
    COLORS,
    DECK,
    FACES,
    JOKER,
    RANKS,
    SUIT_LETTERS,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    Card,
    cards_of,
)
from homegame.cards.reading import parse_known_cards
from homegame.cards.vocabulary import (
    NICKNAMES,
    ONE_RANK,
    ONE_SUIT,
    PLURAL_RANK,
    PLURAL_SUIT,
    RANK_SIGNS,
    plain,
)
from homegame.errors import UnreadableError, closest
from homegame.language import joined, tr

Selection = tuple[frozenset[int], frozenset[Card]]
"""Whole ranks, and single cards beside them."""

MAX_LETTERS = 400
_KINDS: dict[str, Iterable[int]] = {
    **dict.fromkeys(("face", "faces", "court", "picture", "pictures", "royals", "paint"), FACES),
    **dict.fromkeys(("odd", "odds"), (ACE, 3, 5, 7, 9)),
    **dict.fromkeys(("even", "evens"), (2, 4, 6, 8, 10)),
    **dict.fromkeys(("number", "numbers", "spot", "pip"), range(2, 11)),
}
_RANKS = RANK_SIGNS | ONE_RANK | PLURAL_RANK
_SUITS = ONE_SUIT | PLURAL_SUIT


def _any(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


_RANK, _SIGN, _SUIT = _any(_RANKS), _any(RANK_SIGNS), _any(_SUITS)
_SINGULAR = _any(RANK_SIGNS | ONE_RANK)
_NOTHING = re.compile(r"none|nothing|no|off|no wilds?(?: cards?)?|nothing(?: is)? wild|-")
_FILLER = re.compile(
    rf"\b(?:the|all|any|every|both|are|is|wilds?|cards?|an|a(?= {_any([*ONE_RANK, *COLORS])}\b))\b"
)
_PHRASE = rf"""
    (?P<apart>,|and|or|plus) [ ]
    | (?P<jokers>jokers?) [ ]
    | (?P<ranks>{_RANK} | (?:{_SINGULAR}[ ]and[ ]){{1,4}}{_SINGULAR}) [ ]of[ ](?P<suit>{_SUIT}) [ ]
    | (?P<one>{_SINGULAR}) [ ] (?P<its>{_any(PLURAL_SUIT)}|[cdhs]) [ ]
    | (?:(?P<color>red|black|{_any(ONE_SUIT)})[ ])?
      (?: (?P<first>{_RANK}) [ ] (?:
              (?:to|through|thru)[ ](?P<last>{_RANK})[ ]
              | (?:and|or)[ ](?P<way>up|higher|above|better|down|lower|below|under)[ ] )?
        | (?P<kind>{_any(_KINDS)})[ ] )
    | (?P<whole>reds?|blacks?|{_SUIT}) [ ]
    """


def parse_ranks_and_cards(text: str) -> Selection:
    """The whole ranks and the single cards that `text` names.

    It takes ranks ("T 2 4", "deuces", "2's", "twos to fives"), cards ("Jh", "queen of spades"),
    suits, colors ("red sevens"), kinds ("face cards", "odd cards"), nicknames ("one-eyed jacks"),
    "jokers" and "except". A suit comes back as its cards. "2s" is the two of spades.
    """
    if len(text) > MAX_LETTERS:
        raise UnreadableError(
            tr("a list of cards may have at most {most} letters.", most=MAX_LETTERS)
        )
    wanted, *unwanted = re.split(r"\b(?:except|but not|but)\b", plain(text), maxsplit=1)
    if _NOTHING.fullmatch(wanted):
        return frozenset(), frozenset()
    ranks, cards = _read(wanted)
    if not unwanted:
        return ranks, cards
    left = (cards_of(ranks, cards) or frozenset(DECK)) - cards_of(*_read(unwanted[0]))
    whole = frozenset(rank for rank in RANKS if cards_of([rank], ()) <= left)
    return whole, left - cards_of(whole, ())


def _read(text: str) -> Selection:
    ranks: set[int] = set()
    cards: set[Card] = set()
    rest = _as_words(text)
    while rest:
        if match := re.match(_PHRASE, rest, re.VERBOSE):
            named, suits = _ranks_and_suits(match)
            if suits:
                cards.update(Card.of(rank, suit) for rank in named for suit in suits)
            else:
                ranks.update(named)
            cards.update([JOKER] if match["jokers"] else [])
            rest = rest[match.end() :]
        else:
            word, rest = rest.split(" ", 1)
            cards.update(_single_cards(word))
    return frozenset(ranks), frozenset(cards)


def _as_words(text: str) -> str:
    """`text` as words that each end in one space, with the symbols and nicknames spelled out."""
    if pair := re.search(rf"(?<![\w-])({_SIGN}) ?- ?({_SIGN})(?![\w-])", text):
        low, high = pair[1].upper(), pair[2].upper()
        # Translators: cards are read only in English, so "to" stays as it is.
        say = tr(
            '"{low}-{high}" may be two ranks or a run: say "{low} {high}" or "{low} to {high}".'
        )
        raise UnreadableError(say.fill(low=low, high=high))
    for symbol, letter, name in zip(SUIT_SYMBOLS, SUIT_LETTERS, SUIT_NAMES, strict=True):
        text = re.sub(rf"(?<![\w{SUIT_SYMBOLS}]){symbol}({_SIGN})\b", rf"\1{letter}", text)
        text = re.sub(rf"(?<=[0-9tjqka]){symbol}", letter, text).replace(symbol, f" {name} ")
    text = re.sub(r"(?<=\w)'s\b", "'", text)
    text = re.sub(r"[\s\-\[\](){}\"“”.!]+", " ", re.sub(r"[,;/|+']", " , ", text))
    text = text.replace("&", " and ")
    # After a color, "7s" can only be a plural.
    text = re.sub(rf"\b(red|black) ({_SIGN})s\b", r"\1 \2", text)
    for name, cards in NICKNAMES.items():
        text = re.sub(rf"\b(?:{name})\b", f", {cards} ,", text)
    return "".join(f"{word} " for word in _FILLER.sub(" ", text).split())


def _ranks_and_suits(match: re.Match[str]) -> tuple[Iterable[int], Iterable[int]]:
    """The ranks and suits that one match of `_PHRASE` names. No suits means whole ranks."""
    if match["ranks"]:
        return [_RANKS[word] for word in match["ranks"].split(" and ")], _suits(match["suit"])
    if match["one"]:
        return [_RANKS[match["one"]]], [SUIT_LETTERS.index(match["its"][0])]
    if match["whole"]:
        return RANKS, _suits(match["whole"])
    suits = _suits(match["color"]) if match["color"] else ()
    if match["kind"]:
        return _KINDS[match["kind"]], suits
    if not match["first"]:
        return (), ()
    first = last = _RANKS[match["first"]]
    if match["last"]:
        last = _RANKS[match["last"]]
        first = 1 if first == ACE and last < 10 else first
    elif match["way"]:
        last = ACE if match["way"] in ("up", "higher", "above", "better") else 2
    run = range(min(first, last), max(first, last) + 1)
    return [ACE if rank == 1 else rank for rank in run], suits


def _suits(word: str) -> tuple[int, ...]:
    return (_SUITS[word],) if word in _SUITS else COLORS[word.removesuffix("s")]


def _single_cards(word: str) -> tuple[Card, ...]:
    try:
        return parse_known_cards(word)
    except UnreadableError:
        close = closest(word[:20], [*ONE_RANK, *PLURAL_RANK, *PLURAL_SUIT, "jokers"])
        fault = tr("{word} is neither a rank nor a card.", word=repr(word[:20]))
        hint = tr("Did you mean {word}?", word=repr(close)) if close else ""
        # Translators: cards are read only in English, so the examples stay as they are.
        how = tr('Name ranks, cards or suits, as in "T 2 4", "Jh Js", "deuces" or "red sevens".')
        raise UnreadableError(joined([fault, hint, how])) from None
