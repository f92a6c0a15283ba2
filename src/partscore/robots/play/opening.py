"""How good each suit looks to the opening leader, before any thought."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from partscore.cards import SUITS, Suit
from partscore.dealing import Hands
from partscore.dealing.batches import WHOLE_SUIT
from partscore.robots.play.carding import first_lead
from partscore.robots.play.holdings import ACE, JACK, KING, top


def lead_costs(holdings: Hands, trump: Suit | None) -> NDArray[np.float64]:
    """About the tricks that the standard lead from each holding gives away. The last axis is the suit."""
    return np.stack([_costs(trump is None, suit == trump)[holdings[..., suit]] for suit in SUITS], axis=-1)


@cache
def _costs(no_trump: bool, is_trump: bool) -> NDArray[np.float64]:
    return np.array([9, *(_cost(cards, no_trump, is_trump) for cards in range(1, WHOLE_SUIT + 1))])


def _cost(cards: int, no_trump: bool, is_trump: bool) -> float:
    _, name = first_lead(cards, no_trump, is_trump)
    length, best = cards.bit_count(), top(cards)
    cost = -0.04 * min(length, 5) if no_trump else 0.03 * is_trump - 0.12 * (length == 1 and not is_trump)
    if name == "top of a sequence":
        return cost - 0.1 - 0.08 * (best == ACE)
    return cost + (0.1 if best >= KING else 0.05 if best >= JACK else 0)
