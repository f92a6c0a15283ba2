from __future__ import annotations

import re
from enum import IntEnum
from typing import NamedTuple

from partscore.cards.text import plain, quoted, squeezed
from partscore.errors import NotationError

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANK_LETTERS = dict(enumerate("23456789TJQKA", start=2))


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @classmethod
    def parse(cls, text: str) -> Suit:
        if (suit := SUIT_WORDS.get(squeezed(text))) is None:
            raise NotationError(f"{quoted(text)} is not a suit: use S, H, D or C")
        return suit

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"[self]

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def is_major(self) -> bool:
        return self >= Suit.HEARTS

    def __str__(self) -> str:
        return self.name[0]

    def __repr__(self) -> str:
        return f"Suit.{self.name}"


SUITS = tuple(Suit)
SUIT_WORDS = {word: suit for suit in Suit for word in (suit.word, suit.word[:-1], suit.word[0])}
_RANK_NAMES = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
RANK_WORDS = {
    word: rank
    for rank, letter in RANK_LETTERS.items()
    for word in (letter.lower(), _RANK_NAMES[rank - 2], *(["10"] if rank == TEN else []))
}
_SUIT, _RANK = "|".join(SUIT_WORDS), "|".join(RANK_WORDS)
_SUIT_FIRST = f"(?P<suit>{_SUIT}) ?(?P<rank>{_RANK})"
_RANK_FIRST = f"(?P<rank>{_RANK})(?: of | )?(?P<suit>{_SUIT})"


class Card(NamedTuple):
    """A suit and a rank, from 2 to 14 for the ace."""

    suit: Suit
    rank: int

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read `SA`, `♥10`, `qd` or `two of clubs`."""
        if card := _SPELLINGS.get(text):
            return card
        words = plain(text)
        if match := re.fullmatch(_SUIT_FIRST, words) or re.fullmatch(_RANK_FIRST, words):
            return cls(SUIT_WORDS[match["suit"]], RANK_WORDS[match["rank"]])
        raise NotationError(f"{quoted(text)} is not a card: write a suit and a rank, such as SA or H10")

    @property
    def bit(self) -> int:
        """This card in `Hand.bits`."""
        return 1 << (13 * self.suit + self.rank - 2)

    @property
    def rank_label(self) -> str:
        return "10" if self.rank == TEN else RANK_LETTERS[self.rank]

    @property
    def label(self) -> str:
        """As people read it: `♥10`."""
        return self.suit.symbol + self.rank_label

    def mirrored(self) -> Card:
        """The card that ranks the same when twos are high."""
        return Card(self.suit, 16 - self.rank)

    def __str__(self) -> str:
        return f"{self.suit}{RANK_LETTERS[self.rank]}"

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


PACK = tuple(Card(suit, rank) for suit in Suit for rank in RANK_LETTERS)
_SPELLINGS = {str(card): card for card in PACK}
