"""The two cell readers. The quick one takes 3 million multiply-adds a cell and the close one 9 million."""

from pathlib import Path

import onnx
import torch
from torch import nn

from cells import CLASS_COUNT, CROP_PX, MARK_COUNT, SIDE_COUNT, SUM_COUNT

# As in core/vision/cells/cell_cutter.hpp.
PAPER_LEVEL = 64
INK_LEVEL = 192

# Channels and stride of each convolution, then the number of features.
SHAPES = {
    "quick": ([(24, 2), (48, 2), (48, 1), (64, 2), (64, 1)], 96),
    "close": ([(16, 2), (32, 2), (32, 1), (64, 2), (64, 1), (96, 2)], 128),
}

# The name and width of each head. core/read/network.cpp checks a model against the same when it loads it.
QUICK_HEADS = {"content": CLASS_COUNT, "upright": 1, "marks": MARK_COUNT}
HEADS = {"quick": QUICK_HEADS, "close": QUICK_HEADS | {"outline": SIDE_COUNT, "sum": SUM_COUNT}}

Logits = dict[str, torch.Tensor]  # by head, with a row per cell


class CellNetwork(nn.Module):
    """Gives each head's logits, and the features behind them."""

    def __init__(self, sight: str) -> None:
        super().__init__()
        self.sight = sight
        convolutions, features = SHAPES[sight]
        layers: list[nn.Module] = []
        inputs, side = 1, CROP_PX[sight]
        for outputs, stride in convolutions:
            kernel = 3 if layers else 5
            layers.append(nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False))
            layers += [nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
            inputs, side = outputs, side // stride
        self.body = nn.Sequential(*layers, nn.Flatten(), nn.Linear(inputs * side**2, features), nn.ReLU())
        # One layer for all the heads, which is faster than one each.
        self.head = nn.Linear(features, sum(HEADS[sight].values()))

    def logits(self, features: torch.Tensor) -> Logits:
        heads = HEADS[self.sight]
        return dict(zip(heads, self.head(features).split(list(heads.values()), dim=1)))

    def forward(self, ink: torch.Tensor) -> tuple[torch.Tensor, ...]:
        features = self.body(ink)
        return *self.logits(features).values(), features


def to_ink(crops: torch.Tensor) -> torch.Tensor:
    """The network's input: 0 for paper and 1 for the page's usual ink."""
    return (crops.unsqueeze(1).float() - PAPER_LEVEL) / (INK_LEVEL - PAPER_LEVEL)


def restore(network: CellNetwork, path: Path, ink: torch.Tensor) -> None:
    """Load an exported model. Its batch norms are folded into the convolutions, so they are set to do nothing
    to `ink`, a sample of the training data."""
    graph = onnx.load(path).graph
    arrays = {tensor.name: torch.tensor(onnx.numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    stored = iter(
        [arrays[name] for node in graph.node if node.op_type in ("Conv", "Gemm") for name in node.input[1:]]
    )
    with torch.no_grad():
        for layer in [*network.eval().body, network.head]:
            if isinstance(layer, (nn.Conv2d, nn.Linear)):
                layer.weight.copy_(next(stored))
            if isinstance(layer, nn.Linear):
                layer.bias.copy_(next(stored))
            if isinstance(layer, nn.BatchNorm2d):
                layer.running_mean.copy_(ink.mean((0, 2, 3)))
                layer.running_var.copy_(ink.var((0, 2, 3)))
                layer.weight.copy_((layer.running_var + layer.eps).sqrt())
                layer.bias.copy_(layer.running_mean + next(stored))
            ink = layer(ink)


def export(network: CellNetwork, path: Path) -> None:
    side = CROP_PX[network.sight]
    plain = CellNetwork(network.sight)
    plain.load_state_dict(network.state_dict())
    outputs = [*HEADS[network.sight], "features"]
    # OpenCV 4.6 reads this operator set, but not what the newer exporter writes.
    torch.onnx.export(
        plain.eval(),
        (torch.zeros(1, 1, side, side),),
        str(path),
        input_names=["ink"],
        output_names=outputs,
        dynamic_axes={name: {0: "cells"} for name in ("ink", *outputs)},
        opset_version=11,
        dynamo=False,
    )
