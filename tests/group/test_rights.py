"""Who may take over as host, what an acting host may do, and who may look in."""

import ast
import inspect

import pytest

from homegame.group import RefusedError, limits
from homegame.group.handlers import FROM_BROWSERS
from homegame.group.people import rights
from tests.support.room import CODE, Room

LEVELS = [{"minutes": 20, "small": 25, "big": 50}] * 2
TERMS = {"buy_in": 1000, "stack": 5000, "levels": LEVELS}


def refused(room, device, type, words, **fields):
    with pytest.raises(RefusedError, match=words):
        room.send(device, type, **fields)


def host_leaves(room):
    room.drop("Ann")
    room.now += limits.HOST_GONE_SECONDS


def tournament():
    room = Room("Ann", "Bob", "Cy")
    room.send("Ann", "choose_format", kind="tournament-clock", settings=TERMS | {"late_until": 1})
    for name in "Ann", "Bob", "Cy":
        room.send(name, "buy_in", amount=5000)
    room.send("Ann", "start")
    return room


def real_chips():
    """An ended night on which Bob lost $10 to Cy."""
    room = Room("Ann", "Bob", "Cy")
    room.send("Ann", "choose_format", kind="ledger")
    for name, cents in ("Ann", 2000), ("Bob", 1000), ("Cy", 3000):
        room.send(name, "buy_in", amount=2000)
        room.send(name, "record", kind="cash-out", person=room.id(name), cents=cents)
    room.send("Ann", "end_night")
    return room


def test_a_stranger_cannot_take_over_a_tournament_even_by_entering_it():
    room = tournament()
    host_leaves(room)
    room.send("Eve", "join", name="Eve")
    refused(room, "Eve", "take_host", "has been playing")
    room.send("Eve", "buy_in", amount=5000)
    refused(room, "Eve", "take_host", "has been playing")
    assert [room[name]["you"]["can_take_over"] for name in ("Eve", "Bob")] == [False, True]
    room.send("Bob", "take_host")
    assert room["Bob"]["you"]["host"]


def test_a_newcomer_cannot_take_over_between_nights_or_before_the_next_has_begun():
    room = real_chips()
    host_leaves(room)
    room.send("Eve", "join", name="Eve")
    refused(room, "Eve", "take_host", "has been playing")
    room.send("Ann", "next_night")
    host_leaves(room)
    room.send("Eve", "buy_in", amount=100)
    refused(room, "Eve", "take_host", "has been playing")


def test_a_newcomer_changes_only_their_own_entries():
    room = real_chips()
    room.send("Ann", "reopen")
    host_leaves(room)
    room.send("Eve", "join", name="Eve", buy_in=500)
    first, *_, own = room.session.format.entries
    refused(room, "Eve", "strike", "You are new here", entry=first.id)
    room.send("Eve", "strike", entry=own.id)
    assert own not in room.session.format.entries


def test_the_first_players_of_a_group_can_go_on_without_a_host_whom_they_never_met():
    room = Room("Ann")
    room.drop("Ann")
    room.send("Bob", "join", name="Bob", buy_in=100)
    room.now += limits.HOST_GONE_SECONDS
    room.send("Bob", "take_host")
    assert room["Bob"]["you"]["host"]


def test_taking_over_gives_no_power_over_earlier_nights_or_over_the_host():
    room = real_chips()
    ledger, ann = room.group.ledger(), room.id("Ann")
    room.send("Dee", "join", name="Dee")
    host_leaves(room)
    room.send("Bob", "take_host")
    room.send("Eve", "join", name="Ann", returning=True)
    [request] = room.group.requests
    for type, fields in {
        "reopen": {},
        "remove": {"person": ann},
        "give_back": {"person": ann, "code": CODE},
        "set_pin": {"person": ann, "pin": "2580"},
        "admit": {"request": request},
        "rename": {"person": room.id("Cy"), "name": "Sy"},
        "merge_people": {"person": room.id("Cy"), "into": room.id("Bob")},
        "save_season": {"name": "Mine"},
        "undo_import": {"number": 1},
        "replace_link": {},
    }.items():
        refused(room, "Bob", type, "up to Ann", **fields)
    room.send("Bob", "hand_over", person=room.id("Dee"))
    debt = {"night": 1, "payer": room.id("Bob"), "payee": room.id("Cy"), "cents": 1000}
    refused(room, "Dee", "mark_paid", "one of the two", **debt)
    assert room.group.ledger() == ledger
    room.send("Dee", "next_night")
    room.send("Dee", "choose_format", kind="ledger")
    refused(room, "Dee", "remove", "up to Ann", person=ann)
    refused(room, "Dee", "mark_paid", "one of the two", **debt)
    refused(room, "Dee", "back_to_last_night", "up to Ann", night=1)


def test_the_host_can_undo_all_that_an_acting_host_did():
    room = tournament()
    before = room[None]["night"]["format"]["entries"]
    host_leaves(room)
    room.send("Bob", "take_host")
    room.send("Bob", "set_clock", played=1300)
    for name in "Ann", "Cy":
        room.send("Bob", "knock_out", person=room.id(name))
    room.send("Bob", "remove", person=room.id("Cy"))
    room.send("Bob", "end_night")
    room.send("Bob", "next_night")
    room.send("Bob", "end_night")
    room.send("Bob", "next_night")
    room.send("Bob", "choose_format", kind="ledger")
    room.send("Bob", "buy_in", amount=100)

    room.send("new phone", "join", owner=True, name="Ann", returning=True)
    room.send("new phone", "take_host", owner=True)
    room.send("new phone", "back_to_last_night", night=1)
    room.send("new phone", "reopen")
    for name in "Cy", "Ann":
        room.send("new phone", "correct_entry", person=room.id(name), still_in=True)
    room.send("new phone", "give_back", person=room.id("Cy"), code=CODE)
    room.send("Cy", "claim", code=CODE)
    assert room[None]["night"]["format"]["entries"] == before
    assert (room.session.number, room.group.carried, room.group.away_host) == (1, {}, None)
    assert room.loaded() == room.group


def test_the_host_takes_hosting_back_at_once():
    room = tournament()
    host_leaves(room)
    room.send("Bob", "take_host")
    room.send("Ann", "take_host")
    assert room["Ann"]["you"]["host"] and room["Bob"]["night"]["own_host"] == room.id("Ann")


def test_going_back_a_night_keeps_its_chips_and_the_payments_made_since():
    room = Room("Ann", "Bob", unit_cents=10)
    room.play_hand()
    room.send("Ann", "end_night")
    ledger = room.group.ledger()
    room.send("Ann", "next_night")
    room.send("Bob", "buy_in", amount=7)
    debt = {"night": 1, "payer": room.id("Bob"), "payee": room.id("Ann"), "cents": 10}
    room.send("Bob", "mark_paid", **debt)
    room.send("Ann", "back_to_last_night", night=1)
    assert room.group.ledger() == ledger
    room.send("Ann", "next_night")
    assert room.group.carried == {}
    for name in "Ann", "Bob":
        room.send(name, "buy_in", amount=7)
    room.play_hand()
    refused(room, "Ann", "back_to_last_night", "no longer", night=1)
    assert room.session.serial == 2 and not room.session.unfinished


def test_with_approval_on_an_outsider_is_sent_nothing_of_the_group():
    room = real_chips()
    room.send("Ann", "chat", text="Secret")
    room.send("Ann", "approve_joiners", on=True)
    room.send("Eve", "join", name="Eve")
    assert room["Bob"].chat
    room.send("Ann", "remove", person=room.id("Bob"))
    heard = len(room["Bob"].messages)
    room.send("Ann", "chat", text="Secret")
    for messages in room["Eve"].messages, room[None].messages, room["Bob"].messages[heard - 1 :]:
        assert messages and not any(word in str(messages) for word in ("Secret", "Cy", "3000"))
    room.send("Ann", "admit", request=next(iter(room.group.requests)))
    assert "Secret" in [line["text"] for line in room["Eve"].chat]


def test_a_tv_watches_with_a_players_code_until_they_are_removed():
    room = real_chips()
    room.send("Ann", "approve_joiners", on=True)
    room.send("Bob", "add_screen", code=CODE)
    assert room[CODE]["night"]["people"] and room[CODE]["you"]["person"] is None
    refused(room, CODE, "join", "only watches", name="TV")
    room.send("Ann", "remove", person=room.id("Bob"))
    assert room[CODE]["night"]["people"] == {}


def test_a_guest_cannot_fill_the_group():
    room = Room("Ann", "Bob")
    room.send("Ann", "choose_format", kind="ledger")
    for n in range(limits.GUESTS_OF_A_GUEST):
        room.send("Bob", "add_person", name=f"Ghost {n}")
    refused(room, "Bob", "add_person", "Ask the host", name="One more")
    room.send("Ann", "record", kind="buy-in", person=room.id("Ghost 0"), cents=100)
    for n in range(limits.PEOPLE):
        room.send(f"phone {n}", "join", name=f"Visitor {n}")
        room.send(f"phone {n}", "chat", text="Hello")
        room.drop(f"Visitor {n}")
    room.send("Dee", "join", name="Dee")
    names = room.names(room.group.people)
    assert len(names) == limits.PEOPLE and {"Ann", "Bob", "Ghost 0", "Dee"} <= set(names)
    assert room["Dee"].chat and room.loaded() == room.group


def test_removing_someone_forgets_them_only_if_no_record_names_them():
    room = Room("Ann", "Bob")
    room.play_hand()
    room.send("Eve", "join", name="Eve")
    room.send("Ann", "end_night")
    for _ in range(3):
        room.send("Ann", "next_night")
        room.send("Ann", "end_night")
    for name in "Bob", "Eve":
        room.send("Ann", "remove", person=room.id(name))
    assert room.names(room.group.people) == ["Ann", "Bob"]


def test_a_newcomer_changes_nobodys_count_by_chip_values_or_by_a_difference():
    room = real_chips()
    room.send("Ann", "reopen")
    room.send("Ann", "record", kind="buy-in", person=room.id("Cy"), cents=100, before_count=True)
    room.send("Eve", "join", name="Eve")
    refused(room, "Eve", "value_chips", "You are new here", colors=[{"name": "Red", "cents": 1}])
    refused(room, "Eve", "balance", "You are new here", off=-100)
    room.send("Bob", "balance", off=-100)
    refused(room, "Eve", "unbalance", "You are new here")


def test_an_acting_host_can_go_back_to_a_night_that_they_ran():
    room = real_chips()
    room.send("Ann", "reopen")
    host_leaves(room)
    room.send("Bob", "take_host")
    room.send("Bob", "end_night")
    room.send("Bob", "next_night")
    room.send("Bob", "back_to_last_night", night=1)
    assert (room.session.number, room.phase) == (1, "ended")


def test_the_limits_on_an_acting_host_name_only_commands_and_fields_that_exist():
    """A name that no longer matched would fall to the last case, which allows more."""
    fields = {it.model_fields["type"].default: it.model_fields for it in FROM_BROWSERS}
    assert {*rights._ABOUT_THE_WHOLE_GROUP, *rights._FOR_STARTING_A_NIGHT} <= fields.keys()
    source = ast.parse(inspect.getsource(rights.host_for))
    named = [
        (kind.value, {key.value for key in case.keys})
        for case in ast.walk(source)
        if isinstance(case, ast.MatchMapping)
        for kind in ast.walk(case.patterns[0])
        if isinstance(kind, ast.Constant)
    ]
    assert len(named) >= 8
    assert [kind for kind, keys in named if not keys <= fields.get(kind, {}).keys()] == []
