from dataclasses import dataclass
from typing import Protocol

from partscore.games import View
from partscore.rules import Action, Call


class Player(Protocol):
    """Anything that can take a seat."""

    def act(self, view: View) -> Action:
        """Choose an action. It is asked only when `view.board.actor` is its own seat."""
        ...


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action
    why: str
    """The private reason, which may use the hand."""
    meaning: str | None = None
    """For a call: what it tells the table. It depends on the auction alone, so it is public."""


class Robot(Player, Protocol):
    """A player that can explain itself. It keeps nothing between turns: the same view gives the same action."""

    def advise(self, view: View) -> Advice: ...

    def meaning(self, view: View, call: Call, place: int | None = None) -> str | None:
        """What `call` would mean after the first `place` calls of the auction, by default all. No hand is used."""
        ...
