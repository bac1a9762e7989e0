"""Trains the cell reader on exported cells and writes it as ONNX. training/rebuild-model calls this."""

import argparse
import time
from pathlib import Path

import torch
from torch.nn import functional

import cells
from cells import BLANK, BLANK_OR_NOTES, CLASS_COUNT, NOTES, Cells
from network import CellNetwork, export, to_ink

BATCH = 256
PHOTO_CELLS_PER_BATCH = 56
TURNED_PER_BATCH = 35  # five in each wrong orientation
PHOTOS_JOIN_AT = 0.1  # share of the steps; by then the network can tell which way up each photo is
REPORT_STEPS = 1000


def augment(ink: torch.Tensor) -> torch.Tensor:
    """Cheap variety on top of the exporter's: a small affine warp and a change of contrast."""
    count = len(ink)
    warp = torch.eye(2, 3) + torch.randn(count, 2, 3) * torch.tensor([0.04, 0.04, 0.035])
    grid = functional.affine_grid(warp, list(ink.shape), align_corners=False)
    warped = functional.grid_sample(ink, grid, padding_mode="border", align_corners=False)
    return warped * torch.exp(0.12 * torch.randn(count, 1, 1, 1))


def class_loss(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    chances = functional.log_softmax(logits[:, :CLASS_COUNT], dim=1)
    either = torch.logaddexp(chances[:, BLANK], chances[:, NOTES])
    return functional.nll_loss(torch.cat([chances, either.unsqueeze(1)], dim=1), labels)


def batch_loss(network: CellNetwork, batch: Cells) -> torch.Tensor:
    is_digit = (batch.labels != BLANK) & (batch.labels < NOTES)
    groups = batch.crops[is_digit][:TURNED_PER_BATCH].chunk(cells.ORIENTATIONS - 1)
    turned = [cells.turn(group, index + 1) for index, group in enumerate(groups)]
    ink = augment(to_ink(torch.cat([batch.crops, *turned])))
    logits, _ = network(ink.contiguous(memory_format=torch.channels_last))
    upright, wrong = logits[: len(batch.labels)], logits[len(batch.labels) :]
    # Both sides weigh the same, so that the logit is a likelihood ratio that can be summed over cells.
    orientation_loss = (
        functional.softplus(-upright[is_digit, -1]).mean() + functional.softplus(wrong[:, -1]).mean()
    )
    return class_loss(upright, batch.labels) + 0.15 * orientation_loss


def classify(network: CellNetwork, crops: torch.Tensor) -> torch.Tensor:
    network.eval()
    with torch.no_grad():
        return torch.cat([network(to_ink(part))[0][:, :CLASS_COUNT].argmax(1) for part in crops.split(512)])


def accuracy(network: CellNetwork, held_out: Cells) -> float:
    assert int(held_out.labels.max()) < BLANK_OR_NOTES
    return float((classify(network, held_out.crops) == held_out.labels).float().mean())


def train(arguments: argparse.Namespace) -> CellNetwork:
    synthetic = cells.join([cells.load(path) for path in arguments.synthetic])
    held_out = cells.load(arguments.held_out)
    photos = None
    network = CellNetwork().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, arguments.steps, pct_start=0.1)
    start = time.monotonic()
    for step in range(1, arguments.steps + 1):
        if photos is None and step > PHOTOS_JOIN_AT * arguments.steps:
            unaligned = cells.load(arguments.photos)
            photos = cells.align_photos(unaligned, arguments.views, lambda crops: classify(network, crops))
        parts = [] if photos is None else [photos.sample(PHOTO_CELLS_PER_BATCH)]
        batch = cells.join([synthetic.sample(BATCH - len(parts) * PHOTO_CELLS_PER_BATCH), *parts])
        network.train()
        optimiser.zero_grad()
        batch_loss(network, batch).backward()
        optimiser.step()
        schedule.step()
        if step % REPORT_STEPS == 0 or step == arguments.steps:
            seconds = time.monotonic() - start
            print(
                f"step {step}: {accuracy(network, held_out):.2%} on unseen fonts, {seconds:.0f} s", flush=True
            )
            export(network, arguments.checkpoint)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--synthetic", type=Path, nargs="+", required=True)
    parser.add_argument("--held-out", type=Path, required=True)
    parser.add_argument("--photos", type=Path, required=True)
    parser.add_argument("--views", type=int, required=True, help="views of each photo in --photos")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument(
        "--checkpoint", type=Path, required=True, help="the model so far, rewritten as it trains"
    )
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    torch.manual_seed(arguments.seed)
    torch.set_num_threads(1)  # sums in one order, so that a seed gives one model
    torch.set_flush_denormal(True)
    export(train(arguments), arguments.out)


if __name__ == "__main__":
    main()
