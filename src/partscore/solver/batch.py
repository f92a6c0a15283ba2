from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import TypeVar

from partscore.errors import IllegalError
from partscore.solver.solver import MEGABYTES, Solver

Item = TypeVar("Item")
Answer = TypeVar("Answer")

# How far each thread may run ahead of a slow item.
_AHEAD = 64


def cores() -> int:
    """How many this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def solve_all(
    work: Callable[[Solver, Item], Answer],
    items: Iterable[Item],
    *,
    jobs: int | None = None,
    megabytes: int = MEGABYTES,
) -> Iterator[Answer]:
    """`work(solver, item)` for each item, in order, on all cores, as in `solve_all(Solver.table, deals)`.

    Each item gets a solver that has been reset, so that no answer depends on `jobs`. An error, Ctrl-C or closing the
    iterator stops the searches under way.
    """
    jobs = cores() if jobs is None else jobs
    if jobs < 1:
        raise IllegalError(f"the number of jobs is at least 1, not {jobs}")
    solvers = [Solver(megabytes) for _ in range(jobs)]
    idle: SimpleQueue[Solver] = SimpleQueue()
    for solver in solvers:
        idle.put(solver)

    def solve(item: Item) -> Answer:
        solver = idle.get()
        try:
            solver.reset()
            return work(solver, item)
        finally:
            idle.put(solver)

    pool = ThreadPoolExecutor(jobs)
    waiting: deque[Future[Answer]] = deque()
    try:
        for item in items:
            waiting.append(pool.submit(solve, item))
            while waiting and (waiting[0].done() or len(waiting) >= _AHEAD * jobs):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for solver in solvers:
            solver.cancel()
        pool.shutdown(cancel_futures=True)
