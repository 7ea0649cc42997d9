"""Finding a game by its id, name or file, and calling it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from homegame.engine import Game
from homegame.engine.settings import Setting, as_message
from homegame.errors import AmbiguousError, GameError, HomegameError, UnreadableError, did_you_mean
from homegame.games.aliases import aliases, loosely
from homegame.games.building import build
from homegame.games.common_options import AUTO, BASE
from homegame.games.cost import check_effort
from homegame.games.files import MAX_GAME_BYTES, GameFile, as_id, read_game_file, with_clean_keys
from homegame.games.options import Options
from homegame.games.text_files import read_text
from homegame.games.titles import title

FAMILIES = (
    *("Plain games", "Five-card stud", "Seven-card stud", "Draw games", "Table cards"),
    *("Passing games", "Auctions", "Many deals", "Twists", "Casino games", "Flop games"),
    "Mixed games",
)
HOUSE_FAMILY = "House games"
MAX_LIKES = 10
Values = Mapping[str, object]


@dataclass(frozen=True)
class Definition:
    """A game as its file defines it, before a dealer calls it."""

    id: str
    text: str = field(repr=False)
    where: str
    """What an error calls it: its file's name, or a built-in game's id."""
    catalog: Catalog = field(repr=False, compare=False)
    _by_base: dict[str | None, Options] = field(default_factory=dict, repr=False, compare=False)

    @cached_property
    def file(self) -> GameFile:
        file = read_game_file(self.text, self.where)
        return file.model_copy(update={"name": file.name or self.id.replace("-", " ").title()})

    @property
    def name(self) -> str:
        return title(self.file.name)

    @property
    def summary(self) -> str:
        return as_message(self.file.summary, "game")

    @property
    def family(self) -> str:
        return as_message(self.file.family or HOUSE_FAMILY, "game")

    @property
    def phh(self) -> str | None:
        return self.file.phh or None

    @property
    def whole_file(self) -> GameFile:
        """Its file with all that it inherits."""
        return self._for_base(None).file

    def call(self, options: Values | None = None, defaults: Values | None = None) -> Game:
        """The game with the dealer's `options`, over a table's `defaults` where those fit."""
        game = self.as_written(options, defaults)
        try:
            check_effort(game)
        except GameError as error:
            raise error.within(self.where) from None
        return game

    def as_written(self, options: Values | None = None, defaults: Values | None = None) -> Game:
        """As `call`, for listing and describing: it may be a game that is too costly to play."""
        taken = self._options(options or {}, defaults or {})
        values = taken.settle(options or {}, defaults or {})
        try:
            return build(self.id, taken, values)
        except GameError as error:
            raise error.within(self.where) from None

    def form(
        self, options: Values | None = None, defaults: Values | None = None
    ) -> list[dict[str, Any]]:
        """The options that a dealer may set, with the values that this call would give them."""
        taken = self._options(options or {}, defaults or {})
        return taken.form(taken.settle(options or {}, defaults or {}))

    def chip_options(self, options: Values | None = None) -> dict[str, Setting]:
        """The options that are amounts of chips, whether or not a form offers them."""
        settings = self._options(options or {}, {}).settings
        return {name: setting for name, setting in settings.items() if setting.chips}

    def _options(self, called: Values, defaults: Values) -> Options:
        base = None
        if "base" in self._for_base(None).settings:
            asked = with_clean_keys(called).get("base", with_clean_keys(defaults).get("base"))
            base = None if asked is None else self._for_base(None).read("base", asked)
        return self._for_base(base)

    def _for_base(self, base: str | None) -> Options:
        if base not in self._by_base:
            file = self._whole(base, ())
            try:
                options = Options(file)
                self._check(options, strict=base is None)
            except GameError as error:
                raise error.within(self.where) from None
            self._by_base[base] = options
        return self._by_base[base]

    def _check(self, options: Options, *, strict: bool) -> None:
        """Raise `GameError` for an option or refusal of this very file that does not fit the game.

        An inherited option that no step takes any more is no mistake.
        """
        for name in self.file.refuses:
            # Stored files refuse `roll` even where nothing offers it.
            if name not in (*options.offered, "roll"):
                raise GameError(
                    f"refuses: no option {name!r}.{did_you_mean(name, options.offered)}"
                )
        for name in self.file.options.keys() & options.unused if strict else ():
            hint = did_you_mean(name[:60], options.offered)
            raise GameError(f"options: no step or rule of this game takes {name[:60]!r}.{hint}")
        goal = options.listed.get("goal", "high")
        for name, value in options.listed.items():
            own = name in self.file.options and name not in self.file.refuses
            checked = value != AUTO and (own or name in ("goal", "jokers"))
            if checked and (why := options.refusal(name, value, goal)):
                raise GameError(f"options: {self.name} {why}.", options.refusal_for_players(name))

    def _whole(self, base: str | None, heirs: tuple[Definition, ...]) -> GameFile:
        """The file merged with all that it inherits. `base` overrides the file's own `base` option.

        `heirs` are the games that led here through `like`, by which a circle is noticed.
        """
        if self in heirs or len(heirs) > MAX_LIKES:
            raise GameError(f"{heirs[0].where}: like: it goes round in a circle, or too deep.")
        file, like = self.file, self.file.like
        try:
            if "base" in file.options:
                base = base or BASE.read(file.options["base"])
                like = like or base or ""
            parent = self.catalog.find(like) if like else None
            if parent is self and self.id in _built_in():
                parent = _built_in()[self.id]
        except GameError as error:
            raise GameError(f"{self.where}: {'like:' if like else 'base'} {error}") from None
        if parent:
            inherited = parent._whole(base, (*heirs, self))
            try:
                return file.over(inherited)
            except GameError as error:
                raise error.within(self.where) from None
        if file.without:
            raise GameError(f'{self.where}: without: it needs a game to start from: like = "...".')
        if not file.steps:
            raise GameError(f'{self.where}: it needs steps, or a game to start from: like = "...".')
        return file


class Catalog:
    """The built-in games, and those in `folders`."""

    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self._games: dict[str, Definition] = dict(_built_in())
        for folder in map(Path, folders):
            if not folder.is_dir():
                raise UnreadableError(f"{folder}: no such folder of games.")
            for path in sorted(folder.iterdir()):
                if path.suffix.lower() == ".toml" and not path.name.startswith("."):
                    self._add(self._from_file(path))

    def with_texts(self, texts: Mapping[str, str]) -> Catalog:
        """This catalog and more games, each given as the text of its file."""
        wider = Catalog()
        wider._games = dict(self._games)
        for id, text in texts.items():
            wider._add(Definition(id, text, f"{id}.toml", wider))
        return wider

    def with_games(self, games: Iterable[Definition]) -> Catalog:
        """This catalog and more games, which are shared and so keep their parsed files."""
        wider = Catalog()
        wider._games = self._games | {game.id: game for game in games}
        return wider

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process has the built-in games, so only the texts of the others are sent."""
        own = (game for id, game in self._games.items() if _built_in().get(id) is not game)
        return _with_texts, (tuple((game.id, game.text) for game in own),)

    def _add(self, game: Definition) -> None:
        """A table's own game may take a built-in id, so a new release never breaks its files."""
        other = self._games.get(game.id)
        if other and other.catalog is self:
            raise AmbiguousError(f"{game.where} and {other.where} are both called {game.id!r}.")
        self._games[game.id] = game

    def _from_file(self, path: Path) -> Definition:
        return Definition(as_id(path.stem), read_text(path, 4 * MAX_GAME_BYTES), str(path), self)

    def ids(self) -> list[str]:
        """The built-in games by family, the plainest first, and then the table's own."""
        built_in = sorted(_built_in().values(), key=lambda game: FAMILIES.index(game.family))
        return list(dict.fromkeys([*(game.id for game in built_in), *self._games]))

    def find(self, game: str) -> Definition:
        """By id, name or alias. It touches no file, so it is safe for text from the network."""
        wanted = as_id(game[:200])
        if wanted in self._games:
            return self._games[wanted]
        for definition in self._games.values():
            # A broken file is reported when it is asked for, not on the way to another game.
            with suppress(HomegameError):
                if as_id(definition.name) == wanted:
                    return definition
        loose = {loosely(name): id for name, id in self.names().items()}
        if loosely(game[:200]) in loose.keys() - {""}:
            return self._games[loose[loosely(game[:200])]]
        hint = did_you_mean(wanted, self._games) or " `homegame games` lists them."
        raise GameError(f"No game is called {game[:60]!r}.{hint}")

    def names(self) -> dict[str, str]:
        """The id for each name of each game. The table's own games come last, and so win."""
        names = {name: id for id in self._games for name in self.aliases(id)}
        for id, definition in self._games.items():
            with suppress(HomegameError):
                names |= {id: id, str(definition.name): id}
        return names

    def aliases(self, id: str) -> list[str]:
        """The other names that players have for a game."""
        return aliases().get(id, [])

    def open(self, game: str | Path) -> Definition:
        """By id, by name, by the path of a game file, or as it is called in words."""
        path = Path(str(game).strip())
        if isinstance(game, Path) or path.suffix.lower() == ".toml":
            return self._from_file(path)
        return self.called(game)

    def called(self, words: str) -> Definition:
        """By name, or as a dealer calls it. Like `find`, it is safe for text from the network."""
        try:
            return self.find(words)
        except GameError as error:
            unknown = error
        from homegame.games.calls import read_call, refusal  # Loads the parser.

        reading = read_call(self, words)
        if reading.game and not reading.queries:
            return reading.game
        # A word or two that mean nothing are more likely a name than a call.
        if len(words.split()) < 3 and reading.means_nothing:
            raise unknown
        raise refusal(reading.queries)


@lru_cache(maxsize=64)
def _with_texts(texts: tuple[tuple[str, str], ...]) -> Catalog:
    return Catalog().with_texts(dict(texts))


@cache
def _built_in() -> dict[str, Definition]:
    """The built-in games by id. They have their own catalog, so `like` never finds a house game."""
    catalog = Catalog.__new__(Catalog)
    paths = {Path(path.name).stem: path for path in (files(__package__) / "catalog").iterdir()}
    catalog._games = {
        id: Definition(id, paths[id].read_text("utf-8"), id, catalog)
        for id in sorted(paths)
        if paths[id].name.endswith(".toml")
    }
    return catalog._games
