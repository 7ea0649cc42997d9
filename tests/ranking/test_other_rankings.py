"""Short hands, extra hands, partly wild cards, single cards, points and qualifiers."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise, product
from random import Random

import pytest

from homegame.cards import DECK, JOKER, RANKS, parse_known_cards
from homegame.errors import GameError
from homegame.ranking import (
    NO_HAND,
    Category,
    OneCard,
    Points,
    Poker,
    Reading,
    bug,
    natural,
    qualified,
    unusual,
    wild,
)
from homegame.ranking.extra_hands import EXTRAS, RUNS_AND_SUITS

SOKO = Poker(extras=(Category.FOUR_STRAIGHT, Category.FOUR_FLUSH))
THREE = Poker(size=3, short_straights=True, aces="either")
LOW = Poker(low=True, aces="low")


def hand(text, joker=natural):
    return [joker(card) if card == JOKER else natural(card) for card in parse_known_cards(text)]


def assert_rising(ranking, *hands):
    scores = [ranking.score(hand(text)) for text in hands]
    assert all(worse < better for worse, better in pairwise(scores)), scores


def test_three_card_hands_are_as_many_as_there_should_be():
    kinds = Counter(THREE.best(list(map(natural, c))).category for c in combinations(DECK, 3))
    assert {kind.name: count for kind, count in kinds.items()} == {
        **{"STRAIGHT_FLUSH": 48, "THREE_OF_A_KIND": 52, "STRAIGHT": 720},
        **{"FLUSH": 1096, "PAIR": 3744, "HIGH_CARD": 16440},
    }
    assert_rising(
        THREE, "As Kd 2c", "As Ad Kc", "2s 3s 5s", "As 2d 3c", "2s 3d 4c", "Qs Kd Ac", "2s 2d 2c"
    )


def test_a_short_hand_is_the_best_few_of_more_cards():
    assert Poker(size=2).best(hand("9s 8s 7s 6s 5s")).name == "nine high"
    assert Poker(size=3).best(hand("9s 9d 7s 7d As")).name == "a pair of nines"
    assert replace(LOW, size=2).best(hand("As Ad 3s Kd")).name == "a 3-A low"


def test_sokos_hands_lie_between_a_pair_and_two_pair():
    assert_rising(
        SOKO,
        *("As 2d 3c 4h 9s", "As Ad Kc Qh 9s", "2s 3d 4c 5h 9s", "2s 3d 4c 5h Ks"),
        *("Js Qd Kc Ah 2s", "2s 3s 4s 7s Kd", "2s 3s 4s 7s Ad", "2s 3s 4s 8s 2d", "2s 2d 3c 3h 4s"),
    )
    assert SOKO.best(hand("2s 7s 9s Js")).name == "four to a flush, jack high"
    assert SOKO.best(hand("2s 7s As Jk 9d")).name == "four to a flush, ace high"
    against = replace(SOKO, low=True, aces="low")
    assert against.score(hand("2s 3s 4s 7s 8d")) < against.score(hand("Ks Kd 4c 7h 8d"))


def test_every_extra_hand_has_its_place():
    assert_rising(
        Poker(extras=tuple(EXTRAS)),
        *("As Ad Kc Kh 2s", "Js Jd Qc Qh Ks", "2s 2d 2c 5h 9s", "3s 5d 7c 9h Js", "2s 3d 5c 7h 9s"),
        *("Ts Jd Qc Kh As", "2s 3d 4c 5h 7s", "9s Td Jc Qh As", "3s 4d 5c 6h 8s", "8s 9d Tc Jh Ks"),
        "2s 3s 4s 6s 9s",
    )


@pytest.mark.parametrize("ranking", [Poker(), LOW, Poker(aces="either", wrap=True)], ids=str)
def test_the_search_orders_usual_hands_as_the_tables_do(ranking, monkeypatch):
    monkeypatch.setattr(unusual, "_from_tables", lambda readings, order: None)
    rng, deck = Random(1), [*map(natural, DECK[:28]), *map(natural, DECK[-4:]), wild(JOKER)]
    hands = sorted((rng.sample(deck, rng.randint(3, 6)) for _ in range(300)), key=ranking.score)
    for worse, better in pairwise(hands):
        searched = unusual.score(better, ranking) - unusual.score(worse, ranking)
        assert (searched > 0, searched == 0) == (
            ranking.score(better) > ranking.score(worse),
            ranking.score(better) == ranking.score(worse),
        )


def every_card(reading, others):
    """What a partly wild card could be, by the letter of the rules."""
    held = {(other.ranks[0], other.suit) for other in others}
    cards = [card for card in product(RANKS, (None, 0, 1, 2, 3)) if card not in held]
    return [Reading(reading.cards, (rank,), suit) for rank, suit in cards]


@pytest.mark.parametrize("ranking", [Poker(), Poker(aces="either"), LOW, SOKO, THREE], ids=str)
@pytest.mark.parametrize("partly", [bug(JOKER), wild(JOKER)], ids=str)
def test_a_partly_wild_card_is_the_best_card_that_it_may_be(ranking, partly):
    rng = Random(2)
    deck = [natural(card) for card in DECK if card.suit > 1 and not 7 < card.rank < 13]
    for _ in range(25):
        others = rng.sample(deck, rng.randint(2, 4 if ranking.unusual else 6))
        hands = [ranking.best([*others, card]) for card in every_card(partly, others)]
        if partly.bug and not ranking.low:
            hands = [made for made in hands if made.category in RUNS_AND_SUITS]
            hands.append(ranking.best([*others, Reading((JOKER,), (14,), None)]))
        best = max(hands, key=lambda made: made.score)
        found = ranking.best([*others, partly])
        assert (found.score, found.name) == (best.score, best.name), others


def test_the_bug():
    def name(text):
        return Poker().best(hand(text, bug)).name

    assert name("Ks Kd Jk 7c 2h") == "a pair of kings"
    assert name("As Ad Ah Ac Jk") == "five aces"
    assert name("9s 8d 7c Jk Jk") == "a straight, jack high"
    assert [p.rank for p in Poker().best(hand("As 9s 5s 2s Jk", bug)).cards] == [14, 13, 9, 5, 2]


def test_a_single_card():
    assert_rising(OneCard(), "2s", "Ks 3d", "As")
    assert_rising(OneCard(low=True), "As", "Ks", "2s Qs")
    assert_rising(OneCard(low=True, ace_low=True), "2s", "As")
    assert OneCard().score(hand("Ks")) == OneCard().score(hand("Kd"))
    assert OneCard().score([]) == NO_HAND


def test_points():
    assert_rising(Points(14), "Ts", "8s", "6s", "7s Kd", "6s Kd", "6s Ad")
    assert Points(54).best(hand("As Ad 5c")).name == "27"
    assert Points(14).best(hand("As Ad 5c")).name == "7"
    assert Points(14, ties="share").score(hand("6s")) == Points(14, ties="share").score(hand("8s"))
    blackjack = Points(42, faces=(20, 20, 20), bust="over")
    assert blackjack.score(hand("Ks Qd 2c")) == NO_HAND
    assert blackjack.best(hand("Ks 4d Jk")).name == "21"
    assert_rising(Points(low=True), "9s", "2s 3d", "As Kd")


@pytest.mark.parametrize(
    ("ranking", "qualifier", "misses", "meets"),
    [
        (Poker(), "jacks-or-better", "Ts Td As Kd Qc", "Js Jd 2c 3h 4s"),
        (Poker(), "trips-or-better", "As Ad Ks Kd Qc", "2s 2d 2c 3h 4s"),
        (Poker(aces="either"), "straight-or-better", "As Ad Ac Kd Qc", "As 2d 3c 4h 5s"),
        (Poker(), "flush-or-better", "As Kd Qc Jd Tc", "2s 3s 4s 5s 7s"),
        (Poker(wild_ties=True), "pair-or-better", "As Kd Qc Jd 9c", "2s 2d"),
        (THREE, "straight-or-better", "As Ks 9s", "As 2d 3c"),
        (LOW, "eight-or-better", "9s 4d 3c 2h As", "8s 7d 6c 5h 3s"),
        (OneCard(), "jack-or-better", "Ts", "Jc"),
    ],
)
def test_a_qualifier(ranking, qualifier, misses, meets):
    ranking = qualified(ranking, qualifier)
    assert ranking.score(hand(misses)) == ranking.best(hand(misses)).score == NO_HAND
    assert ranking.score(hand(meets)) == ranking.plain.score(hand(meets))


@pytest.mark.parametrize("ranking", [LOW, OneCard(), Points(14), Poker(size=2)], ids=str)
def test_a_qualifier_that_does_not_fit_is_refused(ranking):
    with pytest.raises(GameError, match="does not fit"):
        qualified(ranking, "trips-or-better")
