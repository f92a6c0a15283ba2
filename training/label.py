"""Label deals with the solver, for `train.py`.

    python training/label.py FOLDER shuffled 0 40 beside 0 10

writes batches 0 to 39 of shuffled deals and 0 to 9 of partners side by side. A batch depends only on its kind and
number, and one that is already there is skipped.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from partscore.cards import SEATS, SUITS, Card, Deal, Hand, Seat
from partscore.cards.card import ACE
from partscore.games import game
from partscore.robots import robot
from partscore.rules import NATURAL_STRAINS, NULLO, Phase
from partscore.rules.dealing import goulash
from partscore.solver import Position, Solver

BOOBY = game("booby")


def shuffled(rng: Random) -> Deal:
    return Deal.random(rng)


def goulashed(rng: Random) -> Deal:
    deal = goulash(Deal.random(rng), Seat.NORTH, rng)
    return goulash(deal, Seat.NORTH, rng) if rng.random() < 0.3 else deal


def discarded(rng: Random, level: str = "quick") -> Deal:
    sitting, player = BOOBY.sitting(seed=rng.getrandbits(48)), robot(level)
    while sitting.board.phase is Phase.DISCARD:
        sitting = sitting.apply(player.act(sitting.view(sitting.actor)))
    return sitting.board.starting_hands


def shapely(rng: Random) -> Deal:
    deal = rng.choice((goulashed, goulashed, discarded))(rng)
    hands = rng.sample(deal.hands, len(SEATS))
    return Deal(tuple(hands)).mirrored() if rng.random() < 0.2 else Deal(tuple(hands))


def ending(sizes: tuple[int, ...], spread: bool) -> Callable[[Random], Deal]:
    """Short hands are far cheaper to solve. Their ranks are closed up from the ace, or `spread` from ace to two."""

    def deal(rng: Random) -> Deal:
        size = rng.choice(sizes)
        whole = goulashed(rng) if rng.random() < 0.15 else Deal.random(rng)
        hands = [rng.sample(list(hand), size) for hand in whole]
        renamed = {}
        for suit in SUITS:
            cards = sorted((card for hand in hands for card in hand if card.suit == suit), reverse=True)
            step = 12 / max(1, len(cards) - 1) if spread else 1
            renamed |= {card: Card(suit, ACE - round(place * step)) for place, card in enumerate(cards)}
        return Deal(tuple(Hand.of(map(renamed.get, hand)) for hand in hands))

    return deal


class Kind(NamedTuple):
    deal: Callable[[Random], Deal]
    batch: int
    beside: float = 0
    """The share in which partners sit side by side."""
    nullo: bool = False


KINDS = {
    "shuffled": Kind(shuffled, 250),
    "beside": Kind(shuffled, 250, beside=1),
    "shapely": Kind(shapely, 250),
    "short": Kind(ending((9, 10, 10), spread=False), 2000, beside=0.3),
    "nullo-short": Kind(ending((7, 8, 8, 9), spread=True), 2000, beside=0.25, nullo=True),
    "nullo-longer": Kind(ending((10, 10, 11), spread=True), 250, beside=0.25, nullo=True),
    "nullo": Kind(lambda rng: rng.choice((shuffled, shuffled, shapely))(rng), 20, beside=0.2, nullo=True),
}


def label(kind: Kind, rng: Random, solver: Solver) -> list[int]:
    """Four hands, whether North's partner is East, the strain from clubs, the leader, and North's side's tricks."""
    deal, beside, leader = kind.deal(rng), rng.random() < kind.beside, rng.choice(SEATS)
    side = Seat.NORTH, Seat.EAST if beside else Seat.SOUTH
    # Suits in which one side has a fit are the ones that get bid.
    fits = [abs(sum((1 if seat in side else -1) * deal[seat].length(suit) for seat in SEATS)) for suit in SUITS]
    odds = [1 if fit < 2 else 2 for fit in fits]
    column = 0 if kind.nullo else rng.choices(range(len(NATURAL_STRAINS)), [*odds, 0.4 * sum(odds)])[0]
    solver.reset()
    tricks = solver.tricks(Position(deal, NULLO if kind.nullo else NATURAL_STRAINS[column], leader, side))
    return [*(hand.bits for hand in deal), beside, column, leader, tricks]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("batches", nargs="+", help=f"KIND FIRST END, any number of times; kinds: {', '.join(KINDS)}")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    solver = Solver()
    for name, first, end in zip(args.batches[::3], args.batches[1::3], args.batches[2::3], strict=True):
        for number in range(int(first), int(end)):
            path = args.folder / f"{name}.{number}.npy"
            if not path.exists():
                rng, began = Random(f"{name}/{number}"), time.process_time()
                np.save(path, np.array([label(KINDS[name], rng, solver) for _ in range(KINDS[name].batch)]))
                print(f"{path.name} {time.process_time() - began:.1f} s", flush=True)


if __name__ == "__main__":
    main()
