"""Trying the cards on one layout after another, and dropping each as soon as it is clearly no better."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from partscore.cards import Card
from partscore.dealing import Hands
from partscore.robots.play.habits import Option
from partscore.robots.play.stakes import Stakes
from partscore.robots.player import Ranked

Results = NDArray[np.int64]
Solve = Callable[[Hands, list[Card]], tuple[Results, float]]
"""Declarer's tricks on each layout after each card, and the share of the budget spent. It stops short if that ends."""

_HABIT = 25
"""A habit counts for as much as this many layouts."""
_DOUBT = 1.5
"""A card stays while it is within this many standard errors of the best."""
_IMPATIENCE = 0.08
"""By the end of the budget, a card must also have a chance to gain this many tricks."""


class Trial(NamedTuple):
    option: Option
    results: Results
    """Declarer's tricks on each layout, as far as this card was tried."""
    merit: float
    """In tricks, against the best card."""


def weigh(options: list[Option], layouts: Hands, solve: Solve, stakes: Stakes) -> list[Trial]:
    """The best first. It is empty if not one layout could be solved."""
    results = np.zeros((0, len(options)), dtype=np.int64)
    trials: list[Trial] = []
    dropped: list[Trial] = []
    spent = 0.0
    while len(options) > 1 and len(results) < len(layouts) and spent < 1:
        done = len(results)
        more, spent = solve(layouts[done : done + max(6, done // 2)], [option.card for option in options])
        results = np.concatenate((results, more))
        if not (count := len(results)):
            break
        worth = stakes.worth[results]
        worth /= stakes.trick(results[:, worth.sum(axis=0).argmax()])
        merit = worth.mean(axis=0) - np.array([option.cost for option in options]) * _HABIT / (_HABIT + count)
        best = merit.argmax()
        merit -= merit[best]
        # One more layout that differs by a trick is allowed for, so that a run of ties is not taken for certainty.
        error = np.sqrt(((worth - worth[:, [best]]).var(axis=0) + 1 / count) / count)
        stays = merit + _DOUBT * error > _IMPATIENCE * spent
        stays[best] = True
        tried = [Trial(*each) for each in zip(options, results.T, merit.tolist(), strict=True)]
        trials = [trial for trial, kept in zip(tried, stays, strict=True) if kept]
        dropped += [trial for trial, kept in zip(tried, stays, strict=True) if not kept]
        options, results = [trial.option for trial in trials], results[:, stays]
    return sorted(trials + dropped, key=lambda trial: (-len(trial.results), -trial.merit))


def ranking(trials: list[Trial], stakes: Stakes) -> list[Ranked]:
    """A card that was dropped early is measured against the first, on the layouts that both were tried on."""
    best = max((trial.results for trial in trials), key=len)
    tricks = np.arange(len(stakes.gain))
    scales = np.array([stakes.succeeds, tricks if stakes.declaring else tricks[::-1], stakes.gain], dtype=float)
    ranked = []
    for option, results, _ in trials:
        apart = scales[:, results] - scales[:, best[: len(results)]]
        figures = np.clip(scales[:, best].mean(axis=1) + apart.mean(axis=1), scales.min(axis=1), scales.max(axis=1))
        chance, won, gain = figures.tolist()
        ranked.append(Ranked(option.card, chance, won, gain, float(apart[-1].std() / len(results) ** 0.5)))
    return ranked
