"""A partner that a person can read."""

import pytest

from partscore import Card, Hand
from partscore.cards import Suit
from partscore.robots.play.carding import first_lead
from partscore.robots.play.holdings import card_in, holding

THREE_NO_TRUMP = "1NT P 3NT P P P"


@pytest.mark.parametrize(
    ("cards", "at_no_trump", "in_a_suit"),
    [
        ("KQJ4", "K", "K"),
        ("QJ94", "Q", "Q"),
        ("KQ753", "5", "K"),
        ("AK753", "5", "A"),
        ("A9753", "5", "A"),
        ("KJT53", "J", "J"),
        ("Q8642", "4", "4"),
        ("K83", "3", "3"),
        ("853", "8", "3"),
        ("83", "8", "8"),
    ],
)
def test_standard_leads(cards, at_no_trump, in_a_suit):
    spades = holding(Hand.parse(f"{cards}..."), Suit.SPADES)
    leads = [str(card_in(Suit.SPADES, first_lead(spades, no_trump, False)[0])) for no_trump in (True, False)]
    assert leads == [f"S{at_no_trump}", f"S{in_a_suit}"]


def test_whichever_suit_is_led_the_card_is_standard(card):
    assert card("KJ862.Q743.84.92", THREE_NO_TRUMP) in {"S6", "H3", "D8", "C9"}


CARDING = {
    "top of a sequence": ("KQJT4.A3.843.642", None, "", "SK"),
    "lowest of equals": ("QJT.8432.843.642", "752.K75.AQ52.KJ3", "S4 S2", "ST"),
    "encouraging": ("Q82.8432.843.642", "753.K75.AQ52.KJ3", "SA S3", "S8"),
    "discouraging": ("862.8432.843.642", "753.K75.AQ52.KJ3", "SA S3", "S2"),
    "an even number": ("862.T8432.73.642", "753.K75.AQ52.KJ3", "SQ S3 S2 SK D4 D6 DA", "D7"),
    "an odd number": ("862.T843.873.642", "753.K75.AQ52.KJ3", "SQ S3 S2 SK D4 D6 DA", "D3"),
    "no high card for nothing": ("J32.8432.843.642", "A75.K75.AQ52.J53", "S4 SA", "S2"),
}


@pytest.mark.parametrize(("hand", "dummy", "played", "standard"), CARDING.values(), ids=CARDING)
def test_carding(card, hand, dummy, played, standard):
    assert card(hand, THREE_NO_TRUMP, dummy, played) == standard


@pytest.mark.parametrize(("hand", "dummy", "played", "standard"), CARDING.values(), ids=CARDING)
def test_carding_is_mirrored_with_the_ranks(card, hand, dummy, played, standard):
    hand, dummy = (cards and str(Hand.parse(cards).mirrored()) for cards in (hand, dummy))
    *played, standard = (str(Card.parse(each).mirrored()) for each in (*played.split(), standard))
    assert card(hand, "1NTrev P 3NTrev P P P", dummy, played, game="reverse") == standard
