"""A change of a tournament's terms, in words."""

from homegame.language import joined, tr
from homegame.session.currency import money
from homegame.session.formats.tournaments.structure import Level, Structure
from homegame.session.rule_words import either, games_in_words


def _level(level: Level) -> str:
    if not level.big:
        return tr("a break of {n} min", n=level.minutes)
    return tr("{stakes} for {n} min", stakes=stakes_in_words(level), n=level.minutes)


def _in_words(terms: Structure, currency: str) -> list[str]:
    buy_in, bounty, add_on = (cents and money(cents, currency) for cents in terms.prices)
    chips, price = terms.add_on_chips, money(terms.add_on, currency)
    an_add_on = tr("an add-on of {chips:,} chips for {price}", chips=chips, price=price)
    return [
        games_in_words(terms.games, terms.games_change),
        either(buy_in, tr("a buy-in of {n}"), tr("no buy-in")),
        either(bounty, tr("a bounty of {n}"), tr("no bounty")),
        tr("a starting stack of {n:,}", n=terms.stack),
        either(terms.late_until, tr("late entry through level {n}"), tr("no late entry")),
        either(terms.rebuy_until, tr("rebuys through level {n}"), tr("no rebuys")),
        an_add_on if chips or add_on else tr("no add-on"),
        either("/".join(map(str, terms.payouts)), tr("payouts of {n}%"), tr("the usual payouts")),
        tr("{n} seats at a table", n=terms.table_size),
    ]


def differences(old: Structure, new: Structure, currency: str) -> str:
    """Such as "a buy-in of $20.00; no rebuys". Empty if there are none."""
    pairs = zip(_in_words(old, currency), _in_words(new, currency), strict=True)
    said = [now for was, now in pairs if now != was]
    said += [
        tr("row {row} of the levels is {level}", row=at + 1, level=_level(level))
        for at, level in enumerate(new.levels)
        if old.levels[at : at + 1] != [level]
    ]
    if len(new.levels) < len(old.levels):
        said.append(tr("the levels end with row {row}", row=len(new.levels)))
    return joined(said, "; ")


def stakes_in_words(level: Level) -> str:
    """Such as "50/100, ante 10"."""
    words = tr("{small:,}/{big:,}, ante {ante:,}") if level.ante else tr("{small:,}/{big:,}")
    return words.fill(small=level.small, big=level.big, ante=level.ante)
