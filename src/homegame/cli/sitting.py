"""Hands against bots, one after another, for `homegame play`."""

import random
import time
from collections.abc import Iterable
from itertools import count, islice
from pathlib import Path

from homegame.cli.common import Style, bots_answer
from homegame.cli.terminal import console, say
from homegame.cli.typed_moves import ask, read_line
from homegame.engine import Answer, Dealt, Fact, Game, State, advance, deal_at_random, start, tell
from homegame.engine.series import least_chips
from homegame.records import export_script
from homegame.records.fields import folded, tidy
from homegame.records.story import hand_lines, joined, signed
from homegame.simulation.playing import check_players

BOT_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jun")
PAUSE = 0.4
"""Seconds after a bot's move, so that it can be followed."""


class Sitting:
    def __init__(
        self, game: Game, name: str, players: int, stack: int, style: Style, seed: int | None
    ) -> None:
        check_players(game, players)
        self.game, self.stack, self.style = game, stack, style
        self.me = tidy(name)[:40] or "Player"
        others = [bot for bot in BOT_NAMES if folded(bot) != folded(self.me)]
        seats = players + game.options["dealer_out"]
        self.names = [self.me, *others[: seats - 1]]
        """In turn for the next hand, the dealer last."""
        self.stacks = dict.fromkeys(self.names, stack)
        self.bought = stack
        self.deck_rng = random.SystemRandom() if seed is None else random.Random(seed)
        self.bot_rng = random.Random(None if seed is None else f"bots {seed}")

    def play(self, hands: int | None) -> None:
        say(self.game.name, "bold")
        for paragraph in self.game.explain():
            say(paragraph)
        say("Type your moves. `help` lists them and `quit` leaves.", "dim")
        try:
            for number in islice(count(1), hands):
                say(f"\nHand {number}. {self.names[-1]} deals.", "bold")
                state, replies = self._hand()
                self.stacks = dict(zip(state.names, state.stacks, strict=True))
                self.names.append(self.names.pop(0))
                if number != hands:
                    self._between_hands(state, replies)
        except (EOFError, KeyboardInterrupt):
            say()
        chips = self.stacks[self.me]
        say(f"You leave with {chips} ({signed(chips - self.bought, 1)}).", "bold")

    def _hand(self) -> tuple[State, list[Answer | Dealt]]:
        for name in [name for name in self.names if self.stacks[name] < least_chips(self.game)]:
            say(f"{name} buys {self.stack} more chips.")
            self.stacks[name] += self.stack
            self.bought += self.stack * (name == self.me)
        seat = self.names.index(self.me)
        bots = set(range(len(self.names))) - {seat}
        state, facts = start(self.game, self.names, [self.stacks[name] for name in self.names])
        untold, replies = list(facts), list[Answer | Dealt]()
        while not state.result:
            if state.deal:
                replies.append(deal_at_random(state.deal, self.deck_rng))
            else:
                self._tell(untold, state, seat)
                untold = []
                answer = bots_answer(state, bots, self.bot_rng, self.style)
                if answer and console().is_terminal:
                    time.sleep(PAUSE)
                replies.append(answer or ask(state, seat))
            state, facts = advance(state, replies[-1])
            untold += facts
        self._tell(untold, state, seat)
        stacks = zip(state.names, state.stacks, state.net, strict=True)
        say(", ".join(f"{name} {chips} ({signed(net, 1)})" for name, chips, net in stacks), "bold")
        return state, replies

    def _tell(self, facts: Iterable[Fact], state: State, seat: int) -> None:
        for fact in joined(list(facts)):
            for told in tell([fact], state.names, seat):
                say(told["text"], "yellow" if fact.kind in ("wild", "win") else "")
            if fact.seat is not None and fact.code == "showdown":
                for line in hand_lines(state, fact.seat):
                    say(line)

    def _between_hands(self, state: State, replies: list[Answer | Dealt]) -> None:
        while line := read_line("Enter for the next hand, `save FILE` to keep this one, or `quit`"):
            word, _, path = line.partition(" ")
            if word.lower() != "save" or not path.strip():
                continue
            seat = state.names.index(self.me)
            script = export_script(self.game, state.names, state.brought, (), replies, seat)
            try:
                with Path(path.strip(" \"'")).expanduser().open("x", encoding="utf-8") as file:
                    file.write(script)
            except (OSError, ValueError, RuntimeError) as error:
                say(f"It was not saved: {error}", "red")
            else:
                say(f"Saved. `homegame replay {path}` tells it again.")
