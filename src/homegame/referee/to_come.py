"""Each hand's chances, from the hand as the referee has laid it out."""

from dataclasses import replace
from itertools import count
from typing import TypedDict

from homegame import odds
from homegame.blocks.steps.declare import Declare
from homegame.engine import BOARD, Dealing, Drop, State
from homegame.engine.boards import SECOND_BOARD
from homegame.engine.dealing import How
from homegame.engine.outline import CardLayout
from homegame.errors import GameError
from homegame.games import Catalog
from homegame.games.overview import layouts_of
from homegame.language import joined, tr
from homegame.odds.chances import OVER
from homegame.odds.situations import NoBet
from homegame.odds.tally import settled
from homegame.referee.deciding import decided
from homegame.referee.dispute import Dispute
from homegame.referee.form import form_for
from homegame.referee.laying_out import NOMINAL
from homegame.referee.progress import is_unfinished
from homegame.referee.reading_rules import dealt_faces
from homegame.referee.ruling import checked

_AS_TOLD = tr("What you said was wild or dead is taken to stay so.")


class Chances(TypedDict):
    names: list[str]
    equity: list[float]
    wins: list[float]
    ties: list[float]
    error: float
    policy: str


def _steps_done(state: State) -> int:
    """The fewest steps of the plan that can have dealt all the cards that are out."""
    game, size = state.game, max(len(state.hands[seat]) for seat in state.live)
    laid = {label: len(state.group(label)) for label in {held.label for held in state.middle}}
    middle, board, second = sum(laid.values()), laid.get(BOARD, 0), laid.get(SECOND_BOARD, 0)
    dealt = 0
    for done, step in enumerate(game.plan[:-1], 1):
        layout, dealt = game.outline.layouts[done], dealt + step.needs.middle
        most = layouts_of(game)[done].hand if size <= game.needs.each else layout.hand
        on_table = len(layout.table_up) >= max(board, second) and (dealt >= middle or layout.extra)
        if most >= size and on_table and (not second or dealt >= 2 * len(layout.table)):
            return done
    raise GameError(
        tr("No moment of {game} has these cards, so there are no chances to give.", game=game.name)
    )


def _owed(state: State, layout: CardLayout) -> list[Drop]:
    """The cards that those who are behind the rest, and the table, lack at that moment."""
    drops, faces = [], dealt_faces(state.game)
    size = min(layout.hand, state.game.needs.each)
    for seat in state.live:
        hand = state.hands[seat]
        taken = {held.place for held in hand}
        free = (at for at in count() if at not in taken)
        for _, at in zip(range(size - len(hand)), free, strict=False):
            how: How = faces[at] if at < len(faces) else "down"
            drops.append(Drop(seat, how, at=at))
    for label in BOARD, *[SECOND_BOARD] * bool(state.group(SECOND_BOARD)):
        drops += [
            Drop(None, "up" if up else "down", label)
            for up in layout.table[len(state.group(label)) :]
        ]
    return drops


def _resumed(state: State) -> State:
    """The hand back at the point that it has reached, with everyone able to play on."""
    game, done, seats = state.game, _steps_done(state), len(state.names)
    plan = game.plan
    if len(state.declared) == len(state.live):
        plan = tuple(NoBet() if isinstance(step, Declare) else step for step in plan)
    owed = _owed(state, layouts_of(game)[done])
    return state._replace(
        game=replace(game, plan=plan),
        stacks=(NOMINAL * max(1, game.options["big_bet"]),) * seats,
        bets=(0,) * seats,
        received=(*state.received, *(0,) * (len(State._field_defaults["received"]) - seats)),
        stage=done - 1,
        agenda=(Dealing(drops=tuple(owed)),) if owed else (),
    )


def _final(state: State) -> list[float]:
    result = decided(state._replace(bets=(NOMINAL,) * len(state.names))).state.result
    assert result
    pot, equity = result.pots[0], [0.0] * len(state.names)
    for share in pot.shares:
        for seat, chips in share.winners:
            equity[seat] += chips / pot.amount
    return equity


def chances(catalog: Catalog, dispute: Dispute) -> Chances:
    """Each hand's share of the pot, if the rest is dealt and everyone stays in."""
    game = dispute.definition(catalog).call(dispute.options)
    form = form_for(game)
    if not all(hand.cards or hand.no_cards or hand.folded for hand in dispute.hands):
        # A hand that was not given has all of its cards to come.
        hands = [it.model_copy(update={"no_cards": True}) for it in dispute.hands]
        dispute = dispute.model_copy(update={"hands": hands, "finished": False})
    state = checked(game, dispute, form)
    names = [state.names[seat] for seat in state.live]
    policy: str
    if len(names) < 2 or not is_unfinished(game, dispute, form):
        found, policy = settled(_final(state), OVER), OVER
    else:
        found = odds.seat_odds(_resumed(state), None, seed=0)
        told = form["wild"] or form["own_wild"] or form["dead"] or form["own_dead"]
        policy = joined([found.policy, _AS_TOLD]) if told else found.policy
    equity, wins, ties = (
        [figures[seat] for seat in state.live] for figures in (found.equity, found.wins, found.ties)
    )
    return Chances(
        names=names, equity=equity, wins=wins, ties=ties, error=found.error, policy=policy
    )
