"""Comments on single calls and cards, written apart from them, as in `{Call 5, 2S: a minimum}`.

The standard lets comments and glyphs stand among the moves, but some readers, endplay for one, then lose the file.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from partscore.formats.table_record import BEFORE_THE_FIRST, Annotation, Record

FOLLOW = "Result"
"""The tag after which they stand."""
_ASIDE = re.compile(r"(Auction|Play|(?:Call|Card) [0-9]+, \w+)(?::\s(.*)|((?:\s\$[0-9]{1,9})+))", re.DOTALL)


class _Place(NamedTuple):
    is_card: bool
    number: int


def asides(record: Record) -> Iterator[str]:
    for label, place in _places(record).items():
        if note := (record.card_notes if place.is_card else record.call_notes).get(place.number):
            if note.glyphs:
                yield label + "".join(f" ${glyph}" for glyph in note.glyphs)
            yield from (f"{label}: {comment}" for comment in note.comments)


def with_asides_in_place(record: Record) -> Record:
    if FOLLOW not in record.comments:
        return record
    places, kept = _places(record), []
    calls, cards = dict(record.call_notes), dict(record.card_notes)
    for comment in record.comments[FOLLOW]:
        if (aside := _ASIDE.fullmatch(comment)) and (place := places.get(aside[1])):
            glyphs = tuple(map(int, (aside[3] or "").split("$")[1:]))
            notes, note = (
                cards if place.is_card else calls,
                Annotation(glyphs=glyphs, comments=() if glyphs else (aside[2],)),
            )
            notes[place.number] = notes.get(place.number, Annotation()).joined(note)
        else:
            kept.append(comment)
    comments = {name: texts for name, texts in {**record.comments, FOLLOW: tuple(kept)}.items() if texts}
    return replace(record, comments=comments, call_notes=calls, card_notes=cards)


def _places(record: Record) -> Mapping[str, _Place]:
    return {
        "Auction": _Place(False, BEFORE_THE_FIRST),
        **{f"Call {place + 1}, {call}": _Place(False, place) for place, call in enumerate(record.auction or ())},
        "Play": _Place(True, BEFORE_THE_FIRST),
        **{f"Card {place + 1}, {card}": _Place(True, place) for place, card in enumerate(record.play or ())},
    }
