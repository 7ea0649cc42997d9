"""The library beyond the manual's examples."""

import pytest

import homegame


def test_a_seed_fixes_the_cards_and_no_seed_does_not():
    def cards(seed):
        return homegame.start_hand("anaconda", ["Ann", "Bob"], seed=seed).view("Ann")["seats"]

    assert cards(1) == cards(1) != cards(2)
    assert cards(None) != cards(None)


@pytest.mark.parametrize(
    ("player", "action", "error", "reason"),
    [
        ("Anne", "check", homegame.UnreadableError, "Did you mean 'ann'"),
        ("Bob", "check", homegame.IllegalMoveError, "Bob is not asked now"),
        ("ann", "stand", homegame.IllegalMoveError, "Ann may check, fold, bet 1 to 5"),
        ("Ann", "bet lots", homegame.UnreadableError, "whole number"),
    ],
)
def test_a_wrong_answer_says_why(player, action, error, reason):
    with pytest.raises(error, match=reason):
        homegame.start_hand("five-card-draw", ["Ann", "Bob"]).answer(player, action)


def test_two_players_cannot_share_a_name():
    with pytest.raises(homegame.AmbiguousError, match="Two players"):
        homegame.start_hand("five-card-draw", ["Dan", "dan"])


def test_a_players_odds_use_their_own_cards_and_a_spectators_none():
    hand = homegame.start_hand("holdem", ["Ann", "Bob"], seed=4)
    blind, own = (hand.odds(name, trials=20_000, seed=1).equity[0] for name in (None, "Ann"))
    assert blind == pytest.approx(0.5, abs=0.02)
    cards = " ".join(card["card"] for card in hand.view("Ann")["seats"][0]["cards"])
    listed = homegame.hand_odds("holdem", cards, players=2, trials=20_000, seed=2).equity[0]
    assert own == pytest.approx(listed, abs=0.02)
    assert own != pytest.approx(blind, abs=0.05)
