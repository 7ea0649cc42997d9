"""Taking back the last action of a hand."""

from collections.abc import Mapping
from dataclasses import replace

from homegame.table import turns
from homegame.table.change import TableChange
from homegame.table.playing import log_turn, open_questions, pay
from homegame.table.state import LogTurn, Player, Table


def to_take_back(table: Table, players: Mapping[str, Player]) -> LogTurn | None:
    """The latest answer, unless something has happened since that cannot be undone."""
    hand, turn = table.hand, turns.last_action(table.play) if table.play else None
    if turn and table.play:
        latest = next(one for one in reversed(table.play.turns) if one.stored["replies"])
        if latest is not turn:  # The hand has gone on past an interval.
            return None
    if hand and turn and hand.net:
        # It ended the hand, which can reopen only while everyone is still here with their chips.
        for seat, id in enumerate(hand.people):
            short = (
                players[id].stack - hand.net[seat]
                < (turn.before.brought if turn.before else hand.stacks)[seat]
            )
            if seat not in hand.sitting_out and (short or id not in table.seats):
                return None
    return turn


def take_back(change: TableChange, turn: LogTurn) -> None:
    table, hand = change.table, change.table.hand
    assert hand and table.play and turn.before
    if hand.net:
        pay(change, hand, -1)
        change.enter("playing")
    table.hand = replace(hand, take_backs=hand.take_backs + 1, net=None, contested=False)
    table.play = turns.undo(table.play)
    change.undone.append(table.id)
    table.asks, table.interval = (), None
    log_turn(change, turns.note("take-back", turn.seat))
    open_questions(change, turn.before, change.now)
