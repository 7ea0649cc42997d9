"""The host's tools."""

from playwright.sync_api import expect

from tests.support.browsing import (
    call_game,
    close_sheets,
    expect_no_sheet,
    expect_seats,
    find,
    press,
    sheet,
)
from tests.support.rounds import rounds_until
from tests.support.table import QUESTION, answer


def seated(client):
    night = client.sync().night
    return [night["people"][id]["name"] for id in night["seats"]]


def test_the_host_orders_seats_corrects_a_buy_in_and_removes_a_player(devices, live):
    ann = devices.join("Ann", host=True)
    bob, cat = live.seat("Bob", "Cat", buy_in=1000)
    press(ann, "Menu", "Players", "Move Cat up")
    bob.wait(lambda _: bob.night["seats"][1] == cat.person)
    assert seated(bob) == ["Ann", "Cat", "Bob"]

    press(ann, "Bob", "Correct the buy-in")
    ann.get_by_label("Bought tonight").fill("100")
    press(ann, "Correct")
    expect(sheet(ann).get_by_role("definition")).to_have_text(["100", "100", "0"])
    press(ann, "Close", "Cat", "Remove from the table", "Remove")
    expect_seats(ann, {"Ann": 100, "Bob": 100})
    assert cat.sync().person is None


def test_the_host_seats_a_bot_sits_someone_out_and_hands_over(devices, live):
    ann = devices.join("Ann", host=True)
    [bob] = live.seat("Bob")
    press(ann, "Menu", "Host tools")
    ann.get_by_label("The next bot").select_option("novice")
    press(ann, "Seat a bot", "Seats and buy-ins", "Bob", "Sit Bob out")
    bob.wait(lambda _: bob.night["people"][bob.person]["sitting_out"])
    assert seated(bob) == ["Ann", "Bob", "Ada Bot"]
    press(ann, "Bob", "Make host", "Make host")
    bob.wait(lambda _: bob.state["you"]["host"])
    close_sheets(ann)
    press(ann, "Menu")
    expect(find(ann, "Host tools")).to_have_count(0)
    press(ann, "Take over as host")
    bob.wait(lambda _: not bob.state["you"]["host"])


def test_a_pause_stops_play_until_the_host_resumes(devices):
    ann, bob = devices.seat("Ann", "Bob")
    call_game(ann, "five-card-draw")
    expect(bob.locator(QUESTION)).to_be_visible()
    press(ann, "Menu", "Host tools", "Pause")
    expect(bob.locator(".bar")).to_contain_text("paused")
    expect(bob.locator(QUESTION)).to_have_count(0)
    press(ann, "Resume")
    answer(bob, "check")


def test_the_host_moves_for_a_slow_player_and_is_prompted_for_a_missing_one(devices, live):
    ann = devices.join("Ann", host=True)
    _, cat = live.seat("Bob", "Cat")
    call_game(ann, "five-card-draw")
    press(ann, "Menu", "Players", "Bob", "Move for Bob")
    cat.wait(lambda _: cat.question)
    close_sheets(ann)
    person = cat.person
    cat.close()
    for _ in rounds_until(lambda: not live.group().people[person].online):
        live.skip(1)
    expect(ann.get_by_label("Notices")).to_contain_text("Cat is away")
    press(ann, "Move for Cat")
    expect(ann.locator(QUESTION)).to_be_visible()


def test_a_seat_given_back_comes_without_its_cards(devices, live):
    ann = devices.join("Ann", host=True)
    cat, lost = live.seat("Cat", "Bob")
    live.stack("2c 3d", "As Kd")
    call_game(ann, "five-card-stud")
    lost.wait(lambda _: lost.view)
    press(ann, "Menu", "Players", "Bob", "Give their seat back")
    bob = devices.open(ann.get_by_label("Link", exact=True).input_value())
    press(bob, "Take my seat")
    expect(bob.get_by_text("You have your seat back")).to_be_visible()
    expect(bob.locator('hg-table .seat [data-card="Kd"]')).to_be_visible()
    expect(bob.locator('[data-card="As"]')).to_have_count(0)
    assert lost.sync().person is None
    assert any("gave Bob's seat back" in line["text"] for line in cat.sync().chat)


def test_the_last_round_is_called_and_called_off_and_the_night_ends(devices, live):
    ann = devices.join("Ann", host=True)
    [bob] = live.seat("Bob")
    press(ann, "Menu", "Host tools", "Call the last round")
    expect(ann.locator(".bar")).to_contain_text("last round, 2 deals left")
    press(ann, "Menu", "Host tools", "Call off the last round")
    expect(ann.locator(".bar")).not_to_contain_text("last round")
    press(ann, "Menu", "Host tools", "End the night", "Cancel")
    assert bob.sync().night["phase"] == "calling"
    press(ann, "End the night", "End the night")
    expect_no_sheet(ann)
    expect(ann.get_by_label("Results")).to_contain_text("That's the night")


def test_a_players_sheet_takes_their_new_name(devices, live):
    ann = devices.join("Ann", host=True)
    live.seat("Bbo")
    press(ann, "Menu", "Players", "Bbo", "Rename")
    sheet(ann).get_by_label("Name").fill("Bob")
    press(ann, "Rename")
    expect(sheet(ann).get_by_role("heading")).to_have_text("Bob")
