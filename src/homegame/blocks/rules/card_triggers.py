"""The triggers of `when` that watch cards: one comes face up, is held, or never comes up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from homegame.blocks import lacks
from homegame.blocks.array_forms import RuleForm, array_form
from homegame.blocks.effects import Cause, Effect, who_of
from homegame.blocks.effects.getting import Get, ReplaceTableCard
from homegame.blocks.effects.whole_table import Redeal
from homegame.blocks.prices import PRICE_SETTINGS
from homegame.blocks.rules.community import check_on_table
from homegame.blocks.rules.when import Check, Trigger
from homegame.blocks.rules.wild_cards import DeadCards
from homegame.blocks.selection import GROUP_PICKS, OWN_PLACES, SELECTION_SETTINGS
from homegame.blocks.selection_words import (
    any_card_of,
    selection_words,
    table_card_name,
    table_cards,
)
from homegame.engine import BOARD, Cards, Dealer, Game, Held, PlayRule, State, Step
from homegame.engine.outline import CardLayout
from homegame.errors import GameError
from homegame.language import Message, marked, tr

# Translators: {effect} is a sentence that starts in lower case, such as "that player is out."
# If your language would reorder it after a comma, put a colon before it.
_COMES_UP = {
    "own": tr("Whenever <among>a player gets</among> {card} <when>face up</when>, {effect}"),
    "table": tr("Whenever {card} <when>comes face up</when> <among>on the table</among>, {effect}"),
    "any": tr("Whenever {card} <when>comes face up</when>, {effect}"),
}
_PAIRS_UP = {
    "own": tr("Whenever a player gets {card} face up that pairs one of their up cards, {effect}"),
    "table": tr("Whenever {card} comes up on the table that pairs a table card, {effect}"),
    "any": tr("Whenever {card} comes up that pairs any up card, {effect}"),
}


@array_form("then who get to re_ante meld limit", SELECTION_SETTINGS, PRICE_SETTINGS)
class FaceUp(Trigger, trigger="face-up"):
    def suited_effect(self) -> Effect:
        effect, cards = self.effect, self.selection
        if cards.place == "table" and effect == Get(word="get", get="replacement"):
            return ReplaceTableCard(word="get")
        # One card comes up seldom enough that there is no need to count.
        if isinstance(effect, Redeal) and len(cards.printed.cards) == 1:
            return replace(effect, most=1000)
        return effect

    @cached_property
    def on_the_table_too(self) -> bool:
        """Whether a table card sets it off. One cannot if the effect needs the card's owner."""
        effect, place = self.effect, self.selection.place
        to_anyone = who_of(effect) != "player" and not effect.needs_a_player
        return place not in OWN_PLACES and (place == "table" or effect.for_the_table or to_anyone)

    def check(self, game: Game) -> None:
        super().check(game)
        cards, effect = self.selection, self.effect
        if cards.neighbor == "previous":
            raise GameError(tr("the card before another has already come up by then."))
        every_card = not cards.names_cards and cards.pick in ("all", "first", "last")
        if every_card and effect.word in ("out", "fold", "redeal") and who_of(effect) != "holders":
            raise GameError(tr("say which cards, or no hand could be played to its end."))
        if cards.among == "own-down":
            raise GameError(tr("a card that comes face up is not among the down cards."))
        if cards.place == "table":
            check_on_table(game, cards.numbers)

    def table_cards_read(self, game: Game) -> Sequence[int]:
        watched = self.selection.numbers or range(1, game.needs.board + 1)
        return [*(watched if self.on_the_table_too else ()), *super().table_cards_read(game)]

    def could_act(self, layout: CardLayout) -> bool:
        cards = self.selection
        least = 2 if cards.pick in GROUP_PICKS and cards.place != "all-up" else 1
        own = cards.place != "table" and layout.up >= least
        return own or (self.on_the_table_too and bool(layout.table_up))

    def why_never(self, game: Game) -> str:
        most = game.outline.most
        if self.selection.place == "table" or self.could_act(most):
            return self.selection.why_none(game)
        if most.up:
            return tr("no player ever has two up cards")
        return lacks.NO_UP_CARD if most.table_up else lacks.NOTHING_COMES_UP

    def opening(self, game: Game) -> Message:
        cards = self.selection
        card: str = marked("cards", cards.printed.singular() or tr("a card"))
        where = "table" if cards.place == "table" else "any" if self.on_the_table_too else "own"
        simple = cards.neighbor == "none" and not cards.numbers
        one_card = len(cards.numbers) == 1 and cards.pick == "all" and not cards.matching
        if where == "table" and one_card:
            key = marked("numbers", table_cards(game, cards.numbers))
            if cards.cards:
                return tr("When {key} is turned and is {card}, {effect}", key=key, card=card)
            return tr("When {key} is turned, {effect}", key=key)
        if simple and cards.pick == "pairs" and not cards.matching:
            return _PAIRS_UP["any" if cards.place == "all-up" else where].fill(card=card)
        if simple and cards.pick == "wild" and not cards.names_cards:
            card = marked("pick", tr("a wild card"))
        elif not (simple and cards.pick == "all") or cards.matching:
            card = any_card_of(cards, game)
        return _COMES_UP[where].fill(card=card)

    def dealt_up(self, dealer: Dealer, seat: int, held: Held) -> None:
        if self.selection.place != "table" and self._selected(dealer.state, seat, held):
            self.fire(dealer, Cause("face-up", seat, (held,)))

    def turned(self, dealer: Dealer, held: Held) -> None:
        if self.on_the_table_too and self._selected(dealer.state, None, held):
            name = table_card_name(dealer.state.game, held.place + 1)
            self.fire(dealer, Cause("face-up", None, (held,), name))

    def _selected(self, state: State, seat: int | None, held: Held) -> bool:
        cards = self.selection
        if cards.by_print:
            return not cards.cards or held.card in cards.printed.cards
        found = cards.select(state, seat, () if seat is None else state.showing(seat))
        return any(each.serial == held.serial for each in found)

    def in_arrays(self, game: Game) -> RuleForm | None:
        cards, effect = self.selection, self.effect
        if effect.harmless_topic:
            return RuleForm(topic=effect.harmless_topic)
        one_card = cards.by_print and len(cards.printed.cards) == 1
        if isinstance(effect, Redeal) and one_card and not (self.limit or game.needs.board):
            return RuleForm(redeals_on=cards.printed.cards, reads_faces=True, reads_hands=True)
        return self._knockout(game) if len(cards.numbers) == 1 else None

    def _knockout(self, game: Game) -> RuleForm | None:
        """The form for one table card that puts out the players who hold its rank."""
        (number,) = self.selection.numbers
        plain = FaceUp.from_settings(among="table", numbers=(number,), who="holders")
        # Arrays take whatever is discarded to be gone by then.
        lost = [
            it.selection.numbers for it in game.rules if isinstance(it, DeadCards) and it.discarded
        ]
        earlier = all(numbers and max(numbers) < number for numbers in lost)
        in_order = not any(step.flat_settings().get("numbers") for step in game.plan)
        if self != plain or not (earlier and in_order) or game.options["jokers"]:
            return None
        return RuleForm(
            knockout_card=number,
            removes=True,
            role=lambda held: held.label == BOARD and held.place + 1 == number,
        )


class Holding(Trigger):
    """A trigger that goes by the cards of a hand that their owner has seen."""

    def check(self, game: Game) -> None:
        super().check(game)
        cards = self.selection
        if cards.place in ("table", "all-up"):
            raise GameError(tr("a card that is held is among a player's own."))
        if cards.pick == "all" and not cards.names_cards:
            raise GameError(tr("say which cards a player has to hold."))
        if self.one_of_each and not cards.cards:
            raise GameError(
                "one_of_each needs the cards that it takes.",
                tr("to ask for one of each, choose the cards."),
            )

    def why_never(self, game: Game) -> str:
        printed = self.selection.printed
        if game.outline.most.seen < (len(printed.kinds) if self.one_of_each else 1):
            return tr("no player ever sees enough cards of their own")
        return printed.why_absent(game, each=self.one_of_each) or self.selection.why_none(game)

    def held(self, state: State, seat: int) -> Cards:
        """The cards of a hand that set it off."""
        own = state.visible(seat, seat)
        found = tuple(held for held in self.selection.select(state, seat, own) if held in own)
        cards = {held.card for held in found}
        return (
            found if not self.one_of_each or self.selection.printed.has_one_of_each(cards) else ()
        )

    def holding_words(self, game: Game) -> str:
        cards = self.selection
        if not self.one_of_each:
            return any_card_of(cards, game)
        each = marked("cards", cards.printed.singular("and"))
        if cards.by_print:
            return each
        return tr("{cards} ({each} together)", cards=any_card_of(cards, game), each=each)


class IsHeld(Holding, PlayRule, trigger="held"):
    def opening(self, game: Game) -> Message:
        sentence = tr(
            "A player who <when>has</when> {cards} has to show that at once, and {effect}"
        )
        return sentence.fill(cards=self.holding_words(game))

    def fresh(self, state: State, seat: int) -> Cards:
        """The held cards that have not yet set it off: the first one, unless it takes several."""
        held = self.held(state, seat)
        fresh = tuple(it for it in held if not state.marked(self.mark(state, it.serial), seat))
        return fresh if self.one_of_each or self.selection.pick in GROUP_PICKS else fresh[:1]

    def interrupt(self, state: State) -> Step | None:
        seats = [s for s in state.live if not self.used_up(state, s) and self.fresh(state, s)]
        together = self.effect.hits_all_at_once(same_moment=self.selection.by_table)
        return Check(rule=self, seats=tuple(seats if together else seats[:1])) if seats else None

    def look(self, dealer: Dealer, seats: Sequence[int]) -> None:
        causes = []
        for seat in seats:
            cards = self.fresh(dealer.state, seat)
            for held in cards:
                dealer.mark(self.mark(dealer.state, held.serial), seat)
            if cards:
                at = [at for at, held in enumerate(dealer.state.hands[seat]) if held in cards]
                causes.append(Cause("held", seat, dealer.show_some(seat, at, "show", tells=True)))
        self.fire(dealer, *causes)


class HeldFolds(Holding, trigger="held-folds"):
    """Whoever holds the cards has to fold at their next turn, which looks like any other fold."""

    def check(self, game: Game) -> None:
        super().check(game)
        if who_of(self.effect) != "player":
            raise GameError(tr("only the player who holds the cards can be made to fold by them."))

    def why_never(self, game: Game) -> str:
        if game.outline.end.bets == game.outline.bets_before_cards:
            return tr("nobody bets while holding cards")
        return super().why_never(game)

    def describe(self, game: Game) -> str:
        sentence = tr("Whoever holds {cards} has to <then>{fold}</then> at their next turn to bet.")
        return sentence.fill(cards=self.holding_words(game), fold=game.fold_word)

    def force_fold(self, state: State, seat: int) -> str:
        if not self.held(state, seat):
            return ""
        if self.one_of_each:
            return tr("{cards} together force a fold", cards=self.holding_words(state.game))
        return tr("{card} forces a fold", card=self.holding_words(state.game))


class NoneUp(Trigger, trigger="none-up"):
    def check(self, game: Game) -> None:
        super().check(game)
        if self.selection.pick not in GROUP_PICKS and not self.selection.cards:
            raise GameError(tr("say which cards have to come up."))
        if self.selection.place in OWN_PLACES:
            raise GameError(
                'it looks among "all-up" or "table".',
                tr("it can look only among the cards that come face up, or the table cards."),
            )

    def why_never(self, game: Game) -> str:
        most = game.outline.most
        return self.selection.why_none(game) if most.up or most.table_up else lacks.NOTHING_COMES_UP

    def opening(self, game: Game) -> Message:
        if self.selection.by_print:
            sentence = tr("If no <cards>{card}</cards> has come face up by the showdown, {effect}")
            return sentence.fill(card=self.selection.printed.noun())
        sentence = tr("If by the showdown there is no such card as {cards}, {effect}")
        return sentence.fill(cards=selection_words(self.selection, game))

    def plan(self, steps: Sequence[Step]) -> Sequence[Step]:
        return (*steps[:-1], Check(rule=self), steps[-1])

    def look(self, dealer: Dealer, seats: Sequence[int]) -> None:
        state, cards = dealer.state, self.selection
        if not cards.select(state, None, state.came_up if cards.place == "any" else ()):
            self.fire(dealer, Cause("none-up"))
