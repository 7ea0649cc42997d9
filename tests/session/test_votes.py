import pytest

from homegame.group import RefusedError
from homegame.group.views.history import tell_hand
from tests.support.room import Room


def ask(room, device, what):
    room.send(device, f"propose_{what}", hand=room.table.hand.key)


def test_rules_change_only_when_everyone_seated_agrees():
    room = Room("Ann", "Bob", "Cy")
    room.propose("Bob", clock=30, defaults={"ante": 2})
    assert room[None]["night"]["vote"]["text"] == "Bob proposes: 30 seconds a turn; ante 2."
    room.vote("Ann")
    assert room.session.rules.clock is None
    room.vote("Cy")
    assert room.session.rules.clock == 30


def test_one_no_ends_a_vote_and_so_does_silence():
    room = Room("Ann", "Bob", "Cy")
    room.propose("Ann", clock=30)
    room.vote("Bob", yes=False)
    room.propose("Ann", clock=30)
    room.wait(60)
    assert room.said[-2:] == [
        "Bob said no to the new rules.",
        "Time ran out for the vote on the new rules.",
    ]
    assert (room.open_vote, room.session.rules.clock) == (None, None)


def test_bots_and_those_who_sit_out_do_not_vote():
    room = Room("Ann", "Bob", "Cy")
    room.send("Ann", "add_bot")
    room.send("Cy", "sit_out")
    room.propose("Ann", live_odds=True)
    assert room.names(room[None]["night"]["vote"]["waiting"]) == ["Bob"]
    room.vote("Bob")
    assert room.session.rules.live_odds


def test_everyone_dropping_is_no_agreement():
    room = Room("Ann", "Bob")
    room.propose("Ann", clock=30)
    room.drop("Ann", "Bob")
    assert room.session.rules.clock is None


def test_a_phone_that_locks_during_a_vote_on_the_hand_is_not_a_yes():
    room = Room("Ann", "Bob")
    room.deal()
    ask(room, "Ann", "void")
    room.drop("Bob")
    room.wait(60)
    assert (room.phase, room.open_vote) == ("playing", None)
    ask(room, "Ann", "void")
    assert room.phase == "playing"


def test_rules_agreed_during_a_hand_start_after_it():
    room = Room("Ann", "Bob")
    room.deal()
    room.propose("Ann", clock=30)
    room.vote("Bob")
    room.fold_around()
    assert room.session.rules.clock is None
    room.move_on()
    assert room.session.rules.clock == 30


def test_a_unit_is_fixed_by_the_first_hand_until_the_next_night():
    room = Room("Ann", "Bob", unit_cents=10)
    room.play_hand()
    for change in ({"unit_cents": 20}, {"unit_cents": 0}, {"currency": "€"}):
        with pytest.raises(RefusedError, match="fixed once the first hand"):
            room.propose("Ann", **change)
    room.send("Ann", "end_night")
    room.send("Ann", "next_night")
    room.propose("Ann", unit_cents=20)
    assert room.session.rules.unit_cents == 20


def test_a_take_back_restores_the_question_and_shows_in_the_log():
    room = Room("Ann", "Bob")
    room.deal()
    before = room["Bob"]["view"]
    room.answer("Bob", "bet", amount=5)
    assert room["Bob"]["you"]["can_take_back"]
    ask(room, "Bob", "take_back")
    with pytest.raises(RefusedError, match="until the vote is over"):
        room.answer("Ann", "call")
    room.vote("Ann")
    assert room["Bob"]["view"] == before
    assert room["Ann"].told[-1] == "The table agreed to take back Bob's last action."
    assert not any(fact["kind"] == "bet" for fact in room["Ann"].log)


def test_an_answer_from_before_a_take_back_is_stale():
    room = Room("Ann", "Bob")
    room.deal()
    question = room["Bob"]["view"]["questions"][0]["id"]
    bet = {"hand": room.table.hand.key, "question": question, "move": "bet", "amount": 5}
    room.send("Bob", "answer", **bet)
    ask(room, "Bob", "take_back")
    room.vote("Ann")
    with pytest.raises(RefusedError) as refusal:
        room.send("Bob", "answer", **bet)
    assert refusal.value.code == "stale"


def test_an_action_that_revealed_a_card_stands():
    room = Room("Ann", "Bob")
    room.deal("five-card-stud")
    for _ in range(2):
        room.answer(room.waited_for[0], "check")
    assert not room["Ann"]["you"]["can_take_back"]
    with pytest.raises(RefusedError, match="revealed"):
        ask(room, "Ann", "take_back")


def test_a_fold_that_ended_the_hand_can_be_taken_back_until_cards_are_shown():
    room = Room("Ann", "Bob")
    room.deal()
    room.answer("Bob", "fold")
    ask(room, "Bob", "take_back")
    room.vote("Ann")
    assert (room.waited_for, room.stacks) == (["Bob"], {"Ann": 100, "Bob": 100})
    room.answer("Bob", "fold")
    room.send("Ann", "show", hand=room.table.hand.key)
    assert not room["Bob"]["you"]["can_take_back"]


def test_asking_for_a_sealed_answer_back_does_not_tell_it():
    room = Room("Ann", "Bob")
    room.deal("auction-poker")
    room.answer("Bob", "bid", amount=7)
    ask(room, "Bob", "take_back")
    assert "7" not in room["Ann"]["night"]["vote"]["text"]
    room.vote("Ann")
    assert room.waited_for == ["Bob", "Ann"]


def test_a_void_hand_returns_every_chip_shows_in_the_log_and_keeps_its_secrets():
    room = Room("Ann", "Bob")
    room.deal()
    room.answer("Bob", "bet", amount=5)
    ask(room, "Ann", "void")
    room.vote("Bob")
    words = "The table agreed to void the hand. Every chip is returned."
    assert (room.stacks, room.phase) == ({"Ann": 100, "Bob": 100}, "calling")
    assert room["Bob"].told[-1] == room.said[-1] == words
    past = tell_hand(room.records[1], room.group, room.actor("Ann"))
    assert past["summary"]["voided"]
    assert past["steps"][-1]["facts"][-1]["text"] == words
    assert [card["card"] for card in past["steps"][-1]["view"]["seats"][0]["cards"]] == [None] * 5


def test_a_void_does_not_wait_for_a_player_whom_the_host_has_removed():
    room = Room("Ann", "Bob", "Cy")
    room.deal()
    room.send("Ann", "remove", person=room.id("Cy"))
    room.send("Ann", "propose_void", hand=room.table.hand.key)
    room.vote("Bob")
    assert (room.table.hand, room.stacks) == (None, {"Ann": 100, "Bob": 100, "Cy": 100})
