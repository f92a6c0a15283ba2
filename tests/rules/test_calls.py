import pytest

import partscore
from partscore import Bid, Contract, IllegalError, NotationError, parse_call
from partscore.rules.auction import ladder
from partscore.rules.vulnerability import parse_vulnerable

EVERY_BID = ladder(partscore.game("reverse", nullos=True).rules.strains)


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        ("1c", "1C"), ("3N", "3NT"), ("3 no trumps", "3NT"), ("4♥", "4H"), ("4H reversed", "4Hrev"),
        ("2nullo", "2nullo"), ("2 Nullos", "2nullo"), ("P", "Pass"), ("no bid", "Pass"), ("dbl", "X"), ("xx", "XX"),
        ("1nrev", "1NTrev"), ("ACCEPT", "Accept"),
    ],
)  # fmt: skip
def test_a_call_is_read_as_people_type_it(typed, spelled):
    assert str(parse_call(typed)) == spelled


@pytest.mark.parametrize("text", ["2nonsense", "pizza", "1 spadez", "2nullorev", "d", "4SX", ""])
def test_a_word_is_never_read_by_its_first_letter(text):
    with pytest.raises(NotationError, match="is not a call"):
        parse_call(text)


def test_none_is_not_north_south():
    assert parse_vulnerable("none") == frozenset()
    with pytest.raises(NotationError):
        parse_vulnerable("never")


def test_there_are_seven_levels():
    with pytest.raises(IllegalError, match="from 1 to 7, not 8"):
        parse_call("8H")


def test_every_contract_reads_back_as_it_is_printed():
    contracts = [Contract(bid.level, bid.strain, doubles) for bid in EVERY_BID for doubles in range(3)]
    assert len(set(contracts)) == len({str(contract) for contract in contracts}) == 231
    for contract in contracts:
        assert Contract.parse(str(contract)) == Contract.parse(contract.label) == eval(repr(contract)) == contract
    assert [Bid.parse(bid.label) for bid in EVERY_BID] == list(EVERY_BID)


def test_twins_and_nullos_take_their_places_in_the_order():
    assert " ".join(map(str, EVERY_BID[4:12])) == "1H 1Hrev 1S 1Srev 1nullo 1NT 1NTrev 2C"
    booby = partscore.game("booby", reversed=True).rules.strains
    assert " ".join(map(str, booby[4:9])) == "H Hrev nullo S Srev"


def test_a_nullo_with_an_overtrick_wins_one_trick_fewer():
    assert Contract.parse("2nullo").tricks_for(+1) == 4
    assert Contract.parse("7nullo").margin(1) == -1
