"""A night with real cards and chips from one phone, and then its season and an import."""

from playwright.sync_api import expect

from tests.support.browsing import (
    alert,
    close_sheets,
    downloaded,
    expect_accessible,
    expect_no_sheet,
    find,
    press,
    set_up,
    sheet,
)


def save(page, button="Save", **fields):
    for label, value in fields.items():
        sheet(page).get_by_label(label.replace("_", " ")).first.fill(str(value))
    press(page, button)
    expect_no_sheet(page)


def test_a_ledger_night_is_counted_evened_up_settled_and_joins_the_season(devices, live, tmp_path):
    ann = devices.join("Ann", host=True)
    set_up(ann, "Just the ledger")
    for name in "ann", "Maximiliana Longname":
        press(ann, "Add a player")
        save(ann, "Add", Name=name)
    bob = devices.open()
    bob.get_by_label("Your name").fill("Bob")
    save(bob, "Join")
    press(bob, "Rebuy for Bob")
    save(bob, Amount=10)
    expect(ann.get_by_role("status").first).to_have_text("$70.00 is on the table.")
    press(ann, "Shared cost")
    save(ann, Amount=24, What_for="Pizza")

    press(ann, "Count Ann")
    for color, chips in {"White": 3, "Blue": 10, "Green": 8}.items():
        sheet(ann).get_by_label(color).fill(str(chips))
    expect(sheet(ann).get_by_label("Total")).to_have_value("50.75")
    expect_accessible(ann)
    save(ann)
    press(ann, "Count Maximiliana")
    save(ann, Total=18.5)
    press(bob, "Count Bob")
    save(bob, Total=0)
    expect(ann.locator(".format-screen")).to_contain_text("$0.75 less than was bought")
    expect_accessible(ann)
    assert ann.evaluate("document.documentElement.scrollWidth <= innerWidth")

    live.restart()
    expect(ann.locator(".dropped")).to_have_count(0)
    ann.reload()
    press(ann, "Spread it over all", "End the night", "End it")
    owed = sheet(ann).locator(".payments li")
    expect(owed).to_have_text(["Bob pays Ann$37.75", "Maximiliana Longname pays Ann$9.25"])
    owed.first.get_by_role("checkbox").check()
    expect(bob.locator("body")).to_contain_text("Settle up")
    expect_accessible(ann)

    press(ann, "Standings", "Import past nights")
    (file := tmp_path / "old.csv").write_text("Date;Annie;Bob\n01/02/2020;-5,50;5,50\n")
    sheet(ann).get_by_label("File").first.set_input_files(file)
    sheet(ann).get_by_label("day or the month first").select_option("dmy")
    with ann.expect_response("**/imports?*"):
        sheet(ann).get_by_label("Annie").first.select_option("Ann")
    expect_accessible(ann)
    press(ann, "Import")
    expect(sheet(ann).get_by_role("row", name="Ann 2")).to_contain_text("+$25.50")
    press(ann, "New season")
    sheet(ann).get_by_label("First day").fill("2021-01-01")
    press(ann, "Save")
    expect(sheet(ann).get_by_role("row", name="Ann 1")).to_contain_text("+$31.00")
    assert "Ann,1,1,3,,31.00" in downloaded(ann, "Standings as CSV")[1]
    press(ann, "Ann")
    expect(sheet(ann)).to_contain_text("place 1 of 3")
    expect_accessible(ann)
    close_sheets(ann)

    press(ann, "Next night")
    sheet(ann).locator(".sheet-foot button").last.click()
    expect(find(ann, "Same as last time")).to_be_visible()
    press(ann, "Close", "Ledger")
    expect(sheet(ann).locator(".payments li")).to_have_text(
        ["Maximiliana Longname pays AnnNight 1: $9.25$9.25"]
    )


def test_a_night_in_yen_is_corrected_part_paid_and_merged_from_the_page(devices, live):
    ann = devices.join("Ann", host=True, timezone_id="Asia/Tokyo")
    press(ann, "Menu", "Host tools")
    expect(sheet(ann)).to_contain_text("Asia/Tokyo")
    press(ann, "Change setup", "Just the ledger")
    save(ann, "Open the table", Currency="¥")
    press(ann, "Chip values")
    save(ann, Black=1000)
    for name in "Ann", "Bob", "Bobby":
        press(ann, "Add a player")
        save(ann, "Add", Name=name)
    press(ann, "Add a player")
    sheet(ann).get_by_label("Name").fill("bob")
    press(ann, "Add")
    expect(alert(sheet(ann), "Bob is already playing")).to_be_visible()
    close_sheets(ann)
    press(ann, "Menu", "Players", "Bobby", "Merge with another name")
    sheet(ann).get_by_label("Bobby is really").select_option(label="Bob")
    expect_accessible(ann)
    press(ann, "Merge")
    expect(ann.locator(".books li")).to_contain_text(["In ¥2,000", "In ¥4,000"])
    close_sheets(ann)

    press(ann, "Count Ann")
    save(ann, Black=5, Green=2)
    press(ann, "Recount Ann")
    expect(sheet(ann).get_by_label("Black")).to_have_value("5")
    save(ann)
    press(ann, "Count Bob")
    save(ann, Total=0)
    press(ann, "End the night", "End it", "Record part of a payment")
    sheet(ann).get_by_label("Paid so far").fill("1500")
    press(ann, "Save")
    owed = sheet(ann).locator(".payments li")
    expect(owed).to_have_text(["Bob paid Ann¥1,500", "Bob pays Ann¥2,500"])
    close_sheets(ann)
    press(ann, "Open it again", "Shared cost")
    for name in "Ann", "Bob":
        sheet(ann).get_by_role("switch", name=name).uncheck()
    sheet(ann).get_by_label("Amount").fill("101")
    press(ann, "Save")
    expect(alert(sheet(ann), "shared by somebody")).to_be_visible()
    for name in "Ann", "Bob":
        sheet(ann).get_by_role("switch", name=name).check()
    save(ann)
    press(ann, "End the night", "End it")
    expect(owed).to_have_text(["Bob paid Ann¥1,500", "Bob pays Ann¥2,550"])
    close_sheets(ann)

    press(ann, "Next night")
    sheet(ann).locator(".sheet-foot button").last.click()
    expect(find(ann, "Same as last time")).to_be_visible()
    press(ann, "Close", "Ledger")
    expect(owed).to_have_text(["Bob pays AnnNight 1: ¥2,550 left of ¥4,050¥2,550"])
    expect_accessible(ann)
    sheet(ann).get_by_label("Night", exact=True).select_option("1")
    expect(owed).to_have_count(2)
    owed.last.get_by_role("checkbox").check()
    expect(owed).to_have_text(["Bob paid Ann¥1,500", "Bob paid Ann¥2,550"])
    close_sheets(ann)
    press(ann, "Menu", "Players", "Bob", "Part from Bobby")
    expect(sheet(ann)).to_contain_text("Bobby")
    close_sheets(ann)
    press(ann, "Set up the night", "Same as last time", "Chip values")
    expect(sheet(ann).get_by_label("Black")).to_have_value("1000")
