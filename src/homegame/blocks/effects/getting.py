"""Effects that hand something out for nothing: a card, a wild rank, another player's cards."""

from collections.abc import Mapping, Sequence

from homegame.blocks.discarding import replace_cards
from homegame.blocks.effects import MOST_REDEALS, Cause, Effect, PlayerEffect
from homegame.blocks.effects.reasons import Data, with_reason
from homegame.blocks.moving_cards import hand_on
from homegame.blocks.rules.named_wilds import NAMED_RANK, EarnedRanks, TurnedRank, TurnWildCard
from homegame.engine import (
    BOARD,
    Dealer,
    Dealing,
    Drop,
    Game,
    Rule,
    State,
    cards_owed,
    declare_facts,
)
from homegame.engine.dealing import How, to_each, to_middle
from homegame.engine.outline import MOST_HELD, MOST_ON_TABLE, CardLayout
from homegame.engine.settings import local_setting
from homegame.errors import GameError
from homegame.language import Message, joined, marked, tr

EXTRA_CARDS: Mapping[str, How] = {"down-card": "down", "up-card": "up", "unseen-card": "blind"}
GETS = {
    "down-card": tr("an extra down card"),
    "up-card": tr("an extra up card"),
    "unseen-card": tr("an extra card that nobody sees"),
    "replacement": tr("a new card in its place"),
    "wild-rank": tr("the use of its rank as wild"),
    "table-card": tr("one more card face up on the table"),
    "new-deal": tr("a new deal for everyone still in"),
    "wild-card": tr("a card turned from the deck"),
    "folded-cards": tr("the folded cards"),
}
_IN_SHORT = {
    "replacement": tr("a new card"),
    "wild-rank": tr("a wild rank"),
    "table-card": tr("a table card"),
    "new-deal": tr("a new deal"),
    "folded-cards": tr("more cards"),
    "wild-card": tr("a new wild card"),
}


def what_is_got(data: Data) -> str:
    return _IN_SHORT.get(data["get"]) or tr("an extra card")


_gives = with_reason(tr("{seat} gets {what}."), tr("{seat} gets {what} {because}."))
declare_facts(
    {
        "rule-gives": lambda data: _gives(data).fill(what=what_is_got(data)),
        "table-card-goes": tr("The table's {cards} is replaced."),
    }
)


class Getting(PlayerEffect):
    """An effect by which players get something, for a price or not."""

    get: str = local_setting("down-card", "What they get.", choices=tuple(GETS))
    skipped: str = ""
    """The cards that are passed over when a wild card is turned."""

    def __post_init__(self) -> None:
        if self.get == "new-deal" and self.word != "offer":
            raise GameError(
                'a new deal can only be offered. For a certain one, then = "redeal".',
                tr("a new deal can only be offered. For a certain one, choose a re-deal."),
            )

    @property
    def gets(self) -> str:
        return self.get

    @property
    def needs_the_card(self) -> bool:
        return self.get in ("replacement", "wild-rank")

    def widen(self, layout: CardLayout) -> CardLayout:
        if how := EXTRA_CARDS.get(self.get):
            return layout.plus(**{how: 1})
        if self.get == "folded-cards":
            was = layout.passed_on()
            more = was.plus(down=was.down, blind=was.blind, up=was.up)
            return more.holding(min(2 * was.hand, MOST_HELD))
        return layout._replace(extra=1) if self.get == "table-card" else layout

    def rules(self) -> Sequence[Rule]:
        if self.get == "wild-card":
            return (TurnedRank(skipped=self.skipped),)
        return (EarnedRanks(),) if self.get == "wild-rank" else ()

    def with_what_is_got(self, sentence: Message) -> str:
        """`sentence` with the thing that is got in its blank `what`, and any note on that."""
        what = marked("get", GETS[self.get])
        if self.get in (*EXTRA_CARDS, "table-card"):
            what = tr("{card} (if the deck can spare it)", card=what)
        wild = tr("Its rank is wild until the next is turned.") if self.get == "wild-card" else ""
        return joined([sentence.fill(what=what), wild])

    def can_hand_out(self, state: State, seat: int, cause: Cause) -> bool:
        if self.needs_the_card:
            return bool(self.cards_at(state, seat, cause))
        if self.get == "folded-cards" and cause.seat is not None:
            return 0 < len(state.hands[cause.seat]) <= MOST_HELD - len(state.hands[seat])
        if self.get == "new-deal":
            return state.redeals < MOST_REDEALS
        if self.get == "wild-card":
            return True
        if self.get == "table-card":
            return len(state.group(BOARD)) < MOST_ON_TABLE and _has_spare_card(state)
        return len(state.hands[seat]) < MOST_HELD and _has_spare_card(state)

    def hand_out(self, dealer: Dealer, seat: int, cause: Cause) -> None:
        if not self.can_hand_out(dealer.state, seat, cause):
            return
        if self.get == "table-card":
            dealer.then(to_middle(BOARD, up=1))
        elif self.get == "new-deal":
            dealer.redeal(ante=False, meld=False)
        elif self.get == "wild-card":
            dealer.then(TurnWildCard(skipped=self.skipped))
        elif self.get == "folded-cards" and cause.seat is not None:
            hand_on(dealer, [(cause.seat, seat, range(len(dealer.state.hands[cause.seat])))])
        elif self.get == "wild-rank":
            for held in cause.cards:
                dealer.mark(NAMED_RANK.format(held.card.rank), seat)
        elif self.get == "replacement":
            replace_cards(dealer, seat, self.cards_at(dealer.state, seat, cause), "same")
        else:
            dealer.then(to_each([seat], EXTRA_CARDS[self.get]))


def _has_spare_card(state: State) -> bool:
    return len(state.deck) > cards_owed(state)


class Get(Getting, words="get"):
    """They get something for nothing."""

    title = tr("Extra card")

    @property
    def for_the_table(self) -> bool:
        return self.get in ("table-card", "wild-card")

    def describe(self, game: Game, player: str) -> str:
        if self.get == "wild-card":
            return self.with_what_is_got(tr("<get>a card is turned from the deck</get>."))
        if self.for_the_table:
            return self.with_what_is_got(tr("there is {what}."))
        return self.with_what_is_got(
            tr("{who} <then>gets</then> {what}.", who=self.subject(player))
        )

    def bring_about(self, dealer: Dealer, cause: Cause) -> None:
        if self.for_the_table:
            self.hand_out(dealer, dealer.state.live[0], cause)
        else:
            super().bring_about(dealer, cause)

    def act(self, dealer: Dealer, seat: int, cause: Cause) -> None:
        if seat in dealer.state.live and self.can_hand_out(dealer.state, seat, cause):
            dealer.say("say", "rule-gives", seat, forced=True, get=self.get, **cause.data)
            self.hand_out(dealer, seat, cause)


class ReplaceTableCard(Effect):
    """A table card is replaced from the deck. It is `get = "replacement"` for a table card."""

    gets = "replacement"

    def describe(self, game: Game, player: str) -> str:
        return tr("it is <get>replaced from the deck</get>.")

    def bring_about(self, dealer: Dealer, cause: Cause) -> None:
        (held,), middle = cause.cards, dealer.state.middle
        if held in middle and _has_spare_card(dealer.state):
            dealer.set(middle=tuple(other for other in middle if other != held))
            dealer.discard([held])
            dealer.say("discard", "table-card-goes", cards=[held], group=BOARD, forced=True)
            dealer.then(Dealing(drops=(Drop(None, "up", BOARD, held.place),)))
