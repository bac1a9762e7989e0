"""The two cell readers. The quick one takes 3 million multiply-adds a cell and the close one 9 million."""

import torch
from torch import nn
from torch.nn import functional

import cells
from cells import CLASS_COUNT, CROP_PX, HIDDEN, IN_KILLER, IN_LARGE_GRID, KIND, SUM, SYMBOL_COUNT, Cells
from fitting import Network, Run, convolutions, fit, save_whole, to_ink
from losses import batch_loss, class_logits, has_orientation

# Channels and stride of each convolution, then the number of features.
SHAPES = {
    "quick": ([(24, 2), (48, 2), (48, 1), (64, 2), (64, 1)], 96),
    "close": ([(16, 2), (32, 2), (32, 1), (64, 2), (64, 1), (96, 2)], 128),
}

# The name and width of each output. core/read/network.cpp checks a model against the same when it loads it.
QUICK_HEADS = {"content": CLASS_COUNT, "upright": 1, "hidden": 1, "marks": cells.MARK_COUNT}
HEADS = {"quick": QUICK_HEADS, "close": QUICK_HEADS | {"outline": cells.SIDE_COUNT, "sum": cells.SUM_COUNT}}

PHOTO_SHARE = {"quick": 0.13, "close": 0.08}  # of a batch
TURNED_SHARE = {"quick": 0.11, "close": 0.055}  # on top of it
PHOTOS_JOIN_AT = 0.1  # share of the steps; by then the network can tell which way up each photo is


class CellNetwork(Network):
    """Also gives the features behind its logits."""

    def __init__(self, sight: str) -> None:
        shapes, features = SHAPES[sight]
        side = CROP_PX[sight] >> sum(stride == 2 for _, stride in shapes)
        dense = nn.Linear(shapes[-1][0] * side**2, features)
        body = nn.Sequential(*convolutions(1, shapes), nn.Flatten(), dense, nn.ReLU())
        head = nn.Linear(features, sum(HEADS[sight].values()))
        super().__init__(body, head, HEADS[sight], torch.zeros(1, 1, CROP_PX[sight], CROP_PX[sight]))

    def output_names(self) -> list[str]:
        return [*self.widths, "features"]

    def forward(self, ink: torch.Tensor) -> tuple[torch.Tensor, ...]:
        features = self.body(ink)
        return *self.head(features).split(list(self.widths.values()), dim=1), features


def logits_of(network: Network, head: str, crops: torch.Tensor) -> torch.Tensor:
    with torch.no_grad():
        return torch.cat([network.logits(to_ink(part))[head] for part in crops.split(256)])


def content_of(network: Network, batch: Cells) -> torch.Tensor:
    return class_logits(logits_of(network, "content", batch.crops), batch.labels)


def report(network: Network, held_out: Cells) -> str:
    kinds, sums = held_out.labels[:, KIND], held_out.labels[:, SUM]
    content = content_of(network, held_out)
    right = content.argmax(1) == kinds
    scores = {"print and blanks": right[kinds <= SYMBOL_COUNT], "handwriting": right[kinds > SYMBOL_COUNT]}
    scores["hiding noticed"] = (
        logits_of(network, "hidden", held_out.crops[held_out.labels[:, HIDDEN] > 64]) > -2.5
    )
    if "sum" in network.widths:
        scores["sums"] = logits_of(network, "sum", held_out.crops[sums > 0]).argmax(1) == sums[sums > 0]
    loss = functional.cross_entropy(content, kinds.long())
    return f"loss {loss:.4f}, " + ", ".join(
        f"{name} {hits.float().mean():.2%}" for name, hits in scores.items()
    )


def calibrate(network: Network, held_out: Cells) -> None:
    """Scales the logits of the content so that they fit typefaces that the network has never seen."""
    content, kinds = content_of(network.eval(), held_out), held_out.labels[:, KIND].long()
    scale = min(
        (step / 50 for step in range(25, 76)), key=lambda s: functional.cross_entropy(s * content, kinds)
    )
    print(f"content logits scaled by {scale}", flush=True)
    for values in network.head.parameters():
        values.data[:CLASS_COUNT] *= scale


def cells_to_draw(labels: torch.Tensor, sight: str) -> torch.Tensor:
    """Indices in which each reader's own work comes up more often: print, or handwriting and cages."""
    by_hand, in_killer = labels[:, KIND] > SYMBOL_COUNT, labels[:, IN_KILLER] > 0
    is_print = (labels[:, KIND] > 0) & ~by_hand
    hidden = labels[:, HIDDEN] > 10
    if sight == "quick":
        return torch.repeat_interleave(1 + (~by_hand & ~in_killer).long() + is_print + 2 * hidden)
    large_print = (labels[:, IN_LARGE_GRID] > 0) & is_print
    return torch.repeat_interleave(
        1 + 2 * by_hand + 5 * (labels[:, SUM] > 0) + is_print + large_print + 2 * hidden
    )


def upright_photos(network: Network, run: Run) -> Cells:
    """The turns are kept, so that a run which is resumed sees the same photos."""
    photos = cells.load(run.photos, run.name, run.device)
    kept = run.checkpoint.with_suffix(".turns")
    if not kept.exists():
        network.eval()
        turns = cells.turns_of_photos(photos, run.views, lambda part: content_of(network, part).argmax(1))
        network.train()
        save_whole(turns, kept)
    return cells.turned_photos(photos, run.views, torch.load(kept))


def train(run: Run) -> tuple[Network, str]:
    sight = run.name
    synthetic = cells.load(run.synthetic, sight, run.device)
    held_out = cells.load(run.held_out, sight, run.device)
    drawn = cells_to_draw(synthetic.labels, sight)
    oriented = drawn[has_orientation(synthetic.labels[drawn], has_sums=True)]
    photos: list[Cells] = []
    network = CellNetwork(sight)

    def loss_at(step: int) -> torch.Tensor:
        if not photos and step > PHOTOS_JOIN_AT * run.steps:
            photos.append(upright_photos(network, run))
        parts = [each.sample(round(PHOTO_SHARE[sight] * run.batch)) for each in photos]
        parts.append(synthetic.sample(run.batch - sum(len(part.labels) for part in parts), drawn))
        return batch_loss(
            network, cells.join(parts), synthetic.sample(round(TURNED_SHARE[sight] * run.batch), oriented)
        )

    scores = fit(network, run, loss_at, lambda: report(network, held_out))
    calibrate(network, held_out)
    return network, scores
