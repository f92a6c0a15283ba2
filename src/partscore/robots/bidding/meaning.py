"""What a call tells the table."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from partscore.cards import SUITS, Hand, Suit
from partscore.robots.bidding.handsets import ANY_HAND, Counted, HandSet, Test, between, length

FLAGS = {
    "forcing": "forcing",
    "game-forcing": "forcing to game",
    "invites": "invitational",
    "slam-try": "invites a slam",
    "sign-off": "",
    "take-out": "",
    "artificial": "",
    "asks-aces": "",
}
"""What a call may ask of partner, and how its meaning says so."""
_COUNTS = {
    "hcp": "points",
    "points": "points counting length",
    "support": "points counting shortage",
    "overcall": "points counting extra length",
}
_MIRRORED = {"ace": "two", "aces": "twos", "king": "three", "kings": "threes", "points": "reversed points"}


class Promise(NamedTuple):
    """Something that a hand must have, and the words for it."""

    hands: HandSet = ANY_HAND
    tests: tuple[Test, ...] = ()
    words: tuple[str, ...] = ()

    def __and__(self, other: Promise) -> Promise:
        return Promise(self.hands & other.hands, self.tests + other.tests, self.words + other.words)

    def takes_in(self, other: Promise) -> bool:
        return self.hands | other.hands == self.hands and set(self.tests) <= set(other.tests)

    def kept_by(self, hand: Counted) -> bool:
        return bool(self.hands & hand.cell) and all(test.passes(hand.holdings) for test in self.tests)


NOTHING = Promise()


def span(low: int, high: int, most: int) -> str:
    """`6–9`, `12+` or `4`."""
    return f"{low}+" if high >= most else str(low) if low == high else f"{low}–{high}"


@lru_cache(maxsize=4096)
def strength(low: int, high: int = 99, measure: str = "hcp", suit: int = 0) -> Promise:
    low, high = max(low, 0), max(high, 0)
    if not low and high >= 37:
        return NOTHING
    return Promise(between(measure, low, high, suit), (), (f"{span(low, high, 37)} {_COUNTS[measure]}",))


@lru_cache(maxsize=1024)
def cards(suit: int, low: int, high: int = 13) -> Promise:
    low, name = max(low, 0), SUITS[suit].word
    if not low and high >= 13:
        return NOTHING
    words = f"{span(low, high, 13)} {name[:-1] if low == high == 1 else name}"
    return Promise(length(suit, low, high), (), (words,))


def stoppers(suits: tuple[Suit, ...]) -> Promise:
    if not suits:
        return NOTHING
    words = " and ".join(suit.word for suit in suits) + " stopped"
    return Promise(ANY_HAND, (Test("stopper", suits, (len(suits),)),), (words,))


@dataclass(frozen=True, slots=True)
class Meaning:
    """A call's public meaning. It follows from the auction, the score and the system, and never from the hand."""

    kinds: tuple[tuple[str, Promise], ...]
    """Each kind of hand that makes this call: its name, and what it promises."""
    likely: HandSet = field(default=ANY_HAND, repr=False)
    """What the table should expect: the promise, less the hands that would have called something else."""
    flags: frozenset[str] = frozenset()
    """Any of `FLAGS`, and the tags by which later rules know this call."""
    trumps: Suit | None = None
    """The suit that it agrees."""
    mirrored: bool = False
    """Whether it speaks of the hand with twos high."""
    named: bool = False
    """Whether it comes from a rule of the system, and not from natural judgement."""

    @property
    def forcing(self) -> bool:
        return "forcing" in self.flags or "game-forcing" in self.flags

    @property
    def artificial(self) -> bool:
        return "artificial" in self.flags

    @property
    def promised(self) -> HandSet:
        hands = 0
        for _, promise in self.kinds:
            hands |= promise.hands
        return hands

    @property
    def tests(self) -> tuple[Test, ...]:
        """Those that every kind of hand passes."""
        first, *others = (promise.tests for _, promise in self.kinds)
        return tuple(test for test in first if all(test in tests for tests in others))

    def kept_by(self, hand: Counted) -> bool:
        return any(promise.kept_by(hand) for _, promise in self.kinds)

    def fits(self, hand: Hand) -> bool:
        """Whether this hand holds what the call shows."""
        return self.kept_by(Counted.of(hand, self.mirrored))

    def __str__(self) -> str:
        by_name: dict[str, list[tuple[str, ...]]] = {}
        for name, promise in self.kinds:
            by_name.setdefault(name, []).append(promise.words)
        parts = [f"{name}: {shown}" if (shown := _either(words)) else name for name, words in by_name.items()]
        asks = [words for flag, words in FLAGS.items() if words and flag in self.flags]
        text = "; ".join([". Or: ".join(parts), *asks[-1:]])
        if self.mirrored:
            text = re.sub(r"\b(aces?|kings?|points)\b", lambda word: _MIRRORED[word[0]], text) + " (twos are high)"
        return text


def _either(alternatives: list[tuple[str, ...]]) -> str:
    """What all the alternatives share, and then how they differ."""
    shared = [words for words in dict.fromkeys(alternatives[0]) if all(words in other for other in alternatives)]
    rest = dict.fromkeys(" and ".join(words for words in other if words not in shared) for other in alternatives)
    return ", ".join(shared if "" in rest else [*shared, "either " + ", or ".join(rest)])
