"""What needs the table's agreement: new rules, a take-back, a void hand, a stop, a bomb pot."""

from dataclasses import replace

from homegame.engine import tell
from homegame.language import Message, joined, tr
from homegame.session import agreed_games, sitting, table_rules
from homegame.session.change import SessionChange
from homegame.session.rule_words import differences
from homegame.session.rules import Rules
from homegame.session.state import NightTable, Session, Vote, VoteKind
from homegame.table import playing
from homegame.table.commands import Id
from homegame.table.errors import RefusedError
from homegame.table.take_back import take_back, to_take_back

# Translators: these are what a vote is on, as in "Ann said no to the new rules."
_SUBJECTS = {
    "rules": tr("the new rules"),
    "take_back": tr("the take-back"),
    "void": tr("voiding the hand"),
    "stop": tr("stopping the hand"),
    "bomb": tr("the bomb pot"),
    "deal": tr("the deal"),
    "terms": tr("the new terms"),
    "call_off": tr("calling the tournament off"),
    "games": tr("the changed games"),
}
_OPENED_BY_A_FORMAT = ("deal", "terms", "call_off")


def _formats_voters(session: Session, vote: Vote) -> list[str] | None:
    """Who votes, if this is a vote on which tonight's format has its own voters."""
    on_its_terms = vote.kind in (*_OPENED_BY_A_FORMAT, "games")
    return session.format.voters(session) if on_its_terms else None


def awaited(session: Session, table: NightTable, vote: Vote) -> list[str]:
    """Those who have yet to agree, connected or not. Bots do not vote."""
    if (own := _formats_voters(session, vote)) is not None:
        voters = own
    elif vote.about_the_hand:
        everyone = dict.fromkeys([*table.seats, *session.people])
        dealt_in = (id for id in everyone if table.seat_in_hand(id) is not None)
        # Someone who has no phone, or whom the host has removed, has no way to answer.
        voters = [id for id in dealt_in if session.people[id].has_device]
    else:
        seated = table.seats if vote.for_one_table else session.seated
        voters = [id for id in seated if sitting.has_vote(session, id)]
    unable = {id for id in voters if session.phoneless(id) or session.people[id].bot}
    return [id for id in voters if id not in vote.yes and id not in unable]


def _propose(
    change: SessionChange, kind: VoteKind, words: Message, rules: Rules | None = None
) -> None:
    """Opens a vote for the sender, whose name fills the blank `{name}` in `words`."""
    change.check_host_or_seated()
    change.open_vote(kind, change.me(), words.fill(name=change.name(change.me())), rules)


def propose_rules(change: SessionChange, rules: Rules) -> None:
    change.check_not_ended()
    change.check_host_or_seated()
    session = change.session
    catalog, old = change.agreed_games, session.next_rules or session.rules
    new = table_rules.amended(session, rules, catalog)
    if not (changes := differences(old, new, catalog)):
        raise RefusedError(tr("Those are the rules already."))
    _propose(change, "rules", tr("{name} proposes: {changes}.", changes=changes), new)


def takers_back(session: Session, table: NightTable, host: str | None) -> set[str]:
    """Who may ask for a take-back: the one who acted, and the host."""
    turn = to_take_back(table, session.players)
    if turn is None or turn.seat is None or table.hand is None:
        return set()
    return set(filter(None, (host, table.hand.people[turn.seat])))


def propose_take_back(change: SessionChange, hand: Id) -> None:
    me = change.me()
    current, _ = playing.current(change, hand)
    turn = to_take_back(change.table, change.session.players)
    if turn is None or turn.seat is None:
        raise RefusedError(tr("Nothing can be taken back: something has been revealed since."))
    if me not in takers_back(change.session, change.table, change.host):
        raise RefusedError(tr("The last action was not yours."))
    told = tell(turn.facts, current.names, None)
    what = told[0]["text"] if told else tr("{name}'s secret choice.", name=current.names[turn.seat])
    _propose(change, "take_back", tr("{name} asks to take back: {action}", action=what))


def propose_void(change: SessionChange, hand: Id) -> None:
    playing.current(change, hand)
    if change.table.phase != "playing":
        raise RefusedError(tr("The hand is over."))
    _propose(change, "void", tr("{name} asks to void this hand and return every chip."))


def propose_stop(change: SessionChange, hand: Id) -> None:
    current, state = playing.current(change, hand)
    if change.table.phase != "playing" or current.stopping:
        raise RefusedError(tr("The hand is already ending."), "stale")
    if not state.game.many_deals:
        raise RefusedError(tr("Only a hand of many deals can be stopped between them."))
    _propose(change, "stop", tr("{name} asks to stop before the next deal, and share the pot."))


def propose_bomb(change: SessionChange) -> None:
    change.check_not_ended()
    change.check_has_hands()
    if not (ante := change.session.in_force.bomb_ante):
        raise RefusedError(tr("This table's rules allow no bomb pot."))
    if change.table.bomb_next:
        raise RefusedError(tr("A bomb pot is already agreed."))
    _propose(change, "bomb", tr("{name} proposes a bomb pot: everyone antes {ante:,}.", ante=ante))


def vote(change: SessionChange, vote: Id, yes: bool) -> None:
    session, table, me = change.session, change.table, change.me()
    open_vote = session.vote_at(table)
    if open_vote is None or open_vote.id != vote:
        raise RefusedError(tr("That vote is over."), "stale")
    if me not in open_vote.yes:
        change.seated_sender()
        for_players = open_vote.about_the_hand or _formats_voters(session, open_vote) is not None
        if for_players and me not in awaited(session, table, open_vote):
            raise RefusedError(tr("Only those who are playing have a vote on this."))
    if not yes:
        no = (
            tr("{name} withdrew {what}.") if me == open_vote.by else tr("{name} said no to {what}.")
        )
        _tell(change, open_vote, no.fill(name=change.name(me), what=_SUBJECTS[open_vote.kind]))
        _close(change, open_vote)
    elif me not in open_vote.yes:
        change.put_vote(open_vote, replace(open_vote, yes=(*open_vote.yes, me)))


def time_out(change: SessionChange) -> None:
    vote = change.session.vote_at(change.table)
    assert vote
    _tell(change, vote, tr("Time ran out for the vote on {what}.", what=_SUBJECTS[vote.kind]))
    _close(change, vote)


def _tell(change: SessionChange, vote: Vote, text: str) -> None:
    (change.say_here if vote.for_one_table else change.say)(text)


def _close(change: SessionChange, vote: Vote) -> None:
    """Ends a vote, and restarts the clocks of each table that it held up."""
    change.put_vote(vote, None)
    for table in [change.table] if vote.for_one_table else change.session.tables.values():
        if vote.stops_play or table.interval or table.phase != "playing":
            table.fresh = change.now


def count(change: SessionChange) -> None:
    """Carries out a vote that every voter has agreed to."""
    session, vote = change.session, change.session.vote_at(change.table)
    if vote is None or awaited(session, change.table, vote):
        return
    _close(change, vote)
    if vote.rules:
        _adopt(change, vote.rules)
    elif vote.kind in _OPENED_BY_A_FORMAT:
        session.format.on_agreed(change)
    elif vote.kind == "games":
        agreed_games.take_up_changed(change)
    elif vote.kind == "bomb":
        change.table.bomb_next = True
        change.say_here(tr("The next hand of a flop game is a bomb pot."))
    elif vote.kind == "stop":
        assert change.table.hand
        change.table.hand = replace(change.table.hand, stopping=True)
        change.say_here(tr("The hand stops before its next deal."))
    elif vote.kind == "void":
        playing.void(change, tr("The table agreed to void the hand. Every chip is returned."))
    elif turn := to_take_back(change.table, session.players):
        take_back(change, turn)
    else:
        change.say_here(tr("It is too late for the take-back."))


def _adopt(change: SessionChange, rules: Rules) -> None:
    session = change.session
    try:
        table_rules.check_tonight(session, rules)
    except RefusedError as error:
        change.say(joined([tr("The rules stay as they were."), error.for_players]))
        return
    session.next_rules = rules
    if not (changes := differences(session.rules, rules, change.agreed_games)):
        change.say(tr("The rules stay as they were."))
    elif session.has_hand:
        change.say(tr("New rules from the next hand: {changes}.", changes=changes))
    else:
        change.say(tr("New rules: {changes}.", changes=changes))
    for _ in change.each_table():
        playing.withdraw_call(change)
