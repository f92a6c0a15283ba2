"""Tricks that the strong robots give away against double dummy, on duplicate deals that they bid and play themselves.

python benchmarks/card_play.py [--deals N] [--seed N] [--effort X] [--errors FILE]
"""

import argparse
import time
from collections.abc import Iterator
from contextlib import nullcontext
from itertools import count, islice, pairwise
from pathlib import Path

import numpy as np

import partscore
from partscore.games import Game, Sitting
from partscore.robots import Player, robot
from partscore.rules import Board, Phase, Play
from partscore.solver import Position, Solver

ROLES = ("Declarer", "Opening lead", "Later defence")


def contracts(game: Game, bidder: Player, seed: int) -> Iterator[Sitting]:
    """Deals bid to a contract, at the opening lead. Each has a sheet of its own, so that no play affects another."""
    numbered = game.scoring.method.numbers_boards
    for number in count():
        sitting = game.sitting(seed=1_000_000 * seed + number)
        for _ in range(number % 16 if numbered else 0):
            sitting = sitting.apply(*["Pass"] * 4).next_deal()
        while sitting.board.phase is not Phase.PLAY:
            sitting = sitting.apply(bidder.act(sitting.view(sitting.actor))) if sitting.actor else sitting.next_deal()
        yield sitting


def play_out(sitting: Sitting, declarer: Player, defender: Player, seconds: list[float]) -> Sitting:
    """`seconds` gets the processor time of each card that a strong robot plays."""
    while sitting.actor is not None:
        player = declarer if sitting.board.actor == sitting.board.seating.declarer else defender
        view, start = sitting.view(sitting.actor), time.process_time()
        card = player.act(view)
        if hasattr(player, "effort"):
            seconds.append(time.process_time() - start)
        sitting = sitting.apply(card)
    return sitting


def errors(board: Board, solver: Solver) -> Iterator[tuple[int, str, int]]:
    """The place in the play, the role and the cost of each card that changes the double-dummy result."""
    play = board.play
    solver.reset()
    values = solver.trace(Position.during(Play.start(play.strain, play.seating), board.starting_hands), play.cards)
    for place, ((seat, _), (before, after)) in enumerate(zip(play, pairwise(values), strict=True)):
        if before != after:
            yield place, ROLES[0 if seat in play.seating.declaring else 2 if place else 1], abs(after - before)


def timing(seconds: list[float]) -> str:
    return f"{np.mean(seconds):.3f} s on average, {np.quantile(seconds, 0.99):.2f} s at the 99th percentile"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--system", default="sayc")
    parser.add_argument("--level", default="strong", help="who plays the cards; strong robots always bid")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--errors", type=Path, help="write each deal here, with the cards that cost tricks")
    options = parser.parse_args()
    player, solver = robot(options.level, options.system, effort=options.effort), Solver(64)
    given, seconds = np.zeros((options.deals, len(ROLES))), []
    deals = contracts(partscore.game("duplicate"), robot("strong", options.system), options.seed)
    with options.errors.open("w", buffering=1) if options.errors else nullcontext() as file:
        for row, sitting in zip(given, islice(deals, options.deals), strict=True):
            board = play_out(sitting, player, player, seconds).board
            found = list(errors(board, solver))
            for _, role, cost in found:
                row[ROLES.index(role)] += cost
            if file:
                print(sitting.dealt_on.standing.number, board, found, sep="\t", file=file)
    print("| Role | Tricks given away a deal | Standard error |\n|---|---|---|")
    for role, column in zip(ROLES, given.T, strict=True):
        print(f"| {role} | {column.mean():.2f} | {column.std(ddof=1) / len(column) ** 0.5:.2f} |")
    if seconds:
        print(f"A card takes {timing(seconds)}, and {max(seconds):.2f} s at most.")


if __name__ == "__main__":
    main()
