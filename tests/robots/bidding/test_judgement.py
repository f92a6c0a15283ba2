"""Where the rules run out, and where the game or the score changes what a hand is worth."""

import re

import pytest

from partscore.agreements import read_auction
from partscore.robots.bidding.choice import compared
from partscore.robots.bidding.margins import NULLO_FIT
from partscore.rules import parse_call


@pytest.mark.parametrize(
    ("hand", "auction"),
    [("AKJ84.KQ3.K52.A2", "1S P 3S P 4C X P P"), ("K952.J73.K852.Q2", "1S P 3S P 4C X")],
    ids=["round to the cue-bidder", "to partner"],
)
def test_a_doubled_cue_bid_goes_back_to_trumps(either, hand, auction):
    assert either.call(hand, auction) in ("4S", "XX")


@pytest.mark.parametrize("opening", ["1C", "1D", "1H", "1S", "1NT"])
@pytest.mark.parametrize(
    "hand",
    ["AKQ4.AKQ3.AK2.K2", "AKQJ.A.KQJ2.KQJ2", "A.AK.KQJT98765.K", "AQ4.KJ3.AQ52.K42", "KQ3.4.AKJ4.AQJ42"],
)
def test_game_values_opposite_an_opening_do_not_pass(either, hand, opening):
    assert either.call(hand, f"{opening} P") != "Pass"


@pytest.mark.parametrize("auction", ["1D P 1S P 2D P", "1H P 1S P 2C P", "1C P 1S P 2S P", "1H P 1S P 2H P"])
def test_nor_do_they_pass_a_rebid_below_game(either, auction):
    assert either.call("AKJ42.K3.AQ5.Q42", auction) != "Pass"


@pytest.mark.parametrize(
    ("hand", "auction", "love_all", "with_sixty"),
    [
        ("A4.AKJ73.KQ52.42", "1H P 2H P", ("4H", "3H", "3D"), "Pass"),
        ("K4.Q732.A952.Q42", "1H P", ("3H",), "2H"),
    ],
)
def test_sixty_below_the_line_is_content_with_two_hearts(either, hand, auction, love_all, with_sixty):
    assert either.call(hand, auction, game="rubber") in love_all
    assert either.call(hand, auction, game="rubber", part_scores={"NS": 60}) == with_sixty


def test_unless_a_slam_is_near(either):
    assert either.call("AK.AKQJ73.AKJ2.2", "1H P 2H P", game="rubber", part_scores={"NS": 60}) != "Pass"


def test_a_forcing_bid_that_completes_a_game_may_be_passed(acol):
    hand, auction = "AQJ84.K73.Q52.42", "1S P 2H P"
    assert acol.call(hand, auction, game="rubber") != "Pass"
    assert acol.call(hand, auction, game="rubber", part_scores={"NS": 60}) == "Pass"


def test_brint_bids_higher(acol):
    hand, auction = "AQ3.KJ4.KQ52.J42", "1NT P"
    assert acol.call(hand, auction, game="rubber") == "3NT"
    assert acol.call(hand, auction, game="brint") == "4NT"


def test_it_sacrifices_only_when_that_is_cheap(either):
    hand, auction = "QJ942.4.T9532.42", "1H 2S 4H"
    assert either.call(hand, auction, vulnerable="NS") == "4S"
    assert either.call("J92.Q43.T953.Q42", auction, vulnerable="EW") == "Pass"


def test_it_doubles_with_a_trump_stack_and_not_on_hope(either):
    auction = "1H P 2H P 4H"
    assert either.call("A42.KQJT.AK53.42", auction) == "X"
    assert either.call("K42.QT8.9532.Q42", auction) == "Pass"


def test_it_stops_with_two_aces_missing(either):
    assert either.call("KQJT84.KQ.AKQJ.4", "1S P 3S P 4NT P 5D P") == "5S"
    assert either.call("KQJT84.KQ.AKQJ.4", "1S P 3S P 4NT P 5H P") == "6S"


def test_the_reason_gives_the_figures(acol):
    why = acol.advice("A4.AKJ73.KQ52.K2", "1H P 2H P").why
    hand, prospects, comparison = why.split("; ", 1)[0], *why.split("; ", 1)[1].rsplit("; ", 1)
    assert hand == "with 20 points opposite 6 to 9 you have enough for game"
    assert re.fullmatch(r"about \d+\.\d tricks; makes \d+%", prospects)
    assert re.fullmatch(r"about \d+\.\d IMPs better than \S+", comparison)


def test_a_weak_hand_bids_its_low_cards(either):
    advice = either.advice("65432.432.987.T9", game="reverse")
    assert str(advice.action).endswith("rev")
    assert "reversed points" in advice.meaning


@pytest.mark.parametrize(
    ("hand", "reply"), [("K873.A95.Q76.J98", "5Crev"), ("K872.A95.Q76.J98", "5Drev"), ("K872.A92.Q72.J98", "5Srev")]
)
def test_four_no_trump_reversed_asks_for_twos_even_over_a_natural_opening(either, hand, reply):
    view = either.view(hand, "1S P", game="reverse")
    assert "asking for twos" in either.bidder.meaning(view, parse_call("4NTrev"))
    assert either.call(hand, "1S P 4NTrev P", game="reverse") == reply


def test_a_nullo_is_favoured_only_as_far_as_it_may_make(acol):
    def chance(auction, bid):
        view = acol.view("5432.632.742.Q43", auction, game="nullo")
        [weighed] = compared(view, read_auction(acol.bidder.system, view), [parse_call(bid)], seed=0).weighed
        return weighed.traits[NULLO_FIT]

    assert chance("1nullo 2H", "2nullo") > 0.25
    assert chance("1S P 6S", "6nullo") < 0.02


def test_nullos_are_bid_raised_and_doubled_on_their_merits(either):
    low, high = "5432.432.432.432", "AKQJ.AKQ.JT9.JT9"
    assert either.call(low, game="nullo").endswith("nullo")
    assert either.call("6532.532.642.532", "1nullo P", game="nullo").endswith("nullo")
    assert not either.call(high, "1nullo P", game="nullo").endswith("nullo")
    assert either.call(low, "1nullo P 5nullo", game="nullo") == "X"
