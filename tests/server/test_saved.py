"""Every format that has been released still opens, with its hand in progress."""

import json
import random
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from homegame.store import Database, back_up
from homegame.store.schema import FORMAT
from tests.server.saved.make import remembered
from tests.support.clients import play_out, stacks
from tests.support.databases import on_both
from tests.support.live import LiveServer


@on_both
@pytest.mark.parametrize("format", range(1, FORMAT + 1))
def test_a_saved_database_opens_and_its_hand_plays_on(format, db, tmp_path):
    saved = Path(__file__).parent / "saved" / f"format-{format}.db"
    expected = json.loads(saved.with_suffix(".json").read_text())
    copy = shutil.copy(saved, tmp_path)
    with closing(Database(copy)) as database:
        database.open()
    back_up(Database(copy), Database(db))
    with LiveServer(db) as live:
        assert live.table == expected["table"]
        players = [live.client(token=token, key=expected["key"]) for token in expected["players"]]
        assert {player.token: remembered(player) for player in players} == expected["players"]
        assert players[0].state["you"]["owner"]
        play_out(players, random.Random(0))
        assert sum(stacks(players[0]).values()) == 180
