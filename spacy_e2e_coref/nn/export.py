"""Turn the network's stages into ONNX graphs that hold no weights."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import onnx
import torch
from torch import Tensor, nn
from torch.export import Dim
from transformers import AttentionInterface

from .building import empty_network
from .int8 import int8_modules
from .settings import TransformerSettings
from .words import Trait

_FUSED_ATTENTION = "e2e_coref_onnx"


def export_graphs(settings: TransformerSettings) -> dict[str, bytes]:
    """One graph to a stage. Each names its weights as external tensors, which the runtime supplies."""
    # The fused operator takes no mask, which models with local attention need.
    is_local = "sliding_attention" in settings.encoder.architecture.get("layer_types", ())
    AttentionInterface.register(_FUSED_ATTENTION, _fused_attention)
    network = empty_network(settings, attention="eager" if is_local else _FUSED_ATTENTION)
    for name, module in int8_modules(network, settings).items():
        network.set_submodule(name, module)

    def ints(*shape: int) -> Tensor:
        return torch.zeros(shape, dtype=torch.long)

    # Sizes differ from each other and from the settings, so that the tracer ties none together.
    vectors, spans, rows = torch.zeros(211, network.encoder.width), 307, 101
    span_vectors = torch.zeros(spans, settings.head.span_size)
    examples = {
        "encoder": (ints(1, 13), ints(1, 13)),
        "mentions": (vectors,),
        "spans": (vectors, ints(spans), ints(spans)),
        "antecedents": (span_vectors, torch.zeros(spans), ints(spans, len(Trait)), ints(rows)),
    }
    with _quiet():
        return {name: _export(name, network.get_submodule(name), inputs) for name, inputs in examples.items()}


class _WeightsAsInputs(nn.Module):
    """Hides a stage's own weights from the exporter, which would fold them into the graph."""

    def __init__(self, stage: nn.Module) -> None:
        super().__init__()
        self.call = lambda weights, inputs: torch.func.functional_call(stage, weights, inputs)

    def forward(self, inputs: tuple[Tensor, ...], weights: dict[str, Tensor]) -> Any:
        return self.call(weights, inputs)


def _export(name: str, stage: nn.Module, inputs: tuple[Tensor, ...]) -> bytes:
    weights = dict(stage.state_dict())
    varying = {1 if name == "encoder" else 0: Dim.DYNAMIC}
    program = torch.onnx.export(
        _WeightsAsInputs(stage).eval(),
        (inputs,),
        kwargs={"weights": weights},
        input_names=[f"input{i}" for i in range(len(inputs))] + [f"{name}.{key}" for key in weights],
        dynamic_shapes=((varying,) * len(inputs), dict.fromkeys(weights)),
        opset_version=20,
        verbose=False,
    )
    assert program is not None
    model = program.model_proto
    graph = model.graph
    used = {value for node in graph.node for value in node.input}
    for value in graph.input[len(inputs) :]:
        if value.name in used:
            kind = value.type.tensor_type
            tensor = graph.initializer.add(name=value.name, data_type=kind.elem_type)
            tensor.dims.extend(dimension.dim_value for dimension in kind.shape.dim)
            tensor.data_location = onnx.TensorProto.EXTERNAL
            tensor.external_data.add(key="location", value="weights.safetensors")
    del graph.input[len(inputs) :]
    # The exporter's notes hold stack traces, with paths of the machine that ran it.
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer):
        del part.metadata_props[:]
    return model.SerializeToString()


def _fused_attention(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: None,
    scaling: float | None = None,
    **_options: Any,
) -> tuple[Tensor, None]:
    """Inputs are [1, heads, length, size], and the output is [1, length, heads, size]."""
    _, heads, length, size = query.shape
    merged = [part.transpose(1, 2).flatten(2) for part in (query, key, value)]
    attended = torch.onnx.ops.symbolic(
        "com.microsoft::MultiHeadAttention",
        merged,
        {"num_heads": heads, "scale": scaling or size**-0.5},
        dtype=query.dtype,
        shape=merged[0].shape,
        version=1,
    )
    return attended.view(1, length, heads, size), None


@contextmanager
def _quiet() -> Iterator[None]:
    """The exporter warns about its own internals, which a user can do nothing about."""
    disabled = logging.root.manager.disable
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(disabled)
