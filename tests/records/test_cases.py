"""Each script in tests/cases states one rule and what comes of it."""

import pytest

from homegame.records import read_script, replay_file
from tests.support.needs import ROOT, SHARED, need

CASES = sorted((ROOT / "tests" / "cases").glob("*.toml"))


def problems(path):
    (outcome,) = replay_file(path)
    return "" if outcome.ok else f"{path.name}: {outcome.error} {outcome.unmet}"


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case(path):
    script = read_script(path)
    assert script.about
    assert script.refused or len(script.net) == len(script.names)
    assert not problems(path)


def test_every_shared_script_meets_its_expectation():
    paths = sorted((SHARED / "cases").glob("*.toml"))
    need(paths, "the shared hand scripts")
    assert [problem for problem in map(problems, paths) if problem] == []


def test_every_recorded_casino_hand_ends_in_its_recorded_stacks():
    paths = sorted((SHARED / "phh").rglob("*.phh*"))
    need(paths, "the shared PHH hands")
    outcomes = {(path.name, o.label): o for path in paths for o in replay_file(path)}
    assert len(outcomes) >= 1088
    assert {hand: o.error or o.unmet for hand, o in outcomes.items() if not o.ok} == {}
    assert all(outcome.replay.state.result for outcome in outcomes.values())
    assert [hand for hand, o in outcomes.items() if o.notes] == [("pluribus-1000.phhs", "409")]
    unrecorded = {
        "alice-carol-wikipedia.phh": [-4, 20, 0, -16],
        "antonius-blom-2009.phh": [678473.5, -678473.5],
        "arieh-yockey-2019.phh": [-1180000, -150000, 0, 1330000],
        "dwan-ivey-2009.phh": [-553500, -2500, 556000],
        "phua-xuan-2019.phh": [-6000, -6000, 322000, -3000, -301000, -6000],
    }
    assert {name: outcomes[name, ""].to_json()["net"] for name in unrecorded} == unrecorded
