"""What each card of the deck counts as in a game, in the form that arrays of hands need.

In an array a card is a *code*: its number, or else `WILD`, `NOTHING` or `BUG`.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from homegame.blocks.array_forms import rule_form
from homegame.cards import DECK, JOKER, Card
from homegame.engine import Game, HandRule
from homegame.ranking import Reading, bug, natural
from homegame.ranking.batch import NOTHING, WILD, Array
from homegame.ranking.tables import CODES, KEYS

BUG = NOTHING + 1
"""The code of a joker that is the bug. It adds nothing to a key."""


class DeckReadings:
    """The `Reading` of each code, under the rules that change what a card counts as."""

    def __init__(self, rules: Sequence[HandRule], has_bug: bool = False) -> None:
        self.has_bug = has_bug
        self.readings: list[Reading | None] = [*map(natural, (*DECK, JOKER)), None, bug(JOKER)]
        for rule in rules:
            self.readings[:WILD] = [r and rule.read(r) for r in self.readings[:WILD]]
        self.as_printed = not has_bug and self.readings[:WILD] == list(map(natural, DECK))
        self.recoded = np.full(CODES, NOTHING, np.uint8)
        """For each code, that of its printed rank in the suit that it is read as."""
        self.recoded[[WILD, BUG]] = WILD
        plays = set()
        for card, reading in zip(DECK, self.readings, strict=False):
            if reading:
                self.recoded[card] = card - card.suit + (reading.suit or 0)
                plays.add((card.rank, reading.ranks, reading.suit is None or reading.wild))
        self.one_rank_each = all(ranks == (rank,) for rank, ranks, _ in plays)
        self.by_rank = len(plays) == len({rank for rank, _, odd in plays if not odd})
        """Whether cards of one rank are read alike, each in some suit."""
        self.plays = {rank: ranks for rank, ranks, _ in sorted(plays)}
        """The ranks that a card of each printed rank may play as."""
        self._in_suit = {
            suit: {rank: Reading((Card.of(rank, 0),), ranks, suit) for rank, ranks, _ in plays}
            for suit in (None, *range(4))
        }

    @cached_property
    def played_keys(self) -> Array | None:
        """The table key of each rank that a card may play as: a row for each choice, a column a
        code.

        It is `None` if some card may play as a rank that has no key, such as a low ace.
        """
        if not all(ranks and min(ranks) > 1 for ranks in self.plays.values()):
            return None
        keys = np.tile(KEYS, (max(map(len, self.plays.values()), default=1), 1))
        for rank, ranks in self.plays.items():
            played = np.resize([KEYS[Card.of(it, 0)] for it in ranks], len(keys))
            keys[:, Card.of(rank, 0) : Card.of(rank, 3) + 1] = played[:, None]
        return keys

    def hand(self, codes: Sequence[int]) -> list[Reading]:
        return [reading for code in codes if (reading := self.readings[code])]

    def in_suit(self, recoded: Sequence[int], suit: int | None) -> list[Reading]:
        """The readings of a hand of `recoded` cards, as if all were of one suit, or of none."""
        by_rank, jokers = self._in_suit[suit], self.hand([it for it in recoded if it >= WILD])
        return [by_rank[DECK[code].rank] for code in recoded if code < WILD] + jokers


deck_under_rules = lru_cache(maxsize=16)(DeckReadings)


def deck_readings(game: Game) -> DeckReadings:
    forms = (rule_form(rule, game) for rule in game.hooks["wild"] if game.options["jokers"])
    return deck_under_rules(
        game.hooks["read"], any(form and form.jokers_are_bugs for form in forms)
    )
