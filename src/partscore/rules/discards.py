from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import overload

from partscore.cards import Hand
from partscore.rules.action import Discard


class Discards(Sequence[Discard]):
    """Every way to give `count` cards from a hand. There are thousands, so each is made only when asked for."""

    def __init__(self, hand: Hand, count: int) -> None:
        self._cards, self._ways = tuple(hand), _ways(len(hand), count)

    def __len__(self) -> int:
        return len(self._ways)

    @overload
    def __getitem__(self, index: int) -> Discard: ...
    @overload
    def __getitem__(self, index: slice) -> list[Discard]: ...
    def __getitem__(self, index: int | slice) -> Discard | list[Discard]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return Discard(Hand.of(self._cards[place] for place in self._ways[index]))


@cache
def _ways(size: int, count: int) -> tuple[tuple[int, ...], ...]:
    return tuple(combinations(range(size), count))
