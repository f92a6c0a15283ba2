"""What the trick estimators are told about each suit of a deal.

The best cards are always the high ones: a deal is mirrored first when twos are high, and for nullos.
"""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from partscore.cards.card import JACK, KING, QUEEN
from partscore.dealing import Hands
from partscore.dealing.batches import HOLDS, RANKS, holdings
from partscore.dealing.measures import CARDS, HIGH_CARD_POINTS, NULLO_DANGERS, holds

Floats: TypeAlias = NDArray[np.float32]

_FROM_TOP = HOLDS[:, ::-1]
_TOP_RUN = _FROM_TOP.cumprod(axis=1).sum(axis=1)


@cache
def _of_a_holding() -> Floats:
    depth = _FROM_TOP.cumsum(axis=1)
    highest = [(depth < place).sum(axis=1) / 6 for place in (1, 2, 3)]
    columns = [
        *HOLDS.T[5:],
        *(length <= CARDS for length in range(1, 8)),
        *(holds(rank) & (rank + CARDS > KING + 1) for rank in (KING, QUEEN, JACK)),
        *highest,
        (CARDS - 3) / 2,
        HIGH_CARD_POINTS / 3,
        np.minimum(_TOP_RUN, 4) / 2,
        NULLO_DANGERS.mirrored.table[0] / 7,
    ]
    table = np.stack(columns, axis=1).astype(np.float32)
    return np.asarray(table - table[CARDS == 3].mean(axis=0))


@cache
def _winners() -> NDArray[np.int8]:
    """`[holding, rounds]`: the tricks won by leading from the top, if the others take each one that they can."""
    won = np.zeros((len(HOLDS), RANKS + 1), dtype=np.int8)
    higher, led = np.zeros(len(HOLDS), dtype=np.int64), np.zeros(len(HOLDS), dtype=np.int64)
    for ours in _FROM_TOP.T:
        led += ours
        won += ((ours == 1) & (higher == 0))[:, None] & (led[:, None] <= np.arange(RANKS + 1))
        higher = np.maximum(higher + 1 - 2 * ours, 0)
    return won


def features(deals: Hands, side_by_side: NDArray[np.bool_] | bool) -> Floats:
    """`[deal, suit, feature]`, for deals whose four columns are in order of play.

    The side in question is the first hand with the third, or with the second if they sit side by side.
    """
    beside = np.broadcast_to(side_by_side, len(deals))
    suits = holdings(np.where(beside[:, None], deals[:, (0, 2, 1, 3)], deals)).transpose(0, 2, 1)
    lengths, joined = CARDS[suits], suits[..., :2] | suits[..., 2:]
    longer, shorter = np.maximum(lengths[..., :2], lengths[..., 2:]), np.minimum(lengths[..., :2], lengths[..., 2:])
    contested = np.minimum(longer, longer[..., ::-1])
    high, run = _winners()[joined, contested], _TOP_RUN[joined]
    of_a_side = (
        (longer - 4) / 1.5,
        (shorter - 2.5) / 1.5,
        longer - contested,
        high - 1.5,
        (high + longer - contested - 2) / 1.5,
        np.minimum(run, longer) - 1,
        np.minimum(run, contested) - 1,
        np.minimum(run, shorter) - 1,
        _winners()[joined, shorter] - 1,
    )
    hands = _of_a_holding().take(suits, axis=0).reshape(len(deals), 4, -1)
    seating = np.broadcast_to(2 * beside[:, None, None], (len(deals), 4, 1))
    return np.concatenate((hands, *of_a_side, seating), axis=2, dtype=np.float32)
