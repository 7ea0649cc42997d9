"""A hand as a list of turns: making them, running them again, and taking one back.

A stored turn holds `replies` (an answer and the cards that followed), `facts`, and perhaps the seat
that has `shown` its cards, or those `at` some positions.
One without replies is a note, such as a time-out.
"""

from collections.abc import Sequence

from homegame.engine import (
    EVERYONE,
    Answer,
    Dealt,
    Fact,
    State,
    fact_to_json,
    remark,
    reply_to_json,
    show_cards,
    start,
)
from homegame.games import game_from_spec
from homegame.records.past import rerun, stored_facts
from homegame.table.state import Json, LogTurn, Play


def make_turn(
    facts: Sequence[Fact], replies: Sequence[Answer | Dealt] = (), before: State | None = None
) -> LogTurn:
    stored = {"replies": list(map(reply_to_json, replies)), "facts": list(map(fact_to_json, facts))}
    return LogTurn(stored, tuple(facts), before, _answered_by(before, replies))


def note(text: str, seat: int | None = None) -> LogTurn:
    """A turn that only says something. `text` is a fact's code, or a message."""
    return make_turn([remark(text, seat)])


def _answered_by(before: State | None, replies: Sequence[Answer | Dealt]) -> int | None:
    if before and replies and isinstance(first := replies[0], Answer):
        return next(asked.seat for asked in before.questions if asked.id == first.question)
    return None


def begin_again(
    spec: Json, names: Sequence[str], stacks: Sequence[int], out: Sequence[int], stored: Json
) -> Play:
    """A hand after its first stored turn."""
    try:
        state, facts = start(game_from_spec(spec), names, stacks, out)
        return _rerun(Play(state), stored, facts)
    except Exception:  # Whatever an upgrade broke, the table must still load.
        return _lost(Play(None), stored)


def run_again(play: Play, stored: Json) -> Play:
    """The hand after one more stored turn. Its state is `None` if the facts no longer match."""
    if play.state is None:
        return _lost(play, stored)
    try:
        return _rerun(play, stored)
    except Exception:  # As above.
        return _lost(play, stored)


def _rerun(play: Play, stored: Json, opening: Sequence[Fact] | None = None) -> Play:
    assert play.state
    state, replies, _ = rerun(play.state, stored, opening)
    before = play.state if stored["replies"] else None
    turn = LogTurn(stored, stored_facts(stored), before, _answered_by(before, replies))
    return Play(state, (*play.turns, turn))


def _lost(play: Play, stored: Json) -> Play:
    return Play(None, (*play.turns, LogTurn(stored, stored_facts(stored))))


def last_action(play: Play) -> LogTurn | None:
    """The latest answer, if it can be taken back: nothing has been revealed by it or since."""
    for turn in play.turns[::-1]:
        if any(fact.reveals or fact.tells for fact in turn.facts):
            break
        if turn.seat is not None:
            return turn
    return None


def undo(play: Play) -> Play:
    """The hand without its latest answer."""
    at = max(at for at, turn in enumerate(play.turns) if turn.stored["replies"])
    before = play.turns[at].before if play.state else None
    return Play(before, play.turns[:at] + play.turns[at + 1 :])


def has_secrets(state: State, seat: int) -> bool:
    return any(held.audience != EVERYONE for held in state.hands[seat])


def show_turn(state: State, seat: int, at: Sequence[int] | None = None) -> tuple[State, LogTurn]:
    state, facts = show_cards(state, seat, at)
    turn = make_turn([fact._replace(reveals=True) for fact in facts])
    some = {} if at is None else {"at": list(at)}
    return state, turn._replace(stored={**turn.stored, "shown": seat, **some})
