"""Betting rounds, as game files name them."""

from collections.abc import Sequence

from homegame.blocks import lacks
from homegame.blocks.array_forms import array_form
from homegame.blocks.conditions import Condition
from homegame.blocks.phrasing import Call, phrase, term
from homegame.blocks.repeats import repeats_before
from homegame.blocks.seats import SEATS
from homegame.blocks.steps.antes import half_a_bet
from homegame.blocks.steps.betting_round import BetLimits, check_around, open_round
from homegame.blocks.wording import with_notes
from homegame.cards import ACE
from homegame.engine import Dealer, Game, State, Step, setting
from homegame.engine.offering import Start
from homegame.engine.outline import CardLayout
from homegame.engine.settings import local_setting
from homegame.engine.values import contains
from homegame.language import joined, listed, tr, trc
from homegame.ranking import Poker

BET = tr("A round of betting.")
_OPENED = {
    "lowest-showing": tr("A round of betting, opened by <opener>the worst up cards</opener>."),
    "last-raiser": tr(
        "A round of betting, opened by <opener>the last player to have bet or raised</opener>."
    ),
    "after-last-raiser": tr(
        "A round of betting, opened by <opener>the player to the left of the last to have bet or "
        "raised</opener>."
    ),
    "rotating": tr(
        "A round of betting, opened by <opener>one seat further on each round</opener>, starting "
        "on the dealer's left."
    ),
}


def betting_order(state: State, opener: str) -> tuple[int, ...]:
    """The seats of a round, for a value of a bet's `opener`. A bomb pot always goes in turn."""
    if opener == "first" or state.game.options.get("bomb"):
        return state.live
    if opener != "rotating":
        return SEATS[opener].of(state)
    before = sum(step.rounds for step in state.game.plan[: state.stage])
    return SEATS[opener].of(state, turn=before + repeats_before(state))


def worst_up_card(state: State) -> int:
    """Who owes the bring-in. Suits break ties, clubs lowest.

    In a low game an ace is the best card, unless the low hand counts it high.
    """
    lead = state.game.goal.lead
    ace = ACE if isinstance(lead, Poker) and lead.aces == "high" else 1

    def worth(seat: int) -> tuple[int, int]:
        cards = [held.card for held in state.showing(seat)]
        if lead.low:
            return min(((-(card.rank % ACE or ace), -card.suit) for card in cards), default=(0, 0))
        return min(((card.rank, card.suit) for card in cards), default=(ACE + 1, 0))

    return min(state.live, key=worth)


def _takes_open_pair(game: Game) -> bool:
    fixed = "open-pair" in game.procedures and game.options["betting"] == "fixed"
    return fixed and not game.goal.low


def _pair_on_fourth_street(state: State) -> bool:
    showing = map(state.showing, state.live)
    return any(len(up) == 2 and up[0].card.rank == up[1].card.rank for up in showing)


def _rounds_opened(game: Game, opener: str) -> list[int]:
    """The numbers of the betting rounds that have this `opener` while players have up cards."""
    rounds = [it for it in zip(game.plan, game.outline.layouts[1:], strict=True) if it[0].rounds]
    return [
        number
        for number, (step, layout) in enumerate(rounds, 1)
        if isinstance(step, Bet) and step.opener == opener and layout.up
    ]


@array_form("opener must_bet only_opener")
class Bet(Step, name="bet"):
    """A round of betting."""

    at_stake = "routine"
    starts = (Start("betting", tr("A round of betting")),)
    main = "opener"
    rounds = 1
    moves_only = "chips"
    title = trc("stage", "Bet")
    condition: Condition = contains(Condition())
    opener: str = setting(
        "showing",
        "Who opens: the best up cards (the first in turn if there are none), always the first, "
        "the worst up cards, the last to have bet or raised or the player after them, or the next "
        "player each round.",
        choices=("showing", "first", *_OPENED),
    )
    must_bet: bool = local_setting(False, "Nobody may check: a player bets or folds.")
    only_opener: bool = local_setting(
        False, "That binds only the player who opens.", only_with={"must_bet": (True,)}
    )
    big: bool | None = None
    """Whether fixed betting uses the big bet, where the round's place in the plan cannot say."""

    @property
    def plain_bet(self) -> bool:
        usual = self.opener not in _OPENED and not self.must_bet and self.condition.always
        return type(self) is Bet and usual

    def describe(self, game: Game) -> str:
        if game.options.get("bomb") and not any(step is self for step in game.plan):
            return ""
        no_check = tr("<must_bet>Nobody may check.</must_bet>")
        if self.only_opener:
            no_check = tr("<only_opener>The opener</only_opener> has to bet or fold.")
        words = with_notes(_OPENED.get(self.opener, BET), {no_check: self.must_bet})
        return self.condition.put_before(words)

    def footnote(self, game: Game) -> str:
        by_cards, first = _rounds_opened(game, "showing"), _rounds_opened(game, "first")
        if self.opener in _OPENED or game.procedures:
            return ""
        if not by_cards:
            return tr("The first player in turn opens, whatever is showing.") if first else ""
        low = game.goal.lead.low
        if not first:
            return (
                tr("The lowest hand showing opens.") if low else tr("The best hand showing opens.")
            )
        in_turn = tr(
            "The first player in turn opens the {rounds} round of betting, whatever is showing.",
            rounds=listed(tr("{n:ordinal}", n=number) for number in first),
        )
        if low:
            return joined([in_turn, tr("Otherwise the lowest hand showing opens.")])
        return joined([in_turn, tr("Otherwise the best hand showing opens.")])

    def idle(self, game: Game, layout: CardLayout) -> str:
        no_ups = self.opener == "lowest-showing" and not layout.up
        return lacks.NO_UP_CARD_YET if no_ups else self.condition.idle(layout)

    def limits(self, dealer: Dealer) -> BetLimits:
        state = dealer.state
        big = state.stage >= state.game.big_bets_from if self.big is None else self.big
        limits = BetLimits.of(state.game, big=big)
        if not big and _takes_open_pair(state.game) and _pair_on_fourth_street(state):
            return limits._replace(big=state.game.options["big_bet"])
        return limits

    def run(self, dealer: Dealer) -> None:
        state = dealer.state
        if not self.condition.holds(state):
            return
        if dealer.staying and not (self.must_bet or state.blind or any(state.bets)):
            check_around(dealer)
        else:
            first = betting_order(state, self.opener)[0] if state.opener is None else state.opener
            bound = state.around(first)[: 1 if self.only_opener else None] if self.must_bet else ()
            open_round(dealer, first, self.limits(dealer), must_bet=bound)
        if state.opener is not None:
            dealer.set(opener=None)


class BringIn(Bet, name="bring-in"):
    """A round of betting that the worst up card has to open."""

    starts = (Start("betting"),)
    main = "bring_in"
    reads_print = True
    bring_in: int = setting(
        1, "The forced first bet of the worst up card.", least=1, chips=True, auto=half_a_bet
    )

    def describe(self, game: Game) -> str:
        words = tr(
            "{card:capital} brings it in for <bring_in>{chips}</bring_in>, or completes to the "
            "small bet, to open a round of betting.",
            card=tr("the highest up card") if game.goal.lead.low else tr("the lowest up card"),
            chips=self.bring_in,
        )
        pair = tr("With a pair showing on fourth street, a bet or raise may be the big bet.")
        return with_notes(self.condition.put_before(words), {pair: _takes_open_pair(game)})

    def idle(self, game: Game, layout: CardLayout) -> str:
        return self.condition.idle(layout) if layout.up else lacks.NO_UP_CARD_YET

    def run(self, dealer: Dealer) -> None:
        if self.condition.holds(dealer.state):
            open_round(dealer, worst_up_card(dealer.state), self.limits(dealer), self.bring_in)


class EarlyBet(Step, name="early-bet"):
    """A betting round that the dealer may leave out."""

    starts = (Start("betting"),)
    early_betting: bool = setting(True, "Bet before and after the draw.")

    def plan(self) -> Sequence[Step]:
        return [Bet(opener="first")] if self.early_betting else []

    def describe(self, game: Game) -> str:
        return BET if self.early_betting else ""


@phrase("bring-in 2", "bring in [for|at] {n:NUMBER} | {n:NUMBER} bring in")
def _bring_in(call: Call, n: int) -> None:
    if not call.find("bring-in"):
        _low_card_brings_it_in(call)
    call.change("bring-in", bring_in=n)


@phrase(
    "low card brings it in",
    "[low [up] card [up] [must]] bring in | low [up] card [up] [must] bring in for {n:NUMBER}",
)
def _low_card_brings_it_in(call: Call, n: int = 0) -> None:
    if not call.find("bring-in"):
        call.require(bets := call.find("bet"))
        bets[0]["step"] = "bring-in"
    if n:
        _bring_in(call, n)


@phrase("no checking", "no check | (nobody may|may not) check | [must] bet or (fold|get out)")
def _no_checking(call: Call) -> None:
    for step in call.find("last-bet"):
        step.update(step="bet", opener="first")
    call.change("bet", must_bet=True)


term("opener", "(low|worst) (hand|card) up | low up card", means="lowest-showing")
term("opener", "(high|best) (hand|card) up | high up card", means="showing")
term("opener", "[anyone] [on|to] (left dealer|dealer left)", means="first")


@phrase("the dealer's left always opens", "{opener} [always] (open|bet first|start bet|act first)")
def _opener(call: Call, opener: str) -> None:
    call.change("bet", opener=opener)
