"""Comparing scores made on the same cards."""

from bisect import bisect_right
from collections.abc import Sequence

_IMP_STEPS = (
    20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600,
    750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000,
)  # fmt: skip


def imps(difference: float) -> int:
    """International match points, with the sign of the difference."""
    steps = bisect_right(_IMP_STEPS, abs(difference))
    return steps if difference > 0 else -steps


def cross_imps(scores: Sequence[int]) -> list[float]:
    """Each score's mean IMPs against the others. Between two tables, this is the swing."""
    return [sum(imps(score - other) for other in scores) / max(1, len(scores) - 1) for score in scores]


def matchpoints(scores: Sequence[int]) -> list[int]:
    """Two for each other score beaten, and one for each tied."""
    return [sum(2 * (score > other) + (score == other) for other in scores) - 1 for score in scores]
