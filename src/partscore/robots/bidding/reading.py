"""Reading an auction by a system: each call's meaning, and what each seat has shown."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from partscore.cards import SEATS, Seat
from partscore.dealing import ANY_HAND, Hands, Limits
from partscore.dealing.batches import holdings
from partscore.dealing.measures import HCP, LENGTH, NULLO_DANGERS
from partscore.errors import IllegalError
from partscore.games import View
from partscore.robots.bidding import handsets
from partscore.robots.bidding.book import Page
from partscore.robots.bidding.handsets import HandSet, Test
from partscore.robots.bidding.meaning import Meaning
from partscore.robots.bidding.natural import natural_meaning
from partscore.robots.bidding.position import Position, Terms
from partscore.robots.bidding.system import System
from partscore.rules import DOUBLE, PASS, Auction, Bid, Call, Strain


class Reading:
    """An auction as a system understands it. It holds nothing but what is public."""

    def __init__(self, system: System, position: Position) -> None:
        self.system, self.position = system, position
        self._pages: dict[bool, Page] = {}
        self._meanings: dict[Call, Meaning] = {}

    @property
    def meanings(self) -> tuple[Meaning, ...]:
        """Of each call so far."""
        return tuple(told.meaning for told in self.position.told)

    def meaning(self, call: Call) -> Meaning:
        """What this call would mean, made now."""
        if call not in self._meanings:
            self._meanings[call] = self._meaning(call)
        return self._meanings[call]

    def shown(self, seat: Seat) -> Limits:
        """What this seat's calls say of its hand, the calls that it did not make included."""
        known, limits = self.position.known[seat], ANY_HAND
        for mirrored, hands in enumerate(known.hands):
            found = _limits(hands, tuple(test for side, test in known.tests if side == mirrored))
            limits &= found.mirrored() if mirrored else found
        return limits

    @property
    def all_shown(self) -> dict[Seat, Limits]:
        return {seat: self.shown(seat) for seat in SEATS}

    def page(self, mirrored: bool) -> Page:
        if mirrored not in self._pages:
            self._pages[mirrored] = Page(self.system, self.position, mirrored)
        return self._pages[mirrored]

    def is_mirrored(self, call: Call) -> bool:
        """A double speaks of the ranks of the bid that it doubles."""
        bid = self.position.auction.bid if call is DOUBLE else call
        return bid.strain.reversed if isinstance(bid, Bid) else self.position.mirrored

    def _meaning(self, call: Call) -> Meaning:
        page = self.page(self.is_mirrored(call))
        twin = Bid(call.level, Strain(call.strain.trump)) if isinstance(call, Bid) and call.strain.reversed else call
        ruled = page.meaning(twin)
        if ruled is None:
            natural = natural_meaning(self.position, call)
            return replace(natural, likely=natural.likely & page.undecided() or natural.likely)
        if call is PASS and any(choice[0].call is PASS and choice[0].rule.judged for choice in page.choices):
            return replace(ruled, likely=ruled.likely & natural_meaning(self.position, call).likely or ruled.likely)
        return ruled


def read_auction(system: System, view: View, place: int | None = None) -> Reading:
    """The reading of a partnership auction, or of its first `place` calls. No hand is looked at."""
    auction = view.board.auction
    if not auction.partnerships:
        raise IllegalError("a bidding system needs fixed partners, and this game has none")
    start = type(auction).start(auction.strains, auction.dealer)
    return read_calls(system, Terms.of(view), start, auction.calls[:place])


def read_calls(system: System, terms: Terms, start: Auction, calls: tuple[Call, ...]) -> Reading:
    # The longest auctions have hundreds of calls, so the cache is filled from the front, and not by deep recursion.
    for made in range(0, len(calls), 50):
        _read(system, terms, start, calls[:made])
    return _read(system, terms, start, calls)


@lru_cache(maxsize=512)
def _read(system: System, terms: Terms, start: Auction, calls: tuple[Call, ...]) -> Reading:
    if not calls:
        return Reading(system, Position(terms, start))
    before = _read(system, terms, start, calls[:-1])
    return Reading(system, before.position.after(calls[-1], before.meaning(calls[-1])))


@lru_cache(maxsize=512)
def _limits(hands: HandSet, tests: tuple[Test, ...]) -> Limits:
    if hands == handsets.ANY_HAND and not tests:
        return ANY_HAND
    allowed, ends = handsets.table(hands).ravel(), handsets.picture(hands, 0.001)
    ranges = {HCP: (ends.low, ends.high)} | dict(
        zip(LENGTH, zip(ends.shortest, ends.longest, strict=True), strict=True)
    )
    for test in tests:
        if test.measure == "dangers":
            ranges[NULLO_DANGERS] = 0, min(test.values[-1], ranges.get(NULLO_DANGERS, (0, 99))[1])

    def fit(batch: Hands) -> NDArray[np.bool_]:
        suits = holdings(batch)
        fits: NDArray[np.bool_] = allowed[handsets.cells(suits)]
        for test in tests:
            fits &= test.passed_by(suits)
        return fits

    return Limits(ranges, tests=(fit,))
