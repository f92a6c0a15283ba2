"""What each call tells the table. One promise limits a robot's own call, explains it, and guides the others."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from partscore.cards import Hand, Seat
from partscore.dealing import ANY_HAND, Limits, between
from partscore.dealing.measures import HCP, LENGTH, NULLO_DANGERS
from partscore.robots.judgement.simulation import on_offer
from partscore.rules import ACCEPT, DECLINE, DOUBLE, PASS, Auction, Bid, BoardView, Call, Contract, Rules

_NO_CARDS = Hand()
_SEVENTHS = 7
_POINTS_A_CARD = 40 / 52


class Promise(NamedTuple):
    words: str
    limits: Limits = ANY_HAND


class _Needs(NamedTuple):
    """By level."""

    trumps: tuple[int, ...]
    with_those_trumps: tuple[int, ...]
    """High-card points. Each further trump stands for two."""
    at_no_trump: tuple[int, ...]
    dangers: tuple[float, ...]
    """The most tricks that the hand cannot duck."""


_FOR_THE_DUMMY = _Needs(
    (4, 4, 4, 4, 5, 5, 5), (11, 13, 15, 16, 16, 19, 22), (12, 14, 15, 18, 20, 22, 25), (4, 3.5, 3, 2.5, 2, 1.5, 1)
)
_OFFER = _Needs(
    (4, 4, 4, 4, 4, 4, 4), (9, 10, 12, 13, 15, 17, 19), (11, 12, 13, 14, 15, 17, 19), (3, 3, 2.5, 2, 1.5, 1, 1)
)
_ACCEPTANCE = _Needs(
    (2, 2, 2, 2, 2, 2, 2), (9, 10, 11, 12, 14, 15, 17), (7, 8, 9, 11, 12, 14, 16), (3.5, 3, 3, 2.5, 2, 1.5, 1)
)


def promise(board: BoardView, auction: Auction, call: Call) -> Promise:
    """What `call` means after `auction`, which may be an earlier stage of the board's. No hand is looked at."""
    rules = board.rules
    if isinstance(call, Bid):
        needs = _OFFER if rules.has_alliances else _FOR_THE_DUMMY
        words, limits = _holding(call, needs, rules.dealing.faced(auction), board.faced)
        return Promise(f"{_purpose(rules, call)}: {words}", limits)
    if call is ACCEPT:
        offer, _ = on_offer(auction)
        words, limits = _holding(offer, _ACCEPTANCE)
        return Promise(f"Will be dummy in {offer.label}: {words}", limits)
    if call is DECLINE:
        return Promise("Expects to do better outside this alliance")
    if auction.bid is None:
        return Promise("Sees no bid worth making")
    if call is PASS:
        return Promise(f"Leaves {auction.bid.label} to stand")
    if call is DOUBLE:
        return _double(auction.bid)
    return Promise(f"Expects to make {auction.bid.label}")


def acceptance(offer: Bid) -> Limits:
    return _holding(offer, _ACCEPTANCE).limits


def meaning(board: BoardView, call: Call, place: int | None = None) -> str | None:
    """In words, after the first `place` calls. None for a call that could not be made then."""
    auction = board.auction if place is None else list(_stages(board.auction))[: place + 1][-1]
    return promise(board, auction, call).words if auction.allows(call) else None


def shown_by(board: BoardView) -> dict[Seat, Limits]:
    """All that each player has promised."""
    shown = dict.fromkeys(board.rules.seats, ANY_HAND)
    for before, (seat, call) in zip(_stages(board.auction), board.auction.log, strict=False):
        shown[seat] &= promise(board, before, call).limits
    return shown


def _double(bid: Bid) -> Promise:
    words, strain = f"For penalty: expects {bid.label} to fail", bid.strain
    if strain.nullo or bid.level > 4:
        return Promise(words)
    words += f", holding 11 or more points{' with twos high' * strain.reversed}"
    strong = between(HCP.mirrored if strain.reversed else HCP, 11)
    if strain.trump is None:
        return Promise(words, strong)
    return Promise(f"{words} or four trumps", strong | between(LENGTH[strain.trump], 4))


def _stages(auction: Auction) -> Iterator[Auction]:
    stage = auction.start(auction.strains, auction.dealer)
    yield stage
    for call in auction.calls:
        stage = stage.after(call)
        yield stage


def _purpose(rules: Rules, bid: Bid) -> str:
    if not rules.is_played(Contract(bid.level, bid.strain)):
        return "Short of game, so not played as it stands"
    return "Looking for an ally" if rules.has_alliances else "To play with the dummy"


@lru_cache(maxsize=1024)
def _holding(bid: Bid, needs: _Needs, showing: int = 0, faced: Hand = _NO_CARDS) -> Promise:
    """The cards that are `showing` count with the hand. Any `faced` since can only make the promise easier."""
    strain, row = bid.strain, bid.level - 1
    if strain.nullo:
        most = needs.dangers[row]
        words = f"low cards, with at most {most:g} tricks that cannot be ducked"
        return Promise(words, between(NULLO_DANGERS, high=round(_SEVENTHS * most)))
    hcp, faced = HCP.mirrored if strain.reversed else HCP, faced if showing else _NO_CARDS
    counting = ", counting the faced cards" * bool(showing)
    points = (
        round(_POINTS_A_CARD * showing) + (needs.at_no_trump if strain.trump is None else needs.with_those_trumps)[row]
    )
    words = f"{points} or more points{' with twos high' * strain.reversed}"
    if strain.trump is None:
        return Promise(words + counting, between(hcp, points - hcp(faced)))
    trumps, length = needs.trumps[row] + (showing + 2) // 4, LENGTH[strain.trump]
    value = hcp + length + length
    words = f"{trumps} or more {strain.trump.word} and {words} (two fewer for each extra trump){counting}"
    return Promise(words, between(length, trumps - length(faced)) & between(value, points + 2 * trumps - value(faced)))
