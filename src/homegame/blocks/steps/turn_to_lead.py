"""Each player turns cards until they are ahead, and every new lead opens a betting round."""

from collections.abc import Sequence
from dataclasses import replace

from homegame.blocks.array_forms import StepForm, array_form
from homegame.blocks.steps.betting import Bet
from homegame.blocks.steps.turning_up import ChooseUpCards, down_cards
from homegame.blocks.wording import with_notes
from homegame.engine import (
    BOARD,
    Dealer,
    Game,
    Needs,
    State,
    Step,
    best_score,
    declare_facts,
    declare_notes,
    readings,
    showing_score,
)
from homegame.engine.dealing import to_middle
from homegame.engine.offering import Start
from homegame.engine.outline import CardLayout
from homegame.engine.settings import local_setting
from homegame.engine.wording import declare_groups
from homegame.language import marked, tr
from homegame.ranking import NO_HAND, natural

DECK_CARD = "From the deck"
declare_groups({DECK_CARD: tr("From the deck")})
SMALL_BET_ROUNDS = 2
_TO_BEAT = {
    "as-it-plays": tr("One card is turned from the deck, for the first player to beat."),
    "as-printed": tr("One card is turned from the deck, to be beaten as it is printed."),
    "none": "",
    "table-card": tr("The first player has to beat table card 1."),
}
_BEATEN = {
    "stays": tr(
        "A player whose turn finds them with no card left to turn <beaten>stays in</beaten>."
    ),
    "out": tr(
        "A player whose turn finds them with no card left <beaten>is out, unless they lead or "
        "tie</beaten>."
    ),
    "out-if-tied": tr(
        "A player whose turn finds them with no card left, <beaten>and not ahead, is out</beaten>."
    ),
}

declare_facts(
    {
        "takes-lead": tr("{seat} takes the lead."),
        "out-of-cards": tr("{seat} runs out of cards."),
        "beaten-out": tr("{seat} has no card left to turn and is not ahead, so is out."),
    }
)
declare_notes({"to-beat": tr("To beat")})


@array_form("deck_card")
class TurnToLead(Step, name="turn-to-lead"):
    """Round and round, players turn their cards until they lead, and then open the betting."""

    at_stake = "the hand"
    starts = (Start("showing"),)
    rounds = 1
    high_only = True
    title = tr("Turn and bet")
    deck_card: str = local_setting(
        "as-it-plays",
        "The card that is turned from the deck to be beaten: wild if its rank is, as printed, "
        "none at all, or table card 1 in its place.",
        choices=tuple(_TO_BEAT),
    )
    beaten: str = local_setting(
        "stays",
        "A player who has no card left to turn stays in, is out if behind, or is out even if tied.",
        choices=tuple(_BEATEN),
    )

    chosen: bool = local_setting(False, "A player picks which of their cards to turn next.")

    @property
    def needs(self) -> Needs:
        return Needs(middle=self.deck_card.startswith("as-"))

    def leaves(self, layout: CardLayout) -> CardLayout:
        return layout._replace(up=layout.hand, bets=layout.bets + 1)

    def table_cards_read(self, game: Game) -> Sequence[int]:
        return (1,) * (self.deck_card == "table-card")

    def idle(self, game: Game, layout: CardLayout) -> str:
        if self.deck_card == "table-card" and 1 not in layout.table_up:
            return tr("table card 1 is not face up by then")
        return "" if layout.not_up else tr("nobody has a card to turn by then")

    def describe(self, game: Game) -> str:
        chase = tr(
            "Round and round, each player turns their cards one at a time until they beat the best "
            "showing, then opens a round of betting."
        )
        notes = {
            chase: True,
            tr("They may turn them <chosen>in any order</chosen>."): self.chosen,
            _BEATEN[self.beaten]: True,
            tr("That goes on until only the leader has cards to turn, or nobody."): True,
        }
        return with_notes(marked("deck_card", _TO_BEAT[self.deck_card]), notes)

    def run(self, dealer: Dealer) -> None:
        dealer.then(to_middle(DECK_CARD, up=self.needs.middle), Chase(step=self))

    def best(self, state: State) -> tuple[list[int], bool]:
        """The seats that nothing showing beats, and whether they beat the deck's card."""
        cards, bar = state.group(DECK_CARD), NO_HAND
        if self.deck_card == "table-card":
            cards = tuple(held for held in state.group(BOARD)[:1] if held.face == "up")
        if cards:
            printed = [tuple(natural(held.card) for held in cards)]
            ways = readings(state, None, cards, board=False)
            bar = best_score(
                printed if self.deck_card == "as-printed" else ways, state.game.goal.lead
            )
        scores = {seat: showing_score(state, seat) for seat in state.live}
        top = max(scores.values())
        return [seat for seat in scores if scores[seat] == top >= bar], top > bar

    def is_out(self, state: State, seat: int) -> bool:
        """Whether a seat that has no card left to turn, and does not lead, is out for it."""
        if self.beaten == "out":
            return seat not in self.best(state)[0]
        return self.beaten != "stays"

    def leader(self, state: State) -> int | None:
        seats, ahead = self.best(state)
        return seats[0] if ahead and len(seats) == 1 and state.showing(seats[0]) else None

    def in_arrays(self) -> StepForm:
        return StepForm(turns_by_cards=True)


def _unturned(state: State, seat: int) -> Sequence[int]:
    return [at for at, held in enumerate(state.hands[seat]) if held.face != "up"]


@array_form()
class Chase(Step):
    """Gives the turn to the next seat from `first` that is behind, or ends the step."""

    step: TurnToLead
    first: int = 0
    leads: int = 0

    def run(self, dealer: Dealer) -> None:
        state = dealer.state
        leader = self.step.leader(state)
        behind = [seat for seat in state.around(self.first) if seat != leader]
        if not any(_unturned(state, seat) for seat in behind):
            if self.step.beaten == "out-if-tied" and leader is not None:
                dealer.knock_out(behind, "beaten-out")
            return
        if leader is not None:
            dealer.note(leader, "to-beat")
        if self.step.beaten == "stays":
            behind = [seat for seat in behind if _unturned(state, seat)]
        dealer.then(Turning(chase=replace(self, first=behind[0] + 1), seat=behind[0]))

    def in_arrays(self) -> StepForm:
        return StepForm(turns_by_cards=True)


@array_form()
class Turning(Step):
    """Turns a player's cards singly, so that rules act on each before the next is turned."""

    chase: Chase
    seat: int
    turned: bool = False

    def run(self, dealer: Dealer) -> None:
        state, seat, chase = dealer.state, self.seat, self.chase
        if seat not in state.live:
            dealer.then(chase)
        elif self.turned and chase.step.leader(state) == seat:
            dealer.clear_notes()
            dealer.note(seat, "to-beat")
            dealer.say("say", "takes-lead", seat)
            dealer.set(opener=seat)
            bet = Bet(big=chase.leads >= SMALL_BET_ROUNDS)
            dealer.then(bet, replace(chase, leads=chase.leads + 1))
        elif cards := _unturned(state, seat):
            dealer.then(replace(self, turned=True))
            if chase.step.chosen and len(down_cards(state, seat)) > 1:
                dealer.then(ChooseUpCards(seats=(seat,)))
            else:
                dealer.turn_up(seat, cards[0])
        else:
            dealer.then(chase)
            if chase.step.is_out(state, seat):
                dealer.knock_out([seat], "beaten-out")
            elif self.turned:
                dealer.say("say", "out-of-cards", seat)

    def in_arrays(self) -> StepForm:
        return StepForm(turns_by_cards=True)
