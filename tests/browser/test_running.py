"""What every player can do during a night."""

from playwright.sync_api import expect

from tests.support import clients
from tests.support.browsing import (
    HOST,
    LAPTOP,
    alert,
    close_sheets,
    expect_no_sheet,
    expect_seats,
    find,
    open_game,
    press,
    set_options,
    sheet,
)
from tests.support.table import QUESTION, answer


def two_at_the_table(devices, live, buy_in=100):
    """Ann, who hosts and deals, and Bob on a phone."""
    [ann] = live.seat("Ann")
    return ann, devices.join("Bob", buy_in)


def test_table_rules_change_when_everyone_agrees(devices):
    ann, bob = devices.seat("Ann", "Bob")
    for reply in ("No", "Agree"):
        press(ann, "Menu", "Table rules")
        expect(ann.get_by_label("Maximum buy-in")).to_have_value("")
        ann.get_by_label("A white chip is worth").fill("0.29")
        ann.get_by_label("Maximum buy-in").fill("150")
        sheet(ann).get_by_text("Stakes and default options").click()
        set_options(ann, ante=2)
        press(ann, "Propose to the table")
        expect(ann.get_by_label("Notices")).to_contain_text("Waiting for Bob")
        expect(bob.get_by_label("Notices")).to_contain_text("$0.29")
        press(bob, reply)
        expect(ann.get_by_label("Notices")).to_be_empty()

    press(bob, "Menu", "Buy chips")
    expect(sheet(bob).get_by_label("Amount")).to_have_value("14.50")
    expect(sheet(bob)).to_contain_text("50 chips")
    press(ann, "Call a game")
    open_game(ann, "five-card-draw")
    expect(sheet(ann).locator("[name=ante]")).to_have_value("2")


def test_a_games_own_option_becomes_its_default_and_is_removed_again(devices, live):
    ann = devices.join("Ann", host=True)
    press(ann, "Menu", "More", "Games")
    open_game(ann, "five-card-draw")
    press(ann, "Options")
    set_options(ann, max_draw=2)
    press(ann, "Make these this game's defaults")
    watcher = live.client().wait(lambda seen: seen.night["rules"]["game_defaults"])
    assert watcher.night["rules"]["game_defaults"] == {"five-card-draw": {"max_draw": 2}}
    close_sheets(ann)
    press(ann, "Menu", "Table rules", "Remove")
    sheet(ann).get_by_text("Stakes and default options").click()
    set_options(ann, goal="low", ante=3)
    set_options(ann, goal="")
    press(ann, "Set the rules")
    expect_no_sheet(ann)
    rules = watcher.sync().night["rules"]
    assert (rules["defaults"], rules["game_defaults"]) == ({"ante": 3}, {})


def test_the_clock_plays_for_someone_who_does_not_and_money_is_then_fixed(devices, live):
    [ann] = live.seat("Ann")
    clients.agree([ann], clock=30, unit_cents=10)
    bob = devices.join("Bob")
    ann.do("call", game="five-card-draw")
    expect(bob.locator(QUESTION)).to_be_visible()
    live.skip(31)
    expect(bob.locator(QUESTION)).to_have_count(0)
    assert ann.sync().question
    press(bob, "Menu", "Table rules")
    expect(bob.get_by_role("combobox", name="Turn clock")).to_have_value("30")
    expect(bob.get_by_label("A white chip is worth")).to_be_disabled()


def test_someone_who_goes_broke_is_offered_more_chips(devices, live):
    ann, bob = two_at_the_table(devices, live, buy_in=1)
    live.stack("2c 3d 5h 7s 9c", "As Ad Ks Kd Qc")
    ann.do("call", game="five-card-stud")
    press(bob, "Buy more chips")
    sheet(bob).get_by_label("Amount").fill("30")
    press(bob, "Buy chips")
    expect_no_sheet(bob)
    ann.do("ready", pause=ann.sync().night["pause"]["id"], everyone=True)
    expect_seats(bob, {"Ann": 101, "Bob": 30})


def test_a_player_sits_out_comes_back_leaves_and_sits_down_again(devices, live):
    ann, bob = two_at_the_table(devices, live)
    press(bob, "Menu", "Sit out")
    ann.wait(lambda _: ann.night["phase"] == "waiting")
    press(bob, "Deal me back in")
    ann.wait(lambda _: ann.night["phase"] == "calling")
    press(bob, "Menu", "More", "Leave the table", "Leave")
    expect_seats(bob, {"Ann": 100})
    press(bob, "Sit down again")
    expect_seats(bob, {"Ann": 100, "Bob": 100})


def test_someone_who_leaves_during_a_hand_may_stay_after_all(devices, live):
    [ann] = live.seat("Ann")
    cat = live.client()
    cat.do("join", name="Cat", buy_in=100)
    bob = devices.join("Bob")
    ann.do("call", game="five-card-draw")
    expect(bob.locator("hg-table .own [data-card]")).to_have_count(5)
    press(bob, "Menu", "More", "Leave the table", "Leave")
    cat.wait(lambda _: any(person["leaving"] for person in cat.night["people"].values()))
    press(bob, "Menu", "More", "Stay after all")
    cat.wait(lambda _: not any(person["leaving"] for person in cat.night["people"].values()))


def test_a_late_arrival_watches_and_is_in_the_next_hand(devices, live):
    players = live.seat("Ann", "Bob")
    clients.deal(players, "five-card-stud")
    cat = devices.join("Cat")
    expect(cat.get_by_text("You are in from the next hand")).to_be_visible()
    clients.play_out(players)
    clients.deal(players, "five-card-stud")
    expect(cat.locator("hg-table .own [data-card]")).to_have_count(2)


def test_the_table_agrees_to_a_take_back_and_to_a_void(devices, live):
    ann, bob = two_at_the_table(devices, live)
    ann.do("call", game="five-card-draw")
    answer(bob, "bet", amount=5)
    press(bob, "Menu", "Ask the table", "Take back")
    ann.do("vote", vote=ann.wait(lambda _: ann.night["vote"]).night["vote"]["id"], yes=True)
    expect_seats(bob, {"Ann": 99, "Bob": 99})
    answer(bob, "bet", amount=2)
    press(
        bob,
        "Menu",
        "Ask the table",
        "Void this hand",
        "Withdraw",
        "Menu",
        "Ask the table",
        "Void this hand",
    )
    expect(find(bob, "Withdraw")).to_be_visible()
    ann.do("vote", vote=ann.sync().night["vote"]["id"], yes=True)
    expect_seats(bob, {"Ann": 100, "Bob": 100})
    press(bob, "Menu", "Past hands")
    expect(sheet(bob).locator(".tag")).to_have_text("void")


def test_folded_cards_are_shown_only_if_their_owner_likes(devices, live):
    ann, bob = two_at_the_table(devices, live)
    live.stack("2c 3d 5h 7s 9c")
    ann.do("call", game="five-card-draw")
    answer(bob, "fold", sure=True)

    def bobs_cards():
        return [card["card"] for card in ann.view["seats"][0]["cards"] if card["card"]]

    assert ann.sync() and bobs_cards() == []
    press(bob, "Show my cards")
    ann.wait(lambda _: bobs_cards())
    assert bobs_cards() == ["2c", "3d", "5h", "7s", "9c"]


def test_chat_stays_text_and_counts_what_is_unread(devices, live):
    ann, bob = two_at_the_table(devices, live)
    markup = "<img src=x onerror=alert(1)>"
    ann.do("chat", text=markup)
    press(bob, "Chat, 1 unread")
    expect(bob.get_by_role("log")).to_contain_text(markup)
    bob.get_by_label("Message", exact=True).fill("nice hand")
    ann.do("chat", text="well?")
    expect(bob.get_by_role("log")).to_contain_text("well?")
    close_sheets(bob)
    press(bob, "Chat", "Send")
    ann.wait(lambda _: ann.chat[-1]["text"] == "nice hand")


def test_on_a_laptop_one_can_chat_and_play_at_once(devices, live):
    [ann] = live.seat("Ann")
    bob = devices.join("Bob", device=LAPTOP)
    ann.do("call", game="five-card-draw")
    expect(bob.locator(QUESTION)).to_be_visible()
    press(bob, "Chat")
    bob.keyboard.type("fold? call? bet 5\n")
    expect(bob.get_by_role("log")).to_contain_text("fold? call? bet 5")
    answer(bob, "check")
    expect(bob.get_by_label("Message", exact=True)).to_be_visible()


def test_a_tv_shows_no_secrets_even_in_a_players_own_browser(devices, live):
    [ann] = live.seat("Ann")
    bob = devices.join("Bob", device=LAPTOP)
    live.stack("As Kd", "Qh Jc")
    press(bob, "Menu", "Show on a TV")
    with bob.context.expect_page() as opened:
        press(bob, "Or open the TV")
    tv = opened.value
    expect(tv.get_by_text("Scan to join")).to_be_visible()
    ann.do("call", game="five-card-stud")
    assert tv.url == live.link(HOST) + "#watch"
    expect(tv.locator('hg-table .seat [data-card="Kd"]')).to_be_visible()
    expect(bob.locator('hg-table .own [data-card="As"]')).to_be_visible()
    expect(tv.locator('[data-card="As"], [data-card="Qh"]')).to_have_count(0)


def test_with_live_odds_a_player_sees_their_own_chances(devices, live):
    [ann] = live.seat("Ann")
    clients.agree([ann], live_odds=True)
    bob = devices.join("Bob")
    live.stack("As Ks Qs Js Ts")
    ann.do("call", game="five-card-draw")
    expect(bob.locator('hg-table .seat[data-name="Bob"]')).to_contain_text("%")
    expect(bob.locator('hg-table .seat[data-name="Ann"]')).not_to_contain_text("%")


def test_what_happens_at_the_table_wipes_no_half_filled_form(devices, live):
    ann = devices.join("Ann", host=True)
    [bob] = live.seat("Bob")
    press(ann, "Call a game")
    open_game(ann, "seven-card-stud")
    press(ann, "Options")
    wild = sheet(ann).locator("[name=wild]")
    wild.press_sequentially("Jh J")
    live.seat("Cat", "Dan", "Eve", "Fay", "Gus", "Hal")
    bob.do("chat", text="hurry up")
    expect(ann.locator(".toast", has_text="hurry up")).to_be_visible()
    ann.keyboard.type("s")
    expect(alert(sheet(ann), "8 are in")).to_be_visible()
    expect(wild).to_have_value("Jh Js")
    expect(wild).to_be_focused()


def test_a_button_that_just_appeared_takes_no_tap(devices, live):
    [ann] = live.seat("Ann")
    bob = devices.open("about:blank", motion=True)
    bob.clock.install()
    bob.goto(live.link(HOST))
    bob.get_by_label("Your name").fill("Bob")
    press(bob, "Take a seat")
    expect_no_sheet(bob)
    bob.clock.pause_at(bob.evaluate("Date.now()") / 1000 + 2)
    ann.do("propose_rules", rules={**ann.night["rules"], "clock": 30})
    box = find(bob, "Agree").bounding_box()
    bob.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(find(bob, "Agree")).not_to_have_attribute("data-busy", "")
    assert ann.sync().night["vote"]
    bob.clock.run_for(400)
    bob.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    ann.wait(lambda _: ann.night["rules"]["clock"] == 30)
