"""A real browser against the real server. An error in any page's console fails the test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import Devices, find_browser, launch
from tests.support.live import LiveServer
from tests.support.needs import need

expect.set_options(timeout=20_000)


# Playwright keeps an event loop running in this thread, which other tests must not inherit.
@pytest.fixture(scope="module")
def browser():
    need(find_browser(), "Chromium, Chrome or Edge (or its path in HOMEGAME_BROWSER)")
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def live(request, tmp_path):
    """Parametrize it indirectly with a dict to change the server's settings."""
    with LiveServer(tmp_path / "night.db", **getattr(request, "param", {})) as server:
        yield server


@pytest.fixture
def devices(browser, live):
    devices = Devices(browser, live)
    yield devices
    devices.close()
    assert devices.errors == []
