"""Slow work, kept off the event loop."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from homegame.server.faults import too_fast

T = TypeVar("T")
_REMEMBERED = 512


class Lane:
    """Threads for one kind of work, so that a queue for odds never holds up a bot."""

    def __init__(self, name: str, most_waiting: int, threads: int = 1) -> None:
        self._threads = ThreadPoolExecutor(threads, f"homegame-{name}")
        self._room = most_waiting
        self._answers: OrderedDict[Hashable, asyncio.Future[Any]] = OrderedDict()

    def run(self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        if self._room <= 0:
            raise too_fast()
        self._room -= 1
        answer = asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)
        answer.add_done_callback(self._finished)
        return answer

    async def remember(self, key: Hashable, work: Callable[..., T], *arguments: Any) -> T:
        """As `run`, but all who ask with one `key` share one answer, which must be small."""
        answer = self._answers[key] = self._answers.get(key) or self.run(work, *arguments)
        self._answers.move_to_end(key)
        if len(self._answers) > _REMEMBERED:
            self._answers.popitem(last=False)
        try:
            result: T = await asyncio.shield(answer)
        except Exception:
            self._answers.pop(key, None)  # Its traceback would keep the whole table in memory.
            raise
        return result

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _finished(self, _: object) -> None:
        self._room += 1
