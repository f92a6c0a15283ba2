"""What a call is worth once partner has answered it. The simulation values contracts; this looks one turn ahead."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from partscore.cards import SUITS
from partscore.dealing.batches import holdings, mirrored
from partscore.dealing.measures import ACES, CARDS, HCP, STOPPER
from partscore.robots.bidding.handsets import Numbers
from partscore.robots.bidding.meaning import Meaning
from partscore.robots.bidding.position import Position
from partscore.robots.judgement.simulation import Simulation
from partscore.rules import NO_TRUMP, Auction, Bid, Call, Strain

_SLAM_MARGIN = 1.0
"""In tens of points."""
_FEWEST_ALIKE = 6
"""A smaller group of deals would be given whatever contract happens to suit it."""


class Plans:
    """For the calls of one ranking, aces high or twos high."""

    def __init__(self, position: Position, simulation: Simulation, twos_high: bool) -> None:
        self.position, self.simulation, self.twos_high = position, simulation, twos_high
        partners = simulation.deals[:, position.partner]
        self.partners = mirrored(partners) if twos_high else partners
        self.lengths = CARDS[holdings(partners)]
        self.fits = self.lengths + CARDS[holdings(simulation.deals[:, position.seat])]
        self._endings: dict[Call, Numbers] = {}

    def prepare(self, calls: dict[Call, Meaning]) -> None:
        """Simulate together the endings that these calls may lead to, which is far cheaper than one by one."""
        position, wanted = self.position, [call for call, meaning in calls.items() if not meaning.artificial]
        flags = {flag for meaning in calls.values() for flag in meaning.flags}
        if flags & {"forcing", "game-forcing", "invites", "slam-try"}:
            top = 7 if "asks-aces" in flags else 6
            for strain in self.strains:
                wanted += [Bid(level, strain) for level in range(max(3, position.cheapest[strain]), top + 1)]
        if wanted := list(dict.fromkeys(wanted)):
            self._simulate(wanted)

    def worth(self, call: Call, meaning: Meaning) -> float:
        flags = meaning.flags
        if "take-out" in flags:
            return self._take_out(call)
        if not isinstance(call, Bid):
            return float(self._ending(call).mean())
        after = self.position.auction.after(call)
        if "asks-aces" in flags:
            return self._asking(call)
        if flags & {"invites", "slam-try"}:
            return self._invitation(call, meaning, after)
        if meaning.forcing:
            return self._exploring(call, meaning, after)
        return float(self._ending(call).mean())

    @cached_property
    def strains(self) -> list[Strain]:
        """Those in which we may well have a home."""
        suits = [suit for suit in SUITS if (self.fits[:, suit] >= 8).mean() > (0.15 if suit.is_major else 0.5)]
        return [Strain(trump, self.twos_high) for trump in (*suits, None)]

    def _ending(self, call: Call) -> Numbers:
        """On each deal, if this is our side's last word."""
        if call not in self._endings:
            self._simulate([call])
        return self._endings[call]

    def _simulate(self, calls: list[Call]) -> None:
        for call, worths in zip(calls, self.simulation.after_each(calls), strict=True):
            slam = isinstance(call, Bid) and call.level > 5
            self._endings[call] = worths - slam * _SLAM_MARGIN * self.simulation.point

    def _goals(self, after: Auction, slams: bool) -> Iterator[Bid]:
        for strain in self.strains:
            if (cheapest := after.cheapest(strain)) is not None:
                game = max(cheapest.level, self.position.game_level(strain))
                yield from (Bid(level, strain) for level in sorted({game, max(game, 6) if slams else game}))

    def _best_by_group(self, groups: Numbers, endings: list[Numbers]) -> float:
        """Each group of deals is played in the contract that suits it best."""
        if not endings:
            return -np.inf
        worths = np.array(endings)
        total = usual = worths[worths.mean(axis=1).argmax()]
        for group in np.flatnonzero(np.bincount(groups) >= _FEWEST_ALIKE):
            members = groups == group
            total = np.where(members, worths[worths[:, members].sum(axis=1).argmax()], total)
        return float(max(total.mean(), usual.mean()))

    def _asking(self, call: Bid) -> float:
        aces, endings = ACES.over(self.partners), []
        for strain in self.strains:
            # Each ace takes the reply a step higher, and we cannot stop below it.
            step = 4 if strain.trump is None else strain.trump
            first = (call.level + 1, 0) if call.strain.trump is None else (call.level, call.strain.trump + 1)
            lowest = first[0] + (first[1] + aces % 4 > step) + (strain.trump is None and first[0] == 5)
            for level in range(first[0], 8):
                ending = self._ending(Bid(level, strain))
                endings.append(np.where(level >= lowest, ending, self._ending(Bid(6, strain))))
        return self._best_by_group(aces, endings)

    def _invitation(self, call: Bid, meaning: Meaning, after: Auction) -> float:
        trumps = meaning.trumps if meaning.trumps is not None else self.position.trumps
        for_slam = "slam-try" in meaning.flags
        strain = Strain(trumps, self.twos_high) if meaning.artificial else call.strain
        if not meaning.forcing:
            declined = self._ending(call)
        elif (retreat := after.cheapest(strain)) is not None:
            level = max(retreat.level, self.position.game_level(strain) if for_slam else 0)
            declined = self._ending(Bid(level, strain))
        else:
            return -np.inf
        points: Numbers = HCP.over(self.partners).astype(float)
        if strain.trump is not None:
            points += np.maximum(0, 3 - self.lengths).sum(axis=1) + 0.9 * self.lengths[:, strain.trump]
        else:
            points += 0.3 * self.lengths.max(axis=1)
        accepts = points > np.quantile(points, 0.55)
        goals = [self._ending(bid) for bid in self._goals(after, for_slam) if (bid.level > 5) == for_slam]
        return max((float(np.where(accepts, goal, declined).mean()) for goal in goals), default=-np.inf)

    def _exploring(self, call: Bid, meaning: Meaning, after: Auction) -> float:
        """Partner will say whether we have eight of a major, or else whether the danger suit is stopped."""
        groups = np.zeros(len(self.fits), dtype=np.intp)
        for suit in self.position.their_suits if meaning.artificial else ():
            groups |= STOPPER[suit].over(self.partners) == 0
        for suit in SUITS[2:]:
            if suit == call.strain.trump or suit in self.position.known[self.position.seat].suits or meaning.artificial:
                groups = np.where(self.fits[:, suit] >= 8, suit, groups)
        endings = [self._ending(bid) for bid in self._goals(after, slams=True)]
        if "game-forcing" not in meaning.flags and not self.position.game_forced:
            stops = (after.cheapest(strain) for strain in self.strains)
            endings += [self._ending(bid) for bid in stops if bid is not None and bid.level > 2]
        return self._best_by_group(groups, endings)

    def _take_out(self, call: Call) -> float:
        """Partner bids the longest suit that is not theirs, or leaves a double in with length in trumps."""
        position = self.position
        after = position.auction.after(call)
        theirs = position.auction.bid.strain if position.auction.bid else NO_TRUMP
        suits = [suit for suit in SUITS if suit not in position.their_suits and suit != theirs.trump]
        bids = [bid for suit in suits if (bid := after.cheapest(Strain(suit, self.twos_high))) is not None]
        if not bids:
            return -np.inf
        liking = [
            self.lengths[:, trump] + 0.7 * max(3, position.mine.shortest[trump]) + 0.1 * trump - 0.45 * bid.level
            for bid in bids
            if (trump := bid.strain.trump) is not None
        ]
        worths = np.array([self._ending(bid) for bid in bids])
        worth = worths[np.argmax(liking, axis=0), np.arange(len(self.fits))]
        if theirs.trump is not None and not isinstance(call, Bid):
            left_in = self.lengths[:, theirs.trump] >= (5 if bids[0].level < 4 else 4)
            worth = np.where(left_in, self._ending(call), worth)
        return float(worth.mean())
