"""A hand dealt to the middle, which the players have to beat."""

from collections.abc import Sequence

from homegame.blocks.array_forms import array_form
from homegame.blocks.discarding import GHOST, Discards, check_compared
from homegame.blocks.repeats import PlayedOnce
from homegame.blocks.steps.board import down_and_up
from homegame.blocks.wording import with_notes
from homegame.engine import Cards, Dealer, Game, Needs, State, Step, declare_facts, setting
from homegame.engine.dealing import to_middle
from homegame.engine.offering import Start
from homegame.engine.settings import local_setting
from homegame.errors import GameError
from homegame.language import joined, tr

declare_facts({"ghost": tr("The ghost shows {cards}: {hand}.")})


@array_form("ghost down up")
class GhostHand(PlayedOnce, name="ghost-hand"):
    """Cards for a hand in the middle, which the players have to beat to win."""

    at_stake = "chips"
    starts = (
        Start(
            "many",
            settings={"ghost": True, "down": 2},
            steps=("in-or-out", "compare"),
            rules=("many-deals",),
        ),
    )
    moves_cards = False
    title = tr("Ghost hand")
    ghost: bool = setting(True, "A hand is dealt to the middle, and has to be beaten.")
    down: int = local_setting(0, "Its cards that lie face down until hands are compared.", most=10)
    up: int = local_setting(0, "Its cards that lie face up.", most=10)
    fills: bool = local_setting(
        False, "It gets only as many down cards as bring it to that number of cards."
    )
    lone_only: bool = local_setting(False, "It plays only against a player who is in alone.")

    def plan(self) -> Sequence[Step]:
        return [self] if self.ghost else []

    @property
    def needs(self) -> Needs:
        return Needs(middle=self.down + self.up)

    def check(self, game: Game) -> None:
        if not self.down + self.up:
            raise GameError(
                'it needs some cards, as in { step = "ghost-hand", down = 2 }.',
                tr("it needs some cards."),
            )
        check_compared(game)

    def describe(self, game: Game) -> str:
        lone = tr(
            "It plays <lone_only>only against a player who is in alone</lone_only>, who has to "
            "beat it outright."
        )
        return with_notes(self._cards_words(), {lone: self.lone_only}) if self.ghost else ""

    def _cards_words(self) -> str:
        if not (self.fills and self.down):
            cards = down_and_up(self.down, self.up)
            return tr("{cards:capital} for the ghost, a hand in the middle.", cards=cards)
        first = tr("{cards:capital} for the ghost.", cards=down_and_up(0, self.up))
        fills = tr(
            "The ghost gets cards face down until it has <down>{n:words}</down>.", n=self.down
        )
        return joined([first if self.up else "", fills])

    def plays(self, players: int) -> bool:
        """Whether the ghost has to be beaten when this many players are in."""
        return players == 1 or not self.lone_only

    def run(self, dealer: Dealer) -> None:
        there = len(dealer.state.group(GHOST)) + self.up if self.fills else 0
        dealer.then(to_middle(GHOST, down=self.down - there, up=self.up))


def has_ghost(game: Game, players: int = 1) -> bool:
    """Whether a ghost has to be beaten when this many are in. Any ghost plays against one."""
    if dealt := [step for step in game.plan if isinstance(step, GhostHand)]:
        return any(step.plays(players) for step in dealt)
    return any(it.to_ghost for step in game.plan for it in step.contained(Discards))


def ghost_cards(state: State) -> Cards:
    """The ghost that those still in have to beat, as a hand for the rules to read."""
    cards = state.group(GHOST)
    plays = cards and has_ghost(state.game, len(state.live))
    return tuple(held._replace(label="") for held in cards) if plays else ()


def turn_ghost(dealer: Dealer, hand: str) -> None:
    state = dealer.state
    cards = dealer.expose(held._replace(face="up") for held in state.group(GHOST))
    turned = {held.serial: held for held in cards}
    dealer.set(middle=tuple(turned.get(held.serial, held) for held in state.middle))
    places = tuple(range(len(cards)))
    dealer.say("turn", "ghost", cards=cards, at=places, group=GHOST, hand=hand)
