"""The short cuts that people take when they type at the table."""

import re

from partscore.cards import Card
from partscore.cards.card import RANK_WORDS
from partscore.cards.text import listed, plain, quoted
from partscore.errors import IllegalError, NotationError
from partscore.rules import ACCEPT, DECLINE, Action, BoardView, Claim, Phase, parse_action

_ANSWERS = {"y": ACCEPT, "yes": ACCEPT, "n": DECLINE, "no": DECLINE}


def typed_action(line: str, board: BoardView) -> Action:
    """Enter plays a forced card, a rank alone will do when only one legal card has it, and y or n answers an offer."""
    word = plain(line)
    if board.phase is Phase.PLAY and (not word or word in RANK_WORDS):
        legal = [card for card in board.legal_actions() if isinstance(card, Card)]
        meant = [card for card in legal if not word or card.rank == RANK_WORDS[word]]
        if len(meant) == 1:
            return meant[0]
        raise NotationError(f"choose the {listed((card.label for card in meant or legal), 'or')}")
    if not word:
        raise NotationError("type your answer, or help")
    if word in _ANSWERS and ACCEPT in board.auction.legal_calls():
        return _ANSWERS[word]
    return parse_action(line, board.phase)


def typed_claim(tricks: str, board: BoardView) -> Claim:
    if board.play is None or board.seat is None:
        raise IllegalError("you can claim only during the play")
    if plain(tricks) in ("all", "rest", "the rest"):
        return Claim(board.seat, board.play.tricks_left)
    if not (match := re.fullmatch("([0-9]{1,2})(?: more)?(?: tricks?)?", plain(tricks))):
        raise NotationError(f"{quoted(tricks)} is not a number of tricks: type claim 3, or claim all")
    return Claim(board.seat, int(match[1]))
