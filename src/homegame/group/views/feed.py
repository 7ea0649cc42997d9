"""What one viewer is sent. Each field is built on purpose; nothing is copied wholesale."""

from typing import Any, cast

from homegame.engine import remark, tell
from homegame.group.people import door, hosting, joining, rights
from homegame.group.state import Actor, Group, who
from homegame.group.views.messages import SeenLine, SeenLog, SeenPreferences, SeenYou, Update
from homegame.group.views.scene import Mark, Scene, TableScene
from homegame.language import tr
from homegame.session.state import NightTable, Session
from homegame.table import after_hand
from homegame.table.errors import RefusedError
from homegame.table.state import Player, Table


class Feed:
    """Remembers what a socket has been sent, so that it is sent only what is new to it."""

    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self._count = 0
        self._parts: dict[str, Any] = {}
        self._outside = False
        self._me: str | None = None
        self.table = ""
        """The table that it shows."""
        self._own = ""
        """The table at which its viewer sits."""
        self._watching: str | None = None
        self._own_hand: int | None = None
        """The hand that was at their own table when they turned to another."""
        self._marks: tuple[Mark | None, Mark | None] = None, None
        """Of those two tables, as of the last message."""
        self._chat_sent: object = None
        self._seat: int | None = None
        self._logged: tuple[int, int, int | None] | None = None
        self._turns = self._facts = self._line = 0

    def watch(self, group: Group, table: str | None) -> None:
        """Shows another table, until the viewer is wanted at their own."""
        if table is not None and table not in group.session.tables:
            raise RefusedError(tr("The tables have changed since."), "stale")
        hand = group.session.table_of(who(group, self.actor)).hand
        self._watching, self._own_hand = table, hand.number if hand else None
        self._marks, self._chat_sent = (None, None), None

    def is_behind(self, whole: Scene) -> bool:
        """Whether `update` could have anything to say. Each move asks, for every viewer."""
        return (
            whole.marks.get(self.table) is not self._marks[0]
            or whole.marks.get(self._own) is not self._marks[1]
            or whole.group.chat is not self._chat_sent
        )

    def update(self, whole: Scene) -> Update | None:
        """The next `state` message, or `None` if this viewer would notice nothing."""
        if not self.is_behind(whole):
            return None
        update = self._update(whole)
        self._marks = whole.marks.get(self.table), whole.marks.get(self._own)
        self._chat_sent = whole.group.chat
        return update

    def _only_moves_since(self, whole: Scene) -> bool:
        marks = whole.marks.get(self.table), whole.marks.get(self._own)
        return self._marks[0] is not None and marks == self._marks

    def _choose_table(self, session: Session) -> None:
        own = session.seat_of(self._me)
        if own is None:  # Whoever has just lost their seat stays to watch.
            self._watching = self._watching or self._own or None
        elif own.id != self._own or session.ended or self._is_wanted_at(session, own):
            self._watching = None
        if self._watching not in session.tables:
            self._watching = None
        self._own = own.id if own else ""
        self.table = self._watching or self._own or session.first_table.id

    def _is_wanted_at(self, session: Session, own: NightTable) -> bool:
        """Whether the viewer has new cards there, or a move, a call or a vote to make."""
        if not (self._watching and self._me) or session.players[self._me].sitting_out:
            return False
        if own.hand is None or (seat := own.seat_in_hand(self._me)) is None:
            return own.phase == "calling" and own.dealer == self._me
        asked = any(ask.seat == seat for ask in own.asks)
        return asked or own.vote is not None or own.hand.number != self._own_hand

    def _update(self, whole: Scene) -> Update | None:
        group, sent = whole.group, self._parts
        parts: dict[str, Any] = {}
        afresh = not self._only_moves_since(whole)
        if afresh:
            self._me, self._outside = who(group, self.actor), not door.may_look(group, self.actor)
        if afresh or self._watching:
            shown = self.table
            self._choose_table(group.session)
            afresh |= self.table != shown
        scene = whole.from_outside if self._outside else whole.at(self.table)
        if afresh:
            self._seat = viewer_seat(group, whole.at(self.table).table, self._me)
            parts = {
                "night": scene.seen_night,
                "hand": scene.seen_hand,
                "you": self._you(whole.at(self.table)),
            }
        elif self._outside:
            return None
        # Nothing else of `you` changes with a move in the hand.
        elif sent["you"]["can_take_back"] != (may := self._me in scene.takers_back):
            parts["you"] = {**sent["you"], "can_take_back": may}
        lines = self._chat(scene.group) if afresh or group.chat is not self._chat_sent else []
        shares_devices = not group.session.format.needs_devices
        parts["waiting"], parts["view"] = scene.waiting, scene.view(self._seat)
        parts["stand_in"] = scene.stand_in(self._me) if self._me and shares_devices else []

        news = {key: part for key, part in parts.items() if key not in sent or sent[key] != part}
        sent.update(news)
        first = not self._count
        if (log := self._log(scene, self._seat)) or first:
            news["log"] = log or {"start": 0, "facts": []}
        if lines or first:
            news["chat"] = lines
        if not news:
            return None
        self._count += 1
        return cast(Update, {"type": "state", "n": self._count - 1, **news})

    def _you(self, scene: TableScene) -> SeenYou:
        group, table, me = scene.group, scene.table, self._me
        hidden = me is not None and group.session.cards_hidden_from(me, table)
        member, players = group.members.get(me or ""), group.session.players
        player = players[me] if me else Player()
        asked = next(
            (id for id, one in group.requests.items() if one.token == self.actor.token), None
        )
        return {
            "person": me,
            "host": me is not None and me == group.host,
            "owner": self.actor.owner,
            "founder": door.is_founder(group, self.actor),
            "barred": rights.barred(group) if me and me == group.host else [],
            "outside": self._outside,
            "link_ending": group.link_ending,
            "can_take_over": me is not None and hosting.can_take_over(group, me, self.actor.owner),
            "request": ("declined" if group.requests[asked].declined else "waiting")
            if asked
            else None,
            "request_code": asked and joining.request_code(asked),
            "can_buy": group.session.format.can_buy(group.session, me) if me else 0,
            "blind": hidden and table.seat_in_hand(me) is not None,
            "can_take_back": me in scene.takers_back,
            "can_show": after_hand.can_show(table, me) and not hidden,
            "pin": ("host" if member.pin_from_host else "own") if member and member.pin else None,
            "prefers": cast(SeenPreferences, vars(player.prefers)) if me else None,
            "table": self._own or None,
            "moved": player.moved,
            "wants": player.wants,
            "swap": player.swap,
            "swap_asks": [id for id, other in players.items() if me and other.swap == me],
        }

    def _log(self, scene: TableScene, seat: int | None) -> SeenLog | None:
        if self._outside and self._logged:
            self._logged = None
            return {"start": 0, "facts": []}
        table = scene.table
        hand, play = table.hand, table.play
        if hand is None or play is None or play.state is None:
            if not (self._logged and table.voided and table.voided[0] == self._logged[0]):
                return None
            self._logged = None
            return {"start": self._facts, "facts": tell([remark(table.voided[1])], (), None)}
        restart = self._logged != (hand.number, hand.take_backs, seat)
        if restart:
            self._logged, self._turns, self._facts = (hand.number, hand.take_backs, seat), 0, 0
        start, facts = self._facts, scene.told(self._turns, seat)
        self._turns, self._facts = len(play.turns), start + len(facts)
        return {"start": start, "facts": facts} if facts or restart else None

    def _chat(self, group: Group) -> list[SeenLine]:
        lines: list[SeenLine] = []
        for key, line in reversed(group.chat.items()):
            if int(key) <= self._line:
                break
            if line.tables and self.table not in line.tables:
                continue
            name = group.people[group.current_id(line.person)].name if line.person else ""
            lines.append(
                {"n": int(key), "at": line.at, "person": line.person, "name": name,
                 "text": line.text}
            )  # fmt: skip
        self._line = max(self._line, int(next(reversed(group.chat), 0)))
        return lines[::-1]


def viewer_seat(group: Group, table: Table, id: str | None) -> int | None:
    """The seat whose cards a person may see in the hand at a table."""
    return (
        None if id is None or group.session.cards_hidden_from(id, table) else table.seat_in_hand(id)
    )
