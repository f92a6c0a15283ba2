"""Answering a claim by counting top winners."""

from functools import cache

from partscore.cards import SUITS, WHOLE_PACK, Card, Hand, Suit
from partscore.cards.text import counted
from partscore.robots.player import Advice
from partscore.rules import AGREE, REFUSE, BoardView


def answer_claim(board: BoardView) -> Advice:
    assert board.claim is not None
    assert board.play is not None
    if board.claim.tricks == board.play.concession:
        return Advice(AGREE, "the rest are conceded")
    if board.play.strain.nullo:
        return Advice(REFUSE, "at nullos the tricks must be played out")
    winners = top_winners(board)
    return Advice(AGREE if winners >= board.claim.tricks else REFUSE, f"the claim has {counted(winners, 'top winner')}")


def top_winners(board: BoardView) -> int:
    """The tricks that the claimant can cash, however the cards that they cannot see may lie."""
    assert board.claim is not None
    assert board.play is not None
    play, claimant, strain = board.play, board.claim.seat, board.play.strain
    partner = play.seating.partner_of(claimant)
    hand = board.seen[claimant]
    other = board.seen[partner] if claimant == play.seating.declarer else Hand()
    gone = Hand.of(card for trick in play.tricks for _, card in trick.played)
    out = WHOLE_PACK - gone - hand - other
    if strain.reversed:
        hand, other, out = hand.mirrored(), other.mirrored(), out.mirrored()
    if not play.trick and play.seating.player_of(play.turn) == claimant:
        leader, follower = (hand, other) if play.turn == claimant else (other, hand)
        return _cash(leader, follower, out, strain.trump)
    return max(_off_lead(held, out, strain.trump, play.tricks_left) for held in (hand, other))


def _is_top(card: Card, out: Hand) -> bool:
    return all(card.rank > other.rank for other in out[card.suit][:1])


def _off_lead(hand: Hand, out: Hand, trump: Suit | None, tricks_left: int) -> int:
    """Top trumps win whoever leads, and so does a hand of winners that has an answer to every lead."""
    trumps = () if trump is None else hand[trump]
    ruffs_or_follows = trumps or all(hand[suit] for suit in SUITS if out[suit])
    no_ruffs = trump is None or not out[trump] or len(trumps) == len(hand)
    if len(hand) == tricks_left and ruffs_or_follows and no_ruffs and all(_is_top(card, out) for card in hand):
        return tricks_left
    return sum(_is_top(card, out) for card in trumps)


def _cash(leader: Hand, follower: Hand, out: Hand, trump: Suit | None) -> int:
    @cache
    def best(leader: Hand, follower: Hand, out: Hand) -> int:
        most = 0
        for suit in SUITS if trump is None or not out[trump] else (trump,):
            for lead, follow in _winning_pairs(leader, follower, out, suit, trump):
                hands = leader.without(lead), follower.without(follow) if follow else follower
                crosses = follow and (follow.rank > lead.rank if follow.suit == suit else follow.suit == trump)
                # At worst one opponent holds the whole suit, and follows with its lowest card.
                rest = out - Hand.of(out[suit][-1:])
                most = max(most, 1 + (best(hands[1], hands[0], rest) if crosses else best(*hands, rest)))
                if most == len(leader):
                    return most
        return most

    return best(leader, follower, out)


def _winning_pairs(
    leader: Hand, follower: Hand, out: Hand, suit: Suit, trump: Suit | None
) -> list[tuple[Card, Card | None]]:
    """A winner led, or a low card led to partner's winner."""
    if not leader[suit]:
        return []
    pairs: list[tuple[Card, Card | None]] = []
    if _is_top(leader[suit][0], out):
        spare = min(follower, key=lambda card: (card.suit == trump, _is_top(card, out), card.rank), default=None)
        pairs.append((leader[suit][0], follower[suit][-1] if follower[suit] else spare))
    if follower[suit] and _is_top(follower[suit][0], out):
        pairs.append((leader[suit][-1], follower[suit][0]))
    return pairs
