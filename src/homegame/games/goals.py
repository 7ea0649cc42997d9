"""The values of the `goal` option, and the orders that each ranks hands by."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from homegame.engine import Goal, Rule
from homegame.ranking import Order

Aces = Literal["high", "low", "either"]

_HIGH, _LOW = Order(), Order(low=True, aces="low")
_ACE_TO_FIVE = replace(_LOW, straights=False)

GOALS: Mapping[str, Goal] = {
    "high": Goal(_HIGH, None),
    "low": Goal(None, _LOW),
    "high-low": Goal(_HIGH, _LOW, "one-way"),
    "both-ways": Goal(Order(aces="either"), replace(_ACE_TO_FIVE, aces="either"), "both-ways"),
    "cards-speak": Goal(_HIGH, _LOW),
    "eight-or-better": Goal(Order(aces="either"), replace(_ACE_TO_FIVE, qualifier=8)),
    "ace-to-five": Goal(None, _ACE_TO_FIVE),
    "deuce-to-seven": Goal(None, Order(low=True)),
    "badugi": Goal(None, replace(_LOW, badugi=True)),
}
HOUSE_GOALS = tuple(GOALS)[:5]
"""Those that a dealer may call. The others belong to a game's file."""
SPLIT_GOALS = tuple(name for name, goal in GOALS.items() if goal.high and goal.low)


def default_aces(goal: str) -> Aces:
    return GOALS[goal].lead.aces


def make_goal(name: str, aces: Aces, rules: Sequence[Rule]) -> Goal:
    def adjusted(order: Order | None) -> Order | None:
        if order is None:
            return None
        if name in ("high", "low"):
            order = replace(order, aces=aces)
        for rule in rules:
            order = rule.order(order)
        return order

    high, low, declare = GOALS[name]
    return Goal(adjusted(high), adjusted(low), declare)
