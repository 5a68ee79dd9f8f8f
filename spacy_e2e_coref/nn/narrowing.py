"""Make a pretrained encoder cheaper by dropping feed-forward units."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

RIDGE = 1e-3


@torch.no_grad()
def narrow_feedforward(transformer: Any, units: int, samples: Sequence[Tensor]) -> None:
    """Keep the units that carry the most signal on `samples` (each [1, pieces]), layer by layer.

    The block's output layer is refitted by least squares, so kept units stand in for dropped ones.
    """
    layers = getattr(getattr(transformer, "encoder", None), "layer", [])
    if not layers or not hasattr(layers[0], "intermediate"):
        raise ValueError("`feedforward` needs an encoder built like BERT or RoBERTa. Set it to null for this one.")
    for layer in layers:
        inner, outer = layer.intermediate.dense, layer.output.dense
        activations = _inputs_of(outer, transformer, samples)  # [pieces, old units]
        mean = activations.mean(0)
        covariance = torch.cov(activations.T).double()
        kept = _choose_units(covariance, outer.weight.double(), units)
        ridge = RIDGE * covariance.diagonal().mean() * torch.eye(units)
        mixing = torch.linalg.solve(covariance[kept][:, kept] + ridge, covariance[kept]).float()  # [units, old units]
        weight = outer.weight @ mixing.T
        layer.intermediate.dense = _linear(inner.weight[kept], inner.bias[kept])
        layer.output.dense = _linear(weight, outer(mean) - weight @ mean[kept])
    transformer.config.intermediate_size = units


def _inputs_of(module: nn.Module, transformer: Any, samples: Sequence[Tensor]) -> Tensor:
    seen: list[Tensor] = []
    with module.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0][0])):
        for sample in samples:
            transformer(sample)
    return torch.cat(seen)


def _choose_units(covariance: Tensor, weight: Tensor, units: int) -> Tensor:
    """Forward selection: take the unit that explains most of the output that is still unexplained."""
    with_output = weight @ covariance  # [outputs, old units]
    variance, floor = covariance.diagonal().clone(), RIDGE * covariance.diagonal().mean()
    factors = covariance.new_zeros(units, len(covariance))  # rows of a pivoted Cholesky factor
    kept: list[int] = []
    for step in range(units):
        gain = with_output.square().sum(0) / (variance + floor)
        gain[kept] = -1
        kept.append(unit := int(gain.argmax()))
        deviation = (variance[unit] + floor).sqrt()
        factors[step] = (covariance[unit] - factors[:step, unit] @ factors[:step]) / deviation
        with_output -= torch.outer(with_output[:, unit] / deviation, factors[step])
        variance -= factors[step].square()
    return torch.tensor(sorted(kept))


def _linear(weight: Tensor, bias: Tensor) -> nn.Linear:
    linear = nn.Linear(weight.shape[1], weight.shape[0], device="meta")
    linear.weight, linear.bias = nn.Parameter(weight), nn.Parameter(bias)
    return linear
