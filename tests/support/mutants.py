"""Good input, made slightly wrong."""

import copy
import re

ODD_VALUES = (
    *(None, True, False, 0, 1, -1, 2, 7, 11, 53, 10**6, 10**18, -(10**18), 10**40),
    *(0.5, 1e308, float("inf"), float("nan")),
    *("", " ", "1", "-1", "²", "٣", "As", "As As", "??", "Jk", "table", "auto", "x" * 300, "é♠🂡"),
    *("\x00", "\x1b[2J", "\u202e", "{seat}", "{", "%s", "<b>", "=1+1", "'--", "__class__"),
    *([], [[]], [0], [1, 1], [-1], [9] * 15, ["As"], [""], [{}], {}, {"": 1}, {"a": {"b": 1}}),
)
_WORD = re.compile(r"\w+|\s+|.", re.DOTALL)


def parts_of(data):
    """Each (container, key) inside some nested lists and dicts."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from parts_of(data[key])


def mutate_text(text, rng, others=()):
    """Drop, repeat, replace or cut at one word. New words come from `others` or from oddities."""
    words = _WORD.findall(text) or [""]
    at = rng.randrange(len(words))
    borrowed = rng.choice(_WORD.findall(rng.choice([text, *others])) or [""])
    odd = str(rng.choice(ODD_VALUES))
    words[at] = rng.choice(["", words[at] * rng.choice([2, 5000]), borrowed, borrowed, odd])
    return "".join(words[: at + 1] if rng.random() < 0.1 else words)


def mutate(data, rng, others=()):
    """A copy with a part or two dropped, repeated, or replaced: by an oddity or from `others`."""
    data = copy.deepcopy(data)
    for _ in range(rng.choice([1, 1, 2, 3])):
        container, key = rng.choice(list(parts_of(data)) or [(data, "empty")])
        donor, theirs = rng.choice(list(parts_of(rng.choice([data, *others]))) or [([0], 0)])
        borrowed, how = copy.deepcopy(donor[theirs]), rng.randrange(6)
        if how == 0 and container:
            del container[key]
        elif how == 1 and isinstance(container, list):
            container.insert(key, rng.choice([borrowed, copy.deepcopy(container[key])]))
        elif how == 1:
            container[str(theirs)] = borrowed
        elif how == 2:
            container[key] = borrowed
        elif how == 3 and container and isinstance(container[key], str):
            container[key] = mutate_text(container[key], rng, [str(borrowed)])
        else:
            container[key] = copy.deepcopy(rng.choice(ODD_VALUES))
    return data
