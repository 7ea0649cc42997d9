"""What a finished hand adds to each player's statistics. Only what a spectator saw goes in."""

from collections.abc import Iterator, Sequence

from homegame.engine import State, sees
from homegame.language import to_stored
from homegame.ranking import Category, Poker, Ranked
from homegame.records.past import stored_facts
from homegame.table import turns
from homegame.table.state import Json, Play

_BY_CHOICE = {"bet": "raised", "raise": "raised", "call": "called"}
_AT_SHOWDOWN = {"showdown": "showed", "muck": "mucked"}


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
