"""Every order that a built-in game uses, and odd mixtures that a house game could."""

from homegame.ranking import Order

ORDERS = {
    "high": Order(),
    "high, aces low": Order(aces="low"),
    "high, aces either": Order(aces="either"),
    "high, no straights": Order(straights=False),
    "six-four low": Order(low=True, aces="low"),
    "deuce-to-seven": Order(low=True),
    "low, aces either": Order(low=True, aces="either"),
    "ace-to-five": Order(low=True, aces="low", straights=False),
    "both-ways low, aces high": Order(low=True, straights=False),
    "eight or better": Order(low=True, aces="low", straights=False, qualifier=8),
    "nine or better, with straights": Order(low=True, aces="either", qualifier=9),
    "wrapping": Order(aces="either", wrap=True, flush_suits=True),
    "wrapping, aces low": Order(aces="low", wrap=True),
    "wrapping low": Order(low=True, aces="either", wrap=True, flush_suits=True),
    "wrapping low, aces high": Order(low=True, wrap=True),
    "short deck": Order(aces="either", short_deck=True),
    "short deck low": Order(low=True, aces="low", short_deck=True),
    "badugi": Order(low=True, aces="low", badugi=True),
    "high badugi": Order(aces="either", badugi=True),
    "wild ties": Order(wild_ties=True),
    "wild ties, low": Order(low=True, aces="low", wild_ties=True),
}
