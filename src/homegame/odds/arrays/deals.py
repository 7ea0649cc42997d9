"""Many deals of one layout at once: an array of card numbers in place of each card."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from homegame.blocks.array_logic import Found, Test, Truth, any_of, negated
from homegame.blocks.card_sets import CardSet
from homegame.cards import JOKER
from homegame.engine import Held, State
from homegame.ranking.batch import Array


def byte_where(condition: Truth, new: Array | int, old: Array) -> Array:
    """As `np.where` for bytes, and many times faster, since it does not branch."""
    changed: Array = old + (new - old) * np.asarray(condition).view(np.uint8)
    return changed


@cache
def _members(cards: frozenset[int]) -> Array:
    return np.isin(np.arange(JOKER + 1), list(cards))


class DrawsAndHits(NamedTuple):
    """What each seat chose in each deal, as far as the cards in the slots do not show it."""

    drew: Mapping[int, Array] = {}
    """For each deal, whether the seat took a card at the last draw."""
    hits: Mapping[int, Sequence[Array]] = {}
    """The cards that the seat took by hitting: an array for each hit."""


class ArrayDeals:
    """The cards of many deals, as `blocks.array_logic.Deals` describes them to blocks.

    An array of length 1 holds a card that is the same in every deal.
    """

    def __init__(
        self, state: State, cards: Mapping[int, Array], played: DrawsAndHits | None = None
    ) -> None:
        """`cards` has an array for each serial that varies. Other cards are as `state` has them."""
        self.state, self.played = state, played or DrawsAndHits()
        self._cards = dict(cards)
        self._ranks: dict[int, Array] = {}

    def card(self, held: Held) -> Array:
        if held.serial not in self._cards:
            self._cards[held.serial] = np.array([held.card], np.uint8)
        return self._cards[held.serial]

    def rank(self, held: Held) -> Array:
        if held.serial not in self._ranks:
            self._ranks[held.serial] = (self.card(held) >> 2) + 2
        return self._ranks[held.serial]

    def suit(self, held: Held) -> Array:
        return self.card(held) & 3

    def has_rank(self, held: Held) -> Truth:
        return self.card(held) != int(JOKER) if self.state.game.options["jokers"] else True

    def is_one_of(self, ranks: Iterable[int], singles: Iterable[int]) -> Test:
        cards = frozenset(map(int, singles))

        def test(held: Held) -> Truth:
            found = [self.rank(held) == rank for rank in ranks]
            if len(cards) > 2:
                return any_of([*found, _members(cards).take(self.card(held))])
            return any_of(found + [self.card(held) == card for card in cards])

        return test

    def among(self, cards: CardSet, row: Sequence[Held]) -> Found:
        test = self.is_one_of(cards.ranks, cards.singles)
        return [(held, test(held)) for held in row]

    def stood_pat(self, seat: int) -> Truth:
        drawn = self.state.drawn[seat]
        if len(drawn) < max(1, self.state.game.draws) or drawn[-1]:
            return False
        return negated(self.played.drew.get(seat, False))
