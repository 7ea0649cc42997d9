"""Reading hand histories in PokerStars' English text."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import partial
from zoneinfo import ZoneInfo

from homegame.cards import Card, parse_cards
from homegame.errors import UnreadableError
from homegame.records.fields import CURRENCY_SIGNS, tidy
from homegame.records.logs.games import omaha
from homegame.records.logs.hand import (
    CENTS,
    Logged,
    LoggedHand,
    LoggedMove,
    Seat,
    read_or_not,
    written_amount,
)
from homegame.records.pokerstars.games import GAMES, LIMITS, STUD, first_deal

_HEADER = r"(?i:Hand|Game) #([\w-]{1,40}): "
SIGN = re.compile(rf"{_HEADER}(?:[^\r\n]{{0,300}}+\s++){{1,9}}?Seat \d+:.{{1,150}} in chips")
_START = re.compile(rf"{_HEADER}(?!.*\"$)")  # One in quotes is chat.
_AMOUNT = r"(?:[^\w\s()\[\]]|Rs\. ?|[A-Z]{1,2}\$)?(\d[\d,]{0,18}(?:\.\d{1,2})?)"
_STAKES = re.compile(rf"[(,] ?{_AMOUNT}/{_AMOUNT}[^()]*\)|Button Blind {_AMOUNT}")
_CAP = re.compile(rf"{_AMOUNT} Cap")
_TIME = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)[ -]+(\d\d?):(\d\d)(?::(\d\d))? ?\(?([A-Z]*)")
_SEAT = re.compile(rf"Seat (\d\d?): (.{{1,100}}) \(({_AMOUNT}) in chips")
_MARK = re.compile(r"\*\*\* ?(FIRST |SECOND )?([^*]*?) ?\*\*\*")
_POST = re.compile(rf"posts (?:the |an? )?([a-z &]+?) (?:of )?{_AMOUNT}")
_WAGER = re.compile(rf"(call|bet|raise|bring)s (in for |to )?{_AMOUNT}(?: to {_AMOUNT})?")
_DRAW = re.compile(r"discards (\d)|stands pat")
_COLLECTED = re.compile(rf"collected \(?{_AMOUNT}")
_CASHED_OUT = re.compile(rf"cashed out the hand for {_AMOUNT}")
_WON = re.compile(rf"(?:won|collected) \(?{_AMOUNT}")
_RETURNED = re.compile(rf"Uncalled bet \({_AMOUNT}\) returned to (.*)")
_TAKEN = re.compile(rf"\b(?:Rake|Jackpot|Bingo|Fortune|Tax):? {_AMOUNT}")
_ADDED = re.compile(rf"STP added: {_AMOUNT}")
_ZONES = {"ET": "America/New_York", "CT": "America/Chicago", "MT": "America/Denver"}
_ZONES |= {"PT": "America/Los_Angeles", "CET": "CET", "EET": "EET", "WET": "WET", "UTC": "UTC"}
_MOST_LINE = 1000


def hands_in(text: str, where: str) -> Iterator[Logged]:
    """A hand runs to the next one's first line, which may start in the middle of a line."""
    hands: list[tuple[str, list[str]]] = []
    for line in (tidy(it[:_MOST_LINE].replace("\ufeff", "")) for it in text.splitlines()):
        if start := _START.search(line):
            hands.append((start[1], [line[start.start() :]]))
        elif hands and line:
            hands[-1][1].append(line)
    if not hands:
        raise UnreadableError(f"{where} looks like a hand history, but no hand starts in it.")
    for number, lines in hands:
        yield read_or_not(number, len(lines), partial(_read, number, lines))


def _cards(text: str) -> list[Card]:
    """Those in all of a line's brackets, each once."""
    found = parse_cards(" ".join(re.findall(r"\[([^\[\]]*)\]", text)))
    return list(dict.fromkeys(card for card in found if card))


def _game(title: str) -> tuple[str, str]:
    """The game's id and its betting. A mixed game names the present one last, in brackets."""
    words = re.sub(r"\{.*\}", "", title).lower().replace("’", "'")
    words = re.sub(r"omaha (\d) cards", r"\1 card omaha", words)
    names = "|".join(re.escape(name.lower()) for name in GAMES)
    found = re.findall(rf"({names}) ((?:no |pot |fixed )?limit)", words)
    if not found or re.search("fusion|showtime|swap|irish|deep water|tempest", words):
        raise UnreadableError("its game is not one that is read")
    id = next(id for name, id in GAMES.items() if name.lower() == found[-1][0])
    limit = "no limit" if "no limit" in words else found[-1][1]
    return id, LIMITS.get(limit.title(), "fixed")


def _time(title: str) -> float:
    """Beside the player's own time zone, the site usually gives its own."""
    times = sorted(_TIME.findall(title), key=lambda it: it[-1] not in _ZONES)
    for *numbers, zone in times:
        year, month, day, hour, minute, second = (int(it or 0) for it in numbers)
        tzinfo = ZoneInfo(_ZONES[zone]) if zone in _ZONES else UTC
        try:
            return datetime(year, month, day, hour, minute, second, tzinfo=tzinfo).timestamp()
        except (ValueError, OverflowError):
            continue
    return 0


def _read(number: str, lines: Sequence[str]) -> LoggedHand:
    """Where the chips add up in no other way, "raises to" gives what the raise adds."""
    hand = _hand(number, lines, raises_add=False)
    if hand.ended and hand.missing:
        other = _hand(number, lines, raises_add=True)
        other.notes.append("In this record a raise's amount is what it adds.")
        return hand if other.missing or other.uneven_calls else other
    return hand


def _hand(number: str, lines: Sequence[str], *, raises_add: bool) -> LoggedHand:
    title, *rest = lines
    game, betting = _game(title)
    if game in ("omaha", "pot-limit-omaha-eight"):  # Some sites do not say how many cards.
        hands = re.findall(
            r"(?:^Dealt to .*|shows) \[((?:\w\w ){4,5}\w\w)\]", "\n".join(rest), re.M
        )
        game = omaha(len(hands[0].split()), high_low=game != "omaha") if hands else game
    dealing = next((at for at, line in enumerate(rest) if line.startswith("***")), len(rest))
    found = sorted(filter(None, map(_SEAT.match, rest[:dealing])), key=lambda it: int(it[1]))
    seats = [Seat(it[2], it[2], written_amount(it[4])) for it in found]
    sign = found[0][3].removesuffix(found[0][4]).strip() if found else ""
    stakes = _STAKES.search(title)
    totals = [line for line in rest if line.startswith("Total pot")]
    amounts = [*(it[4] for it in found), stakes[0] if stakes else "", *totals]
    in_cents = sign or any(re.search(r"\d\.\d", it) for it in amounts)
    hand = LoggedHand(number, game, first_deal(game), seats, CENTS if in_cents else 1)
    hand.at, hand.betting, hand.tournament = _time(title), betting, "tournament #" in title.lower()
    hand.currency = next((it for code, it in CURRENCY_SIGNS.items() if code in title), sign)
    hand.currency = "" if hand.tournament or not sign else hand.currency
    if stakes:
        small, big = (hand.chips(stakes[at] or stakes[3]) for at in (1, 2))
        if betting == "fixed":
            hand.big_blind, hand.small_bet, hand.big_bet = small, small, big
        else:
            hand.big_blind = big
    if cap := _CAP.search(title):
        hand.cap = hand.chips(cap[1])
    if "split hold'em" in title.lower():
        hand.second = "board"
    for line in rest[:dealing]:
        if table := re.match(r"Table (?:ID )?'(.*)'", line):
            hand.table = table[1]
        if button := re.search(r"Seat #(\d+) is the button$", line):
            hand.dealer = next((it[2] for it in found if it[1] == button[1]), None)
    _Reader(hand, raises_add=raises_add).read(rest)
    return hand


class _Reader:
    def __init__(self, hand: LoggedHand, *, raises_add: bool) -> None:
        self.hand, self._raises_add, self._too_high = hand, raises_add, 0
        self._names = sorted(hand.seats, key=len, reverse=True)
        self._cashed_out: set[str] = set()
        self._dealt_to: list[str] = []

    def read(self, lines: Sequence[str]) -> None:
        hand = self.hand
        summary = next((at for at, it in enumerate(lines) if it == "*** SUMMARY ***"), len(lines))
        for line in lines[:summary]:
            self._line(line)
        paid = bool(hand.won)
        for line in lines[summary:]:
            self._summary(line, paid=paid)
        if len(owners := {it for it in self._dealt_to if all(hand.dealt[it])}) == 1:
            hand.owner = owners.pop()
        self._add_empty_big_blind()
        hand.showed -= {*hand.mucked} - {*+hand.won}  # They may show once the pot is paid.
        if hand.won:
            hand.end()

    def _add_empty_big_blind(self) -> None:
        """No line names a big blind whose ante took all their chips."""
        hand, seats = self.hand, list(self.hand.seats)
        for small in () if "big" in hand.forced else hand.forced.get("small", ()):
            at = seats.index(small)
            after = [it for it in (*seats[at + 1 :], *seats[:at]) if hand.paid[it]][:1]
            if after and hand.is_all_in(after[0]):
                hand.forced["big"] = {after[0]: 0}

    def _named(self, text: str) -> tuple[str, str]:
        """The player whose name starts the text, if any, and what follows."""
        for name in self._names:
            if text.startswith(name) and text[len(name) : len(name) + 1] in ("", " ", ":"):
                words = text[len(name) :].strip().removeprefix(":").strip()
                if not words.startswith("from "):  # As a name that ends in "collected 5" leaves.
                    return name, words
        return "", text

    def _line(self, line: str) -> None:
        hand = self.hand
        player, words = self._named(line)
        if mark := _MARK.match(line):
            self._street(mark[2].upper(), _cards(line), second=mark[1] == "SECOND ")
        elif line.startswith("Dealt to ") and (dealt := self._named(line[9:]))[0]:
            self._dealt(dealt[0], _cards(dealt[1]))
        elif (returned := _RETURNED.match(line)) and returned[2] in hand.seats:
            hand.returned[returned[2]] += hand.chips(returned[1])
        elif added := _ADDED.match(line):
            hand.added += hand.chips(added[1])
        elif re.fullmatch("Hand cancell?ed", line):
            hand.cancelled = True
        elif player:
            self._act(player, words)

    def _street(self, name: str, cards: list[Card], *, second: bool) -> None:
        hand = self.hand
        later = name in ("FLOP", "TURN", "RIVER") or name.endswith("TH STREET")
        if later:
            hand.end_round()
        if later and hand.game in STUD and not cards:
            for player in hand.seats:
                if LoggedMove(player, "fold") not in hand.moves:
                    hand.deal(player, 1)
        if cards:
            hand.turn_up(cards, second=second)

    def _dealt(self, player: str, cards: list[Card]) -> None:
        """In stud, the last card of the line is the one that was just dealt."""
        hand = self.hand
        if hand.game in STUD and cards:
            hand.dealt[player][-1] = cards[-1]
        hand.know(player, cards)
        if cards and all(hand.holds(player)):
            self._dealt_to.append(player)

    def _act(self, player: str, words: str) -> None:
        hand = self.hand
        if post := _POST.match(words):
            self._post(player, post[1], hand.chips(post[2]))
        elif wager := _WAGER.match(words):
            self._wager(player, wager)
        elif words.startswith(("folds", "checks")):
            hand.move(LoggedMove(player, "fold" if words.startswith("folds") else "check"))
            if cards := _cards(words):
                hand.show(player, cards)
        elif draw := _DRAW.match(words):
            hand.draw(player, int(draw[1] or 0), _cards(words) if draw[1] else ())
        elif words.startswith("mucks"):
            hand.mucked.append(player)
        elif words.startswith("shows ["):
            hand.show(player, _cards(words.partition("]")[0] + "]"))
        elif won := _COLLECTED.match(words):
            hand.won[player] += hand.chips(won[1])
        elif cashed := _CASHED_OUT.match(words):
            self._cashed_out.add(player)
            hand.outside[player] += hand.chips(cashed[1])
            hand.notes.append(f"{player} cashed out for {cashed[1]}, which the result leaves out.")

    def _post(self, player: str, what: str, chips: int) -> None:
        hand, forced = self.hand, self.hand.forced
        if what == "ante":
            hand.post(player, "ante", chips)
        elif what == "small & big blinds":
            live = min(chips, hand.big_blind or chips)
            hand.post(player, "post", live)
            hand.post(player, "dead", chips - live)
        elif what == "small blind":
            late = "small" in forced or ("big" in forced and not self._is_before_big(player))
            hand.post(player, "dead" if late else "small", chips)
        elif what == "big blind" and "big" not in forced:
            hand.post(player, "big", chips)
            if not hand.is_all_in(player):
                hand.big_blind = chips
        elif what in ("straddle", "button blind"):
            hand.post(player, "straddle", chips)
        else:
            hand.post(player, "dead" if "dead" in what else "post", chips)

    def _is_before_big(self, player: str) -> bool:
        seats = list(self.hand.seats)
        before = seats[seats.index(next(iter(self.hand.forced["big"]))) - 1]
        return player == before and (player != self.hand.dealer or len(seats) == 2)

    def _wager(self, player: str, found: re.Match[str]) -> None:
        hand, chips = self.hand, self.hand.chips(found[4] or found[3])
        verb, level = "post" if found[1] == "bring" else found[1], hand.round[player] + chips
        if verb == "raise" and not self._raises_add:
            level = chips if found[2] or found[4] else hand.level + chips
        # Some converters overstate an all-in, as by its ante, and then the calls of it.
        most = hand.chips(hand.seats[player].stack) - hand.paid[player] + hand.round[player]
        if "all-in" in found.string and level > most:
            self._too_high = level if verb != "call" else self._too_high
            level = most
        elif verb == "call" and level == self._too_high:
            level = hand.level
        hand.move(LoggedMove(player, verb, level))

    def _summary(self, line: str, *, paid: bool) -> None:
        """`paid` says whether the lines before the summary have given the winnings."""
        hand = self.hand
        player, words = self._named(re.sub(r"^Seat \d+: ", "", line))
        if line.startswith("Total pot"):
            hand.rake = sum(map(hand.chips, _TAKEN.findall(line)))
        elif board := re.match(r"(FIRST |SECOND )?Board", line):
            hand.turn_up(_cards(line), second=board[1] == "SECOND ")
        elif player and line.startswith("Seat"):
            if held := re.search(r"(showed|mucked) (\[.*?\])", words):
                (hand.show if held[1] == "showed" else hand.know)(player, _cards(held[2]))
            won = sum(map(hand.chips, _WON.findall(words)))
            if player in self._cashed_out:
                # The house took their place, and kept what they would have won.
                hand.won[player] = won
                hand.outside[player] -= won
            elif won and not paid:
                hand.won[player] = won
