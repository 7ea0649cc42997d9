"""All that a server is given from outside. Nothing here can be changed through a route."""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from homegame.engine import Dealt, State, deal_at_random
from homegame.games import Catalog
from homegame.group import Waits
from homegame.server.limits import Limits
from homegame.table.change import Chance

SYSTEM_RANDOM = random.SystemRandom()


def shuffle(hand: State) -> Dealt:
    """Real cards come from the operating system's random source."""
    assert hand.deal
    return deal_at_random(hand.deal, SYSTEM_RANDOM)


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 0
    any_port: bool = False
    """Prefer the port of last time to `port`, and take another if they are busy."""
    db: str | Path | None = None
    catalog: Catalog = field(default_factory=Catalog)
    open: bool = False
    public_url: str | None = None
    tunnel: list[str] | None = None
    """A program that gives the server a public address, with its arguments."""
    processes: bool = True
    """Bots and odds run in worker processes. Threads start faster, and slow the tables."""
    limits: Limits = field(default_factory=Limits)
    waits: Waits = field(default_factory=Waits)
    """The pace of the tables that this server creates."""
    chance: Chance = shuffle
    clock: Callable[[], float] = time.time
