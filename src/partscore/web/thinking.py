"""Robots think here, off the event loop."""

import asyncio
import logging
import os
from concurrent.futures import ThreadPoolExecutor

from partscore.games import View
from partscore.robots import Advice
from partscore.rules import Call
from partscore.table import Settings

log = logging.getLogger("partscore")

_CORES = os.cpu_count() or 1
_LEAST_EFFORT = 0.1


class Thinking:
    """A bounded pool. It has more threads than cores, so a long think shares a core instead of blocking a queue."""

    def __init__(self) -> None:
        self._turns = ThreadPoolExecutor(min(8, 2 * _CORES + 1), "robot")
        # Nobody waits for a second table until the deal is over, so it never takes a thread from a live one.
        self._elsewhere = ThreadPoolExecutor(1, "second-table")
        # A meaning is wanted while a finger is on the call, so it must not wait behind a turn.
        self._meanings = ThreadPoolExecutor(1, "meaning")
        self._asked = dict.fromkeys((self._turns, self._elsewhere), 0)

    async def advise(self, settings: Settings, view: View, *, second_table: bool = False) -> Advice:
        pool = self._elsewhere if second_table else self._turns
        self._asked[pool] += 1
        try:
            return await asyncio.wrap_future(pool.submit(self._advise, settings, view, pool))
        finally:
            self._asked[pool] -= 1

    async def meaning(self, settings: Settings, view: View, call: Call, place: int) -> str | None:
        return await asyncio.wrap_future(self._meanings.submit(lambda: settings.robot().meaning(view, call, place)))

    def close(self) -> None:
        for pool in (self._turns, self._elsewhere, self._meanings):
            pool.shutdown(wait=False, cancel_futures=True)

    def _advise(self, settings: Settings, view: View, pool: ThreadPoolExecutor) -> Advice:
        # Once robots outnumber the cores they think less, so as to take no longer.
        rivals = self._asked[self._turns] + self._asked[self._elsewhere] * (pool is self._elsewhere)
        try:
            return settings.robot(max(_LEAST_EFFORT, _CORES / max(_CORES, rivals))).advise(view)
        except Exception:
            # The same view would fail again, and the table would be stuck for good.
            log.exception("A robot failed, so a quick one takes this turn")
            return Settings(level="quick").robot().advise(view)
