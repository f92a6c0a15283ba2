"""Weighing calls by the change in worth that each brings, over deals that fit the auction."""

from collections.abc import Iterable, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from partscore.cards import Seat, Suit
from partscore.dealing import Hands, Limits
from partscore.dealing.measures import LENGTH
from partscore.errors import IllegalError
from partscore.games import View
from partscore.robots.judgement.features import Floats
from partscore.robots.judgement.outlook import Declaration, Outlook
from partscore.robots.judgement.replies import Replies, Stage
from partscore.robots.judgement.sampling import generator, sample
from partscore.rules import DOUBLE, REDOUBLE, Auction, Bid, Call, Contract, Strain
from partscore.rules.call import BOOK

DEALS = 96
"""At an effort of 1."""


class Simulation:
    """The prospects of the player whose view this is. Each array has one figure for each of `deals`.

    `dummy` is needed only where the auction decides who that is.
    """

    def __init__(self, view: View, deals: Hands) -> None:
        assert view.board.seat is not None
        self._view, self.deals, self._count = view, deals, len(deals)
        self._me, self._auction = view.board.seat, view.board.auction

    @classmethod
    def within(cls, view: View, shown: Mapping[Seat, Limits], seed: int = 0, effort: float = 1.0) -> "Simulation":
        """On deals in which each hand keeps to what it has `shown`."""
        return cls(view, sample(view, shown, max(8, round(DEALS * effort)), generator(view, seed)))

    @property
    def point(self) -> float:
        """About what ten points are worth in the sheet's own unit."""
        return 10 * self._outlook.payoffs.point

    def tricks(self, strain: Strain, declarer: Seat, dummy: Seat | None = None) -> Floats:
        """Won by declarer's side, at nullos too."""
        return np.asarray(self._outlook.tricks[self._outlook.plans[self._plan(strain, declarer, dummy)]])

    def trumps(self, suit: Suit) -> Hands:
        """Held by me and my partner."""
        return np.asarray(LENGTH[suit].over(self.deals[:, self._me] | self.deals[:, self._auction.dummy_of(self._me)]))

    def chance(self, contract: Contract | Bid, declarer: Seat, dummy: Seat | None = None) -> NDArray[np.float64]:
        return self._outlook.chance(self._plan(contract.strain, declarer, dummy), contract.level)

    def worth(self, contract: Contract | None, declarer: Seat, dummy: Seat | None = None) -> Floats:
        """My gain if the auction ends in just this contract."""
        if contract is None:
            return np.full(self._count, self._outlook.payoffs.pass_out[self._me], dtype=np.float32)
        plan = self._outlook.plans[self._plan(contract.strain, declarer, dummy)]
        return self._outlook.worth(self._me, plan, contract.level, contract.doubles)

    def stages(self, calls: Iterable[Call]) -> Stage:
        """A row for each call: where the auction stands just after it."""
        return Stage(*np.stack([self._stage(call) for call in calls], axis=1))

    def standing(self, auctions: Iterable[Auction]) -> Stage:
        """A row for each of these auctions, as it is."""
        return Stage(*np.stack([self._as_it_stands(auction) for auction in auctions], axis=1))

    def ending_in(self, contracts: Iterable[tuple[Contract, Seat] | None]) -> Stage:
        """A row for each contract and its declarer, or for passing out."""
        rows = [
            (self._outlook.plans[self._plan(each[0].strain, each[1])], each[0].level, each[0].doubles, 0)
            if each
            else (0, 0, 0, 0)
            for each in contracts
        ]
        return Stage(*np.array(rows).T[..., None].repeat(self._count, axis=2))

    def finished(self, stages: Stage) -> Stage:
        """Between partnerships: when the others have passed, doubled or competed as they see fit."""
        return self._replies.finished(stages)

    def gains(self, stages: Stage) -> Floats:
        """Mine, if the auctions end there."""
        return self._unless_passed_out(stages, self._outlook.worth(self._me, *stages[:3]))

    def scores(self, stages: Stage) -> Floats:
        """The same in points, by luck in the play, row and deal."""
        return (
            self._unless_passed_out(stages, self._outlook.scores(self._me, *stages[:3])) / self._outlook.payoffs.point
        )

    def is_ours(self, stages: Stage) -> NDArray[np.bool_]:
        return np.asarray(
            np.array([self._me in plan[:2] for plan in self._outlook.plans])[stages.plan] & (stages.level > 0)
        )

    def is_nullo(self, stages: Stage) -> NDArray[np.bool_]:
        return np.asarray(np.array([plan.strain.nullo for plan in self._outlook.plans])[stages.plan])

    def spare_tricks(self, stages: Stage) -> Floats:
        """Negative where the contract is expected to fail."""
        return np.asarray(self._outlook.made(stages.plan) - BOOK - stages.level)

    def _unless_passed_out(self, stages: Stage, gains: Floats) -> Floats:
        return np.where(stages.level > 0, gains, np.float32(self._outlook.payoffs.pass_out[self._me]))

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self._view, self.deals)

    @cached_property
    def _replies(self) -> Replies:
        return Replies(self._outlook, self._auction, self._me)

    @cached_property
    def _now(self) -> Stage:
        return self._as_it_stands(self._auction)

    def _plan(self, strain: Strain, declarer: Seat, dummy: Seat | None = None) -> Declaration:
        dummy = self._auction.dummy_of(declarer) if dummy is None else dummy
        if dummy is None:
            raise IllegalError(f"say who is {declarer.word}'s ally")
        return Declaration(declarer, dummy, strain)

    def _as_it_stands(self, auction: Auction) -> Stage:
        if auction.bid is None or auction.declarer is None:
            return self._replies.start(None, 0, 0, auction.passes)
        plan = self._plan(auction.bid.strain, auction.declarer, auction.dummy)
        return self._replies.start(plan, auction.bid.level, auction.doubles, auction.passes)

    def _stage(self, call: Call) -> Stage:
        now = self._now
        if call in (DOUBLE, REDOUBLE):
            return now._replace(doubles=now.doubles + 1, passes=0 * now.passes)
        if isinstance(call, Bid):
            return self._replies.start(self._replies.plan(self._me, call.strain), call.level, 0, 0)
        return now._replace(passes=now.passes + 1)
