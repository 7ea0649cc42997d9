"""Whatever the dealer's form or the maker refuses, it says why in the reader's language."""

from random import Random

import pytest

from homegame.errors import GameError
from homegame.games import Catalog
from tests.support.made_up_language import left_in_english
from tests.support.random_games import random_file, text_of

CATALOG = Catalog()
WRONG = {"int": [0, 10, 99, -1], "counts": [[10], [99]], "cards": ["99", "2-5", "2 " * 999]}


def refusal(definition, options=None):
    try:
        definition.call(options)
    except GameError as error:
        return error.for_players
    return None


def in_english(refusals, names):
    return {str(it): words for it in refusals if (words := left_in_english(it, names))}


@pytest.mark.parametrize("id", ["five-card-draw", "auction-poker", "trips-to-win", "anaconda"])
def test_the_dealers_form(id):
    game = CATALOG.find(id)
    tries = [
        {field["name"]: value}
        for field in game.form()
        for value in field["choices"] or WRONG.get(field["kind"], [])
    ]
    refusals = set(filter(None, (refusal(game, options) for options in tries)))
    assert len(refusals) > 5
    assert in_english(refusals, []) == {}


def test_the_maker():
    files = (text_of(random_file(Random(seed))) for seed in range(400))
    games = (CATALOG.with_texts({"zz": text}).find("zz") for text in files)
    refusals = set(filter(None, map(refusal, games)))
    assert len(refusals) > 40
    assert in_english(refusals, ["Zz"]) == {}
