"""What a player may bet, and who is asked."""

import pytest

from tests.support.stacked import Stacked


def draw(*actions, players=("Ann", "Bob", "Cy"), **options):
    return Stacked("five-card-draw", *actions, **dict.fromkeys(players, ""), **options)


@pytest.mark.parametrize(
    ("betting", "asked"),
    [
        ("spread", "Bob: fold, call, raise 4 to 7"),
        ("fixed", "Bob: fold, call, raise 4"),
        ("pot-limit", "Bob: fold, call, raise 4 to 9"),
        ("no-limit", "Bob: fold, call, raise 4 to 99"),
    ],
)
def test_each_structure_sets_the_range_of_a_raise(betting, asked):
    assert draw("Ann bet 2", betting=betting, small_bet=2).asked == asked


def test_an_empty_pot_still_allows_the_small_bet_in_pot_limit():
    assert draw(betting="pot-limit", ante=0, small_bet=2).asked == "Ann: check, fold, bet 2"


def test_short_all_ins_that_add_up_to_a_raise_reopen_the_betting():
    players = ("Ann", "Bob", "Cy", "Dee")
    actions = ("Ann bet 10", "Bob raise 15", "Cy raise 20", "Dee call")
    hand = draw(*actions, players=players, stacks=[100, 16, 21, 100], betting="no-limit")
    assert hand.asked == "Ann: fold, call, raise 30 to 99"


def test_a_short_all_in_does_not_count_toward_the_cap():
    hand = draw("Ann bet 4", "Bob raise 5", stacks=[100, 6, 100], raise_cap=1)
    assert hand.asked == "Cy: fold, call, raise 9 to 10"


def test_less_than_half_a_raise_does_not_reopen_fixed_betting():
    actions = ("Ann bet 4", "Bob raise 5", "Cy call")
    assert (
        draw(*actions, stacks=[100, 6, 100], betting="fixed", small_bet=4).asked
        == "Ann: fold, call"
    )


@pytest.mark.parametrize(
    ("game", "options", "asked"),
    [
        ("five-card-draw", {}, "Ann: fold, call, raise 13 to 99"),
        ("holdem", {"blinds": []}, "Ann: fold, call"),
    ],
)
def test_a_short_all_in_bet_may_be_check_raised_at_home_but_not_in_a_casino(game, options, asked):
    options = options | {"betting": "no-limit", "small_bet": 10, "ante": 1}
    actions = ("Ann check", "Bob bet 3", "Cy call")
    assert (
        Stacked(game, *actions, stacks=[100, 4, 100], Ann="", Bob="", Cy="", **options).asked
        == asked
    )


def test_nobody_raises_when_no_opponent_has_chips():
    assert draw("Ann bet 2", "Bob fold", stacks=[3, 100, 100]).asked == "Cy: fold, call"


def test_captain_pike_beeps_at_his_turn_and_still_draws():
    hand = draw("Ann check", "Cy check", "Ann stand", stacks=[100, 1, 100])
    assert sum(line.startswith("Bob is Captain Pike: b") for line in hand.log()) == 1
    assert hand.asked.startswith("Bob: stand, discard")


def test_a_round_with_one_player_able_to_bet_is_skipped():
    assert draw(stacks=[1, 100, 1]).asked.startswith("Ann: stand")


def test_a_side_pot_that_all_its_claimants_leave_joins_the_pot_below():
    actions = ("Bob bet 5", "Cy call", "Ann stand", "Bob stand", "Cy stand")
    hand = draw(*actions, stacks=[1, 100, 100])
    assert hand.view()["pots"] == [
        {"amount": 3, "seats": [0, 1, 2]},
        {"amount": 10, "seats": [1, 2]},
    ]
    sold = Stacked(
        "pimp-my-hand", *actions, "Bob sell", "Cy sell", stacks=[1, 100, 100], Ann="", Bob="", Cy=""
    )
    assert sold.state.net == (14, -7, -7)


def test_folding_goes_by_the_games_own_word():
    hand = Stacked("dubya", "Ann fold", autoplay=True, Ann="", Bob="")
    assert "Ann concedes." in hand.log()
