"""The games that a group has made for itself, and its favorites."""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from random import Random
from typing import Literal

from homegame.engine import Game, advance, deal_at_random, start
from homegame.engine.view import Views
from homegame.errors import HomegameError
from homegame.games import Catalog, making, parse_toml
from homegame.group.change import Change
from homegame.group.state import Actor, Group, HouseGame
from homegame.language import tr
from homegame.session import agreed_games, calling
from homegame.session.calling import CallGame
from homegame.table import limits
from homegame.table.change import Chance, without
from homegame.table.commands import Command, Options, TypedText, Word
from homegame.table.errors import RefusedError
from homegame.table.names import clean, likeness
from homegame.time_limit import OutOfTimeError

_TRIAL_STEPS = 5_000


class SaveGame(Command):
    type: Literal["save_game"] = "save_game"
    name: TypedText
    file: str = ""
    game: Word | None = None
    """The house game to replace or, with no `file`, to rename."""


class CallOnce(Command):
    type: Literal["call_once"] = "call_once"
    file: str
    options: Options = {}
    sit_out: bool = False


def saved(group: Group) -> dict[str, HouseGame]:
    """The house games that are on the group's list."""
    return {id: game for id, game in group.house_games.items() if game.kept == "saved"}


def save_game(change: Change, command: SaveGame) -> None:
    group, me = change.group, change.me()
    name = clean(command.name, tr("A game's name"), limits.TITLE)
    namesake = _named(group, name)
    id = command.game
    old = _as_maker(change, id) if id else None
    if namesake not in (None, id) or (not namesake and _is_listed(change.catalog, name)):
        raise RefusedError(tr("There is already a game called {name}.", name=name), "name-taken")
    if not old:
        _check_room(group)
    if not (text := command.file or (old and old.text)):
        raise RefusedError(tr("Send the game's file."))
    file = parse_toml(text, "The game file")
    text = making.as_text({"name": name} | {k: v for k, v in file.items() if k.lower() != "name"})
    _try_out(making.from_text(change.catalog, text).call())
    made = HouseGame(name, old.by if old else me, text)
    group.house_games = {**group.house_games, id or _new_id(change, name): made}
    changed, new = (
        tr("{name} changed a house game: {game}."),
        tr("{name} made a house game: {game}."),
    )
    change.say((changed if old else new).fill(name=change.name(me), game=name))
    if id and old and old.text != text:
        agreed_games.on_replaced(change, id, old.name, old.text, text)


def call_once(change: Change, command: CallOnce) -> None:
    """Calls a game from its file. It is kept, off the list, while it is among the recent calls."""
    group = change.group
    calling.check_caller(change)
    made = making.from_text(change.catalog, command.file)
    _try_out(made.call())
    id = f"once-{sha256(command.file.encode(errors='replace')).hexdigest()[:12]}"
    wanted = {call.game for call in change.session.recent_calls}
    wanted |= agreed_games.in_use(change.session)
    kept = {k: it for k, it in group.house_games.items() if it.kept != "once" or k in wanted}
    group.house_games = {**kept, id: HouseGame(made.name, change.me(), command.file, "once")}
    calling.call(change, CallGame(game=id, options=command.options, sit_out=command.sit_out))


def vet(
    group: Group,
    command: SaveGame | CallOnce,
    actor: Actor,
    now: float,
    chance: Chance,
    catalog: Catalog,
) -> None:
    """Refuses a command as `apply` would. If it passes, `apply` finds its trial hand played."""
    change = Change(group, actor, now, chance, catalog)
    if isinstance(command, SaveGame):
        save_game(change, command)
    else:
        call_once(change, command)


def delete_game(change: Change, game: Word) -> None:
    group = change.group
    old = _as_maker(change, game)
    change.say(tr("{name} deleted {game}.", name=change.name(change.me()), game=old.name))
    deleted = [id for id, other in group.house_games.items() if other.kept == "deleted"]
    for id in deleted[: max(0, len(deleted) + 1 - limits.DELETED_GAMES)]:
        group.house_games = without(group.house_games, id)
    group.house_games = {**group.house_games, game: replace(old, kept="deleted")}
    agreed_games.on_replaced(change, game, old.name, old.text, None)


def restore_game(change: Change, game: Word) -> None:
    group, me = change.group, change.me()
    old = group.house_games.get(game)
    if not old or old.kept != "deleted":
        raise RefusedError(tr("That game cannot be brought back."))
    if _named(group, old.name):
        raise RefusedError(tr("Rename the other {game} first.", game=old.name), "name-taken")
    _check_room(group)
    group.house_games = {**group.house_games, game: replace(old, kept="saved")}
    change.say(tr("{name} brought back {game}.", name=change.name(me), game=old.name))
    agreed_games.on_replaced(change, game, old.name, None, old.text)


def favorite(change: Change, game: Word, on: bool = True) -> None:
    change.me()
    id, known = change.games.find(game).id, change.games.ids()
    others = [other for other in change.group.favorites if other != id and other in known]
    change.group.favorites = (*others, *[id] * on)


def _named(group: Group, name: str) -> str | None:
    found = (id for id, game in saved(group).items() if likeness(game.name) == likeness(name))
    return next(found, None)


def _check_room(group: Group) -> None:
    if len(saved(group)) >= limits.HOUSE_GAMES:
        raise RefusedError(tr("A group keeps at most {most} house games.", most=limits.HOUSE_GAMES))


def _is_listed(catalog: Catalog, name: str) -> bool:
    """Whether a game of the server's has that very name. Another name for one is free to take."""
    try:
        found = catalog.find(name)
    except HomegameError:
        return False
    return likeness(name) in (likeness(found.name), likeness(found.id))


def _new_id(change: Change, name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    id = "-".join(["house", *re.findall(r"[a-z0-9]+", plain.replace("'", ""))])
    while id == "house" or id in change.group.house_games or id in change.catalog.ids():
        id = change.new_id(f"{id}-")
    return id


@lru_cache(maxsize=256)
def _try_out(game: Game) -> None:
    """Plays a hand at the largest table, before anyone antes in a game that cannot end."""
    seats, rng = min(limits.SEATS, game.max_players + game.options["dealer_out"]), Random(0)
    try:
        state, _ = start(game, [str(seat) for seat in range(seats)], [10**6] * seats)
        views = None
        for _ in range(_TRIAL_STEPS):
            if not state.deal:  # What each player is shown takes most of a game's time.
                views = Views(state, views)
                for seat in state.live:
                    views.of(seat)
            if state.result:
                return
            reply = (
                deal_at_random(state.deal, rng) if state.deal else state.questions[0].safe_answer
            )
            state, _ = advance(state, reply)
    except HomegameError:
        raise
    except OutOfTimeError:
        raise RefusedError(tr("A trial hand of that game took too long to work out.")) from None
    except Exception:  # Blocks combine freely, and this is where an unforeseen mix shows.
        pass
    raise RefusedError(tr("A trial hand of that game could not be played to its end."))


def _as_maker(change: Change, id: str) -> HouseGame:
    game = saved(change.group).get(id)
    if not game:
        raise RefusedError(tr("There is no such house game."))
    if change.me() not in (game.by, change.host):
        raise RefusedError(
            tr("{game} is {name}'s game.", game=game.name, name=change.name(game.by)), "name-taken"
        )
    return game
