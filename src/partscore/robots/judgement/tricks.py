"""Estimating double-dummy tricks for a batch of deals, in any strain and however the players sit."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from partscore.cards import SEATS, SUITS, Seat, clockwise
from partscore.dealing import Hands
from partscore.dealing.batches import mirrored
from partscore.robots.judgement.features import Floats, features
from partscore.robots.judgement.network import judge, stored
from partscore.rules import Seating, Strain
from partscore.rules.contract import TRICKS


class Estimator:
    """For some ways to play. One run of a network answers for both sides, all four leaders and five strains."""

    def __init__(self, ways: Sequence[tuple[Strain, Seating]]) -> None:
        runs = defaultdict(list)
        for row, (strain, seating) in enumerate(ways):
            order, beside = _layout(seating)
            column = 0 if strain.nullo else len(SUITS) if strain.trump is None else strain.trump
            sign = 1 if order[0] in seating.declaring else -1
            runs[order, beside, strain.reversed or strain.nullo, strain.nullo].append(
                (row, column, order.index(seating.rotation[0]), sign)
            )
        self._runs = {run: np.array(answers).T for run, answers in runs.items()}
        self._ways = len(ways)

    def __call__(self, deals: Hands) -> Floats:
        """`[way, deal]`: the tricks won by declarer's side, at nullos too."""
        tricks = np.empty((self._ways, len(deals)), dtype=np.float32)
        for (order, beside, mirror, nullo), (rows, columns, leaders, signs) in self._runs.items():
            hands = (mirrored(deals) if mirror else deals)[:, order]
            judged = judge(stored("nullos" if nullo else "tricks"), features(hands, beside))
            tricks[rows] = TRICKS / 2 + (judged[:, columns, leaders] * signs).T
        return tricks.clip(0, TRICKS)


def error(strain: Strain) -> float:
    """About how far out an estimate is, as a standard deviation."""
    return 0.9 if strain.nullo else 0.8 if strain.trump is None else 0.6


def _layout(seating: Seating) -> tuple[tuple[Seat, ...], bool]:
    """The hands in order of play, from the first of North's side, and whether that side sits side by side."""
    north = SEATS[0]
    order = clockwise(north, seating.rotation)
    partner = seating.partner_of(north)
    return clockwise(partner, order) if partner == order[-1] else order, partner != order[2]
