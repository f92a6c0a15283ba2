"""What calls say of a hand's low cards, where no rule does. systems/variants.txt has the rules for nullos."""

from partscore.agreements.handsets import ANY_HAND, HandSet, between
from partscore.agreements.holdings import low_points
from partscore.agreements.meaning import Meaning
from partscore.agreements.state import AuctionState
from partscore.cards import Seat
from partscore.rules import NULLO, Bid

_LOW_POINTS_FOR_NULLO = (0, 21, 24, 28, 31, 33, 35, 37)
"""By level, the least between us."""
_A_NULLO_BIDDER, _AN_AVERAGE_HAND = 15, 10
_FOR_A_JUMP, _FOR_EACH_LEVEL = 4, 3
_TO_COMPETE = {False: 13, True: 10}
"""Low points, by whether partner has bid a nullo."""
_MOST_TO_PASS = {False: {1: 13, 2: 16}, True: {2: 11, 3: 13}}
"""Likewise, and then by the level of the cheapest nullo."""


def nullo_meaning(state: AuctionState, bid: Bid) -> Meaning:
    raises = state.partner in _bidders(state)
    least = _LOW_POINTS_FOR_NULLO[bid.level] - (_A_NULLO_BIDDER if raises else _AN_AVERAGE_HAND)
    if state.is_theirs:
        # It may be a sacrifice.
        least = min(least, _TO_COMPETE[raises])
    if not raises and (jump := bid.level - state.cheapest[bid.strain]):
        least += _FOR_A_JUMP + _FOR_EACH_LEVEL * jump
    return Meaning((("Raises the nullo" if raises else "Offers to lose tricks", low_points(least)),))


def low_cards_of_a_pass(state: AuctionState) -> HandSet:
    """The hands, counted with twos high, that would seldom start or raise a nullo instead."""
    bidders, level = _bidders(state), state.cheapest[NULLO]
    if state.seat in bidders or (state.our_actions and not bidders) or (state.is_theirs and _stands(state)):
        return ANY_HAND
    most = _MOST_TO_PASS[bool(bidders)].get(level)
    return ANY_HAND if most is None else between("hcp", 0, most)


def _bidders(state: AuctionState) -> set[Seat]:
    return {made.seat for made in state.our_actions if isinstance(made.call, Bid) and made.call.strain.nullo}


def _stands(state: AuctionState) -> bool:
    return state.auction.bid is not None and state.auction.bid.strain.nullo
