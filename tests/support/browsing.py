"""People at the table in a browser: joining, finding things in menus and calling games."""

import os
import re
import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.rounds import rounds_until
from tests.support.table import touch

# Not localhost, where browsers offer much that a phone on the home network has to do without.
HOST = "table.test"
PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 760}}
SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}}
TV = {"viewport": {"width": 1920, "height": 1080}}

# A button that has just appeared takes no tap for a moment, which a test need not sit through.
_NO_GUARD = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("[data-settling] { pointer-events: auto !important }");
  document.adoptedStyleSheets = [sheet];
}"""
# The video that keeps a phone awake would cost each device a decoder.
_NO_VIDEO = "HTMLMediaElement.prototype.play = async function () { this.dataset.played = true }"
# Parts of the browser's own window, which would cost as much as the page for each new device.
_UNUSED = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "InitialWebUI"),
    *("WebUIReloadButton", "SpareRendererForSitePerProcess"),
]
# The first is the same Chromium without a window, and lighter.
_COMMANDS = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "microsoft-edge",
]
_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"]
_WINDOWS_FOLDERS = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]
_WINDOWS_FILES = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"]
# A busy button may be about to open a dialog, which would cover whatever is found beside it.
_SETTLED = ":not(:has(button[data-busy]))"


def find_browser():
    """Chromium, Chrome or Edge: the one in HOMEGAME_BROWSER, or the first that is installed."""
    places = [
        os.environ.get("HOMEGAME_BROWSER"),
        *map(shutil.which, _COMMANDS),
        *(f"/Applications/{app}.app/Contents/MacOS/{app}" for app in _APPS),
        *(
            Path(os.environ[folder], file)
            for file in _WINDOWS_FILES
            for folder in _WINDOWS_FOLDERS
            if folder in os.environ
        ),
    ]
    return next((str(place) for place in places if place and Path(place).is_file()), None)


def launch(playwright, *more_flags):
    flags = [
        *more_flags,
        f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",
        f"--disable-features={','.join(_UNUSED)}",
    ]
    return playwright.chromium.launch(executable_path=find_browser(), args=flags)


class Devices:
    """Browsers that share nothing, all pointed at one server. `errors` is what they logged."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.contexts, self.errors = [], []

    def open(self, url=None, device=PHONE, motion=False, guard=False, **settings):
        """A new device at `url`, by default the group's link.

        Without `motion` nothing waits, and unless `guard` is set a new button takes a tap at once.
        """
        reduced = "no-preference" if motion else "reduce"
        context = self.browser.new_context(**{**device, "reduced_motion": reduced, **settings})
        context.set_default_timeout(20_000)
        context.on("weberror", lambda failure: self.errors.append(failure.error.stack))
        context.on("console", self._note)
        context.add_init_script(_NO_VIDEO)
        if not (motion or guard):
            context.add_init_script(_NO_GUARD)
        self.contexts.append(context)
        page = context.new_page()
        page.goto(url or self.server.link(HOST))
        return page

    def _note(self, message):
        # Chromium also logs each refusal and each lost connection, which tests bring about.
        expected = r"Failed to load resource: .*(status of 4\d\d|net::ERR)|WebSocket connection to"
        if message.type == "error" and not re.match(expected, message.text):
            self.errors.append(message.text)

    def join(self, name, buy_in=None, host=False, **settings):
        """A new device on which `name` has taken a seat."""
        page = self.open(self.server.host_link(HOST) if host else None, **settings)
        join(page, name, buy_in)
        return page

    def seat(self, *names, **settings):
        """A device for each name, seated in that order. The first hosts, and deals first."""
        return [self.join(name, host=not at, **settings) for at, name in enumerate(names)]

    def close(self):
        for context in self.contexts:
            context.close()


def sheet(page):
    """The dialog on top."""
    return page.locator(f"dialog[open]:last-of-type{_SETTLED}")


def alert(within, words):
    """The alert that has these words. Empty ones wait in every form, so the role is not enough."""
    return within.get_by_role("alert").filter(has_text=re.compile(re.escape(words)))


def find(page, name, within=None):
    """The button whose name starts with `name`: in the dialog on top, if one is open."""
    on_top = sheet(page).or_(page.locator(f"body:not(:has(dialog[open])){_SETTLED}"))
    return (within or on_top).get_by_role("button", name=re.compile(rf"^{re.escape(name)}(?!\w)"))


def press(page, *names):
    """Touch these buttons, one after the other."""
    for name in names:
        touch(find(page, name).first)


def close_sheets(page):
    for _ in rounds_until(lambda: not page.locator("dialog[open]").count()):
        page.keyboard.press("Escape")


def expect_no_sheet(page):
    expect(page.locator("dialog[open]")).to_have_count(0)


def join(page, name, buy_in=None):
    """Take a seat. A group's first host does so by starting dealer's choice, for fun."""
    page.get_by_label("Your name").fill(name)
    if buy_in is not None:
        page.get_by_label("Buy-in").fill(str(buy_in))
    touch(sheet(page).locator(".sheet-foot button").last)
    expect_no_sheet(page)


def set_up(page, *choices, buy_in=None):
    """As the host, touch these on the start screen, and open the table."""
    press(page, "Menu", "Host tools", "Change setup", *choices)
    if buy_in is not None:
        sheet(page).get_by_label("Buy-in").fill(str(buy_in))
    press(page, "Open the table")
    expect_no_sheet(page)


def paired_tv(devices, page):
    """A new TV, whose code the player on `page` has entered."""
    tv = devices.open(f"http://{HOST}:{devices.server.port}/tv", TV)
    press(page, "Menu", "Show on a TV")
    expect(tv.get_by_role("status")).to_have_text(re.compile(r"\w{3} \w{3}"))
    page.get_by_label("The code that it shows").fill(tv.get_by_role("status").inner_text())
    press(page, "Show the table")
    tv.wait_for_url("**/t/*")
    return tv


def open_game(page, game):
    """From the list of games, open the one with this id."""
    page.get_by_label("Search games").fill(game)
    touch(page.locator(f'dialog [data-game="{game}"]'))
    expect(find(page, "How it plays")).to_be_visible()


def set_options(page, **options):
    for name, value in options.items():
        control = sheet(page).locator(f'[name="{name}"]')
        if isinstance(value, bool):
            control.set_checked(value)
        elif control.evaluate("control => control.localName") == "select":
            control.select_option(value)
        else:
            control.fill(str(value))


def call_game(page, game, **options):
    """As the dealer, call the game with this id."""
    press(page, "Call a game")
    open_game(page, game)
    if options:
        press(page, "Options")
        set_options(page, **options)
    touch(sheet(page).locator(".sheet-foot button").last)
    expect_no_sheet(page)


def expect_accessible(page):
    """No serious or critical finding from axe on the page as it is now."""
    found = (
        Axe()
        .run(page, options={"resultTypes": ["violations"], "preload": False})
        .response["violations"]
    )
    serious = [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in found
        if violation["impact"] in ("serious", "critical")
    ]
    assert serious == []


def expect_seats(page, stacks):
    """The felt shows exactly these people, each with so many chips or with this text."""
    for name, stack in stacks.items():
        expect(page.locator(f'hg-table .seat[data-name="{name}"] .chips-left')).to_have_text(
            stack if isinstance(stack, str) else f"{stack} chips"
        )
    expect(page.locator("hg-table .seat")).to_have_count(len(stacks))


def copied(page, button):
    """What touching `button` puts on the clipboard, found by pasting it."""
    press(page, button)
    expect(page.locator(".toast", has_text="Copied")).to_be_visible()
    other = page.context.new_page()
    other.set_content("<textarea></textarea>")
    other.locator("textarea").press("ControlOrMeta+v")
    return other.locator("textarea").input_value()


def downloaded(page, button):
    """The name and the text of the file that touching `button` saves."""
    with page.expect_download() as download:
        press(page, button)
    return download.value.suggested_filename, Path(download.value.path()).read_text("utf-8-sig")
