"""What a bot can work out for a block that weighs its own question."""

from collections.abc import Mapping, Sequence
from math import prod
from random import Random

from homegame.bots.betting import pot_to_come
from homegame.bots.habits import Habits, stay_rate, with_hand
from homegame.bots.reactions import BLUFFS
from homegame.cards import Card
from homegame.engine import EVERYONE, Held, State
from homegame.engine.state import put
from homegame.odds.endings import ending_shares, sketched_shares


class BotAdviser:
    """A bot's estimates at one decision, as `engine.topics.Adviser` describes them to blocks.

    `habits` is `None` for a bot that does not keep track of how its rivals play.
    """

    def __init__(
        self,
        world: State,
        seat: int,
        rng: Random,
        plays: int,
        trials: int,
        habits: Mapping[int, Habits] | None,
    ) -> None:
        self.world, self.seat, self.rng, self.habits = world, seat, rng, habits
        self.plays, self.trials, self.seed = plays, trials, rng.getrandbits(32)
        self.compared: tuple[float, float] | None = None
        """The chance that it last found, and the one that was needed."""

    def wins_more_often_than(self, line: float) -> bool:
        chance = float(ending_shares(self.world, self.seat, {}, self.trials, self.rng).mean())
        self.compared = chance, line
        return chance > line

    def share_holding(self, card: Card | None) -> float:
        world, seat = self.world, self.seat
        if card:
            held = Held(card, len(world.seen), "up", EVERYONE, world.received[seat])
            world = world._replace(
                hands=put(world.hands, seat, (*world.hands[seat], held)),
                received=put(world.received, seat, held.place + 1),
                came_up=(*world.came_up, held),
                seen=(*world.seen, EVERYONE),
            )
        shares = sketched_shares(world, world, seat, {}, self.trials, self.seed)
        return 0.0 if shares is None else float(shares.mean())

    def pot_to_come(self) -> float:
        return pot_to_come(self.world)

    def line_against_rivals(self, prize: int, loss: int) -> float | None:
        if self.habits is None:
            return None
        world, habits = self.world, self.habits
        rivals = (with_hand(habits.get(it, {}), world, it) for it in world.live if it != self.seat)
        stays = [stay_rate(own, len(world.live)) for own in rivals]
        chances = (part / 50 for part in range(51))
        return next((it - 0.01 for it in chances if _gain(it, stays, prize, loss) > 0), 1.0)


def _gain(best: float, stays: Sequence[float], prize: int, loss: int) -> float:
    """What staying gains over dropping, for a hand that is the best of all with chance `best`.

    Each rival stays with their better hands, at their rate in `stays`. What losers pay is played
    for again, so an equal part of it is the seat's.
    """
    beaten = 1 - best ** (1 / len(stays))
    wins = prod(1 - (1 - BLUFFS) * min(rate, beaten) - BLUFFS * rate * beaten for rate in stays)
    alone = prod(1 - rate for rate in stays)
    carried = (loss * (1 - alone) - prize * alone) / (len(stays) + 1)
    return float(wins * prize - (1 - wins) * loss + carried)
