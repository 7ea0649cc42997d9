"""Save a database in today's format, for every later release to open.

    python -m tests.server.saved.make

Run it when `FORMAT` rises. The files of a format that has been released are never made again.
"""

import json
import random
import tempfile
from pathlib import Path

from homegame.store import Database, back_up
from homegame.store.schema import FORMAT
from tests.support.clients import agree, deal, play_out, to_act
from tests.support.live import LiveServer


def play(live):
    """A night for money that has ended, and a second one stopped in the middle of a hand."""
    rng = random.Random(0)
    ann, *_ = players = live.seat("Ann", "Bob", "Zoë")
    agree(players, unit_cents=25)
    ann.do("save_game", name="Deuces", base="five-card-stud", options={"wild": "2"})
    house_game = ann.night["house_games"][0]["id"]
    for game in "follow-the-queen", "anaconda", house_game:
        deal(players, game)
        play_out(players, rng)
    ann.do("end_night")
    ann.do("next_night")
    for player in players:
        player.do("buy_in", amount=60)
    ann.do("chat", text="One more?")
    deal(players, "seven-card-stud", goal="high-low", wild="3")
    for _ in range(4):
        player = to_act(players)
        player.send(player.answer())
    player = to_act(players)
    player.send({**player.answer(), "move": "bet", "amount": 3})
    return players


def remembered(player):
    """What a player must find again, in terms that do not depend on any release's wording."""
    view, question = player.sync().view, player.question
    return {
        "seats": [
            [s["name"], s["stack"], s["bet"], [c["card"] for c in s["cards"]]]
            for s in view["seats"]
        ],
        "moves": question and [move["id"] for move in question["moves"]],
        "chat": [line["text"] for line in player.chat],
        "house_games": [game["name"] for game in player.night["house_games"]],
        "hands": [hand["net"] for hand in player.get("/hands").json()],
        "first_hand": [
            step["facts"][0]["cards"]
            for step in player.get("/hands/1").json()["steps"]
            if step["facts"]
        ],
        "cents": [row["cents"] for row in player.get("/ledger", night=1).json()["rows"]],
    }


def main():
    saved = Path(__file__).with_name(f"format-{FORMAT}.db")
    with tempfile.TemporaryDirectory() as folder, LiveServer(Path(folder, "live.db")) as live:
        players = {player.token: remembered(player) for player in play(live)}
        saved.unlink(missing_ok=True)
        back_up(Database(Path(folder, "live.db")), Database(saved))
    found = {"table": live.table, "key": live.key, "players": players}
    saved.with_suffix(".json").write_text(json.dumps(found) + "\n")


if __name__ == "__main__":
    main()
