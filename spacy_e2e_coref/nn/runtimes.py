"""Two ways to run the network's stages on NumPy arrays."""

import os
from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np
import torch

from .checkpoint import parsing
from .int8 import Tensors
from .windows import Window
from .words import Floats

# Otherwise ONNX Runtime stores a device id when it is imported, and reports each session to its maker.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


class Stages(Protocol):
    def run(self, stage: str, *inputs: np.ndarray) -> list[Any]:
        """Call the stage "mentions", "spans" or "antecedents"."""


class Runtime(Stages, Protocol):
    def workers(self) -> int:
        """How many threads should call this runtime at once."""

    def encode(self, windows: Sequence[Window]) -> Floats:
        """Vectors of the windows' own words: [words, size]."""


class OnnxRuntime:
    """int8 on a CPU.

    Each call uses one thread, and callers bring their own: that scales better on matrices this
    small, and leaves no thread pool behind to deadlock a forked process.
    """

    def __init__(self, graphs: dict[str, bytes], tensors: Tensors) -> None:
        import onnxruntime

        if os.environ.get("ORT_DISABLE_TELEMETRY") == "1":  # in case the program imported it before us
            onnxruntime.disable_telemetry_events()
        self._sessions = {}
        for stage, graph in graphs.items():
            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads = options.inter_op_num_threads = 1
            options.log_severity_level = 3
            options.enable_mem_pattern = False  # it would keep a plan for every input length
            # A graph names only the tensors that it uses, and no others may be offered.
            names = [name for name in tensors if name.startswith(stage) and name.encode() in graph]
            values = [onnxruntime.OrtValue.ortvalue_from_numpy(tensors[name]) for name in names]
            options.add_external_initializers(names, values)
            # The fused kernel for a sum and a layer norm is five times slower than the two apart.
            with parsing(f"{stage}.onnx", "The loaded model"):
                self._sessions[stage] = onnxruntime.InferenceSession(
                    graph, options, providers=["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
                )

    def workers(self) -> int:
        return torch.get_num_threads()

    def encode(self, windows: Sequence[Window]) -> Floats:
        # One window a call: activations share a scale, so a batch would make its texts depend on each other.
        return np.concatenate([self._encode(window) for window in windows])

    def _encode(self, window: Window) -> Floats:
        states = self.run("encoder", window.pieces[None], window.shapes[None])[0][0]  # [pieces, size]
        firsts = window.word_offsets[:-1]
        vectors, counts = states[firsts], window.word_offsets[1:] - firsts
        if len(split := np.flatnonzero(counts > 1)):  # most words are one piece
            steps = np.arange(counts.max())
            weights = ((steps < counts[split, None]) / counts[split, None]).astype(np.float32)  # [split words, steps]
            pieces = states[np.minimum(firsts[split, None] + steps, len(states) - 1)]
            vectors[split] = np.einsum("wp,wps->ws", weights, pieces)
        return vectors

    def run(self, stage: str, *inputs: np.ndarray) -> list[Any]:
        return self._sessions[stage].run(None, {f"input{i}": array for i, array in enumerate(inputs)})


class TorchRuntime:
    """Floats on whichever device holds the network."""

    def __init__(self, network: Any) -> None:
        self._network = network

    def workers(self) -> int:
        return 1

    @torch.inference_mode()
    def encode(self, windows: Sequence[Window]) -> Floats:
        return torch.cat(self._network.encoder.encode_words(windows)).cpu().numpy()

    @torch.inference_mode()
    def run(self, stage: str, *inputs: np.ndarray) -> list[Any]:
        device = next(self._network.parameters()).device
        outputs = getattr(self._network, stage)(*(torch.as_tensor(array, device=device) for array in inputs))
        return [output.cpu().numpy() for output in outputs]
