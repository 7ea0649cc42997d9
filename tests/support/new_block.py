"""What a new block has to do with no change anywhere else."""

import tomllib
from random import Random

from homegame import rank_hands
from homegame.bots import choose
from homegame.engine import advance
from homegame.games import Catalog
from homegame.games.drafts import draft_of
from homegame.odds import seat_odds
from homegame.records import export_script
from tests.support.conformance import check_all
from tests.support.made_up_language import left_in_english
from tests.support.random_hands import play_at_random
from tests.support.records import net, replay_text


def called(text):
    return Catalog().with_texts({"ours": text}).find("ours").call()


def winners(path, *hands):
    """Which of the hands the referee gives the pot to, counting from 1."""
    [way] = rank_hands(*hands, game=path)["ways"]
    return way["winners"]


def check_everywhere(text, seed):
    """A random hand keeps its secrets and exports, and odds, bots and the maker take the game."""
    game, rng = called(text), Random(seed)
    hand = play_at_random(game, rng)
    check_all(hand, rng)
    for viewer in "all", hand.states[0].live[0], None:
        script = export_script(game, hand.names, hand.stacks, (), hand.replies, viewer)
        assert net(replay_text(script)) == list(hand.states[-1].net)
    for state in {it.questions[0].topic: it for it in hand.states if it.questions}.values():
        seat = state.questions[0].seat
        advance(state, choose(state, seat, rng, "smart"))
        assert 0 <= seat_odds(state, seat, trials=20, seed=0).equity[seat] <= 1
    draft = draft_of(Catalog(), tomllib.loads(text))
    assert all(step["sentence"] and not step["problem"] for step in draft["steps"])
    assert [part["problem"] for part in draft["rules"] + draft["shares"] if part["problem"]] == []
    assert [word for line in draft["game"]["rules"] for word in left_in_english(line)] == []
