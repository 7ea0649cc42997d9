"""The group's time zone, and the day that a night belongs to."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from homegame.group.change import Change
from homegame.group.state import Group
from homegame.language import tr
from homegame.table.commands import Word
from homegame.table.errors import RefusedError

_DAY_STARTS = timedelta(hours=6)


def set_zone(change: Change, zone: Word) -> None:
    change.check_host()
    named_zone(zone)
    was, change.group.zone = change.group.zone, zone
    if was and was != zone:
        change.say(tr("Nights are now dated in the time zone {zone}.", zone=zone))


def named_zone(name: str) -> ZoneInfo:
    if (zone := _zone(name)) is None:
        raise RefusedError(tr("There is no such time zone. One is written like Europe/Paris."))
    return zone


def _zone(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


def day_of(group: Group, began: float) -> str:
    """The day of a night that began then. The small hours belong to the day before.

    Until the group has a time zone, the server's stands in.
    """
    if not began:
        return ""
    return (datetime.fromtimestamp(began, _zone(group.zone)) - _DAY_STARTS).date().isoformat()
