"""Holds a span ranker's weights for Thinc: as int8 to predict and to save, and as floats to train."""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import srsly
import torch
from thinc.api import Optimizer, PyTorchShim, get_torch_default_device
from tokenizers import Tokenizer

from ..language import lexicon_for
from ..nn.checkpoint import Checkpoint, ModelError
from ..nn.int8 import quantize, widen
from ..nn.losses import Targets, batch_loss
from ..nn.runtimes import OnnxRuntime, Runtime, TorchRuntime
from ..nn.settings import Settings
from ..nn.span_ranker import SpanRanker
from ..nn.words import Words
from .features import WordReader
from .sources import load_source

UNTRAINED = (
    "This e2e_coref model is untrained. Train it with `spacy train`, "
    'or use the bundled English weights: nlp.add_pipe("e2e_coref") with no model config.'
)


class SpanRankerShim(PyTorchShim):
    """Starts from saved weights (`source`), which load on first use, or from `settings` for new ones."""

    def __init__(
        self,
        *,
        source: str | None = None,
        settings: Settings | None = None,
        encoder_changes: dict[str, Any] | None = None,
    ) -> None:
        super().__init__(None)
        self._source, self._settings = source, settings
        self._encoder_changes = encoder_changes or {}
        self._target_device = get_torch_default_device()
        self._tokenizer: Tokenizer | None = None
        self._checkpoint: Checkpoint | None = None  # None too while it lags behind the float network
        self._graphs: dict[str, bytes] | None = None
        self._runtime: Runtime | None = None
        self._reader: WordReader | None = None
        self._lock = threading.RLock()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_runtime": None, "_reader": None, "_lock": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=threading.RLock())

    @property
    def is_empty(self) -> bool:
        return self._source is None and self._tokenizer is None

    @property
    def settings(self) -> Settings:
        self._load()
        assert self._settings is not None
        return self._settings

    @property
    def tokenizer(self) -> Tokenizer:
        self._load()
        assert self._tokenizer is not None
        return self._tokenizer

    def _load(self) -> None:
        with self._lock:
            if self._tokenizer is None:
                if self._source is None:
                    raise ModelError(UNTRAINED)
                self._adopt(load_source(self._source))
                self.change_settings(encoder=replace(self.settings.encoder, **self._encoder_changes))

    def _adopt(self, checkpoint: Checkpoint) -> None:
        self._checkpoint, self._graphs = checkpoint, checkpoint.graphs
        self._settings, self._tokenizer = checkpoint.settings, checkpoint.tokenizer
        self._model = self._optimizer = self._runtime = self._reader = None

    def initialize(self, sample_texts: Sequence[str]) -> None:
        from ..nn.building import new_network

        assert self._settings is not None
        network, self._settings, self._tokenizer = new_network(self._settings, sample_texts)
        self._model = network.to(self._target_device)

    def change_settings(self, **changes: Any) -> None:
        self._settings = replace(self.settings, **changes)
        if self._checkpoint:
            self._checkpoint = replace(self._checkpoint, settings=self._settings)

    def reader(self) -> WordReader:
        lexicon = lexicon_for(self.settings.language)
        if self._reader is None or self._reader.lexicon is not lexicon:
            self._reader = WordReader(self.tokenizer, lexicon)
        return self._reader

    def network(self, *, for_training: bool = True) -> SpanRanker:
        with self._lock:
            self._load()
            if self._model is None:
                from ..nn.building import empty_network

                network = empty_network(self.settings)
                widen(self.checkpoint().tensors, network, self.settings, dither=for_training)
                self._model = network.to(self._target_device)
            return self._model

    def checkpoint(self) -> Checkpoint:
        with self._lock:
            self._load()
            if self._checkpoint is None:
                from ..nn.export import export_graphs

                self._graphs = self._graphs or export_graphs(self.settings)
                self._checkpoint = Checkpoint(
                    self.settings, self.tokenizer, quantize(self._model, self.settings), self._graphs
                )
            return self._checkpoint

    def runtime(self) -> Runtime:
        with self._lock:
            if not self.settings.trained:
                raise ModelError(UNTRAINED)
            if self._runtime is None and self._target_device.type == "cpu":
                self._runtime = OnnxRuntime(self.checkpoint().graphs, self.checkpoint().tensors)
            elif self._runtime is None:
                self.use_floats()
            assert self._runtime is not None
            return self._runtime

    def use_floats(self) -> None:
        """Predict with torch until the weights next change, as a GPU does."""
        self._runtime = TorchRuntime(self.network(for_training=False))

    def weights_changed(self) -> None:
        self._checkpoint = self._runtime = None
        self.change_settings(trained=True)

    def begin_update(  # type: ignore[override]
        self, batch: Sequence[tuple[Words, Targets]], dropout: float = 0.0
    ) -> tuple[float, Callable[[], None]]:
        network = self.network()
        network.set_head_dropout(dropout)
        network.train()
        try:
            device = self._target_device.type
            with torch.autocast(device, torch.bfloat16, enabled=_has_fast_bfloat16(device)):
                loss = batch_loss(network, self.settings, batch)
        finally:
            network.eval()
        return loss.item(), loss.backward

    def torch_optimizer(self) -> torch.optim.Optimizer:
        if self._optimizer is None:
            trained = {name: p for name, p in self.network().named_parameters() if p.requires_grad}
            factor = self.settings.encoder.learn_rate_factor
            encoder = [trained.pop(name) for name in list(trained) if name.startswith("encoder.transformer.")]
            groups = [{"params": encoder, "factor": factor}, {"params": list(trained.values()), "factor": 1.0}]
            self._optimizer = torch.optim.AdamW(groups, fused=True)
        return self._optimizer

    def finish_update(self, optimizer: Optimizer) -> None:
        """Take the settings of Thinc's Adam, but step with torch's, which is several times faster."""
        if self._model is None or not (parameters := _with_gradients(self._model.parameters())):
            return
        adam = self.torch_optimizer()
        for group in adam.param_groups:
            group["lr"] = optimizer.learn_rate * group["factor"]
            group.update(betas=(optimizer.b1, optimizer.b2), eps=optimizer.eps, weight_decay=optimizer.L2)
        if optimizer.grad_clip:
            torch.nn.utils.clip_grad_norm_(parameters, optimizer.grad_clip, foreach=True)
        adam.step()
        adam.zero_grad()
        self.weights_changed()

    def to_device(self, device_type: str, device_id: int) -> None:
        self._target_device = torch.device("cpu") if device_type == "cpu" else torch.device("cuda", device_id)
        self._runtime = None
        if self._model is not None:
            self._model.to(self._target_device)

    def from_files(self, files: Mapping[str, bytes], origin: str) -> None:
        self._adopt(Checkpoint.from_files(files, origin))

    def to_bytes(self) -> bytes:
        return srsly.msgpack_dumps(self.checkpoint().to_files())

    def from_bytes(self, bytes_data: bytes) -> "SpanRankerShim":
        self.from_files(srsly.msgpack_loads(bytes_data), "The serialised pipeline")
        return self


def _with_gradients(parameters: Iterable[torch.Tensor]) -> list[torch.Tensor]:
    return [parameter for parameter in parameters if parameter.grad is not None]


@cache
def _has_fast_bfloat16(device: str) -> bool:
    """Without native instructions, bf16 is several times slower than fp32."""
    if device == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device == "cpu" and torch.cpu._is_avx512_bf16_supported()
