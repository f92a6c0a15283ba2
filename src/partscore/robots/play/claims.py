"""Claims. Both the answer and the offer use only what the claimant can see, so a claim cannot be used to probe."""

from partscore.cards.text import counted
from partscore.errors import IllegalError
from partscore.robots.player import Advice
from partscore.rules import AGREE, REFUSE, BoardView, Claim, Phase
from partscore.solver.sure import is_sure

_NODES_TO_ANSWER = 10_000_000
_NODES_TO_OFFER = 50_000
"""Small, so that a robot claims only what a person can check."""


def answer_claim(board: BoardView) -> Advice:
    """Agree if one line of play gets the claimant those tricks, however the hidden cards lie."""
    claim, play = board.claim, board.play
    if board.phase is not Phase.CLAIM or claim is None or play is None:
        raise IllegalError("no claim is waiting for an answer")
    sure = is_sure(board, claim.seat, claim.tricks, _NODES_TO_ANSWER)
    if sure is None:
        return Advice(REFUSE, "the claim is too hard to check yet: play on a little")
    goal = f"wins {'at most ' * play.strain.nullo}{counted(claim.tricks, 'trick')} however the cards lie"
    return Advice(AGREE, f"one line {goal}") if sure else Advice(REFUSE, f"no one line {goal}")


def offer_claim(board: BoardView) -> Claim | None:
    """The claim of a player whose turn it is to lead, and who is sure of the rest. A refused claim is not repeated."""
    seat, play = board.seat, board.play
    if seat is None or play is None or board.phase is not Phase.PLAY or board.actor != seat or seat in board.shown:
        return None
    if play.trick or not play.has_begun or play.tricks_left < 2:
        return None
    tricks = play.tricks_left - play.concession
    return Claim(seat, tricks) if is_sure(board, seat, tricks, _NODES_TO_OFFER) else None
