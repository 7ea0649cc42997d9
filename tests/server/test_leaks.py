"""Everything that the server sends to anyone, recorded and searched for what they may not know."""

import json
import logging
import random
import re
import secrets

import pytest
from pydantic_core import to_json, to_jsonable_python

from homegame.cards import parse_card
from homegame.engine import Dealt, reply_from_json, sees, tell, view
from homegame.games import Catalog
from homegame.group import Actor, Feed, Scene, Waits, apply, digest, read_message
from homegame.group.views.history import export_hand, tell_hand
from tests.support.clients import agree, deal, random_answer, to_act, wait_until
from tests.support.live import LiveServer
from tests.support.room import Room
from tests.support.unlike_games import unlike_games

CARD = re.compile(r"\b(?:[2-9TJQKA][cdhs]\b|(?:10|[2-9JQKA])[♣♦♥♠])")
AT_THE_END = (
    *("/hands", "/hands/1", "/hands/1/script", "/hands/1/phh"),
    *("/ledger", "/ledger.csv", "/chart", "/story", "/past-hands"),
)


def cards_in(text):
    return {parse_card(word) for word in set(CARD.findall(text))}


class Recorder:
    """Three players, a host who is not playing and holds the server's key, and a spectator.

    A `brief` hand has two players, who check or call whenever they can, and one tries the routes.
    """

    def __init__(self, live, seed, *, brief=False):
        live.deck.rng.seed(seed)
        self.live, self.rng, self.brief = live, random.Random(seed), brief
        names = ("Ann", "Bob") if brief else ("Ann", "Bob", "Cy")
        self.host, *self.players = live.new_table("Host", *names)
        self.host.do("leave")
        self.everyone = [self.host, *self.players, live.client(self.host.table, token=False)]
        self.told = {client: [] for client in self.everyone}
        self.turns_told = 0
        self.sealed = set()
        """The topics of the sealed answers that were checked."""

    def play(self, game, **options):
        deal([self.host, *self.players], game, **options)
        self.play_on()
        self.finish()

    def play_on(self):
        self.check_sockets()
        self.check_routes("/hands/1", "/hands/1/script")
        while not self.group.session.first_table.state.result:
            asked = [(p, q) for p in self.players for q in p.view["questions"]]
            player, question = self.rng.choice(asked)
            before, answer = self.group, self.answer(question)
            if self.rng.random() < 0.1:
                self.provoke_errors(answer)
            assert player.send(answer)["type"] == "ack"
            self.check_sockets()
            if (
                len(before.session.first_table.asks) > 1
                and question["topic"] != "last-call"
                and not question["standing"]
            ):
                self.check_sealed(player, before, self.answer(question, eager=False))
                self.sealed.add(question["topic"])

    def finish(self):
        self.check_routes(*AT_THE_END)
        for client in self.everyone:
            client.close()

    def answer(self, question, eager=True):
        calm = [move for move in question["moves"] if move["id"] in ("check", "call")]
        if self.brief and calm:
            question = {**question, "moves": calm}
        fields = random_answer(question, self.rng, eager)
        return {"type": "answer", "id": secrets.token_hex(8), "hand": "1.0", **fields}

    def provoke_errors(self, answer):
        for client in self.everyone:
            wrong = self.rng.choice([{"picks": [0, 0]}, {"picks": [59]}, {"move": "show"}])
            assert client.send({**answer, **wrong, "amount": -1})["type"] == "refused"

    def search(self, client, text, where):
        """It may name what the engine has shown this viewer, and what the rules name."""
        seat, state = (
            self.group.session.first_table.seat_in_hand(client.person),
            self.group.session.first_table.state,
        )
        seen = {card for card, mask in zip(self.dealt, state.seen, strict=True) if sees(mask, seat)}
        text = re.sub(r'"(\w)c","\1d","\1h","\1s"', "", text)  # A wild rank, card by card.
        if unseen := cards_in(text) - seen - self.never_dealt:
            # A wild card may stand for any card, whoever holds the real one.
            stood_for = re.findall(r'"plays_as":"(\w+)"', text)
            public = to_json([stood_for, state.game.explain(), state.game.options]).decode()
            assert unseen <= cards_in(public), f"a card leaked through {where}"

    def check_sockets(self):
        def settled():
            self.group = self.live.group(self.host.table)
            return (
                self.group.session.first_table.hand and not self.group.session.first_table.interval
            )

        wait_until(settled, "the cards")
        table = self.group.session.first_table
        turns = table.play.turns
        replies = (reply_from_json(reply) for turn in turns for reply in turn.stored["replies"])
        self.dealt = [card for reply in replies if isinstance(reply, Dealt) for card in reply.cards]
        facts = [fact for turn in turns for fact in turn.facts if fact.code == "would-have-come"]
        self.never_dealt = {card for fact in facts for card, _ in fact.cards}
        assert not self.never_dealt & set(self.dealt)
        for client in self.everyone:
            self.search(client, to_json(client.sync().received).decode(), "the socket")
            client.received.clear()
            # The conformance suite shows that these two give nothing away.
            seat = table.seat_in_hand(client.person)
            assert client.view == to_jsonable_python(view(table.state, seat))
            facts = (fact for turn in turns[self.turns_told :] for fact in turn.facts)
            self.told[client] += tell(facts, table.hand.names, seat)
            assert client.facts == self.told[client]
        self.turns_told = len(turns)

    def check_routes(self, *paths):
        for client in self.players[:1] if self.brief else self.everyone:
            for path in paths:
                response = client.get(path)
                assert response.status_code < 500
                self.search(client, response.text, "a route")

    def check_sealed(self, player, before, other):
        """Had this player given the other answer, the rest would hold just what they hold now."""
        command, catalog = read_message(json.dumps(other)), self.live.server.settings.catalog
        done = apply(before, command, Actor(digest(player.token)), self.live.now(), None, catalog)
        for client in set(self.everyone) - {player}:
            actor = Actor(digest(client.token) if client.token else None, bool(client.key))
            otherwise = to_jsonable_python(Feed(actor).update(Scene(done.group)))
            held = {**client.state, "log": {"start": 0, "facts": client.facts}, "chat": client.chat}
            assert otherwise == {**held, "n": 0}


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    # Time stands still, so that no result leaves the table while it is being searched.
    settings = {"waits": Waits(bot=0, called=0, absent=0), "clock": lambda: 1e9}
    with LiveServer(tmp_path_factory.mktemp("leaks") / "table.db", **settings) as server:
        yield server


@pytest.mark.parametrize("game", Catalog().ids())
def test_nobody_is_sent_a_card_or_a_sealed_answer_early(live, game, caplog):
    caplog.set_level(logging.DEBUG, "homegame")
    Recorder(live, game, brief=game not in unlike_games()).play(game)
    assert not cards_in(caplog.text)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["holdem", "stud-eight", "tournament"])
def test_card_room_manners_and_tournaments_give_no_card_away(live, game, seed):
    recorder = Recorder(live, seed)
    host, players = recorder.host, recorder.players
    manners = {"show_one": True, "rabbit": True, "run_twice": True, "hand_cap": 6 + 20 * seed}
    if game == "tournament":
        agree([host, *players], **manners)
        terms = {"levels": [{"minutes": 1, "small": 1, "big": 2}], "games": [{"game": "omaha"}]}
        host.do("choose_format", kind="tournament", settings={"stack": 8, **terms})
        for player in players:
            player.do("buy_in", amount=8)
    else:
        agree([host, *players], lineup="games", games=[{"game": game}], **manners)
    host.do("start")
    recorder.play_on()
    players[0].attempt("show", hand="1.0", card=0)
    recorder.check_sockets()
    players[1].attempt("rabbit", hand="1.0")
    recorder.check_sockets()
    recorder.finish()


@pytest.mark.parametrize("game", ["holdem", "razz", "five-card-draw", "anaconda"])
def test_a_night_with_real_chips_gives_no_card_away(live, game):
    recorder = Recorder(live, game)
    recorder.host.do("choose_format", kind="real-chips")
    for player in recorder.players:
        player.do("buy_in", amount=2000)
    recorder.play(game)


def test_mucked_and_folded_cards_change_no_byte_that_the_others_get():
    def record(folded, mucked):
        room = Room("Ann", "Bob", "Cy", lineup="games", games=[{"game": "holdem"}])
        room.stack(Bob="As Ah", Cy=mucked, Ann=folded, table="Ks Qh 9d 4c 4h")
        viewers = room["Bob"], room[None]
        room.send("Ann", "start")
        room.until_dealt()
        room.answer("Ann", "fold")
        room.answer("Bob", "call")
        room.finish_hand()
        assert room["Bob"]["view"]["result"]["hands"]
        actors = [viewer.actor for viewer in viewers]
        past = [tell_hand(room.records[1], room.group, actor) for actor in actors]
        files = [export_hand(room.records[1], room.group, actor, "script") for actor in actors]
        return [viewer.messages for viewer in viewers], past, files

    assert record("7c 2d", "8c 3d") == record("Kd Kc", "Qd Jc")


@pytest.mark.parametrize(
    ("topic", "game", "options"),
    [
        ("bid", "auction-poker", {}),
        ("send", "anaconda", {}),
        ("declare", "five-card-draw", {"goal": "both-ways"}),
    ],
)
def test_bids_passes_and_declarations_stay_sealed(live, topic, game, options):
    for seed in range(10):  # A hand may fold before it gets that far.
        recorder = Recorder(live, seed)
        recorder.play(game, **options)
        if topic in recorder.sealed:
            break
    assert topic in recorder.sealed


@pytest.mark.parametrize(
    ("place", "where"),
    [("views.feed.viewer_seat", "the socket"), ("views.history.private_seat", "a route")],
)
def test_the_search_finds_a_planted_leak(live, monkeypatch, place, where):
    monkeypatch.setattr(f"homegame.group.{place}", lambda *_: 0)
    with pytest.raises(AssertionError, match=f"a card leaked through {where}"):
        Recorder(live, 0).play("anaconda")


def test_other_hole_cards_change_no_byte_that_a_rival_or_a_spectator_gets(tmp_path):
    def record(holes):
        with LiveServer(tmp_path / f"{holes}.db", clock=lambda: 1e9) as live:
            ann, bob = players = live.seat("Ann", "Bob")
            agree(players, live_odds=True)
            viewers = ann.sync(), live.client(token=False)
            ann.received.clear()
            live.stack(Ann="2c 9d Kh 4s 4d", Bob=f"{holes} 8s Jd 6h")
            deal(players, "low-hole")
            routes = []
            for move in range(5):
                routes += [viewer.sync().get("/odds") for viewer in viewers]
                player = to_act(players)
                player.send({**player.answer(), **({"move": "fold"} if move == 4 else {})})
            for path in *AT_THE_END, "/hands/1/odds":
                routes += [viewer.sync().get(path) for viewer in viewers]
            assert routes[0].is_success and routes[-1].is_success
            states = [m for viewer in viewers for m in viewer.received if m["type"] == "state"]
            return states, [viewer.facts for viewer in viewers], [r.text for r in routes], bob.facts

    *one, bobs = record("8h 8d")
    *other, other_bobs = record("Ac 3s")
    assert bobs != other_bobs
    assert one == other
