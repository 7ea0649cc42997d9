"""Steps and rules from other packages."""

import json
import os
import subprocess
import sys
from random import Random

import pytest

from homegame import start_hand
from homegame.engine.protocols import STEPS
from homegame.games import Catalog
from homegame.plugins import Dealing, Decision, Drop, Move, Needs, Question, setting
from tests.support.conformance import check_all
from tests.support.needs import ROOT
from tests.support.random_hands import play_at_random

EXAMPLE = ROOT / "examples" / "little-ones"
GAME = EXAMPLE / "kings-and-little-ones.toml"


def installed(folder, module):
    """Run the command line with a package that lists `module` under the entry point."""
    info = folder / "plugin-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: plugin\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[homegame.plugins]\nmine = {module}\n")
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(EXAMPLE)])}
    return lambda *arguments: subprocess.run(
        [sys.executable, "-m", "homegame", *arguments], env=env, capture_output=True, text=True
    )


def test_the_guides_example_rules_a_hand_and_has_odds_and_bots(tmp_path):
    homegame = installed(tmp_path, "little_ones")
    replayed = homegame("replay", "--json", EXAMPLE / "four-nines.toml")
    assert json.loads(replayed.stdout)["net"] == [1, -1]
    hands = ("--hand", "Ks Kh Kd 2c Ah", "--hand", "3s 5h 7d 9c Jh")
    odds = homegame("odds", GAME, *hands, "--trials", "20", "--seed", "1", "--json")
    assert json.loads(odds.stdout)["equity"] == [1, 0]
    assert homegame("simulate", GAME, "--hands", "4", "--jobs", "2", "--json").returncode == 0


def test_a_broken_plugin_is_named(tmp_path):
    refused = installed(tmp_path, "no_such_module")("rules", GAME)
    assert refused.returncode == 2
    assert "plugin 'mine' cannot be loaded" in refused.stderr


@pytest.fixture
def game_with_a_new_step(tmp_path, monkeypatch):
    class Tip(Decision):
        price: int = setting(2, "What the card costs.")
        needs = Needs(each=1)

        def questions(self, state):
            seat = state.live[-1]
            moves = (Move("decline", "No"), Move("splurge", "Yes"))
            asked = state.stacks[seat] >= self.price
            return [Question(seat, "splurge", "One more?", moves)] * asked

        def answered(self, table, seat, move, answer):
            if move.id == "splurge":
                table.pay_fee(seat, self.price, "{seat} splurges {amount}.")
                table.then(Dealing(drops=(Drop(seat, "up"),)))

    monkeypatch.setitem(STEPS, "tip", Tip)
    path = tmp_path / "mine.toml"
    path.write_text('steps = [{ step = "deal", down = 5 }, "tip", "bet"]\noptions = { price = 3 }')
    return path


def test_a_new_step_brings_its_own_option_and_question(game_with_a_new_step):
    hand = start_hand(game_with_a_new_step, ["Ann", "Bob"], options={"price": 4})
    assert hand.answer_as_bot("Bob").waiting_for
    hand = hand.answer("Bob", "splurge")
    assert hand.net == {"Ann": -1, "Bob": -5}
    assert len(hand.view()["seats"][1]["cards"]) == 6


def test_a_new_step_conforms(game_with_a_new_step):
    rng = Random(0)
    game = Catalog().open(game_with_a_new_step).call()
    assert sum(check_all(play_at_random(game, rng), rng) for _ in range(5))
