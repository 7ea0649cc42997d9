"""Mutated input is taken or refused in words, and never crashes anything.

HOMEGAME_FUZZ=N runs N seeds where the default is one.
"""

import json
import os
import random
import secrets
import tomllib
from contextlib import contextmanager, suppress
from functools import cache
from urllib.parse import quote

import pytest
import tomli_w

from homegame.cards import parse_cards, parse_ranks_and_cards
from homegame.engine import view
from homegame.errors import HomegameError
from homegame.games import Catalog, twists
from homegame.records import export_phh, export_script, replay_file
from homegame.server import history_routes, money_routes, table_routes
from homegame.server.group_log import load
from tests.support.clients import deal, play_out, wait_until
from tests.support.mutants import ODD_VALUES, mutate, mutate_text
from tests.support.random_hands import play_at_random
from tests.support.room import file_like

CATALOG = Catalog()


@pytest.fixture(params=range(int(os.environ.get("HOMEGAME_FUZZ", 1))))
def rng(request):
    return random.Random(request.param)


@contextmanager
def taken_or_refused(given):
    try:
        yield
    except HomegameError as error:
        assert str(error)
    except Exception as error:
        error.add_note(f"The input was:\n{given[:3000]}")
        raise


def mutants(texts, rng, count):
    """Most are well-formed TOML, so that they get past its parser to ours."""
    tables = [tomllib.loads(text) for text in texts]
    while count:
        with suppress(TypeError):  # TOML has no null.
            if rng.random() < 0.25:
                yield mutate_text(rng.choice(texts), rng, texts)
            else:
                yield tomli_w.dumps(mutate(rng.choice(tables), rng, tables))
            count -= 1


@cache
def written_hands(export):
    rng, texts = random.Random(0), []
    for id in CATALOG.ids():
        game = CATALOG.find(id).call()
        if game.phh or (export is export_script and rng.random() < 0.5):
            hand = play_at_random(game, rng)
            with suppress(HomegameError):
                texts.append(export(game, hand.names, hand.stacks, (), hand.replies))
    return texts


def test_cards(rng):
    lists = ["As 10♥, ?? Jk 2c3d", "T 2 Jh", "K♠️ q ♦"]
    for _ in range(2000):
        text = mutate_text(mutate_text(rng.choice(lists), rng, lists), rng)[:500]
        with taken_or_refused(text):
            cards = parse_cards(text)
            assert parse_cards(" ".join(str(card or "??") for card in cards)) == cards
        with taken_or_refused(text):
            parse_ranks_and_cards(text)


def test_a_game_file_is_refused_or_plays_to_the_end(rng):
    played = 0
    for text in mutants([CATALOG.find(id).text for id in CATALOG.ids()], rng, 500):
        with taken_or_refused(text):
            definition = CATALOG.with_texts({"mutant": text}).find("mutant")
            game = definition.call()
            assert game.explain() and definition.form()
            assert sum(play_at_random(game, rng).states[-1].net) == 0
            played += 1
    assert played > 10


@pytest.mark.parametrize(("export", "name"), [(export_script, "a.toml"), (export_phh, "a.phh")])
def test_a_written_hand_is_refused_or_replays(rng, tmp_path, export, name):
    errors = set()
    for text in mutants(written_hands(export), rng, 250):
        (tmp_path / name).write_bytes(text.encode(rng.choice(["utf-8", "utf-8", "utf-16"])))
        with taken_or_refused(text):
            for outcome in replay_file(tmp_path / name):
                json.dumps([outcome.to_json(), outcome.story()], allow_nan=False)
                errors.add(bool(outcome.error))
    assert errors == {True, False}


def fitting_commands(player, rng):
    """One of each command, as likely to be allowed as can be."""
    night, hand = player.night, (player.state["hand"] or {}).get("key", "0.0")
    person, game = rng.choice([*night["people"]] or ["p0"]), rng.choice(CATALOG.ids())
    waiting = rng.choice(player.state["waiting"] or [{"person": person, "ask": "none"}])
    options = rng.choice([{}, {"ante": 2, "wild": "2 Jh"}, {"goal": "high-low", "decks": 2}])
    code, seldom, added = secrets.token_urlsafe(24), rng.random() < 0.3, rng.choice(twists())["id"]
    plain = "sit", "leave", "uncall", "add_bot", "take_host", "end_night", "next_night", "ping"
    return [
        *({"type": type} for type in plain),
        *({"type": t, "hand": hand} for t in ("show", "propose_take_back", "propose_void")),
        *({"type": t, "on": seldom} for t in ("pause", "last_round", "approve_joiners")),
        *({"type": type, "code": code} for type in ("claim", "move_seat")),
        *({"type": type, "out": seldom} for type in ("sit_out", "deal_me_out")),
        {"type": "hello", "version": "1"},
        {"type": "tick", "key": waiting["ask"]},
        {"type": "join", "name": "Dan", "buy_in": 50, "returning": False},
        {"type": "buy_in", "amount": 20},
        {"type": "call", "game": game, "options": options, "sit_out": True},
        {"type": "ready", "pause": (night["pause"] or {}).get("id", "w1"), "everyone": False},
        {"type": "answer", "hand": hand, "question": "1", "move": "bet", "amount": 2, "picks": [0]},
        {"type": "propose_rules", "rules": {**night["rules"], "defaults": options, "clock": 30}},
        {"type": "vote", "vote": (night["vote"] or {}).get("id", "v1"), "yes": True},
        {"type": "chat", "text": "Nice hand"},
        {"type": "save_game", "name": "Ours", "file": file_like(game, [added])},
        {"type": "delete_game", "game": "house-ours"},
        {"type": "admit", "request": "r1", "yes": True},
        {"type": "give_back", "person": person, "code": code},
        {"type": "order_seats", "seats": night["seats"][::-1]},
        {"type": "correct", "person": person, "bought": 120},
        {"type": "act_for", "person": waiting["person"], "ask": waiting["ask"]},
        {"type": "hand_over", "person": person},
        {"type": "remove", "person": person},
    ]  # fmt: skip


def test_socket_messages(live, rng):
    """A refusal changes nothing, the chips add up, and what is stored is what is in memory."""
    replies = set()
    for _ in range(4):
        players = live.new_table("Ann", "Bob", "Cy")
        table, host = players[0].table, players[0]
        deal(players, rng.choice(CATALOG.ids()))
        senders = [host, *players, live.client(table), live.client(table, token=False)]
        for _ in range(150):
            sender = rng.choice(senders).sync()
            commands = fitting_commands(sender, rng)
            command = {"id": secrets.token_hex(8), **rng.choice(commands)}
            if sender.question and rng.random() < 0.7:
                command = sender.answer(rng, eager=False)
            text = json.dumps(mutate(command, rng, commands) if rng.random() < 0.6 else command)
            text = (mutate_text(text, rng) if rng.random() < 0.1 else text)[:10_000]
            before = live.group(table)
            sender.socket.send(text.encode() if rng.random() < 0.05 else text)
            reply, group = sender.reply(), live.group(table)
            replies.add(reply.get("code", reply["type"]))
            assert reply.get("code") != "fault", text
            unasked = any(it.leaving or it.away for it in group.session.players.values())
            unasked = unasked or any(it.bot for it in group.people.values())
            if reply["type"] == "refused" and not unasked:
                assert group is before, text
            assert sum(row["net"] for row in group.ledger()["rows"]) == 0, text
        for sender in senders:
            sender.close()
        wait_until(lambda: live.server.house.sockets == 0, "the sockets to close")
        live.skip(10)
        group, stored = live.group(table), load(live.server.house.store, table)[1]
        assert (stored.session.first_table.state and view(stored.session.first_table.state, 0)) == (
            group.session.first_table.state and view(group.session.first_table.state, 0)
        )
        stored, group = stored.copy(), group.copy()
        stored.session.first_table.play = group.session.first_table.play = None
        assert stored == group
    assert {"ack", "refused", "malformed", "stale"} <= replies


def test_requests(live, rng):
    ann, _ = players = live.seat("Ann", "Bob")
    deal(players, "five-card-stud")
    play_out(players, rng)
    modules = table_routes, history_routes, money_routes
    routes = [it.path for module in modules for it in module.router.routes if "GET" in it.methods]
    statuses = set()
    for_members = "/wallet", "/pay", "/my-hands"  # Only these may refuse a stranger.
    for _ in range(300):
        odd = [str(rng.choice(ODD_VALUES)) for _ in range(3)]
        fit = {"table": live.table, "game": "five-card-stud", "number": "1", "form": "script"}
        fit |= {"season": "all", "person": "p1"}
        if rng.random() < 0.4:
            fit[rng.choice(list(fit))] = quote(odd[0], safe="")
        options = json.dumps(mutate({"ante": 1, "wild": "2", "roll": False}, rng))
        query = {rng.choice(["night", "before", "limit", "step", "twist", "options"]): odd[1]}
        route = rng.choice(routes)
        response = live.get(
            route.format(**fit),
            params=rng.choice([query, query, {"options": options}]),
            headers={"X-Homegame-Token": rng.choice([ann.token, quote(odd[2])])},
        )
        if not (response.status_code == 403 and any(it in route for it in for_members)):
            statuses.add(response.status_code)
        if response.is_error:
            assert response.json().keys() == {"code", "message"}
    assert {200, 400, 404} == statuses - {307}
