"""The reader of small digits: a map of where each of them stands in a crop. It mirrors record_files.cpp."""

from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from fitting import Network, Run, convolutions, fit, to_ink

CROP_PX = 64
STRIDE_PX = 4
MAP_SIDE = CROP_PX // STRIDE_PX
DIGITS = 10
SLOTS = 16  # of x, y and the digit; 10 more for one about which anything may be said, and 255 for none
SHAPES = [(16, 2), (32, 2), (32, 1), (32, 1), (48, 1)]


def load(paths: list[Path], device: str) -> torch.Tensor:
    records = [np.fromfile(path, np.uint8).reshape(-1, 3 * SLOTS + CROP_PX**2) for path in paths]
    return torch.from_numpy(np.concatenate(records)).to(device)


def maps_of(network: Network, records: torch.Tensor, contrast_spread: float = 0) -> torch.Tensor:
    ink = to_ink(records[:, 3 * SLOTS :].unflatten(1, (CROP_PX, CROP_PX)))
    gain = torch.exp(contrast_spread * torch.randn(len(ink), 1, 1, 1, device=ink.device))
    return network.logits(ink * gain)["digits"].flatten(1)


def places_of(records: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """For each slot, the indices in the flat maps of the four places around its digit, and its label."""
    x, y, label = records[:, : 3 * SLOTS].unflatten(1, (SLOTS, 3)).long().unbind(2)
    corners = [
        (label % DIGITS * MAP_SIDE + (y // STRIDE_PX + down).clamp(max=MAP_SIDE - 1)) * MAP_SIDE
        + (x // STRIDE_PX + right).clamp(max=MAP_SIDE - 1)
        for down in (0, 1)
        for right in (0, 1)
    ]
    return torch.stack(corners, dim=2), label


def loss_of(maps: torch.Tensor, records: torch.Tensor) -> torch.Tensor:
    """A digit has to show in one of the places around it, and nowhere else."""
    places, label = places_of(records)
    peaks = maps.gather(1, places.flatten(1)).view(places.shape).amax(2)
    present = (label < 255).unsqueeze(2).expand(places.shape).flatten(1).float()
    spared = torch.zeros_like(maps).scatter_add(1, places.flatten(1), present) > 0
    strays = maps.masked_fill(spared, -30).unflatten(1, (DIGITS, -1)).logsumexp(2)
    return ((functional.softplus(-peaks) * (label < DIGITS)).sum() + functional.softplus(strays).sum()) / len(
        maps
    )


def report(network: Network, held_out: torch.Tensor) -> str:
    maps = torch.cat([maps_of(network, part) for part in held_out.split(256)])
    label = places_of(held_out)[1].unsqueeze(2)
    digits = torch.arange(DIGITS, device=maps.device)
    seen = maps.unflatten(1, (DIGITS, -1)).amax(2) > 0
    right = ((seen == (label == digits).any(1)) | (label == digits + DIGITS).any(1)).all(1)
    return (
        f"loss {loss_of(maps, held_out):.4f}, crops with the right set of digits {right.float().mean():.2%}"
    )


def train(run: Run) -> tuple[Network, str]:
    records, held_out = load(run.synthetic, run.device), load(run.held_out, run.device)
    head = nn.Conv2d(SHAPES[-1][0], DIGITS, 1)
    nn.init.constant_(head.bias, -6)
    body = nn.Sequential(*convolutions(1, SHAPES))
    network = Network(body, head, {"digits": DIGITS}, torch.zeros(1, 1, CROP_PX, CROP_PX))

    def loss_at(_step: int) -> torch.Tensor:
        batch = records[torch.randint(len(records), (run.batch,), device=run.device)]
        return loss_of(maps_of(network, batch, contrast_spread=0.2), batch)

    return network, fit(network, run, loss_at, lambda: report(network, held_out))
