"""Loads an exported model into a network, to train it further."""

from pathlib import Path

import onnx
import torch
from torch import nn

from fitting import Network


def restore_convolution(
    convolution: nn.Module, norm: nn.Module, weights: torch.Tensor, bias: torch.Tensor, ink: torch.Tensor
) -> None:
    """The export folded the two layers into one. They are set to do the same to `ink`."""
    lengths = weights.flatten(1).norm(dim=1).clamp(min=1e-6)
    convolution.weight.copy_(weights / lengths.view(-1, 1, 1, 1))
    filtered = convolution(ink)
    norm.running_mean.copy_(filtered.mean((0, 2, 3)))
    norm.running_var.copy_(filtered.var((0, 2, 3)))
    norm.weight.copy_(lengths * (norm.running_var + norm.eps).sqrt())
    norm.bias.copy_(lengths * norm.running_mean + bias)


@torch.no_grad()
def restore(network: Network, path: Path, ink: torch.Tensor) -> None:
    """`ink` is a sample of the training data. Outputs that the model lacks keep their random start."""
    graph = onnx.load(path).graph
    arrays = {tensor.name: torch.tensor(onnx.numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    stored = [
        [arrays[name] for name in node.input[1:]] for node in graph.node if node.op_type in ("Conv", "Gemm")
    ]
    layers = list(network.eval().body)
    for index, layer in enumerate(layers):
        if isinstance(layer, nn.Conv2d):
            weights, bias = stored.pop(0)
            restore_convolution(layer, layers[index + 1], weights, bias, ink)
        if isinstance(layer, nn.Linear):
            for values, saved in zip(layer.parameters(), stored.pop(0)):
                values.copy_(saved)
        ink = layer(ink)

    saved_outputs = {output.name for output in graph.output}
    kept = torch.tensor(
        [name in saved_outputs for name, width in network.widths.items() for _ in range(width)]
    )
    for values, saved in zip(network.head.parameters(), stored.pop(0)):
        values[kept] = saved
    network.train()
