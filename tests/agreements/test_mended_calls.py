"""Calls that are easy to get wrong, each with others of its kind. North deals, and nobody is vulnerable."""

import pytest
from agreements.asking import Asker

from partscore.agreements import SYSTEMS, read_auction
from partscore.robots.bidding.candidates import Candidates
from partscore.rules import PASS, Bid, parse_call

RIGHT = {
    "five good cards in their suit pass": ("acol", "97.42.KQJT98.A64", "1D X P", "P"),
    "and over a major": ("acol", "97.KQJT8.42.A643", "1H X P", "P"),
    "their suit well held bids no trump": ("acol", "Q97.J42.KJT8.Q64", "1D X P", "1NT"),
    "a strong two needs high cards": ("acol", "J9.3.AKJ85.KQ952", "", "1D"),
    "in a major too": ("acol", "AKQJ85.3.KQ95.42", "", "1S"),
    "an overcaller raises or rebids at once": ("acol", "Q95.AKJ765.KJ6.5", "1C 1H 1S 2D P", "2H 3D"),
    "a solid major bids game opposite a weak two": ("sayc", ".AKQT8764.9.QT97", "2S P", "4H"),
    "and over four of a minor, instead of doubling": ("sayc", "AKQ98532.KT.A2.8", "4C", "4S"),
    "3NT is 25 to 27": ("sayc", "KQ4.Q73.K952.Q62", "3NT P", "6NT 7NT"),
    "the grand slam force": ("sayc", "AKJ85.K4.Q73.962", "1S P 5NT P", "7S"),
    "no transfers over an overcall": ("sayc", "J98642.73.84.962", "1D 1NT P", "2S"),
    "nor in the pass-out seat": ("sayc", "73.J98642.84.962", "1D P P 1NT P", "2H"),
    "negative doubles stop at 2♠": ("sayc", "AQ974.KJ53.4.K93", "1S 3D X P", "P"),
    "a strong no trump does not run": ("sayc", "A63.K6.653.AKQ87", "1NT X P P", "P XX"),
    "a new suit after Blackwood asks for 5NT": ("sayc", "82.K3.Q9865.AQT2", "1S P 2D P 4NT P 5D P 5H P", "5NT"),
    "a side suit is no slam": ("sayc", "KQJ.A43.AJ5.AK82", "2C P 2S P 3S P 4D P 4H P 4NT P 5S P 6C P", "6S"),
    "2NT between two bidders is unusual": ("sayc", "982.987642..QT94", "1S P 2H 2NT X", "3C"),
    "six-six shows both suits": ("sayc", "J.AJ6543.AKQT43.", "1H P 1S P", "2D"),
    "five-four-two-two need not rebid a minor": ("sayc", "K5.A984.83.AK732", "1C P 1S P", "1NT"),
    "nine of a minor pre-empt to game": ("sayc", "T.T.AKQT865432.8", "1C", "5D"),
    "a five-card major answers over a double": ("sayc", "T6.KJ865.9843.J3", "1C X", "1H"),
    "no slam if Gerber goes unanswered": ("sayc", "AQJT753.K.T84.T4", "1D P 1S P 2NT P 4C P 5C P", "5S 5NT"),
}


@pytest.mark.parametrize(("system", "hand", "auction", "calls"), RIGHT.values(), ids=RIGHT)
def test_the_right_call(system, hand, auction, calls):
    assert Asker(system).advice(hand, auction).action in map(parse_call, calls.split())


@pytest.mark.parametrize(
    ("system", "hand", "auction"),
    [
        ("acol", "AKQ86.KQJT.32.JT", "P 2D P 2S P 3C P 3S P 4C P 4NT P 5D P"),
        ("sayc", "KQJ.KQ.KQJT85.KQ", "1NT P 4C P 4S P"),
        ("two-over-one", "AQJT85.KQ.KQJ.KQ", "1S P 3S P 4NT P 5H P"),
    ],
)
def test_no_slam_with_two_aces_missing(system, hand, auction):
    call = Asker(system).advice(hand, auction).action
    assert call is PASS or call.level < 6


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(("hand", "auction"), [("AK7.AKJ.K98752.7", "P 1D P 2C P"), ("AKJ52.AK7.AQ9.72", "1S P 2C P")])
def test_no_blackwood_before_a_strain_is_known(system, hand, auction):
    assert Asker(system).call(hand, auction) != "4NT"


@pytest.mark.parametrize(
    ("hand", "auction", "trumps"),
    [("A92.AT874.KJ2.Q6", "1D P 1H P 4H P", "5H"), ("A92.A4.KQJ82.KQ6", "1D P 4D P", "5D")],
)
def test_no_try_goes_past_five_of_the_trump_suit(sayc, hand, auction, trumps):
    reading = read_auction(sayc.bidder.system, sayc.view(hand, auction))
    bids = reading.state.auction.higher_bids()
    beyond = bids[bids.index(parse_call(trumps)) :]
    assert not any("slam-try" in reading.meaning(bid).flags for bid in beyond)
    assert sayc.call(hand, auction) != "5S"


@pytest.mark.parametrize("rebid", ["2S", "2H", "2NT", "3D"])
def test_a_two_level_reply_bids_again(sayc, rebid):
    assert isinstance(sayc.advice("K4.Q53.AQ872.983", f"1S P 2D P {rebid} P").action, Bid)


def test_unless_it_had_passed_or_game_is_reached(sayc):
    assert sayc.call("84.Q53.AQ872.Q83", "P P 1S P 2D P 2S P") == "Pass"
    assert sayc.call("K4.Q53.AQ872.983", "1S P 2D P 3NT P") == "Pass"


def test_a_sign_off_after_blackwood_fits_the_hand(acol):
    view = acol.view("AKQJ3.KJ86..A942", "P 2S 3C 3D P 4NT P 5C P")
    call = acol.bidder.advise(view).action
    assert read_auction(acol.bidder.system, view).meaning(call).fits(view.board.hand)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("auction", ["7NT P", "1S P 6S P"])
def test_passing_a_slam_is_not_called_stopping_in_game(system, auction):
    assert Asker(system).advice("8642.J73.952.Q42", auction).meaning == "Content with the slam"


@pytest.mark.parametrize(
    ("system", "hand", "auction"),
    [
        ("two-over-one", "KT854.Q7.AKQJ.KQ", "1H 2S 3S 4S P P"),
        ("modern-acol", "K3.K5.KQ7653.KQJ", "1NT P 3D P"),
        ("sayc", "KQ3.5.KQ6.KQJ653", "1C P 3C P"),
    ],
)
def test_blackwood_is_not_weighed_if_the_reply_could_pass_five_of_trumps(system, hand, auction):
    asker = Asker(system)
    view = asker.view(hand, auction)
    calls = Candidates(read_auction(asker.bidder.system, view), view.board.hand, view.board.rules).calls()
    assert parse_call("4NT") not in calls
