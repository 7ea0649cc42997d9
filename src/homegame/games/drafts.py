"""What the maker shows of a game that is being edited: each part's sentence, and any fault."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypedDict

from homegame.engine import Game, Rule
from homegame.engine.protocols import Part
from homegame.engine.values import settings_of
from homegame.errors import GameError, HomegameError
from homegame.games.common_options import COMMON
from homegame.games.definitions import Catalog, Definition
from homegame.games.files import GameFile, as_id, read_game_file
from homegame.games.forms import SettingField, as_data
from homegame.games.goals import SPLIT_GOALS
from homegame.games.idle import idle_parts
from homegame.games.making import BETTING_OPTIONS, File, as_text, from_text, opened, without_options
from homegame.games.options import Options
from homegame.games.overview import Overview, overview
from homegame.games.palette import SECTIONS
from homegame.games.parts import spelled_out
from homegame.language import Tappable, joined, tr

UNNAMED = "Unnamed game"
_MOST_LEFT_OUT = 5


class DraftPart(TypedDict):
    block: str
    sentence: list[tuple[str, str]]
    """Empty for a part that is at fault."""
    values: dict[str, Any]
    """Each setting that means something beside the others, with the value that it has."""
    problem: str
    """Why it is refused, or can never act."""


class DraftGame(TypedDict):
    rules: list[str]
    overview: Overview
    max_players: int
    who_wins: str
    options: list[SettingField]


class Draft(TypedDict):
    file: File
    text: str
    steps: list[DraftPart]
    rules: list[DraftPart]
    shares: list[DraftPart]
    table_cards: int
    error: str
    game: DraftGame | None
    """`None` while there is an `error`."""


def draft_of(catalog: Catalog, given: File) -> Draft:
    """A file as it is being edited, tidied and explained. A fault is reported and not raised."""
    file = read_game_file(as_text(given), "This game").model_dump(exclude_defaults=True)
    if file.get("like") or file.get("casino"):
        file = opened(from_text(catalog, as_text(file)))
    if len(file.get("shares", ())) != 2:
        file.pop("declare", None)
    parts: dict[str, list[DraftPart]] = {section: [] for section in SECTIONS}
    for section, found in parts.items():
        read = [_tidied_entry(section, entry) for entry in file.get(section, ())]
        file[section] = [entry for entry, _ in read]
        for entry, values in read:
            block = _block_of(section, entry)[0]
            found.append({"block": block, "sentence": [], "values": values, "problem": ""})
    draft: Draft = {
        "steps": parts["steps"],
        "rules": parts["rules"],
        "shares": parts["shares"],
        "file": file,
        "text": "",
        "table_cards": 0,
        "error": "",
        "game": None,
    }
    try:
        draft["file"] = file = _without_dead_options(file)
        draft["text"] = as_text({"name": UNNAMED} | file)
        draft["table_cards"] = _table_cards(file)
        if not file["steps"]:
            raise GameError(tr("Add a step that deals some cards."))
        draft["game"] = _describe(_by_place(parts), from_text(catalog, draft["text"]))
    except HomegameError as error:
        draft["error"] = error.for_players
        _describe_without_faulty_parts(catalog, file, parts, error)
        if part := _by_place(parts).get(getattr(error, "part", None) or ("", 0)):
            part["problem"] = error.for_players
    return draft


def _block_of(section: str, entry: Mapping[str, Any]) -> tuple[str, type[Part] | None]:
    kind = section[:-1]
    name = as_id(str(entry.get(kind, kind)))
    return name, SECTIONS[section].get(name)


def _tidied_entry(section: str, entry: Mapping[str, Any]) -> tuple[File, File]:
    """An entry without the settings that its others rule out, and the values in force."""
    kept = spelled_out(section[:-1], entry, SECTIONS[section])
    if not (part := _block_of(section, kept)[1]):
        return kept, {}
    kept, settings = dict(part.respell(kept)), settings_of(part)
    values = {name: setting.default for name, setting in settings.items()}
    for name in settings.keys() & kept.keys():
        with suppress(GameError):  # It is reported when the game is built.
            values[name] = settings[name].read(kept[name])
    bound = {name for name, value in kept.items() if isinstance(value, dict)}
    for name, setting in settings.items():
        if any(values.get(k) not in fit and k not in bound for k, fit in setting.only_with.items()):
            kept.pop(name, None)
            values[name] = None
    return kept, {name: as_data(value) for name, value in values.items() if value is not None}


def _without_dead_options(file: File) -> File:
    """`file` without the options, and the refusals of options, that none of its parts takes."""
    options = Options(GameFile.model_validate(file))
    gone = list(options.unused)
    if options.shares:
        gone.append("goal")
    elif options.file.options.get("goal", "high") in SPLIT_GOALS:
        gone.append("aces")
    file = without_options(file, options, gone)
    # Whoever makes a game may set what its base kept from dealers.
    return file | {"refuses": [name for name in file["refuses"] if name not in file["options"]]}


def _says(part: Part, game: Game) -> str:
    blocks = part.expand() if isinstance(part, Rule) else (part,)
    return joined(block.describe(game) for block in blocks)


def _describe(parts: Mapping[tuple[str, int], DraftPart], definition: Definition) -> DraftGame:
    """Build the game, write each part's sentence and problem into `parts`, and describe it."""
    game = definition.call()
    options = Options(definition.whole_file)
    # A step may speak of its place in the game, so it has to be the game's very own.
    steps = {at: own[0] for _, at, own in game.listed if at and at[0] == "steps"}
    for entry in options.parts:
        if entry.at:
            made = steps.get(entry.at) or entry.make(game.options, options.settings)
            values = parts[entry.at]["values"]
            values |= {k: as_data(it) for k, it in made.flat_settings().items() if k in values}
            parts[entry.at]["sentence"] = Tappable(_says(made, game), values)
    notes = []
    for _, at, why in idle_parts(game):
        if at:
            parts[at]["problem"] = tr("This can never act: {why}.", why=why)
        else:
            notes.append(tr("An option can never act: {why}.", why=why))
    refusing_nothing = Options(definition.whole_file.model_copy(update={"refuses": []}))
    form: list[Any] = refusing_nothing.form(game.options)
    idle = () if game.rounds else BETTING_OPTIONS
    return {
        "rules": [*game.explain(), *notes],
        "overview": overview(game),
        "max_players": game.max_players,
        "who_wins": game.steps[-1].describe(game),
        "options": [field for field in form if field["name"] in COMMON.keys() - idle],
    }


def _by_place(lists: Mapping[str, list[DraftPart]]) -> dict[tuple[str, int], DraftPart]:
    return {(key, at): part for key, parts in lists.items() for at, part in enumerate(parts)}


def _describe_without_faulty_parts(
    catalog: Catalog, file: File, parts: Mapping[str, list[DraftPart]], error: HomegameError
) -> None:
    """Write the sentences of the working parts of a broken game, by dropping faults until it
    builds.
    """
    file = file | {section: list(file[section]) for section in SECTIONS} | {"declare": "no"}
    left = {section: list(found) for section, found in parts.items()}
    for _ in range(_MOST_LEFT_OUT):
        # A fault of no one part, such as too few cards in the deck, goes with the last steps.
        section, at = getattr(error, "part", None) or ("steps", len(left["steps"]) - 1)
        if at < 0:
            return
        del file[section][at], left[section][at]
        try:
            text = as_text({"name": UNNAMED} | _without_dead_options(file))
            _describe(_by_place(left), from_text(catalog, text))
        except HomegameError as another:
            error = another
        else:
            # What seems idle here may only be missing the part that was left out.
            for part in _by_place(left).values():
                part["problem"] = ""
            return


def _table_cards(file: File) -> int:
    """How many table cards the steps deal. The maker needs that even while a rule is at fault."""
    options = Options(GameFile.model_validate(file))
    values = options.settle({}, {})
    steps = [entry.make(values, options.settings) for entry in options.steps]
    return sum(simple.needs.board for step in steps for simple in step.plan())
