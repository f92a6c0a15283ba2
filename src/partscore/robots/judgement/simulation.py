"""Weighing calls by the change in worth that each brings, over deals that fit the auction."""

from collections.abc import Iterable, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from partscore.cards import Seat, clockwise
from partscore.dealing import Hands, Limits
from partscore.errors import IllegalError
from partscore.games import View
from partscore.robots.judgement.features import Floats
from partscore.robots.judgement.outlook import Outlook, Plan
from partscore.robots.judgement.replies import PARTNERS, Replies, Stage, Temper
from partscore.robots.judgement.sampling import generator, sample
from partscore.rules import ACCEPT, DECLINE, DOUBLE, PASS, REDOUBLE, Auction, Bid, Call, Contract, Strain

DEALS = 96
"""At an effort of 1."""


class Simulation:
    """The prospects of the player whose view this is. Each array has one figure for each of `deals`.

    `dummy` is needed only where the auction decides who that is.
    """

    def __init__(
        self,
        view: View,
        shown: Mapping[Seat, Limits],
        seed: int = 0,
        effort: float = 1.0,
        temper: Temper = PARTNERS,
    ) -> None:
        if view.board.seat is None:
            raise IllegalError("only a player with a hand can weigh a call")
        self._view, self._shown, self._seed, self._count = view, shown, seed, max(8, round(DEALS * effort))
        self._me, self._auction = view.board.seat, view.board.auction
        self._temper = temper

    @cached_property
    def deals(self) -> Hands:
        return sample(self._view, self._shown, self._count, generator(self._view, self._seed))

    @property
    def point(self) -> float:
        """About what ten points are worth in the sheet's own unit."""
        return 10 * self._outlook.stakes.point

    def tricks(self, strain: Strain, declarer: Seat, dummy: Seat | None = None) -> Floats:
        """Won by declarer's side, at nullos too."""
        return np.asarray(self._outlook.tricks[self._outlook.plans[self._plan(strain, declarer, dummy)]])

    def chance(self, contract: Contract | Bid, declarer: Seat, dummy: Seat | None = None) -> NDArray[np.float64]:
        return self._outlook.chance(self._plan(contract.strain, declarer, dummy), contract.level)

    def worth(self, contract: Contract | None, declarer: Seat, dummy: Seat | None = None) -> Floats:
        """My gain if the auction ends in just this contract."""
        if contract is None:
            return np.full(self._count, self._outlook.stakes.pass_out[self._me], dtype=np.float32)
        plan = self._outlook.plans[self._plan(contract.strain, declarer, dummy)]
        return self._outlook.worth(self._me, plan, contract.level, contract.doubles)

    def after_each(self, calls: Iterable[Call]) -> Floats:
        """A row for each call, taken as natural: my gain when the others pass, double or compete as they see fit."""
        return self._replies.gains(Stage(*np.stack([self._stage(call) for call in calls], axis=1)))

    def why(self, call: Call) -> str:
        """The prospects of the contract that this call proposes, or else of the one that it leaves standing."""
        auction = self._auction
        if isinstance(call, Bid):
            dummy = auction.dummy_of(self._me)
            if dummy is None:
                return self._prospects_of_offer(call)
            return self._prospects(call, self._replies.plan(self._me, call.strain, dummy))
        if call in (ACCEPT, DECLINE):
            offer, offerer = on_offer(auction)
            return f"with this hand as dummy, {self._prospects(offer, Plan(offerer, self._me, offer.strain))}"
        if auction.bid is None or auction.declarer is None:
            return "no bid is worth more than passing"
        plan = self._plan(auction.bid.strain, auction.declarer, auction.dummy)
        whose = "our" if self._me in auction.bidding_side else "their"
        return f"{whose} {auction.bid.label}: {self._prospects(auction.bid, plan)}"

    def _prospects(self, bid: Bid, plan: Plan) -> str:
        return _figures(self.tricks(bid.strain, *plan[:2]), self._outlook.chance(plan, bid.level))

    def _prospects_of_offer(self, bid: Bid) -> str:
        stage, allies = self._stage(bid), clockwise(self._me)[1:]
        accepted = [
            (stage.passes == 0) & (stage.plan == self._outlook.plans[Plan(self._me, ally, bid.strain)])
            for ally in allies
        ]
        if not np.any(accepted):
            return "nobody is likely to accept"
        tricks = np.array([self.tricks(bid.strain, self._me, ally) for ally in allies])
        chances = np.array([self.chance(bid, self._me, ally) for ally in allies])
        figures = _figures(tricks[np.array(accepted)], chances[np.array(accepted)])
        return f"finds an ally {np.sum(accepted) / self._count:.0%} of the time, and then takes {figures}"

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self._view, self.deals)

    @cached_property
    def _replies(self) -> Replies:
        return Replies(self._outlook, self._auction, self._me, self._temper)

    def _plan(self, strain: Strain, declarer: Seat, dummy: Seat | None = None) -> Plan:
        dummy = self._auction.dummy_of(declarer) if dummy is None else dummy
        if dummy is None:
            raise IllegalError(f"say who is {declarer.word}'s ally")
        return Plan(declarer, dummy, strain)

    def _stage(self, call: Call) -> Stage:
        auction, replies, me = self._auction, self._replies, self._me
        plan, level = None, 0
        if auction.bid is not None and auction.declarer is not None:
            plan, level = self._plan(auction.bid.strain, auction.declarer, auction.dummy), auction.bid.level
        if call in (DOUBLE, REDOUBLE):
            return replies.start(plan, level, auction.doubles + 1, 0)
        passed = replies.start(plan, level, auction.doubles, auction.passes + 1)
        if isinstance(call, Bid):
            if (dummy := auction.dummy_of(me)) is None:
                return replies.offered(call, me, clockwise(me)[1:], passed)
            return replies.start(replies.plan(me, call.strain, dummy), call.level, 0, 0)
        if call is PASS:
            return passed
        offer, offerer = on_offer(auction)
        if call is ACCEPT:
            return replies.start(Plan(offerer, me, offer.strain), offer.level, 0, 0)
        order = clockwise(me)
        return replies.offered(offer, offerer, order[1 : order.index(offerer)], passed)


def _figures(tricks: Floats, chances: NDArray[np.float64]) -> str:
    return f"about {tricks.mean():.1f} tricks; makes {chances.mean():.0%}"


def on_offer(auction: Auction) -> tuple[Bid, Seat]:
    """The bid that is going round for acceptance, and who made it."""
    return next((call, seat) for seat, call in reversed(auction.log) if isinstance(call, Bid))
