"""Choosing the cards to give to a dummy that anyone may win."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from partscore.cards import SEATS, SPARE, Card, Hand
from partscore.cards.card import JACK
from partscore.dealing.measures import HCP, NULLO_DANGERS
from partscore.games import View
from partscore.robots.judgement import generator, sample
from partscore.robots.judgement.outlook import Outlook
from partscore.robots.judgement.replies import ALONE, Replies
from partscore.robots.player import Advice
from partscore.rules import Discard, Strain
from partscore.rules.contract import TRICKS

_DEALS = 48


def choose_discards(view: View, seed: int, effort: float) -> Advice:
    """Try a few ideas on the same deals, and bid each deal out."""
    board = view.board
    assert board.seat is not None
    ideas = dict(_ideas(board.hand, board.rules.strains, board.rules.dealing.discards))
    first = next(iter(ideas))
    deals = sample(_after(view, first), {}, max(8, round(_DEALS * effort)), generator(view, seed))
    gains = {}
    for given in ideas:
        changed = deals.copy()
        changed[:, [board.seat, SPARE]] ^= first.bits ^ given.bits
        replies = Replies(Outlook(view, changed), board.auction, board.seat, ALONE)
        gains[given] = float(replies.gains(replies.start(None, 0, 0, 0)).mean())
    best = max(gains, key=gains.__getitem__)
    return Advice(Discard(best), f"{ideas[best]}; the deal is then worth about {gains[best]:+.0f}")


def _after(view: View, given: Hand) -> View:
    """The view once everyone has discarded."""
    board = view.board
    known = dict.fromkeys(SEATS, Hand()) | {board.seat: board.hand - given, SPARE: given}
    sizes = (TRICKS,) * len(SEATS)
    return replace(view, board=replace(board, awaited=(), seen=tuple(known.values()), sizes=sizes, discards=given))


def _ideas(hand: Hand, strains: tuple[Strain, ...], count: int) -> Iterator[tuple[Hand, str]]:
    def least(key: Callable[[Card], tuple[int, ...]]) -> Hand:
        return Hand.of(sorted(hand, key=key)[:count])

    yield least(lambda card: (card.rank, hand.length(card.suit))), "keeps the highest cards"
    yield least(lambda card: (-card.rank, hand.length(card.suit))), "gives away the highest cards"
    yield least(lambda card: (hand.length(card.suit), card.suit, card.rank)), "gives away the shortest suits"
    suits = sorted((strain for strain in strains if strain.trump is not None), key=partial(_promise, hand))
    for strain in suits[-2:]:
        yield least(partial(_use, hand, strain)), f"keeps the top cards and length for {strain.label}"
    if any(strain.nullo for strain in strains):
        yield _dangerous(hand, count), "keeps a hand that can duck, for nullos"


def _promise(hand: Hand, strain: Strain) -> int:
    assert strain.trump is not None
    return (HCP.mirrored if strain.reversed else HCP)(hand) + 3 * hand.length(strain.trump)


def _use(hand: Hand, strain: Strain, card: Card) -> tuple[int, int, int]:
    worth = 2 if card.suit == strain.trump else 1 if strain.height(card) > JACK else 0
    return worth, hand.length(card.suit), strain.height(card)


def _dangerous(hand: Hand, count: int) -> Hand:
    kept = hand
    for _ in range(count):
        kept = min((kept.without(card) for card in kept), key=lambda rest: (NULLO_DANGERS(rest), HCP(rest)))
    return hand - kept
