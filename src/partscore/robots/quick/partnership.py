"""Limit bidding: each bid promises what its level needs, less what partner has promised already."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from partscore.cards import Hand, Seat
from partscore.games import View
from partscore.robots.quick.valuation import (
    FIT,
    describe,
    game_level,
    limit_bid,
    needed,
    points,
    promise,
    summary,
    trumps,
)
from partscore.rules import PASS, Auction, Bid, Call, Strain

_LIKELY_EXTRA = 1


@dataclass
class Shown:
    """The least that one player has promised."""

    points: dict[Strain, int] = field(default_factory=dict)
    """By the way of counting, since high cards say little about twos or nullos."""
    lengths: Counter[Strain] = field(default_factory=Counter)
    bids: int = 0


def choose_call(view: View) -> tuple[Call, str]:
    hand, auction = view.board.hand, view.board.auction
    mine, partners = _shown_by_side(auction)
    choices = _continuations(view, mine, partners) if partners.points else _first_bids(hand, auction, mine)
    side = auction.speaker, _partner(auction.speaker, auction)
    theirs = {call.strain.trump for seat, call in auction.log if seat not in side and isinstance(call, Bid)} - {None}
    free = (choice for choice in choices if choice[1].strain.trump not in theirs)
    _, bid = max(free, key=lambda choice: choice[0], default=(0, None))
    return (PASS, f"{summary(hand)}: not enough to bid on") if bid is None else (bid, describe(hand, bid.strain))


def meaning(auction: Auction, bid: Bid) -> str:
    return promise(bid.strain, *_promised(bid, *_shown_by_side(auction), opening=auction.bid is None))


def _counting(strain: Strain) -> Strain:
    return Strain(None, strain.reversed, strain.nullo)


def _promised(bid: Bid, mine: Shown, partners: Shown, opening: bool) -> tuple[int, int]:
    """The points and the trumps that a bid promises."""
    strain = bid.strain
    if (opposite := partners.points.get(_counting(strain))) is not None:
        least = needed(bid) - opposite
    elif strain.trump is None:
        least = (14 if strain.nullo else 15) + 4 * (bid.level - 1)
    else:
        least = (12 if opening else 9) + 3 * (bid.level - 1)
    if strain.trump is None:
        return least, 0
    if partners.lengths[strain]:
        return least, max(mine.lengths[strain], FIT - partners.lengths[strain])
    return least, max(mine.lengths[strain] + 1, 4 if opening or opposite is not None else 5)


def _shown_by_side(auction: Auction) -> tuple[Shown, Shown]:
    """What the speaker, and the speaker's partner, have promised."""
    shown = {seat: Shown() for seat in auction.seats}
    opening = True
    for seat, call in auction.log:
        if isinstance(call, Bid):
            mine, counting = shown[seat], _counting(call.strain)
            least, mine.lengths[call.strain] = _promised(call, mine, shown[_partner(seat, auction)], opening)
            mine.points[counting] = max(least, mine.points.get(counting, 0))
            mine.bids += 1
            opening = False
    return shown[auction.speaker], shown[_partner(auction.speaker, auction)]


def _partner(seat: Seat, auction: Auction) -> Seat:
    partner = auction.dummy_of(seat)
    assert partner is not None
    return partner


def _first_bids(hand: Hand, auction: Auction, mine: Shown) -> Iterator[tuple[float, Bid]]:
    """Openings and overcalls, each with its appeal."""
    for strain in auction.strains:
        if (bid := auction.cheapest(strain)) is None or bid.level > 3:
            continue
        least, length = _promised(bid, mine, Shown(), opening=auction.bid is None)
        held, suit = points(hand, strain), trumps(hand, strain)
        if strain.trump is not None and held + suit - length >= least and suit >= length:
            yield held + 2 * (suit - 4) + strain.trump / 10, bid
        elif strain.trump is None and held >= least and (strain.nullo or hand.is_balanced) and not mine.points:
            jump = bid.level == 1 and held >= least + 4
            yield held + (-1 if strain.nullo else 3), Bid(bid.level + jump, strain)


def _continuations(view: View, mine: Shown, partners: Shown) -> Iterator[tuple[float, Bid]]:
    """Bids opposite a partner who has spoken, each with its appeal."""
    hand, auction = view.board.hand, view.board.auction
    ours = auction.bid if auction.speaker in auction.bidding_side else None
    for strain in auction.strains:
        if (opposite := partners.points.get(_counting(strain))) is None or (
            cheapest := auction.cheapest(strain)
        ) is None:
            continue
        strength, held = points(hand, strain) + opposite, trumps(hand, strain)
        # A partner who has bid at all is taken to hold two cards in a suit that is long enough to insist on.
        fit = held + (partners.lengths[strain] or 2 * (mine.lengths[strain] > 0))
        # Partner's first bid was only a minimum, and there is usually a little more.
        strength += _LIKELY_EXTRA * (partners.bids == 1)
        if strain.trump is None:
            bid = limit_bid(view, strain, strength) if ours or strain.nullo else None
            appeal = 5.0 if bid and bid.level >= 3 else 2.0
        elif fit >= FIT:
            bid = limit_bid(view, strain, strength + 2 * (fit - FIT) + (hand.shape[-1] < 2))
            appeal = 8.0 if strain.trump.is_major else 3.0
        else:
            fresh = held >= _promised(cheapest, mine, partners, opening=False)[1] and cheapest.level <= 2
            bid = cheapest if fresh and strength >= needed(cheapest) + 3 * (cheapest.level - 1) else None
            appeal = (6.0 if strain.trump.is_major else 2.5) + held / 10
        if bid and not (ours and _settled(view, ours, bid, partners)):
            yield appeal, bid


def _settled(view: View, ours: Bid, bid: Bid, partners: Shown) -> bool:
    """Whether the side's own bid is better left alone than changed for this one."""
    game = game_level(view, ours.strain)
    if ours.level >= game:
        return bid.level < 6 or ours.level >= 6
    agreed = (
        ours.strain.trump is not None and trumps(view.board.hand, ours.strain) + partners.lengths[ours.strain] >= FIT
    )
    return agreed and bid.strain != ours.strain and bid.level < game_level(view, bid.strain) and bid.level > 1
