"""Handing in a set of cards, such as a king and a queen, for new ones."""

from collections.abc import Sequence
from itertools import product

from homegame.blocks.ask_one import AskOne
from homegame.blocks.card_sets import card_set
from homegame.blocks.discarding import discard_face_up
from homegame.blocks.rules.last_call import TAKEN, offers_open, with_last_call
from homegame.cards import in_a_row
from homegame.engine import (
    Answer,
    Dealer,
    Game,
    Move,
    PlayRule,
    Question,
    State,
    Step,
    declare_facts,
    setting,
)
from homegame.engine.dealing import to_each
from homegame.engine.offering import Start
from homegame.engine.outline import CardLayout
from homegame.engine.question_builders import choice_move
from homegame.engine.settings import local_setting
from homegame.engine.topics import Topic, declare_topic
from homegame.errors import GameError
from homegame.language import joined, listed, tr, trn

TRADED = "traded"
MOST_KINDS = 4
TRADES_HELP = "The table makes the trade for you, or you are on your honor to."
TRADE = declare_topic("trade", Topic(verbs=("trade",)))

declare_facts(
    {
        "trade-for": lambda data: trn(
            "{seat} trades {cards} for one card.",
            "{seat} trades {cards} for {n:words} cards.",
            data["gets"],
        ),
        "forced-trade": lambda data: trn(
            "{seat} trades {cards} for one card: nobody may keep {kinds}.",
            "{seat} trades {cards} for {n:words} cards: nobody may keep {kinds}.",
            data["gets"],
        ),
        "pick-trade": tr("{seat} has to pick {kinds} to trade."),
        "disqualified": tr("{seat} is out for not trading {kinds}."),
    }
)


class Trade(PlayRule, name="trade"):
    """A player who holds one of each of some cards hands them in for new ones."""

    at_stake = "chips"
    starts = (Start("changing"),)
    moves_cards = True
    main = "cards"
    cards: str = local_setting("Q K", "The cards that are handed in together, one of each.")
    gets: int = local_setting(1, "How many down cards they are traded for.", most=MOST_KINDS)
    limit: int = local_setting(2, "The most trades by one player in a deal.", least=1, most=10)
    trades: str = setting("forced", TRADES_HELP, choices=("forced", "honor"))

    @property
    def words(self) -> str:
        """The cards that are handed in, in words, such as "a king and a queen"."""
        return listed(kind.a for kind in reversed(card_set(self.cards).kinds))

    def check(self, game: Game) -> None:
        kinds = len(card_set(self.cards).kinds)
        if not max(1, self.gets) <= kinds <= MOST_KINDS:
            raise GameError(
                tr("a trade hands in 1 to {n} cards, and gets back no more.", n=MOST_KINDS)
            )
        if sum(isinstance(rule, Trade) for rule in game.rules) > 1:
            raise GameError(tr("a game can have only one kind of trade."))

    def allows(self, layout: CardLayout) -> CardLayout:
        return layout._replace(losses=1) if not self.gets else layout

    def idle(self, game: Game) -> str:
        cards, most = card_set(self.cards), game.outline.most
        if most.seen < len(cards.kinds):
            return tr("nobody ever sees {cards} in their own hand", cards=self.words)
        return cards.why_absent(game, each=True)

    def describe(self, game: Game) -> str:
        trade = trn(
            "Whoever holds <cards>{cards}</cards> trades that for <gets>one card</gets>.",
            "Whoever holds <cards>{cards}</cards> trades that for <gets>{n:words} cards</gets>.",
            self.gets,
            cards=self.words,
        )
        limit = trn(
            "A player trades at most <limit>once</limit> a hand.",
            "A player trades at most <limit>{n:words} times</limit> a hand.",
            self.limit,
        )
        honor = tr("You have to do it yourself: a trade still unmade at the showdown puts you out.")
        return joined([trade, limit, honor if self.trades == "honor" else ""])

    def plan(self, steps: Sequence[Step]) -> Sequence[Step]:
        if self.trades == "forced":
            return steps
        return with_last_call((*steps[:-1], Disqualify(rule=self), steps[-1]))

    def moves(self, state: State, seat: int) -> tuple[Move, ...]:
        """The distinct sets that a seat could hand in, the one held longest first."""
        if state.marked(TRADED, seat) >= self.limit:
            return ()
        held = dict.fromkeys(held.card for held in state.visible(seat, seat))
        kinds = reversed(card_set(self.cards).kinds)
        return tuple(
            choice_move(
                f"trade {' '.join(map(str, cards))}",
                tr("Trade {cards}", cards=in_a_row(cards)),
                cards=cards,
            )
            for cards in product(*([c for c in held if c in kind.cards] for kind in kinds))
            if len(set(cards)) == len(cards)
        )

    def question(self, state: State, seat: int) -> Question | None:
        if not (moves := self.moves(state, seat)):
            return None
        prompt = tr("Pick {cards} to trade.", cards=self.words)
        if self.trades == "honor":
            prompt = tr("Trade {cards}, or be out at the showdown.", cards=self.words)
        barred = tr("a trade is {cards} from your hand", cards=self.words)
        return Question(seat, TRADE, prompt, moves, {"trade": barred})

    def interrupt(self, state: State) -> Step | None:
        for seat in state.live if self.trades == "forced" else ():
            if self.moves(state, seat):
                return ForcedTrade(rule=self, seat=seat)
        return None

    def offer(self, state: State, seat: int) -> Question | None:
        if self.trades == "forced" or not offers_open(state):
            return None
        question = self.question(state, seat)
        return question and question._replace(required=True)

    def accepted(self, dealer: Dealer, seat: int, move: Move) -> None:
        dealer.mark(TAKEN, seat)
        self.trade(dealer, seat, move)

    def trade(self, dealer: Dealer, seat: int, move: Move) -> None:
        offered, forced = dealer.state.offered(seat), self.trades == "forced"
        at = [offered.index(card) for card in move.cards]
        code = "forced-trade" if forced else "trade-for"
        discard_face_up(dealer, seat, at, code, tells=forced, gets=self.gets, kinds=self.words)
        dealer.mark(TRADED, seat)
        dealer.then(to_each([seat] * self.gets))


class ForcedTrade(Step):
    rule: Trade
    seat: int

    def run(self, dealer: Dealer) -> None:
        moves = self.rule.moves(dealer.state, self.seat)
        if len(moves) > 1:
            dealer.say("say", "pick-trade", self.seat, tells=True, kinds=self.rule.words)
            dealer.then(ChooseTrade(rule=self.rule, seat=self.seat))
        elif moves:
            self.rule.trade(dealer, self.seat, moves[0])


class ChooseTrade(AskOne):
    rule: Trade

    def ask(self, state: State) -> Question | None:
        return self.rule.question(state, self.seat)

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        self.rule.trade(dealer, seat, move)


class Disqualify(Step):
    rule: Trade

    def run(self, dealer: Dealer) -> None:
        state = dealer.state
        caught = [seat for seat in state.live if self.rule.moves(state, seat)]
        for seat in caught if len(caught) < len(state.live) else ():
            dealer.say("show", "show", seat, cards=dealer.show(seat), tells=True)
        if caught:
            dealer.knock_out(caught, "disqualified", kinds=self.rule.words)
