"""No guest can hold up the server: slow work is refused, queued apart, or stopped."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from homegame import referee
from homegame.engine import hands
from homegame.games import cost
from homegame.games.building import _from_json
from homegame.group.games import house_games, trying
from homegame.time_limit import check_time
from tests.support.clients import deal, play_out, stacks, to_act
from tests.support.costly import TOO_COSTLY, WHOLE_TABLE
from tests.support.live import UNHURRIED, LiveServer

WORDS = "take too long to find the best hands"
HASTY = UNHURRIED._replace(move_seconds=0.5)


def for_ever(*_):
    while True:
        check_time()


def post(live, path, **body):
    return live.http.post(f"{live.url}/api/{path}", json=body)


def dealer_of(players):
    return next(it for it in players if it.person == it.sync().night["dealer"])


def test_a_file_is_not_even_read_for_someone_who_may_not_call_it(live, monkeypatch):
    players = live.seat("Ann", "Bob")
    monkeypatch.setattr(house_games.making, "from_text", lambda *_: 1 / 0)
    [other] = set(players) - {dealer_of(players)}
    assert other.attempt("call_once", file=WHOLE_TABLE)["message"].endswith("'s deal.")
    spectator = live.client()
    assert spectator.attempt("call_once", file=WHOLE_TABLE)["code"] != "fault"
    assert spectator.attempt("save_game", name="Mine", file=WHOLE_TABLE)["code"] != "fault"


def test_a_costly_game_is_refused_in_words_at_every_door(live):
    dealer = dealer_of(live.seat("Ann", "Bob"))
    assert WORDS in dealer.attempt("call_once", file=TOO_COSTLY)["message"]
    assert WORDS in dealer.attempt("save_game", name="Heavy", file=TOO_COSTLY)["message"]
    assert WORDS in post(live, "maker/draft", text=TOO_COSTLY).json()["error"]
    for path in "maker/trial", "maker/practice":
        assert WORDS in post(live, path, text=TOO_COSTLY).json()["message"]
    for path in "referee", "referee/odds":
        assert WORDS in post(live, path, file=TOO_COSTLY).json()["message"]


def test_seven_cards_with_25_in_the_middle_can_be_tried_and_played(live, monkeypatch):
    monkeypatch.setattr("homegame.simulation.trying.TRIAL_SECONDS", 0)
    plain = WHOLE_TABLE.replace(', "fuzzy"', "")
    assert post(live, "maker/trial", text=plain, players=2).json()["hands"] == 2
    players = live.seat("Ann", "Bob")
    players[0].do("save_game", name="Vast", file=WHOLE_TABLE)
    deal(players, "house-vast")
    while player := to_act(players):
        fields = {"question": player.question["id"], "hand": player.state["hand"]["key"]}
        moves = [move["id"] for move in player.question["moves"]]
        player.do("answer", move="check" if "check" in moves else moves[0], **fields)
    assert players[0].view["result"]["hands"]


@pytest.mark.parametrize(
    ("module", "work", "path"), [(referee, "rule_on", "referee"), (trying, "draft", "maker/draft")]
)
def test_rulings_and_drafts_hold_up_neither_the_ledger_nor_the_games(
    live, monkeypatch, module, work, path
):
    [ann] = live.seat("Ann")
    began, held = threading.Event(), threading.Event()
    monkeypatch.setattr(module, work, lambda *_: began.set() or held.wait())
    with ThreadPoolExecutor() as pool:
        try:
            slow = [pool.submit(post, live, path) for _ in range(3)]
            assert began.wait(30)
            live.client().do("join", name="Bob", buy_in=100)
            assert ann.get("/ledger").is_success and ann.get("/games").is_success
            assert not any(request.done() for request in slow)
        finally:
            held.set()


def test_a_table_goes_on_while_a_game_is_tried_out_for_it(live, monkeypatch):
    [ann] = live.seat("Ann")
    began, held = threading.Event(), threading.Event()
    monkeypatch.setattr(house_games, "_try_out", lambda _: began.set() or held.wait())
    with ThreadPoolExecutor() as pool:
        try:
            saving = pool.submit(ann.do, "save_game", name="Ours", file='like = "razz"')
            assert began.wait(30)
            live.client().do("join", name="Bob", buy_in=100)
        finally:
            held.set()
        saving.result()


def test_a_game_that_is_slower_than_its_shape_says_fails_its_trial(db, monkeypatch):
    with LiveServer(db, limits=UNHURRIED._replace(short_seconds=0.5)) as live:
        [ann] = live.seat("Ann")
        monkeypatch.setattr(hands, "_as_printed", for_ever)
        refusal = ann.attempt("save_game", name="Never tried", file='like = "razz"')
        assert refusal["message"] == "A trial hand of that game took too long to work out."


@pytest.mark.parametrize("slow", ["homegame.table.playing.advance", "homegame.engine.view._best"])
def test_a_hand_that_runs_out_of_time_is_void_and_the_table_plays_on(db, monkeypatch, slow):
    with LiveServer(db, limits=HASTY) as live:
        ann, *_ = players = live.seat("Ann", "Bob", "Cy")
        deal(players, "five-card-stud")
        calls = []
        with monkeypatch.context() as patched:
            module, name = slow.rsplit(".", 1)
            patched.setattr(sys.modules[module], name, lambda *_: calls.append(1) or for_ever())
            while ann.sync().night["phase"] == "playing" and not calls:
                (player := to_act(players)).send(player.answer())
            ann.wait(lambda _: ann.night["phase"] == "calling")
        assert len(calls) == 1
        assert "took too long to work out" in ann.sync().chat[-1]["text"]
        assert set(stacks(ann).values()) == {100}
        deal(players, "five-card-stud")
        play_out(players)
        assert [hand["voided"] for hand in ann.get("/hands").json()] == [False, True]


def test_a_stored_hand_that_cannot_be_worked_out_in_time_is_void_for_good(db, monkeypatch):
    with LiveServer(db, limits=HASTY) as live:
        ann, _ = players = live.seat("Ann", "Bob")
        deal(players, "five-card-stud")
        (player := to_act(players)).send(player.answer())
        calls = []
        monkeypatch.setattr("homegame.table.turns.rerun", lambda *_: calls.append(1) or for_ever())
        for _ in range(2):
            live.restart()
            ann.connect().wait(lambda _: ann.night["phase"] != "playing")
        assert len(calls) == 1
        assert [hand["voided"] for hand in ann.get("/hands").json()] == [True]
        assert set(stacks(ann).values()) == {100}


def test_a_stored_game_that_is_now_too_costly_opens_and_lists_but_is_not_played(live, monkeypatch):
    ann, _ = players = live.seat("Ann", "Bob")
    with monkeypatch.context() as before:
        before.setattr(cost, "MOST_EFFORT", 10**18)
        before.setattr(house_games, "_try_out", lambda _: None)
        ann.do("save_game", name="Heavy", file=TOO_COSTLY)
        deal(players, "house-heavy")
        live.stop()
    _from_json.cache_clear()
    live.start()
    for player in players:
        player.connect().wait(lambda player: player.night["phase"] == "calling")
    assert set(stacks(ann).values()) == {100}
    assert ann.get("/hands/1").json()["steps"]
    assert "house-heavy" in [game["id"] for game in ann.get("/games").json()["games"]]
    form = ann.get("/games/house-heavy").json()
    assert WORDS in form["error"] and form["rules"] and "hand-size" in form["file"]
    assert WORDS in dealer_of(players).attempt("call", game="house-heavy")["message"]
