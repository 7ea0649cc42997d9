"""The commands that run a tournament. All but the proposals are for one with real cards."""

from typing import Annotated, Any, Literal

from pydantic import Field

from homegame.language import tr
from homegame.session.change import SessionChange
from homegame.session.formats.tournaments import seat_plan
from homegame.session.formats.tournaments.base import Proposal, Tournament
from homegame.session.formats.tournaments.events import Knockout, SeatMove
from homegame.session.formats.tournaments.icm import MOST_IN_A_DEAL
from homegame.session.formats.tournaments.online import OnlineTournament
from homegame.session.formats.tournaments.real_cards import TournamentClock
from homegame.session.formats.tournaments.structure import Structure
from homegame.table import limits
from homegame.table.commands import Command, Id, Word
from homegame.table.errors import RefusedError

People = Annotated[list[Id], Field(max_length=limits.SEATS)]


class KnockOut(Command):
    type: Literal["knock_out"] = "knock_out"
    person: Id
    by: People = Field(default_factory=list)
    tied: bool = False
    rebuy: bool = False
    """They rebuy at once, and keep their seat."""


class ProposeDeal(Command):
    type: Literal["propose_deal"] = "propose_deal"
    by: Literal["icm", "chips"]
    stacks: Annotated[
        dict[Id, Annotated[int, Field(ge=1, le=10**9)]], Field(max_length=MOST_IN_A_DEAL)
    ] = Field(default_factory=dict)


def tonight(change: SessionChange) -> TournamentClock:
    if not isinstance(change.session.format, TournamentClock):
        raise RefusedError(tr("That is for a tournament with real cards."))
    return change.session.format.caught_up(change)


def _as_director(change: SessionChange) -> TournamentClock:
    change.check_host()
    change.check_not_ended()
    return tonight(change)


def set_clock(
    change: SessionChange,
    running: bool | None = None,
    played: Annotated[int, Field(ge=0, le=10**7)] | None = None,
) -> None:
    """`played` is the seconds of play since the start of the first level."""
    now = _as_director(change)
    if not now.started:
        raise RefusedError(tr("The tournament has not started."))
    running = now.since is not None if running is None else running
    now.set_clock(change, running, played)


def draw_seats(change: SessionChange) -> None:
    now = _as_director(change)
    if not now.left:
        raise RefusedError(tr("Nobody is entered yet."))
    now.draw_seats(change)


def buy_again(change: SessionChange, person: Id, what: Literal["rebuy", "add_on"]) -> None:
    now = _as_director(change)
    if why := now.why_not(change.session, person, what):
        raise RefusedError(why)
    now.sell(change, person, what)


def knock_out(change: SessionChange, command: KnockOut) -> None:
    now, id = _as_director(change), command.person
    if not now.started or now.deal:
        raise RefusedError(
            tr("A deal is on the table.") if now.deal else tr("Start the clock first.")
        )
    if id not in now.left:
        raise RefusedError(tr("{name} is not in the tournament.", name=change.name(id)), "stale")
    others = set(now.left) - {id}
    if not others or not set(command.by) <= others or (now.structure.bounty and not command.by):
        raise RefusedError(tr("Say who knocked them out: one or more of the others who are left."))
    if command.rebuy and (why := now.why_not(change.session, id, "rebuy")):
        raise RefusedError(why)
    tied = command.tied and bool(now.standing.knockouts)
    now.knock_out(change, Knockout(id, tuple(dict.fromkeys(command.by)), tied, command.rebuy))


def balance_tables(change: SessionChange, person: Id, big_blind: Id) -> None:
    """`person` is due the big blind at the fuller table, and `big_blind` has it at the shorter."""
    now = _as_director(change)
    tables = tuple(now.plan.get(id, (0, 0))[0] for id in (person, big_blind))
    if tables != seat_plan.imbalance(now.plan):
        raise RefusedError(tr("The tables have changed since."), "stale")
    now.note(change, SeatMove(person, big_blind))


def propose_deal(change: SessionChange, command: ProposeDeal) -> None:
    change.check_not_ended()
    if isinstance(change.session.format, OnlineTournament):
        change.session.format.propose_deal(change, command.by)
        return
    now = _as_director(change)
    if command.stacks.keys() != set(now.left):
        raise RefusedError(tr("Give the chips of everyone who is left."))
    if (counted := sum(command.stacks.values())) != now.chips:
        raise RefusedError(
            tr(
                "Those stacks add up to {counted:,}, and {chips:,} chips were given out. "
                "Count again, or record any rebuy or add-on that was missed.",
                counted=counted,
                chips=now.chips,
            )
        )
    if now.standing.deal:
        raise RefusedError(tr("A deal is already agreed."))
    if now.proposal and not now.proposal.deal:
        raise RefusedError(tr("Another vote is still open."))
    deal = now.new_deal(command.stacks, command.by)
    text = tr("A deal is proposed: {shares}.", shares=now.deal_in_words(change, deal))
    now.propose(change, Proposal("deal", deal=deal, text=text))


def _as_proposer(change: SessionChange) -> Tournament:
    """The tournament in play, for the host or anyone who is left in it."""
    change.check_not_ended()
    now = change.session.format
    if not (isinstance(now, Tournament) and now.started):
        raise RefusedError(tr("That is for a tournament that has started."))
    if change.me() not in (change.host, *now.left):
        raise RefusedError(tr("Only the host, or someone who is left, can propose that."))
    if now.standing.decided:
        raise RefusedError(tr("The tournament is already decided."))
    if now.proposal:
        raise RefusedError(tr("Another vote is still open."))
    return now.caught_up(change)


def propose_terms(change: SessionChange, settings: dict[Word, Any]) -> None:
    """A term that is left out stays as it is."""
    now = _as_proposer(change)
    terms = Structure.read(now.structure.model_dump() | settings)
    terms = now.with_terms(change, terms).structure
    if not (words := now.terms_in_words(change, terms)):
        raise RefusedError(tr("Those are the terms already."))
    text = tr("{name} proposes new terms: {changes}.", name=change.name(change.me()), changes=words)
    now.propose(change, Proposal("terms", terms=terms, text=text, agreeing=(change.me(),)))


def propose_call_off(change: SessionChange) -> None:
    now, me = _as_proposer(change), change.me()
    text = tr(
        "{name} proposes to call the tournament off, and give back every buy-in.",
        name=change.name(me),
    )
    now.propose(change, Proposal("call_off", text=text, agreeing=(me,)))


def answer_proposal(
    change: SessionChange, kind: Literal["deal", "terms", "call_off"], person: Id, yes: bool
) -> None:
    """Each player answers, or the host does for them, as they need no phone."""
    change.check_not_ended()
    now = tonight(change)
    if person != change.me():
        change.check_host()
    if not (now.proposal and now.proposal.kind == kind and person in now.left):
        raise RefusedError(tr("That is no longer on the table."), "stale")
    name = change.name(person)
    if not yes:
        change.say(
            tr("{name} said no to the deal.", name=name)
            if now.deal
            else tr("{name} said no to that.", name=name)
        )
        now.put(change, proposal=None)
    elif person not in now.proposal.agreeing:
        if person != change.me() and change.person(person).has_device:
            change.say(tr("The host said yes for {name}.", name=name))
        now.agrees(change, person)


def answer_deal(change: SessionChange, person: Id, yes: bool) -> None:
    answer_proposal(change, "deal", person, yes)
