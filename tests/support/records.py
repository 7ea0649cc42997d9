"""Replaying a record that a test has written."""

import tempfile
from pathlib import Path

import tomli_w

from homegame.records import replay_file


def replay_text(text, name="hand.toml", catalog=None):
    """The one hand in a file that holds `text`."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_text(text, encoding="utf-8")
        (outcome,) = replay_file(path, catalog)
    return outcome


def replay_script(game="five-card-draw", players=("Ann", "Bob"), autoplay=True, **keys):
    return replay_text(
        tomli_w.dumps({"game": game, "players": players, "autoplay": autoplay, **keys})
    )


def net(outcome):
    assert outcome.error is None, outcome.error
    return outcome.to_json()["net"]
