"""One scale of points for every strain, and how many of them each level needs."""

from partscore.cards import SUITS, Hand
from partscore.cards.evaluation import nullo_dangers, quick_tricks
from partscore.cards.text import counted
from partscore.games import View
from partscore.rules import DOUBLE, Bid, BoardView, Contract, Strain
from partscore.rules.call import LEVELS

FIT = 8
AVERAGE_HAND = 10
_AVERAGE_DANGERS = 2.9
_POINTS_A_DANGER = 3.2
# Points in two hands, from the level of one upward.
_SUIT_NEEDS = (17, 18, 22, 25, 28, 32, 37)
_NO_TRUMP_NEEDS = (18, 22, 25, 28, 31, 33, 37)
_NULLO_NEEDS = (19, 22, 25, 28, 31, 34, 37)


def points(hand: Hand, strain: Strain) -> int:
    """High-card points; the same of the mirrored hand when twos are high; and at nullos, points for safety."""
    if strain.nullo:
        return max(0, round(AVERAGE_HAND + _POINTS_A_DANGER * (_AVERAGE_DANGERS - nullo_dangers(hand))))
    return (hand.mirrored() if strain.reversed else hand).hcp


def trumps(hand: Hand, strain: Strain) -> int:
    return 0 if strain.trump is None else hand.length(strain.trump)


def needed(bid: Bid) -> int:
    needs = _NULLO_NEEDS if bid.strain.nullo else _NO_TRUMP_NEEDS if bid.strain.trump is None else _SUIT_NEEDS
    return needs[bid.level - 1]


def game_level(view: View, strain: Strain) -> int:
    """The lowest level that completes a game for this player, with any part-score."""
    assert view.board.seat is not None
    needs, scale = view.sheet.needs(view.name(view.board.seat)), view.sheet.scoring.scale
    return next(level for level in LEVELS if scale.trick_score(Contract(level, strain)) >= needs)


def limit_bid(view: View, strain: Strain, strength: float) -> Bid | None:
    """The highest bid that two hands of this strength justify, going past game only for a slam or to outbid."""
    auction = view.board.auction
    bids = [bid for bid in auction.higher_bids() if bid.strain == strain and needed(bid) <= strength]
    useful = [bid for bid in bids if bid.level <= game_level(view, strain) or bid.level >= 6]
    if useful:
        return useful[-1]
    return bids[0] if bids and auction.speaker not in auction.bidding_side else None


def penalty_double(board: BoardView) -> str | None:
    """The reason to double, if this hand nearly beats the contract alone."""
    bid = board.auction.bid
    if bid is None or bid.strain.nullo or not board.auction.allows(DOUBLE):
        return None
    hand = board.hand.mirrored() if bid.strain.reversed else board.hand
    tricks = quick_tricks(hand) + max(0, trumps(hand, bid.strain) - 3)
    return f"about {tricks:g} tricks in defence" if tricks >= 7.5 - bid.level else None


def describe(hand: Hand, strain: Strain) -> str:
    if strain.nullo:
        return f"about {counted(round(nullo_dangers(hand)), 'trick')} that cannot be ducked"
    text = counted(points(hand, strain), "point") + " with twos high" * strain.reversed
    if strain.trump is None:
        return text + " and a balanced hand" * hand.is_balanced
    return f"{text} and {counted(trumps(hand, strain), strain.trump.word[:-1])}"


def summary(hand: Hand) -> str:
    return f"{counted(hand.hcp, 'point')}, shaped {'-'.join(str(hand.length(suit)) for suit in reversed(SUITS))}"


def promise(strain: Strain, least: int, length: int) -> str:
    """A bid's meaning in words."""
    if strain.nullo:
        return "Low cards: expects the side to lose the tricks"
    text = f"Natural: {max(least, 0)} or more points" + " with twos high" * strain.reversed
    return text if strain.trump is None else f"{text} and {length} or more {strain.trump.word}"
