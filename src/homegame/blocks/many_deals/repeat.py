"""Dealing again until the pot is won: the antes, who plays each deal, and how it all ends."""

from collections.abc import Sequence

from homegame.blocks.many_deals.compare import Compare
from homegame.blocks.many_deals.ghost import has_ghost
from homegame.blocks.many_deals.in_or_out import TOPIC, InOrOut, can_drop
from homegame.blocks.many_deals.legs_and_lives import legs_to_win, lives_each
from homegame.blocks.many_deals.pot import Settles, finish, risk, series
from homegame.blocks.steps.repeating import Repeat
from homegame.blocks.wording import with_notes
from homegame.engine import Dealer, Game, State, Step, Together, declare_facts, setting
from homegame.engine.goal import switch_goal
from homegame.engine.offering import Start
from homegame.engine.series import BetweenDeals, SeriesRule
from homegame.engine.settings import local_setting
from homegame.engine.state import Series
from homegame.engine.view_types import SeenCounter
from homegame.errors import GameError
from homegame.language import tr

declare_facts(
    {
        "next-deal": tr("Deal {deal}: the whole deck is shuffled."),
        "agreed-stop": tr("The table has agreed to stop."),
        "last-deal": tr("That was the last deal."),
    }
)
_LEGS, _LIVES, _RISK = tr("Legs"), tr("Lives"), tr("Risk")


class ManyDeals(SeriesRule, name="many-deals"):
    """The deal is repeated, for one pot, until that is won."""

    at_stake = "chips"
    starts = (Start("many", steps=("compare",)),)
    max_deals: int = setting(30, "After this many deals the pot is shared.", least=1, most=200)
    capped: bool = local_setting(True, "There is a most that can be won or lost at once.")
    cap: int = setting(
        20,
        "The most that a player can win or lose at once.",
        least=1,
        chips=True,
        only_with={"capped": (True,)},
    )
    ante_again: str = local_setting(
        "nobody-in",
        "When everyone antes again: after a deal in which nobody was in, always, or never.",
        choices=("nobody-in", "always", "never"),
    )
    rotate: bool = local_setting(False, "The first seat moves to the left with each deal.")

    def check(self, game: Game) -> None:
        if sum(isinstance(rule, SeriesRule) for rule in game.rules) > 1:
            raise GameError(tr("a game can have it only once."))
        if not any(isinstance(step, Settles) for step in game.plan):
            raise GameError(
                'nothing settles a deal. Add a step such as "compare".',
                tr("nothing settles a deal. Add a step such as “Compare”."),
            )
        if game.options["ante"] < 1:
            raise GameError(tr("ante must be 1 or more: it is what the pot starts with."))
        if game.options.get("hand_cap"):
            raise GameError(tr("a hand of many deals cannot be held to a cap on what it costs."))
        if game.procedures:
            raise GameError(tr("it does not go with a casino's procedures."))

    def describe(self, game: Game) -> str:
        end = tr(
            "While anything is left in the pot, the cards are shuffled and dealt again. After "
            "<max_deals>{n}</max_deals> deals, or if the table agrees to stop, it is shared "
            "equally."
        )
        if lives := lives_each(game):
            end = tr(
                "After <max_deals>{n}</max_deals> deals, those with the most lives share the pot."
            )
        at_risk = tr("Your risk is the pot, or your chips if they are fewer.")
        if self.capped:
            at_risk = tr(
                "Your risk is the pot, or your chips if they are fewer, and at most "
                "<cap>{cap}</cap>."
            )
        compares, antes = self.best_hand_wins(game), self.ante_again
        only_legs = all(
            it.losers == "nothing" and "takes-pot" not in (it.winner, it.alone)
            for it in game.plan
            if isinstance(it, Compare)
        )
        cap_alone = self.capped and not (compares or lives)
        if_nobody = antes == "nobody-in" and can_drop(game)
        notes = {
            at_risk.fill(cap=self.cap): compares and not only_legs,
            tr("The cap is <cap>{cap}</cap>.", cap=self.cap): cap_alone,
            tr("Everyone antes <ante_again>before every deal</ante_again>."): antes == "always",
            tr("<ante_again>If nobody is in</ante_again>, everyone antes again."): if_nobody,
            tr("The first seat moves left with each deal."): self.rotate,
        }
        return with_notes(end.fill(n=self.max_deals), notes)

    def plan(self, steps: Sequence[Step]) -> Sequence[Step]:
        body = list(steps[1:-1])
        # What other rules have put before the showdown comes before what stands in for it.
        if settling := [at for at, step in enumerate(body) if isinstance(step, Settles)]:
            body.append(body.pop(settling[-1]))
        return (AnteToThePot(rule=self), *body, EndOfDeal(rule=self))

    def least_chips(self, game: Game) -> int:
        ante: int = game.options["ante"]
        return ante * lives_each(game) or ante + 1

    def skip_to(self, state: State) -> int | None:
        plan = state.game.plan
        stop = next(
            at
            for at, step in enumerate(plan)
            if at >= state.stage and isinstance(step, Settles | EndOfDeal)
        )
        if state.agenda and isinstance(plan[state.stage], InOrOut):
            return None  # The last player is asked too, whatever the others have said.
        if stop > state.stage and state.live and has_ghost(state.game):
            # A player who is in alone still gets the cards with which to beat the ghost.
            later = range(state.stage + 1, stop)
            stop = next((at for at in later if _plays_alone(plan[at])), stop)
            if state.agenda and _plays_alone(plan[state.stage]):
                return None
        return stop if stop > state.stage else None

    def best_hand_wins(self, game: Game) -> bool:
        return any(isinstance(step, Compare) for step in game.plan)

    def ranks_hands(self, game: Game) -> bool:
        return any(step.ranks_hands for step in game.plan if isinstance(step, Settles))

    def counters(self, state: State, seat: int) -> Sequence[SeenCounter]:
        found: list[SeenCounter] = []
        if state.status[seat] == "sitting-out":
            return found
        if most := legs_to_win(state.game):
            found.append({"label": _LEGS, "value": series(state).legs[seat], "most": most})
        if most := lives_each(state.game):
            found.append({"label": _LIVES, "value": series(state).lives[seat], "most": most})
        if seat in state.live and state.questions and state.questions[0].topic == TOPIC:
            found.append({"label": _RISK, "value": risk(state, seat), "most": None})
        return found


def _plays_alone(step: Step) -> bool:
    return not step.rounds and not isinstance(step, Together | Repeat)


class AnteToThePot(Step):
    """Collects the antes, as dead money that starts no side pot, and sets up the first deal."""

    moves_cards = False
    rule: ManyDeals

    def run(self, dealer: Dealer) -> None:
        state = dealer.state
        ante, lives, seats = state.game.options["ante"], lives_each(state.game), len(state.names)
        if state.series:
            due = {seat: ante for seat in state.live if state.stacks[seat] > ante}
        else:
            due = dict.fromkeys(state.live, ante * (lives or 1))
            each = tuple(lives * (seat in state.live) for seat in range(seats))
            cap = self.rule.cap * self.rule.capped
            terms = state.game.goal, self.rule.max_deals, cap
            dealer.set(series=Series(*terms, (0,) * seats, each, state.live[0]))
        for at, (seat, chips) in enumerate(due.items()):
            dealer.add_dead_money(seat, chips)
            dealer.say("ante", "ante", seat, chips, together=at > 0)


def _playing(state: State) -> list[int]:
    """The seats that would be in the next deal."""
    left = series(state).lives if lives_each(state.game) else state.stacks
    return [seat for seat in state.dealt_in if left[seat]]


def _share_out(dealer: Dealer, why: str) -> None:
    """End a hand whose pot nobody has won."""
    state = dealer.state
    playing, lives = _playing(state), series(state).lives
    dealer.set(series=series(state)._replace(shown=()))  # The last hands shown did not win it.
    if lives_each(state.game):
        most = [seat for seat in playing if lives[seat] == max(lives)]
        finish(
            dealer, most, tr("the most lives") if len(playing) > 1 else tr("the last with a life")
        )
    elif len(playing) == 1:
        finish(dealer, playing, tr("nobody else has chips"))
    else:
        finish(dealer, state.dealt_in, why)


class EndOfDeal(Step):
    moves_cards = False
    rule: ManyDeals

    def run(self, dealer: Dealer) -> None:
        dealer.merge_pots()
        state = dealer.state
        if not state.pot:
            finish(dealer)
        elif lives_each(state.game) and len(_playing(state)) == 1:
            _share_out(dealer, "")
        elif series(state).deal >= self.rule.max_deals:
            dealer.say("say", "last-deal", forced=True)
            _share_out(dealer, tr("it is shared, since the deals have run out"))
        else:
            dealer.then(NextDeal(rule=self.rule))


class NextDeal(BetweenDeals):
    rule: ManyDeals

    def resume(self, dealer: Dealer, *, stop: bool) -> None:
        state = dealer.state
        playing, last = _playing(state), series(state)
        if stop:
            dealer.say("say", "agreed-stop", forced=True)
            _share_out(dealer, tr("it is shared, since the table agreed to stop"))
            return
        if len(playing) < 2:
            _share_out(dealer, tr("it is shared, since nobody has chips"))
            return
        if state.game.goal != last.goal:  # A rule changed it for the last deal alone.
            switch_goal(dealer, last.goal)
        again = self.rule.ante_again
        dealer.collect_cards(ante=again == "always" or (again == "nobody-in" and last.nobody_in))
        after = [seat for seat in playing if seat > last.first] if self.rule.rotate else []
        dealer.bring_back(playing)
        for seat in set(state.dealt_in) - set(playing):
            dealer.put_out(seat)
        first = (after or playing)[0]
        dealer.set(
            declared=(),
            opener=None,
            wagers=(),
            redeals=0,
            series=last._replace(
                deal=last.deal + 1, first=first, shown=(), nobody_in=False, risks=()
            ),
        )
        dealer.say("shuffle", "next-deal", reveals=True, deal=last.deal + 1, seats=playing)
