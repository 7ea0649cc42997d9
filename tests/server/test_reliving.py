"""A night's story, the list of past hands, links to replays and the download of everything."""

import csv
import gzip
import io
import json
import re
import secrets
import zipfile
from typing import get_args

import httpx
import pytest

from homegame.group import digest
from homegame.group.views.hand_files import EXPORTS
from homegame.group.views.own_hands import Form
from tests.support.cli import run
from tests.support.clients import agree, deal
from tests.support.databases import on_both
from tests.support.live import LiveServer
from tests.support.reliving import a_hand, a_night, post


def cards(row):
    return " ".join(card["card"] or "??" for card in row)


def unzipped(client):
    with zipfile.ZipFile(io.BytesIO(client.get("/everything.zip").content)) as archive:
        return {name: archive.read(name).decode("utf-8-sig") for name in archive.namelist()}


def numbers(client, **filters):
    return [hand["number"] for hand in client.get("/past-hands", **filters).json()["hands"]]


def test_a_story_has_the_winners_and_moments_and_follows_corrections_and_merges(live):
    ann, bob, cy = a_night(live)
    assert ann.get("/story").json()["headline"] == "Ann is ahead"
    ann.do("end_night")
    story = cy.get("/story").json()
    assert story["text"].split("\n\n") == [
        "Poker night, night 1: 3 hands\nAnn won the night",
        "Ann: +$12.25\nBob: -$4.75\nCy: -$7.50",
        "Biggest pot: Ann won $22.50.\n"
        "Best hand: Bob showed four fours.\n"
        "Worst beat: Ann lost with a full house, kings over fours. Bob had four fours.",
    ]
    assert story["rows"][0]["line"] == [0, -10, -11, 49]
    pot, best, beat = story["moments"]
    assert [it["hand"] for it in story["moments"]] == [3, 1, 1]
    assert {"Ah", "Ac"} < set(cards(pot["cards"][0]).split())
    assert [cards(row)[::3] for row in beat["cards"]] == ["KKK44", "4444K"]
    assert best["cards"] == beat["cards"][1:]

    ann.do("rename", name="Annie")
    ann.do("next_night")
    ann.do("merge_people", person=bob.person, into=ann.person)
    merged = cy.get("/story", night=1).json()
    assert [(row["name"], row["result"]) for row in merged["rows"]] == [
        ("Annie", "+$7.50"),
        ("Cy", "-$7.50"),
    ]
    assert merged["rows"][0]["line"][-1] == 30
    # Nobody is beaten by themselves.
    assert "Annie lost with a full" not in merged["text"] and "Annie showed four" in merged["text"]
    assert cy.get("/story").json()["rows"] == []


def test_a_night_of_lowball_has_a_best_hand_and_a_worst_beat(live):
    players = live.seat("Ann", "Bob")
    a_hand(live, players, "razz", table="", Ann="Ac 2d 3h 4s 6c Kd Kh", Bob="Ad 2h 3s 4c 5d Qd Qh")
    a_hand(live, players, "razz", table="", Ann="Ac 2d 3h 4s 9c Kd Kh", Bob="Ad 2h 3s 4c Jd Qd Qh")
    story = players[0].get("/story").json()
    _, best, beat = story["moments"]
    assert [cards(row)[::3] for row in (*best["cards"], *beat["cards"])] == [
        "5432A",
        "6432A",
        "5432A",
    ]
    assert beat["text"] == "Ann lost with a 6-4-3-2-A low. Bob had a 5-4-3-2-A low."


def test_nights_without_hands_have_a_story_of_their_results(live):
    ann, bob = live.seat("Ann", "Bob")
    ann.do("choose_format", kind="ledger")
    for player in ann, bob:
        player.do("buy_in", amount=2000)
    ann.do("record", kind="cash-out", person=bob.person, cents=3500)
    assert ann.get("/story").json()["headline"] == "Not every stack has been counted"
    ann.do("record", kind="cash-out", person=ann.person, cents=500)
    ann.do("end_night")
    story = ann.get("/story").json()
    assert story["text"] == "Poker night, night 1\nBob won the night\n\nBob: +$15.00\nAnn: -$15.00"
    assert story["moments"] == [] and [row["line"] for row in story["rows"]] == [[], []]

    ann.do("next_night")
    levels = [{"minutes": 10, "small": 1, "big": 2}]
    ann.do("choose_format", kind="tournament-clock", settings={"stack": 500, "levels": levels})
    for name in "Ann", "Bob", "Cy":
        ann.do("add_person", name=name, buy_in=500)
    ann.do("start")
    ids = {one["name"]: id for id, one in ann.sync().night["people"].items()}
    for name in "Ann", "Bob":
        ann.do("knock_out", person=ids[name])
    story = ann.get("/story").json()
    assert story["headline"] == "Cy won the tournament"
    assert [(row["place"], row["name"]) for row in story["rows"]] == [
        (1, "Cy"),
        (2, "Bob"),
        (3, "Ann"),
    ]

    ann.do("end_night")
    ann.do("next_night")
    ann.do(
        "choose_format",
        kind="tournament-clock",
        settings={"stack": 500, "levels": levels, "buy_in": 1000},
    )
    for name in "Di", "Ed", "Flo":
        ann.do("add_person", name=name, buy_in=500)
    ann.do("start")
    ids = {one["name"]: id for id, one in ann.sync().night["people"].items()}
    ann.do("knock_out", person=ids["Di"])
    ann.do("propose_deal", stacks={ids["Ed"]: 500, ids["Flo"]: 1000}, by="chips")
    for name in "Ed", "Flo":
        ann.do("answer_proposal", kind="deal", person=ids[name], yes=True)
    assert ann.get("/story").json()["headline"] == "Flo and Ed ended the tournament with a deal"


def test_past_hands_show_the_cards_seen_and_are_starred_and_filtered(live, monkeypatch):
    ann, bob, cy = a_night(live)
    first = cy.get("/past-hands").json()["hands"][-1]
    assert [(it["name"], cards(it["cards"])) for it in first["cards"]] == [
        ("Cy", "7c 2d"),
        ("", "Ks Qh 9d 4c 4h"),
        ("Bob", "4s 4d"),
        ("Ann", "Kd Kc"),
    ]
    ann.do("end_night")
    ann.do("next_night")
    for player in ann, bob:
        player.do("buy_in", amount=100)
    a_hand(live, [ann, bob])
    deal([ann, bob], "razz")  # It is still being played.

    assert (numbers(cy), numbers(cy, night=1)) == ([4, 3, 2, 1], [3, 2, 1])
    assert numbers(cy, person=cy.person) == [3, 2, 1]
    assert numbers(cy, game="holdem", least=20) == [3, 1]
    for player, hand in (cy, 2), (cy, 2), (cy, 4), (bob, 1):
        assert post(player, f"/hands/{hand}/star").is_success
    post(cy, "/hands/4/star", on=False)
    assert (numbers(cy, only="starred"), numbers(bob, only="starred")) == ([2], [1])
    assert post(cy, "/hands/5/star").status_code == 404
    assert post(live.client(), "/hands/1/star").status_code == 403

    monkeypatch.setattr("homegame.group.views.hand_list.PAGE", 2)
    page = cy.get("/past-hands").json()
    assert (page["found"], page["more"], page["sizes"]) == (4, True, [5, 10, 20, 50])
    assert numbers(cy, after=3) == [2, 1]


def test_the_pots_of_all_nights_are_money_for_as_long_as_a_chip_has_one_worth(live):
    ann, bob, _ = a_night(live)
    ann.do("end_night")
    ann.do("next_night")
    agree([ann], unit_cents=10)
    assert ann.get("/past-hands").json()["worth"] == {"unit_cents": 25, "currency": "$"}
    for player in ann, bob:
        player.do("buy_in", amount=100)
    a_hand(live, [ann, bob])
    assert ann.get("/past-hands").json()["worth"]["unit_cents"] == 0
    assert ann.get("/past-hands", night=2).json()["worth"]["unit_cents"] == 10


def test_a_link_shows_one_hand_leads_nowhere_and_can_be_withdrawn(live):
    ann, bob, cy = a_night(live)
    link = post(cy, "/hands/1/links", cards=True).json()
    assert link == post(cy, "/hands/1/links", cards=True).json()
    address = link["path"].replace("/r/", "/api/replays/")
    replay = live.get(address).json()
    assert cards(replay["steps"][0]["view"]["seats"][1]["cards"]) == "7c 2d"
    assert cards(replay["steps"][0]["view"]["seats"][0]["cards"]) == "?? ??"
    assert not any(step["view"]["questions"] for step in replay["steps"])
    sent = [live.get(path).text for path in (link["path"], address, f"{address}/replay.html")]
    keys = [live.table, live.key, ann.token, bob.token, cy.token]
    assert not [key for key in (*keys, *map(digest, keys)) if key in "".join(sent) + link["path"]]
    assert not re.search(r'"p\d+"', sent[1])

    # The host may withdraw it, but not follow it to Cy's cards, even from Cy's seat.
    assert ann.get("/hands/1/links").json() == [{**link, "path": None}]
    assert bob.get("/hands/1/links").json() == [] and numbers(ann, only="shared") == [1]
    code, other_phone = secrets.token_urlsafe(24), live.client()
    ann.do("give_back", person=cy.person, code=code)
    other_phone.do("claim", code=code)
    assert other_phone.get("/hands/1/links").json() == [{**link, "path": None}]
    assert post(other_phone, "/hands/1/links", cards=True).json()["cards"] is False

    assert post(bob, f"/links/{link['id']}/withdraw").status_code == 403
    assert live.get(address).is_success
    for _ in range(2):
        assert post(ann, f"/links/{link['id']}/withdraw").is_success
    for path in address, f"{address}/replay.html":
        assert "withdrawn" in live.get(path).json()["message"]


def test_a_card_that_nobody_saw_changes_no_byte_of_what_others_can_take_away(tmp_path):
    def record(folded):
        with LiveServer(tmp_path / f"{folded}.db", clock=lambda: 1e9) as live:
            ann, bob, cy = a_night(live, folded=folded)
            # Cy also mucks at a showdown, and folds at stud with a card down.
            a_hand(live, [ann, bob, cy], mucks=["Cy"], Ann="Kd Kc", Bob="4s 4d", Cy=folded)
            hole = f"{folded[:2]} Qs"
            a_hand(
                live,
                [ann, bob, cy],
                "five-card-stud",
                folds=["Cy"],
                raises=2,
                table="",
                Cy=hole,
                Ann="2c 5d 7h 9s Jc",
                Bob="3c 6d 8h Ts Qc",
            )
            ann.do("end_night")
            assert "Cy mucks" in ann.get("/hands/4").text
            link = post(ann, "/hands/1/links", cards=True).json()["path"]
            paths = ["/story", "/past-hands", "/everything.zip"]
            paths += [f"/hands/{n}/replay?cards=true" for n in (1, 4, 5)]  # Pictures are of these.
            paths += ["/hands/1/replay.html?cards=true"]
            exports = [f"/my-hands/{form}" for form in get_args(Form)]

            def fetched(client, paths):
                asked = [(path.partition("?")[0], "?" in path) for path in paths]
                answers = [client.get(path, cards=own) for path, own in asked]
                assert all(answer.is_success for answer in answers)
                return [answer.content for answer in answers]

            others = fetched(ann, [*paths, *exports, "/move"]) + fetched(
                live.client(token=False), paths
            )
            others += fetched(cy, ["/story", "/hands/1/replay", "/hands/1/replay.html"])
            others.append(live.get(link.replace("/r/", "/api/replays/")).content)
            return others, fetched(cy, paths[1:] + exports)

    (one, cys), (other, cys_other) = record("7c 2d"), record("As Td")
    assert one == other
    assert all(a != b for a, b in zip(cys, cys_other, strict=True))


def test_everything_is_one_zip_of_plain_files_and_no_secret(live, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("homegame.server.everything._AT_ONCE", 1)
    monkeypatch.setattr("homegame.server.everything._JOBS_AHEAD", 2)
    ann, bob, cy = a_night(live, ("Ann", "=Bob", "../Cy"))
    bob.do("set_pin", pin="7294")
    bob.do("set_wallet", venmo="bobs-own-venmo")
    ann.do("save_game", name="Deuces", file='like = "holdem"\n[options]\nwild = "2"\n')
    ann.do("end_night")
    post(ann, "/hands/2/star")
    files = unzipped(ann)
    assert sorted(files) == [
        *("README.txt", "games/house-deuces.toml", "group.json", "hands.csv"),
        *(f"nights/1/{name}" for name in ("hands.txt", "ledger.csv", "ledger.txt")),
        *(f"nights/1/my-{name}" for name in ("actions.csv", "hands-pokerstars.txt", "hands.csv")),
        "nights/1/story.txt",
        *("results.csv", *(f"scripts/hand-{n}.toml" for n in (1, 2, 3)), "standings.csv"),
    ]
    hands = list(csv.DictReader(files["hands.csv"].splitlines()))
    assert [(it["pot"], it["starred"]) for it in hands] == [("22", "0"), ("3", "1"), ("90", "0")]
    assert hands[0]["result"] == "'=Bob +12."
    assert files["nights/1/ledger.csv"] == ann.get("/ledger.csv").content.decode("utf-8-sig")
    assert files["standings.csv"] == ann.get("/seasons/all/standings.csv").text.lstrip("\ufeff")
    for form, name in EXPORTS.items():
        assert files[f"nights/1/{name}"] == ann.get(f"/my-hands/{form}").text.lstrip("\ufeff")
    assert json.loads(unzipped(bob)["my-payment-details.json"])["venmo"] == "bobs-own-venmo"
    (tmp_path / "hand.toml").write_text(files["scripts/hand-1.toml"], "utf-8")
    assert run("replay", tmp_path / "hand.toml").status == 0

    moved = gzip.decompress(ann.get("/move").content).decode()
    keys = [live.table, live.key, ann.token, bob.token, cy.token]
    for text in "".join(files.values()), moved:
        assert not [key for key in (*keys, *map(digest, keys), "argon2", "bobs-own") if key in text]

    monkeypatch.setattr("homegame.server.everything.hand_files", None)
    with pytest.raises(httpx.TransportError):  # Half a zip does not pass for a whole one.
        ann.get("/everything.zip")
    assert "A bug in homegame" in caplog.text
    caplog.clear()


def bring(server, data, key):
    return server.http.post(f"{server.url}/api/move", content=data, headers={"X-Homegame-Key": key})


def books(client):
    paths = "/story", "/ledger", "/standings", "/hands", "/hands/3/replay"
    found = {path: client.get(path).json() for path in paths}
    found["/hands/3/replay"] = [step["facts"] for step in found["/hands/3/replay"]["steps"]]
    return found


def test_the_page_moves_a_group_without_its_secrets_to_a_server_whose_owner_agrees(live, tmp_path):
    ann, bob, _ = a_night(live)
    assert "End the night" in ann.get("/move").json()["message"]
    ann.do("end_night")
    assert bob.get("/move").status_code == 403
    data = ann.get("/move").content
    with LiveServer(tmp_path / "new.db", open=True) as new:
        assert bring(new, data, "a-strangers-guess").status_code == 403
        head, *records = gzip.decompress(data).splitlines(keepends=True)
        newer = json.dumps({**json.loads(head), "format": 99}).encode()
        for wrong, words in [
            *((it, "not a whole file") for it in (b"", b"Ann,12\n", data[:-20])),
            (gzip.compress(head + records[0].replace(b'"p1"', b'"p77"')), "not a whole file"),
            (gzip.compress(newer), "newer release"),
        ]:
            assert words in bring(new, wrong, new.key).json()["message"]
        assert new.server.house.store.count_tables() == 1

        arrival = bring(new, data, new.key).json()
        host = new.client(arrival["path"].removeprefix("/t/"))
        host.do("claim", code=arrival["claim"].removeprefix("#claim="))
        assert host.sync().state["you"]["host"] and books(host) == books(ann)
        assert host.get("/hands/1").json()["moved"]
        assert "scripts/hand-1.toml" not in unzipped(host)
        assert host.get(f"/seasons/all/people/{bob.person}").is_success

        returning = new.client(host.table)
        returning.do("join", name="Bob", returning=True)
        host.do("admit", request=host.sync().night["requests"][0]["id"])
        host.do("next_night")
        for player in host, returning:
            player.do("buy_in", amount=100)
        a_hand(new, [host, returning])
        assert numbers(returning) == [4, 3, 2, 1]


@on_both
def test_the_command_line_moves_all_of_a_group_there_and_back_and_overwrites_nothing(db, tmp_path):
    old, last = tmp_path / "old.db", tmp_path / "last.db"
    with LiveServer(old) as live:
        ann, _, cy = a_night(live)
        cy.do("set_pin", pin="7294")
        ann.do("end_night")
        link = post(cy, "/hands/1/links", cards=True).json()["path"]
        before, own = books(cy), cy.get("/hands/1").json()
        assert run("move-out", tmp_path / "a", "--db", old).status == 0
    assert "File exists" in run("move-out", tmp_path / "a", "--db", old).err
    assert "no table to move" in run("move-out", tmp_path / "b", "--db", last).err
    assert f"/t/{live.table}#claim=" in run("move-in", tmp_path / "a", "--db", db).out
    assert "already on this server" in run("move-in", tmp_path / "a", "--db", db).err
    assert run("move-out", tmp_path / "b", "--db", db).status == 0
    assert run("move-in", tmp_path / "b", "--db", last).status == 0
    with LiveServer(last) as new:
        phone = new.client(live.table)
        phone.do("sign_in", name="Cy", pin="7294")
        assert books(phone) == before and phone.get("/hands/1").json() == own
        assert new.get(link.replace("/r/", "/api/replays/")).is_success


def test_none_of_it_is_for_someone_who_has_not_been_let_in(live):
    ann, _ = players = live.seat("Ann", "Bob")
    a_hand(live, players)
    ann.do("approve_joiners", on=True)
    for path in "/story", "/past-hands", "/everything.zip", "/hands/1/replay":
        assert (ann.get(path).status_code, live.client().get(path).status_code) == (200, 403)
