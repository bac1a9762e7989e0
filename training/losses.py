"""What the cell readers are trained to get right. Nothing here makes the processor wait for a GPU."""

import torch
from torch.nn import functional

import cells
from cells import BLANK, CLASS_COUNT, GRID_SIZE, KIND, NOTES, SYMBOL_COUNT, Cells
from fitting import Logits, Network, to_ink


def augment(ink: torch.Tensor) -> torch.Tensor:
    """Cheap variety on top of the exporter's: a small affine warp and a change of contrast."""
    count, device = len(ink), ink.device
    warp = torch.eye(2, 3, device=device) + 0.03 * torch.randn(count, 2, 3, device=device)
    grid = functional.affine_grid(warp, list(ink.shape), align_corners=False)
    warped = functional.grid_sample(ink, grid, padding_mode="border", align_corners=False)
    return warped * torch.exp(0.12 * torch.randn(count, 1, 1, 1, device=device))


def class_logits(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """Letters and two-digit numbers are ruled out in the grids that have none, as the program does."""
    kinds = torch.arange(CLASS_COUNT, device=logits.device)
    beyond_nine = (kinds != BLANK) & ((kinds - 1) % SYMBOL_COUNT >= GRID_SIZE)
    return logits.masked_fill(beyond_nine & (labels[:, cells.IN_LARGE_GRID, None] == 0), -1e4)


def has_symbol(labels: torch.Tensor) -> torch.Tensor:
    return (labels[:, KIND] != BLANK) & (labels[:, KIND] < NOTES)


def has_orientation(labels: torch.Tensor, has_sums: bool) -> torch.Tensor:
    """Sums are too small for the quick reader to tell which way up they are."""
    return has_symbol(labels) | (labels[:, cells.SUM] > 0) if has_sums else has_symbol(labels)


def mean_where(values: torch.Tensor, counted: torch.Tensor) -> torch.Tensor:
    return (values * counted).sum() / counted.sum().clamp(min=1)


def cage_loss(logits: Logits, labels: torch.Tensor) -> torch.Tensor:
    sums = functional.cross_entropy(logits["sum"], labels[:, cells.SUM].long(), reduction="none")
    outlines = functional.binary_cross_entropy_with_logits(
        logits["outline"], labels[:, cells.OUTLINED].float()
    )
    return 0.4 * mean_where(sums, labels[:, cells.IN_KILLER] > 0) + outlines


def batch_loss(network: Network, batch: Cells, to_turn: Cells) -> torch.Tensor:
    """`to_turn` are shown in the wrong orientations."""
    turned = [cells.turn(group, i + 1) for i, group in enumerate(to_turn.crops.chunk(cells.ORIENTATIONS - 1))]
    logits = network.logits(augment(to_ink(torch.cat([batch.crops, *turned]))))
    has_sums = "sum" in logits
    labels = batch.labels
    upright = {head: values[: len(labels)] for head, values in logits.items()}
    wrong = {head: values[len(labels) :] for head, values in logits.items()}

    chances = functional.log_softmax(class_logits(upright["content"], labels), dim=1)
    blank_or_notes = torch.logaddexp(chances[:, BLANK], chances[:, NOTES]).unsqueeze(1)
    loss = functional.nll_loss(torch.cat([chances, blank_or_notes], dim=1), labels[:, KIND].long())
    # Both sides weigh the same, so that the logit is a likelihood ratio that can be summed over cells.
    loss += 0.15 * mean_where(
        functional.softplus(-upright["upright"][:, 0]), has_orientation(labels, has_sums)
    )
    loss += 0.15 * mean_where(
        functional.softplus(wrong["upright"][:, 0]), has_orientation(to_turn.labels, has_sums)
    )
    # Cages have to be noticed before the page is turned upright.
    caged = to_turn.labels[:, cells.MARKS.start].float()
    loss += 0.05 * functional.binary_cross_entropy_with_logits(wrong["marks"][:, 0], caged)
    # A cell with nothing to turn has no say.
    is_bare = (labels[:, KIND] == BLANK) & (labels[:, cells.SUM] == 0)
    loss += 0.01 * mean_where(upright["upright"][:, 0].abs(), is_bare)
    loss += functional.binary_cross_entropy_with_logits(
        upright["hidden"][:, 0], labels[:, cells.HIDDEN] / 255
    )
    marks = labels[:, cells.MARKS].float()
    loss += 0.5 * functional.binary_cross_entropy_with_logits(upright["marks"], marks)
    return loss + cage_loss(upright, labels) if has_sums else loss
