"""What is kept of a hand once it is over."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from homegame.engine import Game, view
from homegame.errors import HomegameError
from homegame.games import game_from_spec
from homegame.language import joined, to_stored, tr
from homegame.table.figures import hand_figures
from homegame.table.state import Json, Table


class HandRecord(NamedTuple):
    """A later record with the same number replaces an earlier one."""

    number: int
    summary: Json
    """Small, and holds no secret."""
    data: Json
    """Holds every card that was dealt. Only `history` may turn it into something to send."""


def winnings(nets: Iterable[tuple[str, int]]) -> str:
    """Such as "Ann +12, Bob +3.", from each player's name and result."""
    winners = [tr("{name} +{chips:,}", name=name, chips=net) for name, net in nets if net > 0]
    return joined([joined(winners, ", "), "."], "") if winners else tr("Everyone broke even.")


def rules_of(spec: Json) -> list[str]:
    """A stored game's rules in words, or none if it can no longer be built."""
    try:
        return list(_explained(game_from_spec(spec)))
    except HomegameError:
        return []


@lru_cache(maxsize=64)
def _explained(game: Game) -> list[str]:
    return game.explain()


def record_hand(table: Table, voided: str | None = None) -> HandRecord:
    hand, called, play = table.hand, table.called, table.play
    assert hand and called and play
    net = hand.net or (0,) * len(hand.people)
    summary = {
        "number": hand.number,
        "at": hand.at,
        "game": called.call.game,
        "name": called.call.name,
        "dealer": hand.people[-1],
        "voided": voided is not None,
        "text": to_stored(voided) if voided else str(winnings(zip(hand.names, net, strict=True))),
        "figures": hand_figures(hand.people, play),
        "net": {
            id: net[seat] for seat, id in enumerate(hand.people) if seat not in hand.sitting_out
        },
    }
    if play.state and play.state.result and not play.state.game.has_chips:
        won = {seat for share in play.state.result.pots[0].shares for seat, _ in share.winners}
        summary["took"] = [hand.people[seat] for seat in sorted(won)]
    data = {
        "spec": called.spec,
        "rules": list(map(str, rules_of(called.spec))),
        "people": list(hand.people),
        "names": list(hand.names),
        "stacks": list(hand.stacks),
        "sitting_out": list(hand.sitting_out),
        "turns": [turn.stored for turn in play.turns],
        # With what each wild card stood for, which no fact says.
        "result": play.state and view(play.state, None)["result"],
    }
    return HandRecord(hand.number, summary, data)
