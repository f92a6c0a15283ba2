"""A small network that reads each suit alone, adds up what it finds, and judges the deal from the sum.

Since the side suits are added, it cannot tell them apart, and one reading of a deal serves every strain.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import TypeAlias

import numpy as np

from partscore.robots.judgement.features import Floats

Weights: TypeAlias = Mapping[str, Floats]


@cache
def stored(name: str) -> Weights:
    with (files(__package__) / "weights" / f"{name}.npz").open("rb") as file, np.load(file) as arrays:
        return {key: arrays[key].astype(np.float32) for key in arrays}


def _layer(weights: Weights, name: str, inputs: Floats) -> Floats:
    # The products stay three-dimensional, and so too small for BLAS to wake its threads.
    outputs: Floats = inputs @ weights[name]
    outputs += weights[f"{name}_bias"]
    return np.maximum(outputs, 0, out=outputs)


def judge(weights: Weights, features: Floats) -> Floats:
    """`[deal, strain, leader]`: the first side's tricks, less half of them all.

    The strains are the four suits and no trump, or only the last if the weights know no trumps.
    """
    suits = _layer(weights, "second", _layer(weights, "first", features))
    total = suits.sum(axis=1, keepdims=True)
    mixed = total @ weights["no_trump"] + weights["no_trump_bias"]
    if "trumps" in weights:
        with_trumps = np.concatenate((suits, total - suits), axis=2) @ weights["trumps"] + weights["trumps_bias"]
        mixed = np.concatenate((with_trumps, mixed), axis=1)
    # The first column bypasses the last layer: most of the answer is a plain sum over the suits.
    return np.asarray(mixed[..., :1] + _layer(weights, "third", np.maximum(mixed, 0)) @ weights["leaders"])
