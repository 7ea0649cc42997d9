"""Random commands from hosts, players and strangers, in every kind of night."""

from datetime import UTC, datetime

from homegame import bots
from homegame.group import Presence, RefusedError, Wake, due
from homegame.group.money.payments import still_carried, tonights
from homegame.group.people.renaming import renamed_ledger
from homegame.group.plans.coming import next_evening
from tests.support.room import CATALOG

PLAYERS = ["Ann", "Bob", "Cy", "Di"]
DEVICES = [*PLAYERS, "Ed", "Flo", "Stranger"]
TERMS = {
    "levels": [{"minutes": 1, "small": n, "big": 2 * n} for n in (1, 0, 2, 4)],
    **{"stack": 20, "games": [{"game": "holdem"}, {"game": "stud-eight"}], "table_size": 3},
    **{"buy_in": 1001, "bounty": 333, "late_until": 2, "rebuy_until": 1, "add_on_chips": 20},
}
FORMATS = {
    **{"cash": {}, "chips-only": {}, "ledger": {}, "real-chips": {}},
    **{"tournament": TERMS | {"table_size": 9}, "tournament-clock": TERMS | {"games": []}},
}
_RARE = {
    *("end_night", "remove", "leave", "propose_void", "add_bot", "choose_format", "last_round"),
    *("propose_call_off", "merge_people", "back_to_last_night", "reopen", "delete_plan"),
}
_FROM_ANYONE = (
    "vote",
    "ready",
    "buy_in",
    "join",
    "claim",
    "sit",
    "take_host",
    "move_to",
    "swap",
    "show",
)


def device_of(room, person):
    token = person in room.group.members and room.group.members[person].token
    return next((device for device in DEVICES if room.actor(device).token == token), None)


def tonight(room):
    return room.session.format.seen(room.session)


def debts(room):
    """What the ledger asks to be paid, tonight and from before."""
    ledger = renamed_ledger(room.group, room.group.ledger())
    for_money = ledger["ended"] and ledger["unit_cents"]
    own = [it for it, made in tonights(room.group, ledger) if not made] if for_money else []
    return [*own, *still_carried(room.group, ledger)]


def naming(debt):
    return {"night": debt.night, "payer": debt.payer, "payee": debt.payee, "cents": debt.cents}


def _about_people(room, rng, person, other, yes):
    group, code = room.group, {"code": rng.choice("ab") * 22}
    return {
        "join": {"name": rng.choice(DEVICES), "buy_in": 20, "returning": not yes},
        "admit": {"request": rng.choice([*group.requests, "r0"]), "yes": rng.random() < 0.8},
        "approve_joiners": {"on": not group.approve_joiners},
        "move_seat": code, "claim": code, "add_screen": {"code": "t" * 22}, "replace_link": {},
        "give_back": {"person": person, **code}, "hand_over": {"person": person},
        "take_host": {"owner": not yes}, "remove": {"person": person}, "add_bot": {},
        "add_person": {"name": rng.choice(["Gus", "Hal", *DEVICES]), "buy_in": 20},
        "rename": {"name": rng.choice(DEVICES) + "2"}, "rename_table": {"name": person},
        "merge_people": {"person": person, "into": other},
        "part_people": {"merged": rng.choice([*group.merges, person])},
        "chat": {"text": "hi"}, "save_game": {"name": "Ours", "file": 'like = "five-card-stud"'},
        "delete_game": {"game": "house-ours"}, "restore_game": {"game": "house-ours"},
        "favorite": {"game": "razz", "on": yes}, "set_zone": {"zone": "Asia/Tokyo"},
        "choose_look": {"color": rng.choice(["sky", "mint"]), "face": "owl"},
        "react": {"reaction": "wow"}, "pin_call": {"link": "https://call.test" if yes else None},
        "save_season": {"name": "Winter"},
        "delete_season": {"season": rng.choice([*group.seasons, "s0"])},
    }  # fmt: skip


def _about_play(room, rng, person, other, yes):
    table, vote, kind = room.table, room.open_vote, rng.choice(list(FORMATS))
    hand = {"hand": table.hand.key if table.hand else "0.0"}
    wait = rng.choice(room.scene().at(table.id).waiting or [{"person": person, "ask": ""}])
    rules = {"clock": rng.choice([None, 10]), "max_buy_in": rng.choice([None, 90])}
    if rng.random() < 0.5:
        games = [{"game": game} for game in rng.sample(["holdem", "omaha", "razz", "guts"], 2)]
        rules |= {"lineup": rng.choice(["choice", "orbit", "games"]), "games": games}
        rules |= {"straddles": True, "bomb_ante": 2, "rabbit": True, "run_twice": yes}
    wishes = ["always_show", "top_up", "out_at_big_blind", "straddle", "post", "will_move"]
    options = {"ante": rng.choice([0, 1, 9])}
    return {
        "buy_in": {"amount": rng.choice([20, 20, rng.randint(1, 30)])},
        "sit": {}, "sit_out": {"out": not yes}, "leave": {},
        "correct": {"person": person, "bought": rng.choice([0, 10, 60])},
        "order_seats": {"seats": rng.sample(table.seats, len(table.seats))},
        "call": {"game": rng.choice(CATALOG.ids()), "options": options, "sit_out": True},
        "call_once": {"file": 'name = "Ours"\nlike = "five-card-stud"', "sit_out": True},
        "uncall": {}, "deal_me_out": {"out": yes}, "ready": {"pause": table.phase_id or "w0"},
        "act_for": {"person": wait["person"], "ask": wait["ask"]}, "show": hand,
        "propose_rules": {"rules": rules}, "propose_take_back": hand, "propose_void": hand,
        "vote": {"vote": vote.id if vote else "v0", "yes": rng.random() < 0.95},
        "pause": {"on": not yes}, "last_round": {"on": not yes}, "end_night": {}, "next_night": {},
        "reopen": {}, "back_to_last_night": {"night": room.session.number - 1},
        "start": {}, "propose_stop": hand, "propose_bomb": {}, "rabbit": hand,
        "hold": {"pause": table.phase_id or "w0", "on": yes}, "prefer": {rng.choice(wishes): yes},
        "set_tables": {"size": rng.choice([3, 3, 4, 10]), "one_table": not yes},
        "move_to": {"table": rng.choice([None, *room.session.tables])},
        "swap": {"other": rng.choice(room.session.seated or [other]), "yes": yes},
        "choose_format": {"kind": kind, "settings": FORMATS[kind]},
    }  # fmt: skip


def _about_money(room, rng, person, other, yes):
    seen, owed = tonight(room), [*debts(room), *room.group.paid]
    entry = rng.choice([it["id"] for it in seen.get("entries", ()) if "id" in it] or ["e0"])
    kind, cents = rng.choice(["buy-in", "cash-out", "cash-out", "cost"]), rng.randint(1, 50)
    replaces = None if yes else entry
    found = {
        "record": {"kind": kind, "person": person, "cents": cents, "replaces": replaces},
        "strike": {"entry": entry}, "unbalance": {},
        "balance": {"off": seen.get("off", 0), "person": None if yes else person},
        "value_chips": {"colors": [{"name": "Red", "cents": cents}]},
    }  # fmt: skip
    if owed:
        part = rng.choice([None, 1])
        found["mark_paid"] = naming(rng.choice(owed)) | {"paid": yes, "part": part}
    return found


def _about_home(room, rng, person, other, yes):
    evening = next_evening(room.group, room.now)
    day, repeat = evening.day if evening else "", rng.choice(["once", "weekly", "monthly"])
    first = datetime.fromtimestamp(room.now + 4 * 3600, UTC).strftime("%Y-%m-%dT%H:%M")
    plan = {"first": first, "zone": "UTC", "repeat": repeat, "kind": rng.choice(list(FORMATS))}
    return {
        "save_plan": plan | {"seats": 2}, "delete_plan": {}, "skip_night": {"day": day},
        "rsvp": {"day": day, "answer": "yes" if yes else "no", "person": person},
        "start_plan": {"day": day}, "set_wallet": {"paypal": rng.choice(DEVICES)},
        "set_settling": {"banker": person if yes else None, "round_to": rng.choice([0, 7, 100])},
    }  # fmt: skip


def _about_tournaments(room, rng, person, other, yes):
    seen = tonight(room)
    left = [it["person"] for it in seen.get("entries", ()) if it.get("out") is False] or [person]
    if yes:
        person, other = rng.choice(left), rng.choice(left)
    line = {"revision": seen.get("revision", "r0")}
    at = rng.randrange(len(seen.get("record", ())) or 1)
    movers = person, other
    if tables := seen.get("imbalance"):
        movers = [next(id for id, it in seen["plan"].items() if it[0] == n) for n in tables]
    what = rng.choice(["entry", "rebuy", "add_on", "knockout"])
    each = max(1, seen.get("chips", 0) // len(left))
    stacks = dict.fromkeys(left, each) | {left[0]: each + seen.get("chips", 0) % len(left)}
    proposed = (seen.get("proposal") or {}).get("kind", "deal")
    return {
        "set_clock": {"running": yes, "played": rng.randrange(240)}, "draw_seats": {},
        "buy_again": {"person": person, "what": rng.choice(["rebuy", "add_on"])},
        "knock_out": {"person": person, "by": [other], "tied": not yes, "rebuy": at % 5 == 0},
        "balance_tables": {"person": movers[0], "big_blind": movers[1]},
        "propose_deal": {"by": rng.choice(["icm", "chips"]), "stacks": stacks},
        "propose_terms": {"settings": {"payouts": rng.choice([[100], [60, 40]])}},
        "propose_call_off": {}, "answer_deal": {"person": person, "yes": True},
        "answer_proposal": {"kind": proposed, "person": person, "yes": rng.random() < 0.9},
        "strike_event": line | {"event": at},
        "write_event": line | {"what": what, "person": person, "by": [other]}
        | {rng.choice(["replaces", "before"]): at},
        "correct_entry": {"person": person, "rebuys": rng.randrange(2), "still_in": not yes},
    }  # fmt: skip


def _likeliest(room, rng):
    """The command that the night most needs now."""
    if room.open_vote:
        return "vote"
    if room.group.requests and rng.random() < 0.2:
        return "admit"
    if room.session.paused:
        return "pause"
    if tonight(room).get("imbalance"):
        return "balance_tables"
    by_format = {
        "ledger": ["record", "record", "balance", "end_night"],
        "real-chips": ["buy_in", "buy_in", "record", "start", "end_night"],
        "tournament-clock": ["knock_out", "answer_proposal", "add_person", "start", "buy_again"],
    }
    by_phase = {"calling": ["call"], "called": ["ready"], "showdown": ["ready", "rabbit", "show"]}
    by_phase["ended"] = ["next_night", "mark_paid", "mark_paid", "part_people", "strike_event"]
    by_phase["ended"] += ["set_settling", "start_plan" if room.group.plan else "save_plan"]
    waiting = by_format.get(room.session.format.kind, ["buy_in", "start"])
    return rng.choice(by_phase.get(room.table.phase, waiting))


def commands_known(room, rng):
    """By kind, the fields of a command that might be sent now."""
    yes, (person, other) = rng.random() < 0.8, rng.choices(list(room.group.people), k=2)
    fields = {}
    for about in _about_people, _about_play, _about_money, _about_home, _about_tournaments:
        fields |= about(room, rng, person, other, yes)
    return fields


def any_command(room, rng, wanted):
    group, fields, kind = room.group, commands_known(room, rng), _likeliest(room, rng)
    if rng.random() < 0.6 or kind not in fields:
        weights = [6 if it in wanted else 0.25 if it in _RARE else 1 for it in fields]
        [kind] = rng.choices(list(fields), weights)
    sender = room.table.dealer if kind in ("call", "call_once", "uncall") else group.host
    anyone = kind in _FROM_ANYONE or rng.random() < 0.25
    return rng.choice(DEVICES) if anyone else device_of(room, sender), kind, fields[kind]


def any_answer(room, rng):
    table = room.table
    question = rng.choice(table.state.questions)
    answer = bots.choose(table.state, question.seat, rng, "random") or question.safe_answer
    device = device_of(room, table.hand.people[question.seat]) or device_of(room, room.group.host)
    return device, "answer", {**answer._asdict(), "hand": table.hand.key}


def attempt(room, device, type, /, **fields):
    """Whether a command changed anything. One that is refused has to change nothing."""
    group = room.group
    try:
        return bool(room.send(device, type, **fields))
    except RefusedError:
        assert room.group is group
        return False


def step(room, rng, wanted=()):
    """One thing happens, and more likely a command of the `wanted` kinds. Returns its kind."""
    roll, group = rng.random(), room.group
    room.now += rng.random()
    room.at = rng.choice(list(group.session.tables))
    if roll < 0.15 and due(group.session):
        assert room.tick(), "what was due did nothing"
    elif roll < 0.18:
        room.apply(Presence(person=rng.choice(list(group.people)), online=roll < 0.17))
    elif roll < 0.185:
        room.apply(Wake())
    elif roll < 0.19:
        room.apply(Presence(person=group.host, online=False))
        room.now += 300
    else:
        answering = room.table.asks and not room.open_vote and roll < 0.8
        device, kind, fields = (
            any_answer(room, rng) if answering else any_command(room, rng, wanted)
        )
        return kind if attempt(room, device, kind, **fields) else None
    return None
