"""Exporting one's own hands, and importing a site's log, through the routes."""

import csv
import io
import json
import random
import re

import pytest
from pokerkit import HandHistory

from homegame.records.formats import logged_hands
from tests.support.clients import agree, deal, play_out, stacks, to_act
from tests.support.imports import LEDGER_HEAD
from tests.support.site_logs import poker_now_hand, poker_now_json

FILES = "pokerstars.txt", "phh.phhs", "hands.csv", "actions.csv"
LOG = poker_now_json(poker_now_hand(1), poker_now_hand(2))
LEDGER = LEDGER_HEAD + "".join(
    f"{name},id{seat},2026-01-16T20:00:00Z,,1000,,{1000 + net},{net}\n"
    for name, seat, net in (("Ann", 1, -100), ("Bob", 4, -100), ("Cy", 7, 200))
)


def upload(player, text, preview=False, **choices):
    address = f"{player.server.url}/api/tables/{player.table}/imports"
    params = {"choices": json.dumps(choices), "preview": preview}
    headers = {"X-Homegame-Token": player.token}
    return player.server.http.post(address, params=params, headers=headers, content=text).json()


def rows(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def standings(player):
    return {
        it["name"]: (it["nights"], it["money"]) for it in player.get("/standings").json()["rows"]
    }


def listed(player, **filters):
    return [it["number"] for it in player.get("/past-hands", **filters).json()["hands"]]


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_night_exports_in_each_format_with_only_the_cards_that_its_player_saw(live):
    players = ann, bob = live.seat("Ann", "=Bob")
    agree(players, unit_cents=25)
    live.stack(Ann="Ah Ad", **{"=Bob": "7c 2d"})
    deal(players, "holdem")
    folder = to_act(players)
    folder.send({**folder.answer(), "move": "fold", "amount": None})
    after_one = stacks(ann)
    deal(players, "five-card-draw")
    play_out(players, random.Random(0))

    about = ann.get("/my-hands", night=1).json()
    assert about["hands"] == 2
    assert [(it["file"], it["game"], it["hands"]) for it in about["left_out"]] == [
        ("pokerstars.txt", "Five-Card Draw", [2]),
        ("phh.phhs", "Five-Card Draw", [2]),
    ]
    text, phh, hands, actions = (ann.get(f"/my-hands/{it}", season="all") for it in FILES)
    [hand] = logged_hands(text.text, "the export")
    assert {it: hand.net(it) for it in hand.seats} == {
        name: 25 * (chips - 100) for name, chips in after_one.items()
    }
    [history] = HandHistory.loads_all(phh.text)
    assert dict(zip(history.players, list(history)[-1].stacks, strict=True)) == after_one
    first = [[it for it in rows(file) if it["hand"] == "1"] for file in (hands, actions)]
    for written in text.text, phh.text, *map(str, first):
        assert re.search("Ah ?Ad", written) and not re.search("7c|2d|7♣|2♦", written)
    assert "7c 2d" in bob.get("/my-hands/pokerstars.txt").text
    for name, chips in stacks(ann).items():
        own = [it for it in rows(hands) if it["player"] == name.replace("=", "'=")]
        assert sum(float(it["net_money"]) for it in own) == (chips - 100) / 4
    assert rows(actions)[-1]["pot"] == "0"

    assert live.get(f"/api/tables/{ann.table}/my-hands/hands.csv").status_code == 403
    assert ann.get("/my-hands/hands.csv", night=9).status_code == 404
    assert upload(ann, text.text)["hands"] == 0  # It was played here.


def test_a_log_joins_the_past_hands_and_the_statistics_once_and_can_be_undone(live):
    ann, bob = live.seat("Ann", "Robert")
    assert "two people" in upload(ann, LOG, names={"Bob": "Ann"})["message"]
    assert upload(ann, LOG, preview=True)["hands"] == 2 and listed(ann) == []
    upload(ann, LOG, names={"Bob": "Robert"})
    assert upload(ann, LOG)["hands"] == 0
    later = [poker_now_hand(n, names=("Ann", "Bobby", "Cy")) for n in (1, 2, 3)]
    assert upload(ann, poker_now_json(*later))["hands"] == 1

    live.restart()
    from_logs = {"Cy": (1, "+$1.05"), "Ann": (1, "-$0.15"), "Robert": (1, "-$0.90")}
    assert standings(ann.connect()) == from_logs and len(numbers := listed(bob.connect())) == 3
    record = bob.get(f"/seasons/all/people/{bob.person}").json()
    assert (record["style"]["hands"], record["style"]["played"], len(record["nights"])) == (3, 3, 1)
    assert len(rows(bob.get("/my-hands/hands.csv"))) == 9

    upload(ann, LEDGER, unit=1)
    assert standings(ann) == {"Cy": (1, "+$2.00"), "Ann": (1, "-$1.00"), "Robert": (1, "-$1.00")}
    assert bob.get(f"/seasons/all/people/{bob.person}").json()["style"]["hands"] == 3
    ann.do("undo_import", number=3)
    assert standings(ann) == from_logs
    ann.do("undo_import", number=1)
    assert len(listed(ann)) == len(ann.get("/imports/nights").json()) == 1
    ann.do("undo_import", number=2)
    assert (standings(ann), listed(ann)) == ({}, [])
    assert {ann.get(f"/hands/{it}").status_code for it in numbers} == {404}


def test_an_imported_hand_shows_the_logs_own_cards_only_to_their_player(live):
    """Nobody else's answers differ with those cards, and nobody is shown a stand-in."""
    players = live.seat("Ann", "Bob", "Cy")
    ann, answers = players[0], []
    for number, own in enumerate([("Kd", "Qd"), ("8h", "5c")], 1):
        upload(ann, poker_now_json(poker_now_hand(1, own)))
        [hand], [night] = listed(ann), ann.get("/imports/nights").json()
        paths = [f"/hands/{hand}{it}" for it in ("", "/script", "/phh", "/replay", "/coach")]
        paths += ["/past-hands", *(f"/my-hands/{it}" for it in FILES)]
        got = [[player.get(it) for it in paths] for player in players]
        assert {it.status_code for each in got for it in each} == {200}
        numbers = rf"{hand}|{night['night']}"
        answers.append([[re.sub(numbers, "", it.text) for it in each] for each in got])
        assert " ".join(own) in answers[-1][2][-4]
        ann.do("undo_import", number=number)
    assert answers[0][:2] == answers[1][:2] and answers[0][2] != answers[1][2]
    seen = set(re.findall(r'"([2-9TJQKA][cdhs])"', answers[0][1][0]))
    assert seen == {"2c", "7d", "9h", "4s"}
