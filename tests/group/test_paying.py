"""Payment details: reading them, the links and codes made of them, and whose they are."""

import json

import pytest
import segno

from homegame.group import RefusedError, who
from homegame.group.money.paying import how_to_pay
from homegame.group.money.payments import NamedLine
from homegame.group.money.services import Details, Sum, currency_code, read_details, ways_to_pay
from homegame.group.money.wallets import own_details
from homegame.language import ENGLISH
from tests.support.money import finished, settled
from tests.support.room import CODE, Room

IBAN = "DE89370400440532013000"
ALL = Details("ann-pays", "AnnP", "ann1", "Annie", IBAN, "Ann Müller")


@pytest.mark.parametrize(
    ("service", "typed", "name"),
    [
        ("venmo", " @Ann-Lee_1 ", "Ann-Lee_1"),
        ("venmo", "https://account.venmo.com/u/Ann-Lee?x=1", "Ann-Lee"),
        ("paypal", "PayPal.Me/AnnP/25USD", "AnnP"),
        ("paypal", "https://www.paypal.com/paypalme/AnnP", "AnnP"),
        ("revolut", "revolut.me/ann1", "ann1"),
        ("cashapp", "https://cash.app/%24Annie", "Annie"),
        ("cashapp", "$Annie", "Annie"),
        *(("paypal", it, None) for it in ("ann@example.com", "x.test/paypal.me/ann", "a?b", "аnn")),
        *(("venmo", it, None) for it in ("ann", "Ann Lee", "https://venmo.com/code?user_id=1")),
        ("cashapp", "$1234", None),
        ("revolut", "...", None),
    ],
)
def test_a_name_is_read_as_it_is_typed_or_pasted_or_else_refused(service, typed, name):
    if name:
        assert read_details(Details(**{service: typed})) == Details(**{service: name})
    else:
        with pytest.raises(RefusedError, match="not a name on"):
            read_details(Details(**{service: typed}))


def test_an_iban_is_tidied_and_any_one_wrong_digit_is_caught():
    typed = Details(iban="iban: de89 3704\u00a00044 0532 0130 00", holder=" Ann\nLee ")
    assert read_details(typed) == Details(iban=IBAN, holder="Ann Lee")
    for at in range(2, len(IBAN)):
        wrong = IBAN[:at] + str((int(IBAN[at]) + 1) % 10) + IBAN[at + 1 :]
        with pytest.raises(RefusedError, match="mistake"):
            read_details(Details(iban=wrong, holder="Ann"))
    with pytest.raises(RefusedError, match="name on the account cannot be empty"):
        read_details(Details(iban=IBAN))


def filled(currency, zone="UTC", cents=1250, details=ALL):
    ways = ways_to_pay(details, Sum(cents, currency_code(currency, zone), "A&B #1"))
    assert not any("12" in (it["link"] or "") for it in ways if not it["filled"])
    return {it["service"]: it["link"] or it["qr"] for it in ways if it["filled"]}


def test_dollars_in_the_united_states_are_filled_in_with_the_note():
    assert filled("$", "America/Chicago") == {
        "venmo": "https://venmo.com/ann-pays?txn=pay&amount=12.50&note=A%26B%20%231",
        "paypal": "https://paypal.me/AnnP/12.50USD",
        "revolut": "https://revolut.me/ann1?amount=1250&currency=USD&note=A%26B%20%231",
        "cashapp": "https://cash.app/$Annie/12.50",
    }


@pytest.mark.parametrize(
    ("currency", "zone", "cents", "paypal", "others"),
    [
        ("$", "America/Toronto", 1250, "12.50CAD", ""),
        ("$", "America/Argentina/Buenos_Aires", 1250, None, ""),
        ("$", "Europe/Berlin", 1250, None, ""),
        ("kr", "Europe/Stockholm", 1250, "12.50SEK", "revolut"),
        ("kr", "Europe/London", 1250, None, ""),
        ("¥", "Asia/Tokyo", 120_000, "1200JPY", ""),
        ("¥", "Asia/Shanghai", 120_000, None, ""),
        ("TWD", "UTC", 1250, None, ""),
        ("£", "America/New_York", 1250, "12.50GBP", "revolut"),
        ("€", "", 1200, "12EUR", "revolut iban"),
        ("pts", "America/Chicago", 1250, None, ""),
    ],
)
def test_no_amount_is_filled_in_that_could_be_read_as_another(
    currency, zone, cents, paypal, others
):
    found = filled(currency, zone, cents)
    assert found.pop("paypal", None) == (paypal and f"https://paypal.me/AnnP/{paypal}")
    assert list(found) == others.split()


def test_the_bank_code_holds_the_lines_of_the_epc_guideline():
    lines = ["BCD", "002", "1", "SCT", "", "Ann Müller", IBAN, "EUR12.5", "", "", "A&B #1"]
    code = segno.make_qr("\n".join(lines).encode(), error="m", boost_error=False)
    assert filled("EUR")["iban"] == code.svg_data_uri(light="white", omitsize=True)
    swiss = {"iban": "CH9300762011623852957", "holder": "Ж" * 70}
    assert filled("EUR", details=Details(**swiss)) == {}
    longest = read_details(Details(**swiss, bic="ubsw chzh 80a"))
    assert ways_to_pay(longest, Sum(10**11 - 1, "EUR", "🂡" * 60))[0]["qr"]


def owed_to_cy():
    room = finished(Room("Ann", "Bob", "Cy", "Di"), Bob=-1250, Cy=1250)
    room.send("Cy", "set_wallet", paypal="CyPays")
    return room


def offered(room, device="Bob"):
    [line] = [it for it in settled(room)["payments"] if not it["paid"]]
    named = NamedLine(line["night"], line["from"], line["to"], line["cents"])
    found = how_to_pay(room.group, who(room.group, room.actor(device)), named, room.now, ENGLISH)
    return [it["name"] for it in found["ways"]], found["recent"] and found["recent"]["how"]


def test_a_change_is_pointed_out_for_a_month_even_by_way_of_erasing():
    room = owed_to_cy()
    assert offered(room) == (["CyPays"], "added")
    room.now += 31 * 24 * 3600
    room.send("Cy", "set_wallet", paypal="paypal.me/CyPays")
    room.send("Cy", "move_seat", code=CODE)
    room.send("Cy's laptop", "claim", code=CODE)
    assert offered(room) == (["CyPays"], None)
    room.send("Cy's laptop", "set_wallet")
    room.send("Cy's laptop", "set_wallet", paypal="Other")
    assert offered(room) == (["Other"], "changed")
    assert room.said[-1] == "Cy changed how they are paid."


def test_a_seat_that_the_host_hands_on_loses_its_details_and_new_ones_are_marked():
    room = owed_to_cy()
    for device, name in ("Ann's tablet", "AnnPays"), ("Cy", "CyPays"):
        room.send("Ann", "give_back", person=room.id("Cy"), code=CODE)
        room.send(device, "claim", code=CODE)
        assert offered(room) == offered(room, device) == ([], None)
        room.send(device, "set_wallet", paypal=name)
        assert offered(room) == ([name], "handed")


def test_merging_parting_and_removing_send_nobodys_money_to_anothers_account():
    room = owed_to_cy()
    room.send("Ann", "set_wallet", paypal="AnnPays")
    room.now += 60 * 24 * 3600
    cy, ann = room.id("Cy"), room.id("Ann")
    removed = room.fork()
    removed.send("Ann", "remove", person=cy)
    assert offered(removed) == ([], None)

    room.send("Ann", "merge_people", person=ann, into=cy)
    assert offered(room) == ([], None)
    assert "Pays" not in json.dumps(own_details(room.group.wallets, ann))
    room.send("Ann", "set_wallet", paypal="AnnPays")
    assert offered(room) == (["AnnPays"], "handed")
    room.send("Ann", "part_people", merged=cy)
    assert offered(room) == ([], None)
