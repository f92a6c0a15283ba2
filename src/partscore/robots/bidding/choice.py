"""Choosing a call. Rules decide the clear cases, and a simulation decides among the calls that a close hand fits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from partscore.agreements import Reading
from partscore.agreements.handsets import Numbers
from partscore.games import View
from partscore.robots.bidding.candidates import Candidates
from partscore.robots.bidding.forecast import Forecast, learnt
from partscore.robots.bidding.margins import Traits, margin
from partscore.robots.bidding.plans import planned
from partscore.robots.bidding.traits import forecast_traits, traits
from partscore.robots.judgement.comparison import Comparison
from partscore.robots.judgement.likelihood import likelihoods
from partscore.robots.judgement.likely_deals import likely_deals
from partscore.robots.judgement.plausibility import plausibility
from partscore.robots.judgement.sampling import generator
from partscore.robots.judgement.simulation import Simulation
from partscore.rules import Bid, Call

_FIRST_LOOK, _SECOND_LOOK, _FEWEST_DEALS = 112, 320, 10
"""Deals, at an effort of 1. The second look is only at the calls that the first leaves close."""
_CLOSE = 1.7
"""In standard errors of the difference."""
_SHORT_TRUMPS, _RISK_OF_SHORT_TRUMPS = 6, 0.25
"""No game or slam is bid by choice if it is this likely to have so few trumps."""


class Weighed(NamedTuple):
    """One call, in IMPs or their like."""

    call: Call
    gains: Numbers
    """On each deal, against what other tables would do."""
    gain: float
    traits: Traits
    score: float
    """In points, on average."""

    @property
    def merit(self) -> float:
        return self.gain - margin(self.traits)


class Look(NamedTuple):
    """Some calls, tried on one batch of deals."""

    simulation: Simulation
    weights: Numbers
    weighed: list[Weighed]
    """The best first."""

    def close_calls(self) -> list[Call]:
        best, found = self.weighed[0], []
        for each in self.weighed:
            errors = (each.gains - best.gains - (each.gain - best.gain)) * self.weights
            if best.merit - each.merit <= _CLOSE * np.sqrt(errors @ errors):
                found.append(each.call)
        return found


class Choice(NamedTuple):
    call: Call
    candidates: Candidates
    comparison: Comparison
    look: Look | None = None
    """The one that decided. None if the system left no choice."""


def choose(view: View, reading: Reading, seed: int, effort: float) -> Choice:
    candidates, comparison = Candidates(reading, view.board.hand, view.board.rules), Comparison.of(view)
    calls = candidates.calls()
    if len(calls) == 1:
        return Choice(calls[0], candidates, comparison)
    rng = generator(view, seed)

    def look_at(calls: list[Call], deals: int) -> Look:
        simulation, weights = _imagined(view, reading, max(_FEWEST_DEALS, round(deals * effort)), rng)
        calls = playable(candidates, calls, simulation, weights)
        return weigh(candidates, calls, simulation, weights, comparison, forecast(reading, calls, simulation, weights))

    look = look_at(calls, _FIRST_LOOK)
    if len(close := look.close_calls()) > 1:
        look = _joined(look, look_at(close, _SECOND_LOOK))
    return Choice(look.weighed[0].call, candidates, comparison, look)


def compared(view: View, reading: Reading, calls: Sequence[Call], seed: int) -> Look:
    """These calls, whether or not the hand fits them, each taken by partner as it is meant."""
    candidates = Candidates(reading, view.board.hand, view.board.rules)
    simulation, weights = _imagined(view, reading, _SECOND_LOOK, generator(view, seed))
    foreseen = forecast(reading, calls, simulation, weights)
    return weigh(candidates, calls, simulation, weights, Comparison.of(view), foreseen)


def _imagined(view: View, reading: Reading, count: int, rng: np.random.Generator) -> tuple[Simulation, Numbers]:
    """Deals that fit the auction, and the weight of each."""
    simulation = Simulation(view, likely_deals(view, likelihoods(reading.state), count, rng))
    return simulation, plausibility(reading.state, reading.state.seat, simulation.deals, simulation.tricks)


def forecast(reading: Reading, calls: Sequence[Call], simulation: Simulation, weights: Numbers) -> Forecast:
    """The two err in different ways, so their average does better than either."""
    return learnt(reading, calls, simulation, weights).averaged(planned(reading, calls, simulation, weights))


def weigh(
    candidates: Candidates,
    calls: Sequence[Call],
    simulation: Simulation,
    weights: Numbers,
    comparison: Comparison,
    foreseen: Forecast,
) -> Look:
    scores = simulation.scores(foreseen.endings)
    gains = comparison.against_the_field(scores, foreseen.chances, weights)
    means = (foreseen.chances * scores.mean(axis=0)).sum(axis=1) @ weights
    weighed = [
        Weighed(call, row, float(row @ weights), traits(candidates, call) | ending, float(score))
        for call, row, score, ending in zip(
            calls, gains, means, forecast_traits(candidates.state, foreseen, simulation, weights), strict=True
        )
    ]
    return Look(simulation, weights, sorted(weighed, key=lambda each: -each.merit))


def playable(candidates: Candidates, calls: list[Call], simulation: Simulation, weights: Numbers) -> list[Call]:
    """Those with enough trumps, unless none has."""

    def lacks_trumps(call: Call) -> bool:
        if not isinstance(call, Bid) or call.strain.trump is None or candidates.reading.meaning(call).artificial:
            return False
        if call.level <= 3 or not candidates.state.is_game(call):
            return False
        return bool((simulation.trumps(call.strain.trump) <= _SHORT_TRUMPS) @ weights > _RISK_OF_SHORT_TRUMPS)

    return [call for call in calls if not lacks_trumps(call)] or calls


def _joined(first: Look, second: Look) -> Look:
    """The second look's calls, with their gains averaged over the deals of both."""
    share = len(first.weights) / (len(first.weights) + len(second.weights))
    before = {each.call: each.gain for each in first.weighed}
    weighed = [
        each._replace(gain=each.gain + share * (before[each.call] - each.gain))
        for each in second.weighed
        if each.call in before
    ]
    return second._replace(weighed=sorted(weighed, key=lambda each: -each.merit))
