"""All that a table says reaches each reader in their own language, after a restart too."""

import ast
from pathlib import Path
from random import Random

import pytest

import homegame
from homegame.group import RefusedError
from homegame.group.people.renaming import renamed_summary
from homegame.session.ledger import ledger_csv
from tests.support import walk
from tests.support.made_up_language import left_in_english, made_up
from tests.support.money import finished, settled, tick
from tests.support.room import CATALOG, Room

SOURCE = Path(homegame.__file__).parent
TYPED = [
    *walk.DEVICES,
    *["Gus", "Hal", "Ada", "Bix", "Cog", "Bot", "Ours", "Winter", "Red", "Asia", "Tokyo"],
]


def untranslated(texts):
    """Apart from what people typed, and the names of games."""
    games = " ".join(CATALOG.find(id).name for id in CATALOG.ids())
    return {
        it: left for it in texts if (left := left_in_english(it, TYPED + left_in_english(games)))
    }


@pytest.mark.parametrize("kind", walk.FORMATS)
def test_the_chat_votes_and_ledger_of_a_random_night_are_translated_after_a_restart(kind):
    room, rng, said = Room(*walk.PLAYERS), Random(kind), set()
    room.send("Ann", "choose_format", kind=kind, settings=walk.FORMATS[kind])
    for step in range(200):
        walk.step(room, rng)
        if step % 25 == 24:
            group = room.loaded()
            vote = group.session.vote_at(group.session.first_table)
            said |= {line.text for line in group.chat.values() if not line.person}
            said |= {vote.text} if vote else set()
    assert len(said) > 10 and untranslated(said) == {}


def test_new_rules_a_void_hand_and_a_refusal_are_translated():
    room = Room("Ann", "Bob", unit_cents=25, clock=30, time_bank=60, bomb_ante=2, rabbit=True)
    room.deal()
    with pytest.raises(RefusedError) as refusal:
        room.send("Bob", "buy_in", amount=10**9)
    room.send("Ann", "propose_void", hand=room.table.hand.key)
    room.vote("Bob")
    said = [line.text for line in room.loaded().chat.values()]
    said += [
        refusal.value.for_players,
        renamed_summary(room.group, room.records[1]["summary"])["text"],
    ]
    assert untranslated(said) == {}


def test_a_ledgers_text_and_file_are_translated():
    room = finished(Ann=3000, Bob=-3000)
    tick(room, "Bob", settled(room)["payments"][0], part=1000)
    room.send("Ann", "next_night")
    ledger = settled(finished(room, Ann=-100, Bob=100))
    file = ledger_csv(ledger, made_up())
    assert left_in_english(ledger["text"], [*TYPED, "Friday"]) == left_in_english(file, TYPED) == []


def test_no_refusal_or_line_of_the_chat_is_a_bare_string():
    packages = "table", "session", "group", "server"
    files = [file for package in packages for file in (SOURCE / package).rglob("*.py")]
    spoken = [
        (file.name, call.lineno, call.args[0])
        for file in files
        for call in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(call, ast.Call) and ast.unparse(call.func) in ("RefusedError", "change.say")
    ]
    bare = [it[:2] for it in spoken if isinstance(it[2], ast.Constant | ast.JoinedStr | ast.BinOp)]
    assert len(spoken) > 100 and bare == []
