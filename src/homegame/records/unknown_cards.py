"""Cards that nobody recorded: finding stand-ins that fit, and telling whether they mattered.

The engine knows no unknown cards. A record's `??` is dealt as a real one, and some rules read
it: it may bring in, force a fold or fail to open. So a replay that goes wrong is tried again
with other stand-ins, and one that goes right is tried with others to see that nothing changes.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeVar

from homegame.cards import ACE, Card
from homegame.errors import AmbiguousError
from homegame.records.recorded_deck import Slot
from homegame.records.replay import RecordReplay

PATIENCE = 500
"""Tries in a row that may get no further."""
MADE_HANDS = 400
MOST_STEPS = 100_000
"""Moves of the engine that each search may spend, so that a long record is refused quickly."""

Wishes = Mapping[Slot, Card]
R = TypeVar("R", bound=RecordReplay)


class UnknownCardError(AmbiguousError):
    """The result depends on a card that nobody recorded."""


def fitted(attempt: Callable[[Wishes], R]) -> R:
    """A replay without an error. Raises the one that got furthest if no stand-ins avoid it."""
    best = furthest = attempt({})
    rng = random.Random(0)
    tries = steps = 0
    while best.error and best.may_be_the_stand_ins() and tries < PATIENCE and steps < MOST_STEPS:
        trial = attempt(_next_stand_ins(best, rng))
        tries, steps = tries + 1, steps + len(trial.moments)
        if trial.progress > best.progress:
            furthest, tries = trial, 0
        if trial.progress >= best.progress or not trial.error:
            best = trial
    if best.error:
        raise furthest.error or best.error
    return best


def check_known_enough(replay: R, attempt: Callable[[Wishes], R]) -> None:
    """Raise `UnknownCardError` if other stand-ins fit the record and change the result."""
    steps = 0
    for changes in _alternatives(replay, random.Random(0)):
        other = attempt(_stand_ins_with(replay, changes))
        if not other.error and other.state.net != replay.state.net:
            owners = dict.fromkeys(to for to, _ in changes)
            whose = " or ".join("the table" if to is None else replay.names[to] for to in owners)
            raise UnknownCardError(
                f"the result depends on a card of {whose} that is recorded only as ??"
            )
        steps += len(other.moments)
        if steps > MOST_STEPS:
            return


def _stand_ins_with(replay: RecordReplay, changes: Wishes) -> Wishes:
    """The replay's stand-ins with `changes`. One that loses its card is dealt afresh."""
    dealer = replay.chance
    wishes = {**dealer.stand_ins, **changes}
    listed = (card for cards in dealer.lists.values() for card in cards if card)
    scarce = Counter([*wishes.values(), *listed]) - Counter(replay.deck)
    taken = scarce.keys() & changes.values()
    return {slot: card for slot, card in wishes.items() if slot in changes or card not in taken}


def _candidates(replay: RecordReplay) -> list[Card]:
    """The cards that a `??` might have been."""
    dealer, deck = replay.chance, Counter(replay.deck)
    if replay.reshuffled:
        return list(replay.deck)
    deck -= Counter(card for cards in dealer.lists.values() for card in cards if card)
    deck -= Counter(card for slot, card in dealer.stand_ins.items() if not dealer.is_unknown(slot))
    return sorted(deck.elements()) or list(replay.deck)


def _redrawn(slots: Sequence[Slot], pool: Sequence[Card], rng: random.Random) -> Wishes:
    return dict(zip(slots, rng.sample(pool, min(len(pool), len(slots))), strict=False))


def _next_stand_ins(replay: RecordReplay, rng: random.Random) -> Wishes:
    """Stand-ins that may get the replay past its error, mostly changed where the error points."""
    slots = replay.unknown
    suspects = [slot for slot in slots if slot in replay.suspects]
    if replay.wanted and suspects:
        return _stand_ins_with(replay, {rng.choice(suspects): replay.wanted})
    owner, _ = rng.choice(suspects if suspects and rng.random() < 0.6 else slots)
    own = [slot for slot in slots if slot[0] == owner]
    blamed = [slot for slot in own if slot in replay.suspects] or own
    latest = own[-rng.randint(1, len(own)) :]
    everyone = [slot for slot in slots if slot[0] in replay.state.live or slot[0] == owner]
    chosen = rng.choice([own, blamed, [rng.choice(blamed)], latest, everyone])
    # A card that is listed later may yet be here, if a reshuffle is still to bring it back.
    pool = replay.deck if rng.random() < 0.3 else _candidates(replay)
    return _stand_ins_with(replay, _redrawn(chosen, pool, rng))


def _alternatives(replay: RecordReplay, rng: random.Random) -> Iterator[Wishes]:
    """Other stand-ins: at random for hidden cards, and more searchingly for those on show."""
    hidden, shown = replay.doubtful()
    if not (hidden or shown):
        return
    pool = _candidates(replay)
    if len(shown) <= 3:
        yield from ({slot: card} for slot in shown for card in sorted(set(pool)))
    for slots, trials in (shown, MADE_HANDS * (len(shown) > 1)), (hidden, replay.hidden_trials):
        owners = list(dict.fromkeys(to for to, _ in slots))
        for trial in range(trials * len(owners)):
            own = [slot for slot in slots if slot[0] == owners[trial % len(owners)]]
            made = _strong_hand_first(pool, rng) if slots is shown else rng.sample(pool, len(pool))
            yield dict(zip(rng.sample(own, len(own)), made, strict=False))
    if len({to for to, _ in shown}) > 1:
        yield from (_redrawn(shown, pool, rng) for _ in range(MADE_HANDS))


def _strong_hand_first(pool: Sequence[Card], rng: random.Random) -> list[Card]:
    """The pool with cards that go together first, since a random hand is seldom a great one."""
    cards = rng.sample(pool, len(pool))
    first, second = rng.choice(cards), rng.choice(cards)
    start = rng.randint(1, 10)
    run = {(rank - 2) % 13 + 2 for rank in range(start, start + 5)}
    low = {ACE, *rng.sample(range(2, 8), 5)} - {rng.choice((ACE, 7))}
    one_of_each = {card.rank: card for card in cards}.values()
    themes: list[Callable[[Card], tuple[bool, bool]]] = [
        lambda card: (card.rank == first.rank, card.rank == second.rank),
        lambda card: (card.suit == first.suit, card.rank in run),
        lambda card: (card in one_of_each, card.rank in run),
        lambda card: (card in one_of_each, card.rank in low),
        lambda card: (False, False),
    ]
    return sorted(cards, key=rng.choice(themes), reverse=True)
