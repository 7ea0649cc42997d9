"""Writing a casino hand in the Poker Hand History format."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

import tomli_w

from homegame.blocks.steps.betting_round import Turn
from homegame.blocks.steps.showing import showing_order
from homegame.engine import Answer, Dealt, Game, State
from homegame.errors import GameError
from homegame.records.phh.reading import required_fields
from homegame.records.viewer_copy import Viewer, ViewerCopy

_VERBS = {
    **{"post": "pb", "fold": "f", "check": "cc", "call": "cc", "bet": "cbr", "raise": "cbr"},
    **{"stand": "sd", "discard": "sd", "muck": "sm", "reveal": "sm"},
}


def export_phh(
    game: Game,
    names: Sequence[str],
    stacks: Sequence[int],
    sitting_out: Collection[int],
    replies: Sequence[Answer | Dealt],
    seat: Viewer = "all",
) -> str:
    """The hand as a `.phh` file; `seat` is as for `export_script`. Those sitting out are left out.

    Raises `GameError` for a game that the format has no way to describe.
    """
    copy = ViewerCopy(game, names, stacks, sitting_out, replies, seat)
    return tomli_w.dumps(hand_fields(game, copy.first, copy.last, _actions(copy)), indent=2)


def player_labels(table: State) -> dict[int, str]:
    """What the actions call each seat that was dealt in: p1, p2 and so on."""
    seats = [at for at, status in enumerate(table.status) if status != "sitting-out"]
    return {at: f"p{number}" for number, at in enumerate(seats, 1)}


def hand_fields(game: Game, first: State, last: State, actions: Iterable[str]) -> dict[str, Any]:
    seats = list(player_labels(first))
    return {
        **game_fields(game, seats),
        "starting_stacks": [first.brought[at] for at in seats],
        "actions": list(actions),
        "players": [first.names[at] for at in seats],
        "finishing_stacks": [last.stacks[at] for at in seats],
    }


def game_fields(game: Game, seats: Sequence[int]) -> dict[str, Any]:
    """The fields that give a game's variant and stakes, with these seats dealt in."""
    if not (variant := game.phh):
        raise GameError(f"PHH has no variant for {game.name} as called. Use a hand script.")
    options, players = game.options, len(seats)

    def one_each(amounts: Sequence[int]) -> list[int]:
        return [*amounts, *[0] * players][:players]

    antes = one_each(options["antes"] or [options["ante"]] * players)
    blinds = list(options.get("blinds", ()))
    if not options.get("small_blind", True):
        blinds = blinds[1:] if players > 2 else [0, *blinds[1:]]
    blinds, posts = one_each(blinds), dict(enumerate(options.get("posts", ())))
    for at, seat in enumerate(seats[::-1] if players == 2 else seats):
        if posts.get(seat) and blinds[at]:
            raise GameError("In PHH nobody posts two blinds. Use a hand script.")
        blinds[at] -= posts.get(seat, 0)
    known = {**options, "blinds_or_straddles": blinds, "min_bet": options["small_bet"]}
    if options.get("bring_in", 0) >= options["small_bet"]:
        raise GameError("In PHH the bring-in is less than the small bet. Use a hand script.")
    if not (any(antes) or any(blinds) or "bring_in" in options):
        raise GameError("In PHH a hand has an ante, a blind or a bring-in. Use a hand script.")
    return {
        "variant": variant,
        "ante_trimming_status": not options["dead_antes"],
        "antes": antes,
        **{field: known[field] for field in required_fields(variant)},
    }


def _actions(copy: ViewerCopy) -> Iterator[str]:
    players = player_labels(copy.first)
    for dealing, steps in groupby(copy.steps, key=lambda step: isinstance(step.reply, Dealt)):
        street: dict[tuple[int, int | None], str] = {}
        for state, reply, _ in steps:
            if isinstance(reply, Answer):
                yield _answer(copy, state, reply, players)
                continue
            for to, card in copy.dealt(state, reply):
                street[state.stage, to] = street.get((state.stage, to), "") + card
        for (_, to), cards in street.items() if dealing else ():
            yield f"d db {cards}" if to is None else f"d dh {players[to]} {cards}"
    last = copy.last
    options = last.game.options
    if last.result and len(last.live) > 1 and (options["show_in_order"] or not options["mucking"]):
        for seat in showing_order(last) if options["show_in_order"] else last.live:
            shown = () if seat in last.mucked else last.hands[seat]
            yield f"{players[seat]} sm {''.join(map(copy.written, shown))}".strip()


def _answer(copy: ViewerCopy, state: State, answer: Answer, players: dict[int, str]) -> str:
    seat = next(asked.seat for asked in state.questions if asked.id == answer.question)
    hand = state.hands[seat]
    cards = hand if answer.move == "reveal" else [hand[at] for at in answer.picks]
    verb, _, size = answer.move.partition(" ")
    detail = size or _full_amount(state, seat, answer) or "".join(map(copy.written, cards))
    return f"{players[seat]} {_VERBS[verb]} {detail}".strip()


def _full_amount(state: State, seat: int, answer: Answer) -> int | None:
    """A raise that is short because nobody could call more is written as the full one.

    Other readers refuse the short one, and the excess goes back to its owner anyway.
    """
    turn = state.agenda[0]
    if answer.amount is None or not isinstance(turn, Turn):
        return None
    return max(answer.amount, min(turn.action.full_raise, state.stacks[seat] + state.bets[seat]))
