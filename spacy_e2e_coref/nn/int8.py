"""The encoder's weights as 8-bit integers, and back."""

import numpy as np
import torch
from torch import Tensor, nn

from .linear import EncoderLinear
from .settings import TransformerSettings
from .span_ranker import TransformerSpanRanker

Tensors = dict[str, np.ndarray]

# AVX2 adds two u8 x s8 products in 16 bits, which overflows unless weights keep to 7 bits.
LARGEST_WEIGHT = 63
LARGEST_EMBEDDING = 127
_TINY = 1e-8


class Int8Linear(nn.Module):
    """Exists to be stored and exported. ONNX Runtime quantises its input anew for each window."""

    levels: Tensor  # [inputs, outputs]
    scales: Tensor  # [outputs]
    input_scales: Tensor | None  # [inputs]
    bias: Tensor

    def __init__(self, linear: EncoderLinear, smoothing: float) -> None:
        super().__init__()
        moved = linear.input_range.clamp(min=0.1) ** smoothing
        levels, scales = _round_rows(linear.merged_weight() * moved, LARGEST_WEIGHT)
        self.register_buffer("levels", levels.T.contiguous())
        self.register_buffer("scales", scales.squeeze(1))
        self.register_buffer("input_scales", 1 / moved if smoothing else None)
        self.register_buffer("bias", torch.zeros_like(self.scales) if linear.bias is None else linear.bias.detach())

    def forward(self, inputs: Tensor) -> Tensor:
        inputs = inputs if self.input_scales is None else inputs * self.input_scales
        return torch.onnx.ops.symbolic(
            "com.microsoft::DynamicQuantizeMatMul",
            (inputs, self.levels, self.scales, None, self.bias),
            dtype=inputs.dtype,
            shape=(*inputs.shape[:-1], self.levels.shape[1]),
            version=1,
        )


class Int8Embedding(nn.Module):
    levels: Tensor  # [vocabulary, size]
    scales: Tensor  # [vocabulary, 1]

    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        levels, scales = _round_rows(embedding.weight, LARGEST_EMBEDDING)
        self.register_buffer("levels", levels)
        self.register_buffer("scales", scales)

    def forward(self, pieces: Tensor) -> Tensor:
        return nn.functional.embedding(pieces, self.levels).float() * nn.functional.embedding(pieces, self.scales)


def int8_modules(network: TransformerSpanRanker, settings: TransformerSettings) -> dict[str, nn.Module]:
    """Stand-ins for the large modules, by name."""
    embedding = network.encoder.transformer.get_input_embeddings()
    return {
        name: Int8Linear(module, settings.encoder.smoothing)
        if isinstance(module, EncoderLinear)
        else Int8Embedding(embedding)
        for name, module in network.named_modules()
        if isinstance(module, EncoderLinear) or module is embedding
    }


@torch.no_grad()
def quantize(network: TransformerSpanRanker, settings: TransformerSettings) -> Tensors:
    """All of a network's tensors, with any adapters merged in."""
    modules = int8_modules(network, settings)
    state = {key: value for key, value in network.state_dict().items() if key.rpartition(".")[0] not in modules}
    for name, module in modules.items():
        state |= module.state_dict(prefix=f"{name}.")
    return {key: value.cpu().numpy().copy() for key, value in state.items()}


@torch.no_grad()
def widen(tensors: Tensors, network: TransformerSpanRanker, settings: TransformerSettings, *, dither: bool) -> None:
    """Load quantised tensors into a float network.

    Training wants `dither`, which spreads weights over their rounding intervals: from the middle
    of one, any update smaller than half a step would be rounded away again on saving.
    """
    stored = {key: torch.tensor(value) for key, value in tensors.items()}
    state = network.state_dict()
    state |= {key: value for key, value in stored.items() if key in state}
    noise = torch.Generator().manual_seed(0)
    for name in (key.removesuffix(".levels") for key in sorted(stored) if key.endswith(".levels")):
        levels, scales = stored[f"{name}.levels"].float(), stored[f"{name}.scales"]
        if not isinstance(network.get_submodule(name), EncoderLinear):
            state[f"{name}.weight"] = levels * scales
            continue
        if dither:
            levels += torch.rand(levels.shape, generator=noise) - 0.5
        state[f"{name}.weight"] = (levels * scales).T * stored.get(f"{name}.input_scales", 1)
        if smoothing := settings.encoder.smoothing:
            state[f"{name}.input_range"] = stored[f"{name}.input_scales"] ** (-1 / smoothing)
    network.load_state_dict(state)


def _round_rows(matrix: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    scales = (matrix.detach().abs().amax(1, keepdim=True) / largest).clamp(min=_TINY)
    return (matrix.detach() / scales).round().to(torch.int8), scales
