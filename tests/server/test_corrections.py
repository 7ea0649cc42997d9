"""Money that stays right when a night is corrected, as a client of the protocol sees it."""

from datetime import datetime

import pytest

from homegame.group import Group
from homegame.table.change import without
from homegame.table.figures import hand_figures
from tests.support.clients import agree, deal, play_out


def open_books(live, *names, **settings):
    [host] = live.seat("Ann")
    host.do("choose_format", kind="ledger", settings={"buy_in": 2000, **settings})
    for name in names:
        host.do("add_person", name=name, buy_in=settings.get("buy_in", 2000))
    return host


def id_of(host, name):
    return next(id for id, it in host.sync().night["people"].items() if it["name"] == name)


def record(host, kind, **cents):
    for name, amount in cents.items():
        host.do("record", kind=kind, person=id_of(host, name), cents=amount)


def column(host, key, **query):
    return {row["name"]: row[key] for row in host.get("/ledger", **query).json()["rows"]}


def refusal(host, type, **fields):
    return host.attempt(type, **fields).get("message", "")


def test_a_payment_outlives_a_change_to_what_was_owed(live):
    ann = open_books(live, "Ann", "Bob")
    record(ann, "cash-out", Ann=4000, Bob=0)
    ann.do("end_night")
    ann.do("mark_paid", night=1, payer=id_of(ann, "Bob"), payee=ann.person, cents=2000)
    ann.do("reopen")
    record(ann, "cost", Ann=100)
    ann.do("end_night")
    for _ in "tonight", "as an earlier night":
        ledger = ann.get("/ledger", night=1).json()
        assert [(it["cents"], it["paid"]) for it in ledger["payments"]] == [
            (2000, True),
            (50, False),
        ]
        assert ledger["text"].endswith(
            "Bob has paid Ann $20.00\n\nLeft to pay:\nBob pays Ann $0.50"
        )
        ann.attempt("next_night")
    assert "Bob pays Ann $0.50 (night 1: $0.50 left of $20.50)" in ann.get("/ledger").json()["text"]


def test_debts_follow_a_night_that_the_host_went_back_to_and_corrected(live):
    ann = open_books(live, "Ann", "Bob")
    record(ann, "cash-out", Ann=4000, Bob=0)
    for cents in 2000, 2050:
        ann.do("end_night")
        ann.do("next_night")
        [debt] = ann.get("/ledger").json()["carried"]
        assert [part["cents"] for part in debt["parts"]] == [cents]
        ann.do("back_to_last_night", night=1)
        ann.do("reopen")
        record(ann, "cost", Ann=100)


def test_a_later_arrival_does_not_share_an_earlier_cost(live):
    ann = open_books(live, "Ann", "Bob")
    record(ann, "cost", Ann=3000)
    ann.do("add_person", name="Cy", buy_in=2000)
    assert column(ann, "costs") == {"Ann": 1500, "Bob": -1500, "Cy": 0}


def test_a_cost_that_nobody_shares_is_refused(live):
    ann = open_books(live)
    cost = {"kind": "cost", "person": ann.person, "cents": 500}
    assert "shared by somebody" in refusal(ann, "record", **cost)
    ann.do("add_person", name="Bob", buy_in=2000)
    assert "shared by somebody" in refusal(ann, "record", **cost, among=[])


def test_the_odd_cents_of_several_costs_do_not_pile_up(live):
    ann = open_books(live, "Ann", "Bob", "Cy")
    record(ann, "cost", Ann=500)
    record(ann, "cost", Ann=1000)
    assert column(ann, "costs") == {"Ann": 1000, "Bob": -500, "Cy": -500}


def test_adding_a_name_that_is_playing_buys_nothing(live):
    ann = open_books(live, "Bob")
    assert "Bob is already playing" in refusal(ann, "add_person", name="BOB", buy_in=2000)
    assert column(ann, "bought") == {"Bob": 2000}


def test_moving_a_buy_in_to_another_person_is_announced(live):
    ann = open_books(live, "Bob")
    [entry] = ann.sync().night["format"]["entries"]
    ann.do("record", kind="buy-in", person=ann.person, cents=2000, replaces=entry["id"])
    said = ann.sync().state["chat"][-1]["text"]
    assert said == "Ann changed Bob's buy-in of $20.00 to Ann's buy-in of $20.00."


def test_sharing_a_difference_makes_no_count_negative(live):
    ann = open_books(live, "Ann", "Bob", "Cy")
    record(ann, "cash-out", Ann=6800, Bob=100, Cy=0)
    assert "has only $1.00" in refusal(ann, "balance", off=900, person=id_of(ann, "Bob"))
    ann.do("balance", off=900)
    assert column(ann, "stack") == {"Ann": 6000, "Bob": 0, "Cy": 0}


def test_the_next_night_starts_from_the_same_chip_values(live):
    colors = [{"name": "Pink", "cents": 10}]
    ann = open_books(live, buy_in=500, currency="€", colors=colors)
    ann.do("end_night")
    ann.do("next_night")
    ann.do("choose_format", kind="ledger")
    format = ann.sync().night["format"]
    assert (format["buy_in"], format["currency"], format["colors"]) == (500, "€", colors)


@pytest.mark.parametrize("currency", ["¥", "₩", "JPY"])
def test_a_currency_with_no_cents_gets_none(live, currency):
    ann = open_books(live, "Ann", "Bob", "Cy", buy_in=5_000_000, currency=currency)
    assert "whole numbers" in refusal(ann, "record", kind="cost", person=ann.person, cents=150)
    record(ann, "cost", Ann=100_000)
    record(ann, "cash-out", Ann=9_000_000, Bob=3_000_000, Cy=2_990_000)
    ann.do("balance", off=-10_000)
    ann.do("end_night")
    assert column(ann, "costs") == {"Ann": 66_600, "Bob": -33_300, "Cy": -33_300}
    assert column(ann, "adjusted") == {"Ann": 3400, "Bob": 3300, "Cy": 3300}
    texts = [ann.get(path).text for path in ("/ledger.csv", "/seasons/all/results.csv")]
    texts += [ann.get("/ledger").json()["text"], ann.get("/standings").json()["rows"][0]["money"]]
    assert not any("." in text for text in texts)


def test_a_chip_cannot_be_worth_half_a_yen(live):
    [ann] = live.seat("Ann")
    rules = {"unit_cents": 50, "currency": "¥"}
    assert "whole numbers" in refusal(ann, "propose_rules", rules=rules)


@pytest.fixture(params=["as format 3", "as format 2"])
def stored(request, monkeypatch):
    """Format 2 stored no mucks in a hand's figures, and no start in a ledger."""

    def figures_without_mucks(people, play):
        figures = hand_figures(people, play)
        for own in figures["people"].values():
            own["did"] = [did for did in own["did"] if did != "mucked"]
        return without(figures, "mucks")

    if request.param == "as format 2":
        monkeypatch.setattr("homegame.table.records.hand_figures", figures_without_mucks)
        ledger_of = Group.ledger
        monkeypatch.setattr(Group, "ledger", lambda group: without(ledger_of(group), "began"))


def test_a_showdown_lost_by_mucking_counts_in_a_players_record(live, stored):
    ann, bob = players = live.seat("Ann", "Bob")
    agree(players, lineup="games", games=[{"game": "holdem"}])
    for number, winner in enumerate(("Ann", "Ann", "Bob"), 1):
        live.stack(**{"Ann": "7c 2d", "Bob": "7c 2d", winner: "As Ah"}, table="Ks Qd 9c 5h 4s")
        ann.do("start") if number == 1 else ann.do(
            "ready", pause=ann.night["pause"]["id"], everyone=True
        )
        ann.wait(lambda it, number=number: it.night["hands"] == number)
        play_out(players)
        ann.sync()
    ann.do("end_night")
    facts = [
        fact
        for n in (1, 2)
        for step in ann.get(f"/hands/{n}").json()["steps"]
        for fact in step["facts"]
    ]
    assert "Bob mucks." in [fact["text"] for fact in facts]
    style = ann.get(f"/seasons/all/people/{bob.person}").json()["style"]
    assert (style["showdowns"], style["showdowns_won"]) == (3, 1)


@pytest.mark.parametrize(
    ("zone", "day"), [("Pacific/Auckland", "02"), ("America/Los_Angeles", "01")]
)
def test_a_night_is_dated_by_when_it_began_in_the_groups_zone(live, stored, zone, day):
    ann, _ = players = live.seat("Ann", "Bob")
    live.sleep(datetime.fromisoformat("2099-03-02T05:00Z").timestamp() - live.now())
    deal(players, "holdem")
    play_out(players)
    live.sleep(3 * 24 * 3600)
    ann.do("end_night")
    for wrong in "Mars/Olympus", "../../etc/passwd", "America", "":
        assert "no such time zone" in refusal(ann, "set_zone", zone=wrong)
    ann.do("set_zone", zone=zone)
    for _ in "tonight", "as an earlier night":
        assert f"\n2099-03-{day}," in ann.get("/seasons/all/results.csv").text
        ann.attempt("next_night")


def test_standings_records_and_charts_follow_a_merge_and_its_undoing(live):
    ann, bob = players = live.seat("Ann", "Bob")
    deal(players, "holdem")
    play_out(players)
    ann.do("end_night")
    ann.do("next_night")
    bob.close()
    bobby = live.client()
    bobby.do("join", name="Bobby", buy_in=100)
    paths = "/standings", "/chart", "/hands", f"/seasons/all/people/{bobby.person}"
    before = [ann.get(path, night=1).json() for path in paths]
    ann.do("merge_people", person=bob.person, into=bobby.person)
    table, chart, [hand], own = (ann.get(path, night=1).json() for path in paths)
    assert {row["name"] for row in table["rows"]} == {"Ann", "Bobby"}
    assert chart["series"][1]["net"] == [hand["net"][bobby.person]] == [own["nights"][0]["chips"]]
    assert own["style"]["hands"] == 1
    ann.do("part_people", merged=bob.person)
    assert [ann.get(path, night=1).json() for path in paths] == before


def test_a_name_from_an_import_is_merged_and_importing_it_again_adds_nothing(live):
    ann, bob = live.seat("Ann", "Bob")

    def import_file():
        url, headers = f"{live.url}/api/tables/{live.table}/imports", {"X-Homegame-Key": live.key}
        answer = live.http.post(url, content="Date,Ann,Robert\n2020-01-31,-5,5\n", headers=headers)
        assert answer.status_code == 200, answer.text
        return {row["name"]: row["money"] for row in ann.get("/standings").json()["rows"]}

    assert import_file() == {"Robert": "+$5.00", "Ann": "-$5.00"}
    robert = id_of(ann, "Robert")
    ann.do("merge_people", person=robert, into=bob.person)
    assert import_file() == {"Bob": "+$5.00", "Ann": "-$5.00"}
    ann.do("undo_import", number=1)
    assert ann.get("/standings").json()["rows"] == []
    assert [it["name"] for it in ann.sync().night["merged"]] == ["Robert"]
