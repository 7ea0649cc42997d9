"""Wild ranks that an effect names: by a card turned from the deck, or for whoever earned one."""

from homegame.blocks.card_sets import card_set
from homegame.cards import RANKS
from homegame.engine import Cards, Dealer, Rule, State, Step, Wild
from homegame.engine.dealing import can_deal, to_middle
from homegame.engine.wording import declare_groups
from homegame.language import tr

TURNED = "Wild card"
declare_groups({TURNED: tr("Wild card")})
NAMED_RANK = "wild rank {}"


class TurnWildCard(Step):
    skipped: str
    again: bool = False

    def run(self, dealer: Dealer) -> None:
        state = dealer.state
        turned = state.group(TURNED)[-1:]
        due = not self.again or (turned and turned[0].card in card_set(self.skipped).cards)
        if due and can_deal(state):
            again = TurnWildCard(skipped=self.skipped, again=True)
            dealer.then(to_middle(TURNED, up=1), again)


class TurnedRank(Rule):
    """The rank of the latest card turned is wild."""

    needs_history = True
    skipped: str

    def wild(self, state: State, seat: int | None, cards: Cards) -> Wild:
        skipped = card_set(self.skipped).cards
        for held in reversed(state.middle):
            if held.label == TURNED and held.card not in skipped and held.card.rank:
                why = tr("the {card} was turned", card=held.card.pretty)
                return Wild(why, frozenset((held.card.rank,)))
        return Wild(tr("until a wild card is turned"))


class EarnedRanks(Rule):
    """The ranks that a player has earned are wild for them."""

    personal = True
    needs_history = True

    def wild(self, state: State, seat: int | None, cards: Cards) -> Wild | None:
        if seat is None:
            return None
        ranks = frozenset(rank for rank in RANKS if state.marked(NAMED_RANK.format(rank), seat))
        return Wild(tr("gained in this hand"), ranks) if ranks else None
