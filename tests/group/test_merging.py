"""Two people who are one are merged everywhere, and can be parted again."""

import pytest

from homegame.group import RefusedError
from homegame.group.money.standings import Totals, standings
from homegame.group.people.renaming import renamed_hand
from homegame.group.views.history import tell_hand
from tests.support.money import count, finished, id_of, lines, nets, night, record, settled
from tests.support.room import Room

STRUCTURE = {"buy_in": 1000, "stack": 1000, "levels": [{"small": 5, "big": 10, "minutes": 10}]}


def merge(room, name, into):
    room.send("Ann", "merge_people", person=id_of(room, name), into=id_of(room, into))


def part(room):
    room.send("Ann", "part_people", merged=list(room.group.merges)[-1])


def test_two_names_on_one_night_have_one_stack_and_one_share_of_a_cost():
    room = night(Ann=2000, Bob=2000, Bobby=1000)
    record(room, "cost", "Ann", 600)
    merge(room, "Bobby", "Bob")
    count(room, Ann=4500, Bob=500)
    room.send("Ann", "end_night")
    assert nets(room) == {"Ann": 2500, "Bob": -2500}
    assert lines(settled(room)["payments"]) == [("Bob", "Ann", 2800, False)]
    assert [row["nights"] for row in standings(room.group, Totals())["rows"]] == [1, 1]
    assert [it["name"] for it in room["Bob"]["night"]["people"].values()] == ["Ann", "Bob"]
    assert room.loaded().merges == room.group.merges


def test_debts_follow_a_merge_and_parting_leaves_what_never_merging_would():
    room = finished(Ann=3000, Bob=-1000, Bobby=-2000)
    room.send("Ann", "next_night")
    finished(room, Ann=100, Bob=400, Bobby=-500)
    before = settled(room), settled(room, 1), room["Bob"]["night"]["people"]
    merge(room, "Bobby", "Bob")
    assert lines(settled(room)["carried"]) == [("Bob", "Ann", 3000, False)]
    assert lines(settled(room)["payments"]) == [("Bob", "Ann", 100, False)]
    assert lines(settled(room, 1)["payments"]) == [("Bob", "Ann", 3000, False)]
    part(room)
    assert (settled(room), settled(room, 1), room["Bob"]["night"]["people"]) == before


def test_a_merge_taken_back_after_its_night_gives_each_their_own_result():
    room = finished(Ann=3000, Bob=-1000, Bobby=-2000)
    merge(room, "Bobby", "Bob")
    room.send("Ann", "next_night")
    part(room)
    assert [row["net"] for row in settled(room, 1)["rows"]] == [3000, -1000, -2000]
    assert lines(settled(room)["carried"]) == [
        ("Bob", "Ann", 3000, False),
        ("Bobby", "Bob", 2000, False),
    ]


def test_the_phone_and_seat_in_use_go_on_under_the_name_that_is_kept():
    room = Room("Ann", "Bob")
    room.play_hand()
    old = room.id("Bob")
    room.send("Bob", "leave")
    room.drop("Bob")
    room.send("New phone", "join", name="Bobby", buy_in=50)
    new = room.id("Bobby")
    merge(room, "Bobby", "Bob")
    assert room["New phone"]["you"]["person"] == new == room.id("Bob")
    assert room["Bob"]["you"]["person"] is None
    assert [row["bought"] for row in settled(room)["rows"] if row["name"] == "Bob"] == [150]
    with pytest.raises(RefusedError, match="merged"):
        room.send("Ann", "give_back", person=old, code="c0de" * 8)
    part(room)
    assert (room["Bob"]["you"]["person"], room.id("Bob"), room.id("Bobby")) == (old, old, new)


def test_merging_shows_nobody_the_others_cards():
    room = Room("Ann", "Bob", "Cy")
    room.send("Ann", "sit_out")
    room.deal()
    with pytest.raises(RefusedError, match="in this hand"):
        merge(room, "Bob", "Ann")
    room.fold_around()
    room.move_on()
    before = tell_hand(room.records[1], room.group, room.actor("Ann"))
    merge(room, "Bob", "Ann")
    after = tell_hand(renamed_hand(room.group, room.records[1]), room.group, room.actor("Ann"))
    assert before["seat"] is after["seat"] is None
    assert "Ann" in after["names"] and room.names(room.table.seats) == ["Ann", "Cy"]


def test_only_the_host_merges_and_a_merged_name_finds_the_one_that_was_kept():
    room = finished(Ann=0, Bob=0, Bobby=0)
    with pytest.raises(RefusedError, match="Only the host"):
        room.send("Bob", "merge_people", person=id_of(room, "Bobby"), into=id_of(room, "Bob"))
    with pytest.raises(RefusedError, match="two different"):
        merge(room, "Bob", "Bob")
    merge(room, "Bobby", "Bob")
    room.send("Ann", "next_night")
    assert nets(night(room, Bobby=500)) == {"Bob": -500}


def test_parting_two_who_had_one_count_opens_the_night_again():
    room = night(Ann=2000, Bob=2000, Bobby=1000)
    merge(room, "Bobby", "Bob")
    count(room, Ann=4500, Bob=500)
    room.send("Ann", "end_night")
    part(room)
    assert (room.phase, room.names(room.session.format.playing)) == ("waiting", ["Bobby"])


def test_a_tournaments_entrant_keeps_their_entry_and_two_entrants_wait_for_its_end():
    room = Room("Ann", "Bob")
    room.send("Ann", "choose_format", kind="tournament-clock", settings=STRUCTURE)
    for name in "Ann", "Bobby", "Cy":
        room.send("Ann", "add_person", name=name, buy_in=1000)
    entrant = room.id("Bobby")
    with pytest.raises(RefusedError, match="entered in this tournament"):
        merge(room, "Cy", "Bobby")
    merge(room, "Bobby", "Bob")
    assert room.id("Bob") == entrant and entrant not in room.group.merges


def test_someone_whom_the_host_typed_in_under_another_name_stays_on_their_phone():
    room = night(Ann=2000, Bobby=2000)
    bob, bobby = room.id("Bob"), room.id("Bobby")
    merge(room, "Bobby", "Bob")
    assert room["Bob"]["you"]["person"] == room.id("Bob") == bobby
    part(room)
    assert room["Bob"]["you"]["person"] == room.id("Bob") == bob
    assert not room.person("Bobby").has_device


def test_parting_someone_who_was_removed_does_not_let_their_old_phone_in():
    room = finished(Room("Ann", "Bob", "Bobby"), Ann=100, Bob=-50, Bobby=-50)
    merge(room, "Bobby", "Bob")
    room.send("Ann", "remove", person=room.id("Bob"))
    part(room)
    assert [room[device]["you"]["person"] for device in ("Bob", "Bobby")] == [None, None]


def test_going_back_a_night_seats_nobody_who_has_been_merged_since_and_is_not_paused():
    room = Room("Ann", "Bob", "Bobby")
    room.play_hand()
    room.send("Ann", "end_night")
    room.send("Ann", "next_night")
    merge(room, "Bobby", "Bob")
    room.send("Ann", "pause")
    room.send("Ann", "back_to_last_night", night=1)
    seen = room[None]["night"]
    assert (seen["seats"], seen["paused"]) == (list(seen["people"]), None)
