"""A night with real cards and chips, ticking its payments, and carrying them forward."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from homegame.group import RefusedError
from homegame.session.ledger import ledger_csv, settle_up
from tests.support.money import count, finished, id_of, nets, night, owing, record, settled, tick
from tests.support.room import Room


def test_buy_ins_rebuys_counts_and_a_pizza_settle_together_to_the_cent():
    room = night(Ann=2000, Bob=2000, Cy=2000)
    room.send("Bob", "buy_in", amount=1000)
    record(room, "cost", "Cy", 2500, by="Bob", note="Pizza")
    with pytest.raises(RefusedError, match="First count the chips of Ann, Bob and Cy"):
        room.send("Ann", "end_night")
    assert settled(room)["payments"] == []
    count(room, Ann=5025, Bob=0, Cy=1975)
    room.send("Ann", "end_night")
    assert nets(room) == {"Ann": 3025, "Cy": -25, "Bob": -3000}
    assert owing(settled(room)["payments"]) == {("Bob", "Ann"): 2191, ("Bob", "Cy"): 1642}
    assert "costs,Cy,,,,1667,16.67,$" in ledger_csv(settle_up(room.ledgers[1]))


def test_counts_that_do_not_add_up_are_recounted_assigned_or_spread():
    room = night(Ann=2000, Bob=2000, Cy=2000)
    count(room, Ann=3000, Bob=2000, Cy=900)
    with pytest.raises(RefusedError, match=r"\$1.00 less than was bought"):
        room.send("Ann", "end_night")
    room.send("Bob", "balance", off=-100)
    assert nets(room) == {"Ann": 1034, "Bob": 33, "Cy": -1067}
    with pytest.raises(RefusedError, match="counts have changed"):
        room.send("Ann", "balance", off=-100)

    record(room, "cash-out", "Cy", 1050, replaces=room.session.format.entries[-1].id)
    assert room["Bob"]["night"]["format"]["off"] == 50
    room.send("Ann", "balance", off=50, person=id_of(room, "Ann"))
    room.send("Ann", "end_night")
    assert nets(room) == {"Ann": 950, "Bob": 0, "Cy": -950}


def test_two_phones_cannot_count_one_stack_twice_and_a_stranger_records_nothing():
    room = night(Ann=2000, Bob=2000)
    count(room, Ann=100)
    with pytest.raises(RefusedError, match="Ann has been counted"):
        record(room, "cash-out", "Ann", 100, by="Bob")
    with pytest.raises(RefusedError, match="Join the table first"):
        record(room, "buy-in", "Ann", 100, by="Eve")
    with pytest.raises(RefusedError, match="First remove Ann's cash-out"):
        room.send("Ann", "strike", entry=room.session.format.entries[0].id)


def test_unpaid_payments_are_carried_forward_and_set_off_until_they_are_ticked():
    room = finished(Ann=3000, Bob=-1000, Cy=-2000)
    from_bob, from_cy = sorted(settled(room)["payments"], key=lambda it: it["from_name"])
    with pytest.raises(RefusedError, match="one of the two"):
        tick(room, "Bob", from_cy)
    tick(room, "Ann", from_cy)
    room.send("Ann", "next_night")
    assert owing(settled(room)["carried"]) == {("Bob", "Ann"): from_bob["cents"]}

    finished(room, Ann=-400, Bob=400)
    assert owing(settled(room)["payments"]) == {("Ann", "Bob"): 400}
    room.send("Ann", "next_night")
    [debt] = settled(room)["carried"]
    assert owing([debt]) == {("Bob", "Ann"): 600}
    tick(room, "Bob", debt)
    assert settled(room)["carried"][0]["paid"]
    assert room.loaded().paid == room.group.paid
    finished(room, Ann=0, Bob=0).send("Ann", "next_night")
    assert settled(room)["carried"] == []


def test_a_night_corrected_after_a_payment_carries_the_difference():
    room = finished(Ann=1000, Bob=-1000)
    tick(room, "Bob", settled(room)["payments"][0])
    room.send("Ann", "reopen")
    *_, anns, bobs = room.session.format.entries
    record(room, "cash-out", "Ann", 5700, replaces=anns.id)
    record(room, "cash-out", "Bob", 4300, replaces=bobs.id)
    room.send("Ann", "end_night")
    assert [row["net"] for row in room.ledgers[1]["rows"]] == [700, -700]
    room.send("Ann", "next_night")
    assert owing(settled(room)["carried"]) == {("Ann", "Bob"): 300}


def costs(room):
    return {row["name"]: row["costs"] for row in settled(room)["rows"]}


def test_a_cost_is_not_shared_with_someone_who_was_added_by_mistake():
    room = night(Ann=2000, Bob=2000, Wrong=2000)
    record(room, "cost", "Ann", 1000)
    room.send("Ann", "strike", entry=room.session.format.entries[2].id)
    assert costs(room) == {"Ann": 500, "Bob": -500}


def test_changing_a_costs_amount_keeps_who_shares_it():
    room = night(Ann=2000, Bob=2000)
    record(room, "cost", "Ann", 100)
    room.send("Ann", "add_person", name="Cy", buy_in=2000)
    record(room, "cost", "Ann", 1000, replaces=room.session.format.entries[2].id)
    assert costs(room) == {"Ann": 500, "Bob": -500, "Cy": 0}


def test_a_recount_has_the_colors_and_follows_a_corrected_chip_value():
    room = Room("Ann", "Bob")
    colors = [{"name": "White", "cents": 25}, {"name": "Red", "cents": 100}]
    room.send("Ann", "choose_format", kind="ledger", settings={"colors": colors})
    record(room, "buy-in", "Ann", 2000)
    with pytest.raises(RefusedError, match="do not come to that total"):
        record(room, "cash-out", "Ann", 2000, chips={"White": 4, "Red": 38})
    record(room, "cash-out", "Ann", 3900, chips={"White": 4, "Red": 38})
    assert room["Bob"]["night"]["format"]["entries"][1]["chips"] == [["White", 4], ["Red", 38]]
    with pytest.raises(RefusedError, match="Red chips have been counted"):
        room.send("Bob", "value_chips", colors=colors[:1])
    room.send("Bob", "value_chips", colors=[colors[0], {"name": "Red", "cents": 50}])
    assert nets(room) == {"Ann": 0}


def test_a_forgotten_rebuy_leaves_the_count_standing():
    room = night(Ann=2000, Bob=2000)
    count(room, Ann=5000, Bob=0)
    record(room, "buy-in", "Bob", 1000, before_count=True)
    room.send("Ann", "end_night")
    assert nets(room) == {"Ann": 3000, "Bob": -3000}


def test_a_count_cannot_be_moved_to_someone_who_has_been_counted():
    room = night(Ann=2000, Bob=2000)
    count(room, Ann=3000, Bob=1000)
    with pytest.raises(RefusedError, match="First remove Ann's cash-out"):
        record(room, "cash-out", "Ann", 1000, replaces=room.session.format.entries[-1].id)


def test_a_shared_difference_outlives_a_mistake_and_can_be_taken_back():
    room = night(Ann=2000, Bob=2000)
    count(room, Ann=3000, Bob=900)
    room.send("Ann", "balance", off=-100, person=id_of(room, "Bob"))
    record(room, "buy-in", "Ann", 500)
    room.send("Ann", "strike", entry=room.session.format.entries[-1].id)
    assert nets(room) == {"Ann": 1000, "Bob": -1000}
    room.send("Ann", "unbalance")
    assert room.session.format.off == -100


def test_on_a_random_walk_an_ended_night_always_settles_and_the_log_replays():
    room, rng, ends = night(Ann=2000, Bob=1500, Cy=700), Random(0), 0
    for _ in range(600):
        books, person = room.session.format, rng.choice(list(room.group.people))
        entry = rng.choice([it.id for it in books.entries] or ["e0"])
        kind = rng.choice(["buy-in", "cost", *["cash-out"] * 6])
        new = {"kind": kind, "person": person, "cents": rng.randrange(3000)}
        type, fields = rng.choice(
            [
                *[("record", new), ("record", new), ("record", {**new, "replaces": entry})],
                *[("strike", {"entry": entry}), ("balance", {"off": books.off})],
                *[("end_night", {}), ("reopen", {})],
            ]
        )
        with suppress(RefusedError):
            room.send("Ann", type, **fields)
        if room.table.phase == "ended":
            ledger, got, ends = settled(room), Counter(), ends + 1
            for it in ledger["payments"]:
                got.update({it["from"]: -it["cents"], it["to"]: it["cents"]})
            assert all(got[it["person"]] == it["net"] + it["costs"] for it in ledger["rows"])
    assert ends and room.loaded().session.format == room.session.format
