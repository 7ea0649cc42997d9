"""The triggers of `when` that watch the play: a pat hand, a fold, no opener, no qualifier."""

from collections.abc import Sequence

from homegame.blocks import lacks
from homegame.blocks.effects import Cause, who_of
from homegame.blocks.legal_hands import why_unmet
from homegame.blocks.rules.community import check_on_table
from homegame.blocks.rules.openers import (
    LIMITS,
    check_plain_first_round,
    first_round,
    openers_count,
)
from homegame.blocks.rules.when import BEATS_TABLE, Check, Trigger
from homegame.blocks.selection import table_up
from homegame.blocks.shares import written_share
from homegame.engine import Dealer, Game, PlayRule, State, Step, best_score, readings
from homegame.engine.goal import anyone_qualifies
from homegame.engine.outline import CardLayout
from homegame.errors import GameError
from homegame.language import Message, joined, marked, tr
from homegame.ranking import NO_HAND, Ranking, qualified

NEEDED = ("qualifier needed", 0)
_TOO_FEW = tr("With fewer than two players able to bet, the hand plays on as it is.")


class StandsPat(Trigger, PlayRule, trigger="stands-pat"):
    def could_act(self, layout: CardLayout) -> bool:
        return bool(layout.draws)

    def why_never(self, game: Game) -> str:
        return "" if game.outline.end.draws else lacks.NO_DRAW

    def opening(self, game: Game) -> Message:
        return tr("Whenever a player <when>stands pat</when>, {effect}")

    def stood_pat(self, dealer: Dealer, seat: int) -> None:
        self.fire(dealer, Cause("stands-pat", seat))


class Folds(Trigger, PlayRule, trigger="folds"):
    def check(self, game: Game) -> None:
        super().check(game)
        effect = self.effect
        if who_of(effect) == "player" and effect.word != "pay" and not effect.for_the_table:
            raise GameError(tr("all that a player who has folded can still do is pay."))

    def could_act(self, layout: CardLayout) -> bool:
        return bool(layout.bets)

    def why_never(self, game: Game) -> str:
        return "" if game.outline.end.bets else tr("there is no betting, so nobody folds")

    def opening(self, game: Game) -> Message:
        return tr("Whenever a player <when>folds</when> and two or more are still in, {effect}")

    def folded(self, dealer: Dealer, seat: int) -> None:
        self.fire(dealer, Cause("folds", seat))


class OutOfCards(Trigger, PlayRule, trigger="out-of-cards"):
    def why_never(self, game: Game) -> str:
        return "" if game.outline.most.losses else tr("nothing can take a player's last card")

    def opening(self, game: Game) -> Message:
        return tr("If a player <when>has no card left</when>, {effect}")

    def interrupt(self, state: State) -> Step | None:
        seats = tuple(
            seat
            for seat in state.live
            if state.received[seat] and not state.hands[seat] and not state.aside[seat]
            if not state.marked(self.mark(state), seat)
        )
        return Check(rule=self, seats=seats) if seats else None


class NobodyOpens(Trigger, trigger="nobody-opens"):
    never_in_odds = True  # They take every hand to have been opened.

    def check(self, game: Game) -> None:
        super().check(game)
        check_plain_first_round(game)
        ends = ("redeal", "low")
        if sum(isinstance(it, NobodyOpens) and it.effect.word in ends for it in game.rules) > 1:
            raise GameError(tr("two rules say what becomes of a hand that nobody opens."))

    def could_act(self, layout: CardLayout) -> bool:
        return bool(layout.bets)

    def opening(self, game: Game) -> Message:
        return tr("If <when>nobody bets in the first round</when>, {effect}")

    def describe(self, game: Game) -> str:
        sentences = [super().describe(game)]
        if self.effect.word == "low":
            sentences.append(tr("The first round is bet again, and anyone may open."))
        return joined([*sentences, LIMITS if self.effect.word == "redeal" else _TOO_FEW])

    def plan(self, steps: Sequence[Step]) -> Sequence[Step]:
        after = 1 + first_round(steps)
        return (*steps[:after], Check(rule=self), *steps[after:])

    def look(self, dealer: Dealer, seats: Sequence[int]) -> None:
        if not dealer.state.wagered and openers_count(dealer.state):
            self.fire(dealer, Cause("nobody-opens"))


class NobodyQualifies(Trigger, trigger="nobody-qualifies"):
    def check(self, game: Game) -> None:
        super().check(game)
        if self.hand == BEATS_TABLE:
            check_on_table(game, [1])
        else:
            self._ranking(game)

    def table_cards_read(self, game: Game) -> Sequence[int]:
        return range(1, game.needs.board + 1) if self.hand == BEATS_TABLE else ()

    def _ranking(self, game: Game) -> Ranking:
        return qualified(game.goal.lead, self.hand)

    def why_never(self, game: Game) -> str:
        if self.hand not in ("none", BEATS_TABLE):
            return why_unmet(game, self._ranking(game), game.outline.end)
        always = any(
            it.ranking == it.ranking.plain
            and not ((own := written_share(it)) and own.terms.can_lapse)
            for it in game.goal.shares
        )
        return tr("every hand qualifies") if self.hand == "none" and always else ""

    def opening(self, game: Game) -> Message:
        if self.hand == "none":
            return tr("If nobody qualifies at the showdown, the hands are shown and {effect}")
        if self.hand == BEATS_TABLE:
            return tr(
                "If nobody beats the hand that the table's face-up cards make at the showdown, "
                "the hands are shown and {effect}"
            )
        sentence = tr("If nobody has {hand} at the showdown, the hands are shown and {effect}")
        return sentence.fill(hand=marked("hand", self._ranking(game).needs))

    def describe(self, game: Game) -> str:
        told = any(isinstance(rule, NobodyOpens) for rule in game.rules)
        return joined([super().describe(game), "" if told else LIMITS])

    def plan(self, steps: Sequence[Step]) -> Sequence[Step]:
        return (steps[0], NoteIfNeeded(), *steps[1:-1], Check(rule=self), steps[-1])

    def look(self, dealer: Dealer, seats: Sequence[int]) -> None:
        if NEEDED in dealer.state.marks and not self.anyone(dealer.state):
            for at, seat in enumerate(dealer.state.live):
                shown = dealer.show(seat)
                dealer.say("show", "show", seat, cards=shown, tells=True, together=at > 0)
            self.fire(dealer, Cause("nobody-qualifies"))

    def anyone(self, state: State) -> bool:
        if self.hand == "none":
            return anyone_qualifies(state)
        if self.hand == BEATS_TABLE:
            ranking = state.game.goal.lead
            bar = best_score(readings(state, None, table_up(state), board=False), ranking)
        else:
            ranking, bar = self._ranking(state.game), NO_HAND
        hands = (readings(state, seat, state.hands[seat]) for seat in state.live)
        return any(best_score(ways, ranking) > bar for ways in hands)


class NoteIfNeeded(Step):
    """Whether a qualifier is needed is settled at the start of each deal."""

    moves_cards = False

    def run(self, dealer: Dealer) -> None:
        if openers_count(dealer.state):
            dealer.mark(*NEEDED)
