"""The reader of marks. It mirrors core/read/drawing/mark_classes.hpp and drawing.hpp."""

from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from fitting import Logits, Network, Run, convolutions, fit

CELL_PX = 32
PAPER_LEVEL = 224
MAP_SIDE = 11  # a 9x9 grid and its margin
PAGE_PX = (MAP_SIDE + 1) * CELL_PX + 1
FLAGS, BORDERS, SIGNS, LOOKS = 46, 2, 12, 9
SHADED_FLAG = 37
TARGET_BYTES = FLAGS + BORDERS + 1 + 4 * LOOKS
WINDOW = 5  # cells; it is trained on such parts of a page
WINDOW_PX = (WINDOW + 1) * CELL_PX + 1
# The last convolution has a place for each cell. 3 million multiply-adds a cell.
SHAPES = [(16, 2), (32, 2), (32, 1), (64, 2), (64, 1), (96, 2), (96, 1), (192, 2)]


def load(paths: list[Path]) -> list[np.ndarray]:
    """A record for each page. They stay in the files."""
    size = MAP_SIDE**2 * TARGET_BYTES + 3 * PAGE_PX**2
    return [page for path in paths for page in np.memmap(path, np.uint8, "c").reshape(-1, size)]


def split(page: np.ndarray) -> tuple[torch.Tensor, torch.Tensor]:
    """Its pixels and its targets, with the channels last."""
    targets, pixels = torch.from_numpy(page).tensor_split([MAP_SIDE**2 * TARGET_BYTES])
    return pixels.view(PAGE_PX, PAGE_PX, 3), targets.view(MAP_SIDE, MAP_SIDE, TARGET_BYTES)


def windows(pages: list[np.ndarray], count: int) -> tuple[torch.Tensor, torch.Tensor]:
    # The edges come up more often, since fewer windows hold them.
    corners = torch.randint(-1, MAP_SIDE - WINDOW + 2, (count, 2)).clamp(0, MAP_SIDE - WINDOW).tolist()
    pictures, answers = [], []
    for index, (x, y) in zip(torch.randint(len(pages), (count,)).tolist(), corners):
        pixels, targets = split(pages[index])
        pictures.append(pixels[CELL_PX * y :, CELL_PX * x :][:WINDOW_PX, :WINDOW_PX])
        answers.append(targets[y : y + WINDOW, x : x + WINDOW])
    return torch.stack(pictures), torch.stack(answers)


def recolour(pixels: torch.Tensor, targets: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Another order of the colour channels, which gives every hue to every page."""
    order = torch.randperm(3)
    looks = targets[..., -4 * LOOKS :].unflatten(-1, (LOOKS, 4))
    looks[..., 1:] = looks[..., 1:][..., order]
    return pixels.index_select(3, order), targets


def read(network: Network, pixels: torch.Tensor) -> Logits:
    """With the channels last, and without the outermost places, which see too little."""
    ink = pixels.permute(0, 3, 1, 2).float().sub_(PAPER_LEVEL).div_(-128)
    return {
        name: values[:, :, 1:-1, 1:-1].permute(0, 2, 3, 1) for name, values in network.logits(ink).items()
    }


def judged_flags(targets: torch.Tensor) -> torch.Tensor:
    """1 for each flag, but 0 for shading where that is moot."""
    is_shaded = torch.arange(FLAGS, device=targets.device) == SHADED_FLAG
    return 1.0 - targets[..., FLAGS + BORDERS, None] * is_shaded


def loss_of(logits: Logits, targets: torch.Tensor) -> torch.Tensor:
    flags, signs, _, looks = targets.split([FLAGS, BORDERS, 1, 4 * LOOKS], dim=-1)
    loss = functional.binary_cross_entropy_with_logits(
        logits["flags"], flags.float(), judged_flags(targets), reduction="sum"
    )
    loss += functional.cross_entropy(
        logits["signs"].reshape(-1, SIGNS), signs.flatten().long(), reduction="sum"
    )
    looks = looks.unflatten(-1, (LOOKS, 4)).float()
    wanted = torch.cat([(looks[..., :1].clamp(min=1) / 200).log(), looks[..., 1:] / 255], dim=-1)
    errors = functional.smooth_l1_loss(
        logits["looks"].unflatten(-1, (LOOKS, 4)), wanted, reduction="none", beta=0.03
    )
    loss += (errors * torch.tensor([0.4, 1, 1, 1], device=loss.device) * (looks[..., :1] > 0)).sum()
    return loss / flags[..., 0].numel()


def report(network: Network, pages: list[np.ndarray], device: str) -> str:
    pixels, targets = (torch.stack(parts).to(device) for parts in zip(*map(split, pages)))
    parts = [read(network, part) for part in pixels.split(8)]
    logits = {name: torch.cat([part[name] for part in parts]) for name in parts[0]}
    differ = (logits["flags"] > 0) != (targets[..., :FLAGS] > 0)
    wrong_flags = (differ * judged_flags(targets)).sum() / len(pages)
    signs = logits["signs"].unflatten(-1, (BORDERS, SIGNS)).argmax(-1)
    wrong_signs = (signs != targets[..., FLAGS : FLAGS + BORDERS]).sum() / len(pages)
    loss = loss_of(logits, targets)
    return f"loss {loss:.4f}, wrong on a page: {wrong_flags:.1f} flags, {wrong_signs:.2f} signs"


def train(run: Run) -> tuple[Network, str]:
    pages, held_out = load(run.synthetic), load(run.held_out)
    features = SHAPES[-1][0]
    mixer = [nn.Conv2d(features, features, 1, bias=False), nn.BatchNorm2d(features), nn.ReLU(inplace=True)]
    widths = {"flags": FLAGS, "signs": BORDERS * SIGNS, "looks": 4 * LOOKS}
    head = nn.Conv2d(features, sum(widths.values()), 1)
    nn.init.constant_(head.bias[:FLAGS], -4)
    body = nn.Sequential(*convolutions(3, SHAPES), *mixer)
    network = Network(body, head, widths, torch.zeros(1, 3, PAGE_PX, PAGE_PX))

    def loss_at(_step: int) -> torch.Tensor:
        pixels, targets = recolour(*windows(pages, run.batch))
        return loss_of(read(network, pixels.to(run.device)), targets.to(run.device))

    return network, fit(network, run, loss_at, lambda: report(network, held_out, run.device))
