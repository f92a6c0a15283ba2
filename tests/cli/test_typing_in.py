import pytest

import partscore
from partscore import NotationError
from partscore.cli.terminal.typing_in import typed_action

DEAL = "N:.63.AKQ987.A9732 A8654.KQ5.T.QJT6 J973.J98742.3.K4 KQT2.AT.J6542.85"


def typed(line, actions, game="rubber"):
    board = partscore.game(game).board(DEAL).apply(*actions.split())
    return str(typed_action(line, board.view(board.actor)))


def test_enter_plays_only_a_forced_card():
    assert typed("", "1NT P P P DT") == "D3"
    with pytest.raises(NotationError, match="choose the ♣K or ♣4"):
        typed("", "1NT P P P CQ")


def test_a_rank_will_do_when_one_legal_card_has_it():
    assert typed("k", "1NT P P P CQ") == "CK"
    with pytest.raises(NotationError, match="choose the ♥Q or ♣Q"):
        typed("q", "1NT P P P")


def test_yes_and_no_answer_an_offer():
    assert (typed("y", "1D", "pirate"), typed("No", "1D", "pirate")) == ("Accept", "Decline")
