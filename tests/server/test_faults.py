"""Nothing is lost to a killed process, a full disk, a lock, a bug or a stalled client."""

import json
import socket
import sys
from contextlib import contextmanager

import pytest
import sqlalchemy as sa

from homegame.store import StoreError
from tests.support.clients import agree, deal, play_out, stacks, to_act, wait_until
from tests.support.databases import locked, on_both, run_sql
from tests.support.live import UNHURRIED, LiveServer, ServeCommand
from tests.support.soak import soak

STUD = "five-card-stud"


@on_both
def test_sigkill_loses_and_repeats_nothing(db):
    seen = soak(db, kills=3)
    assert seen["acknowledged"] >= seen["kills"] == 3


def refused_until_it_clears(players, fault, reason):
    player = to_act(players)
    views, answer = [other.sync().view for other in players], player.answer()
    with fault:
        reply = player.send(answer)
        assert (reply["code"], reason in reply["message"]) == ("busy", True), reply
        assert [other.sync().view for other in players] == views
        assert player.connect().view in views
    assert player.send(answer)["type"] == "ack"
    play_out(players)
    assert [fact["kind"] for fact in player.sync().facts].count("check") == 8
    assert sum(stacks(player).values()) == 200


@on_both
def test_a_locked_database_refuses_the_move_until_it_clears(live, db):
    players = live.seat("Ann", "Bob")
    deal(players, STUD)
    refused_until_it_clears(players, locked(db), "locked")


@contextmanager
def no_space(live, db):
    """Each database raises its own error for a full disk."""
    if not db.startswith("postgresql"):
        # A row that has to take a new page, in a file that may not have one.
        run_sql(db, "CREATE TABLE filler (bytes)")
        fill = "INSERT INTO filler VALUES (zeroblob(99999))"
        run_sql(db, f"CREATE TRIGGER fill AFTER INSERT ON log BEGIN {fill}; END")
        pages = 1

        # The server's threads may be inside this listener at any time, so it is never removed.
        @sa.event.listens_for(live.server.database.engine, "checkout")
        def cap(connection, *_):
            connection.execute(f"PRAGMA max_page_count={pages}")

        yield
        pages = 1_000_000
        return
    run_sql(
        db,
        "CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'",
    )
    run_sql(db, "CREATE TRIGGER fill AFTER INSERT ON log EXECUTE FUNCTION fill()")
    yield
    run_sql(db, "DROP TRIGGER fill ON log")


@on_both
def test_a_full_database_refuses_the_move_until_it_clears(live, db):
    players = live.seat("Ann", "Bob")
    deal(players, STUD)
    refused_until_it_clears(players, no_space(live, db), "disk is full")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process")
def test_writes_that_the_system_refuses_refuse_the_move_until_they_work(db):
    from resource import RLIMIT_FSIZE, prlimit

    @contextmanager
    def no_writes(pid):
        usual = prlimit(pid, RLIMIT_FSIZE)
        prlimit(pid, RLIMIT_FSIZE, (0, usual[1]))
        yield
        prlimit(pid, RLIMIT_FSIZE, usual)

    with ServeCommand(db) as server:
        players = server.seat("Ann", "Bob")
        deal(players, STUD)
        refused_until_it_clears(players, no_writes(server.process.pid), "disk is full")


def test_nobody_loses_a_turn_to_the_servers_trouble(live, db):
    players = live.seat("Ann", "Bob")
    agree(players, clock=30)
    deal(players, STUD)
    player = to_act(players)
    live.skip(28)
    with locked(db):
        assert player.send(player.answer())["code"] == "busy"
        live.skip(3)
    live.skip(10)
    assert player.sync().question
    assert not any("ran out" in fact["text"] for fact in player.facts)


@on_both
def test_a_commit_whose_reply_was_lost_counts_once(live, monkeypatch):
    ann, bob = live.seat("Ann", "Bob")
    store = live.server.house.store

    def lose_the_reply(appends):
        monkeypatch.undo()
        store.append(appends)
        raise StoreError("the database is out of reach")

    monkeypatch.setattr(store, "append", lose_the_reply)
    rebuy = {"type": "buy_in", "id": "once", "amount": 50}
    assert ann.send(rebuy)["code"] == "busy"
    live.skip(1)
    assert stacks(bob)["Ann"] == 150
    assert ann.send(rebuy)["type"] == "ack"
    assert stacks(bob)["Ann"] == 150


@pytest.mark.parametrize(
    "place", ["homegame.table.playing.advance", "homegame.group.views.scene.Views"]
)
def test_a_bug_voids_its_hand_and_no_other_table_notices(live, monkeypatch, logged, place):
    players, others = live.seat("Ann", "Bob"), live.new_table("Cy", "Di")
    live.stack(Ann="7h")
    deal(players, STUD)
    deal(others, STUD)
    module, name = place.rsplit(".", 1)
    working = getattr(sys.modules[module], name)

    def buggy(state, *rest):
        if "Ann" in state.names:
            raise KeyError("7h")
        return working(state, *rest)

    player = to_act(players)
    monkeypatch.setattr(place, buggy)
    player.send({**player.answer(), "move": "bet", "amount": 5})
    player.wait(lambda _: player.night["phase"] == "calling")
    assert "void" in player.chat[-1]["text"]
    assert stacks(player) == {"Ann": 100, "Bob": 100}
    play_out(others)
    assert others[0].sync().view["result"]
    assert "KeyError" in logged.text
    assert "7h" not in logged.text
    monkeypatch.undo()
    deal(players, STUD)
    play_out(players)


def test_a_bug_outside_a_hand_is_a_refusal_that_says_nothing_more(live, monkeypatch, logged):
    def buggy(*_):
        raise KeyError("7h")

    ann, _ = live.seat("Ann", "Bob")
    monkeypatch.setattr("homegame.server.group_log.apply", buggy)
    monkeypatch.setattr("homegame.server.money_routes.settle_up", buggy)
    reply, response = ann.attempt("chat", text="hello"), ann.get("/ledger")
    assert (reply["code"], response.status_code) == ("fault", 500)
    assert "7h" not in reply["message"] + response.text + logged.text
    assert logged.text.count("KeyError") == 2
    monkeypatch.undo()
    ann.do("chat", text="hello")


def test_a_hand_that_no_longer_replays_is_voided_and_refunded(live, monkeypatch):
    players = live.seat("Ann", "Bob")
    deal(players, STUD)
    player = to_act(players)
    player.send({**player.answer(), "move": "bet", "amount": 5})
    monkeypatch.setattr("homegame.table.turns.rerun", lambda *_: 1 / 0)
    live.restart()
    player.connect().wait(lambda _: player.night["phase"] == "calling")
    assert stacks(player) == {"Ann": 100, "Bob": 100}


def test_a_client_that_stops_reading_holds_nobody_up_and_is_dropped(db):
    with LiveServer(db, limits=UNHURRIED._replace(stall_seconds=1)) as live:
        live.server._listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        players = live.seat("Ann", "Bob")
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", live.port))
        stalled = live.socket(sock=narrow, max_queue=1)
        version = live.get("/health").json()["version"]
        stalled.send(json.dumps({"type": "hello", "version": version}))
        [room] = live.server.house.rooms.values()
        wait_until(lambda: len(room.viewers) == 3, "it to come in")
        for _ in range(200):
            players[0].do("chat", text="♠" * 300)
        deal(players, STUD)
        play_out(players)
        wait_until(lambda: len(room.viewers) == 2, "it to be dropped")
        assert players[1].sync().view["result"]
