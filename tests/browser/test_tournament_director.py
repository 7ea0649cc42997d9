"""Correcting a real-card tournament, changing its terms and calling it off, from the page."""

from playwright.sync_api import expect

from tests.support.browsing import (
    expect_accessible,
    expect_no_sheet,
    find,
    paired_tv,
    press,
    set_up,
    sheet,
)
from tests.support.clients import agree
from tests.support.room import file_like


def directing(devices, *names):
    ann = devices.join("Ann", host=True)
    set_up(ann, "Tournament clock", buy_in=2)
    press(ann, "Enter players")
    ann.get_by_label("Names").fill("\n".join(names))
    press(ann, "Enter them", "Change the terms")
    ann.get_by_label("Buy-in, $").fill("20")
    sheet(ann).get_by_text("Rebuys, bounties and payouts").click()
    ann.get_by_label("Bounty, $").fill("5")
    press(ann, "Save the terms", "Start")
    return ann


def knock_out(page, name, by):
    page.get_by_role("button", name=name).click()
    press(page, "Knock out")
    sheet(page).get_by_label(by, exact=True).check()
    press(page, f"{name} is out")
    expect_no_sheet(page)


def test_the_wrong_knockout_is_corrected_after_the_night_has_ended(devices):
    ann = directing(devices, "Bea", "Cyd", "Dov")
    knock_out(ann, "Bea", by="Dov")
    knock_out(ann, "Dov", by="Cyd")
    press(ann, "End the night", "End the night")
    expect(ann.locator(".real-tournament")).to_contain_text("Cyd wins")
    press(ann, "Correct a mistake")
    press(ann, "Bea went out")
    ann.get_by_role("combobox", name="Who").select_option(label="Cyd")
    expect_accessible(ann)
    press(ann, "Correct it")
    expect(find(ann, "Dov went out")).to_contain_text("Bounty to Bea")
    expect(ann.locator(".real-tournament")).to_contain_text("Bea wins")
    press(ann, "Dov went out", "It never happened", "Take it back")
    expect(ann.locator(".clock-face")).to_contain_text("2 of 3")


def test_terms_change_and_the_tournament_is_called_off_when_all_agree(devices):
    ann = directing(devices, "Bea", "Cyd")
    expect(ann.locator(".clock-face")).to_contain_text("$40")
    press(ann, "Change the terms")
    ann.get_by_label("Buy-in, $").fill("30")
    press(ann, "Ask everyone", "Bea agrees")
    expect(ann.locator(".real-tournament")).to_contain_text("new terms: a buy-in of $30.00.")
    press(ann, "Cyd agrees")
    expect(ann.locator(".clock-face")).to_contain_text("$60")
    press(ann, "Call it off", "Ask everyone", "Bea agrees", "Cyd agrees")
    expect(ann.locator(".real-tournament")).to_contain_text("The tournament was called off")


def test_a_changed_house_game_is_taken_up_from_the_menu(devices, live):
    [bob] = live.seat("Bob")
    bob.do("save_game", name="Ours", file=file_like("holdem"))
    agree([bob], lineup="games", games=[{"game": "house-ours"}])
    ann = devices.join("Ann")
    bob.do("save_game", name="Ours", game="house-ours", file=file_like("holdem", blinds=[25, 50]))
    press(ann, "Menu", "Ask the table", "Play the changed house game")
    expect(ann.locator(".notice")).to_contain_text("Blinds of 25 and 50")


def test_the_clock_is_set_by_hand_and_a_tv_follows_it_through_a_restart(devices, live):
    ann = directing(devices, "Bea", "Cyd")
    tv = paired_tv(devices, ann)
    press(ann, "Set the clock", "Next level", "Close")
    expect(tv.locator(".clock-face")).to_contain_text("Level 2")
    live.restart()
    expect(ann.locator(".bar")).not_to_contain_text("Connection lost")
    press(ann, "Pause")
    expect(tv.locator(".clock-face")).to_contain_text("Level 2 · paused")
    expect(tv.locator(".clock-face .time")).to_have_text(ann.locator(".time").inner_text())


def test_another_stack_keeps_the_length_that_was_chosen_at_the_start(devices, live):
    def minutes():
        return sum(level.minutes for level in live.group().session.format.structure.levels)

    ann = devices.join("Ann", host=True)
    set_up(ann, "Tournament clock", "1 hour", buy_in=2)
    planned = minutes()
    press(ann, "Change the terms")
    expect(ann.get_by_label("It should last")).to_have_value("60")
    ann.get_by_label("Starting stack", exact=True).fill("10000")
    press(ann, "Save the terms")
    expect_no_sheet(ann)
    assert (live.group().session.format.structure.stack, minutes()) == (10000, planned)


def test_levels_that_were_changed_are_replaced_only_with_a_yes(devices, live):
    def stack_and_first_level():
        structure = live.group().session.format.structure
        return structure.stack, structure.levels[0].big, structure.levels[0].minutes

    def change_the_stack(stack, answer):
        ann.get_by_label("Starting stack", exact=True).fill(stack)
        press(ann, "Save the terms")
        expect(ann.get_by_role("dialog", name="Suggest new levels?")).to_be_visible()
        ann.get_by_role("button", name=answer, exact=True).tap()
        expect_no_sheet(ann)

    ann = devices.join("Ann", host=True)
    set_up(ann, "Tournament clock", "1 hour", buy_in=2)
    assert stack_and_first_level() == (5000, 50, 10)
    press(ann, "Change the terms")
    sheet(ann).get_by_text("Levels", exact=True).tap()
    ann.get_by_label("Level 1: Minutes").fill("7")
    change_the_stack("6000", "Cancel")
    assert stack_and_first_level() == (6000, 50, 7)
    # They are still the host's own when the form is opened again.
    press(ann, "Change the terms")
    change_the_stack("10000", "Replace")
    assert stack_and_first_level() == (10000, 100, 5)
