"""House games stay as the table agreed to them, whatever is saved or deleted since.

When one that is in use changes, the session keeps its file as it was. That is played until the game
is no longer in use, or the table votes for the changed one.
"""

from homegame.errors import HomegameError
from homegame.language import joined, tr
from homegame.language.text import Joined
from homegame.session import table_rules
from homegame.session.change import SessionChange
from homegame.session.state import Session
from homegame.table import playing
from homegame.table.change import without
from homegame.table.errors import RefusedError


def _in_the_lineup(session: Session) -> set[str]:
    """The games that the table's rules or tonight's format name, or are proposed to."""
    every = session.rules, session.next_rules, session.night_vote and session.night_vote.rules
    named = {choice.game for rules in every if rules for choice in rules.games}
    return named | set(session.format.games_named())


def in_use(session: Session) -> set[str]:
    """The games of the lineup, of the hands on the tables, and of their orbits."""
    tables = session.tables.values()
    called = {it.called.call.game for it in tables if it.called}
    orbits = {it.round.call.game for it in tables if it.round.call and it.round.left}
    return _in_the_lineup(session) | called | orbits


def changed(session: Session) -> list[str]:
    """The games of the lineup that are not played as they were last saved."""
    return [id for id in session.agreed_games if id in _in_the_lineup(session)]


def on_replaced(
    change: SessionChange, id: str, name: str, was: str | None, now: str | None
) -> None:
    """A house game's file has changed from `was` to `now`. `None` is for one that is deleted."""
    session = change.session
    for table in session.tables.values():
        if table.call_ahead and table.call_ahead.call.game == id:
            caller, table.call_ahead = change.name(table.call_ahead.by), None
            change.say(tr("{game} has changed, so {name} calls again.", game=name, name=caller))
    if session.night_vote and session.night_vote.kind == "games":
        change.say(tr("The vote is off, as {game} has changed since.", game=name))
        session.night_vote = None
    if was is not None and id in in_use(session):
        session.agreed_games = {id: was} | session.agreed_games
    if id not in session.agreed_games:
        _forget_calls(session, id)
    elif session.agreed_games[id] == now:
        session.agreed_games = without(session.agreed_games, id)
    else:
        change.say(tr("The table goes on playing {game} as it was agreed.", game=name))


def _forget_calls(session: Session, id: str) -> None:
    """Drops a game from the recent calls, or an absent dealer would repeat it in its new form."""
    session.recent_calls = tuple(call for call in session.recent_calls if call.game != id)
    for table in session.tables.values():
        if table.last_call and table.last_call.game == id:
            table.last_call = None


def drop_unused(session: Session) -> None:
    """Drops the kept files of games that are no longer in use."""
    if session.agreed_games and (over := session.agreed_games.keys() - in_use(session)):
        session.agreed_games = {k: it for k, it in session.agreed_games.items() if k not in over}
        for id in over:
            _forget_calls(session, id)


def _saved_anew(change: SessionChange) -> list[str]:
    return [id for id in changed(change.session) if id in change.games.ids()]


def _without_kept(change: SessionChange, ids: list[str]) -> None:
    """Plays these as they were last saved. Raises if they do not fit the rules or the format."""
    session = change.session
    session.agreed_games = {k: text for k, text in session.agreed_games.items() if k not in ids}
    session.rules = table_rules.with_games_read(session.rules, change.agreed_games)
    session.format = session.format.with_games(session, change.agreed_games)


def _try_changed(change: SessionChange, ids: list[str], keep: bool) -> str:
    """Why they cannot be played as they were last saved. Empty if they can."""
    session = change.session
    before, why = (session.agreed_games, session.rules, session.format), ""
    try:
        _without_kept(change, ids)
    except HomegameError as error:
        why = error.for_players
    if why or not keep:
        session.agreed_games, session.rules, session.format = before
    return why


def propose_changed_games(change: SessionChange) -> None:
    change.check_not_ended()
    change.check_host_or_seated()
    change.check_no_vote()
    if not (ids := _saved_anew(change)):
        raise RefusedError(tr("The table already plays its games as they were last saved."))
    if why := _try_changed(change, ids, keep=False):
        raise RefusedError(why)
    change.open_vote("games", change.me(), joined(_what_changes(change, id) for id in ids))


def _what_changes(change: SessionChange, id: str) -> str:
    """The proposal for one game, with the sentences of its rules that come and those that go."""
    games = [catalog.find(id).call() for catalog in (change.agreed_games, change.games)]
    old, new = ([it for rule in game.explain() for it in _sentences(rule)] for game in games)
    come, gone = (
        joined(it for it in new if it not in old),
        joined(it for it in old if it not in new),
    )
    name, game = change.name(change.me()), games[1].name
    return joined(
        [
            tr("{name} proposes to play {game} as it was last saved.", name=name, game=game),
            come and tr("New: {rules}", rules=come),
            gone and tr("No longer: {rules}", rules=gone),
        ]
    )


def _sentences(rule: str) -> list[str]:
    """The separate sentences of one paragraph of a game's rules."""
    if isinstance(rule, Joined) and rule.joint == " ":
        return [it for part in rule.parts for it in _sentences(part)]
    return [rule]


def take_up_changed(change: SessionChange) -> None:
    """The table has agreed to play its games as they were last saved."""
    if why := _try_changed(change, _saved_anew(change), keep=True):
        change.say(tr("The games stay as they were. {why}", why=why))
    else:
        change.say(tr("From the next hand, the games are played as they were last saved."))
        for _ in change.each_table():
            playing.withdraw_call(change)
