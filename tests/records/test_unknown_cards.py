"""`??` is dealt like an unlisted card, and the result may not depend on it."""

import pytest

from tests.support.records import net, replay_script

NOTHING = "?? ?? ?? ?? ??"


def depends(outcome):
    return "the result depends on a card of" in str(outcome.error)


def test_a_folded_hand_need_not_be_recorded_and_the_story_makes_none_up():
    outcome = replay_script(
        actions=["Bob discard ?? ??", "Ann bet 2", "Bob fold"],
        cards={"Ann": "As Ah 9c 6d 3s", "Bob": f"{NOTHING} ?? 7h"},
    )
    assert net(outcome) == [1, -1]
    assert [line for line in outcome.story() if line.startswith("Bob ") and "card" in line] == [
        "Bob gets 5 cards.",
        "Bob discards 2 cards.",
        "Bob gets a card and 7♥.",
    ]


@pytest.mark.parametrize(
    ("ann", "bob"),
    [
        ("As Ah 9c 6d 3s", NOTHING),
        ("As Ah Ad Ac 3s", NOTHING),
        ("As Ks Qs Js Ts", NOTHING),
        ("As Ah Ad Ac 3s", "9h 8h 7h 6h ??"),
        ("As Ah Ad Ac 3s", "9h 8h 7h ?? ??"),
        ("Ks Kh Kd Kc 3s", "As ?? ?? ?? 2d"),
    ],
)
def test_a_card_that_could_change_the_showdown_is_an_error(ann, bob):
    assert depends(replay_script(cards={"Ann": ann, "Bob": bob}))


@pytest.mark.parametrize("bob", ["2c 7d 9h Js ??", "2c 7d ?? ?? ??"])
def test_a_card_that_could_not_change_the_showdown_is_no_error(bob):
    outcome = replay_script(cards={"Ann": "As Ah Ad Ac 3s", "Bob": bob})
    assert net(outcome) == [1, -1]
    assert not any("Plays" in line and "2♣" in line for line in outcome.story())


def test_a_folded_players_up_card_can_set_the_wild_rank():
    cards = {"Ann": "3c 3d 9h Jc 6s 2d Kh", "Bob": "7c 8h Td Ad 8c 4d 5h", "Cy": "2c 2h ??"}
    players = ["Ann", "Bob", "Cy"]
    assert depends(replay_script("follow-the-queen", players, actions=["Cy fold"], cards=cards))
    assert net(replay_script("seven-card-stud", players, actions=["Cy fold"], cards=cards))[1] == 2


def test_a_card_that_is_never_shown_can_turn_a_wild_one():
    cards = {"Ann": "Ah Ad 9c 7s 4h 2d Tc", "Bob": "5s 8h 8d Th 3c 2s Kh", "table": "5d"}
    cards["Cy"] = "6h 7h 9h 3h 3d 4c ??"
    assert depends(replay_script("hot-tip", ["Ann", "Bob", "Cy"], actions=["Cy fold"], cards=cards))


@pytest.mark.parametrize("seed", range(5))
def test_an_unrecorded_hand_is_taken_to_have_had_the_openers_that_it_bet(seed):
    outcome = replay_script(
        "jacks-or-better",
        autoplay=False,
        actions=["Ann bet 1", "Bob raise 3", "Ann fold"],
        cards={"Ann": NOTHING, "Bob": "Qs Qh 8c 5d 6s"},
        seed=seed,
    )
    assert net(outcome) == [-2, 2]


def test_a_card_named_in_a_discard_is_taken_to_be_one_of_the_unrecorded():
    actions = ["Ann discard 2c 7h", "Ann fold"]
    cards = {"Ann": f"{NOTHING} ?? ??", "Bob": "Qs Qh 8c 5d 6s"}
    assert net(replay_script(actions=actions, cards=cards)) == [-1, 1]


def test_an_action_that_no_cards_would_allow_is_still_refused():
    cards = {"Ann": NOTHING, "Bob": NOTHING}
    assert replay_script(actions=["Ann bet 9"], cards=cards, expect={"refused": 1}).ok


@pytest.mark.parametrize(
    ("bob", "cause"),
    [
        ("Ks Kh 8c 5d", "the cards of Bob run out"),
        ("Ks Kh 8c 5d 2s 2h", "the cards of Bob are not all dealt"),
        ("Ks Kh 8c 5d ??", "is shown and is ??"),
    ],
)
def test_an_exact_script_lists_just_what_was_dealt(bob, cause):
    assert cause in str(
        replay_script(exact=True, cards={"Ann": "As Ah Ad Ac 3s", "Bob": bob}).error
    )


@pytest.mark.parametrize(("out", "result"), [("Ann", [-1, 1]), ("Bob", [1, -1])])
def test_an_exact_script_says_whom_a_hidden_card_put_out(out, result):
    hidden = "?? ?? ?? ?? ?? ?? ??"
    outcome = replay_script(
        "good-bad-ugly",
        autoplay=False,
        exact=True,
        stacks=1,
        actions=[f"{out} out"],
        cards={"Ann": hidden, "Bob": hidden, "table": "2c 5d 9h"},
    )
    assert net(outcome) == result
