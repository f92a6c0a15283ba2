"""By how much each kind of call must beat the others in the simulation, which sees too much and looks only so far."""

from collections.abc import Iterator

from partscore.robots.bidding.handsets import Counted
from partscore.robots.bidding.meaning import Meaning
from partscore.robots.bidding.position import Position
from partscore.rules import DOUBLE, Bid, Call

MARGINS = {
    "take-out double": 2.0,
    "double of a part-score": 8.0,
    "double of a game": 8.0,
    "double of a slam": 15.0,
    "constructive": 0.5,
    "competing": 0.5,
    "competing directly": 0.5,
    "competing high": 0.0,
    "entering late": 1.0,
    "competing in no trump": 3.0,
    "running": 0.0,
    "game": 0.0,
    "no trump": 0.0,
    "slam": 2.0,
    "grand slam": 1.0,
    "invitation": 0.0,
    "slam try": 1.0,
    "natural force": 1.0,
    "artificial force": 4.0,
    "forcing jump": 1.0,
    "asking for aces": 1.5,
    "asking for kings": 6.0,
    "raise": 0.0,
    "new suit": 0.0,
    "unnamed": 0.5,
    "unusual": 2.5,
    "overruling": 4.0,
    "overruling a slam": 15.0,
}
"""In tens of points, and added up where several apply. A pass has none."""


def margin(position: Position, call: Call, meaning: Meaning, hand: Counted) -> float:
    return sum(MARGINS[kind] for kind in _kinds(position, call, meaning, hand))


def _kinds(position: Position, call: Call, meaning: Meaning, hand: Counted) -> Iterator[str]:
    standing = position.auction.bid
    if not meaning.likely & hand.cell:
        yield "unusual"
    if call is DOUBLE and standing is not None:
        if "take-out" in meaning.flags:
            yield "take-out double"
        else:
            yield f"double of a {'slam' if standing.level > 5 else 'game' if position.is_at_game else 'part-score'}"
    if isinstance(call, Bid):
        yield from _occasions(position, call)
        yield from _purposes(position, call, meaning)


def _occasions(position: Position, bid: Bid) -> Iterator[str]:
    standing = position.auction.bid
    if position.is_theirs:
        yield "competing"
        if not position.is_last_chance:
            yield "competing directly"
        if position.is_at_game:
            yield "competing high"
        if not position.our_actions:
            yield "entering late"
        if bid.strain.trump is None:
            yield "competing in no trump"
    elif position.auction.doubles:
        yield "running"
    elif position.may_pass and standing is not None and position.is_at_game and not position.stranded:
        yield "overruling a slam" if standing.level > 5 else "overruling"
    else:
        yield "constructive"


def _purposes(position: Position, bid: Bid, meaning: Meaning) -> Iterator[str]:
    flags, trump = meaning.flags, bid.strain.trump
    if not meaning.named:
        yield "unnamed"
    if flags & {"asks-aces", "asks-kings"}:
        yield "asking for aces" if "asks-aces" in flags else "asking for kings"
    elif flags & {"slam-try", "invites"}:
        yield "slam try" if "slam-try" in flags else "invitation"
    elif meaning.forcing:
        yield "artificial force" if meaning.artificial else "natural force"
        if bid.level > position.cheapest[bid.strain]:
            yield "forcing jump"
    elif position.is_game(bid):
        yield "grand slam" if bid.level == 7 else "slam" if bid.level == 6 else "game"
    if not meaning.artificial:
        if trump is None:
            yield "no trump"
        elif trump in position.known[position.partner].suits:
            yield "raise"
        elif trump not in position.our_suits:
            yield "new suit"
