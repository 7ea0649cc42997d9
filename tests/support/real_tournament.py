"""A tournament with real cards that Ann directs, for players called P0, P1 and so on."""

from homegame.session.ledger import settle_up
from tests.support.room import Room

LEVELS = [{"minutes": 10, "small": 25, "big": 50}, {"minutes": 10, "small": 50, "big": 100}] * 2


def clock(players, start=True, room=None, **terms):
    room = room or Room("Ann")
    settings = {"buy_in": 2000, "stack": 5000, "levels": LEVELS, **terms}
    room.send("Ann", "choose_format", kind="tournament-clock", settings=settings)
    for n in range(players):
        room.send("Ann", "add_person", name=f"P{n}", buy_in=5000)
    if start:
        room.send("Ann", "start")
    return room


def seen(room):
    return room[None]["night"]["format"]


def cents(room):
    return {row["name"]: row["cents"] for row in settle_up(room.group.ledger())["rows"]}
