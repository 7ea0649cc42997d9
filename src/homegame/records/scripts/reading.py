"""Reading a hand script: who played what, with which cards, and what should come of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, Field

from homegame.cards import Card, parse_cards
from homegame.engine import Dealt, Game
from homegame.errors import AmbiguousError, UnreadableError
from homegame.games import Catalog, game_from_spec, parse_toml, read_text
from homegame.records.fields import TABLE, checked, folded, player_names, seat_of, with_plain_keys

MOST_ACTIONS = 10_000
MOST_PLAYERS = 10
MOST_NAME = 100
MOST_LINE = 5000

T = TypeVar("T")


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("true and false are no numbers")
    return value


def _joined(cards: object) -> object:
    return " ".join(map(str, cards)) if isinstance(cards, list) else cards


Line = Annotated[str, Field(max_length=MOST_LINE)]
CardList = Annotated[Line, BeforeValidator(_joined)]
Whole = Annotated[int, BeforeValidator(_not_a_switch)]
Chips = Annotated[Whole, Field(ge=0, le=10**15)]
Name = Annotated[str, Field(max_length=MOST_NAME)]


class _Expect(BaseModel, extra="forbid"):
    net: dict[str, Whole] | list[Whole] | None = Field(
        None, description="each player's gain or loss, as in { Ann = -3, Bob = 3 }"
    )
    refused: Whole | None = Field(None, ge=1, description="the number of an action, from 1")


class _Between(BaseModel, extra="forbid"):
    after: Whole = Field(ge=1, description="the number of a deal, from 1")
    bought: dict[str, Annotated[Chips, Field(ge=1)]] = Field(
        {}, description="the chips that players add, as in { Ann = 50 }"
    )
    stop: bool = Field(False, description="true or false")


class _StoredGame(BaseModel, extra="forbid"):
    format: int = Field(description="a number that an export wrote")
    id: Name = Field(description="the game's id")
    file: dict[str, Any] = Field(description="a table with the game's steps and rules")
    options: dict[str, Any] = Field(description="a table of the game's options")
    chips_only: bool | None = Field(None, description="true or false")


class _Script(BaseModel, extra="forbid"):
    about: str = Field("", description="text in quotes")
    game: str | dict[str, Any] = Field(description='a game\'s id, such as "five-card-draw"')
    players: list[Name] = Field(
        min_length=2,
        max_length=MOST_PLAYERS,
        description=f'a list of 2 to {MOST_PLAYERS} names, such as ["Ann", "Bob"]',
    )
    stacks: Chips | list[Chips] = Field(
        100, description="a whole number of chips, 0 or more, or a list with one for each player"
    )
    autoplay: bool = Field(False, description="true or false")
    exact: bool = Field(False, description="true or false")
    every_move: bool = Field(False, description="true or false")
    voided: bool = Field(False, description="true or false")
    seed: Whole = Field(0, description="a whole number")
    actions: list[Line] = Field(
        [],
        max_length=MOST_ACTIONS,
        description=f'a list of up to {MOST_ACTIONS} lines, such as ["Ann bet 2", "Bob call"]',
    )
    options: dict[str, Any] = Field({}, description="a table of the game's options")
    cards: dict[str, CardList] = Field(
        {},
        description=f'a table such as Ann = "3c 3d 9h", with up to {MOST_LINE} characters a list',
    )
    between_deals: list[dict[str, Any]] = Field(
        [], max_length=MOST_ACTIONS, description="a list of tables with after, and bought or stop"
    )
    after: dict[str, CardList] = Field(
        {}, description='a table of cards shown after the hand, such as Ann = "As"'
    )
    expect: dict[str, Any] = Field({}, description="a table with net or refused")


@dataclass(frozen=True)
class Script:
    """One hand as it is written down."""

    game: Game
    names: tuple[str, ...]
    stacks: tuple[int, ...]
    actions: tuple[str, ...]
    cards: Mapping[int | None, tuple[Card | None, ...]]
    """What each seat receives, and under `None` the table. `??` is `None`."""
    autoplay: bool
    exact: bool
    """The lists hold just what was dealt, and `??` stands only for cards never shown."""
    every_move: bool
    """Even a move that was forced has its line."""
    between: Mapping[int, Dealt]
    """By the number of the deal before: the chips bought then, and any agreement to stop."""
    voided: bool
    """The hand was called off where the script ends, and every chip went back."""
    after: Mapping[int | None, tuple[Card | None, ...]]
    """What each seat showed once the hand was over, and under `None` what would have come."""
    seed: int
    about: str
    net: Mapping[int, int] | None
    """What each seat is expected to gain or lose."""
    refused: int | None


def read_script(
    path: Path, catalog: Catalog | None = None, options: Mapping[str, Any] | None = None
) -> Script:
    """The script in a file. `options` win over its own."""
    return script_from(parse_toml(read_text(path), str(path)), catalog, options, path.parent)


def script_from(
    table: Mapping[str, Any],
    catalog: Catalog | None = None,
    options: Mapping[str, Any] | None = None,
    folder: Path = Path(),
) -> Script:
    """The script in parsed TOML. A game file that it names is looked for in `folder` first."""
    _refuse_strays(table)
    raw = checked(_Script, table)
    expect = checked(_Expect, raw.expect, "expect.")
    if expect.net is not None and expect.refused is not None:
        raise AmbiguousError("[expect] holds net or refused, not both.")
    names = player_names(raw.players)
    stacks = [raw.stacks] * len(names) if isinstance(raw.stacks, int) else raw.stacks
    options = {**with_plain_keys(raw.options), **(options or {})}
    return Script(
        game=_game(raw.game, options, catalog or Catalog(), folder),
        names=names,
        stacks=_one_each("stacks", stacks, names),
        actions=tuple(raw.actions),
        cards=_cards(raw.cards, names),
        autoplay=raw.autoplay,
        exact=raw.exact,
        between=_between(raw.between_deals, names),
        every_move=raw.every_move,
        voided=raw.voided,
        after=_cards(raw.after, names, "after"),
        seed=raw.seed,
        about=raw.about,
        net=_net(expect.net, names),
        refused=expect.refused,
    )


def _refuse_strays(table: Mapping[str, Any]) -> None:
    """TOML puts a key that comes after `[cards]` inside it, which surprises people."""
    for header, inner in table.items():
        if isinstance(inner, dict) and folded(header) in ("options", "cards", "after", "expect"):
            for key in "actions", "autoplay", "voided", "players", "stacks":
                if not isinstance(inner.get(key, ""), str):
                    raise UnreadableError(f"{key} stands under [{header}]. Move it to the top.")


def _game(
    game: str | dict[str, Any], options: dict[str, Any], catalog: Catalog, folder: Path
) -> Game:
    if isinstance(game, str):
        beside = folder / game.strip()
        named = str(beside) if beside.suffix.lower() == ".toml" and beside.is_file() else game
        return catalog.open(named).call(options=options)
    if options:
        raise AmbiguousError("A script that spells out its [game] has the options in there.")
    return game_from_spec(checked(_StoredGame, game, "game.").model_dump(mode="json"))


def _one_each(key: str, values: Sequence[T], names: Sequence[str]) -> tuple[T, ...]:
    if len(values) != len(names):
        raise UnreadableError(f"{key} lists {len(values)} for {len(names)} players.")
    return tuple(values)


def _cards(
    lists: Mapping[str, str], names: Sequence[str], key: str = "cards"
) -> dict[int | None, tuple[Card | None, ...]]:
    cards: dict[int | None, tuple[Card | None, ...]] = {}
    for name, listed in lists.items():
        to = None if folded(name) == TABLE else seat_of(name, names, f"Under [{key}], ")
        if to in cards:
            raise AmbiguousError(f"[{key}] has two lists for {name}.")
        try:
            cards[to] = parse_cards(listed)
        except UnreadableError as error:
            raise UnreadableError(f"In the cards of {name}, {error}") from None
    return cards


def _between(tables: Sequence[Mapping[str, Any]], names: Sequence[str]) -> dict[int, Dealt]:
    found: dict[int, Dealt] = {}
    for table in tables:
        entry = checked(_Between, table, "between_deals.")
        if entry.after in found:
            raise AmbiguousError(f"between_deals has two entries for after deal {entry.after}.")
        seats = (seat_of(name, names, "In between_deals, ") for name in entry.bought)
        bought = tuple(zip(seats, entry.bought.values(), strict=True))
        found[entry.after] = Dealt((), bought, entry.stop)
    return found


def _net(net: Mapping[str, int] | list[int] | None, names: Sequence[str]) -> dict[int, int] | None:
    if net is None:
        return None
    if isinstance(net, list):
        return dict(enumerate(_one_each("expect.net", net, names)))
    seats = {seat_of(name, names, "In expect.net, "): chips for name, chips in net.items()}
    if len(seats) < len(net):
        raise AmbiguousError("expect.net names a player twice.")
    return seats
