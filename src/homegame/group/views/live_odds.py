"""A player's chances in the hand in play: a rough figure at once, and sharper ones after it."""

from collections.abc import Hashable
from typing import NamedTuple

from homegame.engine import State, sees
from homegame.group.state import Actor, Group, who
from homegame.group.views.feed import viewer_seat
from homegame.group.views.history import rough_odds
from homegame.language import tr
from homegame.odds.chances import Effort, odds_within
from homegame.odds.situations import side_pots
from homegame.table.errors import RefusedError
from homegame.table.playing import is_run_out
from homegame.table.state import Json, Table

SHARP_ENOUGH = 0.005
_MOST = 40_000
"""Enough trials for a margin of `SHARP_ENOUGH`, whatever the shares are."""
DETAILS = (
    Effort(1 / 800, 1_500, _MOST, margin=0.05),
    Effort(1 / 25, 7_500, _MOST),
    Effort(1 / 3, 20_000, _MOST),
)
"""The work for each level of detail. The first suits a process whose tables are still empty."""


class Asked(NamedTuple):
    """Whose chances are wanted, at which moment of which hand."""

    hand: str
    state: State
    seat: int

    @property
    def moment(self) -> Hashable:
        """What the chances depend on, as far as the player knows. Few bets change it."""
        cards = tuple(
            tuple((sees(held.audience, self.seat) and held.card.text, held.face) for held in some)
            for some in (*self.state.hands, self.state.middle)
        )
        return self.hand, self.seat, self.state.live, cards, side_pots(self.state)


def ask_for_odds(group: Group, actor: Actor) -> Asked:
    table = group.session.table_of(me := who(group, actor))
    if not group.session.rules_at(table).live_odds:
        raise RefusedError(tr("Live odds are off at this table."))
    seat, state, hand = viewer_seat(group, table, me), table.state, table.hand
    if hand is None or state is None or state.result or seat is None or seat not in state.live:
        raise RefusedError(tr("You are not in a hand."), "stale")
    return Asked(hand.key, state, seat)


def live_odds(asked: Asked, detail: int | None) -> Json:
    """The seat's share and its margin. `sharper` says whether the next `detail` would add much."""
    if detail is None:
        odds = rough_odds(asked.state, asked.seat)
    else:
        odds = odds_within(asked.state, asked.seat, DETAILS[detail], 0)
    return {
        "hand": asked.hand,
        "equity": float(odds.equity[asked.seat]),
        **{"wins": odds.wins[asked.seat], "ties": odds.ties[asked.seat]},
        **{"error": odds.error, "trials": odds.trials, "policy": odds.policy},
        "sharper": odds.error > SHARP_ENOUGH and detail not in (None, len(DETAILS) - 1),
    }


def run_out_of(table: Table) -> State:
    """The hand at a table, while its last cards come to hands that all lie face up."""
    if (state := table.state) is None or not is_run_out(state):
        raise RefusedError(tr("No cards are being run out."), "stale")
    return state


def run_out_odds(state: State) -> Json:
    """Every seat's chances, from what a spectator sees."""
    odds = rough_odds(state, None)
    figures = {"equity": list(odds.equity), "wins": list(odds.wins), "ties": list(odds.ties)}
    return {**figures, "error": odds.error}
