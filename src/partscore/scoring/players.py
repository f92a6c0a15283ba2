"""Players' names."""

import unicodedata
from collections.abc import Iterable

from partscore.cards import SEATS
from partscore.cards.text import listed, plain, quoted
from partscore.errors import IllegalError
from partscore.scoring.entry import DUMMY

LONGEST_NAME = 40


def tidy_names(names: Iterable[str]) -> tuple[str, ...]:
    """Trim the names, and refuse any that could not be told apart on a sheet."""
    tidied = tuple(" ".join(name.split()) for name in names)
    for place, name in enumerate(tidied):
        if not plain(name):
            raise IllegalError("a player's name cannot be empty")
        if len(name) > LONGEST_NAME:
            raise IllegalError(f"the name {quoted(name)} is longer than {LONGEST_NAME} characters")
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
            raise IllegalError(f"the name {quoted(name)} holds a control character")
        if plain(name) == DUMMY:
            raise IllegalError("a player cannot be called dummy")
        if plain(name) in map(plain, tidied[:place]):
            raise IllegalError(f"two players are called {quoted(name)}")
    return tidied


def find_player(text: str, players: tuple[str, ...]) -> str:
    """The player meant, in any letter case. `North` finds a player called N, and the other way round."""
    if text in players:
        return text
    by_name = {plain(player): player for player in players}
    for seat in SEATS:
        spellings = str(seat).lower(), seat.word.lower()
        if found := [by_name[spelling] for spelling in spellings if spelling in by_name]:
            by_name = dict.fromkeys(spellings, found[0]) | by_name
    if plain(text) not in by_name:
        raise IllegalError(f"{quoted(text)} is not playing: the players are {listed(players)}")
    return by_name[plain(text)]
