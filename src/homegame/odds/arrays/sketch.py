"""Rough endings of any hand, for bots: the cards that are due are dealt, and hands are shown.

A *sketch* leaves out whatever arrays cannot follow, such as a later choice, a claim or a share with
terms of its own. So it is no source of odds, but it costs the same in every game.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import cycle
from math import ceil
from typing import NamedTuple

import numpy as np

from homegame.blocks.array_forms import RuleForm, rule_form
from homegame.blocks.array_logic import Deals, Test
from homegame.engine import BOARD, EVERYONE, Game, Held, Rule, State, sees
from homegame.engine.goal import PotShare
from homegame.engine.outline import CardLayout
from homegame.engine.pots import Pot
from homegame.engine.result import Award, Result
from homegame.engine.state import put
from homegame.odds.arrays.batch import Batch
from homegame.odds.arrays.coverage import Forms, can_award, needing_forms
from homegame.odds.arrays.deals import ArrayDeals
from homegame.odds.arrays.hand_scorer import HandScorer, pools_of
from homegame.odds.arrays.layout import Layout
from homegame.odds.situations import VAST, Situation, side_pots
from homegame.ranking import Poker
from homegame.ranking.batch import Array
from homegame.ranking.tables import MOST_CARDS


class SimplifiedGame(NamedTuple):
    """A game without the rules and shares that arrays cannot follow."""

    game: Game
    forms: Forms
    cards_due: tuple[tuple[int, int], ...]
    """For each step of the plan, how many cards a player gets in it, and how many of them up."""


@lru_cache(maxsize=64)
def simplified(game: Game) -> SimplifiedGame | None:
    """The game as arrays can follow it; `None` if they cannot tell what makes a hand or wins."""
    forms = []
    for rule in needing_forms(game):
        form, hooks = rule_form(rule, game), game.hooks_of(rule)
        if form and not (form.merges_to and game.outline.most.hand > MOST_CARDS):
            forms.append(form)
        elif "pools" in hooks and not form:
            return None
        elif "wild" in hooks:
            forms.append(_wild_as_now(rule))
    shares = tuple(filter(can_award, map(_without_terms, game.goal.shares)))
    if len(shares) < (1 if game.goal.declare == "no" else 2):
        return None
    due = tuple((step.needs.each, step.leaves(CardLayout()).up) for step in game.plan)
    goal = game.goal._replace(shares=shares)
    return SimplifiedGame(game if goal == game.goal else replace(game, goal=goal), forms, due)


def _without_terms(share: PotShare) -> PotShare:
    ranking = share.ranking
    ranking = replace(ranking, wild_ties=False) if isinstance(ranking, Poker) else ranking
    return PotShare(ranking, share.name, share.cards, share.place)


def _wild_as_now(rule: Rule) -> RuleForm:
    """A stand-in form for a rule that has none: what it makes wild now is wild in every ending."""

    def marked(deals: Deals, seat: int) -> Test:
        if not (wild := rule.wild(deals.state, seat, deals.state.hands[seat])):
            return lambda held: False
        printed = deals.is_one_of(wild.ranks, wild.cards)
        return lambda held: held.serial in wild.serials or printed(held)

    return RuleForm(wild=marked)


def scores_now(state: State, seat: int, given: Mapping[int, Array]) -> Array | None:
    """The scores of the cards that `seat` can see, with `given` cards in place of some.

    There is a row for each share and a column for each trial. It is `None` if arrays cannot score
    the game.
    """
    if not (simple := simplified(state.game)):
        return None
    cards = state.visible(seat, seat)
    state = state._replace(game=simple.game, hands=put(state.hands, seat, cards))
    found = HandScorer(ArrayDeals(state, given), simple.forms, seat).scores(
        cards, pools_of(state, cards)
    )
    return np.stack(np.broadcast_arrays(*found)) if len(found) > 1 else found[0][None]


def sketch(state: State, situation: Situation) -> Batch | None:
    """A batch of rough endings of `state`, which is the situation's own or follows from it.

    Every card that the viewer could not see in the situation is dealt afresh in each ending.
    """
    if not (simple := simplified(state.game)):
        return None
    first, seat = situation.state, situation.viewer
    pots = side_pots(state) or (Pot(1, state.live),)
    result = Result((), tuple(Award("", VAST * pot.amount, pot.seats, ()) for pot in pots))
    last = _dealt_out(state, simple)._replace(game=simple.game, result=result)
    known = {held.serial for held in sum(first.hands, first.middle) if sees(held.audience, seat)}
    # With the viewer's last, one card more or less for them leaves the other cards as they were.
    seats = sorted(last.live, key=lambda other: other == seat)
    cards = sum((last.hands[other] for other in seats), last.middle)
    unknown = [held for held in cards if held.serial not in known]
    deck = situation.unseen
    if not deck:
        return None
    if len(unknown) > len(
        deck
    ):  # The real hand would reshuffle. Copies of the deck are near enough.
        deck = sorted(deck * ceil(len(unknown) / len(deck)))
    return Batch(Layout(first, last, {}, unknown, deck, -1, set()), simple.forms, situation)


def _dealt_out(state: State, simple: SimplifiedGame) -> State:
    """The hand with stand-ins for the cards that are still to come, and the table's turned up."""
    stand_ins, serial = cycle(state.deck or state.game.deck(2)), len(state.seen)
    so_far, later = simple.cards_due[: state.stage + 1], simple.cards_due[state.stage + 1 :]
    dealt, hands, ups = sum(each for each, _ in so_far), list(state.hands), []
    rounds = [at >= each - up for each, up in later for at in range(each)]
    owed = {seat: max(0, dealt - state.received[seat]) for seat in state.live}
    faces = [(seat, so_far[-1][1] > 0) for seat in state.live for _ in range(owed[seat])]
    for seat, up in (*faces, *((seat, up) for up in rounds for seat in state.live)):
        place = hands[seat][-1].place + 1 if hands[seat] else 0
        held = Held(next(stand_ins), serial, "up" if up else "down", EVERYONE, place)
        hands[seat], serial = (*hands[seat], held), serial + 1
        if up:
            ups.append(held)
    middle = list(state.middle)
    for place in range(len(state.group(BOARD)), len(state.game.outline.end.table)):
        middle.append(Held(next(stand_ins), serial, "down", EVERYONE, place, BOARD))
        serial += 1
    for at, held in enumerate(middle):
        if held.label == BOARD and held.face == "down":
            middle[at] = held._replace(face="up", audience=EVERYONE)
            ups.append(middle[at])
    return state._replace(
        hands=tuple(hands),
        middle=tuple(middle),
        came_up=(*state.came_up, *ups),
        seen=state.seen + (EVERYONE,) * (serial - len(state.seen)),
    )
