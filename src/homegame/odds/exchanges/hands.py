"""Drawing, passing, discarding and keeping five cards, in many deals at once.

Hands are arrays by card, seat and deal, or by card and hand with the last two run together.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from homegame.blocks.array_forms import AllDraw, AllHit, AllKeepFive, AllPass, RuleForm, exchange_of
from homegame.blocks.keeping import draws_left
from homegame.blocks.keeping.sorting import nearest_count, plays_to_table
from homegame.cards import DECK, JOKER
from homegame.engine import EVERYONE, Game, Held, State
from homegame.odds.arrays.deals import ArrayDeals, DrawsAndHits
from homegame.odds.arrays.hand_scorer import HandScorer, Pools, pools_of
from homegame.odds.arrays.layout import Layout, drawers, kept_after
from homegame.odds.exchanges.hits import hits
from homegame.odds.exchanges.keeping import Keeper, count_rows, sorted_by
from homegame.odds.exchanges.stock import Stock
from homegame.ranking.batch import Array


def pools_at(stop: State, seat: int) -> Pools:
    """The cards that a player goes by in choosing which to keep."""
    hand = stop.hands[seat]
    return pools_of(stop, hand) if plays_to_table(stop.game.goal) else [(hand, ())]


class ArrayExchanges:
    """Plays every draw, pass, discard and round of hits of a layout, in many deals at once."""

    def __init__(
        self, layout: Layout, forms: Sequence[RuleForm], dealt: Mapping[int, Array], stock: Stock
    ) -> None:
        self.layout, self.forms, self.stock = layout, forms, stock
        self.dealt = dict(dealt)
        """The card in each slot, by serial."""
        self.played = DrawsAndHits()
        self._keeper, self._size = Keeper(layout.last.game), len(stock.next)
        for stop in layout.stops:
            self._deal_up_to(stop)
            if isinstance(step := exchange_of(stop.agenda[0]), AllHit):
                self.played = DrawsAndHits(hits=hits(self._deals(stop), step, stock))
            else:
                self._exchange(stop)
        self._deal_up_to(layout.last)

    def _deal_up_to(self, state: State) -> None:
        for serial in range(self.layout.first_draw, len(state.seen)):
            if serial not in self.dealt:
                self.dealt[serial] = self.stock.draw(np.arange(self._size))

    def _deals(self, stop: State) -> ArrayDeals:
        return ArrayDeals(stop, self.dealt, self.played)

    def _read(self, stop: State) -> tuple[Array, Array]:
        """The cards and the codes of each hand, with the table's cards last."""
        deals = self._deals(stop)
        pools = [own + shared for seat in stop.live for own, shared in pools_at(stop, seat)]
        cards, codes = np.empty((2, len(pools[0]), len(pools), self._size), np.uint8)
        for at, (seat, pool) in enumerate(zip(stop.live, pools, strict=True)):
            scorer = HandScorer(deals, self.forms, seat)
            for row, held in enumerate(pool):
                cards[row, at], codes[row, at] = deals.card(held), scorer.code(held)
        return cards.reshape(len(cards), -1), codes.reshape(len(codes), -1)

    def _exchange(self, stop: State) -> None:
        step, held = exchange_of(stop.agenda[0]), len(stop.hands[stop.live[0]])
        cards, codes = self._read(stop)
        if isinstance(step, AllKeepFive):
            hands = self._keeper.best_five(cards, codes)
        else:
            chances = draws_left(stop) if isinstance(step, AllDraw) else 2
            hands, keep = self._keeper.sort(cards, codes, chances)
            hands, keep = _without(hands, keep, cards[held:])
        if isinstance(step, AllDraw):
            hands, counts = _draw_counts(stop.game, step, hands, keep)
            self._draw(stop, hands, counts, codes)
        hands = hands.reshape(len(hands), -1, self._size)
        if isinstance(step, AllPass):
            sent = hands[-step.cards :]
            sent[:] = np.roll(sent, 1 if step.to_the_left else -1, axis=1)
        for at, seat in enumerate(stop.live):
            self.dealt |= zip((it.serial for it in stop.hands[seat]), hands[:, at], strict=False)
            for thrown in hands[kept_after(stop, held) :, at] if draws_left(stop) else ():
                self.stock.discard(np.arange(self._size), thrown)

    def _draw(self, stop: State, hands: Array, counts: Array, codes: Array) -> None:
        last = draws_left(stop) == 1 and any(form.reads_draws for form in self.forms)
        if last:
            pat = stop._replace(drawn=((0,) * stop.game.draws,) * len(stop.drawn))
            counts = counts * ~self._keeper.pat_pays(codes, self._read(pat)[1])
        drew = {}
        for seat in drawers(stop):
            at = stop.live.index(seat) * self._size
            own = slice(at, at + self._size)
            _draw(hands[:, own], counts[own], self.stock)
            drew[seat] = counts[own] > 0
        if last:
            self.played = DrawsAndHits(drew)


def _to_the_front(hands: Array, moved: Array) -> Array:
    """Each hand with some cards first, and otherwise in the same order."""
    return sorted_by(np.arange(len(hands))[:, None] + ~moved * len(hands), hands)[1]


def _kept(found: Array, keep: Array) -> Array:
    """How many of each hand's first `keep` cards are among those `found`."""
    return count_rows(found & (np.arange(len(found))[:, None] < keep))


def _without(hands: Array, keep: Array, table: Array) -> tuple[Array, Array]:
    """Take the table's cards out of sorted hands, and count again how many cards to keep.

    With two decks a player may hold a table card's twin. The one that sorts first is then the
    player's.
    """
    if not len(table):
        return hands, keep
    shared = np.zeros(hands.shape, bool)
    for card in table:
        missing = np.ones(len(card), bool)
        for row in reversed(range(len(hands))):
            found = missing & ~shared[row] & (hands[row] == card)
            shared[row] |= found
            missing &= ~found
    return _to_the_front(hands, shared)[len(table) :], _kept(~shared, keep)


@lru_cache(maxsize=16)
def _locked(game: Game) -> Array:
    cards = (Held(card, 0, "down", EVERYONE) for card in (*DECK, JOKER))
    return np.array([any(rule.lock(held) for rule in game.hooks["lock"]) for held in cards])


def _draw_counts(game: Game, step: AllDraw, hands: Array, keep: Array) -> tuple[Array, Array]:
    """The sorted hands with any locked cards moved first, and how many cards each draws."""
    sizes = range(len(hands) + 1)
    allowed = [[count for count in step.counts if count <= free] for free in sizes]
    counts = np.array([[nearest_count(spare, some) for spare in sizes] for some in allowed])
    if not game.hooks["lock"]:
        return hands, counts[-1].take(len(hands) - keep)
    locked = _locked(game).take(hands)
    free = count_rows(~locked)
    return _to_the_front(hands, locked), counts[free, free - _kept(~locked, keep)]


def _draw(hand: Array, counts: Array, stock: Stock) -> None:
    """Replace the last `counts` cards of one seat's hand, in place, in every deal."""
    thrown = []
    for row in range(counts.max()):
        deals = (counts > row).nonzero()[0]
        thrown.append((deals, hand[-1 - row, deals]))
        hand[-1 - row, deals] = stock.draw(deals)
    # Nobody draws back a card that they are just now discarding.
    for deals, cards in thrown:
        stock.discard(deals, cards)
