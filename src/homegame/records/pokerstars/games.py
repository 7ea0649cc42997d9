"""PokerStars' names for games and limits."""

from functools import cache

from homegame.records.logs.games import games

GAMES = {
    "6+ Hold'em": "short-deck",
    "Hold'em": "holdem",
    "5 Card Omaha Hi/Lo": "big-o",
    "6 Card Omaha Hi/Lo": "six-card-omaha-eight",
    "5 Card Omaha": "five-card-omaha",
    "6 Card Omaha": "six-card-omaha",
    "Omaha Hi/Lo": "pot-limit-omaha-eight",
    "Omaha": "omaha",
    "Courchevel Hi/Lo": "courchevel-eight",
    "Courchevel": "courchevel",
    "7 Card Stud Hi/Lo": "stud-eight",
    "7 Card Stud": "casino-stud",
    "Razz": "razz",
    "Single Draw 2-7 Lowball": "deuce-seven",
    "Triple Draw 2-7 Lowball": "triple-draw",
    "Triple Draw A-5 Lowball": "ace-to-five-triple-draw",
    "Badugi": "badugi",
    "5 Card Draw": "casino-draw",
}
"""Each with its id among `logs.games`. A name comes before any other that is a part of it."""
LIMITS = {"No Limit": "no-limit", "Pot Limit": "pot-limit", "Limit": "fixed"}
STUD = ("stud-eight", "casino-stud", "razz")


@cache
def first_deal(id: str) -> int:
    """How many cards each player starts with."""
    return next(step.needs.each for step in games().find(id).call().plan if step.needs.each)
