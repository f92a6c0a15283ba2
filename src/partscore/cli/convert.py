import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from partscore.formats.records import Record

RecordFile = Annotated[
    str,
    typer.Argument(metavar="FILE", help="PBN, LIN, BBO hand-viewer links or a Partscore record. - is standard input."),
]
Form = Annotated[
    str, typer.Option("--to", metavar="FORMAT", help="pbn, lin, links to BBO's hand viewer, json, or html to print.")
]


def convert(file: RecordFile, form: Form) -> None:
    """Print a file of deals in another format."""
    from partscore.formats.records import open_records, writer_of

    write = writer_of(form)
    with open_records(file, warn) as records:
        print_all(write(reported(records)))


def warn(problem: object) -> None:
    print(f"partscore: {problem}", file=sys.stderr)


def reported(records: Iterable["Record"]) -> Iterator["Record"]:
    for record in records:
        for problem in record.problems:
            warn(f"{problem} ({record.title})")
        yield record


def print_all(pieces: Iterable[str]) -> None:
    """As UTF-8 with the format's own line endings, whatever the terminal's are."""
    for piece in pieces:
        sys.stdout.buffer.write(piece.encode(errors="replace"))
        sys.stdout.buffer.flush()
