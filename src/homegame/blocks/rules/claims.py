"""The trigger of `when` by which a player, in turn or not, lays a card face up as a claim."""

from collections.abc import Sequence
from dataclasses import replace

from homegame.blocks.effects import Cause, Effect
from homegame.blocks.effects.getting import Getting
from homegame.blocks.rules.card_triggers import FaceUp, Holding, NoneUp
from homegame.blocks.rules.last_call import TAKEN, closes_before, offers_open, with_last_call
from homegame.blocks.rules.when import Check
from homegame.blocks.selection import CardSelection
from homegame.blocks.selection_words import selection_words
from homegame.engine import Dealer, Game, Held, Move, PlayRule, Question, State, Step, declare_facts
from homegame.engine.outline import CardLayout
from homegame.engine.protocols import Part
from homegame.engine.question_builders import choice_move
from homegame.engine.topics import Topic, declare_topic
from homegame.errors import GameError
from homegame.language import Message, joined, tr

CLAIM = declare_topic("claim", Topic(verbs=("claim",), policy=tr("Nobody makes a claim.")))
_TO_CLAIM = tr("Lay {card} face up to claim it.")
_FOR_A_WILD_CARD = tr("Lay {card} face up to turn a new wild card.")

declare_facts(
    {
        "claim": tr("{seat} claims {cards}."),
        "on-forehead": tr("{seat} has {kinds} on their forehead."),
    }
)


class Claimed(Holding, PlayRule, trigger="claimed"):
    moves_cards = True

    def check(self, game: Game) -> None:
        super().check(game)
        if not self.selection.cards or not self.selection.by_print:
            raise GameError(
                'a claim goes by the card alone, as in cards = "J".',
                tr("a claim goes by the card alone, wherever it lies."),
            )
        if sum(isinstance(rule, Claimed) for rule in game.rules) > 1:
            raise GameError(tr("a game can have only one kind of claim."))

    def suited_effect(self) -> Effect:
        if isinstance(self.effect, Getting):
            return replace(self.effect, skipped=self.selection.cards)
        return self.effect

    def allows(self, layout: CardLayout) -> CardLayout:
        return super().allows(layout._replace(up=min(layout.hand, layout.up + layout.down)))

    def why_never(self, game: Game) -> str:
        most = game.outline.most
        if not (most.down or most.forehead):
            return tr("nobody has a down card")
        return self.selection.why_none(game)

    def opening(self, game: Game) -> Message:
        sentence = tr("Whenever a player chooses to lay <cards>{card}</cards> face up, {effect}")
        return sentence.fill(card=self.selection.printed.singular())

    def describe(self, game: Game) -> str:
        most, cards = game.outline.most, self.selection.printed
        when = tr("They may do so at any moment before {end}.", end=closes_before(game))
        sentences = [super().describe(game), when]
        if most.forehead:
            sentences.append(
                tr("{card:capital} on a forehead counts at once.", card=cards.singular())
            )
        if self.effect.gets == "wild-card":
            sentences.append(tr("If {card} is turned, it is skipped.", card=cards.singular()))
        if most.discards:
            sentences.append(tr("A claimed card cannot be exchanged."))
        return joined(sentences)

    def plan(self, steps: Sequence[Step]) -> Sequence[Step]:
        return with_last_call(steps)

    def interrupt(self, state: State) -> Step | None:
        cards = self.selection.printed.cards
        for seat in state.live:
            worn = sum(held.face == "forehead" and held.card in cards for held in state.hands[seat])
            if worn and worn > state.marked(self.mark(state, "forehead"), seat):
                return Check(rule=self, seats=(seat,))
        return None

    def look(self, dealer: Dealer, seats: Sequence[int]) -> None:
        """A card on a forehead counts as claimed at once."""
        (seat,), kinds = seats, self.selection.printed.singular()
        dealer.mark(self.mark(dealer.state, "forehead"), seat)
        dealer.say("say", "on-forehead", seat, tells=True, kinds=kinds)
        self.fire(dealer, Cause("forehead", seat))

    def lock(self, held: Held) -> str:
        claimed = held.face == "up" and held.card in self.selection.printed.cards
        if not claimed:
            return ""
        return tr("a claimed {card} cannot be exchanged", card=self.selection.printed.noun())

    def offer(self, state: State, seat: int) -> Question | None:
        down = (held.card for held in state.visible(seat, seat) if held.face == "down")
        cards = dict.fromkeys(card for card in down if card in self.selection.printed.cards)
        if not cards or not offers_open(state) or self.used_up(state, seat):
            return None
        moves = tuple(
            choice_move(f"claim {card}", tr("Claim {card}", card=card.pretty), cards=(card,))
            for card in cards
        )
        printed = self.selection.printed
        barred = tr("only a face-down {card} in your hand can be claimed", card=printed.noun())
        prompt = _FOR_A_WILD_CARD if self.effect.gets == "wild-card" else _TO_CLAIM
        return Question(seat, CLAIM, prompt.fill(card=printed.kinds[0].a), moves, {"claim": barred})

    def accepted(self, dealer: Dealer, seat: int, move: Move) -> None:
        hand = zip(dealer.state.offered(seat), dealer.state.hands[seat], strict=True)
        at = next(
            at for at, (c, held) in enumerate(hand) if c in move.cards and held.face == "down"
        )
        dealer.turn_up(seat, at, "claim")
        dealer.mark(TAKEN, seat)
        self.fire(dealer, Cause("claimed", seat, (dealer.state.hands[seat][at],)))


def why_not_claimed(game: Game, part: Part) -> str:
    """Why `part` never gets the up cards that it waits for, where only claims turn any up.

    The outline counts up cards, and does not know that a claim is of certain cards alone.
    """
    claim = next((it for it in game.rules if isinstance(it, Claimed)), None)
    up_cards = CardSelection(cards=_up_cards_awaited(game, part), among="own-up")
    if not claim or not up_cards.cards or up_cards.printed.cards & claim.selection.printed.cards:
        return ""
    unclaimed = replace(game, rules=tuple(it for it in game.rules if it is not claim))
    effects = (effect for it in (*game.plan, *game.rules) for effect in it.contained(Effect))
    if unclaimed.outline.most.up or any(it.gets in ("up-card", "replacement") for it in effects):
        return ""
    return tr("nobody can have {cards}", cards=selection_words(up_cards, game, "their"))


def _up_cards_awaited(game: Game, part: Part) -> str:
    """The cards that a part names, if it can act only once a player has one of them face up."""
    cards = next(part.contained(CardSelection), None)
    if not cards or isinstance(part, NoneUp):
        return ""
    if isinstance(part, FaceUp):
        of_players, of_table = cards.place != "table", part.on_the_table_too
    else:
        of_players, of_table = cards.place in ("own-up", "all-up"), cards.place == "all-up"
    return cards.cards if of_players and not (of_table and game.outline.most.table_up) else ""
