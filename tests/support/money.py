"""Nights with real cards and chips in a `Room`, and their ledgers."""

from homegame.group.money.debts import with_ticks
from homegame.group.people.renaming import renamed_ledger
from homegame.session.ledger import settle_up
from tests.support.room import Room


def night(room=None, **bought):
    room = room or Room("Ann", "Bob")
    room.send("Ann", "choose_format", kind="ledger", settings={"buy_in": 2000})
    for name, cents in bought.items():
        room.send("Ann", "add_person", name=name, buy_in=cents)
    return room


def id_of(room, name):
    return next(id for id, player in room.group.people.items() if player.name == name)


def record(room, kind, name, cents, by="Ann", **more):
    room.send(by, "record", kind=kind, person=id_of(room, name), cents=cents, **more)


def count(room, **cents):
    for name, amount in cents.items():
        record(room, "cash-out", name, amount)


def settled(room, night=None):
    """As `GET T/ledger` answers."""
    group = room.group
    earlier = [it for number, it in room.ledgers.items() if number < group.session.number]
    stored = room.ledgers[night] if night else group.ledger()
    return with_ticks(group, settle_up(renamed_ledger(group, stored)), earlier)


def nets(room):
    return {row["name"]: row["cents"] for row in settled(room)["rows"]}


def owing(payments):
    return {(it["from_name"], it["to_name"]): it["cents"] for it in payments}


def finished(room=None, **won):
    room = night(room, **dict.fromkeys(won, 5000))
    count(room, **{name: 5000 + cents for name, cents in won.items()})
    room.send("Ann", "end_night")
    return room


def tick(room, by, payment, paid=True, part=None):
    """As the page does, on any night's ledger."""
    line = {"payer": payment["from"], "payee": payment["to"], "paid": paid, "part": part}
    line |= {"night": payment["night"], "cents": payment["cents"]}
    if whole := payment.get("part_of"):
        line |= {**whole, "part": part or payment["cents"], "towards": payment["night"]}
    room.send(by, "mark_paid", **line)


def lines(payments):
    return [(it["from_name"], it["to_name"], it["cents"], it.get("paid")) for it in payments]
