"""What follows from a rule or a step, and to whom. Each module here has a few kinds of effect."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from homegame.blocks.array_forms import StepForm, array_form
from homegame.blocks.ask_one import AskOne
from homegame.blocks.effects.reasons import with_cause
from homegame.blocks.seats import SEATS
from homegame.engine import (
    Answer,
    Cards,
    Dealer,
    Game,
    Move,
    Question,
    Rule,
    State,
    Step,
    declare_facts,
)
from homegame.engine.offering import AtStake
from homegame.engine.outline import CardLayout
from homegame.engine.question_builders import choice_move
from homegame.engine.settings import local_setting
from homegame.engine.topics import Topic, declare_topic
from homegame.engine.values import Variant, one_of
from homegame.errors import GameError
from homegame.language import marked, tr

MOST_REDEALS = 10
WHO = {
    "player": tr("that player"),
    "everyone": tr("everyone still in"),
    "others": tr("everyone else"),
    "left": tr("the player to their left"),
    "right": tr("the player to their right"),
    "chosen": tr("another player of their choice (they may pick nobody)"),
    "holders": tr("whoever holds a card of its rank"),
    "best-showing": tr("the best hand showing"),
    "worst-showing": tr("the worst hand showing"),
}
FROM_A_PLAYER = ("others", "left", "right", "chosen")
"""The values of `who` that need one player to have set the effect off."""

CHOOSE = declare_topic("choose", Topic(spoken={"nobody": "decline"}))
declare_facts({"chooses": tr("{seat} picks {to}."), "declines": tr("{seat} declines.")})


class Cause(NamedTuple):
    """Why an effect comes about. All of it is public."""

    trigger: str
    seat: int | None = None
    cards: Cards = ()
    label: str = ""
    """What the table calls the card, such as "the Ugly"."""

    @property
    def data(self) -> dict[str, Any]:
        shown = [held.card.text for held in self.cards]
        return {"trigger": self.trigger, "shown": shown, "called": self.label}


class Effect(Variant):
    """Something that happens. Unless it is a `PlayerEffect`, it happens once, to the table."""

    kinds: ClassVar[dict[str, Any]] = {}
    title: ClassVar[str] = tr("Check the cards")
    """What the list of stages calls a step with this effect."""
    at_stake: ClassVar[AtStake] = "play"
    moves_whole_hands: ClassVar[bool] = False
    """Hands change owners by it. If that happens in mid-deal, one can end longer than usual."""

    @property
    def for_the_table(self) -> bool:
        return True

    @property
    def gets(self) -> str:
        """What it hands out, if anything: a value of the setting `get`."""
        return ""

    @property
    def moves_cards(self) -> bool:
        """Whether a card can change hands by it, or be replaced."""
        return self.gets in ("replacement", "folded-cards")

    @property
    def harmless_topic(self) -> str:
        """The topic of its question, if answering by rule of thumb moves no card or player.

        Odds can then ignore the effect. It is empty for any other.
        """
        return ""

    @property
    def needs_the_card(self) -> bool:
        """Whether it does something to the very card that set it off."""
        return False

    @property
    def needs_a_player(self) -> bool:
        """Whether it needs one player to have set it off, as when it hits their neighbor."""
        return False

    def hits_all_at_once(self, *, same_moment: bool) -> bool:
        """Whether it has to hit several players together, since in turn their seats would matter.

        `same_moment` says that one card set it off for all of them.
        """
        return False

    def check(self, game: Game) -> None:
        """Raise `GameError` if this cannot work in `game`."""

    def idle(self, layout: CardLayout) -> str:
        """Why it can never do anything with the cards lying so; empty if it can."""
        return ""

    def widen(self, layout: CardLayout) -> CardLayout:
        """How the cards can lie once this has happened."""
        return layout

    def rules(self) -> Sequence[Rule]:
        """The rules that a game needs beside it."""
        return ()

    def describe(self, game: Game, player: str) -> str:
        """What happens, as a sentence that starts in lower case and follows the trigger's words.

        `player` is the words for whom the trigger is about, such as "that player".
        """
        raise NotImplementedError

    def bring_about(self, dealer: Dealer, cause: Cause) -> None:
        raise NotImplementedError

    def bring_about_together(self, dealer: Dealer, causes: Sequence[Cause]) -> None:
        """Bring it about for each of several causes that arise at the same moment."""
        if len(causes) == 1:
            self.bring_about(dealer, causes[0])
        else:
            effect = self.priced_now(dealer.state)
            dealer.then(*(Later(effect=effect, cause=cause) for cause in causes))

    def priced_now(self, state: State) -> "Effect":
        """This effect with its price fixed as it is now, so one payment does not raise the next."""
        return self


def what_follows() -> Effect:
    """Declare a block's effect, which a file chooses with `then`."""
    return one_of(Effect, "then", "out", "What follows.")


class PlayerEffect(Effect):
    """An effect on each of some players."""

    who: str = local_setting(
        "player",
        "To whom: that player, everyone, the others, a neighbor, another whom that player picks, "
        "whoever holds the card's rank, or the best or worst hand showing.",
        choices=tuple(WHO),
    )

    @property
    def for_the_table(self) -> bool:
        return False

    @property
    def needs_a_player(self) -> bool:
        return self.who in FROM_A_PLAYER

    def subject(self, player: str) -> str:
        return marked("who", player if self.who == "player" else WHO[self.who])

    def bring_about(self, dealer: Dealer, cause: Cause) -> None:
        if self.who != "chosen":
            self.apply(dealer, self.seats(dealer.state, cause), cause)
        elif cause.seat is not None:
            dealer.then(ChoosePlayer(effect=self, seat=cause.seat, cause=cause))

    def seats(self, state: State, cause: Cause) -> Sequence[int]:
        if self.who == "holders":
            return [seat for seat in state.live if self.cards_at(state, seat, cause)]
        if cause.seat is None and self.who == "player":
            return state.live
        return SEATS[self.who].of(state, cause.seat or 0)

    def cards_at(self, state: State, seat: int, cause: Cause) -> list[int]:
        """The positions in a hand of the cause's cards or, for "holders", of their ranks."""
        by_rank = self.who == "holders"
        wanted = {held.card.rank if by_rank else held.serial for held in cause.cards}
        hand = enumerate(state.hands[seat])
        return [at for at, held in hand if (held.card.rank if by_rank else held.serial) in wanted]

    def apply(self, dealer: Dealer, seats: Sequence[int], cause: Cause) -> None:
        """Act on these seats, one after another."""
        for at, seat in enumerate(seats if self.who == "holders" else ()):
            dealer.say("say", "holder", seat, tells=True, together=at > 0, **cause.data)
        effect = self.priced_now(dealer.state) if cause.cards and len(seats) > 1 else self
        assert isinstance(effect, PlayerEffect)
        dealer.then(*(Consequence(effect=effect, seat=seat, cause=cause) for seat in seats))

    def question(self, state: State, seat: int, cause: Cause) -> Question | None:
        """What a player who is still in gets asked, if they have a choice."""
        return None

    def answered(self, dealer: Dealer, seat: int, move: Move, cause: Cause) -> None:
        raise NotImplementedError

    def act(self, dealer: Dealer, seat: int, cause: Cause) -> None:
        """What happens to a player who has no choice. They may be out by now."""


def who_of(effect: Effect) -> str:
    """An effect's `who`, which is "player" for one that has no such setting."""
    return effect.who if isinstance(effect, PlayerEffect) else "player"


def check_trigger(effect: Effect, *, has_card: bool, has_player: bool, at_a_fold: bool) -> None:
    """Refuse an effect that needs a card or a player which its trigger is not about."""
    who = who_of(effect)
    if (effect.needs_the_card or who == "holders") and not has_card:
        raise GameError(tr("there is no card for that to apply to. Say which cards."))
    if effect.needs_the_card and who not in ("player", "holders"):
        raise GameError(tr("only the player who has a card can lose it or use it."))
    if effect.needs_the_card and who == "player" and not has_player:
        raise GameError(
            'a table card is nobody\'s to lose or use: give who = "holders".',
            tr("a table card is nobody's to lose or use. Apply it to those who hold its rank."),
        )
    if effect.needs_a_player and not has_player:
        raise GameError(
            "there is no player for who or to to count from.",
            tr("no one player sets this off, so there is no neighbor or other player."),
        )
    if effect.gets == "folded-cards" and not (at_a_fold and who in ("left", "right")):
        raise GameError(
            'folded cards go to a neighbor when = "folds".',
            tr("folded cards can go only to a neighbor, when a player folds."),
        )


class Later(Step):
    """An effect that waits on the agenda, and lapses if its player is out by then."""

    effect: Effect
    cause: Cause

    def run(self, dealer: Dealer) -> None:
        if self.cause.seat in (None, *dealer.state.live) or self.effect.for_the_table:
            self.effect.bring_about(dealer, self.cause)


class ChoosePlayer(AskOne):
    """The player whose card it is picks whom an effect applies to."""

    effect: PlayerEffect
    cause: Cause

    def ask(self, state: State) -> Question | None:
        others = (it for it in state.live if it != self.seat)
        named = (
            choice_move(f"choose {it}", tr("{name}", name=state.names[it]), target=it)
            for it in others
        )
        moves = choice_move("decline", tr("Nobody")), *named
        prompt = with_cause(self.cause.data, tr("Pick another player."))
        return Question(self.seat, CHOOSE, prompt, moves)

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        if move.target is None:
            dealer.say("say", "declines", seat)
        else:
            dealer.say("say", "chooses", seat, to=move.target)
            self.effect.apply(dealer, [move.target], self.cause)


@array_form()
class Consequence(AskOne):
    """An effect on one player, who is asked if they have a choice."""

    effect: PlayerEffect
    cause: Cause

    def ask(self, state: State) -> Question | None:
        return self.effect.question(state, self.seat, self.cause)

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        self.effect.answered(dealer, seat, move, self.cause)

    def run(self, dealer: Dealer) -> None:
        self.effect.act(dealer, self.seat, self.cause)

    def in_arrays(self) -> StepForm | None:
        return StepForm() if self.effect.harmless_topic else None
