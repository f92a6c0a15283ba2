from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from partscore.cards import Hand, Seat
from partscore.rules.action import Action, Claim, Phase, Reply
from partscore.rules.auction import Auction
from partscore.rules.contract import Contract
from partscore.rules.discards import Discards
from partscore.rules.play import Play
from partscore.rules.ruleset import Rules
from partscore.rules.seating import Seating


@dataclass(frozen=True, slots=True)
class Public:
    """What everyone at the table knows of a board, hands apart. A `Board` and each view of it share this."""

    rules: Rules
    vulnerable: frozenset[Seat]
    auction: Auction
    play: Play | None
    """None until an auction ends in a contract that is played."""
    awaited: tuple[Seat, ...]
    """Who has still to discard, or to answer a claim."""
    claim: Claim | None
    """A claim that is awaiting answers, or has been agreed."""
    shown: frozenset[Seat]
    """Who has faced their hand by claiming."""

    @property
    def dealer(self) -> Seat:
        return self.auction.dealer

    @property
    def phase(self) -> Phase:
        if self.awaited:
            return Phase.CLAIM if self.claim else Phase.DISCARD
        if self.play is not None:
            return Phase.PLAY if self.play.tricks_left and not self.claim else Phase.OVER
        return Phase.OVER if self.auction.is_over else Phase.AUCTION

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def turn(self) -> Seat | None:
        """The hand that acts next, which may be the dummy."""
        if self.awaited:
            return self.awaited[0]
        if self.play is not None:
            return self.play.turn if self.play.tricks_left and not self.claim else None
        return self.auction.turn

    @property
    def actor(self) -> Seat | None:
        """The player who decides next: declarer, when it is dummy's turn."""
        turn = self.turn
        return turn if turn is None or self.play is None else self.play.seating.player_of(turn)

    @property
    def contract(self) -> Contract | None:
        """None during the auction and after a pass-out."""
        return self.auction.contract if self.auction.is_over else None

    @property
    def seating(self) -> Seating | None:
        return None if self.play is None else self.play.seating

    @property
    def tricks(self) -> int | None:
        """The tricks that declarer's side has won so far, an agreed claim included."""
        if self.play is None:
            return None
        declaring = self.play.seating.declaring
        won = self.play.won_by(declaring)
        if self.claim is None or self.awaited:
            return won
        return won + (self.claim.tricks if self.claim.seat in declaring else self.play.tricks_left - self.claim.tricks)

    def _choices(self, hand: Hand) -> Sequence[Action]:
        if self.awaited:
            return tuple(Reply) if self.claim else Discards(hand, self.rules.dealing.discards)
        return self.auction.legal_calls() if self.play is None else self.play.legal_cards(hand)
