"""What the referee has to be told in a game, worked out from its parts."""

from typing import TypedDict

from homegame.blocks.card_sets import card_set
from homegame.blocks.many_deals.ghost import GhostHand, has_ghost
from homegame.blocks.rules.common_card import CommonCard
from homegame.blocks.rules.named_wilds import EarnedRanks, TurnedRank
from homegame.blocks.rules.play_triggers import NobodyQualifies
from homegame.blocks.rules.pot_shares import STARTER, Nob
from homegame.blocks.rules.trades import Trade
from homegame.blocks.selection import OWN_PLACES, CardSelection
from homegame.blocks.shares.declarations import declarations
from homegame.blocks.steps.discards import Discard
from homegame.engine import BOARD, Game, Place, Rule
from homegame.engine.boards import SECOND_BOARD
from homegame.engine.outline import MOST_HELD, MOST_ON_TABLE
from homegame.engine.view_types import Face
from homegame.engine.wording import group_name
from homegame.games.overview import layouts_of
from homegame.language import joined, tr, trc
from homegame.referee.dispute import MOST_LISTED
from homegame.referee.reading_rules import (
    dealt_faces,
    effects,
    faces_matter,
    goes_by_order,
    selecting_parts,
    up_card_watchers,
)
from homegame.referee.told import Hook, untold

_KEY_CARDS = {
    # Translators: {kind} is such as "queen" or just "card".
    "first": tr("the first {kind} that came face up"),
    "last": tr("the last {kind} that came face up"),
    "lowest": tr("the lowest {kind} that came face up"),
    "highest": tr("the highest {kind} that came face up"),
}


class TablePlace(TypedDict):
    x: float
    y: float
    label: str


class UpCardsAsked(TypedDict):
    prompt: str
    cards: int


class RefereeForm(TypedDict):
    faces: list[Face]
    """The lists that a hand is given in. Only "down", unless the game goes by how cards lie."""
    dealt: list[Face]
    """How the cards of a usual hand lie, in the order dealt."""
    down: int
    """How many cards a hand usually ends with, less those counted in `up` and `forehead`."""
    up: int
    forehead: int
    least: int
    """The fewest cards that the rules can leave in a hand."""
    most: int
    open: bool
    """A player takes as many cards as they like."""
    in_order: bool
    """The order in which a hand's cards came matters."""
    table: list[TablePlace]
    second_board: int
    """How many of the last places in `table` are a second board's."""
    extra_table: int
    """How many more table cards there can be, after those."""
    ghost: int | None
    """How many cards the ghost is dealt, if there is a ghost."""
    deck: list[str]
    declarations: list[str]
    may_turn_low: bool
    """A rule can have the hand played for low."""
    may_redeal: bool
    """A showdown in which no hand qualifies is dealt again."""
    came_up: UpCardsAsked | None
    wild: str
    """The rules whose wild cards only the players can know; empty if there are none."""
    own_wild: str
    """The rules whose wild cards only the players can know, and differ from player to player."""
    dead: str
    """The rules whose dead cards only the players can know; `own_dead` has the personal ones."""
    own_dead: str


def key_card_rule(game: Game) -> CardSelection | None:
    """The cards to ask about, if one up card (the last queen, say) and its neighbor are enough."""
    watching = up_card_watchers(game)
    keys = {(it.printed.cards, it.pick, it.ace_low, it.matching) for it in watching}
    sides = {(it.neighbor, it.wraps) for it in watching if it.neighbor != "none"}
    if len(keys) != 1 or len(sides) > 1 or (len(watching) > 1 and game.needs.board):
        return None
    rule = max(watching, key=lambda it: it.neighbor != "none")
    # The queen that names a suit is a player's, and a watched card may be the table's.
    of_players = game.needs.board and game.goal.side_shares
    simple = rule.pick in _KEY_CARDS and not rule.matching
    return rule if simple and not of_players else None


def _up_cards_asked(game: Game) -> UpCardsAsked | None:
    if not up_card_watchers(game):
        return None
    if not (rule := key_card_rule(game)):
        every = tr("Tap every card that came face up, in order, folded players' too.")
        return {"prompt": every, "cards": MOST_LISTED}
    tap = {
        "none": tr("Tap {which}."),
        "next": tr("Tap {which}, then the up card that followed it, if any."),
        "previous": tr("Tap the up card before {which}, if any, then that card itself."),
    }[rule.neighbor].fill(which=key_card_words(rule))
    wraps = tr("The first up card follows the very last.") if rule.wraps else ""
    prompt = joined([tap, wraps, tr("Folded players' cards count.")])
    return {"prompt": prompt, "cards": 1 + (rule.neighbor != "none")}


def key_card_words(rule: CardSelection) -> str:
    """The card to ask about in words, such as "the last queen that came face up"."""
    return _KEY_CARDS[rule.pick].fill(kind=rule.printed.noun() or trc("kind", "card"))


def table_places(game: Game) -> list[tuple[str, int, Place]]:
    """Each card in the middle that a showdown reads: its group, its index there, and its spot."""
    faces = game.outline.end.table
    spots = [
        *game.layout[: len(faces)],
        *(Place(at, 0) for at in range(len(game.layout), len(faces))),
    ]
    board = [(at, spot) for at, spot in enumerate(spots) if faces[at]]
    depth = max((spot.y + 1 for _, spot in board), default=0)
    places = [(BOARD, at, spot) for at, spot in board]
    if game.options.get("boards", 1) > 1:
        places += [(SECOND_BOARD, at, spot._replace(y=spot.y + depth)) for at, spot in board]
    if any(isinstance(rule, Nob) for rule in game.rules):
        places.append(
            (STARTER, 0, Place(0, depth * game.options.get("boards", 1), group_name(STARTER)))
        )
    return places


def has_common_card(game: Game) -> bool:
    """Whether a full table can get one card for everyone in place of the last card each."""
    return any(isinstance(rule, CommonCard) and rule.describe(game) for rule in game.rules)


def ghost_size(game: Game, steps: int) -> int:
    """How many cards the first `steps` of the plan deal to the ghost."""
    cards = 0
    for step in game.plan[:steps]:
        if isinstance(step, GhostHand):
            cards = max(cards + step.up, step.down) if step.fills else cards + step.down + step.up
    return cards


def _least(game: Game, usual: int) -> int:
    uneven = (it.optional or it.who != "everyone" for it in game.plan if isinstance(it, Discard))
    if game.outline.most.losses or any(uneven):
        return 0
    trades = (rule for rule in game.rules if isinstance(rule, Trade))
    lost = sum(it.limit * (len(card_set(it.cards).kinds) - it.gets) for it in trades)
    return max(0, usual - lost)


def _rule_words(rule: Rule, game: Game) -> str:
    if isinstance(rule, TurnedRank):
        return tr("The rank of the latest card turned from the deck is wild.")
    if isinstance(rule, EarnedRanks):
        return tr("A rank that a player has named or earned is wild for them.")
    return rule.describe(game) or tr("That depends on how the hand went.")


def _asked(game: Game, hook: Hook, *, personal: bool) -> str:
    return joined(_rule_words(rule, game) for rule in untold(game, hook, personal=personal))


def form_for(game: Game) -> RefereeForm:
    layouts, end = layouts_of(game), game.outline.end
    hand, most = min(layouts[-1].hand, game.needs.each), max(layout.hand for layout in layouts)
    # A rule that adds a card may do so more than once, and one may move a long hand on.
    grows = game.outline.most.hand > most or any(it.moves_whole_hands for it in effects(game))
    by_face = faces_matter(game)
    forehead = min(hand, layouts[-1].forehead) * by_face
    up = min(hand - forehead, layouts[-1].up) * by_face
    faces: list[Face] = ["down"]
    faces += ["up"] if by_face and end.up else []
    faces += ["forehead"] if by_face and end.forehead else []
    places = table_places(game)
    own = (it for it in selecting_parts(game) if it.selection.place in OWN_PLACES)
    return {
        "faces": faces,
        "dealt": dealt_faces(game),
        "down": hand - up - forehead,
        "up": up,
        "forehead": forehead,
        "least": _least(game, hand),
        "most": max(most, MOST_HELD) if grows else most,
        "open": layouts[-1].hand > hand,
        "in_order": any(it.selection.numbers or goes_by_order(it) for it in own),
        "table": [{"x": x, "y": y, "label": label} for *_, (x, y, label) in places],
        "second_board": sum(group == SECOND_BOARD for group, *_ in places),
        "extra_table": MOST_ON_TABLE - len(end.table) if end.extra else int(has_common_card(game)),
        "ghost": ghost_size(game, len(game.plan)) if has_ghost(game) else None,
        "deck": [card.text for card in game.deck(game.max_players)],
        "declarations": list(declarations(game.goal)),
        "may_turn_low": any(effect.word == "low" for effect in effects(game)),
        "may_redeal": any(isinstance(rule, NobodyQualifies) for rule in game.rules),
        "came_up": _up_cards_asked(game),
        "wild": _asked(game, "wild", personal=False),
        "own_wild": _asked(game, "wild", personal=True),
        "dead": _asked(game, "dead", personal=False),
        "own_dead": _asked(game, "dead", personal=True),
    }
