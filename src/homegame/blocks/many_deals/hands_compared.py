"""Which of the hands that are in win: against each other, a ghost and a qualifier."""

from collections.abc import Callable

from homegame.blocks.many_deals.ghost import ghost_cards, turn_ghost
from homegame.blocks.many_deals.pot import series
from homegame.blocks.shares.dividing import rank_hands, share_pot, shared_by
from homegame.engine import Dealer, State, best_score, declare_facts, only, readings
from homegame.engine.result import ShareWon, ShownHand
from homegame.language import listed, tr
from homegame.ranking import NO_HAND, qualified

declare_facts(
    {
        "show-each-other": tr("Those who are in show their cards to each other alone."),
        "show-privately": tr("{seat} shows {cards}: {hand}."),
        "best-hand": tr("{seat} has the best hand."),
        "tied-best": tr("{seat} ties for the best hand."),
        "none-qualifies": tr("None of the hands qualifies."),
    }
)


class HandsCompared:
    """The comparison of the hands that are live in `state`, for each share separately."""

    def __init__(self, state: State, qualifier: str, *, ghost: bool = True) -> None:
        self._state, self._hidden = state, False
        self._ghost = ghost_cards(state) if ghost else ()
        self._bar = qualified(state.game.goal.lead, qualifier) if qualifier != "none" else None
        rivals = len(state.live) > 1 and not state.all_win
        self.contested = rivals or bool(self._ghost or self._bar)
        """There is something to beat, so the hands are shown."""
        self._judged = rank_hands(state, state.live) if self.contested else []
        self.boards = [
            board.against(state, self._ghost) if self._ghost else board for board in self._judged
        ]
        self.claimants = [seat for seat in state.live if self._qualifies(seat)]

    def _qualifies(self, seat: int) -> bool:
        state, bar = self._state, self._bar
        return not bar or best_score(readings(state, seat, state.hands[seat]), bar) != NO_HAND

    def divide(self, amount: int) -> list[ShareWon]:
        """How the winners would share `amount`. What the ghost wins or ties is left out."""
        seats = self.claimants
        if not seats:
            return []
        if self._hidden:
            why: str = tr("the best hand")
        elif not self.contested:
            why = tr("nobody else is in") if len(seats) == 1 else tr("they win together")
        elif len(seats) == 1 and not self._ghost:
            why = self._name(seats[0])
        else:
            shares = share_pot(self._state, amount, seats, self.boards)
            return [share for share in shares if share.winners]
        return [ShareWon("", amount, shared_by(seats, amount), why)]

    def prizes(self, most: Callable[[int], int]) -> list[ShareWon]:
        """What each share pays, when a seat may take at most `most(seat)` from the whole pot.

        Where a share has several winners, the lowest of their limits counts.
        """
        return [
            self.divide(min(most(seat) for seat, _ in share.winners))[at]
            for at, share in enumerate(self.divide(0))
        ]

    @property
    def winners(self) -> list[int]:
        return sorted({seat for share in self.divide(0) for seat, _ in share.winners})

    @property
    def tied(self) -> bool:
        return any(len(share.winners) > 1 for share in self.divide(0))

    @property
    def why_nobody(self) -> str:
        if not self._bar:
            return tr("a hand has to beat the ghost")
        words = (
            tr("a hand has to beat the ghost and be {needs}")
            if self._ghost
            else tr("a hand has to be {needs}")
        )
        return words.fill(needs=self._bar.needs)

    def hands(self) -> list[ShownHand]:
        return [
            ShownHand(seat, share.name, entries[seat])
            for seat in self._state.live
            for board in self._judged
            for share, entries in board.sides
            if seat in entries
        ]

    def _name(self, seat: int) -> str:
        names = (hand.ranked.name for hand in self.hands() if hand.seat == seat)
        return listed(dict.fromkeys(names)) or tr("no hand")

    def show(self, dealer: Dealer) -> None:
        for seat in self._state.live:
            dealer.say("show", "showdown", seat, cards=dealer.show(seat), hand=self._name(seat))
        if self._ghost:
            shares = self._state.game.goal.shares
            hands = (share.best(self._state, None, self._ghost) for share in shares)
            turn_ghost(dealer, listed(hand.name for hand in hands))
        dealer.set(series=series(dealer.state)._replace(shown=tuple(self.hands())))

    def show_each_other(self, dealer: Dealer) -> None:
        """Show the hands only to those who are in. The rest of the table learns who is best.

        A record that lacks the cards gives the winners in `state.verdict`, which then holds.
        """
        state = self._state
        audience = only(*state.live)
        dealer.say("say", "show-each-other")
        for seat in state.live:
            hand = dealer.state.hands[seat]
            cards = [dealer.expose([held], held.audience | audience)[0] for held in hand]
            dealer.set_hand(seat, cards)
            name = self._name(seat)
            dealer.say("show", "show-privately", seat, cards=cards, audience=audience, hand=name)
        best = self.winners if state.verdict is None else state.verdict
        self.claimants, self._hidden = [seat for seat in state.live if seat in best], True
        code = "tied-best" if len(self.claimants) > 1 else "best-hand"
        for seat in self.claimants:
            dealer.say("say", code, seat, tells=True, verdict=True)
        if not self.claimants:
            dealer.say("say", "none-qualifies", tells=True)
