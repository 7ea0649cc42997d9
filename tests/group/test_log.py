"""Checkpoints, replay and faults."""

import json

import pytest

from homegame.group import Abort, Scene, Waits
from homegame.group.views.history import tell_hand
from homegame.table import playing
from tests.support.room import Browser, Room


def test_a_restart_resumes_at_the_same_question():
    room = Room("Ann", "Bob")
    room.deal("anaconda")
    room.act_for()
    fresh = Browser(room.actor("Ann"))
    fresh.catch_up(Scene(room.loaded()))
    assert fresh["view"]["questions"]
    assert (fresh.parts, fresh.log) == (room["Ann"].parts, room["Ann"].log)


def test_checkpoints_and_the_log_after_them_do_not_grow_with_the_hands_played():
    room, sizes = Room("Ann", "Bob", waits=Waits(called=0)), []
    for hands in (10, 100):
        for _ in range(hands):
            room.play_hand()
        sizes.append(len(json.dumps(room.checkpoint)))
        assert room.entries == []
    assert sizes[1] - sizes[0] < 20


def test_chat_alone_leads_to_checkpoints():
    room = Room("Ann")
    for _ in range(250):
        room.send("Ann", "chat", text="hello")
    assert len(room.entries) < 100


def change_a_fact(room):
    fact = room.entries[-1]["turns"]["1"][-1]["facts"][0]
    fact["amount"] = 4


def change_an_answer(room):
    room.entries[-1]["turns"]["1"][-1]["replies"][0]["move"] = "shrug"


def change_the_game(room):
    tables = (table for entry in room.entries for _, table in entry["set"].get("tables", ()))
    next(table for table in tables if "called" in table)["called"]["spec"] = {}


@pytest.mark.parametrize("upgrade", [change_a_fact, change_an_answer, change_the_game])
def test_an_unfinished_hand_that_no_longer_replays_is_voided_and_refunded(upgrade):
    room = Room("Ann", "Bob")
    room.deal()
    room.answer("Bob", "bet", amount=5)
    upgrade(room)
    room.group = room.loaded()
    assert room["new tab"]["view"] is None
    room.tick()
    assert (room.phase, room.stacks) == ("calling", {"Ann": 100, "Bob": 100})
    past = tell_hand(room.records[1], room.group, room.actor("Ann"))
    assert "could not be resumed" in past["steps"][-1]["facts"][-1]["text"]


def test_a_finished_hand_that_no_longer_replays_keeps_its_result():
    room = Room("Ann", "Bob")
    room.deal()
    room.fold_around()
    change_an_answer(room)
    room.group = room.loaded()
    room.tick()
    assert (room.phase, room.stacks) == ("calling", {"Ann": 101, "Bob": 99})


def test_new_wording_does_not_void_a_hand():
    room = Room("Ann", "Bob")
    room.deal()
    room.answer("Bob", "bet", amount=5)
    room.entries[-1]["turns"]["1"][-1]["facts"][0]["text"] = "{seat} wagers {amount}."
    assert not room.loaded().session.first_table.broken


@pytest.mark.parametrize("when", ["dealing", "answering"])
def test_a_bug_in_a_hand_voids_it_and_names_no_card(monkeypatch, when):
    def fail(*_):
        raise KeyError("As")

    room = Room("Ann", "Bob")
    if when == "answering":
        room.deal()
    monkeypatch.setattr(playing, "advance", fail)
    room.deal() if when == "dealing" else room.answer("Bob", "bet", amount=5)
    assert (room.phase, room.dealer, room.stacks) == ("calling", "Bob", {"Ann": 100, "Bob": 100})
    assert room.faults[0].startswith("KeyError at playing.py")
    assert "As" not in room.faults[0]
    assert room.loaded() == room.group
    past = tell_hand(room.records[1], room.group, room.actor("Ann"))
    assert past["steps"][-1]["facts"][-1]["text"] == playing.FAULT


def test_the_server_can_abort_only_the_hand_that_it_names():
    room = Room("Ann", "Bob")
    room.deal()
    assert room.apply(Abort(hand=2)) is None
    room.apply(Abort(hand=1))
    assert (room.phase, room.records[1]["summary"]["voided"]) == ("calling", True)
