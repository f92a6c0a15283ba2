"""The arguments that several commands share."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from partscore.cards.text import quoted
from partscore.errors import NotationError, PartscoreError
from partscore.games import GAMES, Game, game


def _game_names() -> list[str]:
    return list(GAMES)


GAME = typer.Argument(metavar="GAME", help="One of `partscore games`.", autocompletion=_game_names, show_default=False)
GameName = Annotated[str, GAME]
HouseRules = Annotated[
    list[str] | None, typer.Option("--rule", metavar="NAME=VALUE", help="A house rule. May be given more than once.")
]
Players = Annotated[
    str | None, typer.Option("--players", metavar="NAMES", help="Ann,Bob,Cy: clockwise from the first dealer.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for other programs.")]
Seed = Annotated[int | None, typer.Option("--seed", help="The same seed gives the same deals.")]
DataFolder = Annotated[
    Path | None, typer.Option("--data", metavar="DIR", help="Where games are kept. By default, your data folder.")
]
Level = Annotated[
    str | None, typer.Option("--level", metavar="LEVEL", help="How well the robots play: strong (default) or quick.")
]
System = Annotated[
    str | None, typer.Option("--system", metavar="SYSTEM", help="How the robots bid: acol (default), sayc, or a file.")
]
Jobs = Annotated[int | None, typer.Option("--jobs", metavar="N", help="How many processes. By default, one a core.")]
Cluster = Annotated[
    str | None, typer.Option("--cluster", metavar="ADDRESS", help="Work on a Dask cluster: its scheduler's address.")
]
Resume = Annotated[bool, typer.Option("--resume", help="Go on from where the same command was interrupted.")]


def chosen_game(name: str, rules: list[str] | None) -> Game:
    return game(name, house_rules(rules))


def house_rules(rules: list[str] | None) -> dict[str, str]:
    settings: dict[str, str] = {}
    for rule in rules or ():
        key, equals, value = rule.partition("=")
        if not equals:
            raise NotationError(f"--rule takes a name and a value, as in nullos=on, not {quoted(rule)}")
        if settings.setdefault(key, value) != value:
            raise NotationError(f"--rule {key} is given twice, with different values")
    return settings


def player_names(players: str | None) -> list[str] | None:
    return None if players is None else players.split(",")


def read_file(name: str, largest: int) -> str:
    """The text of a file, or of standard input for `-`."""
    from partscore.decoding import decode

    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise PartscoreError(f"it cannot be read: {error.strerror}") from error
    if len(data) > largest:
        raise PartscoreError(f"it is larger than the limit of {largest / 1e6:g} MB")
    return decode(data)
