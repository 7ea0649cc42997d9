"""What the referee asks for, what it refuses, and how it divides pots."""

import pytest
from pydantic import ValidationError

from homegame.blocks.effects import Effect
from homegame.errors import HomegameError
from homegame.games import Catalog
from homegame.referee import Dispute, rule_on, winners_by_part
from homegame.referee.to_come import chances

CATALOG = Catalog()


@pytest.mark.parametrize("step", ['"deal", down = 1 }, { step = "show"', '"up-or-down"'])
def test_it_asks_which_cards_are_up_where_the_players_chose_that(step):
    text = f'steps = [{{ deal = 2 }}, {{ step = {step} }}, "bet"]\nrules = ["low-hole-wild"]'
    catalog = CATALOG.with_texts({"ours": text})
    hands = [{"down": ["9s", "Kd"], "up": ["2c"]}, {"down": ["3s", "Ad"], "up": ["3c"]}]
    ruling = rule_on(catalog, Dispute(game="ours", hands=hands))
    assert (ruling["form"]["down"], ruling["form"]["up"], ruling["unfinished"]) == (2, 1, False)
    names = {hand["seat"]: hand["name"] for hand in ruling["view"]["result"]["hands"]}
    assert names == {0: "a pair of kings", 1: "three aces"}


@pytest.mark.parametrize("moves", [True, False])
def test_a_hand_may_be_long_under_any_effect_that_moves_whole_hands(moves, monkeypatch):
    monkeypatch.setattr(Effect.kinds["show"], "moves_whole_hands", moves)
    text = 'steps = [{ deal = 1, up = 2 }]\nrules = [{ when = "face-up", then = "show" }]'
    hands = [{"down": ["9s", "Kd", "2c", "2d"]}, {"down": ["3s", "Ad"]}]
    dispute = Dispute(game="ours", hands=hands, finished=True)
    problem = rule_on(CATALOG.with_texts({"ours": text}), dispute)["problem"]
    assert problem == "" if moves else "more than the 3 cards" in problem


def holdem(*hands, table="2c 7d 9h Js 3c"):
    hands = [{"name": name, "down": cards.split(), "paid": paid} for name, cards, paid in hands]
    hands = [hand | {"folded": not hand["down"]} for hand in hands]
    return Dispute(game="holdem", hands=hands, table=table.split())


def test_side_pots_follow_from_what_each_put_in():
    hands = ("Ann", "As Ad", 10), ("Bob", "Ks Kd", 50), ("Cy", "Qs Qd", 80), ("Dee", "", 20)
    ruling = rule_on(CATALOG, holdem(*hands))
    pots = ruling["view"]["result"]["pots"]
    assert [pot["shares"][0]["winners"] for pot in pots] == [[(0, 40)], [(1, 90)]]
    assert ruling["refunds"] == [("Cy", 30)]
    assert ruling["view"]["result"]["net"] == [30, 40, -50, -20]


def test_an_unfinished_hand_gets_its_chances():
    dispute = holdem(("Ann", "As Ad", 0), ("Bob", "Ks Kd", 0), table="2c 7d 9h Js")
    assert rule_on(CATALOG, dispute)["unfinished"]
    assert chances(CATALOG, dispute)["equity"] == pytest.approx([42 / 44, 2 / 44])


def test_a_player_who_bought_two_extra_cards_may_list_them():
    hands = [
        {"down": ["2c", "5d", "7h", "Ks", "Kd"], "up": ["4s", "4d", "8c", "Jh"]},
        {"down": ["Qs"]},
    ]
    assert rule_on(CATALOG, Dispute(game="baseball", hands=hands, came_up=[]))["problem"] == ""


def test_of_many_deals_it_compares_one_where_hands_are_compared_at_all():
    hands = [{"down": ["3s", "Kd", "Kc"]}, {"down": ["As", "Ad", "2c"]}]
    ruling = rule_on(CATALOG, Dispute(game="three-five-seven", hands=hands))
    shown = [(hand["name"], hand["won"]) for hand in ruling["view"]["result"]["hands"]]
    assert shown == [("three kings", True), ("a pair of aces", False)]
    assert not ruling["unfinished"]
    assert "against the pot" in rule_on(CATALOG, Dispute(game="in-between", hands=hands))["problem"]


@pytest.mark.parametrize(
    ("bob", "paid", "problem"),
    [
        ("As Kd", 0, "only 1 of the A♠"),
        ("Ks Kd Kh", 0, "Bob has more than the 2 cards"),
        ("Jk Kd", 0, "The deck has no"),
        ("Ks Kd", 5, "what each player put in"),
        ("Zz Kd", 0, "is not a card"),
    ],
)
def test_what_cannot_be_is_named(bob, paid, problem):
    ruling = rule_on(CATALOG, holdem(("Ann", "As Ad", 0), ("Bob", bob, paid)))
    assert problem in ruling["problem"]
    assert ruling["view"] is None


def dispute(game, *hands, **told):
    """`game` is an id or a file's text. A hand is its cards, or all that is said of it."""
    listed = [{"down": hand.split()} if isinstance(hand, str) else hand for hand in hands]
    lists = {key: told[key].split() for key in ("table", "came_up", "ghost") if key in told}
    return Dispute(**{"file" if "=" in game else "game": game}, hands=listed, **told | lists)


def ruled(*case, **told):
    return rule_on(CATALOG, dispute(*case, **told))


def winners(ruling):
    assert ruling["problem"] == ""
    shares = ruling["view"]["result"]["pots"][0]["shares"]
    return [[seat for seat, _ in share["winners"]] for share in shares]


FOUR_ACES, SEVENS = "As Ah Ad Ac 2d 3c 9h", "7s 7h 5d 5c 5h 8c Td"


def test_in_hot_tip_it_asks_what_was_wild_before_it_rules():
    ruling = ruled("hot-tip", FOUR_ACES, SEVENS)
    assert "turned from the deck" in ruling["form"]["wild"]
    assert (ruling["view"], ruling["asking"]) == (None, True)
    assert "Say what was wild" in ruling["problem"]
    assert winners(ruled("hot-tip", FOUR_ACES, SEVENS, wild="")) == [[0]]
    assert winners(ruled("hot-tip", FOUR_ACES, SEVENS, wild="7")) == [[1]]


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("follow-the-queen", "which cards came face up"),
        ("extortion", "what was wild"),
        ('like = "seven-card-stud"\noptions = { goal = "high-low" }', "what Player A declared"),
        ('like = "seven-card-stud"\nrules = ["name-wild"]', "what was wild for Player A"),
        ('like = "seven-card-stud"\nrules = [{ rule = "dead", count = "players-out" }]', "dead"),
    ],
)
def test_it_assumes_nothing_that_it_was_not_told(game, question):
    ruling = ruled(game, FOUR_ACES, SEVENS)
    assert (ruling["view"], ruling["asking"], question in ruling["problem"]) == (None, True, True)


def test_a_hand_that_a_trade_left_with_six_cards_is_finished():
    case = "hot-tip", FOUR_ACES[:-3], SEVENS
    assert not ruled(*case, wild="")["unfinished"]
    assert ruled("hot-tip", FOUR_ACES[:11], SEVENS, wild="")["unfinished"]
    assert ruled(*case, wild="", finished=False)["unfinished"]


def test_a_hand_that_has_yet_to_discard_is_unfinished():
    assert ruled("pineapple", "As Ad Ac", "Ks Kd", table="2c 7d 9h Js 3c")["unfinished"]


@pytest.mark.parametrize(
    ("game", "told"),
    [
        ("hot-tip", {"wild": "7"}),
        ("extortion", {"wild": "7"}),
        ("follow-the-queen", {"came_up": "Qd 7c"}),
    ],
)
@pytest.mark.parametrize("cards", [6, 7])
def test_its_odds_go_by_the_wild_cards_that_it_was_told(game, told, cards):
    hands = [
        " ".join(it.split()[:cards]) for it in ("As Ah 7s 7h 7d 2c 9h", "Ks Kh Kd Kc 3d 4c 8h")
    ]
    assert chances(CATALOG, dispute(game, *hands, **told))["equity"][0] > 0.85


@pytest.mark.parametrize(
    ("came_up", "problem"),
    [
        ("7h 9d", "The 7♥ is not the last queen"),
        ("Qd Qh", "The Q♦ is not the last queen"),
        ("Qd 9d 2c", "Too many cards"),
    ],
)
def test_only_the_last_queen_goes_in_the_queens_slot(came_up, problem):
    ruling = ruled("follow-the-queen", FOUR_ACES, SEVENS, came_up=came_up)
    assert (ruling["view"], problem in ruling["problem"]) == (None, True)


def test_it_does_not_believe_that_no_queen_came_while_one_is_showing():
    hands = [{"down": ["2c"], "up": ["Qd"]}, {"down": ["3c"], "up": ["4c"]}]
    assert "Q♦ is showing" in ruled("follow-the-queen-chicago", *hands, came_up="")["problem"]


def test_a_down_card_cannot_have_come_face_up():
    hands = [{"down": ["Qd"], "up": ["2c"]}, {"down": ["3c"], "up": ["4c"]}]
    assert "Q♦ is a down card" in ruled("follow-the-queen-chicago", *hands, came_up="Qd")["problem"]


def test_against_a_hand_that_is_not_given_aces_win_85_in_100():
    assert chances(CATALOG, dispute("holdem", "As Ad", ""))["equity"][0] == pytest.approx(
        0.852, abs=0.003
    )


def test_seven_down_cards_are_no_hand_of_chicago():
    assert "more than the 3 down cards" in ruled("high-chicago", FOUR_ACES, SEVENS)["problem"]


def test_cents_are_kept_and_divided():
    hands = ("Ann", "As Ad", 7.75), ("Bob", "Ah Ac", 10.1), ("Cy", "", 0.25)
    ruling = rule_on(CATALOG, holdem(*hands))
    assert ruling["cents"]
    assert ruling["view"]["result"]["pots"][0]["shares"][0]["winners"] == [(0, 788), (1, 787)]
    assert ruling["refunds"] == [("Bob", 235)]
    with pytest.raises(ValidationError, match="two decimals"):
        holdem(("Ann", "As Ad", 7.755))


def test_it_says_whose_cards_it_lacks_and_rules_on_a_hand_that_has_none_left():
    assert "Give the cards of Player B" in ruled("good-bad-ugly", FOUR_ACES, "")["problem"]
    assert ruled("good-bad-ugly", "", "")["problem"] == ""
    ruling = ruled("good-bad-ugly", {"no_cards": True}, FOUR_ACES, table="5s 6s 7s")
    assert (winners(ruling), ruling["unfinished"]) == ([[1]], False)


def test_the_ghost_is_asked_for_and_has_to_be_beaten():
    case, options = ("guts", "Ks Kd", "9s 2d"), {"ghost": True}
    assert "ghost's cards" in ruled(*case, options=options)["problem"]
    assert winners(ruled(*case, options=options, ghost="Qs Qd")) == [[0]]
    assert winners(ruled(*case, options=options, ghost="As Ad")) == [[]]


def test_two_pair_wins_nothing_where_it_takes_trips():
    assert (
        "No hand qualifies" in ruled("trips-to-win", "As Ad Ks Kd 2c", "Qs Qd 7c 5h 3d")["problem"]
    )


def test_two_pair_wins_once_the_hand_can_be_dealt_no_more():
    case = "trips-to-win", "As Ad Ks Kd 2c", "Qs Qd 7c 5h 3d"
    assert winners(ruled(*case, played_on=True)) == [[0]]


def test_where_cards_that_came_early_are_wild_a_draw_makes_it_ask():
    game = 'like = "five-card-draw"\nrules = ["early-wild"]'
    assert "wild for Player A" in ruled(game, "2s 2d Ks Qd 7c", "As Ad 9c 5h 3d")["problem"]


def test_a_card_that_is_not_in_the_deck_cannot_have_come_up():
    hands = [{"down": it.split()} for it in ("2h 3h As Qh 9d 9c 8d", "4s 5d Kh Kd 7c 2c Jd")]
    ruling = rule_on(CATALOG, Dispute(game="follow-the-queen", hands=hands, came_up=["Qh", "Jk"]))
    assert (ruling["view"], ruling["problem"]) == (None, "The deck has no Joker.")


def test_a_final_ruling_on_a_short_board_says_so():
    dispute = holdem(("Ann", "As Ad", 0), ("Bob", "Ks Kd", 0), table="2c 7d 9h Js")
    [note] = rule_on(CATALOG, dispute.model_copy(update={"finished": True}))["notes"]
    assert note.startswith("The table is short of cards")


def test_no_chips_are_paid_on_a_hand_that_lacks_a_card():
    dispute = holdem(("Ann", "As", 0), ("Bob", "Ks Kd", 0)).model_copy(update={"finished": True})
    with pytest.raises(HomegameError, match="every card"):
        winners_by_part(CATALOG.find("holdem").call({}), dispute, [0, 1])
