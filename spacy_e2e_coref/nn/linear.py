"""The encoder's linear layers, ready for adapters and for quantisation."""

import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

ADAPTER_GAIN = 2.0
RANGE_MOMENTUM = 0.02


class EncoderLinear(nn.Module):
    """A linear layer that tracks how large each input gets, with an optional adapter (Hu et al. 2021)."""

    input_range: Tensor  # [inputs]

    def __init__(self, linear: nn.Linear, adapter_rank: int) -> None:
        super().__init__()
        self.weight, self.bias = linear.weight, linear.bias
        self.register_buffer("input_range", torch.ones(linear.in_features))
        self.adapter_rank = adapter_rank
        self._cast: Tensor | None = None
        if adapter_rank:
            bound = 1 / math.sqrt(linear.in_features)
            self.down = nn.Parameter(torch.empty(adapter_rank, linear.in_features).uniform_(-bound, bound))
            self.up = nn.Parameter(torch.zeros(linear.out_features, adapter_rank))

    def forward(self, inputs: Tensor) -> Tensor:
        rows = inputs.flatten(0, -2)  # [pieces, inputs]
        if self.training:
            largest = torch.maximum(rows.detach().amax(0), -rows.detach().amin(0))
            self.input_range.lerp_(largest.float(), RANGE_MOMENTUM)
        outputs = nn.functional.linear(rows, self._working_weight(), self.bias)
        if self.adapter_rank:
            outputs = torch.addmm(outputs, rows @ self.down.T, self.up.T, alpha=ADAPTER_GAIN)
        return outputs.unflatten(0, inputs.shape[:-1])

    def _working_weight(self) -> Tensor:
        """Autocast would convert a frozen weight anew on every call, which takes as long as the products."""
        device = self.weight.device
        if self.weight.requires_grad or not torch.is_autocast_enabled(device.type):
            return self.weight
        if self._cast is None or self._cast.device != device:
            self._cast = self.weight.to(torch.get_autocast_dtype(device.type))
        return self._cast

    def _load_from_state_dict(self, *arguments: Any, **options: Any) -> None:
        self._cast = None
        super()._load_from_state_dict(*arguments, **options)

    def merged_weight(self) -> Tensor:
        return self.weight + ADAPTER_GAIN * self.up @ self.down if self.adapter_rank else self.weight


def replace_modules(root: nn.Module, kind: type[nn.Module], build: Callable[[Any], nn.Module]) -> None:
    for name, module in list(root.named_modules()):
        if type(module) is kind:
            root.set_submodule(name, build(module))
