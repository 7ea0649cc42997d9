"""Which hands PokerStars' text can say, and under which name."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from homegame.cards import ACE
from homegame.engine import Fact, Game
from homegame.errors import GameError
from homegame.language import tr
from homegame.records.logs.games import games
from homegame.records.pokerstars.games import GAMES, LIMITS

_DRAW = "5 Card Draw"
_WHEEL = {ACE, 2, 3, 4, 5}
_ABOUT_A_FILE = ("name", "options", "phh", "refuses")
_SAID_BY_THE_HAND = {
    *("ante", "antes", "dead_antes", "blinds", "posts", "dead_posts", "small_blind", "bring_in"),
    *("betting", "small_bet", "big_bet", "raise_cap", "hand_cap", "bomb", "seven_deuce"),
    *("mucking", "show_in_order", "always_show", "dealer_out", "run_twice", "max_draw"),
}
"""Options that leave it the same game."""


def _shape(game: Game) -> str:
    file = {key: it for key, it in game.spec["file"].items() if key not in _ABOUT_A_FILE}
    options = {key: it for key, it in game.options.items() if key not in _SAID_BY_THE_HAND}
    return repr([sorted(file.items()), sorted(options.items())])


@cache
def _names() -> dict[str, str]:
    called = [(name, games().find(id).call()) for name, id in GAMES.items()]
    home_draw = games().find("five-card-draw")
    called += [(_DRAW, home_draw.call({"aces": aces})) for aces in ("high", "either")]
    return {_shape(game): name for name, game in called}


@lru_cache(maxsize=256)
def _name(game: Game) -> str | None:
    return _names().get(_shape(game)) if game.has_chips else None


def name_of(game: Game, facts: Sequence[Fact]) -> str:
    """Such as "Hold'em No Limit". Raises `GameError`, with why, for a hand that cannot be said."""
    options, name = game.options, _name(game)
    shown = ({card.rank for card, _ in fact.cards} for fact in facts if fact.code == "showdown")
    if not name or (name == _DRAW and options["aces"] == "high" and _WHEEL in shown):
        raise GameError(tr("The format has no name for this game, or for these options."))
    limit = next((it for it, betting in LIMITS.items() if betting == options["betting"]), None)
    if not limit:
        raise GameError(tr("The format has no spread-limit betting."))
    if options.get("bomb") or any(fact.kind == "pay" for fact in facts):
        raise GameError(tr("The format has no bomb pots or bounties."))
    if not _has_usual_stakes(game, facts):
        raise GameError(tr("The format cannot say these antes and blinds."))
    return f"{name} {limit}"


def blinds_owed(options: Mapping[str, Any], seats: Sequence[int]) -> dict[int, tuple[str, int]]:
    """The name and size of the blind that each of `seats` owes for where it sits."""
    blinds = list(options.get("blinds", ()))
    names = ["small blind", "big blind", *["straddle"] * len(blinds)]
    if not options.get("small_blind", True):
        blinds = blinds[1:] if len(seats) > 2 else [0, *blinds[1:]]
        del names[0]
    elif sum(map(bool, blinds)) == 1:
        names[0] = "button blind" if len(blinds) == len(seats) > 2 and blinds[-1] else names[1]
    owing = [
        it for it in zip(seats[::-1] if len(seats) == 2 else seats, blinds, strict=False) if it[1]
    ]
    return {seat: (name, blind) for (seat, blind), name in zip(owing, names, strict=False)}


def _has_usual_stakes(game: Game, facts: Sequence[Fact]) -> bool:
    """Whether the lines of the antes and blinds would tell a reader what they were."""
    options, seats = game.options, sorted({it.seat for it in facts if it.seat is not None})
    antes, dead = [it.amount for it in facts if it.kind == "ante"], options.get("dead_antes")
    # A reader takes an ante for dead money if not everyone pays one.
    if (dead and len(set(antes)) > 1) if len(antes) == len(seats) else (antes and not dead):
        return False
    posts = [(it.seat, it.amount) for it in facts if it.code == "blind"]
    owed, posted = blinds_owed(options, seats), dict(posts)
    in_turn = [(seat, blind) for seat, (name, blind) in owed.items() if name != "straddle"]
    least = max((blind for _, blind in in_turn), default=0)
    return (
        len(posted) == len(posts)
        and all(posted.get(seat) == it[1] for seat, it in owed.items() if it[0] == "straddle")
        # A big blind who could post nothing is told from the small one, with no post after it.
        and (not in_turn or in_turn[-1][0] in posted or [*posted] == [in_turn[0][0]])
        and (options["betting"] == "fixed" or options["small_bet"] >= least)
    )
