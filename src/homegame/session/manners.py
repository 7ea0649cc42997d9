"""What a player may ask of the table around a hand, where its rules allow."""

from typing import Annotated, Literal

from pydantic import Field

from homegame.language import tr
from homegame.session import dealing, rotation, standing_in
from homegame.session.change import SessionChange
from homegame.session.rules import Rules
from homegame.session.state import NightTable, Session
from homegame.table import after_hand, playing
from homegame.table.commands import Command, Id, Reply
from homegame.table.errors import RefusedError
from homegame.table.state import Ask, Player


class Prefer(Command):
    """A preference that is left out stays as it is."""

    type: Literal["prefer"] = "prefer"
    always_show: bool | None = None
    top_up: bool | None = None
    out_at_big_blind: bool | None = None
    straddle: bool | None = None
    post: bool | None = None
    will_move: bool | None = None


def prefer(change: SessionChange, command: Prefer) -> None:
    wishes = command.model_dump(exclude={"id", "type"}, exclude_none=True)
    if command.straddle and not change.session.in_force.straddles:
        raise RefusedError(tr("This table's rules allow no straddle."))
    if command.top_up or command.out_at_big_blind:
        change.session.format.check_comes_and_goes(change.session)
    change.prefer(change.me(), **wishes)


def next_straddler(session: Session, table: NightTable) -> str | None:
    """Who could straddle the next hand, unless its game is known to have no blinds."""
    if not (session.in_force.straddles and table.called and table.called.blinds):
        return None
    if table.hand and not table.round.blinds_next:
        return None
    dealer = rotation.next_caller(session, table) if table.hand else None
    if (dealer := dealer or table.dealer) is None:
        return None
    out = () if table.hand else table.dealt_out
    return dealing.lineup_of(session, table, dealer, out).under_the_gun


def answer(change: SessionChange, command: Reply) -> None:
    """A player's own move. Whatever it took beyond the turn clock comes out of their time bank."""
    table, rules, me = change.table, change.session.rules_at(change.table), change.me()
    for question in standing_in.questions_for(change.session, table, change.host, me):
        if question.id == command.question:
            change.check_play_goes_on()
            playing.answer_for(change, question.seat, command)
            return
    asks = [ask for ask in table.asks if ask.question == command.question]
    playing.answer(change, command)
    if change.player(me).time_outs:
        change.update(me, time_outs=0)
    if asks and rules.clock and rules.time_bank:
        late = change.now - max(asks[0].since, table.fresh) - rules.clock
        used = change.player(me).bank_used + max(0, late)
        change.update(me, bank_used=round(min(used, rules.time_bank), 1))


def time_out(change: SessionChange, ask: Ask) -> None:
    """Takes the safe default. Where hands deal themselves, twice in a row sits a player out."""
    rules, hand = change.session.rules_at(change.table), change.table.hand
    assert hand
    player = change.player(id := hand.people[ask.seat])
    if rules.time_bank:
        change.update(id, bank_used=rules.time_bank)
    if rules.card_room and not player.sitting_out:
        change.update(id, time_outs=(player.time_outs + 1) % 2)
        if player.time_outs:
            change.update(id, sitting_out=True, keeps_vote=True)
            change.say_here(
                tr("{name} ran out of time twice, and is sitting out.", name=change.name(id))
            )
    playing.play_safe(change, ask, "time-out")


def bank_left(rules: Rules, player: Player) -> float:
    """The seconds that a player has beyond the turn clock, for the rest of the night."""
    return max(0, (rules.time_bank or 0) - player.bank_used)


def show(
    change: SessionChange, hand: Id, card: Annotated[int, Field(ge=0, le=60)] | None = None
) -> None:
    """With `card`, only the one at that position."""
    if card is not None and not change.session.rules_at(change.table).show_one:
        raise RefusedError(tr("This table's rules allow showing all your cards, or none."))
    after_hand.show(change, hand, card)


def rabbit(change: SessionChange, hand: Id) -> None:
    if not change.session.rules_at(change.table).rabbit:
        raise RefusedError(tr("This table's rules keep the cards that would have come unseen."))
    after_hand.rabbit(change, hand)


def hold(change: SessionChange, pause: Id, on: bool = True) -> None:
    table, me = change.table, change.seated_sender()
    if table.phase != "showdown" or table.phase_id != pause or table.hand is None:
        raise RefusedError(tr("The table has already moved on."), "stale")
    if on:
        table.holding = table.holding or me
    elif table.holding:
        if me != table.holding:
            change.check_host_unless_gone(table.holding)
        table.holding, table.since = None, change.now
