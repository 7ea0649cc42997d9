import pytest

from homegame.games import Catalog
from homegame.group import RefusedError
from homegame.group.games.menu import game_file, game_form, game_list, read_options, usual
from tests.support.room import CATALOG, DRAW, STUD, Room, file_like


def dealt_in(room):
    return [seat["name"] for seat in room[None]["view"]["seats"] if seat["cards"]]


def test_only_the_dealer_calls_and_the_deal_moves_left():
    room = Room("Ann", "Bob", "Cy")
    with pytest.raises(RefusedError, match="Ann's deal"):
        room.send("Bob", "call", game=DRAW)
    dealers = []
    for _ in range(4):
        dealers.append(room.dealer)
        room.play_hand()
    assert dealers == ["Ann", "Bob", "Cy", "Ann"]


@pytest.mark.parametrize(
    ("call", "why"),
    [({"game": "five-card-drew"}, "five-card-draw"),
     ({"game": DRAW, "options": {"ant": 2}}, "(?i)ant"),
     ({"game": "../pyproject.toml"}, "game"), ({"game": DRAW, "options": {"ante": -1}}, "Ante")],
)  # fmt: skip
def test_a_bad_call_is_refused_with_the_reason(call, why):
    with pytest.raises(RefusedError, match=why):
        Room("Ann", "Bob").send("Ann", "call", **call)


def test_anyone_may_be_dealt_out_after_the_call_and_before_the_ante():
    room = Room("Ann", "Bob", "Cy")
    room.send("Ann", "call", game=DRAW)
    assert room["Cy"]["night"]["call"]["rules"]
    room.send("Bob", "deal_me_out")
    room.ready("Cy")
    assert dealt_in(room) == ["Cy", "Ann"]
    with pytest.raises(RefusedError, match="before the ante"):
        room.send("Cy", "deal_me_out")
    room.fold_around()
    room.move_on()
    room.deal()
    assert dealt_in(room) == ["Cy", "Ann", "Bob"]


def test_the_cards_come_by_themselves_if_nobody_objects():
    room = Room("Ann", "Bob")
    room.send("Ann", "call", game=DRAW)
    room.wait(9)
    assert room.phase == "called"
    room.wait(1)
    assert room.phase == "playing"


def test_a_game_that_too_few_want_moves_the_deal_on():
    room = Room("Ann", "Bob")
    room.send("Ann", "call", game=DRAW)
    room.send("Bob", "deal_me_out")
    assert (room.phase, room.dealer, room.session.hands) == ("calling", "Bob", 0)


def test_a_dealer_may_withdraw_a_call_before_the_ante():
    room = Room("Ann", "Bob")
    room.send("Ann", "call", game=DRAW)
    room.send("Ann", "uncall")
    room.deal(STUD)
    assert room[None]["view"]["game"] == STUD


def test_an_absent_dealer_repeats_the_last_call():
    room = Room("Ann", "Bob", "Cy")
    room.deal(STUD, ante=3)
    room.fold_around()
    room.move_on()
    room.drop("Bob")
    room.wait(20)
    call = room[None]["night"]["call"]
    assert (room.dealer, call["game"], call["options"]) == ("Bob", STUD, {"ante": 3})


def test_with_no_call_to_repeat_the_deal_moves_on():
    room = Room("Ann", "Bob")
    room.act_for()
    assert (room.phase, room.dealer) == ("calling", "Bob")


def test_too_many_for_the_deck_means_a_second_deck_or_the_dealer_and_their_right_sit_out():
    room = Room(*"ABCDEFGHI")
    with pytest.raises(RefusedError, match=r"seats 7, and 9 are in\. Call a second") as refusal:
        room.send("A", "call", game=STUD)
    assert refusal.value.code == "too-many"
    room.send("A", "call", game=STUD, sit_out=True)
    assert room.names(room[None]["night"]["call"]["crowded_out"]) == ["I", "A"]
    room.move_on()
    assert dealt_in(room) == list("BCDEFGH")
    room.fold_around()
    room.move_on()
    room.deal(STUD, decks=2)
    assert len(dealt_in(room)) == 9


def test_the_menu_says_which_games_seat_the_table():
    games = {game["id"]: game for game in game_list(Room(*"ABCDEFGH").group, CATALOG)["games"]}
    assert set(games) == set(CATALOG.ids())
    assert (games[DRAW]["fits"], games[DRAW]["advice"]) == (True, "")
    assert (games[STUD]["fits"], games[STUD]["second_deck"]) == (False, True)


def test_the_tables_defaults_apply_unless_the_dealer_says_otherwise():
    room = Room("Ann", "Bob", defaults={"ante": "4", "max_draw": 3})
    assert room.session.rules.defaults == {"ante": 4, "max_draw": 3}
    room.deal(STUD)
    assert room.table.state.pot == 8
    room.fold_around()
    room.move_on()
    room.deal(ante=1)
    assert room.table.state.pot == 2


@pytest.mark.parametrize(
    ("rules", "why"),
    [({"defaults": {"anty": 1}}, "Did you mean 'ante'"), ({"defaults": {"ante": "lots"}}, "number"),
     ({"defaults": {"small_bet": 9, "big_bet": 2}}, "big bet"),
     ({"defaults": {"ante": 9}, "max_stake": 5}, "caps the ante")],
)  # fmt: skip
def test_defaults_that_no_game_could_use_are_refused(rules, why):
    with pytest.raises(RefusedError, match=why):
        Room("Ann").propose("Ann", **rules)


@pytest.mark.parametrize(
    ("game", "options"),
    [(DRAW, {"ante": 11}), (DRAW, {"big_bet": 11}), (DRAW, {"betting": "no-limit"}),
     (DRAW, {"betting": "pot-limit"}), ("pimp-my-hand", {"fee": 11}),
     ("auction-poker", {"max_bid": 21}), ("holdem", {})],
)  # fmt: skip
def test_a_dealer_cannot_call_stakes_above_the_cap(game, options):
    room = Room("Ann", "Bob", max_stake=10)
    with pytest.raises(RefusedError, match="caps the") as refusal:
        room.send("Ann", "call", game=game, options=options)
    assert game_form(room.group, CATALOG, game, options)["error"] == str(refusal.value)


def test_a_games_own_stakes_come_down_to_the_cap():
    room = Room("Ann", "Bob", max_stake=2)
    room.deal("baseball")
    assert [room.table.state.game.options[name] for name in ("big_bet", "fee")] == [2, 2]


def test_a_form_with_bad_options_still_comes_with_the_reason():
    form = game_form(Room("Ann").group, CATALOG, DRAW, read_options('{"goal": "sideways"}'))
    assert form["error"] == "Goal: That is not one of the choices."
    assert "goal" in [field["name"] for field in form["form"]]
    with pytest.raises(RefusedError, match="JSON object"):
        read_options("[" * 5000)


def test_the_usual_winner_is_for_this_many_players():
    assert usual(Room(*"ABC").group, CATALOG, DRAW, {})["text"].startswith("With three players it")


def test_a_house_game_is_kept_played_and_downloaded_as_a_file_that_works(tmp_path):
    room = Room("Ann", "Bob")
    room.send("Bob", "save_game", name='Bob\'s "Best"', file=file_like(STUD, wild="2"))
    room.deal("house-bobs-best")
    assert room["Bob"]["view"]["name"] == 'Bob\'s "Best"'
    name, text = game_file(room.group, CATALOG, "house-bobs-best")
    (tmp_path / name).write_text(text, encoding="utf-8")
    options = Catalog(folders=[tmp_path]).find("house-bobs-best").call().options
    assert options["wild"] == "2"


def test_every_twist_on_offer_makes_a_game():
    room = Room("Ann", "Bob")
    offered = game_form(room.group, CATALOG, STUD, {})["twists"]
    plain = CATALOG.find(STUD).call().explain()
    for twist in offered:
        form = game_form(room.group, CATALOG, STUD, {}, [twist["id"]])
        room.send("Ann", "call_once", file=form["file"])
        assert room[None]["night"]["call"]["rules"] == form["rules"] != plain
        room.send("Ann", "uncall")
    assert offered


@pytest.mark.parametrize(
    ("fields", "why"),
    [({"game": "house-ours"}, "Ann's game"), ({"name": "ours"}, "already a game"),
     ({"name": "Anaconda"}, "already a game"),
     ({"file": file_like(DRAW, ["nonsense"])}, "nonsense"),
     ({"file": file_like(DRAW, decks=99)}, "Decks")],
)  # fmt: skip
def test_a_house_game_that_clashes_or_cannot_work_is_refused(fields, why):
    room = Room("Ann", "Bob")
    room.send("Ann", "save_game", name="Ours", file=file_like(DRAW))
    with pytest.raises(RefusedError, match=why):
        room.send("Bob", "save_game", **{"name": "Mine", "file": file_like(DRAW)} | fields)
