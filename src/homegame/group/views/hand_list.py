"""The list of past hands: which of them a viewer asks for, and the cards that they saw in each."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, TypedDict

from homegame.engine.view_types import SeenCard, View
from homegame.group.people.renaming import renamed_hand, renamed_summary
from homegame.group.state import Actor, Group, who
from homegame.group.views.history import private_seat
from homegame.group.views.worth import ChipWorth, HandWorth, hand_worth
from homegame.records.past import PastHand
from homegame.table.state import Json

PAGE = 30
_SIZES = 4
"""How many sizes of pot are offered to filter by."""


class Indexed(NamedTuple):
    """The little of a hand that the filters need. It holds whatever becomes of people's names."""

    at: float
    number: int
    game: str
    name: str
    pot: int
    people: tuple[str, ...]


class Filters(NamedTuple):
    person: str = ""
    game: str = ""
    least: int = 0
    """The smallest pot, in chips."""
    among: Collection[int] | None = None
    """The numbers of the only hands that are wanted."""
    after: int | None = None
    """The number of the last hand on the page before."""


class ListedCards(TypedDict):
    name: str
    """Whose they are; empty for the table's."""
    own: bool
    won: bool
    cards: list[SeenCard]


class ListedHand(TypedDict):
    number: int
    night: int
    at: float
    name: str
    text: str
    winners: list[tuple[str, int]]
    """The names and the chips won that `text` lists, if it lists any."""
    worth: HandWorth
    voided: bool
    net: int | None
    """The viewer's, if they were dealt in."""
    pot: int
    starred: bool
    cards: list[ListedCards]


class HandList(TypedDict):
    hands: list[ListedHand]
    found: int
    """How many pass the filters, on all pages."""
    more: bool
    people: list[tuple[str, str]]
    games: list[tuple[str, str]]
    sizes: list[int]
    """These three are what there is to filter by: ids with their names, and round pots."""
    worth: ChipWorth
    """Of the night that is listed, or of all nights if they agree."""


def indexed(summary: Json) -> Indexed:
    """`summary` has its figures."""
    about = (summary[key] for key in ("at", "number", "game", "name"))
    pot = 0 if summary["voided"] else summary["figures"]["pot"]
    return Indexed._make([*about, pot, tuple(summary["net"])])


def list_hands(
    group: Group,
    actor: Actor,
    index: Sequence[Indexed],
    filters: Filters,
    starred: Collection[int],
    record: Callable[[int], Json],
    night: int | None,
    worth: Callable[[int | None], ChipWorth],
) -> HandList:
    """A page of the hands in `index`, which are of one `night` or of all. The latest is first.

    `record` gives a hand by its number, and `worth` what a chip was worth on a night.
    """
    hands = sorted(index, reverse=True)
    now = {id: group.current_id(id) for id in {id for it in hands for id in it.people}}
    person = group.current_id(filters.person)
    found = [
        it
        for it in hands
        if it.pot >= filters.least
        and filters.game in ("", it.game)
        and (not person or any(now[id] == person for id in it.people))
        and (filters.among is None or it.number in filters.among)
    ]
    last = next((it for it in hands if it.number == filters.after), None)
    left = [it for it in found if last is None or it < last]
    people = {id: group.people[id].name for id in now.values()}
    games = {it.game: it.name for it in reversed(hands)}
    return {
        "hands": [
            _listed(group, actor, it, it.number in starred, record, worth) for it in left[:PAGE]
        ],
        "found": len(found),
        "more": len(left) > PAGE,
        "people": sorted(people.items(), key=lambda it: it[1].casefold()),
        "games": sorted(games.items(), key=lambda it: it[1].casefold()),
        "sizes": _round_sizes([it.pot for it in hands if it.pot]),
        "worth": worth(night),
    }


def _round_sizes(pots: Sequence[int]) -> list[int]:
    """The largest of 2, 5, 10, 20 and so on that some pots reach and others do not."""
    least, most = min(pots, default=0), max(pots, default=0)
    sizes = (digit * 10**power for power in range(len(str(most))) for digit in (1, 2, 5))
    return [size for size in sizes if least < size <= most][-_SIZES:]


def _listed(
    group: Group,
    actor: Actor,
    hand: Indexed,
    starred: bool,
    record: Callable[[int], Json],
    worth: Callable[[int | None], ChipWorth],
) -> ListedHand:
    stored = record(hand.number)
    summary, data = renamed_summary(group, stored["summary"]), renamed_hand(group, stored)
    return {
        "number": hand.number,
        "night": summary["night"],
        "at": hand.at,
        "name": summary["name"],
        "text": summary["text"],
        "winners": [
            (group.people[id].name, net)
            for id, net in summary["net"].items()
            if net > 0 and not (summary["voided"] or summary.get("took"))
        ],
        "worth": hand_worth(data, worth(summary["night"])),
        "voided": summary["voided"],
        "net": summary["net"].get(who(group, actor)),
        "pot": hand.pot,
        "starred": starred,
        "cards": _cards(PastHand(data).last_view(private_seat(data, group, actor))),
    }


def table_cards(view: View) -> list[SeenCard]:
    """Those of the game's own table cards that the viewer can see."""
    places = (place for group in view["middle"] for place in group["cards"] if place["card"])
    return [{"card": it["card"], "face": it["face"], "wild": it["wild"]} for it in places]


def _cards(view: View) -> list[ListedCards]:
    """The viewer's own, then the table's, then those of each who stayed in and showed any."""
    pots = view["result"]["pots"] if view["result"] else []
    winners = {seat for pot in pots for share in pot["shares"] for seat, _ in share["winners"]}
    held: list[ListedCards] = [
        {"name": it["name"], "own": at == view["seat"], "won": at in winners, "cards": it["cards"]}
        for at, it in enumerate(view["seats"])
        if at == view["seat"] or it["status"] in ("in", "all-in")
    ]
    table: ListedCards = {"name": "", "own": False, "won": False, "cards": table_cards(view)}
    seen = [it for it in (table, *held) if any(card["card"] for card in it["cards"])]
    return sorted(seen, key=lambda it: (not it["own"], bool(it["name"]), not it["won"]))
