"""Calls that would cost a partner's trust, each standing for others of its kind. North deals."""

import numpy as np
import pytest
from agreements.asking import Asker

from partscore.agreements import read_auction
from partscore.cards import Suit
from partscore.errors import IllegalError, NotationError
from partscore.robots.bidding.candidates import Candidates
from partscore.robots.judgement.comparison import Comparison

SAYC = Asker("sayc")

RIGHT = {
    "five trumps raise an overcall": ("T8.J9753.752.KT9", "1D 1H X", "2H 3H"),
    "four trumps raise with little": ("A54.T943.T9.8542", "1H 1S", "2H"),
    "a void makes a game raise": ("A5.AK743.KT9762.", "1D P 1H P", "4H"),
    "length in their suit waits or bids no trump": ("J.KJ6532.KJT9.K6", "1S 2H", "Pass 3NT"),
    "a weak hand goes back to partner's first suit": ("T9754.T52.98.Q84", "P P 1S 2S P 3H 4D P", "4S"),
    "a pre-emptor leaves the rest to partner": ("A.986.J.QJT98752", "1D 3C 4H 5C 5H", "Pass"),
    "a strong hand makes a simple reply and keeps its room": ("A73.AQ972.A8.AJ2", "1S P", "2H"),
    "a good raise of an overcall has a call": ("AQ76.J63.5.K9764", "1H 1S 2H", "3H"),
    "a good suit is rebid over their double": ("T7.KJ3.QT.AKQJ94", "1C P P X", "2C"),
    "a singleton in their fit protects": ("2.QJ53.K54.QJ982", "1S P 2S P P", "X"),
    "a two-suiter reopens with its second suit": ("A.KQT98.AQT86.K2", "1H 1S P P", "2D"),
    "a long major is shown below game when game is forced": ("QJ7542.94.T3.632", "2C P 2D P 3D P", "3S"),
    "six and five shows the second suit": ("KJ7653.AJ7643.K.", "1S P 2C P", "2H"),
    "a void looks beyond 3NT": (".KT76.K752.AJT94", "1NT P 2C P 2D P", "3C"),
    "a late new suit over game is not passed": ("T3.K5.AK9652.K92", "1D P 1H P 2D P 4D P 4H P 4S P", "5C 5D 5H"),
}


@pytest.mark.parametrize(("hand", "auction", "calls"), RIGHT.values(), ids=RIGHT)
def test_the_right_call(hand, auction, calls):
    assert SAYC.call(hand, auction) in calls.split()


UNTHINKABLE = {
    "a grand slam on a reply that makes no sense": ("AK42.3.AKT4.QJ95", "1NT P 2C P 2D P 4C P 5C P", "7C"),
    "a leap to game after passing": ("KQ92.AT853..A764", "1C 1H P 1S X P 2D P P", "4S"),
    "a new suit at the four level over partner's": ("K86.874.85.KT862", "1H 3D P P 3H P", "4C"),
    "a take-out double with support for partner": ("Q6.J832.Q92.QJT8", "1S 2H 2S", "X"),
    "a penalty double of a part-score on two trumps": ("Q965.Q963.Q74.A6", "1S P 2S P P 3C", "X"),
    "an undiscussed jump in a new suit": ("A2.43.KQ8543.J93", "1C 2S", "4D"),
    "a new minor with a major fit in view": ("A2.72.KQJT.J8742", "1H P 2C P 3H P", "4D"),
    "a cue-bid of a weak two on a balanced hand": ("J98.A98.K875.AQ9", "2D", "3D"),
    "a rescue of partner's own game": (".KQT974.A532.Q93", "1H 1NT 4S X", "5H"),
    "three trumps over partner's 3NT": ("KJ.KJ3.Q8.AKT763", "1C P 1H P 3C P 3NT P", "4H"),
    "a slam by the hand that has said it all": ("AQJ9.QT.AK3.AQ52", "2NT P 3C P 3S P 5D P", "6D"),
    "a game try over the answer to a question": ("Q7.AK2.A872.KQT9", "2S P 2NT P 3D P", "3H"),
    "a take-out double instead of a six-card suit": ("AKQT87.8.AJT5.98", "1H 1S 2H 3C 3H", "X"),
}


@pytest.mark.parametrize(("hand", "auction", "call"), UNTHINKABLE.values(), ids=UNTHINKABLE)
def test_it_is_not_even_weighed(hand, auction, call):
    view = SAYC.view(hand, auction)
    candidates = Candidates(read_auction(SAYC.bidder.system, view), view.board.hand, view.board.rules)
    assert call not in map(str, candidates.calls())


def test_a_call_that_robots_never_make_still_says_something():
    reading = read_auction(SAYC.bidder.system, SAYC.view("T5.AK42.KJ3.A952", "1S P 3H P"))
    assert reading.state.partners.shortest[Suit.HEARTS] == 5
    assert reading.state.partners.low >= 14


def test_a_suit_that_partner_keeps_bidding_is_taken_to_be_natural():
    reading = read_auction(SAYC.bidder.system, SAYC.view("AKJ74.32.K84.Q52", "1S P 3S P 4D P 4H P 4S P 5H P"))
    assert [meaning.artificial for meaning in reading.meanings[6::4]] == [True, False]


def test_a_thin_vulnerable_game_is_bid_at_imps_and_not_at_matchpoints():
    luck, weights = np.array([[[620, 170]], [[-100, 140]]]).transpose(1, 2, 0), np.array([0.42, 0.58])
    chances = np.eye(2)[..., None].repeat(2, axis=2)
    game_by = [np.subtract(*(each.against_the_field(luck, chances, weights) @ weights)) for each in Comparison]
    assert dict(zip(Comparison, np.sign(game_by), strict=True)) == {
        Comparison.POINTS: 1, Comparison.IMPS: 1, Comparison.MATCHPOINTS: -1,
    }  # fmt: skip


def test_at_matchpoints_the_reason_is_in_shares_of_a_top():
    assert "% of a top better than" in SAYC.advice("A4.AKJ73.KQ52.K2", "1H P 2H P", scoring="matchpoints").why


def test_scoring_is_checked():
    with pytest.raises(NotationError, match="imps or matchpoints"):
        SAYC.view("K84.Q73.K952.Q62", scoring="pairs")
    with pytest.raises(IllegalError, match="does not compare tables"):
        SAYC.view("K84.Q73.K952.Q62", scoring="matchpoints", game="rubber")


@pytest.mark.parametrize(
    ("game", "hand", "auction", "wild"),
    [
        ("reverse", "AKJ8.KJ76.4.KJ95", "1C 1NTrev 2NT P 3H 3NTrev X P", "5NT"),
        ("nullo", "5432.32.8732.Q43", "1nullo 2H 2nullo 4H P P X P", "4nullo"),
    ],
)
def test_partners_penalty_double_is_not_pulled_to_a_leap_or_a_nullo(game, hand, auction, wild):
    view = SAYC.view(hand, auction, game=game)
    calls = Candidates(read_auction(SAYC.bidder.system, view), view.board.hand, view.board.rules).calls()
    assert "Pass" in map(str, calls)
    assert wild not in map(str, calls)
