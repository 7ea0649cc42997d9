"""From a game's file and its settled options to the `Game` that the engine plays."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from homegame.blocks import real_chips
from homegame.blocks.chips_only.game import SPEC_KEY, without_cards
from homegame.blocks.rules.all_in import TurnUpAllIn
from homegame.blocks.rules.common_card import CommonCard, has_last_card
from homegame.blocks.rules.wild_cards import Bug, WildCards, WildJokers
from homegame.blocks.steps.declare import Declare
from homegame.blocks.steps.discards import Discard
from homegame.blocks.steps.rolling import Keep
from homegame.engine import MAX_SEATS, Game, Goal, Place, Rule, Step
from homegame.engine.game import FileEntry
from homegame.engine.series import SeriesRule
from homegame.engine.settings import as_message
from homegame.errors import GameError
from homegame.games.common_options import CASINO_OPTIONS
from homegame.games.cost import check_effort, check_size, effort_of_a_hand
from homegame.games.files import GameFile
from homegame.games.goals import goal_of_shares, make_goal
from homegame.games.options import Options
from homegame.games.parts import spelled_out_file
from homegame.games.titles import title
from homegame.language import tr, trc
from homegame.time_limit import check_time

SPEC_FORMAT = 1
_STAKES = {
    "ante",
    "blinds",
    "bring_in",
    "small_bet",
    "big_bet",
    "posts",
    "small_blind",
    "show_in_order",
    "always_show",
    *CASINO_OPTIONS,
}


def build(id: str, options: Options, values: Mapping[str, Any]) -> Game:
    """The game that a file's `options` make with these settled `values`. Raises `GameError`."""
    check_time()
    file = options.file
    steps: list[Step] = []
    for made in (entry.make(values, options.settings) for entry in options.steps):
        steps.append(made.with_earlier_steps(steps))
    parts = [FileEntry(e.key, e.at, (step,)) for e, step in zip(options.steps, steps, strict=True)]
    rules, rule_entries = _rules(options, values)
    parts += rule_entries

    shares = [entry.make(values, options.settings) for entry in options.shares]
    parts += [FileEntry(e.key, e.at, (it,)) for e, it in zip(options.shares, shares, strict=True)]
    if shares or file.declare != "no":
        goal = goal_of_shares(shares, file.declare, values["aces"], rules)
    else:
        goal = make_goal(values["goal"], values["aces"], rules)
    for rule in rules:
        goal = rule.goal(goal)
    plan = _simple_steps(steps, rules, goal)
    if "common-card" in file.all_procedures and has_last_card(plan):
        rules.append(CommonCard())
    if values.get("show_in_order") and not _has_many_deals(rules):
        rules.append(TurnUpAllIn())
    for rule in sorted(rules, key=lambda rule: isinstance(rule, SeriesRule)):
        plan = rule.plan(plan)

    game = Game(
        id=id,
        name=title(file.name),
        options=values,
        spec=_spec(id, file, values),
        steps=tuple(steps),
        plan=tuple(plan),
        rules=tuple(rules),
        goal=goal,
        layout=tuple(Place(spot.x, spot.y, as_message(spot.label)) for spot in file.layout),
        procedures=file.all_procedures,
        phh=file.phh if file.phh and _only_stakes_differ(options, values) else None,
        fold_word=as_message(file.fold_word, "verb") or trc("verb", "fold"),
        listed=tuple(parts),
    )
    _check(game)
    return replace(game, max_players=_seats(game), effort=effort_of_a_hand(game))


def _rules(options: Options, values: Mapping[str, Any]) -> tuple[list[Rule], list[FileEntry]]:
    """The rules of the options and the file, each once, and the entries that they come from."""
    rules: list[Rule] = [WildCards.from_settings(cards=values["wild"])] if values["wild"] else []
    entries = [FileEntry("options (wild)", None, (rule,)) for rule in rules]
    if values["jokers"]:
        rules.append(Bug() if values["bug"] else WildJokers())
    for entry in options.rules:
        rule = entry.make(values, options.settings)
        blocks = tuple(rule.expand())
        parts = (rule, *blocks) if rule.short_form else blocks
        entries.append(FileEntry(entry.key, entry.at, parts))
        rules += blocks
    return list(dict.fromkeys(rules)), entries


def _has_many_deals(rules: Sequence[Rule]) -> bool:
    return any(isinstance(rule, SeriesRule) for rule in rules)


def _simple_steps(steps: Sequence[Step], rules: Sequence[Rule], goal: Goal) -> Sequence[Step]:
    """The plan before any rule adds to it. A declaration that the file lacks goes last."""
    *play, showdown = steps
    if goal.declare != "no" and not any(isinstance(step, Declare) for step in steps):
        play.append(Declare())
    if _has_many_deals(rules):  # It has no showdown for the table's manners to apply to.
        showdown = type(showdown)()
    return [simple for step in (*play, showdown) for simple in step.plan()]


def _spec(id: str, file: GameFile, values: Mapping[str, Any]) -> Any:
    """The plain JSON from which `game_from_spec` builds the same game again."""
    data = spelled_out_file(file).model_dump(
        exclude_defaults=True, exclude={"summary", "family", "help"}
    )
    spec = {"format": SPEC_FORMAT, "id": id, "file": data, "options": values}
    return json.loads(json.dumps(spec, default=str))


def _check(game: Game) -> None:
    """Raise `GameError` if the game deals nothing, is too large, or has a part that cannot work."""
    if not game.needs.each:
        raise GameError(
            'steps: nobody gets a card. Add { step = "deal", down = 5 }.',
            tr("Nobody gets a card. Add a step that deals some."),
        )
    check_size(game)
    for key, at, parts in game.listed:
        try:
            for part in parts:
                part.check(game)
        except GameError as error:
            raise error.within(key, at) from None


def _only_stakes_differ(options: Options, values: Mapping[str, Any]) -> bool:
    """Whether the dealer changed only the stakes, so that it is still the file's PHH variant."""
    usual = options.settle({}, {})
    return all(values[name] == usual[name] for name in usual.keys() - _STAKES - {"dealer_out"})


def _fullest_hand(game: Game) -> int:
    """The most cards that one player keeps from the deck at once. Discards can be dealt again."""
    if any(isinstance(step, Discard) and step.feeds_ghost for step in game.plan):
        return game.needs.each
    held = most = 0
    for step, after in zip(game.plan, game.outline.layouts[1:], strict=True):
        held += step.needs.each
        most = max(most, held)
        if isinstance(step, Keep | Discard):
            held = min(held, after.hand)
    return most


def _seats(game: Game) -> int:
    """The most players that the deck can serve: full hands, the table's cards and one draw."""
    each, (_, middle, draw, _) = _fullest_hand(game), game.needs
    if CommonCard() in game.rules:
        each, middle = each - 1, middle + 1
    seats = 1
    while seats < MAX_SEATS and (seats + 1) * each + middle + draw <= len(game.deck(seats + 1)):
        seats += 1
    if seats < 2:
        raise GameError(
            "it needs more cards than the deck has. Try decks = 2.",
            tr("It needs more cards than the deck has. Try two decks."),
        )
    return seats


def game_from_spec(spec: Mapping[str, Any]) -> Game:
    """The game that `Game.spec` describes."""
    return _from_json(json.dumps(spec))


@lru_cache(maxsize=256)
def _from_json(text: str) -> Game:
    spec = json.loads(text)
    if spec.get("format") != SPEC_FORMAT:
        raise GameError("This game was stored by a newer release of homegame.")
    try:
        options = Options(GameFile.model_validate(spec["file"]))
    except ValidationError as error:
        raise GameError(f"A stored game cannot be read: {error.errors()[0]['msg']}.") from None
    stored = {k: options.read(k, v) for k, v in spec["options"].items() if k in options.settings}
    # An option that was added since the game was stored takes its default.
    game = build(spec["id"], options, options.settle({}, {}) | options.spread(stored))
    if spec.get(SPEC_KEY):
        return without_cards(game)
    check_effort(game)
    return real_chips.without_chips(game) if spec.get(real_chips.SPEC_KEY) else game
