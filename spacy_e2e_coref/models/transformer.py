"""The span ranker with a transformer of its own: int8 to predict and to save, and floats to train."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Self

import safetensors.numpy
import torch
from tokenizers import Tokenizer
from torch import Tensor

from ..language import Lexicon
from ..nn.checkpoint import WEIGHTS_FILE, Checkpoint, ModelError, settings_file
from ..nn.inference import Search, encode_blocks
from ..nn.int8 import Tensors, quantize, widen
from ..nn.losses import text_loss
from ..nn.runtimes import OnnxRuntime, Runtime, TorchRuntime
from ..nn.settings import TransformerSettings
from ..nn.span_ranker import TransformerSpanRanker
from ..nn.windows import cut_window, window_bounds
from ..nn.words import Floats
from .adapters import BASE_FILE, merge_with_base
from .features import Reading, WordReader
from .span_system import SpanSystem
from .system import UNTRAINED, Batch, System

TOKENIZER_FILE = "tokenizer.json"
STAGES = ("encoder", "mentions", "spans", "antecedents")


class TransformerSystem(SpanSystem[TransformerSettings]):
    name, settings_class = "transformer", TransformerSettings
    reads_plain_text, side_tasks = True, ("types", "word_classes")

    def __init__(self, settings: TransformerSettings) -> None:
        super().__init__(settings)
        self._tokenizer: Tokenizer | None = None
        self._tensors: Tensors | None = None  # None too while they lag behind the float network
        self._graphs: dict[str, bytes] | None = None
        self._runtime: Runtime | None = None
        self._lock = threading.RLock()

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_runtime": None, "_lock": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=threading.RLock())

    @property
    def search(self) -> Search:
        return Search.of(self.settings.head)

    @property
    def is_empty(self) -> bool:
        return self._tokenizer is None

    def initialize(self, samples: Sequence[Reading]) -> None:
        from ..nn.building import new_network

        network, self.settings, self._tokenizer = new_network(self.settings, [sample.doc.text for sample in samples])
        self._network, self._reader = network.to(self.device), None

    def new_reader(self, lexicon: Lexicon) -> WordReader:
        return WordReader(lexicon, self._tokenizer)

    def new_network(self) -> TransformerSpanRanker:
        from ..nn.building import empty_network

        return empty_network(self.settings)

    def network(self, *, for_training: bool = True) -> TransformerSpanRanker:
        with self._lock:
            if self._network is None and self._tensors is not None:
                network = self.new_network()
                widen(self._tensors, network, self.settings, dither=for_training)
                self._network = network.to(self.device)
            return super().network()

    def tensors(self) -> Tensors:
        with self._lock:
            if self._tensors is None:
                self._tensors = quantize(self.network(), self.settings)
            return self._tensors

    def graphs(self) -> dict[str, bytes]:
        with self._lock:
            if self._graphs is None:
                from ..nn.export import export_graphs

                self._graphs = export_graphs(self.settings)
            return self._graphs

    def stages(self) -> Runtime:
        with self._lock:
            if self._runtime is None and self.device.type == "cpu":
                self._runtime = OnnxRuntime(self.graphs(), self.tensors())
            return self._runtime or self.use_floats()

    def use_floats(self) -> Runtime:
        """Predict with torch until the weights next change, as a GPU does."""
        self._runtime = TorchRuntime(self.network(for_training=False))
        return self._runtime

    def prepare(self) -> None:
        super().prepare()
        self.stages()

    def workers(self) -> int:
        return self.stages().workers()

    def word_vectors(self, reading: Reading) -> Iterator[Floats]:
        return encode_blocks(self.stages(), self.settings.encoder, reading.words)

    def loss(self, batch: Batch) -> Tensor:
        network, encoder, device = self.network(), self.settings.encoder, self.device.type
        windows = [
            [cut_window(reading.words, *bounds, encoder.context) for bounds in window_bounds(reading.words, encoder)]
            for reading, _ in batch
        ]
        is_half = _has_fast_bfloat16(device)
        if is_half and device == "cpu":  # where torch's fused attention is slow to differentiate
            network.encoder.transformer.set_attn_implementation("eager")
        # The head stays in float32: its running sums need the precision, its shapes never repeat,
        # and a CPU compiles a bf16 kernel for each new shape.
        with torch.autocast(device, torch.bfloat16, enabled=is_half):
            flat = [window for own in windows for window in own]
            encoded = iter(network.encoder.encode_words(flat, round_up_within=encoder.window if is_half else 0))
        losses = [
            text_loss(network, self.search, torch.cat([next(encoded) for _ in own]), reading.words, targets)
            for own, (reading, targets) in zip(windows, batch, strict=True)
        ]
        return torch.stack(losses).sum()

    def learn_rate_factor(self, parameter: str) -> float:
        return self.settings.encoder.learn_rate_factor if parameter.startswith("encoder.transformer.") else 1.0

    def weights_changed(self) -> None:
        super().weights_changed()
        self._tensors = self._runtime = None

    def to_device(self, device: torch.device) -> None:
        super().to_device(device)
        self._runtime = None

    def to_files(self) -> dict[str, bytes]:
        if self._tokenizer is None:
            raise ModelError(UNTRAINED)
        return settings_file(self.name, self.settings) | {
            TOKENIZER_FILE: self._tokenizer.to_str().encode(),
            WEIGHTS_FILE: safetensors.numpy.save(self.tensors()),
            **{f"{stage}.onnx": graph for stage, graph in self.graphs().items()},
        }

    @classmethod
    def load(cls, checkpoint: Checkpoint) -> Self:
        system = cls(checkpoint.settings(TransformerSettings))
        with checkpoint.open(TOKENIZER_FILE) as content:
            system._tokenizer = Tokenizer.from_buffer(content)
        with checkpoint.open(WEIGHTS_FILE) as content:
            system._tensors = safetensors.numpy.load(content)
        system._graphs = {}
        for stage in STAGES:
            with checkpoint.open(f"{stage}.onnx") as content:
                system._graphs[stage] = content
        if BASE_FILE in checkpoint.files:
            system._tensors = merge_with_base(system._tensors, system.settings, checkpoint)
        return system


def change_encoder(system: System[Any], changes: dict[str, Any]) -> None:
    if not isinstance(system, TransformerSystem):
        raise ModelError(f"A {system.name} model has no encoder settings to change.")
    system.change_settings(encoder=replace(system.settings.encoder, **changes))
    system.settings.encoder.check_window()


@cache
def _has_fast_bfloat16(device: str) -> bool:
    """Without native instructions, bf16 is several times slower than fp32."""
    if device == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device == "cpu" and torch.cpu._is_avx512_bf16_supported()
