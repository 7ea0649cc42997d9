"""Up cards that a player may refuse, and that then lie there for the others."""

from dataclasses import replace

from homegame.blocks.steps.lot import LOT, TAKE, hand_over, pick_from_lot
from homegame.blocks.steps.offers import Offer, OfferTurn
from homegame.blocks.wording import cards_words, with_notes
from homegame.engine import Answer, Dealer, Game, Move, Question, State, declare_facts
from homegame.engine.dealing import can_deal, to_each, to_middle
from homegame.engine.offering import Start
from homegame.engine.question_builders import choice_move
from homegame.engine.settings import local_setting
from homegame.language import tr

declare_facts({"refuses": tr("{seat} refuses it.")})


class TakeOrRefuse(Offer, name="take-or-refuse"):
    """In turn, each player takes a refused card, or is shown new ones until they take one."""

    starts = (Start("dealing"),)
    main = "refusals"
    moves_only = "cards"
    title = tr("Take or refuse")
    refusals: int = local_setting(2, "How many cards a player may refuse.", least=1, most=4)

    def describe(self, game: Game) -> str:
        return tr(
            "In turn, each player takes an up card: any that lies refused, or else one shown from "
            "the deck. They may refuse <refusals>{cards}</refusals>, but have to take the next, "
            "and cannot go back. Refused cards are discarded after the round.",
            cards=cards_words(self.refusals),
        )

    def serve(self, dealer: Dealer, waiting: tuple[int, ...]) -> None:
        dealer.then(TakeOrAsk(offer=self, seat=waiting[0], later=waiting[1:], left=self.refusals))


class TakeOrAsk(OfferTurn):
    left: int
    """How many more cards the deck will show."""
    shown: bool = False
    """The last card on offer was just shown, and is the only one that may be taken."""

    def ask(self, state: State) -> Question | None:
        if not (lot := state.group(LOT)):
            return None
        prompt: str = tr("Take a refused card, or ask the deck.")
        decline, take, card = tr("Ask the deck"), pick_from_lot(state), lot[-1].card
        if self.shown:
            last = {tr("You would have to take the next."): not self.left}
            prompt = with_notes(tr("Do you want the {card}?", card=card.pretty), last)
            decline, label = tr("Refuse it"), tr("Take the {card}", card=card.pretty)
            take = choice_move(f"take {card}", label, cards=(card,))
        moves = (choice_move("decline", decline), take) if can_deal(state) else (take,)
        return Question(self.seat, TAKE, prompt, moves)

    def answered(self, dealer: Dealer, seat: int, move: Move, answer: Answer) -> None:
        if move.id == "decline":
            dealer.say("say", "refuses" if self.shown else "asks-the-deck", seat)
            self.run(dealer)
        else:
            self.end(dealer)
            hand_over(dealer, answer.picks[0] if answer.picks else -1, seat)

    def run(self, dealer: Dealer) -> None:
        """Show the deck's next card or, with no refusal left, deal it."""
        gets_one = self.seat in dealer.state.live and can_deal(dealer.state)
        if gets_one and self.left:
            dealer.then(to_middle(LOT, up=1), replace(self, left=self.left - 1, shown=True))
            return
        self.end(dealer)
        if gets_one:
            dealer.then(to_each([self.seat], "up"))
