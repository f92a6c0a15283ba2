"""What a player would notice about a call, beyond the contract that it leads to. Each trait has a margin."""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np

from partscore.agreements.handsets import Numbers
from partscore.agreements.state import AuctionState
from partscore.cards import SUITS
from partscore.robots.bidding.candidates import Candidates
from partscore.robots.bidding.forecast import Forecast
from partscore.robots.bidding.margins import NULLO_FIT, WRECK, Traits
from partscore.robots.judgement.simulation import Simulation
from partscore.rules import DOUBLE, NULLO, PASS, Bid, Call, Strain
from partscore.rules.call import BOOK

_Amounts: TypeAlias = Iterator[tuple[str, float]]
_A_CLEAR_NULLO = 21
"""Low points."""
_POINTS_A_TRICK, _FIT = 3, 8
_MOST = 2
"""No amount counts for more than this, so that a freak hand does not multiply a margin."""


def traits(candidates: Candidates, call: Call) -> Traits:
    amounts = _CallTraits(candidates, call).amounts()
    return {trait: min(float(amount), _MOST) for trait, amount in amounts if amount > 0}


def forecast_traits(state: AuctionState, forecast: Forecast, simulation: Simulation, weights: Numbers) -> list[Traits]:
    """For each call, the chance of each kind of ending."""
    endings, ours = forecast.endings, simulation.is_ours(forecast.endings)
    is_doubled, spare = endings.doubles > 0, simulation.spare_tricks(endings)
    found = {
        "winning the auction": ours,
        "being doubled": ours & is_doubled,
        "defending a doubled contract": ~ours & is_doubled,
        "heading for a slam": ours & (endings.level > 5),
        WRECK: ours & ~is_doubled & (spare < -2.5),
        NULLO_FIT: ours & simulation.is_nullo(endings) & (endings.level + spare > _lowest_nullo(state) - 0.5),
    }
    means = np.einsum("ced,ked->ck", forecast.chances, np.array(list(found.values())) * weights)
    return [dict(zip(found, row, strict=True)) for row in means.tolist()]


def _lowest_nullo(state: AuctionState) -> int:
    """The level at which we could still play one. Whether to go higher is left to the score alone."""
    bid = state.auction.bid
    return bid.level if bid is not None and bid.strain.nullo and state.is_ours else state.cheapest.get(NULLO, 1)


class _CallTraits:
    def __init__(self, candidates: Candidates, call: Call) -> None:
        self.candidates, self.call, self.state = candidates, call, candidates.state
        self.meaning = candidates.reading.meaning(call)
        state, mirrored = self.state, self.meaning.mirrored
        self.hand, self.partners = candidates.hands[mirrored], state.partners_hand(mirrored)
        self.shown = state.known[state.seat].after(call, self.meaning).ranges(mirrored)
        """What this hand will have shown."""
        self.turns = sum(made.seat == state.seat for made in state.our_actions)
        self.partner_spoke = state.known[state.partner].has_acted
        self.partner_speaks_next = state.is_theirs and not state.auction.passes
        self.fit = max(self.hand.lengths[suit] + self.partners.shortest[suit] for suit in SUITS)

    def amounts(self) -> _Amounts:
        state, call, meaning = self.state, self.call, self.meaning
        yield "unusual for the hand", not meaning.likely & self.hand.cell and not (call is PASS and state.is_at_game)
        yield "overruling the system", state.is_theirs and self.candidates.ruled not in (None, call)
        is_nullo = isinstance(call, Bid) and call.strain.nullo
        spare = 0 if is_nullo else (self.hand.hcp - self.shown.mean) / _POINTS_A_TRICK
        if call is PASS:
            yield from self._of_a_pass(spare)
            return
        is_final = isinstance(call, Bid) and state.is_game(call) and not meaning.forcing
        yield "a game with less than it shows" if is_final else "having less than it shows", -spare
        yield "having more than it shows", spare * (not meaning.forcing)
        if call is DOUBLE:
            yield from self._of_a_double()
        elif isinstance(call, Bid):
            yield from self._of_the_occasion(call)
            yield from self._of_the_purpose(call)
            yield from self._of_the_strain(call)

    def _of_a_pass(self, spare: float) -> _Amounts:
        state = self.state
        if self.partner_speaks_next:
            yield "passing with points to spare", spare * self.partner_spoke
            yield "passing with support not shown", self.fit >= _FIT and state.trumps is None and self.partner_spoke
        yield "passing partner's double", state.asked_to_take_out

    def _of_a_double(self) -> _Amounts:
        state, standing = self.state, self.state.auction.bid
        assert standing is not None
        trumps = None if standing.strain.trump is None else self.hand.lengths[standing.strain.trump]
        if "take-out" in self.meaning.flags:
            yield "a take-out double", 1
            yield "an undiscussed take-out double", not self.meaning.named
            yield "a high take-out double", standing.level - 2
            yield "doubling after bidding", self.turns
            yield "a take-out double with length in their suit", (trumps or 0) - 1
            yield "a take-out double with a fit", self.fit >= _FIT and self.partner_spoke
            return
        yield f"doubling a {'slam' if standing.level > 5 else 'game' if state.is_at_game else 'part-score'}", 1
        yield "a penalty double short of trumps", 0 if trumps is None else (7 - min(standing.level, 5) - trumps) / 2
        yield "a penalty double with a fit", self.fit >= _FIT and self.partner_spoke
        yield "a penalty double before partner speaks", self.partner_speaks_next
        yield "doubling the other ranking", state.is_over_the_other_ranking
        yield "a penalty double alone", not self.partner_spoke

    def _of_the_occasion(self, bid: Bid) -> _Amounts:
        state, standing = self.state, self.state.auction.bid
        if state.changes_ranking(bid):
            is_jump = bid.level > state.cheapest[bid.strain] + 1
            yield "jumping to the other ranking" if is_jump else "changing the ranking", 1
        if state.is_theirs:
            yield "competing", 1
            if standing is not None and standing.strain.reversed != bid.strain.reversed:
                yield "competing high against the other ranking", (bid.level - 3) / 2
            yield "competing against a game", state.is_at_game
            yield "competing at the three level", bid.level == 3
            yield "competing at the five level", bid.level == 5
            yield "competing to a slam", bid.level > 5
            yield "competing vulnerable", state.seat in state.score.vulnerable
            yield "competing before partner speaks", self.partner_speaks_next and self.partner_spoke
            yield "competing again alone", self.turns * (not self.partner_spoke)
            yield "competing once more", self.turns * self.partner_spoke
            yield "entering late", not state.our_actions
            yield "competing in no trump", bid.strain.trump is None and not bid.strain.nullo
        elif state.auction.doubles:
            yield "running from a double", 1
        elif state.may_pass and standing is not None and not state.in_artificial_bid:
            if state.is_at_game:
                yield "overruling a slam" if standing.level > 5 else "overruling a game", 1
            else:
                yield "correcting a part-score", not state.is_game(bid) and bid.strain != standing.strain

    def _of_the_purpose(self, bid: Bid) -> _Amounts:
        state, meaning, flags = self.state, self.meaning, self.meaning.flags
        yield "an undiscussed bid", not meaning.named
        if flags & {"asks-aces", "asks-kings"}:
            yield "asking for aces" if "asks-aces" in flags else "asking for kings", 1
        elif flags & {"slam-try", "invites"}:
            yield "a slam try" if "slam-try" in flags else "an invitation", 1
        elif meaning.forcing:
            yield "an artificial force" if meaning.artificial else "a natural force", 1
            yield "forcing beyond 3NT", bid.level > 3
        elif state.is_game(bid):
            yield "a grand slam" if bid.level == 7 else "a slam" if bid.level == 6 else "a game", 1
            could_ask = state.cheapest[Strain(None, bid.strain.reversed)] <= 4 and bid.strain.trump is not None
            yield "a slam without asking for aces", bid.level > 5 and could_ask and min(self.hand.lengths) > 0
            yield "a slam where both rankings count", bid.level > 5 and self.candidates.rules.reversed
            yield "a leap to game or slam", (bid.level - state.cheapest[bid.strain]) / 2

    def _of_the_strain(self, bid: Bid) -> _Amounts:
        state, meaning, lengths, suit = self.state, self.meaning, self.hand.lengths, bid.strain.trump
        if bid.strain.nullo:
            yield "a nullo", self.candidates.low_points < _A_CLEAR_NULLO
        elif meaning.artificial:
            return
        elif suit is not None:
            is_sure = lengths[suit] + self.partners.shortest[suit] >= _FIT
            yield "a suit with no sure fit", not is_sure and not meaning.forcing
            yield "showing support", is_sure and state.trumps is None and suit in state.known[state.partner].suits
            yield "fewer cards than it shows", self.shown.lengths[suit] - lengths[suit]
            if state.is_theirs:
                trumps = lengths[suit] + self.partners.lengths[suit]
                yield "competing beyond our trumps", BOOK + bid.level - trumps
        elif not meaning.forcing and bid.level <= (5 if state.score.pays_by_level else 3):
            has_a_major = any(lengths[major] + self.partners.shortest[major] >= _FIT for major in SUITS[2:])
            yield "no trump despite a major fit" if has_a_major else "a natural no trump", 1
