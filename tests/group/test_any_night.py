"""Random commands through every kind of night, and what has to hold whatever they are."""

import sys
from collections import Counter
from contextlib import closing
from copy import deepcopy
from random import Random

import pytest

from homegame import bots
from homegame.group import Presence, Scene, due, to_checkpoint
from homegame.group.handlers import FROM_BROWSERS
from homegame.group.people.hosting import can_take_over
from homegame.group.people.renaming import renamed_ledger
from homegame.group.views.history import tell_hand
from homegame.server.group_log import append_for, load
from homegame.store import Database, Store
from tests.support import databases
from tests.support.room import Browser, Room, essence, through_json
from tests.support.several_tables import check_seats
from tests.support.walk import (
    DEVICES,
    FORMATS,
    PLAYERS,
    attempt,
    commands_known,
    debts,
    device_of,
    naming,
    step,
    tonight,
)

NEED_THE_SERVER_OR_EXACT_INPUT = {
    *("set_pin", "sign_in", "undo_import", "award_by_cards", "propose_changed_games"),
}
KINDS = {it.model_fields["type"].default for it in FROM_BROWSERS} - NEED_THE_SERVER_OR_EXACT_INPUT


@pytest.fixture(autouse=True)
def repeatable(monkeypatch):
    choose = bots.choose
    monkeypatch.setattr(bots, "choose", lambda *args: choose(*args[:3], "random"))
    monkeypatch.setattr("homegame.session.change.SystemRandom", lambda: Random(0))


def check_chips(room):
    stacks = {id: one.stack for id, one in room.session.players.items()}
    assert min(stacks.values()) >= 0
    if room.session.format.kind in ("cash", "chips-only"):
        assert sum(stacks.values()) == sum(map(room.session.bought, stacks))
    elif room.session.format.kind == "tournament" and not room.session.format.called_off:
        assert sum(stacks.values()) <= tonight(room)["chips"]


def check_cents(room):
    """What each person is still owed is all that they won, less all that they were paid."""
    group, owed = room.group, Counter()
    closed = [it for night, it in room.ledgers.items() if night < group.session.number]
    ledger = group.ledger()
    for night in [*closed, ledger] if ledger["ended"] else closed:
        results = {row["person"]: row["net"] + row.get("costs", 0) for row in night["rows"]}
        assert sum(results.values()) == 0
        for id, units in results.items():
            owed[group.current_id(id)] += units * night["unit_cents"]
    paid = [it for night in closed for it in night["paid"]]
    paid += [vars(it) for it in group.paid if ledger["ended"] or it.night < ledger["night"]]
    for it in [*paid, *map(vars, debts(room))]:
        owed[group.current_id(it["payee"])] -= it["cents"]
        owed[group.current_id(it["payer"])] += it["cents"]
    assert not any(owed.values())


def shown(browser):
    """Its state, less what is brought up to date only with the next change at its own table."""
    night = dict(browser["night"])
    if len(night["tables"]) > 1:
        people = night.pop("people")
        night["people"] = (
            [people[id] for id in night["seats"]],
            [it["name"] for it in people.values()],
        )
        del night["hands"], night["recent_calls"]
    return browser.parts | {"night": night}


def check_restart(room, rng):
    assert essence(room.loaded()) == essence(room.group)
    old = room[device := rng.choice(DEVICES)]
    (new := Browser(room.actor(device))).catch_up(Scene(room.group))
    new.feed.watch(room.group, old.feed.table)
    new.catch_up(Scene(room.group))
    assert shown(new) == shown(old)
    assert new.log == old.log or not old["hand"]
    del room.browsers[device]
    room[rng.choice(DEVICES)]


def push_on(room, device):
    """Does, as the host, whatever brings the night nearer to its end."""
    tables = room.session.tables.values()
    room.at = max(tables, key=lambda it: (bool(it.hand), it.phase != "waiting")).id
    seen, table, ask = tonight(room), room.table, room.scene().at(room.table.id).waiting[:1]

    def send(type, /, **fields):
        return attempt(room, device, type, **fields)

    if room.session.paused:
        return send("pause", on=False)
    if table.phase == "ended":
        return send("next_night")
    if send("end_night"):
        return True
    if "playing" in seen and not table.hand:
        counted = [send("record", kind="cash-out", person=id, cents=0) for id in seen["playing"]]
        return any(counted) or send("balance", off=seen["off"])
    if room.session.format.kind == "tournament-clock":
        left = [it["person"] for it in seen["entries"] if not it["out"]]
        if seen["proposal"]:
            return send("answer_proposal", kind=seen["proposal"]["kind"], person=left[0], yes=False)
        return send("knock_out", person=left[0], by=left[-1:]) or send("set_clock", played=999)
    for asked in room[device]["stand_in"] if not room.open_vote else ():
        question = asked["question"]
        if asked["person"] is None:
            move = question["moves"][0]["id"]
            return send("answer", hand=table.hand.key, question=question["id"], move=move)
    if ask and send("act_for", person=ask[0]["person"], ask=ask[0]["ask"]):
        return True
    return send("ready", pause=table.phase_id, everyone=True) or (due(room.session) and room.tick())


def check_somebody_can_move_on(room, rng):
    """Everyone leaves but one who has played, who gets to the next night or the next hand."""
    room, group = room.fork(), room.group
    played = (id for id in group.members if id == group.host or can_take_over(group, id))
    if not (present := [id for id in played if device_of(room, id)]):
        return False
    device = device_of(room, me := rng.choice(present))
    for id in group.members:
        room.apply(Presence(person=id, online=id == me))
    room.now += 301
    attempt(room, device, "take_host")
    assert room.group.host == me
    for _ in range(600):
        if room.session.number > group.session.number or room.session.serial > group.session.serial:
            return True
        assert push_on(room, device), f"stuck in {room.session.format.kind}, {room.phase}"
    raise AssertionError("the night goes round in circles")


def mistakes(room, rng):
    """Commands of the host's, each with a function that gives the commands that correct it."""
    person, other = rng.sample(list(room.group.people), 2)
    seen, bought = tonight(room), room.session.bought(person)

    def strike_the_new_entry(after):
        old = {it["id"] for it in seen["entries"]}
        return "strike", {"entry": next(it["id"] for it in after["entries"] if it["id"] not in old)}

    def strike_the_last_event(after):
        return "strike_event", {"revision": after["revision"], "event": len(after["record"]) - 1}

    if "playing" in seen:
        kind = rng.choice(["buy-in", "cash-out", "cost"])
        yield "record", {"kind": kind, "person": person, "cents": 700}, strike_the_new_entry
        yield "balance", {"off": seen["off"]}, lambda _: ("unbalance", {})
    elif room.session.format.kind == "tournament-clock" and not seen["proposal"]:
        for rebuy in False, True:
            knockout = {"person": person, "by": [other], "rebuy": rebuy}
            yield "knock_out", knockout, strike_the_last_event
        yield "buy_again", {"person": person, "what": "add_on"}, strike_the_last_event
    elif bought and not room.table.hand and room.phase == "ended":
        right = "correct", {"person": person, "bought": bought}
        yield "correct", {"person": person, "bought": bought + 50}, lambda _: right
    for debt in debts(room)[:1]:
        yield (
            "mark_paid",
            naming(debt),
            lambda _, d=debt: ("mark_paid", naming(d) | {"paid": False}),
        )
    if room.phase == "ended":
        back = "back_to_last_night", {"night": room.session.number}
        if room.session.format.begun(room.session):
            yield "next_night", {}, lambda _: back
        merged = lambda after: ("part_people", {"merged": list(after["merges"])[-1]})  # noqa: E731
        yield "merge_people", {"person": person, "into": other}, merged


def books(room):
    """All that a correction has to put right."""
    seen = tonight(room)
    ledger = renamed_ledger(room.group, room.group.ledger())
    format = {key: seen.get(key) for key in ("entries", "plan", "prizes", "chips", "off")}
    return format, ledger["night"], ledger["ended"], ledger["rows"], set(debts(room))


def check_corrections(room, rng):
    """Returns the kinds of mistake that could be made now."""
    made, host = [], device_of(room, room.group.host)
    for kind, fields, correction in mistakes(room, rng) if not room.group.away_host else ():
        wrong = room.fork()
        if attempt(wrong, host, kind, **fields):
            type, fields = correction(tonight(wrong) | {"merges": wrong.group.merges})
            wrong.send(host, type, **fields)
            assert books(wrong) == books(room), f"{kind} was not put right"
            made.append(f"wrong {kind}")
    return made


def walk(kind, seed, done, steps=500):
    room, rng = (
        Room(*PLAYERS[:1], seed=seed, unit_cents=seed % 3 * 5, buy_in=20, rabbit=True),
        Random(seed),
    )
    room.send("Ann", "choose_format", kind=kind, settings=FORMATS[kind])
    room.send("Ann", "buy_in", amount=20)
    for device in PLAYERS[1:]:
        room.send(device, "join", name=device, buy_in=20)
    if seed % 4:
        attempt(room, "Ann", "add_person", name="Gus", buy_in=20)
        attempt(room, "Ann", "start")
    for count in range(steps):
        group, checked = room.group, count % 35 == 0
        before = deepcopy(essence(group)[0]) if checked else None
        done[step(room, rng, KINDS - set(done))] += 1
        if room.group is not group:
            check_chips(room)
            check_cents(room)
            check_seats(room.session)
        if checked:
            assert essence(group)[0] == before, "a command changed the state before it"
            check_restart(room, rng)
            done["moved on"] += check_somebody_can_move_on(room, rng)
        if count % 7 == 0:
            done.update(check_corrections(room, rng))
    assert room.faults == []
    for data in room.records.values():
        assert tell_hand(data, room.group, room.actor(None))["steps"][-1]["view"]


def test_whatever_anyone_sends_the_books_add_up_the_night_moves_on_and_corrections_hold():
    known = {*commands_known(Room("Ann"), Random(0)), "answer", "mark_paid"}
    assert KINDS - known == set(), "tests/support/walk.py has to know every command"
    done = Counter()
    wrong = "record", "balance", "knock_out", "buy_again", "correct", "mark_paid", "next_night"
    wanted = KINDS | {f"wrong {it}" for it in (*wrong, "merge_people")}
    for seed in range(3):
        for kind in FORMATS:
            walk(kind, seed, done)
    # A few commands need a rare moment, and any change to the game leads the walk elsewhere.
    assert len(missed := wanted - set(done)) <= len(wanted) // 8, f"never carried out: {missed}"
    assert done["moved on"] > 150


def crowd(kind, seed):
    """Seven people, and bots where they can play, at tables of three."""
    room = Room("Ann", seed=seed, buy_in=20)
    terms = {"table_size": 3, "payouts": [30, 25, 20, 15, 10]} if kind == "tournament" else {}
    room.send("Ann", "choose_format", kind=kind, settings=FORMATS[kind] | terms)
    attempt(room, "Ann", "set_tables", size=3)
    room.send("Ann", "buy_in", amount=20)
    for device in DEVICES[1:]:
        room.send(device, "join", name=device, buy_in=20)
    attempt(room, "Ann", "add_bot", count=3)
    room.send("Ann", "start")
    return room


@pytest.mark.parametrize("database", databases.KINDS)
def test_at_several_tables_everyone_has_one_seat_and_the_database_has_it_all(
    database, tmp_path, monkeypatch
):
    monkeypatch.setattr(sys.modules["homegame.group.apply"], "_AMID_HANDS_EVERY", 20)
    done, offset = Counter(), 100 * databases.KINDS.index(database)
    with databases.scratch_database(database, tmp_path) as where, closing(Database(where)) as db:
        db.open()
        store = Store(db)
        for seed, kind in enumerate(["cash", "tournament", "real-chips"], offset):
            room, rng, position = crowd(kind, seed), Random(seed), 0
            room.checkpoint, room.entries = through_json(to_checkpoint(room.group)), []
            room.group = room.loaded()
            store.create(id := str(seed), "Friday", room.checkpoint)
            for count in range(350):
                old, room.applied = room.group, []
                step(room, rng, {"move_to", "swap", "leave", "sit"})
                for applied in room.applied:
                    assert store.append([append_for(id, position, old, applied, None, ())]) == [
                        True
                    ]
                    position += 1
                    done["checkpoints amid hands"] += "turns" in (applied.checkpoint or ())
                    done["opened or closed"] += len(old.session.tables) != len(room.session.tables)
                done["several"] += len(room.session.tables) > 1
                check_chips(room)
                check_seats(room.session)
                if count % 10 == 0:
                    watcher = room[rng.choice(DEVICES)]
                    watcher.feed.watch(room.group, room.table.id)
                    watcher.catch_up(room.scene())
                if count % 40 == 0:
                    assert essence(load(store, id)[1]) == essence(room.group)
                    check_restart(room, rng)
                    check_somebody_can_move_on(room, rng)
            assert room.faults == []
    assert done["several"] > 300 and done["opened or closed"] > 1 and done["checkpoints amid hands"]
