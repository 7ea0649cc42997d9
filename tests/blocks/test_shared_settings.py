"""Kinds of effect, and of contest, have one setting between them for each name."""

from dataclasses import replace

import pytest

from homegame.blocks.effects import Effect
from homegame.blocks.shares.contests import Contest
from homegame.engine.values import settings_of
from homegame.games.plugins import load_plugins

# Game files may give it a poker hand's values too, all of which but "high" it takes as "low".
LOOSER = {("badugi", "ace")}


@pytest.mark.parametrize("family", [Effect, Contest])
def test_settings_of_one_name_allow_the_same_values(family):
    """Files and the maker go by one of them, so another's own limits would be ignored."""
    load_plugins()
    first = {}
    for word, kind in family.kinds.items():
        for name, setting in settings_of(kind).items():
            if (word, name) not in LOOSER:
                limits = replace(setting, default=None, help="")
                other, theirs = first.setdefault(name, (word, limits))
                assert limits == theirs, f"{word} and {other} differ over {name}: rename one"
