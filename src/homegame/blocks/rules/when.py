"""When something happens, something follows."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import ClassVar

from homegame.blocks.array_forms import StepForm, array_form
from homegame.blocks.effects import WHO, Cause, Effect, Later, check_trigger, what_follows
from homegame.blocks.effects.losing import PickFromRival
from homegame.blocks.effects.paying import Paying
from homegame.blocks.selection import CardSelection
from homegame.engine import Dealer, Game, Rule, State, Step
from homegame.engine.offering import AtStake, Start
from homegame.engine.outline import CardLayout
from homegame.engine.series import series_rule
from homegame.engine.settings import local_setting
from homegame.engine.values import contains
from homegame.errors import GameError
from homegame.language import Message, joined, tr, trn
from homegame.ranking.qualifiers import QUALIFIERS

OF_A_CARD = ("face-up", "held", "claimed")
OF_PLAYERS = ("stands-pat", "folds", "out-of-cards")
OF_THE_TABLE = ("none-up", "nobody-opens", "nobody-qualifies")
BEATS_TABLE = "beats-the-table"
MOST_TIMES = 25
"""How often a rule can act on one player in one deal, so that every hand ends."""
TRIGGERS: dict[str, type["Trigger"]] = {}


class When(Rule, name="when"):
    """When something happens to some cards, or at the table, something follows."""

    starts = (
        Start("extra", tr("A face-up four gets a free card"), {"cards": "4", "then": "get"}),
        Start(
            "extra",
            tr("A face-up four may buy a card"),
            {"cards": "4", "then": "offer", "price": "fee", "fee": 2},
        ),
        Start("penalties", tr("A face-up seven puts you out"), {"cards": "7", "then": "out"}),
        Start(
            "penalties",
            tr("A face-up three matches the pot or folds"),
            {"cards": "3", "then": "pay-or-fold", "price": "pot"},
        ),
        Start(
            "penalties",
            tr("The queen of spades brings a new deal"),
            {"cards": "Qs", "then": "redeal"},
        ),
        Start("hands", tr("A face-up ace of spades wins at once"), {"cards": "As", "then": "win"}),
        Start("other", settings={"cards": "7"}),
    )
    main = "when"
    when: str = local_setting(
        "face-up",
        "A card comes face up, is held, is laid face up by choice, or never comes up; a player "
        "stands pat, folds or has no card left; nobody opens, or nobody qualifies.",
        choices=(*OF_A_CARD, *OF_PLAYERS, *OF_THE_TABLE),
    )
    selection: CardSelection = contains(
        CardSelection(), only_with={"when": (*OF_A_CARD, "none-up")}
    )
    effect: Effect = what_follows()
    one_of_each: bool = local_setting(
        False, "It takes one of each of the cards together.", only_with={"when": ("held",)}
    )
    hand: str = local_setting(
        "none",
        "The hand that somebody has to have; if none, whatever the pot's shares ask. "
        "To beat the table is to beat the best hand of the table's own cards.",
        choices=(*QUALIFIERS, BEATS_TABLE),
        only_with={"when": ("nobody-qualifies",)},
    )
    limit: int = local_setting(
        0,
        "The most times that it acts for one player in a deal; 0 for any.",
        most=MOST_TIMES,
        only_with={"when": (*OF_A_CARD, "stands-pat")},
    )
    waits: bool = local_setting(
        False,
        "It follows only once the step that brought the card up is over.",
        only_with={"when": ("face-up",)},
    )
    doubles: bool = local_setting(
        False,
        "The price doubles each time that it acts in a deal.",
        only_with={
            "when": (*OF_A_CARD, *OF_PLAYERS),
            "price": ("fee", "ante", "small-bet", "big-bet"),
        },
    )

    def expand(self) -> Sequence[Rule]:
        """The rule as an instance of its trigger's class, which has only the hooks it needs."""
        kind = "held-folds" if (self.when, self.effect.word) == ("held", "fold") else self.when
        rule = TRIGGERS[kind](**{field.name: getattr(self, field.name) for field in fields(self)})
        rule = replace(rule, effect=rule.suited_effect())
        return (rule, *rule.effect.rules())


class Trigger(When):
    """A `when` rule as it is played. A subclass says which value of `when` it serves."""

    never_in_odds: ClassVar[bool] = False
    """Odds assume play in which it never fires, so their arrays can skip its `Check`."""

    def __init_subclass__(cls, trigger: str = "") -> None:
        super().__init_subclass__()
        if trigger:
            TRIGGERS[trigger] = cls

    @property
    def of_a_player(self) -> bool:
        """Whether one player sets it off, and not the table or a table card."""
        return self.when not in OF_THE_TABLE and self.selection.place != "table"

    def suited_effect(self) -> Effect:
        """The effect as this trigger needs it. A table card is replaced in its own way, say."""
        return self.effect

    def check(self, game: Game) -> None:
        effect = self.effect
        effect.check(game)
        has_card, at_a_fold = self.when in OF_A_CARD, self.when == "folds"
        check_trigger(effect, has_card=has_card, has_player=self.of_a_player, at_a_fold=at_a_fold)
        if self.when in ("none-up", "nobody-qualifies") and series_rule(game):
            raise GameError(tr("a hand of many deals has no showdown at which to ask that."))
        if isinstance(effect, PickFromRival) and at_a_fold:
            raise GameError(tr("a player who has folded picks no card."))

    def table_cards_read(self, game: Game) -> Sequence[int]:
        return self.selection.table_cards_read(game)

    def allows(self, layout: CardLayout) -> CardLayout:
        return self.effect.widen(layout) if self.could_act(layout) else layout

    def could_act(self, layout: CardLayout) -> bool:
        return bool(layout.hand)

    def idle(self, game: Game) -> str:
        return self.why_never(game) or self.effect.idle(game.outline.most)

    def why_never(self, game: Game) -> str:
        """Why it is never set off in `game`; empty if it can be."""
        return ""

    def opening(self, game: Game) -> Message:
        """Its sentence with the blank `effect` open, such as "If nobody opens, {effect}"."""
        raise NotImplementedError

    def puts_at_stake(self, game: Game) -> AtStake:
        makes_wild = self.effect.rules() and self.effect.at_stake == "play"
        return "what wins" if makes_wild else self.effect.at_stake

    def describe(self, game: Game) -> str:
        player = WHO["player" if self.of_a_player else "everyone"]
        sentences = [self.opening(game).fill(effect=self.effect.describe(game, player))]
        if self.waits:
            sentences.append(
                tr("That waits until the round of cards is over, and is done for each.")
            )
        if self.doubles:
            sentences.append(tr("The price doubles each time, whoever pays."))
        if self.limit:
            limit = trn(
                "That happens at most <limit>once</limit> for each player.",
                "That happens at most <limit>{n:words} times</limit> for each player.",
                self.limit,
            )
            sentences.append(limit)
        return joined(sentences)

    def mark(self, state: State, *more: object) -> str:
        """The name of the mark in the state that counts how often this rule has acted."""
        return " ".join(map(str, ("rule", state.game.rules.index(self), *more)))

    def used_up(self, state: State, seat: int | None) -> bool:
        done = state.marked(self.mark(state), -1 if seat is None else seat)
        return done >= (self.limit or MOST_TIMES)

    def look(self, dealer: Dealer, seats: Sequence[int]) -> None:
        """What it does at a `Check`. By default, each of the seats has set it off."""
        self.fire(dealer, *(Cause(self.when, seat) for seat in seats))

    def fire(self, dealer: Dealer, *causes: Cause) -> None:
        """Bring the effect about, for `causes` that happen at the same moment."""
        hits = []
        for cause in causes:
            if not self.used_up(dealer.state, cause.seat):
                hits.append(Later(effect=self._at_todays_price(dealer.state), cause=cause))
                dealer.mark(self.mark(dealer.state), -1 if cause.seat is None else cause.seat)
        if self.waits:
            dealer.set(agenda=(*dealer.state.agenda, *hits))
        elif self.doubles and len(hits) > 1:
            dealer.then(*hits)
        elif hits:
            hits[0].effect.bring_about_together(dealer, [hit.cause for hit in hits])

    def _at_todays_price(self, state: State) -> Effect:
        effect = self.effect
        if not (self.doubles and isinstance(effect, Paying)):
            return effect
        before = sum(word == self.mark(state) for word, _ in state.marks)
        return replace(effect, price=replace(effect.price, times=effect.price.times << before))


@array_form()
class Check(Step):
    """A moment at which a trigger looks at the table: in the plan, or as an interruption."""

    moves_cards = False
    rule: Trigger
    seats: tuple[int, ...] = ()

    def run(self, dealer: Dealer) -> None:
        self.rule.look(dealer, self.seats)

    def in_arrays(self) -> StepForm | None:
        return StepForm() if self.rule.never_in_odds else None
