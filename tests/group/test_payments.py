"""Payments as events: what is paid and what is left, through corrections and over many nights."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from homegame import group as api
from homegame.group import RefusedError
from homegame.session.ledger import ledger_csv
from tests.support.money import count, finished, id_of, lines, night, record, settled, tick


def next_night(room, **won):
    room.send("Ann", "next_night")
    return finished(room, **won) if won else room


def parts(debt):
    return [(part["night"], part["cents"]) for part in debt["parts"]]


def test_ticking_a_payment_changes_none_of_the_others():
    room = finished(Ann=700, Bob=500, Cy=-400, Dee=-400, Eve=-400)
    before = settled(room)["payments"]
    assert len(before) == 4
    for at, payment in enumerate(before):
        tick(room, "Ann", payment)
        tick(room, "Ann", payment)
        assert lines(settled(room)["payments"]) == [
            (*line[:3], n <= at) for n, line in enumerate(lines(before))
        ]


def test_after_a_correction_the_rest_is_settled_afresh_and_undoing_it_restores_the_plan():
    room = finished(Ann=1000, Bob=-1000, Cy=0)
    tick(room, "Bob", settled(room)["payments"][0])
    before = settled(room)["payments"]

    def recount(**cents):
        room.send("Ann", "reopen")
        for entry, (name, amount) in zip(
            room.session.format.entries[3:], cents.items(), strict=True
        ):
            record(room, "cash-out", name, amount, replaces=entry.id)
        room.send("Ann", "end_night")
        return settled(room)["payments"]

    assert lines(recount(Ann=5000, Bob=4000, Cy=6000)) == [
        ("Bob", "Ann", 1000, True),
        ("Ann", "Cy", 1000, False),
    ]
    assert recount(Ann=6000, Bob=4000, Cy=5000) == before


def test_part_of_a_payment_is_recorded_once_and_never_more_than_is_left():
    room = finished(Ann=1000, Bob=-1000)
    [payment] = settled(room)["payments"]
    with pytest.raises(RefusedError, match=r"Only \$10.00 is left"):
        tick(room, "Bob", payment, part=1001)
    tick(room, "Bob", payment, part=500)
    with pytest.raises(RefusedError, match="has changed"):
        tick(room, "Ann", payment, part=500)
    ledger = settled(room)
    assert lines(ledger["payments"]) == [("Bob", "Ann", 500, True), ("Bob", "Ann", 500, False)]
    assert "paid,Bob,Ann,,,500,5.00,$" in ledger_csv(ledger)


def test_a_carried_debt_names_its_nights_and_each_night_says_what_became_of_its_own():
    room = next_night(finished(Ann=1000, Bob=-1000), Ann=-400, Bob=400)
    next_night(next_night(room, Ann=500, Bob=-500))
    [debt] = settled(room)["carried"]
    assert (debt["cents"], parts(debt)) == (1100, [(1, 600), (3, 500)])
    assert (
        "Bob pays Ann $11.00 (night 1: $6.00 left of $10.00; night 3: $5.00)"
        in settled(room)["text"]
    )
    assert "Ann's $4.00 to Bob was set off" in settled(room, 2)["text"]

    tick(room, "Bob", settled(room, 3)["payments"][0])
    assert lines(settled(room, 3)["payments"]) == [("Bob", "Ann", 500, True)]
    assert parts(settled(room)["carried"][-1]) == [(1, 600)]


def test_a_wrong_tick_is_taken_back_after_the_next_night_has_begun():
    wrong, right = (finished(Ann=1000, Bob=-1000) for _ in range(2))
    tick(wrong, "Bob", settled(wrong)["payments"][0])
    next_night(wrong), next_night(right)
    for _ in range(2):
        with suppress(RefusedError):
            tick(wrong, "Ann", {**settled(right, 1)["payments"][0], "part_of": None}, paid=False)
    for _ in range(2):
        assert settled(wrong)["carried"] == settled(right)["carried"]
        assert settled(wrong, 1)["payments"] == settled(right, 1)["payments"]
        for room in wrong, right:
            next_night(finished(room, Ann=0, Bob=0))


def test_going_back_a_night_keeps_a_payment_that_covered_it_and_the_one_before():
    room = next_night(next_night(finished(Ann=600, Bob=-600), Ann=500, Bob=-500))
    tick(room, "Bob", settled(room)["carried"][0])
    room.send("Ann", "back_to_last_night", night=2)
    ledger = settled(room)
    assert lines(ledger["payments"]) == [("Bob", "Ann", 500, True)]
    assert lines(ledger["carried"]) == [("Bob", "Ann", 600, True)]
    assert room.loaded().carried == room.group.carried


def test_debts_and_ticks_of_format_2_are_read_from_its_log():
    room = finished(Ann=1000, Bob=-1000, Cy=0)
    ann, bob, cy = (id_of(room, name) for name in ("Ann", "Bob", "Cy"))
    old = {"payer": cy, "payee": ann, "cents": 700, "currency": "$", "night": 2}
    new = {**old, "payer": bob, "cents": 300, "night": 3}
    for values in {"debts": [old], "number": 3}, {"debts": [new], "number": 4}:
        room.group = api.replay(room.group, {"set": values})
    room.group = api.replay(room.group, {"set": {"paid": [{**new, "cents": 1000, "night": 4}]}})
    ledger = settled(room)
    assert lines(ledger["payments"]) == [("Bob", "Ann", 1000, True)]
    assert lines(ledger["carried"]) == [("Bob", "Ann", 300, False)]
    assert "(up to night 3: $3.00)" in ledger["text"]


def test_a_night_that_format_2_closed_says_what_is_left_wherever_that_is_known():
    room = next_night(finished(Ann=3000, Bob=-1000, Cy=-2000), Ann=500, Bob=-500)
    tick(room, "Ann", next(it for it in settled(room)["carried"] if it["from_name"] == "Bob"))
    tick(room, "Ann", settled(room)["payments"][0])
    next_night(room)
    for ledger in room.ledgers.values():
        del ledger["owed"], ledger["paid"]
    assert lines(settled(room, 1)["payments"]) == [
        ("Bob", "Ann", 1000, True),
        ("Cy", "Ann", 2000, False),
    ]
    tick(room, "Ann", settled(room, 1)["payments"][1])
    assert "Cy has paid Ann $20.00" in settled(room, 1)["text"]


def test_what_a_night_stores_does_not_grow_with_the_debts_before_it():
    room, sizes = finished(Ann=0, Bob=0), []
    for number in range(40):
        finished(next_night(room), **{f"Winner {number:02}": 500, f"Loser {number:02}": -500})
        done = api.apply(
            room.group,
            api.read_message('{"type": "next_night"}'),
            room.actor("Ann"),
            0,
            None,
            room.catalog,
        )
        sizes.append(
            len(
                json.dumps(
                    [done.entry["set"]["carried"], done.entry["set"]["last_night"], done.ledger]
                )
            )
        )
        assert len(done.entry["set"]["carried"]) == 1
    assert sizes[-1] < sizes[10] * 1.05


def test_the_text_for_the_chat_sums_the_older_nights_of_a_long_debt():
    room = finished(Ann=100, Bob=-100)
    for _ in range(5):
        next_night(room, Ann=100, Bob=-100)
    assert "$5.00 (2 nights up to night 2: $2.00; night 3: $1.00; " in settled(room)["text"]


NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve")


def random_step(room, rng):
    group, number = room.group, room.session.number
    people = [id for id in group.people if id not in group.merges]
    ledger = settled(room, rng.choice([None, None, *range(max(1, number - 3), number)]))
    payments, kind = [*ledger["payments"], *ledger["carried"]], rng.random()
    if kind < 0.5 and (payments := [it for it in payments if "paid" in it]):
        it = rng.choice(payments)
        tick(room, "Ann", it, not it["paid"], rng.choice([None, rng.randint(1, it["cents"])]))
    elif kind < 0.65:
        room.send("Ann", "reopen")
        room.send(
            "Ann", "record", kind="cost", person=rng.choice(people), cents=rng.randint(1, 3000)
        )
        room.send("Ann", "end_night")
    elif kind < 0.72:
        room.send("Ann", "merge_people", person=rng.choice(people), into=rng.choice(people))
    elif kind < 0.77:
        next_night(room)
        for it in settled(room)["carried"][:2]:
            tick(room, "Ann", it)
        room.send("Ann", "back_to_last_night", night=number)
    elif kind < 0.85:
        room.send("Ann", "part_people", merged=rng.choice([*group.merges, "p0"]))
    else:
        won = [rng.randrange(-1000, 1000) for _ in people[1:]]
        names = [group.people[id].name for id in people]
        next_night(room, **dict(zip(names, [-sum(won), *won], strict=True)))


@pytest.mark.parametrize("seed", range(4))
def test_on_a_random_walk_everyone_is_owed_their_results_less_what_they_were_paid(seed):
    room, rng = night(**dict.fromkeys(NAMES, 1000)), Random(seed)
    count(room, **dict(zip(NAMES, (0, 500, 1000, 1500, 2000), strict=True)))
    room.send("Ann", "end_night")
    for _ in range(120):
        with suppress(RefusedError):
            random_step(room, rng)
        if room.phase != "ended":  # Parting two people can leave one of them uncounted.
            for id in room.session.format.playing:
                room.send("Ann", "record", kind="cash-out", person=id, cents=0)
            room.send("Ann", "end_night")
        group, tonight, owed = room.group, settled(room), Counter()
        earlier = [settled(room, number) for number in range(1, room.session.number)]
        for ledger in *earlier, tonight:
            owed.update({row["person"]: row["net"] + row["costs"] for row in ledger["rows"]})
        for it in *(it for ledger in earlier for it in ledger["paid"]), *map(vars, group.paid):
            owed[group.current_id(it["payer"])] += it["cents"]
            owed[group.current_id(it["payee"])] -= it["cents"]
        carried = [it for it in tonight["carried"] if not it["paid"]]
        for it in *carried, *(it for it in tonight["payments"] if not it["paid"]):
            owed.update({it["from"]: it["cents"], it["to"]: -it["cents"]})
        assert tonight["balanced"] and not any(owed.values())
        assert all(sum(cents for _, cents in parts(it)) == it["cents"] for it in carried)
        left = (it for ledger in earlier for it in ledger["payments"] if not it["paid"])
        assert sum(it["cents"] for it in left) == sum(it["cents"] for it in carried)
    assert room.session.number > 5 and room.loaded().carried == room.group.carried
