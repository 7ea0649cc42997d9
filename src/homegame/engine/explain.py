"""A game's rules in plain words, put together from what each step and rule says of itself."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from homegame.engine.words import count, listed, times, upper_first

if TYPE_CHECKING:
    from homegame.engine.game import Game

BET = "A round of betting."
"""What a plain betting round says of itself. It is joined to the sentence before it."""


def explain(game: Game) -> list[str]:
    ante, *rest = game.steps
    paragraphs = [
        _play([step.describe(game) for step in rest[:-1]]),
        " ".join(filter(None, (rule.describe(game) for rule in game.rules))),
        rest[-1].describe(game),
        " ".join(filter(None, (ante.describe(game), _stakes(game), _extras(game)))),
    ]
    return [paragraph for paragraph in paragraphs if paragraph]


def _play(sentences: list[str]) -> str:
    joined: list[str] = []
    for sentence in filter(None, sentences):
        if sentence == BET and joined and not joined[-1].endswith(" a bet."):
            short = ". " not in joined[-1] and ", then " not in joined[-1]
            joined[-1] = joined[-1][:-1] + (", then a bet." if short else ". Then a bet.")
        else:
            joined.append(sentence)
    runs = [(sentence, len(list(same))) for sentence, same in groupby(joined)]
    return " ".join(
        text if n == 1 else f"{upper_first(times(n))}, {text[0].lower()}{text[1:]}"
        for text, n in runs
    )


def _stakes(game: Game) -> str:
    if not any(step.rounds for step in game.plan):
        return "There is no ordinary betting."
    small, big = game.options["small_bet"], game.options["big_bet"]
    cap = f"with at most {count(game.options['raise_cap'], 'raise')} a round"
    return {
        "spread": f"Bets and raises run from {small} to {big}, {cap}.",
        "fixed": f"Bets and raises are {small} in the early rounds and {big} later, {cap}.",
        "pot-limit": f"Bets and raises run from {small} to the size of the pot.",
        "no-limit": f"Bets and raises run from {small} to all of your chips.",
    }[game.options["betting"]]


def _extras(game: Game) -> str:
    decks, jokers = game.options["decks"], game.options["jokers"]
    pack = [count(decks, "deck")] * (decks > 1) + [count(jokers, "joker")] * (jokers > 0)
    sentences = [f"It is played with {listed(pack)}."] if pack else []
    if game.options["dealer_out"]:
        sentences.append("The dealer deals and does not play.")
    return " ".join(sentences)
