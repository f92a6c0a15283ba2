"""Robots playing by themselves."""

from collections.abc import Iterator

from partscore.games import Sitting
from partscore.robots.player import Player


def play_board(sitting: Sitting, player: Player) -> Sitting:
    """Finish the board in hand, with this player in every seat."""
    while sitting.actor is not None:
        sitting = sitting.apply(player.act(sitting.view(sitting.actor)))
    return sitting


def play_boards(sitting: Sitting, player: Player, deals: int | None = None) -> Iterator[Sitting]:
    """The sitting after each board, until a rubber or set is finished, or until `deals` deals have counted."""
    counted = 0
    while True:
        sitting = play_board(sitting, player)
        yield sitting
        counted += sitting.sheet.rows[-1].counts
        if sitting.finished if deals is None else counted >= deals:
            return
        sitting = sitting.next_deal()
