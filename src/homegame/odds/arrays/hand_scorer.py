"""One seat's hand in many deals: what each card counts as, and the hand's scores."""

from collections.abc import Sequence
from typing import Any, cast

import numpy as np

from homegame.blocks.array_forms import RuleForm, rule_form
from homegame.blocks.array_logic import Found, negated
from homegame.engine import Cards, Held, Pool, State
from homegame.engine.goal import PotShare
from homegame.odds.arrays.deals import ArrayDeals, byte_where
from homegame.odds.scoring.deck_readings import BUG, deck_readings, deck_under_rules
from homegame.odds.scoring.merges import merged_hands
from homegame.odds.scoring.scorers import Scorer, scorer_of, stacked
from homegame.ranking import OneCard
from homegame.ranking.batch import NOTHING, WILD, Array, sum_keys
from homegame.ranking.tables import EMPTY_KEY

Pools = list[tuple[Cards, Cards]]
_MANY_POOLS, _FEW_DEALS = 4, 1_000


def pools_of(state: State, cards: Cards) -> Pools:
    """Each pair of own cards and table cards from which a hand may be made."""
    pools: Sequence[Any] = [Pool(cast(Any, cards))]
    for rule in state.game.hooks["pools"]:
        form = rule_form(rule, state.game)
        if not (form and form.merges_to):
            pools = [new for old in pools for new in rule.pools(state, old, cast(Any, tuple))]
    return list(pools)


def entries(deals: ArrayDeals, share: PotShare, cards: Cards) -> Found:
    """Which cards of a hand compete for a share such as the highest spade in the hole."""
    found: Found = cast(Any, share.cards).competing(deals.state, cards, deals)
    return found


class HandScorer:
    """Scores one seat's hand in many deals, under what is wild or dead for that seat.

    Card codes and the keys of partial hands are cached, since a hand's pools share most cards.
    """

    def __init__(self, deals: ArrayDeals, forms: Sequence[RuleForm], seat: int) -> None:
        self.deals, self.deck = deals, deck_readings(deals.state.game)
        self._changes = [
            *((form.blank(deals, seat), NOTHING) for form in forms if form.blank),
            *((form.wild(deals, seat), WILD) for form in forms if form.wild),
            *((form.dead(deals, seat), NOTHING) for form in forms if form.dead),
        ]
        self._merges_to = max((form.merges_to for form in forms), default=0)
        self._codes: dict[int, Array] = {}
        self._keys: dict[tuple[Cards, int], Array] = {}

    def code(self, held: Held) -> Array:
        """What a card counts as in each deal: its own number, `WILD`, `NOTHING` or `BUG`."""
        if held.serial not in self._codes:
            code = self.deals.card(held)
            if self.deck.has_bug:
                code = byte_where(code == WILD, BUG, code)
            for test, becomes in self._changes:
                code = byte_where(test(held), becomes, code)
            self._codes[held.serial] = code
        return self._codes[held.serial]

    def _key(self, part: Cards, start: int) -> Array:
        if (part, start) not in self._keys:
            self._keys[part, start] = sum_keys([self.code(held) for held in part], start)
        return self._keys[part, start]

    def scores(self, cards: Cards, pools: Pools, hits: Sequence[Array] = ()) -> list[Array]:
        """A hand's score for each share of the goal."""
        deck, shares = self.deck, self.deals.state.game.goal.shares
        found = {at: self._own(cards, it) for at, it in enumerate(shares) if it.cards}
        scorers = {at: scorer_of(it.ranking, deck) for at, it in enumerate(shares) if not it.cards}
        if scorers and not (hits or self._merges_to) and (at_once := self._all_of(pools)):
            for at, scorer in scorers.items():
                found[at] = scorer(at_once).reshape(len(pools), -1).max(axis=0)
            scorers = {}
        for own, shared in pools if scorers else ():
            columns = [self.code(held) for held in own + shared]
            keys = self._key(own, EMPTY_KEY)
            keys = keys + self._key(shared, 0) if shared else keys
            if hits:
                columns, keys = [*columns, *hits], sum_keys(hits, keys)
            for at, scorer in scorers.items():
                scores = scorer(columns, keys)
                if self._merges_to and columns:
                    scores = self._merged(columns, scorer, scores)
                found[at] = np.maximum(found[at], scores) if at in found else scores
        return [found[at] for at in range(len(shares))]

    def _all_of(self, pools: Pools) -> list[Array]:
        """The hands of all pools joined into one set of columns, so that one call scores them.

        It is empty unless there are many pools and few deals, which is when the calls cost the
        most.
        """
        if len(pools) < _MANY_POOLS or len({len(own + shared) for own, shared in pools}) > 1:
            return []
        rows: dict[Held, int] = {}
        places = [[rows.setdefault(it, len(rows)) for it in own + shared] for own, shared in pools]
        codes = list(map(self.code, rows))
        if not codes or max(map(len, codes)) > _FEW_DEALS:
            return []
        return list(stacked(codes)[np.array(places).T].reshape(len(places[0]), -1))

    def _merged(self, columns: Sequence[Array], scorer: Scorer, unmerged: Array) -> Array:
        hands, origins = merged_hands(stacked(columns), self._merges_to)
        best = unmerged.copy()
        np.maximum.at(best, origins, scorer(list(hands)))
        return best

    def _own(self, cards: Cards, share: PotShare) -> Array:
        """The scores for a share that has its own cards.

        Where a single card wins it, cards count as printed and a joker counts for nothing.
        """
        one_card, columns = isinstance(share.ranking.plain, OneCard), []
        for held, fit in entries(self.deals, share, cards):
            code = self.deals.card(held) if one_card else self.code(held)
            code = byte_where(code == WILD, NOTHING, code) if one_card else code
            columns.append(code if fit is True else byte_where(negated(fit), NOTHING, code))
        return scorer_of(share.ranking, deck_under_rules(()) if one_card else self.deck)(columns)
