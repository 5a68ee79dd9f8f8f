"""What the component needs of a way to resolve coreference."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, Self

import numpy as np
import safetensors.torch
import torch
from thinc.api import get_torch_default_device
from torch import Tensor, nn

from ..language import Lexicon, lexicon_for
from ..nn.checkpoint import WEIGHTS_FILE, Checkpoint, ModelError, settings_file
from ..nn.inference import Ranking
from ..nn.losses import Targets
from ..nn.settings import Kind
from ..nn.words import Ints
from .features import Reading, WordReader

UNTRAINED = (
    "This e2e_coref model is untrained. Train it with `spacy train`, "
    'or use the bundled English weights: nlp.add_pipe("e2e_coref") with no model config.'
)
Batch = Sequence[tuple[Reading, Targets]]


class System(ABC, Generic[Kind]):
    """Settings and a torch network, which is saved in floats unless a subclass knows better."""

    name: ClassVar[str]  # saved models hold it
    settings_class: ClassVar[Any]
    reads_plain_text: ClassVar[bool] = False  # or needs a pipeline's vectors or annotations
    side_tasks: ClassVar[tuple[str, ...]] = ()  # those that it can learn

    def __init__(self, settings: Kind) -> None:
        self.settings = settings
        self.device = get_torch_default_device()
        self._network: Any = None
        self._reader: WordReader | None = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_reader": None}

    @property
    @abstractmethod
    def max_span_width(self) -> int: ...

    @abstractmethod
    def new_network(self) -> nn.Module: ...

    @abstractmethod
    def rank(self, reading: Reading, given: Ints | None = None) -> Ranking:
        """Rank the antecedents of the spans that the system finds, or of `given` ones ([spans, 2], sorted)."""

    @abstractmethod
    def loss(self, batch: Batch) -> Tensor: ...

    @property
    def is_empty(self) -> bool:
        return self._network is None

    def initialize(self, samples: Sequence[Reading]) -> None:
        self._network = self.new_network().eval().to(self.device)

    def network(self) -> Any:
        if self._network is None:
            raise ModelError(UNTRAINED)
        return self._network

    def prepare(self) -> None:
        """Get ready to predict, or say why not."""
        if not self.settings.trained:
            raise ModelError(UNTRAINED)

    def workers(self) -> int:
        """How many threads should predict at once."""
        return 1

    def reader(self, language: str) -> WordReader:
        """For a Doc in `language`. A trained model reads it as it did its training texts."""
        lexicon = self.lexicon(language)
        if self._reader is None or self._reader.lexicon is not lexicon:
            self._reader = self.new_reader(lexicon)
        return self._reader

    def lexicon(self, language: str) -> Lexicon:
        return lexicon_for(self.settings.language)

    def new_reader(self, lexicon: Lexicon) -> WordReader:
        return WordReader(lexicon)

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def weights_changed(self) -> None:
        self.change_settings(trained=True)

    def parameters_with_gradients(self) -> list[nn.Parameter]:
        return [] if self._network is None else [p for p in self._network.parameters() if p.grad is not None]

    def learn_rate_factor(self, parameter: str) -> float:
        return 1.0

    def to_device(self, device: torch.device) -> None:
        self.device = device
        if self._network is not None:
            self._network.to(device)

    def tensor(self, array: np.ndarray) -> Tensor:
        return torch.as_tensor(array, device=self.device)

    def to_files(self) -> dict[str, bytes]:
        weights = {name: tensor.cpu().contiguous() for name, tensor in self.network().state_dict().items()}
        return settings_file(self.name, self.settings) | {WEIGHTS_FILE: safetensors.torch.save(weights)}

    @classmethod
    def load(cls, checkpoint: Checkpoint) -> Self:
        system = cls(checkpoint.settings(cls.settings_class))
        with checkpoint.open(WEIGHTS_FILE) as content, torch.random.fork_rng(devices=[]):
            system._network = system.new_network().eval().to(system.device)
            system._network.load_state_dict(safetensors.torch.load(content))
        return system
