"""What strong card play gains over quick, declaring and defending, from the same contracts in each variant.

python benchmarks/card_play_variants.py [VARIANT ...] [--deals N] [--seed N]

Strong robots bid. Each contract is then played three times: by quick robots alone, with a strong declarer, and with
strong defenders. The gain is in `Sheet.gain`: the score, with the worth of games and part-scores.
"""

import argparse
from collections.abc import Iterator
from itertools import islice

import numpy as np
from card_play import contracts, play_out, timing

import partscore
from partscore.games import Sitting
from partscore.robots import robot

VARIANTS = {
    "reversed": ("reverse", lambda strain: strain.reversed),
    "nullo": ("nullo", lambda strain: strain.nullo),
    "pirate": ("pirate", None),
    "cutthroat": ("cutthroat", None),
    "towie": ("towie", None),
    "booby": ("booby", None),
}


def chosen(variant: str, seed: int) -> Iterator[Sitting]:
    name, wanted = VARIANTS[variant]
    bid = contracts(partscore.game(name), robot("strong"), seed)
    return (sitting for sitting in bid if wanted is None or wanted(sitting.board.contract.strain))


def outcome(sitting: Sitting, declaring: bool) -> np.ndarray:
    """The gain and the margin, from declarer's side or a defender's."""
    board, seating = sitting.board, sitting.board.seating
    gains = sitting.view(None).gain(board.contract, *seating.declaring, board.tricks)
    margin = board.contract.margin(board.tricks)
    return np.array((gains[seating.declarer], margin) if declaring else (gains[seating.defenders[0]], -margin))


def figure(values: np.ndarray, digits: int) -> str:
    error = values.std(ddof=1) / len(values) ** 0.5
    return f"{values.mean():+.{digits}f} ± {error:.{digits}f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS))
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0)
    options = parser.parse_args()
    strong, quick = robot("strong", effort=options.effort), robot("quick")
    print(
        "| Contracts | Deals | Declaring: points | tricks | Defending: points | tricks | A card |\n" + "|---" * 7 + "|"
    )
    for variant in options.variants:
        gains, seconds = [], []
        for sitting in islice(chosen(variant, options.seed), options.deals):
            plain = play_out(sitting, quick, quick, seconds)
            declared = outcome(play_out(sitting, strong, quick, seconds), True) - outcome(plain, True)
            defended = outcome(play_out(sitting, quick, strong, seconds), False) - outcome(plain, False)
            gains.append((*declared, *defended))
        figures = (figure(column, digits) for column, digits in zip(np.transpose(gains), (0, 2, 0, 2), strict=True))
        print("", variant, len(gains), *figures, timing(seconds), "", sep=" | ", flush=True)


if __name__ == "__main__":
    main()
