"""How much of a hand's facts each seat is told, and in which words."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from homegame.cards import Card, in_a_row
from homegame.engine.amounts import CHIP_BLANKS, with_amounts_marked
from homegame.engine.audience import EVERYONE, bit_of, insiders, sees
from homegame.engine.facts import Fact
from homegame.engine.view_types import SeenFact
from homegame.engine.wording import group_name, is_forced, sentence
from homegame.language import listed, trn


def with_words(facts: Iterable[Fact]) -> Iterator[tuple[Fact, bool]]:
    """Each fact that has a sentence, and whether the bets were gathered after it.

    That is told with the last fact that everyone hears. Were it told with a secret one, the
    others would learn that there was a secret from not being told.
    """
    worded: list[Fact] = []
    gathered_after: set[int | None] = set()
    last_public = None
    for fact in facts:
        if fact.kind == "gather":
            gathered_after.add(last_public)
            continue
        if fact.audience == EVERYONE:
            last_public = len(worded)
        worded.append(fact)
    return ((fact, at in gathered_after) for at, fact in enumerate(worded))


def tell(facts: Iterable[Fact], names: Sequence[str], seat: int | None) -> list[SeenFact]:
    """The facts as `seat`, or a spectator, hears them."""
    heard = (it for it in with_words(facts) if sees(it[0].audience, seat))
    return [_told(fact, gathered, names, seat) for fact, gathered in heard]


class Telling:
    """`tell` for many listeners at once. Each fact is worded once for spectators, and again only
    for a seat that sees more of its cards.
    """

    def __init__(self, facts: Iterable[Fact], names: Sequence[str]) -> None:
        self._names = names
        self._facts = [
            (
                fact,
                _told(fact, gathered, names, None),
                insiders([audience for _, audience in fact.cards]),
            )
            for fact, gathered in with_words(facts)
        ]

    def to(self, seat: int | None) -> list[SeenFact]:
        bit = bit_of(seat)
        return [
            _told(fact, public["gathered"], self._names, seat) if inside & bit else public
            for fact, public, inside in self._facts
            if fact.audience & bit
        ]


def in_sentence(
    fact: Fact, names: Sequence[str], seat: int | None, chips: Callable[[int], str] | None = None
) -> str:
    """A fact in words, as `seat` hears it. `chips` writes an amount, if not as a whole number."""
    cards = [card if sees(audience, seat) else None for card, audience in fact.cards]
    blanks: dict[str, object] = {
        "seat": "" if fact.seat is None else names[fact.seat],
        "to": "" if fact.to is None else names[fact.to],
        "amount": chips(fact.amount) if chips and fact.amount is not None else fact.amount,
        "cards": _cards_in_words(cards) if cards else "",
    }
    if chips:
        blanks |= {key: chips(fact.data[key]) for key in CHIP_BLANKS if key in fact.data}
    return sentence(fact.code, fact.data | blanks)


def _told(fact: Fact, gathered: bool, names: Sequence[str], seat: int | None) -> SeenFact:
    text = in_sentence(fact, names, seat)
    return {
        "kind": fact.kind,
        "text": text,
        "marked": with_amounts_marked(text) if fact.amount or fact.data else "",
        "code": fact.code,
        "data": fact.data,
        "seat": fact.seat,
        "to": fact.to,
        "amount": fact.amount,
        "cards": [card.text if sees(audience, seat) else None for card, audience in fact.cards],
        "faces": list(fact.faces),
        "at": list(fact.at),
        "group": group_name(fact.group),
        "together": fact.together,
        "secret": not sees(fact.audience, None)
        or any(sees(audience, seat) and not sees(audience, None) for _, audience in fact.cards),
        "forced": fact.tells or is_forced(fact.code) or bool(fact.data.get("forced")),
        "gathered": gathered,
    }


def _cards_in_words(cards: Sequence[Card | None]) -> str:
    """Such as "2 cards and K♠"."""
    shown = [card for card in cards if card]
    if len(shown) == len(cards):
        return shown[0].pretty if len(shown) == 1 else in_a_row(shown)
    hidden = trn("a card", "{n} cards", len(cards) - len(shown))
    return listed([hidden, in_a_row(shown)]) if shown else hidden
