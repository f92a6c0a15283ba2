from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from partscore.cards.text import quoted, squeezed
from partscore.errors import IllegalError, NotationError
from partscore.rules.strain import STRAIN_WORDS, Strain

BOOK = 6
LEVELS = range(1, 8)


@dataclass(frozen=True, slots=True)
class Bid:
    level: int
    strain: Strain

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise IllegalError(f"a bid's level is from 1 to 7, not {self.level}")

    @classmethod
    def parse(cls, text: str) -> Bid:
        if (bid := read_bid(squeezed(text))) is None:
            raise NotationError(f"{quoted(text)} is not a bid: write a level and a strain, such as 1H or 3NT")
        return bid

    @property
    def label(self) -> str:
        """As people read it: `4♥`, `2 nullo`."""
        return f"{self.level}{' ' * self.strain.nullo}{self.strain.label}"

    def __str__(self) -> str:
        return f"{self.level}{self.strain}"

    def __repr__(self) -> str:
        return f"Bid.parse('{self}')"


class Word(Enum):
    """The calls that are not bids."""

    PASS = "Pass"
    DOUBLE = "X"
    REDOUBLE = "XX"
    ACCEPT = "Accept"
    DECLINE = "Decline"

    @property
    def label(self) -> str:
        return self.value

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return self.name


PASS, DOUBLE, REDOUBLE, ACCEPT, DECLINE = Word
Call: TypeAlias = Bid | Word

CALL_WORDS = {
    **dict.fromkeys(("pass", "p", "nobid"), PASS),
    **dict.fromkeys(("x", "×", "dbl", "dble", "double", "doubled"), DOUBLE),
    **dict.fromkeys(("xx", "××", "rdbl", "redbl", "redouble", "redoubled"), REDOUBLE),
    "accept": ACCEPT,
    "decline": DECLINE,
}


def read_bid(letters: str) -> Bid | None:
    match = re.fullmatch("([0-9]{1,2})(.+)", letters)
    return Bid(int(match[1]), STRAIN_WORDS[match[2]]) if match and match[2] in STRAIN_WORDS else None


def parse_call(text: str) -> Call:
    letters = squeezed(text)
    if (call := CALL_WORDS.get(letters) or read_bid(letters)) is None:
        raise NotationError(f"{quoted(text)} is not a call: write a bid such as 1H or 3NT, or Pass, X or XX")
    return call
