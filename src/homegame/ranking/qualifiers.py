"""What a hand has to be to win anything, such as eight or better, or trips or better."""

from dataclasses import replace

from homegame.cards import ACE, RANKS, Card, a_rank, rank_name, rank_plural
from homegame.errors import GameError
from homegame.language import tr
from homegame.ranking.one_card import OneCard
from homegame.ranking.poker import Poker
from homegame.ranking.protocol import Qualified, Ranking
from homegame.ranking.ranked import Category
from homegame.ranking.readings import Reading, natural
from homegame.ranking.scoring import TIE_BITS
from homegame.ranking.words import hand_name

# The least hand of each kind, as places counted from the bottom of the ranks.
_KINDS = {
    "pair": (Category.PAIR, (0, 0)),
    "two-pair": (Category.TWO_PAIR, (0, 0, 1, 1)),
    "trips": (Category.THREE_OF_A_KIND, (0, 0, 0)),
    "straight": (Category.STRAIGHT, ()),
    "flush": (Category.FLUSH, (0, 0, 0, 0, 0)),
    "full-house": (Category.FULL_HOUSE, (0, 0, 0, 1, 1)),
    "quads": (Category.FOUR_OF_A_KIND, (0, 0, 0, 0)),
}
_PAIRS = {str(rank_plural(rank)): rank for rank in RANKS}
_CARDS = {str(rank_name(rank)): rank for rank in RANKS}
QUALIFIERS = ("none", *(f"{word}-or-better" for word in (*_KINDS, *_PAIRS, *_CARDS)))
"""What a game file may ask for. The word before "-or-better" is a kind of hand ("trips"), the rank
of a pair ("jacks"), or the rank of a hand's top card or of a single card ("eight")."""


def qualified(ranking: Ranking, qualifier: str) -> Ranking:
    """`ranking` for hands that meet one of `QUALIFIERS`. Raises `GameError` if it cannot apply."""
    word = qualifier.removesuffix("-or-better")
    if word == "none":
        return ranking
    if isinstance(ranking, OneCard) and word in _CARDS:
        least = min(ranking.worth(_CARDS[word], suit) for suit in range(4))
        words = tr("{card} or lower") if ranking.low else tr("{card} or higher")
        return Qualified(ranking, least, words.fill(card=a_rank(_CARDS[word])))
    if isinstance(ranking, Poker) and ranking.low and word in _CARDS:
        return replace(ranking, qualifier=_CARDS[word])
    if isinstance(ranking, Poker) and not ranking.low:
        hand = _least_hand(word, ranking)
        # A bare pair loses to the same pair with any kicker, and beats every lower hand.
        least = replace(ranking, wild_ties=False).score(hand)
        if ranking.wild_ties:
            least <<= TIE_BITS
        if word not in _KINDS or ranking.best(hand).category is _KINDS[word][0]:
            return Qualified(ranking, least, _or_better(word))
    misfit = tr("{qualifier} does not fit {hand}.", hand=ranking.winner(5))
    raise GameError(misfit.fill(qualifier=qualifier), misfit.fill(qualifier=_or_better(word)))


def _or_better(word: str) -> str:
    """A qualifier for a high hand in words, such as "a pair of jacks or better"."""
    if word in _CARDS:
        name: str = hand_name(Category.HIGH_CARD, [_CARDS[word]])
    elif word in _PAIRS:
        name = hand_name(Category.PAIR, [_PAIRS[word]])
    else:
        name = _KINDS[word][0].label
    return tr("{hand} or better", hand=name)


def _least_hand(word: str, order: Poker) -> list[Reading]:
    """The worst high hand that meets a qualifier."""
    if word in _CARDS:
        return [natural(Card.of(_CARDS[word], 0))]
    if word in _PAIRS:
        return [natural(Card.of(_PAIRS[word], suit)) for suit in (0, 1)]
    category, places = _KINDS[word]
    lowest = order.ladder[::-1]
    if category is Category.STRAIGHT:
        ranks = (ACE, *lowest) if order.aces == "either" and not order.wrap else lowest
        ranks = (*lowest[1 - order.size :], lowest[0]) if order.wrap else ranks[: order.size]
    elif category is Category.FLUSH:
        ranks = (*lowest[: order.size - 1], lowest[order.size])
    else:
        ranks = tuple(lowest[place] for place in places)
    suited = category is Category.FLUSH
    cards = [Card.of(rank, 0 if suited else at % 4) for at, rank in enumerate(ranks)]
    return [natural(card) for card in cards]
