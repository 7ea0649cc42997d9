"""Importing a file of either kind: one of results, or a log of hands."""

from homegame.group.imports.choices import Choices
from homegame.group.imports.hands.planning import plan_log
from homegame.group.imports.hands.reading import MOST_BYTES, LogReading, read_log
from homegame.group.imports.planning import ImportPlan, plan_import
from homegame.group.imports.reading import ImportReading, read_file
from homegame.group.imports.repeats import Known
from homegame.group.state import Group

__all__ = ["MOST_BYTES", "plan_any", "read_any"]


def read_any(data: bytes, choices: Choices) -> ImportReading | LogReading:
    """This is slow for a large file, and depends on nothing but its arguments."""
    return read_log(data, choices) or read_file(data, choices)


def plan_any(group: Group, known: Known, reading: ImportReading | LogReading) -> ImportPlan:
    if isinstance(reading, LogReading):
        return plan_log(group, known, reading)
    return plan_import(group, known, reading)
