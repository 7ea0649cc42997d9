"""A tournament whose cards are dealt here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Literal, Self

from homegame.engine import Game, State
from homegame.games import Catalog, Definition
from homegame.language import tr
from homegame.session import accounts, ending
from homegame.session.change import SessionChange
from homegame.session.formats.tournaments import online_tables, seat_plan
from homegame.session.formats.tournaments.base import Proposal, Tournament
from homegame.session.formats.tournaments.events import Bought, Knockout, Purchase
from homegame.session.formats.tournaments.level_stakes import at_level
from homegame.session.formats.tournaments.structure import Structure
from homegame.session.rules import GameChoice, Rules
from homegame.session.state import NightTable, Round, Session, Wait
from homegame.session.table_rules import call_under
from homegame.table import limits, playing, seats
from homegame.table.errors import RefusedError
from homegame.table.state import Json, Table, TableHand

_CLOCK = 30
_SET_ASIDE = {
    **dict.fromkeys(("max_buy_in", "max_stake", "hand_cap", "bomb_ante", "seven_deuce")),
    **dict.fromkeys(("missed_blinds", "straddles", "run_twice"), False),
    **{"lineup": "games", "defaults": {}, "unit_cents": 0},
}


def _bounty_winners(hand: TableHand, state: State | None, seat: int) -> tuple[str, ...]:
    """Who took the last pot that this seat could win: its high half, if it was split."""
    assert hand.net
    pots = [pot for pot in state.result.pots if seat in pot.seats] if state and state.result else []
    winners = [at for at, _ in pots[-1].shares[0].winners] if pots else []
    return tuple(hand.people[at] for at in winners or [hand.net.index(max(hand.net))])


def _broke(hand: TableHand) -> list[int]:
    """The seats that lost all their chips."""
    results = enumerate(zip(hand.stacks, hand.net or (), strict=False))
    return [seat for seat, (chips, net) in results if chips and not chips + net]


def _earlier_knockout(session: Session, hand: TableHand) -> NightTable | None:
    """A table that is still looking at a knockout which came before this hand's."""
    for table in session.tables.values() if _broke(hand) else ():
        if table.hand and _broke(table.hand) and table.hand.readable < hand.readable:
            return table
    return None


def _under_way(session: Session) -> bool:
    """Whether some table has a hand, or is about to deal one."""
    return any(table.called for table in session.tables.values())


@dataclass(frozen=True)
class OnlineTournament(Tournament):
    kind = "tournament"
    announcement = tr("Tonight is a tournament.")
    knocks_out = True
    unused_rules = (*_SET_ASIDE, "buy_in", "bomb_every")
    most_entries = limits.PLAYERS_A_NIGHT
    usual_table_size = limits.SEATS

    seats_most: int = limits.SEATS
    """As many as the smallest of its games seats."""
    deal_asked: tuple[str, Literal["icm", "chips"]] | None = None
    """Who proposes a deal once this hand is over, and by what."""
    giving_up: tuple[tuple[str, bool], ...] = ()
    """Who has left the hand on the table, in order, and whether it was still undecided."""
    has_split: bool = False
    """It has been played at several tables, so its game changes with each level."""
    final_table_drawn: bool = False
    together: bool = False
    """The hands in play were dealt hand for hand."""
    out_together: tuple[tuple[str, int], ...] = ()
    """Who has gone out on those hands, and how many larger stacks went out at their table."""

    @classmethod
    def upgraded(cls, stored: Json) -> Json:
        """Format 2 seated as many as the games did, whatever its terms said."""
        if "record" not in stored and len(stored["entries"]) > stored["structure"]["table_size"]:
            stored = {**stored, "structure": {**stored["structure"], "table_size": limits.SEATS}}
        return super().upgraded(stored)

    # Its terms and games

    def with_terms(self, change: SessionChange, terms: Structure) -> Self:
        session, old = change.session, self.structure
        changed = super().with_terms(change, terms).with_games(session, change.agreed_games)
        if changed.for_money(session) and any(change.is_bot(id) for id in self.entries):
            raise RefusedError(tr("A night for money seats no bots. Remove them first."))
        if self.started and terms.stack != old.stack:
            raise RefusedError(tr("The starting stack is fixed once the tournament has started."))
        if terms.add_on_chips != old.add_on_chips and any(e.add_on for e in self.entries.values()):
            raise RefusedError(tr("The add-on's chips are fixed once someone has taken it."))
        return changed

    def with_games(self, session: Session, catalog: Catalog) -> Self:
        if not self.structure.games:
            raise RefusedError(tr("Choose at least one game."))
        games, most = [], limits.SEATS
        for choice in self.structure.games:
            game = call_under(self.rules(session), catalog.find(choice.game), choice.options)
            if game.many_deals:
                raise RefusedError(
                    tr("{game} lasts many deals, so it cannot be in a tournament.", game=game.name)
                )
            for level in self.structure.extreme_levels:
                at_level(game, level)
            games.append(GameChoice(game=game.id, options=choice.options, name=game.name))
            most = min(most, game.max_players)
        structure = self.structure.model_copy(update={"games": games})
        return replace(self, structure=structure, seats_most=most)

    def take_up_terms(self, change: SessionChange, terms: Structure) -> Self:
        now, old = super().take_up_terms(change, terms), self.structure
        for id in self.entries if terms.stack != old.stack else ():
            accounts.correct_by(change, id, terms.stack - old.stack)
        for table in change.each_table():
            if (now.structure.games, terms.games_change) != (old.games, old.games_change):
                table.round = Round()
            playing.withdraw_call(change)
        return now

    def games_named(self) -> list[str]:
        proposed = self.proposal.terms.games if self.proposal and self.proposal.terms else []
        return [choice.game for choice in (*self.structure.games, *proposed)]

    def check_rules(self, session: Session, rules: Rules) -> None:
        super().check_rules(session, rules)
        old = session.rules.game_defaults
        for choice in self.structure.games if self.started else ():
            if rules.game_defaults.get(choice.game) != old.get(choice.game):
                raise RefusedError(
                    tr("{game} changes only with the tournament's terms.", game=choice.name)
                )

    def rules(self, session: Session) -> Rules:
        terms, clock = self.structure, session.rules.clock or _CLOCK
        own = {"games": terms.games, "games_change": terms.games_change, "buy_in": terms.stack}
        if self.has_split:
            own["games"] = [terms.games[(terms.number_of(self.level) - 1) % len(terms.games)]]
        return session.rules.model_copy(update=_SET_ASIDE | own | {"clock": clock})

    def start(self, change: SessionChange) -> None:
        if len(self.entries) < 2:
            raise RefusedError(tr("A tournament needs two players."))
        online_tables.draw_seats(change, self._seating.size)
        change.say(tr("The seats are drawn, and the tournament starts."))
        self.put(change, started=True)

    def able(self, session: Session, table: Table) -> list[str]:
        return [id for id in table.seats if session.players[id].stack] if self.stakes.big else []

    def plays_for(self, session: Session, id: str) -> bool:
        return session.players[id].sitting_out

    def game(self, session: Session, definition: Definition, options: Mapping[str, Any]) -> Game:
        return at_level(call_under(self.rules(session), definition, options), self.stakes)

    # Its tables

    @property
    def _seating(self) -> online_tables.Seating:
        size = min(self.structure.table_size, self.seats_most)
        return online_tables.Seating(
            size, self.selling, self.started and not self.final_table_drawn
        )

    def seat(self, change: SessionChange, id: str) -> None:
        session, size = change.session, self._seating.size
        change.check_not_ended()
        change.update(id, leaving=False)
        if session.seat_of(id):
            return
        if min(session.sizes.values()) >= size:  # Nobody is moved for the sake of a kept seat.
            out = [it for it in session.first_table.seats if it in self.standing.out]
            online_tables.free_the_seats_of(change, out[:1])
        online_tables.seat(change, id, size)

    def arrange_tables(self, change: SessionChange) -> None:
        session, now = change.session, self
        fits_one_table = len(session.tables) == 1 and len(session.seated) <= self._seating.size
        between_hands = not all(table.hand for table in session.tables.values())
        if between_hands and not fits_one_table and not (self.started and self.standing.decided):
            now = self._arrange(change)
        if not _under_way(session) and (now.together or len(session.tables) > 1):
            together = now._hand_for_hand(session)
            if together and not now.together:
                change.say(tr("Hand for hand: one more out, and the rest are in the prizes."))
            if (together, ()) != (now.together, now.out_together):
                now.put(change, together=together, out_together=())

    def _arrange(self, change: SessionChange) -> Self:
        session, now = change.session, self
        if self.started and not self.has_split:
            now = self.put(change, has_split=True)
            for table in session.tables.values():
                table.round = Round()
        # Here nobody keeps a seat without chips, or a table might never have two to deal to.
        out = [id for id in session.seated if id in now.standing.out]
        online_tables.free_the_seats_of(change, out)
        if online_tables.arrange(change, now._seating):
            now = now.put(change, final_table_drawn=True)
        if not now.started:  # Seats mean nothing before the draw, so nobody is told of them.
            for id in change.moves:
                change.update(id, moved=False)
            change.moves.clear()
        return now

    def _hand_for_hand(self, session: Session) -> bool:
        tables, left = len(session.tables), len(self.left)
        return self.started and seat_plan.hand_for_hand(tables, left, self.places_paid)

    def why_waiting(self, session: Session, table: NightTable) -> Wait | None:
        if not (self.started and self.stakes.big):
            return None
        if self._seating.final_table_is_due(session):
            return "final_table"
        if online_tables.is_short(session, table):
            return "short"
        if self.deal_asked and session.has_hand:
            return "deal"
        if _under_way(session) and (self.together or self._hand_for_hand(session)):
            return "hand_for_hand"
        return None

    # Chips

    def why_not(self, session: Session, id: str | None, what: Purchase) -> str:
        if session.ended:
            return tr("The tournament is over.")
        if id and what == "rebuy" and session.players[id].stack > self.structure.stack:
            return tr("A rebuy is for those who have no more than the starting stack.")
        return super().why_not(session, id, what)

    def _next_purchase(self, id: str | None) -> Purchase:
        if id not in self.entries:
            return "entry"
        return "add_on" if "add_on" in self.on_sale else "rebuy"

    def buy(self, change: SessionChange, id: str, amount: int) -> None:
        now = self.caught_up(change)
        now.check_buy(change.session, id, amount)
        now.seat(change, id)
        accounts.add_chips(change, id, amount)
        now.sell(change, id, now._next_purchase(id))

    def on_unseated(self, change: SessionChange, id: str) -> None:
        """Before the start, leaving cancels an entry. After it, the chips are forfeit."""
        chips = change.player(id).stack
        if change.session.ended:
            return
        if not self.started:
            accounts.correct_by(change, id, -chips)
            change.say(tr("{name} is no longer entered.", name=change.name(id)))
            others = tuple(one for one in self.record.events if one != Bought(id, "entry"))
            self.with_record(change, replace(self.record, events=others))
        else:
            self._give_up(change, [id])

    # Going out

    def _rebuy_awaited(self, change: SessionChange) -> bool:
        """Whether someone who is out has kept their seat, and may still rebuy."""
        out = (id for id in change.session.seated if id in self.standing.out)
        staying = any(not (change.is_bot(id) or change.player(id).leaving) for id in out)
        return staying and "rebuy" in self.on_sale

    def _put_out(self, change: SessionChange, knockout: Knockout) -> Self:
        """Records a knockout, unless its player is the last one left and so has already won."""
        has_won = self.left == [knockout.person] and not self._rebuy_awaited(change)
        if has_won or knockout.person not in self.left:
            return self
        now = self.put(change, proposal=None) if self.deal else self
        return now.knock_out(change, knockout)

    def _give_up(
        self, change: SessionChange, people: Iterable[str], by: Mapping[str, tuple[str, ...]] = {}
    ) -> Self:
        """Their chips are forfeit. `by` has who takes the bounty of any who lost them all."""
        now = self
        for id in people:
            now = now._put_out(change, Knockout(id, by.get(id, ())))
            if id not in now.left:
                change.update(id, stack=0)
        return now

    def after_hand(self, change: SessionChange, hand: TableHand, state: State | None) -> None:
        """Those who gave up before the result go out first, and those who did after it last."""
        if self.called_off:
            return
        # Otherwise, holding the deal after going out would win a better place.
        if not self.together and (earlier := _earlier_knockout(change.session, hand)):
            with change.at(earlier):
                playing.put_away(change)
            change.session.format.after_hand(change, hand, state)
            return
        leavers = [it for it in self._leavers(change) if it[0] in change.table.seats]
        elsewhere = tuple(it for it in self.giving_up if it[0] not in change.table.seats)
        now = self.put(change, giving_up=elsewhere) if elsewhere != self.giving_up else self
        broke = _broke(hand)
        takers = {hand.people[seat]: _bounty_winners(hand, state, seat) for seat in broke}
        now = now._give_up(change, (id for id, early in leavers if early), takers)
        # Whoever started the hand with more chips places higher, and equals share.
        broke = [seat for seat in broke if hand.people[seat] in now.left]
        for _, equals in groupby(
            sorted(broke, key=hand.stacks.__getitem__), hand.stacks.__getitem__
        ):
            for at, seat in enumerate(equals):
                id = hand.people[seat]
                rebought = change.player(id).stack > 0  # While the hand was on the table.
                knockout = Knockout(id, takers[id], tied=at > 0, stays=rebought)
                now = now.knock_out(change, knockout) if at else now._put_out(change, knockout)
        if now.together and broke:
            now = now._tie_across_tables(change, {hand.people[at]: hand.stacks[at] for at in broke})
        now._give_up(change, (id for id, early in leavers if not early))

    def _tie_across_tables(self, change: SessionChange, stacks: Mapping[str, int]) -> Self:
        """Hand for hand, the largest stacks out at each table tie, then the next largest."""
        largest_first = sorted(set(stacks.values()), reverse=True)
        ranks = dict(self.out_together) | {id: largest_first.index(n) for id, n in stacks.items()}
        record = self.record.with_ties(ranks)
        return self.put(change, record=record, out_together=tuple(ranks.items()))

    def _leavers(self, change: SessionChange) -> tuple[tuple[str, bool], ...]:
        """The new value of `giving_up`: with those who have just left, and without any who stay."""
        leaving = [id for id in change.session.seated if change.session.players[id].leaving]
        known = {id: early for id, early in self.giving_up if id in leaving}
        new = {
            id: change.session.table_of(id).phase == "playing" for id in leaving if id not in known
        }
        return tuple((known | new).items())

    # As it goes on

    def between_hands(self, change: SessionChange) -> None:
        now, table = self.caught_up(change), change.table
        for id in table.seats:
            if id in now.standing.out and (change.is_bot(id) or "rebuy" not in now.on_sale):
                seats.unseat(change, id)
        if now.started and len(now.left) < 2 and not now._rebuy_awaited(change):
            ending.end(change)
        elif now.deal_asked and not (change.session.has_hand or change.session.vote_at(table)):
            now._open_deal(change, *now.deal_asked)

    def after_command(self, change: SessionChange) -> None:
        session, vote = change.session, change.session.night_vote
        now = self.caught_up(change)
        if now.proposal and not (vote and vote.kind == now.proposal.kind):
            now = now.put(change, proposal=None)
        if (leavers := now._leavers(change)) != now.giving_up:
            now = now.put(change, giving_up=leavers)
        running = now.started and not (session.ended or session.paused or session.empty)
        if running != (now.since is not None):
            now.set_clock(change, running)

    def on_wake(self, change: SessionChange, set_back: float) -> None:
        """Time in which nobody could play is not counted: the clock is as the last hand left it."""
        if self.since is not None:
            played = self.played_at(change.session.last_hand_at)
            self.set_clock(change, True, max(played, self.structure.starts(self.level)))

    def seen(self, session: Session) -> Json:
        return {
            **super().seen(session),
            "deal_asked": bool(self.deal_asked),
            "hand_for_hand": self._hand_for_hand(session),
            "final_table": self.final_table_drawn and len(session.tables) == 1,
        }

    # The end

    def check_end(self, session: Session) -> None:
        if self.started:
            raise RefusedError(
                tr("A tournament ends when one player is left, with a deal, or by calling it off.")
            )

    def _stacks(self, change: SessionChange) -> dict[str, int]:
        return {id: chips for id in self.left if (chips := change.player(id).stack)}

    def propose_deal(self, change: SessionChange, by: Literal["icm", "chips"]) -> None:
        """The vote opens between hands, when the stacks stand still."""
        if (me := change.me()) not in self.left:
            raise RefusedError(tr("Only those who are left can propose a deal."))
        if change.session.vote_at(change.table) or self.deal_asked:
            raise RefusedError(tr("Another vote is still open."))
        self.new_deal(self._stacks(change), by)
        if change.session.has_hand:
            change.say(tr("{name} proposes a deal after this hand.", name=change.name(me)))
            self.put(change, deal_asked=(me, by))
        else:
            self._open_deal(change, me, by)

    def _open_deal(self, change: SessionChange, by: str, how: Literal["icm", "chips"]) -> None:
        now, stacks = self.put(change, deal_asked=None), self._stacks(change)
        if by in stacks and len(stacks) > 1:
            deal, words = now.new_deal(stacks, how), tr("{name} proposes a deal by ICM: {shares}.")
            if how == "chips":
                words = tr("{name} proposes a deal by chips: {shares}.")
            text = words.fill(name=change.name(by), shares=now.deal_in_words(change, deal))
            now._put_to_vote(change, Proposal("deal", deal=deal, text=text), by)

    def propose(self, change: SessionChange, proposal: Proposal) -> None:
        self._put_to_vote(change, proposal, change.me())

    def _put_to_vote(self, change: SessionChange, proposal: Proposal, by: str) -> None:
        change.open_vote(proposal.kind, by, proposal.text)
        self.put(change, proposal=proposal)

    def voters(self, session: Session) -> list[str] | None:
        if not self.started:
            return None
        return [id for id in self.left if not session.players[id].leaving]

    def on_agreed(self, change: SessionChange) -> None:
        # A deal lapses if someone leaves during the vote, and anything once there is a winner.
        undecided = len(self.voters(change.session) or ()) > 1
        if self.proposal and undecided and self.carry_out(change).standing.deal:
            ending.end(change)
