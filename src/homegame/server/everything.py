"""One zip of plain files, with all of a group that one viewer may see.

It is sent while it is made, so no proxy gives up on it. Its hands are written by worker processes,
a few at a time and in turn with others' jobs, so no table waits for it.
"""

import asyncio
import json
import zipfile
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from functools import cached_property

from pydantic_core import to_jsonable_python

from homegame.group import Feed, Scene
from homegame.group.money import season_files, seasons
from homegame.group.money.debts import with_ticks
from homegame.group.money.standings import add_up, standings
from homegame.group.money.wallets import own_details
from homegame.group.people.renaming import renamed_summary
from homegame.group.views import own_hands
from homegame.group.views.hand_files import EXPORTS, HandFiles, hand_files
from homegame.group.views.story import tell_story
from homegame.language import Language, in_language, joined, tr, trc
from homegame.server import marks
from homegame.server.dependencies import TableRequest
from homegame.session.ledger import as_csv, ledger_csv, settle_up
from homegame.session.ledger_types import Ledger
from homegame.table.state import Json

File = tuple[str, str]
"""A name and its text."""

_ABOUT = tr(
    "All of {group} that you can see, as plain files. Nobody else's hidden cards are in them.\n\n"
    "results.csv and standings.csv cover all nights. hands.csv lists every hand.\n"
    "nights/ has each night's story, its ledger, and the log of its hands.\n"
    "scripts/ has each hand as a file that `homegame replay` reads.\n"
    "seasons/ has each season's standings, and games/ the house games.\n"
    "group.json has the people, the rules and the latest chat.\n"
)
_ABOUT_OWN = tr(
    'Files that start with "my-" are your own: your payment details, and in each night your '
    "hands for other programs."
)
_HAND_HEADINGS = [
    *(trc("CSV", "hand"), trc("CSV", "night"), trc("CSV", "time"), trc("CSV", "game")),
    *(trc("CSV", "pot"), trc("CSV", "result"), trc("CSV", "starred")),
]
_AT_ONCE, _JOBS_AHEAD = 40, 4
"""So many hands are one job, and so many jobs are handed out before the first is waited for."""


class _Outgoing:
    """Holds what has not been sent. As it tells no position, `zipfile` never goes back in it."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, data: bytes) -> int:
        self._parts.append(data)
        return len(data)

    def take(self) -> bytes:
        parts, self._parts = self._parts, []
        return b"".join(parts)

    def flush(self) -> None: ...

    def close(self) -> None: ...


class Everything:
    """File names are made from numbers and ids, so no name that someone typed is in a path."""

    def __init__(self, at: TableRequest, language: Language) -> None:
        self._house, self._past, self._language = at.house, at.past, language
        self._group, self._actor, self._me = at.group, at.actor, at.person
        self._out = _Outgoing()
        self._archive = zipfile.ZipFile(self._out, "w")

    async def zipped(self) -> AsyncIterator[bytes]:
        run = self._house.packing.run
        for part in self._about, self._seasons, self._list_of_hands:
            yield await run(self._add, part())
        own = await run(self._past.own_ledgers)
        for ledger in *own, self._group.ledger():
            yield await run(self._add, self._night(ledger, own))
        for ledger in await run(self._past.nights_with_hands):
            if parts := await self._written_hands(ledger):
                yield await run(self._add, _joined_up(ledger["night"], parts))
        self._archive.close()
        yield self._out.take()

    @cached_property
    def _hands(self) -> dict[int, list[Json]]:
        """The summaries, by night."""
        hands = defaultdict(list)
        for summary in self._past.finished_hands(None):
            hands[summary["night"]].append(summary)
        return dict(hands)

    def _add(self, files: Iterable[File]) -> bytes:
        """The next bytes of the zip."""
        for name, text in files:
            # Without the byte-order mark, Excel does not read it as UTF-8.
            words = "\ufeff" * name.endswith(".csv") + in_language(text, self._language)
            self._archive.writestr(zipfile.ZipInfo(name), words, zipfile.ZIP_DEFLATED)
        return self._out.take()

    def _about(self) -> Iterator[File]:
        yield "README.txt", joined([_ABOUT.fill(group=self._group.name), _ABOUT_OWN], "")
        seen = dict(Feed(self._actor).update(Scene(self._group)) or {})
        state = in_language({key: seen[key] for key in ("night", "chat")}, self._language)
        yield "group.json", json.dumps(to_jsonable_python(state), ensure_ascii=False, indent=2)
        for id, game in self._group.house_games.items():
            if game.kept == "saved":
                yield f"games/{id}.toml", game.text
        if self._me and any((own := own_details(self._group.wallets, self._me)).values()):
            yield "my-payment-details.json", json.dumps(own, ensure_ascii=False, indent=2)

    def _seasons(self) -> Iterator[File]:
        group, language = self._group, self._language
        earlier, tonight = self._past.earlier_ledgers(), self._past.tonight_if_ended()
        results = seasons.results([*earlier, *tonight], seasons.season_of(group, "all"))
        yield "results.csv", season_files.results_csv(group, results, language)
        for id in "all", *group.seasons:
            season = seasons.season_of(group, id)
            ranked = standings(group, add_up(earlier, season), season, tonight)
            name = "standings.csv" if id == "all" else f"seasons/{id}.csv"
            yield name, season_files.standings_csv(ranked, language)

    def _list_of_hands(self) -> Iterator[File]:
        starred = marks.starred(self._past, self._me)
        rows: list[list[object]] = [[*_HAND_HEADINGS]]
        for stored in (it for summaries in self._hands.values() for it in summaries):
            hand = renamed_summary(self._group, stored, merge=False)
            number, pot = hand["number"], hand["figures"]["pot"]
            at = datetime.fromtimestamp(hand["at"], UTC).isoformat(timespec="seconds")
            star = int(number in starred)
            rows.append([number, hand["night"], at, hand["name"], pot, hand["text"], star])
        yield "hands.csv", as_csv(rows, self._language)

    def _night(self, stored: Ledger, earlier: Sequence[Ledger]) -> Iterator[File]:
        group, ledger = self._group, self._past.as_read(stored)
        settled, night = with_ticks(group, settle_up(ledger), earlier), ledger["night"]
        if settled["rows"] or settled.get("carried"):
            story = tell_story(group, ledger, self._hands.get(night, []), self._past.hand)
            yield f"nights/{night}/story.txt", story["text"]
            yield f"nights/{night}/ledger.txt", settled["text"]
            sheet = ledger_csv(settled, self._language)
            yield f"nights/{night}/ledger.csv", sheet

    async def _written_hands(self, ledger: Ledger) -> list[HandFiles]:
        group, summaries = self._group, self._hands.get(ledger["night"], [])

        def read(some: Sequence[Json]) -> list[own_hands.OwnHand]:
            stored = (self._past.hand(it["number"]) for it in some)
            return [own_hands.OwnHand.of(it, ledger, group, self._actor) for it in stored]

        done, jobs = [], deque[asyncio.Future[HandFiles]]()
        try:
            for first in range(0, len(summaries), _AT_ONCE):
                some = summaries[first : first + _AT_ONCE]
                hands = await self._house.packing.run(read, some)
                dealt_in = [own_hands.was_dealt_in(it, group, self._me) for it in some]
                jobs.append(self._house.guessing.run(hand_files, hands, dealt_in, self._language))
                if len(jobs) == _JOBS_AHEAD:
                    done.append(await jobs.popleft())
            return [*done, *await asyncio.gather(*jobs)]
        finally:
            for job in jobs:  # Or asyncio would log a second failure in full, cards and all.
                _ = job.cancel() or job.cancelled() or job.exception()


def _joined_up(night: int, parts: Sequence[HandFiles]) -> Iterator[File]:
    yield f"nights/{night}/hands.txt", "\n\n".join(log for it in parts for log in it.logs)
    for form, name in EXPORTS.items():
        if text := "".join(it.exports[form] for it in parts):
            yield f"nights/{night}/{name}", own_hands.heading_of(form) + text
    for part in parts:
        yield from ((f"scripts/hand-{number}.toml", it) for number, it in part.scripts.items())
