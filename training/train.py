"""Trains a cell reader on exported cells and writes it as ONNX. training/rebuild-model calls this."""

import argparse
import time
from pathlib import Path

import torch

import cells
from cells import IN_KILLER, IN_LARGE_GRID, KIND, SUM, SYMBOL_COUNT, Cells
from losses import batch_loss, class_logits, has_orientation
from network import CellNetwork, export, restore, to_ink

PHOTO_SHARE = {"quick": 0.18, "close": 0.1}  # of a batch
TURNED_SHARE = {"quick": 0.14, "close": 0.055}  # on top of it
PHOTOS_JOIN_AT = 0.1  # share of the steps; by then the network can tell which way up each photo is
REPORTS = 20


def logits_of(network: CellNetwork, head: str, crops: torch.Tensor) -> torch.Tensor:
    network.eval()
    with torch.no_grad():
        return torch.cat([network.logits(network.body(to_ink(part)))[head] for part in crops.split(512)])


def classify(network: CellNetwork, batch: Cells) -> torch.Tensor:
    return class_logits(logits_of(network, "content", batch.crops), batch.labels).argmax(1)


def report(network: CellNetwork, held_out: Cells) -> str:
    kinds, sums = held_out.labels[:, KIND], held_out.labels[:, SUM]
    right = classify(network, held_out) == kinds
    scores = {"print and blanks": right[kinds <= SYMBOL_COUNT], "handwriting": right[kinds > SYMBOL_COUNT]}
    if network.sight == "close":
        scores["sums"] = logits_of(network, "sum", held_out.crops[sums > 0]).argmax(1) == sums[sums > 0]
    return ", ".join(f"{name} {float(hits.float().mean()):.2%}" for name, hits in scores.items())


def cells_to_draw(labels: torch.Tensor, sight: str) -> torch.Tensor:
    """Indices in which each reader's own work comes up more often: print, or handwriting and cages."""
    by_hand, in_killer = labels[:, KIND] > SYMBOL_COUNT, labels[:, IN_KILLER] > 0
    if sight == "quick":
        return torch.repeat_interleave(1 + (~by_hand & ~in_killer).long())
    large_print = (labels[:, IN_LARGE_GRID] > 0) & (labels[:, KIND] > 0) & ~by_hand
    return torch.repeat_interleave(1 + 3 * by_hand + 7 * (labels[:, SUM] > 0) + large_print)


def train(arguments: argparse.Namespace, device: str) -> CellNetwork:
    sight, steps = arguments.sight, arguments.steps
    synthetic = cells.load(arguments.synthetic, sight, device)
    held_out = cells.load([arguments.held_out], sight, device)
    drawn = cells_to_draw(synthetic.labels, sight)
    oriented = drawn[has_orientation(synthetic.labels[drawn], "close")]
    photos = None
    network = CellNetwork(sight).to(device, memory_format=torch.channels_last)
    if arguments.start_from:
        restore(network, arguments.start_from, to_ink(synthetic.sample(2048, drawn).crops))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, arguments.rate, steps, pct_start=0.1)
    start = time.monotonic()
    for step in range(1, steps + 1):
        if photos is None and step > PHOTOS_JOIN_AT * steps:
            unaligned = cells.load(arguments.photos, sight, device)
            photos = cells.align_photos(unaligned, arguments.views, lambda batch: classify(network, batch))
        parts = [] if photos is None else [photos.sample(round(PHOTO_SHARE[sight] * arguments.batch))]
        parts.append(synthetic.sample(arguments.batch - sum(len(part.labels) for part in parts), drawn))
        to_turn = synthetic.sample(round(TURNED_SHARE[sight] * arguments.batch), oriented)
        network.train()
        optimiser.zero_grad()
        batch_loss(network, cells.join(parts), to_turn).backward()
        optimiser.step()
        schedule.step()
        if step * REPORTS % steps < REPORTS:
            print(
                f"{sight} step {step}, {time.monotonic() - start:.0f} s: {report(network, held_out)}",
                flush=True,
            )
            export(network, arguments.checkpoint)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sight", choices=cells.CROP_PX, required=True)
    parser.add_argument("--synthetic", type=Path, nargs="+", required=True)
    parser.add_argument("--held-out", type=Path, required=True)
    parser.add_argument("--photos", type=Path, nargs="+", required=True)
    parser.add_argument("--views", type=int, required=True, help="views of each photo in --photos")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--batch", type=int, required=True)
    parser.add_argument("--rate", type=float, default=3e-3, help="the highest learning rate")
    parser.add_argument("--start-from", type=Path, help="a model of the same shape to train further")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument(
        "--checkpoint", type=Path, required=True, help="the model so far, rewritten as it trains"
    )
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    torch.manual_seed(arguments.seed)
    torch.set_flush_denormal(True)
    torch.backends.cudnn.benchmark = True
    export(train(arguments, "cuda" if torch.cuda.is_available() else "cpu"), arguments.out)


if __name__ == "__main__":
    main()
