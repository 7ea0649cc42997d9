"""Card-room manners at the table. Every such hand is stored, exported and replayed."""

import pytest

from homegame.group import RefusedError, due
from homegame.group.views.history import export_hand
from homegame.group.views.live_odds import run_out_odds, run_out_of
from tests.support.cli import run
from tests.support.room import Room, card_room

THREE = ("Ann", "Bob", "Cy")


@pytest.fixture
def replays(tmp_path):
    def check(room):
        """The last hand survives a restart, and each player's copy replays to its result."""
        assert room.loaded().session.first_table.state == room.table.state
        data = room.records[room.session.serial]
        for name in THREE:
            _, script = export_hand(data, room.group, room.actor(name), "script")
            (tmp_path / "hand.toml").write_text(script, "utf-8")
            [line] = run("replay", "--json", tmp_path / "hand.toml").lines
            assert line["net"] == [data["summary"]["net"].get(id, 0) for id in data["people"]]

    return check


def call_down(room):
    while room.phase == "playing":
        if not room.table.asks:
            room.tick()
            continue
        name = room.waited_for[0]
        moves = [move["id"] for move in room[name]["view"]["questions"][0]["moves"]]
        room.answer(name, next(move for move in ("check", "call", "twice") if move in moves))


def test_a_beaten_hand_is_mucked_unless_its_player_prefers_to_show(replays):
    for shows in (False, True):
        room = Room(*THREE, lineup="games", games=[{"game": "holdem"}])
        room.stack("As Ah", "7c 2d", "8c 3d", table="Ks Qh 9d 4c 4h")
        room.send("Cy", "prefer", always_show=shows)
        room.send("Ann", "start")
        room.until_dealt()
        call_down(room)
        assert room.cards(None, "Cy") == (["7c", "2d"] if shows else [None, None])
        assert room.cards(None, "Ann") == [None, None]
        replays(room)


def test_all_in_hands_are_turned_up_and_the_streets_come_one_by_one_with_chances(replays):
    room = card_room(*THREE)
    room.answer("Ann", "raise", amount=100)
    room.answer("Bob", "fold")
    room.answer("Cy", "call")
    boards = []
    while room.phase == "playing":
        assert None not in room.cards(None, "Ann") + room.cards(None, "Cy")
        assert room.loaded().session.first_table.state == room.table.state
        bob, cy, ann = run_out_odds(run_out_of(room.table))["equity"]
        assert (bob, cy + ann) == (0, pytest.approx(1))
        boards.append(
            sum(
                card["card"] is not None
                for g in room[None]["view"]["middle"]
                for card in g["cards"]
            )
        )
        assert due(room.session).at > room.now + 2
        room.tick()
    assert boards == [0, 3, 4]
    replays(room)


def test_a_straddle_is_its_players_choice_for_one_hand(replays):
    room = card_room(*THREE, straddles=True)
    assert room[None]["night"]["next"]["straddler"] == room.id("Bob")
    room.send("Bob", "prefer", straddle=True)
    posted = []
    for _ in range(4):
        room.finish_hand()
        replays(room)
        room.until_dealt()
        posted.append([fact["amount"] for fact in room[None].log if fact["kind"] == "blind"])
    assert posted == [[1, 2, 4], [1, 2], [1, 2], [1, 2]]


def test_same_again_does_not_repeat_a_straddle():
    room = Room(*THREE)
    room.deal("holdem", blinds="1 2 4")
    assert room[None]["night"]["recent_calls"][0]["options"] == {"blinds": [1, 2]}


def test_a_bomb_pot_comes_by_vote_or_by_count_and_moves_no_blind(replays):
    room = card_room(*THREE, bomb_ante=5, bomb_every=3)
    room.send("Bob", "propose_bomb")
    room.vote("Ann", "Cy")
    hands = []
    for _ in range(5):
        room.finish_hand()
        replays(room)
        room.until_dealt()
        blinds = [room.table.hand.names[f["seat"]] for f in room[None].log if f["kind"] == "blind"]
        hands.append(blinds[-1] if blinds else room.table.state.pot)
    assert hands == [15, "Ann", "Bob", 15, "Cy"]


def test_a_cap_on_a_hand_lets_no_limit_in_under_a_stakes_cap_and_it_can_be_run_twice(replays):
    with pytest.raises(RefusedError, match="cap on a hand"):
        card_room(*THREE, max_stake=5)
    room = card_room(*THREE, max_stake=5, hand_cap=20, run_twice=True)
    with pytest.raises(RefusedError):
        room.answer("Ann", "raise", amount=21)
    room.answer("Ann", "raise", amount=20)
    call_down(room)
    assert len(room[None]["view"]["middle"]) == 2
    assert min(room.stacks.values()) >= 80
    replays(room)


def test_seven_deuce_is_paid_by_everyone(replays):
    room = Room(*THREE, lineup="games", games=[{"game": "holdem"}], seven_deuce=5)
    room.stack("As Ah", "7c 2d", "8c 3d")
    room.send("Ann", "start")
    room.until_dealt()
    room.fold_around()
    assert room.stacks == {"Ann": 95, "Bob": 94, "Cy": 111}
    replays(room)


def test_one_card_and_the_cards_that_would_have_come_give_nothing_else_away(replays):
    room = card_room(*THREE, show_one=True, rabbit=True)
    held = {card for name in THREE for card in room.cards(name, name)}
    room.fold_around()
    before, hand = (room.stacks, room.records[1]["summary"]), room.table.hand.key
    room.send("Cy", "show", hand=hand, card=1)
    assert room.cards(None, "Cy") == [None, room.cards("Cy", "Cy")[1]]
    room.send("Bob", "rabbit", hand=hand)
    cards = room[None].log[-1]["cards"]
    assert len(set(cards) - held) == 5
    assert (room.stacks, room.records[1]["summary"]) == before
    with pytest.raises(RefusedError):
        room.send("Bob", "rabbit", hand=hand)
    replays(room)


@pytest.mark.parametrize(
    ("type", "fields"),
    [("rabbit", {"hand": "1.0"}), ("show", {"hand": "1.0", "card": 0}), ("propose_bomb", {}),
     ("prefer", {"straddle": True})],
)  # fmt: skip
def test_a_manner_that_the_rules_do_not_allow_is_refused(type, fields):
    room = card_room(*THREE)
    room.fold_around()
    with pytest.raises(RefusedError, match="table's rules"):
        room.send("Cy", type, **fields)


def test_a_dealer_cannot_make_others_post():
    with pytest.raises(RefusedError, match="table itself"):
        Room(*THREE).deal("holdem", dead_posts=[9, 9])


def test_the_time_bank_is_spent_once():
    room = card_room("Ann", "Bob", clock=10, time_bank=30)
    room.wait(room[None]["waiting"][0]["bank_from"] + 12 - room.now)
    room.answer("Ann", "call")
    banks = [one["bank"] for one in room[None]["night"]["people"].values()]
    assert banks == [18, 30]
    room.tick()
    assert room[None]["night"]["people"][room.id("Bob")]["bank"] == 0


def test_a_top_up_stays_within_the_maximum_buy_in():
    room = card_room("Ann", "Bob", max_buy_in=101)
    room.send("Ann", "prefer", top_up=True)
    for _ in range(4):
        room.answer("Ann", "fold") if room.waited_for == ["Ann"] else room.answer(
            "Bob", "raise", amount=4
        )
        room.finish_hand()
        room.until_dealt()
    assert (room.session.bought(room.id("Ann")), room.stacks["Ann"]) == (101, 95)


def lose_everything_at_guts():
    room = Room("Ann", "Cy")
    room.send("Bob", "join", name="Bob", buy_in=3)
    room.stack("As Ah", "7c 2d", "8c 3d")
    room.deal("guts")
    for name in THREE:
        room.answer(name, "stay")
    return room


def test_between_deals_the_table_waits_for_someone_who_ran_out_and_their_chips_arrive(replays):
    room = lose_everything_at_guts()
    assert room["Bob"]["hand"]["interval"] == "deals"
    room.wait(15)
    room.send("Bob", "buy_in", amount=50)
    room.tick()
    assert [seat["stack"] for seat in room[None]["view"]["seats"]][1] == 50
    room.answer("Bob", "stay")
    room.finish_hand()
    assert sum(room.stacks.values()) == 253
    replays(room)


def test_a_hand_of_many_deals_stops_when_all_in_it_agree(replays):
    room = lose_everything_at_guts()
    room.send("Ann", "propose_stop", hand=room.table.hand.key)
    room.vote("Cy")
    room.wait(40)
    assert room[None]["hand"]["interval"] == "deals"
    room.vote("Bob")
    room.tick()
    assert (room.phase, sum(room.stacks.values())) == ("showdown", 203)
    assert room.stacks["Bob"] > 0
    replays(room)
