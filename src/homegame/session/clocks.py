"""What the table will do by itself, and when: bots' moves, time-outs, and the ends of pauses.

Every deadline follows from times in the log, so each server works out the same ones.
"""

from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple
from zlib import crc32

from homegame import bots
from homegame.games import Catalog
from homegame.language import tr
from homegame.session import calling, dealing, manners, running, standing_in, votes
from homegame.session.calling import CallGame
from homegame.session.change import SessionChange
from homegame.session.state import NightTable, Session, Vote
from homegame.table import playing
from homegame.table.commands import Command, Reply
from homegame.table.errors import RefusedError
from homegame.table.state import Ask

THE_NIGHT = ""
"""In place of a table's id, for what concerns them all."""
LATE_SECONDS = 15
"""A deadline missed by this much means that the server was asleep."""
_REMOTE_BOT = 15
"""The seconds that a table waits for a guest's bot, whatever its clock."""
_CALLING_CLOCKS = 2
# As multiples of a bot's time to think, which sets the table's pace.
_STREET, _BETWEEN_DEALS, _TO_ASK_OUT = 2, 3, 2.5
_UNREPLAYABLE = tr("This hand could not be resumed, so it is void and every chip is returned.")

Task = Literal[
    "mend",
    "vote",
    "format",
    "bot-call",
    "repeat",
    "deal",
    "deal-on",
    "bot",
    "safe",
    "time-out",
    "put-away",
]


class Tick(Command):
    """What `due` asked for, with a bot's decision where it is a bot's turn."""

    type: Literal["tick"] = "tick"
    key: str
    decision: Reply | CallGame | None = None


class Due(NamedTuple):
    """Something that the table will do unasked."""

    at: float
    task: Task
    key: str
    """Names this very occasion, so that a tick for it works once."""
    table: str
    ask: Ask | None = None

    @property
    def slow(self) -> bool:
        """Whether `decide` will have a bot think, and so must not run on the event loop."""
        return self.task in ("bot", "bot-call")


def due(session: Session) -> Due | None:
    """The next thing to happen at any table, if nobody does anything."""
    return min(_all_due(session), default=None)


def _all_due(session: Session) -> list[Due]:
    return [it for place in (*session.tables, THE_NIGHT) if (it := due_at(session, place))]


def due_at(session: Session, place: str) -> Due | None:
    """The next thing to happen at one table or, for `THE_NIGHT`, to them all."""
    if place == THE_NIGHT:
        at = session.format.due_at(session)
        return None if at is None else Due(at, "format", f"format/{at}", place)
    table = session.tables[place]
    if table.broken:
        return Due(0, "mend", table.phase_id, table.id)
    coming = [due_for(session, table, ask) for ask in table.asks or (None,)]
    if (vote := session.vote_at(table)) and not session.empty:
        coming.append(Due(vote_deadline(session, table, vote), "vote", vote.id, table.id))
    return min(filter(None, coming), default=None)


def vote_deadline(session: Session, table: NightTable, vote: Vote) -> float:
    concerned = [table] if vote.for_one_table else session.tables.values()
    return max(vote.since, *(it.fresh for it in concerned)) + session.waits.vote


def due_for(session: Session, table: NightTable, ask: Ask | None) -> Due | None:
    """When the wait for one answer ends or, with no `ask`, when the table's phase does."""
    if running.held(session, table):
        return None
    return _answer_due(session, table, ask) if ask else _phase_due(session, table)


def _answer_due(session: Session, table: NightTable, ask: Ask) -> Due | None:
    assert table.hand
    if standing_in.is_open_to_all(session, table, ask) or _is_unhurried(session, table, ask):
        return None
    id, key = table.hand.people[ask.seat], table.hand.ask_key(ask)
    person, player = session.people[id], session.players[id]
    since, think = max(ask.since, table.fresh), session.waits.bot
    if person.remote:
        return Due(since + (_REMOTE_BOT if person.online else think), "safe", key, table.id, ask)
    if person.bot and not player.leaving:
        # The pace varies, but with nothing that depends on the bot's cards.
        return Due(since + think * (1 + crc32(key.encode()) % 8 / 10), "bot", key, table.id, ask)
    gone = player.away or (player.leaving and not person.online)
    if gone or session.cards_hidden_from(id, table) or session.format.plays_for(session, id):
        return Due(since + think, "safe", key, table.id, ask)
    if (rules := session.rules_at(table)).clock is None:
        return None
    ends = since + rules.clock + manners.bank_left(rules, player)
    return Due(ends, "time-out", key, table.id, ask)


def _is_unhurried(session: Session, table: NightTable, ask: Ask) -> bool:
    topics = session.format.unhurried_topics
    asked = table.state.questions if topics and table.state else ()
    return any(one.id == ask.question and one.topic in topics for one in asked)


def _interval_due(session: Session, table: NightTable) -> Due:
    interval, hand, state, waits = table.interval, table.hand, table.state, session.waits
    assert interval and hand and state and state.deal and table.play
    wait = waits.bot * (_BETWEEN_DEALS if state.deal.between else _STREET)
    for seat in () if hand.stopping else interval.broke:
        has_bought = session.players[id := hand.people[seat]].stack != state.brought[seat]
        if session.people[id].online and not has_bought and session.format.can_buy(session, id):
            wait = waits.absent
    key = f"{hand.key}/{len(table.play.turns)}"
    return Due(max(interval.since, table.fresh) + wait, "deal-on", key, table.id)


def _phase_due(session: Session, table: NightTable) -> Due | None:
    waits, clock = session.waits, session.rules_at(table).clock
    since = max(table.since, table.fresh)

    def at(time: float, task: Task) -> Due:
        return Due(time, task, table.phase_id, table.id)

    if table.phase == "calling" and table.dealer:
        dealer = session.people[table.dealer]
        if dealer.bot:
            return at(since + waits.bot, "bot-call")
        ends = [since + clock * _CALLING_CLOCKS] if clock else []
        if session.gone_since(table.dealer) is not None:
            ends.append(max(since, dealer.gone_at) + waits.absent)
        return at(min(ends), "repeat") if ends else None
    if table.phase == "called" and table.called:
        brief = min(waits.called, waits.bot * _TO_ASK_OUT)
        wait = {"ready": waits.called, "brief": brief, "now": 0}[table.called.pace]
        return at(since + wait, "deal")
    if table.interval:
        return _interval_due(session, table)
    if table.phase == "showdown" and table.hand and not session.format.result_waits:
        if table.holding:
            return at(max(table.hand.readable, table.fresh) + waits.hold, "put-away")
        if running.moves_on(session, table):
            return at(max(since, table.hand.readable) + waits.next, "put-away")
        if not table.hand.contested:
            return at(since + waits.folded, "put-away")
        if table.ready or clock or not running.readers(session, table):
            return at(since + waits.read, "put-away")
    return None


def decide(session: Session, task: Due, games: Catalog, rng: Random) -> Tick:
    """The command to apply when `task` falls due."""
    decision: Reply | CallGame | None = None
    try:
        if task.task == "bot-call":
            decision = calling.bot_call(session, session.tables[task.table], games, rng)
        elif task.task == "bot":
            decision = _bot_reply(session, task, rng)
    except Exception:  # A bot that fails takes the safe default, and the table plays on.
        decision = None
    return Tick(key=task.key, decision=decision)


def _bot_reply(session: Session, task: Due, rng: Random) -> Reply | None:
    table = session.tables[task.table]
    assert table.state and table.hand and task.ask
    players = [session.players[id] for id in table.hand.people]
    habits = {seat: player.habits for seat, player in enumerate(players)}
    answer = bots.choose(table.state, task.ask.seat, rng, players[task.ask.seat].strength, habits)
    if answer is None:
        return None
    return Reply(
        hand=table.hand.key,
        question=answer.question,
        move=answer.move,
        amount=answer.amount,
        picks=list(answer.picks),
    )


def tick(change: SessionChange, command: Tick) -> None:
    task = next((it for it in _all_due(change.session) if it.key == command.key), None)
    # A timer may fire a hair early, but not for a deadline that has since been put back.
    if task is None or change.now < task.at - 0.25:
        return
    change.table = change.session.tables.get(task.table, change.table)
    if task.task == "mend":
        playing.drop(change, _UNREPLAYABLE)
        change.restart_clocks()
    elif task.task == "format":
        change.session.format.tick(change)
    elif change.now > task.at + LATE_SECONDS and not task.slow:
        change.restart_all_clocks()
    elif task.task == "vote":
        votes.time_out(change)
    elif task.task == "deal":
        dealing.deal(change)
    elif task.task == "deal-on":
        playing.deal_on(change)
    elif task.task == "put-away":
        playing.put_away(change)
    elif task.task == "time-out" and task.ask:
        manners.time_out(change, task.ask)
    elif not _follow(change, task, command.decision):
        if task.ask:
            playing.play_safe(change, task.ask)
        else:
            calling.repeat_last_call(change)


def _follow(change: SessionChange, task: Due, decision: Reply | CallGame | None) -> bool:
    """Does what a bot decided, if that is allowed."""
    try:
        if task.task == "bot" and task.ask and isinstance(decision, Reply):
            playing.answer_for(change, task.ask.seat, decision)
        elif task.task == "bot-call" and isinstance(decision, CallGame):
            calling.make_call(change, decision)
        else:
            return False
    except RefusedError:
        return False
    return True


def wake(change: SessionChange) -> None:
    """Starts every wait afresh. If the machine's clock was set back, no stored time stays ahead."""
    session, now = change.session, change.now
    session.woke, session.last_hand_at = min(session.woke, now), min(session.last_hand_at, now)
    for table in change.each_table():
        table.since, table.fresh = min(table.since, now), min(table.fresh, now)
        table.asks = tuple(ask._replace(since=min(ask.since, now)) for ask in table.asks)
        if table.interval:
            table.interval = replace(table.interval, since=min(table.interval.since, now))
        if table.hand:
            table.hand = replace(table.hand, readable=min(table.hand.readable, now))
        for vote in filter(None, (table.vote, session.night_vote)):
            change.put_vote(vote, replace(vote, since=min(vote.since, now)))
    if due(session):
        change.restart_all_clocks()
