"""What a past hand's chips stood for, so that a page can write them as money or big blinds."""

from typing import TypedDict

from homegame.table.state import Json


class ChipWorth(TypedDict):
    unit_cents: int
    """0 where chips were not money."""
    currency: str


class HandWorth(ChipWorth):
    big_blind: int
    """In chips; 0 in a game with no blinds."""


def hand_worth(data: Json, chip: ChipWorth) -> HandWorth:
    """`data` is a hand's record, and `chip` is of the night that it was played in."""
    blinds = list(data["spec"].get("options", {}).get("blinds", ()))
    return {**chip, "big_blind": blinds[1] if len(blinds) > 1 else 0}
