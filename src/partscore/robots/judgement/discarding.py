"""The ways in which players give cards to the dummy, for many hands at once."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from partscore.cards import SEATS, SPARE, SUITS
from partscore.cards.card import QUEEN
from partscore.dealing import Hands, random_deals
from partscore.dealing.batches import HOLDS, RANKS, holdings, mirrored
from partscore.dealing.measures import CARDS
from partscore.rules import BoardView

_RANK = np.arange(2, RANKS + 2, dtype=np.int8)
_HOLDS = HOLDS.astype(np.bool_)
_BELOW = (HOLDS.cumsum(axis=1) - 1).astype(np.int8)
_LENGTH = CARDS.astype(np.int8)[:, None]


class Style(NamedTuple):
    words: str
    share: float
    """How often others are expected to choose it."""
    worth: Callable[[Hands], Hands]
    """From `[hand, suit]` holdings, what each rank is worth keeping."""

    def given(self, hands: Hands, count: int, twos_high: bool = False) -> Hands:
        if twos_high:
            return mirrored(self.given(mirrored(hands), count))
        suits = holdings(hands)
        worth = np.where(_HOLDS[suits], self.worth(suits), np.int16(999)).reshape(len(hands), -1)
        return np.asarray((np.int64(1) << worth.argsort(axis=1, kind="stable")[:, :count]).sum(axis=1))


def _for_trumps(suits: Hands) -> Hands:
    longest = np.arange(len(SUITS)) == CARDS[suits].argmax(axis=1)[:, None]
    return np.where(longest[..., None] | (_RANK >= QUEEN), np.int16(500) + _RANK, _for_a_void(suits))


def _for_a_void(suits: Hands) -> Hands:
    return np.asarray(np.int16(16) * _LENGTH[suits] + _RANK)


STYLES = (
    Style("keeps the top cards and the long suit, and shortens another", 0.5, _for_trumps),
    Style("keeps the highest cards", 0.1, lambda suits: 4 * _RANK + _LENGTH[suits]),
    Style("gives away the shortest suits", 0.15, _for_a_void),
    Style("keeps a hand that can duck", 0.25, lambda suits: 3 * _BELOW[suits] - _RANK + _LENGTH[suits]),
)


def after_discards(board: BoardView, count: int, rng: np.random.Generator) -> Hands:
    """Deal the unseen cards, and let the other players discard. The viewer's own cards stay where they are."""
    dealing, others = board.rules.dealing, [seat for seat in board.rules.seats if seat != board.seat]
    sizes = [dealing.sizes[seat] if seat in others else len(board.seen[seat]) for seat in SEATS]
    sizes[SPARE] += sum(dealing.sizes) - sum(sizes)
    deals = random_deals(count, rng, board.seen, sizes)
    hands = deals[:, others].ravel()
    styles = rng.choice(len(STYLES), len(hands), p=[style.share for style in STYLES])
    twos_high = rng.random(len(hands)) < board.rules.reversed / 2
    given = np.zeros_like(hands)
    for number, style in enumerate(STYLES):
        for mirror in (False, True):
            if (chosen := (styles == number) & (twos_high == mirror)).any():
                given[chosen] = style.given(hands[chosen], dealing.discards, mirror)
    deals[:, others] ^= given.reshape(count, -1)
    deals[:, SPARE] |= given.reshape(count, -1).sum(axis=1)
    return deals
