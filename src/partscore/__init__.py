"""Contract bridge for the home, in all its variants.

The names here are the public API. The packages beneath them may change from one release to the next.
"""

from partscore.cards import Card, Deal, Hand, Seat, Suit
from partscore.errors import IllegalError, NotationError, PartscoreError
from partscore.games import GAMES, Game, Sitting, View, game
from partscore.rules import Bid, Board, BoardView, Claim, Contract, Discard, Phase, Strain, parse_call
from partscore.scoring import Sheet, imps, matchpoints

__all__ = [
    "GAMES", "Bid", "Board", "BoardView", "Card", "Claim", "Contract", "Deal", "Discard", "Game", "Hand",
    "IllegalError", "NotationError", "PartscoreError", "Phase", "Seat", "Sheet", "Sitting", "Strain", "Suit", "View",
    "game", "imps", "matchpoints", "parse_call",
]  # fmt: skip
