"""Make the forecast's network, the plausibility network and the margins, by rounds of self-play.

    python training/bidding.py FOLDER

Each round bids new deals with the weights so far, and then fits them afresh to all the rounds. The notes are kept in
FOLDER, and a batch that is already there is not bid again. So empty it after any change to the robots.
"""

import argparse
import json
import pickle
from pathlib import Path

import numpy as np
import torch
from forecast import fit_forecast
from self_play import Notes, Outcome, PracticeDeal, RivalTrial
from weights import WEIGHTS, save

from partscore.robots.bidding.choice import forecast
from partscore.robots.bidding.forecast import learnt
from partscore.robots.bidding.margins import margins
from partscore.robots.bidding.plans import planned
from partscore.robots.judgement.network import stored
from partscore.workers.pool import ProcessPool

BATCH = 250
ROUNDS = ((planned, 14), (learnt, 20), (learnt, 20), (forecast, 8))
"""The forecast that each bids by, and its batches. The network bids alone for a time, so that its faults show."""
HIDDEN, PASSES, DECAY = 48, 8, 40
HELD_BACK = 0.1

GUESSES_FOR_PLANS = {
    # Any call
    "unusual for the hand": 0.7, "overruling the system": 0.5, "having less than it shows": 0.2,
    "an undiscussed bid": 0.1, "heading for a slam": 0.2,
    # Doubles
    "a take-out double": -0.3, "an undiscussed take-out double": 0.6, "a high take-out double": 0.2,
    "doubling after bidding": 0.2, "a take-out double with a fit": 0.6, "doubling a part-score": 1.5,
    "doubling a game": 0.8, "doubling a slam": 3.0, "a penalty double short of trumps": 0.5,
    "a penalty double with a fit": 0.2, "a penalty double alone": 0.3,
    # Competing
    "competing": -0.5, "competing at the five level": 0.4, "competing to a slam": 2.5, "competing again alone": 0.3,
    "competing beyond our trumps": 0.1, "competing in no trump": 1.0, "running from a double": -0.6,
    # Choosing a contract
    "overruling a game": 0.6, "overruling a slam": 3.5, "a natural no trump": -0.5, "a suit with no sure fit": 0.2,
    "showing support": -0.2, "fewer cards than it shows": 0.3, "a game": 0.1, "a slam": 0.3, "a grand slam": 1.4,
    "a slam without asking for aces": 0.8,
    # The variants
    "changing the ranking": 0.7, "jumping to the other ranking": 5.0, "doubling the other ranking": -0.4,
    "competing high against the other ranking": 0.5, "a slam where both rankings count": 1.3, "a nullo": 0.6,
    # Asking
    "an invitation": 0.45, "a slam try": -0.3, "a natural force": 0.5, "an artificial force": 1.3,
    "forcing beyond 3NT": 0.4, "asking for kings": 2.0,
}  # fmt: skip
"""In IMPs: what a forecast by rules of thumb is known to misjudge."""
GUESSES_FOR_THE_NETWORK = {
    "unusual for the hand": 0.5, "overruling the system": 0.5, "an undiscussed bid": 0.1,
    "an undiscussed take-out double": 0.3, "doubling a part-score": 0.5, "doubling a game": 0.3, "doubling a slam": 1.0,
    "competing to a slam": 1.0, "overruling a game": 0.4, "overruling a slam": 2.0, "a grand slam": 0.7,
    "changing the ranking": 0.3, "jumping to the other ranking": 3.0,
    "a slam without asking for aces": 0.8, "an artificial force": 0.5, "asking for kings": 1.0,
}  # fmt: skip
"""In IMPs. The fit starts from these, and a rare trait stays near its guess."""
SPREAD, LAST_SPREAD = 0.25, 0.12
"""How far from its guess a margin is expected to lie. The last round starts from what the others found."""
LUCK = 0.7
"""The share of a deal's luck, as the simulation sees it, that is taken out of a result. All of it would hide the
faults of the sampling, and none would need several times the deals."""


def fit_plausibility(lineups: list[np.ndarray]) -> dict[str, np.ndarray]:
    """The real deal is the first of each lineup, and the network learns to pick it out."""
    torch.manual_seed(0)
    inputs = torch.from_numpy(np.stack(lineups))
    trained = round(len(inputs) * (1 - HELD_BACK))
    first, second = torch.nn.Linear(inputs.shape[-1], HIDDEN), torch.nn.Linear(HIDDEN, 1, bias=False)
    network = torch.nn.Sequential(first, torch.nn.ReLU(), second)

    def loss(batch: torch.Tensor) -> torch.Tensor:
        return -network(batch.float()).sum(dim=(1, 3)).log_softmax(dim=1)[:, 0].mean()

    batches = [part for _ in range(PASSES) for part in torch.randperm(trained).split(128)]
    optimiser = torch.optim.Adam(network.parameters(), weight_decay=DECAY / trained)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, total_steps=len(batches))
    for batch in batches:
        optimiser.zero_grad()
        loss(inputs[batch]).backward()
        optimiser.step()
        schedule.step()
    with torch.no_grad():
        odds = inputs.shape[2] * torch.exp(-loss(inputs[trained:]))
        print(f"{len(inputs):,} lineups: on those held back, the real deal is found {odds:.2f} times as likely")
        return {"first": first.weight.T.numpy(), "first_bias": first.bias.numpy(), "second": second.weight[0].numpy()}


def fit_margins(trials: list[RivalTrial], first_guesses: dict[str, float], spread: float) -> dict[str, float]:
    """Ridge regression of what a rival really gained, less what the simulation expected, on its traits."""
    names = sorted({name for trial in trials for name in trial.traits} | first_guesses.keys())
    traits = torch.tensor([[trial.traits.get(name, 0) for name in names] for trial in trials], dtype=torch.float64)
    expected, foreseen, result = torch.tensor([trial[:3] for trial in trials], dtype=torch.float64).T
    guesses = torch.tensor([first_guesses.get(name, 0) for name in names], dtype=torch.float64)
    shortfall = expected - (result - LUCK * (foreseen - expected)) - traits @ guesses
    # A rival lost partly by the luck of the sample, so it does better than expected. That is no trait's doing.
    inputs = torch.column_stack((traits, expected - traits @ guesses))
    ridge = torch.diag(torch.tensor([shortfall.var() / spread**2] * len(names) + [1.0]))
    fitted = guesses + torch.linalg.solve(inputs.T @ inputs + ridge, inputs.T @ shortfall)[:-1]
    print(f"{len(trials):,} trials, each with a standard deviation of {shortfall.std():.1f} IMPs")
    return {name: round(value, 2) for name, value in zip(names, fitted.tolist(), strict=True)}


def save_margins(fitted: dict[str, float]) -> None:
    (WEIGHTS / "margins.json").write_text(json.dumps(fitted, indent=2) + "\n")


def batch_of_notes(folder: Path, done: int, batch: int) -> list[Notes]:
    """After `done` rounds. Each deal's outcomes are stacked as one."""
    if not (path := folder / f"self-play.{done}.{batch}.pickle").exists():
        stored.cache_clear()
        margins.cache_clear()
        first, found = 1_000_000 * done + BATCH * batch, []
        for number in range(first, first + BATCH):
            notes = PracticeDeal(number, ROUNDS[done][0]).notes()
            stacked = [Outcome(*map(np.stack, zip(*notes.outcomes, strict=True)))] if notes.outcomes else []
            found.append(notes._replace(outcomes=stacked))
        path.write_bytes(pickle.dumps(found))
    return pickle.loads(path.read_bytes())


def bid_a_round(pool: ProcessPool, folder: Path, done: int) -> list[Notes]:
    batches = [pool.submit(batch_of_notes, folder, done, batch) for batch in range(ROUNDS[done][1])]
    return [notes for batch in batches for notes in batch.result()]


def fit_networks(pool: ProcessPool, folder: Path) -> dict[str, float]:
    """All but the last round. Returns the margins that suit the network alone."""
    save("plausibility", {})
    save_margins(fitted := GUESSES_FOR_PLANS)
    notes: list[Notes] = []
    trials: list[RivalTrial] = []
    for done in range(len(ROUNDS) - 1):
        notes += (new := bid_a_round(pool, folder, done))
        trials += [trial for each in new for trial in each.trials if done]
        save("forecast", fit_forecast([outcomes for each in notes for outcomes in each.outcomes]))
        save("plausibility", fit_plausibility([lineup for each in notes for lineup in each.lineups]))
        save_margins(
            fitted := fit_margins(trials, GUESSES_FOR_THE_NETWORK, SPREAD) if done else GUESSES_FOR_THE_NETWORK
        )
    return fitted


def fit_last_margins(pool: ProcessPool, folder: Path, for_the_network: dict[str, float]) -> None:
    """For the average of the two forecasts, by which the robots bid."""
    both = for_the_network, GUESSES_FOR_PLANS
    save_margins(guesses := {name: sum(each.get(name, 0) for each in both) / 2 for name in both[0] | both[1]})
    trials = [trial for each in bid_a_round(pool, folder, len(ROUNDS) - 1) for trial in each.trials]
    save_margins(fit_margins(trials, guesses, LAST_SPREAD))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    with ProcessPool(args.jobs) as pool:
        fit_last_margins(pool, args.folder, fit_networks(pool, args.folder))


if __name__ == "__main__":
    main()
