"""What a game costs to play, estimated from its shape alone, and the limits on that.

An *effort* is about a microsecond of a laptop's time. The estimates are for an unlucky hand, and
good to a factor of three or so. They never look at a clock, so every computer refuses the same
games. Whatever they miss, such as a plugin's own loops, runs into the server's time limit.
"""

from math import comb

from homegame.blocks.rules.card_readings import Merge
from homegame.blocks.rules.community import Community
from homegame.blocks.rules.wild_cards import WildCards
from homegame.engine import Game
from homegame.engine.outline import MOST_HELD, MOST_ON_TABLE
from homegame.errors import GameError
from homegame.language import tr
from homegame.ranking import Points, Poker, Ranking, Reading, natural
from homegame.ranking.suited import Suited

MAX_PLAN = 80
MAX_WAYS = 1000
MOST_EFFORT = 1_000_000
"""For the hands of a full table together."""
_LOOK_UP, _SEARCH, _ONE_PLAY = 8, 100, 20
"""The effort of a score from the tables, of one that is searched for, and of one play tried."""


def check_size(game: Game) -> None:
    """Raise `GameError` for a game with too many steps, cards or ways to make a hand."""
    for why, size, most in (
        (tr("there would be {n} steps in a hand; the limit is {most}."), len(game.plan), MAX_PLAN),
        (
            tr("there would be {n} cards in a player's hand; the limit is {most}."),
            game.needs.each,
            MOST_HELD,
        ),
        (
            tr("there would be {n} cards on the table; the limit is {most}."),
            game.needs.board,
            MOST_ON_TABLE,
        ),
        (tr("there would be {n} ways to read a hand; the limit is {most}."), game.ways, MAX_WAYS),
    ):
        if size > most:
            _refuse_second_community(game)
            raise GameError(why.fill(n=size, most=most))


def check_effort(game: Game) -> None:
    """Raise `GameError` for a game whose hands are so slow to rank that a table would wait."""
    if game.effort * game.max_players > MOST_EFFORT:
        _refuse_second_community(game)
        raise GameError(
            tr(
                "it would take too long to find the best hands in this game. Give a hand fewer "
                "cards to choose from, or fewer ways to play them."
            )
        )


def _refuse_second_community(game: Game) -> None:
    """Blame any second `community` rule: the two multiply the ways to make a hand."""
    found = [it for it in game.listed if any(isinstance(part, Community) for part in it.parts)]
    if len(found) > 1:
        error = GameError(
            "the game already has a community rule. To change one that it inherits, give yours "
            'id = "community".',
            tr("another rule already says how the table cards are used. Change that one."),
        )
        raise error.within(found[1].key, found[1].at)


def effort_of_a_hand(game: Game) -> int:
    """About how many microseconds it takes to find one player's best hand for every share."""
    ways, reading = 1, 0
    for rule in game.hooks["ways"]:
        if isinstance(rule, Merge):
            # Its `ways` counts the cards that are dealt, and a hand may gain more.
            # Few of those reach a small total together, however many there are.
            gained = game.outline.end.hand if rule.total > 15 else min(game.outline.end.hand, 8)
            held = max(game.needs.each, gained)
            reading += ways * 3**held // 20
            ways *= 1 << max(0, held - 3)
        else:
            ways *= rule.ways(game)
    cards, ranks = _cards_in_a_way(game), _ranks_of_a_card(game)
    wild = bool(game.hooks["wild"] or game.hooks["pools"][1:])
    boards = 2 if game.options.get("boards", 1) > 1 else 1
    scores = (_effort_of_a_score(it.ranking.plain, cards, ranks, wild) for it in game.goal.shares)
    return round(boards * sum(reading + ways * score for score in scores))


def _cards_in_a_way(game: Game) -> int:
    """How many cards a ranking is given at once."""
    end = game.outline.end
    cards = game.usable_cards
    for rule in game.rules:
        if isinstance(rule, Community) and (counts := rule.own_counts) and counts[0]:
            cards = max(game.goal.poker.size, end.hand * rule.or_alone)
        elif isinstance(rule, Community) and rule.lines:
            cards = end.hand + max(len(set(line)) for line in rule.lines)
    copies = max((rule.copies for rule in game.rules if isinstance(rule, WildCards)), default=1)
    return cards + copies - 1


def _ranks_of_a_card(game: Game) -> float:
    """How many ranks a card of the deck may play as, on average."""
    if not game.hooks["read"]:
        return 1
    readings: list[Reading | None] = [natural(card) for card in game.deck(2)]
    for rule in game.hooks["read"]:
        readings = [reading and rule.read(reading) for reading in readings]
    return sum(len(reading.ranks) or 1 if reading else 1 for reading in readings) / len(readings)


def _effort_of_a_score(ranking: Ranking, cards: int, ranks: float, wild: bool) -> float:
    if isinstance(ranking, Points):
        return _LOOK_UP + cards**2 * max(ranks, 3 * wild, len(ranking.aces) / 4) * 3
    if isinstance(ranking, Suited):
        return 250 * min(ranks ** (cards / 3), 1_000)
    if not isinstance(ranking, Poker):
        return _LOOK_UP + cards
    aces = len(ranking.ace_choices)
    if ranking.badugi:
        return aces * (_SEARCH + comb(cards, 4) * (2 + ranks**4 / 5))
    if not ranking.unusual:
        return aces * (_SEARCH if ranks > 1 or cards > 15 else _LOOK_UP)
    size = min(ranking.size, cards)
    if ranking.size == 5 and not (ranking.low or ranking.flush_suits):
        # Each choice is tried only for a weak hand, which more cards and more ranks make rare.
        cards, ranks = min(cards, 10 if ranks == 1 else 7), min(ranks, 2)
    elif ranking.low and ranks == 1 and cards > 7:
        cards = max(7, round(0.6 * cards))  # The higher cards are never tried.
    # A wild card is tried as every rank, but it takes a low of five straight to the tables.
    stand_ins = 3 if wild and not (ranking.low and size == 5) else 1
    plays = comb(cards, size) * ranks**size * stand_ins
    return aces * (_SEARCH + plays * _ONE_PLAY)
