"""A game's options: which it takes, their defaults, and the dealer's choices."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from homegame.blocks.rules.flop_options import BombPot, RunTwice, TwoBoards
from homegame.blocks.rules.short_forms import ShortForm
from homegame.blocks.shares import SHARES
from homegame.blocks.steps.antes import Ante
from homegame.blocks.steps.showdown import Showdown
from homegame.engine.protocols import RULES, STEPS, Rule, Step
from homegame.engine.settings import as_message
from homegame.engine.values import settings_of
from homegame.errors import GameError, did_you_mean
from homegame.games.card_room_stakes import USUAL_BETS, bets_that_follow
from homegame.games.common_options import (
    AUTO,
    BASE,
    CASINO_OPTIONS,
    COMMON,
    FLOP_OPTIONS,
    TABLE_OPTIONS,
)
from homegame.games.files import GameFile, flat_options
from homegame.games.forms import as_data, field_of, label
from homegame.games.goals import HOUSE_GOALS, SPLIT_GOALS
from homegame.games.parts import BlockEntry, read_entries, read_setting
from homegame.games.titles import title
from homegame.language import tr

_FLOP: Mapping[str, type[Rule]] = {"bomb": BombPot, "boards": TwoBoards, "run_twice": RunTwice}
_FORM_KINDS = ("int", "bool", "choice", "counts")
_PRINTED = "its rules go by a card's printed rank, suit or color"


class Options:
    """What one game's file, with all that it inherits, lets a dealer set.

    An option such as `fee` sets every part that leaves that setting open. One such as
    `last-card.fee` sets one part's alone.
    """

    def __init__(self, file: GameFile) -> None:
        self.file, self._name = file, title(file.name)
        self.steps: list[BlockEntry[Step]] = [
            BlockEntry("ante", Ante, {}),
            *read_entries("step", file.steps, STEPS),
            BlockEntry("showdown", Showdown, {}),
        ]
        self.rules = read_entries("rule", file.rules, RULES)
        self.shares = read_entries("share", [{"share": "share"} | it for it in file.shares], SHARES)
        flop = {"blinds", "board"} <= {entry.part.name for entry in self.steps}
        self.rules += [
            BlockEntry(f"options ({name})", rule, {}) for name, rule in _FLOP.items() if flop
        ]
        self.parts: list[BlockEntry[Any]] = [*self.steps, *self.rules, *self.shares]
        offered = {"base": BASE}
        for entry in reversed(self.parts):
            offered |= {entry.option(name): it for name, it in entry.settings.items() if entry.id}
            offered |= {bare: entry.settings[name] for name, bare in entry.bare_options.items()}
        self.card_room = "card-room-stakes" in file.all_procedures
        listed: dict[str, Any] = {k: v for k, v in TABLE_OPTIONS.items() if k in offered}
        listed |= CASINO_OPTIONS if self.card_room else {}
        listed |= file.options
        listed |= {k: v for k, v in FLOP_OPTIONS.items() if flop and k not in listed}
        listed |= {
            name: setting.default
            for name, setting in offered.items()
            if setting.always_offered and "." not in name and name not in listed
        }
        self.settings = {name: offered[name] for name in listed if name in offered} | dict(COMMON)
        self.unused = [name for name in listed if name not in self.settings]
        self.offered = [*offered, *COMMON]
        self._set_by_bare_name: dict[str, list[str]] = {}
        """For a bare name such as `fee`, the options such as `last-card.fee` that it sets."""
        self._bare_name_of: dict[str, str] = {}
        """`fee` for `last-card.fee`, where no other part has a fee."""
        self._add_options_for_single_parts()
        try:
            self.listed = {k: self.read(k, v) for k, v in listed.items() if k in self.settings}
        except GameError as error:
            raise error.within("options") from None
        self.listed = self.spread(self.listed)

    def _add_options_for_single_parts(self) -> None:
        """Where one option sets several parts, give each of them an option of its own too."""
        for option, setting in list(self.settings.items()):
            if "." in option:
                self._set_by_bare_name.setdefault(option.partition(".")[2], []).append(option)
                continue
            takers = [
                entry
                for entry in self.parts
                if entry.id
                and entry.bare_options.get(option) == option
                and entry.settings[option].kind == setting.kind
            ]
            own = {entry.option(option): entry.settings[option] for entry in takers}
            # A file that hands them all to the option by name means them to be one.
            as_one = all(option in dict(entry.bound) for entry in takers)
            if len(own) == 1:
                self._bare_name_of |= {name: option for name in own if name not in self.settings}
            elif not as_one and option not in COMMON:
                self.settings[option] = replace(setting, in_form=False)
                self.settings |= {k: replace(setting, help=it.help) for k, it in own.items()}
                self._set_by_bare_name.setdefault(option, []).extend(own)

    def spread(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """`values`, with each bare option such as `fee` also given as `part.fee` to the parts it
        sets.
        """
        wide = {
            own: values[bare] for bare in values for own in self._set_by_bare_name.get(bare, ())
        }
        return {k: v for k, v in (wide | dict(values)).items() if k in self.settings}

    def read(self, name: str, value: object) -> Any:
        setting = self.settings.get(name) or self.settings[self._set_by_bare_name[name][0]]
        if setting.auto and isinstance(value, str) and value.strip().lower() == AUTO:
            return AUTO
        return read_setting(setting, name, value)

    @property
    def goals(self) -> tuple[str, ...]:
        """The values that `goal` may take in this game."""
        own = self.listed.get("goal", "high")
        if self.shares or any(entry.part.high_only for entry in self.parts):
            return ("high",)
        return HOUSE_GOALS if own in HOUSE_GOALS else (own,)

    def refusal(self, name: str, value: Any, goal: str) -> str:
        """Why the game cannot be called with this value; empty if it can."""
        short_forms = (it.part for it in self.rules if issubclass(it.part, ShortForm))
        reasons = {k: why for part in short_forms for k, why in part.refuses.items()}
        if name == "jokers" and name in self.file.refuses:
            reasons.setdefault(name, _PRINTED)
        if name in reasons or name in self.file.refuses:
            return f"does not take {name}: {reasons.get(name, 'its rules leave no room for it')}"
        if name == "goal" and value not in self.goals:
            why = ": its shares say who wins, so leave goal out" if self.shares else ""
            return f"takes only goal = {' or '.join(map(repr, self.goals))}{why}"
        if name == "aces" and (goal in SPLIT_GOALS or goal not in HOUSE_GOALS):
            return f"does not take aces with goal = {goal!r}, which settles what an ace is"
        if name == "jokers" and value and any(entry.part.reads_print for entry in self.parts):
            return f"does not take jokers: {_PRINTED}"
        return ""

    def refusal_for_players(self, name: str) -> str:
        words = tr("{game} cannot be played with this “{option}”.")
        return words.fill(game=self._name, option=label(name))

    def settle(
        self, called: Mapping[str, object], defaults: Mapping[str, object]
    ) -> dict[str, Any]:
        """Every option's value: the dealer's, else the game's, else the table's, else the default.

        For an option outside `COMMON`, the table's value comes before the game's.
        """
        chosen = self.spread(dict(self._read_called(flat_options(called))))
        table = self.spread(dict(self._read_table_defaults(flat_options(defaults))))
        values = {name: AUTO if it.auto else it.default for name, it in self.settings.items()}
        values |= USUAL_BETS if self.card_room else {}
        values |= table | {k: v for k, v in self.listed.items() if k in COMMON or k not in table}
        values |= chosen
        if self.card_room:
            fixed = {k: v for entry in self.steps for k, v in entry.given.items() if k == "blinds"}
            layers = table, self.listed | fixed, chosen
            values |= bets_that_follow(values | fixed, layers)
        goal = values["goal"]
        for name, value in chosen.items():
            if value != AUTO and (reason := self.refusal(name, value, goal)):
                raise GameError(f"{self.file.name} {reason}.", self.refusal_for_players(name))
        if self.refusal("aces", None, goal) and goal in SPLIT_GOALS:
            values["aces"] = AUTO
        for name in [*COMMON, *values]:
            if values[name] == AUTO and (auto := self.settings[name].auto):
                values[name] = auto(values)
        if values["bug"] and not values["jokers"] and "bug" in self.listed | chosen:
            raise GameError("bug needs a joker: set jokers = 1.", tr("The bug needs a joker."))
        small, big = values["small_bet"], values["big_bet"]
        if values["betting"] in ("spread", "fixed") and big < small:
            raise GameError(
                f"big_bet ({big}) is less than small_bet ({small}).",
                tr("The big bet has to be at least the small bet, which is {n}.", n=small),
            )
        return values

    def _read_called(self, called: Mapping[str, object]) -> Iterable[tuple[str, Any]]:
        for name, value in called.items():
            name = self._bare_name_of.get(name, name)
            if name in self.settings or name in self._set_by_bare_name:
                yield name, self.read(name, value)
            else:
                plain = tr(
                    "{game} has no “{option}” to set.", game=self._name, option=label(name[:60])
                )
                raise GameError(self._unknown(name), plain)

    def _unknown(self, name: str) -> str:
        game = self.file.name
        parts = *STEPS.values(), *RULES.values()
        if name in self.offered or any(name in settings_of(part) for part in parts):
            own = ", ".join(k for k, it in self.settings.items() if k not in COMMON and it.in_form)
            return f"{game} does not take {name}. Its own options are: {own or 'none'}."
        hint = did_you_mean(name[:60], self.settings) or f" It takes: {', '.join(self.settings)}."
        return f"{game} has no option {name[:60]!r}.{hint}"

    def _read_table_defaults(self, defaults: Mapping[str, object]) -> Iterable[tuple[str, Any]]:
        """The table's defaults that this game can take. The others are passed over in silence."""
        for name, raw in defaults.items():
            try:
                value = self.read(name, raw) if name in self.settings else None
            except GameError:
                continue
            if value is not None and not self.refusal(name, value, "high"):
                yield name, value

    def form(self, values: Mapping[str, Any]) -> list[dict[str, Any]]:
        """The fields of the dealer's form: the options that make a difference, given `values`."""
        idle = {"raise_cap"} if values["betting"].endswith("limit") else set()
        idle |= set() if values["jokers"] else {"bug"}
        idle |= {"boards"} if self.shares or values["goal"] in SPLIT_GOALS else set()
        fields = []
        for name, setting in self.settings.items():
            choices = self.goals if name == "goal" else setting.choices
            probe = choices[0] if name == "goal" else 1
            refused = self.refusal(name, probe, values["goal"])
            if refused or name in idle or not setting.in_form or len(choices) == 1:
                continue
            fields.append(
                {
                    **field_of(name, replace(setting, choices=choices)),
                    "kind": setting.kind if setting.kind in _FORM_KINDS else "cards",
                    "help": as_message(self.file.help.get(name, setting.help)),
                    "value": as_data(values[name]),
                    "chips": setting.chips,
                    "common": name in COMMON,
                }
            )
        return fields
