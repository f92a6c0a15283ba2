import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping

from partscore.cards import SEATS, Seat, clockwise
from partscore.formats.pbn.asides import FOLLOW, asides
from partscore.formats.pbn.games import MOVES, ROSTER
from partscore.formats.table_record import BEFORE_THE_FIRST, CONTRACT_BRIDGE, Annotation, Record
from partscore.rules import PASS, Play
from partscore.rules.vulnerability import vulnerable_name

LONGEST_LINE = 253
"""The standard's 255, less the line ending."""
_HEADER = ("% PBN 2.1", "% EXPORT", "%Content-type: text/x-pbn; charset=UTF-8", "%Creator: Partscore")


def write_pbn(records: Iterable[Record]) -> Iterator[str]:
    """The text of each game in turn."""
    opening: tuple[str, ...] = _HEADER
    for count, record in enumerate(records, 1):
        record.require_contract_bridge("PBN")
        yield "".join(f"{line}\r\n" for line in (*opening, *_game(record, count)))
        opening = ("",)


def _game(record: Record, count: int) -> Iterator[str]:
    # Other programs cannot read "?" as a board, a dealer or a vulnerability.
    values = dict.fromkeys(ROSTER, "?") | {"Dealer": "", "Vulnerable": ""} | dict(record.tags) | _understood(record)
    values |= {} if record.tag("Board") else {"Board": str(count)}
    others = sorted(set(values) - set(ROSTER), key=lambda name: (name.lower(), name))
    tables = [name for name in others if name in record.sections or name in MOVES]
    yield from _comments(record.comments.get("", ()))
    for name in (*ROSTER, *(name for name in others if name not in tables)):
        yield _tag(name, values[name])
        yield from _comments((*record.comments.get(name, ()), *(asides(record) if name == FOLLOW else ())))
    if record.auction or any(note.notes for note in record.call_notes.values()):
        yield from _auction(record)
    if record.play or any(note.notes for note in record.card_notes.values()):
        yield from _play(record)
    for name in tables:
        yield _tag(name, values[name])
        # A leading space keeps a line that starts with % from being ignored.
        yield from (" " * line.startswith("%") + line.expandtabs(1) for line in record.sections.get(name, ()))
        yield from _comments(record.comments.get(name, ()))


def _understood(record: Record) -> dict[str, str]:
    values = {"Dealer": record.dealer, "Contract": record.contract, "Declarer": record.declarer}
    known = {name: str(value) for name, value in (values | {"Result": record.tricks}).items() if value is not None}
    if record.vulnerable is not None:
        known["Vulnerable"] = vulnerable_name(record.vulnerable)
    if any(record.hands):
        seats = clockwise(record.dealer or Seat.NORTH)
        known["Deal"] = f"{seats[0]}:" + " ".join(str(record.hands[seat] or "-") for seat in seats)
    return known | ({"Contract": str(PASS), "Declarer": "", "Result": ""} if record.passed_out else {})


def _auction(record: Record) -> Iterator[str]:
    calls = record.auction or ()
    auction = CONTRACT_BRIDGE.auction.start(CONTRACT_BRIDGE.strains, Seat.NORTH)
    for call in calls:
        auction = auction.after(call)
    cells = [(str(call), place) for place, call in enumerate(calls)]
    yield from _section("Auction", record.dealer, cells, record.call_notes, auction.is_over)


def _play(record: Record) -> Iterator[str]:
    cells: list[tuple[str, int | None]] = []
    leader = None
    if record.contract and record.declarer is not None:
        seats = clockwise(record.declarer)
        play = Play.start(record.contract.strain, CONTRACT_BRIDGE.seating(seats[0], seats[2]))
        leader = play.turn
        for place, card in enumerate(record.play or ()):
            if not play.trick:
                cells += [("-", None)] * len(SEATS)
            cells[play.seating.rotation.index(play.turn) - len(SEATS)] = str(card), place
            play = play.after(card)
    yield from _section("Play", leader, cells, record.card_notes, len(record.play or ()) == 52)


def _section(
    name: str,
    first: Seat | None,
    cells: Iterable[tuple[str, int | None]],
    annotations: Mapping[int, Annotation],
    complete: bool,
) -> Iterator[str]:
    numbers: dict[str, int] = {}

    def reference(note: str) -> str:
        return f"={numbers.setdefault(note, len(numbers) + 1)}="

    opening = annotations.get(BEFORE_THE_FIRST, Annotation())
    yield _tag(name, "" if first is None else str(first))
    row: list[str] = []
    for column, (move, place) in enumerate(cells, 1):
        note = Annotation() if place is None else annotations.get(place, Annotation())
        notes = note.notes or (("Alert",) if note.alert else ())
        row += [move, *map(reference, notes)]
        if column % len(SEATS) == 0:
            yield from textwrap.wrap(" ".join(row), LONGEST_LINE)
            row = []
    yield from textwrap.wrap(" ".join(row), LONGEST_LINE)
    if not complete:
        yield "*"
    yield from (_tag("Note", f"{number}:{note}") for note, number in numbers.items())
    yield from (_tag("Note", f"{number}:{note}") for number, note in enumerate(opening.notes, len(numbers) + 1))


def _tag(name: str, value: str) -> str:
    # A table's heading has backslashes of its own, as in Result\2R, and other programs expect them single.
    text = re.sub(r'"|\\(?=["\\]|$)', r"\\\g<0>", re.sub(r"[\x00-\x1f]", " ", value))
    # PBN has no way to escape the sign for a copied value.
    return f'[{name} "{" " * (text.startswith("##") or text.rstrip() == "#")}{text}"]'


def _comments(comments: Iterable[str]) -> Iterator[str]:
    for comment in comments:
        lines = [part for line in comment.expandtabs().split("\n") for part in _wrapped(line)]
        # In braces, a line like a tag before another brace would be read as a comment that was never closed.
        if "}" in comment or ("{" in comment and any(line.lstrip().startswith("[") for line in lines[1:])):
            yield from (f";{line}" for line in lines)
        else:
            yield from ("{" + "\n".join(lines) + "}").split("\n")


def _wrapped(line: str) -> list[str]:
    """With room for braces. A word is never broken, even one that is too long for a line."""
    width = LONGEST_LINE - len("{}")
    if len(line) <= width:
        return [line]
    return textwrap.wrap(line, width, break_long_words=False, break_on_hyphens=False) or [""]
