"""A replayed hand as lines of text, with every recorded card face up."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import groupby

from homegame.engine import EVERYONE, Fact, State
from homegame.engine.telling import in_sentence, with_words
from homegame.engine.view import seen_played
from homegame.engine.view_words import five_cards
from homegame.language import listed
from homegame.records.replay import RecordReplay


def in_units(chips: int | Decimal, scale: int) -> str:
    """Chips in a file's own units, of which `scale` make one."""
    amount = Decimal(chips) / scale
    return f"{amount.normalize():f}" if scale == 1 or amount % Decimal("0.01") else f"{amount:.2f}"


def signed(chips: int | Decimal, scale: int) -> str:
    return "+" * (chips > 0) + in_units(chips, scale)


def hand_lines(state: State, seat: int) -> list[str]:
    """The cards that made each of a seat's shown hands."""
    return [
        f"  {hand.way.capitalize() or 'Plays'}: {five_cards(map(seen_played, hand.ranked.cards))}"
        for hand in (state.result.hands if state.result else ())
        if hand.seat == seat and hand.ranked.cards
    ]


def story(replay: RecordReplay, scale: int = 1) -> list[str]:
    state, names = replay.state, replay.names
    lines = [f"{state.game.name}: {listed(names)}."]
    facts = list(joined(_recorded_facts(replay)))
    # The result has the hands of the last deal alone.
    last_deal = max((at for at, fact in enumerate(facts) if fact.code == "next-deal"), default=0)
    for at, fact in enumerate(facts):
        lines.append(in_sentence(fact, names, None, lambda chips: in_units(chips, scale)))
        if fact.seat is not None and fact.code == "showdown" and at >= last_deal:
            lines += hand_lines(state, fact.seat)
    if replay.error:
        return lines
    lines += [in_sentence(fact, names, None) for fact in replay.afterwards]
    net = (f"{name} {signed(chips, scale)}" for name, chips in zip(names, state.net, strict=True))
    return [*lines, f"{'Result' if state.result or replay.voided else 'So far'}: {', '.join(net)}."]


def _recorded_facts(replay: RecordReplay) -> list[Fact]:
    """Every fact, with each card open unless it is a stand-in for `??`."""
    facts, before = [], replay.moments[0].state
    showing = {fact.seat for fact in replay.moments[-1].facts if fact.code == "showdown"}
    for state, happened in replay.moments:
        # Facts name cards by face, so their twins are told apart by where they lie.
        places = [*before.hands, *state.hands, before.middle, state.middle]
        for fact, _ in with_words(happened):
            owners = [seat for seat in (fact.seat, fact.to) if seat is not None]
            own = [held for seat in owners for s in (before, state) for held in s.hands[seat]]
            anywhere = [held for cards in places for held in cards]
            unknown = {held.card: replay.is_unknown(held) for held in (*anywhere, *own)}
            private = fact.audience != EVERYONE
            shown_again = (
                fact.code in ("show", "reveal") and fact.seat in showing and not state.series
            )
            told = fact.kind in ("wild", "show") and not any(map(replay.is_unknown, own))
            if shown_again or (private and not told):
                continue
            cards = tuple((card, 0 if unknown.get(card) else EVERYONE) for card, _ in fact.cards)
            if fact.kind == "show" and not all(audience for _, audience in cards):
                fact = fact._replace(code="show")
            facts.append(fact._replace(cards=cards, audience=EVERYONE))
        before = state
    return facts


def joined(facts: Sequence[Fact]) -> Iterable[Fact]:
    """Cards go round one at a time, but read better as one line for each player."""
    for dealing, run in groupby(facts, key=_is_dealing):
        if not dealing:
            yield from run
            continue
        deals: dict[tuple[int | None, str, str], Fact] = {}
        for fact in run:
            key = fact.seat, fact.code, fact.group or str(fact.data.get("what"))
            earlier = deals[key].cards if key in deals else ()
            deals[key] = fact._replace(cards=earlier + fact.cards)
        yield from sorted(deals.values(), key=lambda fact: fact.kind != "deal")


def _is_dealing(fact: Fact) -> bool:
    return fact.kind == "deal" or (fact.kind == "wild" and fact.seat is not None)
