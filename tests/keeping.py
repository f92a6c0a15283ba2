"""Writing on scorepads, for the tests of all that is made of them."""

import secrets

import pytest

from partscore import game
from partscore.club import Club, ledger, pads
from partscore.club.pad import Line
from partscore.rules import parse_contract
from partscore.scoring import Result

FOUR = ["Ann", "Bob", "Cy", "Di"]


@pytest.fixture
def club(tmp_path):
    with Club(tmp_path / "data") as club:
        yield club


def result(contract, declarer=None, tricks=None, **more):
    return Result(parse_contract(contract), declarer, tricks, **more)


def write(club, pad, *entries):
    """As one phone that is up to date. Returns the pad as it is then."""
    for entry in entries:
        lines = pads.load(club, pad.id).lines
        pads.add(club, pad.id, Line(secrets.token_hex(4), entry), lines[-1].key if lines else None)
    return pads.load(club, pad.id)


def sheet_of(club, name, *entries, players=FOUR, **more):
    return write(club, pads.start(club, game(name), players, **more), *entries)


def nets(club, season=None):
    """The whole ledger, as {(game, unit): {name: net}}."""
    with ledger.reading(club, season) as book:
        return {each: {row.person.name: row.net for row in book.standings(each)} for each in book.contests()}
