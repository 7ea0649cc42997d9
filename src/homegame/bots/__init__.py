"""Players that know no game: they go by a question's topic, its moves and the game's data."""

from homegame.bots.styles import STYLES, Style, choose

__all__ = ["STYLES", "Style", "choose"]
