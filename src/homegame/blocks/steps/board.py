"""Laying cards on the table, and turning them over."""

from collections.abc import Sequence
from functools import cached_property

from homegame.blocks.array_forms import array_form
from homegame.blocks.repeats import RunsOut
from homegame.blocks.seats import SEATS
from homegame.blocks.selection_words import table_cards
from homegame.blocks.steps.betting import betting_order
from homegame.blocks.wording import cards_lying
from homegame.engine import (
    BOARD,
    Answer,
    Dealer,
    Dealing,
    Decision,
    Game,
    Move,
    Needs,
    Question,
    State,
    Step,
    setting,
)
from homegame.engine.dealing import to_middle
from homegame.engine.offering import Start
from homegame.engine.outline import MOST_ON_TABLE, CardLayout
from homegame.engine.question_builders import choice_move
from homegame.engine.settings import local_setting
from homegame.engine.state import put
from homegame.engine.topics import Topic, declare_topic
from homegame.errors import GameError
from homegame.language import Text, listed, marked, tr, trn

TOPIC = declare_topic("turn", Topic(("turn",)))
_CHOOSERS = {
    "dealer": tr("the dealer"),
    "last-raiser": tr("the last player to have bet or raised"),
    "rotating": tr("the next player in turn"),
}


@array_form("down up")
class DealBoard(Step, name="board"):
    """Cards go to the middle. They are in nobody's hand without the rule `community`."""

    at_stake = "routine"
    starts = (Start("table", tr("Cards in the middle"), {"up": 1}, rules=("community",)),)
    main = "up"
    moves_only = "cards"
    moves_cards = False
    down: int = setting(
        0, "Cards laid face down in the middle, to be turned later.", most=MOST_ON_TABLE
    )
    up: int = setting(0, "Cards laid face up in the middle.", most=MOST_ON_TABLE)

    @property
    def title(self) -> str:
        return tr("{n} to the table", n=self.down + self.up)

    @property
    def needs(self) -> Needs:
        return Needs(middle=self.down + self.up, board=self.down + self.up)

    def leaves(self, layout: CardLayout) -> CardLayout:
        return layout._replace(table=layout.table + (False,) * self.down + (True,) * self.up)

    def check(self, game: Game) -> None:
        if not self.down + self.up:
            raise GameError(
                'a board needs some cards, as in { step = "board", up = 3 }.',
                tr("a board needs some cards."),
            )

    def idle(self, game: Game, layout: CardLayout) -> str:
        laid = range(len(layout.table) + 1, len(self.leaves(layout).table) + 1)
        parts = (part for entry in game.listed for part in entry.parts)
        read = {card for part in parts for card in part.table_cards_read(game)}
        unread = [str(card) for card in laid if card not in read]
        unturned = [str(card) for card in laid if card not in game.outline.most.table_up]
        if unread:
            why = trn(
                "table card {numbers} is in nobody's hand, and no rule looks there",
                "table cards {numbers} are in nobody's hand, and no rule looks there",
                len(unread),
                numbers=listed(unread),
            )
            hint = tr("{why}. Add the rule “community” to put them in every hand", why=why)
            return why if read else hint
        why = trn("table card {numbers} is never turned", "table cards {numbers} are never turned")
        return why.fill(n=len(unturned), numbers=listed(unturned)) if unturned else ""

    def describe(self, game: Game) -> str:
        return tr("{cards:capital} in the middle.", cards=down_and_up(self.down, self.up))

    def run(self, dealer: Dealer) -> None:
        dealer.then(self._dealing)

    @cached_property
    def _dealing(self) -> Dealing:
        return to_middle(BOARD, down=self.down, up=self.up)


def down_and_up(down: int, up: int) -> Text:
    """Cards to be dealt in words, such as "two cards face down and one card face up"."""
    ways = {"down": down, "up": up}
    return listed(marked(face, cards_lying(cards, face)) for face, cards in ways.items() if cards)


@array_form("count numbers")
class TurnBoardCard(RunsOut, name="turn"):
    """Face-down table cards are turned up."""

    at_stake = "routine"
    starts = (Start("table", tr("Turn a table card")),)
    main = "count"
    moves_only = "cards"
    of_own_cards = False
    runs_out = tr("That stops when no table card is left to turn.")
    moves_cards = False
    count: int = local_setting(1, "How many, in the order dealt.", least=1, most=MOST_ON_TABLE)
    numbers: tuple[int, ...] = local_setting(
        (), "Or else these table cards, by number.", least=1, most=MOST_ON_TABLE
    )

    chosen_by: str = local_setting(
        "nobody",
        "Who picks which to turn, from all or from those numbered.",
        choices=("nobody", *_CHOOSERS),
    )

    @property
    def cards(self) -> int:
        return (self.chosen_by == "nobody" and len(self.numbers)) or self.count

    @property
    def title(self) -> str:
        return trn("Turn a table card", "Turn {n} table cards", self.cards)

    def open_to(self, faces: Sequence[bool]) -> list[int]:
        """The numbers of the cards that it may turn. `faces` says whether each is face up."""
        down = [card for card, up in enumerate(faces, 1) if not up]
        return [card for card in dict.fromkeys(self.numbers or down) if card in down]

    def has_run_out(self, state: State) -> bool:
        return not self.open_to(_faces(state))

    def _due(self, faces: Sequence[bool]) -> list[int]:
        return self.open_to(faces)[: self.cards]

    def leaves(self, layout: CardLayout) -> CardLayout:
        due = self._due(layout.table)
        return layout._replace(
            table=tuple(up or card in due for card, up in enumerate(layout.table, 1))
        )

    def check(self, game: Game) -> None:
        layout = CardLayout()
        for step in game.plan:
            if step is self and len(self._due(layout.table)) < self.cards:
                lacking = (
                    "no table card is" if self.cards == 1 else "not all of its table cards are"
                )
                raise GameError(
                    f'{lacking} face down by then. Lay some: {{ step = "board", down = 3 }}.',
                    tr("too few table cards are face down by then. Lay some in an earlier step."),
                )
            layout = step.leaves(layout)

    def describe(self, game: Game) -> str:
        cards = marked("numbers", table_cards(game, self.numbers)) if self.numbers else ""
        if self.chosen_by != "nobody":
            return tr(
                "<chosen_by>{who:capital}</chosen_by> turns any <count>{n:words}</count> of "
                "{cards}.",
                who=_CHOOSERS[self.chosen_by],
                n=self.count,
                cards=cards or tr("the table cards"),
            )
        if cards:
            return trn(
                "{cards:capital} is turned.", "{cards:capital} are turned.", self.cards, cards=cards
            )
        if any(isinstance(step, TurnBoardCard) and step.numbers for step in game.plan):
            return trn(
                "The <count>next</count> face-down table card is turned.",
                "The next <count>{n:words}</count> face-down table cards are turned.",
                self.count,
            )
        return trn(
            "The <count>next</count> table card is turned.",
            "The next <count>{n:words}</count> table cards are turned.",
            self.count,
        )

    def run(self, dealer: Dealer) -> None:
        if self.chosen_by != "nobody":
            dealer.then(*[ChooseTableCard(turn=self)] * self.count)
            return
        layout, due = dealer.state.game.layout, self._due(_faces(dealer.state))
        for card in due:
            middle, down = dealer.state.middle, dealer.state.group(BOARD)[card - 1]
            (held,) = dealer.expose([down._replace(face="up")])
            dealer.set(middle=put(middle, middle.index(down), held))
            label = layout[held.place].label if held.place < len(layout) else ""
            code, at = "named-cards" if label else "turn-table", (held.place,)
            later = card != due[0]
            dealer.say("turn", code, cards=[held], at=at, group=BOARD, together=later, label=label)
            dealer.came_up([(None, held)])


def _faces(state: State) -> list[bool]:
    return [held.face == "up" for held in state.group(BOARD)]


class ChooseTableCard(Decision):
    turn: TurnBoardCard

    def _chooser(self, state: State) -> int:
        by = self.turn.chosen_by
        if by == "rotating":
            before = sum(isinstance(step, TurnBoardCard) for step in state.game.plan[: state.stage])
            return state.live[before % len(state.live)]
        return (SEATS[by].of(state) if by == "dealer" else betting_order(state, by))[0]

    def questions(self, state: State) -> Sequence[Question]:
        cards = self.turn.open_to(_faces(state))
        moves = tuple(choice_move(f"turn {card}", tr("Card {n}", n=card)) for card in cards)
        prompt = tr("Pick the table card to turn. They are numbered in the order dealt.")
        return [Question(self._chooser(state), TOPIC, prompt, moves)] if len(moves) > 1 else []

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        dealer.then(TurnBoardCard(numbers=(int(move.id.removeprefix("turn ")),)))

    def run(self, dealer: Dealer) -> None:
        if last := self.turn.open_to(_faces(dealer.state)):
            dealer.then(TurnBoardCard(numbers=tuple(last)))
