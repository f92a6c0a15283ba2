"""The agreements for reversed bids and nullos. North deals, and nobody is vulnerable."""

import pytest
from agreements.asking import Asker

from partscore.agreements import SYSTEMS, read_auction
from partscore.rules import parse_call

ANY = "AKQ2.T98.J76.543"


def meaning(auction, call, game="reverse", system="acol"):
    asker = Asker(system)
    return read_auction(asker.bidder.system, asker.view(ANY, auction, game=game)).meaning(parse_call(call))


@pytest.mark.parametrize(
    ("auction", "call", "words"),
    [
        ("1H P", "1Srev", "Proposes the other ranking: 12+ reversed points"),
        ("1H P 1Srev P", "2H", "Goes back, and settles the ranking"),
        ("1NT X P P", "2Crev", "Rescue"),
        ("1NT P", "2Crev", "Stayman"),
        ("1H P", "4NTrev", "asking for twos"),
        ("1H 2Crev", "X", "Penalty double"),
        ("2C P 2H 3S", "P", "Forcing"),
        ("2C P 2H 3Srev", "P", "leaves the rest to partner"),
        ("1NT 2Srev 3NT 4Srev", "4NT", "Game, to play"),
    ],
)
def test_what_a_call_means_with_reversed_bids(auction, call, words):
    assert words in str(meaning(auction, call))


def test_nobody_changes_the_ranking_a_third_time():
    assert not Asker("acol").call("5432.32.5432.432", "1H P 1Srev P 2H P", game="reverse").endswith("rev")


def test_a_forcing_pass_is_not_left_in():
    assert Asker("acol").call("943.KQJ85.Q94.82", "2C P 2H 3S P P", game="reverse") != "Pass"


def test_a_pass_denies_an_opening_in_both_rankings():
    asker = Asker("acol")
    state = read_auction(asker.bidder.system, asker.view(ANY, "P P", game="reverse")).state
    assert [state.partners_hand(twos_high).high for twos_high in (False, True)] == [11, 11]


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("hand", "auction", "call"),
    [
        ("Q632.742.J93.T54", "", "1nullo"),
        ("Q632.742.J93.T54", "1D", "1nullo"),
        ("AK32.A42.K93.T54", "", "1NT 1C"),
        ("KQ32.AQT43.84.Q2", "", "1H"),
        ("Q632.874.J93.T54", "1nullo P", "2nullo"),
        ("Q632.432.J32.T54", "1nullo P", "3nullo"),
        ("KQT987.J9.Q87.T6", "1nullo P", "2S"),
        ("AQT9.KJ9.KQ7.JT6", "1nullo P", "1NT"),
    ],
)
def test_the_nullo_system(system, hand, auction, call):
    assert Asker(system).call(hand, auction, game="nullo") in call.split()


@pytest.mark.parametrize(("auction", "most"), [("P P", 13), ("1nullo 2H P P", 11), ("1H P 2H", 13), ("4S P P", 17)])
def test_a_pass_denies_the_low_cards_to_start_or_raise_a_nullo(auction, most):
    asker = Asker("acol")
    state = read_auction(asker.bidder.system, asker.view(ANY, auction, game="nullo")).state
    assert most - 1 <= state.partners_hand(True).high <= most


def test_there_is_no_nullo_where_the_game_has_none():
    assert Asker("acol").call("Q632.742.J93.T54") == "Pass"


def test_the_card_gives_them(run):
    shown = " ".join(run("system", "sayc").out.split())
    assert "With reversed bids" in shown
    assert "Open or overcall 1 nullo with 13 low points" in shown
