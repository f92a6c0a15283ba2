from importlib import import_module
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
import pytest

from partscore import Hand, Position, Seat, Solver
from partscore.dealing import as_deal
from partscore.dealing.measures import ACES
from partscore.robots.bidding.choice import forecast
from partscore.robots.bidding.forecast import chances_of
from partscore.robots.bidding.forecast_inputs import AuctionInputs
from partscore.robots.judgement.features import features
from partscore.robots.judgement.network import judge
from partscore.robots.play.reading import scores
from partscore.robots.solo import players
from partscore.robots.solo.auctions import Auctions
from partscore.robots.solo.knowledge import Knowledge
from partscore.rules import NATURAL_STRAINS


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "training")
    return import_module


def labelled(label, kind, count):
    rng, solver = Random(1), Solver()
    return np.array([label.label(label.KINDS[kind], rng, solver) for _ in range(count)])


def test_a_label_stays_true_when_the_table_is_turned(script):
    label = script("label")
    rows = np.concatenate([labelled(label, kind, 5) for kind in ("exact", "beside")])
    for *hands, beside, strain, leader, tricks in label.turned(rows, np.random.default_rng(1)).tolist():
        position = Position(as_deal(hands), NATURAL_STRAINS[strain], Seat(leader), "NE" if beside else "NS")
        assert Solver().tricks(position) == tricks


def test_the_network_that_is_trained_is_the_one_that_is_run(script):
    pytest.importorskip("torch")
    rows, network = labelled(script("label"), "bounded", 32), script("tricks").Network((8, 8, 8, 8), True)
    judged = judge(network.arrays(), features(rows[:, :4], rows[:, 4] == 1))
    assert judged[np.arange(len(rows)), rows[:, 5], rows[:, 6]] == pytest.approx(network(rows).tolist(), abs=0.01)


def test_the_forecast_that_is_trained_is_the_one_that_is_run(script):
    torch = pytest.importorskip("torch")
    outcome = script("self_play").PracticeDeal(1, forecast).notes().outcomes[-1]
    torch.manual_seed(0)
    network = script("forecast").Network(outcome)
    weights, possible = network.weights(), outcome.possible[:-1]
    inputs = AuctionInputs(outcome.overall, outcome.strains, outcome.landmarks, possible)
    (chances,) = chances_of(weights, outcome.deal[None] @ weights["deals"], inputs, outcome.possible[-1])
    loss = network.loss([torch.from_numpy(each[None]) for each in outcome])
    assert -np.log(chances[outcome.ending]) == pytest.approx(loss.item(), abs=1e-3)


@pytest.mark.parametrize("game", ["pirate", "towie"])
def test_the_imagined_player_that_is_trained_is_the_one_that_is_run(script, game):
    pytest.importorskip("torch")
    solo, some = script("solo"), np.arange(8)
    network, view = solo.trained(game, 2), solo.table(game, Random(1))
    knowledge = Knowledge(view, *solo.dealt(view, np.random.default_rng(1)))
    auctions = Auctions(view.board.rules, np.zeros(len(some), dtype=np.int64))
    auctions.make(some + 5)
    inputs = knowledge.inputs(auctions, some, knowledge.honest(auctions, some))
    chances = network(inputs).exp().detach().numpy()
    assert players.chances_of(network.weights(), inputs) == pytest.approx(chances, abs=1e-4)


def test_the_reader_of_cards_that_is_trained_is_the_one_that_is_run(script):
    torch = pytest.importorskip("torch")
    cards = script("cards")
    deals = [cards.choices(*each) for each in islice(cards.played(0, False, "quick"), 6)]
    network, features = cards.fit(deals), deals[0].features
    expected = network(torch.from_numpy(features))[:, 0].detach().numpy()
    assert scores(cards.weights(network), features) == pytest.approx(expected, abs=1e-3)


def test_the_margins_make_up_for_a_simulation_that_flatters(script):
    pytest.importorskip("torch")
    rng, trial = Random(1), script("self_play").RivalTrial
    hopes = [rng.uniform(-2, 1) for _ in range(2000)]
    trials = [
        trial(hope, hope, rng.gauss(0.7 * hope - at % 2, 1), {"flattered": at % 2, "fair": 1})
        for at, hope in enumerate(hopes)
    ]
    fitted = script("bidding").fit_margins(trials, {}, 0.3)
    assert (fitted["flattered"], fitted["fair"]) == pytest.approx((1, 0), abs=0.15)


def test_self_play_gives_the_same_notes_every_time(script):
    first, second = (
        [script("self_play").PracticeDeal(number, forecast).notes() for number in range(3)] for _ in range(2)
    )
    trials = [trial for notes in first for trial in notes.trials]
    assert trials
    assert trials == [trial for notes in second for trial in notes.trials]


def test_a_stand_in_misjudges_its_hand_but_counts_its_aces(script):
    hand = Hand.parse("AK43.A43.Q543.65")
    seen = {script("self_play").misjudged(hand, Random(seed)) for seed in range(50)}
    assert {each.hcp for each in seen} == {11, 12, 13, 14, 15}
    assert {(len(each), ACES(each)) for each in seen} == {(13, 2)}
