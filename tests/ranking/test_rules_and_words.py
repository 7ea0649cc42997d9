from dataclasses import replace

import pytest

from homegame.cards import parse_card
from homegame.ranking import Category, best_hand, explain, natural, score, wild
from tests.support.orders import ORDERS


def read(text):
    """Cards, with a star after each wild one."""
    return [
        wild(parse_card(word[:-1])) if word.endswith("*") else natural(parse_card(word))
        for word in text.split()
    ]


def best(text, order="high"):
    return best_hand(read(text), ORDERS[order])


@pytest.mark.parametrize(
    ("order", "cards", "name"),
    [
        ("high", "", "no cards"),
        ("high", "As 2d 3c 4h 5s", "ace high"),
        ("high", "As Ad", "a pair of aces"),
        ("high", "6s 6d 9c 9h 2s 2d", "two pair, nines and sixes"),
        ("high", "Ks Kd Jk 4h 4s", "a full house, kings over fours"),
        ("high", "As Ks Qs Js", "ace high"),
        ("high", "Jk Jk Qs Js Ts", "a royal flush"),
        ("high", "Jk Jk Jk Jk Jk 2c", "five aces"),
        ("high, aces low", "Jk Jk Jk Jk Jk", "five kings"),
        ("high, aces low", "As Kd Qc Jh Ts", "king high"),
        ("high, aces either", "As 2d 3c 4h 5s", "a straight, five high"),
        ("wrapping", "Ks Ad 2c 3h 4s", "a straight, king around to four"),
        ("wrapping", "Kh 9h 2h 3h 4h", "a flush in hearts, king high"),
        ("short deck", "As 6d 7c 8h 9s", "a straight, nine high"),
        ("six-four low", "Jk Jk Jk Jk Jk", "a 6-4-3-2-A low"),
        ("ace-to-five", "As 2s 3s 4s 5s", "a 5-4-3-2-A low"),
        ("deuce-to-seven", "8s 2d 3c 4h 5s", "an 8-5-4-3-2 low"),
        ("eight or better", "9s 2d 3c 4h 5s", "no qualifying low"),
        ("badugi", "As 2d 3c Th", "a 10-3-2-A badugi"),
        ("badugi", "As 2d 3c 4c", "a three-card 3-2-A"),
    ],
)
def test_a_hand_is_named_as_players_would_say_it(order, cards, name):
    assert best(cards, order).name == name


@pytest.mark.parametrize(
    ("order", "winner", "loser", "why"),
    [
        ("high", "2s 4s 6s 8s Ts", "9c Td Jh Qs Ks", "a flush beats a straight"),
        ("high", "As Ad Kc 3h 2s", "Ac Ah Qs Js 9d", "the king kicker beats the queen"),
        ("high", "As Ad", "Kc Kh Qs", "aces beat kings"),
        ("high", "As Ad 2c", "Ac Ah", "a two kicker beats none"),
        ("high", "As Ad 9c 9d 2c", "Ac Ah 8c 8d Kd", "nines beat eights for the second pair"),
        ("high", "2c", "", "any card beats none"),
        ("high", "Ah Ah 9h 5h 2h", "As Jk 9s 5s 2s", "the ace beats the king as the second card"),
        ("six-four low", "Ks Kd Kc Qs Qd", "As 2d 3c 4h", "five cards beat four"),
        ("six-four low", "Ks Kd 3c 4h 5s", "As 2d 3c 4h 5s", "a pair is lower than a straight"),
        ("ace-to-five", "7s 2d 3c 4h 5s", "8s 2c 3d 4d As", "seven high is lower than eight high"),
        ("wrapping", "7s 2s 3s 4s 5s", "Ah Kh Qh Jh 9h", "spades beat hearts"),
        (
            "wrapping",
            "As 2d 3c 4h 5s",
            "Ks Ad 2c 3h 4s",
            "a straight to the five beats one to the four",
        ),
        ("short deck", "6s 7s 8s 9s Js", "As Ad Ac Ks Kd", "a flush beats a full house"),
        ("badugi", "Ks Qd Jc Th", "As 2d 3c 4c", "four cards beat three"),
        (
            "eight or better",
            "8s 2d 3c 4h 5s",
            "9s 2c 3d 4d As",
            "a low needs to be eight or better, with no pair",
        ),
        (
            "wild ties",
            "9s* 8d 7c 6h Ts",
            "9d* 9c* 8h 7d 6s",
            "a natural hand beats one with wild cards",
        ),
        ("wild ties", "2s* 2d* Kc 6h 9s", "2c* Kd Kh 6s 9d", "two wild cards beat one"),
    ],
)
def test_the_better_hand_wins_and_the_reason_is_given(order, winner, loser, why):
    won, lost = best(winner, order), best(loser, order)
    assert won.score > lost.score
    assert explain(won, lost, ORDERS[order]) == why


def test_a_hand_made_with_wild_cards_ties_the_same_natural_hand():
    assert best("Jk Kd Kc 6h 9s").score == best("Ks Kd Kh 6s 9d").score


def test_wild_twins_make_no_double_ace_flush():
    hand = best("As* As* 9s 6s 2s", "wild ties")
    assert [played.rank for played in hand.cards] == [14, 13, 9, 6, 2]


def test_natural_cards_play_before_wild_ones_and_each_says_what_it_stood_for():
    hand = best("2c* 9h 3d Th Qh Kh 2d")
    assert hand.category is Category.STRAIGHT_FLUSH
    shown = [(str(p.cards[0]), p.rank, p.suit, p.wild) for p in hand.cards]
    assert shown[1:3] == [("Qh", 12, 2, False), ("2c", 11, 2, True)]


def test_scores_compare_between_aces_called_high_and_low():
    high, low = ORDERS["high"], ORDERS["ace-to-five"]
    aces, twos = read("As Ad 9c 7h 5s"), read("2s 2d 9h 7c 5d")
    assert score(aces, high) > score(twos, high) > score(aces, replace(high, aces="low"))
    assert score(aces, low) > score(twos, low) > score(aces, replace(low, aces="high"))
