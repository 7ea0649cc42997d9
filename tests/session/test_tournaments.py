"""A tournament at the online table, by the rulebook's section on tournaments."""

from itertools import product

import pytest

from homegame.games import Catalog
from homegame.group import RefusedError, Wake
from homegame.session.formats.tournaments.level_stakes import at_level
from homegame.session.formats.tournaments.structure import Level, Structure, suggest
from homegame.session.ledger import settle_up
from tests.support.room import Room

LEVELS = [
    {"minutes": 10, "small": 5, "big": 10},
    {"minutes": 5},
    {"minutes": 10, "small": 10, "big": 20, "ante": 2},
]
BOARD = "Kd Qd 9h 4c 3s"


def tournament(*names, start=True, game="holdem", **terms):
    room = Room(names[0])
    settings = {"buy_in": 1000, "stack": 100, "levels": LEVELS, "games": [{"game": game}], **terms}
    room.send(names[0], "choose_format", kind="tournament", settings=settings)
    room.send(names[0], "buy_in", amount=100)
    for name in names[1:]:
        room.send(name, "join", name=name, buy_in=100)
    if start:
        room.send(names[0], "start")
    return room


def all_in(room, **cards):
    """These go all in with these cards, the rest fold, and the hand is put away."""
    room.stack(table=BOARD, **cards)
    room.until_dealt()
    while room.phase != "showdown":
        if not room.table.asks:
            room.tick()
            continue
        name = room.waited_for[0]
        moves = {move["id"]: move for move in room[name]["view"]["questions"][0]["moves"]}
        if name not in cards:
            room.answer(name, "fold" if "fold" in moves else "check")
        elif "raise" in moves:
            room.answer(name, "raise", amount=moves["raise"]["most"])
        else:
            room.answer(name, "call" if "call" in moves else "check")
    room.tick()


def results(room):
    assert room.loaded().session.format == room.session.format
    rows = settle_up(room.group.ledger())["rows"]
    return {row["name"]: (row["place"], row["cents"]) for row in rows}


def test_the_last_player_wins_and_prizes_and_bounties_go_into_the_ledger():
    room = tournament("Ann", "Bob", "Cy", bounty=501, payouts=[70, 30])
    all_in(room, Ann="As Ah", Bob="7c 2d")
    assert results(room)["Bob"] == (3, -1501)
    all_in(room, Ann="As Ah", Cy="7c 2d")
    assert room.phase == "ended"
    assert results(room) == {"Ann": (1, 2102), "Cy": (2, -601), "Bob": (3, -1501)}
    assert room.ledgers[1]["format"] == "tournament"


def test_equal_stacks_out_on_one_hand_share_their_places_and_a_tie_shares_a_bounty():
    room = tournament("Ann", "Bob", "Cy", "Di", bounty=101, payouts=[50, 30, 20])
    all_in(room, Ann="As Ah", Bob="Ac Ad", Cy="7c 2d", Di="7h 2s")
    found = results(room)
    assert found["Cy"] == found["Di"] == (3, 400 - 1101)
    bounties = room.session.format.standing.bounties(101, 1)
    assert sorted(bounties.values()) == [0, 0, 101 + 50 + 50, 101 + 51 + 51]


def test_of_two_out_on_one_hand_the_larger_stack_places_higher():
    room = tournament("Ann", "Bob", "Cy", rebuy_until=1)
    for name in ("Ann", "Bob"):
        room.send(name, "buy_in", amount=100)
    with pytest.raises(RefusedError, match="no more than the starting stack"):
        room.send("Bob", "buy_in", amount=100)
    all_in(room, Ann="As Ah", Bob="7c 2d", Cy="8c 8d")
    assert [results(room)[name][0] for name in ("Ann", "Bob", "Cy")] == [1, 2, 3]
    assert room.phase == "waiting"  # They may yet rebuy.
    room.wait(600)
    assert results(room) == {"Ann": (1, 3000), "Bob": (2, -2000), "Cy": (3, -1000)}
    assert room.phase == "ended"


@pytest.mark.parametrize("at_once", [False, True])
def test_a_rebuy_after_a_knockout_pays_a_new_bounty(at_once, monkeypatch):
    room = tournament("Ann", "Bob", "Cy", rebuy_until=1, bounty=500)
    if at_once:
        tick = room.tick
        monkeypatch.setattr(room, "tick", lambda: room.phase == "showdown" or tick())
    all_in(room, Ann="As Ah", Bob="7c 2d")
    room.send("Bob", "buy_in", amount=100)
    monkeypatch.undo()
    room.until_dealt()
    rows = {row["name"]: row for row in room.group.ledger()["rows"]}
    assert (rows["Bob"]["bought"], rows["Bob"]["place"], rows["Ann"]["bounties"]) == (3000, 1, 1000)


def test_levels_rise_from_the_next_hand_with_a_break_an_add_on_and_the_end_of_late_entry():
    room = tournament("Ann", "Bob", late_until=1, rebuy_until=1, add_on=500, add_on_chips=300)
    room.send("Cy", "join", name="Cy", buy_in=100)
    room.until_dealt()
    room.now += 601
    room.finish_hand()
    room.tick()
    assert room.phase == "waiting"
    with pytest.raises(RefusedError, match="closed"):
        room.send("Di", "join", name="Di", buy_in=100)
    room.send("Cy", "buy_in", amount=300)
    assert room["Cy"]["you"]["can_buy"] == 0
    room.until_dealt()
    paid = [fact["amount"] for fact in room[None].log if fact["kind"] in ("ante", "blind")]
    assert paid == [2, 2, 2, 10, 20]
    assert room[None]["night"]["format"]["prizes"] == [3500]


def test_whoever_is_absent_is_dealt_in_and_blinded_away():
    room = tournament("Ann", "Bob")
    room.send("Bob", "sit_out")
    while room.phase != "ended":
        if room.table.asks and room.waited_for == ["Ann"]:
            moves = room["Ann"]["view"]["questions"][0]["moves"]
            room.answer(
                "Ann",
                moves[-1]["id"],
                amount=moves[-1]["least"] if moves[-1]["kind"] == "amount" else None,
            )
        else:
            room.tick()
    assert results(room)["Ann"] == (1, 1000)


def test_the_clock_stands_while_the_table_is_paused_or_the_server_is_down():
    room = tournament("Ann", "Bob")
    room.send("Ann", "pause")
    room.wait(3600)
    room.send("Ann", "pause", on=False)
    room.now += 3600
    room.apply(Wake())
    assert room.session.format.played_at(room.now) == 0


def test_a_deal_needs_everyone_who_is_left_and_adds_up_to_the_cent():
    room = tournament("Ann", "Bob", "Cy", "Di", buy_in=1001, payouts=[50, 30, 20])
    all_in(room, Ann="As Ah", Di="7c 2d")
    room.until_dealt()
    room.send("Bob", "propose_deal", by="icm")
    room.finish_hand()
    room.tick()
    room.vote("Ann")
    assert room.names(room[None]["night"]["vote"]["waiting"]) == ["Cy"]
    room.vote("Cy", yes=False)
    room.send("Bob", "propose_deal", by="chips")
    room.vote("Ann", "Cy")
    found = results(room)
    assert (room.phase, found["Di"], found["Ann"][0]) == ("ended", (4, -1001), 1)
    assert all(found[name][1] >= 800 - 1001 for name in ("Bob", "Cy"))


def test_leaving_cancels_an_entry_before_the_start_and_forfeits_after_it():
    room = tournament("Ann", "Bob", "Cy", start=False)
    room.send("Cy", "leave")
    room.send("Ann", "start")
    with pytest.raises(RefusedError, match="ends when"):
        room.send("Ann", "end_night")
    room.send("Bob", "leave")
    assert (room.phase, results(room)) == ("ended", {"Ann": (1, 1000), "Bob": (2, -1000)})


@pytest.mark.parametrize(
    ("terms", "why"),
    [({"game": "guts"}, "many deals"), ({"payouts": [60, 30]}, "90%"),
     ({"stack": 0}, "starting stack"),
     ({"levels": [{"minutes": 0, "big": 2}]}, "levels, row 1"),
     ({"rebuy_until": 2}, "before the last")],
)  # fmt: skip
def test_terms_that_cannot_work_are_refused(terms, why):
    with pytest.raises(RefusedError, match=why):
        tournament("Ann", **terms)


def test_every_game_of_one_deal_takes_a_level_and_its_fees_grow():
    catalog, level, grown = Catalog(), Level(minutes=1, small=100, big=200), set()
    for definition in map(catalog.find, catalog.ids()):
        if not (game := definition.call()).many_deals:
            options = at_level(game, level).options
            assert 200 in options.get("blinds", ()) or 0 < options["ante"] <= 50, game.id
            for name in definition.chip_options():
                if isinstance(game.options[name], int) and game.options[name] and name != "ante":
                    assert options[name] >= 10 * game.options[name], (game.id, name)
                    grown.add(name)
    assert {"small_bet", "fee"} <= grown


def test_a_suggested_structure_rises_in_payable_steps_and_ends_about_on_time():
    for players, stack, minutes, chip in product(
        (3, 9, 60), (1500, 20_000), (60, 180, 360), (5, 25)
    ):
        terms = Structure.read({"stack": stack, "levels": suggest(players, stack, minutes, chip)})
        bigs = [level.big for level in terms.levels if level.big]
        assert bigs == sorted(bigs) and all(big % (2 * chip) == 0 for big in bigs)
        assert stack / bigs[0] >= 30
        at_the_end = terms.levels[terms.index_at(60 * minutes - 1)].big
        assert 10 <= players * stack / at_the_end <= 40


def test_fees_that_a_games_file_fixes_grow_with_the_levels():
    file = """
    steps = [{ step = "blinds", blinds = [1, 2] }, { step = "deal", down = 2, up = 3 }, "bet"]
    rules = [{ rule = "when", cards = "4", then = "offer", price = 3 },
             { rule = "when", cards = "3", then = "pay", price = "pot", cap = 10 }]
    [options]
    small_bet = 2
    """
    game = Catalog().with_texts({"ours": file}).find("ours").call()
    said = " ".join(at_level(game, Level(minutes=1, small=100, big=200)).explain())
    assert "100 and 200" in said and " 300" in said and "at most 1000" in said


@pytest.mark.parametrize(("first", "second"), [("Ann", "Bob"), ("Bob", "Ann")])
@pytest.mark.parametrize("hand_over", [False, True])
def test_when_both_leave_heads_up_the_last_to_go_has_won(first, second, hand_over):
    room = tournament("Ann", "Bob", bounty=100)
    room.until_dealt()
    if hand_over:
        room.finish_hand()
    room.send(first, "leave")
    room.send(second, "leave")
    room.finish_hand()
    room.wait(60)
    assert (room.phase, results(room)) == ("ended", {second: (1, 1000), first: (2, -1000)})


@pytest.mark.parametrize(("rebuys", "winner"), [(True, "Bob"), (False, "Ann")])
def test_the_last_one_left_who_leaves_wins_unless_the_loser_rebuys(rebuys, winner):
    room = tournament("Ann", "Bob", rebuy_until=1)
    all_in(room, Ann="As Ah", Bob="7c 2d")
    room.send("Ann", "leave")
    room.send("Bob", "buy_in", amount=100) if rebuys else room.send("Bob", "leave")
    assert (room.phase, results(room)[winner][0]) == ("ended", 1)


def test_a_tournament_has_no_last_round_even_if_it_is_called_before_the_start():
    room = tournament("Ann", "Bob", start=False)
    with pytest.raises(RefusedError, match="no last round"):
        room.send("Ann", "last_round")


def test_terms_changed_before_the_start_keep_everyone_entered_with_the_new_stack():
    room = tournament("Ann", "Bob", start=False)
    terms = room[None]["night"]["format"]["structure"] | {"stack": 250, "games": [{"game": "razz"}]}
    room.send("Ann", "choose_format", kind="tournament", settings=terms)
    assert room.stacks == {"Ann": 250, "Bob": 250}
    room.send("Ann", "start")
    room.until_dealt()
    assert room.table.called.call.game == "razz"


def test_after_the_start_the_game_changes_only_if_everyone_who_is_left_agrees():
    room = tournament("Ann", "Bob", "Cy")
    room.until_dealt()
    room.send("Cy", "sit_out")
    with pytest.raises(RefusedError, match="only with the tournament's terms"):
        room.propose("Ann", game_defaults={"holdem": {"wild": "2"}})
    room.send("Bob", "propose_terms", settings={"games": [{"game": "razz"}]})
    room.vote("Ann")
    assert room.names(room[None]["night"]["vote"]["waiting"]) == ["Cy"]
    room.vote("Cy")
    assert room.table.called.call.game == "holdem"
    room.finish_hand()
    room.until_dealt()
    assert room.table.called.call.game == "razz"


def test_calling_it_off_in_the_middle_of_a_hand_gives_back_every_buy_in():
    room = tournament("Ann", "Bob", "Cy", bounty=500)
    all_in(room, Ann="As Ah", Cy="7c 2d")
    room.until_dealt()
    with pytest.raises(RefusedError, match="someone who is left"):
        room.send("Cy", "propose_call_off")
    room.send("Bob", "propose_call_off")
    room.vote("Ann")
    assert (room.phase, room.table.hand, results(room)) == ("ended", None, {})


def test_a_vote_to_call_it_off_lapses_when_its_proposer_has_won():
    room = tournament("Ann", "Bob")
    room.until_dealt()
    room.send("Ann", "propose_call_off")
    room.send("Bob", "leave")
    room.finish_hand()
    room.wait(60)
    assert results(room) == {"Ann": (1, 1000), "Bob": (2, -1000)}
