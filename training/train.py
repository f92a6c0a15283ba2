"""Train a trick estimator on the batches that `label.py` wrote, and report its error on batches held back.

    python training/train.py FOLDER tricks
    python training/train.py FOLDER nullos

It learns first from every deal, short ones included, and then from full deals above all.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np

import partscore.robots.judgement
from partscore.robots.judgement.features import features
from partscore.robots.judgement.network import judge

WEIGHTS = Path(partscore.robots.judgement.__file__).parent / "weights"
BATCH = 128
NO_TRUMP = 4


class Recipe(NamedTuple):
    widths: tuple[int, int, int, int]
    held_back: dict[str, int]
    """For each kind of deal, the batches below this number."""
    stages: tuple[tuple[float, float, dict[str, float]], ...]
    """The passes over the deals, the learning rate, and how much each deal of a kind counts."""


RECIPES = {
    "tricks": Recipe(
        (96, 64, 96, 32),
        {"shuffled": 4, "beside": 1, "shapely": 1, "short": 0},
        (
            (16, 3e-3, {"short": 1, "shuffled": 1, "beside": 1, "shapely": 1}),
            (3, 6e-4, {"short": 0.1, "shuffled": 1, "beside": 1, "shapely": 1}),
        ),
    ),
    "nullos": Recipe(
        (64, 48, 64, 32),
        {"nullo": 5, "nullo-longer": 1, "nullo-short": 0},
        (
            (16, 3e-3, {"nullo-short": 1, "nullo-longer": 1, "nullo": 1}),
            (4, 4e-4, {"nullo-short": 0.1, "nullo-longer": 1, "nullo": 2}),
        ),
    ),
}


def load(folder: Path, kind: str, keep: range) -> np.ndarray:
    paths = sorted(path for path in folder.glob(f"{kind}.*.npy") if int(path.name.split(".")[1]) in keep)
    return np.concatenate([np.zeros((0, 8), dtype=np.int64), *map(np.load, paths)])


def targets(rows: np.ndarray) -> np.ndarray:
    return (rows[:, 7] - np.bitwise_count(rows[:, 0]) / 2).astype(np.float32)


def turned(rows: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The same deals seen from another seat: any seat if partners sit opposite, or else the one across the table."""
    beside = rows[:, 4] == 1
    turn = np.where(beside, 2 * rng.integers(2, size=len(rows)), rng.integers(4, size=len(rows)))
    other_side = np.where(beside, turn == 2, turn % 2 == 1)
    hands = np.take_along_axis(rows[:, :4], (np.arange(4) + turn[:, None]) % 4, axis=1)
    tricks = np.where(other_side, np.bitwise_count(rows[:, 0]) - rows[:, 7], rows[:, 7])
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
    parser.add_argument("--decay", type=float, default=0.1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    recipe, rng = RECIPES[args.estimator], np.random.default_rng(0)
    tests = {kind: load(args.folder, kind, range(end)) for kind, end in recipe.held_back.items()}
    tests = {kind: rows for kind, rows in tests.items() if len(rows)}
    kinds = {kind: load(args.folder, kind, range(end, 10**6)) for kind, end in recipe.held_back.items()}
    print(", ".join(f"{len(rows)} {kind}" for kind, rows in kinds.items()))
    rows = np.concatenate(list(kinds.values()))
    weights = fresh(features(rows[:1, :4], False).shape[-1], recipe.widths, args.estimator == "tricks", rng)
    for stage, (passes, rate, shares) in enumerate(recipe.stages):
        odds = np.concatenate([np.full(len(part), shares[kind]) for kind, part in kinds.items()])
        order = rng.choice(len(rows), int(passes * odds.sum()), p=odds / odds.sum())
        descend(weights, rows, order, rate, args.decay, stage)
        print(f"After stage {stage + 1}:")
        report({name: array.astype(np.float16).astype(np.float32) for name, array in weights.items()}, tests)
    args.out.mkdir(exist_ok=True)
    np.savez(args.out / f"{args.estimator}.npz", **{name: array.astype(np.float16) for name, array in weights.items()})


if __name__ == "__main__":
    main()
