import csv
import io
from collections import Counter
from random import Random

import pytest

from homegame.session.ledger import chart, ledger_csv, settle_up
from homegame.session.settling import fewest_payments
from tests.support.room import Room


def fewest_by_trial(nets):
    """Clears the first person's result against each other person in turn."""
    nets = [net for net in nets if net]
    if not nets:
        return 0
    first, *rest = nets
    return 1 + min(
        fewest_by_trial([*rest[:at], other + first, *rest[at + 1 :]])
        for at, other in enumerate(rest)
        if other * first < 0
    )


def settled(nets):
    named = {f"p{at}": net for at, net in enumerate(nets)}
    payments, left = fewest_payments(named), Counter(named)
    for payer, payee, amount in payments:
        assert named[payer] < 0 < named[payee] and amount > 0
        left[payer] += amount
        left[payee] -= amount
    assert not any(left.values())
    return len(payments)


def test_settling_takes_as_few_payments_as_trying_every_way_does():
    rng = Random(1)
    for _ in range(300):
        nets = [rng.randint(-9, 9) for _ in range(rng.randint(0, 7))]
        nets.append(-sum(nets))
        assert settled(nets) == fewest_by_trial(nets), nets


def test_settling_is_exact_for_the_largest_night():
    # Paying the largest debt to the largest winner first takes more than three for each five.
    nets = [net * scale for scale in (1, 100, 10**4, 10**6) for net in (-7, -6, 3, 4, 6)]
    Random(0).shuffle(nets)
    assert settled(nets) == 12


def test_results_that_do_not_add_up_are_never_settled():
    with pytest.raises(ValueError, match="add up"):
        fewest_payments({"p1": 1})


def test_the_ledger_is_exact_to_the_cent_as_text():
    room = Room("Ann", "Bob", "Cy", unit_cents=7)
    room.deal(ante=29)
    room.fold_around()
    assert settle_up(room.group.ledger())["text"].splitlines() == [
        "Friday, night 1: 1 hand",
        "",
        "Ann: +$4.06 (bought 100, has 158)",
        "Bob: -$2.03 (bought 100, has 71)",
        "Cy: -$2.03 (bought 100, has 71)",
        "",
        "Bob pays Ann $2.03",
        "Cy pays Ann $2.03",
    ]


def test_names_stay_text_in_a_spreadsheet():
    room = Room("=1+1", '@a,"b";-c', unit_cents=150, currency="+")
    room.play_hand()
    assert list(csv.reader(io.StringIO(ledger_csv(settle_up(room.group.ledger()))))) == [
        ["kind", "name", "to", "bought", "stack", "units", "money", "currency"],
        ["result", "'=1+1", "", "100", "101", "1", "1.50", "'+"],
        ["result", "'@a,\"b\";'-c", "", "100", "99", "-1", "-1.50", "'+"],
        ["payment", "'@a,\"b\";'-c", "'=1+1", "", "", "1", "1.50", "'+"],
    ]


def test_the_chart_has_everyones_chips_after_each_hand():
    room = Room("Ann", "Bob")
    room.play_hand()
    room.send("Cy", "join", name="Cy", buy_in=50)
    room.play_hand()
    drawn = chart(room.group.ledger(), [data["summary"] for data in room.records.values()])
    assert drawn["hands"] == [1, 2]
    assert [(line["name"], line["stack"], line["net"]) for line in drawn["series"]] == [
        ("Ann", [101, 100], [1, 0]),
        ("Bob", [99, 101], [-1, 1]),
        ("Cy", [None, 49], [None, -1]),
    ]
