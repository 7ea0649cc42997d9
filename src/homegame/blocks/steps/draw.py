"""Discarding cards and drawing others."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar

from homegame.blocks.array_forms import AllDraw, StepForm, array_form
from homegame.blocks.discarding import (
    AMONG,
    AMONG_HELP,
    DISCARD,
    NOTHING_TO_DISCARD,
    TO_GHOST,
    Discards,
    can_go,
    locked_cards,
    refill,
    replace_cards,
    set_aside,
)
from homegame.blocks.keeping import draws_left, picking
from homegame.blocks.keeping.sorting import worth_discarding
from homegame.blocks.prices import PRICE_SETTINGS, Price
from homegame.blocks.steps.betting import Bet
from homegame.blocks.steps.in_turn import (
    InTurn,
    acting_order,
    order_idle,
    order_setting,
    order_words,
)
from homegame.blocks.steps.turning_up import DownIfTurned
from homegame.blocks.wording import cards_words, how_often, with_notes
from homegame.cards import ACE, Card
from homegame.engine import (
    Answer,
    Dealer,
    Drop,
    Game,
    Move,
    Needs,
    Question,
    State,
    Step,
    declare_facts,
    declare_notes,
    setting,
)
from homegame.engine.dealer import Event
from homegame.engine.offering import Start
from homegame.engine.outline import CardLayout
from homegame.engine.question_builders import choice_move, pick_move
from homegame.engine.settings import local_setting
from homegame.engine.state import put
from homegame.engine.topics import Topic, declare_topic
from homegame.engine.values import contains
from homegame.errors import GameError
from homegame.language import Message, Text, joined, listed, marked, tr, trc, trn

FACES = ("down", "up", "same", "same-or-turn")
FACES_HELP = (
    "How new cards come: face down, face up, up for up and down for down, or that way unless the "
    "player turns a down card up to get a new one down."
)
_NEW_CARDS = {
    "down": tr("New cards are <faces>dealt face down</faces>."),
    "up": tr("New cards are <faces>dealt face up</faces>."),
    "same": tr("New cards come <faces>up for up and down for down</faces>."),
    "same-or-turn": tr(
        "New cards come <faces>up for up (or down, by turning a down card up)</faces> and down "
        "for down."
    ),
}
MAX_DRAW_HELP = "The most cards that a player may draw."
EXACT_HELP = "A draw is exactly the most allowed, or none."
WITH_ACE_HELP = "A player who keeps an ace, and shows it, may draw this many."

declare_facts(
    {
        "stand-pat": tr("{seat} stands pat."),
        "stand": tr("{seat} stands."),
        "show-ace": tr("{seat} keeps {cards}, and may draw more."),
        "pays-to-draw": tr("{seat} pays {amount} for new cards."),
    }
)
declare_notes({"pat": tr("Pat"), "drew": (tr("Drew"), tr("Drew {n}"))})


def _amounts(counts: Sequence[int], among: str = "any") -> Text:
    """The numbers that may be drawn, in words: "up to three cards", "one or three down cards"."""
    cards = cards_words(counts[-1], among)
    if counts[0] == 1 and len(counts) == counts[-1] > 1:
        return tr("up to {cards}", cards=cards)
    return listed([*(tr("{n:words}", n=count) for count in counts[:-1]), cards], "or")


@lru_cache(maxsize=256)
def _prompt(words: Message, counts: tuple[int, ...], cost: int, each: bool) -> str:
    price = tr("That costs {cost} a card.") if each else tr("That costs {cost}.")
    return with_notes(words.fill(cards=_amounts(counts)), {price.fill(cost=cost): cost})


def _to_throw(state: State, seat: int, move: Move) -> list[int]:
    left = max(1, draws_left(state))
    return sorted(worth_discarding(state, seat, state.hands[seat], move.free, move.counts, left))


_POLICY = tr(
    "Players keep wild cards and made hands, and draw to pairs, four-card flushes, open straights "
    "or low cards."
)
DRAW = declare_topic(
    "draw", Topic(("discard", "stand"), rule_of_thumb=picking(_to_throw), policy=_POLICY)
)


@array_form("max_draw exact_draw with_ace")
class Draw(InTurn, name="draw"):
    """In turn, each player may swap cards for new ones."""

    starts = (Start("changing", tr("A draw")),)
    main = "max_draw"
    draws = 1
    moves_only = "cards"
    title = trc("stage", "Draw")
    topic: ClassVar[str] = DRAW
    keeping: ClassVar[Move] = choice_move("stand", tr("Stand pat"))
    swapping: ClassVar[tuple[str, str]] = "discard", DISCARD
    """The verb and the button of the move that draws."""
    prompts: ClassVar[tuple[Message, Message]] = (
        tr("Discard {cards}."),
        tr("Discard {cards}, or stand pat."),
    )
    """The prompt for a player who has to draw, and that for one who need not."""
    max_draw: int = setting(4, MAX_DRAW_HELP, most=10)
    exact_draw: bool = setting(False, EXACT_HELP)
    with_ace: int = setting(0, WITH_ACE_HELP, most=10, always_offered=True)
    ace_kept: bool = local_setting(True, "That ace has to be kept; otherwise it is only shown.")
    counts: tuple[int, ...] = local_setting(
        (), "Or else the only numbers that may be drawn. Without 0, everyone has to.", most=10
    )
    among: str = local_setting("any", AMONG_HELP, choices=AMONG)
    faces: str = local_setting("down", FACES_HELP, choices=FACES)
    more: int = local_setting(
        0, "Whoever draws gets back this many more cards, or fewer.", least=-3, most=3
    )
    per_card: bool = local_setting(True, "The price is for each card, not for the whole draw.")
    discards_up: bool = local_setting(False, "Everyone sees what is discarded.")
    discard_first: bool = local_setting(
        False,
        "Everyone discards before anyone draws.",
        only_with={"faces": ("down", "up"), "more": (0,), "discards_to": ("muck",)},
    )
    tries: int = local_setting(
        1,
        "How many times running a player may draw, seeing the new cards each time.",
        least=1,
        most=5,
        only_with={"discard_first": (False,), "more": (0,)},
    )
    order: str = order_setting()
    price: Price = contains(Price())
    discards: Discards = contains(Discards())
    tried: int = 0
    """How often the player whose turn it is has drawn."""

    @property
    def allowed(self) -> tuple[int, ...]:
        """The numbers of cards that may be drawn without an ace, other than none."""
        usual = range(self.max_draw if self.exact_draw else 1, self.max_draw + 1)
        return tuple(sorted({*(self.counts or usual)} - {0}))

    @property
    def most(self) -> int:
        return max(self.allowed, default=0)

    @property
    def may_stand(self) -> bool:
        return not self.counts or 0 in self.counts or self.tried > 0

    def line_up(self, state: State) -> tuple[int, ...]:
        return acting_order(state, self.order, self)

    @property
    def needs(self) -> Needs:
        most = max(self.most, self.with_ace)
        # The ghost's cards never come back, so the deck has to last for every player's draw.
        return Needs(each=max(0, self.more) + most * self.tries * self.discards.to_ghost, draw=most)

    def leaves(self, layout: CardLayout) -> CardLayout:
        new, gained = min(self.most, can_go(layout, self.among)), max(0, self.more)
        face = "up" if self.faces == "up" else "down"
        after = layout.plus(**{face: gained + new * (self.faces in ("down", "up"))})
        return after.holding(layout.hand + gained)._replace(
            draws=layout.draws + 1,
            discards=layout.discards + 1,
            losses=layout.losses or self.more < 0,
        )

    def check(self, game: Game) -> None:
        self.discards.check(game)
        held = max(game.needs.each, game.outline.most.hand)
        kept = int(self.ace_kept)
        for name, most, size in (("max_draw", self.most, 0), ("with_ace", self.with_ace, kept)):
            if most + size > held and (not size or most > self.most):
                words = tr("A hand has only {cards}, so nobody can draw {n}.")
                if size:
                    words = tr("A hand has only {cards}, so nobody can draw {n} beside the ace.")
                raise GameError(
                    f"{name} is {most}{' beside the ace' * size}, but a hand has only {held}.",
                    words.fill(cards=cards_words(held), n=most),
                )

    def idle(self, game: Game, layout: CardLayout) -> str:
        there = can_go(layout, self.among)
        if not self.allowed:
            return tr("it lets nobody draw a card")
        if there < self.most:
            return tr("a player has {cards} to swap by then", cards=cards_words(there, self.among))
        return order_idle(self.order, layout)

    def describe(self, game: Game) -> str:
        more = tr("Whoever draws gets <more>{n:words} more</more> back.", n=max(0, self.more))
        fewer = tr("Whoever draws gets <more>{n:words} fewer</more> back.", n=max(0, -self.more))
        price = tr("That costs {cost}.")
        if self.per_card and self.most > 1:
            price = tr("That costs {cost} a card.")
        ace = tr("Whoever shows an ace may swap up to <with_ace>{n:words}</with_ace>.")
        if self.ace_kept:
            ace = tr(
                "Whoever keeps and shows an ace may swap up to <with_ace>{n:words}</with_ace>."
            )
        again = tr("Whoever draws may do so again at once, up to <tries>{times}</tries> in all.")
        notes = {
            order_words(self.order): True,
            _NEW_CARDS[self.faces]: game.outline.most.up,
            more: self.more > 0,
            fewer: self.more < 0,
            price.fill(cost=self.price.words(game)): not self.price.free,
            ace.fill(n=self.with_ace): self.with_ace > self.most,
            again.fill(times=how_often(self.tries)): self.tries > 1,
            tr("Discards are <discards_up>shown</discards_up>."): self.discards_up,
            self.discards.words: True,
            tr("Everyone discards before anyone draws."): self.discard_first,
        }
        return with_notes(self._swap_words(), notes)

    def _swap_words(self) -> str:
        if not self.may_stand:
            words = tr("<order>In turn</order>, each player has to swap {cards} for {new}.")
        elif self.allowed == tuple(range(1, self.most + 1)):
            words = tr("<order>In turn</order>, each player may swap {cards} for {new}.")
        else:
            words = tr(
                "<order>In turn</order>, each player may swap exactly {cards}, or none, for {new}."
            )
        cards = _amounts(self.allowed or (0,), self.among)
        new = trn("a new one", "new ones", self.most)
        return words.fill(cards=marked("counts" if self.counts else "max_draw", cards), new=new)

    def _charge(self, state: State, cards: int) -> int:
        return self.price.cost(state) * (cards if self.per_card else 1)

    def ask(self, state: State, seat: int) -> Question | None:
        if self._charge(state, min(self.allowed, default=1)) > state.stacks[seat]:
            return None
        offered, locked = state.offered(seat), locked_cards(state, seat, self.among)
        verb, label = self.swapping

        def move(counts: Sequence[int], ace: Card | None = None) -> Move:
            kept = (
                {offered.index(ace): tr("the ace has to be kept")} if ace and self.ace_kept else {}
            )
            fixed = dict(locked) | kept
            free, chips = len(offered) - len(fixed), state.stacks[seat]
            counts = tuple(n for n in counts if n <= free and self._charge(state, n) <= chips)
            id = f"{verb} keeping {ace}" if ace else verb
            words = tr("Show {ace} and draw more", ace=ace.pretty) if ace else label
            return pick_move(id, offered, counts, tuple(sorted(fixed.items())), label=words)

        usual = move(self.allowed)
        if not usual.counts:
            barred = {verb: locked[0][1] if locked else tr("no card can be discarded")}
            return Question(seat, self.topic, NOTHING_TO_DISCARD, (self.keeping,), barred)
        extra = range(self.with_ace if self.exact_draw else self.most + 1, self.with_ace + 1)
        aces = dict.fromkeys(card for card in offered if card and card.rank == ACE)
        with_ace = [move(extra, ace) for ace in aces if self.with_ace > self.most]
        moves = (*[self.keeping] * self.may_stand, *(it for it in with_ace if it.counts), usual)
        words, each = self.prompts[self.may_stand], self.per_card and self.most > 1
        return Question(
            seat, self.topic, _prompt(words, usual.counts, self.price.cost(state), each), moves
        )

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        if not self.tried:
            dealer.then(self.after(dealer.state, seat))
        if answer.picks and self.tried + 1 < self.tries:
            dealer.then(replace(self, queue=(seat,), tried=self.tried + 1))
        self.act(dealer, seat, move, answer)

    def act(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        picks, state = answer.picks, dealer.state
        code = TO_GHOST if self.discards.to_ghost else "discard"
        drawn = (*state.drawn[seat], len(picks))
        drawn = (*drawn[:-2], sum(drawn[-2:])) if self.tried else drawn
        dealer.set(drawn=put(state.drawn, seat, drawn))
        if self.tried and not picks:
            dealer.say("say", "stand", seat)
            return
        if not picks:
            dealer.note(seat, "pat")
            dealer.say("say", "stand-pat", seat)
            dealer.happened(Event("stood_pat", seat))
            return
        dealer.note(seat, "drew", drawn[-1])
        if cost := self._charge(state, len(picks)):
            dealer.pay_fee(seat, cost, "pays-to-draw")
        hand = state.hands[seat]
        if len(picks) > self.most:
            aces = (at for at, card in enumerate(move.cards) if card and card.rank == ACE)
            ace = min(aces, key=lambda at: at in picks)
            dealer.show_some(seat, [ace], "show" if ace in picks else "show-ace")
        if self.discards_up:
            dealer.show_some(seat, picks, "show")
        if self._all_discard_first(state.game):
            set_aside(dealer, seat, picks, "discard")
        elif self.faces == "same-or-turn":
            ups = sum(hand[at].face == "up" for at in picks)
            set_aside(dealer, seat, picks, code)
            down = [Drop(seat)] * max(0, len(picks) - ups + self.more)
            dealer.then(*[DownIfTurned(seat=seat)] * ups, *refill(seat, down))
        else:
            replace_cards(dealer, seat, picks, self.faces, code, more=max(self.more, -len(picks)))

    def _all_discard_first(self, game: Game) -> bool:
        plain = self.faces == "down" and not self.more and self.tries == 1
        return self.discard_first or (plain and "discard-before-drawing" in game.procedures)

    def run(self, dealer: Dealer) -> None:
        state = dealer.state
        if self.tried:
            return
        # Whoever could not pay was not asked, and has drawn nothing.
        most = max(map(len, state.drawn))
        done = max(most, sum(step.draws for step in state.game.plan[: state.stage + 1]))
        dealer.set(drawn=tuple(counts + (0,) * (done - len(counts)) for counts in state.drawn))
        for seat, cards in reversed(list(enumerate(state.aside))):
            if cards:
                drop = Drop(seat, "up" if self.faces == "up" else "down")
                dealer.then(*refill(seat, [drop] * len(cards)))

    def in_arrays(self) -> StepForm | None:
        return StepForm(AllDraw(self.allowed, self.queue))


@array_form(
    "max_draw exact_draw with_ace order counts among faces per_card discards_up", PRICE_SETTINGS
)
class Replace(Draw, name="replace"):
    """In turn, each player may replace a card, up for up and down for down: a twist."""

    starts = (Start("changing"),)
    title = trc("stage", "Replace")
    topic = declare_topic("replace", Topic(("replace",), policy=tr("Nobody replaces a card.")))
    keeping = choice_move("decline", tr("Keep them"))
    swapping = "replace", trc("button", "Replace")
    prompts = tr("Replace {cards}."), tr("Replace {cards}, or keep them.")
    max_draw: int = local_setting(1, MAX_DRAW_HELP, most=10)
    exact_draw: bool = local_setting(False, EXACT_HELP)
    with_ace: int = local_setting(0, WITH_ACE_HELP, most=10)
    faces: str = local_setting("same", FACES_HELP, choices=FACES)

    def in_arrays(self) -> StepForm | None:
        return StepForm() if self.may_stand else None


class Exchanges(Step, name="exchanges"):
    """Several draws, with a bet after each."""

    starts = (Start("changing"),)
    short_form = True
    max_draw: int = setting(4, MAX_DRAW_HELP, most=10)
    exact_draw: bool = setting(False, EXACT_HELP)
    with_ace: int = setting(0, WITH_ACE_HELP, most=10, always_offered=True)
    exchanges: int = setting(2, "How many times the players may exchange cards.", most=10)

    @property
    def _draw(self) -> Draw:
        return Draw(max_draw=self.max_draw, exact_draw=self.exact_draw, with_ace=self.with_ace)

    def plan(self) -> Sequence[Step]:
        return [self._draw, Bet(opener="first")] * self.exchanges

    def check(self, game: Game) -> None:
        self._draw.check(game)

    def describe(self, game: Game) -> str:
        if not self.exchanges:
            return ""
        again = tr("That is done <exchanges>{times}</exchanges>, with a bet after each.")
        return joined([self._draw.describe(game), again.fill(times=how_often(self.exchanges))])
