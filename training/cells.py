"""The records that lens-export-cells writes. They mirror cell_records.hpp and read/cell_classes.hpp."""

from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import numpy as np
import torch

CROP_PX = {"quick": 32, "close": 64}
GRID_SIZE = 9
SYMBOL_COUNT = 24
BLANK = 0
NOTES = 2 * SYMBOL_COUNT + 1
CLASS_COUNT = NOTES + 1
MARK_COUNT = 4
SIDE_COUNT = 4
SUM_COUNT = 46
ORIENTATIONS = 8

# The columns of the labels. KIND is a class, or CLASS_COUNT for "blank or notes".
KIND, IN_LARGE_GRID, IN_KILLER, SUM, HIDDEN = range(5)
MARKS = slice(5, 5 + MARK_COUNT)
OUTLINED = slice(MARKS.stop, MARKS.stop + SIDE_COUNT)
LABEL_BYTES = OUTLINED.stop


@dataclass
class Cells:
    crops: torch.Tensor  # uint8, [count, side, side]
    labels: torch.Tensor  # uint8, [count, LABEL_BYTES]

    def take(self, chosen: torch.Tensor) -> "Cells":
        return Cells(self.crops[chosen], self.labels[chosen])

    def sample(self, count: int, among: torch.Tensor | None = None) -> "Cells":
        """`among` holds the indices to draw from."""
        drawn = torch.randint(
            len(self.labels if among is None else among), (count,), device=self.labels.device
        )
        return self.take(drawn if among is None else among[drawn])


def join(parts: list[Cells]) -> Cells:
    return Cells(torch.cat([part.crops for part in parts]), torch.cat([part.labels for part in parts]))


def load(paths: list[Path], sight: str, device: str) -> Cells:
    quick, close = (side**2 for side in CROP_PX.values())
    first, side = LABEL_BYTES + (quick if sight == "close" else 0), CROP_PX[sight]
    parts = []
    for path in paths:
        records = np.memmap(path, np.uint8, "c").reshape(-1, LABEL_BYTES + quick + close)
        crops = torch.from_numpy(records[:, first : first + side**2]).to(device).unflatten(1, (side, side))
        parts.append(Cells(crops, torch.from_numpy(records[:, :LABEL_BYTES]).to(device)))
    return join(parts)


def turn(squares: torch.Tensor, orientation: int, axes: tuple[int, int] = (-2, -1)) -> torch.Tensor:
    """One of the eight turns and mirrorings of the two axes; 0 changes nothing."""
    return torch.rot90(squares.transpose(*axes) if orientation >= 4 else squares, orientation % 4, axes)


def turned_photo(crops: torch.Tensor, orientation: int) -> torch.Tensor:
    """From [views, rows, columns, side, side] to [views, cells, side, side]."""
    return turn(turn(crops, orientation), orientation, (1, 2)).flatten(1, 2)


def by_photo(cells: Cells, views: int) -> list[tuple[torch.Tensor, torch.Tensor]]:
    crops = cells.crops.unflatten(0, (-1, views, GRID_SIZE, GRID_SIZE))
    return list(zip(crops, cells.labels.unflatten(0, (-1, views, GRID_SIZE**2))))


def turns_of_photos(cells: Cells, views: int, classify: Callable[[Cells], torch.Tensor]) -> list[int | None]:
    """The orientation in which each photo's crops match its labels, if they do in any."""
    turns: list[int | None] = []
    for crops, labels in by_photo(cells, views):
        printed = (labels[0, :, KIND] >= 1) & (labels[0, :, KIND] <= GRID_SIZE)
        givens = [Cells(turned_photo(crops[:1], i)[0], labels[0]).take(printed) for i in range(ORIENTATIONS)]
        agreement = [float((classify(g) == g.labels[:, KIND]).float().mean()) for g in givens]
        turns.append(agreement.index(max(agreement)) if max(agreement) >= 0.7 else None)
    print(f"{len(turns) - turns.count(None)} of {len(turns)} photos match their labels", flush=True)
    return turns


def turned_photos(cells: Cells, views: int, turns: list[int | None]) -> Cells:
    return join(
        [
            Cells(turned_photo(crops, orientation).flatten(0, 1), labels.flatten(0, 1))
            for (crops, labels), orientation in zip(by_photo(cells, views), turns)
            if orientation is not None
        ]
    )
