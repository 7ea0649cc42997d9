"""Everything that the server sends to anyone, recorded and searched for what they may not know."""

import json
import logging
import random
import re
import secrets
from collections import Counter

import pytest
from pydantic_core import to_jsonable_python

from homegame.cards import parse_card
from homegame.engine import Dealt, reply_from_json, sees, tell, view
from homegame.games import Catalog
from homegame.night import Actor, Feed, apply, digest, read_message
from tests.support.clients import agree, deal, random_answer, to_act
from tests.support.live import LiveServer

CARD = re.compile(r"(?<![\w-])(?:[2-9TJQKA][cdhs]|(?:10|[2-9JQKA])[♣♦♥♠])(?![\w-])")
GAMES = Catalog().ids()


def cards_in(sent):
    text = sent if isinstance(sent, str) else json.dumps(sent, ensure_ascii=False)
    return {parse_card(word) for word in CARD.findall(text)}


def stood_for(sent):
    """A wild card may stand for any card, whoever holds the real one."""
    return cards_in(re.findall(r'"plays_as": "(\w+)"', json.dumps(sent)))


class Recorder:
    """Three players, a host who is not playing and holds the server's key, and a spectator."""

    def __init__(self, live, seed):
        self.live, self.rng = live, random.Random(seed)
        self.host, *self.players = live.new_table("Host", "Ann", "Bob", "Cy")
        agree([self.host, *self.players], live_odds=True)
        self.host.do("leave")
        self.everyone = [self.host, *self.players, live.client(self.host.table, token=False)]
        self.checked = Counter()

    def seat(self, client):
        return self.night.seat_in_hand(client.person)

    def allowed(self, client):
        """The cards that the engine has shown this viewer, and those that the rules name."""
        replies = (reply for turn in self.night.play.turns for reply in turn.stored["replies"])
        deals = (reply for reply in map(reply_from_json, replies) if isinstance(reply, Dealt))
        dealt = [card for deal in deals for card in deal.cards]
        seat, state = self.seat(client), self.night.state
        seen = {card for card, mask in zip(dealt, state.seen, strict=True) if sees(mask, seat)}
        return seen | cards_in([state.game.explain(), state.game.options])

    def check_sockets(self):
        self.night = night = self.live.night(self.host.table)
        facts = [fact for turn in night.play.turns for fact in turn.facts]
        for client in self.everyone:
            sent, seat = client.sync().received, self.seat(client)
            assert cards_in(sent) <= self.allowed(client) | stood_for(sent), "a card leaked"
            # The conformance suite proves that these two give nothing away.
            assert client.view == to_jsonable_python(view(night.state, seat))
            assert client.facts == tell(facts, night.hand.names, seat)
            self.checked["messages"] += len(sent)
            sent.clear()

    def check_routes(self, *paths):
        for client in self.everyone:
            for path in paths:
                response = client.get(
                    path.partition("?")[0], **dict(re.findall(r"(\w+)=(\w+)", path))
                )
                assert response.status_code < 500
                is_json = "json" in response.headers["content-type"]
                sent = response.json() if is_json else response.text
                assert cards_in(sent) <= self.allowed(client) | stood_for(sent), path
                self.checked["responses"] += 1

    def check_sealed(self, player, before):
        """Had this player answered otherwise, the others would have been sent just the same."""
        other = json.dumps(
            {**player.earlier, "amount": None, "picks": [], **random_answer(player.asked, self.rng)}
        )
        actor, catalog = Actor(digest(player.token)), self.live.server.settings.catalog
        world = apply(before, read_message(other), actor, self.live.now(), None, catalog).night
        for client in self.everyone:
            if client is not player:
                actor = Actor(client.token and digest(client.token), bool(client.key))
                otherwise = to_jsonable_python(Feed(actor).update(world))
                assert otherwise.pop("log")["facts"] == client.facts
                assert otherwise.pop("chat") == client.chat
                del otherwise["n"]
                assert otherwise == {part: client.state[part] for part in otherwise}
        self.checked["sealed"] += 1

    def provoke_errors(self, answer):
        """Everyone else sends this answer, and its owner sends wrong ones."""
        for client in self.everyone:
            wrong = self.rng.choice([{"picks": [0, 0]}, {"picks": [59]}, {"move": "show"}])
            reply = client.send({**answer, **wrong, "amount": -1, "id": secrets.token_hex(8)})
            assert reply["type"] == "refused"

    def play(self, game, **options):
        for client in self.everyone:
            client.sync().received.clear()
        deal([self.host, *self.players], game, **options)
        self.check_sockets()
        self.check_routes("/hands/1", "/hands/1/script", "/hands/1/odds")
        while player := to_act(self.players):
            offers = [
                (p, q) for p in self.players for q in p.sync().view["questions"] if q["standing"]
            ]
            answer, before = player.answer(self.rng), self.night
            player.earlier, player.asked = answer, player.question
            sealed = len(before.asks) > 1 and player.question["topic"] != "last-call"
            if offers and self.rng.random() < 0.3:
                (player, offer), sealed = self.rng.choice(offers), False
                answer = {**answer, "amount": None, "picks": [], **random_answer(offer, self.rng)}
            if self.rng.random() < 0.15:
                self.provoke_errors(answer)
            assert player.send(answer)["type"] == "ack"
            self.check_sockets()
            if sealed:
                self.check_sealed(player, before)
        self.check_routes(
            *("/hands", "/hands/1", "/hands/1/script", "/hands/1/phh"),
            *("/ledger", "/ledger.csv", "/chart", "/standings"),
        )


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("leaks") / "night.db") as server:
        yield server


@pytest.mark.parametrize("game", GAMES)
def test_nobody_is_sent_a_card_or_a_sealed_answer_early(live, game, caplog):
    caplog.set_level(logging.DEBUG, "homegame")
    live.deck.rng.seed(game)
    recorder = Recorder(live, game)
    recorder.play(game)
    assert not cards_in(caplog.text)
    for client in recorder.everyone:
        client.close()


@pytest.mark.parametrize(
    ("game", "options"), [("auction-poker", {}), ("seven-card-stud", {"goal": "both-ways"})]
)
def test_bids_and_declarations_are_among_the_sealed_answers_checked(live, game, options):
    live.deck.rng.seed(1)
    recorder = Recorder(live, 1)
    recorder.play(game, **options)
    assert recorder.checked["sealed"]


@pytest.mark.parametrize(
    "place", ["homegame.night.feed.viewer_seat", "homegame.night.history._seat"]
)
def test_the_recording_would_catch_a_leak(live, monkeypatch, place):
    monkeypatch.setattr(place, lambda *_: 0)
    with pytest.raises(AssertionError, match=r"a card leaked|/hands/1"):
        Recorder(live, 0).play("five-card-draw")
