"""Odds from arrays of deals, for hands whose remaining steps and rules all allow it."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from math import comb

import numpy as np

from homegame.blocks.array_forms import RuleForm
from homegame.blocks.array_logic import any_of
from homegame.blocks.discarding import GHOST
from homegame.engine import BOARD, Held
from homegame.engine.boards import SECOND_BOARD, SECOND_RUN, boards
from homegame.engine.topics import topic_named
from homegame.errors import GameError
from homegame.odds.arrays.coverage import can_exchange, forms_for
from homegame.odds.arrays.deals import ArrayDeals
from homegame.odds.arrays.hand_scorer import pools_of
from homegame.odds.arrays.layout import Layout, lay_out, takes_cards
from homegame.odds.arrays.showdown import ArrayShowdown
from homegame.odds.arrays.shuffles import (
    cards_at,
    count_deals,
    deals_around,
    every_deal,
    random_deals,
)
from homegame.odds.exchanges.hands import ArrayExchanges
from homegame.odds.exchanges.stock import Stock
from homegame.odds.ranges import CLASH
from homegame.odds.scoring.scorers import ranks_slowly, scorers_of
from homegame.odds.situations import Situation
from homegame.odds.tally import NO_SHARE, TRIES_BEFORE_GIVING_UP, TRIES_PER_TRIAL, WHOLE_POT, Tally
from homegame.ranking.batch import CHUNK, Array
from homegame.ranking.tables import MOST_CARDS

TRIALS = 1_000_000
# Either limit is a second or two of work.
MOST_CASES = 5_000_000
MOST_HANDS = 150_000_000
_USUAL_HANDS = 400

_IN_PLAY = ("", BOARD, SECOND_BOARD, SECOND_RUN, GHOST)


class Batch:
    """The rest of one hand, played for many deals at once.

    Each unknown card has a *slot*. An array of deals has a row for each slot and a column for each
    deal.
    """

    def __init__(self, layout: Layout, forms: Sequence[RuleForm], situation: Situation) -> None:
        self.layout, self.forms, self.ranges = layout, forms, situation.ranges
        self.discards = np.array(situation.seen_discards, np.uint8)
        self.exchanges = [stop.agenda[0] for stop in layout.stops]
        self.redeals_on = [card for form in forms for card in form.redeals_on]
        state = layout.last
        self.boards = [
            (table, [pools_of(table, table.hands[s]) for s in state.live])
            for _, table in boards(state)
        ]
        self.known = {at: np.array([card], np.uint8) for at, card in layout.known.items()}
        self.deck = np.array(layout.deck, np.uint8)
        owners = {held.serial: seat for seat in state.live for held in state.hands[seat]}
        groups: dict[Hashable, list[Held]] = {}
        for held in layout.unknown:
            in_play = held.label in _IN_PLAY or state.game.goal.side_shares
            if in_play and held.serial < layout.first_draw:
                role = owners.get(held.serial), held.label, self._role(held)
                groups.setdefault(role, []).append(held)
        self.groups = [len(group) for group in groups.values()]
        self.slots = [held.serial for group in groups.values() for held in group]
        self.rows = len(self.deck) if any(map(takes_cards, self.exchanges)) else len(self.slots)
        """How many cards a deal takes: one for each slot, and for draws the rest of the deck."""

    def _role(self, held: Held) -> Hashable:
        """A key that is equal for the unknown cards of a hand if swapping them changes nothing.

        An exact count then needs only their combinations, and not every order.
        """
        if len(self.boards) > 1 and held.label:
            return held.serial
        layout, forms = self.layout, self.forms
        by_face = any(share.cards for share in layout.last.game.goal.shares) or any(
            form.reads_faces and not form.role for form in forms
        )
        by_order = held.face == "up" and any(form.reads_ups and not form.role for form in forms)
        is_new = held.serial < layout.listed_until, held.serial < len(layout.first.seen)
        return (
            by_face and held.face,
            held.serial if by_order else None,
            bool(self.redeals_on) and is_new,
            *(form.role(held) for form in forms if form.role),
        )

    @staticmethod
    def of(situation: Situation) -> "Batch | None":
        """The batch for a situation, or `None` if only the engine can play the rest of its hand."""
        forms = forms_for(situation.state)
        if forms is None or not (layout := lay_out(situation)):
            return None
        if layout.stops and not can_exchange(layout, forms):
            return None
        batch = Batch(layout, forms, situation)
        return batch if batch._has_cards_to_draw() else None

    def _has_cards_to_draw(self) -> bool:
        layout, spare = self.layout, len(self.deck) + len(self.discards) - len(self.slots)
        largest = max((step.needs.draw for step in self.exchanges), default=0)
        return spare >= len(layout.last.seen) - layout.first_draw + largest

    @property
    def usual_trials(self) -> int:
        """The default size of a sample, which takes about a second."""
        game = self.layout.last.game
        if ranks_slowly(game):
            return TRIALS // 200
        direct = not self.exchanges and all(scorer.direct for scorer in scorers_of(game))
        return TRIALS if direct else TRIALS // 20

    def trials_for(self, part: float) -> int:
        """`part` of the default sample size, or less if a trial has very many hands to rank."""
        pools = [pool for _, seats in self.boards for pools in seats for pool in pools]
        hands = sum(max(1, comb(len(own + shared), MOST_CARDS)) for own, shared in pools)
        hands *= len(self.layout.last.game.goal.shares)
        return round(part * self.usual_trials / max(1, hands / _USUAL_HANDS))

    def counted(self) -> Tally | None:
        """The exact result, from every possible deal; `None` if there are too many."""
        cases = count_deals(len(self.deck), self.groups)
        ways = len(self.layout.last.game.goal.shares) * TRIALS // self.usual_trials
        hands = sum(len(pools) for _, seats in self.boards for pools in seats) * ways
        if self.ranges or cases > MOST_CASES or cases * hands > MOST_HANDS:
            return None
        deals = every_deal(len(self.deck), self.groups)
        return self._tally((self.shares(cards_at(self.deck, it)) for it in deals), cases)

    def sampled(self, trials: int, seed: int) -> Tally | None:
        random = np.random.default_rng(seed)
        size = min(trials, CHUNK // (4 if self.exchanges else 1))
        if self.ranges:
            return self._tally(self._from_ranges(trials * TRIES_PER_TRIAL, random), trials)
        most = trials * (TRIES_PER_TRIAL if self.redeals_on else 1)
        deals = random_deals(len(self.deck), self.rows, size, most, seed)
        cards = (cards_at(self.deck, places) for places in deals)
        return self._tally((self.shares(each, random) for each in cards), trials)

    def _from_ranges(self, most: int, random: np.random.Generator) -> Iterator[Array]:
        size = min(CHUNK, max(most // TRIES_PER_TRIAL, 2_000))
        ranges = {
            seat: (np.array(list(hands), np.uint8), np.array(list(hands.values())))
            for seat, (_, hands) in self.ranges.items()
        }
        for done in range(0, max(most, size), size):
            given: dict[int, Array] = {}
            for seat, (hands, weights) in ranges.items():
                cards = random.choice(hands, size, p=weights / weights.sum()).T
                given |= zip((h.serial for h in self.layout.last.hands[seat]), cards, strict=False)
            fit = (np.diff(np.sort(list(given.values()), axis=0), axis=0) != 0).all(axis=0)
            if fit.any():
                yield self.around(
                    {at: row[fit] for at, row in given.items()}, int(fit.sum()), random
                )
            elif not done:
                raise GameError(CLASH)

    def around(self, given: Mapping[int, Array], trials: int, random: np.random.Generator) -> Array:
        """Each player's share in `trials` random deals, where some slots hold the `given` cards."""
        fixed = [at for at, serial in enumerate(self.slots) if serial in given]
        cards = np.empty((self.rows, trials), np.uint8)
        for at in fixed:
            cards[at] = given[self.slots[at]]
        free = [at for at in range(self.rows) if at not in fixed]
        cards[free] = deals_around(self.deck, cards[fixed], len(free), random)
        return self.shares(cards, random)

    def shares(self, cards: Array, random: np.random.Generator | None = None) -> Array:
        """Each player's share of the pot in each deal. `cards` has a row for each card that is
        dealt.

        Deals that contradict the listed cards are left out.
        """
        size = cards.shape[1]
        dealt = self.known | dict(zip(self.slots, cards, strict=False))
        played = None
        if self.exchanges:
            stock = self._stock(cards[len(self.slots) :], random or np.random.default_rng(0))
            done = ArrayExchanges(self.layout, self.forms, dealt, stock)
            dealt, played = done.dealt, done.played
        found, *second = (
            ArrayShowdown(
                self.layout, ArrayDeals(table, dealt, played), self.forms, pools, size
            ).shares()
            for table, pools in self.boards
        )
        for other in second:
            found = (found + other) / 2
        if self.redeals_on:
            return self._with_redeals(ArrayDeals(self.layout.last, dealt), found)
        return found

    def _with_redeals(self, deals: ArrayDeals, shares: Array) -> Array:
        """Give everyone an equal share in the deals where an up card forces a new deal.

        Deals in which that happens before the last listed card are dropped: that card was dealt.
        """
        state, test, size = deals.state, deals.is_one_of((), self.redeals_on), shares.shape[1]
        ups = (held for seat in state.live for held in state.showing(seat))
        new = [held for held in ups if held.serial >= len(self.layout.first.seen)]
        shares[:, np.broadcast_to(any_of(map(test, new)), size)] = 1 / len(shares)
        too_soon = any_of(test(held) for held in new if held.serial < self.layout.listed_until)
        return shares[:, ~np.broadcast_to(too_soon, size)]

    def _stock(self, rest: Array, random: np.random.Generator) -> Stock:
        """The deck and the discards from which players draw, as they are at the first draw."""
        layout, drawn_from = self.layout, self.layout.first_draw
        listed = sum(serial >= drawn_from for serial in layout.known)
        in_deck = len(layout.first.deck) - (drawn_from - len(layout.first.seen)) - listed
        room = sum(len(stop.hands[seat]) for stop in layout.stops for seat in stop.live)
        cards = np.vstack([rest, self.discards[:, None].repeat(rest.shape[1], axis=1)])
        return Stock(cards, min(in_deck, len(rest)), room, random)

    def _tally(self, batches: Iterable[Array], wanted: int) -> Tally | None:
        """Add up `wanted` deals' shares; `None` if no deal fits the listed cards."""
        state = self.layout.last
        tally = Tally(len(state.names))
        tally.assumed = self.layout.assumed | {topic_named(it.topic).policy for it in self.forms}
        for tried, batch in enumerate(batches, 1):
            found = batch[:, : wanted - tally.trials]
            tally.trials += found.shape[1]
            for seat, row in zip(state.live, found, strict=True):
                tally.sums[seat] += float(row.sum())
                tally.squares[seat] += float(np.einsum("i,i", row, row))
                wins = int(np.count_nonzero(row > WHOLE_POT))
                tally.wins[seat] += wins
                tally.ties[seat] += int(np.count_nonzero(row > NO_SHARE)) - wins
            if tally.trials == wanted or (
                tried * min(wanted, CHUNK) > TRIES_BEFORE_GIVING_UP and not tally.trials
            ):
                break
        tally.weight = tally.trials
        return tally if tally.trials else None
