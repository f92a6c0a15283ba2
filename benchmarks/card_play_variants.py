"""What strong card play gains over quick, declaring and defending, from the same contracts in each variant.

python benchmarks/card_play_variants.py [VARIANT ...] [--deals N] [--seed N] [--effort X]

Strong robots bid. Each contract is then played by quick robots alone, and again with a strong declarer or with strong
defenders. Points are `Sheet.gain`: the score, with the worth of games and part-scores.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
from card_play import Timed, contracts, figure, play_out

import partscore
from partscore.games import Sitting
from partscore.robots import robot
from partscore.rules import Strain


class Variant(NamedTuple):
    games: tuple[str, ...]
    declared: int
    defended: int
    """How many deals. A gain that is small beside its spread takes more of them to show."""
    wanted: Callable[[Strain], bool] = lambda _: True


VARIANTS = {
    "reversed": Variant(("reverse",), 80, 400, lambda strain: strain.reversed),
    "nullo": Variant(("nullo",), 400, 50, lambda strain: strain.nullo),
    "pirate": Variant(("pirate",), 60, 240),
    "three-handed": Variant(("cutthroat", "towie", "booby"), 90, 330),
}
BIDDING_EFFORT = 0.25
"""Many deals are bid for each that is played, and the contracts need only be plausible."""


def chosen(variant: Variant, seed: int) -> Iterator[Sitting]:
    """From each of the variant's games in turn."""
    games = [contracts(partscore.game(name), robot("strong", effort=BIDDING_EFFORT), seed) for name in variant.games]
    mixed = chain.from_iterable(zip(*games, strict=False))
    return (sitting for sitting in mixed if variant.wanted(sitting.board.contract.strain))


def outcome(sitting: Sitting, declaring: bool) -> np.ndarray:
    """The points and the margin, from declarer's side or a defender's."""
    board, seating = sitting.board, sitting.board.seating
    gains = sitting.view(None).gain(board.contract, *seating.declaring, board.tricks)
    margin = board.contract.margin(board.tricks)
    return np.array((gains[seating.declarer], margin) if declaring else (gains[seating.defenders[0]], -margin))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS))
    parser.add_argument("--deals", type=int, help="in each role, in place of the usual number")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0)
    options = parser.parse_args()
    print("| Contracts | Role | Deals | Points gained | Tricks gained |\n|---|---|---|---|---|")
    for name in options.variants:
        variant, strong, quick = VARIANTS[name], Timed(robot("strong", effort=options.effort)), robot("quick")
        declared, defended = options.deals or variant.declared, options.deals or variant.defended
        sittings = list(islice(chosen(variant, options.seed), max(declared, defended)))
        for declaring, deals, players in ((True, declared, (strong, quick)), (False, defended, (quick, strong))):
            gains = [
                outcome(play_out(sitting, *players), declaring) - outcome(play_out(sitting, quick, quick), declaring)
                for sitting in sittings[:deals]
            ]
            points, tricks = map(figure, np.transpose(gains), (0, 2))
            print(
                f"| {name} | {'declaring' if declaring else 'defending'} | {deals} | {points} | {tricks} |", flush=True
            )
        print(f"A card in {name} contracts takes {strong}.", file=sys.stderr)


if __name__ == "__main__":
    main()
