"""Replaying a log that is to be imported, and keeping what a preview needs of each hand."""

import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from homegame.errors import UnreadableError
from homegame.group.imports.choices import Choices, Interview, some_of
from homegame.group.imports.files import decoded
from homegame.language import tr, trn
from homegame.records import Outcome
from homegame.records.formats import is_log, logged_hands
from homegame.records.logs.hand import Logged, LoggedHand
from homegame.records.logs.replaying import replayed
from homegame.table import limits
from homegame.table.names import likeness

MOST_BYTES, MOST_HANDS = 8_000_000, 2_000


class Glimpse(NamedTuple):
    """One hand that replays to its end. It holds no card."""

    index: int  # type: ignore[assignment]
    """Its place in the file."""
    key: str
    """The same in every download of it, whoever made that and in whichever format."""
    at: float
    players: list[str]
    """By name, in turn."""
    nets: list[int]
    """In chips, after any rake, bounty or cashing out."""
    scale: int
    currency: str
    tournament: bool


class LogReading(NamedTuple):
    hands: list[Glimpse]
    ids: dict[str, str]
    """The name of each of the site's ids."""
    interview: Interview
    encoding: str


def hands_in(data: bytes, choices: Choices) -> tuple[list[Logged], str] | None:
    """The hands of a file, with its encoding, or `None` if it is no log."""
    if len(data) > MOST_BYTES:
        raise UnreadableError(f"The file is larger than {MOST_BYTES // 10**6} MB.")
    try:
        text, encoding = decoded(data, choices.encoding)
    except UnreadableError:
        return None  # The reader of spreadsheets knows what else it may be.
    if not is_log(text):
        return None
    hands = []
    for hand in logged_hands(text, "The file"):
        hands.append(hand)
        if len(hands) > MOST_HANDS:
            raise UnreadableError(f"A log may have {MOST_HANDS:,} hands. Import it in parts.")
    return hands, encoding


def read_log(data: bytes, choices: Choices) -> LogReading | None:
    if not (found := hands_in(data, choices)):
        return None
    hands, encoding = found
    interview = Interview(choices)
    ids, names = _names([it for it in hands if isinstance(it, LoggedHand)])
    glimpses, failed = [], []
    for index, outcome in enumerate(map(replayed, hands)):
        hand = outcome.logged
        if hand and outcome.ok and outcome.replay and outcome.replay.state.result:
            glimpses.append(_glimpse(index, hand, names))
        elif not (hand and hand.cancelled):
            failed.append(outcome)
    for note in _about(failed):
        interview.note(note)
    return LogReading(glimpses, ids, interview, encoding)


def _names(hands: Sequence[LoggedHand]) -> tuple[dict[str, str], dict[str, str]]:
    """An id goes by its latest name. Of two that play together under one, the second is marked.

    Returns the names by id, and by id or else by name.
    """
    in_order = sorted(hands, key=lambda it: it.at)
    names = {it.id or it.name: it.name for hand in in_order for it in hand.seats.values()}
    usual = {likeness(name): name for name in reversed(names.values())}
    names = {key: usual[likeness(name)] for key, name in names.items()}
    if len(usual) > limits.PEOPLE:
        raise UnreadableError(f"The log has {len(usual)} players. A group holds {limits.PEOPLE}.")
    first_seen = {key: at for at, key in enumerate(names)}
    for hand in in_order:
        taken = set()
        for key in sorted(
            (it.id or it.name for it in hand.seats.values()), key=first_seen.__getitem__
        ):
            if names[key] in taken:
                names[key] = f"{names[key][: limits.NAME - 5]} {key[:4]}"
            taken.add(names[key])
    return {it.id: names[it.id] for hand in hands for it in hand.seats.values() if it.id}, names


def _glimpse(index: int, hand: LoggedHand, names: dict[str, str]) -> Glimpse:
    seats = [hand.seats[player] for player in hand.players]
    stacks = " ".join(sorted(f"{it.stack:.2f}" for it in seats))
    key = f"{int(hand.at)} {zlib.crc32(stacks.encode()):x}"
    nets = [hand.net(it.key) + hand.outside[it.key] for it in seats]
    players = [names[it.id or it.name] for it in seats]
    return Glimpse(index, key, hand.at, players, nets, hand.scale, hand.currency, hand.tournament)


def _about(failed: Sequence[Outcome]) -> Iterator[str]:
    if failed:
        yield trn(
            "{n} hand does not replay to its end, and is left out: {list}.",
            "{n} hands do not replay to their end, and are left out: {list}.",
            len(failed),
            list=some_of([it.label for it in failed]),
        )
    for it in failed[:3]:
        if why := it.error or it.unmet:
            yield tr("Hand {number}: {why}", number=it.label, why=str(why))
