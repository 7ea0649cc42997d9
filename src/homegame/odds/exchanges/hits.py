"""Rounds of hitting and standing, in many deals at once."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

from homegame.blocks.array_forms import AllHit
from homegame.blocks.keeping.points import hits_on, points_of, targets_of
from homegame.odds.arrays.deals import ArrayDeals
from homegame.odds.exchanges.stock import Stock
from homegame.odds.scoring.deck_readings import deck_readings, deck_under_rules
from homegame.odds.scoring.points import PointTotals
from homegame.odds.scoring.scorers import totals_of
from homegame.ranking import Points
from homegame.ranking.batch import NOTHING, Array


@lru_cache(maxsize=16)
def _hitting(totals: PointTotals, targets: tuple[Points, ...]) -> Callable[[Array], Array]:
    return totals.judged_by(partial(hits_on, targets))


class _Player:
    """One seat's hand in every deal. Once it stands it never hits again, having no reason to."""

    def __init__(self, deals: ArrayDeals, step: AllHit, seat: int, size: int) -> None:
        state, hand = deals.state, deals.state.hands[seat]
        self.step, self.room = step, step.most_cards - len(hand)
        targets = targets_of(state.game)
        self.read = totals_of(targets[0], deck_readings(state.game))
        self.printed = totals_of(points_of(state.game)[0], deck_under_rules(()))
        self.hits = _hitting(self.read, targets)
        ups, empty = state.showing(seat) if step.stop_at else (), np.zeros(size, np.int32)
        self.hand = self.read.of([deals.card(held) for held in hand], empty)
        self.ups = self.printed.of([deals.card(held) for held in ups], empty)
        self.deals = np.arange(0 if step.has_finished(state, seat) else size)
        """Those in which it has not yet stood."""
        self.cards: list[Array] = []

    def turn(self, asked: Array, stock: Stock) -> Array:
        """Hit or stand in the deals where it is `asked`. Returns those with a hit."""
        if not len(self.deals):
            return self.deals
        able = asked & stock.has_cards & (len(self.cards) < self.room)
        deals = self.deals[able[self.deals]]
        deals = deals[self.hits(self.hand[deals]) > 0]
        if self.step.stop_at:
            deals = deals[self.printed.least(self.ups[deals]) < 2 * self.step.stop_at]
        self.deals = deals
        if len(deals):
            self.cards.append(np.full(len(asked), NOTHING, np.uint8))
            self.cards[-1][deals] = cards = stock.draw(deals)
            self.hand[deals] = self.read.of([cards], self.hand[deals])
            if self.step.face_up and self.step.stop_at:
                self.ups[deals] = self.printed.of([cards], self.ups[deals])
        return deals


def hits(deals: ArrayDeals, step: AllHit, stock: Stock) -> dict[int, list[Array]]:
    """By seat, the cards that it takes, with `NOTHING` in the deals where it takes fewer."""
    size, live = len(stock.next), deals.state.live
    players = {seat: _Player(deals, step, seat, size) for seat in live}
    seats = [seat for seat in live if step.waiting is None or seat in step.waiting]
    asked, again = np.ones(size, bool), np.full(size, step.anyone_hit)
    while asked.any():
        for seat in seats:
            again[players[seat].turn(asked, stock)] = True
        seats, asked, again = list(live), again, np.zeros(size, bool)
    return {seat: player.cards for seat, player in players.items()}
