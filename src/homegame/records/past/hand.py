"""A stored hand: its views step by step, and its exports."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from homegame.engine import (
    EVERYONE,
    Answer,
    Dealt,
    Fact,
    Game,
    State,
    View,
    Views,
    advance,
    reply_from_json,
    sees,
    start,
    tell,
)
from homegame.engine.view_types import SeenFact
from homegame.errors import GameError
from homegame.games import game_from_spec
from homegame.records.past.public_copy import PUBLIC
from homegame.records.past.replayer import empty_table
from homegame.records.past.rerun import rerun, stored_facts
from homegame.records.past.transcript import StoredTurn, Transcript
from homegame.records.past.views import replayed_views
from homegame.records.phh.export import export_phh
from homegame.records.scripts.export import export_script


class _Today(NamedTuple):
    states: list[State]
    replies: list[Answer | Dealt]


def _hands_named(facts: Iterable[Fact]) -> list[object]:
    """A rule may have changed what a hand is worth and yet leave the same winner."""
    return [fact.data.get("hand") for fact in facts if fact.code == "showdown"]


def _opened(fact: Fact, seat: int) -> Fact:
    """The fact with the cards face up that it brings to `seat`'s hand or takes from it."""
    if fact.kind not in ("deal", "take", "discard", "pass") or seat not in (fact.seat, fact.to):
        return fact
    cards = (
        (card, EVERYONE if sees(audience, seat) else audience) for card, audience in fact.cards
    )
    return fact._replace(cards=tuple(cards))


class PastHand:
    """`data` is a hand's record: `summary`, `spec`, `names`, `stacks`, `sitting_out` and `turns`.

    Its facts are the truth, and are all that views and exports need. Where today's rules
    reproduce those facts, they add what only rules can: hints, odds and a script that replays.
    A `seat` is the one whose private cards may be shown, or `None` for a spectator.
    """

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._data = data
        self._voided: bool = data["summary"]["voided"]
        self._seating = data["names"], data["stacks"], data["sitting_out"]
        self._turns = [
            StoredTurn([reply_from_json(reply) for reply in turn["replies"]], stored_facts(turn))
            for turn in data["turns"]
        ]
        facts = (fact for turn in self._turns for fact in turn.facts)
        name = data["summary"]["name"]
        self._table = empty_table(data["spec"], name, data["names"], data["stacks"], facts)

    @cached_property
    def _game(self) -> Game | None:
        try:
            return game_from_spec(self._data["spec"])
        except Exception:  # A plugin may have gone, or be broken in any way.
            return None

    @cached_property
    def _today(self) -> _Today | None:
        if not self._game or self._data.get(PUBLIC):
            return None
        today = _Today([], [])
        try:
            state, opening = start(self._game, *self._seating)
            for turn, stored in zip(self._data["turns"], self._turns, strict=True):
                state, replies, facts = rerun(state, turn, None if today.states else opening)
                if _hands_named(facts) != _hands_named(stored.facts):
                    return None
                today.states.append(state)
                today.replies.extend(replies)
        except Exception:  # As above.
            return None
        return today if state.result or self._voided else None

    @property
    def states(self) -> list[State] | None:
        """The engine's state after each turn; `None` if today's rules play the hand otherwise."""
        return self._today.states if self._today else None

    def moves(self) -> Iterator[tuple[State, Answer]]:
        """Each answer and the state that it was given in; none if today's rules differ."""
        if self._game and self._today:
            state, _ = start(self._game, *self._seating)
            for reply in self._today.replies:
                if isinstance(reply, Answer):
                    yield state, reply
                state, _ = advance(state, reply)

    @property
    def has_phh(self) -> bool:
        return bool(self._game and self._game.phh)

    def facts(self, seat: int | None) -> list[list[SeenFact]]:
        """What `seat` was told at each turn."""
        return [tell(turn.facts, self._table.names, seat) for turn in self._turns]

    def views(self, seat: int | None) -> list[View]:
        """What `seat` saw after each turn."""
        if self.states is None:
            return self._views_from_facts(seat, first=0)
        found, views = [], None
        for state in self.states:
            views = Views(state, views)
            found.append(views.of(seat))
        return found

    def last_view(self, seat: int | None) -> View:
        """How the hand ended for `seat`. It is quick, since no rule is run."""
        return self._views_from_facts(seat, first=len(self._turns) - 1)[0]

    def _views_from_facts(self, seat: int | None, first: int) -> list[View]:
        played = [at for at, turn in enumerate(self._turns) if turn.replies]
        ended = None if self._voided else max(played, default=0)
        facts, result = [turn.facts for turn in self._turns], self._data.get("result")
        return list(replayed_views(self._table, facts, ended, result, seat, first))

    def opened(self, seat: int | None) -> list[tuple[list[SeenFact], View]]:
        """A spectator's facts and view at each turn, with the cards that `seat` saw in its hand.

        Nothing else that only `seat` knew is in them, such as a card that a rival showed it.
        """
        views = self.views(None)
        if seat is None:
            return list(zip(self.facts(None), views, strict=True))
        steps: list[tuple[list[SeenFact], View]] = []
        for turn, view, own in zip(self._turns, views, self.views(seat), strict=True):
            seats = [*view["seats"]]
            seats[seat] = {**seats[seat], "cards": own["seats"][seat]["cards"]}
            facts = tell((_opened(it, seat) for it in turn.facts), self._table.names, None)
            steps.append((facts, {**view, "seats": seats}))
        return steps

    def script(self, seat: int | None) -> str:
        if not (self._game and self._today):
            return Transcript(self._table, self._turns, seat).script(voided=self._voided)
        after = [fact for turn in self._turns if not turn.replies for fact in turn.facts]
        replies = self._today.replies
        return export_script(
            self._game, *self._seating, replies, seat, voided=self._voided, after=after
        )

    def phh(self, seat: int | None) -> str:
        """Raises `GameError` for a hand that the format cannot describe."""
        if not self._game:
            raise GameError("PHH has no way to describe this game. Use a hand script.")
        if self._today:
            return export_phh(self._game, *self._seating, self._today.replies, seat)
        return Transcript(self._table, self._turns, seat).phh(self._game)
