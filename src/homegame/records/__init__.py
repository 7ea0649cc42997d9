"""Hands in writing: hand scripts, the PHH format, and the story of a hand."""

from homegame.records.judging import judge_hands
from homegame.records.outcomes import Outcome, replay_file
from homegame.records.phh_export import export_phh
from homegame.records.replay import ActionError
from homegame.records.script import Script, read_script
from homegame.records.script_export import export_script
from homegame.records.script_play import play_script

__all__ = [
    "ActionError",
    "Outcome",
    "Script",
    "export_phh",
    "export_script",
    "judge_hands",
    "play_script",
    "read_script",
    "replay_file",
]
