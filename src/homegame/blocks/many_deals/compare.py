"""Comparing the hands that are in: who wins what, and what the losers pay."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from homegame.blocks import lacks
from homegame.blocks.array_forms import array_form
from homegame.blocks.card_sets import card_set
from homegame.blocks.discarding import GHOST
from homegame.blocks.legal_hands import why_unmet
from homegame.blocks.many_deals.ghost import has_ghost
from homegame.blocks.many_deals.hands_compared import HandsCompared
from homegame.blocks.many_deals.in_or_out import DROPPED, can_drop, dropped, rejoin
from homegame.blocks.many_deals.legs_and_lives import give_legs, legs_to_win
from homegame.blocks.many_deals.pot import Settles, finish, pay_in, risk, said_before, series, win
from homegame.blocks.prices import PRICE_SYNONYMS, PRICES, Price
from homegame.blocks.shares.contests import POKER, under_rules
from homegame.blocks.wording import with_notes
from homegame.engine import Dealer, Game, State, declare_facts
from homegame.engine.offering import Start
from homegame.engine.outline import CardLayout
from homegame.engine.settings import local_setting
from homegame.engine.topics import Adviser
from homegame.engine.values import contains
from homegame.errors import GameError
from homegame.language import marked, tr, trc
from homegame.ranking import QUALIFIERS, qualified

_PAYERS = {
    "still-in": "",
    "went-in": tr("Whoever went in and then folded, or was put out, is a loser too."),
    "opener": tr("Only the player who opened the betting can be a loser, even after folding."),
    "last-card": tr("Whoever stayed for the last card and then folded is a loser too."),
    "best": tr("There is a loser only if no hand wins, and then it is the best hand alone."),
}
_INTO_THE_POT = {"losers": ("pay-pot",)}
_PRIZES = ("takes-pot", "gets-leg", "nothing")

declare_facts(
    {
        "rejoin": tr("Those who were out are back for the next cards."),
        "nobody-wins": tr("Nobody wins: {why}."),
        "tie-no-payout": tr("The best hands tie, so nobody pays."),
        "match-pot": tr("{seat} was in and lost, and pays {amount} into the pot."),
        "pay-winner": tr("{seat} was in and lost, and pays {to} {amount}."),
        "best-stayed-out": tr(
            "{seat} stayed out with the best hand, and pays {amount} into the pot."
        ),
        "all-stayed-out": tr("{seat} pays {amount} into the pot, since too few were in."),
    }
)


@array_form(
    "shown_to winner alone losers who_pays ties", "nobody_in penalty or_one price fee times"
)
class Compare(Settles, name="compare"):
    """Those who are in compare hands. The best wins, and the others pay."""

    at_stake = "chips"
    starts = (Start("many", rules=("many-deals",)),)
    moves_cards = False
    title = trc("stage", "Show")
    shown_to: str = local_setting(
        "all",
        "Who sees the hands: everyone, or only those who are in.",
        choices=("all", "each-other"),
    )
    winner: str = local_setting("takes-pot", "What the best hand gets.", choices=_PRIZES)
    alone: str = local_setting("takes-pot", "What a player who is in alone gets.", choices=_PRIZES)
    losers: str = local_setting(
        "pay-pot",
        "Whom those who were in and lost pay.",
        choices=("pay-pot", "pay-winner", "nothing"),
    )
    who_pays: str = local_setting(
        "still-in",
        "Who counts as a loser: those still in, all who went in even if they then folded, only "
        "the player who opened the betting, all who got the last card, or only the best hand when "
        "none wins.",
        choices=tuple(_PAYERS),
    )
    price: Price = contains(
        Price(price="pot"),
        {name: name for name in ("price", "fee", "times")},
        price={
            "help": "What a loser pays. The pot means their risk.",
            "choices": PRICES[1:],
            "synonyms": {**PRICE_SYNONYMS, "risk": "pot", "match": "pot"},
        },
    )
    double_if_drew: bool = local_setting(
        False, "A loser who drew a card pays double.", only_with=_INTO_THE_POT
    )
    again_for: str = local_setting(
        "",
        "A loser pays once more for each of these cards in the hands shown or on the table.",
        only_with={**_INTO_THE_POT, "shown_to": ("all",)},
    )
    ties: str = local_setting(
        "share", "Tied winners share, or nobody wins or pays.", choices=("share", "no-payout")
    )
    qualifier: str = local_setting("none", "What a hand has to be to win.", choices=QUALIFIERS)
    nobody_in: str = local_setting(
        "nothing",
        "If nobody is in, who pays: nobody, the best hand, or everyone.",
        choices=("nothing", "best-pays", "all-pay"),
    )
    penalty: str = local_setting(
        "as-a-loser",
        "What they pay. All antes are one for each player who was dealt in.",
        choices=("as-a-loser", "ante", "all-antes", "small-bet", "big-bet"),
        only_with={"nobody_in": ("best-pays", "all-pay")},
    )
    or_one: bool = local_setting(
        False,
        "Those who are out pay if only one is in, too.",
        only_with={"nobody_in": ("all-pay",)},
    )
    low: bool = local_setting(False, "The lowest hand wins here, whatever wins elsewhere.")

    def __post_init__(self) -> None:
        if self.low and self.qualifier != "none":
            raise GameError(
                "with low = true it takes no qualifier.",
                tr("a comparison for low takes no qualifier."),
            )

    @property
    def plays_for_risk(self) -> bool:
        """Whether what a player can win or lose is their risk, and not a price."""
        return self.price.price == "pot"

    @property
    def gives_legs(self) -> bool:
        return "gets-leg" in (self.winner, self.alone)

    @property
    def private(self) -> bool:
        return self.shown_to == "each-other"

    def idle(self, game: Game, layout: CardLayout) -> str:
        if self.nobody_in != "nothing" and not can_drop(game):
            return tr("no step lets a player say out, so nobody ever pays for it")
        if self.double_if_drew and not layout.draws:
            return tr("nobody draws a card by then")
        if not layout.hand:
            return lacks.NO_CARD_YET
        bar = qualified(game.goal.lead, self.qualifier)
        if self.who_pays == "best" and not (bar.needs or has_ghost(game)):
            return tr("with no ghost and no qualifier, some hand always wins")
        return why_unmet(game, bar, layout) or card_set(self.again_for).why_absent(game)

    def check(self, game: Game) -> None:
        super().check(game)
        if self.gives_legs and not legs_to_win(game):
            raise GameError(
                'it gives legs, so it needs the rule "legs".',
                tr("it gives legs, so it needs the rule “Legs”."),
            )
        if self.private and (
            has_ghost(game, 2) or len(game.goal.ways) > 1 or game.goal.side_shares
        ):
            raise GameError(tr("with a ghost or a split pot, the hands have to be shown to all."))
        qualified(game.goal.lead, self.qualifier)

    def describe(self, game: Game) -> str:
        if said_before(self, game):
            return tr("Hands are compared as before.")
        show = tr("Those who are in show their cards.")
        if self.private:
            show = tr("Those who are in show their cards <shown_to>to each other alone</shown_to>.")
        last = next((step for step in reversed(game.steps) if isinstance(step, Compare)), self)
        needs = qualified(game.goal.lead, self.qualifier).needs
        prize = tr("their risk from the pot") if self.plays_for_risk else tr("the pot")
        takes_pot = self.winner == "takes-pot"
        notes = {
            tr("This time the lowest hand is the best, with aces low."): self.low,
            tr("The winner <winner>takes {prize}</winner>.", prize=prize): takes_pot,
            tr("The winner <winner>earns a leg</winner>."): self.winner == "gets-leg",
            tr("A hand has to beat the ghost outright, or it loses."): has_ghost(game, 2),
            tr("A hand has to be <qualifier>{needs}</qualifier>, or it loses.", needs=needs): needs,
            self._loss_words(game): True,
            marked("who_pays", _PAYERS[self.who_pays]): True,
            tr("With a tie for best, <ties>nobody wins or pays</ties>."): self.ties == "no-payout",
            self._alone_words(tested=bool(needs) or has_ghost(game), prize=prize): True,
            self._nobody_in_words(game): self.nobody_in != "nothing",
            tr("Those who were out then play on."): last is not self and can_drop(game),
        }
        return with_notes(show, notes)

    def _price_words(self, game: Game) -> str:
        return self.price.words(game, whole_pot=tr("their risk"))

    def _loss_words(self, game: Game) -> str:
        price = self._price_words(game)
        if self.losers == "pay-winner":
            if self.plays_for_risk and self.price.times == 1:
                price = marked("price", tr("the smaller of their two risks"))
            return tr("Each loser pays <losers>the winner</losers> {price}.", price=price)
        again = tr(
            "They pay as much again for each <again_for>{card}</again_for> shown.",
            card=card_set(self.again_for).noun(),
        )
        notes = {tr("They pay double if they drew."): self.double_if_drew, again: self.again_for}
        pays = tr("Each loser pays {price} <losers>into the pot</losers>.", price=price)
        return with_notes(pays, notes) if self.losers == "pay-pot" else ""

    def _alone_words(self, *, tested: bool, prize: str) -> str:
        """What a player who is in alone gets. With `tested` they face a ghost or a qualifier."""
        if tested and self.alone == self.winner:
            return ""
        words = tr("A player in alone shows nothing and gets <alone>{prize}</alone>.")
        if tested:
            words = tr("A player in alone who passes that test gets <alone>{prize}</alone>.")
        prizes = {"takes-pot": prize, "gets-leg": tr("a leg"), "nothing": tr("no prize")}
        return words.fill(prize=prizes[self.alone])

    def _nobody_in_words(self, game: Game) -> str:
        price = marked("penalty", self._penalty(game) or self._price_words(game))
        if self.penalty == "all-antes":
            price = tr("{price} for each player dealt in", price=price)
        if self.nobody_in == "best-pays":
            words = tr(
                "If nobody is in, <nobody_in>all show, and the best hand</nobody_in> pays {price}."
            )
        elif self.or_one:
            words = tr(
                "If <or_one>fewer than two are in</or_one>, everyone who is out pays {price}."
            )
        else:
            words = tr("If nobody is in, <nobody_in>everyone</nobody_in> pays {price}.")
        return words.fill(price=price)

    def _penalty(self, game: Game) -> int:
        """The chips that staying out costs when nobody is in; 0 if it is what a loser pays."""
        price = {"as-a-loser": "free", "all-antes": "ante"}.get(self.penalty, self.penalty)
        return Price(price=price).fixed(game)

    def judged(self, state: State) -> State:
        """`state` with the goal that this comparison is played for."""
        if not self.low:
            return state
        low = state.game.goal.played_for(under_rules(POKER["low"], state.game.rules))
        return state._replace(game=replace(state.game, goal=low), declared=())

    def owed(self, state: State, seat: int) -> int:
        """What a seat pays if it loses now."""
        if self.plays_for_risk:
            return min(self.price.times * risk(state, seat), state.stacks[seat])
        return min(replace(self.price, cap=series(state).cap).cost(state), state.stacks[seat])

    def prize(self, state: State, seat: int) -> int:
        """What a seat takes if it wins the pot now."""
        return risk(state, seat) if self.plays_for_risk else state.pot

    def successes(self, state: State, pot: int) -> dict[int, int]:
        won = Counter[int]()
        for share in HandsCompared(self.judged(state), self.qualifier).divide(pot):
            won.update(dict(share.winners))
        return won

    def run(self, dealer: Dealer) -> None:
        dealer.sweep()
        state = self.judged(dealer.state)
        dealer.merge_pots()
        dealer.set(series=series(state)._replace(shown=(), nobody_in=not state.live, risks=()))
        if state.live:
            self._settle(dealer, state)
        if len(state.live) <= self.or_one and not dealer.state.result:
            self._nobody_in(dealer, state)
        dealer.set(verdict=None, all_win=False)
        if not (dealer.state.pot or dealer.state.result):
            finish(dealer)
        later = state.game.plan[state.stage + 1 : -1]
        if not dealer.state.result and (later or not state.live) and (back := dropped(state)):
            rejoin(dealer, back)
            dealer.say("say", "rejoin" if later else "nobody-in", seats=back, forced=not later)

    def _nobody_in(self, dealer: Dealer, state: State) -> None:
        seats, penalty = dropped(state), self._penalty(state.game)
        penalty *= sum(map(bool, state.received)) if self.penalty == "all-antes" else 1
        if self.nobody_in == "all-pay":
            for seat in seats:
                pay_in(dealer, seat, penalty or self.owed(state, seat), "all-stayed-out")
        elif self.nobody_in == "best-pays" and seats:
            contest = HandsCompared(state._replace(live=tuple(seats)), "none", ghost=False)
            contest.show(dealer)
            for seat in contest.winners:
                pay_in(dealer, seat, penalty or self.owed(state, seat), "best-stayed-out")

    def _settle(self, dealer: Dealer, state: State) -> None:
        """Show the hands, pay the winners and charge the losers.

        `state` is from before any chip moved, so that every risk is as it was declared.
        """
        contest = HandsCompared(state, self.qualifier)
        if self.private and len(state.live) > 1 and contest.contested:
            contest.show_each_other(dealer)
        elif contest.contested:
            contest.show(dealer)
        winners = contest.winners
        if contest.tied and self.ties == "no-payout":
            dealer.say("say", "tie-no-payout", forced=True)
            return
        if not winners:
            dealer.say("say", "nobody-wins", why=contest.why_nobody, forced=True)
        prize = self.winner if len(state.live) > 1 and not state.all_win else self.alone
        if winners and prize == "takes-pot":
            for share in contest.prizes(lambda seat: self.prize(state, seat)):
                for seat, chips in share.winners:
                    win(dealer, seat, chips, share.why, share.name)
        for seat in self._payers(state, winners):
            if seat not in winners:
                self._pay(dealer, state, seat, contest)
        if winners and prize == "gets-leg":
            give_legs(dealer, winners)

    def _payers(self, state: State, winners: Sequence[int]) -> Sequence[int]:
        if self.who_pays == "best":
            return () if winners else HandsCompared(state, "none", ghost=False).winners
        if self.who_pays == "last-card":
            stayed = [s for s, cards in enumerate(state.received) if cards >= state.game.needs.each]
            return sorted({*state.live, *stayed})
        if self.who_pays == "opener":
            return [wager.seat for wager in state.wagers if wager.verb == "bet"][:1]
        if self.who_pays == "went-in":
            dealt = [seat for seat, cards in enumerate(state.received) if cards]
            return [seat for seat in dealt if not state.marked(DROPPED, seat)]
        return state.live

    def _pay(self, dealer: Dealer, state: State, seat: int, contest: HandsCompared) -> None:
        owed, winners = self.owed(state, seat), contest.winners
        if self.losers == "pay-pot" or (self.losers == "pay-winner" and not winners):
            pay_in(dealer, seat, owed * self._multiple(state, seat, contest), "match-pot")
        elif self.losers == "pay-winner":
            for share in contest.divide(min(owed, *self._most_from_each(state, winners))):
                for to, chips in share.winners:
                    if chips:
                        dealer.pay_player(seat, to, chips, "pay-winner", forced=True)

    def _multiple(self, state: State, seat: int, contest: HandsCompared) -> int:
        shown = [held for live in state.live for held in state.hands[live]] * contest.contested
        shown += [held for held in state.middle if held.face == "up" or held.label == GHOST]
        again = sum(held.card in card_set(self.again_for).cards for held in shown)
        return (1 + again) * (1 + (self.double_if_drew and any(state.drawn[seat])))

    def _most_from_each(self, state: State, winners: Sequence[int]) -> list[int]:
        """The most that each winner may take from a loser, which is what they could have lost."""
        return [self.price.times * self.prize(state, seat) for seat in winners]

    def chance_needed(self, state: State, seat: int, cost: int, adviser: Adviser | None) -> float:
        """The chance of being best at which staying in breaks even.

        Unless the rivals' habits are known, only hands that beat this one are taken to stay.
        """
        loss, prize = self.owed(state, seat) * (self.losers != "nothing"), self.prize(state, seat)
        plain = self == Compare() and not (cost or has_ghost(state.game, len(state.live)))
        line = adviser.line_against_rivals(prize, loss) if adviser and plain else None
        return (loss + cost) / max(1, loss + prize) if line is None else line
