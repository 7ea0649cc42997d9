"""The records of a log's hands, made as a table makes those of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from homegame.engine import EVERYONE, Answer, Dealt, Fact, State
from homegame.group.imports.choices import Choices
from homegame.group.imports.hands.reading import hands_in
from homegame.records.logs.hand import LoggedHand
from homegame.records.logs.playing import LogReplay, play_logged
from homegame.table.records import HandRecord, record_hand
from homegame.table.state import Called, GameCall, LogTurn, Play, Table, TableHand
from homegame.table.turns import make_turn, show_turn


class HandPlace(NamedTuple):
    """Where one hand of the file goes."""

    index: int  # type: ignore[assignment]
    number: int
    night: int
    at: float
    people: Sequence[str]


def hand_records(
    data: bytes, choices: Choices, places: Sequence[HandPlace], serial: int
) -> list[HandRecord]:
    """`serial` is the group's latest hand: who takes a seat over after it sees no cards."""
    hands, _ = (hands_in(data, choices) if places else None) or ([], "")
    records = []
    for place in places:
        hand = hands[place.index]
        assert isinstance(hand, LoggedHand)
        records.append(_record(play_logged(hand), place, serial))
    return records


def _record(replay: LogReplay, place: HandPlace, serial: int) -> HandRecord:
    state, logged = replay.state, replay.hand
    game = state.game
    hand = TableHand(
        place.number, place.at, tuple(place.people), state.names, state.brought, (), net=state.net
    )
    called = Called(GameCall(game.id, str(game.name), {}), game.spec, game.max_players, False)
    record = record_hand(Table("", hand=hand, called=called, play=_play(replay)))
    summary = {**record.summary, "night": place.night, "chips": {}}
    # The other seats hold stand-ins, which even their own players must not take for real cards.
    known = [seat for seat, player in enumerate(replay.players) if all(logged.dealt[player])]
    data = {**record.data, "summary": summary, "known_seats": known, "serial": serial}
    return HandRecord(place.number, summary, data)


def _play(replay: LogReplay) -> Play:
    """A turn is an answer with the cards that followed it. Then come cards shown by choice."""
    steps: list[tuple[list[Fact], list[Answer | Dealt]]] = [([*replay.moments[0].facts], [])]
    for reply, moment in zip(replay.replies, replay.moments[1:], strict=True):
        if isinstance(reply, Answer):
            steps.append(([], []))
        steps[-1][0].extend(moment.facts)
        steps[-1][1].append(reply)
    turns: list[LogTurn] = [make_turn(facts, replies) for facts, replies in steps]
    state: State = replay.state
    for seat, player in enumerate(replay.players):
        shown = replay.hand.shown.get(player, ())
        hidden = [(at, it) for at, it in enumerate(state.hands[seat]) if it.audience != EVERYONE]
        if positions := [at for at, it in hidden if it.card in shown and not replay.is_unknown(it)]:
            state, turn = show_turn(state, seat, positions)
            turns.append(turn)
    return Play(state, tuple(turns))
