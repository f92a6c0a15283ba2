from typing import Annotated

import typer

from partscore.cli import options, stream
from partscore.errors import PartscoreError, about


def hint(
    batch: Annotated[bool, typer.Option("--batch", help="One JSON request a line on standard input.")] = False,
    level: options.Level = None,
    system: options.System = None,
) -> None:
    """Say what a robot would do in one player's place."""
    from partscore.formats import fields
    from partscore.formats.request import read_view, write_advice
    from partscore.robots import DEFAULT_LEVEL, DEFAULT_SYSTEM, robot

    if not batch:
        raise PartscoreError("hint answers requests on standard input: add --batch, or type hint at the table")
    chosen_level, usual_system = level or DEFAULT_LEVEL, system or DEFAULT_SYSTEM
    robot(chosen_level, usual_system)  # A bad flag ends the command, where a bad request would not.

    def respond(request: stream.Json) -> stream.Json:
        with about("seed"):
            seed = fields.optional(request, "seed", int, 0)
        with about("system"):
            adviser = robot(chosen_level, fields.optional(request, "system", str, usual_system), seed)
        return write_advice(adviser.advise(read_view(request)))

    for line in stream.lines():
        stream.send(stream.answer(line, respond))
