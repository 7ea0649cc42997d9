"""What a package needs in order to add steps and rules of its own."""

from homegame.cards import Card
from homegame.engine import (
    Answer,
    Cards,
    Dealing,
    Decision,
    Drop,
    Game,
    Half,
    Held,
    Move,
    Needs,
    Question,
    Rule,
    State,
    Step,
    Table,
    Wild,
    setting,
)

__all__ = [
    "Answer",
    "Card",
    "Cards",
    "Dealing",
    "Decision",
    "Drop",
    "Game",
    "Half",
    "Held",
    "Move",
    "Needs",
    "Question",
    "Rule",
    "State",
    "Step",
    "Table",
    "Wild",
    "setting",
]
