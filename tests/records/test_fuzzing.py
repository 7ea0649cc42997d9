"""Whatever a record holds, it replays or gets a clear error."""

import contextlib
import json
import random
import tomllib

import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from homegame.errors import HomegameError
from homegame.games import Catalog
from homegame.records import export_phh, export_script
from tests.support.random_hands import play_at_random
from tests.support.records import replay_text

WORDS = (
    "P0 P1 p1 p2 p9 d dh db cbr cc f pb sd sm - ?? ???? As Jk 10h 0 1 2 2.5 1e9 99999999999999999 "
    "nan inf bet raise call discard claim trade give take declare both out # \x1b é"
)
LINES = st.lists(st.sampled_from(WORDS.split()), max_size=5).map(" ".join)
VALUES = st.recursive(
    LINES
    | st.booleans()
    | st.integers(-2, 10**18)
    | st.floats()
    | st.dates()
    | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(LINES, inner, max_size=2),
    max_leaves=4,
)


def sample(id, export):
    catalog = Catalog().with_texts({"ours": 'like = "auction-poker"\n[options]\ngifts = true'})
    hands = (play_at_random(catalog.find(id).call(), random.Random(seed)) for seed in range(20))
    hand = next(hand for hand in hands if len(hand.names) < 4 and len(hand.replies) > 8)
    return export(*hand[:3], (), hand.replies)


SAMPLES = [sample(id, export_script) for id in ("hot-tip", "anaconda", "ours")]
SAMPLES += [sample(id, export_phh) for id in ("holdem", "razz", "badugi")]


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


@settings(max_examples=300)
@given(st.sampled_from(SAMPLES), st.data())
def test_a_damaged_record_never_crashes(text, data):
    record = tomllib.loads(text)
    for _ in range(data.draw(st.integers(1, 2))):
        spots = list(places(record))
        holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
        if data.draw(st.integers(0, 4)):
            holder[key] = data.draw(LINES | VALUES)
        else:
            del holder[key]
    with contextlib.suppress(HomegameError):
        outcome = replay_text(tomli_w.dumps(record))
        told = json.loads(json.dumps(outcome.to_json(), allow_nan=False))
        assert ("net" in told) != ("error" in told)
        assert all(isinstance(line, str) for line in outcome.story())
