"""The cell reader: five convolutions and two dense layers, about 3 million multiply-adds a cell."""

from pathlib import Path

import torch
from torch import nn

from cells import CLASS_COUNT, CROP_PX

FEATURE_COUNT = 96
# As in core/vision/cell_cutter.hpp.
PAPER_LEVEL = 64
INK_LEVEL = 192


def convolution(inputs: int, outputs: int, kernel: int, stride: int) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class CellNetwork(nn.Module):
    """Gives a logit per class and one for "this digit is upright", and the features behind them."""

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            convolution(1, 24, 5, 2),
            convolution(24, 48, 3, 2),
            convolution(48, 48, 3, 1),
            convolution(48, 64, 3, 2),
            convolution(64, 64, 3, 1),
            nn.Flatten(),
            nn.Linear(64 * (CROP_PX // 8) ** 2, FEATURE_COUNT),
            nn.ReLU(),
        )
        self.head = nn.Linear(FEATURE_COUNT, CLASS_COUNT + 1)

    def forward(self, ink: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        features = self.body(ink)
        return self.head(features), features


def to_ink(crops: torch.Tensor) -> torch.Tensor:
    """The network's input: 0 for paper and 1 for the page's usual ink."""
    return (crops.unsqueeze(1).float() - PAPER_LEVEL) / (INK_LEVEL - PAPER_LEVEL)


def export(network: CellNetwork, path: Path) -> None:
    # OpenCV 4.6 reads this operator set, but not what the newer exporter writes.
    torch.onnx.export(
        network.eval(),
        (torch.zeros(1, 1, CROP_PX, CROP_PX),),
        str(path),
        input_names=["ink"],
        output_names=["logits", "features"],
        dynamic_axes={name: {0: "cells"} for name in ("ink", "logits", "features")},
        opset_version=11,
        dynamo=False,
    )
