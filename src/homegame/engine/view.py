"""A hand as one seat sees it. Each field is built on purpose; nothing is copied wholesale."""

from collections.abc import Sequence
from functools import lru_cache

from homegame.cards import Card, rank_letter
from homegame.engine.audience import bit_of, sees
from homegame.engine.game import Goal
from homegame.engine.hands import Readings, best_of, readings
from homegame.engine.pots import pots
from homegame.engine.protocols import Wild
from homegame.engine.questions import Move, Question
from homegame.engine.result import Result
from homegame.engine.seen import (
    SeenCard,
    SeenGroup,
    SeenMove,
    SeenPlace,
    SeenPlayed,
    SeenQuestion,
    SeenResult,
    SeenSeat,
    View,
)
from homegame.engine.state import BOARD, Cards, State
from homegame.engine.wilds import is_wild, wild_words, wilds
from homegame.ranking import NO_HAND, Played


def view(state: State, seat: int | None) -> View:
    """What `seat` may know of the hand now. `None` is a spectator."""
    game = state.game
    player = seat if seat in state.live else None
    own = wilds(state, player, () if player is None else state.visible(player, player))
    # Unless a rule is personal, what is wild for the viewer is wild for everyone.
    shared = None if any(rule.personal for rule in game.hooks["wild"]) else own
    waiting = {question.seat for question in state.questions if not question.standing}
    return {
        "game": game.id,
        "name": game.name,
        "seat": seat,
        "seats": [_seat(state, at, seat, at in waiting, shared) for at in range(len(state.names))],
        "middle": _middle(state, seat, own),
        "pots": []
        if state.result
        else [{"amount": pot.amount, "seats": list(pot.seats)} for pot in pots(state)],
        "wild": [{"what": wild_words(w), "why": w.why, "private": w.private} for w in own],
        "best": "" if player is None else _best(state, player),
        "stages": [title for _, title in game.stages],
        "stage": max(0, sum(at <= state.stage for at, _ in game.stages) - 1),
        "topic": state.questions[0].topic if state.questions else "",
        "questions": [_question(state, q) for q in state.questions if q.seat == seat],
        "result": state.result and _result(state, state.result),
    }


def _cards(cards: Cards, viewer: int | None, active: Sequence[Wild]) -> list[SeenCard]:
    bit = bit_of(viewer)
    return [
        {"card": held.card.text, "face": held.face, "wild": bool(active) and is_wild(held, active)}
        if held.audience & bit
        else {"card": None, "face": held.face, "wild": False}
        for held in cards
    ]


def _seat(
    state: State, seat: int, viewer: int | None, waiting: bool, active: Sequence[Wild] | None
) -> SeenSeat:
    status = state.status[seat]
    if status == "in" and not state.stacks[seat] and not state.result:
        status = "all-in"
    shown = state.result and all(sees(held.audience, None) for held in state.hands[seat])
    gone = status == "folded" and seat != viewer and not shown
    if status == "folded":
        active = ()
    elif active is None:
        active = wilds(state, seat, state.visible(seat, viewer))
    return {
        "name": state.names[seat],
        "stack": state.stacks[seat],
        "bet": state.bets[seat],
        "status": status,
        "cards": [] if gone else _cards(state.hands[seat], viewer, active),
        "waiting": waiting,
        "note": state.notes[seat],
    }


def _middle(state: State, viewer: int | None, active: Sequence[Wild]) -> list[SeenGroup]:
    groups: dict[str, list[SeenPlace]] = {}
    for held, seen in zip(state.middle, _cards(state.middle, viewer, active), strict=True):
        cards = groups.setdefault(held.label, [])
        at, layout = len(cards), state.game.layout if held.label == BOARD else ()
        x, y, label = layout[at] if at < len(layout) else (at, 0, "")
        cards.append({**seen, "x": x, "y": y, "label": label})
    return [{"label": label, "cards": cards} for label, cards in groups.items()]


def _best(state: State, seat: int) -> str:
    cards = state.visible(seat, seat)
    if not cards:
        return ""
    return _named(tuple(readings(state, seat, cards)), state.game.goal)


@lru_cache(maxsize=2048)
def _named(ways: tuple[Readings, ...], goal: Goal) -> str:
    """Cached, since a seat is sent many views between changes to its cards."""
    hands = [(way, best_of(ways, order)) for way, order in goal.ways]
    return "; ".join(
        f"{way}: {hand.name}" if way else hand.name for way, hand in hands if hand.score != NO_HAND
    )


def _question(state: State, question: Question) -> SeenQuestion:
    return {
        "id": question.id,
        "topic": question.topic,
        "prompt": question.prompt,
        "standing": question.standing,
        "moves": [_move(state, question.seat, move) for move in question.moves],
    }


def _move(state: State, seat: int, move: Move) -> SeenMove:
    # An amount counts what the seat has already put up in this round; a choice's cost does not.
    everything = state.stacks[seat] + (state.bets[seat] if move.kind == "amount" else 0)
    return {
        "id": move.id,
        "label": move.label,
        "kind": move.kind,
        "least": move.least,
        "most": move.most,
        "cards": [str(card) if card else None for card in move.cards],
        "counts": list(move.counts),
        "locked": list(move.locked),
        "target": move.target,
        "all_in": everything if 0 < everything <= move.most else None,
    }


def _result(state: State, result: Result) -> SeenResult:
    return {
        "net": list(state.net),
        "hands": [
            {
                "seat": hand.seat,
                "way": hand.way,
                "name": hand.ranked.name,
                "cards": [seen_played(played) for played in hand.ranked.cards],
            }
            for hand in sorted(result.hands, key=lambda hand: (hand.way, -hand.ranked.score))
        ],
        "pots": [
            {
                "name": pot.name,
                "amount": pot.amount,
                "seats": list(pot.seats),
                "shares": [
                    {"name": name, "amount": amount, "winners": list(winners), "why": why}
                    for name, amount, winners, why in pot.shares
                ],
            }
            for pot in result.pots
        ],
    }


def seen_played(played: Played) -> SeenPlayed:
    plays_as = None
    if played.wild and played.suit is not None:
        plays_as = str(Card.of(played.rank, played.suit))
    elif played.wild or played.cards[0].rank != (played.rank - 2) % 13 + 2:
        plays_as = rank_letter(played.rank)
    return {"cards": list(map(str, played.cards)), "plays_as": plays_as, "wild": played.wild}
