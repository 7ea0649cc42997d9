import json

import pytest

from homegame.group import RefusedError, digest, limits, new_group
from homegame.group.views.history import tell_hand
from tests.support.room import CODE, Room


@pytest.mark.parametrize(
    "twin",
    ["rené d", "RENÉ D", "Rene\u0301 D", " René\u00a0 D ", "RenéD", "Re\u200bné D", "Ｒené D",
     "R\u0435né D", "René D\u202e", "René\u3164D", "René D\ufe0f", "René\nD"],
)  # fmt: skip
def test_a_name_that_looks_like_anothers_is_taken(twin):
    room = Room("René D")
    with pytest.raises(RefusedError, match="already someone called René D") as refusal:
        room.send("phone", "join", name=twin)
    assert refusal.value.code == "name-taken"


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b\u200d", "\x1b\x00", "\u3164", "Table", "x" * 21]
)
def test_a_blank_long_or_reserved_name_is_refused(name):
    with pytest.raises(RefusedError, match="name"):
        Room("Ann").send("phone", "join", name=name)


def test_a_name_is_kept_composed_and_without_control_characters():
    room = Room("Ann")
    room.send("phone", "join", name=" Zoe\u0308 \x1b\t<b>{seat} ")
    assert room.names(room.group.people) == ["Ann", "Zoë <b>{seat}"]


@pytest.mark.parametrize(("founder", "owner"), [(digest("Ann"), False), (None, True)])
def test_the_founder_or_the_host_key_hosts_even_if_another_joins_first(founder, owner):
    room = Room("Zed")
    room.group = new_group("Friday", founder)
    room.send("Bob", "join", name="Bob")
    assert room.group.host is None
    room.send("Ann", "join", owner=owner, name="Ann")
    assert room.group.host == room.id("Ann")


@pytest.mark.parametrize(
    "command",
    [{"type": "add_bot"}, {"type": "pause"}, {"type": "last_round"}, {"type": "end_night"},
     {"type": "next_night"}, {"type": "approve_joiners", "on": True},
     {"type": "admit", "request": "r1"}, {"type": "remove", "person": "p1"},
     {"type": "hand_over", "person": "p1"}, {"type": "order_seats", "seats": []},
     {"type": "give_back", "person": "p1", "code": CODE}, {"type": "sit_out", "person": "p1"},
     {"type": "correct", "person": "p1", "bought": 5},
     {"type": "act_for", "person": "p1", "ask": "x"}],
)  # fmt: skip
def test_only_the_host_has_the_hosts_tools(command):
    room = Room("Ann", "Bob")
    with pytest.raises(RefusedError, match="Only the host"):
        room.send("Bob", **command)
    with pytest.raises(RefusedError, match="Join the table first"):
        room.send(None, **command)


def test_with_approval_on_a_joiner_waits_for_the_host():
    room = Room("Ann")
    room.send("Ann", "approve_joiners", on=True)
    room.send("Bob", "join", name="Bob", buy_in=40)
    room.send("Eve", "join", name="Eve", buy_in=40)
    assert (room["Bob"]["you"]["request"], room.stacks) == ("waiting", {"Ann": 100})
    bob, eve = room["Ann"]["night"]["requests"]
    room.send("Ann", "admit", request=bob["id"])
    room.send("Ann", "admit", request=eve["id"], yes=False)
    assert room.stacks == {"Ann": 100, "Bob": 40}
    assert room["Bob"]["you"]["person"] == room.id("Bob")
    assert (room["Eve"]["you"]["request"], room["Ann"]["night"]["requests"]) == ("declined", [])


def test_the_queue_at_the_door_is_bounded():
    room = Room("Ann")
    room.send("Ann", "approve_joiners", on=True)
    for n in range(limits.REQUESTS):
        room.send(f"phone {n}", "join", name=f"Guest {n}")
    with pytest.raises(RefusedError, match="Too many people are waiting"):
        room.send("one more", "join", name="Late")


def test_a_moved_seat_keeps_its_cards_and_question_and_the_old_device_loses_them():
    room = Room("Ann", "Bob")
    room.deal()
    view = room["Bob"]["view"]
    room.send("Bob", "move_seat", code=CODE)
    room.send("tablet", "claim", code=CODE)
    assert room["tablet"]["view"] == view
    assert (room["Bob"]["view"], room["Bob"].log) == (room[None]["view"], room[None].log)
    assert room["Bob"]["you"]["person"] is None
    room.answer("tablet", "check")
    with pytest.raises(RefusedError, match="has been used"):
        room.send("third", "claim", code=CODE)


def test_a_link_runs_out():
    room = Room("Ann")
    room.send("Ann", "move_seat", code=CODE)
    room.now += limits.LINK_SECONDS
    with pytest.raises(RefusedError, match="run out"):
        room.send("tablet", "claim", code=CODE)


def test_a_seated_player_cannot_lose_their_seat_by_opening_anothers_link():
    room = Room("Ann", "Bob")
    room.send("Ann", "move_seat", code=CODE)
    with pytest.raises(RefusedError, match="already playing as Bob"):
        room.send("Bob", "claim", code=CODE)


def test_the_log_holds_no_code():
    room = Room("Ann")
    room.send("Ann", "move_seat", code=CODE)
    room.send("tablet", "claim", code=CODE)
    assert [entry["command"]["type"] for entry in room.entries[-2:]] == ["move_seat", "claim"]
    assert CODE not in json.dumps(room.entries)


def give_back_by_link(room):
    room.send("Ann", "give_back", person=room.id("Bob"), code=CODE)
    room.send("new", "claim", code=CODE)


def give_back_on_request(room):
    room.send("new", "join", name="bob", returning=True)
    assert room["new"]["you"]["person"] is None
    room.send("Ann", "admit", request=room["Ann"]["night"]["requests"][0]["id"])


@pytest.mark.parametrize("give_back", [give_back_by_link, give_back_on_request])
def test_a_seat_given_back_is_no_way_to_peek(give_back):
    room = Room("Ann", "Bob")
    room.play_hand()
    room.deal()
    give_back(room)
    assert room["new"]["you"]["person"] == room.id("Bob")
    assert room["new"]["you"]["blind"]
    assert (room["new"]["view"], room["new"].log) == (room[None]["view"], room[None].log)
    assert "gave Bob's seat back" in room.said[-1]
    with pytest.raises(RefusedError, match="Join the table first"):
        room.send("Bob", "chat", text="still here?")

    room.answer("Ann", "bet", amount=2)
    room.tick()
    assert room.phase == "showdown"
    assert not room["new"]["you"]["can_show"]
    for data in room.records.values():
        told = [tell_hand(data, room.group, room.actor(device)) for device in ("new", None)]
        assert told[0] == told[1]

    room.move_on()
    room.deal()
    assert None not in room.cards("new", of="Bob")


def test_giving_a_seat_back_kills_the_links_that_its_old_holder_made():
    room = Room("Ann", "Bob")
    room.send("Bob", "move_seat", code="x" * 30)
    give_back_by_link(room)
    with pytest.raises(RefusedError, match="has been used"):
        room.send("thief", "claim", code="x" * 30)


def test_the_host_key_recovers_the_hosts_own_identity():
    room = Room("Ann", "Bob")
    room.send("laptop", "join", owner=True, name="Ann", returning=True)
    assert room["laptop"]["you"]["host"]


def test_hosting_is_handed_over_with_its_tools():
    room = Room("Ann", "Bob")
    room.send("Ann", "hand_over", person=room.id("Bob"))
    room.send("Bob", "pause")
    with pytest.raises(RefusedError, match="Only the host"):
        room.send("Ann", "pause", on=False)


def test_a_player_can_take_over_from_a_host_who_is_long_gone():
    room = Room("Ann", "Bob")
    room.drop("Ann")
    room.now += 299
    with pytest.raises(RefusedError, match="five minutes"):
        room.send("Bob", "take_host")
    room.now += 1
    room.send("Bob", "take_host")
    assert room["Bob"]["you"]["host"]


def test_a_removed_player_loses_their_token_and_keeps_their_result():
    room = Room("Ann", "Bob", "Cy")
    room.play_hand()
    room.send("Ann", "remove", person=room.id("Bob"))
    assert room.names(room.table.seats) == ["Ann", "Cy"]
    assert (room["Bob"]["you"]["person"], room.stacks["Bob"]) == (None, 99)


def test_chat_is_one_clean_line_and_only_the_recent_is_kept():
    room = Room("Ann")
    for n in range(limits.CHAT_KEPT + 5):
        room.send("Ann", "chat", text=f"line\n\x07{n}")
    chat = [line for line in room["late"].chat if line["person"]]
    assert [line["text"] for line in chat] == [f"line {n + 5}" for n in range(limits.CHAT_KEPT)]
    assert chat[-1]["name"] == "Ann"
    with pytest.raises(RefusedError, match="at most 300"):
        room.send("Ann", "chat", text="x" * 301)
