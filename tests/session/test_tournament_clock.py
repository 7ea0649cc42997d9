"""A tournament with real cards: its clock, its tables and its books."""

from collections import Counter
from random import Random

import pytest

from homegame.group import RefusedError, Wake
from homegame.session.formats.tournaments import seat_plan
from homegame.session.ledger import settle_up
from tests.support.real_tournament import LEVELS, cents, clock, seen
from tests.support.room import Room


def test_the_clock_runs_through_a_restart_and_a_machine_clock_set_back():
    room = clock(2)
    room.now += 700
    room.group = room.loaded()
    room.apply(Wake())
    room.now -= 600
    room.apply(Wake(set_back=600))
    assert (room.session.format.played_at(room.now), room.session.format.level) == (700, 1)
    room.send("Ann", "set_clock", running=False)
    room.wait(5000)
    assert (seen(room)["played"], seen(room)["since"]) == (700, None)


def test_sixty_play_down_to_one_with_even_tables_and_books_that_add_up():
    rng, room = Random(0), clock(60, bounty=333, buy_in=1999, late_until=1)
    with pytest.raises(RefusedError, match="at most 60"):
        room.send("Ann", "add_person", name="Late", buy_in=5000)
    for left in range(60, 1, -1):
        while tables := seen(room)["imbalance"]:
            plan = seen(room)["plan"]
            mover, big = (rng.choice([id for id in plan if plan[id][0] == t]) for t in tables)
            room.send("Ann", "balance_tables", person=mover, big_blind=big)
        plan = seen(room)["plan"]
        sizes = Counter(table for table, _ in plan.values())
        assert len(set(map(tuple, plan.values()))) == left
        assert len(sizes) == left // 9 + 1, "entries are open, so a seat is kept spare"
        assert max(sizes.values()) - min(sizes.values()) <= 1
        out, *by = rng.sample(sorted(plan), min(left, 3))
        room.send("Ann", "knock_out", person=out, by=by, tied=left == 5)
    room.send("Ann", "end_night")
    rows = room.ledgers[1]["rows"]
    assert [row["place"] for row in rows[:7]] == [1, 2, 3, 4, 5, 5, 7]
    assert sum(row["prize"] for row in rows) == 60 * 1999
    assert sum(row["bounties"] for row in rows) == 60 * 333
    assert len(settle_up(room.ledgers[1])["payments"]) < 60


def test_the_mover_takes_the_empty_seat_that_is_next_for_the_big_blind():
    plan = {"a": (2, 1), "b": (2, 4), "c": (2, 5), "d": (2, 6)}
    assert [seat_plan.soonest_big_blind(plan, id, 6) for id in "ab"] == [(2, 2), (2, 2)]
    assert seat_plan.soonest_big_blind(plan, "b", 7) == (2, 7)


def test_a_wrong_knockout_and_a_wrong_rebuy_can_be_corrected():
    room = clock(3, bounty=500, rebuy_until=1)
    before, (one, two, _) = cents(room), (room.id(f"P{n}") for n in range(3))
    room.send("Ann", "knock_out", person=one, by=[two])
    room.send("Ann", "buy_again", person=two, what="rebuy")
    room.send("Ann", "correct_entry", person=one, still_in=True)
    room.send("Ann", "correct_entry", person=two, rebuys=0)
    assert (cents(room), len(seen(room)["plan"])) == (before, 3)


def test_a_deal_takes_a_yes_for_each_who_is_left():
    room = clock(3, payouts=[50, 30, 20])
    ids = [room.id(f"P{n}") for n in range(3)]
    room.send(
        "Ann", "propose_deal", by="chips", stacks=dict(zip(ids, (2000, 8000, 5000), strict=True))
    )
    for id in ids:
        with pytest.raises(RefusedError, match="ends when"):
            room.send("Ann", "end_night")
        room.send("Ann", "answer_deal", person=id, yes=True)
    room.send("Ann", "end_night")
    assert cents(room) == {"P1": 480, "P2": 0, "P0": -480}


def test_only_the_host_keeps_the_books():
    room = clock(2, late_until=1)
    room.send("Bob", "join", name="Bob", buy_in=5000)
    for type, fields in [
        ("knock_out", {"person": room.id("P0")}),
        ("set_clock", {"running": False}),
        ("add_person", {"name": "Cy", "buy_in": 5000}),
    ]:
        with pytest.raises(RefusedError, match="Only the host"):
            room.send("Bob", type, **fields)


def test_a_deal_takes_stacks_that_add_up_to_the_chips_given_out():
    room = clock(2)
    stacks = {room.id("P0"): 9000, room.id("P1"): 100}
    with pytest.raises(RefusedError, match=r"add up to 9,100, and 10,000"):
        room.send("Ann", "propose_deal", by="icm", stacks=stacks)


def test_an_entry_that_finds_every_seat_taken_opens_a_table_and_evens_them():
    room = clock(9, late_until=1)
    room.send("Ann", "add_person", name="Late", buy_in=5000)
    assert Counter(table for table, _ in seen(room)["plan"].values()) == {1: 5, 2: 5}


def test_lots_come_out_the_same_in_every_release():
    lots = seat_plan.Lots("seed")
    assert ["".join(lots.shuffled("abcdef")) for _ in range(2)] == ["fedbac", "dabfce"]


def test_terms_changed_before_the_start_keep_the_names_and_seats():
    room = clock(5, start=False)
    room.send("Ann", "draw_seats")
    plan, terms = seen(room)["plan"], seen(room)["structure"]
    room.send("Ann", "choose_format", kind="tournament-clock", settings=terms | {"buy_in": 500})
    assert (seen(room)["plan"], sum(seen(room)["prizes"])) == (plan, 2500)
    room.send("Ann", "choose_format", kind="tournament-clock", settings=terms | {"table_size": 3})
    assert Counter(table for table, _ in seen(room)["plan"].values()) == {1: 3, 2: 2}


def agree(room, kind, *names, yes=True):
    for name in names:
        room.send("Ann", "answer_proposal", kind=kind, person=room.id(name), yes=yes)


def test_after_the_start_the_terms_change_when_everyone_who_is_left_agrees():
    room = clock(3)
    room.send("Ann", "knock_out", person=room.id("P2"))
    room.wait(700)
    with pytest.raises(RefusedError, match="cost P2, who is out"):
        room.send("Ann", "propose_terms", settings={"buy_in": 5000})
    longer = [{**level, "minutes": 30} for level in LEVELS]
    for yes in False, True:
        room.send("Ann", "propose_terms", settings={"payouts": [70, 30], "levels": longer})
        agree(room, "terms", "P0")
        assert seen(room)["prizes"] == [6000]
        agree(room, "terms", "P1", yes=yes)
    assert (seen(room)["prizes"], seen(room)["played"]) == ([4200, 1800], 1800 + 100)


def test_calling_it_off_takes_everyone_who_is_left_and_gives_back_every_buy_in():
    room = clock(3, bounty=500)
    room.send("Ann", "knock_out", person=room.id("P2"), by=[room.id("P0")])
    room.send("Ann", "propose_call_off")
    agree(room, "call_off", "P0")
    assert room.phase != "ended"
    agree(room, "call_off", "P1")
    assert (room.phase, room.ledgers[1]["rows"], room.ledgers[1]["begun"]) == ("ended", [], False)


def test_prizes_bounties_and_deals_in_yen_are_whole():
    room = Room("Ann", currency="¥")
    terms = {"buy_in": 100_100, "bounty": 10_100, "stack": 5000, "levels": LEVELS}
    with pytest.raises(RefusedError, match="whole numbers"):
        room.send("Ann", "choose_format", kind="tournament-clock", settings=terms | {"buy_in": 50})
    room = clock(5, room=room, **terms, payouts=[50, 33, 17])
    ids = [room.id(f"P{n}") for n in range(5)]
    room.send("Ann", "knock_out", person=ids[0], by=ids[2:])
    room.send("Ann", "knock_out", person=ids[1], by=ids[3:], tied=True)
    stacks = dict(zip(ids[2:], (11_111, 7777, 6112), strict=True))
    room.send("Ann", "propose_deal", by="icm", stacks=stacks)
    agree(room, "deal", "P2", "P3", "P4")
    assert {net % 100 for net in cents(room).values()} == {0} == {sum(cents(room).values())}
