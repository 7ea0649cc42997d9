"""The one screen that starts a night."""

from playwright.sync_api import expect

from tests.support.browsing import (
    HOST,
    SMALL_PHONE,
    alert,
    expect_accessible,
    expect_no_sheet,
    expect_seats,
    find,
    press,
    sheet,
)

COUNT_TAPS = "() => { window.taps = 0; addEventListener('pointerdown', () => window.taps++) }"
FITS = "body => body.scrollHeight <= body.clientHeight && body.scrollWidth <= body.clientWidth"


def type_in(page, label, text):
    sheet(page).get_by_label(label).tap()
    page.keyboard.type(text)


def test_holdem_for_money_takes_five_taps_and_the_same_again_takes_one(devices, live):
    ann = devices.open(live.host_link(HOST), SMALL_PHONE)
    ann.evaluate(COUNT_TAPS)
    type_in(ann, "Your name", "Ann")
    press(ann, "Hold'em")
    type_in(ann, "Blinds", "0.10/0.20")
    type_in(ann, "Buy-in", "25")
    assert sheet(ann).locator(".sheet-body").evaluate(FITS)
    expect_accessible(ann)
    press(ann, "Open the table")
    expect_no_sheet(ann)
    assert ann.evaluate("taps") == 5

    bob = devices.join("Bob", buy_in=20, device=SMALL_PHONE)
    expect(bob.get_by_text("Waiting for Ann to start.")).to_be_visible()
    expect_seats(ann, {"Ann": "$25.00", "Bob": "$20.00"})
    expect_accessible(ann)
    press(ann, "Start")
    table = live.client().wait(lambda it: it.view)
    assert sorted(seat["bet"] for seat in table.view["seats"]) == [1, 2]
    assert table.night["rules"]["unit_cents"] == 10

    press(ann, "Fold", "Menu", "Host tools", "End the night", "End the night")
    press(ann, "Next night", "Start it")
    expect(find(ann, "Same as last time")).to_contain_text("Hold'em · $0.10/$0.20 · $25.00")
    expect(bob.get_by_text("Ann is setting up the night.")).to_be_visible()
    assert sheet(ann).locator(".sheet-body").evaluate(FITS)
    expect_accessible(ann)
    ann.evaluate("taps = 0")
    press(ann, "Same as last time")
    expect_seats(bob, {"Ann": "$25.00"})
    assert ann.evaluate("taps") == 1


def test_wrong_stakes_are_explained_and_put_right_with_a_keyboard_alone(devices, live):
    ann = devices.open(live.host_link(HOST), {"viewport": {"width": 1440, "height": 900}})
    expect(ann.get_by_label("Your name")).to_be_focused()
    ann.keyboard.type("Ann")
    find(ann, "Other").press("Enter")
    expect(ann.get_by_label("Search games")).to_be_focused()
    ann.keyboard.type("razz\n")
    expect(find(ann, "Razz")).to_have_attribute("aria-pressed", "true")
    stakes = ann.get_by_label("Bets, least/most")
    stakes.press_sequentially("1/0,50\n")
    expect(alert(sheet(ann), "the smaller first")).to_be_visible()
    stakes.fill("0,50/1 €")
    expect_accessible(ann)
    stakes.press("Enter")
    expect_seats(ann, {"Ann": "€20.00"})
    rules = live.client().night["rules"]
    assert (rules["currency"], rules["defaults"]) == ("€", {"small_bet": 1, "big_bet": 2})
    press(ann, "Change setup")
    stakes.fill("0,10/0,20")
    stakes.press("Enter")
    expect_seats(ann, {"Ann": "€4.00"})
    press(ann, "Menu", "Table rules")
    sheet(ann).get_by_text("Card-room manners").click()
    expect(ann.get_by_label("Rabbit hunting")).to_be_visible()
    expect(ann.get_by_label("Straddles")).to_have_count(0)


def test_a_name_that_is_corrected_after_a_refusal_counts(devices, live):
    ann = devices.open(live.host_link(HOST), SMALL_PHONE)
    type_in(ann, "Your name", "Anm")
    press(ann, "Other…")
    ann.get_by_label("Search games").fill("guts")
    sheet(ann).locator('[data-game="guts"]').tap()
    press(ann, "Tournament", "Open the table")
    expect(alert(sheet(ann), "cannot be in a tournament")).to_be_visible()
    sheet(ann).get_by_label("Your name").fill("Ann")
    press(ann, "Cash game", "Open the table")
    expect_no_sheet(ann)
    expect_seats(ann, {"Ann": 100})
