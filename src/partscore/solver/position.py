from __future__ import annotations

from collections.abc import Iterable, Sequence

from partscore.cards import SEATS, Card, Deal, Hand, Seat, clockwise
from partscore.cards.text import listed, quoted, squeezed
from partscore.errors import IllegalError, NotationError
from partscore.rules import Play, Strain
from partscore.solver._native import Request


class Position:
    """Four hands, at the opening lead or any time after it, and the side whose tricks are to be counted.

    `rotation` is the order of play, from any seat. With `misere` both sides shun tricks, whatever the strain.
    """

    __slots__ = ("_request",)

    def __init__(
        self,
        deal: Deal | str,
        strain: Strain | str,
        leader: Seat | str,
        side: Iterable[Seat] | str,
        played: Iterable[Card | str] = (),
        *,
        rotation: Sequence[Seat] = SEATS,
        misere: bool = False,
    ) -> None:
        deal = Deal.parse(deal) if isinstance(deal, str) else deal
        strain = Strain.parse(strain) if isinstance(strain, str) else strain
        leader = Seat.parse(leader) if isinstance(leader, str) else leader
        side = parse_side(side) if isinstance(side, str) else side
        self._request = _request([hand.bits for hand in deal.hands], strain, rotation, leader, side, misere, won=0)
        for card in played:
            self._request = self._after(card)

    @classmethod
    def during(cls, play: Play, hands: Iterable[Hand], side: Iterable[Seat] | None = None) -> Position:
        """Where `play` stands. `side` is declarer's unless given.

        `hands` are from North, as dealt or as they are now: cards that have been played are ignored.
        """
        side = play.seating.declaring if side is None else tuple(side)
        gone = 0
        for _, card in play:
            gone |= card.bit
        bits = [hand.bits & ~gone for hand in hands]
        for seat, card in play.trick:
            bits[seat] |= card.bit
        leader = play.trick[0].seat if play.trick else play.turn
        position = object.__new__(cls)
        position._request = _request(bits, play.strain, play.seating.rotation, leader, side, False, play.won_by(side))
        for _, card in play.trick:
            position._request = position._after(card)
        return position

    @property
    def turn(self) -> Seat:
        return SEATS[self._request.turn]

    @property
    def won(self) -> int:
        """The tricks that the side has already."""
        return self._request.won

    @property
    def tricks_left(self) -> int:
        """The trick under way included."""
        return self._request.tricks_left

    @property
    def legal_cards(self) -> Hand:
        return Hand(self._request.legal)

    def hand(self, seat: Seat) -> Hand:
        """The cards that this seat has yet to play."""
        return Hand(self._request.hand(seat))

    def after(self, card: Card | str) -> Position:
        position = object.__new__(Position)
        position._request = self._after(card)
        return position

    def _after(self, card: Card | str) -> Request:
        card = Card.parse(card) if isinstance(card, str) else card
        if card in (legal := self.legal_cards):
            return self._request.after(card.bit.bit_length() - 1)
        if not legal:
            raise IllegalError(f"the {card.label} comes after the last trick")
        if card not in self.hand(self.turn):
            raise IllegalError(f"{self.turn.word} is to play, and does not hold the {card.label}")
        held = listed(other.label for other in legal)
        raise IllegalError(f"{self.turn.word} cannot play the {card.label}, and must follow suit with the {held}")

    def __repr__(self) -> str:
        hands = " ".join(str(self.hand(seat)) for seat in SEATS)
        return f"<Position N:{hands}, {self.turn.word} to play, {self.won} won>"


def parse_side(text: str) -> tuple[Seat, ...]:
    """Read any two seats, as in `NS`, `n-e` or `North South`."""
    letters = squeezed(text)
    for first in SEATS:
        for second in clockwise(first)[1:]:
            for joiner in ("", "-", "/", ",", "+", "&"):
                if letters in (f"{first}{joiner}{second}".lower(), f"{first.word}{joiner}{second.word}".lower()):
                    return first, second
    raise NotationError(f"{quoted(text)} is not a side: name two seats, such as NS or NE")


def _request(
    hands: list[int],
    strain: Strain,
    rotation: Sequence[Seat],
    leader: Seat,
    side: Iterable[Seat],
    misere: bool,
    won: int,
) -> Request:
    if len(rotation) != len(SEATS) or leader not in rotation:
        raise IllegalError("the order of play names each seat once")
    trump = -1 if strain.trump is None else strain.trump
    seats = sum(1 << seat for seat in set(side))
    try:
        return Request(
            hands, clockwise(leader, tuple(rotation)), seats, trump, strain.reversed, strain.nullo or misere, won
        )
    except ValueError as error:
        raise IllegalError(str(error)) from None
