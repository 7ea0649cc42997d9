"""Writing a hand as PokerStars' text, from its facts, with only the cards that its reader saw."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple
from zoneinfo import ZoneInfo

from homegame.engine import Fact, Game, sees
from homegame.engine.boards import SECOND_RUN
from homegame.engine.winnings import awards_in
from homegame.records.fields import CURRENCY_SIGNS, distinct_names, tidy
from homegame.records.pokerstars.sayable import blinds_owed, name_of

_STREETS = {1: "PRE-FLOP", 3: "FLOP", 4: "TURN", 5: "RIVER"}
_STUD_STREETS = {3: "3rd STREET", 4: "4th STREET", 5: "5th STREET", 6: "6th STREET", 7: "RIVER"}
_DRAWS = (("FIRST", "1st"), ("SECOND", "2nd"), ("THIRD", "3rd"))
_CODES = {sign: code for code, sign in CURRENCY_SIGNS.items()}


class Heading(NamedTuple):
    """What the text says of a hand beside its play."""

    number: int | str
    at: float
    table: str
    chip: Decimal = Decimal(1)
    """What one chip is written as."""
    currency: str = ""
    """One of `CURRENCY_SIGNS`, or nothing for play money."""


def unique_number(at: float, number: int) -> int:
    """Trackers take two hands with one number for the same, and every table counts from 1."""
    return int(at) * 1000 + number % 1000


def plain_name(name: str) -> str:
    """Without the signs and first words by which other programs tell one line from another."""
    name = re.sub(r"[:()\[\]#*']", "_", tidy(name))
    starts_a_line = re.search(r"^(PokerStars|Seat|Dealt|Total|Table) | Limit\b|^Board", name)
    return "_" + name.replace(" ", "_") if starts_a_line else name


def _brackets(*groups: Sequence[str]) -> str:
    return " ".join(f"[{' '.join(cards)}]" for cards in groups if cards)


class HandWriter:
    """`own` are the seats whose hidden cards are written. Raises `GameError` as `name_of` does."""

    def __init__(
        self,
        game: Game,
        names: Sequence[str],
        stacks: Sequence[int],
        facts: Sequence[Fact],
        own: Collection[int],
        heading: Heading,
    ) -> None:
        self.title, self.options = name_of(game, facts), game.options
        self.cap = game.hand_cap
        self.facts, self.own, self.heading, self.stacks = facts, own, heading, stacks
        self.names = distinct_names([plain_name(name) for name in names])
        self.seats = sorted({fact.seat for fact in facts if fact.seat is not None})
        self.stud, self.draws = "bring_in" in game.options, game.outline.end.draws
        self.lines: list[str] = []
        self.paid, self.bets = Counter[int](), Counter[int]()
        self.least_raise, self.price = self.options["small_bet"], 0
        """The size of a full raise, and the largest blind even if it was not posted in full."""
        self.hands: dict[int, list[str]] = {seat: [] for seat in self.seats}
        """The cards of each that the reader has seen."""
        self.dealt = Counter[int]()
        self.new: dict[int, list[str]] = {}
        """The cards of the deal that is under way, for which no line is written yet."""
        self.boards: tuple[list[str], list[str]] = [], []
        self.run_twice = False
        self.drawn = 0
        self.discarded_at: dict[int, int] = {}
        """Where the lines of the draw that is under way are."""
        self.when = "before the Draw" if self.draws else "before Flop"
        self.roles: dict[int, str] = {}
        self.endings: dict[int, str] = {}

    def text(self) -> str:
        """The hand, and the empty lines that set it apart from the next."""
        first_deal = next(at for at, fact in enumerate(self.facts) if fact.kind == "deal")
        self._forced_bets(self.facts[:first_deal])
        for fact in self.facts[first_deal:]:
            self._take(fact)
        self._write_deal()
        self._end_round()
        lines = [*self._header(), *self.lines, *self._showdown(), *self._summary()]
        return "\n".join(lines) + "\n\n\n\n"

    def _amount(self, chips: int) -> str:
        amount = chips * self.heading.chip
        return self.heading.currency + (f"{amount:.2f}" if amount % 1 else f"{amount:.0f}")

    def _say(self, seat: int, words: str) -> None:
        self.lines.append(f"{self.names[seat]}: {words}")

    def _pay(self, seat: int, words: str, chips: int, *, live: int) -> None:
        self.paid[seat] += chips
        self.bets[seat] += live
        if self.paid[seat] == self.stacks[seat]:
            words += " and is all-in"
        elif self.paid[seat] == self.cap:
            words += f" and has reached the {self._amount(self.paid[seat])} cap"
        self._say(seat, words)

    # Before the deal

    def _header(self) -> Iterator[str]:
        options, heading = self.options, self.heading
        blinds = [blind for blind in options.get("blinds", ()) if blind][:2]
        stakes = options["small_bet"], options["big_bet"]
        if options["betting"] != "fixed":
            stakes = (blinds[0], blinds[-1]) if blinds else (stakes[0], stakes[0])
        words = "/".join(map(self._amount, stakes))
        words += f" - {self._amount(self.cap)} Cap - " * bool(self.cap)
        words += f" {_CODES[heading.currency]}" if heading.currency else ""
        time = datetime.fromtimestamp(heading.at, ZoneInfo("America/New_York"))
        yield (
            f"PokerStars Hand #{heading.number}:  {self.title} ({words.strip()}) - "
            f"{time:%Y/%m/%d} {time.hour}:{time:%M:%S} ET"
        )
        size = next(size for size in (2, 6, 8 if self.stud else 9, 10) if size >= len(self.seats))
        table = f"Table '{plain_name(heading.table)}' {size}-max"
        table += "" if heading.currency else " (Play Money)"
        yield table + ("" if self.stud else f" Seat #{len(self.seats)} is the button")
        for number, seat in enumerate(self.seats, 1):
            yield f"Seat {number}: {self.names[seat]} ({self._amount(self.stacks[seat])} in chips)"

    def _forced_bets(self, facts: Sequence[Fact]) -> None:
        antes, live, dead = Counter[int](), Counter[int](), Counter[int]()
        for fact in facts:
            if fact.seat is not None and fact.amount:
                kind = {"blind": live, "fee": dead}.get(fact.kind, antes)
                kind[fact.seat] += -fact.amount if fact.kind == "refund" else fact.amount
        for seat, chips in (+antes).items():
            self._pay(seat, f"posts the ante {self._amount(chips)}", chips, live=0)
        owed = blinds_owed(self.options, self.seats)
        positions = {seat: name for seat, (name, _) in owed.items()}
        self.price = max((blind for _, blind in owed.values()), default=0)
        self.roles = {seat: it for seat, it in positions.items() if it != "straddle"}
        for seat, chips in live.items():
            both = 0 if seat in positions else dead.pop(seat, 0)
            what = positions.get(seat, "small & big blinds" if both else "big blind")
            self._pay(seat, f"posts {what} {self._amount(chips + both)}", chips + both, live=chips)
        for seat, chips in dead.items():
            self._pay(seat, f"posts small blind {self._amount(chips)}", chips, live=0)

    # The play

    def _seen(self, fact: Fact) -> list[str]:
        readers = (None, *self.own)
        return [str(card) for card, by in fact.cards if any(sees(by, it) for it in readers)]

    def _take(self, fact: Fact) -> None:
        seat = fact.seat
        if fact.kind == "deal" and seat is not None:
            if self.stud and seat in self.new and self.dealt[seat] >= min(_STUD_STREETS):
                self._write_deal()
            self.new.setdefault(seat, []).extend(self._seen(fact))
            self.dealt[seat] += len(fact.cards)
            return
        if fact.kind != "shuffle":
            self._write_deal()
        if fact.kind == "deal":
            for card in self._seen(fact):
                self._board_card(card, second=fact.group == SECOND_RUN)
        elif fact.code == "run-twice":
            self.run_twice = True
        elif seat is not None and (fact.kind == "discard" or fact.code == "stand-pat"):
            self._draw(seat, fact)
        elif seat is not None and fact.kind in ("check", "fold", "call", "bet", "raise", "blind"):
            self.discarded_at.clear()
            self._wager(seat, fact)

    def _write_deal(self) -> None:
        if not self.new:
            return
        if self.stud:
            street = _STUD_STREETS[max(self.dealt.values())]
            self._end_round()
            self.lines.append(f"*** {street} ***")
            self.when = f"on the {street.replace('STREET', 'Street').replace('RIVER', 'River')}"
        elif not self.drawn:
            self.lines.append("*** DEALING HANDS ***" if self.draws else "*** HOLE CARDS ***")
        for seat, cards in self.new.items():
            line = f"Dealt to {self.names[seat]} {_brackets(self.hands[seat], cards)}"
            if cards and seat in self.discarded_at:
                self.lines[self.discarded_at[seat]] += f"\n{line}"
            elif cards:
                self.lines.append(line)
            self.hands[seat] += cards
        self.new = {}

    def _board_card(self, card: str, *, second: bool) -> None:
        first = self.boards[0]
        if second and not self.boards[1]:
            again = sum(len(fact.cards) for fact in self.facts if fact.group == SECOND_RUN)
            self.boards[1].extend(first[: len(first) - again])
        board = self.boards[second]
        board.append(card)
        early = int(self.title.startswith("Courchevel"))
        street = "RIVER" if self.stud else _STREETS.get(len(board))
        if not street or (street == _STREETS[1] and not early):
            return
        if street != _STREETS[1]:
            self._end_round()
            self.when = f"on the {street.title()}"
        old = early if street == "FLOP" else len(board) - 1
        run = "SECOND " if second else "FIRST " * self.run_twice
        self.lines.append(f"*** {run}{street} *** {_brackets(board[:old], board[old:])}")

    def _draw(self, seat: int, fact: Fact) -> None:
        if not self.discarded_at or seat in self.discarded_at:
            self._end_round()
            self.discarded_at.clear()
            word, short = _DRAWS[self.drawn]
            self.lines += [f"*** {word} DRAW ***"] * (self.draws > 1)
            self.drawn += 1
            self.when = f"after the {short} Draw" if self.draws > 1 else "after the Draw"
        self.discarded_at[seat] = len(self.lines)
        count, seen, hand = len(fact.cards), self._seen(fact), self.hands[seat]
        if count:
            self._say(seat, f"discards {count} card{'s' * (count > 1)} {_brackets(seen)}".strip())
        else:
            self._say(seat, f"stands pat on {_brackets(hand)}" if hand else "stands pat")
        self.hands[seat] = [card for card in hand if card not in seen]

    def _wager(self, seat: int, fact: Fact) -> None:
        chips, top = fact.amount or 0, max(self.bets.values(), default=0)
        if fact.kind in ("check", "fold"):
            self._say(seat, f"{fact.kind}s")
            self.endings |= {seat: f"folded {self.when}"} if fact.kind == "fold" else {}
            return
        if fact.kind in ("call", "blind"):
            verb = "calls" if fact.kind == "call" else "brings in for"
            self._pay(seat, f"{verb} {self._amount(chips)}", chips, live=chips)
            return
        price = max(top, self.price)
        if self.options["betting"] != "fixed" and not self.stud:
            # Other readers refuse a raise that is short because nobody could call more.
            reach = min(self.stacks[seat], self.cap or self.stacks[seat])
            full = price + self.least_raise - self.bets[seat]
            chips = max(chips, min(full, reach - self.paid[seat]))
        level = self.bets[seat] + chips
        self.least_raise = max(self.least_raise, level - price)
        words = f"raises {self._amount(level - top)} to" if top else "bets"
        self._pay(seat, f"{words} {self._amount(level)}", chips, live=chips)

    def _end_round(self) -> None:
        (seat, top), (_, second) = [*self.bets.most_common(2), (0, 0), (0, 0)][:2]
        if back := top - second:
            self.paid[seat] -= back
            self.lines.append(f"Uncalled bet ({self._amount(back)}) returned to {self.names[seat]}")
        self.bets.clear()
        self.least_raise, self.price = self.options["small_bet"], 0

    # The end

    def _winnings(self) -> Iterator[tuple[bool, str, int, int]]:
        """Side pots first: whether on a second run, the pot's name, a winner and their chips."""
        awards = awards_in(self.facts, self.seats)
        for at, award in reversed([*enumerate(awards)]):
            side = f"side pot-{at}" if len(awards) > 2 else "side pot"
            pot, given = side if at else "main pot" if awards[1:] else "pot", 0
            for share in award.shares:
                second = self.run_twice and 2 * given >= award.amount
                given += share.amount
                yield from ((second, pot, seat, chips) for seat, chips in share.winners if chips)

    def _showdown(self) -> Iterator[str]:
        turned = [it for it in self.facts if it.kind == "show" or it.code == "muck"]
        judged = {it.seat for it in turned if it.code == "showdown"}
        shows, afterwards = [], []
        for fact in (it for it in turned if it.code != "reveal" or it.seat not in judged):
            assert fact.seat is not None
            name, cards = self.names[fact.seat], _brackets(self._seen(fact))
            if fact.code == "muck":
                shows.append(f"{name}: mucks hand")
                self.endings[fact.seat] = "mucked"
            elif fact.code in ("showdown", "reveal"):
                hand = fact.data.get("hand") or "no hand named"
                shows.append(f"{name}: shows {cards} ({hand})")
                self.endings[fact.seat] = f"showed {cards} and {{}} with {hand}"
            elif cards:
                afterwards.append(f"{name}: shows {cards}")
        for second in (False, True)[: 1 + self.run_twice]:
            if shows:
                yield f"*** {'SECOND ' if second else 'FIRST ' * self.run_twice}SHOW DOWN ***"
            yield from shows
            for on_second, pot, seat, chips in self._winnings():
                if on_second == second:
                    yield f"{self.names[seat]} collected {self._amount(chips)} from {pot}"
        yield from afterwards

    def _summary(self) -> Iterator[str]:
        won, pots = Counter[int](), Counter[str]()
        for _, pot, seat, chips in reversed([*self._winnings()]):
            won[seat] += chips
            pots[pot] += chips
        parts = "".join(f" {pot.capitalize()} {self._amount(it)}." for pot, it in pots.items())
        yield "*** SUMMARY ***"
        total = self._amount(won.total()) + parts * (len(pots) > 1)
        yield f"Total pot {total} | Rake {self._amount(0)}"
        if self.run_twice:
            yield "Hand was run twice"
            yield f"FIRST Board {_brackets(self.boards[0])}"
            yield f"SECOND Board {_brackets(self.boards[1])}"
        elif self.boards[0]:
            yield f"Board {_brackets(self.boards[0])}"
        for number, seat in enumerate(self.seats, 1):
            roles = ["button"] * (seat == self.seats[-1] and not self.stud)
            roles += [self.roles[seat]] if seat in self.roles else []
            amount, ending = f"({self._amount(won[seat])})", self.endings.get(seat, "")
            if ending.startswith("showed"):
                ending = ending.replace("{}", f"won {amount}" if won[seat] else "lost", 1)
            elif won[seat] or not ending:
                ending = f"collected {amount}"
            yield f"Seat {number}: {self.names[seat]} {''.join(f'({it}) ' for it in roles)}{ending}"
