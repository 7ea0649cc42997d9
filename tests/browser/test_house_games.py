"""Keeping, changing and passing on a house game, and trying one."""

import tomllib

from playwright.sync_api import expect

from tests.support.browsing import (
    LAPTOP,
    alert,
    close_sheets,
    downloaded,
    expect_accessible,
    expect_no_sheet,
    open_game,
    press,
    sheet,
)
from tests.support.gallery import SMALL
from tests.support.rounds import rounds_until
from tests.support.table import answer_anything

OURS = 'name = "Ours"\nlike = "five-card-stud"\n[options]\nante = 3\n'


def upload(page, text):
    file = {"name": "ours.toml", "mimeType": "text/plain", "buffer": text.encode()}
    sheet(page).locator("[type=file]").set_input_files(file)


def names(client):
    return [game["name"] for game in client.sync().night["house_games"]]


def test_a_game_is_uploaded_edited_copied_renamed_deleted_and_brought_back(devices, live):
    ann = devices.join("Ann", host=True, device=SMALL)
    [bob] = live.seat("Bob")
    press(ann, "Call a game", "Make a game")
    for text, cause in (
        ("steps = [", "not valid TOML"),
        ("#" * 20_000, "16 KB"),
        ("#" * 10**6, "too large"),
    ):
        upload(ann, text)
        expect(alert(sheet(ann), cause)).to_be_visible()
    upload(ann, OURS)
    press(ann, "Save", "Edit")
    sheet(ann).locator('[data-part="steps 0"] .word').first.tap()
    press(ann, "Down: more", "Done")
    expect(sheet(ann).locator(".parts").first).to_contain_text("Two cards each face down")
    expect_accessible(ann)
    press(ann, "Save")
    name, text = downloaded(ann, "Download the game file")
    assert (name, tomllib.loads(text)["steps"][0]["down"]) == ("house-ours.toml", 2)

    press(ann, "Copy and change")
    ann.get_by_label("Name", exact=True).fill("ours")
    press(ann, "Save")
    expect(ann.locator(".toast.error")).to_contain_text("already a game called ours")
    close_sheets(ann)
    press(ann, "Call a game", "Make a game", "Carry on")
    ann.get_by_label("Name", exact=True).fill("Theirs")
    press(ann, "Save", "Rename")
    sheet(ann).get_by_label("Name", exact=True).fill("Mine")
    press(ann, "Rename")
    open_game(ann, "house-ours")
    assert names(bob) == ["Ours", "Mine"]
    press(ann, "Delete this house game")
    expect(ann.locator('[data-game="house-ours"]')).to_have_count(0)
    assert names(bob) == ["Mine"]
    press(ann, "Undo deleting Ours")
    open_game(ann, "house-ours")
    press(ann, "Call Ours")
    expect_no_sheet(ann)
    assert [len(seat["cards"]) for seat in bob.sync().view["seats"]] == [3, 3]


def test_a_link_holds_the_whole_game_for_a_table_that_cannot_reach_this_one(devices, live):
    ann = devices.join("Ann", host=True, device=SMALL)
    [bob] = live.seat("Bob")
    bob.do("save_game", name="Ours", file=OURS)
    press(ann, "Call a game")
    open_game(ann, "house-ours")
    press(ann, "Share as a link")
    link = sheet(ann).get_by_label("Link").input_value()
    bob.do("delete_game", game="house-ours")
    expect(devices.open(link, SMALL).get_by_role("heading", name="Ours")).to_be_visible()

    close_sheets(ann)
    press(ann, "Call a game", "Make a game", "Paste a link")
    sheet(ann).get_by_label("Link").fill("http://elsewhere.invalid/game#" + link.split("#")[1])
    press(ann, "Open it", "Call once")
    expect_no_sheet(ann)
    assert (bob.sync().view["name"], bob.view["pots"][0]["amount"]) == ("Ours", 6)
    assert names(bob) == []


def test_by_keyboard_a_game_is_changed_and_tried_without_disturbing_the_table(devices, live):
    ann = devices.join("Ann", host=True, device=LAPTOP)
    [bob] = live.seat("Bob")
    heard = len(bob.sync().received)

    def tab_to(*buttons):
        for name in buttons:
            wanted = sheet(ann).get_by_role("button", name=name).first
            expect(wanted).to_be_enabled()
            for _ in range(80):
                if wanted.evaluate("button => button === document.activeElement"):
                    break
                ann.keyboard.press("Tab")
            expect(wanted).to_be_focused()
            ann.keyboard.press("Enter")

    ann.get_by_role("button", name="Call a game").press("Enter")
    ann.get_by_label("Search games").fill("five card draw")
    ann.keyboard.press("Enter")
    tab_to("Change the rules", "Tap cards: Wild")
    ann.locator(".card-grid button").first.press("9")
    ann.keyboard.press("Space")
    ann.keyboard.press("Escape")
    tab_to("Try it")
    expect(sheet(ann)).to_contain_text("Average pot", timeout=90_000)
    expect_accessible(ann)
    tab_to("Play a hand")
    table = sheet(ann).locator("hg-table")
    expect(table.locator(".wild")).to_contain_text("Nines")
    for _ in rounds_until(lambda: table.get_attribute("data-over") is not None):
        expect(
            table.locator("[data-move]:enabled")
            .or_(table.get_by_text("Deal again"))
            .locator("visible=true")
            .first
        ).to_be_visible()
        answer_anything(ann)
    assert [message for message in bob.sync().received[heard:] if message["type"] == "state"] == []
