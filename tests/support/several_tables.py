"""Nights at several tables, for players called A, B, C and so on. A hosts."""

from string import ascii_uppercase

from homegame.group import Tick
from homegame.session.clocks import due_at
from tests.support.room import Room

HOLDEM = {"lineup": "games", "games": [{"game": "holdem"}]}
BOARD = "Kd Qd 9h 4c 3s"
LOSING = "7c 2d", "7h 2s", "8c 2h"
LEVELS = [{"minutes": 60, "small": n, "big": 2 * n} for n in (1, 2, 3)]


class Tables(Room):
    @property
    def seating(self):
        """Each table's players as one word."""
        return {id: "".join(self.names(it.seats)) for id, it in self.session.tables.items()}

    @property
    def sizes(self):
        return sorted(self.session.sizes.values(), reverse=True)

    def join(self, names, chips=100):
        for name in names:
            self.send(name, "join", name=name, buy_in=chips)

    def deal_all(self):
        """Deals at every table that has a game called."""
        while any(it.phase == "called" for it in self.session.tables.values()):
            assert self.tick()

    def play(self, table, winner=None, losers="", put_away=True):
        """Plays out one table's hand, in which those named go all in and the others fold."""
        self.at = table
        while self.table.phase == "playing":
            if not self.table.asks:
                self.tick_at(table)
                continue
            name = self.table.hand.names[self.table.asks[0].seat]
            moves = {it["id"]: it for it in self[name]["view"]["questions"][0]["moves"]}
            if name not in (winner, *losers):
                self.answer(name, "fold" if "fold" in moves else "check")
            elif "raise" in moves:
                self.answer(name, "raise", amount=moves["raise"]["most"])
            else:
                self.answer(name, "call" if "call" in moves else "check")
        if put_away:
            self.move_on()
        self.at = None

    def rig(self, **showdowns):
        """For the hands that come next: each winner, by name, with those whom they will beat."""
        cards = dict.fromkeys(showdowns, "As Ah")
        cards |= {name: LOSING[at] for it in showdowns.values() for at, name in enumerate(it)}
        self.stack(table=" ".join([BOARD] * len(showdowns)), **cards)

    def tick_at(self, table):
        task = due_at(self.session, table)
        self.now = max(self.now, task.at)
        return self.apply(Tick(key=task.key))


def cash(players, size=None, **rules):
    room = Tables("A", **rules)
    if size:
        room.send("A", "set_tables", size=size)
    room.join(ascii_uppercase[1:players])
    return room


def tournament(players, **terms):
    """It has started, and no hand is dealt yet."""
    room = Tables("A", clock=600)
    settings = {"buy_in": 1000, "stack": 100, "levels": LEVELS, "games": HOLDEM["games"], **terms}
    room.send("A", "choose_format", kind="tournament", settings=settings)
    room.send("A", "buy_in", amount=100)
    room.join(ascii_uppercase[1:players])
    room.send("A", "start")
    return room


def check_seats(session):
    """What holds of any night's tables after any command."""
    seated, tables = session.seated, session.tables.values()
    assert len(set(seated)) == len(seated), "someone has two seats"
    assert not set(seated) & set(session.waiting_list)
    assert list(session.tables) == sorted(session.tables, key=int)
    for table in tables:
        assert len(table.seats) <= 10 and table.dealer in (None, *table.seats)
        assert len(set(table.numbers)) in (0, len(table.seats))
        if table.phase == "playing":
            dealt_in = [id for id in table.hand.people if table.seat_in_hand(id) is not None]
            assert set(dealt_in) <= set(table.seats), "someone was moved out of a hand"
    if session.ended:
        return
    sizes, format = session.sizes.values(), session.format
    if format.kind == "tournament" and not format.standing.decided:
        assert set(format.left) <= set(seated), "someone who is left has no seat"
        assert session.has_hand or max(sizes) - min(sizes) <= 1
    elif format.free_seating and not session.has_hand and len(sizes) > 1:
        assert max(sizes) <= session.table_size and max(sizes) - min(sizes) <= 2
        assert min(sizes) > 1 and sum(sizes) >= (len(sizes) - 1) * session.table_size
