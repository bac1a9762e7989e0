"""The records that lens-export-cells writes. The classes mirror core/reading/cell_classes.hpp."""

from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import numpy as np
import torch

CROP_PX = 32
GRID_SIZE = 9
BLANK = 0
NOTES = 19
CLASS_COUNT = 20
BLANK_OR_NOTES = 20  # a label only: the photo sets do not mark pencil notes
ORIENTATIONS = 8


@dataclass
class Cells:
    crops: torch.Tensor  # uint8, [count, CROP_PX, CROP_PX]
    labels: torch.Tensor  # int64, [count]

    def sample(self, count: int) -> "Cells":
        chosen = torch.randint(len(self.labels), (count,))
        return Cells(self.crops[chosen], self.labels[chosen])


def join(parts: list[Cells]) -> Cells:
    return Cells(torch.cat([part.crops for part in parts]), torch.cat([part.labels for part in parts]))


def load(path: Path) -> Cells:
    records = torch.from_numpy(np.fromfile(path, np.uint8).reshape(-1, 1 + CROP_PX**2))
    return Cells(records[:, 1:].unflatten(1, (CROP_PX, CROP_PX)), records[:, 0].long())


def turn(squares: torch.Tensor, orientation: int, axes: tuple[int, int] = (-2, -1)) -> torch.Tensor:
    """One of the eight turns and mirrorings of the two axes; 0 changes nothing."""
    return torch.rot90(squares.transpose(*axes) if orientation >= 4 else squares, orientation % 4, axes)


def align_photos(cells: Cells, views: int, classify: Callable[[torch.Tensor], torch.Tensor]) -> Cells:
    """Turn each photo's crops to match its labels, and drop the photos that match in no orientation."""
    photos = cells.crops.reshape(-1, views, GRID_SIZE, GRID_SIZE, CROP_PX, CROP_PX)
    aligned = []
    for crops, labels in zip(photos, cells.labels.reshape(-1, views, GRID_SIZE**2)):
        printed = (labels[0] >= 1) & (labels[0] <= GRID_SIZE)
        turned = [turn(turn(crops, index), index, (1, 2)).flatten(1, 2) for index in range(ORIENTATIONS)]
        agreement = [float((classify(t[0][printed]) == labels[0][printed]).float().mean()) for t in turned]
        if max(agreement) >= 0.7:
            aligned.append(Cells(turned[agreement.index(max(agreement))].flatten(0, 1), labels.flatten()))
    print(f"{len(aligned)} of {len(photos)} photos match their labels", flush=True)
    return join(aligned)
