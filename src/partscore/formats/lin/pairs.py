"""LIN text as `key|value|` pairs, and those gathered by table."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from partscore.cards.text import quoted
from partscore.formats.chunks import split
from partscore.formats.table_record import LARGEST_RECORD, TOO_LARGE, Problem, Warn

STRAY = "?"
"""The key given to text that is not part of any pair."""
_MOVES = ("mb", "an", "pc", "mc")
_HEADINGS = ("vg", "rs", "pn", "pw", "ah", "sv", "st", "rh", "pg", "bn", "mp")
_KEYS = {"md", "qx", "nt", *_MOVES, *_HEADINGS}


class Pair(NamedTuple):
    key: str
    value: str
    line: int


def pairs(chunks: Iterable[str], line: int = 1) -> Iterator[Pair]:
    key, key_line = "", line
    for text in split(chunks, "|", LARGEST_RECORD):
        word = text.replace("\n", "").strip().lower()
        # A bar inside commentary would put every later pair out of step.
        if key and (key in _KEYS or word not in _KEYS):
            yield Pair(key, text.replace("\n", " " if key == "nt" else "").strip(), key_line)
            key = ""
        elif word:
            *before, last = text.split()
            key, key_line = word if _is_key(word) else last.lower(), line + text.rstrip().count("\n")
            if not _is_key(word):
                stray = text.rstrip().removesuffix(last) if key in _KEYS and before else text
                if not all(each.startswith("%") for each in stray.strip().split("\n")):
                    yield Pair(STRAY, stray.strip(), line + text[: len(text) - len(text.lstrip())].count("\n"))
                key = key if key in _KEYS else ""
        line += text.count("\n")


def stray(pair: Pair) -> Problem:
    return Problem(pair.line, f"{quoted(pair.value)} is not LIN, so it is left out")


def by_table(stream: Iterable[Pair], warn: Warn) -> Iterator[list[Pair]]:
    """A table's record starts at `qx`, or at a second `md`. Headings may come just before either."""
    table: list[Pair] = []
    size, seen = 0, set[str]()
    for pair in stream:
        if ("md" in seen and pair.key in ("qx", "md", "vg")) or (pair.key == "qx" and "qx" in seen):
            start = _next_headings(table, pair) if size <= LARGEST_RECORD else len(table)
            yield table[:start]
            table = table[start:]
            size, seen = 0, set()
        if pair.key in _KEYS:
            seen.add(pair.key)
        if size <= LARGEST_RECORD:
            table.append(pair)
            size += len(pair.value) + len("md||")
            if size > LARGEST_RECORD:
                warn(Problem(table[0].line, TOO_LARGE))
                table = []
    yield table


def _next_headings(table: list[Pair], opener: Pair) -> int:
    """Where the pairs begin that belong to the next table."""
    end = len(table)
    while end and table[end - 1].key in (*_HEADINGS, STRAY):
        end -= 1
    own = {pair.key for pair in table[:end]}
    for place, (key, value, line) in enumerate(table[end:], end):
        names_next = key in ("pn", "pw") and (value.count(",") > 3 or opener.key == "md" or line > table[end - 1].line)
        if key == "rs" or names_next or (key in own and key not in ("pg", STRAY)):
            return place
        own.add(key)
    return len(table)


def _is_key(word: str) -> bool:
    return re.fullmatch("[a-z][a-z0-9]", word) is not None
