"""A review's work is done in other processes, at low priority, so that it never holds up a table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import nullcontext
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import TypeVar

from fastapi import HTTPException

from partscore.analysis.review.steps import start_in_background

Answer = TypeVar("Answer")

MOST_WAITING = 40
NICENESS = 10
_PROCESSES = 3
_IDLE_SECONDS = 300


class Analysts:
    """They are started when first needed, and let go when idle. Use this only from the event loop."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._lifeline: tuple[Connection, ...] = ()
        self._dismissal: asyncio.TimerHandle | None = None
        self._waiting = 0
        # One process is kept for whoever is waiting on a click.
        self._unhurried = asyncio.Semaphore(_PROCESSES - 1)

    async def ask(self, work: Callable[..., Answer], *arguments: object, urgent: bool = False) -> Answer:
        if self._waiting >= MOST_WAITING:
            raise HTTPException(503, "too many reviews are under way: try again in a moment")
        self._waiting += 1
        try:
            async with nullcontext() if urgent else self._unhurried:
                return await self._run(work, *arguments)
        finally:
            self._waiting -= 1
            if not self._waiting:
                self._dismissal = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self.dismiss)

    def dismiss(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
        for end in self._lifeline:
            end.close()
        self._pool, self._lifeline = None, ()

    async def _run(self, work: Callable[..., Answer], *arguments: object) -> Answer:
        if self._dismissal is not None:
            self._dismissal.cancel()
        if self._pool is None:
            context = get_context("spawn")
            self._lifeline = context.Pipe(duplex=False)
            self._pool = ProcessPoolExecutor(_PROCESSES, context, start_in_background, (self._lifeline[0], NICENESS))
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenProcessPool:
            if pool is self._pool:
                self.dismiss()
            raise HTTPException(503, "the analysis was stopped, perhaps for want of memory: try again") from None
