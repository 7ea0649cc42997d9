"""Loading the page on a poor connection. `benchmarks/page.py` times it."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import HOST, alert, call_game, join, press
from tests.support.clients import deal
from tests.support.proxy import SlowProxy

SHEETS_WITHOUT_RULES = """() => {
  const missing = (sheet) => {
    try {
      return [...sheet.cssRules].filter((rule) => rule.href).flatMap((r) => missing(r.styleSheet));
    } catch {
      return [sheet?.href]; // Chromium will not list the rules of a sheet that failed.
    }
  };
  return [...document.styleSheets].flatMap(missing);
}"""


@pytest.fixture
def proxy(live):
    with SlowProxy(live.port) as proxy:
        proxy.link = f"http://{HOST}:{proxy.port}/t/{live.table}"
        yield proxy


def test_a_first_hand_is_small_and_a_second_visit_takes_few_requests(devices, live, proxy):
    page = devices.open(proxy.link)
    join(page, "Ann")
    live.seat("Dee")
    assert len(proxy.requests) == len(set(proxy.requests)), "a file was fetched twice"
    call_game(page, "five-card-draw")
    expect(page.locator("hg-table .own .slot")).to_have_count(5)
    assert proxy.bytes_down < 250_000
    page.goto("about:blank")
    proxy.requests.clear()
    page.goto(proxy.link)
    expect(page.locator('hg-table .seat[data-name="Ann"]')).to_be_visible()
    assert len(proxy.requests) <= 5, proxy.requests


@pytest.mark.parametrize("file", ["app.js", "table/seat.js", "app.css", "table/card.css"])
def test_a_file_that_fails_is_reported_and_tried_again(devices, proxy, file):
    proxy.refused = file
    page = devices.open(proxy.link)
    expect(alert(page, "did not load")).to_be_visible()
    if file == "table/card.css":
        # A sheet that another imports does not stop the modules, which start without it.
        expect(page.get_by_label("Your name")).to_be_visible()
    with page.expect_event("load"):
        proxy.refused = None
    join(page, "Ann")
    expect(page.get_by_text("did not load")).to_have_count(0)
    assert page.evaluate(SHEETS_WITHOUT_RULES) == []


def test_a_later_screen_that_fails_is_tried_again(devices, proxy):
    page = devices.open(proxy.link)
    join(page, "Ann")
    proxy.refused = "ledger"
    press(page, "Ledger")
    expect(page.get_by_text("did not load")).to_be_visible()
    proxy.refused = None
    expect(page.get_by_role("dialog", name="Ledger")).to_contain_text("Ann")


def test_a_later_screens_styles_are_tried_again(devices, proxy):
    proxy.refused = "referee.css"
    page = devices.open(f"http://{HOST}:{proxy.port}/referee")
    expect(page.get_by_text("did not load")).to_be_visible()
    proxy.refused = None
    page.wait_for_function("() => document.querySelector('link[href$=\"referee.css\"]')?.sheet")


def test_a_player_in_another_tab_is_notified_where_the_browser_allows_it(devices, live):
    [dee] = live.seat("Dee")
    page = devices.open(live.link("localhost"))  # As secure as HTTPS, to a browser.
    join(page, "Ann")
    # A browser without a window refuses every notification.
    page.evaluate("""() => {
      Object.defineProperty(Notification, "permission", { value: "granted" });
      Notification.requestPermission = async () => "granted";
      ServiceWorkerRegistration.prototype.showNotification = async (title) => window.told = title;
    }""")
    press(page, "Menu", "Settings")
    page.get_by_label("Notify me of my turn").check()
    page.wait_for_function("() => localStorage['homegame:prefs']?.includes('\"notify\":true')")
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true }) && 0")
    deal([dee], "five-card-draw")
    page.wait_for_function("() => window.told === 'Your turn'")


def test_the_home_screen_opens_the_table_that_it_was_added_from(devices, live):
    page = devices.open(live.link("localhost"))
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == live.link("localhost")
