import pickle

import pytest

from homegame.cards import DECK, JOKER, make_deck, parse_card, parse_cards, parse_ranks_and_cards
from homegame.errors import UnreadableError


def test_every_card_reads_back_from_both_of_its_spellings():
    for card in (*DECK, JOKER):
        assert parse_card(str(card)) is parse_card(card.pretty) is card


@pytest.mark.parametrize(
    "text",
    ["Th As Jk ??", "thasjk??", "10♥, A♠, joker, ??", " 10 H;a♠\ufe0f JK ?? ", "１０ｈ As Jk ??"],
)
def test_case_spacing_and_symbols_do_not_matter(text):
    assert [card and str(card) for card in parse_cards(text)] == ["Th", "As", "Jk", None]


@pytest.mark.parametrize(("text", "culprit"), [("As 1h", "1h"), ("As K", "k"), ("Ax Kd", "ax")])
def test_what_is_no_card_is_named(text, culprit):
    with pytest.raises(UnreadableError, match=f"'{culprit}' is not a card"):
        parse_cards(text)


def test_a_wild_list_has_ranks_and_single_cards():
    assert parse_ranks_and_cards("10, 2 Jh") == ({10, 2}, {parse_card("Jh")})


def test_the_two_of_clubs_is_a_card_like_any_other():
    assert list(filter(None, parse_cards("2c ??"))) == [DECK[0]]


def test_a_card_survives_the_trip_to_another_process():
    card = pickle.loads(pickle.dumps(parse_card("Qh")))
    assert (card.rank, str(card)) == (12, "Qh")


def test_a_pack_has_its_decks_and_jokers():
    pack = make_deck(2, 3)
    assert (len(pack), pack.count(DECK[7]), pack.count(JOKER)) == (107, 2, 3)
