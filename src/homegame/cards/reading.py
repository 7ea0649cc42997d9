"""Cards as people type them: any case, `10` or `T`, letters or symbols, any spacing."""

import re
import unicodedata

from homegame.cards.card import JOKER, RANK_LETTERS, SUIT_LETTERS, Card
from homegame.errors import UnreadableError

# Phones follow a suit symbol with a variation selector, which is dropped.
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤❤,;", "cdhscdhsh  ", "\ufe0e\ufe0f\u200b")
_RANK = r"10|[2-9tjqka]"
_CARD = re.compile(rf"\s*(?:(\?\?)|(joker|jk)|({_RANK})\s*([cdhs]))")
_HOW = "A card is a rank (2-9, T or 10, J, Q, K, A) and a suit (s, h, d, c); a joker is Jk."


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).lower().strip()


def _rank(text: str) -> int:
    return 10 if text == "10" else RANK_LETTERS.index(text.upper()) + 2


def parse_cards(text: str) -> tuple[Card | None, ...]:
    """The cards in `text`, with `None` for each `??`."""
    plain, at = _plain(text), 0
    cards: list[Card | None] = []
    while at < len(plain):
        match = _CARD.match(plain, at)
        if not match:
            raise UnreadableError(f"{plain[at:].split()[0][:20]!r} is not a card. {_HOW}")
        unknown, joker, rank, suit = match.groups()
        if unknown:
            cards.append(None)
        else:
            cards.append(JOKER if joker else Card.of(_rank(rank), SUIT_LETTERS.index(suit)))
        at = match.end()
    return tuple(cards)


def parse_known_cards(text: str) -> tuple[Card, ...]:
    """The cards in `text`, where `??` will not do."""
    cards = parse_cards(text)
    if None in cards:
        raise UnreadableError("?? cannot stand here: every card has to be named.")
    return tuple(card for card in cards if card)


def parse_card(text: str) -> Card:
    cards = parse_known_cards(text)
    if len(cards) != 1:
        raise UnreadableError(f"{text[:40]!r} is not one card. {_HOW}")
    return cards[0]


def parse_ranks_and_cards(text: str) -> tuple[frozenset[int], frozenset[Card]]:
    """A list such as `T 2 Jh`: the whole ranks in it, and the single cards."""
    ranks: set[int] = set()
    cards: set[Card] = set()
    for word in _plain(text).split():
        if re.fullmatch(_RANK, word):
            ranks.add(_rank(word))
            continue
        try:
            cards.update(parse_known_cards(word))
        except UnreadableError:
            raise UnreadableError(
                f"{word[:20]!r} is neither a rank nor a card. List ranks or cards with spaces "
                'between them, as in "T 2 4" or "Jh Js".'
            ) from None
    return frozenset(ranks), frozenset(cards)
