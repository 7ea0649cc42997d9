"""What some cards are worth under an order, and which five made it.

`homegame.ranking.batch` scores arrays of hands. It is not imported here, since it needs NumPy.
"""

from homegame.ranking.best import best_hand
from homegame.ranking.order import Order
from homegame.ranking.ranked import Category, Played, Ranked
from homegame.ranking.readings import Reading, natural, wild
from homegame.ranking.scoring import score
from homegame.ranking.values import NO_HAND
from homegame.ranking.words import explain

__all__ = [
    "NO_HAND",
    "Category",
    "Order",
    "Played",
    "Ranked",
    "Reading",
    "best_hand",
    "explain",
    "natural",
    "score",
    "wild",
]
