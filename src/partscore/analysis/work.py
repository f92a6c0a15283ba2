"""Running numbered, seeded tasks on every core."""

import os
import signal
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, TypeVar

from partscore.errors import IllegalError

Answer = TypeVar("Answer")

MOST_JOBS = 256
_LARGEST_BATCH = 8
_task: Callable[[int], Any]
"""In a worker, the one task that it runs."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(task: Callable[[int], Answer], count: int, jobs: int | None = None) -> Generator[Answer, None, None]:
    """`task(0)` to `task(count - 1)`, on `jobs` processes: by default, one for each core.

    If an answer depends only on its number, the answers do not depend on `jobs`. With more than one job the task is
    pickled, once for each worker.
    """
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise IllegalError(f"the jobs are from 1 to {MOST_JOBS}, not {jobs}")
    workers = min(jobs or cores(), count)
    if workers <= 1:
        yield from map(task, range(count))
        return
    # Forking is not safe in a process that has threads, as one that shows a progress bar does.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _take, (task,))
    try:
        yield from pool.map(_run, range(count), chunksize=max(1, min(_LARGEST_BATCH, count // (32 * workers))))
    finally:
        pool.shutdown(cancel_futures=True)


def _take(task: Callable[[int], Any]) -> None:
    global _task
    _task = task
    # Ctrl-C reaches every process, and only the first need say so.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _run(number: int) -> Any:
    return _task(number)
