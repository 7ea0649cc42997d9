"""What some cards are worth under a `Ranking`, and which of them made it.

`homegame.ranking.batch` scores arrays of hands. It is not imported here, since it needs NumPy.
"""

from homegame.ranking.best import best_hand
from homegame.ranking.one_card import OneCard
from homegame.ranking.order import Order
from homegame.ranking.points import Points
from homegame.ranking.poker import Poker
from homegame.ranking.protocol import UNQUALIFIED, Qualified, Ranking
from homegame.ranking.qualifiers import QUALIFIERS, qualified
from homegame.ranking.ranked import Category, Played, Ranked
from homegame.ranking.readings import Reading, bug, natural, wild
from homegame.ranking.scoring import score
from homegame.ranking.values import NO_HAND
from homegame.ranking.words import explain

__all__ = [
    "NO_HAND",
    "QUALIFIERS",
    "UNQUALIFIED",
    "Category",
    "OneCard",
    "Order",
    "Played",
    "Points",
    "Poker",
    "Qualified",
    "Ranked",
    "Ranking",
    "Reading",
    "best_hand",
    "bug",
    "explain",
    "natural",
    "qualified",
    "score",
    "wild",
]
