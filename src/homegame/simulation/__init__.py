"""Many hands between bots, to learn what a game is like."""

from homegame.simulation.trying import Report, simulate
from homegame.simulation.winners import usual_winner

__all__ = ["Report", "simulate", "usual_winner"]
