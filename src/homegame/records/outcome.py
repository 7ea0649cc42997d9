"""What came of replaying one hand, and how that differs from what its record expects."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from homegame.engine.result import Award
from homegame.errors import GameError, HomegameError
from homegame.records.logs.hand import LoggedHand
from homegame.records.replay import ActionError, RecordReplay
from homegame.records.story import signed, story


@dataclass
class Outcome:
    """What came of one hand: a replay, or else an error."""

    label: str = ""
    """Its header, in a file of several hands."""
    about: str = ""
    replay: RecordReplay | None = None
    error: HomegameError | None = None
    scale: int = 1
    notes: list[str] = field(default_factory=list)
    unmet: str = ""
    """How it differs from what the file expects."""
    ok: bool = False
    viewer: int | None = None
    """The seat whose hidden cards the record has, if it does not have everyone's."""
    logged: LoggedHand | None = None
    """The hand as a site's log has it, if it came from one."""

    def finished(self) -> RecordReplay:
        """The replay of a hand that is fit to be written again. Raises `GameError` for another."""
        if not (self.ok and self.replay and self.replay.state.result):
            raise GameError("It did not replay to its end as recorded.")
        return self.replay

    def story(self) -> list[str]:
        replay = self.error.replay if isinstance(self.error, ActionError) else self.replay
        return story(replay, self.scale) if replay else []

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {}
        if self.replay:
            state = self.replay.state
            net = [
                chips / self.scale if chips % self.scale else chips // self.scale
                for chips in state.net
            ]
            data = {"game": state.game.id, "players": list(state.names), "net": net}
            data["finished"] = state.result is not None
            if self.replay.voided:
                data["voided"] = True
        if self.error:
            data["error"] = str(self.error)
        if isinstance(self.error, ActionError):
            data["action"] = self.error.number
        extras = {"unmet": self.unmet, "notes": self.notes, "hand": self.label}
        return {**data, "ok": self.ok, **{key: value for key, value in extras.items() if value}}


def differences(expected: Mapping[int, int | Decimal], replay: RecordReplay, scale: int) -> str:
    net = replay.state.net
    return "; ".join(
        f"{replay.names[seat]} nets {signed(net[seat], scale)}, not {signed(chips, scale)}"
        for seat, chips in expected.items()
        if chips != net[seat]
    )


def odd_chips(pots: Sequence[Award], chip: int) -> Counter[int]:
    """For each seat, the most that it could gain or lose by odd chips of this size."""
    odd: Counter[int] = Counter()
    for pot in pots:
        between_halves = pot.amount % (chip * len(pot.shares))
        for share in pot.shares:
            for seat, _ in share.winners:
                odd[seat] += between_halves + share.amount % (chip * len(share.winners))
    return odd
