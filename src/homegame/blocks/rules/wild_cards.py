"""Wild cards and dead cards: any selection, for everyone or for whoever meets a condition."""

from collections.abc import Callable, Sequence

from homegame.blocks import lacks
from homegame.blocks.array_forms import RuleForm, array_form
from homegame.blocks.card_sets import card_set
from homegame.blocks.discarding import discard_face_up
from homegame.blocks.marking import MARKING_SETTINGS, Marking
from homegame.blocks.marking_words import marking_words
from homegame.blocks.phrasing import Call, phrase
from homegame.blocks.rules.community import check_no_twins, face_up_in_hands
from homegame.cards import JOKER
from homegame.engine import (
    Cards,
    Dealer,
    Game,
    HandRule,
    PlayRule,
    Pool,
    Rule,
    State,
    Step,
    Wild,
    declare_facts,
)
from homegame.engine.offering import Start
from homegame.engine.outline import CardLayout
from homegame.engine.settings import local_setting
from homegame.engine.wilds import is_wild, wild_words, wilds
from homegame.language import joined, marked, tr
from homegame.ranking import Reading, bug, wild

_BUG = tr(
    "For high, a bug is any card that completes a straight or a flush, and otherwise an ace; for "
    "low it is fully wild."
)
# Translators: These end a sentence such as "Twos are wild."
_HOW_WILD = {
    ("anything", "both"): tr("wild"),
    ("anything", "high"): tr("wild <way>in a high hand</way>"),
    ("anything", "low"): tr("wild <way>in a low hand</way>"),
    ("bug", "both"): tr("wild <plays_as>as a bug</plays_as>"),
    ("bug", "high"): tr("wild <plays_as>as a bug</plays_as> <way>in a high hand</way>"),
    ("bug", "low"): tr("wild <plays_as>as a bug</plays_as> <way>in a low hand</way>"),
}
_JOKERS = Wild("", cards=frozenset((JOKER,)), what=tr("jokers"))
_BUGS = _JOKERS._replace(why=tr("as aces, or in a straight or flush"), plays_as=bug)
_LOSES, _LOSES_BY_RULE = tr("{seat} loses {cards}: {why}."), tr("{seat} loses {cards} by rule.")

declare_facts({"dead-cards": lambda data: _LOSES if data["why"] else _LOSES_BY_RULE})


@array_form(*MARKING_SETTINGS)
class WildCards(Marking, name="wild"):
    """Some cards are wild."""

    at_stake = "what wins"
    starts = (
        Start("wild", tr("Some cards are always wild"), {"cards": "2"}),
        Start(
            "wild",
            tr("Follow the queen"),
            {
                "cards": "Q",
                "among": "all-up",
                "pick": "last",
                "neighbor": "next",
                "same_rank": True,
            },
        ),
        Start(
            "wild",
            tr("Your low hole card is wild"),
            {"among": "own-down", "pick": "lowest", "same_rank": True},
        ),
    )
    plays_as: str = local_setting(
        "anything",
        "Any card, or a bug: an ace, or what completes a straight or a flush.",
        choices=("anything", "bug"),
    )
    way: str = local_setting(
        "both", "Wild for one half of a split pot only.", choices=("both", "high", "low")
    )
    copies: int = local_setting(
        1,
        "How many wild cards each counts as.",
        least=1,
        most=3,
        only_with={"plays_as": ("anything",)},
    )

    def describe(self, game: Game) -> str:
        if self.fixed and (self.plays_as, self.way, self.copies) == ("anything", "both", 1):
            return tr("Wild: <cards>{cards}</cards>.", cards=wild_words(self.fixed))
        sentences = [marking_words(self, game, _HOW_WILD[self.plays_as, self.way])]
        if self.copies > 1:
            each = tr("Each such card counts as <copies>{n:words}</copies> wild cards.")
            sentences.append(each.fill(n=self.copies))
        return joined([*sentences, _BUG if self.plays_as == "bug" else ""])

    def idle(self, game: Game) -> str:
        sides = {"low" if ranking.low else "high" for _, ranking in game.goal.ways}
        if self.way not in ("both", *sides):
            return lacks.NO_SUCH_HAND[self.way]
        return super().idle(game)

    def wild(self, state: State, seat: int | None, cards: Cards) -> Wild:
        marked = self.marked(state, seat, cards)
        if self.plays_as == "bug":
            named = marked.ranks or marked.cards
            what = tr("{cards} (as a bug)", cards=wild_words(marked)) if named else ""
            marked = marked._replace(plays_as=bug, what=marked.what or what)
        if self.copies > 1:
            why = joined([marked.why, tr("each as {n:words} cards", n=self.copies)], ", ")
            marked = marked._replace(why=why, copies=self.copies)
        return marked if self.way == "both" else marked._replace(way=self.way)

    def in_arrays(self, game: Game) -> RuleForm | None:
        form = self.form_in(game)
        return form and form._replace(wild=self.marked_in)


@array_form()
class WildJokers(Rule):
    at_stake = "what wins"

    def describe(self, game: Game) -> str:
        return tr("Jokers are wild.")

    def wild(self, state: State, seat: int | None, cards: Cards) -> Wild:
        return _JOKERS

    def in_arrays(self, game: Game) -> RuleForm:
        return RuleForm(wild=lambda deals, seat: deals.is_one_of((), _JOKERS.cards))


@array_form()
class Bug(Rule):
    """Jokers that are only partly wild."""

    at_stake = "what wins"

    def describe(self, game: Game) -> str:
        if not game.goal.high:
            return tr("Jokers are wild.")
        how = tr("A joker is the bug: it completes any straight or flush, and is otherwise an ace.")
        return joined([how, tr("For low it is wild.") if game.goal.low else ""])

    def wild(self, state: State, seat: int | None, cards: Cards) -> Wild:
        return _BUGS if state.game.goal.high else _BUGS._replace(why="")

    def in_arrays(self, game: Game) -> RuleForm | None:
        return None if game.hooks["dead"] else RuleForm(jokers_are_bugs=True)


@array_form(*MARKING_SETTINGS, "even_wild discarded")
class DeadCards(Marking, HandRule, name="dead"):
    """Some cards count for nothing, in a hand or on the table."""

    at_stake = "what wins"
    starts = (Start("penalties", settings={"cards": "7"}),)
    even_wild: bool = local_setting(True, "They are dead even when a rule makes them wild.")
    discarded: bool = local_setting(False, "Whoever holds one has to discard it, face up.")

    def expand(self) -> Sequence[Rule]:
        return (self, DiscardDead(rule=self)) if self.discarded else (self,)

    def allows(self, layout: CardLayout) -> CardLayout:
        return layout._replace(losses=1) if self.discarded else layout

    def describe(self, game: Game) -> str:
        text = marking_words(self, game, tr("dead"))
        alike = (
            it
            for it in game.rules
            if isinstance(it, DeadCards) and it.even_wild == self.even_wild and not it.discarded
        )
        if not self.discarded and next(alike, self) is not self:
            return text
        if not game.hooks["wild"]:
            worth = tr("A dead card counts for nothing.")
        elif self.even_wild:
            worth = tr("A dead card counts for nothing, <even_wild>even if</even_wild> it is wild.")
        else:
            worth = tr("A dead card counts for nothing, <even_wild>unless</even_wild> it is wild.")
        lost = tr("It is discarded at once, face up, from any hand.") if self.discarded else ""
        return joined([text, worth, lost, tr("A hand may be left short.")])

    def dead(self, state: State, seat: int | None, cards: Cards) -> Wild:
        marked = self.marked(state, seat, cards)
        if self.even_wild or not state.game.hooks["wild"]:
            return marked
        active = wilds(state, seat, cards)
        found = (held for held in (*cards, *state.middle) if marked.covers(held))
        serials = frozenset(held.serial for held in found if not is_wild(held, active))
        return Wild(marked.why, serials=serials)

    def in_arrays(self, game: Game) -> RuleForm | None:
        """Arrays follow discarded dead cards only where fixed table cards decide which they are."""
        cards, form = self.selection, self.form_in(game)
        lasting = (cards.place, cards.pick, cards.neighbor) == ("table", "all", "none")
        lasting = lasting and not cards.matching
        plain = lasting and self.even_wild and not (self.conditional or self.otherwise)
        if not form or (self.discarded and not plain):
            return None
        if self.even_wild:
            return form._replace(dead=self.marked_in, removes=self.discarded)
        return form._replace(blank=self.marked_in)


@array_form()
class DiscardDead(PlayRule):
    rule: DeadCards

    def interrupt(self, state: State) -> Step | None:
        lost = any(self.positions(state, seat) for seat in state.live)
        return LoseCards(rule=self) if lost else None

    def positions(self, state: State, seat: int) -> list[int]:
        dead = self.rule.dead(state, seat, state.visible(seat, seat))
        return [at for at, held in enumerate(state.hands[seat]) if dead.covers(held)]


class LoseCards(Step):
    rule: DiscardDead

    def run(self, dealer: Dealer) -> None:
        why = self.rule.rule.marked(dealer.state, None, ()).why
        for seat in dealer.state.live:
            if positions := self.rule.positions(dealer.state, seat):
                discard_face_up(dealer, seat, positions, "dead-cards", tells=True, why=why)


class ChosenWild(HandRule, name="choose-wild"):
    """Each player plays whichever of their own cards suits them best as wild."""

    at_stake = "what wins"
    starts = (Start("wild"),)
    main = "cards"
    cards: str = local_setting("", "The cards that may be chosen; any if empty.")
    same_rank: bool = local_setting(False, "The other cards of its rank are wild too.")
    down_only: bool = local_setting(False, "It has to be a down card.")

    @property
    def reads_faces(self) -> bool:
        return self.down_only

    def check(self, game: Game) -> None:
        if self.down_only:
            check_no_twins(game)

    def describe(self, game: Game) -> str:
        if self.down_only:
            one = tr("Any one <down_only>face-down</down_only> {card} in your hand is wild.")
        else:
            one = tr("Any one {card} in your hand is wild.")
        card = marked("cards", card_set(self.cards).noun() or tr("card"))
        others = tr("So is every card of its rank that you can use.") if self.same_rank else ""
        return joined([one.fill(card=card), others, tr("The table finds your best choice.")])

    def idle(self, game: Game) -> str:
        if self.down_only and not game.outline.end.not_up:
            return lacks.NO_HOLE_CARD
        return card_set(self.cards).why_absent(game)

    def ways(self, game: Game) -> int:
        return game.outline.most.hand + 1

    def pools(
        self, state: State, pool: Pool, read: Callable[[Cards], tuple[Reading, ...]] | None
    ) -> Sequence[Pool]:
        def choosing(at: int) -> Pool:
            rank = pool.own[at].cards[0].rank if self.same_rank else None
            both = [
                wild(*it.cards) if place == at or it.cards[0].rank == rank else it
                for place, it in enumerate(pool.own + pool.shared)
            ]
            return Pool(tuple(both[: len(pool.own)]), tuple(both[len(pool.own) :]))

        allowed = card_set(self.cards).cards
        places = [at for at, it in enumerate(pool.own) if not allowed or it.cards[0] in allowed]
        up = face_up_in_hands(state) if self.down_only else ()
        places = [at for at in places if pool.own[at].cards[0] not in up]
        # Up cards alone cannot say which card their owner will choose.
        return [pool, *map(choosing, places)] if read else (pool,)


@phrase(
    "pick one of your cards to be wild",
    "[<everyone>] (pick|choose) [any] one [own] card (to|as) wild",
)
def _choose_wild(call: Call) -> None:
    call.note("wild cards", True)
    call.add_rule("choose-wild")
