"""Answering a stream of JSON requests, one a line."""

import json
import sys
from collections.abc import Callable, Iterator
from typing import Any

from partscore.errors import NotationError, PartscoreError

LONGEST_REQUEST = 100_000
"""In bytes."""

Json = dict[str, Any]


def lines() -> Iterator[bytes]:
    """The lines of standard input that are not blank. One that is too long is cut short, for `answer` to refuse."""
    while line := sys.stdin.buffer.readline(LONGEST_REQUEST + 1):
        rest = line
        while len(rest) > LONGEST_REQUEST and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(LONGEST_REQUEST + 1)
        if line.strip() or len(line) > LONGEST_REQUEST:
            yield line


def answer(line: bytes, respond: Callable[[Json], Json]) -> Json:
    """A bad request is answered with its error, so that the stream can go on."""
    try:
        return respond(_request(line))
    except PartscoreError as error:
        return {"error": f"{error.field}: {error}" if error.field else str(error)}


def send(reply: Json) -> None:
    print(json.dumps(reply), flush=True)


def _request(line: bytes) -> Json:
    if len(line) > LONGEST_REQUEST:
        raise NotationError(f"a request is at most {LONGEST_REQUEST:,} bytes")
    try:
        request = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise NotationError(f"this line is not JSON: {error}") from error
    if not isinstance(request, dict):
        raise NotationError("a request is a JSON object")
    return request
