"""Effects on the whole table: every hand moves one seat, a re-deal, and playing for low."""

from homegame.blocks import lacks
from homegame.blocks.effects import MOST_REDEALS, Cause, Effect
from homegame.blocks.effects.losing import UP_ONLY_HELP
from homegame.blocks.effects.reasons import with_reason
from homegame.blocks.moving_cards import rotate
from homegame.blocks.shares.contests import POKER, under_rules
from homegame.blocks.steps.betting import Bet
from homegame.engine import Dealer, Game, Goal, declare_facts, setting
from homegame.engine.goal import PotShare, switch_goal
from homegame.engine.outline import CardLayout
from homegame.engine.settings import local_setting
from homegame.errors import GameError
from homegame.language import joined, marked, tr

MELD_HELP = "At a re-deal the pots merge into one that everyone still in can win."
_MOVED = {
    "left": with_reason(tr("The cards move left."), tr("The cards move left {because}.")),
    "right": with_reason(tr("The cards move right."), tr("The cards move right {because}.")),
}

declare_facts(
    {
        "rule-rotates": lambda data: _MOVED[data["direction"]](data),
        "rule-redeal": with_reason(
            tr("The hand starts again."), tr("The hand starts again {because}.")
        ),
        "played-for-low": with_reason(
            tr("The hand is played for low."), tr("The hand is played for low {because}.")
        ),
    }
)


class Rotate(Effect, words="rotate"):
    """Every hand moves one seat."""

    at_stake = "chips"
    moves_cards = True
    moves_whole_hands = True
    direction: str = local_setting("left", "Which way the cards move.", choices=tuple(_MOVED))
    up_only: bool = local_setting(False, UP_ONLY_HELP)

    def idle(self, layout: CardLayout) -> str:
        if self.up_only and not layout.up:
            return lacks.NO_UP_CARD
        return "" if layout.hand else tr("nobody has a card to move")

    def widen(self, layout: CardLayout) -> CardLayout:
        return layout.passed_on()

    def describe(self, game: Game, player: str) -> str:
        if self.direction == "left":
            sentence = tr(
                "everyone passes {cards} to the <direction>left</direction>, as they lie."
            )
        else:
            sentence = tr(
                "everyone passes {cards} to the <direction>right</direction>, as they lie."
            )
        cards = tr("all of their up cards") if self.up_only else tr("all of their cards")
        return sentence.fill(cards=marked("up_only", cards))

    def bring_about(self, dealer: Dealer, cause: Cause) -> None:
        dealer.say("say", "rule-rotates", forced=True, direction=self.direction, **cause.data)
        rotate(dealer, self.direction, self.up_only)


class Redeal(Effect, words="redeal"):
    """The hand starts again."""

    at_stake = "chips"
    re_ante: bool = local_setting(False, "Each re-deal takes a new ante.")
    meld: bool = setting(False, MELD_HELP)
    back_in: bool = local_setting(False, "Those who folded are dealt in again, and the pots merge.")
    most: int = MOST_REDEALS

    def describe(self, game: Game, player: str) -> str:
        who = tr("everyone, folded or not") if self.back_in else tr("those still in")
        merged = tr("The pots merge into one that everyone still in can win.")
        sentences = [
            tr(
                "the whole deck is shuffled and <then>dealt again</then> to {who}.",
                who=marked("back_in", who),
            ),
            tr("That takes <re_ante>a new ante</re_ante>.") if self.re_ante else "",
            marked("meld", merged if self.meld or self.back_in else tr("The pot stays.")),
            tr("There are at most ten re-deals.") if self.most == MOST_REDEALS else "",
        ]
        return joined(sentences)

    def bring_about(self, dealer: Dealer, cause: Cause) -> None:
        if dealer.state.redeals < self.most:
            dealer.say("say", "rule-redeal", forced=True, **cause.data)
            dealer.redeal(ante=self.re_ante, meld=self.meld or self.back_in, back_in=self.back_in)


class PlayForLow(Effect, words="low"):
    """The same cards are played for low."""

    at_stake = "what wins"

    def check(self, game: Game) -> None:
        if [it._replace(place=1) for it in game.goal.shares] != [PotShare(game.goal.poker)]:
            raise GameError(tr("only a game for high can turn into one for low."))

    def describe(self, game: Game, player: str) -> str:
        return tr(
            "the same cards are <then>played for low</then>, where the best hand is 5-4-3-2-A."
        )

    def bring_about(self, dealer: Dealer, cause: Cause) -> None:
        if not dealer.state.game.goal.lead.low:
            dealer.say("say", "played-for-low", forced=True, **cause.data)
            switch_goal(dealer, goal_for_low(dealer.state.game))
            if cause.trigger == "nobody-opens":
                dealer.then(Bet.from_settings(opener="first", big=False))


def goal_for_low(game: Game) -> Goal:
    return game.goal.played_for(under_rules(POKER["ace-to-five"], game.rules))
