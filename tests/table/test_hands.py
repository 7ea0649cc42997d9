"""Answering, what each viewer is sent, and reading a hand afterwards."""

import json

import pytest

from homegame.group import MalformedError, RefusedError, read_message
from homegame.group.views.history import export_hand, hand_odds, tell_hand
from homegame.group.views.live_odds import ask_for_odds, live_odds
from tests.support.room import CODE, Room


@pytest.mark.parametrize(
    "text",
    ["", "[]", "null", "[" * 5000, "x" * 9000, b"\xff", '{"type": "tick", "key": "w1"}',
     '{"type": "buy_in", "amount": true}', '{"type": "buy_in", "amount": 1.5}',
     '{"type": "buy_in", "amount": -1}', '{"type": "leave", "person": "p1"}',
     '{"type": "chat", "text": "\\ud800"}', '{"type": "claim", "code": "short"}', "\ud800"],
    ids=lambda text: ascii(text[:30]),
)  # fmt: skip
def test_a_malformed_message_is_refused(text):
    with pytest.raises(MalformedError):
        read_message(text)


def test_a_refusal_names_the_command_and_the_field_but_repeats_no_value():
    with pytest.raises(MalformedError, match="code") as refusal:
        read_message(json.dumps({"type": "claim", "id": "a1", "code": CODE + "!"}))
    assert refusal.value.id == "a1"
    assert CODE not in str(refusal.value)
    assert CODE not in repr(read_message(json.dumps({"type": "claim", "code": CODE})))


def test_nobody_answers_anothers_question_or_their_own_twice():
    room = Room("Ann", "Bob")
    room.deal()
    question = room["Bob"]["view"]["questions"][0]["id"]
    check = {"hand": room.table.hand.key, "question": question, "move": "check"}
    with pytest.raises(RefusedError, match="no longer open"):
        room.send("Ann", "answer", **check)
    room.send("Bob", "answer", **check)
    with pytest.raises(RefusedError, match="no longer open"):
        room.send("Bob", "answer", **check)


def test_an_illegal_answer_is_refused_with_the_reason():
    room = Room("Ann", "Bob")
    room.deal()
    with pytest.raises(RefusedError, match="The bet must be from 1 to 5"):
        room.answer("Bob", "bet", amount=6)


def test_a_move_sends_only_the_hand_and_its_new_facts():
    room = Room("Ann", "Bob")
    room.deal()
    browser = room["Bob"]
    room.answer("Bob", "bet", amount=2)
    room.answer("Ann", "raise", amount=4)
    message = browser.messages[-1]
    assert set(message) <= {"type", "n", "view", "waiting", "log", "you"}
    assert [fact["kind"] for fact in message["log"]["facts"]] == ["raise"]


def test_a_viewer_for_whom_nothing_changed_is_sent_nothing():
    room = Room("Ann", "Bob")
    count = len(room["Ann"].messages)
    assert room.send("Bob", "move_seat", code=CODE)
    assert len(room["Ann"].messages) == count


def test_what_others_are_sent_does_not_depend_on_a_sealed_bid():
    def sent(bid):
        room = Room("Ann", "Bob", "Cy", clock=30)
        others = room["Ann"], room["Cy"], room[None]
        room.deal("auction-poker")
        room.answer("Bob", "bid", amount=bid)
        return [browser.messages for browser in others], room["Bob"].messages

    (others, own), (others_again, own_again) = sent(2), sent(9)
    assert others == others_again
    assert own != own_again


def test_folded_cards_stay_secret_unless_their_owner_shows_them():
    room = Room("Ann", "Bob", "Cy")
    room.deal()
    held = {name: room.cards(name, of=name) for name in ("Ann", "Bob", "Cy")}
    room.fold_around()
    room.send("Bob", "show", hand=room.table.hand.key)
    assert room.cards(None, of="Bob") == held["Bob"]
    assert not room["Bob"]["you"]["can_show"]
    room.move_on()
    for viewer, sees in (("Ann", {"Ann", "Bob"}), ("Cy", {"Cy", "Bob"}), (None, {"Bob"})):
        past = json.dumps(tell_hand(room.records[1], room.group, room.actor(viewer)))
        for name, cards in held.items():
            assert [f'"{card}"' in past for card in cards] == [name in sees] * 5


def test_cards_cannot_be_shown_during_the_hand():
    room = Room("Ann", "Bob", "Cy")
    room.deal()
    room.answer("Bob", "fold")
    with pytest.raises(RefusedError, match="no cards to show"):
        room.send("Bob", "show", hand=room.table.hand.key)


def test_stepping_through_a_hand_gives_what_was_seen_at_the_time():
    room = Room("Ann", "Bob", "Cy")
    browser = room["Bob"]
    room.deal("follow-the-queen")
    room.check_down()
    steps = tell_hand(room.records[1], room.group, room.actor("Bob"))["steps"]
    assert [fact for step in steps for fact in step["facts"]] == browser.log
    views = [message["view"] for message in browser.messages if message.get("view")]
    stepped = json.loads(json.dumps([step["view"] for step in steps]))
    assert [view for at, view in enumerate(stepped) if view not in stepped[:at]] == views


def test_history_keeps_the_stored_facts_when_the_rules_have_changed():
    room = Room("Ann", "Bob")
    room.deal()
    room.check_down()
    data, actor = room.records[1], room.actor("Ann")
    win = next(fact for fact in data["turns"][-1]["facts"] if fact["kind"] == "win")
    win["amount"] = 77
    steps = tell_hand(data, room.group, actor)["steps"]
    assert 77 in [fact["amount"] for fact in steps[-1]["facts"]]
    assert steps[-1]["view"]["seats"][win["seat"]]["stack"] >= 99 + 77
    assert "earlier rules" in export_hand(data, room.group, actor, "script")[1]


@pytest.mark.parametrize("form", ["script", "phh"])
def test_a_download_holds_only_the_viewers_cards(form):
    room = Room("Ann", "Bob", "Cy")
    room.send("Cy", "sit_out")
    room.deal("holdem")
    own, others = room.cards("Ann", of="Ann"), room.cards("Bob", of="Bob")
    room.fold_around()
    assert tell_hand(room.records[1], room.group, room.actor("Ann"))["phh"]
    _, text = export_hand(room.records[1], room.group, room.actor("Ann"), form)
    assert [card in text for card in own + others] == [True, True, False, False]


def test_odds_are_given_for_a_past_step_and_live_only_if_the_table_allows():
    room = Room("Ann", "Bob")
    room.deal("five-card-stud")
    with pytest.raises(RefusedError, match="off at this table"):
        ask_for_odds(room.group, room.actor("Ann"))
    room.propose("Ann", live_odds=True)
    room.vote("Bob")
    room.check_down()
    room.move_on()
    assert sum(hand_odds(room.records[1], room.group, room.actor("Ann"), 0)["equity"]) == (
        pytest.approx(1)
    )
    room.deal("five-card-stud")
    assert 0 < live_odds(ask_for_odds(room.group, room.actor("Ann")), 0)["equity"] < 1
    with pytest.raises(RefusedError, match="not in a hand"):
        ask_for_odds(room.group, room.actor(None))


def test_past_odds_use_no_card_that_was_shown_later():
    room = Room("Ann", "Bob")
    room.deal("holdem")
    room.fold_around()

    def chances():
        return hand_odds(room.records[1], room.group, room.actor(None), 0)["equity"]

    assert chances() == pytest.approx([0.5, 0.5], abs=0.02)
    before = chances()
    room.send("Ann", "show", hand=room.table.hand.key)
    assert chances() == before
