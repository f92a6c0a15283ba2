import sys
from collections.abc import Iterable, Iterator
from typing import Annotated

import typer

from partscore.formats.records import FORMS, Problem, Record, open_records, write_records

RecordFile = Annotated[
    str,
    typer.Argument(
        metavar="FILE", help="PBN, LIN, text with BBO hand-viewer links, or a Partscore record. - is standard input."
    ),
]


def convert(
    file: RecordFile,
    form: Annotated[str, typer.Option("--to", metavar="|".join(FORMS), help="The format to print.")],
) -> None:
    """Print a file of deals in another format."""
    write_records((), form)
    with open_records(file, warn) as records:
        print_all(write_records(reported(records), form))


def warn(problem: Problem) -> None:
    print(f"partscore: {problem}", file=sys.stderr)


def reported(records: Iterable[Record]) -> Iterator[Record]:
    for record in records:
        for line, cause in record.problems:
            warn(Problem(line, f"{cause} ({record.title})"))
        yield record


def print_all(pieces: Iterable[str]) -> None:
    """As UTF-8 with the format's own line endings, whatever the terminal's are."""
    for piece in pieces:
        sys.stdout.buffer.write(piece.encode())
    sys.stdout.buffer.flush()
