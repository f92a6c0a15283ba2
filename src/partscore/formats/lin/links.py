"""Hand-viewer links, anywhere in a text. Nothing is ever fetched."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote_plus

from partscore.formats.chunks import printable, split
from partscore.formats.lin.notation import CALL, ORDER
from partscore.formats.lin.pairs import STRAY, Pair, pairs
from partscore.formats.lin.reader import read_pairs
from partscore.formats.table_record import LARGEST_RECORD, TOO_LARGE, Problem, Record, Warn

LINK = re.compile(r"handviewer(?:\.html)?\?|[?&](?=lin=)", re.IGNORECASE)
# A link that someone has decoded may have spaces in it, so it runs on to the next link.
_END = re.compile(r'["<>]|\shttps?://', re.IGNORECASE)
_FIELD = re.compile(r"&(?:amp;)?(?=\w++=)")
_AUCTION = re.compile(rf"({CALL.pattern})(!?)|\(([^()]*+)\)|\{{([^{{}}]*+)\}}|([^\s-])", CALL.flags)
_PLAY = re.compile(r"\{([^{}]*+)\}|([^{}]++)")


def read_links(chunks: Iterable[str], warn: Warn) -> Iterator[Record]:
    for line, text in enumerate(split(chunks, "\n", LARGEST_RECORD), 1):
        if len(text) > LARGEST_RECORD:
            warn(Problem(line, TOO_LARGE))
            continue
        for part in _END.split(text):
            if link := LINK.search(part):
                yield from _read_link(part[link.end() :], line, warn)


def _read_link(query: str, line: int, warn: Warn) -> Iterator[Record]:
    written = (field.partition("=") for field in _FIELD.split(query))
    fields = {name.lower(): value for name, _, value in written}
    if "lin" in fields:
        # Whatever follows the link on its line is not a fault in the link.
        lin = pairs([_unquoted(fields["lin"])], line)
        stream: Iterable[Pair] = (pair for pair in lin if pair.key != STRAY)
    else:
        values = {name: _unquoted(re.split(r"\s", value)[0]).rstrip(".,;") for name, value in fields.items()}
        stream = [Pair(key, value, line) for key, value in _as_lin(values)]
    found = False
    for record in read_pairs(stream, warn):
        found = True
        yield record
    if not found and ("myhand" in fields or "linurl" in fields):
        warn(Problem(line, "this link only points to a hand on BBO's server: open it there, and export it as LIN"))
    elif not found:
        warn(Problem(line, "this link has no deal in it"))


def _unquoted(value: str) -> str:
    return printable(unquote_plus(value)).replace("\n", " ")


def _as_lin(fields: dict[str, str]) -> Iterator[tuple[str, str]]:
    letters = [str(seat).lower() for seat in ORDER]
    dealer = fields.get("d", "").lower()
    if any(fields.get(letter) for letter in letters):
        digit = letters.index(dealer) + 1 if dealer in letters else 0
        yield "md", str(digit) + ",".join(fields.get(letter, "") for letter in letters)
    yield "pn", ",".join(fields.get(f"{letter}n", "").replace(",", " ") for letter in letters)
    yield "sv", fields.get("v", "")
    yield "ah", fields.get("b", "")
    auction = fields.get("a", "")
    # The viewer's way to give a contract with no auction.
    if re.fullmatch("-[1-7][cdhsn]x{0,2}[nesw]x{0,2}", auction.lower()):
        yield from (("qx", "1"), ("rs", auction[1:]))
        auction = ""
    for call, alert, note, comment, other in _AUCTION.findall(auction):
        yield ("an", note) if note else ("nt", comment) if comment else ("mb", call + alert + other)
    for comment, cards in _PLAY.findall(fields.get("p", "")):
        yield ("nt", comment) if comment else ("pc", cards)
    yield "mc", fields.get("c", "")
