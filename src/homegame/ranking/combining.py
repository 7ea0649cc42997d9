"""Subclasses of `Order` as one, so that a rule's ranking does not undo an earlier rule's."""

from dataclasses import fields, make_dataclass
from functools import cache
from typing import Any

from homegame.ranking.order import Order

_Kinds = tuple[type, ...]


def laid_over(later: Order, earlier: Order) -> Order:
    """`later`, with the methods and fields that only the class of `earlier` has."""
    if isinstance(later, type(earlier)):
        return later
    kinds = dict.fromkeys((type(later), *vars(type(earlier)).get("made_of", [type(earlier)])))
    needed = (it for it in kinds if not any(it in other.__mro__[1:] for other in kinds))
    return _made(tuple(needed), _values(earlier) | _values(later))


def _values(order: Order) -> dict[str, Any]:
    return {it.name: getattr(order, it.name) for it in fields(order)}


def _made(kinds: _Kinds, values: dict[str, Any]) -> Order:
    kind: type[Order] = _all_of(kinds) if len(kinds) > 1 else kinds[0]
    return kind(**values)


@cache
def _all_of(kinds: _Kinds) -> type[Order]:
    # Tables are kept by `repr`, so the class needs a name of its own. Pickle cannot look that up.
    name = "+".join(it.__qualname__ for it in kinds)
    members = {
        "made_of": kinds,
        "__hash__": Order.__hash__,
        "__reduce__": lambda order: (_made, (kinds, _values(order))),
    }
    return make_dataclass(name, (), bases=kinds, namespace=members, frozen=True)
