"""How a hand came out."""

from typing import NamedTuple

from homegame.ranking import Ranked


class ShownHand(NamedTuple):
    seat: int
    way: str
    """The share that it plays for, such as "low"; empty where the pot has only one."""
    ranked: Ranked


class ShareWon(NamedTuple):
    """A pot, or a part of one that is won in its own way."""

    name: str
    amount: int
    winners: tuple[tuple[int, int], ...]
    """Each seat with its chips."""
    why: str


class Award(NamedTuple):
    name: str
    amount: int
    seats: tuple[int, ...]
    shares: tuple[ShareWon, ...]


class Result(NamedTuple):
    hands: tuple[ShownHand, ...]
    pots: tuple[Award, ...]
