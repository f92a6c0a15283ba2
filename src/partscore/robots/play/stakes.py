"""What each number of tricks is worth to the player, by the game's own score."""

import numpy as np

from partscore.games import View
from partscore.robots.play.search import Results
from partscore.rules.contract import TRICKS

_DECLARERS_SLIP, _DEFENDERS_SLIP = 0.002, 0.014
"""The chance, for each trick left, that the result is one more than double dummy says; and as much for one fewer.

Declarer's is small, since a safety play leaves no trick to spare and yet is safe.
"""
_DECLARERS_IDLE_TRICK, _DEFENDERS_IDLE_TRICK = 0.01, 0.1
"""Beyond what it scores, each trick is worth this much of the one that matters most.

A defender's is large, since the few layouts on which a desperate card succeeds are often luck in the sampling.
"""
_CONTRACT_AT_MATCHPOINTS = 0.5
"""In tricks. Making it, or beating it, also passes the tables that are in other contracts."""


class TrickStakes:
    """Indexed by the tricks that declarer's side wins in all."""

    def __init__(self, view: View, hcp: int) -> None:
        """`hcp` is about North and South's points, for the game in which they set a target."""
        seat, play, contract = view.board.seat, view.board.play, view.board.contract
        assert seat is not None
        assert play is not None
        assert contract is not None
        seating, results = play.seating, np.arange(TRICKS + 1)
        self.declaring = seat == seating.declarer
        gains = (view.gain(contract, seating.declarer, seating.dummy, tricks, hcp) for tricks in range(TRICKS + 1))
        self.gain = np.array([gain[seat] for gain in gains])
        self.succeeds = np.array([contract.margin(tricks) >= 0 for tricks in range(TRICKS + 1)]) == self.declaring
        """Whether the contract is made or, for a defender, beaten."""
        self.direction = 1 if self.declaring != play.strain.nullo else -1
        """1 if this player wants declarer's side to win tricks."""
        self.goal = self.worst(results[self.succeeds])
        # At matchpoints each trick passes some of the other tables, whatever it scores.
        value = self.direction * results + _CONTRACT_AT_MATCHPOINTS * self.succeeds if view.matchpoints else self.gain
        self.swing = float(np.abs(np.diff(value)).max())
        """The most that one trick can be worth."""
        slip = (_DECLARERS_SLIP if self.declaring else _DEFENDERS_SLIP) * max(play.tricks_left - 3, 0)
        near = value[np.clip(results - 1, 0, TRICKS)] + value[np.clip(results + 1, 0, TRICKS)]
        self._idle_trick = self.swing * (_DECLARERS_IDLE_TRICK if self.declaring else _DEFENDERS_IDLE_TRICK)
        self.worth = (1 - 2 * slip) * value + slip * near + self._idle_trick * self.direction * results

    def worst(self, results: Results) -> int:
        return int(results[(self.direction * results).argmin()])

    def trick(self, results: Results) -> float:
        """What one trick is worth, on average, around these results."""
        worse = np.clip(results - self.direction, 0, TRICKS)
        return max(float((self.worth[results] - self.worth[worse]).mean()), self._idle_trick)

    def habit_weight(self, trick: float) -> float:
        """How much habits count when a trick is worth this much. Declarer's give way as the contract gets tight."""
        return float(np.abs(np.diff(self.worth)).min() / trick) ** 0.5 if self.declaring else 1
