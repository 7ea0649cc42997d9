"""From a link to a seat."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import (
    HOST,
    LAPTOP,
    alert,
    call_game,
    copied,
    expect_no_sheet,
    expect_seats,
    find,
    join,
    paired_tv,
    press,
    sheet,
)
from tests.support.table import play_out


def test_a_newcomer_alone_plays_a_hand_against_bots(devices):
    ann = devices.join("Ann", host=True)
    press(ann, "Play with bots")
    expect(ann.locator("hg-table .seat")).to_have_count(4)
    call_game(ann, "five-card-stud")
    assert play_out([ann])
    press(ann, "Next hand")
    expect(ann.locator(".bar")).to_contain_text("Hand 2")


def test_the_hosts_key_starts_a_table_and_leaves_the_address_bar(devices, live):
    front = f"http://{HOST}:{live.port}/"
    page = devices.open(f"{front}#host={live.key}", LAPTOP)
    page.get_by_label("Table name").fill("<b>Friday</b>")
    assert page.url == front
    press(page, "Start a table")
    join(page, "Ann", 60)
    assert re.fullmatch(rf"{front}t/\w+", page.url)
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Friday</b>")
    press(page, "Menu")
    expect(find(page, "Host tools")).to_be_visible()
    page.goto(front)
    expect(page.get_by_role("link", name="<b>Friday</b>")).to_be_visible()


@pytest.mark.parametrize(("live", "forms"), [({}, 0), ({"open": True}, 1)], indirect=["live"])
def test_without_the_key_only_an_open_server_offers_a_new_table(devices, live, forms):
    page = devices.open(f"http://{HOST}:{live.port}/")
    expect(page.get_by_role("heading", name="homegame")).to_be_visible()
    expect(page.get_by_label("Table name")).to_have_count(forms)


def test_a_second_dan_is_asked_for_another_name_and_keeps_his_buy_in(devices, live):
    live.seat("Dan")
    page = devices.open()
    page.get_by_label("Your name").fill(" dan")
    page.get_by_label("Buy-in").fill("40")
    press(page, "Take a seat")
    expect(alert(sheet(page), "already someone called Dan")).to_be_visible()
    join(page, "Dan B")
    expect_seats(page, {"Dan": 100, "Dan B": 40})


def test_the_invitation_is_the_groups_link_and_copies_over_plain_http(devices, live):
    ann = devices.join("Ann", host=True)
    assert ann.evaluate("navigator.clipboard") is None
    press(ann, "Invite friends")
    expect(ann.get_by_label("Link", exact=True)).to_have_value(live.link(HOST))
    ann.wait_for_function("() => document.querySelector('img.qr').naturalWidth > 0")
    assert copied(ann, "Copy link") == live.link(HOST)


def test_a_wrong_link_says_so(devices, live):
    page = devices.open(live.link(HOST, table="nosuchtable"))
    expect(page.get_by_role("heading")).to_have_text("No such table")


def test_the_host_lets_a_newcomer_in_or_not(devices):
    ann = devices.join("Ann", host=True)
    press(ann, "Menu", "Host tools", "Who can get in", "Approve newcomers")
    expect(find(ann, "Let anyone with the link in")).to_be_visible()
    ann.reload()
    bob = devices.open()
    bob.get_by_label("Your name").fill("Bob")
    press(bob, "Join")
    expect(bob.locator("body")).not_to_contain_text("Ann")
    expect(bob.get_by_text("Waiting for the host to let you in")).to_be_visible()
    press(ann, "Decline")
    expect(bob.get_by_text("The host did not let you in")).to_be_visible()
    press(bob, "Join the game")
    sheet(bob).get_by_role("button", name="Join").click()
    press(ann, "Let in")
    press(bob, "Buy in", "Buy chips")
    expect_seats(bob, {"Ann": 100, "Bob": 100})

    tv = paired_tv(devices, bob)
    tv.reload()
    expect_seats(tv, {"Ann": 100, "Bob": 100})
    press(ann, "Menu", "Players", "Bob", "Remove from the table", "Remove")
    for page in bob, tv:
        expect(page.get_by_text("The host lets each player in")).to_be_visible()


def test_pages_move_to_a_replaced_link_and_the_host_revokes_the_printed_keys(devices, live):
    ann, bob = devices.join("Ann", host=True), devices.join("Bob")
    watcher = devices.open(f"{live.link(HOST)}#watch")
    press(ann, "Menu", "Host tools", "Who can get in", "Replace the link", "Replace it")
    link = ann.get_by_label("Link", exact=True).input_value()
    expect(watcher.get_by_role("heading")).to_have_text("No such table")
    expect(bob).to_have_url(link)
    bob.reload()
    expect(find(bob, "Invite friends")).to_be_visible()
    ann.reload()
    press(ann, "Menu", "Host tools", "Who can get in", "Revoke the host's links")
    sheet(ann).get_by_role("button", name="Revoke", exact=True).click()
    expect(ann.get_by_text("Only this browser has").first).to_be_visible()
    thief = devices.open(f"http://{HOST}:{live.port}/#host={live.key}")
    expect(thief.get_by_text("Joining a game?")).to_be_visible()
    ann.goto(f"http://{HOST}:{live.port}/")
    expect(ann.get_by_label("Table name")).to_be_visible()


def test_someone_on_a_new_browser_asks_the_host_for_their_identity(devices, live):
    ann = devices.join("Ann", host=True)
    old = live.client()
    old.do("join", name="Dan", buy_in=70)
    dan = devices.open()
    dan.get_by_label("Your name").fill("Dan")
    press(dan, "Take a seat", "That is me")
    expect_no_sheet(dan)
    expect(dan.get_by_text("Waiting for the host")).to_be_visible()
    press(ann, "Let in")
    expect(dan.get_by_text("Waiting for the host")).to_be_hidden()
    press(dan, "Menu")
    expect(sheet(dan).get_by_role("heading")).to_have_text("Dan")
    assert old.sync().person is None


def test_a_seat_moves_to_another_device_only_on_a_tap(devices, live):
    ann = devices.join("Ann", host=True)
    press(ann, "Menu", "More", "Move my seat")
    link = ann.get_by_label("Link", exact=True).input_value()
    preview = devices.open(link)
    expect(find(preview, "Take my seat")).to_be_visible()
    preview.close()

    laptop = devices.open(link, LAPTOP)
    press(laptop, "Take my seat")
    assert laptop.url == live.link(HOST)
    expect(find(laptop, "Play with bots")).to_be_visible()
    expect(find(ann, "Join the game")).to_be_visible()

    with ann.expect_event("load"):
        ann.goto(link)
    press(ann, "Take my seat")
    expect(alert(sheet(ann), "has been used")).to_be_visible()
