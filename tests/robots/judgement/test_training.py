from importlib import import_module
from pathlib import Path
from random import Random

import numpy as np
import pytest

from partscore import Position, Seat, Solver
from partscore.dealing import as_deal
from partscore.robots.judgement.features import features
from partscore.robots.judgement.network import judge, stored
from partscore.rules import NATURAL_STRAINS


@pytest.fixture
def scripts(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "training")
    return import_module("label"), import_module("train")


def labelled(label, kind, count):
    rng, solver = Random(1), Solver()
    return np.array([label.label(label.KINDS[kind], rng, solver) for _ in range(count)])


def test_a_label_stays_true_when_the_table_is_turned(scripts):
    label, train = scripts
    rows = np.concatenate([labelled(label, kind, 5) for kind in ("exact", "beside")])
    for *hands, beside, strain, leader, tricks in train.turned(rows, np.random.default_rng(1)).tolist():
        position = Position(as_deal(hands), NATURAL_STRAINS[strain], Seat(leader), "NE" if beside else "NS")
        assert Solver().tricks(position) == tricks


def test_the_gradients_are_those_of_the_network_that_is_shipped(scripts):
    label, train = scripts
    rows, rng = labelled(label, "bounded", 32), np.random.default_rng(1)
    weights = {name: array.astype(float) for name, array in stored("tricks").items()}

    def loss(changed):
        judged = judge(weights | changed, features(rows[:, :4], rows[:, 4] == 1))
        return np.mean((judged[np.arange(len(rows)), rows[:, 5], rows[:, 6]] - train.targets(rows)) ** 2) / 2

    slopes = train.gradients(weights, rows)
    for name, array in weights.items():
        step = 1e-7 * rng.normal(size=array.shape)
        assert loss({name: array + step}) - loss({}) == pytest.approx((slopes[name] * step).sum(), rel=0.01), name
