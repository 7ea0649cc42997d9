"""Many hands between bots, to learn what a game is like."""

from homegame.simulation.winners import usual_winner

__all__ = ["usual_winner"]
