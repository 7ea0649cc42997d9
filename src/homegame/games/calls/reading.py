"""From the clauses of a call to a game, or to the questions that stand in its way."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import pairwise
from operator import attrgetter
from typing import Any

from homegame.blocks.phrasing import AskError, Call, Stage
from homegame.blocks.phrasing.call import Span
from homegame.errors import GameError, HomegameError
from homegame.games import making
from homegame.games.calls import names
from homegame.games.calls.clauses import Clause, Cut, cuts_of
from homegame.games.calls.grammar import pattern_words, question_in
from homegame.games.calls.queries import Query, Rewording, query, query_of, unplaced
from homegame.games.calls.words import COMMON_WORDS, Token, split, tokens_of
from homegame.games.definitions import Catalog, Definition
from homegame.games.files import read_game_file
from homegame.games.goals import HOUSE_GOALS
from homegame.games.idle import idle_parts
from homegame.games.options import Options
from homegame.games.plugins import load_plugins
from homegame.games.titles import AS_CALLED, FROM_NOTHING
from homegame.language import tr

MOST_LETTERS, MOST_WORDS = 600, 100

CALLED_ID = "called-game"
_STUD, _ONLY_IN_STUD = "seven-card-stud", {"follow", "chicago"}
_PLAIN_GAMES = "seven-card stud", "five-card draw", "five-card stud", "hold'em"


@dataclass(frozen=True)
class CallReading:
    """What `read_call` made of a dealer's words."""

    game: Definition | None
    """What was understood. It is the game that was meant only if there are no `queries`."""
    queries: tuple[Query, ...] = ()
    named: Definition | None = None
    """The game that it started from."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """Those of `game`'s options that the dealer has set."""
    only_options: bool = False
    """True if `options` are the only difference between `game` and `named`."""
    means_nothing: bool = False
    """True if no word of the call was understood."""


def read_call(catalog: Catalog, text: str, on: Definition | None = None) -> CallReading:
    """The game that `text` names, changes or lays out. It touches no file.

    With `on`, the words change that game, as if they came after its name.
    """
    load_plugins()
    too_long = tr("That call is too long. Say it in fewer words, or use the maker.")
    if len(text) > MOST_LETTERS:
        return CallReading(None, (Query((), (), too_long),))
    known_names = catalog.names()
    words = split(text, _known_words(pattern_words(), tuple(known_names)))
    if len(tokens := tokens_of(words)) > MOST_WORDS:
        return CallReading(None, (Query((), (), too_long),))
    cuts = cuts_of(words, tokens, known_names, "name" if on else "")
    lost = tuple(unplaced(text, tokens, cuts[0]))
    if lost:
        reading = _CutReader(catalog, text, tokens, cuts[0], on, lost).read()
        contradictions = tuple(it for it in reading.queries if len(it.spans) > 1)
        nothing = not any(clause.placed for clause in cuts[0])
        return replace(reading, queries=lost + contradictions, means_nothing=nothing)
    readings = [_CutReader(catalog, text, tokens, cut, on).read() for cut in cuts]
    sound = [
        (reading.game, cut)
        for reading, cut in zip(readings, cuts, strict=True)
        if reading.game and not reading.queries
    ]
    cuts_by_text = {game.text: cut for game, cut in sound}
    if len(cuts_by_text) > 1 and len({_rules_of(game) for game, _ in sound}) > 1:
        return CallReading(None, (_which_cut(text, tokens, list(cuts_by_text.values())),))
    return min(readings, key=lambda reading: len(reading.queries))


@lru_cache(maxsize=16)
def _known_words(in_patterns: frozenset[str], game_names: tuple[str, ...]) -> frozenset[str]:
    return in_patterns.union(COMMON_WORDS, *map(names.words_of, game_names))


def _rules_of(game: Definition) -> tuple[str, ...]:
    return tuple(game.as_written().explain())


def _without_unused_options(file: making.File, call: Call) -> making.File:
    """`file` without the options that no part takes any more.

    Raises `GameError` if the dealer set one of those in this very call.
    """
    if call.options.get("goal", "high") not in ("high", "low"):
        call.options.pop("aces", None)  # Such a goal settles what an ace is.
    options = Options(read_game_file(making.as_text(file), "The call"))
    if any(call.said(name) is not None for name in options.unused):
        raise GameError(tr("That does not fit this game."))
    return making.without_options(file, options, options.unused)


def _span(tokens: Sequence[Token], clause: Clause) -> Span:
    return tokens[clause.first].lead, tokens[clause.stop - 1].end


def _which_cut(text: str, tokens: Sequence[Token], cuts: Sequence[Cut]) -> Query:
    """A query about the words that the cuts read differently. Each answer adds commas."""
    own = [
        [_span(tokens, it) for it in cut if not all(it in other for other in cuts)] for cut in cuts
    ]
    spans = [span for found in own for span in found] or [(0, len(text))]
    start, end = min(span[0] for span in spans), max(span[1] for span in spans)
    ways = {", ".join(text[slice(*span)] for span in found): None for found in own}
    ways.pop(text[start:end], None)
    return query(text, (start, end), tr("That can be read in two ways."), list(ways))


class _CutReader:
    """Applies the clauses of one cut to the game that they name, and builds the result."""

    def __init__(
        self,
        catalog: Catalog,
        text: str,
        tokens: Sequence[Token],
        cut: Cut,
        on: Definition | None,
        lost: Sequence[Query] = (),
    ) -> None:
        self._catalog, self._text, self._tokens = catalog, text, tokens
        gaps = [span for it in lost for span in it.spans]
        self._clauses = [
            clause
            for clause in cut
            if not any(start <= tokens[clause.first].start < end for start, end in gaps)
        ]
        named = [catalog.find(clause.game) for clause in self._clauses if clause.game]
        self._base_game = on or (names.base_game_of(named) if named else self._implied_game())

    def _implied_game(self) -> Definition | None:
        """The game that a call implies without naming it: stud, for "follow the jack"."""
        if any(clause.starts_game_by for clause in self._clauses):
            return None
        said = {self._tokens[at].text for it in self._clauses for at in range(it.first, it.stop)}
        return self._catalog.find(_STUD) if said & _ONLY_IN_STUD else None

    def read(self) -> CallReading:
        if not self._base_game and not any(clause.starts_game_by for clause in self._clauses):
            ways = (Rewording(it, f"{it}, {self._text.strip()}") for it in _PLAIN_GAMES)
            question = tr("Which game is it? Name one, or say how the cards are dealt.")
            return CallReading(None, (Query((), (), question, tuple(ways)),))
        if self._base_game and all(
            it.game in names.lineage(self._base_game) for it in self._clauses
        ):
            return CallReading(self._base_game, named=self._base_game, only_options=True)
        call, queries = self._act(self._clauses)
        game, why = self._build(call)
        if why and not queries:
            return self._blame(why)
        plain = names.start_from(self._base_game)
        options = {
            name: value
            for name, value in call.options.items()
            if value != plain.options.get(name) or call.said(name) is not None
        }
        parts = attrgetter("steps", "rules", "shares", "declare")
        same = (
            parts(call) == parts(plain) and plain.options.keys() - {"aces"} <= call.options.keys()
        )
        same = same and options.get("goal", "high") in HOUSE_GOALS
        return CallReading(game, tuple(queries), self._base_game, options, same)

    def _act(self, clauses: Sequence[Clause]) -> tuple[Call, list[Query]]:
        call, queries = names.start_from(self._base_game), list[Query]()

        def attempt(span: Span, act: Callable[[Call], None]) -> None:
            call.clause = span
            try:
                act(call)
            except AskError as error:
                queries.append(query_of(error, self._text, span))

        for stage in Stage:
            for clause in clauses:
                if (clause.phrase.stage if clause.phrase else Stage.NAME) == stage:
                    attempt(_span(self._tokens, clause), partial(self._apply, clause))
            while due := [it for it in call.put_off if it[0] == stage]:
                call.put_off.remove(due[0])
                attempt(*due[0][1:])
        return call, queries

    def _apply(self, clause: Clause, call: Call) -> None:
        if doubt := question_in(clause.slots):
            raise doubt
        if clause.phrase:
            clause.phrase.apply(call, **deepcopy(clause.slots))
        elif self._base_game:
            names.add_twist(call, self._catalog.find(clause.game), self._base_game)
            # A name such as "no-limit hold'em" says the betting too, and can be contradicted.
            for kind, limit in pairwise(self._tokens[clause.first : clause.stop]):
                if kind.text in ("no", "pot") and limit.text == "limit":
                    call.clause = kind.start, limit.end
                    call.note("betting", f"{kind.text}-limit")
            said = {token.text for token in self._tokens[clause.first : clause.stop]}
            if "wild" in said and sum(bool(it.game) for it in self._clauses) == 1:
                call.note("named for its wild cards")

    def _build(self, call: Call) -> tuple[Definition | None, str]:
        """The game, and why it is refused or has a part that can never act."""
        file, name = {}, str(FROM_NOTHING)
        if self._base_game:
            file = making.opened(self._base_game)
            name = f"{self._base_game.file.name.removesuffix(AS_CALLED)[:48]}{AS_CALLED}"
        file |= {
            "name": name,
            "summary": "",
            **{key: getattr(call, key) for key in ("steps", "rules", "shares", "options")},
            "declare": call.declare if call.declare != "no" else "",
            "refuses": call.refuses,
        }
        if call.said("own deal"):
            file.pop("layout", None)
        try:
            text = making.as_text(_without_unused_options(file, call))
            game = Definition(CALLED_ID, text, "The call", self._catalog)
            idle = idle_parts(game.call())
        except HomegameError as error:
            return None, error.for_players
        return game, tr("This can never act: {why}.", why=idle[0].why) if idle else ""

    def _blame(self, why: str) -> CallReading:
        """A query about the clause at fault: the last one without which the game would work."""
        for clause in self._clauses[::-1]:
            call, queries = self._act([it for it in self._clauses if it is not clause])
            game, still = self._build(call)
            if not still and not queries:
                return CallReading(game, (query(self._text, _span(self._tokens, clause), why),))
        said = [it for it in self._clauses if not it.game] or self._clauses
        whole = _span(self._tokens, said[0])[0], _span(self._tokens, said[-1])[1]
        return CallReading(None, (query(self._text, whole, why),))
