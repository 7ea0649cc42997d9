"""How a dealer says that the card after a queen, or another rank, is wild."""

from homegame.blocks.phrasing import Call, Entry, Stage, phrase, term
from homegame.blocks.phrasing.cards import Cards, read_cards, written
from homegame.blocks.rules.wild_phrases import add_wild, make_wild


def _following(call: Call, cards: Cards | None = None) -> list[Entry]:
    """The game's rules by which the card after these `cards`, or after any, is wild."""
    rules = (it for it in call.find("wild") if it.get("neighbor") and it.get("among") == "all-up")
    return [it for it in rules if cards is None or read_cards(it["cards"]) == cards]


@phrase(
    "follow the king",
    "follow {cards:kind} [instead [queen]] [wild]",
    stage=Stage.WITHOUT,
)
def _follow(call: Call, cards: tuple[Cards, ...], *, stands_in: bool = True) -> None:
    followed = written(cards[0])
    call.note("followed", followed)
    if not _following(call, cards[0]):
        call.remove(_following(call))
        where = {"among": "all-up", "pick": "last", "neighbor": "next"}
        otherwise = followed if stands_in else ""
        add_wild(call, cards=followed, same_rank=True, otherwise=otherwise, **where)


@phrase("", "{cards:kind} instead {old:kind}", stage=Stage.WITHOUT)
def _follow_another(call: Call, cards: tuple[Cards, ...], old: tuple[Cards, ...]) -> None:
    call.require(_following(call, old[0]))
    _follow(call, cards)


@phrase(
    "",
    "[whatever|card|up card|next card|next up card] [come|deal] [up] [right] (follow|after) "
    "[each|last] [up] {cards:kind} [up] [<mates>] <wild> [<mates>]",
    "(if|each) {cards:kind} [come|show|deal|turn] up [<then>] (next [up] card|card after) "
    "[deal|turn] [up] [<mates>] <wild> [<mates>]",
    stage=Stage.WITHOUT,
)
def _card_after(call: Call, cards: tuple[Cards, ...]) -> None:
    _follow(call, cards, stands_in=False)


@phrase(
    "",
    "{cards:kind} and (whatever|card|up card|next card) [come] (follow|after) [<mates>] <wild>",
    "{cards:kind} wild <and> [so] (whatever|card|up card) [come] (follow|after) [one]",
    stage=Stage.WITHOUT,
)
def _cards_and_the_next(call: Call, cards: tuple[Cards, ...]) -> None:
    _follow(call, cards)
    _stay_wild(call, cards[0])


term("throughout", "[for] (whole|entire) (hand|time|game|way) | all (hand|time|way) | throughout")
term("throughout", "no matter what | regardless | always")
term("throughout", "(all way|right) through | to end")


@phrase(
    "queens stay wild",
    "{cards} (stay|remain) wild [<throughout>] | {cards} wild <throughout>",
    "{cards} always wild",
)
def _stay_wild(call: Call, cards: Cards) -> None:
    rules = _following(call, cards)
    for rule in rules:
        call.change_entry(rule, throughout=True)
    if not rules:
        make_wild(call, cards)


@phrase(
    "if the last up card is a queen, the first one is wild",
    "if (last up card <rank>|<rank> [come|deal] [up] last [up card]) [<then>] first [up] "
    "[card|one] [deal|turn] [up] <wild>",
    "jason [rule]",
)
def _wraps(call: Call) -> None:
    call.require(rules := _following(call))
    for rule in rules:
        call.change_entry(rule, wraps=True)


@phrase(
    "if no queen comes up, nothing is wild",
    "[if] no {cards} [come|show|turn|deal] [up] [<then>] (nothing wild|no wild [card])",
)
def _none_to_follow(call: Call, cards: Cards) -> None:
    call.require(rules := _following(call, cards))
    for rule in rules:
        call.change_entry(rule, otherwise="", throughout=False)
