"""A hand that today's rules play otherwise, written as it was played: from its facts and replies.

The file says so, and keeps the stored result, so a replay shows where the rules now differ.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import tomli_w

from homegame.blocks.effects import CHOOSE
from homegame.engine import Answer, Dealt, Fact, Game, State, sees
from homegame.records.fields import TABLE, distinct_names
from homegame.records.past.following import Followed, Follower
from homegame.records.past.replayer import table_after
from homegame.records.phh.export import hand_fields, player_labels
from homegame.records.replay import knocked_out, privately_best
from homegame.records.scripts.actions import BEST, OUT
from homegame.records.scripts.export import between_deals

DIFFERS = "This hand was played under earlier rules, and today's play it otherwise."
UNSEEN = "??"
_PHH_VERBS = {"bring-in": "pb", "check": "cc", "call": "cc", "fold": "f", "stand-pat": "sd"}
_MOVES_CARDS = ("discard", "pass", "take", "turn")


class StoredTurn(NamedTuple):
    replies: Sequence[Answer | Dealt]
    facts: Sequence[Fact]


class Transcript:
    """One viewer's copy. `seat` is `None` for a spectator."""

    def __init__(self, table: State, turns: Sequence[StoredTurn], seat: int | None) -> None:
        self._table, self._turns = table, turns
        self._names = distinct_names(table.names)
        self._facts = [(at, fact) for at, turn in enumerate(turns) for fact in turn.facts]
        self._last = table_after(table, (fact for _, fact in self._facts))
        self._named: list[list[Followed]] = []
        """For each fact, the cards that it names."""
        self._hands: list[dict[int | None, list[Followed]]] = []
        """For each fact, who held what just before it."""
        self._last_seen: dict[Followed, int] = {}
        """The index of the last fact in which the viewer saw each card."""
        self._traded: dict[Followed, str] = {}
        follower = Follower()
        for index, (_, fact) in enumerate(self._facts):
            self._hands.append({owner: [*cards] for owner, cards in follower.places.items()})
            self._named.append(named := follower.take(fact, [card for card, _ in fact.cards]))
            audiences = zip(named, fact.cards, strict=True)
            self._last_seen |= {it: index for it, (_, by) in audiences if sees(by, seat)}

    def _text(self, dealt: Followed) -> str:
        return str(dealt.card) if dealt in self._last_seen else UNSEEN

    def _cards(self, index: int) -> list[str]:
        return [self._text(dealt) for dealt in self._named[index]]

    def _picked(self, seat: int, index: int, *, kept: bool) -> list[str]:
        """The cards of a fact, which `seat` picked, without telling where a lost card went.

        As in `LostCards`, those of the hand that the viewer never saw again trade places.
        """
        picked, hand = list(self._named[index]), self._hands[index].get(seat, [])
        for at, dealt in enumerate(picked if kept else ()):
            # A discard is taken to be the first of two twins, so the one that is kept is the last.
            spare = [twin for twin in hand if twin.card == dealt.card and twin not in picked]
            picked[at] = spare[-1] if spare else dealt
        rest = [dealt for dealt in hand if dealt not in picked]
        lost = [dealt for dealt in (*picked, *rest) if self._last_seen.get(dealt, -1) < index]
        texts = [self._traded.get(dealt, self._text(dealt)) for dealt in lost]
        texts.sort(key=lambda text: (text != UNSEEN, text))
        self._traded.update(zip(lost, texts, strict=True))
        return [self._traded.get(dealt, self._text(dealt)) for dealt in picked]

    def script(self, *, voided: bool) -> str:
        table, names = self._table, self._names
        lists: dict[str, list[str]] = {}
        for index, (_, fact) in enumerate(self._facts):
            if fact.kind == "deal":
                to = TABLE if fact.seat is None else names[fact.seat]
                lists.setdefault(to, []).extend(self._cards(index))
        replies = (reply for turn in self._turns for reply in turn.replies)
        pauses = (reply for reply in replies if isinstance(reply, Dealt) and not reply.cards)
        entries = (between_deals(deal, reply, names) for deal, reply in enumerate(pauses, 1))
        between = [entry for entry in entries if len(entry) > 1]
        net = [0] * len(names) if voided else self._last.net
        hides_cards = any(UNSEEN in cards for cards in lists.values())
        script = {
            "about": DIFFERS,
            "players": names,
            "stacks": [chips * (seat in table.live) for seat, chips in enumerate(table.stacks)],
            **({"voided": True} if voided else {}),
            # Only the rules could say which moves were forced, and so need no line.
            "every_move": True,
            **({"exact": True} if hides_cards else {}),
            "actions": list(self._actions(exact=hides_cards)),
            **({"between_deals": between} if between else {}),
            "cards": {name: " ".join(cards) for name, cards in lists.items()},
            "expect": {"net": dict(zip(names, net, strict=True))},
            "game": dict(table.game.spec),
        }
        return tomli_w.dumps(script, indent=2)

    def _actions(self, *, exact: bool) -> Iterator[str]:
        for at, turn in enumerate(self._turns):
            answer = turn.replies[0] if turn.replies else None
            # A last call that nobody takes up has no line.
            if isinstance(answer, Answer) and answer.move != "done":
                seat = int(answer.question.partition(".")[0])
                yield " ".join([self._names[seat], *self._words(at, seat, answer)])
            for fact in turn.facts if exact else ():
                yield from (f"{self._names[seat]} {OUT}" for seat in knocked_out([fact]))
                yield from (f"{self._names[seat]} {BEST}" for seat in privately_best([fact]))

    def _words(self, turn: int, seat: int, answer: Answer) -> list[str]:
        verb, _, target = answer.move.partition(" ")
        if not answer.picks and verb == CHOOSE and target.isdigit():
            return [verb, self._names[int(target)]]
        if not answer.picks:
            return [answer.move] if answer.amount is None else [answer.move, str(answer.amount)]
        first = next(index for index, (at, _) in enumerate(self._facts) if at >= turn)
        later = [(index, fact) for index, (_, fact) in enumerate(self._facts) if index >= first]
        moved = (index for index, fact in later if fact.kind in _MOVES_CARDS and fact.cards)
        index = first if later[0][1].code == "sealed" else next(moved, first)
        cards = self._picked(seat, index, kept=verb == "keep")
        return [verb, *cards, *([self._names[int(target)]] if target.isdigit() else [])]

    def phh(self, game: Game) -> str:
        hand = hand_fields(game, self._table, self._last, self._phh_actions())
        return f"# {DIFFERS}\n{tomli_w.dumps(hand, indent=2)}"

    def _phh_actions(self) -> Iterator[str]:
        players = player_labels(self._table)
        showed = set()
        for index, (_, fact) in enumerate(self._facts):
            cards = "".join(self._cards(index))
            player = "" if fact.seat is None else players[fact.seat]
            if fact.kind == "deal":
                yield f"d dh {player} {cards}" if player else f"d db {cards}"
            elif fact.kind in ("bet", "raise"):
                yield f"{player} cbr {fact.data['level']}"
            elif fact.kind == "discard":
                yield f"{player} sd {cards}"
            elif fact.code in _PHH_VERBS:
                yield f"{player} {_PHH_VERBS[fact.code]}"
            elif fact.code in ("showdown", "reveal", "muck") and player not in showed:
                showed.add(player)
                yield f"{player} sm {cards}".strip()
