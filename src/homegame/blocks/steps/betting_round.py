"""One round of betting: whose turn it is, what they may do, and what reopens the betting."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from homegame.blocks.array_forms import array_form
from homegame.blocks.folding import fold, fold_move
from homegame.engine import (
    MAX_SEATS,
    Answer,
    Dealer,
    Decision,
    Fact,
    Game,
    Move,
    Question,
    State,
    declare_facts,
    declare_notes,
)
from homegame.engine.question_builders import amount_move, choice_move
from homegame.engine.state import Wager
from homegame.engine.topics import Topic, declare_topic, preferring
from homegame.engine.tuples import make
from homegame.engine.view_types import FactKind
from homegame.engine.wording import Sentence
from homegame.language import Message, tr, trc, trn

VERBS = ("check", "call", "bet", "raise", "fold")
TOPIC = declare_topic(
    "bet", Topic((*VERBS, "post"), autoplay=("check", "call"), rule_of_thumb=preferring("call"))
)
CHECK = choice_move("check", trc("button", "Check"))
_LABELS = {"bet": trc("button", "Bet"), "raise": trc("button", "Raise to")}
_RAISES = ("bet", "raise")
_CHECKS = [Fact("check", "check", seat) for seat in range(MAX_SEATS)]
_KINDS: dict[str, FactKind] = {"call": "call", "bring-in": "blind", "bet": "bet", "raise": "raise"}
BOOP_EVERY = 5
# Translators: these say why a player may not raise.
_TOO_FEW_CHIPS = tr("calling takes all of this player's chips")
_NO_CALLER = tr("nobody could call a raise")
_CAPPED = trn("this round has had its {n} raise", "this round has had all of its {n} raises")
_NOT_REOPENED = tr("an all-in of less than a full raise does not reopen the betting")


def _or_all_in(usual: Message, all_in: Message) -> Sentence:
    return lambda fact: all_in if fact.get("all_in") else usual


declare_facts(
    {
        "check": tr("{seat} checks."),
        "bring-in": _or_all_in(
            tr("{seat} brings it in for {amount}."),
            tr("{seat} brings it in for {amount} and is all in."),
        ),
        "call": _or_all_in(
            tr("{seat} calls {amount}."), tr("{seat} calls {amount} and is all in.")
        ),
        "bet": _or_all_in(tr("{seat} bets {level}."), tr("{seat} bets {level} and is all in.")),
        "raise": _or_all_in(
            tr("{seat} raises to {level}."), tr("{seat} raises to {level} and is all in.")
        ),
        "beep": tr("{seat} is Captain Pike: beep."),
        "boop": tr("{seat} is Captain Pike: boop."),
    }
)
declare_notes(
    {
        "check": trc("note", "Check"),
        "call": trc("note", "Call"),
        "bet": trc("note", "Bet"),
        "raise": trc("note", "Raise"),
        "bring-in": trc("note", "Bring-in"),
    }
)


class BetLimits(NamedTuple):
    structure: str
    least: int
    """The smallest full bet."""
    most: int | None
    """The largest bet or raise; `None` where the pot or the stack sets it."""
    cap: int | None
    big: int = 0
    """In fixed betting, a larger size that any bet or raise of this round may take."""

    @staticmethod
    def of(game: Game, *, big: bool) -> "BetLimits":
        options = game.options
        structure, small, cap = options["betting"], options["small_bet"], options["raise_cap"]
        if structure == "fixed":
            size = options["big_bet"] if big else small
            return BetLimits(structure, size, size, cap)
        if structure == "spread":
            return BetLimits(structure, small, options["big_bet"], cap)
        return BetLimits(structure, small, None, None)


class BettingRound(NamedTuple):
    """The state of a betting round: its price, its raises, and who has acted."""

    limits: BetLimits
    level: int
    """What each player has to have put up to stay in."""
    step: int
    """The size of a full raise."""
    acted_at: tuple[int | None, ...]
    """The level at which each seat had acted before the latest raise; `None` if that was full."""
    counted_at: int
    """The level at the last raise that reopened the betting."""
    raises: int = 0
    opened: bool = False
    """Somebody has bet by choice. Blinds and a bring-in do not count."""
    bring_in: int = 0
    must_bet: tuple[int, ...] = ()
    """The seats that may not check."""
    round: int = 0

    def owed(self, bet: int, stack: int) -> int:
        """What a call costs a player who has put up `bet`."""
        return self.level - bet if self.level - bet < stack else stack

    def reopens(self, by: int) -> bool:
        return (2 * by if self.limits.structure == "fixed" else by) >= self.step

    @property
    def full_raise(self) -> int:
        """The lowest level that a player with enough chips may bet or raise to."""
        if self.bring_in and not self.opened and self.level < self.step:
            return self.step
        return self.level + self.step


def _next_round(state: State) -> int:
    return state.wagers[-1].round + 1 if state.wagers else 0


def check_around(dealer: Dealer) -> None:
    """Record one check for a round that everyone checks, in a hand that nobody will read."""
    state = dealer.state
    if len(able := state.able) > 1:
        _take_turn(dealer, state, _next_round(state), able[0], "check", 0, 0, can_raise=False)


def open_round(
    dealer: Dealer,
    first: int,
    limits: BetLimits,
    bring_in: int = 0,
    *,
    must_bet: tuple[int, ...] = (),
) -> None:
    state = dealer.state
    level = max(*state.bets, state.blind)
    if state.blind:
        dealer.set(blind=0)
    nobody, number = (None,) * len(state.bets), _next_round(state)
    action = BettingRound(
        limits, level, limits.least, nobody, level, 0, False, bring_in, must_bet, number
    )
    _carry_on(dealer, state, state.around(first), action)


def _carry_on(dealer: Dealer, state: State, queue: tuple[int, ...], action: BettingRound) -> None:
    """Stop at the next seat with a decision to make, or end the round.

    `state` may be an earlier one than the dealer's, with the same chips and the same seats in.
    """
    for at, seat in enumerate(queue):
        live, reach = state.live, state.reach
        if len(live) == 1:
            break
        if seat not in live:
            continue
        few = 0 in reach and len(state.able) < 2
        over = few and all(state.bets[s] == max(state.bets) for s in state.able)
        if reach[seat] and not over:
            if not dealer.staying or (not action.level and (action.bring_in or action.must_bet)):
                dealer.then(Turn(queue=queue[at:], action=action))
                return
            owed = action.owed(state.bets[seat], reach[seat])
            verb = "call" if owed else "check"
            state = _take_turn(dealer, state, action.round, seat, verb, owed, owed, can_raise=False)
        elif _must_fold(state, seat):
            fold(dealer, seat, tells=True)
            state = dealer.state
        elif not over:
            sound = "beep" if (state.pot + len(state.seen) + seat) % BOOP_EVERY else "boop"
            dealer.say("beep", sound, seat)
    dealer.end_round()


def _take_turn(
    dealer: Dealer,
    state: State,
    round: int,
    seat: int,
    verb: str,
    chips: int,
    owed: int,
    can_raise: bool,
) -> State:
    """Make a legal move, and return a state for `_carry_on`."""
    cards, ups, players = len(state.seen), len(state.came_up), len(state.live)
    turn = round, cards, ups, players, state.pot, seat, owed, can_raise, verb, chips
    code = "bring-in" if verb == "post" else verb
    dealer.take_turn(make(Wager, turn), code)
    if verb == "check":
        dealer.facts.append(_CHECKS[seat])
        return state
    if verb == "fold":
        fold(dealer, seat)
    elif dealer.heard:
        level, all_in = state.bets[seat] + chips, chips == state.reach[seat]
        dealer.say(_KINDS[code], code, seat, chips, level=level, all_in=all_in)
    return dealer.state


def _must_fold(state: State, seat: int) -> str:
    for rule in state.game.hooks["force_fold"]:
        if reason := rule.force_fold(state, seat):
            return reason
    return ""


@lru_cache(maxsize=1024)
def _facing(
    folding: Move, bring_in: int, owed: int, verb: str
) -> tuple[str, Sequence[Move], Mapping[str, str]]:
    """The prompt, the moves short of a bet or raise, and why the other verbs are barred."""
    if bring_in:
        post = choice_move("post", tr("Bring in {cost}", cost=bring_in), cost=bring_in)
        reason = tr("the bring-in has to be posted or completed")
        return tr("You bring it in."), [post], dict.fromkeys(VERBS, reason)
    if owed:
        call = choice_move("call", tr("Call {cost}", cost=owed), cost=owed)
        barred = {"check": tr("there is {owed} to call", owed=owed)}
        barred["bet"] = tr("there is already a bet")
        return tr("{owed} to call.", owed=owed), [folding, call], barred
    barred = {"bet": tr("there is a blind")} if verb == "raise" else {"raise": tr("nobody has bet")}
    return tr("Your bet."), [CHECK, folding], barred | {"call": tr("there is nothing to call")}


@lru_cache(maxsize=4096)
def _question(
    seat: int,
    fold_word: str,
    bring_in: int,
    owed: int,
    verb: str,
    more: str | tuple[int, int],
    big: tuple[int, int] | None,
) -> Question:
    """The question for a turn to bet.

    `more` is the range of a bet or raise, or the reason why there may be none. `big` is the level
    and the cost of the optional big bet.
    """
    prompt, usual, why_not = _facing(fold_move(fold_word), bring_in, owed, verb)
    moves, barred = list(usual), dict(why_not)
    if isinstance(more, str):
        barred[verb] = more
    else:
        moves.append(amount_move(verb, *more, _LABELS[verb]))
        if big and big[0] > more[1]:
            level, cost = big
            label = tr("Bet {level}") if verb == "bet" else tr("Raise to {level}")
            moves.append(choice_move(f"{verb} {level}", label.fill(level=level), cost=cost))
    return Question(seat, TOPIC, prompt, tuple(moves), barred)


def _matched(state: State, reach: Sequence[int], seat: int, level: int) -> int:
    """The part of `level` that the opponent with the most chips could put up."""
    bets, most = state.bets, 0
    for other in state.live:
        if other != seat and (everything := reach[other] + bets[other]) > most:
            if everything >= level:
                return level
            most = everything
    return most


@array_form()
class Turn(Decision):
    queue: tuple[int, ...]
    """The seats that have yet to act, this one first."""
    action: BettingRound

    def __init__(self, *, queue: tuple[int, ...], action: BettingRound) -> None:
        """Skip `Value`'s checks, since one is made at every move and has no settings."""
        fields = self.__dict__
        fields["queue"], fields["action"] = queue, action

    def questions(self, state: State) -> Sequence[Question]:
        seat, action = self.queue[0], self.action
        if seat not in state.live:
            return ()
        game, reach = state.game, state.reach
        word = game.fold_word
        if game.hooks["force_fold"] and (reason := _must_fold(state, seat)):
            prompt = tr("You have to fold: {reason}.", reason=reason)
            if word != "fold":
                prompt = tr("You have to {word}: {reason}.", word=word, reason=reason)
            barred = dict.fromkeys(VERBS, reason)
            return [Question(seat, TOPIC, prompt, (fold_move(word),), barred)]
        stack, level = reach[seat], action.level
        bring_in = min(action.bring_in, stack) if action.bring_in and not level else 0
        owed = action.owed(state.bets[seat], stack) if level else 0
        more = self._more(state, reach, seat)
        big = None
        if action.limits.big:
            cost = min(level + action.limits.big - state.bets[seat], stack)
            big = state.bets[seat] + cost, cost
        question = _question(seat, word, bring_in, owed, "raise" if level else "bet", more, big)
        if seat in action.must_bet and not level and not isinstance(more, str):
            barred = {**question.barred, "check": tr("in this round a player bets or folds")}
            question = question._replace(moves=question.moves[1:], barred=barred)
        return [question]

    def run(self, dealer: Dealer) -> None:
        """Pass the turn on, since a rule has put the player out while it was theirs."""
        _carry_on(dealer, dealer.state, self.queue, self.action)

    def _more(self, state: State, reach: Sequence[int], seat: int) -> str | tuple[int, int]:
        """The levels that the seat may bet or raise to, or the reason why there are none."""
        action = self.action
        limits, level, opened = action.limits, action.level, action.opened
        everything = reach[seat] + state.bets[seat]
        if everything <= level:
            return _TOO_FEW_CHIPS
        least = most = action.full_raise
        short = min(reach) < least
        if short and "raise-needs-a-caller" in state.game.procedures:
            least = _matched(state, reach, seat, least)
        if least <= level or (short and len(state.able) < 2):
            return _NO_CALLER
        if opened and limits.cap is not None and action.raises >= limits.cap:
            return _CAPPED.fill(n=limits.cap)
        if (acted := action.acted_at[seat]) is not None and not action.reopens(level - acted):
            return _NOT_REOPENED
        for rule in () if opened else state.game.hooks["bar_opening"]:
            if reason := rule.bar_opening(state, seat):
                return reason
        if limits.structure == "pot-limit":
            most = max(most, level + state.pot + level - state.bets[seat])
        elif limits.structure != "fixed":
            most = everything if limits.most is None else max(most, level + limits.most)
        return (
            least if least < everything else everything,
            most if most < everything else everything,
        )

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        action, queue, before = self.action, self.queue[1:], dealer.before
        verb = move.id if move.id in VERBS else move.verb
        chips = answer.amount - before.bets[seat] if answer.amount else move.least
        can_raise = dealer.asked is not None and dealer.asked.moves[-1].id.startswith(_RAISES)
        # Whether a player who checked had the cards to open is their secret.
        can_raise |= not action.opened and bool(before.game.hooks["bar_opening"])
        owed = action.owed(before.bets[seat], before.reach[seat]) if action.level else 0
        state = _take_turn(dealer, before, action.round, seat, verb, chips, owed, can_raise)
        if verb == "post":
            action = action._replace(level=chips, counted_at=chips)
        elif verb in _RAISES:
            dealer.set(wagered=True)
            action, queue = self._raised(state, state.bets[seat]), state.around(seat)[1:]
        _carry_on(dealer, state, queue, action)

    def _raised(self, state: State, level: int) -> BettingRound:
        action = self.action
        by = level - action.level
        if by > action.step and (big := action.limits.big):
            action = action._replace(
                limits=BetLimits("fixed", big, big, action.limits.cap), step=big
            )
        full = level >= action.full_raise or action.reopens(by)
        # At home only a short raise shuts out those who acted: a check may still raise any bet.
        full = full or not (action.level or "short-bet-stays-closed" in state.game.procedures)
        counts = full or action.reopens(level - action.counted_at)
        waiting = self.queue[1:]
        acted_at = [it if at in waiting else action.level for at, it in enumerate(action.acted_at)]
        return action._replace(
            level=level,
            step=action.step if action.limits.structure == "fixed" else max(action.step, by),
            acted_at=(None,) * len(acted_at) if full else tuple(acted_at),
            counted_at=level if counts or not action.opened else action.counted_at,
            raises=action.raises + (counts and action.opened),
            opened=True,
        )
