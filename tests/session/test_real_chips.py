"""A night on which the phones hold the cards and the chips are on the table."""

from random import Random

import pytest

from homegame import bots
from homegame.blocks.real_chips import why_not_real_chips, without_chips
from homegame.engine import advance, deal_at_random, start
from homegame.group import RefusedError, due
from homegame.group.people.renaming import renamed_summary
from homegame.group.views.history import coach, export_hand, tell_hand
from homegame.session.ledger import chart
from tests.support.room import CATALOG, Room, essence

NAMES = "Ann", "Bob", "Cy"


def night(**rules):
    room = Room(*NAMES)
    room.send("Ann", "choose_format", kind="real-chips", rules=rules)
    for name in NAMES:
        room.send(name, "buy_in", amount=2000)
    return room


def go_on(room, rounds):
    for _ in range(rounds):
        room.answer("Ann", "go-on")


def count(room, **cents):
    for name, amount in cents.items():
        room.send("Ann", "record", kind="cash-out", person=room.id(name), cents=amount)


def test_no_game_that_is_offered_moves_a_chip():
    games = [CATALOG.find(id).as_written() for id in CATALOG.ids()]
    offered = [without_chips(game) for game in games if not why_not_real_chips(game)]
    assert {"holdem", "omaha", "razz", "follow-the-queen", "anaconda"} <= {it.id for it in offered}
    for game in offered:
        rng = Random(game.id)
        state, facts = start(game, NAMES, [1, 1, 1])
        while not state.result:
            if state.deal:
                reply = deal_at_random(state.deal, rng)
            else:
                asked = next(one for one in state.questions if not one.standing)
                answer = bots.choose(state, asked.seat, rng, "random")
                reply = asked.safe_answer if asked.topic == "round" else answer
            state, more = advance(state, reply)
            facts += more
        assert not any(fact.amount for fact in facts), game.id
        assert any(fact.code == "takes" for fact in facts), game.id


def test_the_dealer_goes_on_and_the_table_rules_on_the_pot_and_any_side_pot():
    room = night()
    room.stack(Ann="Qs Qh", Bob="As Ah", Cy="Ks Kh", table="2c 7d 9h Jc 3s")
    room.deal("holdem")
    assert room.waited_for == ["Ann"]
    assert not any("lind" in words for words in room[None]["night"]["call"]["rules"])
    go_on(room, 4)
    assert room[None].told[-2].startswith("Bob takes the pot: ")
    assert room[None].told[-1] == "A side pot without Bob goes to Cy."
    assert due(room.session) is None, "the pot has to be pushed before the next hand"
    assert essence(room.loaded()) == essence(room.group)
    assert renamed_summary(room.group, room.records[1]["summary"])["text"] == "Bob took the pot."
    assert not tell_hand(room.records[1], room.group, room.actor("Bob"))["rules_differ"]


def test_a_side_pot_that_is_split_names_all_who_split_it():
    room = night()
    room.stack(Ann="Kd Kc", Bob="As Ah", Cy="Ks Kh", table="2c 7d 9h Jc 3s")
    room.deal("holdem")
    go_on(room, 4)
    assert room[None].told[-1] == "A side pot without Bob goes to Cy and Ann."
    assert coach(room.records[1], room.group, room.actor("Ann")) == [], "no bet is known"


def test_the_table_is_told_who_made_an_entry_only_if_it_is_anothers():
    room = night()
    count(room, Ann=550, Bob=3000)
    assert room.said[-3:] == [
        "Cy bought in for $20.00.",
        "Ann cashed out $5.50.",
        "Ann recorded Bob's cash-out of $30.00.",
    ]


def test_players_fold_in_any_order_and_a_dealer_who_folded_still_deals():
    room = night()
    room.deal("holdem")
    room.answer("Ann", "fold")
    go_on(room, 1)
    room.answer("Cy", "fold")
    assert room[None].told[-1] == "Bob takes the pot: everyone else is out."
    assert room.cards(None, "Bob") == [None, None]


def test_a_fold_by_mistake_is_taken_back():
    room = night()
    room.deal("holdem")
    room.answer("Bob", "fold")
    room.send("Bob", "propose_take_back", hand=room.table.hand.key)
    room.vote("Ann", "Cy")
    assert len(room.table.state.live) == 3


def test_in_stud_the_table_says_who_opens():
    room = night()
    room.stack(Ann="As Ah Kd", Bob="Qs Qh 2c", Cy="Js Jh 9d")
    room.deal("casino-stud")
    assert room[None].told[-1] == "Bob opens."


def test_no_round_is_skipped_for_a_dealer_who_is_away():
    room = night()
    room.deal("holdem")
    room.drop("Ann")
    room.wait(31)
    [wait] = room[None]["waiting"]
    room.send("Bob", "act_for", person=wait["person"], ask=wait["ask"])
    room.wait(600)
    assert len(room[None]["view"]["middle"][0]["cards"]) == 3


def test_a_game_whose_cards_cost_chips_is_refused_at_the_start_and_in_a_call():
    with pytest.raises(RefusedError, match="cannot be played with real chips"):
        night(lineup="games", games=[{"game": "guts"}])
    with pytest.raises(RefusedError, match="cannot be played with real chips"):
        night().deal("classic-baseball")


def test_a_count_frees_a_seat_and_taking_it_back_seats_them_again():
    room = night()
    count(room, Cy=500)
    assert room.names(room.table.seats) == ["Ann", "Bob"]
    room.send("Ann", "strike", entry=room.session.format.entries[-1].id)
    assert room.names(room.table.seats) == ["Ann", "Bob", "Cy"]


def test_it_ends_in_a_ledger_once_the_hand_is_over_and_the_counts_add_up():
    room = night()
    room.deal("holdem")
    with pytest.raises(RefusedError, match="First count the chips"):
        room.send("Ann", "end_night")
    count(room, Ann=3500, Bob=2500, Cy=0)
    with pytest.raises(RefusedError, match="First finish the hand"):
        room.send("Ann", "end_night")
    go_on(room, 4)
    room.send("Ann", "end_night")
    nets = {row["name"]: row["net"] for row in room.ledgers[1]["rows"]}
    assert nets == {"Ann": 1500, "Bob": 500, "Cy": -2000}
    assert chart(room.ledgers[1], [room.records[1]["summary"]])["series"] == []


def test_a_hand_with_no_chips_in_it_is_not_exported_as_one_with_bets():
    room = night()
    room.deal("holdem")
    go_on(room, 4)
    for form in "script", "phh":
        with pytest.raises(RefusedError, match="real chips"):
            export_hand(room.records[1], room.group, room.actor("Ann"), form)
