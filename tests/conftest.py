from collections import Counter
from importlib import import_module
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings

from homegame.engine.protocols import STEPS

pytest.register_assert_rewrite("tests.support")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

SLOW = (
    *("tests/browser/", "tests/released/", "tests/web/", "tests/odds/test_fast_paths.py"),
    *("tests/odds/test_changing_hands.py", "tests/group/test_any_night.py"),
    *("tests/server/test_faults.py", "tests/server/test_fuzz.py", "tests/server/test_leaks.py"),
    *("tests/server/test_share.py", "tests/server/test_many_servers.py"),
    *("tests/server/test_freezing.py", "tests/server/test_serve.py"),
    *("tests/server/test_host_page.py", "tests/server/test_desktop.py"),
    *("tests/server/test_workers.py", "tests/server/test_reliving.py"),
    *("tests/referee/test_agreement.py", "tests/blocks/test_random_games.py"),
    *("tests/records/test_pokerkit.py", "tests/bots/test_duplicate_deals.py"),
    *("tests/simulation/test_own_bot.py", "tests/records/test_cases.py::test_every_"),
    "tests/games/test_cost.py::test_no_listed_game_is_too_costly",
    "tests/group/test_payments.py::test_on_a_random_walk",
    "tests/engine/test_table_options.py::test_card_room_hands_export",
    "tests/calls/test_reading.py::test_every_game_is_unchanged",
)
"""What `--quick` leaves out, by how the test's id starts."""
QUICK_CASES = 4
LONGEST = "tests/browser/test_table_games.py", "tests/browser/test_table_layout.py"
"""These start first, so that no worker is left running them alone at the end."""


@pytest.fixture
def swap_shop():
    """Makes games with a plugin's step. Importing a step registers it, so that is undone after."""
    with patch.dict(STEPS):
        plugin = import_module("tests.support.plugin_steps")
        STEPS[plugin.SwapShop.name] = plugin.SwapShop
        yield plugin.swap_shop


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="leave out the slow files, and all but a few cases of each test",
    )


def pytest_collection_modifyitems(config, items):
    items.sort(key=lambda item: not item.nodeid.startswith(LONGEST))
    if not config.getoption("--quick"):
        return
    cases, kept, left_out = Counter(), [], []
    for item in items:
        cases[test := item.nodeid.partition("[")[0]] += 1
        slow = test.startswith(SLOW) or cases[test] > QUICK_CASES
        (left_out if slow else kept).append(item)
    config.hook.pytest_deselected(items=left_out)
    items[:] = kept
