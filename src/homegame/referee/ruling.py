"""The ruling on the cards as they lie."""

from collections.abc import Sequence
from typing import Any, TypedDict

from homegame.blocks.many_deals.pot import Settles
from homegame.blocks.steps.better_side import better_side
from homegame.engine import Game, State, View, view
from homegame.errors import AmbiguousError, GameError, HomegameError
from homegame.games import Catalog
from homegame.games.making import BETTING_OPTIONS
from homegame.games.overview import Overview, overview
from homegame.games.palette import SettingField
from homegame.language import tr
from homegame.referee.checks import check_answers, check_cards, check_game
from homegame.referee.deciding import claims, decided, judged, unmet_rule
from homegame.referee.dispute import Dispute
from homegame.referee.form import RefereeForm, form_for
from homegame.referee.laying_out import laid_out
from homegame.referee.missing import missing
from homegame.referee.progress import hand_sizes, is_unfinished

_BETTING = (*BETTING_OPTIONS, "dealer_out")
"""Options that have no bearing on who wins."""


class Ruling(TypedDict):
    name: str
    rules: list[str]
    overview: Overview
    options: list[SettingField]
    form: RefereeForm
    view: View | None
    """The finished hand; `None` until there are cards enough, or while there is a `problem`."""
    problem: str
    asking: bool
    """The `problem` is only something that the players have yet to say."""
    unfinished: bool
    many_deals: bool
    """Only the hands of one deal are compared, and no pot is awarded."""
    priced: bool
    """The players said what they put in, so the amounts in `view` are real."""
    cents: bool
    """Somebody put in a fraction, so all amounts here are in hundredths."""
    refunds: list[tuple[str, int]]
    notes: list[str]


class MissingError(AmbiguousError):
    """The players have not said something that the ruling depends on."""


def checked(game: Game, dispute: Dispute, form: RefereeForm) -> State:
    """The hand laid out. Raises unless what was told can be, and is all that a ruling needs."""
    check_game(game)
    check_cards(game, dispute, form)
    if len(dispute.hands) < (2 if form["ghost"] is None else 1):
        raise MissingError(tr("Give at least two hands."))
    state = laid_out(game, dispute, form)
    check_answers(game, dispute, form, state)
    if lack := missing(game, dispute, form, finished=not is_unfinished(game, dispute, form)):
        raise MissingError(lack.question)
    return state


def _declaring_now(state: State) -> State:
    """Whoever has yet to declare goes the way that suits their cards so far."""
    goal, said = state.game.goal, dict(state.declared)
    if goal.declare == "no" or len(state.live) < 2:
        return state
    for seat in set(state.live) - set(said):
        said[seat] = goal.shares[better_side(state, seat, state.hands[seat])].name
    return state._replace(declared=tuple(sorted(said.items())))


def _decide(ruling: Ruling, game: Game, dispute: Dispute) -> None:
    state = checked(game, dispute, ruling["form"])
    if not (ruling["unfinished"] or dispute.played_on) and (rule := unmet_rule(state)):
        raise GameError(tr("No hand qualifies, so these cards win nothing. {rule}", rule=rule))
    dealer = decided(_declaring_now(state))
    ruling["view"] = view(dealer.state, None)
    ruling["refunds"] = [
        (dispute.names[fact.seat], fact.amount)
        for fact in dealer.facts
        if fact.kind == "refund" and fact.seat is not None and fact.amount and ruling["priced"]
    ]


def _notes(game: Game, dispute: Dispute, form: RefereeForm) -> list[str]:
    # A rule that acts on a card has acted at the real table, or has been forgotten.
    acting = dict.fromkeys(
        it.describe(game) for it in game.hooks["turned"] + game.hooks["interrupt"]
    )
    notes: list[str] = [
        tr("This is taken to have been done already: {rule}", rule=text) for text in acting if text
    ]
    notes += dict.fromkeys(step.describe(game) for step in game.steps if isinstance(step, Settles))
    short = min(hand_sizes(game, dispute), default=0) < form["down"] + form["up"] + form["forehead"]
    ended = not game.many_deals and not is_unfinished(game, dispute, form)
    if short and ended:
        notes.append(tr("A hand that is short of cards is taken to have ended that way."))
    if len(dispute.on_the_table) < len(form["table"]) and ended:
        notes.append(tr("The table is short of cards, and is taken to have ended that way."))
    return notes


def rule_on(catalog: Catalog, dispute: Dispute) -> Ruling:
    definition = dispute.definition(catalog)
    game = definition.call(dispute.options)
    form = form_for(game)
    fields: list[Any] = definition.form(dispute.options)
    playing = [hand for hand in dispute.hands if not hand.folded]
    ruling: Ruling = {
        "name": game.name,
        "rules": game.explain(),
        "overview": overview(game),
        "options": [it for it in fields if it["name"] not in _BETTING and not it["chips"]],
        "form": form,
        "view": None,
        "problem": "",
        "asking": False,
        "unfinished": len(playing) > 1 and is_unfinished(game, dispute, form),
        "many_deals": game.many_deals,
        "priced": any(dispute.amounts),
        "cents": dispute.in_cents,
        "refunds": [],
        "notes": _notes(game, dispute, form),
    }
    try:
        _decide(ruling, game, dispute)
    except MissingError as error:
        # Before the first card is in, the empty places speak for themselves.
        begun = any(hand.cards or hand.no_cards for hand in playing) or dispute.table
        ruling["problem"], ruling["asking"] = error.for_players if begun else "", True
    except HomegameError as error:
        ruling["problem"] = error.for_players
    return ruling


def winners_by_part(game: Game, dispute: Dispute, seats: Sequence[int]) -> list[Sequence[int]]:
    """Who wins each part of a pot that only `seats` can win, once every card is known.

    The parts are each board's shares, and then those that go to single cards.
    """
    form = form_for(game)
    # Chips move on this ruling, so the players' word that a short hand is whole does not count.
    if is_unfinished(game, dispute.model_copy(update={"finished": None}), form):
        raise MissingError(tr("The referee needs every card of each hand."))
    state = checked(game, dispute, form)
    winners: list[Sequence[int]] = []
    _, boards = judged(state)
    for board in boards:
        sides = len(board.sides)
        # Those who share a pot that nobody qualifies for are named for the last of its shares.
        found = claims(state, seats, board)
        won = {part: claim.seats for claim in found for part in claim.parts or (sides - 1,)}
        winners += [won.get(part, ()) for part in range(sides + len(game.goal.side_shares))]
    return winners
