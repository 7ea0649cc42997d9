import pytest

from homegame.group import RefusedError, Waits, limits
from homegame.group.money.standings import add_up, standings
from tests.support.room import Room, file_like


def test_the_maximum_buy_in_counts_the_whole_night_even_across_leaving():
    room = Room("Ann", "Bob", max_buy_in=150)
    room.send("Bob", "leave")
    with pytest.raises(RefusedError, match="150, which leaves 50"):
        room.send("Bob", "buy_in", amount=51)
    room.send("Bob", "buy_in", amount=50)
    assert (room.stacks["Bob"], room["Bob"]["you"]["can_buy"]) == (150, 0)


def test_chips_bought_during_a_hand_play_from_the_next():
    room = Room("Ann", "Bob")
    room.deal()
    room.send("Bob", "buy_in", amount=50)
    assert [seat["stack"] for seat in room[None]["view"]["seats"]] == [99, 99]
    room.fold_around()
    assert room.stacks == {"Ann": 101, "Bob": 149}


def test_a_late_arrival_watches_and_is_dealt_in_next_hand():
    room = Room("Ann", "Bob")
    room.deal()
    room.send("Cy", "join", name="Cy", buy_in=30)
    assert room["Cy"]["view"] == room[None]["view"]
    room.fold_around()
    room.move_on()
    room.deal()
    assert None not in room.cards("Cy", of="Cy")


def test_past_the_limit_of_players_a_buy_in_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS_A_NIGHT", 3)
    room = Room("Ann", "Bob", "Cy", "Zed")
    assert room.said[-1] == "Zed has no seat yet. At most 3 people can play in one night."
    room.send("Cy", "leave")
    assert (room["Zed"]["you"]["can_buy"], room["Cy"]["you"]["can_buy"] > 0) == (0, True)
    with pytest.raises(RefusedError, match="At most 3"):
        room.send("Zed", "buy_in", amount=1)


def test_a_correction_moves_the_stack_and_leaves_the_result():
    room = Room("Ann", "Bob")
    room.play_hand()
    room.send("Ann", "correct", person=room.id("Bob"), bought=10)
    assert [(row["bought"], row["net"]) for row in room.group.ledger()["rows"]] == [
        (100, 1),
        (10, -1),
    ]
    with pytest.raises(RefusedError, match="has lost 1"):
        room.send("Ann", "correct", person=room.id("Bob"), bought=0)


def test_chips_in_play_cannot_be_corrected_away():
    room = Room("Ann", "Bob")
    room.deal()
    with pytest.raises(RefusedError, match="playing those chips"):
        room.send("Ann", "correct", person=room.id("Bob"), bought=10)


def test_someone_sitting_out_neither_antes_nor_deals():
    room = Room("Ann", "Bob", "Cy")
    room.send("Bob", "sit_out")
    room.play_hand()
    assert (room.stacks, room.dealer) == ({"Ann": 101, "Bob": 100, "Cy": 99}, "Cy")


def test_a_player_with_no_chips_sits_out_until_they_rebuy():
    room = Room("Ann")
    room.send("Bob", "join", name="Bob", buy_in=1)
    while room.stacks["Bob"]:
        room.deal(ante=50)
        room.check_down()
        room.move_on()
    assert room.phase == "waiting"
    room.send("Bob", "buy_in", amount=5)
    assert room.phase == "calling"


def test_leaving_a_hand_and_closing_the_page_plays_it_safe_and_then_frees_the_seat():
    room = Room("Ann", "Bob", "Cy")
    room.deal()
    room.answer("Bob", "bet", amount=3)
    room.send("Cy", "leave")
    room.drop("Cy")
    room.tick()
    room.answer("Ann", "fold")
    room.move_on()
    assert room.names(room.table.seats) == ["Ann", "Bob"]
    assert room.stacks == {"Ann": 99, "Bob": 102, "Cy": 99}
    room.send("Cy", "sit")
    assert (room.names(room.table.seats), room.stacks["Cy"]) == (["Ann", "Bob", "Cy"], 99)


@pytest.mark.parametrize("when", ["calling", "called", "playing", "showdown"])
def test_the_deal_passes_to_the_left_of_a_dealer_who_leaves(when):
    room = Room("Ann", "Bob", "Cy", "Di")
    room.play_hand()
    steps = [
        ("calling", lambda: room.send("Bob", "call", game="five-card-draw")),
        ("called", room.move_on),
        ("playing", room.check_down),
        ("showdown", room.move_on),
    ]
    for phase, go_on in steps:
        if phase == when:
            room.send("Bob", "leave")
        if room.phase == phase and not (room.dealer == "Cy" and phase == "calling"):
            go_on()
    assert (room.phase, room.dealer) == ("calling", "Cy")


def test_the_deal_follows_the_seats_as_the_host_orders_them():
    room = Room("Ann", "Bob", "Cy")
    room.send("Ann", "order_seats", seats=[room.id(name) for name in ("Cy", "Bob", "Ann")])
    room.play_hand()
    assert room.dealer == "Cy"
    with pytest.raises(RefusedError, match="once each"):
        room.send("Ann", "order_seats", seats=[room.id("Ann")] * 3)


def test_a_night_for_money_seats_no_bots():
    room = Room("Ann")
    room.send("Ann", "add_bot")
    with pytest.raises(RefusedError, match="no bots"):
        room.propose("Ann", unit_cents=25)
    room.send("Ann", "remove", person=room.id("Ada Bot"))
    room.propose("Ann", unit_cents=25)
    assert room.stacks == {"Ann": 100}
    with pytest.raises(RefusedError, match="no bots"):
        room.send("Ann", "add_bot")


def test_a_newcomer_alone_is_asked_to_play_within_seconds_and_bots_deal_in_turn():
    room = Room("Ann")
    room.send("Ann", "add_bot")
    room.send("Ann", "add_bot")
    room.send("Ann", "call", game="five-card-draw")
    room.wait(10)
    assert room.waited_for == ["Ann"]
    room.answer("Ann", "fold")
    room.wait(120)
    if room.phase == "showdown":
        room.ready("Ann")
    room.wait(20)
    assert room.session.hands == 2
    assert room.dealer == "Ada Bot"


def test_a_broke_bot_rebuys_up_to_the_maximum_and_then_leaves():
    room = Room("Ann", chips=10_000, buy_in=2, max_buy_in=5, waits=Waits(called=0))
    room.send("Ann", "add_bot")
    room.deal(ante=1000)
    while len(room.table.seats) == 2:
        room.check_down()
        room.move_on()
        if room.phase == "calling":
            room.act_for()
    bought = [line for line in room.said if line.startswith("Ada Bot bought")]
    assert bought == ["Ada Bot bought 2.", "Ada Bot bought 2 more.", "Ada Bot bought 1 more."]
    assert room.stacks == {"Ann": 10_005, "Ada Bot": 0}


def test_in_the_last_round_everyone_deals_once_more():
    room = Room("Ann", "Bob", "Cy", waits=Waits(called=0))
    room.play_hand()
    room.send("Ann", "last_round")
    dealers = []
    while room.phase != "ended":
        dealers.append(room.dealer)
        room.play_hand()
    assert dealers == ["Bob", "Cy", "Ann"]
    assert room.ledgers[1]["hands"] == 4


def test_ending_the_night_lets_the_hand_finish():
    room = Room("Ann", "Bob")
    room.deal()
    room.send("Ann", "end_night")
    room.fold_around()
    room.move_on()
    assert [row["net"] for row in room.ledgers[1]["rows"]] == [1, -1]
    with pytest.raises(RefusedError, match="has ended"):
        room.send("Bob", "buy_in", amount=5)


def test_the_next_night_keeps_people_rules_games_and_standings_but_no_chips():
    room = Room("Ann", "Bob", unit_cents=25, max_buy_in=100)
    room.send("Bob", "save_game", name="Deuces", file=file_like("five-card-draw", wild="2"))
    for _ in range(2):
        room.play_hand()
        room.send("Ann", "end_night")
        room.send("Ann", "next_night")
        assert (room.stacks, room.table.seats) == ({}, ())
        room.send("Ann", "buy_in", amount=100)
        room.send("Bob", "buy_in", amount=100)
    night = room["Bob"]["night"]
    assert (night["number"], night["rules"]["max_buy_in"]) == (3, 100)
    assert [game["name"] for game in night["house_games"]] == ["Deuces"]
    assert [call["game"] for call in night["recent_calls"]] == ["five-card-draw"]
    table = standings(room.group, add_up(room.ledgers.values()))
    assert table["nights"] == 2
    assert [(r["name"], r["nights"], r["net"], r["money"]) for r in table["rows"]] == [
        ("Ann", 2, 2, "+$0.50"),
        ("Bob", 2, -2, "-$0.50"),
    ]


def test_a_night_for_money_tells_of_a_purchase_in_money():
    room = Room("Ann", "Bob", unit_cents=10)
    room.send("Bob", "buy_in", amount=55)
    assert room.said[-1] == "Bob bought $5.50 more."
    room.send("Cy", "join", name="Cy", buy_in=200)
    assert room.said[-1] == "Cy bought in for $20.00."
