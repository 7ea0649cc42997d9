"""What is kept of a hand once it is over, and what it adds to each player's statistics."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from homegame.engine import Game, State, sees, view
from homegame.errors import HomegameError
from homegame.games import game_from_spec
from homegame.language import joined, to_stored, tr
from homegame.ranking import Category, Poker, Ranked
from homegame.records.past import stored_facts
from homegame.table import turns
from homegame.table.state import Json, Play, Table

_BY_CHOICE = {"bet": "raised", "raise": "raised", "call": "called"}
_AT_SHOWDOWN = {"showdown": "showed", "muck": "mucked"}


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


def hand_figures(people: Sequence[str], play: Play) -> Json:
    """The pot, and for each person what they `did`, `won` and showed, as a spectator saw it."""
    each: dict[str, Json] = {id: {"did": [], "won": 0} for id in people}
    for fact in (fact for turn in play.turns for fact in turn.facts):
        if fact.seat is None or not sees(fact.audience, None):
            continue
        own = each[people[fact.seat]]
        did = _AT_SHOWDOWN.get(fact.code) or _BY_CHOICE.get(fact.kind)
        own["did"] += [did] if did and did not in own["did"] else []
        own["won"] += (fact.amount or 0) if fact.kind == "win" else 0
    state = play.state
    # A high poker hand can be set beside that of any game, and a low only beside its own kind.
    if state and (high := state.game.goal.high):
        for seat, ranked in _shown(state, high):
            if ranked.category <= Category.FIVE_OF_A_KIND:
                worth = [int(ranked.category), *(played.rank for played in ranked.cards)]
                each[people[seat]]["hand"] = _figure(ranked, worth)
    if state and (low := state.game.goal.low):
        kind = f"{low.size} {low.aces} {low.straights} {low.badugi} {low.short_deck}"
        for seat, ranked in _shown(state, low.plain):
            if ranked.category in (Category.LOW, Category.BADUGI):
                each[people[seat]]["low"] = {**_figure(ranked, [ranked.score]), "kind": kind}
    mucks = sum("mucked" in own["did"] for own in each.values())
    return {"pot": sum(own["won"] for own in each.values()), "people": each, "mucks": mucks}


def _shown(state: State, ranking: Poker) -> Iterator[tuple[int, Ranked]]:
    """Each seat that showed a hand for a share with this ranking, and that hand."""
    ways = [share.name for share in state.game.goal.shares if share.ranking.plain == ranking]
    hands = state.result.hands if state.result else ()
    return ((seat, ranked) for seat, way, ranked in hands if way in ways)


def _figure(ranked: Ranked, worth: list[int]) -> Json:
    wild = any(played.wild for played in ranked.cards)
    return {"name": to_stored(ranked.name), "worth": worth, "wild": wild}


def went_to_showdown(figures: Json, person: str) -> bool:
    """Whether they showed, or mucked, or won a showdown at which everyone else mucked."""
    own = figures["people"][person]
    return bool({"showed", "mucked"} & {*own["did"]} or (own["won"] and figures.get("mucks")))


def with_mucks(figures: Json, data: Json) -> Json:
    """Figures of format 2, which left mucks out, completed from the hand's stored facts."""
    facts = (fact for turn in data["turns"] for fact in stored_facts(turn))
    mucked = {data["people"][fact.seat] for fact in facts if fact.code == "muck"}
    each = {
        id: {**own, "did": [*own["did"], "mucked"]} if id in mucked else own
        for id, own in figures["people"].items()
    }
    return {**figures, "people": each, "mucks": len(mucked)}


def stored_figures(data: Json) -> Json:
    """The figures of a stored hand whose summary has none, as format 1's have not."""
    first, *rest = data["turns"]
    play = turns.begin_again(
        data["spec"], data["names"], data["stacks"], data["sitting_out"], first
    )
    for stored in rest:
        play = turns.run_again(play, stored)
    return hand_figures(data["people"], play)
