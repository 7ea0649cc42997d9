"""A disputed hand laid out as the engine's state, so that the engine's own showdown can rule."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from homegame.blocks.discarding import GHOST
from homegame.blocks.effects.whole_table import goal_for_low
from homegame.blocks.many_deals.compare import Compare
from homegame.cards import parse_card
from homegame.engine import BOARD, Cards, Game, Held, State
from homegame.engine.audience import EVERYONE
from homegame.engine.boards import SECOND_BOARD
from homegame.engine.flow import seated
from homegame.engine.state import Series
from homegame.engine.view_types import Face
from homegame.referee.dispute import Dispute, DisputedHand
from homegame.referee.form import RefereeForm, table_places
from homegame.referee.progress import deciding_stage
from homegame.referee.reading_rules import deals_straight, dealt_faces
from homegame.referee.told import HOOKS, as_told, untold

# With no chips named, everyone pays alike, and enough for every share to get some.
NOMINAL = 1200


def _own(game: Game, hand: DisputedHand, serials: Iterator[int]) -> Cards:
    """A hand's down, up and forehead cards together, in the order dealt if that is certain."""
    left: dict[Face, list[str]] = {"down": [*hand.down], "up": [*hand.up]}
    left["forehead"] = [*hand.forehead]
    faces = dealt_faces(game) if deals_straight(game) else []
    if not (hand.up or hand.forehead):
        faces = []
    merged = [(at, face, left[face].pop(0)) for at, face in enumerate(faces) if left[face]]
    rest = [(face, card) for face, cards in left.items() for card in cards]
    merged += [(at, face, card) for at, (face, card) in enumerate(rest, len(faces))]
    return tuple(
        Held(parse_card(card), next(serials), face, EVERYONE, at) for at, face, card in merged
    )


def _middle(game: Game, dispute: Dispute, form: RefereeForm, serials: Iterator[int]) -> Cards:
    places = [(group, at) for group, at, _ in table_places(game)]
    places += [(BOARD, len(game.outline.end.table) + at) for at in range(form["extra_table"])]
    laid = list(zip(places, dispute.table, strict=False))
    laid += [((SECOND_BOARD, at), card) for at, card in enumerate(dispute.second_board)]
    if form["ghost"] is not None:
        laid += [((GHOST, at), card) for at, card in enumerate(dispute.ghost)]
    return tuple(
        Held(parse_card(c), next(serials), "up", EVERYONE, at, group) for (group, at), c in laid
    )


def _came_up(told: Sequence[str], lying: Cards, serials: Iterator[int]) -> Cards:
    """The cards said to have come up, each as the very card of a hand or the table if it is one."""
    left, found = sorted(lying, key=lambda held: held.face != "up"), []
    for card in map(parse_card, told):
        if held := next((it for it in left if it.card == card), None):
            left.remove(held)
        found.append((held or Held(card, next(serials), "up", EVERYONE))._replace(face="up"))
    return tuple(found)


def _as_played(game: Game, dispute: Dispute, form: RefereeForm) -> Game:
    """The game with the wild and dead cards that the players named in place of their rules."""
    played = game
    for hook in HOOKS:
        if rules := untold(game, hook, personal=False):
            played = as_told(played, hook, rules, getattr(dispute, hook) or "")
        if rules := untold(game, hook, personal=True):
            played = as_told(played, hook, rules, [getattr(it, hook) or "" for it in dispute.hands])
    if dispute.low and form["may_turn_low"]:
        played = replace(played, goal=goal_for_low(game))
    return played


def laid_out(game: Game, dispute: Dispute, form: RefereeForm) -> State:
    """The state just before hands are compared, with all that was put in as the last bets."""
    hands, serials, seats = dispute.hands, count(), len(dispute.hands)
    own = tuple(() if hand.folded else _own(game, hand, serials) for hand in hands)
    middle = _middle(game, dispute, form, serials)
    came_up = tuple(held for held in middle if held.label == BOARD)
    if form["came_up"]:
        came_up = _came_up(dispute.came_up or (), sum(own, came_up), serials)
    out = {held.serial: held.card for held in sum(own, middle + came_up)}
    deck = Counter(game.deck(seats)) - Counter(out.values())
    live = tuple(seat for seat, hand in enumerate(hands) if not hand.folded)
    bets = dispute.amounts if any(dispute.amounts) else (NOMINAL,) * seats
    played, stage = _as_played(game, dispute, form), deciding_stage(game, dispute)
    zeros = (0,) * seats
    state = seated(played, dispute.names, zeros, live, tuple(sorted(deck.elements())))._replace(
        brought=bets,
        status=tuple("in" if seat in live else "folded" for seat in range(seats)),
        bets=bets,
        hands=own,
        received=tuple(max((held.place + 1 for held in hand), default=0) for hand in own),
        middle=middle,
        came_up=came_up,
        seen=(EVERYONE,) * next(serials),
        declared=tuple((seat, hands[seat].declared) for seat in live if hands[seat].declared),
        series=Series(played.goal, 1, 0, zeros, zeros, 0) if game.many_deals else None,
        stage=stage,
    )
    step = game.plan[stage]
    return step.judged(state) if isinstance(step, Compare) else state
