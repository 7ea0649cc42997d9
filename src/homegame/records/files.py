"""Replaying the hands of a file, and holding each to what the file expects of it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from homegame.engine.result import Award
from homegame.errors import GameError, HomegameError, UnreadableError
from homegame.games import Catalog
from homegame.games.card_room_stakes import USUAL_BETS
from homegame.records.fields import folded, with_plain_keys
from homegame.records.formats import logged_hands, read_record
from homegame.records.logs.replaying import replayed
from homegame.records.outcome import Outcome, differences, odd_chips
from homegame.records.phh.playing import play_phh
from homegame.records.phh.reading import History, hands_in, history_from
from homegame.records.replay import ActionError
from homegame.records.scripts.playing import play_script
from homegame.records.scripts.reading import Script, script_from
from homegame.records.story import in_units

_PHH_SUFFIXES = (".phh", ".phhs")
_MOST_RAKE = Decimal("0.25")


def replay_file(
    path: Path, catalog: Catalog | None = None, options: Mapping[str, Any] | None = None
) -> Iterator[Outcome]:
    """Each hand of a script, PHH file or site's log. Only an unreadable file raises."""
    catalog, suffix = catalog or Catalog(), path.suffix.lower()
    table = read_record(path)
    if isinstance(table, str):
        if options:
            raise GameError(f"{path} is a log, which states its own stakes and takes no options.")
        yield from map(replayed, logged_hands(table, str(path)))
        return
    if not table:
        raise UnreadableError(f"{path} is empty: there is no hand in it.")
    keys = set(map(folded, table))
    if keys & {"steps", "like"} and not keys & {"game", "players"}:
        raise UnreadableError(f"{path} is a game file, with no hand in it. Try homegame check.")
    if not _is_phh(table, suffix):
        yield _script_outcome(table, catalog, options or {}, path.parent)
        return
    if options:
        raise GameError(f"{path} is a PHH file, which states its own stakes and takes no options.")
    for label, hand in hands_in(table).items():
        yield _phh_outcome(hand, label)


def _is_phh(table: Mapping[str, Any], suffix: str) -> bool:
    """The keys decide, since a browser or a chat app may have renamed the file."""
    keys = {folded(key) for hand in hands_in(table).values() for key in hand}
    return ("game" not in keys and (suffix in _PHH_SUFFIXES or "variant" in keys)) or (
        {"variant", "starting_stacks"} <= keys
    )


def _script_outcome(
    table: Mapping[str, Any], catalog: Catalog, options: Mapping[str, Any], folder: Path
) -> Outcome:
    def read(**bets: int) -> Script:
        return script_from(table, catalog, {**options, **bets}, folder)

    try:
        script = read()
    except HomegameError as error:
        return Outcome(error=error)
    outcome = Outcome(about=script.about)
    try:
        outcome.replay = play_script(script)
    except HomegameError as error:
        outcome.error = error
        if isinstance(error, ActionError) and error.refused and error.number == script.refused:
            outcome.ok = True
            outcome.notes.append("The script expects this refusal.")
            return outcome
        stated = {*with_plain_keys(table.get("options", {})), *options}
        if isinstance(error, ActionError) and (bets := _bets_that_replay(script, stated, read)):
            hint = f"Unless set, the bets follow the blinds; it replays with {bets} under [options]"
            error.args = (f"{error}. {hint}",)
    if script.refused:
        outcome.unmet = f"action {script.refused} was expected to be refused"
    elif outcome.replay:
        outcome.unmet = differences(script.net or {}, outcome.replay, 1)
        if outcome.replay.chance.stand_ins.keys() - outcome.replay.unknown:
            outcome.notes.append(f"Cards that are not listed were dealt by seed {script.seed}.")
    outcome.ok = not (outcome.error or outcome.unmet)
    return outcome


def _bets_that_replay(script: Script, stated: set[str], read: Callable[..., Script]) -> str:
    """The usual bets, as options, if a script that fails at its blinds' stakes plays at those."""
    if "card-room-stakes" not in script.game.procedures:
        return ""
    used = ["small_bet", "big_bet"][: 1 + (script.game.options["betting"] in ("fixed", "spread"))]
    bets = {name: USUAL_BETS[name] for name in used if name not in stated}
    try:
        play_script(read(**bets))
    except HomegameError:
        return ""
    return " and ".join(f"{name} = {chips}" for name, chips in bets.items())


def _phh_outcome(table: Mapping[str, Any], label: str) -> Outcome:
    outcome = _phh_played(table, label, short_blinds=False)
    if not outcome.ok and (other := _phh_played(table, label, short_blinds=True)).ok:
        other.notes.append("In this record a blind that is all in for less lowers the price.")
        return other
    return outcome


def _phh_played(table: Mapping[str, Any], label: str, *, short_blinds: bool) -> Outcome:
    outcome = Outcome(label)
    try:
        history = history_from(table, short_blinds=short_blinds)
        outcome.scale = history.scale
        outcome.replay, outcome.notes = play_phh(history)
    except HomegameError as error:
        outcome.error = error
        if outcome.scale > 1 and isinstance(error, ActionError):
            outcome.notes.append(f"Amounts here count steps of {in_units(1, outcome.scale)}.")
        return outcome
    state = outcome.replay.state
    if not state.result:
        outcome.notes.append("The record ends before the hand does; the pot is not yet won.")
    expected = {seat: chips for seat, chips in enumerate(history.net or ()) if chips is not None}
    outcome.unmet = differences(expected, outcome.replay, history.scale)
    gaps = {seat: Decimal(chips - state.net[seat]) for seat, chips in expected.items()}
    if outcome.unmet and state.result and _is_odd_chip(gaps, state.result.pots, history):
        outcome.notes.append(f"The record differs only by who got the odd chip: {outcome.unmet}.")
        outcome.unmet = ""
    elif outcome.unmet and state.result and _is_rake(gaps, state.result.pots):
        short = in_units(-sum(gaps.values()), history.scale)
        outcome.notes.append(f"The record pays the winners {short} less, as after a rake.")
        outcome.unmet = ""
    outcome.ok = not outcome.unmet
    return outcome


def _is_rake(gaps: Mapping[int, Decimal], pots: Sequence[Award]) -> bool:
    """Whether only winners are short, each by no more than a rake could be."""
    won: Counter[int] = Counter()
    for share in (share for pot in pots for share in pot.shares):
        won.update(dict(share.winners))
    return all(0 <= -gap <= won[seat] * _MOST_RAKE for seat, gap in gaps.items())


def _is_odd_chip(gaps: Mapping[int, Decimal], pots: Sequence[Award], history: History) -> bool:
    """Whether the gaps only move, or cut up, chips that a split left over."""
    # Thirds of a chip are recorded rounded. The share of a stack of inf is not recorded at all.
    if len(gaps) == len(history.names) and abs(sum(gaps.values(), Decimal())) > Decimal("0.05"):
        return False
    recorded = [chips for chips in history.net or () if chips is not None]
    # A live table may have no chip smaller than those that were bet.
    sizes = {1, history.chip} if all(chips % history.chip == 0 for chips in recorded) else {1}
    allowances = (odd_chips(pots, chip) for chip in sizes)
    return any(all(abs(gap) <= odd[seat] for seat, gap in gaps.items()) for odd in allowances)
