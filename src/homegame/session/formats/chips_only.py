"""A cash game with real cards, where the phones, or one tablet, are the chips."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from homegame.blocks.chips_only import why_not_chips_only, without_cards
from homegame.blocks.chips_only.game import ChipsOnlyGame
from homegame.blocks.chips_only.winners import DONE, NOBODY, TIE, AskWinners
from homegame.engine import Game, Question, State
from homegame.errors import HomegameError
from homegame.games import Catalog, Definition
from homegame.games.making import BETTING_OPTIONS
from homegame.language import tr
from homegame.referee import Dispute, winners_by_part
from homegame.session import standing_in
from homegame.session.change import SessionChange
from homegame.session.formats.cash import Cash
from homegame.session.rules import Rules
from homegame.session.state import Session
from homegame.session.table_rules import options_for
from homegame.table import playing
from homegame.table.commands import Id
from homegame.table.errors import RefusedError
from homegame.table.state import Json, Table

_SET_ASIDE = {
    **dict.fromkeys(("clock", "time_bank", "seven_deuce")),
    **dict.fromkeys(("live_odds", "run_twice", "show_one", "rabbit"), False),
}


@dataclass(frozen=True)
class ChipsOnly(Cash):
    kind = "chips-only"
    announcement = tr("Tonight is a cash game with real cards, and the chips here.")
    needs_devices = False
    several_tables = False  # The host's device plays for those who have none, at one table.
    result_waits = True
    unused_rules = tuple(_SET_ASIDE)

    def rules(self, session: Session) -> Rules:
        return session.rules.model_copy(update=_SET_ASIDE)

    def offers(self, definition: Definition) -> bool:
        return not why_not_chips_only(definition.as_written())

    def game(self, session: Session, definition: Definition, options: Mapping[str, Any]) -> Game:
        return without_cards(super().game(session, definition, options))

    def needs_a_person(self, question: Question) -> bool:
        return question.topic in ("opener", "winner")

    def between_hands(self, change: SessionChange) -> None:
        self.after_command(change)
        super().between_hands(change)

    def after_command(self, change: SessionChange) -> None:
        """The host's device plays for whoever is not connected, so none of them is away."""
        session = change.session
        session.stand_in = change.host
        for id in filter(session.phoneless, session.seated):
            change.update(id, away=False)

    def buy(self, change: SessionChange, id: str, amount: int) -> None:
        if change.sender not in (None, id):
            change.check_host()
        super().buy(change, id, amount)


def award_by_cards(change: SessionChange, hand: Id, cards: Dispute) -> None:
    """Has the referee rule on each pot, and gives its winners as the answers to who wins.

    The hands in `cards` are those of the players who are still in, in turn.
    """
    session = change.session
    _, state = playing.current(change, hand)
    change.check_play_goes_on()
    mine = standing_in.questions_for(session, change.table, change.host, change.me())
    if not any(question.topic == "winner" for question in mine):
        raise RefusedError(tr("No pot is waiting for its winner."), "stale")
    if len(cards.hands) != len(state.live):
        raise RefusedError(tr("Give the cards of everyone who is still in."))
    playing.answer_the_rest(change, state, lambda now: move_by_cards(now, cards))


def _game_in_play(session: Session, table: Table, games: Catalog) -> tuple[Definition, Json]:
    """The game on the table, and those of its chosen options that bear on who wins."""
    called, state = table.called, table.state
    if not (called and state):
        raise RefusedError(tr("No hand is in play."), "stale")
    definition = games.find(called.call.game)
    chosen = session.rules.defaults | options_for(session.rules, definition, called.call.options)
    fields = definition.form(called.call.options)
    names = {one["name"] for one in fields if not one["chips"]} & chosen.keys() - {*BETTING_OPTIONS}
    return definition, {name: state.game.options[name] for name in names}


def showdown_case(session: Session, table: Table, games: Catalog) -> Json:
    """What the referee needs to know of the hand in play, besides its cards."""
    definition, options = _game_in_play(session, table, games)
    return {"file": definition.text, "options": options}


def move_by_cards(state: State, cards: Dispute) -> str:
    """The referee's answer to the open question of who wins a part of a pot."""
    step, game, live = state.agenda[0], state.game, state.live
    assert isinstance(step, AskWinners) and isinstance(game, ChipsOnlyGame) and game.with_cards
    pot, part = step.asking(state)
    hands = [hand.model_copy(update={"paid": 0, "folded": False}) for hand in cards.hands]
    claimants = [live.index(seat) for seat in pot.seats]
    try:
        won = winners_by_part(game.with_cards, cards.model_copy(update={"hands": hands}), claimants)
    except HomegameError as error:
        raise RefusedError(error.for_players) from None
    winners, named = [live[at] for at in won[part]], set(step.tying or ())
    if not named <= set(winners):
        raise RefusedError(tr("Someone who does not win has been named. Take that back first."))
    if step.tying is not None:
        return next((f"share {seat}" for seat in winners if seat not in named), DONE.id)
    return TIE.id if len(winners) > 1 else f"award {winners[0]}" if winners else NOBODY.id
