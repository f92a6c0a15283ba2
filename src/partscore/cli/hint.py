from typing import Annotated

import typer

from partscore.cli import options, stream
from partscore.errors import PartscoreError


def hint(
    batch: Annotated[bool, typer.Option("--batch", help="One JSON request a line on standard input.")] = False,
    level: options.Level = None,
) -> None:
    """Say what a robot would do in one player's place."""
    from partscore.formats.request import read_view, write_advice
    from partscore.robots import DEFAULT_LEVEL, robot

    if not batch:
        raise PartscoreError("hint answers requests on standard input: add --batch, or type hint at the table")
    adviser = robot(level or DEFAULT_LEVEL)
    for line in stream.lines():
        stream.send(stream.answer(line, lambda request: write_advice(adviser.advise(read_view(request)))))
