"""Many hands at once. A hand is its `Hand.bits` in an array, and a batch of deals has a column for each seat."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from partscore.cards import PACK, SEATS, SUITS, Deal, Hand
from partscore.errors import IllegalError

Hands: TypeAlias = NDArray[np.int64]

RANKS = 13
WHOLE_SUIT = (1 << RANKS) - 1
HOLDINGS = np.arange(WHOLE_SUIT + 1)
"""Every holding in one suit, with the two in the lowest bit."""
HOLDS = HOLDINGS[:, None] >> np.arange(RANKS) & 1
"""`HOLDS[holding, rank - 2]`."""
MIRRORED = HOLDS @ (1 << np.arange(RANKS)[::-1])
SHIFTS = RANKS * np.arange(len(SUITS))


def holdings(hands: Hands) -> Hands:
    """Each hand's four suits, clubs first, along a new last axis."""
    return hands[..., None] >> SHIFTS & WHOLE_SUIT


def mirrored(hands: Hands) -> Hands:
    """The hands that are worth the same when twos are high."""
    return np.asarray(MIRRORED[holdings(hands)] @ (1 << SHIFTS))


def random_deals(
    count: int, rng: np.random.Generator, fixed: Sequence[Hand] = (Hand(),) * 4, sizes: Sequence[int] = (13,) * 4
) -> Hands:
    """`count` deals in which each seat holds its `fixed` cards, and every way to deal the rest is equally likely."""
    placed = Deal(tuple(fixed))
    room = [size - len(hand) for size, hand in zip(sizes, fixed, strict=True)]
    if min(room) < 0:
        seat = SEATS[room.index(min(room))]
        raise IllegalError(f"{seat.word} cannot hold more than {sizes[seat]} cards")
    rest = np.array([card.bit for card in PACK if placed.holder(card) is None], dtype=np.int64)
    packs = rng.permuted(np.broadcast_to(rest, (count, len(rest))), axis=1)
    ends = np.cumsum(room)
    hands = [
        packs[:, end - size : end].sum(axis=1) | hand.bits for hand, size, end in zip(fixed, room, ends, strict=True)
    ]
    return np.stack(hands, axis=1)


def as_deal(row: Iterable[int]) -> Deal:
    return Deal(tuple(Hand(int(bits)) for bits in row))


def as_batch(deals: Iterable[Deal]) -> Hands:
    return np.array([[hand.bits for hand in deal] for deal in deals], dtype=np.int64).reshape(-1, len(SEATS))
