"""Each player's share of the pot, in any game, if everyone stays to the end.

NumPy is loaded only when it is first needed.
"""

from homegame.odds.chances import hand_odds, is_quick, seat_odds
from homegame.odds.tally import Odds

__all__ = ["Odds", "hand_odds", "is_quick", "seat_odds"]
