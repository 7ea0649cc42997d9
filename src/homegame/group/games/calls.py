"""What a page is told of a call in words, while the dealer is typing it."""

from typing import Any, TypedDict, cast

from homegame.errors import HomegameError
from homegame.games import Catalog, Definition, making
from homegame.games.calls import MOST_LETTERS, CallReading, read_call
from homegame.games.overview import Overview, overview
from homegame.group.games.catalog import catalog_of
from homegame.group.games.menu import fitting
from homegame.group.state import Group
from homegame.session.seating import seating
from homegame.session.table_rules import defaults_for, options_for


class CallAnswer(TypedDict):
    label: str
    call: str
    """The whole call, as it is with this answer."""


class CallQuery(TypedDict):
    words: list[str]
    question: str
    answers: list[CallAnswer]


class CalledGame(TypedDict):
    id: str
    """The listed game that it is, with `options`; empty if it takes its `file`."""
    name: str
    file: str
    options: dict[str, Any]
    only_a_name: bool
    rules: list[str]
    overview: Overview
    error: str
    """Why this table cannot play it."""
    fits: bool
    second_deck: bool
    advice: str


class Said(TypedDict):
    pieces: list[tuple[str, bool]]
    """The call in pieces, each with whether a query is about it."""
    queries: list[CallQuery]
    game: CalledGame | None
    """What was understood. It is the game that was meant only if there are no `queries`."""


def said_anywhere(catalog: Catalog, words: str, on: str = "") -> Said:
    """A call away from any table. `on` is the text of a game file that the words change."""
    reading = read_call(catalog, words, making.from_text(catalog, on) if on else None)
    game = _described(reading, reading.game, {}, {}) if reading.game else None
    return _said(words, reading, game)


def said_at_table(group: Group, catalog: Catalog, words: str, person: str | None) -> Said:
    """A call with the table's own games, defaults, caps and seats."""
    session, reading = group.session, read_call(catalog_of(group, catalog), words)
    if not reading.game:
        return _said(words, reading, None)
    listed = reading.named if reading.only_options else None
    definition, options = listed or reading.game, dict(reading.options)
    defaults = defaults_for(session.rules, definition)
    if reading.named and not listed:
        # What the table has agreed for the game that was named holds, where the call leaves it.
        own, now = reading.named.whole_file.options, definition.whole_file.options
        agreed = options_for(session.rules, reading.named, {}).items()
        kept = {name: value for name, value in agreed if own.get(name) == now.get(name)}
        options = fitting(definition, kept, defaults) | options
        # Options that only a game's file may set are in the file already.
        options = fitting(definition, options, defaults)
    error = ""
    try:
        session.format.game(session, definition, options)
    except HomegameError as refusal:
        error = refusal.for_players
    try:
        game = _described(
            reading, definition, options_for(session.rules, definition, options), defaults
        )
        seats = seating(session, session.table_of(person), definition, options)
    except HomegameError as refusal:  # The table's defaults clash with what was said.
        game, seats, error = _described(reading, reading.game, {}, {}), {}, refusal.for_players
    found = game | seats | {"id": listed.id if listed else "", "options": options, "error": error}
    return _said(words, reading, cast(CalledGame, found))


def _described(
    reading: CallReading, definition: Definition, options: dict[str, Any], defaults: Any
) -> CalledGame:
    game = definition.as_written(options, defaults)
    only_a_name = reading.game is reading.named
    return {
        "id": definition.id if only_a_name else "",
        "name": definition.name,
        "file": (reading.game or definition).text,
        "options": {},
        "only_a_name": only_a_name,
        "rules": game.explain(),
        "overview": overview(game),
        "error": "",
        "fits": True,
        "second_deck": False,
        "advice": "",
    }


def _said(words: str, reading: CallReading, game: CalledGame | None) -> Said:
    pieces, at = [], 0
    for start, end in sorted(span for query in reading.queries for span in query.spans):
        pieces += [(words[at:start], False), (words[max(at, start) : end], True)]
        at = max(at, end)
    pieces.append((words[at:MOST_LETTERS], False))
    queries: list[CallQuery] = [
        {
            "words": list(query.words),
            "question": query.question,
            "answers": [{"label": it.label, "call": it.call} for it in query.answers],
        }
        for query in reading.queries
    ]
    return {"pieces": [it for it in pieces if it[0]], "queries": queries, "game": game}
