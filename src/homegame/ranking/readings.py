"""How a card may play, and the additive key that lets a hand be looked up.

A hand's key is the sum of its readings' keys. It is made of counters, in three parts from the
lowest bit up. The *lower half* counts the wild cards and each rank up to seven. The middle counts
each suit, and the readings that have a choice of rank. The *upper half* counts the cards of the
lower half, and each other rank. A *rank key* is one of which only the halves matter.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations

from homegame.cards import ACE, DECK, JOKER, RANKS, Card
from homegame.ranking.ranked import Played

# Python's numbers have digits of 30 bits, and are quickest to take apart between them.
_MIDDLE, UPPER_SHIFT = 30, 60
LOWER_HALF = (1 << _MIDDLE) - 1
_SUIT_BITS = 6
SUIT_KEYS = tuple(1 << _MIDDLE + _SUIT_BITS * suit for suit in range(4))
EVERY_SUIT = sum(SUIT_KEYS)
# Each suit's counter starts five short of its top bit, so a possible flush shows as that bit.
_TOP_BIT = 1 << _SUIT_BITS - 1
EMPTY_KEY = (_TOP_BIT - 5) * EVERY_SUIT
ANY_FLUSH = _TOP_BIT * EVERY_SUIT
FLUSH_SUITS = {
    sum(_TOP_BIT * SUIT_KEYS[suit] for suit in suits): suits
    for count in range(5)
    for suits in combinations(range(4), count)
}
_CHOICE = SUIT_KEYS[-1] << _SUIT_BITS
ANY_CHOICE = 31 * _CHOICE

ANY_WILD = ANY_LOWER = 31
"""The mask of each half's lowest counter: wild cards, and all the cards of the lower half."""
_IN_LOWER = 1 << UPPER_SHIFT
WILD_KEY = 1 + _IN_LOWER
RANK_SHIFTS = {rank: 5 + 4 * at for at, rank in enumerate(RANKS[:6])}
RANK_SHIFTS |= {rank: UPPER_SHIFT + 5 + 4 * at for at, rank in enumerate(RANKS[6:])}
RANK_SHIFTS[1] = RANK_SHIFTS[ACE]
RANK_KEYS = {rank: (1 << at) + _IN_LOWER * (at < _MIDDLE) for rank, at in RANK_SHIFTS.items()}


@dataclass(frozen=True, slots=True)
class Reading:
    """One slot of a hand: the cards behind it, the ranks that it may play as, and its suit.

    An ace is 14 under every order. A suit of `None` is never part of a flush. A wild reading may
    be anything; its ranks and suit say what it is when it plays as itself.
    """

    cards: tuple[Card, ...]
    ranks: tuple[int, ...]
    suit: int | None
    wild: bool = False
    bug: bool = False
    """It completes any straight or flush, or else is an ace of no suit. For low it is wild."""
    key: int = field(init=False, repr=False, compare=False)
    suited_keys: tuple[int, ...] = field(init=False, repr=False, compare=False)
    """For each suit, its `key` if it can be part of a flush in that suit, or else 0."""
    plain: Played | None = field(init=False, repr=False, compare=False)
    """What it plays as, if that is certain; `None` if it is wild or has a choice of rank."""

    def __post_init__(self) -> None:
        fixed = len(self.ranks) == 1 and not (self.wild or self.bug)
        if self.wild:
            key = WILD_KEY + EVERY_SUIT
        else:
            key = RANK_KEYS[self.ranks[0]] if fixed else _CHOICE
            key += 0 if self.suit is None else SUIT_KEYS[self.suit]
        object.__setattr__(self, "key", key)
        suited = [key if key & suit_key else 0 for suit_key in SUIT_KEYS]
        object.__setattr__(self, "suited_keys", tuple(suited))
        plain = Played(self.cards, self.ranks[0], self.suit, False) if fixed else None
        object.__setattr__(self, "plain", plain)


@lru_cache(maxsize=4096)
def wild(*cards: Card) -> Reading:
    """A wild card, or several cards merged into one."""
    if len(cards) == 1 and cards[0].rank:
        return Reading(cards, (cards[0].rank,), cards[0].suit, wild=True)
    return Reading(cards, (), None, wild=True)


@lru_cache(maxsize=64)
def bug(card: Card) -> Reading:
    return Reading((card,), (ACE,), None, bug=True)


def bugs_as_wild(readings: Iterable[Reading]) -> list[Reading]:
    return [wild(*reading.cards) if reading.bug else reading for reading in readings]


def bugs_as_aces(readings: Iterable[Reading]) -> list[Reading]:
    return [Reading(r.cards, r.ranks, None) if r.bug else r for r in readings]


NATURALS = (*(Reading((card,), (card.rank,), card.suit) for card in DECK), wild(JOKER))


def natural(card: Card) -> Reading:
    """A card as printed. A joker has nothing printed on it, and is wild."""
    return NATURALS[card]


def as_themselves(readings: Iterable[Reading]) -> list[Reading]:
    """The hand with each wild card playing as printed. Jokers and merged cards are dropped."""
    return [Reading(r.cards, r.ranks, r.suit) if r.wild else r for r in readings if r.ranks]
