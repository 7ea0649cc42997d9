"""The three kinds of bot."""

from random import Random
from typing import Literal, get_args

from homegame.bots.smart import smart_answer
from homegame.engine import Answer, Question, State
from homegame.engine.words import listed
from homegame.errors import GameError
from homegame.odds.policy import play_out

Style = Literal["smart", "call", "random"]
STYLES: tuple[Style, ...] = get_args(Style)


def style_named(name: str) -> Style:
    for style in STYLES:
        if style == name.strip().lower():
            return style
    raise GameError(f"Bots are {listed(STYLES, 'or')}, not {name[:40]!r}.")


def choose(state: State, seat: int, rng: Random, style: Style = "smart") -> Answer | None:
    """The seat's next answer; `None` if it has no question, or leaves a standing offer alone."""
    answerer = _ANSWERERS[style_named(style)]
    # Offers come first, since answering the question proper may close them.
    for question in reversed(state.questions):
        if question.seat == seat and (answer := answerer(state, question, rng)):
            return answer
    return None


def _calling(state: State, question: Question, rng: Random) -> Answer | None:
    return play_out(state, question)


def _at_random(state: State, question: Question, rng: Random) -> Answer | None:
    """Any legal answer, short of giving up a hand that costs nothing to keep."""
    if question.standing and rng.random() < 0.5:
        return None
    free = question.moves[0].id in ("check", "reveal")
    move = rng.choice([m for m in question.moves if not (free and m.id in ("fold", "muck"))])
    if move.kind == "amount":
        return question.answer(move, rng.randint(move.least, move.most))
    picks = rng.sample(move.free, rng.choice(move.counts)) if move.counts else ()
    return Answer(question.id, move.id, None, tuple(picks))


_ANSWERERS = {"smart": smart_answer, "call": _calling, "random": _at_random}
