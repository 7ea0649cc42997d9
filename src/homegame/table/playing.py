"""The hand on the table: dealing it, answering in it, voiding and putting it away."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace

from homegame.bots import with_hand
from homegame.engine import EVERYONE, Answer, Dealt, Fact, State, advance, start
from homegame.errors import IllegalMoveError, describe_fault
from homegame.games import game_from_spec
from homegame.language import Message, tr
from homegame.table import commands, seats, turns
from homegame.table.change import TableChange
from homegame.table.errors import RefusedError
from homegame.table.records import record_hand
from homegame.table.state import Ask, Interval, LogTurn, Play, Table, TableHand
from homegame.time_limit import OutOfTimeError

FAULT = tr("Something went wrong in this hand, so it is void and every chip is returned.")
TOO_SLOW = tr("This hand took too long to work out, so it is void and every chip is returned.")
# Far more deals than any game needs between two answers: past it, the hand would never stop.
_DEALS_IN_A_TURN = 2000


def deal(change: TableChange, people: tuple[str, ...], players: Collection[str]) -> None:
    """Deals the game called to `players`. `people` is everyone seated, the button last."""
    table = change.table
    assert table.called
    table.voided = None
    table.hand = hand = TableHand(
        change.new_hand_number(),
        change.now,
        people,
        names=tuple(map(change.name, people)),
        stacks=tuple(change.player(id).stack for id in people),
        sitting_out=tuple(seat for seat, id in enumerate(people) if id not in players),
    )
    table.play = Play(None)
    change.enter("playing")
    with _voiding_on_fault(change):
        game = game_from_spec(table.called.spec)
        state, facts = start(game, hand.names, hand.stacks, hand.sitting_out)
        _go_on(change, None, state, facts, [])


@contextmanager
def _voiding_on_fault(change: TableChange) -> Iterator[None]:
    try:
        yield
    except RefusedError:
        raise
    except OutOfTimeError:
        void(change, TOO_SLOW)
    except Exception as error:
        change.fault = describe_fault(error)
        void(change, FAULT)


def abort(change: TableChange, command: commands.Abort) -> None:
    if change.table.hand and command.hand in (None, change.table.hand.number):
        drop(change, TOO_SLOW if command.too_slow else FAULT)


def drop(change: TableChange, why: str) -> None:
    """Takes the hand off the table without the engine. A finished one keeps its result."""
    if change.table.phase == "playing":
        void(change, why)
    else:
        put_away(change)


def _go_on(
    change: TableChange,
    before: State | None,
    state: State,
    facts: tuple[Fact, ...],
    replies: list[Answer | Dealt],
) -> None:
    """Deals until the hand needs a player or an interval, and logs it all as one turn."""
    table = change.table
    while state.deal and not _stops_for_a_look(state) and len(replies) < _DEALS_IN_A_TURN:
        replies.append(change.chance(state))
        state, more = advance(state, replies[-1])
        facts += more
    if not (
        _stops_for_a_look(state)
        or state.result
        or any(not asked.standing for asked in state.questions)
    ):
        raise RuntimeError("the hand cannot go on")
    if state.result and (sum(state.net) or min(state.stacks) < 0):
        raise RuntimeError("the chips do not add up")
    log_turn(change, turns.make_turn(facts, replies, before), state)
    # Clocks and bots wait while the table watches what happened. Private facts must not count.
    watched = sum(fact.audience == EVERYONE for fact in facts)
    readable = round(change.now + change.waits.bot * min(5, 0.2 * watched), 2)
    open_questions(change, state, readable)
    table.interval = Interval(readable, _just_broke(table, state)) if state.deal else None
    if state.result:
        _finish(change, state, readable)


def is_run_out(state: State) -> bool:
    """Whether cards are due to hands that all lie face up, with nothing left to decide."""
    if not (state.deal and state.deal.to and state.game.options.get("show_in_order")):
        return False
    cards = [held for seat in state.live for held in state.hands[seat]]
    shown = all(held.audience == EVERYONE for held in cards)
    return len(state.able) < 2 and bool(cards) and shown


def _stops_for_a_look(state: State) -> bool:
    return bool(state.deal and state.deal.between) or is_run_out(state)


def _just_broke(table: Table, state: State) -> tuple[int, ...]:
    """Between deals: the seats that had chips in the last deal, and have none."""
    assert table.play and table.hand and state.deal
    if not state.deal.between:
        return ()
    earlier = (turn.before for turn in reversed(table.play.turns) if turn.before)
    last = next((one for one in earlier if one.deal and one.deal.between), None)
    return tuple(
        seat
        for seat, chips in enumerate(state.stacks)
        if not chips
        and seat not in table.hand.sitting_out
        and (last is None or last.stacks[seat] or last.brought[seat] < state.brought[seat])
    )


def deal_on(change: TableChange) -> None:
    """Deals the cards that an interval held back. Between deals, bought chips and a stop arrive."""
    table = change.table
    hand, state = table.hand, table.state
    assert hand and state and state.deal
    with _voiding_on_fault(change):
        if state.deal.between:
            bought = tuple(
                (seat, more)
                for seat, id in enumerate(hand.people)
                if seat not in hand.sitting_out
                and (more := change.player(id).stack - state.brought[seat]) > 0
            )
            reply = Dealt((), bought, hand.stopping)
        else:
            reply = change.chance(state)
        _go_on(change, state, *advance(state, reply), [reply])


def log_turn(change: TableChange, turn: LogTurn, state: State | None = None) -> None:
    play = change.table.play
    assert play
    change.table.play = Play(state or play.state, (*play.turns, turn))
    change.turns.setdefault(change.table.id, []).append(turn.stored)


def open_questions(change: TableChange, state: State, since: float) -> None:
    """Notes who is waited for. A question that was already open keeps its time."""
    asked = {ask.question: ask for ask in change.table.asks}
    change.table.asks = tuple(
        asked.get(question.id) or Ask(question.seat, question.id, since)
        for question in state.questions
        if not question.standing
    )


def pay(change: TableChange, hand: TableHand, sign: int) -> None:
    """Adds a hand's result to the players' stacks or, with a `sign` of -1, takes it off again."""
    assert hand.net
    for id, net in zip(hand.people, hand.net, strict=True):
        change.update(id, stack=change.player(id).stack + sign * net)


def _finish(change: TableChange, state: State, readable: float) -> None:
    table = change.table
    assert table.hand and state.result
    table.hand = replace(
        table.hand, net=state.net, contested=bool(state.result.hands), readable=readable
    )
    pay(change, table.hand, 1)
    change.enter("showdown")
    change.keep(record_hand(table))


def current(change: TableChange, key: str) -> tuple[TableHand, State]:
    """The hand on the table, if it is the one that a command names."""
    hand, state = change.table.hand, change.table.state
    if hand is None or state is None or hand.key != key:
        raise RefusedError(tr("That was meant for a hand that has moved on."), "stale")
    return hand, state


def answer(change: TableChange, command: commands.Reply) -> None:
    me, table = change.me(), change.table
    current(change, command.hand)
    seat = table.seat_in_hand(me)
    if seat is None:
        raise RefusedError(tr("You are not in this hand."))
    if change.cards_hidden_from(me):
        raise RefusedError(tr("You play again from the next hand."))
    change.check_play_goes_on()
    answer_for(change, seat, command)


def answer_for(change: TableChange, seat: int, reply: commands.Reply) -> None:
    _, state = current(change, reply.hand)
    # Another seat's question gets the same words as a closed one, so it cannot be probed.
    asked = next((q for q in state.questions if (q.seat, q.id) == (seat, reply.question)), None)
    if asked is None:
        raise RefusedError(tr("That question is no longer open."), "stale")
    given = Answer(asked.id, reply.move, reply.amount, tuple(reply.picks))
    try:
        asked.check(given)
    except IllegalMoveError as error:
        raise RefusedError(_as_sentence(error.for_players)) from None
    _play(change, state, given)


def _as_sentence(reason: str) -> str:
    whole = "{reason:capital}" if reason.endswith(".") else "{reason:capital}."
    return Message(whole, {"reason": reason})


def _play(change: TableChange, state: State, given: Answer) -> None:
    with _voiding_on_fault(change):
        _go_on(change, state, *advance(state, given), [given])


def answer_the_rest(change: TableChange, state: State, move: Callable[[State], str]) -> None:
    """Makes `move`'s choices until the hand is over, as one turn, so one take-back undoes all."""
    before, facts, replies = state, tuple[Fact, ...](), list[Answer | Dealt]()
    with _voiding_on_fault(change):
        while not state.result:
            replies.append(Answer(state.questions[0].id, move(state)))
            state, more = advance(state, replies[-1])
            facts += more
        _go_on(change, before, state, facts, replies)


def play_safe(change: TableChange, ask: Ask, why: str | None = None) -> None:
    """Takes the safe default. With `why`, the player was waited for in vain."""
    hand, state = change.table.hand, change.table.state
    assert hand and state
    if why:
        log_turn(change, turns.note(why, ask.seat))
        if change.is_absent(id := hand.people[ask.seat]):
            change.update(id, away=True)
    _play(change, state, next(q for q in state.questions if q.id == ask.question).safe_answer)


def void(change: TableChange, why: str) -> None:
    """Stacks change only when a hand finishes, so dropping the hand returns every chip."""
    table = change.table
    assert table.hand and table.play
    table.play = table.play._replace(turns=(*table.play.turns, turns.note(why)))
    table.voided = (table.hand.number, why)
    change.keep(record_hand(table, why))
    change.say_here(why)
    for id in table.hand.people:
        if change.is_absent(id):  # Or the next hand would wait for them again.
            change.update(id, away=True)
    put_away(change)


def put_away(change: TableChange) -> None:
    """Clears a finished or void hand from the table, and moves the deal on."""
    table, hand, state = change.table, change.table.hand, change.table.state
    assert hand
    if state and any(change.is_bot(id) for id in hand.people):
        for seat, id in enumerate(hand.people):
            change.update(id, habits=with_hand(change.player(id).habits, state, seat))
    for id in table.seats:
        if change.player(id).moved and table.seat_in_hand(id) is not None:
            change.update(id, moved=False)
    table.hand, table.play, table.asks, table.interval = None, None, (), None
    pass_deal(change)
    change.on_put_away(hand, state)
    for id in table.seats:
        if change.player(id).leaving:
            seats.unseat(change, id)


def withdraw_call(change: TableChange) -> None:
    """Takes a game that is called and not yet dealt off the table, as its terms have changed."""
    if change.table.phase == "called":
        change.table.called, change.table.dealt_out = None, ()
        change.enter("waiting")


def pass_deal(change: TableChange) -> None:
    table = change.table
    table.called, table.dealt_out = None, ()
    table.dealer = table.dealer and seats.beside(table, table.dealer)
    change.enter("waiting")
