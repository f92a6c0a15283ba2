"""Score sheets as CSV, read as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from partscore.cards.text import plain, quoted, squeezed
from partscore.errors import NotationError, PartscoreError, about
from partscore.rules import parse_contract
from partscore.scoring import Entry, Result, Sheet
from partscore.scoring.check import parse_honours, tricks_won

LARGEST_SHEET = 5_000_000
"""In bytes."""
COLUMNS = ("contract", "declarer", "tricks", "result", "partner", "honours", "hcp", "board", "table")
_OTHER_NAMES = {"honors": "honours", "ally": "partner", "trickswon": "tricks"}
_DELIMITERS = ",;\t|"
_BLANKS = ("", "-")

Value = TypeVar("Value")


def read_sheet(text: str, blank: Sheet) -> Sheet:
    """Write the rows of a CSV sheet on `blank`. An error names the row, as a spreadsheet numbers it, and the column."""
    rows, columns = _find_header(text)
    number = 0

    def entries() -> Iterator[Entry]:
        nonlocal number
        for number, row in rows:  # noqa: B007 - the error below reports it
            cells = {name: row[place].strip() for name, place in columns.items() if place < len(row)}
            cells = {name: cell for name, cell in cells.items() if plain(cell) not in _BLANKS}
            # A board may be numbered before it is played, and a header may be repeated on each page.
            if cells.keys() - {"board", "table"} and _column(cells.get("contract", "")) != "contract":
                yield _result(cells, blank)

    try:
        return blank.extend(entries())
    except PartscoreError as error:
        field = "result" if error.field == "tricks" and "tricks" not in columns else error.field
        raise type(error)(f"row {number}{f', column {field}' if field else ''}: {error}", field) from error


def parse_number(text: str) -> int:
    """A whole number, which a spreadsheet may have saved as `10.0` or `'+1`."""
    if not (match := re.fullmatch(r"'?([+-]?[0-9]{1,9})(?:[.,]0{1,2})?", squeezed(text))):
        raise NotationError(f"{quoted(text)} is not a whole number")
    return int(match[1])


def _parse_result(text: str) -> int:
    if squeezed(text).lstrip("'") in ("=", "made"):
        return 0
    try:
        return parse_number(text)
    except NotationError:
        raise NotationError(f"{quoted(text)} is not a result: write =, +1 or -2") from None


def _result(cells: dict[str, str], sheet: Sheet) -> Result:
    def read(column: str, parse: Callable[[str], Value], counts: bool = True) -> Value | None:
        with about(column):
            return parse(cells[column]) if counts and column in cells else None

    if "contract" not in cells:
        raise NotationError("the contract is missing: write Pass for a pass-out", "contract")
    contract, method = read("contract", parse_contract), sheet.scoring.method
    played = contract is not None
    return Result(
        contract,
        cells.get("declarer"),
        tricks_won(contract, read("tricks", parse_number, played), read("result", _parse_result, played)),
        cells.get("partner"),
        read("honours", parse_honours, played and sheet.scoring.honours),
        read("hcp", parse_number, method.needs_hcp),
        read("board", parse_number, method.numbers_boards),
        cells.get("table"),
    )


def _column(cell: str) -> str:
    name = squeezed(cell).strip("\"':*")
    return _OTHER_NAMES.get(name, name)


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=delimiter != "\t")
    number = 0
    try:
        for number, row in enumerate(reader, start=1):
            # A quote that is never closed swallows the rest of the file, and every deal in it.
            if row and row[-1].strip().count("\n") and text.endswith(row[-1]):
                raise NotationError(f"a quotation mark is never closed, in row {number}")
            yield number, row
    except csv.Error as error:
        raise NotationError(f"row {number + 1} cannot be read as CSV: {error}") from error


def _find_header(text: str) -> tuple[Iterator[tuple[int, list[str]]], dict[str, int]]:
    """The rows after the header, and where each known column is. Anything above the header is a title."""
    if not text.strip():
        raise NotationError("the sheet is empty")
    for delimiter in _DELIMITERS:
        rows = _rows(text, delimiter)
        for number, row in rows:
            names = [name for cell in row if len(cell) < 40 and (name := _column(cell)) in COLUMNS]
            if "contract" in names and len(names) > 1:
                if twice := [name for name in names if names.count(name) > 1]:
                    raise NotationError(f"row {number}: two columns are headed {twice[0]}")
                return rows, {_column(cell): place for place, cell in enumerate(row) if _column(cell) in COLUMNS}
            if number >= 100:
                break
    raise NotationError("no header in the first 100 rows: it needs contract, declarer, and tricks or result")
