"""The end of a hand: showing the cards and paying out each pot."""

from collections.abc import Sequence
from operator import attrgetter

from homegame.blocks.array_forms import array_form
from homegame.blocks.phrasing import Call, phrase, term
from homegame.blocks.shares.dividing import Board, award_pots, rank_hands
from homegame.blocks.shares.words import who_wins
from homegame.blocks.steps.showing import ShowOrMuck, losers_to_muck, showing_order
from homegame.engine import MAX_SEATS, Dealer, Game, Step, declare_facts, only, sees, setting
from homegame.engine.boards import on_board
from homegame.engine.offering import AtStake
from homegame.engine.pots import is_numbered
from homegame.engine.result import Award, Result, ShownHand
from homegame.engine.state import put
from homegame.engine.wording import Data
from homegame.language import Message, joined, listed, tr

_WINS = tr("{seat} wins {amount} from the {source}: {why}.")
_WINS_A_SHARE = tr("{seat} wins {amount} from the {source} ({share}): {why}.")
_WINS_NUMBERED = tr("{seat} wins {amount} from {source}: {why}.")
_WINS_A_SHARE_NUMBERED = tr("{seat} wins {amount} from {source} ({share}): {why}.")
_SHOWS, _SHOWS_NOTHING = tr("{seat} shows {cards}: {hand}."), tr("{seat} shows {cards}: no hand.")


def _wins(data: Data) -> Message:
    if is_numbered(data.get("source", "")):
        return _WINS_A_SHARE_NUMBERED if data.get("share") else _WINS_NUMBERED
    return _WINS_A_SHARE if data.get("share") else _WINS


declare_facts(
    {
        "win": _wins,
        "showdown": lambda data: _SHOWS if data["hand"] else _SHOWS_NOTHING,
        "seven-deuce": tr("{seat} wins with seven-deuce, {cards}, so everyone pays."),
        "own-card": tr("Your card was {cards}."),
    }
)


@array_form("mucking show_in_order always_show seven_deuce see_own_card")
class Showdown(Step):
    moves_cards = False
    title = tr("Showdown")
    mucking: bool = setting(
        False, "At the showdown a player may give up the pot rather than show.", in_form=False
    )
    show_in_order: bool = setting(
        False,
        "Hands show in card-room order, a beaten one is mucked, and all-in hands are turned up.",
        in_form=False,
    )
    always_show: tuple[int, ...] = setting(
        (), "Seats, counting from 0, that show even a beaten hand.", most=MAX_SEATS, in_form=False
    )
    seven_deuce: int = setting(
        0, "What everyone pays a player who wins holding a 7 and a 2.", chips=True
    )
    see_own_card: bool = setting(
        False, "Once the hand is over everyone sees their own forehead card.", in_form=False
    )

    def plan(self) -> Sequence[Step]:
        return [ShowOrMuck(), self] if self.mucking and not self.show_in_order else [self]

    def puts_at_stake(self, game: Game) -> AtStake:
        first, *others = game.goal.shares
        for_high = first.ranking.plain == game.goal.poker and not game.goal.poker.low
        if self.seven_deuce:
            return "chips"
        return "detail" if for_high and first.place == 1 and not others else "what wins"

    def describe(self, game: Game) -> str:
        return joined([who_wins(game), self._bonus()])

    def in_brief(self, game: Game) -> str:
        return joined([who_wins(game, brief=True), self._bonus()])

    def _bonus(self) -> str:
        bonus = tr(
            "A player who alone takes the main pot holding a 7 and a 2 shows them, and everyone "
            "else who was dealt in pays them {chips}.",
            chips=self.seven_deuce,
        )
        return bonus if self.seven_deuce else ""

    def run(self, dealer: Dealer) -> None:
        dealer.sweep()
        order = [seat for seat in dealer.state.live if seat not in dealer.state.mucked]
        order = order if len(order) > 1 and not dealer.state.all_win else []
        if order and self.show_in_order:
            order = self._muck_losers(dealer)
        state = dealer.state
        shown = [seat for seat in sorted(order) if seat not in state.mucked]
        judged = rank_hands(state, shown) if shown else []
        hands = _show_hands(dealer, order, judged) if dealer.heard else []
        awards = award_pots(state, judged)
        self.pay(dealer, awards, judged)
        if self.seven_deuce:
            _pay_seven_deuce(dealer, awards[0], self.seven_deuce)
        if self.see_own_card:
            _show_own_cards(dealer)
        dealer.set(result=Result(tuple(hands), tuple(awards)), agenda=())

    def pay(self, dealer: Dealer, awards: Sequence[Award], judged: Sequence[Board]) -> None:
        pay_awards(dealer, awards)

    def _muck_losers(self, dealer: Dealer) -> list[int]:
        """Muck the hands that cannot win, and return the order in which the seats show."""
        state = dealer.state
        order = showing_order(state)
        face_up = [s for s in order if all(sees(held.audience, None) for held in state.hands[s])]
        keep = order if len(state.able) < 2 else (*self.always_show, *face_up)
        dealer.set(mucked=tuple(losers_to_muck(state, order, keep)))
        return list(order)


def _show_hands(dealer: Dealer, order: Sequence[int], judged: Sequence[Board]) -> list[ShownHand]:
    """Each seat of `order` shows or mucks. Returns the hands by seat."""
    mucked = dealer.state.mucked
    sides = [(on_board(it.name, share.name), held) for it in judged for share, held in it.sides]
    hands = []
    for seat in order:
        if seat in mucked:
            dealer.say("say", "muck", seat, tells=True)
            continue
        own = [ShownHand(seat, way, entries[seat]) for way, entries in sides if seat in entries]
        name = own[0].ranked.name if len(own) == 1 else listed(it.ranked.name for it in own)
        dealer.say("show", "showdown", seat, cards=dealer.show(seat), hand=name)
        hands += own
    return sorted(hands, key=attrgetter("seat"))


def pay_awards(dealer: Dealer, awards: Sequence[Award]) -> None:
    for award in awards:
        for share in award.shares:
            for seat, chips in share.winners:
                dealer.add_to_stack(seat, chips)
                dealer.say(
                    "win", "win", seat, chips, source=award.name, share=share.name, why=share.why
                )
    dealer.set(paid=(0,) * len(dealer.before.paid), dead=0)


def _pay_seven_deuce(dealer: Dealer, main_pot: Award, bonus: int) -> None:
    winner, *others = {seat for share in main_pot.shares for seat, _ in share.winners}
    state = dealer.state
    if others or not {7, 2} <= {held.card.rank for held in state.hands[winner]}:
        return
    dealer.say("show", "seven-deuce", winner, cards=dealer.show(winner), forced=True, tells=True)
    for seat in state.dealt_in:
        if seat != winner and state.stacks[seat]:
            dealer.pay_player(seat, winner, min(bonus, state.stacks[seat]))


def _show_own_cards(dealer: Dealer) -> None:
    for seat, hand in enumerate(dealer.state.hands):
        for at, held in enumerate(hand):
            if held.face == "forehead" and not sees(held.audience, seat):
                (seen,) = dealer.expose([held], held.audience | only(seat))
                dealer.set_hand(seat, put(dealer.state.hands[seat], at, seen))
                dealer.say("show", "own-card", seat, cards=[seen], at=(at,), audience=only(seat))


term("seven_deuce", "seven [-|/] (deuce|two) | 72 | deuce [to] seven")


@phrase(
    "seven-deuce wins 5 from everyone",
    "[if] [anyone] win [pot|hand] with <seven_deuce> [<then>] "
    "([everyone] pay|get|collect) {n:NUMBER} [each|from everyone]",
    "<seven_deuce> [game|bounty|bonus|rule] [on] [,] [for|at|pay|win|get|collect|worth] {n:NUMBER} "
    "[each|from everyone]",
    "{n:NUMBER} [each] (<seven_deuce> (bounty|bonus|game)|(bounty|bonus) (on|for) <seven_deuce>)",
)
def _seven_deuce(call: Call, n: int) -> None:
    call.set(seven_deuce=n)
