"""The games on offer at this table, for a dealer who is choosing one."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypedDict, cast

from pydantic import TypeAdapter, ValidationError

from homegame.errors import HomegameError
from homegame.games import Catalog, Definition, making, twists
from homegame.games.idle import idle_parts
from homegame.games.listing import GameList, Twist, listed_games
from homegame.games.overview import Overview, overview
from homegame.group.games.catalog import catalog_of
from homegame.group.state import Group
from homegame.language import tr
from homegame.session.seating import players_for, seating
from homegame.session.table_rules import call_under, defaults_for, options_for
from homegame.table import limits
from homegame.table.commands import Options
from homegame.table.errors import RefusedError
from homegame.table.state import Json

_OPTIONS: TypeAdapter[Options] = TypeAdapter(Options)


def read_options(text: str | None) -> Options:
    """Options from a query string's JSON."""
    try:
        return _OPTIONS.validate_json((text or "{}")[: limits.MESSAGE], strict=True)
    except ValidationError:
        raise RefusedError(
            tr("Options must be a JSON object of plain values."), "malformed"
        ) from None


class GameForm(TypedDict):
    id: str
    name: str
    form: list[Any]
    rules: list[str]
    overview: Overview
    file: str
    """Its text, twists included."""
    once: bool
    """It was called without being saved."""
    twists: list[Twist]
    """Those that can be added to it, or have been."""
    error: str | None
    max_players: int
    fits: bool
    second_deck: bool
    advice: str


def game_list(group: Group, catalog: Catalog, person: str | None = None) -> GameList:
    """The games on offer, each with whether it seats the table at which `person` sits."""
    table = group.session.table_of(person)
    catalog, own, games = catalog_of(group, catalog), group.house_games, list[Any]()
    for game in listed_games(catalog):
        id = game["id"]
        with suppress(HomegameError):
            listed = id not in own or own[id].kept == "saved"
            if listed and group.session.format.offers(catalog.find(id)):
                seats = seating(group.session, table, catalog.find(id), {})
                games.append(
                    {**game, **seats, "house": id in own, "favorite": id in group.favorites}
                )
    return {
        "games": games,
        "players": len(group.session.able(table)),
        "deleted": [(id, game.name) for id, game in own.items() if game.kept == "deleted"][::-1],
    }


def game_form(
    group: Group,
    catalog: Catalog,
    game: str,
    options: Options,
    twists: Sequence[str] = (),
    person: str | None = None,
) -> GameForm:
    """A call as it would be. If it would be refused, the reason and as much as does work."""
    definition = base = catalog_of(group, catalog).find(game)
    house, errors = group.house_games.get(base.id), []

    try:
        if twists:
            twisted = _twisted(base, twists, stored=not house)
            twisted.call()
            definition = twisted
        call_under(group.session.rules, definition, options)
    except HomegameError as error:
        errors.append(error.for_players)
    defaults = defaults_for(group.session.rules, definition)
    options = options_for(group.session.rules, definition, options)
    if errors:
        options = fitting(definition, options, defaults)
    called = definition.as_written(options, defaults)
    found = {
        "id": base.id,
        "name": definition.name,
        "form": definition.form(options, defaults),
        "rules": called.explain(),
        "overview": overview(called),
        "file": definition.text,
        "once": bool(house and house.kept == "once"),
        "twists": _twists_for(base, stored=not house),
        "error": errors[0] if errors else None,
    }
    table = group.session.table_of(person)
    return cast(GameForm, found | seating(group.session, table, definition, options))


def _twisted(base: Definition, added: Sequence[str], *, stored: bool) -> Definition:
    file = making.twisted(base, added, stored=stored)
    return making.from_text(base.catalog, making.as_text(file))


@lru_cache(maxsize=256)
def _twists_for(base: Definition, *, stored: bool) -> list[Json]:
    """The twists that would change a game, and could act in it."""
    game = base.as_written()
    found, idle = [], len(idle_parts(game))
    for twist in twists():
        with suppress(HomegameError):
            changed = _twisted(base, [twist["id"]], stored=stored).call()
            if changed.rules != game.rules and len(idle_parts(changed)) == idle:
                found.append(twist)
    return found


def fitting(definition: Definition, options: Options, defaults: Mapping[str, Any]) -> Options:
    """As many of these options as the game takes together."""
    fitting: Options = {}
    for more in (options, *({name: value} for name, value in options.items())):
        with suppress(HomegameError):
            definition.call(fitting | more, defaults)
            fitting |= more
    return fitting


def usual(
    group: Group, catalog: Catalog, game: str, options: Options, person: str | None = None
) -> Json:
    """What it usually takes to win, with as many as are at this table."""
    from homegame.simulation import usual_winner  # Loads NumPy.

    definition = catalog_of(group, catalog).find(game)
    options = options_for(group.session.rules, definition, options)
    called = definition.call(options, defaults_for(group.session.rules, definition))
    table = group.session.table_of(person)
    players = max(2, min(players_for(group.session, table, called), called.max_players))
    hand = usual_winner(called, players)
    text = (
        tr("With {n:words} players it usually takes {hand}.", n=players, hand=hand) if hand else ""
    )
    return {"players": players, "hand": hand, "text": text}


def game_file(group: Group, catalog: Catalog, game: str) -> tuple[str, str]:
    """A file name, and the game as a file."""
    definition = catalog_of(group, catalog).find(game)
    return f"{definition.id}.toml", definition.text
