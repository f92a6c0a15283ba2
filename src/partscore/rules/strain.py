from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from partscore.cards import SUITS, Card, Suit
from partscore.cards.card import SUIT_WORDS
from partscore.cards.text import quoted, squeezed
from partscore.errors import IllegalError, NotationError


@dataclass(frozen=True, slots=True)
class Strain:
    """What a bid names: the trump suit if any, whether twos are high, and whether tricks are to be lost."""

    trump: Suit | None = None
    reversed: bool = False
    nullo: bool = False

    def __post_init__(self) -> None:
        if self.nullo and (self.reversed or self.trump is not None):
            raise IllegalError("nullos have no trumps and no reversed twin")

    @classmethod
    def parse(cls, text: str) -> Strain:
        if (strain := STRAIN_WORDS.get(squeezed(text))) is None:
            raise NotationError(f"{quoted(text)} is not a strain: use C, D, H, S, NT or nullo, or a twin such as Hrev")
        return strain

    @property
    def label(self) -> str:
        """As people read it: `♥`, `NT rev`."""
        return self._spelled("NT" if self.trump is None else self.trump.symbol, " rev")

    def twin(self) -> Strain:
        return Strain(self.trump, not self.reversed)

    def height(self, card: Card) -> int:
        """The card's rank in this strain, 14 being the best."""
        return 16 - card.rank if self.reversed else card.rank

    def ranked(self, cards: Iterable[Card]) -> list[Card]:
        """From the best rank down."""
        return sorted(cards, key=self.height, reverse=True)

    def beats(self, card: Card, winning: Card) -> bool:
        if card.suit == winning.suit:
            return card.rank < winning.rank if self.reversed else card.rank > winning.rank
        return card.suit == self.trump

    def _spelled(self, name: str, suffix: str) -> str:
        return "nullo" if self.nullo else name + suffix * self.reversed

    def __str__(self) -> str:
        return self._spelled("NT" if self.trump is None else str(self.trump), "rev")

    def __repr__(self) -> str:
        return f"Strain.parse('{self}')"


CLUBS, DIAMONDS, HEARTS, SPADES = (Strain(suit) for suit in SUITS)
NO_TRUMP = Strain()
NULLO = Strain(nullo=True)
NATURAL_STRAINS = (CLUBS, DIAMONDS, HEARTS, SPADES, NO_TRUMP)

_NATURAL_WORDS = {word: Strain(suit) for word, suit in SUIT_WORDS.items()} | dict.fromkeys(
    ("nt", "n", "notrump", "notrumps", "no-trump", "no-trumps"), NO_TRUMP
)
STRAIN_WORDS = {
    **_NATURAL_WORDS,
    **{word + end: strain.twin() for word, strain in _NATURAL_WORDS.items() for end in ("rev", "reverse", "reversed")},
    **dict.fromkeys(("nullo", "nullos"), NULLO),
}
