"""What strong card play gains over quick, declaring and defending, from the same contracts in each variant.

python benchmarks/card_play_variants.py [VARIANT ...] [--deals N] [--seed N] [--effort X]

Strong robots bid. Each contract is then played three times: by quick robots alone, with a strong declarer, and with
strong defenders. Points are `Sheet.gain`: the score, with the worth of games and part-scores.
"""

import argparse
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np
from card_play import Timed, contracts, figure, play_out

import partscore
from partscore.games import Sitting
from partscore.robots import robot

VARIANTS = {
    "nullo": (["nullo"], lambda strain: strain.nullo),
    "reversed": (["reverse"], lambda strain: strain.reversed),
    "pirate": (["pirate"], lambda _: True),
    "three-handed": (["cutthroat", "towie", "booby"], lambda _: True),
}
BIDDING_EFFORT = 0.25
"""Many deals are bid for each that is played, and the contracts need only be plausible."""


def chosen(variant: str, seed: int) -> Iterator[Sitting]:
    """From each of the variant's games in turn."""
    names, wanted = VARIANTS[variant]
    games = [contracts(partscore.game(name), robot("strong", effort=BIDDING_EFFORT), seed) for name in names]
    return (each for each in chain.from_iterable(zip(*games, strict=False)) if wanted(each.board.contract.strain))


def outcome(sitting: Sitting, declaring: bool) -> np.ndarray:
    """The points and the margin, from declarer's side or a defender's."""
    board, seating = sitting.board, sitting.board.seating
    gains = sitting.view(None).gain(board.contract, *seating.declaring, board.tricks)
    margin = board.contract.margin(board.tricks)
    return np.array((gains[seating.declarer], margin) if declaring else (gains[seating.defenders[0]], -margin))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS))
    parser.add_argument("--deals", type=int, default=80)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0)
    options = parser.parse_args()
    print("| Contracts | Declaring: points | tricks | Defending: points | tricks | A card |\n" + "|---" * 6 + "|")
    for variant in options.variants:
        strong, quick, gains = Timed(robot("strong", effort=options.effort)), robot("quick"), []
        for sitting in islice(chosen(variant, options.seed), options.deals):
            plain = play_out(sitting, quick, quick)
            declared = outcome(play_out(sitting, strong, quick), True) - outcome(plain, True)
            defended = outcome(play_out(sitting, quick, strong), False) - outcome(plain, False)
            gains.append((*declared, *defended))
        figures = map(figure, np.transpose(gains), (0, 2, 0, 2))
        print(f"| {variant} |", *(f"{each} |" for each in (*figures, strong)), flush=True)


if __name__ == "__main__":
    main()
