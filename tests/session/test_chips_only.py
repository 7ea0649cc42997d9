"""Real cards, with the chips on phones or on the host's one tablet."""

import pytest

from homegame.group import RefusedError, due
from homegame.group.games.menu import game_list
from tests.support.room import CATALOG, Room


def tablet(**stacks):
    """The host plays no hand, and nobody else has a phone."""
    room = Room("Tablet")
    room.send("Tablet", "choose_format", kind="chips-only")
    for name, chips in stacks.items():
        room.send("Tablet", "add_person", name=name, buy_in=chips)
    return room


def tap(room, label, device="Tablet", **fields):
    question = room[device]["stand_in"][0]["question"]
    move = next(move for move in question["moves"] if move["label"].startswith(label))
    hand = room.table.hand.key
    room.send(device, "answer", hand=hand, question=question["id"], move=move["id"], **fields)


def three_way_all_in(game="holdem", **options):
    room = tablet(Cy=50, Ann=10, Bob=30)
    room.send("Tablet", "call", game=game, options={"betting": "no-limit", **options})
    tap(room, "Raise", amount=50)
    tap(room, "Call")
    tap(room, "Call")
    return room


def test_one_tablet_plays_a_three_way_all_in_and_takes_back_a_wrong_winner():
    room = three_way_all_in()
    assert due(room.session) is None
    with pytest.raises(RefusedError, match="looking at the cards"):
        wait = room[None]["waiting"][0]
        room.send("Tablet", "act_for", person=wait["person"], ask=wait["ask"])
    tap(room, "Ann")
    tap(room, "Cy")
    room.wait(600)
    room.send("Tablet", "propose_take_back", hand=room.table.hand.key)
    tap(room, "Bob")
    assert room.stacks == {"Cy": 20, "Ann": 30, "Bob": 40}
    assert room.loaded().session.first_table.state == room.table.state
    room.ready("Tablet")
    assert (room.phase, room.dealer, due(room.session)) == ("calling", "Ann", None)


@pytest.mark.parametrize(
    ("game", "hands", "table", "stacks"),
    [
        ("holdem", ["As Ah", "Ks Kh", "Qs Qh"], "2c 7d 9h Jc 3s", (30, 40, 20)),
        ("holdem", ["As Kh", "Ad Kc", "Qs 4h"], "2c 7d 9h Jc 3s", (15, 55, 20)),
        ("holdem", ["2s 3h", "2d 3c", "2h 3d"], "Ac Kd Qh Jc Ts", (10, 30, 50)),
        (
            "omaha-eight",
            ["Ac 2d Ts Th", "Ks Kh Qd Qc", "Ad 3c 9s 9d"],
            "Kc 7d 5h 4s Jc",
            (15, 35, 40),
        ),
        (
            "omaha-eight",
            ["Ac 2d Ts Th", "Ks Kh Qd Qc", "Ad 3c 9s 9d"],
            "Kc 7d 7h 9h Jc",
            (0, 70, 20),
        ),
    ],
)
def test_the_referee_pays_each_pot_from_the_cards(game, hands, table, stacks):
    room = three_way_all_in(game)
    cards = {"hands": [{"down": hand.split()} for hand in hands], "table": table.split()}
    with pytest.raises(RefusedError, match="every card"):
        room.send("Tablet", "award_by_cards", hand="1.0", cards={**cards, "table": []})
    room.send("Tablet", "award_by_cards", hand="1.0", cards=cards)
    assert tuple(room.stacks[name] for name in ("Ann", "Bob", "Cy")) == stacks


def test_a_player_with_a_phone_bets_for_themself_and_anyone_seated_says_who_opens():
    room = tablet(Ann=50)
    room.send("Bob", "join", name="Bob", buy_in=50)
    room.send("Eve", "join", name="Eve")
    room.send("Tablet", "call", game="seven-card-stud")
    room.ready("Bob")
    assert room["Eve"]["stand_in"] == []
    tap(room, "Bob", device="Bob")
    assert room["Tablet"]["stand_in"] == []
    question = room["Bob"]["view"]["questions"][0]["id"]
    with pytest.raises(RefusedError):
        room.send("Tablet", "answer", hand="1.0", question=question, move="check")
    room.answer("Bob", "check")
    assert (room["Bob"]["stand_in"], len(room["Tablet"]["stand_in"])) == ([], 1)


def test_a_rotation_keeps_its_blinds_and_waits_for_a_tap_between_hands():
    room = Room("Tablet", lineup="games", games=[{"game": "holdem"}], bomb_ante=3, bomb_every=2)
    room.send("Tablet", "choose_format", kind="chips-only")
    for name in ("Ann", "Bob", "Cy"):
        room.send("Tablet", "add_person", name=name, buy_in=50)
    room.send("Tablet", "start")
    pots = []
    for _ in range(3):
        room.until_dealt()
        pots.append(room.table.state.pot)
        assert not any(room.table.state.hands)
        while room.phase == "playing":
            tap(room, "Fold")
        assert due(room.session) is None
        room.ready("Tablet")
    assert pots == [3, 9, 3]


def test_games_that_need_the_cards_are_not_offered():
    room = tablet(Ann=50, Bob=50)
    offered = {game["id"] for game in game_list(room.group, CATALOG)["games"]}
    assert "holdem" in offered and "baseball" not in offered
    with pytest.raises(RefusedError, match="chips only"):
        room.send("Tablet", "call", game="baseball")


def test_the_tablet_plays_for_someone_while_their_phone_is_away():
    room = tablet(Ann=50)
    room.send("Bob", "join", name="Bob", buy_in=50)
    room.drop("Bob")
    room.send("Tablet", "call", game="holdem")
    tap(room, "Call")
    assert room.names(it["person"] for it in room["Tablet"]["stand_in"]) == ["Bob"]
    room.connect("Bob")
    assert room["Tablet"]["stand_in"] == []
    room.drop("Bob")
    tap(room, "Raise", amount=10)
    room.send("Tablet", "propose_take_back", hand=room.table.hand.key)
    assert room.open_vote is None
    tap(room, "Raise", amount=10)
    tap(room, "Fold")
    room.ready("Tablet")
    room.wait(600)
    assert (room.phase, room.dealer) == ("calling", "Bob")
    room.send("Tablet", "call", game="holdem")
    assert room.phase == "playing"


def test_the_host_seats_and_buys_for_someone_who_left_their_phone_at_home():
    room = Room("Tablet", "Bob")
    room.drop("Bob")
    room.send("Tablet", "choose_format", kind="chips-only")
    room.send("Tablet", "add_person", name="Bob", buy_in=50)
    with pytest.raises(RefusedError, match="Bob is already playing"):
        room.send("Tablet", "add_person", name="bob", buy_in=50)
    room.send("Tablet", "buy_in", person=room.id("Bob"), amount=20)
    room.propose("Tablet", buy_in=70)
    assert (room.stacks, room.session.rules.buy_in) == ({"Bob": 70}, 70)


def test_the_host_plays_for_nobody_on_a_later_night_with_cards_on_the_phones():
    room = tablet(Ann=50)
    room.send("Tablet", "choose_format", kind="cash")
    room.send("Bob", "join", name="Bob", buy_in=50)
    room.drop("Bob")
    assert not room["Tablet"]["night"]["people"][room.id("Bob")]["phoneless"]
    with pytest.raises(RefusedError, match="their own chips"):
        room.send("Tablet", "buy_in", person=room.id("Bob"), amount=20)


def test_whoever_takes_over_plays_for_the_absent_until_the_host_is_back():
    room = tablet(Ann=50, Cy=50)
    room.send("Bob", "join", name="Bob", buy_in=50)
    room.send("Tablet", "call", game="holdem")
    room.move_on()
    room.drop("Tablet")
    room.now += 300
    room.send("Bob", "take_host")
    assert room.names(it["person"] for it in room["Bob"]["stand_in"]) == ["Ann"]
    tap(room, "Call", device="Bob")
    room.group = room.loaded()
    room.send("Tablet", "take_host")
    assert room["Bob"]["stand_in"] == []
    assert room.names(it["person"] for it in room["Tablet"]["stand_in"]) == ["Cy"]


def test_one_take_back_undoes_every_pot_that_was_awarded_from_the_wrong_cards():
    room = three_way_all_in()
    strong, middling, weak = "As Ah", "Ks Kh", "7c 2d"

    def award(**held):
        hands = [{"down": held[seat["name"]].split()} for seat in room[None]["view"]["seats"]]
        cards = {"hands": hands, "table": ["3c", "8d", "9h", "Js", "4c"]}
        room.send("Tablet", "award_by_cards", hand=room.table.hand.key, cards=cards)

    award(Ann=middling, Bob=strong, Cy=weak)
    room.send("Tablet", "propose_take_back", hand=room.table.hand.key)
    room.group = room.loaded()
    award(Ann=strong, Bob=middling, Cy=weak)
    assert room.stacks == {"Ann": 30, "Bob": 40, "Cy": 20}
