"""Fitting the network that says how an auction will end. `bidding.py` calls this."""

from collections import defaultdict

import numpy as np
import torch
from self_play import Outcome
from torch import Tensor
from torch.nn import Linear

from partscore.robots.bidding.forecast import LAYERS
from partscore.rules.call import LEVELS

HIDDEN, BATCH, PASSES, DECAY, RATE = 128, 384, 9, 0.2, 0.006
HELD_BACK = 20
"""One deal in so many."""


class Network(torch.nn.Module):
    """As `partscore.robots.bidding.forecast` runs it."""

    def __init__(self, example: Outcome) -> None:
        super().__init__()
        sizes = {"deals": example.deal, "strains": example.strains, "overall": example.overall}
        matrices = {name: (inputs.shape[-1], HIDDEN) for name, inputs in sizes.items()}
        matrices |= {name: (HIDDEN, HIDDEN) for layer in LAYERS for name in (layer, f"{layer}_pooled")}
        matrices |= {"last": (HIDDEN, 2 * (len(LEVELS) + example.landmarks.shape[-1]) * 2), "passed_out": (HIDDEN, 1)}
        self.layers = torch.nn.ModuleDict(
            {name: Linear(*size, bias=name in ("overall", *LAYERS)) for name, size in matrices.items()}
        )

    def loss(self, batch: list[Tensor]) -> Tensor:
        layers, (*_, possible, ending) = self.layers, batch
        deal, overall, strains, landmarks = (inputs.float() for inputs in batch[:4])
        hidden = (layers["deals"](deal) + layers["strains"](strains) + layers["overall"](overall)[:, None]).relu()
        for layer in LAYERS:
            pooled = hidden.max(dim=1, keepdim=True).values
            hidden = hidden + (layers[layer](hidden) + layers[f"{layer}_pooled"](pooled)).relu()
        last = layers["last"](hidden).unflatten(-1, (2, -1, 2))
        scores = last[..., : len(LEVELS), :] + landmarks @ last[..., len(LEVELS) :, :]
        scores = torch.column_stack((scores.flatten(1), layers["passed_out"](hidden.max(dim=1).values)))
        return torch.nn.functional.cross_entropy(scores.masked_fill(~possible, -1e9), ending, reduction="sum")

    def weights(self) -> dict[str, np.ndarray]:
        found = {name: layer.weight.T.squeeze() for name, layer in self.layers.items()}
        found |= {f"{name}_bias": layer.bias for name, layer in self.layers.items() if layer.bias is not None}
        return {name: values.detach().numpy() for name, values in found.items()}


def by_size(deals: list[Outcome]) -> list[list[Tensor]]:
    """Games with the same number of strains can share a batch."""
    groups = defaultdict(list)
    for outcomes in deals:
        groups[outcomes.strains.shape[1]].append(outcomes)
    return [[torch.from_numpy(np.concatenate(each)) for each in zip(*group, strict=True)] for group in groups.values()]


def fit_forecast(deals: list[Outcome]) -> dict[str, np.ndarray]:
    """Each deal's outcomes are stacked."""
    torch.manual_seed(0)
    network = Network(deals[0])
    learnt, held = by_size([each for at, each in enumerate(deals) if at % HELD_BACK]), by_size(deals[::HELD_BACK])
    batches = []
    for _ in range(PASSES):
        parts = [(group, rows) for group in learnt for rows in torch.randperm(len(group[0])).split(BATCH)]
        batches += [parts[place] for place in torch.randperm(len(parts)).tolist()]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=len(batches), pct_start=0.1)
    for group, rows in batches:
        optimiser.zero_grad()
        (network.loss([column[rows] for column in group]) / BATCH).backward()
        optimiser.step()
        schedule.step()
    with torch.no_grad():
        chance = torch.exp(-sum(map(network.loss, held)) / sum(len(group[0]) for group in held))
    count = sum(len(each.ending) for each in deals)
    print(f"{count:,} outcomes: on those held back, the real ending is given a chance of {chance:.3f}")
    return network.weights()
