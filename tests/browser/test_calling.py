"""Dealer's choice: finding a game, setting its options, and adding a twist."""

import pytest
from playwright.sync_api import expect

from homegame.games import Catalog, twists
from homegame.group import Waits
from tests.support.browsing import (
    alert,
    call_game,
    close_sheets,
    expect_accessible,
    expect_no_sheet,
    find,
    open_game,
    press,
    set_options,
    sheet,
)

READING_TIME = pytest.mark.parametrize("live", [{"waits": Waits(bot=0, called=600)}], indirect=True)


def listed(page):
    return sheet(page).locator("[data-game]")


def test_games_are_found_by_family_by_search_and_by_surprise(devices, live):
    catalog = Catalog()
    games = [catalog.find(id) for id in catalog.ids()]
    ann = devices.join("Ann", host=True)
    live.seat("Bob")
    press(ann, "Call a game")
    expect(listed(ann)).to_have_count(len(games))

    queen = catalog.find("follow-the-queen")
    ann.get_by_label("Search games").fill("QUEEN, follow")
    expect(listed(ann).first).to_contain_text(queen.name)
    expect(listed(ann).first).to_contain_text(queen.summary)
    ann.get_by_label("Search games").fill("zzzz")
    expect(sheet(ann)).to_contain_text("No game matches")

    family = [game.name for game in games if game.family == queen.family]
    ann.get_by_label("Search games").fill("")
    ann.get_by_label("Kind of game").select_option(queen.family)
    expect(listed(ann)).to_have_count(len(family))
    press(ann, "Surprise me")
    expect(find(ann, "How it plays")).to_be_visible()
    assert sheet(ann).get_attribute("aria-label") in family
    expect(sheet(ann)).to_contain_text("With two players it usually takes")


def test_options_change_the_rules_shown_and_the_game_dealt(devices, live):
    ann = devices.join("Ann", host=True)
    [bob] = live.seat("Bob")
    press(ann, "Call a game")
    open_game(ann, "five-card-draw")
    press(ann, "Options")
    set_options(ann, small_bet=9)
    expect(alert(sheet(ann), "bet")).to_be_visible()
    expect(find(ann, "Call")).to_be_disabled()

    # A split goal takes no ace rule, so the one set earlier must not block the call.
    set_options(ann, small_bet=2, aces="low", wild="2", goal="high-low")
    expect(sheet(ann).locator("[name=aces]")).to_have_count(0)
    press(ann, "How it plays")
    options = {"small_bet": 2, "wild": "2", "goal": "high-low"}
    rules = Catalog().find("five-card-draw").call(options).explain()
    expect(sheet(ann).locator("details li")).to_have_text(rules)
    press(ann, "Call")
    expect_no_sheet(ann)
    assert bob.sync().night["call"]["options"] == options


def test_every_kind_of_option_in_the_catalog_has_a_control(devices, live):
    catalog = Catalog()
    examples = {
        (field["kind"], type(field["value"])): (id, field)
        for id in catalog.ids()
        for field in catalog.find(id).form()
    }
    ann = devices.join("Ann", host=True)
    live.seat("Bob")
    press(ann, "Call a game")
    for id, field in examples.values():
        open_game(ann, id)
        press(ann, "Options")
        expect(sheet(ann).locator(f'[name="{field["name"]}"]')).to_be_editable()
        expect(find(ann, "Call")).to_be_enabled()
        press(ann, "Close")


def test_the_deal_moves_on_and_the_last_call_is_one_tap_away(devices, live):
    [ann] = live.seat("Ann")
    bob = devices.join("Bob")
    press(bob, "Browse games")
    open_game(bob, "anaconda")
    expect(find(bob, "Call it on your deal")).to_be_disabled()
    close_sheets(bob)

    ann.do("call", game="five-card-stud", options={"ante": 2})
    ann.do("propose_void", hand=ann.state["hand"]["key"])
    press(bob, "Agree")
    expect(bob).to_have_title(f"● Your deal · {ann.night['name']} · homegame")
    press(bob, "Call a game")
    expect(listed(bob).first).to_contain_text("Ante: 2")
    close_sheets(bob)
    press(bob, "Same again", "Call Five-Card Stud")
    expect_no_sheet(bob)
    assert ann.sync().night["call"]["options"] == {"ante": 2}


@pytest.mark.parametrize(
    ("remedy", "playing"), [("Call with two decks", 8), ("Call, some sit out", 7)]
)
def test_a_game_that_cannot_seat_the_table_says_what_to_do(devices, live, remedy, playing):
    ann = devices.join("Ann", host=True)
    bob, *_ = live.seat("Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal")
    press(ann, "Call a game")
    expect(ann.locator('[data-game="seven-card-stud"]')).to_contain_text("seats 7")
    open_game(ann, "seven-card-stud")
    expect(alert(sheet(ann), "seats 7, and 8 are in")).to_be_visible()
    press(ann, remedy)
    expect_no_sheet(ann)
    assert sum(seat["status"] == "in" for seat in bob.sync().view["seats"]) == playing


@READING_TIME
def test_everyone_reads_the_call_and_may_be_dealt_out(devices, live):
    ann, bob = devices.seat("Ann", "Bob")
    [cat] = live.seat("Cat")
    call_game(ann, "anaconda")
    expect(bob.get_by_label("The game called")).to_contain_text("Anaconda")
    press(ann, "Change game")
    call_game(ann, "cribbage")
    rules = Catalog().find("cribbage").call().explain()
    expect(bob.get_by_label("The game called").locator("details li")).to_have_text(rules)
    press(bob, "Deal me out")
    expect(ann.get_by_label("The game called")).to_contain_text("Sitting this one out: Bob")
    press(ann, "Go on now")
    cat.wait(lambda _: cat.view)
    assert [seat["name"] for seat in cat.view["seats"] if seat["cards"]] == ["Cat", "Ann"]


def test_the_list_knows_usual_names_filters_and_the_groups_favorites(devices, live):
    ann, bob = devices.seat("Ann", "Bob")
    press(ann, "Call a game")
    ann.get_by_label("Search games").fill("plo")
    expect(listed(ann).first).to_have_attribute("data-game", "omaha")
    ann.get_by_label("Search games").fill("")
    press(ann, "Wild cards", "Split pot")
    expect(ann.locator('[data-game="baseball"]')).to_be_visible()
    expect(ann.locator('[data-game="dr-pepper"], [data-game="omaha-eight"]')).to_have_count(0)
    expect_accessible(ann)
    open_game(ann, "baseball")
    ann.get_by_label("A favorite").check()
    press(bob, "Browse games")
    expect(bob.locator('[data-key="Favorites"] [data-game]')).to_contain_text(["Baseball"])


@READING_TIME
def test_a_twist_is_three_taps_and_is_not_saved(devices, live):
    twist = next(twist for twist in twists() if twist["id"] == "low-hole-wild")
    ann = devices.join("Ann", host=True)
    [bob] = live.seat("Bob")
    press(ann, "Call a game", "Seven-Card Stud", twist["label"], "Call")
    card = ann.get_by_label("The game called")
    expect(card.locator(".rules-card > p")).to_have_text("Seven-Card Stud, except:")
    expect(card.locator(".rules-card > ul > li")).to_have_count(1)
    assert twist["help"] in " ".join(bob.sync().night["call"]["rules"])
    assert bob.night["house_games"] == []

    press(ann, "Change game", "Call a game")
    open_game(ann, "five-card-draw")
    press(ann, "Wild cards", "2", "One-eyed jacks", "king of hearts")
    expect_accessible(ann)
    press(ann, "Done", "Call")
    expect_no_sheet(ann)
    assert bob.sync().night["call"]["options"] == {"wild": "2 Js Jh Kh"}
