"""Train a trick estimator on the batches that `label.py` wrote, and report its error on those that it never sees.

    python training/train.py FOLDER tricks
    python training/train.py FOLDER nullos

It learns from the many labels of the bounded search, and then unlearns their bias from the few exact ones.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
from label import KINDS

import partscore.robots.judgement
from partscore.dealing.batches import mirrored
from partscore.robots.judgement.features import features
from partscore.robots.judgement.network import judge
from partscore.rules.contract import TRICKS

WEIGHTS = Path(partscore.robots.judgement.__file__).parent / "weights"
BATCH = 256
NO_TRUMP = 4


class Stage(NamedTuple):
    passes: float
    rate: float
    shares: dict[str, float]
    """How much each deal of a kind counts."""


class Recipe(NamedTuple):
    widths: tuple[int, int, int, int]
    stages: tuple[Stage, ...]
    decay: float
    tests: tuple[str, ...]


RECIPES = {
    "tricks": Recipe(
        (96, 64, 96, 32),
        (Stage(14, 4e-3, {"bounded": 1, "exact": 1}), Stage(3, 3e-4, {"bounded": 0.005, "exact": 1})),
        0.05,
        ("shuffled", "beside", "goulash"),
    ),
    "nullos": Recipe((64, 48, 64, 32), (Stage(50, 4e-3, {"nullo-bounded": 1}),), 0.3, ("nullo",)),
}


def load(folder: Path, kind: str) -> np.ndarray:
    paths = sorted(folder.glob(f"{kind}.*.npy"))
    if not paths:
        raise SystemExit(f"{folder} has no labels of the kind {kind}: run label.py first")
    rows = np.concatenate([np.load(path) for path in paths])
    if KINDS[kind].nullo:
        rows[:, :4] = mirrored(rows[:, :4])
    return rows


def targets(rows: np.ndarray) -> np.ndarray:
    return (rows[:, 7] - TRICKS / 2).astype(np.float32)


def turned(rows: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The same deals seen from another seat: any seat if partners sit opposite, or else the one across the table."""
    beside = rows[:, 4] == 1
    turn = np.where(beside, 2 * rng.integers(2, size=len(rows)), rng.integers(4, size=len(rows)))
    other_side = np.where(beside, turn == 2, turn % 2 == 1)
    hands = np.take_along_axis(rows[:, :4], (np.arange(4) + turn[:, None]) % 4, axis=1)
    tricks = np.where(other_side, TRICKS - rows[:, 7], rows[:, 7])
    return np.column_stack((hands, rows[:, 4:6], (rows[:, 6] - turn) % 4, tricks))


def fresh(inputs: int, widths: tuple[int, ...], trumps: bool, rng: np.random.Generator) -> dict[str, np.ndarray]:
    first, second, mixed, third = widths
    shapes = {"first": (inputs, first), "second": (first, second), "no_trump": (second, mixed), "third": (mixed, third)}
    shapes |= {"trumps": (2 * second, mixed)} if trumps else {}
    weights = {name: rng.normal(0, 0.7 / np.sqrt(shape[0]), shape) for name, shape in shapes.items()}
    weights |= {f"{name}_bias": np.zeros(shape[1]) for name, shape in shapes.items()}
    weights["leaders"] = rng.normal(0, 0.1, (third, 1)).repeat(4, axis=1)
    return {name: array.astype(np.float32) for name, array in weights.items()}


def gradients(weights: dict[str, np.ndarray], rows: np.ndarray) -> dict[str, np.ndarray]:
    """Of the mean squared error. This is `network.judge` for one strain and leader a deal, and then backward."""
    count, each = len(rows), np.arange(len(rows))
    inputs = features(rows[:, :4], rows[:, 4] == 1).reshape(4 * count, -1)
    first = np.maximum(inputs @ weights["first"] + weights["first_bias"], 0)
    second = np.maximum(first @ weights["second"] + weights["second_bias"], 0)
    suits = second.reshape(count, 4, -1)
    total = suits.sum(axis=1)
    trumped = np.flatnonzero(rows[:, 5] < NO_TRUMP) if "trumps" in weights else each[:0]
    mixed = total @ weights["no_trump"] + weights["no_trump_bias"]
    if "trumps" in weights:
        trump = suits[trumped, rows[trumped, 5]]
        split = np.concatenate((trump, total[trumped] - trump), axis=1)
        mixed[trumped] = split @ weights["trumps"] + weights["trumps_bias"]
    active = np.maximum(mixed, 0)
    third = np.maximum(active @ weights["third"] + weights["third_bias"], 0)
    errors = mixed[:, 0] + (third @ weights["leaders"])[each, rows[:, 6]] - targets(rows)

    slopes = {}

    def back(name: str, below: np.ndarray, slope: np.ndarray) -> np.ndarray:
        slopes[name], slopes[f"{name}_bias"] = below.T @ slope, slope.sum(axis=0)
        return slope @ weights[name].T if name != "first" else slope

    at_end = np.zeros((count, 4), dtype=np.float32)
    at_end[each, rows[:, 6]] = errors / count
    at_mixed = back("third", active, back("leaders", third, at_end) * (third > 0)) * (mixed > 0)
    at_mixed[:, 0] += errors / count
    at_split = back("trumps", split, at_mixed[trumped]) if "trumps" in weights else None
    at_mixed[trumped] = 0
    at_suits = back("no_trump", total, at_mixed)[:, None].repeat(4, axis=1)
    if at_split is not None:
        at_trump, at_sides = np.hsplit(at_split, 2)
        at_suits[trumped] = at_sides[:, None]
        at_suits[trumped, rows[trumped, 5]] = at_trump
    back("first", inputs, back("second", first, at_suits.reshape(second.shape) * (second > 0)) * (first > 0))
    return slopes


def descend(
    weights: dict[str, np.ndarray], rows: np.ndarray, order: np.ndarray, rate: float, decay: float, seed: int
) -> None:
    """AdamW (Loshchilov and Hutter), with a rate that rises briefly and then falls to nothing."""
    rng = np.random.default_rng(seed)
    means, squares = ({name: np.zeros_like(array) for name, array in weights.items()} for _ in range(2))
    steps = len(order) // BATCH
    for step in range(steps):
        slopes = gradients(weights, turned(rows[order[step * BATCH : (step + 1) * BATCH]], rng))
        now = rate * min((step + 1) / 200, 1 - step / steps)
        for name, array in weights.items():
            means[name] += 0.1 * (slopes[name] - means[name])
            # The small constants keep dead units out of the processor's slow subnormal range.
            means[name] += 1e-20
            squares[name] += 0.01 * (slopes[name] ** 2 + 1e-14 - squares[name])
            array *= 1 - now * decay * (array.ndim > 1)
            array -= now * means[name] / np.sqrt(squares[name])


def report(weights: dict[str, np.ndarray], tests: dict[str, np.ndarray]) -> None:
    for kind, rows in tests.items():
        judged = judge(weights, features(rows[:, :4], rows[:, 4] == 1))
        errors = judged[np.arange(len(rows)), rows[:, 5], rows[:, 6]] - targets(rows)
        in_suit = (rows[:, 5] < NO_TRUMP) & ("trumps" in weights)
        for name, part in (("suits", errors[in_suit]), ("no trumps", errors[~in_suit])):
            if len(part):
                rms, exact, near = np.sqrt(np.mean(part**2)), np.mean(abs(part) < 0.5), np.mean(abs(part) < 1.5)
                print(f"{kind}, {name}, {len(part)} deals: {rms:.3f} rms, {exact:.0%} exact, {near:.0%} within one")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("estimator", choices=RECIPES)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    recipe, rng = RECIPES[args.estimator], np.random.default_rng(0)
    tests = {kind: load(args.folder, kind) for kind in recipe.tests}
    inputs = features(np.zeros((1, 4), dtype=np.int64), False).shape[-1]
    weights = fresh(inputs, recipe.widths, args.estimator == "tricks", rng)
    for stage, (passes, rate, shares) in enumerate(recipe.stages):
        kinds = {kind: load(args.folder, kind) for kind in shares}
        print(", ".join(f"{len(rows)} {kind}" for kind, rows in kinds.items()))
        rows = np.concatenate(list(kinds.values()))
        odds = np.concatenate([np.full(len(part), shares[kind]) for kind, part in kinds.items()])
        order = rng.choice(len(rows), int(passes * odds.sum()), p=odds / odds.sum())
        descend(weights, rows, order, rate, recipe.decay, stage)
        print(f"After stage {stage + 1}:")
        report({name: array.astype(np.float16).astype(np.float32) for name, array in weights.items()}, tests)
    args.out.mkdir(exist_ok=True)
    np.savez(args.out / f"{args.estimator}.npz", **{name: array.astype(np.float16) for name, array in weights.items()})


if __name__ == "__main__":
    main()
