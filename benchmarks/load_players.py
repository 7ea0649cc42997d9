"""Six-seat tables of players for `load.py`, light enough that the server is what runs out."""

import asyncio
import secrets

from pydantic_core import from_json, to_json
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

SEATS = 6
GAME = "seven-card-stud"


class Seat(asyncio.Protocol):
    """A socket that reads a state only when it holds a question, a hand or the night."""

    def __init__(self, table, token):
        self.table, self.token = table, token
        self.wire = ClientProtocol(parse_uri(f"ws://127.0.0.1:{table.port}/ws/{table.id}"))
        self.state, self.told, self.asked = {}, False, False

    def connection_made(self, transport):
        self.transport = transport
        self.wire.send_request(self.wire.connect())
        self.flush()

    def flush(self):
        for data in self.wire.data_to_send():
            self.transport.write(data)

    def send(self, message):
        self.wire.send_text(to_json(message))
        self.flush()

    def data_received(self, data):
        self.wire.receive_data(data)
        for event in self.wire.events_received():
            if not isinstance(event, Frame):
                self.send(self.table.hello(self.token))
            elif event.opcode is Opcode.TEXT:
                self.hear(bytes(event.data))
        self.flush()
        self.table.check()

    def hear(self, text):
        if not text.startswith(b'{"type":"state"'):
            self.table.reply = from_json(text)
            return
        self.told = True
        self.table.sizes[0] += len(text)
        self.table.sizes[1] += 1
        if b'"view":' in text:
            self.asked = b'"questions":[{' in text
        if self.asked or b'"hand":' in text or b'"night":{' in text:
            self.state.update(from_json(text))


class Table:
    def __init__(self, port, id):
        self.port, self.id = port, id
        self.seats, self.sizes, self.reply = [], [0, 0], None
        self._awaited = None

    async def connect(self, token=None):
        seat = Seat(self, token or secrets.token_urlsafe(24))
        await asyncio.get_running_loop().create_connection(lambda: seat, "127.0.0.1", self.port)
        await self.until(lambda: seat.told)
        return seat

    async def until(self, ready):
        if not ready():
            self._awaited = ready, asyncio.get_running_loop().create_future()
            async with asyncio.timeout(60):
                await self._awaited[1]

    def check(self):
        if self._awaited and self._awaited[0]() and not self._awaited[1].done():
            self._awaited[1].set_result(None)

    async def command(self, seat, **fields):
        """Returns when every seat has been told."""
        for other in self.seats:
            other.told = False
        self.reply = None
        seat.send({"id": secrets.token_hex(8), **fields})
        await self.until(lambda: self.answered() and all(other.told for other in self.seats))

    def close(self):
        for seat in self.seats:
            seat.transport.close()


class FloorTable(Table):
    async def open(self, size):
        self.size = size
        self.seats = [await self.connect() for _ in range(SEATS)]
        return self

    def hello(self, token):
        return {"size": self.size}

    def answered(self):
        return True

    async def move(self):
        await self.command(self.seats[0], type="answer", hand="12.0", question="3.1", move="check")


class RealTable(Table):
    """Plays stud to the showdown: a bet and five calls in one round of three, else checks."""

    async def open(self, version, tokens):
        self.version, self.moves = version, 0
        for number, token in enumerate(tokens):
            self.seats.append(seat := await self.connect(token))
            if not seat.state["you"]["person"]:
                await self.command(seat, type="join", name=f"Player {number}", buy_in=500)
        return self

    def hello(self, token):
        return {"type": "hello", "version": self.version, "token": token}

    def answered(self):
        if self.reply and self.reply["type"] == "refused":
            raise SystemExit(f"The server refused a move: {self.reply}")
        return self.reply is not None

    @property
    def night(self):
        return self.seats[0].state["night"]

    async def move(self, fold=False):
        """The next command: an answer, or between hands, going on and calling the game."""
        night = self.night
        if night["phase"] == "showdown":
            await self.command(
                self.seats[0], type="ready", pause=night["pause"]["id"], everyone=True
            )
        elif night["phase"] == "calling":
            [dealer] = [s for s in self.seats if s.state["you"]["person"] == night["dealer"]]
            await self.command(dealer, type="call", game=GAME)
            await self.until(
                lambda: all(s.state["night"]["phase"] == "playing" for s in self.seats)
            )
        else:
            [seat] = [seat for seat in self.seats if seat.asked]
            [question] = seat.state["view"]["questions"]
            moves = {move["id"]: move for move in question["moves"]}
            self.moves += 1
            wishes = ["fold"] * fold + ["call"] + ["bet"] * (self.moves % 18 == 0) + ["check"]
            move = next(moves[wish] for wish in wishes if wish in moves)
            await self.command(
                seat,
                type="answer",
                hand=seat.state["hand"]["key"],
                question=question["id"],
                move=move["id"],
                amount=move["least"] if move["kind"] == "amount" else None,
            )
