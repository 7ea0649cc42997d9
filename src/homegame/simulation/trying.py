"""Trying a game: many hands between bots, and what they add up to."""

import secrets
import time
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from random import Random
from typing import Any, NamedTuple, TypedDict

from homegame.bots import Style
from homegame.bots.styles import style_named
from homegame.engine import Game, deal_at_random
from homegame.errors import GameError
from homegame.games import game_from_spec
from homegame.odds.scoring.scorers import ranks_slowly
from homegame.simulation.estimates import Bin, Estimate, Sample, share_of
from homegame.simulation.playing import check_players, most_players, play_hand, stack_for
from homegame.simulation.winners import WinningHand, usually, winning_kinds
from homegame.workers import cores, run_all

PLAYERS = 6
FEWEST_HANDS, MOST_HANDS = 100, 1000
SHARE_ERROR, POT_ERROR = 0.05, 0.1
"""Unless told how many hands to play, a run stops at these errors: the first in the share of
showdowns, and the second in the mean pot, as a fraction of that mean."""
HANDS_PER_TASK = 10
TRIAL_HANDS, TRIAL_SECONDS = 40, 10


class Winner(NamedTuple):
    way: str
    """Either "high" or "low" in a game with two ways to win, else empty."""
    hand: str
    share: Estimate
    """The fraction of the showdowns for this `way` that such a hand won."""


class Spread(NamedTuple):
    mean: Estimate
    bins: list[Bin]


class Report(NamedTuple):
    players: int
    hands: int
    bots: Style
    seed: int
    stack: int
    """What each player began each hand with."""
    showdowns: Estimate
    """The share of hands that were shown down."""
    usually: str
    """The median winning hand; empty if there was no showdown."""
    winners: list[Winner]
    pot: Spread
    length: Spread
    """How many decisions the players made in a hand."""
    edges: list[Estimate]
    """The chips that each seat won in an average hand, starting at the dealer's left."""


@dataclass
class _Tally:
    nets: list[Sample]
    pots: Sample = field(default_factory=Sample)
    lengths: Sample = field(default_factory=Sample)
    kinds: Counter[WinningHand] = field(default_factory=Counter)
    showdowns: int = 0

    def merge(self, other: "_Tally") -> None:
        for own, more in zip(self.nets, other.nets, strict=True):
            own.merge(more)
        self.pots.merge(other.pots)
        self.lengths.merge(other.lengths)
        self.kinds.update(other.kinds)
        self.showdowns += other.showdowns

    @property
    def is_precise(self) -> bool:
        pot, showdowns = self.pots.mean, share_of(self.showdowns, self.pots.size)
        sure = (showdowns.error or 0) <= SHARE_ERROR and (pot.error or 0) <= POT_ERROR * pot.value
        return sure and self.pots.size >= FEWEST_HANDS


def simulate(
    game: Game,
    players: int | None = None,
    hands: int | None = None,
    bots: Style = "smart",
    seed: int | None = None,
    jobs: int | None = None,
    progress: Callable[[int], object] = lambda hands: None,
    seconds: float | None = None,
) -> Report:
    """Play `hands` hands, telling `progress` how many so far. `jobs` never changes the report.

    With no `hands`, it stops at a useful precision. After `seconds`, or at Ctrl+C, it reports on
    the hands that it has played by then.
    More than one job starts processes, so a script needs its `if __name__ == "__main__"` guard.
    """
    players = min(PLAYERS, most_players(game)) if players is None else players
    check_players(game, players)
    bots = style_named(bots)
    for name, value in ("hands", hands), ("jobs", jobs):
        if value is not None and value < 1:
            raise GameError(f"The number of {name} has to be 1 or more, not {value}.")
    seed = secrets.randbelow(10**6) if seed is None else seed
    most = hands or MOST_HANDS
    jobs = min(jobs or cores(), -(-most // HANDS_PER_TASK))
    if jobs == 1:
        work = partial(_play, game, players, bots, seed)
    else:
        modules = sorted({type(part).__module__ for part in (*game.steps, *game.rules)})
        work = partial(_play_elsewhere, modules, game.spec, players, bots, seed)
    began, each = time.monotonic(), HANDS_PER_TASK if seconds is None else 2
    tasks = (range(at, min(most, at + each)) for at in range(0, most, each))
    tally = _Tally([Sample() for _ in range(players)])
    try:
        with closing(run_all(work, tasks, jobs)) as parts:
            for part in parts:
                tally.merge(part)
                progress(tally.pots.size)
                late = seconds is not None and time.monotonic() - began >= seconds
                if late or (hands is None and tally.is_precise):
                    break
    except KeyboardInterrupt:
        if not tally.pots.size:
            raise
    hands = tally.pots.size
    return Report(
        players=players,
        hands=hands,
        bots=bots,
        seed=seed,
        stack=stack_for(game),
        showdowns=share_of(tally.showdowns, hands),
        usually=usually(tally.kinds),
        winners=_winners(tally.kinds),
        pot=Spread(tally.pots.mean, tally.pots.bins()),
        length=Spread(tally.lengths.mean, tally.lengths.bins()),
        edges=[net.mean for net in tally.nets],
    )


def _winners(kinds: Counter[WinningHand]) -> list[Winner]:
    totals: Counter[str] = Counter()
    for kind, times in kinds.items():
        totals[kind.way] += times
    return [Winner(k.way, k.label, share_of(kinds[k], totals[k.way])) for k in sorted(kinds)]


def _play(game: Game, players: int, bots: Style, seed: int, hands: range) -> _Tally:
    tally = _Tally([Sample() for _ in range(players)])
    for hand in hands:
        # Each hand has a seed of its own, so it does not matter which process plays it.
        rng = Random(f"{seed} {hand}")
        state, answers = play_hand(game, [bots] * players, partial(deal_at_random, rng=rng), rng)
        assert state.result
        for net, chips in zip(tally.nets, state.net, strict=False):
            net.add(chips)
        tally.pots.add(sum(pot.amount for pot in state.result.pots))
        tally.lengths.add(answers)
        tally.kinds.update(winning_kinds(state))
        tally.showdowns += len(state.live) > 1
    return tally


def _play_elsewhere(
    modules: list[str], spec: Mapping[str, Any], players: int, bots: Style, seed: int, hands: range
) -> _Tally:
    """`_play` in a new process, which knows a step or rule only once its module is imported."""
    for module in modules:
        import_module(module)
    return _play(game_from_spec(spec), players, bots, seed, hands)


class Trial(TypedDict):
    players: int
    hands: int
    usually: str
    showdowns: float
    decisions: float
    pot: float
    pot_error: float | None


def trial(game: Game, players: int) -> Trial:
    """What the maker of a game is told it is like to play. A slow game gets fewer hands."""
    players = min(players, most_players(game))
    # Good bots rank thousands of hands for each move.
    style: Style = "novice" if ranks_slowly(game) else "smart"
    report = simulate(game, players, TRIAL_HANDS, style, seed=0, jobs=1, seconds=TRIAL_SECONDS)
    return {
        "players": players,
        "hands": report.hands,
        "usually": report.usually,
        "showdowns": report.showdowns.value,
        "decisions": report.length.mean.value,
        "pot": report.pot.mean.value,
        "pot_error": report.pot.mean.error,
    }
