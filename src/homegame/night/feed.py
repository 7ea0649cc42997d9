"""What one viewer is sent. Each field is built on purpose; nothing is copied wholesale."""

from typing import Any, cast

from homegame.engine import Fact, State, tell, view
from homegame.night import clocks, playing, running, seats, votes
from homegame.night.shapes import (
    SeenCall,
    SeenCalled,
    SeenLine,
    SeenLog,
    SeenNight,
    SeenPause,
    SeenTable,
    SeenVote,
    SeenWait,
    SeenYou,
    Update,
)
from homegame.night.state import Actor, Call, Night, who


class Feed:
    """Remembers what a socket has been sent, so that it is sent only what is new to it."""

    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self._count = 0
        self._parts: dict[str, Any] = {}
        self._stamp: object = object()
        self._me: str | None = None
        self._viewed: tuple[State | None, int | None] | None = None
        self._logged: tuple[int, int, int | None] | None = None
        self._turns = self._facts = self._line = 0

    def update(self, night: Night) -> Update | None:
        """The next `state` message, or `None` if this viewer would notice nothing."""
        parts: dict[str, Any] = {}
        lines: list[SeenLine] = []
        if night.stamp is not self._stamp:
            self._stamp, self._me = night.stamp, who(night, self.actor)
            parts = {"night": _night(night), "hand": _hand(night)}
            lines = self._chat(night)
        seat = viewer_seat(night, self._me)
        parts["you"], parts["waiting"] = self._you(night), _waiting(night)
        state, viewed = night.state, self._viewed
        if viewed is None or viewed[0] is not state or viewed[1] != seat:
            self._viewed, parts["view"] = (state, seat), view(state, seat) if state else None

        sent = self._parts
        news = {key: part for key, part in parts.items() if key not in sent or sent[key] != part}
        sent.update(news)
        first = not self._count
        if (log := self._log(night, seat)) or first:
            news["log"] = log or {"start": 0, "facts": []}
        if lines or first:
            news["chat"] = lines
        if not news:
            return None
        self._count += 1
        return cast(Update, {"type": "state", "n": self._count - 1, **news})

    def _you(self, night: Night) -> SeenYou:
        me = self._me
        asked = [one for one in night.requests.values() if one.token == self.actor.token]
        return {
            "person": me,
            "host": me is not None and me == night.host,
            "owner": self.actor.owner,
            "request": ("declined" if asked[0].declined else "waiting") if asked else None,
            "can_buy": seats.can_buy(night, night.people[me]) if me else 0,
            "blind": me is not None and night.blind(me) and night.seat_in_hand(me) is not None,
            "can_take_back": votes.can_take_back(night, me),
            "can_show": playing.can_show(night, me),
        }

    def _log(self, night: Night, seat: int | None) -> SeenLog | None:
        hand, play = night.hand, night.play
        if hand is None or play is None or play.state is None:
            if not (self._logged and night.voided and night.voided[0] == self._logged[0]):
                return None
            self._logged = None
            return {"start": self._facts, "facts": tell([Fact("say", night.voided[1])], (), None)}
        restart = self._logged != (hand.number, hand.take_backs, seat)
        if restart:
            self._logged, self._turns, self._facts = (hand.number, hand.take_backs, seat), 0, 0
        new = (fact for turn in play.turns[self._turns :] for fact in turn.facts)
        start, facts = self._facts, tell(new, hand.names, seat)
        self._turns, self._facts = len(play.turns), start + len(facts)
        return {"start": start, "facts": facts} if facts or restart else None

    def _chat(self, night: Night) -> list[SeenLine]:
        lines: list[SeenLine] = []
        for key, line in reversed(night.chat.items()):
            if int(key) <= self._line:
                break
            name = night.people[line.person].name if line.person else ""
            lines.append(
                {"n": int(key), "at": line.at, "person": line.person, "name": name,
                 "text": line.text}
            )  # fmt: skip
        if lines:
            self._line = lines[0]["n"]
        return lines[::-1]


def viewer_seat(night: Night, id: str | None) -> int | None:
    """The seat whose cards a person may see in the hand on the table."""
    return None if id is None or night.blind(id) else night.seat_in_hand(id)


def _hand(night: Night) -> SeenTable | None:
    hand = night.hand
    if hand is None or night.broken:
        return None
    people, shown = list(hand.people), list(hand.shown)
    return {"key": hand.key, "number": hand.number, "people": people, "shown": shown}


def _deadline(task: clocks.Due | None) -> float | None:
    return task.at if task and task.task in ("time-out", "repeat", "deal", "put-away") else None


def _waiting(night: Night) -> list[SeenWait]:
    if night.phase == "calling" and night.dealer:
        deadline = _deadline(clocks.due_for(night, None))
        return [{"person": night.dealer, "ask": night.phase_id, "deadline": deadline}]
    hand = night.hand
    if hand is None or night.broken:
        return []
    return [
        {
            "person": hand.people[ask.seat],
            "ask": hand.name(ask),
            "deadline": _deadline(clocks.due_for(night, ask)) if night.rules.clock else None,
        }
        for ask in night.asks
    ]


def _call(call: Call) -> SeenCall:
    return {"game": call.game, "name": call.name, "options": call.options}


def _called(night: Night) -> SeenCalled | None:
    if night.called is None:
        return None
    return {
        **_call(night.called.call),
        "rules": list(night.called.rules),
        "out": list(night.dealt_out),
        "crowded_out": playing.dealt_in(night)[1] if night.phase == "called" else [],
    }


def _pause(night: Night) -> SeenPause | None:
    if night.phase not in ("called", "showdown"):
        return None
    deadline = _deadline(clocks.due_for(night, None))
    return {"id": night.phase_id, "waiting": running.readers(night), "deadline": deadline}


def _vote(night: Night) -> SeenVote | None:
    if (vote := night.vote) is None:
        return None
    return {
        "id": vote.id,
        "kind": vote.kind,
        "by": vote.by,
        "text": vote.text,
        "yes": list(vote.yes),
        "waiting": votes.awaited(night, vote),
        "deadline": clocks.vote_deadline(night),
    }


def _night(night: Night) -> SeenNight:
    under_way = night.phase not in ("waiting", "ended")
    return {
        "name": night.name,
        "number": night.number,
        "phase": night.phase,
        "paused": "host" if night.paused else "empty" if under_way and night.empty else None,
        "host": night.host,
        "people": {
            id: {
                "name": person.name,
                "bot": person.bot,
                "online": person.online or person.bot,
                "sitting_out": person.sitting_out or person.away,
                "leaving": person.leaving,
                "bought": person.bought,
                "stack": person.stack,
            }
            for id, person in night.people.items()
        },
        "seats": list(night.seats),
        "dealer": night.hand.people[-1] if night.hand else night.dealer,
        "hands": night.hands,
        "rules": night.rules.model_dump(),
        "next_rules": night.next_rules.model_dump() if night.next_rules else None,
        "approve_joiners": night.approve_joiners,
        "requests": [
            {"id": id, "name": request.name, "person": request.person}
            for id, request in night.requests.items()
            if not request.declined
        ],
        "call": _called(night),
        "recent_calls": list(map(_call, night.recent_calls)),
        "house_games": [
            {"id": id, "name": game.name, "by": game.by} for id, game in night.house_games.items()
        ],
        "pause": _pause(night),
        "vote": _vote(night),
        "deals_left": night.deals_left,
    }
