"""Table cards that are part of everyone's hand."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from itertools import combinations
from math import comb

from homegame.blocks import lacks
from homegame.blocks.array_forms import RuleForm, array_form
from homegame.blocks.phrasing import Call, phrase, term
from homegame.blocks.selection import table_up
from homegame.blocks.selection_words import table_cards
from homegame.cards import Card
from homegame.engine import BOARD, MAX_SEATS, Cards, Game, HandRule, Held, Pool, State, setting
from homegame.engine.offering import Start
from homegame.engine.settings import local_setting
from homegame.errors import GameError
from homegame.language import joined, listed, marked, tr, trn
from homegame.ranking import Reading

HAND = 5


def check_on_table(game: Game, numbers: Sequence[int]) -> None:
    most = game.outline.most
    wanted, laid = max(numbers, default=1), len(most.table) + most.extra
    if wanted > laid:
        raise GameError(
            f"it needs table card {wanted}, but the steps lay {laid}.",
            tr("the steps lay too few table cards for it."),
        )


def face_up_in_hands(state: State) -> set[Card]:
    """All players' up cards, to tell which cards of a `Pool` are up. That needs a single deck."""
    return {held.card for hand in state.hands for held in hand if held.face == "up"}


def check_no_twins(game: Game) -> None:
    deck = game.deck(MAX_SEATS)
    if len(set(deck)) < len(deck):
        raise GameError(
            "down_only needs a deck in which no two cards are alike.",
            tr("to count only down cards, no two cards of the deck may be alike."),
        )


@array_form("lines own least_own most_own own_options or_alone")
class Community(HandRule, name="community"):
    """The table's face-up cards are in everyone's hand."""

    at_stake = "what wins"
    starts = (Start("table", tr("Table cards are in everyone's hand")),)
    lines: tuple[tuple[int, ...], ...] = setting(
        (),
        "Table cards, by number, that may be used together; all if empty.",
        kind="lines",
        least=1,
    )
    own: int = setting(0, "Use exactly this many of your own cards; 0 for any.", most=HAND)
    least_own: int = local_setting(0, "Use at least this many of your own cards.", most=HAND)
    most_own: int = local_setting(HAND, "Use at most this many of your own cards.", most=HAND)

    own_options: tuple[int, ...] = local_setting(
        (), "Or else the only numbers of your own cards that you may use.", least=1, most=HAND
    )
    or_alone: bool = local_setting(False, "A player may instead play their own cards alone.")
    down_only: bool = local_setting(
        False, "Those numbers are of your down cards, and your up cards go with the table's."
    )

    @cached_property
    def own_counts(self) -> Sequence[int] | None:
        """How many of their own cards a player may use; `None` for any number."""
        if self.own_options:
            return sorted(set(self.own_options))
        least, most = (self.own, self.own) if self.own else (self.least_own, self.most_own)
        return None if (least, most) == (0, HAND) else range(least, most + 1)

    @property
    def reads_faces(self) -> bool:
        return self.down_only

    def check(self, game: Game) -> None:
        check_on_table(game, [card for line in self.lines for card in line])
        if self.least_own > self.most_own:
            raise GameError(
                "least_own is more than most_own.",
                tr("the fewest of your own cards is more than the most."),
            )
        if self.down_only:
            check_no_twins(game)
        if (self.or_alone or self.down_only) and not self.own_counts:
            name = "or_alone" if self.or_alone else "down_only"
            raise GameError(
                f"{name} means something only with own, least_own or most_own.",
                tr("first choose how many of your own cards are used."),
            )
        if sum(map(bool, (self.own, self.own_options, self.least_own or self.most_own < HAND))) > 1:
            raise GameError(
                "give only one of own, own_options, and least_own with most_own.",
                tr("say in only one way how many of your own cards are used."),
            )

    def table_cards_read(self, game: Game) -> Sequence[int]:
        return [card for line in self._lines(game) for card in line]

    def _lines(self, game: Game) -> Sequence[Sequence[int]]:
        most = game.outline.most
        return self.lines or [range(1, len(most.table) + most.extra + 1)]

    def idle(self, game: Game) -> str:
        end, counts = game.outline.end, self.own_counts
        if not end.table_up:
            return lacks.NO_TABLE_CARD
        if why := lacks.never_turned((card for line in self.lines for card in line), end):
            return why
        if [rule for rule in game.rules if isinstance(rule, Community)][-1] != self:
            return tr("a later community rule takes its place")
        shared = max(len({*line} & {*end.table_up}) for line in self._lines(game))
        if self.down_only and not end.up:
            return tr("no player has an up card, so counting only down cards changes nothing")
        shared += end.up * self.down_only
        own = min(end.hand, end.not_up) if self.down_only else end.hand
        if counts and counts[0] > own:
            return tr("it asks for {n} of your cards, and you have {own}", n=counts[0], own=own)
        if self.own and _size(game) - self.own > shared:
            why = tr("it asks for {n} of the table's cards, and only {usable} can be used")
            return why.fill(n=_size(game) - self.own, usable=shared)
        if counts and counts[0] >= _size(game):
            return tr("a whole hand of your own cards leaves no room for the table's")
        return ""

    def points_at(self, game: Game) -> Sequence[Sequence[int]]:
        return self.lines

    def describe(self, game: Game) -> str:
        """The rule in brief, and then its lines by number for a reader who has no picture."""
        lines = listed("-".join(map(str, line)) for line in self.lines)
        spelled = tr("Counting the table cards as they are dealt, the lines are {lines}.")
        return joined([self.in_brief(game), spelled.fill(lines=lines) if self.lines[1:] else ""])

    def in_brief(self, game: Game) -> str:
        alone = tr("Or you may play your own cards alone.") if self.or_alone else ""
        return joined([self._how_many_own(game) or self._any_number(game), alone])

    def _source(self, game: Game) -> str:
        """Words for where the cards that are not a player's own come from, such as "the table"."""
        source = table_cards(game, self.lines[0]) if self.lines else tr("the table")
        if len(self.lines) > 1:
            source = tr("any one line of table cards")
        source = marked("lines", source)
        return listed([source, tr("your up cards")]) if self.down_only else source

    def _any_number(self, game: Game) -> str:
        if len(self.lines) > 1:
            return tr("You may use your own cards and {source}.", source=self._source(game))
        n = len(self._lines(game)[0])
        cards = (
            self._source(game) if self.lines else trn("the table's card", "the table's cards", n)
        )
        sentence = trn(
            "{cards:capital} is in everyone's hand.", "{cards:capital} are in everyone's hand.", n
        )
        return sentence.fill(cards=cards)

    def _how_many_own(self, game: Game) -> str:
        if not (counts := self.own_counts):
            return ""
        if self.own:
            sentence = tr(
                "You have to use exactly <own>{least:words}</own> of {cards} and {rest:words} from "
                "{source}.",
                rest=max(0, _size(game) - self.own),
            )
        elif self.own_options:
            sentence = tr(
                "You use exactly {numbers} of {cards}, and the rest from {source}.",
                numbers=marked("own_options", listed((tr("{n:words}", n=n) for n in counts), "or")),
            )
        elif counts[-1] == HAND:
            sentence = tr("You use at least {least:words} of {cards}, and the rest from {source}.")
        elif not counts[0]:
            sentence = tr("You use at most {most:words} of {cards}, and the rest from {source}.")
        else:
            sentence = tr(
                "You use from {least:words} to {most:words} of {cards}, and the rest from {source}."
            )
        cards = tr("your down cards") if self.down_only else tr("your cards")
        return sentence.fill(
            least=counts[0], most=counts[-1], cards=cards, source=self._source(game)
        )

    def ways(self, game: Game) -> int:
        lines, held, counts = self._lines(game), game.outline.most.hand, self.own_counts
        if not counts:
            return len(lines)
        if not counts[0]:
            return len(lines) * comb(held, counts[-1]) or 1
        sizes = [(own, max(0, _size(game) - own)) for own in counts]
        up = game.outline.end.up * self.down_only
        held = game.outline.end.down + game.outline.end.blind if self.down_only else held
        return sum(comb(held, a) * comb(len(it) + up, b) for a, b in sizes for it in lines) or 1

    def pools(
        self, state: State, pool: Pool, read: Callable[[Cards], tuple[Reading, ...]] | None
    ) -> Sequence[Pool]:
        if not read:
            return (pool,)
        up, counts = table_up(state), self.own_counts
        if not (self.lines or counts):
            return (Pool(pool.own, read(up)),)
        lines = [tuple(held for held in up if held.place + 1 in line) for line in self.lines]
        shares = list(map(read, lines or [up]))
        if not counts:
            return [Pool(pool.own, shared) for shared in shares]
        alone = [pool] * self.or_alone
        if self.down_only:
            showing = face_up_in_hands(state)
            ups = tuple(it for it in pool.own if it.cards[0] in showing)
            pool = Pool(tuple(it for it in pool.own if it not in ups))
            shares = [shared + ups for shared in shares]
        if not counts[0]:
            some = list(combinations(pool.own, min(counts[-1], len(pool.own))))
            return alone + [Pool(own, shared) for shared in shares for own in some]
        size = _size(state.game)
        return alone + [
            Pool(own, some)
            for shared in shares
            for used in counts
            for some in combinations(shared, min(max(0, size - used), len(shared)))
            for own in combinations(pool.own, min(used, len(pool.own)))
        ]

    def in_arrays(self, game: Game) -> RuleForm:
        """Arrays call `pools` as it is, since it never looks at the cards that it arranges."""

        def role(held: Held) -> Hashable:
            lines = tuple(held.place + 1 in line for line in self.lines)
            return (held.face, lines) if held.label == BOARD else None

        return RuleForm(role=role)


def _size(game: Game) -> int:
    return game.goal.poker.size


term("own_cards", "[card] [from] (own [card|hand]|hand|hole [card]|in hole|down card)")
term("uses", "[<everyone>] [must|may] [only] (use|play)")


@phrase(
    "use exactly two of your own",
    "(<uses> [exactly]|exactly) {n:COUNT} <own_cards> "
    "[[<and>] [exactly] {rest:COUNT} [card] [from|on|in] <on_table> [card]]",
    "must (use|play) [exactly] {n:COUNT} | <uses> exactly {n:COUNT} [card]",
    "{n:COUNT} <own_cards> [<and>] {rest:COUNT} [card] from <on_table> [exactly]",
)
def _use_exactly(call: Call, n: int, rest: int = 0) -> None:
    call.require(n and rest in (0, 5 - n))
    call.change("community", own=n)


@phrase(
    "use both hole cards",
    "<uses> both [<own_cards>|card]",
    "both (hole|down|own) card must (play|use)",
)
def _use_both(call: Call) -> None:
    call.change("community", own=2)


@phrase(
    "use at most two of your own",
    "<uses> (max|up to) {n:COUNT} <own_cards>",
    "(may not|nobody may) (use|play) more than {n:COUNT} <own_cards>",
)
def _use_at_most(call: Call, n: int) -> None:
    call.change("community", own=0, most_own=n)


@phrase("use at least one of your own", "<uses> minimum {n:COUNT} <own_cards>")
def _use_at_least(call: Call, n: int) -> None:
    call.change("community", own=0, least_own=n)


@phrase(
    "use any of your cards",
    "<uses> (any [five|number|combination]|as many) [<own_cards>|card] [as (like|want)]",
)
def _use_any(call: Call) -> None:
    call.change("community", own=0)


@phrase(
    "",
    "<on_table> card (community|belong to everyone|(for|to) everyone|play for everyone)",
    "everyone (share|may use|use) <on_table> [card]",
)
def _shared_by_everyone(call: Call) -> None:
    call.require(call.find("community"))
