"""By how much a call must beat the others in the simulation, which sees too much and looks only so far.

`training/bidding.py` fits a margin to each trait of a call, by bidding close calls and their rivals out to the end.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import TypeAlias

Traits: TypeAlias = dict[str, float]
"""How far each is true of a call: most are 1 or absent."""

WRECK, NULLO_FIT = "failing by three undoubled", "playing a nullo that suits the cards"
_COSTS_IN_TRUST = {WRECK: 6.0, "having less than it shows": 0.2}
"""In IMPs, on top of what is fitted. No score shows what these cost in partner's trust."""
_LIKINGS = {NULLO_FIT: -8.0}
"""Likewise. People choose a game with nullos in order to play some, so the chance of a good one is worth something."""


@cache
def margins() -> Mapping[str, float]:
    """In IMPs. A trait that is not listed has none."""
    found: dict[str, float] = json.loads((files("partscore.robots.judgement") / "weights" / "margins.json").read_text())
    return found | {trait: found.get(trait, 0) + cost for trait, cost in (_COSTS_IN_TRUST | _LIKINGS).items()}


def margin(traits: Traits) -> float:
    fitted = margins()
    return sum(fitted.get(trait, 0) * amount for trait, amount in traits.items())
