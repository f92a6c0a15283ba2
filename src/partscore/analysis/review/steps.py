"""A review's work, in pieces that another process can do."""

import os
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from partscore.analysis.work import start_worker

Questions = dict[Any, Callable[[], Any]]


class Step(NamedTuple):
    findings: dict[Any, Any]
    """Where the answers belong."""
    questions: Questions
    """They pickle, and each is bounded."""


def answer(questions: Questions) -> dict[Any, Any]:
    return {key: question() for key, question in questions.items()}


def start_in_background(lifeline: Connection, niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    start_worker(lifeline)
