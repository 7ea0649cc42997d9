"""Every command, with the function that carries it out.

A handler's name is its command's `type`, and its arguments after `change` are the command's fields.
A command that has many fields, or that other code makes or reads, is a class of its own instead,
and its handler takes it whole, as `command`.
"""

from collections.abc import Callable
from inspect import signature
from typing import Any, Literal

from pydantic import create_model

from homegame.group import last_night
from homegame.group.change import Change
from homegame.group.games import house_games
from homegame.group.imports import adding
from homegame.group.money import dates, payments, seasons, settling, wallets
from homegame.group.people import door, hosting, joining, looks, merging, pins, presence, renaming
from homegame.group.plans import planning
from homegame.session import (
    accounts,
    agreed_games,
    calling,
    cash_tables,
    choosing,
    clocks,
    ending,
    manners,
    running,
    sitting,
    votes,
)
from homegame.session.formats import chips_only, ledger_counts, ledger_only
from homegame.session.formats.tournaments import commands as tournament
from homegame.session.formats.tournaments import corrections
from homegame.table import playing
from homegame.table.commands import Command

Handler = Callable[[Change, Any], None]


def _by_command(*handlers: Callable[..., None]) -> dict[type[Command], Handler]:
    return dict(map(_with_its_command, handlers))


def _with_its_command(handler: Callable[..., None]) -> tuple[type[Command], Handler]:
    name, (_, *arguments) = handler.__name__, signature(handler).parameters.values()
    if [it.name for it in arguments] == ["command"]:
        return arguments[0].annotation, handler
    fields: dict[str, Any] = {
        it.name: (it.annotation, ... if it.default is it.empty else it.default) for it in arguments
    }

    def with_fields(change: Change, command: Command) -> None:
        handler(change, **{field: getattr(command, field) for field in fields})

    kind: dict[str, Any] = {"type": (Literal[name], name)}
    return create_model(name, __base__=Command, **kind, **fields), with_fields


FROM_BROWSERS = _by_command(
    *(joining.join, joining.admit, joining.approve_joiners, hosting.remove, joining.add_bot),
    *(joining.move_seat, joining.give_back, joining.claim, hosting.hand_over, hosting.take_host),
    *(ledger_only.record, ledger_only.strike, ledger_counts.value_chips),
    *(ledger_counts.balance, ledger_counts.unbalance),
    *(ending.reopen, merging.merge_people, merging.part_people, dates.set_zone),
    *(payments.mark_paid, seasons.save_season, seasons.delete_season, adding.undo_import),
    *(settling.set_settling, wallets.set_wallet, planning.save_plan, planning.delete_plan),
    *(planning.skip_night, planning.rsvp, planning.start_plan),
    *(door.replace_link, door.add_screen, last_night.back_to_last_night),
    *(pins.set_pin, pins.sign_in, joining.add_person),
    *(tournament.set_clock, tournament.draw_seats, tournament.buy_again, tournament.knock_out),
    *(tournament.balance_tables, tournament.propose_deal, tournament.propose_terms),
    *(tournament.propose_call_off, tournament.answer_proposal, tournament.answer_deal),
    *(corrections.strike_event, corrections.write_event, corrections.correct_entry),
    *(agreed_games.propose_changed_games, chips_only.award_by_cards),
    *(joining.chat, renaming.rename, renaming.rename_table),
    *(looks.choose_look, looks.react, looks.pin_call),
    *(house_games.save_game, house_games.delete_game, house_games.restore_game),
    *(house_games.call_once, house_games.favorite),
    *(accounts.buy_in, accounts.correct, accounts.sit, sitting.sit_out),
    *(cash_tables.set_tables, cash_tables.move_to, cash_tables.swap),
    *(calling.call, calling.uncall, calling.deal_me_out),
    *(votes.propose_rules, votes.propose_take_back, votes.propose_void, votes.vote),
    *(running.ready, running.act_for, running.pause),
    *(ending.last_round, ending.end_night, last_night.next_night, choosing.choose_format),
    *(sitting.leave, sitting.order_seats, votes.propose_stop, votes.propose_bomb, running.start),
    *(manners.answer, manners.show, manners.rabbit, manners.hold, manners.prefer),
)

FROM_THE_SERVER = _by_command(
    adding.add_import, presence.presence, presence.wake, presence.halt, playing.abort, clocks.tick
)
