import pytest

import partscore
from partscore import IllegalError, Seat

DEAL = "N:.63.AKQ987.A9732 A8654.KQ5.T.QJT6 J973.J98742.3.K4 KQT2.AT.J6542.85"
VOID = "Decline Decline Decline"


def bid(calls, game="rubber", **rules):
    return partscore.game(game, **rules).board(DEAL).apply(*calls.split())


def outcome(board):
    return f"{board.contract} {board.seating.declarer} {''.join(map(str, board.seating.rotation))}"


def test_a_double_does_not_outlive_its_bid():
    assert outcome(bid("1D X 1H P P P")) == "1H S WNES"


def test_a_redouble_stands():
    assert outcome(bid("1D X XX P P P")) == "1DXX N ESWN"


def test_declarer_is_the_first_of_the_winning_side_to_name_the_strain():
    assert outcome(bid("1H 2H P 4H P P P")) == "4H E SWNE"


def test_a_twin_is_a_strain_of_its_own():
    assert outcome(bid("1H P 1Hrev P 2Hrev P P P", "reverse")) == "2Hrev S WNES"


def test_four_passes_throw_the_hand_in():
    assert not bid("P P P").is_over
    assert bid("P P P P").is_over
    assert bid("P P P P").contract is None


@pytest.mark.parametrize(
    ("calls", "reason"),
    [
        ("3NT 1C", "1♣ does not outrank 3NT"),
        ("X", "no bid to double"),
        ("1C P X", "your own side's bid"),
        ("1C X P X", "already doubled"),
        ("1C P XX", "has not been doubled"),
        ("1C X P XX", "only the bidding side"),
        ("1C X XX X", "already redoubled"),
        ("1nullo", "no nullos"),
        ("1Crev", "no reversed bids"),
        ("1C Accept", "no offer"),
        ("P P P P P", "the deal is over"),
    ],
)
def test_an_illegal_call_is_refused_with_its_reason(calls, reason):
    with pytest.raises(IllegalError, match=reason):
        bid(calls)


def test_in_pirate_the_first_to_accept_is_dummy_and_declarer_leads():
    board = bid("1D Accept P P P", "pirate")
    assert (outcome(board), board.seating.dummy) == ("1D N NESW", Seat.EAST)


def test_in_pirate_the_first_defender_clockwise_may_lead_instead():
    assert outcome(bid("1D Accept P P P", "pirate", lead="defender")) == "1D N SWNE"


def test_in_pirate_the_turn_goes_to_the_accepters_left():
    assert bid("1D Decline Accept", "pirate").turn is Seat.WEST
    assert bid("1D Decline Decline Accept", "pirate").turn is Seat.NORTH


def test_an_offer_must_be_answered():
    with pytest.raises(IllegalError, match="1♦ is on offer"):
        bid("1D Pass", "pirate")


def test_a_void_bid_need_not_be_overcalled():
    board = bid(f"4S {VOID}", "pirate")
    assert board.turn is Seat.EAST
    assert outcome(board.apply("1C", "Accept", "P", "P", "P")) == "1C E ESWN"


def test_a_void_bid_is_one_pass_and_leaves_a_double_standing():
    assert outcome(bid(f"1D Accept X P P 2C {VOID}", "pirate")) == "1DX N NESW"
    assert bid(f"1C {VOID} P P 1D {VOID}", "pirate").is_over


def test_either_ally_may_redouble_and_neither_may_double():
    assert outcome(bid("1D Accept X P P XX P P P", "pirate")) == "1DXX N NESW"
    with pytest.raises(IllegalError, match="your own side's bid"):
        bid("1D Accept P P X", "pirate")


def test_the_standing_bidder_may_look_for_another_ally():
    assert bid("1D Accept P P 2D Decline Accept P P P", "pirate").seating.dummy is Seat.SOUTH


def test_three_handed_the_dummy_goes_between_the_defenders():
    assert outcome(bid("1D P P", "cutthroat")) == "1D N EWSN"
    assert outcome(bid("P 1S P X P P", "cutthroat")) == "1SX E SWNE"
    assert bid("P P P", "cutthroat").is_over


def test_three_handed_only_the_bidder_redoubles():
    with pytest.raises(IllegalError, match="only the bidding side"):
        bid("1D X XX", "cutthroat")


def test_each_bid_or_double_exposes_as_many_cards_as_its_level():
    faced = [len(bid(calls, "cutthroat", expose=True).faced) for calls in ("P", "2D", "2D X", "2D X P XX", "6D X 7C")]
    assert faced == [0, 2, 4, 4, 13]


def test_towie_plays_only_games_and_a_double_counts():
    assert bid("3H P P", "towie").is_over
    assert not bid("2H X P P", "towie").is_over
    assert not bid("3NT P P", "towie").is_over
