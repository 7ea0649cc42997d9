"""One hand as a poker site logged it: who sat where, what each did, and what each was paid.

The reader of each format fills one in by calling its methods in the order of play.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from homegame.cards import Card
from homegame.engine import MAX_SEATS
from homegame.errors import HomegameError, UnreadableError

CENTS = 100
MOST_LINES = 1000
_LARGEST = 10**15

Forced = Literal["ante", "bomb", "small", "big", "straddle", "post", "dead"]
"""A `post` is a live blind out of turn. A `dead` one counts toward no call."""


class Seat(NamedTuple):
    key: str
    """What the log calls the player within this hand."""
    name: str
    stack: Decimal
    id: str = ""
    """The site's own, which outlasts a change of name."""


class LoggedMove(NamedTuple):
    player: str
    verb: str
    """As in a hand script: fold, check, call, bet, raise, post (a bring-in), discard or stand."""
    level: int = 0
    """All that the player has then put up in this betting round."""
    cards: tuple[Card | None, ...] = ()


class Unread(NamedTuple):
    """A hand of a log that cannot be read, which stops no other."""

    number: str
    error: HomegameError


def written_amount(text: str) -> Decimal:
    """An amount such as "1,250.50"."""
    return Decimal(text.replace(",", ""))


class LoggedHand:
    """Players go by their seats' keys. Amounts are in chips, of which `scale` make one unit.

    `game` is an id among `logs.games`, and `cards` is how many each player is dealt at first.
    """

    def __init__(
        self, number: str, game: str, cards: int, seats: Sequence[Seat], scale: int
    ) -> None:
        if len(seats) > MAX_SEATS:
            raise UnreadableError(f"a table has at most {MAX_SEATS} seats, not {len(seats)}")
        if not seats:
            raise UnreadableError("the log does not give the players' stacks for this hand")
        self.number, self.game, self.scale = number, game, scale
        self.seats = {seat.key: seat for seat in seats}
        """Clockwise."""
        if len(self.seats) < len(seats):
            raise UnreadableError("one player has two seats in this hand")
        self.at = 0.0
        """When it began, if the log says."""
        self.table = self.currency = ""
        self.tournament = False
        self.betting = "no-limit"
        self.big_blind = self.small_bet = self.big_bet = self.cap = 0
        """The full amounts, whatever a short stack could post."""
        self.dealer: str | None = None
        self.owner: str | None = None
        """Whose log it is."""
        self.forced: dict[Forced, dict[str, int]] = {}
        self.moves: list[LoggedMove] = []
        self.boards: tuple[list[Card], list[Card]] = [], []
        self.second: Literal["", "run", "board"] = ""
        self.dealt: dict[str, list[Card | None]] = {key: [] for key in self.seats}
        """All that each player received, in order, with `None` for a card that is not known."""
        self.shown: dict[str, list[Card]] = {}
        """What each showed to the table, during the hand or after it."""
        self.showed: set[str] = set()
        """Those who showed cards before the pot was paid."""
        self.mucked: list[str] = []
        """Those of whom the log says so, in order."""
        self.round = Counter[str]()
        """What each has put up in this betting round."""
        self.paid, self.returned, self.won = Counter[str](), Counter[str](), Counter[str]()
        self.outside = Counter[str]()
        """What each gained apart from the pot, by a bounty or by cashing out."""
        self.rake = self.added = 0
        """What the house took from the pot, and what it put in."""
        self.raises = [0]
        """How many each betting round had."""
        self.uneven_calls = 0
        """How many were neither all in nor for the bet, which hints that amounts are misread."""
        self.ended = self.cancelled = False
        self.notes: list[str] = []
        self._held: dict[str, list[int]] = {key: [] for key in self.seats}
        self._uncalled = Counter[str]()
        for key in self.seats:
            self.deal(key, cards)

    def chips(self, amount: Decimal | str) -> int:
        amount = written_amount(amount) if isinstance(amount, str) else amount
        if not (amount.is_finite() and 0 <= amount < _LARGEST):
            raise UnreadableError(f"{str(amount)[:20]} is not an amount")
        if (chips := amount * self.scale) % 1:
            raise UnreadableError(f"{amount} is finer than the stacks of this hand")
        return int(chips)

    # Chips

    def post(self, player: str, kind: Forced, chips: int) -> None:
        self.forced.setdefault(kind, {})[player] = chips
        if kind in ("ante", "bomb", "dead"):
            self.paid[player] += chips
        else:
            self._put_up(player, chips)

    def move(self, move: LoggedMove) -> None:
        level = self.level
        self.moves.append(move)
        self._put_up(move.player, move.level)
        self.raises[-1] += move.verb == "raise"
        if move.verb == "call" and move.level != level and not self.is_all_in(move.player):
            self.uneven_calls += 1

    def is_all_in(self, player: str) -> bool:
        return self.paid[player] >= self.chips(self.seats[player].stack)

    def _put_up(self, player: str, level: int) -> None:
        self.paid[player] += max(0, level - self.round[player])
        self.round[player] = max(level, self.round[player])

    @property
    def level(self) -> int:
        return max(self.round.values(), default=0)

    def end_round(self) -> None:
        (player, top), (_, second) = [*self.round.most_common(2), ("", 0), ("", 0)][:2]
        self._uncalled += Counter({player: top - second})
        self.round.clear()
        self.raises.append(0)

    def end(self) -> None:
        """Call it once the pot is paid. Some logs return an uncalled bet without saying so."""
        self.end_round()
        self.ended = True
        if not self.returned and self.missing >= self._uncalled.total():
            self.returned = self._uncalled
        if self.missing == -self.rake:
            self.rake = 0  # This site states what was won before the rake.

    @property
    def missing(self) -> int:
        """The chips that went in and that the log does not account for."""
        return self.added - self.rake - sum(map(self.net, self.seats))

    def net(self, player: str) -> int:
        return self.won[player] + self.returned[player] - self.paid[player]

    # Cards

    def deal(self, player: str, count: int) -> None:
        dealt = self.dealt[player]
        self._held[player] += range(len(dealt), len(dealt) + count)
        dealt += [None] * count

    def holds(self, player: str) -> list[Card | None]:
        return [self.dealt[player][at] for at in self._held[player]]

    def know(self, player: str, cards: Iterable[Card]) -> None:
        """These are among the cards that the player holds now."""
        dealt, held = self.dealt[player], self.holds(player)
        new = [card for card in dict.fromkeys(cards) if card not in held]
        blanks = [at for at in self._held[player] if not dealt[at]]
        if len(new) > len(blanks):
            raise UnreadableError(f"{self.seats[player].name} has more cards than were dealt")
        # A card that was dealt before has come back with a reshuffle, so it came late.
        new.sort(key=lambda card: any(card in others for others in self.dealt.values()))
        for at, card in zip(blanks, new, strict=False):
            dealt[at] = card

    def show(self, player: str, cards: Sequence[Card]) -> None:
        self.know(player, cards)
        self.shown[player] = [*dict.fromkeys([*self.shown.get(player, ()), *cards])]
        if not self.ended:
            self.showed.add(player)

    def draw(self, player: str, count: int, cards: Sequence[Card]) -> None:
        """A draw of `count` cards, of which the log names these discards."""
        if self.moves and self.moves[-1].verb not in ("discard", "stand"):
            self.end_round()
        self.know(player, cards)
        gone = (*cards, *[None] * (count - len(cards)))
        for card in gone:
            if card not in (held := self.holds(player)):
                raise UnreadableError(f"it does not say what {self.seats[player].name} discards")
            del self._held[player][held.index(card)]
        self.moves.append(LoggedMove(player, "discard" if gone else "stand", cards=gone))
        self.deal(player, len(gone))

    def turn_up(self, cards: Iterable[Card], *, second: bool = False) -> None:
        """Cards for the board, or for a second one. Those that are there already are skipped."""
        seen = {*self.boards[0], *self.boards[1]}
        self.boards[second].extend(card for card in dict.fromkeys(cards) if card not in seen)
        if second:
            self.second = self.second or "run"

    @property
    def players(self) -> list[str]:
        """Those who were dealt in, in turn, with the button last.

        With a dead button, the first is whoever posts the first blind or, in a bomb pot, acts
        first.
        """
        active = {*self.paid, *self.won, *(move.player for move in self.moves)}
        players = [key for key in self.seats if key in active or not self.ended]
        if len(players) < 2:
            raise UnreadableError("the log has fewer than two players in this hand")
        blinds = [*self.forced.get("small", ()), *self.forced.get("big", ())]
        if len(players) == 2 and "big" in self.forced:
            first = players.index(blinds[-1])
        elif self.dealer in players and blinds[:1] != [self.dealer]:
            first = players.index(self.dealer) + 1
        elif blinds or self.boards[0]:
            first = players.index([*blinds, *(move.player for move in self.moves), *players][0])
        else:
            first = 0
        return players[first:] + players[:first]


Logged = LoggedHand | Unread


def read_or_not(number: str, lines: int, read: Callable[[], LoggedHand]) -> Logged:
    try:
        if lines > MOST_LINES:
            raise UnreadableError(f"this hand has more than {MOST_LINES:,} lines")
        return read()
    except HomegameError as error:
        return Unread(number, error)
