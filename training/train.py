"""Trains a network on exported records, and writes it with its scores. training/rebuild-model calls this."""

import argparse
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import torch

import cell_networks
import marks
import small_print
from fitting import Network, Run, export


@dataclass
class Recipe:
    train: Callable[[Run], tuple[Network, str]]
    ending: str  # of the files that it reads
    shards: list[str]  # patterns for their names
    steps: int
    batch: int


# The cell readers mostly meet plain pages, so they take only some of the variants.
CELL_SHARDS = ["plain-*", "symbols-*", "variants-0[1-8]"]
RECIPES = {
    "quick": Recipe(cell_networks.train, ".cells", CELL_SHARDS, 30_000, 256),
    "close": Recipe(cell_networks.train, ".cells", CELL_SHARDS, 30_000, 128),
    "small-print": Recipe(small_print.train, ".small-print", ["plain-*", "variants-*"], 24_000, 64),
    "marks": Recipe(marks.train, ".marks", ["variants-*"], 30_000, 12),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=RECIPES)
    parser.add_argument("--work", type=Path, required=True, help="the folder of records and checkpoints")
    parser.add_argument("--views", type=int, required=True, help="views of each photo among the records")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--out", type=Path, required=True, help="the model; its scores go beside it as .json")
    arguments = parser.parse_args()
    torch.manual_seed(arguments.seed)
    torch.set_num_threads(1)  # so that the sums have one order; networks are trained side by side instead
    torch.set_flush_denormal(True)
    recipe = RECIPES[arguments.network]

    def files(*patterns: str) -> list[Path]:
        found = [path for each in patterns for path in arguments.work.glob(f"{each}/records{recipe.ending}")]
        return sorted(found)

    run = Run(
        name=arguments.network,
        synthetic=files(*recipe.shards),
        held_out=files("held-out"),
        photos=files("photos"),
        views=arguments.views,
        steps=recipe.steps,
        batch=recipe.batch,
        checkpoint=arguments.work / f"{arguments.network}.checkpoint",
        device="cuda" if torch.cuda.is_available() else "cpu",
    )
    network, scores = recipe.train(run)
    export(network, arguments.out)
    record = {
        "seed": arguments.seed,
        "steps": run.steps,
        "batch": run.batch,
        "held_out": scores,
        "trained_on": f"PyTorch {torch.__version__}, {run.device}, {torch.backends.cpu.get_cpu_capability()}",
        "sha256": hashlib.sha256(arguments.out.read_bytes()).hexdigest(),
    }
    arguments.out.with_suffix(".json").write_text(json.dumps(record, indent=2) + "\n")


if __name__ == "__main__":
    main()
