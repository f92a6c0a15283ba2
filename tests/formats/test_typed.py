import pytest

from partscore import Contract, PartscoreError
from partscore.formats.typed import parse_typed_result
from partscore.scoring import Honours, Result

PLAYERS = ("N", "E", "Xavier", "Mary Ann")


@pytest.mark.parametrize(
    "line", ["4S N +1", "4s n 11", "4♠ by North + 1", "4SN+1", "4 spades, N, 11 tricks", "  4S   N   +1 "]
)
def test_a_result_is_read_as_people_type_it(line):
    assert parse_typed_result(line, PLAYERS) == Result(Contract.parse("4S"), "N", 11)


def test_a_name_is_not_mistaken_for_a_double_or_a_strain():
    assert parse_typed_result("4H Xavier =", PLAYERS) == Result(Contract.parse("4H"), "Xavier", 10)
    assert parse_typed_result("3N N made", PLAYERS) == Result(Contract.parse("3NT"), "N", 9)


def test_the_ally_honours_and_points_may_follow():
    result = parse_typed_result("2Hx mary ann with E down 2 honours E 100 hcp 21", PLAYERS)
    assert result == Result(Contract.parse("2HX"), "Mary Ann", 6, "E", Honours("E", 100), 21)


@pytest.mark.parametrize(
    ("line", "message"),
    [("4S N 1", "tricks or overtricks"), ("4S Bob =", "'Bob' is not playing"), ("four spades", "is not a result")],
)
def test_an_unclear_result_is_refused(line, message):
    with pytest.raises(PartscoreError, match=message):
        parse_typed_result(line, PLAYERS)
