"""Who wins one pot, and why. This is the one definition of how a pot is divided."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from homegame.blocks.shares.declarations import Declaration, as_declared, declared_by_seat
from homegame.engine import Cards, State, best_of, best_score
from homegame.engine.boards import boards, on_board
from homegame.engine.goal import PotShare
from homegame.engine.hands import Readings
from homegame.engine.pots import pot_names, pots, split
from homegame.engine.result import Award, ShareWon
from homegame.language import Message, listed, tr
from homegame.ranking import NO_HAND, Category, Ranked, Ranking

Entries = Mapping[int, Ranked]
"""The hands that compete for one share, by seat, in turn."""
Side = tuple[PotShare, Entries]

BEST_HAND = tr("best hand")
UNCONTESTED = tr("nobody else can win it")
_LOST = tr("nobody beats the ghost")
_NEIGHBOR = {
    "left": (1, tr("the seat to the left of {hand}")),
    "right": (-1, tr("the seat to the right of {hand}")),
}


class Board(NamedTuple):
    """The ranked hands for each share on one board, from which every pot is divided."""

    name: str
    sides: Sequence[Side]
    beside: Sequence[Side]
    """The ranked hands for each of the goal's side shares."""
    lost: Collection[int] = ()
    """The parts that a ghost has an entry for, counted through `sides` and then `beside`.

    Such a part that no player wins does not go to the other parts' winners.
    """
    ghost: bool = False
    """The entries are those that beat a ghost, and a pot with none is not shared."""

    def against(self, state: State, ghost: Cards) -> "Board":
        """This board with only the entries that beat the ghost's, part by part."""
        parts = [*self.sides, *self.beside]
        bars = [share.score(state, None, ghost) for share, _ in parts]
        left = [
            (share, {seat: hand for seat, hand in entries.items() if hand.score > bar})
            for (share, entries), bar in zip(parts, bars, strict=True)
        ]
        lost = {part for part, bar in enumerate(bars) if bar != NO_HAND}
        return Board(self.name, left[: len(self.sides)], left[len(self.sides) :], lost, ghost=True)


class Claim(NamedTuple):
    """Who wins one part of a pot, and why, before its size is known."""

    name: str
    seats: Sequence[int]
    why: str
    parts: tuple[int, ...] = (0,)
    """The indices of its shares in `Board.sides` and then `beside`; none if nobody qualifies."""


Claims = tuple[list[Claim], list[Claim]]
"""On one board, the claims to the goal's shares and those to its side shares."""


def rank_hands(state: State, seats: Sequence[int]) -> list[Board]:
    """For each board and each share, the hands of those of `seats` who play for it."""
    goal, declared = state.game.goal, declared_by_seat(state)

    def playing_for(at: int) -> list[int]:
        return [seat for seat in seats if seat not in declared or at in declared[seat].shares]

    return [
        Board(
            name,
            [_side(table, it, playing_for(at), declared) for at, it in enumerate(goal.shares)],
            [_side(table, it, seats, {}) for it in goal.side_shares],
        )
        for name, table in boards(state)
    ]


def _side(
    state: State, share: PotShare, seats: Sequence[int], declared: Mapping[int, Declaration]
) -> Side:
    entries = {}
    best = _unnamed if state.game.imagined else best_of
    for seat in seats:
        ranking = as_declared(share.ranking, declared.get(seat))
        hand = best(share.readings(state, seat, state.hands[seat]), ranking)
        if hand.score != NO_HAND:
            entries[seat] = hand
    return share, entries


def _unnamed(ways: Sequence[Readings], ranking: Ranking) -> Ranked:
    """A hand of which only the score is known, which is all that dividing a pot needs."""
    return Ranked(best_score(ways, ranking), Category.NOTHING, "", ())


def award_pots(state: State, judged: Sequence[Board]) -> list[Award]:
    """Who takes each pot. `judged` may be empty if each pot has only one claimant left."""
    found, awards = pots(state), []
    for pot, name in zip(found, pot_names(found), strict=True):
        # If all of a pot's claimants mucked, the last to do so had already won it.
        showed = [seat for seat in pot.seats if seat not in state.mucked]
        seats = showed or [max(pot.seats, key=state.mucked.index)]
        if len(seats) > 1 and not state.all_win:
            shares = share_pot(state, pot.amount, seats, judged)
        else:
            alone = UNCONTESTED if judged else tr("everyone else is out")
            why = tr("they win together") if len(seats) > 1 else alone
            shares = [ShareWon("", pot.amount, shared_by(seats, pot.amount), why)]
        awards.append(Award(name, pot.amount, pot.seats, tuple(shares)))
    return awards


def share_pot(
    state: State, amount: int, seats: Sequence[int], judged: Sequence[Board]
) -> list[ShareWon]:
    """Divide a pot among two or more claimants, by their hands."""
    return divide(amount, [(board.name, claims_on(state, seats, board)) for board in judged])


def divide(amount: int, by_board: Sequence[tuple[str, Claims]]) -> list[ShareWon]:
    """Divide chips among claims. Odd chips go to the first board and claim, and then in turn.

    Each side share takes as much as all of the board's other shares together.
    """
    shares = []
    for (board, (main, beside)), chips in zip(by_board, split(amount, len(by_board)), strict=True):
        for_main, *for_beside = split(chips, 1 + len(beside))
        for claim, part in zip(main + beside, split(for_main, len(main)) + for_beside, strict=True):
            paid = shared_by(claim.seats, part)
            shares.append(ShareWon(on_board(board, claim.name), part, paid, claim.why))
    return shares


def shared_by(seats: Sequence[int], chips: int) -> tuple[tuple[int, int], ...]:
    return tuple(zip(seats, split(chips, len(seats)), strict=True)) if seats else ()


def claims_on(state: State, seats: Sequence[int], board: Board) -> Claims:
    main, beside = _main_claims(state, seats, board), []
    for part, (share, hands) in enumerate(board.beside, len(board.sides)):
        if entries := _contest(share, hands, seats):
            claim = best_claim(share, entries, seats)
            beside.append(claim._replace(why=entries[claim.seats[0]].name, parts=(part,)))
        elif part in board.lost:
            beside.append(Claim(share.name, (), _LOST, (part,)))
    if beside and len(main) == 1:
        main = [main[0]._replace(name=BEST_HAND)]
    return main, beside


def _main_claims(state: State, seats: Sequence[int], board: Board) -> list[Claim]:
    sides = board.sides
    if len(sides) == 1 and (entries := _contest(*sides[0], seats)):
        return [best_claim(sides[0][0], entries, seats, board.ghost)]
    both = [seat for seat, it in declared_by_seat(state).items() if seat in seats and it.both_ways]
    for seat in both:
        if all(_wins_outright(seat, seats, entries) for _, entries in sides):
            why = listed(tr("the best {share}", share=share.name) for share, _ in sides)
            return [Claim(tr("both ways"), [seat], why, tuple(range(len(sides))))]
    # Whoever went both ways and failed is out of this pot, unless that is everyone.
    left = [seat for seat in seats if seat not in both] or seats
    claims, unclaimed = [], []
    for part, (share, hands) in enumerate(sides):
        if entries := _contest(share, hands, left):
            claims.append(best_claim(share, entries, seats, board.ghost)._replace(parts=(part,)))
        elif part in board.lost:
            claims.append(Claim(share.name, (), _LOST, (part,)))
        else:
            unclaimed.append(part)
            continue
        if share.takes_all:
            return claims[-1:]
    if len(claims) == 2:
        claims = [claim._replace(name=_as_a_half(claim.name)) for claim in claims]
    elif len(claims) == 1 and unclaimed:
        why = _and_nobody_else(state, unclaimed, both).fill(why=claims[0].why)
        claims = [claims[0]._replace(name="", why=why)]
    if claims and both and left is not seats:
        claims[0] = claims[0]._replace(why=tr("{why}; going both ways failed", why=claims[0].why))
    return claims or [Claim("", () if board.ghost else seats, tr("no hand qualifies"), ())]


def _contest(share: PotShare, hands: Entries, seats: Sequence[int]) -> Entries:
    """The entries of `seats` for a share; none if they tie and it has to be won outright."""
    entries = {seat: hand for seat, hand in hands.items() if seat in seats}
    scores = [hand.score for hand in entries.values()] if share.outright else []
    return {} if scores and scores.count(max(scores)) > 1 else entries


def _as_a_half(name: str) -> str:
    return name if " " in name else tr("{share} half", share=name)


def _and_nobody_else(state: State, unclaimed: Sequence[int], both: Collection[int]) -> Message:
    """Why one share takes the whole pot, with the blank `why` open for why its winner won."""
    share = listed((state.game.goal.shares[at].name for at in unclaimed), "or")
    if state.declared and Declaration(tuple(unclaimed)) not in declared_by_seat(state).values():
        if both:
            return tr("{why}, and nobody else went {share}", share=share)
        return tr("{why}, and nobody went {share}", share=share)
    if " " in share:
        return tr("{why}, and nobody has the {share}", share=share)
    return tr("{why}, and no {share} qualifies", share=share)


def _wins_outright(seat: int, seats: Sequence[int], entries: Entries) -> bool:
    rivals = [hand.score for other, hand in entries.items() if other != seat and other in seats]
    return seat in entries and all(entries[seat].score > rival for rival in rivals)


def winning_score(share: PotShare, scores: Iterable[int]) -> int:
    """Which of the scores that compete for a share takes it. Equal scores share a place."""
    return sorted(set(scores), reverse=True)[: share.place][-1]


def best_claim(
    share: PotShare, entries: Entries, seats: Sequence[int], ghost: bool = False
) -> Claim:
    """Who of `seats` is paid one share, for which `entries` compete."""
    by_score = {hand.score: hand for hand in entries.values()}
    scores = sorted(by_score, reverse=True)
    winning = winning_score(share, scores)
    winners = [seat for seat, hand in entries.items() if hand.score == winning]
    hand = by_score[winning]
    why: str
    if share.goes_to != "winner":
        step, whose = _NEIGHBOR[share.goes_to]
        winners = sorted({seats[(seats.index(seat) + step) % len(seats)] for seat in winners})
        why = whose.fill(hand=hand.name)
    elif not hand.name:
        why = ""
    elif winning != scores[0]:
        better = by_score[scores[scores.index(winning) - 1]]
        why = tr("{hand} comes next after {better}", hand=hand.name, better=better.name)
    elif len(winners) > 1:
        why = tr("a tie with {hand}", hand=hand.name)
    elif len(scores) > 1:
        why = share.ranking.explain(hand, by_score[scores[1]])
    elif ghost:
        why = tr("{hand} beats the ghost", hand=hand.name)
    else:
        why = tr("{hand} is unopposed", hand=hand.name)
    return Claim(share.name, winners, why)
