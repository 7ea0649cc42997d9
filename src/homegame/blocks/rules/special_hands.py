"""Cards that make a hand beat all others, or lose to all others."""

from collections.abc import Sequence
from dataclasses import dataclass

from homegame.blocks import lacks
from homegame.blocks.card_sets import card_set
from homegame.blocks.phrasing import Call, phrase
from homegame.cards import rank_letter
from homegame.engine import Game, Goal, Rule
from homegame.engine.offering import Start
from homegame.engine.settings import local_setting
from homegame.errors import GameError
from homegame.language import joined, marked, tr
from homegame.ranking import NO_HAND, Poker, Ranked, Ranking, Reading
from homegame.ranking.protocol import Amended

TIER = 1 << 48
"""More than any hand's score."""
MOST_TIERS = 4
_ONE_WAY = {
    "high": tr("That holds <way>for high</way> only."),
    "low": tr("That holds <way>for low</way> only."),
}


class SpecialHand(Rule, name="special-hand"):
    """A hand with certain cards beats every hand without them, or loses to every one."""

    at_stake = "what wins"
    starts = (Start("hands", tr("A pair of sevens takes all"), {"cards": "7", "at_least": 2}),)
    main = "cards"
    cards: str = local_setting("", "The cards that count, as printed; wild cards if empty.")
    at_least: int = local_setting(1, "How many of them it takes.", least=1, most=5)
    one_of_each: bool = local_setting(False, "Or else it takes one of each of the cards.")
    ranks: str = local_setting("top", "Where such a hand ranks.", choices=("top", "bottom"))
    way: str = local_setting(
        "both", "For one half of a split pot only.", choices=("both", "high", "low")
    )

    @property
    def words(self) -> str:
        cards = card_set(self.cards)
        if self.one_of_each:
            return cards.singular("and")
        if self.at_least == 1:
            return cards.singular() or tr("a wild card")
        several = cards.plural("or") or tr("wild cards")
        return tr("at least <at_least>{n:words}</at_least> {cards}", n=self.at_least, cards=several)

    def check(self, game: Game) -> None:
        if self.one_of_each and (not self.cards or self.at_least > 1):
            raise GameError(
                "one_of_each needs cards, and goes in place of at_least.",
                tr("to ask for one of each, choose the cards and no number of them."),
            )
        if sum(isinstance(rule, SpecialHand) for rule in game.rules) > MOST_TIERS:
            raise GameError(tr("a game can have at most {n} special hands.", n=MOST_TIERS))

    def idle(self, game: Game) -> str:
        cards = card_set(self.cards)
        if not any(self._applies(ranking) for _, ranking in game.goal.ways):
            return lacks.NO_SUCH_HAND[self.way]
        if not self.cards and not game.hooks["wild"]:
            return lacks.NO_WILDS
        needed = len(cards.kinds) if self.one_of_each else self.at_least
        in_deck = sum(card in cards.cards for card in game.deck(2)) if self.cards else needed
        if needed > min(in_deck, game.usable_cards):
            return tr("nobody can have {cards}", cards=self.words)
        return cards.why_absent(game, each=self.one_of_each)

    def describe(self, game: Game) -> str:
        if self.ranks == "top":
            sentence = tr("A hand with {cards} <ranks>beats</ranks> every other hand.")
        else:
            sentence = tr("A hand with {cards} <ranks>loses to</ranks> every other hand.")
        cards = marked("cards", self.words)
        cards = tr("{cards} (as printed)", cards=cards) if self.cards else cards
        later = next((it for it in game.rules if isinstance(it, SpecialHand)), self) != self
        first = tr("This comes before the rule above.") if later else ""
        return joined([sentence.fill(cards=cards), _ONE_WAY.get(self.way), first])

    def _applies(self, ranking: Ranking) -> bool:
        side = "low" if ranking.low else "high"
        return isinstance(ranking.plain, Poker) and self.way in ("both", side)

    def goal(self, goal: Goal) -> Goal:
        shares = (
            it._replace(ranking=Tiered(it.ranking, self)) if self._applies(it.ranking) else it
            for it in goal.shares
        )
        return goal._replace(shares=tuple(shares))

    def is_in(self, readings: Sequence[Reading]) -> bool:
        cards, held = card_set(self.cards), [card for it in readings for card in it.cards]
        if self.one_of_each:
            return cards.has_one_of_each({*held})
        found = (card in cards.cards for card in held) if self.cards else (r.wild for r in readings)
        return sum(found) >= self.at_least


@dataclass(frozen=True)
class Tiered(Amended):
    """Another ranking, with special hands above or below all the rest. A later rule outranks."""

    rule: SpecialHand

    @property
    def _step(self) -> int:
        return 2 * self.ranking._step if isinstance(self.ranking, Tiered) else TIER

    def _lifted(self, score: int, readings: Sequence[Reading]) -> int:
        upper = self.rule.is_in(readings) == (self.rule.ranks == "top")
        return score + self._step * upper if score != NO_HAND else score

    def score(self, readings: Sequence[Reading]) -> int:
        return self._lifted(self.ranking.score(readings), readings)

    def best(self, readings: Sequence[Reading]) -> Ranked:
        hand = self.ranking.best(readings)
        if self.rule.is_in(readings):
            hand = hand._replace(
                name=tr("{hand}, with {cards}", hand=hand.name, cards=self.rule.words)
            )
        return hand._replace(score=self._lifted(hand.score, readings))

    def explain(self, winner: Ranked, loser: Ranked) -> str:
        step = self._step
        if loser.score != NO_HAND and winner.score // step != loser.score // step:
            if self.rule.ranks == "top":
                return tr("a hand with {cards} wins", cards=self.rule.words)
            return tr("a hand with {cards} loses", cards=self.rule.words)
        inner = (it._replace(score=min(it.score, it.score % step)) for it in (winner, loser))
        return self.ranking.explain(*inner)


@phrase(
    "a natural pair of sevens takes all",
    "[natural] (pair|two) [natural] {rank:RANKS} (<wins>|beat (everything|anything|all))",
)
def _pair_takes_all(call: Call, rank: int) -> None:
    call.add_rule("special-hand", cards=rank_letter(rank), at_least=2)
