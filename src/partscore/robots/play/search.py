"""Solving layouts within a budget of nodes, so that the answer never depends on the clock or on earlier searches."""

import threading

import numpy as np

from partscore.cards import Card, Hand
from partscore.dealing import Hands
from partscore.robots.play.weighing import Results
from partscore.rules import Play
from partscore.solver import OutOfNodesError, Position, Solver

_MEGABYTES = 64
_NODES = 600_000
_NODES_TO_LEAD = 1_500_000
_NODES_TO_OPEN = 8_000_000
_OVERRUN = 1.5

_threads = threading.local()


def _solver() -> Solver:
    """Each thread keeps one, since setting one up takes longer than most decisions."""
    if not hasattr(_threads, "solver"):
        _threads.solver = Solver(_MEGABYTES)
    solver: Solver = _threads.solver
    solver.reset()
    return solver


class Search:
    def __init__(self, play: Play, effort: float) -> None:
        self._play, self._solver = play, _solver()
        self._start = self._solver.nodes
        self._budget = effort * (_NODES if play.trick else _NODES_TO_LEAD if play.tricks else _NODES_TO_OPEN)
        self._known: dict[tuple[int, ...], dict[Card, int]] = {}
        self._guess: int | None = None

    def __call__(self, layouts: Hands, cards: list[Card]) -> tuple[Results, float]:
        rows = []
        for layout in map(tuple, layouts.tolist()):
            try:
                if layout not in self._known:
                    self._known[layout] = self._solve(layout, cards)
            except OutOfNodesError:
                break
            rows.append([self._known[layout][card] for card in cards])
            if self._spent >= self._budget:
                break
        return np.array(rows, dtype=np.int64).reshape(-1, len(cards)), self._spent / self._budget

    @property
    def _spent(self) -> int:
        return self._solver.nodes - self._start

    def _solve(self, layout: tuple[int, ...], cards: list[Card]) -> dict[Card, int]:
        position = Position.during(self._play, map(Hand, layout))
        found = {}
        for card in cards:
            nodes = max(int(_OVERRUN * self._budget) - self._spent, 1)
            found[card] = self._guess = self._solver.tricks(position.after(card), guess=self._guess, nodes=nodes)
        return found
