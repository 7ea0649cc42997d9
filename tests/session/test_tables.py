"""A cash night at several tables, by the rulebook's section on them."""

import pytest

from homegame.group import RefusedError
from homegame.session.ledger import chart
from tests.support.room import DRAW, essence
from tests.support.several_tables import HOLDEM, cash


@pytest.fixture
def room():
    """A and B are in a hand at one table, and C and D at another."""
    room = cash(4, size=3)
    assert room.seating == {"1": "AB", "2": "DC"}
    for dealer, other in "AB", "DC":
        room.send(dealer, "call", game=DRAW)
        room.send(other, "ready", pause=room[other]["night"]["pause"]["id"])
    return room


def in_play(players, size):
    """Hold'em, with a hand dealt at every table."""
    room = cash(players, size, **HOLDEM)
    room.send("A", "start")
    room.deal_all()
    return room


def test_a_whole_hand_at_one_table_sends_the_other_nothing_and_a_restart_finds_both(room):
    assert [room[name]["hand"]["number"] for name in "BC"] == [1, 2]
    heard = len(room["B"].messages)
    room.answer("C", "bet", amount=5)
    assert essence(room.loaded()) == essence(room.group)
    room.play("2")
    assert len(room["B"].messages) == heard
    assert room.stacks == {"A": 100, "B": 100, "C": 101, "D": 99}
    assert [room.session.is_over(number) for number in (1, 2, 3)] == [False, True, False]
    room.play("1")
    assert room["B"]["night"]["people"][room.id("C")]["stack"] == 101


def test_the_chart_leaves_a_player_as_they_were_during_other_tables_hands(room):
    room.play("2")
    room.play("1")
    drawn = chart(room.group.ledger(), (room.records[n]["summary"] for n in (1, 2)))
    nets = {it["name"]: it["net"] for it in drawn["series"]}
    assert nets == {"A": [1, 1], "B": [-1, -1], "C": [None, -1], "D": [None, 1]}


def test_a_void_is_its_own_tables_business(room):
    room.send("D", "propose_void", hand=room["D"]["hand"]["key"])
    with pytest.raises(RefusedError, match="vote"):
        room.answer("C", "check")
    assert room["B"]["night"]["vote"] is None
    room.answer("B", "check")
    room.send("C", "vote", vote=room["C"]["night"]["vote"]["id"], yes=True)
    assert [room[name]["night"]["phase"] for name in "BC"] == ["playing", "calling"]
    assert ["void" in room[name].chat[-1]["text"] for name in "BC"] == [False, True]


def test_new_rules_take_a_yes_from_every_table_and_hold_from_each_ones_next_hand(room):
    room.propose("A", clock=30)
    room.vote("B", "D")
    assert room.names(room["B"]["night"]["vote"]["waiting"]) == ["C"]
    room.vote("C")
    room.play("1")
    assert [room[name]["night"]["in_force"]["clock"] for name in "BC"] == [30, None]
    assert (room["C"]["waiting"][0]["deadline"], room["C"]["night"]["next_rules"]["clock"]) == (
        None,
        30,
    )
    room.play("2")
    assert room["C"]["night"]["in_force"]["clock"] == 30


def test_the_host_moves_for_a_player_at_another_table_and_the_night_waits_for_every_hand(room):
    [wait] = room["C"]["waiting"]
    room.send("A", "act_for", person=wait["person"], ask=wait["ask"])
    room.send("A", "end_night")
    room.play("1")
    assert room["B"]["night"]["waits_for"] == "last_round"
    with pytest.raises(RefusedError, match="other tables"):
        room.send("B", "call", game=DRAW)
    room.play("2")
    assert [room[name]["night"]["phase"] for name in "BC"] == ["ended", "ended"]
    room.send("A", "next_night")
    assert list(room.loaded().session.tables) == ["1"]
    room.send("A", "back_to_last_night", night=1)
    assert room.loaded() == room.group and len(room.session.tables) == 2


def test_in_the_last_round_a_quick_table_uses_up_no_deal_of_a_slow_one():
    room = in_play(5, size=3)
    room.send("A", "last_round")
    for table, hands in ("2", 3), ("1", 4):
        for _ in range(hands):
            assert not room.session.ended
            room.deal_all()
            room.play(table)
    assert (room.phase, room.session.hands) == ("ended", 7)


def test_a_watcher_sees_no_card_and_is_brought_back_for_their_turn(room):
    room["A"].feed.watch(room.group, "2")
    room.answer("C", "check")
    assert (room["A"]["night"]["table"], room["A"]["you"]["table"]) == ("2", "1")
    assert set(room.cards("A", of="C") + room.cards("A", of="D")) == {None}
    room.answer("B", "check")
    assert room["A"]["night"]["table"] == "1" and room["A"]["view"]["questions"]


def test_the_eleventh_opens_a_table_and_after_the_hand_volunteers_and_then_the_latest_move():
    room = in_play(10, size=None)
    room.send("B", "prefer", will_move=True)
    room.join("K")
    assert room.seating == {"1": "ABCDEFGHIJ", "2": "K"}
    assert room["K"]["night"]["waits_for"] == "players"
    room.play("1", put_away=False)
    stacks = room.stacks
    room.move_on()
    assert (room.seating, room.stacks) == ({"1": "ACDEFG", "2": "KBJIH"}, stacks)
    assert room["B"].chat[-1]["text"] == "B, J, I and H move to table 2."
    assert (room["B"]["you"]["moved"], room["B"]["night"]["table"]) == (True, "2")
    room.deal_all()
    assert [it.hand.sitting_out for it in room.session.tables.values()] == [(), ()]


def test_each_table_gives_its_share_to_a_new_one_without_waiting_for_the_others():
    room = in_play(12, size=6)
    room.join("M")
    room.play("2")
    assert [*map(len, room.seating.values())] == [6, 5, 2]
    room.play("1")
    assert room.sizes == [5, 4, 4]


def test_players_are_moved_at_three_apart_and_tables_merge_with_a_seat_to_spare():
    room, seen = cash(14, size=7), []
    for _ in range(8):
        room.send(room.seating["2"][0], "leave")
        seen.append(room.sizes)
    assert seen == [[7, 6], [7, 5], [6, 5], [6, 4], [5, 4], [5, 3], [4, 3], [6]]


def test_a_player_who_is_alone_gets_company_or_joins_the_others():
    room = cash(5, size=3)
    room.send(room.seating["2"][0], "leave")
    assert room.sizes == [2, 2]
    room.send(room.seating["2"][0], "leave")
    assert room.sizes == [3]


def test_nine_who_like_stud_play_at_two_from_the_end_of_the_hand():
    room = in_play(9, size=None)
    with pytest.raises(RefusedError, match="Only the host"):
        room.send("B", "set_tables", size=7)
    room.send("A", "set_tables", size=7)
    room.send("B", "chat", text="Stud!")
    room.play("1")
    assert (room.sizes, room.said.count("Table 2 opens.")) == ([5, 4], 1)


def test_a_request_is_granted_while_the_tables_stay_within_two_and_otherwise_waits():
    room = cash(8, size=7)
    for name in "BC":
        room.send(name, "move_to", table="2")
    assert (room.seating["1"], room["C"]["you"]["wants"]) == ("ACD", "2")
    room.send("H", "move_to", table="1")
    assert (room.seating["1"], room["C"]["you"]["wants"]) == ("ADH", None)


def test_a_swap_between_full_tables_waits_for_both_hands_and_costs_no_blind():
    room = in_play(8, size=4)
    other = room.seating["2"][0]
    room.send("B", "swap", other=room.id(other))
    room.send(other, "swap", other=room.id("B"), yes=False)
    assert room["B"]["you"]["swap"] is None
    room.send("B", "swap", other=room.id(other))
    assert room.names(room[other]["you"]["swap_asks"]) == ["B"]
    room.send(other, "swap", other=room.id("B"))
    for _ in range(4):
        room.play("1")
        room.deal_all()
        assert room.table.seat_in_hand(room.id("B")) is None
    room.play("2")
    assert (room.seating["1"][-1], room.seating["2"][-1], room.player("B").owes) == (other, "B", "")


def test_a_player_who_is_moved_still_owes_what_they_owed():
    room = in_play(4, size=5)
    room.join("EF")
    assert room.player("E").owes == "big"
    room.play("1")
    room.deal_all()
    second = room.session.tables["2"]
    assert (room.seating["2"], room.player("E").owes) == ("FED", "big")
    assert second.seat_in_hand(room.id("E")) is None


def test_with_one_table_only_the_first_who_is_here_takes_a_seat_that_comes_free():
    room = cash(3, size=3)
    room.send("A", "set_tables", one_table=True)
    room.join("DEFG")
    assert room.said[-1] == "Every seat is taken, so G is fourth on the waiting list."
    room.drop("D")
    room.send("E", "leave")
    room.send("B", "leave")
    assert room.seating == {"1": "ACF"}
    assert room.names(room["G"]["night"]["seating"]["waiting_list"]) == ["D", "G"]
    room.send("A", "set_tables", one_table=False)
    assert room.sizes == [2, 2]
    with pytest.raises(RefusedError, match="4 are seated"):
        room.send("A", "set_tables", one_table=True)


def test_an_absent_dealer_repeats_their_own_tables_call(room):
    room.play("1")
    room.play("2")
    room.send("B", "call", game="razz")
    [wait] = room["C"]["waiting"]
    room.send("A", "act_for", person=wait["person"], ask=wait["ask"])
    assert room["C"]["night"]["call"]["game"] == DRAW


def test_tables_that_are_never_all_between_hands_still_get_checkpoints():
    room = in_play(12, size=6)
    while not room.checkpoint.get("turns"):
        room.play("2")
        room.deal_all()
    assert len(room.entries) < 200 and room.checkpoint["turns"]["1"]
    assert essence(room.loaded()) == essence(room.group)


def test_the_host_withdraws_a_void_asked_for_at_another_table(room):
    room.send("A", "propose_void", hand=room["C"]["hand"]["key"])
    room.send("A", "vote", vote=room["C"]["night"]["vote"]["id"], yes=False)
    assert room["C"]["night"]["vote"] is None


def test_a_table_where_all_are_offline_can_be_moved_on_by_a_player_at_another(room):
    room.drop("C", "D")
    [wait] = room["C"]["waiting"]
    with pytest.raises(RefusedError, match="30 seconds"):
        room.send("B", "act_for", person=wait["person"], ask=wait["ask"])
    room.now += 61
    room.send("B", "act_for", person=wait["person"], ask=wait["ask"])
    assert room["C"]["waiting"][0]["person"] != wait["person"]
    room.propose("B", clock=30)
    room.vote("A")
    room.join("E", chips=None)
    with pytest.raises(RefusedError, match="Take a seat"):
        room.send("E", "sit_out", person=room.id("C"))
    for name in "CD":
        room.send("B", "sit_out", person=room.id(name))
    assert (room.open_vote, room.session.next_rules.clock) == (None, 30)


def test_nobody_is_dealt_out_for_a_swap_with_someone_who_is_leaving():
    room = in_play(8, size=4)
    other = room.seating["2"][0]
    room.send("B", "swap", other=room.id(other))
    room.send(other, "swap", other=room.id("B"))
    browser = room["B"]
    room.send(other, "leave")
    assert browser["night"]["people"][room.id(other)]["leaving"]
    room.play("1")
    room.deal_all()
    assert room.table.seat_in_hand(room.id("B")) is not None
    room.play("2")
    assert browser["you"]["swap"] is None


def test_whoever_is_watching_another_table_is_brought_back_when_the_night_ends(room):
    room.send("A", "end_night")
    room.play("1")
    room["B"].feed.watch(room.group, "2")
    room.play("2")
    assert (room["B"]["night"]["phase"], room["B"]["night"]["table"]) == ("ended", "1")


def test_a_newcomer_is_told_before_buying_in_that_the_night_is_full(monkeypatch):
    monkeypatch.setattr("homegame.table.limits.PLAYERS_A_NIGHT", 5)
    room = cash(4, size=3)
    assert not room["F"]["night"]["seating"]["full"]
    room.join("E")
    room.send("E", "leave")
    assert room["F"]["night"]["seating"]["full"]
