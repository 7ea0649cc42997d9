"""Settling through a banker, and in round sums."""

from collections import Counter
from random import Random

from homegame.session.ledger import ledger_csv
from tests.support.money import count, finished, lines, settled, tick
from tests.support.room import Room, essence

NAMES = "Ann", "Bob", "Cy", "Di", "Ed"


def send(room, line):
    """Ticks a line as the page does: for its round sum, if it has one."""
    tick(room, "Ann", line, part=line.get("send", {}).get("cents") or None)


def test_with_a_banker_who_did_not_play_everyone_deals_only_with_them():
    room = finished(Room(*NAMES), Ann=700, Bob=-500, Cy=300, Di=-500)
    send(room, next(it for it in settled(room)["payments"] if it["cents"] == 500))
    [paid] = [it for it in lines(settled(room)["payments"]) if it[3]]
    other = "Di" if paid[0] == "Bob" else "Bob"
    room.send("Ann", "set_settling", banker=room.id("Ed"))
    rest = {(other, "Ed", 500, False), ("Ed", "Ann", 200, False), ("Ed", "Cy", 300, False)}
    assert set(lines(settled(room)["payments"])) == {paid, *rest}

    removed = room.fork()
    removed.send("Ann", "remove", person=room.id("Ed"))
    assert all("Ed" not in it for it in lines(settled(removed)["payments"]))

    room.send("Ann", "next_night")
    room.send("Ann", "set_settling", banker=None)
    assert set(lines(settled(room, 1)["payments"])) == {paid, *rest}


def test_a_round_sum_is_sent_and_the_rests_add_up_until_they_are_worth_sending():
    room = finished(Ann=2340, Bob=-2340)
    room.send("Ann", "set_settling", round_to=500)
    ledger = settled(room)
    assert "Bob pays Ann $20.00 of $23.40, and $3.40 is carried" in ledger["text"]
    assert "to send,Bob,Ann,,,,20.00,$" in ledger_csv(ledger)
    send(room, ledger["payments"][0])
    assert "Bob owes Ann $3.40, which is carried" in settled(room)["text"]
    room.send("Ann", "next_night")
    finished(room, Ann=200, Bob=-200).send("Ann", "next_night")
    [debt] = settled(room)["carried"]
    assert (debt["cents"], debt["send"]) == (540, {"cents": 500, "money": "$5.00", "rest": "$0.40"})

    room.send("Ann", "choose_format", kind="ledger", settings={"currency": "€"})
    room.send("Ann", "set_settling", round_to=10_000)
    assert "send" not in settled(room)["carried"][0]


def test_no_cent_is_made_or_lost_whatever_the_banker_rounding_and_corrections():
    rounded = banked = 0
    for seed in range(6):
        rng, room, owed = Random(seed), Room(*NAMES), Counter()
        for _ in range(4):
            won = {name: rng.randint(-1200, 1200) for name in rng.sample(NAMES, 3)}
            last = next(name for name in NAMES if name not in won)
            won[last] = -sum(won.values())
            finished(room, **won)
            owed.update(won)
            for _ in range(8):
                ledger, roll = settled(room), rng.random()
                unpaid = [it for it in (*ledger["payments"], *ledger["carried"]) if not it["paid"]]
                if roll < 0.3:
                    banker = rng.choice([None, *map(room.id, NAMES)])
                    room.send("Ann", "set_settling", banker=banker, round_to=rng.choice([0, 500]))
                elif roll < 0.4:
                    room.send("Ann", "reopen")
                    one, other = rng.sample(list(won), 2)
                    for name, cents in (one, 77), (other, -77):
                        won[name] += cents
                        owed[name] += cents
                        [entry] = [
                            it["id"]
                            for it in room["Ann"]["night"]["format"]["entries"]
                            if (it["person"], it["kind"]) == (room.id(name), "cash-out")
                        ]
                        room.send("Ann", "strike", entry=entry)
                        count(room, **{name: 5000 + won[name]})
                    room.send("Ann", "end_night")
                elif unpaid:
                    line = rng.choice(unpaid)
                    cents = line.get("send", {}).get("cents") or line["cents"]
                    rounded += cents != line["cents"]
                    assert cents == line["cents"] or (cents % 500, line["cents"] - cents < 500) == (
                        0,
                        1,
                    )
                    send(room, line)
                    owed.update({line["from_name"]: cents, line["to_name"]: -cents})

                ledger, left = settled(room), Counter()
                for it in (*ledger["payments"], *ledger["carried"]):
                    if not it["paid"]:
                        left.update({it["to_name"]: it["cents"], it["from_name"]: -it["cents"]})
                assert [left[name] for name in NAMES] == [owed[name] for name in NAMES]
                for it in ledger["payments"] if ledger["banker"] else ():
                    assert it["paid"] or ledger["banker"] in (it["from"], it["to"])
                    banked += 1
            room.send("Ann", "next_night")
        assert essence(room.loaded()) == essence(room.group)
    assert rounded > 10 and banked > 50
