"""Do the bots beat a player who always calls, and one who plays at random?

    python benchmarks/bots.py [GAME ...] [--players N] [--deals N] [--seed S] [--jobs N]

Each deal is played once with the bot in each seat, and the other kind of player in the rest. The
number of deals is fixed before the run. It prints a Markdown table, and exits with 1 if any game
falls short of 95% confidence.
"""

import argparse
import sys
import time
from collections import Counter
from random import Random
from typing import NamedTuple

from homegame.bots import Style
from homegame.engine import Deal, Dealt, Game
from homegame.games import Catalog
from homegame.simulation.estimates import Estimate, Sample
from homegame.simulation.playing import most_players, play_hand
from homegame.simulation.workers import cores, run_all

SEED = 2026
# Set from trial runs on other seeds: more deals where the edge is small beside the luck.
DEALS: dict[Style, int] = {"call": 120, "random": 200}
DEALS_WITH_DECLARING = 80
MORE_DEALS: dict[Style, dict[str, int]] = {
    "call": {"auction-poker": 1000, "holdem": 300},
    "random": {
        "auction-poker": 80,
        "devore": 500,
        "good-bad-ugly": 600,
        "holdem": 400,
        "limit-holdem": 500,
        "omaha": 400,
    },
}


class SameCards:
    """Chance that gives each seat, and the table, the same cards in every play of a deal.

    Each has its own endless list of cards from the whole pack and takes the first that is still
    in the deck. That is a fair deal, and one player's draw does not shift another's cards.
    """

    def __init__(self, game: Game, players: int, seed: str) -> None:
        pack = game.deck(players)
        self.pack = [(card, pack[:at].count(card)) for at, card in enumerate(pack)]
        self.lists = {to: Random(f"{seed} {to}") for to in (*range(players), None)}

    def __call__(self, deal: Deal) -> Dealt:
        left, cards = Counter(deal.deck), []
        for to in deal.to:
            card, twins_before = self.lists[to].choice(self.pack)
            while twins_before >= left[card]:
                card, twins_before = self.lists[to].choice(self.pack)
            left[card] -= 1
            cards.append(card)
        return Dealt(tuple(cards))


def duplicate(game: Game, styles: list[Style], deals: int, seed: int) -> Estimate:
    """The chips a hand won by the first of `styles`. A deal, in all seats, is one observation."""
    players, won = len(styles), Sample()
    for deal in range(deals):
        name, chips = f"{seed} {game.id} {deal}", 0
        for seat in range(players):
            seated = styles[-seat:] + styles[:-seat]
            played = play_hand(game, seated, SameCards(game, players, name), Random(name))
            chips += played.state.net[seat]
        won.add(chips)
    chips_a_deal, error = won.mean
    return Estimate(chips_a_deal / players, error and error / players)


def deals_for(game: Game, rival: Style) -> int:
    if game.goal.declare != "no":
        return DEALS_WITH_DECLARING
    return MORE_DEALS[rival].get(game.id, DEALS[rival])


class Match(NamedTuple):
    game: str
    players: int
    deals: int | None
    seed: int


def play(match: Match) -> tuple[str, bool, float]:
    """A row of the table, whether the bot beat both, and the processor time that it took."""
    began, game = time.process_time(), Catalog().open(match.game).call()
    players, cells, beaten = min(match.players, most_players(game)), [game.name], True
    for rival in DEALS:
        deals = match.deals or deals_for(game, rival)
        won, error = duplicate(game, ["smart", *[rival] * (players - 1)], deals, match.seed)
        clear = error is not None and won > error
        cells += [f"{won:+.2f} ± {error or 0:.2f}{'' if clear else ' (short)'}", str(deals)]
        beaten &= clear
    return f"| {' | '.join(cells)} |", beaten, time.process_time() - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", help="ids or files; the whole catalog by default")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--deals", type=int)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--jobs", type=int, default=cores())
    asked = parser.parse_args()
    games = asked.games or Catalog().ids()
    matches = [Match(game, asked.players, asked.deals, asked.seed) for game in games]
    print("| Game | Against the caller | Deals | Against random | Deals |")
    print("|---|--:|--:|--:|--:|")
    passed, seconds = 0, 0.0
    for row, beaten, took in run_all(play, matches, asked.jobs):
        print(row, flush=True)
        passed, seconds = passed + beaten, seconds + took
    print(f"\nBoth beaten with 95% confidence in {passed} of {len(games)} games.")
    print(f"Processor time: {seconds:.0f} s.")
    return int(passed < len(games))


if __name__ == "__main__":
    sys.exit(main())
