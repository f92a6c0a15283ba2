from __future__ import annotations

from dataclasses import dataclass

from partscore.cards.text import quoted, squeezed
from partscore.errors import IllegalError, NotationError
from partscore.rules.call import BOOK, CALL_WORDS, DOUBLE, REDOUBLE, Bid, read_bid
from partscore.rules.strain import Strain

TRICKS = 13
_PASS_OUTS = ("pass", "p", "passed", "passout", "pass-out", "passedout", "allpass", "ap")
_ENDINGS = {"": 0, "*": 1, "**": 2} | {
    word: 1 if call is DOUBLE else 2 for word, call in CALL_WORDS.items() if call in (DOUBLE, REDOUBLE)
}


@dataclass(frozen=True, slots=True)
class Contract:
    level: int
    strain: Strain
    doubles: int = 0
    """1 when doubled, 2 when redoubled."""

    def __post_init__(self) -> None:
        Bid(self.level, self.strain)
        if self.doubles not in (0, 1, 2):
            raise IllegalError("a contract is undoubled, doubled or redoubled")

    @classmethod
    def parse(cls, text: str) -> Contract:
        """Read `4S`, `3NTX`, `4♥ reversed xx` or `2 nullos doubled`."""
        letters = squeezed(text)
        for ending, doubles in _ENDINGS.items():
            if letters.endswith(ending) and (bid := read_bid(letters.removesuffix(ending))):
                return cls(bid.level, bid.strain, doubles)
        raise NotationError(f"{quoted(text)} is not a contract: write it like 4S, 3NTX or 2HXX")

    @property
    def bid(self) -> Bid:
        return Bid(self.level, self.strain)

    @property
    def label(self) -> str:
        return f"{self.bid.label} {'X' * self.doubles}".rstrip()

    def margin(self, tricks: int) -> int:
        """Overtricks, or undertricks if negative, when declarer's side wins `tricks`. At nullos fewer is better."""
        if not 0 <= tricks <= TRICKS:
            raise IllegalError(f"a side wins from 0 to 13 tricks, not {tricks}")
        return (TRICKS - tricks if self.strain.nullo else tricks) - BOOK - self.level

    def tricks_for(self, margin: int) -> int:
        """The tricks won by declarer's side when it is `margin` over the contract."""
        made = BOOK + self.level + margin
        tricks = TRICKS - made if self.strain.nullo else made
        if not 0 <= tricks <= TRICKS:
            raise IllegalError(f"{self} {margin:+} would be {tricks} tricks, and a side wins from 0 to 13")
        return tricks

    def __str__(self) -> str:
        return f"{self.level}{self.strain}{'X' * self.doubles}"

    def __repr__(self) -> str:
        return f"Contract.parse('{self}')"


def parse_contract(text: str) -> Contract | None:
    """A contract, or None for a pass-out."""
    return None if squeezed(text) in _PASS_OUTS else Contract.parse(text)
