"""Contract bridge for the home, in all its variants.

The names here are the public API. The packages beneath them may change from one release to the next.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from partscore.cards import Card, Deal, Hand, Seat, Suit
    from partscore.errors import IllegalError, NotationError, PartscoreError
    from partscore.games import GAMES, Game, Sitting, View, game
    from partscore.robots import Advice, Player, robot
    from partscore.rules import Bid, Board, BoardView, Claim, Contract, Discard, Phase, Strain, parse_call
    from partscore.scoring import Sheet, imps, matchpoints
    from partscore.solver import OutOfNodesError, Position, Solver, best_contracts, par, solve_all

__all__ = [
    "GAMES", "Advice", "Bid", "Board", "BoardView", "Card", "Claim", "Contract", "Deal", "Discard", "Game", "Hand",
    "IllegalError", "NotationError", "OutOfNodesError", "PartscoreError", "Phase", "Player", "Position", "Seat",
    "Sheet", "Sitting", "Solver", "Strain", "Suit", "View", "best_contracts", "game", "imps", "matchpoints", "par",
    "parse_call", "robot", "solve_all",
]  # fmt: skip

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Packages load when first used, lightest first, so that keeping score never waits for the numeric ones."""
        if name in __all__:
            for package in ("errors", "cards", "rules", "scoring", "games", "solver", "robots"):
                if hasattr(module := import_module(f"{__name__}.{package}"), name):
                    return globals().setdefault(name, getattr(module, name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
