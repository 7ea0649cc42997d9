"""Getting the counts of a night with real chips right: chip values, and any difference."""

from collections.abc import Mapping
from dataclasses import replace

from homegame.language import joined, tr
from homegame.session.change import SessionChange
from homegame.session.currency import MOST_CENTS, money, smallest_unit
from homegame.session.formats import cash_book
from homegame.session.formats.cash_book import total
from homegame.session.formats.ledger_only import Colors, LedgerOnly, read_colors, tonight
from homegame.table.commands import Id
from homegame.table.errors import RefusedError


def _tonight_for_a_regular(change: SessionChange) -> LedgerOnly:
    """The night, for someone who may change what other people's counts come to."""
    format = tonight(change)
    if change.is_newcomer(change.me()):
        raise RefusedError(tr("You are new here, so ask the host to change other people's counts."))
    return format


def value_chips(change: SessionChange, colors: Colors) -> None:
    """Every count that was made by color is worked out again."""
    format = _tonight_for_a_regular(change)
    chosen = read_colors(colors, format.currency)
    if chosen == format.colors:
        return
    counted = {color for it in format.entries for color, count in it.chips if count}
    if missing := counted - dict(chosen).keys():
        raise RefusedError(
            tr("{color} chips have been counted, so they need a value.", color=min(missing))
        )
    entries = [
        replace(it, cents=cash_book.worth(it.chips, chosen)) if it.chips else it
        for it in format.entries
    ]
    if any(it.cents > MOST_CENTS for it in entries):
        raise RefusedError(
            tr("A count cannot be more than {amount}.", amount=money(MOST_CENTS, format.currency))
        )
    change.session.format = replace(format, colors=chosen, entries=tuple(entries))
    values = [joined([name, money(cents, format.currency)]) for name, cents in chosen]
    said = tr("{name} changed what the chips are worth: {values}.", name=change.name(change.me()))
    change.say(said.fill(values=joined(values, ", ") or tr("none")))


def balance(change: SessionChange, off: int, person: Id | None = None) -> None:
    """Gives the difference to `person`, or spreads it over all. `off` is the one that was seen."""
    format = _tonight_for_a_regular(change)
    me = change.name(change.me())
    if format.playing or not off or off != format.off:
        raise RefusedError(tr("The counts have changed. Look at them again."), "stale")
    counts: Mapping[str, int] = total(format.book, "cash-out")
    if id := person:
        name, has = change.name(id), money(counts.get(id, 0), format.currency)
        if id not in counts:
            raise RefusedError(tr("{name} did not play tonight.", name=name))
        if counts[id] < off:
            raise RefusedError(
                tr(
                    "{name} has only {amount}. Pick someone else, or spread it.",
                    name=name,
                    amount=has,
                )
            )
        counts = {id: counts[id]}
        done = tr("{name} gave it to {other}.", name=me, other=name)
    else:
        done = tr("{name} spread it over all.", name=me)
    change.say(joined([format.difference(), done]))
    adjusted = cash_book.spread(off, counts, smallest_unit(format.currency))
    change.session.format = replace(format, adjusted=tuple(adjusted.items()))


def unbalance(change: SessionChange) -> None:
    format = _tonight_for_a_regular(change)
    if format.evened_up:
        change.session.format = replace(format, adjusted=())
        change.say(
            tr("{name} took back how the difference was shared.", name=change.name(change.me()))
        )
