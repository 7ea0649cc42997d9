"""PokerStars' text, Open Hand History and Poker Now's JSON replay to their payouts."""

import json

import pytest

from homegame.errors import UnreadableError
from homegame.records import replay_file
from tests.support.cli import run
from tests.support.needs import SHARED
from tests.support.site_logs import (
    BLINDS,
    STREETS,
    open_hand_history,
    poker_now_hand,
    poker_now_json,
    stars,
)

WALK = ["Cy: folds", "Ann: folds", "Uncalled bet (5) returned to Bob", "Bob collected 10 from pot"]
ALL_IN = [*BLINDS, "Cy: raises 490 to 500 and is all-in", "Ann: folds", "Bob: calls 490"]
SHOWS = ["Bob: shows [Ah Ad] (a pair)", "Cy: shows [Kh Kd] (a pair)"]
POSTS = (0, "Post SB", 0.1), (1, "Post BB", 0.2)
RAKED = stars(*ALL_IN, *STREETS, *SHOWS, "Bob collected 1,000 from pot", total="Rake 5")

HANDS = {
    "a rake": (RAKED, [-5, 505, -500], "rake of 5"),
    "cashing out": (
        stars(
            *(*ALL_IN, *STREETS, *SHOWS, "Bob cashed out the hand for 800 | Cash Out Fee 8"),
            end=["Seat 2: Bob showed [Ah Ad] and won (1005) with a pair (pot not awarded)"],
        ),
        [-5, 505, -500],
        "cashed out for 800",
    ),
    "euros, a cap and a bet that goes back unsaid": (
        stars(
            *("Ann: posts small blind €0.05", "Bob: posts big blind €0.10"),
            *("Cy: raises €1.90 to €2 and has reached the €2 cap", "Ann: folds", "Bob: folds"),
            "Cy collected €0.25 from pot",
            game="Hold'em No Limit (€0.05/€0.10 - €2 Cap -  EUR)",
            stacks=("€10", "€10", "€10"),
        ),
        [-0.05, -0.1, 0.15],
        "",
    ),
    "a fold out of turn, and chat that looks like play": (
        stars(
            *(*BLINDS, 'Cy said, "Bob: folds. Hand #2: x"', "Ann: folds", "Cy: calls 10"),
            *("Bob: checks", STREETS[0], "Bob: folds", "Cy collected 25 from pot"),
        ),
        [-5, -10, 15],
        "",
    ),
    "an all-in blind who is sitting out is folded": (
        stars(
            *(*BLINDS, "Cy: raises 20 to 30", "Ann: folds", "Bob: folds"),
            *("Uncalled bet (20) returned to Cy", "Cy collected 25 from pot"),
            stacks=(500, 10, 500),
        ),
        [-5, -10, 15],
        "",
    ),
    "a limit raise that completes a short one": (
        stars(
            *(*BLINDS, "Cy: raises 7 to 17 and is all-in", "Ann: raises 3 to 20", "Bob: folds"),
            *("Uncalled bet (3) returned to Ann", *STREETS, "Ann: shows [Ah Ad]", SHOWS[1]),
            "Ann collected 44 from pot",
            game="Tournament #5, $1+$1 USD HORSE (Hold'em Limit) - Level I (10/20)",
            stacks=(500, 500, 17),
        ),
        [27, -10, -17],
        "",
    ),
    "Open Hand History, run twice, with a rake": (
        open_hand_history(
            (
                *("Preflop", "", *POSTS, (2, "Raise", 5), (0, "Fold"), (1, "Call", 4.8)),
                *((1, "Shows Cards", ["Ah", "Ad"]), (2, "Shows Cards", ["Kh", "Kd"])),
            ),
            *(("Flop", "2c 7d 9h"), ("Turn", "Js"), ("River", "3s"), ("River", "Ks")),
            wins=[(1, 5), (2, 5)],
            rake=0.1,
        ).replace(
            '{"street": "River", "cards": ["Ks"], "actions": []}',
            ", ".join(
                json.dumps({"street": street, "cards": cards.split()})
                for street, cards in (("Flop", "Ks 4d 5h"), ("Turn", "8c"), ("River", "Tc"))
            ),
        ),
        [-0.1, 0.05, 0.05],
        "rake of 0.10",
    ),
    **{
        f"Open Hand History in which a raise to 1.50 from the small blind is {amount}": (
            open_hand_history(
                (*("Preflop", "", *POSTS, (2, "Fold"), (0, "Raise", amount), (1, "Call", 1.3)),),
                ("Flop", "2c 7d 9h", (0, "Bet", 1), (1, "Fold")),
                wins=[(0, 3)],
            ),
            [1.5, -1.5, 0],
            note,
        )
        for amount, note in ((1.4, ""), (1.5, "the round's total"))
    },
    "Poker Now's JSON": (poker_now_json(poker_now_hand(1)), [-0.05, -0.3, 0.35], ""),
}


def outcomes(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "hands").write_bytes(text.encode(encoding))
    return [outcome.to_json() for outcome in replay_file(path)]


@pytest.mark.parametrize("name", HANDS)
def test_a_hand_replays_to_its_payouts_however_it_was_saved(name, tmp_path):
    text, net, note = HANDS[name]
    twice = f"{text}\n{text}".replace("\n", " \r\n")
    old_mac = outcomes(tmp_path, text.replace("\n", "\r"))
    for found in *outcomes(tmp_path, text), *outcomes(tmp_path, twice, "utf-16"), *old_mac:
        assert (found["ok"], found.get("net"), found["finished"]) == (True, net, True), found
        assert note in " ".join(found.get("notes", [])) and bool(note) == ("notes" in found)


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (RAKED.replace("Bob collected", "Cy collected"), "Bob nets +505, not -500"),
        (RAKED.replace("Rake 5", "Rake 0"), "pays out 5 less than went in"),
        (RAKED.replace("Kh Kd", "Ah Kd"), "not in the deck"),
        (RAKED.replace(STREETS[2], ""), "lacks cards for the board"),
        (RAKED.replace("Hold'em", "Fusion"), "its game is not one that is read"),
        (stars(*BLINDS, "Ann: calls 5", "Cy: calls 10", *WALK), "out of turn"),
    ],
)
def test_a_bad_hand_is_named_with_its_cause_and_stops_no_other(wrong, cause, tmp_path):
    cut = RAKED.partition("Ann: folds")[0] + "Ann: "
    bad, unfinished, good = outcomes(tmp_path, wrong + cut + RAKED)
    assert not bad["ok"] and cause in bad.get("error", bad.get("unmet"))
    assert (unfinished["finished"], good["finished"], good["ok"]) == (False, True, True)


@pytest.mark.skipif(not (SHARED / "imports").is_dir(), reason="the shared samples are not here")
def test_the_shared_samples_give_their_stated_results():
    files = "pokerstars-home-game.txt", "open-hand-history.ohh"
    found = run("replay", "--json", *(SHARED / "imports" / it for it in files)).lines
    nets = [dict(zip(it["players"], it["net"], strict=True)) for it in found]
    assert nets == [{"Ann": -5, "Bob": -10, "Cy": 15}, {"Bob": 1, "Ann": -1}]


def test_json_that_is_broken_is_refused_with_the_place(tmp_path):
    hand = poker_now_hand(1)
    stranger = {**hand, "events": [{"payload": {"type": 8, "seat": 2, "value": 5}}]}
    found = outcomes(tmp_path, poker_now_json({**hand, "players": [{}]}, stranger, 7, hand))
    errors = [it.get("error", "")[:20] for it in found]
    assert errors == ["players.0.id: field ", "nobody is in seat 2", "the hand: input shou", ""]
    with pytest.raises(UnreadableError, match=r"not valid JSON.*column"):
        outcomes(tmp_path, poker_now_json(hand)[:-40])


def test_any_record_converts_to_pokerstars_text_with_only_its_owners_cards(tmp_path):
    log, text = tmp_path / "log.json", tmp_path / "out.txt"
    log.write_text(poker_now_json(poker_now_hand(1), poker_now_hand(2)))
    script = "tests/cases/pimp-my-hand-worked-example.toml"
    *_, left_out = run("replay", "--json", log, script, "--to-pokerstars", text).lines
    assert "no name for this game" in left_out["notes"][-1]
    assert [it["net"] for it in run("replay", "--json", text).lines] == [[-0.05, -0.3, 0.35]] * 2
    lines = text.read_text().splitlines()
    assert lines[0].endswith("Hold'em No Limit (0.05/0.10) - 2026/01/16 15:01:00 ET")
    assert [it for it in lines if it.startswith("Dealt")] == ["Dealt to Cy [Kd Qd]"] * 2
    assert run("replay", log, "--to-pokerstars", text).status == 2


def test_a_hand_copied_from_a_web_page_may_have_spaces_that_do_not_break(tmp_path):
    path = tmp_path / "hand.txt"
    path.write_text(RAKED.replace(" ", "\u00a0"), encoding="utf-8")
    (outcome,) = replay_file(path)
    assert (outcome.ok, outcome.to_json()["net"]) == (True, [-5, 505, -500])
