"""Cards, hands, deals and their notation."""

from partscore.cards.card import PACK, SUITS, Card, Suit
from partscore.cards.deal import Deal
from partscore.cards.hand import WHOLE_PACK, Hand
from partscore.cards.seat import SEATS, SPARE, Seat, clockwise, left_of

__all__ = [
    "PACK",
    "SEATS",
    "SPARE",
    "SUITS",
    "WHOLE_PACK",
    "Card",
    "Deal",
    "Hand",
    "Seat",
    "Suit",
    "clockwise",
    "left_of",
]
