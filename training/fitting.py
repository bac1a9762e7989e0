"""What the training of every network shares: layers, the optimiser, reports and the export."""

import copy
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import torch
from torch import nn
from torch.nn import functional

# As in core/vision/cells/cell_cutter.hpp.
PAPER_LEVEL = 64
INK_LEVEL = 192
REPORTS = 20  # in a run; each writes a checkpoint
RATE = 4e-3  # the highest

Logits = dict[str, torch.Tensor]  # by output


@dataclass
class Run:
    name: str
    synthetic: list[Path]  # files of records
    held_out: list[Path]
    photos: list[Path]
    views: int
    steps: int
    batch: int
    checkpoint: Path
    device: str


class Network(nn.Module):
    """A body, and one layer for all the outputs, which is faster than one each."""

    def __init__(
        self, body: nn.Module, head: nn.Module, widths: dict[str, int], example: torch.Tensor
    ) -> None:
        super().__init__()
        self.body, self.head, self.widths, self.example = body, head, widths, example

    def logits(self, ink: torch.Tensor) -> Logits:
        # Half the precision trains twice as fast, where the processor has instructions for it.
        is_fast = ink.is_cuda or torch.cpu._is_avx512_bf16_supported()
        with torch.autocast(ink.device.type, torch.bfloat16, enabled=is_fast):
            features = self.body(ink.contiguous(memory_format=torch.channels_last))
        return dict(zip(self.widths, self.head(features.float()).split(list(self.widths.values()), dim=1)))

    def output_names(self) -> list[str]:
        return list(self.widths)

    def forward(self, ink: torch.Tensor) -> tuple[torch.Tensor, ...]:
        outputs = self.head(self.body(ink))
        return (outputs,) if len(self.widths) == 1 else outputs.split(list(self.widths.values()), dim=1)


def convolutions(inputs: int, shapes: list[tuple[int, int]]) -> list[nn.Module]:
    """`shapes` are the channels and the stride of each."""
    layers: list[nn.Module] = []
    for outputs, stride in shapes:
        kernel = 3 if layers else 5
        layers.append(nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False))
        layers += [nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    return layers


def to_ink(crops: torch.Tensor) -> torch.Tensor:
    """The input of the networks that read crops: 0 for paper and 1 for the usual ink."""
    return (crops.unsqueeze(1).float() - PAPER_LEVEL) / (INK_LEVEL - PAPER_LEVEL)


def export(network: Network, path: Path) -> None:
    plain = copy.deepcopy(network).to("cpu", memory_format=torch.contiguous_format).eval()
    names = network.output_names()
    # OpenCV 4.6 reads this operator set, but not what the newer exporter writes.
    torch.onnx.export(
        plain,
        (network.example,),
        str(path),
        input_names=["ink"],
        output_names=names,
        dynamic_axes={name: {0: "pictures"} for name in ("ink", *names)},
        opset_version=11,
        dynamo=False,
    )


class Muon(torch.optim.Optimizer):
    """Steps along the orthogonalised momentum. PyTorch's own uses bfloat16, which is slow on many CPUs."""

    def __init__(self, weights: list[nn.Parameter], rate: float) -> None:
        super().__init__(weights, {"lr": rate})
        for each in weights:
            self.state[each]["momentum"] = torch.zeros_like(each)

    @torch.no_grad()
    def step(self) -> None:
        rate = self.param_groups[0]["lr"]
        for weights in self.param_groups[0]["params"]:
            momentum = self.state[weights]["momentum"].lerp_(weights.grad, 0.05)
            rows = functional.normalize(weights.grad.lerp(momentum, 0.95).flatten(), dim=0).view(
                len(weights), -1
            )
            for _ in range(5):  # Newton-Schulz, which brings every singular value near 1
                square = rows @ rows.T
                rows = 3.4445 * rows + (-4.775 * square + 2.0315 * square @ square) @ rows
            # The step is as large as AdamW's would be.
            weights.mul_(1 - 0.05 * rate).sub_(
                rows.view(weights.shape), alpha=0.2 * rate * max(rows.shape) ** 0.5
            )


def save_whole(state: object, path: Path) -> None:
    """A run that is stopped meanwhile leaves the earlier file."""
    torch.save(state, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)


def fit(network: Network, run: Run, loss_at: Callable[[int], torch.Tensor], report: Callable[[], str]) -> str:
    """Goes on from the run's checkpoint, if it has one, and returns the last report.

    Muon trains the inner layers, since it needs far fewer samples than AdamW, which trains the rest.
    """
    network.to(run.device, memory_format=torch.channels_last)
    inner = [weights for weights in network.body.parameters() if weights.dim() > 1][1:]
    rest = [weights for weights in network.parameters() if all(weights is not other for other in inner)]
    optimisers = [Muon(inner, RATE), torch.optim.AdamW(rest, RATE, weight_decay=0.01)]
    parts = [network, *optimisers]
    done, scores = 0, ""
    if run.checkpoint.exists():
        done, scores, dice, states = torch.load(run.checkpoint)
        torch.set_rng_state(dice)
        for part, state in zip(parts, states):
            part.load_state_dict(state)
    start = time.monotonic()
    for step in range(done + 1, run.steps + 1):
        loss = loss_at(step)
        network.zero_grad()
        loss.backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = RATE * min(step / 100, 1 - (step - 1) / run.steps)
            optimiser.step()
        if step * REPORTS % run.steps < REPORTS:
            network.eval()
            with torch.no_grad():
                scores = report()
            network.train()
            save_whole((step, scores, torch.get_rng_state(), [p.state_dict() for p in parts]), run.checkpoint)
            print(f"{run.name} step {step}, {time.monotonic() - start:.0f} s: {scores}", flush=True)
    return scores
