from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any

import typer

from partscore.cards import SEATS, Deal, Hand
from partscore.cli import options
from partscore.cli.convert import Form, print_all
from partscore.errors import NotationError
from partscore.games import Game

if TYPE_CHECKING:
    from partscore.formats.records import Record


def _cards(seat: str) -> Any:
    return typer.Option(f"--{seat}", metavar="CARDS", help=f"Some or all of {seat.title()}'s cards, as in AKQ2.T98..J7")


def deal(
    count: Annotated[int, typer.Option("--deals", "-n", min=1, metavar="N", help="How many deals.")] = 16,
    where: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CONDITION",
            help='Such as "north.hcp >= 15 and north.balanced and south.spades >= 5". May be given more than once.',
        ),
    ] = None,
    north: Annotated[str | None, _cards("north")] = None,
    east: Annotated[str | None, _cards("east")] = None,
    south: Annotated[str | None, _cards("south")] = None,
    west: Annotated[str | None, _cards("west")] = None,
    seed: options.Seed = None,
    form: Form = "pbn",
    rules: options.HouseRules = None,
    tries: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Give up if a deal takes more. By default, five million.")
    ] = None,
) -> None:
    """Deal boards to order.

    A condition may count `hcp`, `points`, `controls`, `losers`, `aces` and each suit, in a hand or a side:

    - `north.hcp in 15..17 and north.balanced`
    - `ns.spades >= 8 or ns.hearts >= 8`
    - `south.shape == 5-4-x-x and not south.clubs.stopper`
    - `west has SA HK`
    """
    from partscore.dealing.ordering import TRIES, deals_where
    from partscore.formats.records import write_records

    game = options.chosen_game("duplicate", rules)
    parts = [each for each in where or () if each.strip()]
    for seat, cards in zip(SEATS, (north, east, south, west), strict=True):
        try:
            parts += [f"{seat.word.lower()} has {Hand.parse(cards)}"] if cards else []
        except NotationError as error:
            raise NotationError(f"--{seat.word.lower()}: {error}") from None
    condition = " and ".join(f"({part})" if len(parts) > 1 else part for part in parts)
    deals = islice(deals_where(condition, seed, tries=tries or TRIES), count)
    print_all(write_records(_boards(deals, game, condition), form))


def _boards(deals: Iterable[Deal], game: Game, condition: str) -> Iterator["Record"]:
    from partscore.formats.records import Record

    tags = {"Event": "Practice deals", "Description": condition} if condition else {}
    first = game.sheet().standing
    for number, dealt in enumerate(deals, 1):
        board = game.scoring.method.at_number(first, number)
        yield Record(
            hands=dealt.hands,
            dealer=board.dealer,
            vulnerable=board.vulnerable_seats,
            tags=tags | {"Board": str(number)},
            rules=game.rules,
        )
