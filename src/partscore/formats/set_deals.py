"""The deals of a file, for a table to play."""

from collections.abc import Iterable
from typing import NamedTuple

from partscore.cards import Deal
from partscore.cards.text import listed
from partscore.errors import IllegalError
from partscore.formats.record import MOST_DEALS
from partscore.formats.table_record import Record
from partscore.games import Game

_CYCLE = 16
"""After this many boards, the dealer and the vulnerability repeat."""


class SetDeal(NamedTuple):
    """Arguments for `Sitting.start` and `Sitting.next_deal`."""

    deal: Deal
    board: int | None
    """Where the game numbers its boards, a number that has the file's dealer and vulnerability."""


def deals_to_play(records: Iterable[Record], game: Game) -> list[SetDeal]:
    """Each different deal that fits the game, in the file's order, with every hand in its own seat."""
    sizes = game.rules.dealing.sizes
    found: dict[Deal, SetDeal] = {}
    for record in records:
        deal = record.dealt or record.deal
        if deal is not None and deal not in found and tuple(map(len, deal)) == sizes:
            found[deal] = SetDeal(deal, _board(record, game, len(found) + 1))
            if len(found) > MOST_DEALS:
                raise IllegalError(f"a table plays at most {MOST_DEALS} deals from a file, and this has more")
    if not found:
        raise IllegalError(f"no deal in it fits {game.title}, which needs hands of {listed(sizes)} cards")
    return list(found.values())


def _board(record: Record, game: Game, count: int) -> int | None:
    method, standing = game.scoring.method, game.sheet().standing
    if not method.numbers_boards:
        return None
    own = record.board or count
    for number in range(own, own + _CYCLE):
        there = method.at_number(standing, number)
        if record.dealer in (None, there.dealer) and record.vulnerable in (None, there.vulnerable_seats):
            return number
    return own
