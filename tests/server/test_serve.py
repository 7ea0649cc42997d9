"""`homegame serve` and `homegame backup`, as the host meets them."""

import re
import signal
import socket
import sys
import time

import pytest
import segno

from homegame.server.address import guest_urls, likeliest_first, read_public_url
from tests.support.cli import run
from tests.support.clients import deal, play_out, stacks
from tests.support.live import LiveServer, ServeCommand


def test_serve_prints_links_that_work_offers_its_games_and_stops_politely(db, tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "ours.toml").write_text('name = "Ours"\nlike = "five-card-stud"\n')
    flags = "--public-url", "HTTPS://Poker.Test:443/", "--games", str(tmp_path / "games")
    with ServeCommand(db, *flags) as server:
        link = f"https://poker.test/t/{server.table}"
        assert f"  {link}\n" in server.output
        rows = re.findall(r"^  (█[█▀▄ ]+)$", server.output, re.MULTILINE)
        dark = [[int(c in marks) for c in row] for row in rows for marks in ("▄ ", "▀ ")]
        code = [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=2)]
        assert dark[: len(code)] == code
        players = server.seat("Ann\x1b[2J", "Bob")
        deal(players, "ours")
        if sys.platform != "win32":
            server.get("/health")
            server.process.send_signal(signal.SIGINT)
            time.sleep(0.02)
            server.process.send_signal(signal.SIGINT)
            server.process.wait(30)
            after = server.output.partition("stops the server.")[2].strip()
            assert after == "Stopped. Start it again to carry on where you left off."


def test_a_busy_port_is_named_before_the_database_is_touched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--port", port, "--db", tmp_path / "new.db")
    assert (result.status, f"Port {port} is busy" in result.err) == (2, True)
    assert not list(tmp_path.iterdir())


def test_a_mistake_in_a_game_file_is_reported_before_the_night_starts(db, tmp_path):
    (tmp_path / "ours.toml").write_text('like = "five-card-stdu"\n')
    result = run("serve", "--host", "127.0.0.1", "--port", 0, "--db", db, "--games", tmp_path)
    assert (result.status, "ours.toml" in result.err) == (2, True)


def test_a_second_serve_on_the_same_file_is_refused_and_the_first_plays_on(live, db):
    players = live.seat("Ann", "Bob")
    deal(players, "five-card-stud")
    result = run("serve", "--host", "127.0.0.1", "--port", 0, "--db", db)
    assert (result.status, "another `homegame serve`" in result.err) == (2, True)
    play_out(players)


@pytest.mark.parametrize("url", ["poker.test", "ftp://a.test", "https://a.test/poker", "http://["])
def test_a_public_url_that_would_not_work_is_refused(url, db):
    result = run("serve", "--public-url", url, "--db", db)
    assert (result.status, "--public-url takes" in result.err) == (2, True)


def test_a_public_url_is_written_as_a_browser_would_write_its_origin():
    assert read_public_url(" http://Bücher.test:8080/ ") == "http://xn--bcher-kva.test:8080"


def test_the_home_network_is_offered_before_a_vpn_or_a_container():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("utun4", "100.101.1.2"),
        ("en5", "169.254.3.3"),
        ("Intel(R) Wi-Fi 6 AX201", "10.0.0.23"),
    ]
    assert likeliest_first(adapters) == ["10.0.0.23", "192.168.56.1", "172.17.0.1", "100.101.1.2"]
    assert guest_urls("127.0.0.1", 8000) == []
    assert guest_urls("192.168.1.5", 8000) == ["http://192.168.1.5:8000"]


def test_a_backup_in_the_middle_of_a_hand_resumes_it(live, db, tmp_path):
    players = live.seat("Ann", "Bob")
    deal(players, "five-card-stud")
    views = [player.view for player in players]
    assert run("backup", tmp_path / "copy.db", "--db", db).status == 0
    play_out(players)
    with LiveServer(tmp_path / "copy.db") as copy:
        assert [player.connect(copy).view for player in players] == views
        play_out(players)
        assert sum(stacks(players[0]).values()) == 200
