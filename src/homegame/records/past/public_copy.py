"""A stored hand with nothing left in it that a spectator was not told.

The copy is made from what a spectator heard alone, so other hidden cards give the same bytes.
Facts follow a card by its face, so a hidden one needs a name all the same. It gets that of a card
which was later shown from the same place, or else that of a stand-in which nobody ever sees.
"""

from collections.abc import Mapping
from typing import Any

from homegame.cards import parse_card
from homegame.engine import EVERYONE, Fact, fact_to_json, sees
from homegame.records.past.following import Followed, Follower
from homegame.records.past.rerun import stored_facts

PUBLIC = "public"
"""The key that marks such a record. It has no replies, so no rules can play it again."""
_KEPT = "summary", "spec", "rules", "people", "names", "stacks", "sitting_out", "result"
_DECK = [parse_card(rank + suit) for rank in "23456789TJQKA" for suit in "cdhs"]


def public_copy(data: Mapping[str, Any]) -> dict[str, Any]:
    follower = Follower()

    def followed(fact: Fact) -> list[Followed]:
        return follower.take(fact, [card if sees(by, None) else None for card, by in fact.cards])

    heard = [
        [(fact, followed(fact)) for fact in stored_facts(turn) if sees(fact.audience, None)]
        for turn in data["turns"]
    ]
    faces = {it.card for turn in heard for _, named in turn for it in named}
    stand_in = next((card for card in _DECK if card not in faces), _DECK[0])

    def written(fact: Fact, named: list[Followed]) -> Any:
        cards = tuple(
            (stand_in if it.card is None else it.card, EVERYONE * sees(audience, None))
            for it, (_, audience) in zip(named, fact.cards, strict=True)
        )
        return fact_to_json(fact._replace(cards=cards, audience=EVERYONE, reveals=False))

    turns = [
        # A deal of no cards stands for the replies, to tell play from what was shown afterwards.
        {
            "replies": [{"cards": []}] * bool(turn["replies"]),
            "facts": [written(*it) for it in facts],
        }
        for turn, facts in zip(data["turns"], heard, strict=True)
    ]
    return {**{key: data[key] for key in _KEPT if key in data}, "turns": turns, PUBLIC: True}
