"""The parts of a `state` message that are the same for every viewer, built once for them all."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

from homegame.engine import SeenFact, Telling, View, Views
from homegame.games.forms import options_in_words
from homegame.games.overview import stored_overview
from homegame.games.titles import title
from homegame.group import last_night
from homegame.group.games.house_games import saved
from homegame.group.people import door, joining, looks
from homegame.group.state import Group
from homegame.group.views.concerns import tables_concerned
from homegame.group.views.messages import (
    SeenCall,
    SeenCalled,
    SeenNext,
    SeenNight,
    SeenPause,
    SeenPerson,
    SeenPlan,
    SeenSeating,
    SeenStandIn,
    SeenTable,
    SeenVote,
    SeenWait,
)
from homegame.session import (
    agreed_games,
    cash_tables,
    clocks,
    dealing,
    manners,
    rotation,
    running,
    standing_in,
    votes,
)
from homegame.session.rules import Rules
from homegame.session.state import FIRST_TABLE, NightTable, Session
from homegame.table import after_hand
from homegame.table.records import rules_of
from homegame.table.state import GameCall, Json


class Mark(NamedTuple):
    """Stands for one state of a table, and is replaced whenever its viewers may have news."""

    night: object
    """This stays the same for as long as only moves are made in the hand."""


class Scene:
    """A group at one moment. Its viewers share the parts that it gives, so change none."""

    def __init__(self, group: Group) -> None:
        self.group = group
        self.marks = {id: Mark(object()) for id in group.session.tables}
        self.views: dict[str, Views] = {}
        """By table, the latest views of its hand. The next are made from them, which is quicker."""
        self._tables: dict[str, TableScene] = {}
        self._shared = _Shared()

    def of(self, group: Group) -> "Scene":
        """The scene of a later moment, which keeps what still holds of this one."""
        if group is self.group:
            return self
        later, was, tables = Scene(group), self.group.session.tables, group.session.tables
        later.views = {id: it for id, it in self.views.items() if id in tables and tables[id].state}
        if (concerned := tables_concerned(self.group, group)) is None:
            return later
        later._shared = self._shared.without(concerned)
        for id in tables.keys() - concerned:
            moved = tables[id].play is not was[id].play or tables[id].asks is not was[id].asks
            later.marks[id] = Mark(self.marks[id].night) if moved else self.marks[id]
        return later

    def at(self, table: str) -> "TableScene":
        if table not in self._tables:
            self._tables[table] = TableScene(self.group, table, self.views, self._shared)
        return self._tables[table]

    @cached_property
    def from_outside(self) -> "TableScene":
        """What is shown to someone who has not been let in."""
        return Scene(door.from_outside(self.group)).at(FIRST_TABLE)


@dataclass
class _Shared:
    """The parts of `night` that have been built, of which most serve every table."""

    nights: dict[str, SeenNight] = field(default_factory=dict)
    format: Json | None = None
    people: dict[str, SeenPerson] | None = None

    def without(self, tables: set[str]) -> "_Shared":
        """What still holds after a change that concerns only these tables."""
        return _Shared({k: it for k, it in self.nights.items() if k not in tables}, self.format)


class TableScene:
    """What everyone at one table is shown."""

    def __init__(self, group: Group, table: str, views: dict[str, Views], shared: _Shared) -> None:
        self.group, self.table = group, group.session.tables[table]
        self._views, self._shared = views, shared
        self._tellings: dict[int, Telling] = {}

    @cached_property
    def waiting(self) -> list[SeenWait]:
        return _waiting(self.group.session, self.table)

    @cached_property
    def takers_back(self) -> set[str]:
        return votes.takers_back(self.group.session, self.table, self.group.host)

    @property
    def seen_night(self) -> SeenNight:
        shared, id = self._shared, self.table.id
        if id not in shared.nights:
            shared.format = shared.format or _format(self.group.session)
            shared.people = shared.people or _people(self.group)
            shared.nights[id] = _night(self.group, self.table, shared.format, shared.people)
        return shared.nights[id]

    @cached_property
    def seen_hand(self) -> SeenTable | None:
        return _hand(self.group.session, self.table)

    def view(self, seat: int | None) -> View | None:
        if (state := self.table.state) is None:
            return None
        views = self._views.get(self.table.id)
        if views is None or views.state is not state:
            views = self._views[self.table.id] = Views(state, views)
        return views.of(seat)

    def stand_in(self, me: str | None) -> list[SeenStandIn]:
        """The questions that `me` may answer for someone else."""
        session, hand, found = self.group.session, self.table.hand, list[SeenStandIn]()
        for asked in standing_in.questions_for(session, self.table, self.group.host, me):
            view = self.view(asked.seat)
            assert hand and view
            person = None if session.format.needs_a_person(asked) else hand.people[asked.seat]
            seen = next(one for one in view["questions"] if one["id"] == asked.id)
            found.append({"person": person, "question": seen})
        return found

    def told(self, since: int, seat: int | None) -> list[SeenFact]:
        """The hand's log from its turn number `since`, as `seat` hears it."""
        if since not in self._tellings:
            hand, play = self.table.hand, self.table.play
            assert hand and play
            facts = [fact for turn in play.turns[since:] for fact in turn.facts]
            self._tellings[since] = Telling(facts, hand.names)
        return self._tellings[since].to(seat)


def _hand(session: Session, table: NightTable) -> SeenTable | None:
    hand, state = table.hand, table.state
    if hand is None or state is None:
        return None
    resumes = clocks.due_for(session, table, None) if state.deal else None
    return {
        "key": hand.key,
        "number": hand.number,
        "people": list(hand.people),
        "shown": list(hand.shown),
        "many_deals": state.game.many_deals,
        "stopping": hand.stopping,
        "interval": ("deals" if state.deal.between else "streets") if state.deal else None,
        "resumes": resumes.at if resumes else None,
        "can_rabbit": session.rules_at(table).rabbit and after_hand.can_rabbit(table),
    }


def _deadline(task: clocks.Due | None) -> float | None:
    return task.at if task and task.task in ("time-out", "repeat", "deal", "put-away") else None


def _waiting(session: Session, table: NightTable) -> list[SeenWait]:
    if table.phase == "calling" and table.dealer:
        deadline = _deadline(clocks.due_for(session, table, None))
        return [
            {"person": table.dealer, "ask": table.phase_id, "deadline": deadline, "bank_from": None}
        ]
    hand, rules, waits = table.hand, session.rules_at(table), list[SeenWait]()
    for ask in table.asks if hand and not table.broken else ():
        assert hand
        id = hand.people[ask.seat]
        deadline = _deadline(clocks.due_for(session, table, ask)) if rules.clock else None
        bank = manners.bank_left(rules, session.players[id])
        bank_from = deadline - bank if deadline and bank else None
        waits.append(
            {"person": id, "ask": hand.ask_key(ask), "deadline": deadline, "bank_from": bank_from}
        )
    return waits


def _next(session: Session, table: NightTable) -> SeenNext:
    game, ahead = rotation.next_game(session, table), table.call_ahead
    return {
        "game": game.name if game else title(ahead.call.name) if ahead else None,
        "hands_left": table.round.left,
        "caller": rotation.next_caller(session, table) if table.hand else None,
        "straddler": manners.next_straddler(session, table),
        "bomb": table.bomb_next,
        "needs_start": running.waits_for_start(session),
    }


def _call(call: GameCall) -> SeenCall:
    return {
        "game": call.game,
        "name": title(call.name),
        "options": call.options,
        "options_in_words": options_in_words(call.options),
    }


def _called(session: Session, table: NightTable) -> SeenCalled | None:
    if table.called is None:
        return None
    return {
        **_call(table.called.call),
        "rules": rules_of(table.called.spec),
        "overview": stored_overview(table.called.spec),
        "out": list(table.dealt_out),
        "crowded_out": dealing.dealt_in(session, table)[1] if table.phase == "called" else [],
        "pace": table.called.pace,
        "blinds": table.called.blinds,
        "ante": table.called.spec.get("options", {}).get("ante", 0),
    }


def _pause(session: Session, table: NightTable) -> SeenPause | None:
    if table.phase not in ("called", "showdown"):
        return None
    deadline = _deadline(clocks.due_for(session, table, None))
    return {
        "id": table.phase_id,
        "waiting": running.readers(session, table),
        "deadline": deadline,
        "automatic": running.moves_on(session, table),
        "holding": table.holding,
    }


def _vote(session: Session, table: NightTable) -> SeenVote | None:
    if (vote := session.vote_at(table)) is None:
        return None
    return {
        "id": vote.id,
        "kind": vote.kind,
        "by": vote.by,
        "text": vote.text,
        "stops_play": vote.stops_play,
        "yes": list(vote.yes),
        "waiting": votes.awaited(session, table, vote),
        "deadline": clocks.vote_deadline(session, table, vote),
    }


def _person(session: Session, rules: Rules, id: str, color: str, face: str) -> SeenPerson:
    person, player, phoneless = session.people[id], session.players[id], session.phoneless(id)
    return {
        "name": person.name,
        "color": color,
        "face": face,
        "reaction": person.reaction,
        "reacted_at": person.reacted_at,
        "bot": person.bot,
        "online": person.online or person.bot or phoneless,
        "phoneless": phoneless,
        "sitting_out": player.sitting_out or player.away,
        "gone_since": session.gone_since(id),
        "sit_out_asks": list(player.sit_out_asks),
        "leaving": player.leaving,
        "owes": player.owes if player.owes and rules.missed_blinds else "",
        "bank": manners.bank_left(rules, player),
        "bought": session.bought(id),
        "stack": player.stack,
    }


def _people(group: Group) -> dict[str, SeenPerson]:
    session, rules = group.session, group.session.in_force
    return {
        id: _person(session, rules, id, *look)
        for id, look in looks.looks_in(group).items()
        if id not in group.merges
    }


def _format(session: Session) -> Json:
    format = session.format
    return {
        "kind": format.kind,
        "begun": format.begun(session),
        "takes_bots": format.takes_bots(session),
        "unused_rules": list(format.unused_rules),
        **format.seen(session),
    }


def _seating(session: Session) -> SeenSeating | None:
    if not session.format.free_seating:
        return None
    return {
        "size": session.table_size,
        "one_table": cash_tables.keeps_to_one_table(session),
        "may_split": session.format.several_tables,
        "waiting_list": list(session.waiting_list),
        "full": session.is_full,
    }


def _plan(group: Group) -> SeenPlan | None:
    if (plan := group.plan) is None:
        return None
    number, (day, started_as) = group.session.number, plan.started or ("", 0)
    if plan.repeat == "once" and day == plan.first[:10] and started_as < number:
        return None
    return {"version": plan.version, "kind": plan.kind, "started": started_as == number}


def _night(
    group: Group, table: NightTable, format: Json, people: dict[str, SeenPerson]
) -> SeenNight:
    session, last = group.session, group.last_night
    rules, under_way = session.rules_at(table), table.phase not in ("waiting", "ended")
    next_rules = session.next_rules or (session.rules if table.hand_rules else None)
    return {
        "name": group.name,
        "number": session.number,
        "format": format,
        "phase": table.phase,
        "paused": "host" if session.paused else "empty" if under_way and session.empty else None,
        "host": group.host,
        "own_host": group.own_host,
        "last_night": last.number if last and last_night.can_go_back(last, session) else None,
        "people": people,
        "merged": [
            {
                "person": id,
                "name": group.people[id].name,
                "into": group.current_id(id),
                "net": session.players[id].stack - session.bought(id),
            }
            for id in group.merges
        ],
        "zone": group.zone,
        "plan": _plan(group),
        "call_link": group.call_link,
        "setups": session.setups,
        "last_kind": session.last_kind,
        "set_up": session.chosen or bool(session.accounts) or session.format.begun(session),
        "table": table.id,
        "tables": [{"id": id, "seats": list(it.seats)} for id, it in session.tables.items()],
        "waits_for": running.why_waiting(session, table),
        "seating": _seating(session),
        "seats": list(table.seats),
        "dealer": table.hand.people[-1] if table.hand else table.dealer,
        "hands": session.hands,
        "rules": session.rules.model_dump(),
        "next_rules": next_rules.model_dump() if next_rules else None,
        "approve_joiners": group.approve_joiners,
        "requests": [
            {
                "id": id,
                "name": group.people[request.person].name if request.person else request.name,
                "person": request.person,
                "bot": request.bot,
                "code": joining.request_code(id),
            }
            for id, request in group.requests.items()
            if not request.declined
        ],
        "call": _called(session, table),
        "recent_calls": list(map(_call, session.calls_at(table))),
        "house_games": [
            {"id": id, "name": game.name, "by": game.by, "version": crc32(game.text.encode())}
            for id, game in saved(group).items()
        ],
        "changed_games": [id for id in agreed_games.changed(session) if id in saved(group)],
        "favorites": list(group.favorites),
        "pause": _pause(session, table),
        "vote": _vote(session, table),
        "deals_left": table.deals_left,
        "in_force": rules.model_dump(),
        "next": _next(session, table),
    }
