"""A finished hand as one viewer saw it: step by step, with odds, and as a file."""

from typing import Literal

from homegame.blocks import real_chips
from homegame.engine import State
from homegame.group.state import Actor, Group, who
from homegame.language import tr
from homegame.odds import Odds, is_quick, seat_odds
from homegame.records.past import PUBLIC, PastHand
from homegame.table.errors import RefusedError
from homegame.table.records import rules_of
from homegame.table.state import Json


def private_seat(data: Json, group: Group, actor: Actor) -> int | None:
    """The seat whose private cards this viewer may see."""
    me = who(group, actor)
    if me is None or me not in data["people"] or data.get(PUBLIC):
        return None
    if group.people[me].sees_from > data.get("serial", data["summary"]["number"]):
        return None
    seat: int = data["people"].index(me)
    # In an imported hand, a seat whose cards the log lacks holds stand-ins.
    real = seat in data.get("known_seats", (seat,))
    return seat if real and seat not in data["sitting_out"] else None


def rules_in_words(hand: PastHand, data: Json) -> list[str]:
    """Today's words can be translated, but only hold if today's rules play it the same."""
    return data["rules"] if hand.states is None else rules_of(data["spec"])


def tell_hand(data: Json, group: Group, actor: Actor) -> Json:
    seat, hand = private_seat(data, group, actor), PastHand(data)
    steps = zip(hand.facts(seat), hand.views(seat), strict=True)
    return {
        **{key: data[key] for key in ("summary", "people", "names")},
        "rules": rules_in_words(hand, data),
        "seat": seat,
        "phh": hand.has_phh,
        "rules_differ": hand.states is None,
        "moved": bool(data.get(PUBLIC)),
        "real_chips": bool(data["spec"].get(real_chips.SPEC_KEY)),
        "steps": [{"facts": facts, "view": view} for facts, view in steps],
    }


def rough_odds(state: State, seat: int | None) -> Odds:
    """Auctions and the like are played out in the engine, which makes a trial far dearer."""
    return seat_odds(state, seat, 20_000 if state.result or is_quick(state) else 300, 0)


def hand_odds(data: Json, group: Group, actor: Actor, step: int) -> Json:
    """Everyone's chances at one step, from the cards that the viewer had seen by then."""
    if not 0 <= step < len(data["turns"]):
        raise RefusedError(tr("This hand has steps 0 to {last}.", last=len(data["turns"]) - 1))
    if (states := PastHand(data).states) is None:
        raise RefusedError(
            tr("Today's rules play this hand otherwise, so there are no odds for it.")
        )
    odds = rough_odds(states[step], private_seat(data, group, actor))
    equity = [float(share) for share in odds.equity]
    figures = {"equity": equity, "wins": list(odds.wins), "ties": list(odds.ties)}
    return {**figures, "trials": odds.trials, "error": odds.error, "policy": odds.policy}


def coach(data: Json, group: Group, actor: Actor) -> list[Json]:
    """Advice on the viewer's own decisions, each with the step at which it was open."""
    from homegame.bots.coach import review  # Loads NumPy.

    seat, hand = private_seat(data, group, actor), PastHand(data)
    if seat is None or hand.states is None:
        return []
    steps = {state.answered[seat]: step for step, state in enumerate(hand.states)}
    return [{**it, "step": steps.get(it["turn"], 0)} for it in review(hand.moves(), seat)]


def export_hand(
    data: Json, group: Group, actor: Actor, form: Literal["script", "phh"]
) -> tuple[str, str]:
    """A file name, and the viewer's copy of the hand."""
    if data["spec"].get(real_chips.SPEC_KEY):
        raise RefusedError(tr("A hand played with real chips has no bets to write to a file."))
    if data.get(PUBLIC):
        raise RefusedError(tr("This hand came from another server without its hidden cards."))
    seat, hand = private_seat(data, group, actor), PastHand(data)
    text = hand.phh(seat) if form == "phh" else hand.script(seat)
    return f"hand-{data['summary']['number']}.{'phh' if form == 'phh' else 'toml'}", text
