"""Preferring a line that cannot fail to one that only looks as good when every card is seen."""

from partscore.robots.play.stakes import Stakes
from partscore.robots.play.weighing import Trial
from partscore.rules import BoardView
from partscore.rules.contract import TRICKS
from partscore.solver.sure import is_sure

_NODES = 20_000
_MISGUESS = 0.03
"""How often declarer fails on a line that never fails double dummy, and yet is not sure."""
_MISDEFENCE = 0.2
"""The same for a defender, who may be relying on partner."""


def surest(trials: list[Trial], board: BoardView, stakes: Stakes) -> tuple[Trial, str | None]:
    """The card to play, and what it makes sure of."""
    best = trials[0]
    if board.play is None or not board.play.has_begun:
        return best, None
    goals = [tricks for tricks in range(TRICKS + 1) if stakes.succeeds[tricks]]
    risk = (_MISGUESS if stakes.declaring else _MISDEFENCE) * stakes.swing / stakes.trick(best.results)
    hopeful = [trial for trial in trials if stakes.succeeds[trial.results].all()]
    if hopeful and hopeful[0] is best:
        hopeful = [trial for trial in hopeful if trial.merit >= -risk]
    least = min if stakes.direction > 0 else max
    floor = least(best.results.tolist())
    if stakes.declaring:
        # With the same result on every layout, all that is left to choose is the line that needs no guess.
        equals = [trial for trial in trials if _is_as_good(trial, best, stakes)]
        if len(equals) > 1 and (trial := _first_sure(equals, floor, board, stakes)) and stakes.succeeds[floor]:
            return trial, "makes sure of the contract"
    if hopeful and (trial := _first_sure(hopeful, least(goals), board, stakes)):
        return trial, "makes sure of the contract" if stakes.declaring else "makes sure of beating the contract"
    return best, None


def _is_as_good(trial: Trial, best: Trial, stakes: Stakes) -> bool:
    return bool((stakes.direction * (trial.results - best.results[: len(trial.results)]) >= 0).all())


def _first_sure(trials: list[Trial], total: int, board: BoardView, stakes: Stakes) -> Trial | None:
    """The first that is sure of `total` tricks for declarer's side, or better. A card too hard to check ends it."""
    play = board.play
    assert play is not None
    assert board.seat is not None
    wanted = total - play.won_by(play.seating.declaring)
    wanted = wanted if stakes.declaring else play.tricks_left - wanted
    for trial in trials:
        sure = is_sure(board, board.seat, wanted, _NODES, trial.option.card)
        if sure or trial.option.cashes:
            return trial
        if sure is None and len(trial.results) == len(trials[0].results) and trial.merit > trials[-1].merit + 0.1:
            break
    return None
