"""Running many tasks on several cores, with only a few in memory at once."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import TypeVar

from homegame.errors import HomegameError

Task = TypeVar("Task")
Done = TypeVar("Done")

QUEUED_PER_JOB = 4
MOST_JOBS = 61
"""As many processes as Windows can wait for."""


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_all(work: Callable[[Task], Done], tasks: Iterable[Task], jobs: int) -> Iterator[Done]:
    """What `work` makes of each task, in order. With one job it runs in this process."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    jobs = min(jobs, MOST_JOBS)
    # Every system can spawn, so what works on one works on all.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    queue: deque[Future[Done]] = deque()
    try:
        for task in tasks:
            queue.append(pool.submit(work, task))
            if len(queue) >= QUEUED_PER_JOB * jobs:
                yield queue.popleft().result()
        while queue:
            yield queue.popleft().result()
    except (BrokenExecutor, OSError) as error:
        raise HomegameError(f"A worker process failed, so try fewer jobs: {error}") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
