"""Trains a network on exported records and writes it as ONNX. training/rebuild-model calls this."""

import argparse
from pathlib import Path

import torch

import cell_networks
import marks
import small_print
from fitting import Run, export

# How each network is trained, and the ending of the files that it reads.
NETWORKS = {
    "quick": (cell_networks.train, ".cells"),
    "close": (cell_networks.train, ".cells"),
    "small-print": (small_print.train, ".small-print"),
    "marks": (marks.train, ".marks"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("--synthetic", type=Path, nargs="+", required=True, help="as --out of the exporter")
    parser.add_argument("--held-out", type=Path, required=True)
    parser.add_argument("--photos", type=Path, nargs="+", required=True)
    parser.add_argument("--views", type=int, required=True, help="views of each photo in --photos")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--batch", type=int, required=True)
    parser.add_argument("--rate", type=float, default=4e-3, help="the highest learning rate")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument(
        "--checkpoint", type=Path, required=True, help="the model so far, rewritten as it trains"
    )
    parser.add_argument("--start-from", type=Path, help="a quick or close model to train further")
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    torch.manual_seed(arguments.seed)
    torch.set_num_threads(1)  # networks this small are trained side by side instead
    torch.set_flush_denormal(True)
    torch.backends.cudnn.benchmark = True
    train, ending = NETWORKS[arguments.network]
    run = Run(
        name=arguments.network,
        synthetic=[path.with_suffix(ending) for path in arguments.synthetic],
        held_out=arguments.held_out.with_suffix(ending),
        photos=[path.with_suffix(ending) for path in arguments.photos],
        views=arguments.views,
        steps=arguments.steps,
        batch=arguments.batch,
        rate=arguments.rate,
        checkpoint=arguments.checkpoint,
        start_from=arguments.start_from,
        device="cuda" if torch.cuda.is_available() else "cpu",
    )
    export(train(run), arguments.out)


if __name__ == "__main__":
    main()
