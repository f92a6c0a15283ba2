"""Estimating double-dummy tricks for a batch of deals, in any strain and however the players sit."""

from functools import cache

import numpy as np

from partscore.cards import SEATS, SUITS, Seat, clockwise
from partscore.dealing import Hands
from partscore.dealing.batches import mirrored
from partscore.robots.judgement.features import Floats, features
from partscore.robots.judgement.network import judge, stored
from partscore.rules import Seating, Strain
from partscore.rules.contract import TRICKS

_Layout = tuple[tuple[Seat, ...], bool]


class Estimates:
    """One run of a network answers for both sides, all four leaders and five strains, so its answers are kept."""

    def __init__(self, deals: Hands) -> None:
        self._deals = deals
        self._judged: dict[tuple[_Layout, bool, bool], Floats] = {}

    def tricks(self, strain: Strain, seating: Seating) -> Floats:
        """Won by declarer's side on each deal, at nullos too."""
        order, beside = layout = _layout(seating)
        key = layout, strain.reversed, strain.nullo
        if key not in self._judged:
            deals = mirrored(self._deals) if strain.reversed else self._deals
            weights = stored("nullos" if strain.nullo else "tricks")
            self._judged[key] = judge(weights, features(deals[:, order], beside))
        column = 0 if strain.nullo else len(SUITS) if strain.trump is None else strain.trump
        lead = self._judged[key][:, column, order.index(seating.rotation[0])]
        return np.asarray(TRICKS / 2 + (lead if order[0] in seating.declaring else -lead)).clip(0, TRICKS)


def error(strain: Strain) -> float:
    """About how far out an estimate is, as a standard deviation."""
    return 1.1 if strain.nullo else 0.9 if strain.trump is None else 0.6


@cache
def _layout(seating: Seating) -> _Layout:
    """The hands in order of play, from the first of North's side, and whether that side sits side by side."""
    north = SEATS[0]
    order = clockwise(north, seating.rotation)
    partner = seating.partner_of(north)
    return clockwise(partner, order) if partner == order[-1] else order, partner != order[2]
