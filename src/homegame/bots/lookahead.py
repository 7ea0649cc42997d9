"""For a question that bots know nothing about: try its answers in the real engine, and see."""

from itertools import combinations, islice
from math import sqrt
from random import Random
from statistics import fmean, stdev

from homegame.engine import Answer, Move, Question, State, advance, imagine
from homegame.errors import IllegalMoveError
from homegame.odds.playout import Script, play_to_end

MOST_OPTIONS = 8
WORK_PER_PLAY = 2
FEWEST_PLAYS = 16
SURE = 1.0
"""By how many standard errors an answer has to beat the safe one."""


def look_ahead(world: State, question: Question, rng: Random, work: float) -> Answer | None:
    """The answer that wins most when everyone then calls; the safe one unless it clearly loses."""
    safe = None if question.standing else question.safe_answer
    answers = dict.fromkeys(answer for move in question.moves for answer in _some(question, move))
    others = [answer for answer in answers if answer != safe]
    if len(others) >= MOST_OPTIONS:
        others = rng.sample(others, MOST_OPTIONS - 1)
    if not others:
        return safe
    gains: dict[Answer, list[int]] = {answer: [] for answer in others}
    for _ in range(max(FEWEST_PLAYS, int(work / WORK_PER_PLAY / (1 + len(others))))):
        state, seed = imagine(world, question.seat, rng), rng.getrandbits(32)
        try:
            base = _chips(state, question.seat, safe, seed)
            chips = [_chips(state, question.seat, answer, seed) for answer in others]
        except IllegalMoveError:
            # What is asked may hang on hidden cards, so that this world asks something else.
            continue
        for answer, ended_with in zip(others, chips, strict=True):
            gains[answer].append(ended_with - base)
    best = max(others, key=lambda answer: _at_least(gains[answer]))
    return best if _at_least(gains[best]) > 0 else safe


def _some(question: Question, move: Move) -> list[Answer]:
    if move.kind == "amount":
        return [
            question.answer(move, n) for n in (move.least, (move.least + move.most) // 2, move.most)
        ]
    picks = (islice(combinations(move.free, count), MOST_OPTIONS) for count in move.counts or (0,))
    return [Answer(question.id, move.id, None, some) for each in picks for some in each]


def _chips(state: State, seat: int, answer: Answer | None, seed: int) -> int:
    if answer:
        state, _ = advance(state, answer)
    end = play_to_end(state, Script({}, Random(seed)), set())
    assert end
    return end.stacks[seat]


def _at_least(gains: list[int]) -> float:
    return fmean(gains) - SURE * stdev(gains) / sqrt(len(gains)) if len(gains) > 1 else 0.0
