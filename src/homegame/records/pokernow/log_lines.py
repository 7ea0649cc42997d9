"""Reading the lines of each hand in a Poker Now log."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from homegame.cards import Card, parse_known_cards
from homegame.errors import UnreadableError
from homegame.records.logs.hand import (
    CENTS,
    Forced,
    Logged,
    LoggedHand,
    LoggedMove,
    Seat,
    Unread,
    read_or_not,
    written_amount,
)
from homegame.records.pokernow.log_file import HandLines, tables_in_log

_AMOUNT = r"\d[\d,]{0,18}(?:\.\d{1,2})?"
_SEAT = re.compile(rf'#\d+ "(.{{1,200}}?)" \(({_AMOUNT})\)(?: \| |$)')
_FORCED = re.compile(rf"posts an? (ante|[a-z ]*blind|straddle) of ({_AMOUNT})( and go all.in)?")
_BOMB = re.compile(rf"(?:posts a bet of|calls|bets) ({_AMOUNT}).*\(bomb pot bet\)")
_WAGER = re.compile(rf"(call|bet|raise)s (?:to )?({_AMOUNT})")
_COLLECTED = re.compile(rf"collected ({_AMOUNT}) from pot")
_SHOWS = re.compile(r"shows a (.*?)\.?$")
_RETURNED = re.compile(rf'Uncalled bet of ({_AMOUNT}) returned to "(.*)"')
_NEW_BLIND = re.compile(rf"The game.s big blind was changed from {_AMOUNT} to ({_AMOUNT})")
_NEW_ID = re.compile(r"changed the ID from (\S{1,99}) to (\S{1,99})")
_STREET = re.compile(
    r"(?:flop|turn|river)(?: \(second (run|board)\))?:[^[]*\[([^]]*)\]", re.IGNORECASE
)
_OWN = "Your hand is "
_KINDS: dict[str, Forced] = {
    "ante": "ante",
    "small blind": "small",
    "big blind": "big",
    "straddle": "straddle",
    "missing small blind": "dead",
}
# The words of a hand's first line, the longest first, with the game and its cards in a hand.
_GAMES = {
    "omaha 5 hi/lo": ("big-o", 5),
    "omaha 5": ("five-card-omaha", 5),
    "omaha hi/lo": ("pot-limit-omaha-eight", 4),
    "omaha": ("omaha", 4),
    "hold'em": ("holdem", 2),
}


def hands_in(text: str, where: str) -> Iterator[Logged]:
    for table in tables_in_log(text, where):
        yield from _hands_at(table)


def _hands_at(table: Sequence[HandLines]) -> list[Logged]:
    hands: list[Logged] = []
    own: list[tuple[LoggedHand, tuple[Card, ...]]] = []
    blind = 0

    def read(lines: HandLines) -> LoggedHand:
        reader = _Reader(lines, blind)
        own.append((reader.hand, reader.own))
        return reader.hand

    for lines in table:
        hands.append(hand := read_or_not(lines.number, len(lines.lines), partial(read, lines)))
        blind = blind if isinstance(hand, Unread) else hand.big_blind
        blind = _next_big_blind(lines.lines) or blind
    _give_own_cards(own)
    return hands


def _give_own_cards(hands: Sequence[tuple[LoggedHand, tuple[Card, ...]]]) -> None:
    """The log says only "Your hand is", so go by who most often went on to show those cards."""
    showers = Counter(
        player
        for hand, own in hands
        for player, cards in hand.shown.items()
        if own and set(cards) <= set(own)
    )
    for owner, _ in showers.most_common(1):
        for hand, own in hands:
            fits = len(own) == len(hand.dealt.get(owner, ())) > 0 and all(
                set(cards) <= set(own) if player == owner else set(own).isdisjoint(cards)
                for player, cards in hand.shown.items()
            )
            if fits:
                hand.owner, hand.dealt[owner] = owner, list(own)


class _Reader:
    """Players go by the log's "nickname @ id". `earlier` is the last big blind that was known."""

    def __init__(self, logged: HandLines, earlier: int) -> None:
        if not logged.lines:
            raise UnreadableError("the start of this hand is not in the log")
        title, *lines = logged.lines
        self.own = next((_cards(it[len(_OWN) :]) for it in lines if it.startswith(_OWN)), ())
        words = title.partition("(dealer")[0].lower().replace("’", "'")
        if "limit" not in words and len(self.own) <= 2:
            words += " no limit hold'em"  # Early logs name no game.
        if not (game := next((it for name, it in _GAMES.items() if name in words), None)):
            raise UnreadableError("its game is not hold'em or Omaha")
        stacks = next((_SEAT.findall(it) for it in lines if it.startswith("Player stacks")), [])
        seats = [
            Seat(key, name or key, written_amount(stack), id)
            for key, stack in stacks
            for name, _, id in [key.rpartition(" @ ")]
        ]
        scale = CENTS if any("." in stack for _, stack in stacks) else 1
        self.hand = hand = LoggedHand(logged.number, *game, seats, scale)
        hand.at, hand.betting = logged.at, "no-limit" if "no limit" in words else "pot-limit"
        hand.dealer = next((key for key in hand.seats if f'(dealer: "{key}")' in title), None)
        self._short_blind = False
        self._price_to_enter = 0
        """What it cost to call before the flop and before any raise, if someone paid it in full."""
        self._spelled = {key: key for key in hand.seats}
        """An id changes when its player logs in, even in mid-hand."""
        for line in lines:
            self._read(line)
        hand.big_blind = self._big_blind(earlier)
        if any("bounty" in line.rpartition('"')[2].lower() for line in lines):
            hand.notes.append("A bounty that was paid outside the pot is left out.")

    def _big_blind(self, earlier: int) -> int:
        """If its owner was all in for less, it is what the others called, or else `earlier`."""
        forced = self.hand.forced
        posted = max(forced.get("big", {}).values(), default=0)
        if posted and not self._short_blind:
            return posted
        called = 0 if "straddle" in forced else self._price_to_enter
        return max(posted, called or earlier, *forced.get("small", {}).values())

    def _read(self, line: str) -> None:
        hand = self.hand
        name = next((name for name in self._spelled if line.startswith(f'"{name}" ')), None)
        if name:
            self._act(self._spelled[name], line[len(name) + 3 :])
        elif (change := _NEW_ID.search(line)) and (was := self._with_id(change[1])):
            self._spelled[was.removesuffix(change[1]) + change[2]] = self._spelled[was]
        elif street := _STREET.match(line):
            hand.end_round()
            hand.turn_up(_cards(street[2]), second=bool(street[1]))
            if (street[1] or "").lower() == "board":
                hand.second = "board"
        elif (returned := _RETURNED.match(line)) and returned[2] in self._spelled:
            hand.returned[self._spelled[returned[2]]] += hand.chips(returned[1])
        elif "ending hand #" in line[:20]:
            hand.end()

    def _with_id(self, id: str) -> str | None:
        return next((name for name in self._spelled if name.endswith(f" @ {id}")), None)

    def _act(self, player: str, words: str) -> None:
        hand = self.hand
        if words in ("folds", "checks"):
            hand.move(LoggedMove(player, words.removesuffix("s")))
        elif bomb := _BOMB.match(words):
            hand.post(player, "bomb", hand.chips(bomb[1]))
        elif post := _FORCED.match(words):
            self._short_blind |= post[1] == "big blind" and bool(post[3])
            hand.post(player, _KINDS.get(post[1], "post"), hand.chips(post[2]))
        elif wager := _WAGER.match(words):
            verb, level = wager[1], hand.chips(wager[2])
            opened = hand.boards[0] or any(move.verb in ("bet", "raise") for move in hand.moves)
            if verb == "call" and not opened and "all in" not in words:
                self._price_to_enter = level
            hand.move(LoggedMove(player, verb, level))
        elif won := _COLLECTED.match(words):
            hand.won[player] += hand.chips(won[1])
        elif shown := _SHOWS.match(words):
            hand.show(player, _cards(shown[1]))


def _next_big_blind(lines: Sequence[str]) -> int:
    """The chips that these lines last change the big blind to, or 0."""
    changes = [found[1] for line in lines if (found := _NEW_BLIND.match(line))] or ["0"]
    return int(written_amount(changes[-1]) * (CENTS if "." in changes[-1] else 1))


def _cards(text: str) -> tuple[Card, ...]:
    if re.search(r"[^\sA-Za-z0-9,.♠♥♦♣♤♡♢♧\ufe0e\ufe0f]", text):
        raise UnreadableError(
            "its suits have been lost or garbled, as when Excel saves a log in another encoding. "
            "Download the log again, or save it as UTF-8"
        )
    return tuple(parse_known_cards(text))
