"""Appending from an event loop. Moves that arrive during a commit share the next one."""

from __future__ import annotations

import asyncio
from concurrent.futures import ThreadPoolExecutor

from homegame.store.log import Append, Store


class Writer:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._thread = ThreadPoolExecutor(1, "homegame-writer")
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._task: asyncio.Task[None] | None = None

    async def append(self, append: Append) -> bool:
        """True once it is on the disk; false if its position or its command was taken."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, done))
        self._task = self._task or asyncio.create_task(self._commit())
        return await done

    async def close(self) -> None:
        if self._task:
            await self._task
        self._thread.shutdown()

    async def _commit(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            appends = [append for append, _ in batch]
            try:
                results = await loop.run_in_executor(self._thread, self.store.append, appends)
            except Exception as error:
                for _, done in batch:
                    if not done.cancelled():
                        done.set_exception(error)
            else:
                for (_, done), won in zip(batch, results, strict=True):
                    if not done.cancelled():
                        done.set_result(won)
        self._task = None
