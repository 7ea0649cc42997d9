"""Dividing the pots of many deals at once. The tests hold this to the engine's showdown."""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from homegame.blocks.array_forms import RuleForm
from homegame.blocks.array_logic import any_of, both, negated
from homegame.blocks.many_deals.ghost import ghost_cards
from homegame.blocks.shares.declarations import declared_by_seat
from homegame.engine import BOARD
from homegame.engine.goal import PotShare
from homegame.odds.arrays.deals import ArrayDeals
from homegame.odds.arrays.hand_scorer import HandScorer, Pools, entries, pools_of
from homegame.odds.arrays.layout import Layout, worst_loses
from homegame.odds.scoring.scorers import better_for_second_share
from homegame.ranking import NO_HAND
from homegame.ranking.batch import Array

Claim = tuple[Array, Array]
"""For each seat and deal whether the seat wins something, and for each deal how many seats do."""


class ArrayShowdown:
    """The showdown of many deals. Its arrays have a row for each live seat and a column a deal."""

    def __init__(
        self,
        layout: Layout,
        deals: ArrayDeals,
        forms: Sequence[RuleForm],
        pools: Sequence[Pools],
        size: int,
    ) -> None:
        self.layout, self.deals, self.forms, self.size = layout, deals, forms, size
        state = deals.state
        self.goal = state.game.goal
        self.scores = np.empty((len(self.goal.shares), len(state.live), size), np.int32)
        personal, scorer = any(rule.personal for rule in state.game.rules), None
        for row, seat in enumerate(state.live):
            if personal or not scorer:
                scorer = HandScorer(deals, forms, seat)
            hand, hits = state.hands[seat], deals.played.hits.get(seat, ())
            for at, found in enumerate(scorer.scores(hand, pools[row], hits)):
                self.scores[at, row] = found
        ghost = ghost_cards(state)
        self.to_beat = scorer.scores(ghost, pools_of(state, ghost)) if scorer and ghost else []

    def shares(self) -> Array:
        """Each player's share of the pots that they can win."""
        scores, live, pots = self.scores, self.deals.state.live, self.layout.pots
        if worst_loses(self.deals.state.game):
            worst = scores[0] == scores[0].min(axis=0)
            return np.asarray(~worst | worst.all(axis=0), float)
        if self.goal.declare != "no":
            second = better_for_second_share(self.deals.state.game, *scores)
            sides = np.array([~second, second])
            for seat, declared in declared_by_seat(self.layout.first).items():
                if seat in live:  # Only a sketch gets here, and it lets "both" play for each.
                    sides[:, live.index(seat)] = [[at in declared.shares] for at in (0, 1)]
            scores[~sides] = NO_HAND
        for side, bar in zip(scores, self.to_beat, strict=False):
            side[side <= bar] = NO_HAND
        if (out := self._knocked_out()).any():
            scores[:, out] = NO_HAND
        cards = [self._best_cards(share) for share in self.goal.side_shares]
        if len(pots) == 1 and pots[0].seats == live:
            return self._divided(scores, cards, out)
        found = np.zeros(out.shape)
        for pot in pots:
            rows = [live.index(seat) for seat in pot.seats]
            weights = [
                [pot.amount / sum(it.amount for it in pots if seat in it.seats)]
                for seat in pot.seats
            ]
            found[rows] += weights * self._divided(
                scores[:, rows], [it[rows] for it in cards], out[rows]
            )
        return found

    def _best_cards(self, share: PotShare) -> Array:
        """The rank of each player's best entry for a side share, or `NO_HAND`."""
        state, rank, none = self.deals.state, self.deals.rank, np.zeros(self.size, np.uint8)
        hands = (entries(self.deals, share, state.hands[seat]) for seat in state.live)
        best = [reduce(np.maximum, (rank(held) * fit for held, fit in it), none) for it in hands]
        return np.array(best, np.int8) + NO_HAND

    def _knocked_out(self) -> Array:
        """Which players are put out by table cards that have yet to be turned."""
        deals, state = self.deals, self.deals.state
        out = np.zeros((len(state.live), self.size), bool)
        numbers = {form.knockout_card for form in self.forms}
        turned = {held.serial for held in self.layout.first.middle if held.face == "up"}
        due = (it for it in state.group(BOARD) if it.face == "up" and it.place + 1 in numbers)
        for card in (held for held in due if held.serial not in turned):
            after = out.copy()
            for row, seat in zip(after, state.live, strict=True):
                gone = [it.dead(deals, seat) for it in self.forms if it.removes and it.dead]
                row |= any_of(
                    both(
                        deals.rank(held) == deals.rank(card),
                        negated(any_of(it(held) for it in gone)),
                    )
                    for held in state.hands[seat]
                )
            out |= after & ~after.all(axis=0)
        return out

    def _divided(self, scores: Array, cards: Sequence[Array], out: Array) -> Array:
        """Each seat's part of one pot. The hands together, and each side share won, get equal
        parts.
        """
        goal = self.goal
        claims = [_winners(it, share.place) for share, it in zip(goal.shares, scores, strict=True)]
        if self.to_beat:
            # A share that the ghost takes counts as won, though by no player.
            claims = [
                (wins, np.maximum(count, bar != NO_HAND))
                for (wins, count), bar in zip(claims, self.to_beat, strict=True)
            ]
        elif all(it.cards or it.ranking.needs for it in goal.shares) or goal.declare != "no":
            # A pot that nobody qualifies for is shared.
            everyone = ~out & (_won(claims) == 0)
            claims.append((everyone, everyone.sum(axis=0, dtype=np.uint8)))
        by_card = list(map(_winners, cards))
        parts = 1 + _won(by_card)
        ways = [parts * _won(claims)] * len(claims) + [parts] * len(by_card)
        total = None
        for (wins, count), way in zip([*claims, *by_card], ways, strict=True):
            among = count * way
            part = wins * (1 / (among + (among == 0)))
            total = part if total is None else np.add(total, part, out=total)
        return np.asarray(total)


def _winners(scores: Array, place: int = 1) -> Claim:
    """Who has the best score, or the second best for `place` 2, and so on.

    With too few different scores the lowest wins. `NO_HAND` never does.
    """
    winning = scores.max(axis=0)
    for _ in range(1, place):
        lower = np.where(scores < winning, scores, NO_HAND).max(axis=0)
        winning = np.where(lower == NO_HAND, winning, lower)
    wins = scores == np.maximum(winning, 0)
    return wins, wins.view(np.uint8).sum(axis=0, dtype=np.uint8)


def _won(claims: Sequence[Claim]) -> Array | int:
    """How many of the claims have a winner, in each deal."""
    return sum((count > 0).view(np.uint8) for _, count in claims)
