"""Dealing the game that was called: who is in, and what the table's manners add to this hand."""

import json
from dataclasses import replace
from typing import Any
from zlib import crc32

from homegame.engine import Game
from homegame.errors import GameError, HomegameError
from homegame.games import game_from_spec
from homegame.language import tr
from homegame.session import rotation
from homegame.session.change import SessionChange
from homegame.session.state import Session
from homegame.table import blinds, limits, playing, seats
from homegame.table.blinds import Lineup
from homegame.table.state import Called, Table


def lineup_of(session: Session, table: Table, dealer: str, out: tuple[str, ...] = ()) -> Lineup:
    """Who would be in the next hand, with the game last called, if its deck served them all."""
    rules = session.in_force
    able = {id: session.players[id] for id in session.able(table) if id not in out}
    owed = rules.card_room and rules.missed_blinds and bool(table.called and table.called.blinds)
    if rules.card_room and table.positions:
        return blinds.by_dead_button(table, table.positions, able, owed)
    # Whoever brings a debt to a new table misses its first hand, and then posts or waits.
    square = [id for id, player in able.items() if not (owed and player.owes and player.moved)]
    return blinds.by_dealer(table, square if len(square) > 1 else able, dealer)


def _called_lineup(session: Session, table: Table) -> Lineup:
    assert table.called and table.dealer
    short = (id for id in table.seats if session.players[id].stack < table.called.least_chips)
    out = (*table.dealt_out, *short, *[table.dealer] * table.called.dealer_out)
    return lineup_of(session, table, table.dealer, out)


def dealt_in(session: Session, table: Table) -> tuple[list[str], list[str]]:
    """Who would play the game called, in turn, and who must sit out for want of cards."""
    assert table.called
    players, most = _called_lineup(session, table).players, table.called.max_players
    return players[:most], players[most:]


def all_have_played(session: Session, table: Table) -> bool:
    """Whether every person who would be dealt in knows the game called, options and all."""
    known = session.played.get(_checksum(table), ())
    return all(id in known or session.people[id].bot for id in dealt_in(session, table)[0])


def _checksum(table: Table) -> str:
    assert table.called
    return f"{crc32(json.dumps(table.called.spec, sort_keys=True).encode()):x}"


def deal(change: SessionChange) -> None:
    session, table = change.session, change.table
    called = table.called
    assert called and table.dealer
    lineup = _after_sitting_out(change, called)
    players = lineup.players[: called.max_players]
    if len(players) < 2:
        change.say_here(
            tr("Too few are in for {game}, so the deal moves on.", game=called.call.name)
        )
        playing.pass_deal(change)
        return
    session.hands, session.started = session.hands + 1, True
    if table.deals_left:
        table.deals_left -= 1
    _note_who_played(session, table, players)
    rotation.count_hand(session, table, called.call, len(lineup.players))
    if session.in_force.straddles:
        table.round = replace(table.round, blinds_next=_may_have_blinds_next(change))
    if session.in_force.card_room:
        table.dealer = lineup.players[-1]
    people = seats.left_of(table, table.dealer)
    game, bomb = _with_manners(change, called, lineup, people)
    table.called = replace(called, spec=dict(game.spec))
    if session.in_force.card_room and not bomb:  # With no blinds posted, none moves on.
        _move_blinds(change, called, lineup)
    for id in table.seats:  # A straddle was asked for this hand, whether or not it fitted.
        if change.player(id).prefers.straddle:
            change.prefer(id, straddle=False)
    playing.deal(change, people, players)


def _may_have_blinds_next(change: SessionChange) -> bool:
    session = change.session
    if (call := rotation.next_game(session, change.table)) is None:
        return True
    try:
        game = session.format.game(session, change.agreed_games.find(call.game), call.options)
    except HomegameError:  # It will be passed over, for a game that is not known yet.
        return True
    return len(game.options.get("blinds", ())) > 1


def _after_sitting_out(change: SessionChange, called: Called) -> Lineup:
    """The lineup once those who asked to sit out at the big blind have."""
    while True:
        lineup = _called_lineup(change.session, change.table)
        if len(lineup.players) < 2 or not called.blinds:
            return lineup
        if not change.player(lineup.big).prefers.out_at_big_blind:
            return lineup
        change.prefer(lineup.big, out_at_big_blind=False)
        change.update(lineup.big, sitting_out=True)
        change.say_here(tr("{name} is sitting out.", name=change.name(lineup.big)))


def _note_who_played(session: Session, table: Table, players: list[str]) -> None:
    key = _checksum(table)
    known = tuple(dict.fromkeys([*session.played.get(key, ()), *players]))
    if known != session.played.get(key):
        session.played = dict([*(session.played | {key: known}).items()][-limits.GAMES_KNOWN :])


def _move_blinds(change: SessionChange, called: Called, lineup: Lineup) -> None:
    if change.session.in_force.missed_blinds and called.blinds:
        for id, owed in blinds.missed(change.table, lineup).items():
            if not change.session.is_swapping(id):
                change.update(id, owes=owed)
    change.table.positions = blinds.moved_on(change.table, lineup, bool(called.blinds))
    for id in lineup.players:
        change.update(id, owes="")
        change.prefer(id, post=False)


def _with_options(game: Game, **options: Any) -> Game:
    """The game with more options, if it takes them all and they fit. Otherwise the game itself."""
    if not options.keys() <= game.options.keys():
        return game
    try:
        return game_from_spec({**game.spec, "options": {**game.spec["options"], **options}})
    except GameError:
        return game


def _with_manners(
    change: SessionChange, called: Called, lineup: Lineup, people: tuple[str, ...]
) -> tuple[Game, bool]:
    """The game as this one hand is played, and whether it is a bomb pot."""
    table, rules = change.table, change.session.in_force
    game = game_from_spec(called.spec)
    if rules.card_room:
        showing = [seat for seat, id in enumerate(people) if change.player(id).prefers.always_show]
        game = _with_options(game, show_in_order=True, always_show=showing)
    if rules.hand_cap and not game.many_deals:
        game = _with_options(game, hand_cap=rules.hand_cap)
    if rules.seven_deuce:
        game = _with_options(game, seven_deuce=rules.seven_deuce)
    if rules.run_twice and game.options.get("run_twice") == "never":
        game = _with_options(game, run_twice="ask")
    table.since_bomb += 1
    if rules.bomb_ante and (table.bomb_next or table.since_bomb >= (rules.bomb_every or 10**9)):
        game = _with_options(game, bomb=rules.bomb_ante, ante=0)
        if game.options.get("bomb"):
            table.bomb_next, table.since_bomb = False, 0
            change.say_here(tr("Bomb pot! Everyone antes {ante:,}.", ante=rules.bomb_ante))
            return game, True
    return _with_blinds(change, game, lineup, people) if called.blinds else game, False


def _with_blinds(
    change: SessionChange, game: Game, lineup: Lineup, people: tuple[str, ...]
) -> Game:
    small, big, *straddles = game.options["blinds"]
    if not lineup.small_blind:
        game = _with_options(game, small_blind=False)
    if lineup.posting:
        owes = [change.player(id).owes * (id in lineup.posting) for id in people]
        live = [big if owed in ("big", "both") else 0 for owed in owes]
        dead = [small if owed in ("small", "both") else 0 for owed in owes]
        game = _with_options(game, posts=live, dead_posts=dead)
    straddler = lineup.under_the_gun
    allowed = change.session.in_force.straddles and not (straddles or game.options.get("bomb"))
    if allowed and straddler and change.player(straddler).prefers.straddle:
        game = _with_options(game, blinds=[small, big, 2 * big])
    return game
