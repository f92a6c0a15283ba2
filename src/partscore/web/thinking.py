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


class Thinking:
    """A bounded pool. It has more threads than cores, so a long think shares a core instead of blocking a queue."""

    def __init__(self) -> None:
        self._turns = ThreadPoolExecutor(min(8, 3 * (os.cpu_count() or 1)), "robot")
        # A meaning is wanted while a finger is on the call, so it must not wait behind a turn.
        self._meanings = ThreadPoolExecutor(1, "meaning")

    async def advise(self, settings: Settings, view: View) -> Advice:
        return await asyncio.wrap_future(self._turns.submit(_advise, settings, view))

    async def meaning(self, settings: Settings, view: View, call: Call, place: int) -> str | None:
        return await asyncio.wrap_future(self._meanings.submit(lambda: settings.robot().meaning(view, call, place)))

    def close(self) -> None:
        for pool in (self._turns, self._meanings):
            pool.shutdown(wait=False, cancel_futures=True)


def _advise(settings: Settings, view: View) -> Advice:
    try:
        return settings.robot().advise(view)
    except Exception:
        # The same view would fail again, and the table would be stuck for good.
        log.exception("A robot failed, so a quick one takes this turn")
        return Settings(level="quick").robot().advise(view)
