"""The options that every game takes."""

from collections.abc import Mapping

from homegame.blocks.steps.antes import Ante
from homegame.engine.settings import Setting, make_setting
from homegame.engine.values import settings_of
from homegame.games.goals import GOALS, default_aces

AUTO = "auto"
BASES = ("five-card-draw", "five-card-stud", "seven-card-stud")
BASE = make_setting(BASES[0], "The plain game that the twist is played on.", choices=BASES)

COMMON: Mapping[str, Setting] = {
    "ante": settings_of(Ante)["ante"],
    "betting": make_setting(
        "spread",
        "How much may be bet: anything from the small to the big bet, a fixed amount, up to the "
        "pot, or everything.",
        choices=("spread", "fixed", "pot-limit", "no-limit"),
        synonyms={
            **dict.fromkeys(("limit", "fixed-limit", "fl"), "fixed"),
            **dict.fromkeys(("pot", "potlimit", "pl"), "pot-limit"),
            **dict.fromkeys(("nolimit", "nl", "table-stakes"), "no-limit"),
            "spread-limit": "spread",
        },
    ),
    "small_bet": make_setting(1, "The smallest bet or raise.", least=1, chips=True),
    "big_bet": make_setting(5, "The largest in spread and fixed betting.", least=1, chips=True),
    "raise_cap": make_setting(3, "Raises per round in spread and fixed betting.", most=100),
    "goal": make_setting(
        "high",
        "Who wins the pot.",
        choices=tuple(GOALS),
        synonyms={
            **dict.fromkeys(("hi-lo", "hilo", "hi-low", "highlow", "split"), "high-low"),
            **dict.fromkeys(("lo", "lowball"), "low"),
            **dict.fromkeys(("both", "swing", "pig"), "both-ways"),
            **dict.fromkeys(("8-or-better", "8-b", "8ob"), "eight-or-better"),
            **{"hi": "high", "a-5": "ace-to-five", "2-7": "deuce-to-seven"},
        },
    ),
    "aces": make_setting(
        "high",
        "Whether an ace is the highest card, the lowest, or either.",
        choices=("high", "low", "either"),
        synonyms={"hi": "high", "lo": "low", "both": "either", "high-or-low": "either"},
        auto=lambda options: default_aces(options["goal"]),
    ),
    "wild": make_setting("", 'Ranks or cards that are always wild, such as "2" or "Jh Js".'),
    "decks": make_setting(1, "How many decks are shuffled together.", least=1, most=4),
    "jokers": make_setting(0, "How many wild jokers are added.", most=8),
    "bug": make_setting(False, "A joker is only an ace, or a card of a straight or flush."),
    "dealer_out": make_setting(False, "The dealer deals and does not play."),
}
"""The options of every game. One with an `auto` default comes after those that it depends on."""

CASINO_OPTIONS = {"antes": (), "dead_antes": False, "mucking": False}
FLOP_OPTIONS = {"bomb": 0, "boards": 1, "run_twice": "never"}
TABLE_OPTIONS = {
    **{"hand_cap": 0, "show_in_order": False, "always_show": ()},
    **{"small_blind": True, "posts": (), "dead_posts": ()},
}
"""What a table sets for one hand, in any game that has a part to take it."""
