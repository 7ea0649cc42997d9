"""The story, pictures, replays and moving a group, on a small phone over plain HTTP."""

import struct

from playwright.sync_api import expect

from tests.browser.test_access import LONGEST_NAME, SPILLING
from tests.support.browsing import (
    HOST,
    SMALL_PHONE,
    close_sheets,
    copied,
    expect_accessible,
    find,
    press,
    sheet,
)
from tests.support.gallery import layout_faults
from tests.support.reliving import a_night

MARKUP = "</script><b>x</b>&"
SHADES = """async (image) => {
  await image.decode();
  const pen = new OffscreenCanvas(90, 90).getContext("2d");
  pen.drawImage(image, 0, 0, 90, 90);
  return new Set(new Uint32Array(pen.getImageData(0, 0, 90, 90).data.buffer)).size;
}"""
# A picture is drawn from elements that are on the page for an instant.
NOTE_POSTERS = """() => new MutationObserver((changes) => {
  for (const it of changes.flatMap((change) => [...change.addedNodes]))
    if (it.matches?.(".backstage")) window.poster = it.textContent;
}).observe(document.body, { childList: true })"""


def fits(page):
    assert page.evaluate(SPILLING) == []
    expect_accessible(page)


def saved(page, button, folder):
    with page.expect_download() as download:
        press(page, button)
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def phone_of(devices, client):
    page = devices.open(f"http://{HOST}:{client.server.port}/health", SMALL_PHONE)
    key = f"homegame:token:{client.table}"
    page.evaluate("([k, v]) => localStorage.setItem(k, JSON.stringify(v))", [key, client.token])
    page.goto(client.server.link(HOST))
    return page


def expect_picture(page, folder):
    png = saved(page, "Save picture", folder).read_bytes()
    assert sheet(page).locator(".preview img").evaluate(SHADES) > 200
    assert png[:4] == b"\x89PNG" and struct.unpack(">I", png[16:20]) == (1440,)
    return png


def test_a_night_is_told_and_a_hand_is_shared_as_a_picture_a_link_and_a_file(
    devices, live, tmp_path
):
    ann, _, cy = a_night(live, (MARKUP, LONGEST_NAME, "Cy"))
    ann.do("end_night")
    page = phone_of(devices, cy)
    press(page, "The story")
    expect(sheet(page).get_by_role("heading", level=3)).to_have_text(f"{MARKUP} won the night")
    expect(sheet(page).locator("polyline")).to_have_count(3)
    fits(page)
    press(page, "Share the story")
    expect_picture(page, tmp_path)
    fits(page)
    assert copied(page, "Copy for the chat") == cy.get("/story").json()["text"]

    press(page, "Close", "Worst beat")
    sheet(page).get_by_label("Step", exact=True).press("End")
    expect(sheet(page).locator(".banner")).to_contain_text("wins $5.50")
    press(page, "Coach")
    expect(sheet(page).locator(".coaching")).to_contain_text("Calling $2.00 for a pot of $5.50")
    press(page, "Close")
    page.evaluate(NOTE_POSTERS)
    press(page, "Share")
    plain = expect_picture(page, tmp_path)
    assert "wins $5.50" in page.evaluate("poster")
    page.get_by_label("Show my cards").check()
    assert expect_picture(page, tmp_path) != plain
    file = saved(page, "Save the replay", tmp_path)
    press(page, "Link to the replay")
    link = sheet(page).get_by_label("Link").input_value()
    press(page, "Close")
    fits(page)

    stranger = devices.open(link, SMALL_PHONE)
    stranger.get_by_label("Step", exact=True).press("Home")
    expect(stranger.locator('.seat [data-card="7c"]')).to_be_visible()
    fits(stranger)
    press(page, "Withdraw")
    expect(find(page, "Withdraw")).to_have_count(0)
    stranger.reload()
    expect(stranger.get_by_text("This link has been withdrawn")).to_be_visible()

    stranger.context.set_offline(True)
    stranger.clock.install()
    stranger.goto(file.as_uri())
    expect(stranger.locator(".seat")).to_have_count(3)
    stranger.clock.run_for(60_000)
    expect(stranger.locator(".banner")).to_contain_text("wins 22")
    expect(stranger.locator(".seat").get_by_role("img", name="king of clubs")).to_be_visible()
    assert MARKUP in stranger.locator(".seat").evaluate_all("all => all.map(it => it.ariaLabel)")
    assert layout_faults(stranger) == []
    stranger.locator(".outcome button").tap()
    expect(sheet(stranger)).to_contain_text("Four of a kind beats a full house")
    assert sheet(stranger).locator(".hands li").first.bounding_box()["height"] < 150


def test_hands_are_starred_and_filtered_and_the_host_moves_the_group(devices, live, tmp_path):
    ann, _, _ = a_night(live, ("Ann", LONGEST_NAME, "Cy"))
    ann.do("end_night")
    ann.do("next_night")
    ann.do("buy_in", amount=100)
    page = phone_of(devices, ann)
    press(page, "Menu", "Past hands")
    page.get_by_label("Night", exact=True).select_option(label="All nights")
    hands = sheet(page).locator(".past-hand")
    expect(hands).to_have_count(3)
    expect(hands.last.get_by_role("img", name="king of clubs")).to_be_visible()
    expect(hands.last).to_contain_text("+$3.00. Pot: $5.50−$2.50")
    press(page, "Star Five")
    expect(find(page, "Star Five")).to_have_attribute("aria-pressed", "true")
    fits(page)
    page.get_by_label("Size of the pot").select_option(label="Pots from $5.00")
    expect(hands).to_have_count(2)
    page.get_by_label("Stars and links").select_option("starred")
    expect(sheet(page)).to_contain_text("No hand fits")
    page.get_by_label("Size of the pot").select_option("")
    expect(hands).to_contain_text("Stud")
    close_sheets(page)

    press(page, "Menu", "More", "Download or move the group")
    assert saved(page, "Download everything", tmp_path).suffix == ".zip"
    fits(page)
    press(page, "Move to another server")
    file = saved(page, "Download the file", tmp_path)
    page.goto(f"http://{HOST}:{live.port}/#host={live.key}")
    press(page, "Bring a group")
    page.get_by_label("The group's file").set_input_files(file)
    fits(page)
    press(page, "Bring it in")
    page.wait_for_url("**/t/*")
    assert live.table not in page.url
    press(page, "Take my seat", "Menu")
    expect(find(page, "Host tools")).to_be_visible()
