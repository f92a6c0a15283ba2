"""What each number of tricks is worth to the player, by the game's own score."""

import numpy as np
from numpy.typing import NDArray

from partscore.games import View
from partscore.rules.contract import TRICKS

_SLIP_A_TRICK = 0.008
"""The chance, for each trick left, that the result is one more than double dummy says; and as much for one fewer."""
_SPARE = 0.01
"""Where a trick would not change the score, it is still worth this much of the one that matters most."""


class Stakes:
    """Indexed by the tricks that declarer's side wins in all."""

    def __init__(self, view: View, hcp: int) -> None:
        """`hcp` is about North and South's points, for the game in which they set a target."""
        seat, play, contract = view.board.seat, view.board.play, view.board.contract
        assert seat is not None
        assert play is not None
        assert contract is not None
        seating, results = play.seating, np.arange(TRICKS + 1)
        self.declaring = seat == seating.declarer
        self.gain = np.array(
            [view.gain(contract, *seating.declaring, tricks, hcp)[seat] for tricks in range(TRICKS + 1)]
        )
        self.succeeds = np.array([contract.margin(tricks) >= 0 for tricks in range(TRICKS + 1)]) == self.declaring
        """Whether the contract is made or, for a defender, beaten."""
        self.direction = 1 if self.declaring != play.strain.nullo else -1
        """1 if this player wants declarer's side to win tricks."""
        self.swing = float(np.abs(np.diff(self.gain)).max())
        slip = _SLIP_A_TRICK * max(play.tricks_left - 4, 0)
        near = self.gain[np.clip(results - 1, 0, TRICKS)] + self.gain[np.clip(results + 1, 0, TRICKS)]
        self.worth = (1 - 2 * slip) * self.gain + slip * near + _SPARE * self.swing * self.direction * results

    def trick(self, results: NDArray[np.int64]) -> float:
        """What one trick is worth, on average, around these results."""
        worse = np.clip(results - self.direction, 0, TRICKS)
        return max(float((self.worth[results] - self.worth[worse]).mean()), _SPARE * self.swing)
