"""The JSON record of a sitting: the cards as dealt and every action, in any game. docs/record.md describes it."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from partscore.cards import SEATS, Card, Deal, Hand
from partscore.errors import IllegalError, NotationError, PartscoreError
from partscore.games import Game, Sitting, game
from partscore.rules import Board
from partscore.scoring import Closing, Result

FORMAT = "partscore-sitting"
VERSION = 1
MOST_BYTES = 2_000_000
MOST_DEALS = 1000
MOST_ACTIONS = 2000

Kind = TypeVar("Kind")
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}


def write_record(sitting: Sitting) -> str:
    """Every card is in it, so hand out only the record of `played_part(sitting)` while a game is on."""
    record = {
        "format": FORMAT,
        "version": VERSION,
        "game": sitting.game.name,
        "rules": sitting.game.settings,
        "players": sitting.sheet.players,
        "deals": deal_records(sitting),
    }
    return json.dumps(record, ensure_ascii=False, indent=1) + "\n"


def read_record(source: str | bytes) -> Sitting:
    """Replay a record. Any further deals are freshly shuffled."""
    if len(source) > MOST_BYTES:
        raise IllegalError(f"a record is at most {MOST_BYTES // 1_000_000} MB")
    try:
        record = json.loads(source.removeprefix("\ufeff") if isinstance(source, str) else source)
    except (ValueError, RecursionError) as error:
        raise NotationError(f"this is not a Partscore record, which is JSON: {error}") from None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise NotationError(f'this is not a Partscore record: it lacks "format": "{FORMAT}"')
    if (version := _field(record, "version", int)) > VERSION:
        raise NotationError(
            f"this record is of version {version}, and this Partscore reads up to {VERSION}: upgrade it"
        )
    rules = _field(record, "rules", dict, {})
    chosen = game(_field(record, "game", str), {name: _field(rules, name, str) for name in rules})
    deals = _each(record, "deals", dict)
    if len(deals) > MOST_DEALS:
        raise IllegalError(f"a record holds at most {MOST_DEALS} deals, not {len(deals)}")
    return replay(chosen, _each(record, "players", str), deals)


def may_be_shown(board: Board) -> bool:
    return board.is_over and board.view(None).deal is not None


def played_part(sitting: Sitting) -> Sitting | None:
    """The sitting up to its last deal whose hands everyone may see, or None if there is none yet.

    That leaves out a deal in play, and the thrown-in deals from which a goulash still to be played is made.
    """
    boards = list(sitting.boards)
    while boards and not may_be_shown(boards[-1]):
        boards.pop()
    if not boards or boards[-1] is sitting.board:
        return replace(sitting, seed=None) if boards else None
    entries, blank = sitting.sheet.entries, sitting.game.sheet(sitting.sheet.players)
    starts = [place for place, entry in enumerate(entries) if isinstance(entry, Result)] + [len(entries)]
    dealt_on, sheet = (blank.enter(*entries[: starts[count]]) for count in (len(boards) - 1, len(boards)))
    return Sitting(sitting.game, boards[-1], sheet, dealt_on, tuple(boards[:-1]))


def deal_records(sitting: Sitting, first: int = 0) -> list[dict[str, Any]]:
    """The `deals` of a record, from this index."""
    closed, index = set(), -1
    for row in sitting.sheet.rows:
        index += isinstance(row.entry, Result)
        if isinstance(row.entry, Closing):
            closed.add(index)
    return [_deal_record(board, index in closed) for index, board in enumerate(sitting.boards[first:], first)]


def replay(
    chosen: Game, players: Iterable[str], deals: Iterable[Mapping[str, Any]], seed: int | None = None
) -> Sitting:
    """Play the `deals` of a record again, checking each action. `seed` is for the deals that follow them."""
    sheet, sitting = chosen.sheet(players), None
    for number, record in enumerate(deals, 1):
        with _at(f"deal {number}"):
            hands = _field(record, "hands", dict)
            deal = Deal(tuple(Hand.parse(_field(hands, str(seat), str)) for seat in SEATS))
            pile = tuple(map(Card.parse, _each(record, "pile", str))) if chosen.rules.dealing.faces_cards else None
            if pile == ():
                raise NotationError('"pile" is empty')
            if sitting is not None and not sitting.board.is_over:
                raise IllegalError("the deal before it is not finished")
            sitting = sitting.next_deal(deal, pile) if sitting else Sitting.start(chosen, sheet, seed, deal, pile)
            actions = _each(record, "actions", str)
            if len(actions) > MOST_ACTIONS:
                raise IllegalError(f"a deal has at most {MOST_ACTIONS} actions")
        for place, action in enumerate(actions, 1):
            with _at(f"deal {number}, action {place}"):
                sitting = sitting.apply(action)
        with _at(f"deal {number}"):
            sitting = sitting.close() if _field(record, "closed", bool, False) else sitting
    if sitting is None:
        raise NotationError("the record holds no deals")
    return sitting


def _deal_record(board: Board, closed: bool) -> dict[str, Any]:
    record: dict[str, Any] = {"hands": {str(seat): str(board.deal[seat]) for seat in SEATS}}
    if board.pile:
        record["pile"] = list(map(str, board.pile))
    record["actions"] = list(map(str, board.actions))
    if closed:
        record["closed"] = True
    return record


def _field(record: Mapping[str, Any], name: str, kind: type[Kind], default: Kind | None = None) -> Kind:
    value = record.get(name, default)
    if not isinstance(value, kind):
        raise NotationError(f'"{name[:40]}" ' + (f"must be {_KINDS[kind]}" if name in record else "is missing"))
    return value


def _each(record: Mapping[str, Any], name: str, kind: type[Kind]) -> list[Kind]:
    values = _field(record, name, list)
    if not all(isinstance(value, kind) for value in values):
        raise NotationError(f'each item of "{name}" must be {_KINDS[kind]}')
    return values


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except PartscoreError as error:
        raise type(error)(f"{place}: {error}") from None
